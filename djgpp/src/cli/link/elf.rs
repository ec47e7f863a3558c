//! Reads what the program uses of the Rust static library.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use object::read::archive::ArchiveFile;
use object::read::elf::{ElfFile32, ElfSection32, ElfSymbol32};
use object::{
    LittleEndian, Object as _, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget,
    SectionFlags, SectionIndex, SectionKind, SymbolKind, elf,
};
use twoup_bridge::process::Run;
use twoup_bridge::{files, tools};

/// Rust symbols that start so are called from C.
const EXPORT_PREFIX: &str = "dosrt_";
/// Those that start so are the loader of overlays, which other programs do without.
pub const LOADER_PREFIX: &str = "dosovl_";
const MAIN: &str = "dosrt_main";
/// How the names of their sections begin.
const ANONYMOUS_CONSTANTS: [&str; 4] =
    [".rodata..L", ".rodata.anon.", ".rodata.cst", ".rodata.str"];
/// The size of a relocated field.
pub const FIELD: usize = 4;

#[derive(Default)]
pub struct Object {
    pub sections: Vec<Section>,
    pub exports: Vec<(String, Place)>,
}

impl Object {
    /// Every reference to one of its own sections.
    pub fn places(&mut self) -> impl Iterator<Item = &mut Place> {
        let relocations = self.sections.iter_mut().flat_map(|section| &mut section.relocations);
        let targets = relocations.filter_map(|relocation| match &mut relocation.target {
            Target::Inside(place) => Some(place),
            Target::Outside(..) => None,
        });
        targets.chain(self.exports.iter_mut().map(|(_, place)| place))
    }
}

/// One function or one piece of data.
pub struct Section {
    pub name: String,
    pub kind: Kind,
    pub align: usize,
    /// A `static` does. Functions and constants may share one.
    pub needs_own_address: bool,
    pub bytes: Vec<u8>,
    /// In order of offset.
    pub relocations: Vec<Relocation>,
    /// `None` if it stays in memory.
    pub overlay: Option<usize>,
}

