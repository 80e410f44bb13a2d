//! The statics that come from a recurrence.

use super::source::Module;
use crate::cost::{MAX_UNBOUNDED_PRODUCTS, QUICK_COMPACT_PRODUCTS};
use crate::emit::array::{Array, RESIDUE_BYTES};
use crate::emit::literal::literal;
use crate::recurrence::linear::LinearRecurrence;
use crate::recurrence::residue::ResidueRecurrence;

/// `UNBOUNDED` is largest at the longest order whose digits are whole bytes, where it takes 2.7 MB.
pub(super) const MOST_UNBOUNDED_BYTES: u128 = 4 << 20;
/// In `UNBOUNDED`, the lowest byte of n indexes the terms, and the bits above it are cut into digits.
const LOW_BITS: u32 = u8::BITS;
const HIGH_BITS: usize = (u64::BITS - LOW_BITS) as usize;
/// The most rows of `onward`. More would not make a lookup faster.
const MAX_ONWARD: usize = 16;

pub(super) fn recurrence(module: &mut Module, recurrence: &LinearRecurrence) {
    let order = recurrence.coefficients().len();
    let (prefix, terms) = recurrence.first_terms().split_at(recurrence.first_terms().len() - order);
    for (name, counts) in [("prefix", prefix), ("terms", terms)] {
        let mut array = Array::new(size_of::<u128>());
        counts.iter().for_each(|&count| array.push(count));
        module.array_field(name, array, &[counts.len()]);
    }
    let mut coefficients = Vec::new();
    for coefficient in recurrence.coefficients() {
        coefficients.push(coefficient.to_string());
    }
    let bytes = size_of_val(recurrence.coefficients());
    module.field("coefficients", &literal(&coefficients, &[order]), bytes);
    let parameters = format!("{order}, {}", prefix.len());
    let doc = "The count at any n, to any modulus.";
    module.add_static(doc, "RECURRENCE", "Recurrence", &parameters);
}

/// How `COMPACT` covers its n: by `jumps` multiples of a `stride`, which is a power of two.
struct CompactShape {
    stride: u128,
    jumps: u128,
}

impl CompactShape {
    /// The one that makes the table smallest.
    fn new(recurrence: &ResidueRecurrence, max_n: u64) -> Self {
        let last = u128::from(max_n.saturating_sub(recurrence.prefix.len() as u64));
        let values =
            |stride: u128| stride + (last / stride + 1) * recurrence.order().max(1) as u128;
        let mut stride = 1;
        while values(2 * stride) <= values(stride) {
            stride *= 2;
        }
        Self { stride, jumps: last / stride + 1 }
    }
}

pub(super) fn compact_bytes(recurrence: &ResidueRecurrence, max_n: u64) -> u128 {
    let CompactShape { stride, jumps } = CompactShape::new(recurrence, max_n);
    let order = recurrence.order().max(1) as u128;
    let values = recurrence.prefix.len() as u128 + stride + (jumps + 1) * order;
    values * RESIDUE_BYTES as u128
}

/// Whether `COMPACT` is quick to generate, or at least no slower than `UNBOUNDED`.
pub(super) fn compact_is_quick(recurrence: &ResidueRecurrence, max_n: u64) -> bool {
    let CompactShape { stride, jumps } = CompactShape::new(recurrence, max_n);
    let order = recurrence.order();
    let products = stride * order as u128 + jumps * products_per_power(order);
    products <= QUICK_COMPACT_PRODUCTS.max(unbounded_products(order, digit_bits(order)))
}

pub(super) fn compact(module: &mut Module, recurrence: &ResidueRecurrence, max_n: u64) {
    let CompactShape { stride, jumps } = CompactShape::new(recurrence, max_n);
    let order = recurrence.order();
    let terms = stride as usize + order;
    let x_to_stride = recurrence.x_to_power_of_two(stride.ilog2());
    let (powers, _) = recurrence.powers(&[1], &x_to_stride, jumps as usize);

    add_terms(module, recurrence, terms);
    module.array_field("powers", Array::of_residues(&powers), &[jumps as usize, order]);
    let prefix = recurrence.prefix.len();
    let parameters = format!("MAX_N, MODULUS, {order}, {prefix}, {terms}, {jumps}");
    let doc = "The count at each n to `MAX_N`, from a small table.";
    module.add_static(doc, "COMPACT", "Compact", &parameters);
}

/// A power takes order² products to multiply, and as many to reduce.
fn products_per_power(order: usize) -> u128 {
    2 * (order as u128).pow(2)
}

fn unbounded_products(order: usize, digit_bits: usize) -> u128 {
    let powers = (HIGH_BITS / digit_bits) << digit_bits;
    powers as u128 * products_per_power(order)
}

/// The bits in each of the digits of n that `UNBOUNDED` jumps by.
fn digit_bits(order: usize) -> usize {
    let mut bits = u8::BITS as usize;
    while bits > 1 && unbounded_products(order, bits) > MAX_UNBOUNDED_PRODUCTS {
        bits /= 2;
    }
    bits
}

pub(super) fn unbounded(module: &mut Module, recurrence: &ResidueRecurrence) {
    let order = recurrence.order();
    let digits = HIGH_BITS / digit_bits(order);
    let radix = 1 << digit_bits(order);
    let mut powers = Vec::new();
    let mut unit = recurrence.x_to_power_of_two(LOW_BITS);
    for _ in 0..digits {
        let (for_digit, next_unit) = recurrence.powers(&[1], &unit, radix);
        powers.extend_from_slice(&for_digit);
        unit = next_unit;
    }
    let terms = (1 << LOW_BITS) + 2 * order;
    let rows = order.saturating_sub(1).clamp(1, MAX_ONWARD);
    let (onward, _) = recurrence.powers(&recurrence.x_to_order, &[0, 1], rows);

    add_terms(module, recurrence, terms);
    module.array_field("onward", Array::of_residues(&onward), &[rows, order]);
    module.array_field("powers", Array::of_residues(&powers), &[digits, radix, order]);
    let prefix = recurrence.prefix.len();
    let parameters = format!("MODULUS, {order}, {prefix}, {terms}, {rows}, {radix}, {digits}");
    module.add_static("The count at any n.", "UNBOUNDED", "Unbounded", &parameters);
}

fn add_terms(module: &mut Module, recurrence: &ResidueRecurrence, len: usize) {
    let prefix = &recurrence.prefix;
    module.array_field("prefix", Array::of_residues(prefix), &[prefix.len()]);
    module.array_field("terms", Array::of_residues(&recurrence.terms(len)), &[len]);
}
