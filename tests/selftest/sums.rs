//! `Game::sum` against the plain search, against published values, and in the commands.

use fastrand::Rng;
use itertools::Itertools;
use referee::catalog::Problem;
use referee::judge::guarded;
use referee::kit::{Game, Rules};
use selftest::{assert_has, Project, Tested};

/// For each piece from 0 up, its moves. A move leaves some pieces with lower numbers.
type Moves = Vec<Vec<Vec<usize>>>;

/// The same game with no theory: a position is the whole list of pieces.
struct Whole {
    pieces: Vec<usize>,
    moves: Moves,
}

impl Rules for Whole {
    type Position = Vec<usize>;
    /// The place of a piece, and the index of one of its moves.
    type Move = (usize, usize);

    fn opening(&self) -> Vec<usize> {
        self.pieces.clone()
    }

    fn moves(&self, now: &Vec<usize>) -> Vec<(usize, usize)> {
        let moves_at = |place: usize| (0..self.moves[now[place]].len()).map(move |at| (place, at));
        (0..now.len()).flat_map(moves_at).collect()
    }

    fn after(&self, now: &Vec<usize>, (place, index): (usize, usize)) -> Vec<usize> {
        [&now[..place], &self.moves[now[place]][index], &now[place + 1..]].concat()
    }

    fn folded(&self, position: Vec<usize>) -> Vec<usize> {
        position.into_iter().sorted().collect()
    }

    fn describe(&self, _: &Vec<usize>, _: (usize, usize)) -> String {
        String::new()
    }

    fn draw(&self, _: &Vec<usize>) -> String {
        String::new()
    }
}

fn random_list<T>(rng: &mut Rng, longest: usize, item: impl Fn(&mut Rng) -> T) -> Vec<T> {
    (0..rng.usize(..=longest)).map(|_| item(rng)).collect()
}

#[test]
fn agrees_with_the_plain_search() {
    const PIECES: usize = 6;
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let mut moves: Moves = vec![Vec::new()];
        for piece in 1..PIECES {
            moves.push(random_list(rng, 3, |rng| random_list(rng, 2, |rng| rng.usize(..piece))));
        }
        let pieces = random_list(rng, 3, |rng| rng.usize(..PIECES));
        let mut plain = Game::new(Whole { pieces: pieces.clone(), moves: moves.clone() });
        let mut sum = Game::sum(pieces, move |&piece| moves[piece].clone());
        loop {
            assert_eq!(sum.result(), plain.result(), "seed {seed}");
            assert_eq!(sum.results(), plain.results(), "seed {seed}");
            if plain.move_count() == 0 || rng.u8(..4) == 0 {
                break;
            }
            let index = rng.usize(..plain.move_count());
            sum.make(index);
            plain.make(index);
            if rng.u8(..4) == 0 {
                sum.take_back();
                plain.take_back();
            }
        }
        let (by_theory, by_search) = (sum.best_play(), plain.best_play());
        assert_eq!(by_theory.moves.len(), by_search.moves.len(), "seed {seed}");
        assert_eq!(by_theory.ending, by_search.ending, "seed {seed}");
    }
}

fn values_of(problem: &str) -> Tested<Vec<usize>> {
    let (problem, mut values) = (Problem::named(problem), Vec::new());
    for size in 0..=400 {
        let game = problem.game(&problem.parse(&size.to_string())?)?;
        values.push(game.grundy_value().ok_or("it is a sum")?);
    }
    Ok(values)
}

/// The periods are those of Guy and Smith, "The G-values of various games", 1956.
#[test]
fn published_periods() -> Tested {
    for (problem, period, from) in [("selftest_kayles", 12, 71), ("selftest_dawson", 34, 52)] {
        let values = values_of(problem)?;
        let last_exception = (0..values.len() - period).rfind(|&n| values[n] != values[n + period]);
        assert_eq!(last_exception, Some(from - 1), "{problem}");
    }
    Ok(())
}

#[test]
fn a_piece_of_any_depth() {
    let take_one_or_two = |&pile: &u32| (1..=pile.min(2)).map(move |take| [pile - take]);
    assert_eq!(Game::sum([300_001], take_one_or_two).grundy_value(), Some(1));
}

#[test]
fn a_piece_of_any_type() {
    let cut = |word: &String| {
        let ends = (1..word.len()).map(|cut| word.split_at(cut));
        Vec::from_iter(ends.map(|(left, right)| vec![left.to_owned(), right.to_owned()]))
    };
    let game = Game::sum(["ab".to_owned(), "c".to_owned()], cut);
    assert_eq!(game.picture(), r#"pieces: "ab", "c""#);
    assert_eq!(game.best_play().moves, [r#"First turns "ab" into "a" and "b""#]);
}

#[test]
fn a_piece_that_comes_back() {
    let round = |&place: &u8| [[(place + 1) % 3]];
    let error = guarded("game", "x", || Game::sum([0], round).result()).unwrap_err();
    assert_has(&String::from(error), "the piece 0 can come back to itself");
}

#[test]
fn explained() -> Tested {
    let expected = "pieces: 3\n\nfirst moves:\n  wins   turns 3 into 0 and 0\n  \
        loses  turns 3 into 0 and 1\n  loses  turns 3 into 1 and 0\nbest play:\n  \
        1. First turns 3 into 0 and 0\n  Second has no move and loses\nwhy:\n  \
        3 has the Grundy value 2\n  the xor of the values is 2, not 0\n  \
        First turns 3 into 0 and 0, which makes the xor 0\nresult: First wins\n";
    let project = Project::bare("selftest_dawson")?;
    assert_eq!(project.run("explain selftest_dawson 3")?, (0, expected.into()));
    let (_, lost) = project.run("explain selftest_dawson 4")?;
    let end = "  the xor of the values is 0, and no move keeps it so\nresult: First loses\n";
    assert!(lost.ends_with(end), "{lost}");
    Ok(())
}

#[test]
fn played() -> Tested {
    let project = Project::bare("selftest_dawson")?;
    for (keys, end) in [("1\n", "You lose\n"), ("3 into 0 and 0\n", "You win\n")] {
        let transcript = project.run_on("play selftest_dawson 3", keys)?.stdout_text();
        assert!(transcript.ends_with(end), "{transcript}");
    }
    Ok(())
}