impl Section {
    /// A function with no name.
    pub fn code(bytes: &[u8], relocations: impl IntoIterator<Item = Relocation>) -> Self {
        Self {
            name: String::new(),
            kind: Kind::Code,
            align: 1,
            needs_own_address: false,
            bytes: bytes.to_vec(),
            relocations: relocations.into_iter().collect(),
            overlay: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Code,
    Data,
    Zeroes,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relocation {
    pub offset: usize,
    pub target: Target,
    /// Whether the field holds the distance from its own end, as in a call, and not an address.
    pub relative: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Inside(Place),
    /// A symbol of `csrc/`, and an offset from it.
    Outside(String, i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub section: usize,
    pub offset: i64,
}

pub fn read(library: &Path, scratch: &Path, has_overlays: bool) -> Result<Object> {
    let merged = scratch.join("rust.elf");
    let mut lld = Command::new(tools::rust::lld()?);
    lld.args(["-flavor", "gnu", "-m", "elf_i386", "-r", "--gc-sections", "--unique"]);
    let roots = roots(&files::read(library)?, has_overlays)?;
    lld.args(roots.iter().map(|root| format!("--undefined={root}")));
    lld.arg(library).arg("-o").arg(&merged).run()?;
    parse(&files::read(&merged)?, &roots).context("cannot convert the Rust code to COFF")
}

fn roots(library: &[u8], has_overlays: bool) -> Result<BTreeSet<String>> {
    let mut roots = BTreeSet::new();
    for symbol in ArchiveFile::parse(library)?.symbols()?.into_iter().flatten() {
        let name = String::from_utf8_lossy(symbol?.name());
        if name.starts_with(EXPORT_PREFIX) || has_overlays && name.starts_with(LOADER_PREFIX) {
            roots.insert(name.into_owned());
        }
    }
    ensure!(roots.contains(MAIN), "the program has no start. Name one with `dos_runtime::main!`");
    Ok(roots)
}

type File<'a> = ElfFile32<'a, LittleEndian>;

struct Reader<'a> {
    file: &'a File<'a>,
    /// Our number for each section that is loaded into memory.
    numbers: HashMap<SectionIndex, usize>,
}

fn parse(bytes: &[u8], roots: &BTreeSet<String>) -> Result<Object> {
    let file = &File::parse(bytes)?;
    let loaded: Vec<_> = file.sections().filter(is_loaded).collect();
    let numbers = loaded.iter().enumerate().map(|(number, it)| (it.index(), number)).collect();
    let reader = Reader { file, numbers };
    let sections = loaded.iter().map(|section| reader.section(section));
    let mut object = Object { sections: sections.collect::<Result<_>>()?, exports: Vec::new() };
    for symbol in file.symbols() {
        let Some(place) = reader.place(&symbol) else { continue };
        let name = symbol.name()?;
        if symbol.kind() == SymbolKind::Text && place.offset == 0 {
            object.sections[place.section].name = format!("{:#}", rustc_demangle::demangle(name));
        }
        if symbol.is_global() && roots.contains(name) {
            object.exports.push((name.to_owned(), place));
        }
    }
    Ok(object)
}

fn is_loaded(section: &ElfSection32<LittleEndian>) -> bool {
    let SectionFlags::Elf { sh_flags } = section.flags() else { return false };
    // Nothing unwinds, so the unwind tables are dead weight.
    sh_flags & u64::from(elf::SHF_ALLOC) != 0 && section.name() != Ok(".eh_frame")
}

impl Reader<'_> {
    fn place(&self, symbol: &ElfSymbol32<LittleEndian>) -> Option<Place> {
        let section = *self.numbers.get(&symbol.section_index()?)?;
        Some(Place { section, offset: symbol.address() as i64 })
    }

    fn section(&self, section: &ElfSection32<LittleEndian>) -> Result<Section> {
        let name = section.name()?.to_owned();
        let (kind, bytes) = match section.kind() {
            SectionKind::Text => (Kind::Code, section.data()?.to_vec()),
            SectionKind::UninitializedData => (Kind::Zeroes, vec![0; section.size() as usize]),
            SectionKind::Data | SectionKind::ReadOnlyData | SectionKind::ReadOnlyString => {
                (Kind::Data, section.data()?.to_vec())
            }
            other => bail!("section {name} is of the unsupported kind {other:?}"),
        };
        let relocations = section.relocations().map(|(offset, relocation)| {
            self.relocation(offset as usize, &relocation, &bytes)
                .with_context(|| format!("in section {name}"))
        });
        let mut relocations = relocations.collect::<Result<Vec<_>>>()?;
        relocations.sort_by_key(|relocation| relocation.offset);
        let is_constant = ANONYMOUS_CONSTANTS.iter().any(|prefix| name.starts_with(prefix));
        let needs_own_address = kind != Kind::Code && !is_constant;
        let align = section.align().max(1) as usize;
        Ok(Section { name, kind, align, needs_own_address, bytes, relocations, overlay: None })
    }

    fn relocation(
        &self,
        offset: usize,
        elf: &object::Relocation,
        bytes: &[u8],
    ) -> Result<Relocation> {
        let relative = match elf.flags() {
            RelocationFlags::Elf { r_type: elf::R_386_32 } => false,
            // Without shared libraries, a call through the linkage table is a plain call.
            RelocationFlags::Elf { r_type: elf::R_386_PC32 | elf::R_386_PLT32 } => true,
            other => bail!("relocation {other:?} is neither R_386_32 nor R_386_PC32"),
        };
        let RelocationTarget::Symbol(index) = elf.target() else {
            bail!("relocation without symbol")
        };
        let symbol = self.file.symbol_by_index(index)?;
        let field = bytes.get(offset..offset + FIELD).context("relocation outside its section")?;
        // ELF measures from the start of a relative field, and the processor from its end.
        let addend =
            i64::from(i32::from_le_bytes(field.try_into()?)) + i64::from(relative) * FIELD as i64;
        let target = match self.place(&symbol) {
            Some(place) => Target::Inside(Place { offset: place.offset + addend, ..place }),
            None if symbol.is_undefined() => Target::Outside(symbol.name()?.to_owned(), addend),
            None => bail!("symbol {} is in no loaded section", symbol.name()?),
        };
        Ok(Relocation { offset, target, relative })
    }
}
