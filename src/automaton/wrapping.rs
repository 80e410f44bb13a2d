//! Detects a narrow integer in the state that is large enough to wrap.
//!
//! A release build lets `u8` arithmetic wrap, and so does a cast in any build. The rule then counts
//! something else. A state's `Hash` passes each of its integers, with its type, to a [`Hasher`].
//!
//! An integer that is computed, and not copied from the symbol or the source state, must be smaller in
//! magnitude than the square root of its type's maximum. The sum or product of any two then fits.

use std::hash::Hasher;

/// What `str` hashes after its bytes.
const END_OF_STR: u8 = 0xff;

/// A type of 8 or 16 bits.
#[derive(Clone, Copy)]
struct NarrowType {
    name: &'static str,
    max_magnitude: i32,
    /// Selects the bits of a value, so that a copy is recognised after a cast.
    mask: i32,
}

impl NarrowType {
    const fn new(name: &'static str, max: i32, bit_count: u32) -> Self {
        Self { name, max_magnitude: max.isqrt(), mask: (1 << bit_count) - 1 }
    }
}

const U8: NarrowType = NarrowType::new("u8", u8::MAX as i32, 8);
const I8: NarrowType = NarrowType::new("i8", i8::MAX as i32, 8);
const U16: NarrowType = NarrowType::new("u16", u16::MAX as i32, 16);
const I16: NarrowType = NarrowType::new("i16", i16::MAX as i32, 16);
// A slice does not show whether its items are signed.
const SLICE_OF_8: NarrowType = NarrowType { name: "u8 or i8", ..U8 };
const SLICE_OF_16: NarrowType = NarrowType { name: "u16 or i16", ..U16 };

/// An item of a slice that is small if it is signed, and too large otherwise.
#[derive(Clone, Copy)]
struct AmbiguousItem {
    unsigned: i32,
    signed: i32,
    slice_type: NarrowType,
}

/// The last write, where that determines what the next one is.
#[derive(Clone, Copy)]
enum Previous {
    /// A slice hashes its length, and then the bytes of all its items at once.
    Length(usize),
    Bytes,
    Other,
}

/// Call [`start_source`](Self::start_source) and hash a state. Then, for each of its transitions, call
/// [`start_target`](Self::start_target) and hash the target.
pub(super) struct WrapDetector {
    previous: Previous,
    is_source: bool,
    /// The bits of each integer in the source that exceeds its threshold, without duplicates.
    source_values: Vec<i32>,
    /// The symbol that was read, or −1.
    symbol: i32,
    /// Whether the target is valid only as a copy of that symbol.
    pub copies_symbol: bool,
    ambiguous_items: Vec<AmbiguousItem>,
    /// The type of a computed integer in the target that exceeds its threshold.
    pub violation: Option<&'static str>,
}

impl WrapDetector {
    pub fn new() -> Self {
        Self {
            previous: Previous::Other,
            is_source: true,
            source_values: Vec::new(),
            symbol: -1,
            copies_symbol: false,
            ambiguous_items: Vec::new(),
            violation: None,
        }
    }

    pub fn start_source(&mut self) {
        self.previous = Previous::Other;
        self.is_source = true;
        self.source_values.clear();
    }

    #[inline]
    pub fn start_target(&mut self, symbol: Option<u8>) {
        self.previous = Previous::Other;
        self.is_source = false;
        self.copies_symbol = false;
        self.symbol = if let Some(symbol) = symbol { symbol as i32 } else { -1 };
    }

    #[inline(always)]
    pub fn has_ambiguous_items(&self) -> bool {
        !self.ambiguous_items.is_empty()
    }

    /// Reads the sign of each ambiguous item from `label`, the target's `Debug` text.
    pub fn resolve_signs(&mut self, label: &str) {
        while let Some(item) = self.ambiguous_items.pop() {
            if contains_number(label, item.unsigned) || !contains_number(label, item.signed) {
                self.violation = Some(item.slice_type.name);
            }
        }
    }

    #[inline(always)]
    fn check_integer(&mut self, value: i32, integer_type: NarrowType) {
        self.previous = Previous::Other;
        let is_large = value > integer_type.max_magnitude || value < -integer_type.max_magnitude;
        if is_large && !self.is_copy(value & integer_type.mask) {
            self.violation = Some(integer_type.name);
        }
    }

    #[inline(always)]
    fn check_item(&mut self, item: AmbiguousItem, signed_type: NarrowType) {
        if item.unsigned <= item.slice_type.max_magnitude || self.is_copy(item.unsigned) {
            return;
        }
        if item.signed.abs() <= signed_type.max_magnitude {
            self.ambiguous_items.push(item);
        } else {
            self.violation = Some(item.slice_type.name);
        }
    }

    /// Returns `true` if a large integer with these `bits` was not computed by this transition.
    fn is_copy(&mut self, bits: i32) -> bool {
        if self.source_values.contains(&bits) {
            return true;
        }
        if self.is_source {
            self.source_values.push(bits);
            return true;
        }
        self.copies_symbol |= bits == self.symbol;
        bits == self.symbol
    }
}

fn contains_number(text: &str, number: i32) -> bool {
    let decimal = number.to_string();
    text.split(|c: char| !c.is_ascii_digit() && c != '-').any(|token| token == decimal)
}

impl Hasher for WrapDetector {
    fn finish(&self) -> u64 {
        0
    }

    #[inline]
    fn write_u8(&mut self, value: u8) {
        let ends_str = value == END_OF_STR && matches!(self.previous, Previous::Bytes);
        self.check_integer(if ends_str { 0 } else { value as i32 }, U8);
    }

    #[inline]
    fn write_i8(&mut self, value: i8) {
        self.check_integer(value as i32, I8);
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.check_integer(value as i32, U16);
    }

    #[inline]
    fn write_i16(&mut self, value: i16) {
        self.check_integer(value as i32, I16);
    }

    // By default a wide integer would go to `write`, and look like the items of a slice.
    #[inline]
    fn write_u32(&mut self, _: u32) {}

    #[inline]
    fn write_u64(&mut self, _: u64) {}

    #[inline]
    fn write_u128(&mut self, _: u128) {}

    #[inline]
    fn write_isize(&mut self, _: isize) {}

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.previous = Previous::Length(value);
    }

    fn write(&mut self, bytes: &[u8]) {
        match self.previous {
            Previous::Length(len) if len == bytes.len() => {
                for &byte in bytes {
                    let (unsigned, signed) = (byte as i32, byte as i8 as i32);
                    self.check_item(AmbiguousItem { unsigned, signed, slice_type: SLICE_OF_8 }, I8);
                }
            }
            Previous::Length(len) if len == bytes.len() / 2 => {
                for &pair in bytes.as_chunks().0 {
                    let unsigned = u16::from_ne_bytes(pair) as i32;
                    let signed = unsigned as i16 as i32;
                    self.check_item(
                        AmbiguousItem { unsigned, signed, slice_type: SLICE_OF_16 },
                        I16,
                    );
                }
            }
            _ => {}
        }
        self.previous = Previous::Bytes;
    }
}
