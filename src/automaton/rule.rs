//! A counting problem, as its user states it.

use std::fmt::{self, Debug};
use std::hash::Hash;

use super::explored::{Automaton, Columns};
use super::labels::sample;
use super::moves::Move;
use super::numbering::Numbering;
use super::rule_explorer::RuleExplorer;
use crate::error::Error;
use crate::limit::{Limit, MAX_SYMBOLS, STATES_PER_COLUMN};

type Step<'a, S> = Box<dyn Fn(&S, u8) -> Option<S> + 'a>;
type Moves<'a, S> = Box<dyn Fn(&S, &mut RuleExplorer<S>) -> Result<(), Error> + 'a>;
type Test<'a, S> = Box<dyn Fn(&S) -> bool + 'a>;
type Key<'a, S> = Box<dyn Fn(&S) -> Option<usize> + 'a>;

/// How the rule states its transitions.
enum Form<'a, S> {
    Symbols(Vec<u8>, Step<'a, S>),
    Moves(Moves<'a, S>),
}

/// `len` columns, of which `key` picks at most one for each state.
struct ColumnGroup<'a, S> {
    /// Without one, the columns are named by number.
    name: Option<String>,
    len: usize,
    key: Key<'a, S>,
}

/// A counting problem: what may come next in each state, and where it may end.
///
/// [`Rule::new`] counts words of symbols. A word takes one path, so none is counted twice.
/// [`Rule::moves`] counts paths, and needs no symbols. Write the obvious state either way: those
/// that count alike are merged where that saves time.
///
/// ```
/// use dp_tables::Rule;
///
/// // DNA strands with no run of one base longer than 3.
/// let dna = Rule::new(
///     (0u8, 0u32),
///     *b"ACGT",
///     |&(last, run), base| {
///         let run = if base == last { run + 1 } else { 1 };
///         (run <= 3).then_some((base, run))
///     },
///     |_| true,
/// )
/// .column("ends in A", |&(last, _)| last == b'A')
/// .explore()?;
/// assert_eq!(dna.recurrence()?.coefficients(), [3, 3, 3]);
/// # Ok::<(), dp_tables::Error>(())
/// ```
#[must_use = "a rule does nothing until it is explored"]
pub struct Rule<'a, S> {
    start: S,
    form: Form<'a, S>,
    accepts: Test<'a, S>,
    size: Option<Box<dyn Fn(u8) -> u64 + 'a>>,
    columns: Vec<ColumnGroup<'a, S>>,
}

impl<'a, S: Clone + Eq + Hash + Debug> Rule<'a, S> {
    /// A rule whose words begin in the state `start` and are made of `symbols`.
    ///
    /// `step` gives the state after a symbol, or `None` if the symbol is not allowed there. A word
    /// counts if `accepts` holds for the state in which it ends.
    pub fn new(
        start: S,
        symbols: impl IntoIterator<Item = u8>,
        step: impl Fn(&S, u8) -> Option<S> + 'a,
        accepts: impl Fn(&S) -> bool + 'a,
    ) -> Self {
        // One too many is enough, so an endless iterator is an error and not a hang.
        let mut listed = Vec::new();
        for symbol in symbols.into_iter().take(MAX_SYMBOLS + 1) {
            listed.push(symbol);
        }
        let form = Form::Symbols(listed, Box::new(step));
        Self { start, form, accepts: Box::new(accepts), size: None, columns: Vec::new() }
    }

    /// A rule with no symbols, which counts the paths from `start` to a state that `accepts`.
    ///
    /// It has every table but `WORDS`.
    ///
    /// ```
    /// use dp_tables::{Move, Rule};
    ///
    /// // Change: take this coin, or go on to the next.
    /// let coins = [1, 2, 5, 10, 20, 50, 100, 200];
    /// let moves = |&i: &usize| match coins.get(i) {
    ///     Some(&coin) => vec![Move::to(i).size(coin), Move::to(i + 1).size(0)],
    ///     None => vec![],
    /// };
    /// let change = Rule::moves(0, moves, |&i| i == coins.len()).explore()?;
    /// assert_eq!(change.count_mod(200, u32::MAX)?, 73_682);
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    pub fn moves<I: IntoIterator<Item = Move<S>>>(
        start: S,
        moves: impl Fn(&S) -> I + 'a,
        accepts: impl Fn(&S) -> bool + 'a,
    ) -> Self {
        let form = Form::Moves(Box::new(move |state, explorer| {
            moves(state).into_iter().try_for_each(|next| explorer.add_move(next))
        }));
        Self { start, form, accepts: Box::new(accepts), size: None, columns: Vec::new() }
    }

    /// Sets what each symbol adds to a word's size n. The default is 1, which makes n the length.
    pub fn symbol_size(mut self, size: impl Fn(u8) -> u64 + 'a) -> Self {
        self.size = Some(Box::new(size));
        self
    }

    /// Adds a column to `ROWS`: the paths that end in a state that passes `test`, accepting or not.
    ///
    /// A name that is already taken gets a number, as in "name (2)".
    pub fn column(mut self, name: impl Into<String>, test: impl Fn(&S) -> bool + 'a) -> Self {
        let key = Box::new(move |state: &S| test(state).then_some(0));
        self.columns.push(ColumnGroup { name: Some(name.into()), len: 1, key });
        self
    }

