//! Stores bytes in DNA strands that are easy to make and to read: 150 bases, no run of one base
//! longer than 3, and 45–55% G or C.
//!
//! Run it with `cargo run --example dna -- "some text"`.

use std::error::Error;

use dp_tables::Rule;
use dp_tables::exact::{Codec, UBig};

const BASES: u64 = 150;
const FEWEST_GC: u32 = 68;
const MOST_GC: u32 = 82;
/// There are over 2²⁹⁶ strands, and a chunk with its marker is below 2²⁸⁹.
const CHUNK: usize = 36;
/// Goes before a chunk, so that its leading zeros and its length survive as a number.
const MARKER: u8 = 1;

fn codec() -> Result<Codec, dp_tables::Error> {
    // The length is n, so the state need not hold it.
    let step = |&(last, run, gc): &(u8, u32, u32), base| {
        let run = if base == last { run + 1 } else { 1 };
        let gc = gc + u32::from(matches!(base, b'G' | b'C'));
        (run <= 3 && gc <= MOST_GC).then_some((base, run, gc))
    };
    Codec::new(
        &Rule::new((0, 0, 0), *b"ACGT", step, |&(_, _, gc)| gc >= FEWEST_GC).explore()?,
        BASES,
    )
}

fn encode(codec: &Codec, bytes: &[u8]) -> Result<Vec<String>, Box<dyn Error>> {
    let strand = |chunk: &[u8]| {
        let rank = UBig::from_be_bytes(&[&[MARKER], chunk].concat());
        Ok(String::from_utf8(codec.unrank(BASES, &rank)?)?)
    };
    bytes.chunks(CHUNK).map(strand).collect()
}

fn decode(codec: &Codec, strands: &[String]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    for strand in strands {
        match &*codec.rank(BASES, strand.as_bytes())?.to_be_bytes() {
            [MARKER, chunk @ ..] if chunk.len() <= CHUNK => bytes.extend(chunk),
            _ => return Err("the strand holds no chunk".into()),
        }
    }
    Ok(bytes)
}

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::env::args().nth(1).unwrap_or("A count table is also a codec.".into());
    let codec = codec()?;
    let strands = encode(&codec, text.as_bytes())?;
    println!("{}\n{}", strands.join("\n"), String::from_utf8(decode(&codec, &strands)?)?);
    Ok(())
}

#[test]
fn bytes_come_back_from_strands_that_keep_the_constraints() {
    let codec = codec().unwrap();
    for bytes in [&[][..], &[0], &[0, 0, 7], &[0; 80], &[0xff; 73], b"text"] {
        let strands = encode(&codec, bytes).unwrap();
        assert_eq!(decode(&codec, &strands).unwrap(), bytes);
        for strand in strands {
            assert_eq!(strand.len(), 150);
            assert!(!["AAAA", "CCCC", "GGGG", "TTTT"].iter().any(|run| strand.contains(run)));
            assert!((45 * 150..=55 * 150).contains(&(100 * strand.matches(['G', 'C']).count())));
        }
    }
    assert!(decode(&codec, &["TG".repeat(75)]).is_err());
}
