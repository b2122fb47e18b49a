//! The largest inputs, made from a seed, each with the reason that its answer is known.

use fastrand::Rng;
use itertools::Itertools;

use crate::judge::Case;
use crate::rules::inputs::{counted, line};
use crate::rules::{
    anti_prime_game::Piles, card_layout, cards_for_three::Decks, chocolate_tree::Tree,
    one_card_poker::Showdown, pawn_diagonal::Diagonal, row_ends::Row, rush_and_remove::Grid,
    snark::Hunt, stones_mod3::Pile, Game,
};

pub const SEED: u64 = 1;

pub type Cases = Vec<(&'static str, Case)>;

/// The problems whose input can grow.
pub const SCALABLE: [&str; 9] = [
    "rush_and_remove",
    "anti_prime_game",
    "pawn_diagonal",
    "snark",
    "chocolate_tree",
    "nim",
    "nim_moves",
    "cards_for_three",
    "string_removal",
];

/// Inputs of `scale` times the statement's largest size. The benchmark times the first.
pub fn cases(problem: &str, scale: usize) -> Cases {
    let rng = &mut Rng::with_seed(SEED);
    let mut numbers = |count, most| (0..count).map(|_| rng.u64(1..=most)).collect_vec();
    match problem {
        "rush_and_remove" => rush_and_remove(300 * scale, rng),
        "anti_prime_game" => anti_prime_game(200_000 * scale, rng),
        "snark" => snark(scale),
        "chocolate_tree" => chocolate_tree(200_000 * scale, rng),
        "nim" => nim(100_000 * scale, rng),
        "nim_moves" => nim_moves(100_000 * scale),
        "string_removal" => string_removal(100_000 * scale),
        // The Grundy test covers this bar, and a whole deck goes down from its fives outwards.
        "chocolate_break" => vec![("widest", Case::new("100 100 1\n", 1))],
        "card_layout" => {
            let deal = card_layout::Deal { table: Vec::new(), hand: card_layout::deck() };
            vec![("whole_deck", Case::new(deal.input(), 36))]
        }
        // The rules can play the rest at full size.
        "pawn_diagonal" => vec![("random", Diagonal(numbers(100 * scale, 100)).case())],
        "row_ends" => vec![("random", Row(numbers(100, 1000)).case())],
        "stones_mod3" => vec![("hundred", Pile(100).case())],
        "one_card_poker" => vec![("kings", Showdown { alice: 13, captain: 13 }.case())],
        "cards_for_three" => {
            let mut deck = || (0..100 * scale).map(|_| rng.char('a'..='c')).collect();
            vec![("random", Decks(vec![deck(), deck(), deck()]).case())]
        }
        _ => panic!("{problem} has rules but no largest input"),
    }
}

/// Twin columns cancel, since a move in one is answered in the other. That leaves two columns.
fn rush_and_remove(height: usize, rng: &mut Rng) -> Cases {
    let mut grid = |last_two: &dyn Fn(usize) -> [bool; 2], winner| {
        let mut row = |i| {
            let half = (0..149).map(|_| rng.bool()).collect_vec();
            [&half[..], &half, &last_two(i)].concat()
        };
        Case::new(Grid((0..height).map(&mut row).collect()).input(), winner)
    };
    // Row i is worth 2^i. Two pieces, one on the other, make a multiple of 3, and one alone does not.
    let bottom = height - 1;
    vec![
        ("lone_piece_at_the_bottom", grid(&|i| [i == bottom, false], "First")),
        ("full_column", grid(&|_| [true, false], "Second")),
        ("full_column_but_the_bottom", grid(&|i| [i != bottom, false], "First")),
        ("odd_rows_cancel", grid(&|i| [i == bottom, i == 1], "Second")),
        ("neighbouring_rows_do_not", grid(&|i| [i == bottom, i == bottom - 1], "First")),
    ]
}

/// No sums here. Whoever starts a pile of two or more can choose who starts the next, and so
/// wins. Piles of one before it are forced moves, which cancel in pairs.
fn anti_prime_game(count: usize, rng: &mut Rng) -> Cases {
    const MOST: u64 = 10_u64.pow(12);
    let case = |penalty, sizes, winner| Case::new(Piles { penalty, sizes }.input(), winner);
    let mut after_ones = |ones, winner| {
        let sizes = (0..count).map(|i| if i < ones { 1 } else { rng.u64(2..=MOST) }).collect();
        case(rng.u64(0..=MOST), sizes, winner)
    };
    vec![
        ("random", after_ones(0, "First")),
        ("one_forced_move", after_ones(1, "Second")),
        ("two_forced_moves", after_ones(2, "First")),
        ("many_forced_moves", after_ones(1001, "Second")),
        ("lead_of_4e17", case(MOST, vec![MOST; count], "First")),
        ("tie", case(MOST, vec![1; count], "Second")),
    ]
}

fn snark(scale: usize) -> Cases {
    let far = 10_000 * scale - 1;
    let case = |start, reach, buns, answer| Case::new(Hunt { start, reach, buns }.input(), answer);
    let all_but_every = |step| (1..far).filter(|point| point % step != 0).collect();
    vec![
        // A wall stands, or one bun makes it while the Snark is far away.
        ("stepping_stones", case(far, 100, all_but_every(100), "YES")),
        ("one_bun_is_a_wall", case(far, 1, vec![], "YES")),
        ("wall_at_home", case(far, 100, (1..=100).collect(), "YES")),
        ("walled_in", case(far, 100, (far - 100..far).collect(), "YES")),
        // 99 jumps meet 98 buns: too few for a wall, and each costs the Snark one point at most.
        ("too_few_buns", case(9802, 100, vec![], "NO")),
        // Regression values, too near the change of winner for an easy argument or the search.
        // They were computed by a separate, slower form of the rule that the solution proves.
        ("regression_empty_line", case(9999, 100, vec![], "NO")),
        ("regression_one_bun_helps", case(9999, 100, vec![150], "YES")),
        ("regression_one_bun_too_high", case(9999, 100, vec![198], "NO")),
        ("regression_gap_taken_at_once", case(9999, 100, (9900..9999).collect(), "NO")),
        ("regression_last_escape", case(9802, 99, vec![], "NO")),
        ("regression_first_capture", case(9803, 99, vec![], "YES")),
    ]
}

/// A second method: before the shuffle parents come first, so depths are known, and one pass
/// backwards plays each kind for the only player who can be on the move there.
fn chocolate_tree(size: usize, rng: &mut Rng) -> Cases {
    let mut case = |parent_of: fn(usize, &mut Rng) -> usize| {
        let parents =
            (1..=size).map(|kind| if kind == 1 { 0 } else { parent_of(kind, rng) }).collect_vec();
        let prices = (0..size).map(|_| rng.u64(1..=10_u64.pow(9))).collect_vec();
        let mut petya_moves = vec![false];
        for &parent in &parents {
            petya_moves.push(!petya_moves[parent]);
        }
        let mut offers = vec![Vec::new(); size + 1];
        for kind in (1..=size).rev() {
            let (below, price) = (offers[kind].iter().copied(), prices[kind - 1]);
            let value = if petya_moves[kind] {
                below.fold(price, u64::max)
            } else {
                below.min().unwrap_or(price)
            };
            offers[parents[kind - 1]].push(value);
        }
        Case::new(Tree { parents, prices }.shuffled(rng).input(), offers[0][0])
    };
    vec![
        ("random", case(|kind, rng| rng.usize(1..kind))),
        ("deep_path", case(|kind, _| kind - 1)),
        ("star", case(|_, _| 1)),
    ]
}

/// Equal heaps cancel, since a move in one is answered in the other.
fn nim(count: usize, rng: &mut Rng) -> Cases {
    let half = (1..count / 2).map(|_| rng.u64(1..=100_000)).collect_vec();
    let mut case = |last_two: [u64; 2], winner| {
        let mut heaps = [&half[..], &half, &last_two].concat();
        rng.shuffle(&mut heaps);
        Case::new(counted(&heaps), winner)
    };
    vec![("all_in_pairs", case([100_000; 2], 2)), ("past_16_bits", case([65_537, 1], 1))]
}

/// From an odd number of equal heaps, taking a whole heap leaves pairs and wins. Taking part of
/// one lets the opponent take the rest and leave the pairs.
fn nim_moves(count: usize) -> Cases {
    let moves = (1..count).map(|heap| line([heap, 100_000])).join("");
    let odd = [vec![100_000; count - 1], vec![0]].concat();
    vec![
        ("every_heap_wins", Case::new(counted(&odd), format!("1\n{}\n{moves}", count - 1))),
        ("all_in_pairs", Case::new(counted(&vec![100_000; count]), 2)),
    ]
}

/// `abab…` has no move. In `abab…c` only the letter before the `c` can go, until `ac` is left.
fn string_removal(length: usize) -> Cases {
    let word = |length, end| "ab".chars().cycle().take(length).collect::<String>() + end;
    vec![
        ("even_forced_moves", Case::new(word(length - 1, "c\n"), "Second")),
        ("odd_forced_moves", Case::new(word(length - 2, "c\n"), "First")),
        ("no_move", Case::new(word(length - 1, "\n"), "Second")),
    ]
}
