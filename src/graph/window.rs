//! The DP a row at a time, for states that lead to each other. A *row* is their counts at one n.
//!
//! Each state has a *delay line*: its latest counts, newest first, as far back as anything reads
//! them. A *tap* is one such read, times an edge's ways, and a line's new count is the sum of its
//! taps. The lines all lie in one buffer, the *window*, and moving its head back ages them all.
//!
//! There are two arrangements. End to end, each line takes only the cells that it needs, and the head moves
//! by one. Side by side, the window is a few whole rows, and the head moves by a row. Neighbouring
//! lines that read their neighbours alike, as the depths of brackets do, are then a *band*, which is
//! worked out in slices.

use super::arithmetic::Arithmetic;
use crate::cost::{
    MAX_ROW_MAJOR_SIZE, MIN_BAND_LEN, MIN_SLACK_CELLS, MIN_SLACK_ROWS, WINDOW_SLACK_DIVISOR,
};

/// A line's count at n takes `ways` times that of the line `source` at n − `size`.
pub(super) struct Term {
    pub line: usize,
    pub source: usize,
    pub size: u64,
    pub ways: u64,
}

type AddTerm<'a> = &'a mut dyn FnMut(Term);

/// Packed, since there may be tens of millions.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Tap<Ways: Copy> {
    ways: Ways,
    /// From the window's head.
    place: u32,
}

/// Returns an upper bound on the counts that exist when a run needs `cell_count`. A window has slack, and
/// a series keeps a few old counts and some spare capacity.
pub(crate) fn add_slack(cell_count: u128) -> u128 {
    cell_count + cell_count / 4 + MIN_SLACK_CELLS as u128
}

/// Returns the bytes of the taps for `term_count` terms. Their ways are no wider than a count or a `u64`.
pub(super) fn count_term_bytes(term_count: usize, number_bytes: u128) -> u128 {
    term_count as u128 * (number_bytes.min(size_of::<u64>() as u128) + size_of::<u32>() as u128)
}

/// Its taps are those from the previous line's `taps_end` to its own.
#[derive(Clone, Copy)]
struct Line {
    taps_end: u32,
    place: u32,
    /// Where the band that it is in ends, or 0 if too little of one is left.
    band_end: u32,
}

pub(super) struct Window<A: Arithmetic> {
    lines: Box<[Line]>,
    taps: Box<[Tap<A::Ways>]>,
    /// The window is `buffer[head..head + len]`.
    buffer: Box<[A::Number]>,
    head: usize,
    len: usize,
    /// How far apart a line's cells are, and so how far the head moves.
    stride: usize,
    /// What has been added towards the next line's count.
    sum: A::Sum,
}

