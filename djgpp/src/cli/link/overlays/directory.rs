//! The runtime's `struct Overlays` with its tables, and the form in which the EXE stores a page.

use anyhow::{Context, Result};
use lz4::block::{CompressionMode, compress};

use super::super::elf::{FIELD, Kind, LOADER_PREFIX, Object, Place, Relocation, Section, Target};
use super::pages::{Layout, Page};
use crate::memory::OverlayRoom;

const DIRECTORY: &str = "overlays";
/// The symbol of the table of `struct StoredPage`, which is filled in after the link.
pub const PAGES: &str = "overlay_pages";
const PAGE_ENTRY_SIZE: usize = 12;
const TIGHTEST: CompressionMode = CompressionMode::HIGHCOMPRESSION(12);

/// A program with no overlays gets a directory of zeros.
pub fn add(object: &mut Object, layout: &Layout, room: Option<OverlayRoom>) -> Result<()> {
    let Layout { pages, overlays, gates, gate_code } = layout;
    let mut pointers = Vec::new();
    let mut numbers = [0; 5];
    if let Some(OverlayRoom { least, whole }) = room {
        let start = object.exports.iter().find(|it| it.0 == format!("{LOADER_PREFIX}start"));
        let start = start.context("the program's dos-runtime is too old for overlays")?.1;
        let gate_table = words(gates.iter().flat_map(|gate| [gate.page, gate.offset]))?;
        let leads: Vec<_> =
            gates.iter().filter_map(|gate| Some(&overlays[gate.lead_of?])).collect();
        let lead_table = words(leads.iter().flat_map(|pages| [pages.start, pages.end]))?;
        let tables = [gate_table, lead_table, vec![0; pages.len() * PAGE_ENTRY_SIZE]];
        let tables = tables.map(|table| add_data(object, table, Vec::new()));
        object.exports.push((PAGES.into(), tables[2]));
        pointers = [&[start, Place { section: *gate_code, offset: 0 }][..], &tables].concat();
        numbers = [gates.len(), leads.len(), pages.len(), least, whole];
    }
    let fields = [[0; 5], numbers].concat().into_iter().flat_map(|it| (it as u32).to_le_bytes());
    let relocations = pointers.into_iter().enumerate().map(|(index, place)| Relocation {
        offset: index * FIELD,
        target: Target::Inside(place),
        relative: false,
    });
    let directory = add_data(object, fields.collect(), relocations.collect());
    object.exports.push((DIRECTORY.into(), directory));
    Ok(())
}

fn add_data(object: &mut Object, bytes: Vec<u8>, relocations: Vec<Relocation>) -> Place {
    let section = Section { kind: Kind::Data, align: FIELD, ..Section::code(&bytes, relocations) };
    object.sections.push(section);
    Place { section: object.sections.len() - 1, offset: 0 }
}

fn words(numbers: impl IntoIterator<Item = usize>) -> Result<Vec<u8>> {
    let word = |number| u16::try_from(number).map(u16::to_le_bytes);
    let words: Result<Vec<_>, _> = numbers.into_iter().map(word).collect();
    Ok(words.context("the overlays have more than 65,535 pages")?.concat())
}

/// Returns its `struct StoredPage`, and the record that is to lie at `in_file`.
pub fn store(page: &Page, in_file: usize) -> Result<(Vec<u8>, Vec<u8>)> {
    let packed = compress(&page.bytes, Some(TIGHTEST), false)?;
    let mut record = [words(page.branches.iter().copied())?, packed.clone()].concat();
    record.resize(record.len().next_multiple_of(FIELD), 0);
    let dwords = record.as_chunks().0.iter().map(|&dword| u32::from_le_bytes(dword));
    let sum = dwords.fold(0, u32::wrapping_add);
    let place_and_sum = [u32::try_from(in_file)?, sum].map(u32::to_le_bytes).concat();
    Ok(([place_and_sum, words([page.branches.len(), packed.len()])?].concat(), record))
}
