//! Keeps one copy of each function and constant that the program has several of.

use std::collections::HashMap;

use super::elf::Object;

pub fn fold_twins(object: &mut Object) {
    // Sections that differed only in pointing at twins are twins after a round.
    while let Some(renumbered) = drop_twins(object) {
        object.places().for_each(|place| place.section = renumbered[place.section]);
    }
}

/// Returns the new number of each section, if any was dropped.
fn drop_twins(object: &mut Object) -> Option<Vec<usize>> {
    let mut numbers = HashMap::new();
    let (mut renumbered, mut is_kept, mut kept) = (Vec::new(), Vec::new(), 0);
    for section in &object.sections {
        let key = (section.kind, section.align, &section.bytes[..], &section.relocations[..]);
        let number =
            if section.needs_own_address { kept } else { *numbers.entry(key).or_insert(kept) };
        renumbered.push(number);
        is_kept.push(number == kept);
        kept += usize::from(number == kept);
    }
    let overlays: Vec<_> = object.sections.iter().map(|section| section.overlay).collect();
    let mut is_kept = is_kept.into_iter();
    object.sections.retain(|_| is_kept.next() == Some(true));
    // What two overlays share stays in memory, or one would bring in the other.
    for (&number, overlay) in renumbered.iter().zip(overlays) {
        object.sections[number].overlay.take_if(|&mut kept| Some(kept) != overlay);
    }
    (kept < renumbered.len()).then_some(renumbered)
}

#[cfg(test)]
mod tests {
    use super::super::elf::{Kind, Place, Relocation, Section, Target};
    use super::*;

    fn pointing_at(section: usize) -> Vec<Relocation> {
        let target = Target::Inside(Place { section, offset: 0 });
        vec![Relocation { offset: 0, target, relative: false }]
    }

    #[test]
    fn twins_and_then_their_users_are_folded_but_statics_are_not() {
        let section = |needs_own_address, relocations| Section {
            kind: Kind::Data,
            needs_own_address,
            ..Section::code(&[0; 4], relocations)
        };
        let sections = vec![
            section(false, Vec::new()),
            section(false, Vec::new()),
            section(false, pointing_at(0)),
            section(false, pointing_at(1)),
            section(true, pointing_at(3)),
            section(true, pointing_at(2)),
        ];
        let mut object = Object { sections, exports: Vec::new() };
        fold_twins(&mut object);
        let left: Vec<_> = object.sections.into_iter().map(|section| section.relocations).collect();
        assert_eq!(left, [Vec::new(), pointing_at(0), pointing_at(1), pointing_at(1)]);
    }

    #[test]
    fn twins_stay_in_an_overlay_only_if_both_were_in_it() {
        let twins =
            [(0, Some(0)), (0, Some(0)), (1, Some(0)), (1, Some(1)), (2, Some(0)), (2, None)];
        let sections =
            twins.map(|(byte, overlay)| Section { overlay, ..Section::code(&[byte], []) });
        let mut object = Object { sections: sections.into(), exports: Vec::new() };
        fold_twins(&mut object);
        let left: Vec<_> = object.sections.iter().map(|section| section.overlay).collect();
        assert_eq!(left, [Some(0), None, None]);
    }
}
