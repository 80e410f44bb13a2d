//! A program that is linked and never run. It calls the statics that `STATICS` names, or with
//! `control` indexes out of bounds.
//!
//! In release its panic handler calls a function that does not exist, so it links only if no
//! panic is reachable.

#![no_std]
#![no_main]

mod statics;

use core::hint::black_box;
use core::num::NonZeroU32;

use dp_tables::lookup::WordTable;
use dp_tables::{combinatorics, multiples15, stairs, sums123};
use firmware::{codes, line_code, order_40};
use statics::{chosen, is};

macro_rules! call {
    ($module:ident::$name:ident: $($method:ident($($argument:expr),*)),*) => {
        if chosen!($module::$name) {
            $(black_box(&$module::$name.$method($(black_box($argument)),*));)*
        }
    };
    ($module:ident) => {
        call!($module::COUNTS: get(0), as_slice());
        call!($module::ROWS: get(0), at(0, 0), names());
        call!($module::COMPACT: get(0));
        call!($module::UNREDUCED: get(0));
        call!($module::UNBOUNDED: get(0));
        call!($module::RECURRENCE: nth_mod(0, NonZeroU32::MAX));
        call!($module::WORDS: rank(0, &[][..]), unrank(0, 0, &mut [][..]));
        if const { is("all") } {
            call!($module::WORDS: count(0), fingerprint(), nth(0, &mut [][..]));
            call!($module::WORDS: count_between(&[][..], &[][..]), position(&[][..]));
            call!(codes::WORDS: rank(0, &[][..]), unrank(0, 0, &mut [][..]), nth(0, &mut [][..]));
            call!(codes::WORDS: count(0), count_between(&[][..], &[][..]), position(&[][..]));
            black_box($module::count(black_box(0)));
        }
    };
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    call!(stairs);
    call!(sums123);
    call!(multiples15);
    call!(line_code::WORDS: rank(0, &[][..]), unrank(0, 0, &mut [][..]));
    macro_rules! call_tables {
        ($($module:ident)*) => {$(
            if chosen!($module::get_value) {
                black_box(firmware::$module::get_value(black_box(0), black_box(0)));
            }
        )*};
    }
    call_tables!(rectangular ragged large_rectangular large_ragged);
    macro_rules! call_functions {
        ($($function:ident($($argument:literal),*))*) => {$(
            if chosen!(combinatorics::$function) {
                black_box(combinatorics::$function($(black_box($argument)),*));
            }
        )*};
    }
    call_functions!(get_binomial(0, 0) get_stirling1(0, 0) get_stirling2(0, 0) get_factorial(0) get_catalan(0));
    call_functions!(get_fibonacci(0) get_bell(0) get_partition_count(0) get_derangement_count(0));
    if const { is("all") } {
        // Every method is linked.
        black_box::<&dyn WordTable>(&line_code::WORDS);
        call!(order_40::COMPACT: get(0));
        call!(order_40::UNBOUNDED: get(0));
        call!(order_40::RECURRENCE: nth_mod(0, NonZeroU32::MAX));
    }
    if const { is("control") } {
        black_box(stairs::COUNTS.as_slice()[black_box(0)]);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable();
    }
    loop {
        if !cfg!(debug_assertions) {
            a_panic_is_reachable();
        }
    }
}
