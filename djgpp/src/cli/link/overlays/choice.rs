//! Which overlay a function or a piece of stored data goes to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use twoup_bridge::process::status;
use twoup_bridge::project::Overlay;

use super::super::elf::{Kind, LOADER_PREFIX, Object, Section, Target};
use crate::pages::PAGE_SIZE;

/// `dos_runtime::stored!` puts its bytes in a section whose name begins so.
const STORED_PREFIX: &str = ".stored.";

type Overlays = BTreeMap<String, Overlay>;

/// Overlays are numbered in the order of their names.
pub fn assign(object: &mut Object, overlays: &Overlays) {
    let mut unused: Vec<&String> = overlays.values().flat_map(|it| &it.parts).collect();
    for section in &mut object.sections {
        let Some(name) = movable_name(section) else { continue };
        unused.retain(|pattern| !name.contains(*pattern));
        section.overlay = choose(name, overlays);
    }
    for pattern in unused {
        status("Warning", format!("no function's name holds the overlay part \"{pattern}\""));
    }
}

/// The sections that are leads. One that the compiler has inlined away is an error, as the program
/// would read its disk just where it was meant not to.
pub fn leads(object: &Object, overlays: &Overlays) -> Result<BTreeSet<usize>> {
    let mut leads = BTreeSet::new();
    for (number, (name, overlay)) in overlays.iter().enumerate() {
        for pattern in &overlay.leads {
            let is_lead = |it: &Section| it.overlay == Some(number) && it.name.contains(pattern);
            ensure!(
                object.sections.iter().any(is_lead),
                "the overlay {name} has no function for its lead \"{pattern}\". \
                 If that was inlined, mark it #[inline(never)]"
            );
            leads.extend((0..object.sections.len()).filter(|&it| is_lead(&object.sections[it])));
        }
    }
    Ok(leads)
}

fn movable_name(section: &Section) -> Option<&str> {
    match section.kind {
        Kind::Code => Some(section.name.as_str()).filter(|_| !section.bytes.is_empty()),
        Kind::Data => {
            section.name.strip_prefix(STORED_PREFIX).filter(|_| section.bytes.len() <= PAGE_SIZE)
        }
        Kind::Zeroes => None,
    }
}

/// The pattern that stands first in the name decides, so a generic function's own path comes
/// before those of its types. Of two that begin together, the longer does.
fn choose(name: &str, overlays: &Overlays) -> Option<usize> {
    let patterns = overlays.values().enumerate().flat_map(|(number, overlay)| {
        overlay.parts.iter().filter_map(move |it| Some((name.find(it)?, Reverse(it.len()), number)))
    });
    patterns.min().map(|(_, _, number)| number)
}

pub fn keep_back_what_cannot_move(object: &mut Object) {
    let is_loader = |name: &str| name.starts_with(LOADER_PREFIX);
    let mut pending: Vec<usize> =
        object.exports.iter().filter(|it| is_loader(&it.0)).map(|it| it.1.section).collect();
    let mut is_reached = vec![false; object.sections.len()];
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut is_reached[number], true) {
            pending.extend(object.sections[number].relocations.iter().filter_map(|it| {
                let Target::Inside(place) = it.target else { return None };
                Some(place.section)
            }));
        }
    }
    for (_, place) in &object.exports {
        is_reached[place.section] = true;
    }
    for (number, section) in object.sections.iter_mut().enumerate() {
        // Assembly that takes the address of a label may go on to count from it.
        let counts_addresses = section.relocations.iter().any(|it| {
            matches!(it.target, Target::Inside(to) if to.section == number && to.offset != 0)
                && !it.relative
        });
        if is_reached[number] || counts_addresses {
            section.overlay = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::elf::{Place, Relocation};
    use super::*;

    #[test]
    fn the_first_pattern_in_a_name_decides_and_then_the_longer() {
        let table =
            "a.parts = ['demo::save']\nb.parts = ['demo::chess']\nc.parts = ['demo::chess::menu']";
        let overlays = toml::from_str(table).unwrap();
        for (name, overlay) in [
            ("demo::save::<demo::chess::menu::Choice>", Some(0)),
            ("<demo::Stage<demo::chess::Board>>::tick", Some(1)),
            ("demo::chess::menu::run", Some(2)),
            ("demo::title", None),
        ] {
            assert_eq!(choose(name, &overlays), overlay, "{name}");
        }
    }

    #[test]
    fn the_loader_with_all_that_it_uses_and_code_that_counts_addresses_stay() {
        let section = |to: Option<(usize, i64)>| {
            let target = to.map(|(section, offset)| Target::Inside(Place { section, offset }));
            let relocation = |target| Relocation { offset: 0, target, relative: false };
            Section { overlay: Some(0), ..Section::code(&[0; 8], target.map(relocation)) }
        };
        let sections = [Some((1, 0)), Some((2, 0)), None, Some((3, 4)), Some((4, 0)), Some((2, 0))];
        let exports = vec![(format!("{LOADER_PREFIX}enter"), Place { section: 0, offset: 0 })];
        let mut object = Object { sections: sections.map(section).into(), exports };
        keep_back_what_cannot_move(&mut object);
        let moves: Vec<bool> = object.sections.iter().map(|it| it.overlay.is_some()).collect();
        assert_eq!(moves, [false, false, false, false, true, true]);
    }
}
