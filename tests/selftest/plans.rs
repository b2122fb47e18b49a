//! The random and the large inputs of `generate`, judged by the wrong programs that they catch.
//!
//! A mistake is written as a test of an input: whether a program that has it goes wrong there.

use itertools::Itertools;
use referee::catalog::Stage;
use referee::kit::invent::Order;
use referee::kit::{ensure, Lines, Valid};
use selftest::validators::{generated_by, invented_texts, numbers_in, texts_of, Validator};
use selftest::Tested;

const BILLION: u64 = 1_000_000_000;

type Mistake = (&'static str, fn(&[i64]) -> bool);

fn assert_caught(stage: Stage, validator: Validator, mistakes: &[Mistake]) -> Tested {
    let texts = invented_texts(&generated_by(validator), stage)?;
    let inputs = texts.iter().map(|text| numbers_in(text)).collect_vec();
    for (mistake, goes_wrong) in mistakes {
        assert!(inputs.iter().any(|numbers| goes_wrong(numbers)), "not caught: {mistake}");
    }
    Ok(())
}

fn list<const LONGEST: u64, const HIGHEST: u64>(lines: &mut Lines) -> Valid {
    let [count] = lines.numbers([1..=LONGEST])?;
    lines.list(count, 1..=HIGHEST).map(drop)
}

fn overflows_32_bits(numbers: &[i64]) -> bool {
    i32::try_from(numbers.iter().sum::<i64>()).is_err()
}

/// A brute force that is exponential in the length answers these.
#[test]
fn short_lists_have_large_values() -> Tested {
    fn is_short(input: &[i64]) -> bool {
        input[0] <= 4
    }
    let mistakes: [Mistake; 3] = [
        ("adds in 32 bits", |input| is_short(input) && overflows_32_bits(input)),
        ("finds no two large values equal", |input| {
            is_short(input) && !input.iter().filter(|&&value| value > 1000).all_unique()
        }),
        ("forgets that the bound is allowed", |input| {
            is_short(input) && input.contains(&(BILLION as i64))
        }),
    ];
    assert_caught(Stage::Random, list::<1000, BILLION>, &mistakes)
}

#[test]
fn each_style_has_lists_of_over_four_items() -> Tested {
    fn different(input: &[i64]) -> usize {
        input[1..].iter().unique().count()
    }
    let mistakes: [Mistake; 3] = [
        ("fails if all are highest", |input| {
            input[0] > 100 && input[1..].iter().all(|&value| value == BILLION as i64)
        }),
        ("fails on two values", |input| {
            input[0] > 100 && different(input) == 2 && input[1..].iter().all(|&value| value > 9999)
        }),
        ("fails on a sorted list with gaps", |input| {
            input[0] > 100 && input[1..].is_sorted_by(|one, next| one + 1 < *next)
        }),
    ];
    assert_caught(Stage::Random, list::<1000, BILLION>, &mistakes)
}

/// The players take the largest number in turn. The first scores the even ones that she takes, and
/// the second the odd ones. A brute force that is exponential answers only short lists.
#[test]
fn the_scores_of_a_short_list_overflow() -> Tested {
    let texts = invented_texts(&generated_by(list::<200_000, BILLION>), Stage::Random)?;
    let overflows = |input: &Vec<i64>| {
        let mut scores = [0, 0];
        for (turn, number) in (0..).zip(input[1..].iter().sorted().rev()) {
            if number % 2 == turn % 2 {
                scores[turn as usize % 2] += number;
            }
        }
        input[0] <= 10 && scores.iter().any(|&score| overflows_32_bits(&[score]))
    };
    assert!(texts.iter().map(|text| numbers_in(text)).filter(overflows).count() >= 5);
    Ok(())
}

/// A brute force that is slow in the values answers these.
#[test]
fn long_lists_have_small_values() -> Tested {
    let counts_in_a_byte: Mistake = ("counts in a byte", |input| {
        input[1..].iter().all(|&value| value <= 5) && input.iter().counts()[&input[1]] > 255
    });
    assert_caught(Stage::Random, list::<100_000, BILLION>, &[counts_in_a_byte])
}

#[test]
fn the_ends_of_the_bounds() -> Tested {
    let mistakes: [Mistake; 4] = [
        ("starts its minimum at 999", |input| input[1..].iter().all(|&value| value > 999)),
        ("starts its maximum at 2", |input| input[0] == 100 && input[1..] == [1; 100]),
        ("leaves out the 100th", |input| {
            input[0] == 100 && input[1..100].iter().all(|&value| value > input[100])
        }),
        ("takes a long list for an even one", |input| input[0] > 90 && input[0] % 2 == 1),
    ];
    assert_caught(Stage::Sizes, list::<100, 1000>, &mistakes)
}

/// The powers of two and of ten up to the bound, and their neighbours.
fn powers_up_to(bound: i64) -> Vec<i64> {
    let powers = [2_i64, 10].into_iter().cartesian_product(0..63);
    let powers = powers.filter_map(|(base, exponent)| base.checked_pow(exponent));
    let near = powers.flat_map(|power| power - 1..=power + 1);
    near.filter(|number| (1..=bound).contains(number)).unique().collect()
}

/// The second number is bounded by the first, and the third by an `ensure`.
#[test]
fn each_value_meets_each_power_in_a_short_input() -> Tested {
    let problem = generated_by(|lines| {
        let [most] = lines.numbers([1..=BILLION * BILLION])?;
        let [_, other, count] = lines.numbers([1..=most, 1..=BILLION, 1..=200_000])?;
        ensure(other <= most, "no more than the first")?;
        ensure(lines.list(count, 1..=BILLION)?.iter().all_unique(), "no twins")
    });
    let texts = texts_of(&problem, Order::Powers)?;
    let inputs = texts.iter().map(|text| numbers_in(text)).collect_vec();
    assert!(inputs.len() < 400 && inputs.iter().all(|input| input.len() <= 8), "{}", inputs.len());
    let [billion, its_square] = [BILLION as i64, (BILLION * BILLION) as i64];
    for (place, bound) in [(0, its_square), (1, its_square), (2, billion)] {
        for power in powers_up_to(bound) {
            assert!(inputs.iter().any(|input| input[place] == power), "{power} at {place}");
        }
    }
    for power in powers_up_to(billion) {
        assert!(inputs.iter().any(|input| input[4..].contains(&power)), "{power} in the list");
    }
    Ok(())
}

#[test]
fn each_count_is_lowest_once_while_the_other_is_highest() -> Tested {
    let two_lists: Validator = |lines| {
        let [one, other] = lines.numbers([3..=5000, 3..=5000])?;
        lines.list(one, 0..=9)?;
        lines.list(other, 0..=9).map(drop)
    };
    let mistakes: [Mistake; 2] = [
        ("sizes the second list by the first", |input| input[..2] == [3, 5000]),
        ("sizes the first list by the second", |input| input[..2] == [5000, 3]),
    ];
    assert_caught(Stage::Sizes, two_lists, &mistakes)
}

#[test]
fn queries_hit_the_list() -> Tested {
    let with_queries: Validator = |lines| {
        lines.list(20, 1..=BILLION)?;
        lines.list(20, 1..=BILLION).map(drop)
    };
    let never_finds: Mistake = ("never finds a value among others", |input| {
        let (list, queries) = input.split_at(20);
        let is_far_from_the_bounds = |value: &&i64| (1_000_000..999_000_000).contains(*value);
        let hits =
            queries.iter().filter(is_far_from_the_bounds).filter(|query| list.contains(query));
        list.iter().unique().count() > 5 && hits.count() > 0
    });
    assert_caught(Stage::Sizes, with_queries, &[never_finds])
}

#[test]
fn many_cases_of_a_high_and_a_low_value() -> Tested {
    let mut problem = generated_by(|lines| lines.numbers([1..=BILLION, 1..=BILLION]).map(drop));
    problem.offer.cases = Some(100);
    let subtractions = |text: &String| -> i64 {
        numbers_in(text)[1..].chunks(2).map(|case| case[0] / case[1]).sum()
    };
    let most = invented_texts(&problem, Stage::Sizes)?.iter().map(subtractions).max();
    assert!(most > Some(50_000_000_000), "{most:?}");
    Ok(())
}

/// The validator reads on once the first point differs from the second, but that makes it no count.
#[test]
fn points_that_must_differ_go_to_their_bounds() -> Tested {
    let points: Validator = |lines| {
        let ([count], mut points) = (lines.numbers([3..=20])?, Vec::new());
        for _ in 0..count {
            points.push(lines.numbers([0..=BILLION, 0..=BILLION])?);
            ensure(points.iter().all_unique(), "a new point")?;
        }
        Ok(())
    };
    let mistake: Mistake = ("adds in 32 bits", overflows_32_bits);
    assert_caught(Stage::Random, points, &[mistake])
}

/// None of the smallest inputs is valid, so the count has to show in one that is refused.
#[test]
fn a_count_is_found_with_no_valid_small_input() -> Tested {
    let long_permutation: Validator = |lines| {
        let [count] = lines.numbers([20..=2000])?;
        ensure(lines.list(count, 1..=count)?.iter().all_unique(), "a permutation")
    };
    let texts = invented_texts(&generated_by(long_permutation), Stage::Random)?;
    assert!(texts.len() > 50 && texts.iter().all(|text| numbers_in(text)[0] < 1020));
    Ok(())
}

#[test]
fn cards_are_dealt_again_until_they_are_new() -> Tested {
    let half_a_deck: Validator = |lines| {
        let mut cards = Vec::new();
        for _ in 0..26 {
            cards.push(lines.numbers([1..=13, 1..=4])?);
            ensure(cards.iter().all_unique(), "a new card")?;
        }
        Ok(())
    };
    let uneven_suits: Mistake = ("takes the suits to be even", |input| {
        input.iter().skip(1).step_by(2).counts().values().any(|&count| count == 9)
    });
    assert_caught(Stage::Random, half_a_deck, &[uneven_suits])
}

fn words_with_no_equal_neighbours<const LONGEST: u64>() -> Tested {
    let problem = generated_by(|lines| {
        let word = lines.word(1..=LONGEST, |letter| letter.is_ascii_lowercase())?;
        ensure(word.bytes().tuple_windows().all(|(one, next)| one != next), "no equal neighbours")
    });
    let texts = invented_texts(&problem, Stage::Sizes)?;
    let longest = texts.iter().filter(|text| text.trim().len() == LONGEST as usize).collect_vec();
    assert!(longest.iter().any(|word| word[..100] != word[26..126]), "all have a period");
    Ok(())
}

fn permutations<const LONGEST: u64>() -> Tested {
    let permutation: Validator = |lines| {
        let [count] = lines.numbers([1..=LONGEST])?;
        ensure(lines.list(count, 1..=count)?.iter().all_unique(), "a permutation")
    };
    fn descents<const LONGEST: u64>(input: &[i64]) -> Option<u64> {
        let descents = input[1..].windows(2).filter(|pair| pair[0] > pair[1]).count();
        (input[0] == LONGEST as i64).then_some(descents as u64)
    }
    let mistakes: [Mistake; 3] = [
        ("is slow on a sorted one", |input| descents::<LONGEST>(input) == Some(0)),
        ("is slow on a reversed one", |input| descents::<LONGEST>(input) == Some(LONGEST - 1)),
        ("is slow on a shuffled one", |input| {
            descents::<LONGEST>(input)
                .is_some_and(|count| count.abs_diff(LONGEST / 2) < LONGEST / 10)
        }),
    ];
    assert_caught(Stage::Sizes, permutation, &mistakes)
}

fn sorted_lists<const LONGEST: u64>() -> Tested {
    let increasing: Validator = |lines| {
        let [count] = lines.numbers([1..=LONGEST])?;
        let list = lines.list(count, 1..=BILLION)?;
        ensure(list.is_sorted_by(|one, next| one < next), "an increasing list")
    };
    let dense: Mistake = ("takes the values for indexes", |input| {
        input[0] == LONGEST as i64 && input[input.len() - 1] - input[1] > 900_000_000
    });
    assert_caught(Stage::Sizes, increasing, &[dense])
}

fn tree<const MOST: u64>(lines: &mut Lines) -> Valid {
    let [vertices] = lines.numbers([2..=MOST])?;
    let mut leaders = Vec::from_iter(0..=vertices as usize);
    for _ in 1..vertices {
        let ends = lines.numbers([1..=vertices, 1..=vertices])?;
        let [one, other] = ends.map(|end| leader_of(end as usize, &mut leaders));
        ensure(one != other, "no cycle")?;
        leaders[one] = other;
    }
    Ok(())
}

fn leader_of(mut vertex: usize, leaders: &mut [usize]) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}

