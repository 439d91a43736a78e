//! The `mailto:` links in our HTML mail, which let a player move by tapping a cell.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::address::Address;
use super::key::ReplyKey;

/// The characters to percent-encode. RFC 6068 lets more through, but this way the link needs no
/// escaping in HTML either.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
const ESCAPED_IN_ADDRESS: &AsciiSet = &ESCAPED.remove(b'@');

/// Makes the `mailto:` links of one mail. The Subject has the command and the key, so a link works
/// without its body, without plus addressing and without In-Reply-To. The body repeats the command
/// for the sender to see.
pub struct Taps {
    address: String,
    key: ReplyKey,
}

impl Taps {
    pub fn new(club: &Address, key: &ReplyKey) -> Taps {
        Taps {
            address: utf8_percent_encode(club.as_str(), ESCAPED_IN_ADDRESS).to_string(),
            key: key.clone(),
        }
    }

    /// The link that writes a mail with this command, ready for an HTML attribute.
    pub fn href(&self, command: &str) -> String {
        let command = utf8_percent_encode(command, ESCAPED);
        let (address, key) = (&self.address, self.key.expose());
        format!("mailto:{address}?subject={command}%20{key}&amp;body={command}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_address_cannot_end_the_link_or_add_a_field() {
        let key = ReplyKey::random();
        let taps = Taps::new(&"o'hex&cc=x?+1@club.test".parse().unwrap(), &key);
        assert_eq!(
            taps.href("3: f6"),
            format!(
                "mailto:o%27hex%26cc%3Dx%3F%2B1@club.test?subject=3%3A%20f6%20{}&amp;body=3%3A%20f6",
                key.expose()
            )
        );
    }
}
