//! Handing mail to a local `sendmail` program.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::fs::{Access, access};

use super::courier::{Courier, Parcel, SendError, with_local_line_ends};
use super::fault::Fault;
use crate::mail::{Blame, Rejection};

// From sysexits.h.
const DATA_ERROR: i32 = 65;
const NO_USER: i32 = 67;
const NO_HOST: i32 = 68;
const TEMPORARY_FAILURE: i32 = 75;

#[derive(Clone, Debug)]
pub struct Sendmail {
    pub program: PathBuf,
    pub timeout: Duration,
}

impl Sendmail {
    /// Finds the program's file, on the PATH if it has a bare name.
    pub fn find(&self) -> Result<PathBuf, Fault> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let places: Vec<PathBuf> = match self.program.components().count() {
            1 => std::env::split_paths(&path)
                .map(|folder| folder.join(&self.program))
                .collect(),
            _ => vec![self.program.clone()],
        };
        places
            .into_iter()
            .find(|place| place.is_file() && access(place, Access::EXEC_OK).is_ok())
            .ok_or_else(|| {
                Fault::permanent(
                    format!("there is no program {}", self.program.display()),
                    "check `command` in [outbox]",
                )
            })
    }

    /// Runs the program, and returns its exit code and its error output. Temporary files are used
    /// instead of pipes, which could block for ever.
    fn run(&self, parcel: &Parcel) -> io::Result<(Option<i32>, String)> {
        let mut input = tempfile::tempfile()?;
        let mut errors = tempfile::tempfile()?;
        input.write_all(&with_local_line_ends(parcel.raw))?;
        input.rewind()?;
        let mut child = Command::new(&self.program)
            .args(["-i", "-f", parcel.from, "--", parcel.to])
            .stdin(input)
            .stdout(Stdio::null())
            .stderr(errors.try_clone()?)
            .spawn()?;
        let status = wait_or_kill(&mut child, self.timeout)?.ok_or(io::ErrorKind::TimedOut)?;
        let mut complaint = Vec::new();
        errors.rewind()?;
        errors.take(500).read_to_end(&mut complaint)?;
        Ok((
            status.code(),
            String::from_utf8_lossy(&complaint)
                .trim()
                .replace(char::is_control, " "),
        ))
    }
}

impl Courier for Sendmail {
    fn send(&mut self, parcel: &Parcel) -> Result<(), SendError> {
        let program = self.program.display();
        let paused = |cause| {
            SendError::Paused(Fault::temporary(
                cause,
                "check `command` in [outbox], and the mail system's log",
            ))
        };
        let (code, complaint) = self
            .run(parcel)
            .map_err(|error| paused(format!("cannot run {program}: {error}")))?;
        let ending = code.map_or("was killed".to_owned(), |code| {
            format!("exited with {code}")
        });
        let reason = format!("{program} {ending}: {complaint}");
        let (blame, is_permanent) = match code {
            Some(0) => return Ok(()),
            Some(TEMPORARY_FAILURE) => (Blame::Recipient, false),
            Some(NO_USER | NO_HOST) => (Blame::NoMailbox, true),
            Some(DATA_ERROR) => (Blame::Mail, true),
            _ => return Err(paused(reason)),
        };
        let rejection = Rejection::new(blame, is_permanent, &ending, &reason);
        Err(SendError::Rejected(rejection))
    }
}

/// Waits for a child process to exit. If that takes too long, kills it and returns `None`.
pub fn wait_or_kill(child: &mut Child, timeout: Duration) -> io::Result<Option<ExitStatus>> {
    let deadline = Instant::now() + timeout;
    while child.try_wait()?.is_none() {
        if Instant::now() > deadline {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    child.wait().map(Some)
}
