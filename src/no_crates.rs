// Stand-ins for proconio and itertools. Append them to a solution for a judge that has neither.

#[allow(dead_code, unused_imports)]
mod proconio {
    use std::convert::TryFrom;
    use std::io::{stdin, Read};
    use std::str::FromStr;
    use std::sync::Mutex;

    // Edition 2015 can only import a macro from a module if it is exported, then renamed.
    #[macro_export]
    macro_rules! __input {
        (@$i:ident $(,)?) => {};
        (@$i:ident mut $name:ident: $($form:tt)::+ $(, $($rest:tt)*)?) => {
            let mut $name = $crate::__input!(=$i $($form)::+);
            $crate::__input!(@$i $($($rest)*)?);
        };
        (@$i:ident $name:tt: $($form:tt)::+ $(, $($rest:tt)*)?) => {
            let $name = $crate::__input!(=$i $($form)::+);
            $crate::__input!(@$i $($($rest)*)?);
        };
        (@$($rest:tt)*) => { compile_error!("the stand-in for `input!` lacks this form"); };
        (=$i:ident [$($item:tt)::+; $length:expr]) => {
            (0..$length).map(|_| $crate::__input!(=$i $($item)::+)).collect::<Vec<_>>()
        };
        (=$i:ident [$($item:tt)::+]) => {
            $crate::__input!(=$i [$($item)::+; $crate::__input!(=$i usize)])
        };
        (=$i:ident ($($($item:tt)::+),+ $(,)?)) => { ($($crate::__input!(=$i $($item)::+),)+) };
        (=$i:ident $type:ty) => { <$type as $crate::proconio::Readable>::read($i) };
        ($($fields:tt)*) => {
            // With a plainer name, a variable here could be taken for a constant of the caller's.
            let mut __lock = $crate::proconio::INPUT.lock().unwrap();
            let __source = &mut **__lock.get_or_insert_with(Default::default);
            $crate::__input!(@__source $($fields)*);
            ::std::mem::drop(__lock);
        };
    }
    pub use __input as input;
    // A read takes what has arrived, and never waits for more than the word at hand.
    pub use __input as input_interactive;

    // These two can be imported. Of the attributes, `cargo paste` replaces only `#[fastout]`.
    pub fn fastout() {}
    pub fn derive_readable() {}

    // The box is for speed: a field of a static is slower to update.
    pub static INPUT: Mutex<Option<Box<Input>>> = Mutex::new(None);

    #[derive(Default)]
    pub struct Input {
        block: Vec<u8>,
        at: usize,
    }

    impl Input {
        fn word(&mut self) -> String {
            let mut word = Vec::new();
            loop {
                if self.at == self.block.len() {
                    self.block.resize(1 << 15, 0);
                    let count = stdin().read(&mut self.block).unwrap();
                    self.block.truncate(count);
                    self.at = 0;
                }
                let byte = self.block.get(self.at).copied();
                self.at += usize::from(byte.is_some());
                match byte {
                    Some(byte) if byte > b' ' => word.push(byte),
                    _ if !word.is_empty() => return String::from_utf8(word).unwrap(),
                    _ => assert!(byte.is_some(), "the input ended early"),
                }
            }
        }

        #[cold]
        fn any_number<T: TryFrom<u64> + FromStr>(&mut self) -> T {
            self.at += usize::from(self.block.get(self.at) == Some(&b'\n'));
            self.short_number().or_else(|| self.word().parse().ok()).expect("a bad integer")
        }

