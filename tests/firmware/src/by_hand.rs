//! The 40-bit line code's encoder, as one would write it without this crate.

const BITS: usize = 40;
const MOST: usize = 4;
/// A state is a last bit, a run and a balance. After them come the start and a dead end.
const START: usize = 2 * MOST * (2 * MOST + 1);
const DEAD: usize = START + 1;

static NEXT: [[u8; 2]; DEAD + 1] = {
    let mut next = [[DEAD as u8; 2]; DEAD + 1];
    let mut index = 0;
    while index < 2 * DEAD {
        let (state, bit) = (index / 2, index % 2);
        let run = if state < START && state % 2 == bit { state / 2 % MOST + 1 } else { 0 };
        // Stored with `MOST` added.
        let balance = if state < START { state / (2 * MOST) } else { MOST };
        let balance = (balance + 2 * bit).wrapping_sub(1);
        if run < MOST && balance <= 2 * MOST {
            next[state][bit] = (balance * 2 * MOST + run * 2 + bit) as u8;
        }
        index += 1;
    }
    next
};

/// For each position and state, the ways to finish once a bit there has led to that state.
static ENDINGS: [[u64; DEAD + 1]; BITS] = {
    let mut endings = [[0; DEAD + 1]; BITS];
    let mut index = BITS * START;
    while index > 0 {
        index -= 1;
        let (position, state) = (index / START, index % START);
        let [zero, one] = NEXT[state];
        endings[position][state] = match position + 1 {
            BITS => (state / (2 * MOST) == MOST) as u64,
            later => endings[later][zero as usize] + endings[later][one as usize],
        };
    }
    endings
};

pub fn encode(payload: u32, bits: &mut [u8; BITS]) {
    let mut rank = u64::from(payload);
    let mut state = START;
    for (bit, endings) in bits.iter_mut().zip(&ENDINGS) {
        let [zero, one] = NEXT[state];
        let with_zero = endings[usize::from(zero)];
        if rank < with_zero {
            (*bit, state) = (0, zero.into());
        } else {
            rank -= with_zero;
            (*bit, state) = (1, one.into());
        }
    }
}
