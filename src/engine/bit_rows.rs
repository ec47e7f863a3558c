//! Sets of places on a grid, kept as bit `column` of word `row`. Places are `(column, row)`.

use super::Rng;

pub fn count(rows: &[u32]) -> u32 {
    rows.iter().filter(|&&bits| bits != 0).map(|bits| bits.count_ones()).sum()
}

/// The first place in reading order, from row `start` on.
#[inline]
pub fn first_from(rows: &[u32], start: usize) -> Option<(u8, u8)> {
    let mut row = start;
    while *rows.get(row)? == 0 {
        row += 1;
    }
    Some((rows[row].trailing_zeros() as u8, row as u8))
}

/// Removes and returns the next place of a walk that has got to `row`.
#[inline]
pub fn take_next(rows: &mut [u32], row: &mut usize) -> Option<(u8, u8)> {
    let found = first_from(rows, *row);
    *row = found.map_or(rows.len(), |(_, row)| row.into());
    let bits = rows.get_mut(*row)?;
    *bits &= *bits - 1;
    found
}

/// One of the places, each as likely as any other.
pub fn pick(rows: &[u32], rng: &mut Rng) -> Option<(u8, u8)> {
    let mut skip = rng.below(count(rows));
    for (row, &bits) in (0..).zip(rows) {
        let Some(rest) = skip.checked_sub(bits.count_ones()) else {
            let later = (0..skip).fold(bits, |bits, _| bits & (bits - 1));
            return Some((later.trailing_zeros() as u8, row));
        };
        skip = rest;
    }
    None
}
