//! What an automaton has worked out about its counts. Its clones share this.

use std::sync::{Arc, Mutex, MutexGuard};

use once_cell::sync::OnceCell;

use crate::graph::Graph;
use crate::graph::network::Network;
use crate::lookup::link::Link;
use crate::recurrence::Failure;
use crate::recurrence::linear::LinearRecurrence;
use crate::recurrence::residue::ResidueRecurrence;

/// How many searches are remembered. A program may count to millions of moduli.
const MAX_SEARCHES: usize = 256;

#[derive(Default)]
pub(super) struct Cache {
    pub merged: OnceCell<Merged>,
    /// Only for a minimal automaton.
    pub links: OnceCell<Arc<Vec<Link>>>,
    pub for_count: Networks,
    pub for_columns: Networks,
    pub linear_recurrence: OnceCell<LinearRecurrence>,
    searches: Mutex<Vec<Search>>,
}

/// The smallest graph with the same count.
pub(crate) struct Merged {
    pub graph: Arc<Graph>,
    /// For each of the automaton's states, its state in `graph`.
    pub class_of: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Networks {
    pub as_written: OnceCell<Arc<Network>>,
    pub merged: OnceCell<Arc<Network>>,
}

/// A search for a recurrence, and what came of it.
#[derive(Clone)]
pub(super) struct Search {
    /// `None` for integers. Only their failures are kept here.
    pub modulus: Option<u32>,
    pub max_terms: usize,
    pub result: Result<Arc<ResidueRecurrence>, Failure>,
}

impl Cache {
    /// Returns the bytes held here, apart from `written_graph`, which some entries share.
    pub fn count_held_bytes(&self, written_graph: &Arc<Graph>) -> u128 {
        let mut bytes = self.links.get().map_or(0, |links| size_of_val(links.as_slice())) as u128;
        if let Some(merged) = self.merged.get() {
            bytes += size_of_val(&*merged.class_of) as u128;
            if !Arc::ptr_eq(&merged.graph, written_graph) {
                bytes += merged.graph.count_held_bytes();
            }
        }
        for networks in [&self.for_count, &self.for_columns] {
            bytes += networks.as_written.get().map_or(0, |network| network.count_held_bytes());
            bytes += networks.merged.get().map_or(0, |network| network.count_held_bytes());
        }
        bytes + self.for_columns.merged.get().map_or(0, |network| network.graph.count_held_bytes())
    }

    /// What a search would give, if an earlier one settles that.
    pub fn recall(
        &self,
        modulus: Option<u32>,
        max_terms: usize,
    ) -> Option<Result<Arc<ResidueRecurrence>, Failure>> {
        for search in self.searches().iter() {
            if search.modulus == modulus && (search.result.is_ok() || search.max_terms >= max_terms)
            {
                return Some(search.result.clone());
            }
        }
        // A search for no terms at all only asks what is known.
        (max_terms == 0).then_some(Err(Failure::Length))
    }

    pub fn remember(&self, search: Search) {
        let mut searches = self.searches();
        if searches.len() == MAX_SEARCHES {
            searches.remove(0);
        }
        searches.push(search);
    }

    fn searches(&self) -> MutexGuard<'_, Vec<Search>> {
        self.searches.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}
