//! The layout of the table that ranks words.
//!
//! Its *links* are the minimal automaton. A state's links lie side by side in order of symbol, and
//! link 0 leads to the start. Its *cells* are the DP's rows, one after another. States that count
//! alike are one *class*, and share a cell in each row. The start's class is 0.

use core::hint::select_unpredictable;

const FIELDS: usize = 7;
pub(crate) const SHORT_FIELDS: usize = 5;

/// How a [`Words`](super::Words) stores a run of symbols: a short array of unsigned integers.
///
/// It is sealed. To write one function for any table, take a [`WordTable`](super::WordTable).
pub trait WordLink: sealed::Stored {}

impl<L: sealed::Stored> WordLink for L {}

mod sealed {
    pub trait Stored: Copy + Sync + Into<super::Link> {}

    impl<I: Copy + Sync + Into<u64>> Stored for [I; super::SHORT_FIELDS] {}
    impl<I: Copy + Sync + Into<u64>> Stored for [I; super::FIELDS] {}
}

/// A run of symbols with one size and one target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Link {
    /// The run's first symbol, and how many follow it.
    pub first: u8,
    pub more: u8,
    pub size: u64,
    /// The target's class.
    pub class: usize,
    /// Where the target's links start and end.
    pub start: usize,
    pub end: usize,
    /// The class of the first of those. Knowing it a step early takes a load out of unranking's
    /// critical path.
    pub next_class: usize,
}

impl Link {
    /// The number of symbols in the run.
    #[inline(always)]
    pub(crate) fn ways(self) -> u32 {
        u32::from(self.more) + 1
    }

    /// The fields as a static stores them, in the narrowest type that holds them all. Where every
    /// link [is one symbol of size 1](Self::is_short), it keeps only the first [`SHORT_FIELDS`].
    #[cfg_attr(not(feature = "codegen"), allow(dead_code))]
    pub(crate) fn fields(self) -> [u64; FIELDS] {
        let Self { first, more, size, class, start, end, next_class } = self;
        [first.into(), class as u64, start as u64, end as u64, next_class as u64, more.into(), size]
    }

    #[cfg_attr(not(feature = "codegen"), allow(dead_code))]
    pub(crate) fn is_short(&self) -> bool {
        self.more == 0 && self.size == 1
    }
}

impl<I: Copy + Into<u64>> From<[I; SHORT_FIELDS]> for Link {
    #[inline(always)]
    fn from([symbol, class, start, end, next_class]: [I; SHORT_FIELDS]) -> Self {
        let index = |field: I| field.into() as usize;
        Self {
            first: symbol.into() as u8,
            more: 0,
            size: 1,
            class: index(class),
            start: index(start),
            end: index(end),
            next_class: index(next_class),
        }
    }
}

impl<I: Copy + Into<u64>> From<[I; FIELDS]> for Link {
    #[inline(always)]
    fn from([first, class, start, end, next_class, more, size]: [I; FIELDS]) -> Self {
        Self {
            more: more.into() as u8,
            size: size.into(),
            ..[first, class, start, end, next_class].into()
        }
    }
}

/// Chooses without a branch. Going a field at a time keeps them in registers.
#[inline(always)]
pub(crate) fn select(condition: bool, yes: Link, no: Link) -> Link {
    Link {
        first: select_unpredictable(condition, yes.first, no.first),
        more: select_unpredictable(condition, yes.more, no.more),
        size: select_unpredictable(condition, yes.size, no.size),
        class: select_unpredictable(condition, yes.class, no.class),
        start: select_unpredictable(condition, yes.start, no.start),
        end: select_unpredictable(condition, yes.end, no.end),
        next_class: select_unpredictable(condition, yes.next_class, no.next_class),
    }
}
