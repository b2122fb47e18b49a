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
            let mut lock = $crate::proconio::INPUT.lock().unwrap();
            let _input = &mut **lock.get_or_insert_with(Default::default);
            $crate::__input!(@_input $($fields)*);
            drop(lock);
        };
    }
    pub use __input as input;

    // The name can be imported. The attribute itself is one that only `cargo paste` can replace.
    pub fn fastout() {}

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
    use std::fmt::{Display, Write};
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

        fn sorted(self) -> IntoIter<Self::Item>
        where
            Self::Item: Ord,
        {
            let mut items: Vec<_> = self.collect();
            items.sort();
            items.into_iter()
        }

        fn sorted_by<F>(self, compare: F) -> IntoIter<Self::Item>
        where
            F: FnMut(&Self::Item, &Self::Item) -> Ordering,
        {
            let mut items: Vec<_> = self.collect();
            items.sort_by(compare);
            items.into_iter()
        }

        fn sorted_by_key<K: Ord, F>(self, key: F) -> IntoIter<Self::Item>
        where
            F: FnMut(&Self::Item) -> K,
        {
            let mut items: Vec<_> = self.collect();
            items.sort_by_key(key);
            items.into_iter()
        }

        fn combinations(self, length: usize) -> Selections<Self> {
            Selections::new(self, length, false)
        }

        fn permutations(self, length: usize) -> Selections<Self> {
            Selections::new(self, length, true)
        }

        fn tuple_windows<T>(self) -> Pairs<Self, Self::Item>
        where
            (Self::Item, Self::Item): Is<T>,
        {
            Pairs(self, None)
        }
    }

    impl<I: Iterator> Itertools for I {}

    /// Of 1 to 12 items of one type.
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

    pub trait Is<T> {}
    impl<T> Is<T> for T {}

    #[derive(Clone)]
    pub struct Pairs<I, T>(I, Option<T>);

    impl<T: Clone, I: Iterator<Item = T>> Iterator for Pairs<I, T> {
        type Item = (T, T);
        fn next(&mut self) -> Option<(T, T)> {
            let item = self.0.next()?;
            match self.1.replace(item.clone()) {
                Some(before) => Some((before, item)),
                None => self.next(),
            }
        }
    }

    /// Combinations or permutations, in the dictionary order of the indexes that they pick.
    #[derive(Clone)]
    pub struct Selections<I: Iterator> {
        source: Fuse<I>,
        /// What has been drawn from the source, which is no more than was needed so far.
        pool: Vec<I::Item>,
        picks: Vec<usize>,
        length: usize,
        in_any_order: bool,
        has_begun: bool,
    }

    impl<I: Iterator> Selections<I> {
        fn new(source: I, length: usize, in_any_order: bool) -> Self {
            let (source, pool, picks) = (source.fuse(), Vec::new(), Vec::new());
            Selections { source, pool, picks, length, in_any_order, has_begun: false }
        }

        fn has_items(&mut self, count: usize) -> bool {
            let missing = count.saturating_sub(self.pool.len());
            self.pool.extend(self.source.by_ref().take(missing));
            self.pool.len() >= count
        }

        /// The lowest index from this one on that may be picked next.
        fn next_pick(&self, mut index: usize) -> usize {
            if !self.in_any_order {
                return index.max(self.picks.last().map_or(0, |last| last + 1));
            }
            while self.picks.contains(&index) {
                index += 1;
            }
            index
        }

        /// Raises the last pick that can be raised, and drops those after it.
        fn raise_a_pick(&mut self) -> bool {
            while let Some(last) = self.picks.pop() {
                let raised = self.next_pick(last + 1);
                let still_to_pick = self.length - self.picks.len();
                if self.has_items(raised + if self.in_any_order { 1 } else { still_to_pick }) {
                    self.picks.push(raised);
                    return true;
                }
            }
            false
        }
    }

    impl<I: Iterator> Iterator for Selections<I>
    where
        I::Item: Clone,
    {
        type Item = Vec<I::Item>;
        fn next(&mut self) -> Option<Vec<I::Item>> {
            let is_there =
                if self.has_begun { self.raise_a_pick() } else { self.has_items(self.length) };
            self.has_begun = true;
            if !is_there {
                return None;
            }
            while self.picks.len() < self.length {
                self.picks.push(self.next_pick(0));
            }
            Some(self.picks.iter().map(|&index| self.pool[index].clone()).collect())
        }
    }

    /// Of 1 to 6 lists.
    #[macro_export]
    macro_rules! __iproduct {
        ($a:expr $(,)?) => {
            IntoIterator::into_iter($a).map(|a| (a,))
        };
        ($a:expr, $b:expr $(,)?) => {
            $crate::itertools::Product::new($a, $b)
        };
        ($a:expr, $b:expr, $c:expr $(,)?) => {
            $crate::__iproduct!($crate::__iproduct!($a, $b), $c).map(|(t, c)| (t.0, t.1, c))
        };
        ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
            $crate::__iproduct!($crate::__iproduct!($a, $b, $c), $d)
                .map(|(t, d)| (t.0, t.1, t.2, d))
        };
        ($a:expr, $b:expr, $c:expr, $d:expr, $e:expr $(,)?) => {
            $crate::__iproduct!($crate::__iproduct!($a, $b, $c, $d), $e)
                .map(|(t, e)| (t.0, t.1, t.2, t.3, e))
        };
        ($a:expr, $b:expr, $c:expr, $d:expr, $e:expr, $f:expr $(,)?) => {
            $crate::__iproduct!($crate::__iproduct!($a, $b, $c, $d, $e), $f)
                .map(|(t, f)| (t.0, t.1, t.2, t.3, t.4, f))
        };
    }
    pub use __iproduct as iproduct;

    /// Each item of the first list with each of the second.
    #[derive(Clone)]
    pub struct Product<A: Iterator, B> {
        rows: A,
        /// It is drawn only once a column needs it.
        row: Option<A::Item>,
        columns_left: B,
        columns: B,
    }

    impl<A: Iterator, B: Iterator + Clone> Product<A, B> {
        pub fn new<R, C>(rows: R, columns: C) -> Self
        where
            R: IntoIterator<IntoIter = A>,
            C: IntoIterator<IntoIter = B>,
        {
            let (rows, columns) = (rows.into_iter(), columns.into_iter());
            Product { rows, row: None, columns_left: columns.clone(), columns }
        }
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

        // Sums and counts go this way, which draws no column after the last row.
        fn fold<T, F: FnMut(T, Self::Item) -> T>(mut self, mut total: T, mut add: F) -> T {
            for row in self.row.into_iter().chain(self.rows) {
                for column in self.columns_left {
                    total = add(total, (row.clone(), column));
                }
                self.columns_left = self.columns.clone();
            }
            total
        }
    }
}
