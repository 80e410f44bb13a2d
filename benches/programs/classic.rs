//! A classic table, from its rule to the written file or by the textbook's loop. It is built both
//! optimised and not. The arguments are a side, a table, two sizes and a folder, and it prints the
//! seconds and the last count.

#[path = "../rivals/textbook.rs"]
mod textbook;

use std::time::Instant;

use dp_tables::{Automaton, Error, Generator, Move, Rule};

/// A fixed scramble.
fn scattered(value: usize) -> usize {
    ((value as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 33) as usize
}

fn is_wall(x: usize, y: usize) -> bool {
    x > 0 && y > 0 && scattered(scattered(x) + y) % 20 == 0
}

/// The coins, the items or the caps.
fn items(table: &str, len: usize, max_n: usize) -> Vec<usize> {
    match table {
        "change" => (0..len).map(|i| scattered(i) % 1000 + 1).collect(),
        "large-change" => (0..len).map(|i| scattered(i) % max_n + 1).collect(),
        "knapsack" | "weights" => (0..len).map(|i| scattered(i) % (4 * max_n / len) + 1).collect(),
        "dice" => vec![5; len],
        "inversions" => (0..len).collect(),
        _ => (1..=len).collect(),
    }
}

fn rule(table: &str, items: &[usize], max_n: usize) -> Result<Automaton, Error> {
    let len = items.len();
    let is_last = |&i: &usize| i == len;
    let take_or_skip = |i: usize, after_taking: usize| {
        let ways = (i < len).into();
        let size = *items.get(i).unwrap_or(&0) as u64;
        [Move::to(after_taking).size(size).ways(ways), Move::to(i + 1).size(0).ways(ways)]
    };
    match table {
        "change" | "large-change" | "partitions" => {
            Rule::moves(0, |&i| take_or_skip(i, i), is_last).explore()
        }
        "subsets" | "weights" => Rule::moves(0, |&i| take_or_skip(i, i + 1), is_last).explore(),
        "inversions" | "knapsack" | "dice" => {
            let moves = |&i: &usize| items.get(i).map(|&cap| Move::to(i + 1).sizes(0..=cap as u64));
            Rule::moves(0, moves, is_last).explore()
        }
        "brackets" => {
            let step = |&depth: &usize, bracket| match bracket {
                b'(' => (depth < max_n / 2).then_some(depth + 1),
                _ => depth.checked_sub(1),
            };
            Rule::new(0, *b"()", step, |&depth| depth == 0).explore()
        }
        "derangements" => {
            let moves = |&i: &u64| {
                let more = (i < max_n as u64) as u64;
                [Move::to(i + 1).ways(i * more), Move::to(i + 2).size(2).ways((i + 1) * more)]
            };
            Rule::moves(0, moves, |_| true).explore()
        }
        _ => {
            let moves = |&(x, y): &(usize, usize)| {
                let step =
                    |x, y| Move::to((x, y)).ways((x < len && y < len && !is_wall(x, y)).into());
                [step(x + 1, y), step(x, y + 1)]
            };
            Rule::moves((0, 0), moves, |&corner| corner == (len - 1, len - 1)).explore()
        }
    }
}

fn grid(len: usize) -> Vec<u32> {
    let mut paths = vec![0; len];
    paths[0] = 1;
    for y in 0..len {
        for x in 1..len {
            paths[x] =
                if is_wall(x, y) { 0 } else { (paths[x] + paths[x - 1]) % textbook::MODULUS };
        }
    }
    paths
}

fn by_hand(table: &str, items: &[usize], max_n: usize) -> Vec<u32> {
    match table {
        "change" | "large-change" | "partitions" => textbook::change(items, max_n),
        "subsets" | "weights" => textbook::subsets(items, max_n),
        "inversions" | "knapsack" | "dice" => textbook::capped_sums(items, max_n),
        "brackets" => textbook::brackets(max_n),
        "derangements" => textbook::derangements(max_n),
        _ => grid(items.len()),
    }
}

fn main() -> Result<(), Error> {
    let args: Vec<String> = std::env::args().collect();
    let table = &*args[2];
    let max_n = args[4].parse().unwrap();
    let items = items(table, args[3].parse().unwrap(), max_n);
    // A table that is already there would not be written.
    let folder = std::path::Path::new(&args[5]).join("classic-table");
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir(&folder).unwrap();

    let start = Instant::now();
    if args[1] == "textbook" {
        let counts = by_hand(table, &items, max_n);
        println!("{} {}", start.elapsed().as_secs_f64(), counts[counts.len() - 1]);
        return Ok(());
    }
    let automaton = rule(table, &items, max_n)?;
    Generator::new(&automaton, max_n as u64)
        .modulus(textbook::MODULUS)
        .write_in(folder, "table.rs")?;
    print!("{} ", start.elapsed().as_secs_f64());
    if args[1] == "checked" {
        print!("{}", automaton.count_mod(max_n as u64, textbook::MODULUS)?);
    }
    Ok(())
}
