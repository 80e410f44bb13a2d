//! A digest of a lookup on two axes. The host and the target run this same file.

/// Covers every index of the largest table, a margin around it, and the ends of the index types.
pub fn compute_digest(get_value: &dyn Fn(usize, isize) -> Option<u32>) -> u32 {
    let mut digest = 1u32;
    for n in (0..=72).chain([usize::MAX]) {
        for x in (-72..=72).chain([isize::MIN, isize::MAX]) {
            digest = (digest.rotate_left(5) ^ get_value(n, x).unwrap_or(u32::MAX))
                .wrapping_mul(0x2722_0a95);
        }
    }
    digest
}
