//! Times a generated `get_value`, or a checked index into a nested array of the same values, on random
//! retained cells. The arguments are a side and a table, and it prints the seconds for a lookup and a sum.

use std::hint::black_box;
use std::time::Instant;

const LOOKUP_COUNT: usize = 20_000;

#[inline(never)]
fn time_lookups(indices: &[[usize; 2]], lookup: impl Fn(usize, usize) -> Option<u32>) {
    let (mut min_seconds, mut sum) = (f64::MAX, 0);
    for _ in 0..200 {
        let start = Instant::now();
        sum = 0;
        // Eight at a time, so that the loop's own alignment does not decide the result.
        for eight in black_box(indices).as_chunks::<8>().0 {
            for &[n, k] in eight {
                sum += u64::from(lookup(n, k).unwrap_or(0));
            }
        }
        sum = black_box(sum);
        min_seconds = min_seconds.min(start.elapsed().as_secs_f64());
    }
    println!("{} {sum}", min_seconds / indices.len() as f64);
}

fn main() {
    let arguments = Vec::from_iter(std::env::args());
    macro_rules! time_tables {
        ($($name:ident)*) => {$(if arguments[2] == stringify!($name) {
            mod table {
                include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
            }
            const LEN: usize = table::MAX_N + 1;
            let hashes = (1u64..).map(|number| number.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29).wrapping_mul(number));
            let indices = hashes.map(|hash| [(hash >> 40) as usize % LEN, (hash >> 16) as usize % LEN]);
            let indices = Vec::from_iter(indices.filter(|&[n, k]| table::get_value(n, k).is_some()).take(LOOKUP_COUNT));
            let rows = Vec::from_fn(LEN, |n| std::array::from_fn(|k| table::get_value(n, k).unwrap_or(0)));
            let nested: &[[u32; LEN]; LEN] = rows.as_array().unwrap();
            match &*arguments[1] {
                "table" => time_lookups(&indices, table::get_value),
                _ => time_lookups(&indices, move |n, k| nested.get(n)?.get(k).copied()),
            }
        })*};
    }
    time_tables!(rectangular_60 triangle_60 band_60 rectangular_600 triangle_600 band_600);
}