        /// Reads 1 to 15 digits and a space, eight bytes at a time, if that is what comes next.
        #[inline(always)]
        fn short_number<T: TryFrom<u64>>(&mut self) -> Option<T> {
            const POWERS: [u64; 8] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000];
            let bytes = self.block.get(self.at..self.at + 16)?;
            let (high, low) = (minus_zeros(&bytes[..8]), minus_zeros(&bytes[8..]));
            let (value, length) = match digit_count(high) {
                Some(0) => return None,
                Some(count) => (decimal(high << (64 - 8 * count)), count),
                None => {
                    let count = digit_count(low)?;
                    let rest = decimal(low << 8 << (56 - 8 * count));
                    (decimal(high) * POWERS[count] + rest, 8 + count)
                }
            };
            let number = T::try_from(value).ok().filter(|_| bytes[length] <= b' ')?;
            self.at += length + 1;
            Some(number)
        }
    }

    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

    /// Eight bytes as one number, with the digits turned into 0 to 9.
    fn minus_zeros(bytes: &[u8]) -> u64 {
        u64::from_le_bytes(<[u8; 8]>::try_from(bytes).unwrap()) ^ (EACH_BYTE * 0x30)
    }

    /// How many digits come first, unless all eight are digits.
    fn digit_count(x: u64) -> Option<usize> {
        let above_nine = (x | x.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
        (above_nine != 0).then_some(above_nine.trailing_zeros() as usize / 8)
    }

    /// Joins eight digits into pairs, the pairs into fours, and those into one number.
    fn decimal(x: u64) -> u64 {
        let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
        let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
        x.wrapping_mul(1 + (10000 << 32)) >> 32
    }

    pub trait Readable {
        type Output;
        fn read(input: &mut Input) -> Self::Output;
    }

    macro_rules! readable {
        ($($type:ty => $output:ty),*; |$i:ident| $read:expr) => {$(
            impl Readable for $type {
                type Output = $output;
                #[inline(always)]
                fn read($i: &mut Input) -> $output { $read }
            }
        )*};
        ($($type:ty),*; $($read:tt)*) => { readable!($($type => $type),*; $($read)*); };
    }
    readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize;
        |i| i.short_number().unwrap_or_else(|| i.any_number()));
    readable!(f32, f64, char; |i| i.word().parse().unwrap());
    readable!(String; |i| i.word());
    readable!(marker::Bytes => Vec<u8>; |i| i.word().into());
    readable!(marker::Chars => Vec<char>; |i| i.word().chars().collect());
    readable!(marker::Usize1 => usize; |i| usize::read(i).checked_sub(1).unwrap());
    readable!(marker::Isize1 => isize; |i| isize::read(i).checked_sub(1).unwrap());

    pub mod marker {
        pub enum Bytes {}
        pub enum Chars {}
        pub enum Usize1 {}
        pub enum Isize1 {}
    }
}

#[allow(dead_code, unused_imports)]
mod itertools {
    use std::cmp::Ordering;
    use std::collections::hash_map::{Entry, HashMap};
    use std::convert::TryFrom;
    use std::fmt::{Display, Write};
    use std::hash::Hash;
    use std::iter::Fuse;
    use std::vec::IntoIter;

    pub trait Itertools: Iterator + Sized {
        fn collect_vec(self) -> Vec<Self::Item> {
            self.collect()
        }

        fn collect_tuple<T>(mut self) -> Option<T>
        where
            Self: Iterator<Item = T::Item>,
            T: Tuple,
        {
            let tuple = T::take_from(&mut self)?;
            self.next().is_none().then_some(tuple)
        }

        fn find_position<P>(&mut self, mut is_it: P) -> Option<(usize, Self::Item)>
        where
            P: FnMut(&Self::Item) -> bool,
        {
            self.enumerate().find(|(_, item)| is_it(item))
        }

        fn join(&mut self, separator: &str) -> String
        where
            Self::Item: Display,
        {
            let mut text = String::new();
            for (i, item) in self.enumerate() {
                text += if i > 0 { separator } else { "" };
                write!(text, "{}", item).unwrap();
            }
            text
        }

        fn counts(self) -> HashMap<Self::Item, usize>
        where
            Self::Item: Eq + Hash,
        {
            let mut counts = HashMap::new();
            self.for_each(|item| *counts.entry(item).or_insert(0) += 1);
            counts
        }

        fn sorted(self) -> IntoIter<Self::Item>
        where
            Self::Item: Ord,
        {
            rearranged(self, |items| items.sort())
        }

        fn sorted_by<F>(self, compare: F) -> IntoIter<Self::Item>
        where
            F: FnMut(&Self::Item, &Self::Item) -> Ordering,
        {
            rearranged(self, |items| items.sort_by(compare))
        }

        fn sorted_by_key<K: Ord, F>(self, key: F) -> IntoIter<Self::Item>
        where
            F: FnMut(&Self::Item) -> K,
        {
            rearranged(self, |items| items.sort_by_key(key))
        }

