//! Starts `crate::run` on each kind of target, prints its lines, and exits with its verdict.

#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
#[cfg_attr(target_endian = "big", path = "linux.rs")]
mod emulated;

use core::fmt;

pub struct Console;

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        emulated::print(text);
        Ok(())
    }
}

macro_rules! println {
    ($($argument:tt)*) => {{
        use core::fmt::Write;
        let _ = writeln!($crate::board::Console, $($argument)*);
    }};
}
pub(crate) use println;

fn status() -> i32 {
    if crate::run() { 0 } else { 1 }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    println!("{info}");
    emulated::exit(1)
}