    /// Adds `len` columns, named from "0", as a second parameter. `key` gives a state's column, or
    /// `None` to leave it out of them all. A second call's are named from "0 (2)".
    ///
    /// ```
    /// use dp_tables::{Move, Rule};
    ///
    /// // Subsets of n things, by how many they hold: Pascal's triangle.
    /// let moves = |&k: &usize| [Move::to(k), Move::to(k + 1).ways((k < 4).into())];
    /// let subsets = Rule::moves(0, moves, |_| true).columns(5, |&k| Some(k)).explore()?;
    /// assert_eq!(subsets.rows_mod(4, 1000)?.last(), Some(vec![1, 4, 6, 4, 1, 16]));
    /// # Ok::<(), dp_tables::Error>(())
    /// ```
    pub fn columns(mut self, len: usize, key: impl Fn(&S) -> Option<usize> + 'a) -> Self {
        self.columns.push(ColumnGroup { name: None, len, key: Box::new(key) });
        self
    }

    /// Finds every state that the rule can reach.
    ///
    /// # Errors
    ///
    /// If a symbol is repeated or has size 0, a counted path can go round moves of size 0, a column
    /// key is out of range, or there are too many states, transitions or columns. Also if a
    /// transition computes a `u8` above 15, a `u16` above 255, an `i8` outside ±11 or an `i16` outside ±181,
    /// since arithmetic on it could wrap. A copy from the symbol or the source state may have any value.
    pub fn explore(&self) -> Result<Automaton, Error> {
        let has_symbols = matches!(self.form, Form::Symbols(..));
        let mut explorer = RuleExplorer::new(self.start.clone(), has_symbols)?;
        match &self.form {
            Form::Symbols(symbols, step) => {
                let alphabet = alphabet(symbols, self.size.as_deref().unwrap_or(&|_| 1))?;
                while let Some(state) = explorer.next_state() {
                    explorer.add_symbols(&state, &alphabet, step)?;
                }
            }
            Form::Moves(_) if self.size.is_some() => {
                return Err(Error::Contradiction(
                    "`symbol_size` needs symbols, and a rule of moves has none; use `Move::size`",
                ));
            }
            Form::Moves(moves) => {
                while let Some(state) = explorer.next_state() {
                    moves(&state, &mut explorer)?;
                }
            }
        }

        let columns = self.sort_into_columns(explorer.states())?;
        let automaton = explorer.finish(&self.accepts, columns)?;
        if !has_symbols
            && let Some(state) = automaton.graph.zero_size_cycle(&automaton.columns.states)
        {
            return Err(Error::ZeroSizeCycle { sample: sample(automaton.labels.get(state)) });
        }
        Ok(automaton)
    }

    fn sort_into_columns(&self, states: &[S]) -> Result<Columns, Error> {
        let mut columns = Columns::default();
        let mut members = 0;
        for ColumnGroup { name, len, key } in &self.columns {
            let first = columns.names.len();
            Limit::Columns.check(first as u128 + *len as u128)?;
            for number in 0..*len {
                columns.names.push(name.clone().unwrap_or(number.to_string()));
                columns.states.push(Vec::new());
            }
            for (number, state) in states.iter().enumerate() {
                let Some(key) = key(state) else { continue };
                if key >= *len {
                    let sample = sample(&format!("{state:?}"));
                    return Err(Error::ColumnOutOfRange { sample, key, columns: *len });
                }
                columns.states[first + key].push(number as u32);
                members += 1;
            }
            Limit::Columns.check(members / STATES_PER_COLUMN)?;
        }
        columns.names = told_apart(columns.names);
        Ok(columns)
    }
}

impl<S: Debug> Debug for Rule<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = f.debug_struct("Rule");
        line.field("start", &self.start);
        if let Form::Symbols(symbols, _) = &self.form {
            line.field("symbols", &symbols.len());
        }
        line.finish_non_exhaustive()
    }
}

/// Numbers each name that is already taken: "a", "a (2)", "a (3)".
fn told_apart(names: Vec<String>) -> Vec<String> {
    let mut taken = Numbering::new();
    // For each name that is taken, the last number that was tried after it.
    let mut last_tried = vec![1; names.len()];
    for name in &names {
        let (first_use, mut is_new) = taken.number(name.clone());
        while !is_new {
            last_tried[first_use as usize] += 1;
            is_new = taken.number(format!("{name} ({})", last_tried[first_use as usize])).1;
        }
    }
    taken.values
}

/// The symbols with their sizes, in the order that ranks depend on: by byte value.
fn alphabet(symbols: &[u8], size: &dyn Fn(u8) -> u64) -> Result<Vec<(u8, u64)>, Error> {
    if symbols.len() > MAX_SYMBOLS {
        return Err(Error::TooManySymbols);
    }
    let mut listings = [0; MAX_SYMBOLS];
    let mut alphabet = Vec::new();
    for &symbol in symbols {
        listings[symbol as usize] += 1;
    }
    for symbol in 0..=u8::MAX {
        match listings[symbol as usize] {
            0 => {}
            1 => match size(symbol) {
                0 => return Err(Error::ZeroSize(symbol)),
                size => alphabet.push((symbol, size)),
            },
            _ => return Err(Error::RepeatedSymbol(symbol)),
        }
    }
    Ok(alphabet)
}