        fn sorted_unstable(self) -> IntoIter<Self::Item>
        where
            Self::Item: Ord,
        {
            rearranged(self, |items| items.sort_unstable())
        }

        fn sorted_unstable_by<F>(self, compare: F) -> IntoIter<Self::Item>
        where
            F: FnMut(&Self::Item, &Self::Item) -> Ordering,
        {
            rearranged(self, |items| items.sort_unstable_by(compare))
        }

        fn sorted_unstable_by_key<K: Ord, F>(self, key: F) -> IntoIter<Self::Item>
        where
            F: FnMut(&Self::Item) -> K,
        {
            rearranged(self, |items| items.sort_unstable_by_key(key))
        }

        fn unique(self) -> Unique<Self, Self::Item> {
            Unique { source: self, seen: HashMap::new() }
        }

        fn dedup(self) -> Dedup<Self, Self::Item> {
            Dedup { source: self.fuse(), ahead: None }
        }

        fn cartesian_product<C>(self, columns: C) -> Product<Self, C::IntoIter>
        where
            C: IntoIterator,
            C::IntoIter: Clone,
        {
            let columns = columns.into_iter();
            Product { rows: self, row: None, columns_left: columns.clone(), columns }
        }

        fn combinations(self, length: usize) -> Selections<Self, false> {
            Selections::new(self, (0..length).collect())
        }

        fn permutations(self, length: usize) -> Selections<Self, true> {
            Selections::new(self, vec![0; length])
        }

        fn tuple_combinations<T: Combination<Fuse<Self>>>(self) -> TupleCombinations<Fuse<Self>, T>
        where
            Self: Clone,
        {
            TupleCombinations::new(self.fuse())
        }

        fn tuple_windows<T>(self) -> Windows<Self, T>
        where
            Self: Iterator<Item = T::Item>,
            T: Window,
        {
            Windows { source: self, window: None }
        }
    }

    impl<I: Iterator> Itertools for I {}

    fn rearranged<I: Iterator>(source: I, sort: impl FnOnce(&mut [I::Item])) -> IntoIter<I::Item> {
        let mut items: Vec<_> = source.collect();
        sort(&mut items);
        items.into_iter()
    }

    /// A tuple of 1 to 12 items of one type.
    pub trait Tuple: Sized {
        type Item;
        fn take_from<I: Iterator<Item = Self::Item>>(items: &mut I) -> Option<Self>;
    }

    macro_rules! tuples {
        () => {};
        ($first:ident $($other:ident)*) => {
            impl<T> Tuple for ($first, $($other,)*) {
                type Item = T;
                fn take_from<I: Iterator<Item = T>>(items: &mut I) -> Option<Self> {
                    Some((items.next()?, $(items.next()? as $other,)*))
                }
            }
            tuples!($($other)*);
        };
    }
    tuples!(T T T T T T T T T T T T);

    /// A pair or a triple, which `tuple_windows` slides along its source.
    pub trait Window: Tuple + Clone {
        const LENGTH: usize;
        fn slid(self, next: Self::Item) -> Self;
    }

    impl<T: Clone> Window for (T, T) {
        const LENGTH: usize = 2;
        fn slid(self, next: T) -> Self {
            (self.1, next)
        }
    }

    impl<T: Clone> Window for (T, T, T) {
        const LENGTH: usize = 3;
        fn slid(self, next: T) -> Self {
            (self.1, self.2, next)
        }
    }

    #[derive(Clone)]
    pub struct Windows<I, T> {
        source: I,
        window: Option<T>,
    }

