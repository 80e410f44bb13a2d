//! Automata from regular expressions and word lists.

mod aho_corasick;
mod determinize;
mod filter;
mod non_ascii;
mod posix;
mod respelling;
mod shortened;
mod subsets;
mod syntax;
mod word_list;

use regex_syntax::hir::Hir;

use self::determinize::{determinize, numbered};
use self::filter::{build_avoiding, parse_filter};
use self::subsets::Language;
use self::syntax::{Role, parse};
use crate::automaton::Automaton;
use crate::automaton::product::Verdict;
use crate::error::Error;

impl Automaton {
    /// The byte strings that `pattern` matches from end to end, in the syntax of the `regex` crate
    /// with Unicode off. So n counts bytes, and `.` is any byte but a line feed.
    ///
    /// ```
    /// let plates = dp_tables::Automaton::pattern("[A-Z]{3}-[0-9]{4}")?;
    /// assert_eq!(plates.count_mod(8, u32::MAX)?, 26 * 26 * 26 * 10_000);
    /// assert!(plates.accepts(b"XYZ-0042"));
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the syntax is bad or means something else to other engines, the pattern needs Unicode or
    /// look-around, or its automaton is too large.
    pub fn pattern(pattern: &str) -> Result<Self, Error> {
        numbered(&determinize(&parse(pattern, Role::Whole)?, Language::Matching)?)
    }

    /// The words in which `pattern` matches somewhere.
    ///
    /// ```
    /// let with_a_7 = dp_tables::Automaton::pattern("[0-9]*")?.containing("7")?;
    /// assert_eq!(with_a_7.count_mod(2, 1000)?, 19);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`pattern`](Self::pattern) and [`and`](Self::and). Also if the filter matches in every
    /// word, matches no string of the rule's symbols, or contains a raw line break.
    pub fn containing(&self, pattern: &str) -> Result<Self, Error> {
        let alphabet = self.get_alphabet()?;
        let avoiding = build_avoiding(&parse_filter(pattern, &alphabet)?)?;
        self.build_product(&avoiding, Verdict::Reject, &alphabet)
    }

    /// The words in which `pattern` matches nowhere.
    ///
    /// ```
    /// let clean = dp_tables::Automaton::pattern("[A-Za-z]*")?.avoiding("(?i)pass|admin")?;
    /// assert!(clean.accepts(b"Pasta") && !clean.accepts(b"byPASS"));
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`containing`](Self::containing).
    pub fn avoiding(&self, pattern: &str) -> Result<Self, Error> {
        self.avoiding_all([pattern])
    }

    /// The words in which none of `patterns` matches. For many, this is far faster than a call of
    /// [`avoiding`](Self::avoiding) for each.
    ///
    /// ```
    /// let repeats = (0..10).map(|digit| format!("{digit}.*{digit}"));
    /// let pins = dp_tables::Automaton::pattern("[0-9]*")?.avoiding_all(repeats)?;
    /// assert_eq!(pins.count_mod(4, u32::MAX)?, 10 * 9 * 8 * 7);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`containing`](Self::containing).
    pub fn avoiding_all(
        &self,
        patterns: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, Error> {
        let alphabet = self.get_alphabet()?;
        let filters = patterns.into_iter().map(|pattern| parse_filter(pattern.as_ref(), &alphabet));
        let avoiding = build_avoiding(&Hir::alternation(filters.collect::<Result<_, _>>()?))?;
        self.build_product(&avoiding, Verdict::Accept, &alphabet)
    }

    /// The words that hold none of `words`, which are literal text, in any ASCII case.
    ///
    /// Blanks around a word are ignored, and so are empty words and a byte-order mark. A line break
    /// separates two words.
    ///
    /// ```
    /// let list = "foo\r\n a.b \r\n\r\n";
    /// let clean = dp_tables::Automaton::pattern("[!-~]*")?.avoiding_words(list.lines())?;
    /// assert!(clean.accepts(b"a-b") && !clean.accepts(b"A.B") && !clean.accepts(b"Food"));
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rule has no symbols, no word of the list can occur, or the list is saved as CSV or JSON.
    /// Also if it has more than 50,000 words, or the product exceeds a [`Limit`](crate::Limit).
    pub fn avoiding_words(
        &self,
        words: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> Result<Self, Error> {
        let alphabet = self.get_alphabet()?;
        let avoiding =
            aho_corasick::build_avoiding(&word_list::parse(words, &alphabet)?, &alphabet)?;
        self.build_product(&avoiding, Verdict::Accept, &alphabet)
    }
}
