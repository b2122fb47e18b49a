//! Finds a line of best play that comes to an end, though positions may repeat.

use std::collections::HashSet;

use super::Score;

pub(super) struct Route<M> {
    pub moves: Vec<M>,
    /// The route stops at a drawn position that has come up before, and not at the end of the game.
    pub repeats: bool,
}

/// Both players take the first of their best moves. But that could go round a cycle of won
/// positions, so only a drawn position may come up twice. At a dead end, a move is taken back.
///
/// `moves_of` gives each move with its gain and the position after it, in any order. `look_up`
/// gives a position's number in the search, and its score.
pub(super) fn best_route<P, M>(
    start: P,
    moves_of: impl Fn(&P) -> Vec<(M, Score, P)>,
    mut look_up: impl FnMut(&P) -> (usize, Score),
) -> Route<M> {
    let mut seen = HashSet::from([look_up(&start).0]);
    // Each position of the line, and its untried moves if the line has ever come back to it. To keep
    // them for all would fill the memory, and to list them at each return would take quadratic time.
    let mut positions = vec![(start, None)];
    let mut moves = Vec::new();
    let mut has_come_back = false;
    'line: while let Some((now, kept)) = positions.last_mut() {
        let (_, best) = look_up(now);
        let mut has_a_best_move = has_come_back;
        let mut untried = kept.take().unwrap_or_else(|| moves_of(now).into_iter());
        while let Some((choice, gain, next)) = untried.next() {
            let (number, score) = look_up(&next);
            if gain - score != best {
                continue;
            }
            has_a_best_move = true;
            if seen.insert(number) {
                moves.push(choice);
                *kept = has_come_back.then_some(untried);
                positions.push((next, None));
                has_come_back = false;
                continue 'line;
            }
            if score == 0 {
                moves.push(choice);
                return Route { moves, repeats: true };
            }
        }
        if !has_a_best_move {
            break;
        }
        positions.pop();
        moves.pop();
        has_come_back = true;
    }
    Route { moves, repeats: false }
}
