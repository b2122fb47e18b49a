// Stand-ins for proconio and itertools, for judges that have neither. Append this file to a
// solution: `cat src/bin/nim.rs src/no_crates.rs`. It needs Rust 1.63, in any edition.

#[allow(dead_code, unused_imports)]
mod proconio {
    use std::cell::RefCell;
    use std::convert::TryFrom;
    use std::io::{stdin, BufRead, BufReader, Stdin};
    use std::str::FromStr;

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

    /// Stdin, a block at a time. A block holds whole words, and then 16 spaces to read ahead into.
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
            self.block.extend(&[b' '; 16]);
            self.at = 0;
        }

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

        #[cold]
        fn any_number<T: TryFrom<u64> + FromStr>(&mut self) -> T {
            self.skip_spaces();
            self.short_number().or_else(|| self.word().parse().ok()).expect("a bad integer")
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
        |input| input.short_number().unwrap_or_else(|| input.any_number()));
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
