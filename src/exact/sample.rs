//! Uniformly random words: each is the word of a uniformly random rank.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_core::Rng;

use super::codec::Codec;
use super::limbs::count_heap_bytes;
use crate::limit::get_memory_budget;
use crate::lookup::WordError;

/// A bucket of a `HashMap` from rank to rank, with its control byte.
const BYTES_PER_BUCKET: u128 = size_of::<(UBig, UBig)>() as u128 + 1;

impl Codec {
    /// A random word of one of these `sizes`. Each such word is as likely as any other, so where the
    /// counts grow fast, nearly all are of the largest size.
    ///
    /// `rng` is any generator of [`rand_core`] 0.10, and so of `rand` 0.10. For a secret, it must be a
    /// cryptographic one. Which word a given seed gives may change between releases.
    ///
    /// ```
    /// use dp_tables::{exact::Codec, rules};
    /// use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
    ///
    /// let codec = Codec::new(rules::stairs(), 20)?;
    /// let word = codec.sample(12..=20, &mut ChaCha20Rng::seed_from_u64(1))?;
    /// assert!((12..=20).contains(&word.len()) && rules::stairs().accepts(&word));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `sizes` is empty, ends past the table, or has no word.
    pub fn sample<R: Rng + ?Sized>(
        &self,
        sizes: RangeInclusive<u64>,
        rng: &mut R,
    ) -> Result<Vec<u8>, WordError> {
        let total = self.total(&sizes)?;
        self.nth_from(*sizes.start(), &random_below(&total, rng))
    }

    /// So many different words, in random order. Each is drawn as by [`sample`](Self::sample) from
    /// those that are left, and takes no longer when few are.
    ///
    /// ```
    /// use dp_tables::{exact::Codec, rules};
    /// use rand_chacha::{ChaCha20Rng, rand_core::SeedableRng};
    ///
    /// let codec = Codec::new(rules::sums123(), 4)?;
    /// let mut sums = Vec::from_iter(codec.sample_distinct(4..=4, 3, &mut ChaCha20Rng::seed_from_u64(1))?);
    /// sums.sort();
    /// assert_eq!(sums, [&[1, 2, 1][..], &[1, 3], &[3, 1]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`sample`](Self::sample). Also if there are too few words, or remembering so many would
    /// take over 1 GiB, which is room for 14 million where their count fits a `u128`.
    pub fn sample_distinct<R: Rng + ?Sized>(
        &self,
        sizes: RangeInclusive<u64>,
        how_many: u64,
        rng: &mut R,
    ) -> Result<impl Iterator<Item = Vec<u8>>, WordError> {
        let mut left = self.total(&sizes)?.into_owned();
        if let Ok(words) = u64::try_from(&left)
            && words < how_many
        {
            return Err(WordError::TooFewWords { words });
        }
        let most = find_max_entry_count(get_memory_budget().saturating_sub(self.held_bytes), &left);
        if how_many > most {
            return Err(WordError::TooManyToRemember { most });
        }

        // The shuffle of Fisher and Yates, on a list of all the ranks. The list is never made: each
        // place holds its own number unless `moved` says otherwise. No entry is removed, since the tombstones
        // could make the map double.
        let mut moved = HashMap::with_capacity(how_many as usize);
        Ok((0..how_many).map(move |_| {
            let place = random_below(&left, rng);
            left -= 1u8;
            let last = moved.get(&left).unwrap_or(&left).clone();
            let rank = if place == left {
                last
            } else {
                moved.insert(place.clone(), last).unwrap_or(place)
            };
            self.nth_from(*sizes.start(), &rank).expect("the rank is below the total")
        }))
    }

    /// The number of words of these sizes, which is not 0.
    fn total(&self, sizes: &RangeInclusive<u64>) -> Result<Cow<'_, UBig>, WordError> {
        let (&first, &last) = (sizes.start(), sizes.end());
        let no_words = WordError::NoWords { first, last };
        if sizes.is_empty() {
            return Err(no_words);
        }
        let ranking = self.ranking();
        let mut total = Cow::Borrowed(ranking.count(last)?);
        for n in first..last {
            *total.to_mut() += ranking.count(n)?;
        }
        if total.is_zero() { Err(no_words) } else { Ok(total) }
    }
}

/// Returns how many entries of integers up to `max_value` a `HashMap` holds in `free_bytes`. Its buckets
/// number a power of two, and seven eighths of them may be full.
fn find_max_entry_count(free_bytes: u128, max_value: &UBig) -> u64 {
    let heap_bytes_per_entry = 2 * count_heap_bytes(max_value.bit_len() as u128);
    let entry_counts = (3..u64::BITS).filter_map(|exponent| {
        let bucket_count = 1 << exponent;
        let heap_bytes = free_bytes.checked_sub(bucket_count * BYTES_PER_BUCKET)?;
        Some(
            (bucket_count / 8 * 7)
                .min(heap_bytes.checked_div(heap_bytes_per_entry).unwrap_or(u128::MAX)),
        )
    });
    entry_counts.max().unwrap_or(0) as u64
}

/// Rejection sampling: draws as many bits as `bound` has, until they fall below it.
fn random_below<R: Rng + ?Sized>(bound: &UBig, rng: &mut R) -> UBig {
    let bits = bound.bit_len();
    let mut bytes = vec![0; bits.div_ceil(8)];
    let top_mask = u8::MAX >> (8 * bytes.len() - bits);
    loop {
        rng.fill_bytes(&mut bytes);
        bytes[0] &= top_mask;
        let drawn = UBig::from_be_bytes(&bytes);
        if drawn < *bound {
            return drawn;
        }
    }
}
