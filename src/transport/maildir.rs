//! A Maildir, to read from or to write to.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use rustix::fs::{Access, access};

use super::courier::{Courier, Parcel, SendError, with_local_line_ends};
use super::fault::Fault;

const PARTS: [&str; 3] = ["tmp", "new", "cur"];

#[derive(Clone, Debug)]
pub struct Maildir {
    root: PathBuf,
}

impl Maildir {
    pub fn new(root: &Path) -> Maildir {
        Maildir {
            root: root.to_owned(),
        }
    }

    /// Creates any of its folders that are missing, readable only by this user.
    pub fn create(&self) -> Result<(), Fault> {
        let mut builder = DirBuilder::new();
        builder.recursive(true).mode(0o700);
        for part in PARTS {
            builder
                .create(self.root.join(part))
                .map_err(|error| self.fault(error))?;
        }
        Ok(())
    }

    /// Creates it, and checks that this user may change it.
    pub fn check(&self) -> Result<(), Fault> {
        self.create()?;
        let all = Access::READ_OK | Access::WRITE_OK | Access::EXEC_OK;
        for part in PARTS {
            access(self.root.join(part), all).map_err(|error| self.fault(error.into()))?;
        }
        Ok(())
    }

    /// The mails in `new/`, oldest first.
    pub fn unread(&self) -> Result<impl Iterator<Item = PathBuf>, Fault> {
        self.list("new", UNIX_EPOCH)
    }

    /// The mails that were written at or after a time, whether or not they have been read.
    pub fn arrived_since(&self, since: SystemTime) -> Result<Vec<PathBuf>, Fault> {
        Ok(self
            .list("new", since)?
            .chain(self.list("cur", since)?)
            .collect())
    }

    fn list(
        &self,
        part: &str,
        since: SystemTime,
    ) -> Result<impl Iterator<Item = PathBuf> + use<>, Fault> {
        let folder = self.root.join(part);
        let list = || -> io::Result<_> {
            let mut mails = Vec::new();
            for entry in fs::read_dir(&folder)? {
                let entry = entry?;
                // A mail that has gone since the listing has been taken by another reader.
                if let Ok(file) = fs::metadata(entry.path())
                    && file.is_file()
                    && !entry.file_name().as_encoded_bytes().starts_with(b".")
                    && file.modified()?.max(UNIX_EPOCH) >= since
                {
                    mails.push((file.modified()?, entry.file_name()));
                }
            }
            mails.sort_unstable();
            Ok(mails)
        };
        Ok(list()
            .map_err(|error| self.fault(error))?
            .into_iter()
            .map(move |(_, name)| folder.join(name)))
    }

    /// At most `max_bytes` of a mail, and its full size.
    pub fn read(&self, path: &Path, max_bytes: usize) -> Result<(Vec<u8>, usize), Fault> {
        let read = || {
            let file = File::open(path)?;
            let size = file.metadata()?.len() as usize;
            let mut raw = Vec::with_capacity(size.min(max_bytes));
            file.take(max_bytes as u64).read_to_end(&mut raw)?;
            Ok((raw, size))
        };
        read().map_err(|error| self.fault(error))
    }

    /// Moves a mail to `cur/`, marked as seen.
    pub fn mark_read(&self, path: &Path) -> Result<(), Fault> {
        fs::rename(path, self.path_when_read(path)).map_err(|error| self.fault(error))
    }

    /// Deletes a mail that has been marked as read, by the name that it had in `new/`.
    pub fn delete_read(&self, name: &str) -> Result<(), Fault> {
        match fs::remove_file(self.path_when_read(Path::new(name))) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(self.fault(error)),
            _ => Ok(()),
        }
    }

    fn path_when_read(&self, path: &Path) -> PathBuf {
        let mut name = path.file_name().unwrap_or_default().to_owned();
        if !name.as_encoded_bytes().contains(&b':') {
            name.push(":2,S");
        }
        self.root.join("cur").join(name)
    }

    /// Adds a mail, which is on the disk when this returns. Writing one name twice leaves one mail.
    pub fn write(&self, name: &str, raw: &[u8]) -> Result<(), Fault> {
        self.stage(name, raw)
            .and_then(|()| self.publish(&[name.to_owned()]))
            .map_err(|error| self.fault(error))
    }

    /// Writes to `tmp/` under the mail's own name, so that a retry overwrites what a crash left.
    fn stage(&self, name: &str, raw: &[u8]) -> io::Result<()> {
        let path = self.root.join("tmp").join(name);
        File::options()
            .write(true)
            .create(true)
            .truncate(true)
            .mode(0o600)
            .open(path)?
            .write_all(&with_local_line_ends(raw))
    }

    fn publish(&self, names: &[String]) -> io::Result<()> {
        let tmp = self.root.join("tmp");
        let new = self.root.join("new");
        sync(&tmp, names)?;
        for name in names {
            fs::rename(tmp.join(name), new.join(name))?;
        }
        File::open(new)?.sync_all()
    }

    fn fault(&self, error: io::Error) -> Fault {
        let cause = format!("cannot use the Maildir {}: {error}", self.root.display());
        Fault::temporary(
            cause,
            "check its `path` in the config, its permissions and the free space",
        )
    }
}

/// Waits until these files are on the disk. On Linux, many files are synced with one call.
fn sync(folder: &Path, names: &[String]) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if names.len() > 8 {
        return Ok(rustix::fs::syncfs(File::open(folder)?)?);
    }
    for name in names {
        File::open(folder.join(name))?.sync_all()?;
    }
    Ok(())
}

/// Sends mail by writing it to a Maildir.
pub struct MaildirCourier {
    maildir: Maildir,
    /// The mails of the current group, which wait in `tmp/`.
    staged: Vec<String>,
}

impl MaildirCourier {
    pub fn new(maildir: Maildir) -> MaildirCourier {
        // An error is ignored here, because sending the first mail will run into it and report it.
        let _ = maildir.create();
        MaildirCourier {
            maildir,
            staged: Vec::new(),
        }
    }
}

impl Courier for MaildirCourier {
    fn open(&mut self) -> Result<(), Fault> {
        self.staged.clear();
        self.maildir.create()
    }

    fn send(&mut self, parcel: &Parcel) -> Result<(), SendError> {
        self.maildir
            .stage(parcel.name, parcel.raw)
            .map_err(|error| SendError::Paused(self.maildir.fault(error)))?;
        self.staged.push(parcel.name.to_owned());
        Ok(())
    }

    fn group_size(&self) -> usize {
        256
    }

    fn finish_group(&mut self) -> Result<(), Fault> {
        self.maildir
            .publish(&std::mem::take(&mut self.staged))
            .map_err(|error| self.maildir.fault(error))
    }
}
