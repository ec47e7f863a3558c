//! Which function lies where in the linked program.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result};

use super::assembly::TEXT_LABEL;

pub struct Function {
    pub name: String,
    pub addresses: Range<u32>,
}

/// Both lists are in order of address.
pub struct Symbols {
    /// Each runs up to the next symbol, so it may end in padding or strings.
    pub csrc: Vec<Function>,
    /// Each holds instructions alone.
    pub rust: Vec<Function>,
}

impl Symbols {
    /// Takes the output of `nm --numeric-sort`, and the Rust functions as they were printed.
    pub fn new(names: &str, mut rust: Vec<Function>) -> Result<Self> {
        let code: Vec<(u32, &str)> = names.lines().filter_map(code_symbol).collect();
        let base = address(names, TEXT_LABEL)?;
        for Function { addresses, .. } in &mut rust {
            *addresses = base + addresses.start..base + addresses.end;
        }
        let csrc = code.windows(2).filter(|pair| pair[0].0 < base).map(|pair| Function {
            name: pair[0].1.strip_prefix('_').unwrap_or(pair[0].1).to_owned(),
            addresses: pair[0].0..pair[1].0,
        });
        Ok(Self { csrc: csrc.collect(), rust })
    }

    /// A line for each function: address, size and name.
    pub fn map(&self) -> String {
        let line = |Function { name, addresses }: &Function| {
            format!("{:08X} {:6} {name}\n", addresses.start, addresses.len())
        };
        self.csrc.iter().chain(&self.rust).map(line).collect()
    }
}

/// The addresses in the output of `nm`.
pub fn all(names: &str) -> HashMap<&str, u32> {
    let symbols = names.lines().filter_map(|line| {
        let mut words = line.split(' ');
        let address = u32::from_str_radix(words.next()?, 16).ok()?;
        Some((words.next_back()?, address))
    });
    symbols.collect()
}

/// Looks a symbol up in the output of `nm`.
pub fn address(names: &str, symbol: &str) -> Result<u32> {
    all(names).get(symbol).copied().with_context(|| format!("the program has no symbol {symbol}"))
}

fn code_symbol(line: &str) -> Option<(u32, &str)> {
    let (address, rest) = line.split_once(' ')?;
    let name = rest.strip_prefix(['t', 'T'])?.trim();
    // Names with a dot in front mark sections, which may start with strings.
    Some((u32::from_str_radix(address, 16).ok()?, name)).filter(|_| !name.starts_with('.'))
}
