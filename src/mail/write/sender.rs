//! The club as the sender of mail: its name, its addresses and its signature.

use std::sync::Arc;

use lettre::Message;

use super::dkim::Signer;
use crate::mail::address::Address;
use crate::mail::key::ReplyKey;

/// The limit of RFC 5321.
const MAX_LOCAL_PART: usize = 64;

/// Who our mail is from.
#[derive(Clone, Debug)]
pub struct Sender {
    pub name: String,
    pub address: Address,
    /// Whether mail to `user+anything@` reaches `user@`.
    pub plus_addressing: bool,
    pub signer: Option<Arc<Signer>>,
}

impl Sender {
    pub fn message_id(&self, key: &ReplyKey) -> String {
        format!("<{}@{}>", key.expose(), self.address.domain())
    }

    pub(in crate::mail) fn plus_address(&self, key: &ReplyKey) -> String {
        format!(
            "{}+{}@{}",
            self.address.local_part(),
            key.expose(),
            self.address.domain()
        )
    }

    pub(super) fn reply_address(&self, key: &ReplyKey) -> String {
        let fits = self.address.local_part().len() + 1 + ReplyKey::LENGTH <= MAX_LOCAL_PART;
        if self.plus_addressing && fits {
            self.plus_address(key)
        } else {
            self.address.to_string()
        }
    }

    pub(in crate::mail) fn signed(&self, mut message: Message) -> Vec<u8> {
        if let Some(signer) = &self.signer {
            signer.sign(&mut message);
        }
        message.formatted()
    }
}
