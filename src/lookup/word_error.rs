use core::fmt;

/// Why a word could not be ranked or unranked, or a range counted.
///
/// `Debug` prints the message too, because that is what `unwrap` shows.
///
/// ```
/// use dp_tables::{lookup::WordError, stairs::WORDS};
///
/// let error = WORDS.rank(3, &[4, 5, 7]).unwrap_err();
/// assert_eq!(error, WordError::SymbolNotAllowed { symbol: 7, position: 2 });
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum WordError {
    /// None of the rule's words has this symbol after those before it.
    SymbolNotAllowed {
        /// The symbol.
        symbol: u8,
        /// Its index in the word, from 0.
        position: usize,
    },
    /// The word has the right size, but the rule does not accept it.
    EndsTooEarly {
        /// The number of symbols in the word.
        len: usize,
    },
    /// The word's size is not the n that was given.
    WrongSize {
        /// The size that was given.
        n: u64,
        /// The word's size.
        size: u128,
    },
    /// The rank is not below the number of words.
    RankPastCount {
        /// The size of the words.
        n: u64,
    },
    /// The word does not fit the buffer.
    BufferTooShort {
        /// The number of symbols in the word.
        needed: usize,
        /// The buffer's length.
        len: usize,
    },
    /// The table ends before n.
    PastTable {
        /// The size that was given.
        n: u64,
        /// The largest size in the table.
        max_n: u64,
    },
    /// The table holds no more than k words, over all its sizes.
    PastLastWord {
        /// The largest size in the table.
        max_n: u64,
    },
    /// A range was asked of a rule with a symbol whose size is not 1.
    SizedSymbols,
    /// A bound of a range is in ASCII digits and the rule in the numbers 0 to 9, or the reverse.
    OtherDigits {
        /// Whether it is the rule that has ASCII digits.
        rule_is_ascii: bool,
    },
    /// A bound of a range is a number with a leading zero, and no word of the rule has one.
    LeadingZeroInBound,
    /// The bounds of a range are numbers of different lengths, and the rule allows leading zeros.
    LeadingZerosInRange,
    /// The words in a range, or those before a word, number more than a `u128` holds.
    Overflow,
    /// There is no word to sample among these sizes.
    NoWords {
        /// The first size that was given.
        first: u64,
        /// The last. If it is the smaller, the range is empty.
        last: u64,
    },
    /// More distinct words were asked for than there are.
    TooFewWords {
        /// How many there are.
        words: u64,
    },
    /// Remembering so many distinct words would take over 1 GiB.
    TooManyToRemember {
        /// How many can be remembered.
        most: u64,
    },
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SymbolNotAllowed { symbol, position } => {
                write!(f, "symbol {symbol} is not allowed at position {position} (counting from 0)")
            }
            Self::EndsTooEarly { len } => {
                write!(
                    f,
                    "the word has the right size, but the rule does not accept it (length {len})"
                )
            }
            Self::WrongSize { n, size } => write!(f, "the word has size {size}, not {n}"),
            Self::RankPastCount { n } => {
                write!(f, "the rank exceeds that of the last word of size {n} (ranks start at 0)")
            }
            Self::BufferTooShort { needed, len } => {
                write!(f, "the word has {needed} symbols, but the buffer holds {len}")
            }
            Self::PastTable { n, max_n } => {
                write!(f, "n = {n} exceeds the table, which ends at {max_n}")
            }
            Self::PastLastWord { max_n } => {
                write!(f, "k exceeds the position of the last word of the sizes up to {max_n} (k starts at 0)")
            }
            Self::SizedSymbols => f.write_str(
                "a range needs every symbol to have size 1; leave out `symbol_size`, \
                 or subtract the ranks of two words",
            ),
            Self::OtherDigits { rule_is_ascii: true } => f.write_str(
                "this rule's digits are ASCII, b'0' to b'9', and a bound is made of the numbers \
                 0 to 9; write 30 as b\"30\"",
            ),
            Self::OtherDigits { rule_is_ascii: false } => f.write_str(
                "this rule's digits are the numbers 0 to 9, and a bound is made of ASCII digits; \
                 write 30 as &[3, 0]",
            ),
            Self::LeadingZeroInBound => f.write_str(
                "a bound has a leading zero, which no word of the rule has; remove its leading zeros \
                 to mean the number, or make all its bytes 0 to mean the start of its length",
            ),
            Self::LeadingZerosInRange => f.write_str(
                "the bounds differ in length and the rule allows leading zeros, so 7 and 07 would both \
                 count; to count numbers, reject a leading zero in the rule, as `0|[1-9][0-9]*` does; \
                 to count strings, give bounds of one length, with one call for each length",
            ),
            Self::Overflow => f.write_str(
                "the number does not fit a u128; split a range into shorter ones, \
                 or keep a word's size and its rank in place of its position",
            ),
            Self::NoWords { first, last } if first > last => {
                write!(
                    f,
                    "the range of sizes {first}..={last} is empty; put the smaller size first"
                )
            }
            Self::NoWords { first, last } if first == last => {
                write!(f, "there is no word of size {first}")
            }
            Self::NoWords { first, last } => {
                write!(f, "there is no word of sizes {first} to {last}")
            }
            Self::TooFewWords { words } => {
                write!(f, "the words of those sizes number only {words}; ask for at most that many")
            }
            Self::TooManyToRemember { most } => write!(
                f,
                "keeping so many words distinct exceeds the memory limit; ask for at most {most}"
            ),
        }
    }
}

impl fmt::Debug for WordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for WordError {}
