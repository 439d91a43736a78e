//! Links that write a reply: tap one, and send.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::mail::address::Address;
use crate::mail::key::ReplyKey;

/// RFC 6068 allows more, but these need no escaping in HTML either.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
const ESCAPED_IN_ADDRESS: &AsciiSet = &ESCAPED.remove(b'@');

/// Makes the `mailto:` links of one mail. The key stands in the Subject, which needs neither plus
/// addressing nor In-Reply-To.
pub struct Taps {
    start: String,
}

impl Taps {
    pub fn new(club: &Address, key: &ReplyKey) -> Taps {
        let address = utf8_percent_encode(club.as_str(), ESCAPED_IN_ADDRESS);
        let subject = key.tap_subject();
        let subject = utf8_percent_encode(&subject, ESCAPED);
        Taps {
            start: format!("mailto:{address}?subject={subject}&amp;body="),
        }
    }

    /// The link that types this command, as the value of an HTML attribute.
    pub fn href(&self, command: &str) -> String {
        let mut href = self.start.clone();
        href.extend(utf8_percent_encode(command, ESCAPED));
        href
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
                "mailto:o%27hex%26cc%3Dx%3F%2B1@club.test?subject=Hex%20{}&amp;body=3%3A%20f6",
                key.expose()
            )
        );
    }
}
