//! `cargo explain`.

use std::cmp::Reverse;
use std::process::ExitCode;

use serde::{Deserialize, Serialize};

use super::{given::given_text, parse, say, show};
use crate::catalog::helper::{Answer, Helper, Question, Served, Session, Subject};
use crate::catalog::{named_moves, Method, Outlook, Problem};
use crate::judge::{guarded, PartError};
use crate::kit::{verb_for, Play};

const MOST_FIRST_MOVES: usize = 20;
const END_MOVES: usize = 15;

/// Explains an input: every first move, the best play, the reason for the answer, and the answer
///
/// All of it comes from the problem's file in tests/problems, and never from its binary. An input
/// outside the statement gets an error, so this also checks a hack. One whose moves cannot be
/// searched within 3 s and 1 GB gets only the reason and the answer.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  cargo explain nim 2  3 5")]
pub struct Arguments {
    /// The problem's name, such as `nim`
    pub problem: String,
    /// The input, in any spacing. With none, it is read from stdin. Put `--` before it if one of
    /// its words is a flag, such as `-h`
    input: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode, String> {
    let problem = Problem::find(&arguments.problem)?;
    let text = given_text(&problem, &arguments.input, |text| problem.needs_more_than(text))?;
    let input = parse(&problem, &text)?;
    let (mut helper, subject) = (Helper::new(&problem), Subject::new("this input", text));

    let mut analysis = None;
    if problem.offer.game.is_some() {
        analysis = show_the_game(&mut helper, &subject)?;
    } else if let Some(steps) = &problem.offer.steps {
        show(&guarded("steps", &subject.name, || steps(&input))?);
    } else if problem.offer.why.is_none() {
        say(problem.lacks("`game`, which would give the position and its moves"));
    }
    if let Some(why) = why(&problem, &mut helper, &subject)? {
        say(format!("why:\n{}", textwrap::indent(why.trim_end(), "  ")));
        if analysis.is_some_and(|analysis| analysis.is_passed_over_by(&why)) {
            say("  (this shows another way than the best play above, and both are right)");
        }
    }
    say(conclusion(&problem, &mut helper, &subject)?);
    Ok(ExitCode::SUCCESS)
}

/// `None` if the game is too large to search.
fn show_the_game(helper: &mut Helper, subject: &Subject) -> Result<Option<Analysis>, String> {
    match helper.ask(Analyse, subject) {
        Ok(analysis) => {
            show(&format!("{}\n\n{}", analysis.opening.picture, first_moves(&analysis.opening)));
            show(&analysis.best_play.shortened(END_MOVES));
            Ok(Some(analysis))
        }
        Err(PartError::TooLarge(limit)) => {
            say(format!("the input is too large to list its moves ({limit})"));
            Ok(None)
        }
        Err(PartError::Broken(reason)) => Err(reason),
    }
}

fn first_moves(opening: &Outlook) -> String {
    let mut best_first = Vec::from_iter(&opening.moves);
    best_first.sort_by_key(|choice| Reverse(choice.result));
    best_first.truncate(MOST_FIRST_MOVES);

    let mut text = String::new();
    if let Some(name) = &opening.score_name {
        text += &format!("The number before a move is {name} in the end, under best play.\n");
    }
    text += "first moves:\n";
    for choice in &best_first {
        let result = match opening.score_name {
            Some(_) => choice.result.to_string(),
            None => verb_for(choice.result).into(),
        };
        text += &format!("  {result:5}  {}\n", choice.words);
    }
    if opening.moves.is_empty() {
        text += "  none\n";
    } else if opening.moves.len() > best_first.len() {
        text += &format!("  ... and {} more\n", opening.moves.len() - best_first.len());
    }
    text
}

/// A sum's own reason needs its values, and an input may be too large for those.
fn why(
    problem: &Problem,
    helper: &mut Helper,
    subject: &Subject,
) -> Result<Option<String>, PartError> {
    match helper.ask(Why, subject) {
        Err(PartError::TooLarge(_)) if problem.offer.why.is_none() => Ok(None),
        why => why,
    }
}

/// The answer, or the search's result if the file has only a game.
fn conclusion(problem: &Problem, helper: &mut Helper, subject: &Subject) -> Result<String, String> {
    if problem.offer.game.is_some() && !problem.has_a_method() {
        return Ok(format!("result: {}", helper.ask(ResultInWords, subject)?));
    }
    let answer = match helper.ask(Answer(Method::Fastest), subject) {
        Err(too_large @ PartError::TooLarge(_)) if problem.offer.second_method.is_none() => {
            let lack = problem.lacks("`second_method`, a faster way to the answer");
            return Err(format!("{too_large}, and {lack}"));
        }
        answer => answer?,
    };
    Ok(match answer.trim_end() {
        lines if lines.contains('\n') => format!("answer:\n{lines}"),
        line => format!("answer: {line}"),
    })
}

/// The first moves and the best play, from one search.
#[derive(Serialize, Deserialize)]
struct Analysis {
    opening: Outlook,
    best_play: Play,
}

impl Analysis {
    /// Whether the reason names another first move than the best play has, which is as good.
    fn is_passed_over_by(&self, why: &str) -> bool {
        let moves = &self.opening.moves;
        let told = Vec::from_iter((0..moves.len()).map(|index| self.opening.tell(index)));
        let best_result = moves.iter().map(|choice| choice.result).max();
        let is_another_best = |&index: &usize| {
            Some(&told[index]) != self.best_play.moves.first()
                && Some(moves[index].result) == best_result
        };
        let named = named_moves(why, &told);
        !named.is_empty() && named.iter().all(is_another_best)
    }
}

#[derive(Serialize, Deserialize)]
struct Analyse;

inventory::submit!(Served::of::<Analyse>());

impl Question for Analyse {
    type Reply = Analysis;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Analysis, PartError> {
        session.with_the_game(subject, |mut game| Analysis {
            opening: Outlook::of(&mut game),
            best_play: game.best_play(),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Why;

inventory::submit!(Served::of::<Why>());

impl Question for Why {
    /// `None` if the file gives no reasons.
    type Reply = Option<String>;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<Self::Reply, PartError> {
        let input = session.input(subject)??;
        let part = if session.problem.offer.why.is_some() { "why" } else { "game" };
        guarded(part, &subject.name, || session.problem.why(&input))
    }
}

#[derive(Serialize, Deserialize)]
struct ResultInWords;

inventory::submit!(Served::of::<ResultInWords>());

impl Question for ResultInWords {
    /// Such as "First wins".
    type Reply = String;

    fn reply(self, session: &mut Session, subject: &Subject) -> Result<String, PartError> {
        session.with_the_game(subject, |mut game| game.result_in_words())
    }
}
