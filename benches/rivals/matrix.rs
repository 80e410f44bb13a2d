//! Walks on a graph by repeated squaring of its matrix.

pub const P: u32 = 1_000_000_007;

/// Sixteen products of residues fit a `u64`.
fn dot(a: &[u32], b: &[u32]) -> u32 {
    let mut total = 0u128;
    for (a, b) in a.chunks(16).zip(b.chunks(16)) {
        let products = a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b));
        total += u128::from(products.sum::<u64>());
    }
    (total % u128::from(P)) as u32
}

/// The walks of `steps` edges from the first vertex to the last.
pub fn walks(adjacency: &[Vec<u32>], mut steps: u64) -> u32 {
    let (len, mut power) = (adjacency.len(), adjacency.concat());
    let mut to_last = Vec::from_iter((1..=len).map(|vertex| u32::from(vertex == len)));
    loop {
        if steps & 1 == 1 {
            to_last = power.chunks(len).map(|row| dot(row, &to_last)).collect();
        }
        steps >>= 1;
        if steps == 0 {
            return to_last[0];
        }
        let turned = Vec::from_iter((0..len * len).map(|i| power[i % len * len + i / len]));
        let mut square = Vec::with_capacity(len * len);
        power
            .chunks(len)
            .for_each(|row| square.extend(turned.chunks(len).map(|col| dot(row, col))));
        power = square;
    }
}
