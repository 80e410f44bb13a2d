//! The `table` command's formats.

use core::fmt::NumBuffer;
use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroU32;

use anyhow::{Result, bail, ensure};
use dp_tables::exact::{self, UBig};

use crate::args::Format;
use crate::identifier;
use crate::problem::Problem;

const ARRAY_LINE_WIDTH: usize = 96;
/// The most of a table that is read to find its columns' widths, before its first line is printed.
const MAX_MEASURED_BYTES: usize = 16 << 20;

/// A residue, or an exact count.
trait Count: Display + Ord + Default + Clone + TryInto<u128> {
    /// What goes around it in JSON, whose readers round numbers past 2⁵³.
    const JSON_QUOTE: &str;

    fn append_to(&self, line: &mut Vec<u8>);

    fn count_bytes(&self) -> usize {
        size_of_val(self)
    }
}

impl Count for u32 {
    const JSON_QUOTE: &str = "";

    fn append_to(&self, line: &mut Vec<u8>) {
        line.extend_from_slice(self.format_into(&mut NumBuffer::new()).as_bytes());
    }
}

impl Count for UBig {
    const JSON_QUOTE: &str = "\"";

    fn append_to(&self, line: &mut Vec<u8>) {
        line.extend_from_slice(self.to_string().as_bytes());
    }

    fn count_bytes(&self) -> usize {
        size_of_val(self.as_words()).max(1)
    }
}

pub struct Table<'a> {
    pub problem: &'a Problem,
    pub from: Option<u64>,
    pub to: u64,
    pub modulus: Option<NonZeroU32>,
    pub format: Format,
    /// For an array.
    pub name: Option<String>,
}

impl Table<'_> {
    pub fn write(&self, out: &mut impl Write) -> Result<()> {
        match (&self.name, self.format) {
            (None, _) => {}
            (Some(name), Format::Rust) => identifier::check_rust(name)?,
            (Some(name), Format::C | Format::H) => identifier::check_c(name)?,
            (Some(_), _) => bail!("--name is for an array; add --format rust, c or h"),
        }
        let automaton = self.problem.automaton();
        match self.modulus {
            Some(modulus) => self.write_from(|| automaton.rows_mod(self.to, modulus.get()), out),
            None => self.write_from(|| exact::rows(automaton, self.to), out),
        }
    }

    /// Each call of `all_rows` runs the DP again, so that no format holds the whole table.
    fn write_from<T: Count, I: Iterator<Item = Vec<T>>>(
        &self,
        all_rows: impl Fn() -> Result<I, dp_tables::Error>,
        out: &mut impl Write,
    ) -> Result<()> {
        let to = self.to;
        let is_array = matches!(self.format, Format::Rust | Format::C | Format::H);
        let from = self.from.unwrap_or(if is_array { 0 } else { to.min(1) });
        ensure!(from <= to, "--from {from} is after --to {to}");
        ensure!(from == 0 || !is_array, "an array is indexed by n from 0; leave out --from");
        let rows = || {
            let rows = all_rows().map_err(|error| error.with_n_called("--to"))?;
            anyhow::Ok((0..).zip(rows).skip(from as usize))
        };

        // Only built-in problems have columns, named by digits, so there is nothing to escape.
        let columns = self.problem.automaton().column_names().iter().map(String::as_str);
        let names = Vec::from_iter(columns.chain(["count"]));
        match self.format {
            Format::Text => {
                let widths = self.measure_widths(&names, rows()?);
                Ok(delimited(&names, rows()?, " | ", to.to_string().len(), &widths, out)?)
            }
            Format::Csv => Ok(delimited(&names, rows()?, ",", 0, &vec![0; names.len()], out)?),
            Format::Json => Ok(json(&names, rows()?, out)?),
            Format::Rust | Format::C | Format::H => {
                let counts =
                    || anyhow::Ok(rows()?.filter_map(|(n, mut row)| Some((n, row.pop()?))));
                let bits = self.narrowest_bits(counts()?)?;
                Ok(self.array(counts()?, bits, out)?)
            }
        }
    }

    /// Returns each column's width. In a long table, a residue gets that of the modulus, and an exact count
    /// after the measured rows may exceed its own.
    fn measure_widths<T: Count>(
        &self,
        names: &[&str],
        rows: impl Iterator<Item = (u64, Vec<T>)>,
    ) -> Vec<usize> {
        let mut max_counts = vec![T::default(); names.len()];
        let mut min_width = 0;
        let mut measured_bytes = 0;
        for (_, row) in rows {
            if measured_bytes > MAX_MEASURED_BYTES {
                min_width = self.modulus.map_or(0, |modulus| (modulus.get() - 1).to_string().len());
                break;
            }
            for (max_count, count) in max_counts.iter_mut().zip(row) {
                measured_bytes += count.count_bytes();
                if count > *max_count {
                    *max_count = count;
                }
            }
        }
        let get_width = |(name, max_count): (&&str, T)| {
            max_count.to_string().len().max(name.len()).max(min_width)
        };
        names.iter().zip(max_counts).map(get_width).collect()
    }

    fn narrowest_bits<T: Count>(&self, counts: impl Iterator<Item = (u64, T)>) -> Result<u32> {
        let widest = if self.format == Format::Rust { u128::BITS } else { u64::BITS };
        let mut bits = u8::BITS;
        for (n, count) in counts {
            bits = bits.max(count.try_into().map_or(u32::MAX, u128::bit_width));
            ensure!(
                bits <= widest,
                "the count at n = {n} exceeds {widest} bits; give a --modulus, or --to {}",
                n - 1
            );
            // No later residue needs a wider type.
            if self
                .modulus
                .is_some_and(|modulus| (modulus.get() - 1).bit_width() <= bits.next_power_of_two())
            {
                break;
            }
        }
        Ok(bits.next_power_of_two())
    }

    fn array<T: Count>(
        &self,
        counts: impl Iterator<Item = (u64, T)>,
        bits: u32,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let len = self.to + 1;
        let in_c = self.format != Format::Rust;
        let name = self.name.as_deref().unwrap_or("COUNTS");
        let modulo = self.modulus.map_or(String::new(), |modulus| format!(", modulo {modulus}"));
        let description = format!("{}{modulo}", self.problem.description);
        writeln!(out, "// By dp-tables, for each n from 0: {description}.")?;
        let is_header = self.format == Format::H;
        if is_header {
            // With the digest, two different tables of one name are an error, and neither is skipped.
            let bytes = description.bytes().chain(len.to_le_bytes());
            let digest =
                bytes.fold(0u32, |digest, byte| digest.wrapping_mul(16_777_619) ^ u32::from(byte));
            let guard = format!("DP_TABLES_{name}_{digest:08X}");
            writeln!(out, "#ifndef {guard}\n#define {guard}")?;
        }
        if in_c {
            let storage = if is_header { "static " } else { "" };
            write!(out, "#include <stdint.h>\n{storage}const uint{bits}_t {name}[{len}] = {{")?;
        } else {
            if name.contains(|c: char| c.is_ascii_lowercase()) {
                writeln!(out, "#[allow(non_upper_case_globals)]")?;
            }
            write!(out, "pub static {name}: [u{bits}; {len}] = [")?;
        }
        let mut column = ARRAY_LINE_WIDTH;
        for (_, count) in counts {
            // Without its suffix, a constant past `long long` has no type in C.
            let item = format!(" {count}{},", if in_c { "u" } else { "" });
            if column + item.len() > ARRAY_LINE_WIDTH {
                write!(out, "\n   ")?;
                column = 0;
            }
            out.write_all(item.as_bytes())?;
            column += item.len();
        }
        writeln!(out, "\n{};", if in_c { '}' } else { ']' })?;
        if is_header { writeln!(out, "#endif") } else { Ok(()) }
    }
}

