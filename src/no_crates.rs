// Stand-ins for proconio and itertools, for judges that have neither. Append this file to a
// solution: `cat src/bin/nim.rs src/no_crates.rs`. It needs Rust 1.63, in any edition.

#[allow(dead_code, unused_imports)]
mod proconio {
    use std::cell::RefCell;
    use std::convert::TryFrom;
    use std::io::{stdin, BufRead, BufReader, Stdin};

    // A kind is one token tree or a path: `u64`, `[u8; n]`, `marker::Chars`.
    // Edition 2015 can only import a macro from a module if it is exported, then renamed.
    #[macro_export]
    macro_rules! __input {
        ($(,)?) => {};
        (mut $name:ident: $($kind:tt)::+ $(, $($rest:tt)*)?) => {
            $crate::proconio::input!($name: $($kind)::+);
            let mut $name = $name;
            $crate::proconio::input!($($($rest)*)?);
        };
        ($name:tt: $($kind:tt)::+ $(, $($rest:tt)*)?) => {
            let $name = $crate::proconio::with_input(|i| $crate::proconio::input!(@i $($kind)::+));
            $crate::proconio::input!($($($rest)*)?);
        };
        (@$i:ident [$($item:tt)::+; $length:expr]) => {
            (0..$length).map(|_| $crate::proconio::input!(@$i $($item)::+)).collect::<Vec<_>>()
        };
        (@$i:ident [$($item:tt)::+]) => {
            $crate::proconio::input!(@$i [$($item)::+; $crate::proconio::input!(@$i usize)])
        };
        (@$i:ident ($($($item:tt)::+),+)) => { ($($crate::proconio::input!(@$i $($item)::+),)+) };
        (@$i:ident $kind:ty) => { <$kind as $crate::proconio::Readable>::read($i) };
    }
    pub use __input as input;

    /// Stdin, a block at a time. A block holds whole words, and then 24 spaces to read ahead into.
    pub struct Input {
        stdin: BufReader<Stdin>,
        block: Vec<u8>,
        at: usize,
    }

    pub fn with_input<T>(read: impl FnOnce(&mut Input) -> T) -> T {
        thread_local!(static INPUT: RefCell<Input> = RefCell::new(Input {
            stdin: BufReader::with_capacity(1 << 15, stdin()), block: Vec::new(), at: 0
        }));
        INPUT.with(|input| read(&mut input.borrow_mut()))
    }

    impl Input {
        #[cold]
        fn next_block(&mut self) {
            self.block.clear();
            while self.block.last().map_or(true, |&byte| byte > b' ') {
                let fresh = self.stdin.fill_buf().unwrap();
                if fresh.is_empty() {
                    assert!(!self.block.is_empty(), "the input ended early");
                    break;
                }
                let count = fresh.iter().rposition(|&b| b <= b' ').map_or(fresh.len(), |i| i + 1);
                self.block.extend(&fresh[..count]);
                self.stdin.consume(count);
            }
            self.block.extend(&[b' '; 24]);
            self.at = 0;
        }

        #[inline(always)]
        fn skip_spaces(&mut self) {
            loop {
                match self.block.get(self.at) {
                    Some(&byte) if byte > b' ' => return,
                    Some(_) => self.at += 1,
                    None => self.next_block(),
                }
            }
        }

        fn word(&mut self) -> &str {
            self.skip_spaces();
            let start = self.at;
            while self.block[self.at..][..16].iter().fold(true, |all, &b| all & (b > b' ')) {
                self.at += 16;
            }
            self.at += self.block[self.at..].iter().position(|&b| b <= b' ').unwrap();
            std::str::from_utf8(&self.block[start..self.at]).unwrap()
        }

        /// Reads up to 16 plain digits, eight at a time. Any other word is left for `parse`.
        #[inline(always)]
        fn short_number<T: TryFrom<u64>>(&mut self) -> Option<T> {
            const POWERS: [u64; 9] =
                [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
            self.skip_spaces();
            let bytes = &self.block[self.at..self.at + 17];
            let (mut value, mut length) = leading_digits(&bytes[..8]);
            if length == 8 {
                let (low, more) = leading_digits(&bytes[8..16]);
                value = value * POWERS[more] + low;
                length += more;
            }
            let number = T::try_from(value).ok().filter(|_| bytes[length] <= b' ')?;
            self.at += length + 1;
            Some(number)
        }
    }

    /// The value and the count of the digits that open these eight bytes.
    #[inline(always)]
    fn leading_digits(bytes: &[u8]) -> (u64, usize) {
        const EACH: u64 = 0x0101_0101_0101_0101;
        let x = u64::from_le_bytes(<[u8; 8]>::try_from(bytes).unwrap()) ^ (EACH * 0x30);
        let above_nine = (x | x.wrapping_add(EACH * 0x76)) & (EACH * 0x80);
        let count = above_nine.trailing_zeros() / 8;
        // Shift the rest out, then join neighbours into numbers of two, four and eight digits.
        let x = x.checked_shl(64 - 8 * count).unwrap_or(0);
        let x = (x.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
        let x = (x.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
        (x.wrapping_mul(1 + (10000 << 32)) >> 32, count as usize)
    }

    pub trait Readable {
        type Output;
        fn read(input: &mut Input) -> Self::Output;
    }

    macro_rules! readable {
        ($($kind:ty => $output:ty),*; |$input:ident| $read:expr) => {$(
            impl Readable for $kind {
                type Output = $output;
                #[inline(always)]
                fn read($input: &mut Input) -> $output { $read }
            }
        )*};
        ($($kind:ty),*; $($read:tt)*) => { readable!($($kind => $kind),*; $($read)*); };
    }
    readable!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize;
        |input| input.short_number().unwrap_or_else(|| input.word().parse().unwrap()));
    readable!(f32, f64, char, String; |input| input.word().parse().unwrap());
    readable!(marker::Bytes => Vec<u8>; |input| input.word().as_bytes().to_vec());
    readable!(marker::Chars => Vec<char>; |input| input.word().chars().collect());
    readable!(marker::Usize1 => usize; |input| usize::read(input).checked_sub(1).unwrap());
    readable!(marker::Isize1 => isize; |input| isize::read(input).checked_sub(1).unwrap());

    pub mod marker {
        pub enum Bytes {}
        pub enum Chars {}
        pub enum Usize1 {}
        pub enum Isize1 {}
    }
}

#[allow(dead_code)]
mod itertools {
    use std::fmt::{Display, Write};
    use std::iter::{Skip, Zip};

    pub trait Itertools: Iterator + Sized {
        fn join(&mut self, separator: &str) -> String
        where
            Self::Item: Display,
        {
            let mut text = self.next().map_or(String::new(), |first| first.to_string());
            for item in self {
                text.push_str(separator);
                write!(text, "{}", item).unwrap();
            }
            text
        }

        /// Pairs only, from an iterator that can be cloned.
        fn tuple_windows(self) -> Zip<Self, Skip<Self>>
        where
            Self: Clone,
        {
            self.clone().zip(self.skip(1))
        }
    }

    impl<I: Iterator> Itertools for I {}
}
