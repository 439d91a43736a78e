//! The first commit: from the mailbox into the inbox table. The mailbox only changes afterwards.

use anyhow::Result;

use crate::clock::Timestamp;
use crate::club::MailId;
use crate::mail::Address;
use crate::store::Store;
use crate::transport::Maildir;

/// How many mails are listed or stored at a time.
pub(super) const BATCH: usize = 500;
const BATCH_BYTES: usize = 4 << 20;

/// Where fetched mail goes.
pub struct Acceptor<'a> {
    pub store: &'a mut Store,
    pub now: &'a dyn Fn() -> Timestamp,
    pub max_bytes: usize,
    pub own_address: &'a Address,
    pub accepted: &'a dyn Fn(),
}

impl Acceptor<'_> {
    /// A file that cannot be read holds up no other.
    pub fn take_maildir(&mut self, maildir: &Maildir) -> Result<()> {
        let mut paths = maildir
            .unread()
            .or_else(|_| maildir.create().and_then(|()| maildir.unread()))?
            .peekable();
        let mut unread = Ok(());
        while paths.peek().is_some() {
            maildir.create()?;
            let taken = self.store.write(|db| {
                let mut taken = Vec::new();
                let mut bytes = 0;
                while let Some(path) = paths.next_if(|_| taken.len() < BATCH && bytes < BATCH_BYTES)
                {
                    match maildir.read(&path, self.max_bytes) {
                        Ok((raw, size)) => {
                            let id = db.accept(&raw, size, self.max_bytes, (self.now)())?;
                            db.set_origin(
                                id,
                                &path.file_name().unwrap_or_default().to_string_lossy(),
                            )?;
                            bytes += raw.len();
                            taken.push((id, size, path));
                        }
                        Err(fault) => unread = Err(fault.into()),
                    }
                }
                Ok(taken)
            })?;
            for &(id, size, _) in &taken {
                log_accepted(id, size);
            }
            (self.accepted)();
            for (.., path) in &taken {
                maildir.mark_read(path)?;
            }
        }
        unread
    }
}

pub(super) fn log_accepted(id: MailId, size: usize) {
    tracing::info!(mail = id.0, bytes = size, "accepted");
}
