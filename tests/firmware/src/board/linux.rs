//! Big-endian Arm under QEMU's user mode, which takes Linux system calls.

use core::arch::asm;

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    exit(super::status())
}

pub fn print(text: &str) {
    // SAFETY: `write` only reads the text.
    unsafe {
        asm!("svc 0", in("r7") 4, inout("r0") 1 => _, in("r1") text.as_ptr(), in("r2") text.len())
    }
}

pub fn exit(status: i32) -> ! {
    // SAFETY: `exit` does not return.
    unsafe { asm!("svc 0", in("r7") 1, in("r0") status, options(noreturn)) }
}
