//! An automaton in, Rust source out.

mod dense;
mod jumps;
mod source;
mod words;

use std::path::Path;

use self::dense::{Numbers, Table};
use self::source::Module;
use crate::automaton::Automaton;
use crate::automaton::planning::Outputs;
use crate::emit::files::{Destination, Files};
use crate::error::{Error, hints};
use crate::limit::{Limit, MAX_TERMS, within_limits};
use crate::recurrence::residue::ResidueRecurrence;

/// The integer type of exact counts in `COUNTS` and `ROWS`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Width {
    /// `u32`.
    U32 = 32,
    /// `u64`, the default.
    #[default]
    U64 = 64,
    /// `u128`.
    U128 = 128,
}

/// Writes an automaton's tables as a Rust module, from a build script.
///
/// The same options give the same bytes on every host. The statics' methods are in
/// [`lookup`](crate::lookup).
///
/// ```no_run
/// // build.rs
/// use dp_tables::{Generator, Rule};
///
/// fn main() -> Result<(), dp_tables::Error> {
///     // Bit strings with no two ones side by side.
///     let step = |&last: &u8, bit| (last + bit < 2).then_some(bit);
///     let bits = Rule::new(0, [0, 1], step, |_| true).explore()?;
///     Generator::new(&bits, 1000).modulus(1_000_000_007).compact().write("bits.rs")
/// }
/// ```
///
/// The crate then says `pub mod bits { include!(concat!(env!("OUT_DIR"), "/bits.rs")); }`.
#[derive(Clone, Debug)]
#[must_use = "a generator does nothing until it writes"]
pub struct Generator<'a> {
    automaton: &'a Automaton,
    max_n: u64,
    modulus: Option<u32>,
    width: Option<Width>,
    dense: bool,
    compact: bool,
    unbounded: bool,
    recurrence: bool,
    unreduced: Option<u64>,
    words: Option<u64>,
}

impl<'a> Generator<'a> {
    /// Generates `MAX_N`, `COUNTS` for n in `0..=max_n`, and `ROWS` if the rule has columns.
    pub fn new(automaton: &'a Automaton, max_n: u64) -> Self {
        Self {
            automaton,
            max_n,
            modulus: None,
            width: None,
            dense: true,
            compact: false,
            unbounded: false,
            recurrence: false,
            unreduced: None,
            words: None,
        }
    }

    /// Adds `MODULUS`, and makes the counts `u32` residues. Without it they are exact.
    pub fn modulus(self, modulus: u32) -> Self {
        Self { modulus: Some(modulus), ..self }
    }

    /// Sets the type of exact counts.
    pub fn width(self, width: Width) -> Self {
        Self { width: Some(width), ..self }
    }

    /// With `false`, leaves out `COUNTS` and `ROWS`.
    pub fn dense(self, dense: bool) -> Self {
        Self { dense, ..self }
    }

    /// Adds [`COMPACT`](crate::lookup::Compact). It needs a modulus and a recurrence.
    pub fn compact(self) -> Self {
        Self { compact: true, ..self }
    }

    /// Adds [`UNBOUNDED`](crate::lookup::Unbounded). It needs a modulus and a recurrence.
    pub fn unbounded(self) -> Self {
        Self { unbounded: true, ..self }
    }

    /// Adds [`RECURRENCE`](crate::lookup::Recurrence).
    pub fn recurrence(self) -> Self {
        Self { recurrence: true, ..self }
    }

    /// Adds `UNREDUCED`: exact `u128` counts for n in `0..=max_n`.
    pub fn unreduced(self, max_n: u64) -> Self {
        Self { unreduced: Some(max_n), ..self }
    }

    /// Adds [`WORDS`](crate::lookup::Words), for n in `0..=max_n`. Each count must fit a `u128`.
    pub fn words(self, max_n: u64) -> Self {
        Self { words: Some(max_n), ..self }
    }

    /// Writes the module to the file `name` in Cargo's `OUT_DIR`. Large arrays go beside it, in files
    /// whose names begin with its own.
    ///
    /// If this fails or is killed, the folder holds the whole old table or the whole new one. Two
    /// processes may write at once, and a table that has not changed is left untouched.
    ///
    /// # Errors
    ///
    /// If the options contradict each other, a count does not fit, a table needs a recurrence that
    /// cannot be proved, a [`Limit`](crate::Limit) is exceeded, a file cannot be written, or
    /// this build script has already written a different table under that name.
    pub fn write(&self, name: impl AsRef<Path>) -> Result<(), Error> {
        self.module(Destination::in_out_dir(name.as_ref())?)?.files.write()
    }

    /// Like [`write`](Self::write), but into `folder`: for tables that are checked in. Outside a
    /// build script, a program may replace a table that it wrote earlier.
    ///
    /// # Errors
    ///
    /// As for [`write`](Self::write).
    pub fn write_in(&self, folder: impl AsRef<Path>, name: impl AsRef<Path>) -> Result<(), Error> {
        self.module(Destination::in_directory(folder.as_ref(), name.as_ref()))?.files.write()
    }

