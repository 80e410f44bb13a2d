//! Sends two bytes through the run-length-limited code.

use consumer::channel::{decode, encode};

fn main() -> Result<(), dp_tables::lookup::WordError> {
    for byte in *b"CD" {
        let bits = encode(byte)?;
        println!("{byte} -> {} -> {:?}", bits.map(|bit| bit.to_string()).concat(), decode(&bits));
    }
    Ok(())
}
