//! An IMAP account's folders: which are for junk and trash (RFC 6154), and how names are encoded.

use async_imap::Session;
use async_imap::error::Error;
use async_imap::imap_proto::{MailboxDatum, NameAttribute, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use tokio::io::AsyncReadExt;

use super::login::Stream;

/// The usual names of the junk folder, for a server that does not mark it.
const JUNK_NAMES: [&str; 5] = ["junk", "junk email", "spam", "inbox.junk", "inbox.spam"];

/// The folders that the server lists, with their names in the server's encoding.
#[derive(Default)]
pub(super) struct Folders {
    names: Vec<String>,
    junk: Option<String>,
    trash: Option<String>,
}

impl Folders {
    /// Asks the server for its folders, and leaves out any whose name cannot be parsed. Exchange,
    /// for example, does not quote a name that has a tab.
    ///
    /// The answer is read straight from the socket, because async-imap never gets past a line that
    /// it cannot parse.
    pub async fn list(session: &mut Session<Box<dyn Stream>>) -> Result<Folders, Error> {
        let tag = session.run_command(r#"LIST "" "*""#).await?;
        let last_line = format!("{} ", tag.0);
        let mut folders = Folders::default();
        let mut response = Vec::new();
        loop {
            response.push(session.get_mut().read_u8().await?);
            if !response.ends_with(b"\n") {
                continue;
            }
            if response.starts_with(last_line.as_bytes()) {
                return Ok(folders);
            }
            match Response::parse(&response) {
                Ok((_, parsed)) => folders.note(&parsed),
                // The name is a literal, which follows on the next line.
                Err(error) if error.is_incomplete() => continue,
                Err(_) => {}
            }
            response.clear();
        }
    }

    /// Takes one response to LIST.
    fn note(&mut self, response: &Response) {
        let Response::MailboxData(MailboxDatum::List(folder)) = response else {
            return;
        };
        let name = folder.name.to_string();
        for attribute in &folder.name_attributes {
            match attribute {
                NameAttribute::Junk => self.junk = Some(name.clone()),
                NameAttribute::Trash => self.trash = Some(name.clone()),
                _ => {}
            }
        }
        self.names.push(name);
    }

    pub fn junk(&self) -> Option<&str> {
        let is_junk = |name: &&String| JUNK_NAMES.contains(&name.to_lowercase().as_str());
        let junk = self.junk.as_ref().or(self.names.iter().find(is_junk));
        junk.map(String::as_str)
    }

    pub fn trash(&self) -> Option<&str> {
        self.trash.as_deref()
    }

    /// A folder's name in the server's encoding. A name that is already encoded is left alone.
    pub fn encoded_name(&self, name: &str) -> String {
        if self.names.iter().any(|known| known == name) {
            name.to_owned()
        } else {
            modified_utf7(name)
        }
    }
}

pub(super) fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Encodes a folder's name as RFC 3501 asks, in section 5.1.3.
fn modified_utf7(name: &str) -> String {
    let is_plain = |c: &char| matches!(c, ' '..='~');
    let chars: Vec<char> = name.chars().collect();
    let mut spelled = String::new();
    for run in chars.chunk_by(|a, b| is_plain(a) == is_plain(b)) {
        let text = String::from_iter(run);
        if is_plain(&run[0]) {
            spelled += &text.replace('&', "&-");
        } else {
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let encoded = BASE64_STANDARD_NO_PAD.encode(utf16).replace('/', ",");
            spelled += &format!("&{encoded}-");
        }
    }
    spelled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_spelled_in_modified_utf7() {
        assert_eq!(modified_utf7("Züge & Co"), "Z&APw-ge &- Co");
        assert_eq!(
            modified_utf7("mail/台北/日本語"),
            "mail/&U,BTFw-/&ZeVnLIqe-"
        );
    }
}
