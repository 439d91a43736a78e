//! A Maildir, to read from or to write to.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use super::{Courier, Fault, Parcel, Unsent, with_local_line_ends};

#[derive(Clone, Debug)]
pub struct Maildir {
    root: PathBuf,
}

impl Maildir {
    pub fn new(root: &Path) -> Maildir {
        Maildir { root: root.to_owned() }
    }

    /// Makes whatever is missing of it, private to this user.
    pub fn create(&self) -> Result<(), Fault> {
        let create = |part| DirBuilder::new().recursive(true).mode(0o700).create(self.root.join(part));
        ["tmp", "new", "cur"].into_iter().try_for_each(create).map_err(|error| self.fault(error))
    }

    /// The mails in `new/`, oldest first.
    pub fn unread(&self) -> Result<Vec<PathBuf>, Fault> {
        let list = || -> io::Result<_> {
            let mut mails = Vec::new();
            for entry in fs::read_dir(self.root.join("new"))? {
                let entry = entry?;
                // A mail that has gone since the listing has been taken by another reader.
                if let Ok(file) = fs::metadata(entry.path())
                    && file.is_file()
                    && !entry.file_name().as_encoded_bytes().starts_with(b".")
                {
                    mails.push((file.modified()?, entry.path()));
                }
            }
            mails.sort();
            Ok(mails.into_iter().map(|(_, path)| path).collect())
        };
        list().map_err(|error| self.fault(error))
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
        fs::rename(path, self.place_when_read(path)).map_err(|error| self.fault(error))
    }

    /// Deletes a mail that has been marked as read, by the name that it had in `new/`.
    pub fn delete_read(&self, name: &str) -> Result<(), Fault> {
        match fs::remove_file(self.place_when_read(Path::new(name))) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(self.fault(error)),
            _ => Ok(()),
        }
    }

    fn place_when_read(&self, path: &Path) -> PathBuf {
        let mut name = path.file_name().unwrap_or_default().to_owned();
        if !name.as_encoded_bytes().contains(&b':') {
            name.push(":2,S");
        }
        self.root.join("cur").join(name)
    }

    /// Durable once it returns. Writing one name twice leaves one mail.
    pub fn write(&self, name: &str, raw: &[u8]) -> Result<(), Fault> {
        let write = || {
            let mut file = tempfile::NamedTempFile::new_in(self.root.join("tmp"))?;
            file.write_all(&with_local_line_ends(raw))?;
            file.as_file().sync_all()?;
            file.persist(self.root.join("new").join(name))?;
            File::open(self.root.join("new"))?.sync_all()
        };
        write().map_err(|error| self.fault(error))
    }

    fn fault(&self, error: io::Error) -> Fault {
        let cause = format!("cannot use the Maildir {}: {error}", self.root.display());
        Fault::passing(cause, "check its `path` in the config, its permissions and the free space")
    }
}

impl Courier for Maildir {
    fn open(&mut self) -> Result<(), Fault> {
        self.create()
    }

    fn send(&mut self, parcel: &Parcel) -> Result<(), Unsent> {
        self.write(parcel.name, parcel.raw).map_err(Unsent::Paused)
    }
}
