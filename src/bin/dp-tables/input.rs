//! Standard input and files, as people save them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A whole pipe on Linux.
const BUFFER_BYTES: usize = 64 << 10;
/// Far past any word or rank of a codec that fits in memory.
const MAX_LINE_BYTES: usize = 4 << 20;
/// Far past any word list whose automaton fits the limits.
const MAX_FILE_BYTES: usize = 16 << 20;
/// The most of a bad value that an error shows.
const SHOWN_CHARS: usize = 40;

/// Standard input, as UTF-8 with no byte-order mark.
pub fn decoded() -> Box<dyn Read> {
    let input = Retrying(io::stdin());
    if input.0.is_terminal() {
        // The decoder would wait for three bytes, and a terminal sends no byte-order mark.
        return Box::new(input);
    }
    Box::new(decoder(input))
}

fn decoder(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

/// Returns a text file as UTF-8 with no byte-order mark.
pub fn read_text(path: &Path) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    decoder(Retrying(File::open(path)?)).take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut text)?;
    ensure!(
        text.len() <= MAX_FILE_BYTES,
        "the file exceeds the limit of {MAX_FILE_BYTES} bytes; shorten it"
    );
    // No word would match, so UTF-16 with no mark would filter nothing.
    ensure!(!text.contains(&0), "the file contains a zero byte; save it as UTF-8 text");
    Ok(text)
}

/// Reads again when a signal interrupts.
struct Retrying<R>(R);

impl<R: Read> Read for Retrying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

/// Calls `answer` on each line that is not empty. A line ends with LF, CR LF or CR.
pub fn for_each_line<W: Write>(
    input: impl Read,
    out: &mut W,
    mut answer: impl FnMut(&[u8], &mut W) -> Result<()>,
) -> Result<()> {
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    let mut line = Vec::new();
    let mut number = 1u64;
    let mut after_cr = false;
    loop {
        // Whoever sends the next line may be waiting for the last one's answer.
        if input.buffer().is_empty() {
            out.flush()?;
        }
        let buffer = input.fill_buf().context("cannot read the input")?;
        let len = buffer.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(buffer.len());
        let ending = buffer.get(len).copied();
        let at_end = buffer.is_empty();
        line.extend_from_slice(&buffer[..len]);
        input.consume(len + usize::from(ending.is_some()));
        ensure!(line.len() <= MAX_LINE_BYTES, "line {number}: longer than {MAX_LINE_BYTES} bytes");

        if ending.is_some() || at_end {
            if !line.is_empty() {
                answer(&line, out).with_context(|| format!("line {number}"))?;
            }
            let is_rest_of_cr_lf = after_cr && line.is_empty() && ending == Some(b'\n');
            if !is_rest_of_cr_lf {
                number += 1;
            }
            after_cr = ending == Some(b'\r');
            line.clear();
        }
        if at_end {
            return Ok(());
        }
    }
}

/// As much of a bad value as an error shows.
pub fn shortened(token: &str) -> String {
    let cut = if token.chars().nth(SHOWN_CHARS).is_some() { "…" } else { "" };
    format!("{token:.SHOWN_CHARS$}{cut}")
}

#[cfg(test)]
mod tests {
    use std::io::{self, Read};

    /// Is interrupted twice before each byte.
    struct Signalled(u8);

    impl Read for Signalled {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0 += 1;
            if !self.0.is_multiple_of(3) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            [self.0].as_slice().read(buffer)
        }
    }

    #[test]
    fn an_interrupted_read_is_retried() {
        let mut buffer = [0; 4];
        assert_eq!(super::Retrying(Signalled(0)).read(&mut buffer).unwrap(), 1);
        assert_eq!(buffer[0], 3);
    }
}
