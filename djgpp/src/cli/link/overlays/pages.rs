//! Fills pages with the overlays' sections.
//!
//! A page may be loaded anywhere. So only its own branches lead straight into it, and every other
//! reference leads to a gate, which stays in memory.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use anyhow::{Context, Result};

use super::super::assembly::CODE_ALIGN;
use super::super::elf::{FIELD, Object, Place, Relocation, Section, Target};
use super::super::splice::CALL;
use crate::pages::PAGE_SIZE;

/// A closed gate calls this routine of `csrc/`.
const LOADER_ENTRY: &str = "overlay_entry";
const GATE_SIZE: usize = 1 + FIELD;

pub struct Layout {
    pub pages: Vec<Page>,
    /// The pages of each. Its first and last may hold a part of its neighbours too.
    pub overlays: Vec<Range<usize>>,
    /// In order of their fields.
    pub gates: Vec<Spot>,
    /// The section of the gates' code.
    pub gate_code: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The overlay of which it is a lead.
    pub lead_of: Option<usize>,
    pub page: usize,
    pub offset: usize,
}

#[derive(Default)]
pub struct Page {
    pub parts: Vec<Part>,
    pub bytes: Vec<u8>,
    /// The fields of its branches to other code. Each holds an address, which the loader turns
    /// into a distance.
    pub branches: Vec<usize>,
}

pub struct Part {
    pub section: usize,
    pub offset: usize,
}

pub fn lay_out(object: &mut Object, overlays: usize, leads: &BTreeSet<usize>) -> Layout {
    let mut pages = Vec::new();
    let overlays = (0..overlays).map(|overlay| place(object, overlay, &mut pages)).collect();
    let mut spots = HashMap::new();
    for (page, Page { parts, .. }) in pages.iter().enumerate() {
        for &Part { section, offset } in parts {
            let lead_of = object.sections[section].overlay.filter(|_| leads.contains(&section));
            spots.insert(section, Spot { lead_of, page, offset });
        }
    }
    let gate_code = object.sections.len();
    let gates = lead_through_gates(object, &spots, gate_code);
    let calls = (0..gates.len()).map(|gate| Relocation {
        offset: gate * GATE_SIZE + 1,
        target: Target::Outside(LOADER_ENTRY.into(), 0),
        relative: true,
    });
    let code = Section::code(&[CALL, 0, 0, 0, 0].repeat(gates.len()), calls);
    object.sections.push(Section { name: "(the overlays' gates)".into(), ..code });
    export_what_pages_use(object);
    Layout { pages, overlays, gates, gate_code }
}

/// Puts each section in the first of the overlay's pages that has room, and returns those.
fn place(object: &Object, overlay: usize, pages: &mut Vec<Page>) -> Range<usize> {
    let mut sections: Vec<_> =
        object.sections.iter().enumerate().filter(|it| it.1.overlay == Some(overlay)).collect();
    // Neighbours by name call each other, and pack well together.
    sections.sort_by_key(|(_, section)| &section.name);
    let (shared, mut used) = (pages.len().saturating_sub(1), BTreeSet::new());
    for (number, section) in sections {
        let start = |page: &Page| page.bytes.len().next_multiple_of(section.align.min(CODE_ALIGN));
        let has_room = |page: &Page| start(page) + section.bytes.len() <= PAGE_SIZE;
        let page = (shared..pages.len()).find(|&it| has_room(&pages[it])).unwrap_or_else(|| {
            pages.push(Page::default());
            pages.len() - 1
        });
        let offset = start(&pages[page]);
        pages[page].bytes.resize(offset, 0);
        pages[page].bytes.extend(&section.bytes);
        pages[page].parts.push(Part { section: number, offset });
        used.insert(page);
    }
    used.first().map_or(0..0, |&first| first..pages.len())
}

/// Returns where each gate leads.
fn lead_through_gates(
    object: &mut Object,
    spots: &HashMap<usize, Spot>,
    gate_code: usize,
) -> Vec<Spot> {
    let mut users = BTreeMap::<Spot, Vec<&mut Place>>::new();
    for (number, section) in object.sections.iter_mut().enumerate() {
        let own_page = spots.get(&number).map(|spot| spot.page);
        for Relocation { target, relative, .. } in &mut section.relocations {
            let Target::Inside(place) = target else { continue };
            let Some(&spot) = spots.get(&place.section) else { continue };
            // A jump table leads into a function too, but is no call of it.
            let lead_of = spot.lead_of.filter(|_| place.offset == 0);
            if lead_of.is_some() || !(*relative && own_page == Some(spot.page)) {
                let offset = spot.offset + place.offset as usize;
                users.entry(Spot { lead_of, offset, ..spot }).or_default().push(place);
            }
        }
    }
    for (gate, places) in users.values_mut().enumerate() {
        for place in places {
            **place = Place { section: gate_code, offset: (gate * GATE_SIZE) as i64 };
        }
    }
    users.into_keys().collect()
}

