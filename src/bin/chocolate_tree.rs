//! # Choosing chocolate (silvertests.ru, "Simple games")
//!
//! A marker starts on the root of a tree of priced kinds of chocolate. Petya, who starts and wants
//! a high price, takes the marked kind or moves the marker to a child; the official, who wants a
//! low price, must move it to a child, or buy the marked kind if it has none. The game ends when a
//! kind is taken or bought, and its price is the result.
//!
//! Input: `N`, then the parent Pi and the price Ci of each of the N kinds. Kind 1 is the root.
//! 1 <= N <= 200000, 1 <= Ci <= 10^9.
//!
//! Output: the price that Petya can guarantee.
//!
//! Example: `3  0 4  1 9  2 6` gives `6`.
//!
//! Reading: the root's parent is 0, "descendant" means child, and a parent may follow its child.
//!
//! Submit: informatics.mccme.ru, problem 371 (going by a public solution, not by its page)
//!
//! ## Why it works
//!
//! Give each kind two values, the outcome with Petya to move there and with the official to move.
//! On a leaf both are its price. Elsewhere Petya's is the largest of the price and the children's
//! values for the official, and the official's is the smallest of the children's values for Petya.
//!
//! ```text
//!           price  Petya  official
//! kind 1      4      6       9
//!   kind 2    9      9       6        the example: at 2 the official must move on,
//!     kind 3  6      6       6        so Petya never gets its 9
//! ```
//!
//! The tree can be one long path, so there is no recursion: a kind reports to its parent once all
//! its children have reported to it. The kinds on a cycle would wait for each other for ever, which
//! is how one is noticed.
//!
//! Cost: O(N).

#[cfg(feature = "local")]
use simple_games::{input, require};
#[cfg(not(feature = "local"))]
use {proconio::input, std::assert as require};

/// Sixteen bytes, like the pair that it is made from, so the two lists share their memory.
struct Kind {
    /// An index from 0.
    parent: u32,
    children_to_hear: u32,
    /// The price, until the children report something better.
    petya: u64,
}

fn main() {
    input! { kind_count: usize, kinds: [(usize, u64); kind_count] }
    require!(kind_count > 0, "tree: expected at least one kind, found 0");
    require!(kinds[0].0 == 0, "kind 1: expected parent 0 for the root, found {}", kinds[0].0);
    for (i, &(parent, _)) in (2..).zip(&kinds[1..]) {
        require!(
            (1..=kind_count).contains(&parent),
            "kind {}: expected a parent from 1 to {}, found {}",
            i,
            kind_count,
            parent
        );
    }
    let kinds = play_upwards(kinds);
    for (i, kind) in (1..).zip(&kinds) {
        require!(
            kind.children_to_hear == 0,
            "kind {}: expected a path to the root, found a cycle",
            i
        );
    }
    println!("{}", kinds[0].petya);
}

fn play_upwards(pairs: Vec<(usize, u64)>) -> Vec<Kind> {
    let unheard = |(parent, price): (usize, u64)| Kind {
        parent: parent.saturating_sub(1) as u32,
        children_to_hear: 0,
        petya: price,
    };
    let mut kinds: Vec<Kind> = pairs.into_iter().map(unheard).collect();
    for child in 1..kinds.len() {
        let parent = kinds[child].parent as usize;
        kinds[parent].children_to_hear += 1;
    }
    let if_leaf = |kind: &Kind| if kind.children_to_hear == 0 { kind.petya } else { u64::MAX };
    let mut official: Vec<u64> = kinds.iter().map(if_leaf).collect();

    for scanned in 1..kinds.len() {
        // Climb while kinds are ready. One that lies ahead of the scan can wait for it.
        let mut child = scanned;
        while child != 0 && child <= scanned && kinds[child].children_to_hear == 0 {
            // All of its children have reported, so its two values are final. It reports only now.
            let parent = kinds[child].parent as usize;
            kinds[parent].petya = kinds[parent].petya.max(official[child]);
            official[parent] = official[parent].min(kinds[child].petya);
            kinds[parent].children_to_hear -= 1;
            child = parent;
        }
    }
    kinds
}
