//! Which program a command is about: the project's own or an example, in which profile.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use twoup_bridge::project::{Project, Settings, check_program_name};

use crate::rust::{Profile, TARGET};

#[derive(Args)]
pub struct Choice {
    /// Compile incrementally: sooner done, but a larger and slower program
    #[arg(long)]
    quick: bool,
    /// Take one of the package's examples, and build it in target/dos-examples/NAME
    #[arg(long, value_name = "NAME")]
    example: Option<String>,
}

impl Choice {
    pub fn program(&self) -> Result<Program> {
        let Project { root, package, mut settings } = Project::find()?;
        if let Some(example) = &self.example {
            settings.name = example.to_ascii_uppercase();
            check_program_name(&settings.name)?;
            settings.title.clone_from(&settings.name);
            settings.run.folder += &format!("/{example}");
        }
        let profile = if self.quick { Profile::Quick } else { Profile::Release };
        Ok(Program { root, package, settings, example: self.example.clone(), profile })
    }
}

pub struct Program {
    pub root: PathBuf,
    pub package: String,
    pub settings: Settings,
    pub example: Option<String>,
    pub profile: Profile,
}

impl Program {
    /// The project's own program, as it ships.
    pub fn release() -> Result<Self> {
        Choice { quick: false, example: None }.program()
    }

    /// Its name in DOS, with this extension.
    pub fn file(&self, extension: &str) -> String {
        format!("{}.{extension}", self.settings.name)
    }

    pub fn output(&self, name: &str) -> PathBuf {
        self.root.join("target").join(name)
    }

    /// Where `cargo dos build` leaves it, below `target/`.
    pub fn folder_name(&self) -> String {
        self.example.as_ref().map_or("dos".into(), |name| format!("dos-examples/{name}"))
    }

    pub fn folder(&self) -> PathBuf {
        self.output(&self.folder_name())
    }

    /// Where the linker's files and the symbol map go.
    pub fn scratch(&self) -> PathBuf {
        self.output("bridge").join(TARGET).join(self.profile.name())
    }

    pub fn map(&self) -> PathBuf {
        self.scratch().join(self.file("MAP"))
    }

    /// Fills a text's `{NAME}` and `{TITLE}`.
    pub fn fill(&self, text: &str) -> String {
        text.replace("{NAME}", &self.settings.name).replace("{TITLE}", &self.settings.title)
    }
}