/// A header and a line for each row, with cells right-aligned to their widths.
fn delimited<T: Count>(
    names: &[&str],
    rows: impl Iterator<Item = (u64, Vec<T>)>,
    separator: &str,
    n_width: usize,
    widths: &[usize],
    out: &mut impl Write,
) -> io::Result<()> {
    let header = names.iter().zip(widths).map(|(name, width)| {
        separator.to_owned() + &" ".repeat(width.saturating_sub(name.len())) + name
    });
    writeln!(out, "{:>n_width$}{}", "n", String::from_iter(header))?;
    let mut line = Vec::new();
    let mut digits = Vec::new();
    let align = |line: &mut Vec<u8>, digits: &mut Vec<u8>, width: usize| {
        line.resize(line.len() + width.saturating_sub(digits.len()), b' ');
        line.append(digits);
    };
    for (n, row) in rows {
        line.clear();
        digits.extend_from_slice(n.format_into(&mut NumBuffer::new()).as_bytes());
        align(&mut line, &mut digits, n_width);
        for (cell, &width) in row.iter().zip(widths) {
            line.extend_from_slice(separator.as_bytes());
            cell.append_to(if width == 0 { &mut line } else { &mut digits });
            align(&mut line, &mut digits, width);
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

fn json<T: Count>(
    names: &[&str],
    rows: impl Iterator<Item = (u64, Vec<T>)>,
    out: &mut impl Write,
) -> io::Result<()> {
    let keys = Vec::from_iter(names.iter().map(|name| format!(", \"{name}\": {}", T::JSON_QUOTE)));
    let mut line = Vec::from("[");
    for (n, row) in rows {
        write!(line, "\n  {{\"n\": {n}")?;
        for (key, cell) in keys.iter().zip(row) {
            line.extend_from_slice(key.as_bytes());
            cell.append_to(&mut line);
            line.extend_from_slice(T::JSON_QUOTE.as_bytes());
        }
        line.push(b'}');
        out.write_all(&line)?;
        line.clear();
        line.push(b',');
    }
    writeln!(out, "\n]")
}
