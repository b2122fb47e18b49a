//! Finds a line of best play that comes to an end, though positions may repeat.

use std::collections::HashSet;

use super::Score;

pub(super) struct Route {
    /// The index of each move among those of its position.
    pub moves: Vec<usize>,
    /// It stops at a drawn position that has come up before, and not at the end of the game.
    pub repeats: bool,
}

/// Both players take the first of their best moves. But that could go round a cycle of won
/// positions, so only a drawn position may come up twice. At a dead end, a move is taken back.
///
/// `look_up` gives a position's number in the search, and its score.
pub(super) fn best_route<P>(
    start: P,
    moves_of: impl Fn(&P) -> Vec<(Score, P)>,
    mut look_up: impl FnMut(&P) -> (usize, Score),
) -> Route {
    let mut seen = HashSet::from([look_up(&start).0]);
    // Each position of the line, and its untried moves if the line has ever come back to it. To keep
    // them for all would fill the memory, and to list them at each return would take quadratic time.
    let mut positions = vec![(start, None)];
    let mut moves = Vec::new();
    let mut first_untried = 0;
    'line: while let Some((now, kept)) = positions.last_mut() {
        let (_, best) = look_up(now);
        let mut has_a_best_move = first_untried > 0;
        let listed = || moves_of(now).into_iter().enumerate().skip(first_untried);
        let mut untried = kept.take().unwrap_or_else(listed);
        while let Some((index, (gain, next))) = untried.next() {
            let (number, score) = look_up(&next);
            if gain - score != best {
                continue;
            }
            has_a_best_move = true;
            if seen.insert(number) {
                moves.push(index);
                *kept = (first_untried > 0).then_some(untried);
                positions.push((next, None));
                first_untried = 0;
                continue 'line;
            }
            if score == 0 {
                moves.push(index);
                return Route { moves, repeats: true };
            }
        }
        if !has_a_best_move {
            break;
        }
        positions.pop();
        first_untried = moves.pop().map_or(0, |taken_back| taken_back + 1);
    }
    Route { moves, repeats: false }
}
