//! Prefix codes that one table look-up decodes.

use super::Bits;

pub const CODE_BITS: u32 = 12;

/// The size of each symbol's code, or 0 if it does not occur, by the package-merge algorithm.
pub fn sizes(counts: &[usize]) -> Vec<u32> {
    let used = counts.iter().enumerate().filter(|(_, count)| **count > 0);
    let leaves: Vec<(usize, Vec<usize>)> =
        used.map(|(symbol, &count)| (count, vec![symbol])).collect();
    let mut level = Vec::new();
    for _ in 0..CODE_BITS {
        let package = |[a, b]: &[(usize, Vec<usize>); 2]| (a.0 + b.0, [&a.1[..], &b.1].concat());
        level = level.as_chunks().0.iter().map(package).chain(leaves.iter().cloned()).collect();
        level.sort();
    }
    let mut sizes = vec![0; counts.len()];
    let chosen = level.iter().take(2 * leaves.len() - 2);
    chosen.flat_map(|(_, symbols)| symbols).for_each(|&symbol| sizes[symbol] += 1);
    sizes
}

/// Gives each symbol, shortest first, the first code that is still free.
pub fn codes(sizes: &[u32]) -> Vec<Bits> {
    let mut codes = vec![Bits::default(); sizes.len()];
    let mut is_taken = [false; 1 << CODE_BITS];
    let mut value = 0;
    for count in 1..=CODE_BITS {
        for (code, _) in codes.iter_mut().zip(sizes).filter(|(_, size)| **size == count) {
            while is_taken[value] {
                value += 1;
            }
            is_taken[value..].iter_mut().step_by(1 << count).for_each(|taken| *taken = true);
            *code = Bits { value, count };
        }
    }
    codes
}
