//! The helper's own side: it replies to one request after another, until its stdin closes.

use std::collections::HashMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::{env, iter, panic, process, thread};

use serde::Serialize;

use super::question::{json, Request, Subject};
use crate::catalog::Problem;
use crate::judge::panics::{catch_quietly, error_of, STACK_BYTES};
use crate::judge::{guarded, PartError};
use crate::kit::invent::{Generator, InventedCase};
use crate::kit::parts::Depth::{Deep, Quick};
use crate::kit::registry::Input;
use crate::kit::{Game, Valid};

pub(super) const FLAG: &str = "--help-with";
/// A reply begins with this, unlike any line that a problem file prints.
pub(super) const REPLY_MARK: &str = "\u{1e}";

/// What a helper keeps from one question to the next.
pub struct Session {
    pub problem: Problem,
    /// The game that `cargo play` has begun.
    pub game_in_progress: Option<Game>,
    /// While a failure is shrunk: the generator, and the simpler inputs that are still to be sent.
    pub(crate) generator: Option<Rc<Generator>>,
    pub(crate) simpler_inputs: Box<dyn Iterator<Item = InventedCase>>,
    /// The generated inputs by their texts. They do the work of a validator that the file lacks.
    generated: HashMap<String, Rc<Input>>,
}

impl Session {
    /// The inner error says that the text is outside the statement.
    pub fn input(&mut self, subject: &Subject) -> Result<Valid<Rc<Input>>, PartError> {
        if self.problem.can_parse() {
            let parsed = guarded("validator", &subject.name, || self.problem.parse(&subject.text))?;
            return Ok(parsed.map(Rc::new));
        }
        let found = guarded("input", &subject.name, || self.generated_again(subject))??;
        let unsteady = || "the problem's generators give other inputs on each run".to_owned();
        Ok(Ok(found.ok_or_else(unsteady)?))
    }

    /// Calls `work` with the subject's game at its opening.
    pub fn with_the_game<T>(
        &mut self,
        subject: &Subject,
        work: impl FnOnce(Game) -> T,
    ) -> Result<T, PartError> {
        let input = self.input(subject)??;
        Ok(guarded("game", &subject.name, || self.problem.game(&input).map(work))??)
    }

    fn generated_again(&mut self, subject: &Subject) -> Result<Option<Rc<Input>>, String> {
        let mut texts = subject.shrunk_from.iter().chain([&subject.text]);
        let first_text = texts.next().expect("there is at least the subject's own");
        let Some(mut input) = self.generated_with(first_text)? else {
            return Ok(None);
        };
        for text in texts {
            let simpler = self.problem.offer.simpler.as_ref().expect("the input was shrunk");
            match simpler(&input).into_iter().find(|next| self.problem.text_of(next) == *text) {
                Some(next) => input = Rc::new(next),
                None => return Ok(None),
            }
        }
        Ok(Some(input))
    }

    /// The cheaper generators are tried first.
    fn generated_with(&mut self, text: &str) -> Result<Option<Rc<Input>>, String> {
        let generators: [fn(&Problem) -> _; 3] = [
            |problem| problem.small_and_random(Quick),
            Problem::sweep_and_largest,
            |problem| problem.small_and_random(Deep),
        ];
        for generate in generators {
            if self.generated.contains_key(text) {
                break;
            }
            for single in generate(&self.problem)? {
                self.generated
                    .entry(single.input_text())
                    .or_insert(self.problem.value_of(&single)?);
            }
        }
        Ok(self.generated.get(text).cloned())
    }
}

/// In a helper this does not return. One thread works, while this one reads the requests. So the
/// helper ends with its asker, even in the middle of a search.
pub(in crate::catalog) fn serve_if_asked() {
    if env::args_os().nth(1).is_none_or(|first| first != FLAG) {
        return;
    }
    limit_the_memory();
    end_on_an_uncaught_panic();
    let problem = env::args().nth(2).expect("the asker names the problem");
    let (sender, requests) = mpsc::channel();
    let worker = thread::Builder::new().stack_size(STACK_BYTES);
    worker.spawn(move || serve(&problem, requests)).expect("a thread can start");
    for line in io::stdin().lines().map_while(Result::ok) {
        sender.send(line).ok();
    }
    process::exit(0)
}

fn serve(problem: &str, requests: Receiver<String>) {
    let problem = Problem::named(problem);
    let mut session = Session {
        problem,
        game_in_progress: None,
        generator: None,
        simpler_inputs: Box::new(iter::empty()),
        generated: HashMap::new(),
    };
    for line in requests {
        let (request, subjects): (Request, Vec<Subject>) =
            serde_json::from_str(&line).expect("the asker wrote them");
        for subject in subjects {
            send(&request.reply(&mut session, &subject));
        }
    }
}

/// For a question that has several replies on one input. It returns only the last of them.
pub(in crate::catalog) fn reply_early(reply: &impl Serialize) {
    send(&json(&Ok::<_, ()>(reply)));
}

/// On a line of its own, whatever the problem file has printed.
fn send(reply: &str) {
    io::stdout().write_all(format!("\n{REPLY_MARK}{reply}\n").as_bytes()).ok();
}

/// Sends a panic that nothing will catch as the reply, and exits. With no reply, the asker would wait
/// and then take the input for too large. In a build where panics abort, that is every panic.
fn end_on_an_uncaught_panic() {
    catch_quietly();
    let keep_for_the_catcher = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let error = match error_of(panic) {
            Some(_) if cfg!(panic = "unwind") => return keep_for_the_catcher(panic),
            Some(error) => error,
            None => PartError::Broken(panic.to_string()),
        };
        send(&json(&Err::<(), _>(error)));
        process::exit(0)
    }));
}

#[cfg(unix)]
fn limit_the_memory() {
    use nix::sys::resource::{setrlimit, Resource};
    let limits = [(Resource::RLIMIT_AS, super::GIGABYTES << 30), (Resource::RLIMIT_CORE, 0)];
    for (resource, limit) in limits {
        setrlimit(resource, limit as _, limit as _).ok();
    }
}

#[cfg(not(unix))]
fn limit_the_memory() {}
