//! The club that the system's service runs: where it is, whose files it has, and how to start it.

use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// The package makes this folder for the service's user. `deploy/hexpost.service` names it too.
const FOLDER: &str = "/var/lib/hexpost";
pub const CONFIG: &str = "/var/lib/hexpost/config.toml";
/// The arguments of `systemctl` that start the service and its nightly backup, now and at each boot.
pub const START: [&str; 4] = ["enable", "--now", "hexpost", "hexpost-backup.timer"];
/// How long a service that has just started is given to fail.
const SETTLING_TIME: Duration = Duration::from_secs(2);

/// Which files a command that root has started can still use as the club's owner.
#[derive(Clone, Copy, PartialEq)]
pub enum FileAccess {
    /// Only those that the service can use.
    Owners,
    /// All, because it reads or writes a file that the operator has named, perhaps in a private home
    /// folder. Such a command must not run any program that the config names.
    All,
}

/// The club's folder, if there is one and this program is installed too. A build in a developer's
/// folder thus never falls back on a real club.
pub fn folder() -> Option<&'static Path> {
    let program = std::env::current_exe().ok()?;
    let is_installed = ["/usr/bin", "/usr/local/bin"]
        .iter()
        .any(|folder| program.starts_with(folder));
    Some(Path::new(FOLDER)).filter(|folder| is_installed && folder.is_dir())
}

/// Whether this config is in the service's folder, however its path is written.
pub fn holds(config: &Path) -> bool {
    let folder = Path::new(".").join(config).with_file_name("");
    matches!(
        (folder.canonicalize(), fs::canonicalize(FOLDER)),
        (Ok(given), Ok(ours)) if given == ours
    )
}

/// If root is about to use the service's club, makes this thread and all that it starts the club's
/// owner for good. Otherwise root would leave files there that lock the service out.
pub fn act_as_owner(config: &Path, access: FileAccess) -> Result<()> {
    if !rustix::process::geteuid().is_root() || !holds(config) {
        return Ok(());
    }
    let folder = fs::metadata(FOLDER)?;
    switch_user(folder.uid(), folder.gid(), access)
        .with_context(|| format!("cannot act as the owner of {FOLDER}"))
}

#[cfg(target_os = "linux")]
fn switch_user(user: u32, group: u32, access: FileAccess) -> io::Result<()> {
    use rustix::thread::{self, CapabilitySet, CapabilitySets, Gid, Uid};

    let kept = match access {
        FileAccess::Owners => CapabilitySet::empty(),
        FileAccess::All => thread::capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE,
    };
    thread::set_keep_capabilities(true)?;
    thread::set_thread_groups(&[])?;
    thread::set_thread_gid(Gid::from_raw(group))?;
    thread::set_thread_uid(Uid::from_raw(user))?;
    let capabilities = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: CapabilitySet::empty(),
    };
    Ok(thread::set_capabilities(None, capabilities)?)
}

/// The service exists only on Linux.
#[cfg(not(target_os = "linux"))]
fn switch_user(_: u32, _: u32, _: FileAccess) -> io::Result<()> {
    Ok(())
}

pub fn has_systemd() -> bool {
    Path::new("/run/systemd/system").is_dir()
}

/// Starts the service, and sees that it stays up.
pub fn start_service() -> Result<()> {
    let systemctl = |arguments: &[&str]| {
        let status = Command::new("systemctl")
            .arg("--quiet")
            .args(arguments)
            .status();
        ensure!(
            status.context("cannot run systemctl")?.success(),
            "the club is set up, but its service does not run; `journalctl -u hexpost` says why"
        );
        Ok(())
    };
    systemctl(&START)?;
    std::thread::sleep(SETTLING_TIME);
    systemctl(&["is-active", "hexpost"])
}
