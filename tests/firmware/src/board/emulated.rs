//! Cortex-M and RISC-V, which reach the host by semihosting.

#[cfg(target_arch = "arm")]
use cortex_m_rt::entry;
#[cfg(target_arch = "riscv32")]
use riscv_rt::entry;
pub use semihosting::process::exit;

#[entry]
fn main() -> ! {
    exit(super::status())
}

pub fn print(text: &str) {
    semihosting::print!("{text}");
}
