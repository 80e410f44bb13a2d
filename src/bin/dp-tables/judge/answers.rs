//! Turns a batch of queries into lines of output.

use std::io::{self, Write};

use crate::builtin::Builtin;
use crate::packed_line::{UNPACKED_BYTES, pack, unpack};

/// How many lines are fetched before they are unpacked.
const GROUP: usize = 256;

pub struct Answers {
    problem: &'static Builtin,
    text: Vec<u8>,
}

impl Answers {
    pub fn new(problem: &'static Builtin) -> Self {
        Self { problem, text: Vec::new() }
    }

    /// Flushes too, since whoever sent the batch may be waiting for its answers.
    pub fn write(&mut self, batch: &[u64], out: &mut impl Write) -> io::Result<()> {
        self.text.resize(self.text.len().max(batch.len() * UNPACKED_BYTES), 0);
        let tabled = self.problem.lines;
        let text = &mut *self.text;
        let mut len = 0;
        let mut fetched = [0; GROUP];
        for group in batch.chunks(GROUP) {
            // A loop that only fetches lets its cache misses overlap.
            for (slot, &n) in fetched.iter_mut().zip(group) {
                let ready = usize::try_from(n).ok().and_then(|n| tabled.get(n));
                *slot = ready.copied().unwrap_or_else(|| pack(self.problem.count(n)));
            }
            for &line in &fetched[..group.len()] {
                len += unpack(line, &mut text[len..len + UNPACKED_BYTES]);
            }
        }
        out.write_all(&text[..len])?;
        out.flush()
    }
}
