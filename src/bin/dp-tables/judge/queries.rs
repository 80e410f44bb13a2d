//! Reads the judge's input a buffer at a time, and cuts it between values.

use std::io::Read;

use anyhow::{Context, Result, bail};

use super::tally::Tally;

/// This bounds a value's length.
const BUFFER_BYTES: usize = 256 << 10;
/// The most that is read at a time, so that a batch and its answers stay in the cache.
const READ_BYTES: usize = 32 << 10;

pub struct Queries<R> {
    input: R,
    /// Whether to stop after the last value, and not wait for the input to end.
    typed: bool,
    buffer: Vec<u8>,
    /// The bytes at the start of `buffer` that begin a value whose end has not come.
    held: usize,
    tally: Tally,
}

impl<R: Read> Queries<R> {
    pub fn new(input: R, typed: bool, tally: Tally) -> Self {
        Self { input, typed, buffer: vec![0; BUFFER_BYTES], held: 0, tally }
    }

    /// Reads once, and adds the values that are now whole to `batch`, up to any error. Says whether
    /// there may be more.
    pub fn read(&mut self, batch: &mut Vec<u64>) -> Result<bool> {
        let room = self.held..BUFFER_BYTES.min(self.held + READ_BYTES);
        let read = self.input.read(&mut self.buffer[room]).context("cannot read the input")?;
        let end = self.held + read;
        let whole = match (self.held + 1..=end).rfind(|&at| ends_with_blank(&self.buffer[..at])) {
            Some(after_blank) => after_blank,
            None if read == 0 => end,
            None if end < BUFFER_BYTES => 0,
            None => bail!(
                "line {}: a value is too long: it must be under {BUFFER_BYTES} bytes",
                self.tally.line
            ),
        };
        self.tally.take(&self.buffer[..whole], batch)?;
        self.buffer.copy_within(whole..end, 0);
        self.held = end - whole;

        let is_done = read == 0 || (self.typed && self.tally.left() == Some(0));
        if is_done {
            self.tally.end()?;
        }
        Ok(!is_done)
    }
}

/// A blank is any of Unicode's white space, which takes at most three bytes.
fn ends_with_blank(text: &[u8]) -> bool {
    let last = text[text.len().saturating_sub(3)..].utf8_chunks().last();
    last.is_some_and(|last| {
        last.invalid().is_empty() && last.valid().ends_with(char::is_whitespace)
    })
}