impl<A: Arithmetic> Window<A> {
    /// A window of zeros, before its first row. `each_term` is called twice. The source of a term of
    /// size 0 is an earlier line.
    pub fn new(arithmetic: &A, lines: usize, each_term: &dyn Fn(AddTerm<'_>)) -> Self {
        let Arrangement { mut lines, taps, len, stride } =
            Arrangement::new(lines, each_term, A::IS_VECTORISED);
        let mut taps: Box<[_]> = vec![Tap { ways: arithmetic.ways(0), place: 0 }; taps].into();
        each_term(&mut |Term { line, source, size, ways }| {
            debug_assert!(size > 0 || source < line);
            let place = lines[source].place + size as u32 * stride as u32;
            taps[lines[line].taps_end as usize] = Tap { ways: arithmetic.ways(ways), place };
            lines[line].taps_end += 1;
        });
        let slack =
            (len / WINDOW_SLACK_DIVISOR).max(MIN_SLACK_CELLS).div_ceil(stride).max(MIN_SLACK_ROWS)
                * stride;
        let buffer = vec![A::Number::default(); slack + len].into();
        let mut window =
            Self { lines, taps, buffer, head: slack, len, stride, sum: A::Sum::default() };
        if A::IS_VECTORISED && stride > 1 {
            window.find_bands();
        }
        window
    }

    fn find_bands(&mut self) {
        let mut band_end = self.lines.len();
        for line in (0..self.lines.len() - 1).rev() {
            if !self.next_reads_alike(line) {
                band_end = line + 1;
            } else if band_end - line >= MIN_BAND_LEN {
                self.lines[line].band_end = band_end as u32;
            }
        }
    }

    /// Whether the next line has this one's taps, each one place on, and all into earlier rows.
    fn next_reads_alike(&self, line: usize) -> bool {
        let start = self.first_tap(line);
        let len = self.first_tap(line + 1) - start;
        let mut alike = self.first_tap(line + 2) == start + 2 * len;
        let mut index = start;
        while alike && index < start + len {
            let Tap { ways, place } = self.taps[index];
            let Tap { ways: next_ways, place: next_place } = self.taps[index + len];
            alike = next_ways == ways && next_place == place + 1 && place as usize >= self.stride;
            index += 1;
        }
        alike
    }

    #[inline(always)]
    fn first_tap(&self, line: usize) -> usize {
        if line == 0 { 0 } else { self.lines[line - 1].taps_end as usize }
    }

    /// Goes on to the next row, whose counts are then stale until they are filled.
    #[inline(always)]
    pub fn advance(&mut self) {
        if self.head == 0 {
            self.move_back();
        }
        self.head -= self.stride;
    }

    fn move_back(&mut self) {
        let slack = self.buffer.len() - self.len;
        // The oldest cells are about to leave the window.
        let mut end = self.len - self.stride;
        while end > 0 {
            let start = end.saturating_sub(slack);
            let (low, high) = self.buffer.split_at_mut(start + slack);
            low[start..end].swap_with_slice(&mut high[..end - start]);
            end = start;
        }
        self.head = slack;
    }

    /// Adds a count from outside the window into the next line that is filled.
    #[inline(always)]
    pub fn feed(&mut self, arithmetic: &A, count: &A::Number) {
        arithmetic.add(&mut self.sum, arithmetic.ways(1), count);
    }

    /// Works out this row's counts for the lines from `start` up to `end`.
    // Build scripts run unoptimised, where an iterator or a `Vec` index costs several calls.
    pub fn fill(&mut self, arithmetic: &A, start: usize, end: usize) {
        let mut tap = self.first_tap(start);
        // As a local, the sum can stay in registers.
        let mut sum = std::mem::take(&mut self.sum);
        let cells = self.buffer.split_at_mut(self.head).1;
        let lines = &*self.lines;
        let taps = &*self.taps;
        let mut line = start;
        while line < end {
            let Line { taps_end, place, band_end } = lines[line];
            // The first line goes alone, since it may have been fed.
            if A::IS_VECTORISED && band_end > 0 && line > start {
                let band_end = end.min(band_end as usize);
                let (row, past) = cells.split_at_mut(self.stride);
                fill_band(
                    arithmetic,
                    &mut row[line..band_end],
                    &taps[tap..taps_end as usize],
                    past,
                    self.stride,
                );
                line = band_end;
                tap = lines[line - 1].taps_end as usize;
                continue;
            }
            while tap < taps_end as usize {
                let Tap { ways, place } = taps[tap];
                arithmetic.add(&mut sum, ways, &cells[place as usize]);
                tap += 1;
            }
            arithmetic.store(&mut sum, &mut cells[place as usize]);
            line += 1;
        }
        self.sum = sum;
    }

    /// Makes this row's count 0 in a line that is skipped. That keeps any later lines that have never
    /// been filled at 0 too, since end to end each takes its stale count from the one before.
    #[inline(always)]
    pub fn skip_from(&mut self, line: usize) {
        self.buffer[self.head + self.lines[line].place as usize] = A::Number::default();
    }

    /// A line's count in this row.
    #[inline(always)]
    pub fn count(&self, line: usize) -> &A::Number {
        &self.buffer[self.head + self.lines[line].place as usize]
    }

    /// All that later rows depend on.
    pub fn cells(&self) -> &[A::Number] {
        &self.buffer[self.head..self.head + self.len]
    }

    /// The line that has the cell at `place`.
    pub fn line_at(&self, place: usize) -> usize {
        match self.stride {
            1 => self.lines.partition_point(|line| line.place as usize <= place) - 1,
            lines => place % lines,
        }
    }
}

/// `taps` are those of the band's first line. `past` is the window from the place `stride` on.
fn fill_band<A: Arithmetic>(
    arithmetic: &A,
    band: &mut [A::Number],
    mut taps: &[Tap<A::Ways>],
    past: &[A::Number],
    stride: usize,
) {
    let len = band.len();
    let read = |place: u32| &past[place as usize - stride..][..len];
    match taps {
        // The braces copy a packed field, which cannot be borrowed.
        [first, others @ ..] if { first.ways } == arithmetic.ways(1) => {
            band.clone_from_slice(read(first.place));
            taps = others;
        }
        _ => band.fill(A::Number::default()),
    }
    for &Tap { ways, place } in taps {
        arithmetic.add_slice(band, ways, read(place));
    }
}

/// Where the lines lie. This part does not depend on the kind of number.
struct Arrangement {
    /// Each `taps_end` is still where that line's taps start.
    lines: Box<[Line]>,
    taps: usize,
    len: usize,
    stride: usize,
}

impl Arrangement {
    fn new(lines: usize, each_term: &dyn Fn(AddTerm<'_>), wants_bands: bool) -> Self {
        let mut taps_of: Box<[u32]> = vec![0; lines].into();
        let mut depths: Box<[u64]> = vec![0; lines].into();
        let mut deepest = 0;
        each_term(&mut |term| {
            taps_of[term.line] += 1;
            if term.size > depths[term.source] {
                depths[term.source] = term.size;
                deepest = term.size.max(deepest);
            }
        });
        let is_side_by_side =
            wants_bands && lines > MIN_BAND_LEN && (1..=MAX_ROW_MAJOR_SIZE).contains(&deepest);

        let mut laid_out = Vec::with_capacity(lines);
        let mut taps = 0;
        let mut place = 0;
        for line in 0..lines {
            laid_out.push(Line { taps_end: taps, place, band_end: 0 });
            taps += taps_of[line];
            debug_assert!(
                u64::from(place) + depths[line] < 1 << 32,
                "`Limit::Window` bounds the cells"
            );
            place += if is_side_by_side { 1 } else { depths[line] as u32 + 1 };
        }
        let stride = if is_side_by_side { lines } else { 1 };
        let len = if is_side_by_side { lines * (deepest as usize + 1) } else { place as usize };
        Self { lines: laid_out.into(), taps: taps as usize, len, stride }
    }
}
