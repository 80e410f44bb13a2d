//! A run-length-limited code for firmware: a byte to 14 channel bits, and back.
//!
//! A byte is sent as the word that has it for a rank. The words obey the constraint of the CD's
//! EFM code, but this is not that standard's own code table, and it adds no merging bits.

use dp_tables::lookup::WordError;

use crate::run_length_limited::{COUNTS, WORDS};

const BITS: usize = 14;
const _: () = assert!(COUNTS.get(BITS as u64).unwrap() >= 256, "each byte needs a word");

/// The channel bits for `byte`, each 0 or 1.
pub fn encode(byte: u8) -> Result<[u8; BITS], WordError> {
    let mut bits = [0; BITS];
    WORDS.unrank(BITS as u64, byte.into(), &mut bits)?;
    Ok(bits)
}

/// `None` if `bits` break the constraint, or are one of the words that no byte uses.
pub fn decode(bits: &[u8; BITS]) -> Option<u8> {
    WORDS.rank(BITS as u64, bits).ok()?.try_into().ok()
}