    fn check_options(&self) -> Result<(), Error> {
        let reduced = self.compact || self.unbounded;
        let exact = self.recurrence || self.unreduced.is_some() || self.words.is_some();
        let contradiction = match (self.modulus, self.width) {
            (Some(0), _) => return Err(Error::ZeroModulus),
            (None, _) if reduced => {
                "`compact()` and `unbounded()` hold residues; set a `modulus`, or leave them out"
            }
            (Some(_), Some(Width::U64 | Width::U128)) => {
                "`width` is for exact counts, and a `modulus` makes them u32; leave one out"
            }
            (_, Some(_)) if !self.dense => {
                "`width` is for the tables that `dense(false)` leaves out; drop one of the two"
            }
            _ if !(self.dense || reduced || exact) => {
                "`dense(false)` leaves nothing to generate; add a table, such as `compact()`"
            }
            _ => return Ok(()),
        };
        Err(Error::Contradiction(contradiction))
    }

    fn module(&self, destination: Destination) -> Result<Module, Error> {
        self.check_options()?;
        let Self { automaton, max_n, modulus, .. } = *self;
        let mut module = Module::new(Files::new(destination, "rule"));
        module.add_constant("The largest n that the tables were made for.", "MAX_N: u64", max_n);
        if let Some(modulus) = modulus {
            let doc = "The modulus of the reduced counts.";
            module.add_constant(doc, "MODULUS: u32", modulus.into());
        }

        // The likeliest refusals come first, and the longest job last.
        let residue_recurrence = match modulus {
            Some(modulus) if self.compact || self.unbounded => {
                Some(automaton.residue_recurrence(modulus, MAX_TERMS)?)
            }
            _ => None,
        };
        if self.recurrence {
            jumps::recurrence(&mut module, automaton.recurrence()?);
        }
        if let Some(recurrence) = &residue_recurrence
            && self.unbounded
        {
            jumps::unbounded(&mut module, recurrence);
        }
        if let Some(max_n) = self.unreduced {
            dense::unreduced(&mut module, automaton, max_n)
                .map_err(|error| error.with_n_called("the n of `unreduced`"))?;
        }
        if let Some(max_n) = self.words {
            words::words(&mut module, automaton, max_n)
                .map_err(|error| error.with_n_called("the n of `words`"))?;
        }
        let for_compact = if self.compact { residue_recurrence.as_deref() } else { None };
        match self.add_tables_to_max_n(&mut module, for_compact) {
            Err(error @ Error::TooFar { .. }) => {
                Err(error.with_n_called("`max_n`").or_else(self.other_way_to_max_n(&module)))
            }
            result => result.map(|()| module),
        }
    }

    /// Adds `COMPACT`, `COUNTS` and `ROWS`. They are checked together, so that one lower n suits all.
    fn add_tables_to_max_n(
        &self,
        module: &mut Module,
        for_compact: Option<&ResidueRecurrence>,
    ) -> Result<(), Error> {
        let compact_bytes =
            |n| for_compact.map_or(0, |recurrence| jumps::compact_bytes(recurrence, n));
        let numbers = match self.modulus {
            Some(modulus) => Numbers::Residues { modulus },
            None => Numbers::Exact { bytes: self.width.unwrap_or_default() as usize / 8 },
        };
        let table = Table { automaton: self.automaton, outputs: Outputs::ColumnsAndCount, numbers };
        let arrays = if self.dense {
            let name_bytes = table.name_bytes();
            Limit::NameBytes.check(name_bytes)?;
            let fits = |n, bytes| module.fits_last(compact_bytes(n) + name_bytes + bytes);
            Some(table.arrays(self.max_n, &fits)?)
        } else {
            within_limits(self.max_n, &|n| module.fits_last(compact_bytes(n)))?;
            None
        };
        if let Some(recurrence) = for_compact {
            jumps::compact(module, recurrence, self.max_n);
        }
        if let Some(arrays) = arrays {
            table.add_counts_and_rows(module, arrays);
        }
        Ok(())
    }

    /// Points to a table from a recurrence, if there is one and it is sure to fit.
    fn other_way_to_max_n(&self, module: &Module) -> Option<&'static str> {
        // `dense(false)` would contradict a `width`.
        if self.width.is_some() || module.fits_last(jumps::MOST_UNBOUNDED_BYTES).is_err() {
            return None;
        }
        let recurrence = self.automaton.residue_recurrence(self.modulus?, MAX_TERMS).ok()?;
        let compact_will_do =
            module.fits_last(jumps::compact_bytes(&recurrence, self.max_n)).is_ok()
                && jumps::compact_is_quick(&recurrence, self.max_n);
        Some(match (self.dense, self.compact) {
            (true, _) if compact_will_do => hints::USE_COMPACT_WITHOUT_DENSE,
            (true, false) => hints::USE_UNBOUNDED_WITHOUT_DENSE,
            (true, true) => hints::USE_ONLY_UNBOUNDED,
            (false, _) => hints::USE_UNBOUNDED_FOR_COMPACT,
        })
    }
}
