//! Words as text.

use std::io::{self, Write};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use dp_tables::Automaton;
use dp_tables::lookup::WordError;

use crate::input::shortened;

const SUM_CHUNK_LEN: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// Symbols 0 to 9, as a number.
    Digits,
    /// Symbols that are their own sizes, with `+` between them.
    Sum,
    /// Bytes as they are, blanks included.
    Text,
}

impl Spelling {
    /// The word's size and its symbols.
    pub fn parse(self, bytes: &[u8]) -> Result<(u64, Vec<u8>)> {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim();
        ensure!(self == Self::Text || !text.is_empty(), "the word is empty");
        let symbols: Vec<u8> = match self {
            Self::Text => bytes.into(),
            Self::Digits => {
                let digits = text.chars().enumerate().map(|(position, c)| {
                    let digit = c.to_digit(10).map(|digit| digit as u8);
                    digit.with_context(|| format!("{c:?} {} is not a digit", at(position)))
                });
                digits.collect::<Result<_>>()?
            }
            Self::Sum => {
                let parts = text.split('+').map(str::trim).enumerate().map(|(position, part)| {
                    part.parse().ok().with_context(|| {
                        let part = shortened(part);
                        format!("{part:?} {} is not 1, 2 or 3; write a sum as 1+2+1", at(position))
                    })
                });
                parts.collect::<Result<_>>()?
            }
        };
        let size = |&symbol: &u8| if self == Self::Sum { symbol.into() } else { 1 };
        Ok((symbols.iter().map(size).sum(), symbols))
    }

    /// Writes the word on a line.
    pub fn write(self, mut word: Vec<u8>, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Text => {}
            Self::Digits => word.iter_mut().for_each(|digit| *digit += b'0'),
            Self::Sum => {
                // In chunks, so that a long word is not held three times over.
                let mut chunks = word.chunks(SUM_CHUNK_LEN).peekable();
                while let Some(chunk) = chunks.next() {
                    let text = Vec::from_iter(chunk.iter().map(|part| [b'0' + part, b'+']))
                        .into_flattened();
                    out.write_all(&text[..text.len() - usize::from(chunks.peek().is_none())])?;
                }
                word.clear();
            }
        }
        out.write_all(&word)?;
        out.write_all(b"\n")
    }

    /// The symbol of the digit 0, if words can be numbers.
    pub fn zero(self) -> Result<u8> {
        match self {
            Self::Digits => Ok(0),
            Self::Text => Ok(b'0'),
            Self::Sum => bail!("these words are sums, not numbers; use count or rank"),
        }
    }

    /// Refuses words that could break a line or drive the terminal.
    pub fn check_printable(self, automaton: &Automaton) -> Result<()> {
        let unprintable = |byte: &u8| self == Self::Text && !(b' '..=b'~').contains(byte);
        match automaton.symbols()?.into_iter().find(unprintable) {
            None => Ok(()),
            Some(byte) => bail!(
                "a word may hold the byte \\x{byte:02X}, which cannot be printed; write [ -~] in \
                 place of . or a negated class, or add --avoiding '[^ -~]'"
            ),
        }
    }

    /// Shows a symbol as it was typed.
    pub fn explain(self, error: WordError) -> Error {
        match (self, error) {
            (Self::Text, WordError::SymbolNotAllowed { symbol, position }) => {
                anyhow!("'{}' is not allowed {}", symbol.escape_ascii(), at(position))
            }
            (_, WordError::NoWords { .. }) => {
                anyhow!("{error}; `table` shows which sizes have some")
            }
            _ => error.into(),
        }
    }
}

fn at(position: usize) -> String {
    format!("at position {position} (counting from 0)")
}
