//! Mail addresses that are safe to put in a header, an SMTP command and an argument list.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use regex::Regex;

use super::text::pattern;

/// A plain ASCII address, in lower case: no quoted local part, no address literal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address(String);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("not a plain mail address such as hex@example.org")]
pub struct BadAddress;

/// The shape of an address. `%` and `!` are not allowed, because some servers route mail by them.
static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
    let atom = "[a-z0-9#$&'*+/=?^_{}~-]+";
    let label = "[a-z0-9](?:[a-z0-9-]*[a-z0-9])?";
    pattern(&format!(r"{atom}(?:\.{atom})*@{label}(?:\.{label})*"))
});

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn local_part(&self) -> &str {
        self.0.split_once('@').map_or("", |(local, _)| local)
    }

    pub fn domain(&self) -> &str {
        self.0.split_once('@').map_or("", |(_, domain)| domain)
    }

    /// The local part without a `+tag`.
    pub fn user(&self) -> &str {
        self.local_part().split('+').next().unwrap_or_default()
    }

    /// Whether this is `other`, or `other` with a `+tag` added.
    pub fn is_or_extends(&self, other: &Address) -> bool {
        let tag = self.local_part().strip_prefix(other.local_part());
        self.domain() == other.domain()
            && tag.is_some_and(|tag| tag.is_empty() || tag.starts_with('+'))
    }

    /// The address without its `+tag` and without dots in the local part, which Gmail ignores. Two
    /// addresses with the same mailbox usually reach the same person.
    pub fn mailbox(&self) -> String {
        format!("{}@{}", self.user().replace('.', ""), self.domain())
    }

    /// Shortens each address in a text, so that `ann@example.org` becomes `a...@example.org`.
    pub(super) fn hide_in(text: &str) -> String {
        static ANY: LazyLock<Regex> = LazyLock::new(|| {
            pattern(r"(?<first>[\w#$&*+/=?^{}~-])[\w#$&'*+/=?^{}~.-]*@(?<domain>\w)")
        });
        ANY.replace_all(text, "$first...@$domain").into_owned()
    }

    /// Every address in a text.
    pub(super) fn find_all(text: &str) -> Vec<Address> {
        PATTERN
            .find_iter(&text.to_lowercase())
            .filter_map(|found| found.as_str().parse().ok())
            .collect()
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        let text = text.trim().to_ascii_lowercase();
        let plain = text.len() <= 254
            && PATTERN
                .find(&text)
                .is_some_and(|found| found.len() == text.len());
        if plain
            && !text.starts_with('-')
            && !text.contains("=?")
            && text.parse::<lettre::Address>().is_ok()
        {
            Ok(Address(text))
        } else {
            Err(BadAddress)
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_addresses_are_taken() {
        assert_eq!(
            "Ann.O'Neil+hex@Example.org"
                .parse::<Address>()
                .unwrap()
                .mailbox(),
            "anno'neil@example.org"
        );
        for bad in [
            "ann",
            "\"a b\"@example.org",
            "ann@[127.0.0.1]",
            "ann@example.org\r\nBcc: bob@example.org",
            "ann@example.org, bob@example.org",
            "-oQ@example.org",
            "bob%b.test@example.org",
            "=?utf-8?q?=0a?=@example.org",
            "ann@exämple.org",
        ] {
            assert_eq!(bad.parse::<Address>(), Err(BadAddress), "{bad}");
        }
    }
}
