//! Counts a call's instructions, under QEMU's `-icount`, and its stack.

#[cfg(target_arch = "arm")]
#[inline(never)]
pub fn instructions(job: &dyn Fn(u64), n: u64) -> u32 {
    const SYSTICK: *mut u32 = 0xe000_e010_usize as _;
    const MASK: u32 = 0xff_ffff;
    let megahertz = if cfg!(target_abi = "eabihf") { 25 } else { 16 };
    // SAFETY: these are the SysTick registers (control, reload, value) of every Cortex-M.
    let ticks = unsafe {
        SYSTICK.add(1).write_volatile(MASK);
        SYSTICK.write_volatile(0b101);
        let before = SYSTICK.add(2).read_volatile();
        job(n);
        before.wrapping_sub(SYSTICK.add(2).read_volatile()) & MASK
    };
    // With `shift=10` an instruction takes 1,024 ns.
    ((u64::from(ticks) * 1000 + megahertz * 512) / (megahertz * 1024)) as u32
}

#[cfg(target_arch = "riscv32")]
#[inline(never)]
pub fn instructions(job: &dyn Fn(u64), n: u64) -> u32 {
    let retired = || {
        let count: u32;
        // SAFETY: it only reads a counter.
        unsafe { core::arch::asm!("csrr {}, minstret", out(reg) count) };
        count
    };
    let before = retired();
    job(n);
    retired().wrapping_sub(before)
}

/// Paints the free stack, and sees how deep the call wipes the paint off.
#[inline(never)]
pub fn stack(job: &dyn Fn(u64), n: u64) -> usize {
    const PAINT: u32 = 0xdead_57ac;
    const WORDS: usize = 1024;
    // SAFETY: no interrupt is on, so nothing else uses the memory below the stack pointer.
    unsafe {
        let top: *mut u32;
        #[cfg(target_arch = "arm")]
        core::arch::asm!("mov {}, sp", out(reg) top);
        #[cfg(target_arch = "riscv32")]
        core::arch::asm!("mv {}, sp", out(reg) top);
        for depth in 1..WORDS {
            top.sub(depth).write_volatile(PAINT);
        }
        job(n);
        4 * (1..WORDS).rfind(|&depth| top.sub(depth).read_volatile() != PAINT).unwrap_or(0)
    }
}
