//! The text that stands for each state in `dot()` and in errors.

use std::fmt::{Arguments, Write};

/// The most of a label that an error shows.
const SAMPLE_CHARS: usize = 200;

/// The labels lie end to end in one string, so a state costs no allocation.
#[derive(Clone, Default)]
pub(crate) struct Labels {
    text: String,
    ends: Vec<usize>,
}

impl Labels {
    /// For states that no user wrote.
    pub fn numbers(states: usize) -> Self {
        let mut labels = Self::default();
        (0..states).for_each(|state| labels.push(format_args!("{state}")));
        labels
    }

    pub fn push(&mut self, label: Arguments<'_>) {
        // A `Debug` that fails only leaves its label short.
        let _ = self.text.write_fmt(label);
        self.ends.push(self.text.len());
    }

    pub fn get(&self, state: usize) -> &str {
        let start = if state == 0 { 0 } else { self.ends[state - 1] };
        &self.text[start..self.ends[state]]
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn count_held_bytes(&self) -> u128 {
        (self.text.capacity() + self.ends.capacity() * size_of::<usize>()) as u128
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
    }
}

/// As much of a label as an error shows.
pub(crate) fn sample(label: &str) -> String {
    format!("{label:.SAMPLE_CHARS$}")
}
