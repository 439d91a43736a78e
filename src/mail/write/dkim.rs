//! DKIM signatures (RFC 6376), with RSA, which every receiver knows.

use std::fmt;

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

/// The signed headers. One that a mail lacks is signed as absent, so that it cannot be added.
/// lettre writes a multipart mail's Content-Type with the body, where its signer cannot see it.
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

    pub(super) fn sign(&self, message: &mut Message) {
        message.sign(&self.config);
    }
}

/// Without the key.
impl fmt::Debug for Signer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signer({})", self.dns_record.0)
    }
}