    impl<T: Window, I: Iterator<Item = T::Item>> Iterator for Windows<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            if self.window.is_some() {
                let next = self.source.next()?;
                self.window = self.window.take().map(|window| window.slid(next));
            } else {
                self.window = T::take_from(&mut self.source);
            }
            self.window.clone()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            let to_fill = if self.window.is_some() { 0 } else { T::LENGTH - 1 };
            hint_by(self.source.size_hint(), |count| Some(count.saturating_sub(to_fill)))
        }
    }

    /// The hint for what is made of a source with this hint. `count_of` gives `None` on overflow.
    fn hint_by(
        (least, most): (usize, Option<usize>),
        count_of: impl Fn(usize) -> Option<usize>,
    ) -> (usize, Option<usize>) {
        (count_of(least).unwrap_or(usize::MAX), most.and_then(count_of))
    }

    #[derive(Clone)]
    pub struct Unique<I, T> {
        source: I,
        seen: HashMap<T, ()>,
    }

    impl<T: Clone + Eq + Hash, I: Iterator<Item = T>> Iterator for Unique<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            loop {
                if let Entry::Vacant(place) = self.seen.entry(self.source.next()?) {
                    let item = place.key().clone();
                    place.insert(());
                    return Some(item);
                }
            }
        }

        fn count(mut self) -> usize {
            let given_before = self.seen.len();
            self.seen.extend(self.source.map(|item| (item, ())));
            self.seen.len() - given_before
        }
    }

    #[derive(Clone)]
    pub struct Dedup<I, T> {
        source: Fuse<I>,
        /// The first item of the next run of equals.
        ahead: Option<T>,
    }

    impl<T: PartialEq, I: Iterator<Item = T>> Iterator for Dedup<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            let first = self.ahead.take().or_else(|| self.source.next())?;
            self.ahead = self.source.find(|item| first != *item);
            Some(first)
        }
    }

    /// Combinations, or with `IN_ANY_ORDER` permutations, in the dictionary order of their indexes.
    #[derive(Clone)]
    pub struct Selections<I: Iterator, const IN_ANY_ORDER: bool> {
        source: Fuse<I>,
        /// What has been drawn from the source, which is no more than was needed so far.
        /// A permutation stands at its front, and the other items follow in their first order.
        pool: Vec<I::Item>,
        /// For each place, a combination has an index into the pool. A permutation has the count
        /// of the items that have had their turn at that place.
        picks: Vec<usize>,
        has_begun: bool,
    }

    impl<I: Iterator, const IN_ANY_ORDER: bool> Selections<I, IN_ANY_ORDER> {
        fn new(source: I, picks: Vec<usize>) -> Self {
            Selections { source: source.fuse(), pool: Vec::new(), picks, has_begun: false }
        }

        fn draw_up_to(&mut self, count: usize) {
            while self.pool.len() < count {
                match self.source.next() {
                    Some(item) => self.pool.push(item),
                    None => return,
                }
            }
        }

        /// Goes on to the next selection, and says whether there is one.
        #[inline(always)]
        fn advance(&mut self) -> bool {
            if !self.has_begun {
                self.draw_up_to(self.picks.len());
                self.has_begun = self.pool.len() >= self.picks.len();
                self.has_begun
            } else if IN_ANY_ORDER {
                self.next_permutation().is_some()
            } else {
                self.next_combination().is_some()
            }
        }

        /// Raises the last index that leaves room for those after it, which then follow it closely.
        #[inline(always)]
        fn next_combination(&mut self) -> Option<()> {
            let last = self.picks.last_mut()?;
            if *last + 1 == self.pool.len() {
                self.pool.extend(self.source.next());
            }
            if *last + 1 < self.pool.len() {
                *last += 1;
                return Some(());
            }
            let picks = &mut self.picks[..];
            let place = picks.windows(2).rposition(|pair| pair[0] + 1 < pair[1])?;
            picks[place] += 1;
            for later in place + 1..picks.len() {
                picks[later] = picks[later - 1] + 1;
            }
            Some(())
        }

        /// Swaps a later item into the last place that has one left to try. The places after that
        /// one have tried all of theirs, and start again.
        fn next_permutation(&mut self) -> Option<()> {
            let length = self.picks.len();
            self.draw_up_to(length + self.picks.last()? + 1);
            let count = self.pool.len();
            let place = (0..length).rfind(|&place| place + self.picks[place] + 1 < count)?;
            for later in (place + 1..length).rev() {
                self.pool[later..].rotate_left(1);
                self.picks[later] = 0;
            }
            self.picks[place] += 1;
            self.pool.swap(place, place + self.picks[place]);
            Some(())
        }

        /// How many selections are still to come, if the source has so many items in all.
        fn count_after(picks: &[usize], has_begun: bool, items: usize) -> Option<usize> {
            if items < picks.len() {
                return Some(0);
            }
            if !IN_ANY_ORDER && !has_begun {
                return binomial(items, picks.len());
            }
            let mut later: usize = 0;
            for (place, &pick) in picks.iter().enumerate() {
                later = if IN_ANY_ORDER {
                    later.checked_mul(items - place)?.checked_add(items - place - pick - 1)?
                } else {
                    later.checked_add(binomial(items - pick - 1, picks.len() - place)?)?
                };
            }
            later.checked_add(usize::from(!has_begun))
        }
    }

    impl<I: Iterator, const IN_ANY_ORDER: bool> Iterator for Selections<I, IN_ANY_ORDER>
    where
        I::Item: Clone,
    {
        type Item = Vec<I::Item>;
        fn next(&mut self) -> Option<Vec<I::Item>> {
            if !self.advance() {
                None
            } else if IN_ANY_ORDER {
                Some(self.pool[..self.picks.len()].to_vec())
            } else {
                Some(self.picks.iter().map(|&index| self.pool[index].clone()).collect())
            }
        }

        fn nth(&mut self, skipped: usize) -> Option<Vec<I::Item>> {
            for _ in 0..skipped {
                if !self.advance() {
                    return None;
                }
            }
            self.next()
        }

        fn count(self) -> usize {
            let items = self.pool.len() + self.source.count();
            Self::count_after(&self.picks, self.has_begun, items).unwrap()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            hint_by(self.source.size_hint(), |rest| {
                Self::count_after(&self.picks, self.has_begun, rest.checked_add(self.pool.len())?)
            })
        }
    }

    /// The ways to choose `k` of `n`, or `None` on overflow.
    fn binomial(n: usize, k: usize) -> Option<usize> {
        if k > n {
            return Some(0);
        }
        let mut ways = 1;
        for chosen in 0..k.min(n - k) {
            let product = ways as u128 * (n - chosen) as u128;
            ways = usize::try_from(product / (chosen as u128 + 1)).ok()?;
        }
        Some(ways)
    }

    /// A pair or a triple of `tuple_combinations`: a head, and a tail from the items after the head.
    pub trait Combination<I: Iterator>: Sized {
        const LENGTH: usize;
        type Tails: Iterator;
        fn tails(rest: I) -> Self::Tails;
        fn joined(head: &I::Item, tail: <Self::Tails as Iterator>::Item) -> Self;
    }

    impl<T: Clone, I: Iterator<Item = T>> Combination<I> for (T, T) {
        const LENGTH: usize = 2;
        type Tails = I;
        fn tails(rest: I) -> I {
            rest
        }
        fn joined(head: &T, tail: T) -> Self {
            (head.clone(), tail)
        }
    }

    impl<T: Clone, I: Iterator<Item = T> + Clone> Combination<I> for (T, T, T) {
        const LENGTH: usize = 3;
        type Tails = TupleCombinations<I, (T, T)>;
        fn tails(rest: I) -> Self::Tails {
            TupleCombinations::new(rest)
        }
        fn joined(head: &T, tail: (T, T)) -> Self {
            (head.clone(), tail.0, tail.1)
        }
    }

    #[derive(Clone)]
    pub struct TupleCombinations<I: Iterator, T: Combination<I>> {
        head: Option<I::Item>,
        tails: T::Tails,
        /// The items after the head.
        rest: I,
    }

    impl<I: Iterator + Clone, T: Combination<I>> TupleCombinations<I, T> {
        fn new(mut rest: I) -> Self {
            TupleCombinations { head: rest.next(), tails: T::tails(rest.clone()), rest }
        }
    }

    impl<I: Iterator + Clone, T: Combination<I>> Iterator for TupleCombinations<I, T> {
        type Item = T;
        fn next(&mut self) -> Option<T> {
            if let Some(tail) = self.tails.next() {
                return Some(T::joined(self.head.as_ref()?, tail));
            }
            self.head = self.rest.next();
            let head = self.head.as_ref()?;
            self.tails = T::tails(self.rest.clone());
            Some(T::joined(head, self.tails.next()?))
        }

        fn fold<S, F: FnMut(S, T) -> S>(mut self, mut total: S, mut add: F) -> S {
            while let Some(head) = self.head {
                total = self.tails.fold(total, |total, tail| add(total, T::joined(&head, tail)));
                self = Self::new(self.rest);
            }
            total
        }

        fn count(self) -> usize {
            self.tails.count() + binomial(self.rest.count(), T::LENGTH).unwrap()
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            let later = binomial(self.rest.size_hint().0, T::LENGTH).unwrap_or(usize::MAX);
            (later.saturating_add(self.tails.size_hint().0), None)
        }
    }

    /// A tuple that can take one more item at its end.
    pub trait Append<T>: Sized {
        type Longer;
        fn append(pair: (Self, T)) -> Self::Longer;
    }

    macro_rules! appends {
        () => {};
        ($first:ident $($other:ident)*) => {
            #[allow(non_snake_case)]
            impl<$first, $($other,)* T> Append<T> for ($first, $($other,)*) {
                type Longer = ($first, $($other,)* T);
                fn append((($first, $($other,)*), last): (Self, T)) -> Self::Longer {
                    ($first, $($other,)* last)
                }
            }
            appends!($($other)*);
        };
    }
    appends!(A B C D E F G H I J K);

    /// Joins more lists to a list of tuples, by a method that pairs two lists. The tuples stay flat.
    #[macro_export]
    macro_rules! __joined {
        ($join:path; $tuples:expr) => { $tuples };
        ($join:path; $tuples:expr, $list:expr $(, $other:expr)*) => {
            $crate::__joined!(
                $join; $join($tuples, $list).map($crate::itertools::Append::append) $(, $other)*
            )
        };
    }

    #[macro_export]
    macro_rules! __iproduct {
        ($a:expr $(,)?) => { IntoIterator::into_iter($a).map(|__item| (__item,)) };
        ($a:expr, $b:expr $(, $other:expr)* $(,)?) => {
            $crate::__joined!(
                $crate::itertools::Itertools::cartesian_product;
                $crate::itertools::Itertools::cartesian_product(IntoIterator::into_iter($a), $b)
                $(, $other)*
            )
        };
    }
    pub use __iproduct as iproduct;

    #[macro_export]
    macro_rules! __izip {
        ($a:expr $(,)?) => { IntoIterator::into_iter($a) };
        ($a:expr, $b:expr $(, $other:expr)* $(,)?) => {
            $crate::__joined!(Iterator::zip; ::std::iter::zip($a, $b) $(, $other)*)
        };
    }
    pub use __izip as izip;

    /// Each item of the first list with each of the second.
    #[derive(Clone)]
    pub struct Product<A: Iterator, B> {
        rows: A,
        /// It is drawn only once a column needs it.
        row: Option<A::Item>,
        columns_left: B,
        columns: B,
    }

    impl<A: Iterator, B: Iterator + Clone> Iterator for Product<A, B>
    where
        A::Item: Clone,
    {
        type Item = (A::Item, B::Item);
        fn next(&mut self) -> Option<Self::Item> {
            let mut column = self.columns_left.next();
            if column.is_none() {
                self.columns_left = self.columns.clone();
                column = self.columns_left.next();
                self.row = None;
            }
            let column = column?;
            if self.row.is_none() {
                self.row = self.rows.next();
            }
            Some((self.row.clone()?, column))
        }

        fn size_hint(&self) -> (usize, Option<usize>) {
            let in_this_row = if self.row.is_some() { self.columns_left.size_hint().0 } else { 0 };
            let in_later_rows = self.rows.size_hint().0.saturating_mul(self.columns.size_hint().0);
            (in_this_row.saturating_add(in_later_rows), None)
        }

        // Sums and counts go this way, which draws no column after the last row.
        fn fold<T, F: FnMut(T, Self::Item) -> T>(mut self, mut total: T, mut add: F) -> T {
            for row in self.row.into_iter().chain(self.rows) {
                let add_the_pair = |total, column| add(total, (row.clone(), column));
                total = self.columns_left.fold(total, add_the_pair);
                self.columns_left = self.columns.clone();
            }
            total
        }
    }
}
