//! Bytes to text. In Shift_JIS, GBK and Big5 a character may end in the byte of `\` or `]`, so this
//! has to come before any parsing.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{Encoding, UTF_8};
use regex::bytes::Regex;

use crate::record::BadRecord;
use crate::record::parsing::excerpt;

static CHARSET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?-u)[;\]]\s*CA\s*\[\s*([\w.:-]+)\s*\]").expect("a valid pattern")
});

/// By a byte order mark, or else by the charset that `CA` names, or else as UTF-8.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, BadRecord> {
    let label = CHARSET.captures(bytes).map(|it| it.extract::<1>().1[0]);
    // A `CA` that can be read as ASCII is not in UTF-16, whatever it says.
    let named = label.and_then(Encoding::for_label);
    let (text, _, is_garbled) = named.map_or(UTF_8, Encoding::output_encoding).decode(bytes);
    match label {
        Some(label) if named.is_none() && is_garbled => Err(BadRecord::UnknownCharset(excerpt(
            &String::from_utf8_lossy(label),
        ))),
        _ => Ok(text),
    }
}
