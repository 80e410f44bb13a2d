//! An array of integers, as the bytes of a data file.

/// The largest object on a 16-bit target. A larger one breaks the build even if it is unused.
pub(crate) const MAX_BYTES_16_BIT: usize = i16::MAX as usize;
/// How many of a data file's first values its doc comment shows.
const SHOWN_VALUES: usize = 6;
#[cfg_attr(not(feature = "codegen"), allow(dead_code))]
pub(crate) const RESIDUE_BYTES: usize = size_of::<u32>();

/// Unsigned integers of one width.
pub(crate) struct Array {
    /// The bytes in each: a power of two, up to 16.
    pub width: usize,
    /// Little-endian, whatever the host.
    pub bytes: Vec<u8>,
}

#[cfg_attr(not(feature = "codegen"), allow(dead_code))]
impl Array {
    pub fn new(width: usize) -> Self {
        Self { width, bytes: Vec::new() }
    }

    pub fn zeroed(width: usize, len: usize) -> Self {
        Self { width, bytes: vec![0; width * len] }
    }

    /// Stores the low bits of `value`.
    #[inline(always)]
    pub fn set(&mut self, index: usize, value: u128) {
        // Unoptimised, this is faster than copying a subslice.
        let (bytes, value_bytes) = (self.bytes.as_mut_slice(), value.to_le_bytes());
        let start = index * self.width;
        let mut byte = 0;
        while byte < self.width {
            bytes[start + byte] = value_bytes[byte];
            byte += 1;
        }
    }

    /// An empty array of the narrowest type that holds `largest`.
    pub fn holding(largest: u128) -> Self {
        Self::new(largest.bit_width().div_ceil(u8::BITS).next_power_of_two() as usize)
    }

    pub fn of_residues(values: &[u32]) -> Self {
        let mut array = Self::new(RESIDUE_BYTES);
        for value in values {
            array.bytes.extend_from_slice(&value.to_le_bytes());
        }
        array
    }

    pub fn len(&self) -> usize {
        self.bytes.len() / self.width
    }

    pub fn type_name(&self) -> String {
        format!("u{}", 8 * self.width)
    }

    /// The largest value that an entry can hold.
    pub fn max(&self) -> u128 {
        u128::MAX >> (128 - 8 * self.width)
    }

    /// `value` is at most [`max`](Self::max).
    pub fn push(&mut self, value: u128) {
        self.bytes.extend_from_slice(&value.to_le_bytes()[..self.width]);
    }

    pub fn big_endian(&self) -> Vec<u8> {
        let mut swapped = vec![0; self.bytes.len()];
        let last_byte = self.width - 1;
        let from = &*self.bytes;
        let to = &mut *swapped;
        let mut at = 0;
        while at < from.len() {
            // The width is a power of two, so this mirrors `at` within its value.
            to[at ^ last_byte] = from[at];
            at += 1;
        }
        swapped
    }

    pub fn get(&self, index: usize) -> u128 {
        let mut bytes = [0; 16];
        bytes[..self.width].copy_from_slice(&self.bytes[index * self.width..][..self.width]);
        u128::from_le_bytes(bytes)
    }

    /// Returns doc comment lines with the ends of a large array, so that a diff has values to review.
    pub fn format_excerpt(&self, name: &str, format_value: &dyn Fn(u128) -> String) -> String {
        let mut excerpt = format!("///\n/// `{name}` begins with\n/// ");
        for index in 0..SHOWN_VALUES {
            excerpt += &format!("{}, ", format_value(self.get(index)));
        }
        excerpt + &format!("...\n/// and ends with {}.\n", format_value(self.get(self.len() - 1)))
    }

    /// Each value as text.
    pub fn decimals(&self) -> Vec<String> {
        let mut decimals = Vec::new();
        for index in 0..self.len() {
            decimals.push(self.get(index).to_string());
        }
        decimals
    }
}
