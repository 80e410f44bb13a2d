//! Generates some tables, computes the digests on the host, and gives the linker the chip's memory map.

#[path = "src/digests.rs"]
mod digests;
mod recurrences;
#[path = "src/table_digests.rs"]
mod table_digests;

use std::path::PathBuf;
use std::{env, fs};

use dp_tables::{Generator, Move, Rule};

const MICROBIT: &str = "MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 256K
    RAM : ORIGIN = 0x20000000, LENGTH = 16K
}";
const MPS2: &str = "MEMORY {
    FLASH : ORIGIN = 0, LENGTH = 4M
    RAM : ORIGIN = 0x20000000, LENGTH = 4M
}";
const VIRT: &str = "MEMORY { RAM : ORIGIN = 0x80000000, LENGTH = 16M }";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let codes = Rule::new(0u32, b'a'..=b'z', |&len, _| (len < 12).then_some(len + 1), |_| true);
    Generator::new(&codes.explore()?, 0).dense(false).words(200).write("codes.rs")?;
    for (file, most, bits) in [("line_code.rs", 3, 12), ("long_code.rs", 4, 40)] {
        let step = |&(last, run, balance): &(u8, i32, i32), bit| {
            let run = if bit == last { run + 1 } else { 1 };
            let balance = balance + 2 * i32::from(bit) - 1;
            (run <= most && balance.abs() <= most).then_some((bit, run, balance))
        };
        let code = Rule::new((2, 0, 0), [0, 1], step, |&(_, _, balance)| balance == 0);
        Generator::new(&code.explore()?, 0).dense(false).words(bits).write(file)?;
    }
    // Runs of symbols, with sizes.
    let sums = Rule::new((), [4, 5, 6, 8, 9, 13], |(), _| Some(()), |()| true);
    let sums = sums.symbol_size(|part| u64::from(part / 4)).explore()?;
    Generator::new(&sums, 0).dense(false).words(6).write("sums.rs")?;
    // Its sums are too long to unroll.
    let parts = Rule::moves((), |()| [Move::to(()), Move::to(()).size(40)], |()| true).explore()?;
    let generator = Generator::new(&parts, 10_000).modulus(1_000_000_007).dense(false);
    generator.compact().unbounded().recurrence().write("order_40.rs")?;

    let table_digests = recurrences::write_tables()?;
    let mut expected = if cfg!(feature = "tables") { table_digests } else { Vec::new() };
    digests::each(&mut |name, digest| expected.push((name, digest)));
    fs::write(out.join("expected.rs"), format!("&{expected:?}"))?;

    let memory = match env::var("TARGET")?.as_str() {
        "thumbv6m-none-eabi" => MICROBIT.to_string(),
        "thumbv7em-none-eabihf" => MPS2.to_string(),
        "riscv32imc-unknown-none-elf" => {
            let regions = ["TEXT", "RODATA", "DATA", "BSS", "HEAP", "STACK"];
            VIRT.to_string()
                + &regions.map(|r| format!("\nREGION_ALIAS(\"REGION_{r}\", RAM);")).concat()
        }
        _ => return Ok(()),
    };
    // cortex-m-rt's script includes `memory.x` itself, and riscv-rt's expects it first.
    fs::write(out.join("memory.x"), memory)?;
    println!("cargo::rustc-link-search={}", out.display());
    for program in ["check", "measure"] {
        if env::var("CARGO_CFG_TARGET_ARCH")? == "riscv32" {
            println!("cargo::rustc-link-arg-bin={program}=-Tmemory.x");
        }
        println!("cargo::rustc-link-arg-bin={program}=-Tlink.x");
    }
    Ok(())
}