fn trees<const MOST: u64>() -> Tested {
    fn highest_degree<const MOST: u64>(input: &[i64]) -> u64 {
        if input[0] != MOST as i64 {
            return 0;
        }
        input[1..].iter().counts().into_values().max().unwrap() as u64
    }
    let mistakes: [Mistake; 3] = [
        ("recurses too deep on a path", |input| highest_degree::<MOST>(input) == 2),
        ("is quadratic on a star", |input| highest_degree::<MOST>(input) == MOST - 1),
        ("knows only those two", |input| (5..100).contains(&highest_degree::<MOST>(input))),
    ];
    assert_caught(Stage::Sizes, tree::<MOST>, &mistakes)
}

fn grids<const AREA: u64>() -> Tested {
    let grid: Validator = |lines| {
        let (height, width) = lines.mixed(|line| {
            let height = line.number(1..=AREA)?;
            Ok((height, line.number(1..=AREA / height)?))
        })?;
        (0..height).try_for_each(|_| lines.list(width, 0..=9).map(drop))
    };
    let mistakes: [Mistake; 3] = [
        ("takes it to be narrow", |input| input[1] == AREA as i64),
        ("takes it to be low", |input| input[0] == AREA as i64),
        ("takes it to be one or the other", |input| {
            input[0].min(input[1]).pow(2) > AREA as i64 / 2
        }),
    ];
    assert_caught(Stage::Sizes, grid, &mistakes)
}

fn shapes_up_to<const MOST: u64>() -> Tested {
    words_with_no_equal_neighbours::<MOST>()?;
    permutations::<MOST>()?;
    sorted_lists::<MOST>()?;
    trees::<MOST>()?;
    grids::<MOST>()
}

#[test]
fn shapes_that_only_ensure_describes() -> Tested {
    shapes_up_to::<2000>()
}

/// The larger the inputs are, the fewer plans get their turn.
#[test]
#[ignore = "deep"]
fn the_same_shapes_at_a_statements_bounds() -> Tested {
    shapes_up_to::<200_000>()
}

/// The validator refuses every input with both counts at their bounds.
#[test]
fn a_refused_input_is_made_with_lower_counts() -> Tested {
    let bounded_area: Validator = |lines| {
        let [height, width] = lines.numbers([1..=2000, 1..=2000])?;
        ensure(height * width <= 2000, "at most 2000 cells")?;
        (0..height).try_for_each(|_| lines.list(width, 0..=9).map(drop))
    };
    let square: Mistake = ("takes a side to be short", |input| input[0].min(input[1]) >= 40);
    assert_caught(Stage::Sizes, bounded_area, &[square])
}
