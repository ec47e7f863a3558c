//! Leaves the parts of a program that its settings name in the EXE, for the runtime to read when
//! they are called for. `docs/overlays.md` describes the whole.

mod choice;
mod cut;
mod directory;
mod pages;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use twoup_bridge::project::Settings;

pub use self::choice::assign;
use self::pages::Page;
use super::elf::{Kind, Object, Target};
use super::go32::{self, Image};
use super::symbols::{self, Function, Symbols};
use crate::memory::OverlayRoom;
use crate::pages::{FIRST_PAGE, FRAME_SIZE};

/// Beside the frames, for a packed page and the loader's tables. `csrc/runtime.h` agrees.
const LOADER_ROOM: usize = 12 * 1024;
/// Beside what one call brings in, for the pages that calls will return to.
const SPARE_FRAMES: usize = 4;

pub struct Overlays {
    pages: Vec<Page>,
    pub room: Option<OverlayRoom>,
}

impl Overlays {
    /// Lays out the sections that [`assign`] chose, and gives the rest gates to them.
    pub fn split(object: &mut Object, settings: &Settings) -> Result<Self> {
        choice::keep_back_what_cannot_move(object);
        let leads = choice::leads(object, &settings.overlays)?;
        cut::cut_long_functions(object);
        let layout = pages::lay_out(object, settings.overlays.len(), &leads);
        let room_for = |frames: usize| LOADER_ROOM + frames * FRAME_SIZE;
        let whole = room_for(layout.pages.len());
        let least = whole.min(settings.overlay_kb as usize * 1024);
        for ((name, overlay), pages) in settings.overlays.iter().zip(&layout.overlays) {
            let at_once = if overlay.leads.is_empty() { 1 } else { pages.len() };
            let needed = whole.min(room_for(at_once + SPARE_FRAMES));
            ensure!(
                needed <= least,
                "the overlay {name} needs an overlay-kb of at least {}",
                needed / 1024
            );
        }
        let room = (!layout.pages.is_empty()).then_some(OverlayRoom { least, whole });
        directory::add(object, &layout, room)?;
        Ok(Self { pages: layout.pages, room })
    }

    /// The symbols of `csrc/` that they use, which the rest of the program may not.
    pub fn imports<'a>(&self, object: &'a Object) -> BTreeSet<&'a str> {
        let parts = self.pages.iter().flat_map(|page| &page.parts);
        let relocations = parts.flat_map(|part| &object.sections[part.section].relocations);
        let name = |target: &'a Target| match target {
            Target::Outside(name, _) => Some(name.as_str()),
            Target::Inside(_) => None,
        };
        relocations.filter_map(|relocation| name(&relocation.target)).collect()
    }

    /// Fills in the pages' addresses from the output of `nm`, and adds them to the linked program
    /// from [`FIRST_PAGE`] on, for the check and the map.
    pub fn link(
        &mut self,
        object: &Object,
        names: &str,
        image: &mut Image,
        symbols: &mut Symbols,
    ) -> Result<()> {
        let addresses = symbols::all(names);
        for (number, page) in self.pages.iter_mut().enumerate() {
            page.fill(object, &addresses)?;
            let start = FIRST_PAGE as usize + number * FRAME_SIZE;
            image.memory.resize(start, 0);
            image.memory.extend(&page.bytes);
            for part in &page.parts {
                let section = &object.sections[part.section];
                let [from, to] = [0, section.bytes.len()].map(|it| start + part.offset + it);
                if section.kind == Kind::Code {
                    let name = section.name.clone();
                    symbols.rust.push(Function { name, addresses: from as u32..to as u32 });
                }
            }
        }
        Ok(())
    }

    /// Packs the pages behind the rest of the EXE, and tells its directory where each one lies.
    pub fn append(&self, exe: &mut Vec<u8>, names: &str) -> Result<()> {
        if self.pages.is_empty() {
            return Ok(());
        }
        let mut entries = Vec::new();
        for page in &self.pages {
            let (entry, record) = directory::store(page, exe.len())?;
            entries.extend(entry);
            exe.extend(record);
        }
        go32::patch_data(exe, symbols::address(names, &format!("_{}", directory::PAGES))?, &entries)
    }
}
