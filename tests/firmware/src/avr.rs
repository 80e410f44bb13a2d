//! Compares an AVR's answers with the compiler's, for the static that `STATICS` names.

#![no_std]
#![no_main]
#![feature(asm_experimental_arch)]

mod statics;

use core::hint::black_box;
use core::num::NonZeroU32;

use dp_tables::{combinatorics, multiples15, stairs, sums123};
use firmware::table_digests::compute_digest;
use firmware::{EXPECTED_DIGESTS, line_code, sums};
use statics::chosen;

/// Sends text on UART 0, which is at the same addresses on both chips, and stops the simulator.
fn finish(text: &[u8]) -> ! {
    let [status, control, data] = [0xc0, 0xc1, 0xc6].map(|address| address as *mut u8);
    const TRANSMIT: u8 = 1 << 3;
    const READY: u8 = 1 << 5;
    // SAFETY: these are the UART's registers, and nothing else uses them.
    unsafe {
        control.write_volatile(TRANSMIT);
        for &byte in text {
            while status.read_volatile() & READY == 0 {}
            data.write_volatile(byte);
        }
        loop {
            core::arch::asm!("cli", "sleep");
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let mut verdict = None;
    let mut check = |agrees: bool| verdict = Some(verdict.unwrap_or(true) && agrees);
    macro_rules! compare {
        ($module:ident::$name:ident.$method:ident: $(($($argument:expr),*))*) => {
            if chosen!($module::$name) {
                $(check($module::$name.$method($(black_box($argument)),*) == const { $module::$name.$method($($argument),*) });)*
            }
        };
        ($($module:ident)*) => {$(
            compare!($module::COMPACT.get: (0) (37) ($module::MAX_N) ($module::MAX_N + 1) (1 << 32));
            compare!($module::UNREDUCED.get: (0) (100) (65_540));
            compare!($module::RECURRENCE.nth_mod: (0, SMALL) (99, NonZeroU32::MAX) (u64::MAX, SMALL));
        )*};
    }
    const SMALL: NonZeroU32 = NonZeroU32::new(1_000_000_007).unwrap();
    compare!(stairs sums123 multiples15);
    compare!(stairs::COUNTS.get: (0) (100) (101) (65_540));
    compare!(multiples15::COUNTS.get: (0) (1515) (1516) (65_540));
    compare!(stairs::ROWS.at: (1, 0) (100, 9) (100, 10) (65_540, 0));
    macro_rules! round_trip {
        ($module:ident, $n:literal, $is_word:expr) => {
            if chosen!($module::WORDS) {
                let (count, mut last) = (const { $module::WORDS.count($n).unwrap() }, [0; $n]);
                for rank in (0..count as u16).map(u128::from) {
                    let mut word = [0; $n];
                    let len = $module::WORDS.unrank($n, rank, &mut word).map_or(0, <[u8]>::len);
                    check($is_word(&word[..len]) && word > last);
                    check($module::WORDS.rank($n, &word[..len]) == Ok(rank));
                    last = word;
                }
                check($module::WORDS.unrank($n, count, &mut last).is_err());
            }
        };
    }
    round_trip!(line_code, 12, |bits: &[u8]| bits.iter().sum::<u8>() == 6);
    round_trip!(sums, 6, |parts: &[u8]| parts.iter().map(|part| part / 4).sum::<u8>() == 6);
    if chosen!(line_code::WORDS) {
        // Only the empty word, 01 and 10 are this short.
        check(line_code::WORDS.count_between(&[], black_box(&[1, 1, 1])) == Ok(3));
        check(line_code::WORDS.nth(black_box(2), &mut [0; 2]) == Ok(&[1, 0]));
        check(line_code::WORDS.position(black_box(&[1, 0])) == Ok(2));
    }
    macro_rules! check_digests {
        ($($module:ident at $position:literal),*) => {$(
            if chosen!($module::get_value) {
                let digest = compute_digest(black_box(&firmware::$module::get_value));
                check(digest == const { EXPECTED_DIGESTS[$position].1 });
            }
        )*};
    }
    if chosen!(combinatorics::get_fibonacci) {
        check(combinatorics::get_fibonacci(black_box(93)) == Some(12_200_160_415_121_876_738));
        check(combinatorics::get_fibonacci(black_box(65_540)).is_none());
    }
    check_digests!(rectangular at 0, ragged at 1);
    finish(if verdict == Some(true) { b"all agree\n" } else { b"differs\n" })
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    finish(b"panicked\n")
}