fn export_name(section: usize) -> String {
    format!("section_{section}")
}

/// DJGPP's linker never sees the pages, but it lists these symbols.
fn export_what_pages_use(object: &mut Object) {
    let paged = object.sections.iter().filter(|section| section.overlay.is_some());
    let mut used = BTreeSet::new();
    for relocation in paged.flat_map(|section| &section.relocations) {
        if let Target::Inside(Place { section, .. }) = relocation.target {
            used.extend(Some(section).filter(|&it| object.sections[it].overlay.is_none()));
        }
    }
    let export = |section| (export_name(section), Place { section, offset: 0 });
    object.exports.extend(used.into_iter().map(export));
}

impl Page {
    /// Writes its references, given the addresses of the linked program's symbols.
    pub fn fill(&mut self, object: &Object, addresses: &HashMap<&str, u32>) -> Result<()> {
        let address = |name: &str| {
            let address = addresses.get(&*format!("_{name}")).map(|&it| i64::from(it));
            address.with_context(|| format!("an overlay uses {name}, which the program lacks"))
        };
        for part in &self.parts {
            for relocation in &object.sections[part.section].relocations {
                let field = part.offset + relocation.offset;
                let own = |to: &Place| self.parts.iter().find(|it| it.section == to.section);
                let value = match &relocation.target {
                    Target::Inside(to) if let Some(own) = own(to) => {
                        own.offset as i64 + to.offset - (field + FIELD) as i64
                    }
                    other => {
                        self.branches.extend(relocation.relative.then_some(field));
                        match other {
                            Target::Inside(to) => address(&export_name(to.section))? + to.offset,
                            Target::Outside(name, offset) => address(name)? + offset,
                        }
                    }
                };
                self.bytes[field..][..FIELD].copy_from_slice(&(value as u32).to_le_bytes());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its first fields refer to the given sections, by a branch or by their address.
    fn function(overlay: Option<usize>, size: usize, uses: &[(usize, bool)]) -> Section {
        let relocations = uses.iter().enumerate().map(|(index, &(section, relative))| Relocation {
            offset: index * FIELD,
            target: Target::Inside(Place { section, offset: 0 }),
            relative,
        });
        Section { overlay, ..Section::code(&vec![0; size], relocations) }
    }

    #[test]
    fn only_a_branch_within_its_page_needs_no_gate() {
        let sections = vec![
            function(None, 4, &[(1, true)]),
            function(Some(0), 16, &[(3, true), (2, true), (3, false), (0, true)]),
            function(Some(0), PAGE_SIZE, &[]),
            function(Some(0), 4, &[]),
        ];
        let mut object = Object { sections, exports: Vec::new() };
        let Layout { mut pages, gates, gate_code, .. } = lay_out(&mut object, 1, &BTreeSet::new());
        let gates: Vec<_> = gates.iter().map(|gate| (gate.page, gate.offset)).collect();
        assert_eq!(gates, [(0, 0), (0, 16), (1, 0)]);
        let first_gate = Target::Inside(Place { section: gate_code, offset: 0 });
        assert_eq!(object.sections[0].relocations[0].target, first_gate);

        pages[0].fill(&object, &[("_section_0", 0x1000), ("_section_4", 0x2000)].into()).unwrap();
        let fields = [12, 0x2000 + 10, 0x2000 + 5, 0x1000, 0].map(u32::to_le_bytes);
        assert_eq!(pages[0].bytes, fields.as_flattened());
        assert_eq!(pages[0].branches, [4, 12]);
    }

    #[test]
    fn a_lead_is_called_through_its_gate_even_from_its_own_page() {
        let sections = vec![function(Some(0), 4, &[(1, true)]), function(Some(0), 4, &[])];
        let layout = lay_out(&mut Object { sections, exports: Vec::new() }, 1, &[1].into());
        assert_eq!(layout.gates, [Spot { lead_of: Some(0), page: 0, offset: 4 }]);
    }

    #[test]
    fn an_overlay_begins_in_the_last_page_of_the_one_before_if_there_is_room() {
        let sizes = [(0, PAGE_SIZE), (0, 100), (1, 100), (1, PAGE_SIZE), (3, 1)];
        let sections = sizes.map(|(overlay, size)| function(Some(overlay), size, &[])).into();
        let layout = lay_out(&mut Object { sections, exports: Vec::new() }, 4, &BTreeSet::new());
        assert_eq!(layout.overlays, [0..2, 1..3, 0..0, 3..4]);
    }
}
