//! Debian and Ubuntu packages, from the mirrors that the system's own apt is set to use.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::process::{Run, on_path, status};

const DEBIAN_KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// Installs those of `packages` that the system lacks.
pub fn install(packages: &[&str]) -> Result<()> {
    require_apt()?;
    let lacking: Vec<&str> = packages.iter().copied().filter(|name| !is_installed(name)).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let _lock = files::lock(&super::cache::path("apt.lock")?, "another run to install packages")?;
    status("Installing", format!("{} with apt-get", lacking.join(", ")));
    update()?;
    // apt-get refuses to work until an interrupted installation has been finished.
    if files::list(Path::new("/var/lib/dpkg/updates")).is_ok_and(|journal| !journal.is_empty()) {
        as_root("dpkg")?.args(["--configure", "--pending"]).run()?;
    }
    let options = ["-qy", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=600"];
    as_root("apt-get")?.arg("install").args(options).args(lacking).run()
}

/// The version of a package that apt would install, if it knows the package.
pub fn candidate(package: &str) -> Result<Option<String>> {
    require_apt()?;
    if !has_lists() {
        update()?;
    }
    let policy = Command::new("apt-cache").env("LC_ALL", "C").args(["policy", package]).read()?;
    let version = policy.lines().find_map(|line| line.trim().strip_prefix("Candidate: "));
    let is_exact = policy.starts_with(&format!("{package}:"));
    Ok(version.filter(|version| is_exact && *version != "(none)").map(str::to_owned))
}

/// Unpacks one package, without its dependencies, into `folder`.
pub fn unpack(package: &str, folder: &Path) -> Result<()> {
    status("Downloading", package);
    let downloads = tempfile::tempdir_in(folder)?;
    let download =
        || Command::new("apt-get").current_dir(&downloads).args(["download", package]).read();
    // Stale lists name files that have left the mirror.
    download().or_else(|_| update().and_then(|()| download()))?;
    extract_all(downloads.path(), folder)
}

/// Unpacks a package of another Debian release into `folder`, with all that it depends on.
///
/// apt works on lists of its own here, so this needs no root and leaves the system as it is.
pub fn unpack_from_release(release: &str, package: &str, folder: &Path) -> Result<()> {
    status("Downloading", format!("{package} and its libraries from Debian {release}"));
    let scratch = tempfile::tempdir_in(folder)?;
    let state = scratch.path();
    let source = format!("deb [signed-by={DEBIAN_KEYRING}] {} {release} main\n", debian_mirror()?);
    files::write(&state.join("sources.list"), source)?;
    files::write(&state.join("status"), "")?;
    files::make_folder(&state.join("lists/partial"))?;
    files::make_folder(&state.join("archives/partial"))?;
    let dir = state.display();
    let settings = format!(
        r#"Dir::State "{dir}"; Dir::State::status "{dir}/status"; Dir::Cache "{dir}";
           Dir::Etc::SourceList "{dir}/sources.list"; Dir::Etc::SourceParts "/dev/null";
           Dir::Etc::Preferences "/dev/null"; Dir::Etc::PreferencesParts "/dev/null";
           APT::Default-Release ""; Acquire::Languages "none"; Debug::NoLocking "true";
           #clear APT::Update::Pre-Invoke;
           #clear APT::Update::Post-Invoke;
           #clear APT::Update::Post-Invoke-Success;
        "#
    );
    files::write(&state.join("apt.conf"), settings)?;
    let apt = |arguments: &[&str]| {
        Command::new("apt-get").arg("-c").arg(state.join("apt.conf")).args(arguments).read()
    };
    apt(&["update", "--error-on=any"])?;
    apt(&["install", "-y", "--download-only", "--no-install-recommends", package])?;
    status("Unpacking", package);
    extract_all(&state.join("archives"), folder)
}

fn extract_all(downloads: &Path, folder: &Path) -> Result<()> {
    for package in files::list(downloads)? {
        if package.extension().is_some_and(|extension| extension == "deb") {
            Command::new("dpkg-deb").arg("--extract").arg(package).arg(folder).read()?;
        }
    }
    Ok(())
}

fn index_targets() -> Result<String> {
    Command::new("apt-get").args(["indextargets", "--format", "$(LABEL) $(REPO_URI)"]).read()
}

fn has_lists() -> bool {
    index_targets().is_ok_and(|targets| !targets.is_empty())
}

fn debian_mirror() -> Result<String> {
    let targets = index_targets()?;
    let mirrors = targets.lines().filter_map(|line| line.strip_prefix("Debian "));
    let mirror = mirrors.into_iter().find(|address| !address.contains(' '));
    Ok(mirror.context("this system's packages do not come from Debian")?.to_owned())
}

fn require_apt() -> Result<()> {
    ensure!(on_path("apt-get").is_some(), "only Debian and Ubuntu can be set up automatically");
    Ok(())
}

fn is_installed(package: &str) -> bool {
    let query = Command::new("dpkg-query").args(["-Wf", "${db:Status-Status}\n", package]).read();
    query.is_ok_and(|states| states.lines().any(|state| state == "installed"))
}

/// Refreshes the package lists, once in a run.
fn update() -> Result<()> {
    static UPDATED: AtomicBool = AtomicBool::new(false);
    if !UPDATED.swap(true, Ordering::Relaxed) {
        status("Updating", "apt's package lists");
        // One dead third-party source fails the command, though the lists that matter are fine.
        if let Err(error) = as_root("apt-get")?.args(["update", "-qq"]).run() {
            status("Warning", error);
        }
    }
    Ok(())
}

fn as_root(program: &str) -> Result<Command> {
    let mut command = if Command::new("id").arg("-u").read()? == "0" {
        Command::new("env")
    } else {
        let sudo = on_path("sudo").context("installing packages needs root or sudo")?;
        let mut sudo = Command::new(sudo);
        sudo.arg("env");
        sudo
    };
    command.args(["DEBIAN_FRONTEND=noninteractive", program]);
    Ok(command)
}
