//! The club as the sender of mail: its name, its addresses and its DKIM signature.

use std::fmt;
use std::sync::Arc;

use lettre::Message;
use lettre::message::dkim::{
    DkimCanonicalization, DkimCanonicalizationType, DkimConfig, DkimSigningAlgorithm,
    DkimSigningKey,
};
use lettre::message::header::HeaderName;
use rsa::PrivateKey;
use rsa::pkcs1::{DecodeRsaPrivateKey, EncodeRsaPrivateKey};
use rsa::pkcs8::{DecodePrivateKey, EncodePublicKey, LineEnding};
use rsa::traits::PublicKeyParts;

use super::address::Address;
use super::key::ReplyKey;

/// The longest local part of an address (RFC 5321).
const MAX_LOCAL_PART: usize = 64;

/// Who our mail is from.
#[derive(Clone, Debug)]
pub struct Identity {
    pub name: String,
    pub address: Address,
    /// Whether mail to `user+anything@` reaches `user@`.
    pub plus_addressing: bool,
    pub signer: Option<Arc<Signer>>,
}

impl Identity {
    pub fn message_id(&self, key: &ReplyKey) -> String {
        format!("<{}@{}>", key.expose(), self.address.domain())
    }

    pub(super) fn plus_address(&self, key: &ReplyKey) -> String {
        format!(
            "{}+{}@{}",
            self.address.local_part(),
            key.expose(),
            self.address.domain()
        )
    }

    /// The Reply-To address. It carries the key if plus addressing is on and the key fits.
    pub(super) fn reply_address(&self, key: &ReplyKey) -> String {
        let fits = self.address.local_part().len() + 1 + ReplyKey::LENGTH <= MAX_LOCAL_PART;
        if self.plus_addressing && fits {
            self.plus_address(key)
        } else {
            self.address.to_string()
        }
    }

    /// The bytes of a mail, with a DKIM signature if one is configured.
    pub(super) fn signed(&self, mut message: Message) -> Vec<u8> {
        if let Some(signer) = &self.signer {
            message.sign(&signer.config);
        }
        message.formatted()
    }
}

/// The headers that DKIM signs. One that a mail lacks is signed as absent, so that it cannot be
/// added. Content-Type is not among them, because lettre writes it with a multipart body, where its
/// signer cannot see it.
const SIGNED: [&str; 11] = [
    "From",
    "To",
    "Reply-To",
    "Subject",
    "Date",
    "Message-ID",
    "In-Reply-To",
    "References",
    "MIME-Version",
    "List-Unsubscribe",
    "Auto-Submitted",
];
const SHORTEST_KEY_BYTES: usize = 128;

/// Makes DKIM signatures (RFC 6376). It uses RSA, which every receiver supports.
pub struct Signer {
    config: DkimConfig,
    /// The name and the text of the TXT record that receivers look up.
    pub dns_record: (String, String),
}

impl Signer {
    /// `None` unless `pem` is an RSA private key, in either of the forms that OpenSSL writes.
    pub fn new(selector: &str, domain: &str, pem: &str) -> Option<Signer> {
        let key = PrivateKey::from_pkcs8_pem(pem)
            .ok()
            .or_else(|| PrivateKey::from_pkcs1_pem(pem).ok());
        let key = key.filter(|key| key.size() >= SHORTEST_KEY_BYTES)?;
        let public = key.to_public_key().to_public_key_pem(LineEnding::LF).ok()?;
        let public: String = public
            .lines()
            .filter(|line| !line.starts_with('-'))
            .collect();
        let relaxed = DkimCanonicalizationType::Relaxed;
        let config = DkimConfig::new(
            selector.to_owned(),
            domain.to_owned(),
            DkimSigningKey::new(
                &key.to_pkcs1_pem(LineEnding::LF).ok()?,
                DkimSigningAlgorithm::Rsa,
            )
            .ok()?,
            SIGNED.map(HeaderName::new_from_ascii_str).to_vec(),
            DkimCanonicalization {
                header: relaxed,
                body: relaxed,
            },
        );
        Some(Signer {
            config,
            dns_record: (
                format!("{selector}._domainkey.{domain}"),
                format!("v=DKIM1; k=rsa; p={public}"),
            ),
        })
    }
}

/// Leaves out the private key.
impl fmt::Debug for Signer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signer({})", self.dns_record.0)
    }
}
