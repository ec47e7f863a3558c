//! The project that is being built or tested, and where its things are.

mod settings;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

pub use self::settings::{Bench, Overlay, Playing, Settings, check_program_name, is_short_name};
use crate::files;

/// A package whose `Cargo.toml` has the table `[package.metadata.dos]`.
pub struct Project {
    /// The folder of that `Cargo.toml`.
    pub root: PathBuf,
    /// The package's name.
    pub package: String,
    /// The table.
    pub settings: Settings,
}

#[derive(Deserialize)]
struct Manifest {
    package: Option<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    metadata: Option<Metadata>,
}

#[derive(Deserialize)]
struct Metadata {
    dos: Option<Settings>,
}

impl Project {
    /// The nearest project at or above the current folder, or else above the package that Cargo
    /// is running.
    pub fn find() -> Result<Self> {
        Self::nearest(&starting_points())?.context(
            "no Cargo.toml here or above has a table [package.metadata.dos]. \
             `cargo dos new NAME` makes a project that has",
        )
    }

    fn nearest(starts: &[PathBuf]) -> Result<Option<Self>> {
        let folders = starts.iter().flat_map(|start| start.ancestors());
        folders.map(Self::at).find_map(Result::transpose).transpose()
    }

    fn at(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join("Cargo.toml");
        if !path.is_file() {
            return Ok(None);
        }
        Self::parse(folder, &files::read_text(&path)?)
            .with_context(|| format!("in {}", path.display()))
    }

    fn parse(root: &Path, manifest: &str) -> Result<Option<Self>> {
        let Manifest { package } = toml::from_str(manifest)?;
        let Some(Package { name, metadata: Some(Metadata { dos: Some(settings) }) }) = package
        else {
            return Ok(None);
        };
        let settings = settings.completed(&name).context("in [package.metadata.dos]")?;
        Ok(Some(Self { root: root.to_owned(), package: name, settings }))
    }
}

fn starting_points() -> Vec<PathBuf> {
    let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    env::current_dir().into_iter().chain(package).collect()
}

/// The project of [`Project::find`], or else the one that this crate's source lies in.
pub(crate) fn under_test() -> Result<Project> {
    let starts = [starting_points(), vec![bridge_file("")]].concat();
    Project::nearest(&starts)?.context("no Cargo.toml has a table [package.metadata.dos]")
}

/// The project's folder, or the current one if there is no project.
pub fn root() -> PathBuf {
    under_test().map_or_else(|_| ".".into(), |project| project.root)
}

/// A file in this crate's source folder, such as a link script.
pub fn bridge_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// A file or folder under `target/`.
pub fn output(name: &str) -> PathBuf {
    root().join("target").join(name)
}

/// The runnable folder that `cargo dos build` leaves.
pub fn game_folder() -> PathBuf {
    output("dos")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(package: &str, table: &str) -> Result<Settings, String> {
        let manifest = format!("[package]\nname = '{package}'\n[package.metadata.dos]\n{table}");
        let project = Project::parse(Path::new(""), &manifest);
        Ok(project.map_err(|error| format!("{error:#}"))?.unwrap().settings)
    }

    #[test]
    fn an_empty_table_takes_the_name_of_the_package() {
        let settings = parse("my-demo", "").unwrap();
        assert_eq!((&*settings.name, &*settings.title), ("MY-DEMO", "MY-DEMO"));
        assert_eq!(settings.max_heap_kb, settings.heap_kb);
    }

    #[test]
    fn a_wrong_setting_is_named() {
        for (table, cause) in [
            ("heap = 1", "unknown field `heap`"),
            ("heap-kb = -1", "heap-kb"),
            ("heap-kb = 4000000", "heap-kb"),
            ("heap-kb = 64\nmax-heap-kb = 32", "max-heap-kb"),
            ("stack-kb = 0", "stack-kb"),
            ("name = 'NINECHARS'", "NINECHARS"),
            ("name = 'con'", "CON"),
            ("title = 'Zoë'", "title"),
            ("opt-level = 'fast'", "opt-level"),
        ] {
            let error = parse("demo", table).err().unwrap();
            assert!(error.contains(cause), "{table}: {error}");
        }
    }

    #[test]
    fn the_nearest_package_with_the_table_is_the_project() {
        let top = tempfile::tempdir().unwrap();
        let write = |path, text| files::write(&top.path().join(path), text).unwrap();
        write("Cargo.toml", "[package]\nname = 'outer'\n[package.metadata.dos]");
        write("tool/Cargo.toml", "[package]\nname = 'tool'\n[package.metadata.other]");
        write("inner/Cargo.toml", "[package]\nname = 'inner'\n[package.metadata.dos]");
        let found = ["tool/src", "inner/src"]
            .map(|start| Project::nearest(&[top.path().join(start)]).unwrap().unwrap().package);
        assert_eq!(found, ["outer", "inner"]);
    }
}
