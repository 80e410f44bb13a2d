//! An automaton's recurrences, each searched for once.

use std::sync::Arc;

use super::cache::Search;
use super::explored::Automaton;
use crate::error::Error;
use crate::limit::MAX_TERMS;
use crate::recurrence::Failure;
use crate::recurrence::integers::search_integers;
use crate::recurrence::linear::LinearRecurrence;
use crate::recurrence::proof::search;
use crate::recurrence::residue::ResidueRecurrence;

impl Automaton {
    /// The shortest linear recurrence that the counts obey, derived and proved on first use.
    ///
    /// # Errors
    ///
    /// If none of at most 4,096 terms can be proved, or if its coefficients do not fit an `i64` or
    /// its first terms a `u128`.
    pub fn recurrence(&self) -> Result<&LinearRecurrence, Error> {
        let recurrence = self.linear_recurrence(MAX_TERMS)?;
        if recurrence.has_first_terms() { Ok(recurrence) } else { Err(Error::RecurrenceTooWide) }
    }

    /// The recurrence in integers. A new search gives up past `max_terms`.
    pub(crate) fn linear_recurrence(&self, max_terms: usize) -> Result<&LinearRecurrence, Failure> {
        self.cache.linear_recurrence.get_or_try_init(|| {
            if let Some(Err(failure)) = self.cache.recall(None, max_terms) {
                return Err(failure);
            }
            search_integers(&self.merged().graph, max_terms).inspect_err(|&failure| {
                self.cache.remember(Search { modulus: None, max_terms, result: Err(failure) });
            })
        })
    }

    /// The same to a modulus.
    pub(crate) fn residue_recurrence(
        &self,
        modulus: u32,
        max_terms: usize,
    ) -> Result<Arc<ResidueRecurrence>, Failure> {
        self.cache.recall(Some(modulus), max_terms).unwrap_or_else(|| {
            let result = search(&self.merged().graph, modulus, max_terms).map(Arc::new);
            self.cache.remember(Search {
                modulus: Some(modulus),
                max_terms,
                result: result.clone(),
            });
            result
        })
    }
}
