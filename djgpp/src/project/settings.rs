//! The table `[package.metadata.dos]`.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Deserialize;

/// `csrc/runtime.h` has room for so many characters.
const LONGEST_TITLE: usize = 47;
const LARGEST_KB: u32 = 1024 * 1024;
/// The runtime takes memory in pages.
const PAGE_KB: u32 = 4;
const OPT_LEVELS: [&str; 5] = ["1", "2", "3", "s", "z"];
/// DOS's devices, the commands that its shell would run instead, and our own files.
const TAKEN_NAMES: &str = "AUX CON NUL PRN COM1 COM2 COM3 COM4 LPT1 LPT2 LPT3 \
    BREAK CALL CD CHCP CHDIR CLS COPY CTTY DATE DEL DIR ECHO ERASE EXIT FOR GOTO IF LH LOADHIGH MD \
    MKDIR PATH PAUSE PROMPT RD REM REN RENAME RMDIR SET SHIFT TIME TYPE VER VERIFY VOL \
    COMMAND CWSDPMI MINIDPMI PLAY";

/// What a project says about its DOS program. Every key may be left out.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Settings {
    /// The EXE's name without its extension. The default is the package's name in capitals.
    pub name: String,
    /// What messages call the program. The default is its name.
    pub title: String,
    /// Cargo features to turn on for DOS.
    pub features: Vec<String>,
    /// rustc's optimisation level.
    pub opt_level: String,
    /// Further options of rustc, for the program's own crate.
    pub rustflags: Vec<String>,
    /// Whether the program may do float arithmetic, which a 386 does slowly, in software.
    pub floats: bool,
    /// Whether UPX compresses the EXE.
    pub pack: bool,
    /// The heap without which the program refuses to start.
    pub heap_kb: u32,
    /// The heap that it takes if there is that much. The default is `heap-kb`.
    pub max_heap_kb: u32,
    /// The size of the stack.
    pub stack_kb: u32,
    /// Parts of the program that stay in the EXE until they are called for, by their names.
    pub overlays: BTreeMap<String, Overlay>,
    /// The memory for overlays without which it refuses to start.
    pub overlay_kb: u32,
    /// The smallest floppy that the release must fit: 360, 720, 1200 or 1440.
    pub floppy_kb: u32,
    /// Files and folders that go beside the EXE: each one's name in DOS, and its path here.
    pub files: BTreeMap<String, String>,
    /// Those that only the release gets.
    pub dist_files: BTreeMap<String, String>,
    /// Files with these extensions are given DOS's line ends.
    pub text_extensions: Vec<String>,
    /// For `cargo dos run`.
    pub run: Playing,
    /// For `cargo dos bench`.
    pub bench: Option<Bench>,
}

/// An entry of the table `[package.metadata.dos.overlays]`. Both lists hold pieces of names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Overlay {
    /// Its functions and its stored data.
    pub parts: Vec<String>,
    /// Those of its functions whose call brings in all of it, and not just their own page.
    pub leads: Vec<String>,
}

/// The table `[package.metadata.dos.run]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Playing {
    /// Where the program is played, below the user's data folder. The default is
    /// `cargo-dos/PACKAGE`.
    pub folder: String,
    /// Shipped files and folders that the player may change, so that no new build replaces them.
    pub editable: Vec<String>,
    /// Arguments that make the program end by itself, for when there is no display.
    pub unattended: String,
    /// Options with which it needs no such arguments, without their slash.
    pub self_ending: Vec<String>,
}

/// The table `[package.metadata.dos.bench]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Bench {
    /// Arguments that make the program measure itself.
    pub arguments: String,
    /// The CSV file that it then writes.
    pub results: String,
    /// Screens whose loading is timed: each one's name, and the keys that open it from the title.
    /// Esc must lead back.
    #[serde(default)]
    pub waits: Vec<(String, String)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            title: String::new(),
            features: Vec::new(),
            opt_level: "s".into(),
            rustflags: Vec::new(),
            floats: true,
            pack: false,
            heap_kb: 256,
            max_heap_kb: 0,
            stack_kb: 32,
            overlays: BTreeMap::new(),
            overlay_kb: 256,
            floppy_kb: 1440,
            files: BTreeMap::new(),
            dist_files: BTreeMap::new(),
            text_extensions: ["BAT", "CONF", "INI", "TXT"].map(String::from).into(),
            run: Playing::default(),
            bench: None,
        }
    }
}

impl Settings {
    /// Fills in the defaults that follow from other keys, and checks the values.
    pub(super) fn completed(mut self, package: &str) -> Result<Self> {
        let or =
            |value: String, default: &str| if value.is_empty() { default.into() } else { value };
        self.name = or(self.name, package).to_ascii_uppercase();
        self.title = or(self.title, &self.name);
        self.run.folder = or(self.run.folder, &format!("cargo-dos/{package}"));
        if self.max_heap_kb == 0 {
            self.max_heap_kb = self.heap_kb;
        }
        check_program_name(&self.name)?;
        let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'%';
        ensure!(
            self.title.len() <= LONGEST_TITLE && self.title.bytes().all(is_plain),
            "title takes up to {LONGEST_TITLE} ASCII characters, other than %"
        );
        ensure!(OPT_LEVELS.contains(&&*self.opt_level), "opt-level is one of {OPT_LEVELS:?}");
        ensure!(!self.pack || self.overlays.is_empty(), "a program with overlays cannot be packed");
        for (key, value, least) in [
            ("heap-kb", self.heap_kb, PAGE_KB),
            ("max-heap-kb", self.max_heap_kb, self.heap_kb),
            ("stack-kb", self.stack_kb, PAGE_KB),
            ("overlay-kb", self.overlay_kb, PAGE_KB),
        ] {
            ensure!(
                (least..=LARGEST_KB).contains(&value) && value % PAGE_KB == 0,
                "{key} is {value}, and must be a multiple of {PAGE_KB} from {least} to {LARGEST_KB}"
            );
        }
        Ok(self)
    }
}

/// Whether DOS takes a name in capitals as it is: up to eight characters, and three after a dot.
pub fn is_short_name(name: &str) -> bool {
    let fits = |part: &str, most: usize| {
        let is_allowed = |byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_');
        (1..=most).contains(&part.len()) && part.bytes().all(is_allowed)
    };
    name.split_once('.').map_or(fits(name, 8), |(stem, rest)| fits(stem, 8) && fits(rest, 3))
}

/// Fails unless typing this name at the DOS prompt would start an EXE of that name.
pub fn check_program_name(name: &str) -> Result<()> {
    ensure!(
        is_short_name(name) && !name.contains('.'),
        "{name} is no name for a DOS program, which has up to eight letters, digits, - and _"
    );
    ensure!(
        !TAKEN_NAMES.split(' ').any(|taken| taken == name),
        "{name} is no name for a DOS program, as a device, a command or a shipped file has it"
    );
    Ok(())
}
