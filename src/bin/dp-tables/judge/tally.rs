//! Checks the judge's input against its format: T and then T values, or a single value.

use anyhow::{Result, anyhow, bail};

use super::scan::scan;
use crate::input::shortened;
use crate::number;

pub struct Tally {
    /// Whether the input starts with T.
    counted: bool,
    /// `None` until T is read.
    expected: Option<u64>,
    found: u64,
    pub line: u64,
}

impl Tally {
    pub fn new(counted: bool) -> Self {
        Self { counted, expected: (!counted).then_some(1), found: 0, line: 1 }
    }

    /// How many values are still to come, once that is known.
    pub fn left(&self) -> Option<u64> {
        Some(self.expected? - self.found)
    }

    /// Adds the values of n in `text` to `batch`, up to the first error.
    pub fn take(&mut self, mut text: &[u8], batch: &mut Vec<u64>) -> Result<()> {
        while self.expected.is_none() && !text.is_empty() {
            let len = text.iter().position(|&byte| byte == b'\n').map_or(text.len(), |at| at + 1);
            self.take_slowly(&text[..len], batch)?;
            text = &text[len..];
        }
        let before = batch.len();
        let line_breaks = scan(text, batch);
        let values = (batch.len() - before) as u64;
        if let (Some(line_breaks), Some(left)) = (line_breaks, self.left())
            && values <= left
        {
            self.found += values;
            self.line += line_breaks;
            return Ok(());
        }
        batch.truncate(before);
        self.take_slowly(text, batch)
    }

    /// The obvious way, which reads every form of number and finds the place of an error.
    fn take_slowly(&mut self, text: &[u8], batch: &mut Vec<u64>) -> Result<()> {
        for text in String::from_utf8_lossy(text).split_inclusive('\n') {
            let line = self.line;
            for token in text.split_whitespace() {
                let at = |error| anyhow!("line {line}: {:?}: {error}", shortened(token));
                let value = number::n(token).map_err(at)?;
                match self.expected {
                    None => self.expected = Some(value),
                    Some(expected) if self.found < expected => {
                        batch.push(value);
                        self.found += 1;
                    }
                    Some(expected) if self.counted => {
                        bail!("line {line}: more values than the {expected} announced")
                    }
                    Some(_) => bail!("line {line}: this problem takes one value"),
                }
            }
            self.line += u64::from(text.ends_with('\n'));
        }
        Ok(())
    }

    /// Fails if the input may not end here.
    pub fn end(&self) -> Result<()> {
        match self.expected {
            Some(expected) if expected == self.found => Ok(()),
            Some(_) if !self.counted => bail!("the input is empty: expected one value of n"),
            Some(1) => bail!("1 value was announced and 0 found"),
            Some(expected) => bail!("{expected} values were announced and {} found", self.found),
            None => bail!("the input is empty: expected T, and then T values of n"),
        }
    }
}
