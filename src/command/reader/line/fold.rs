//! Making a line look to the parser as it looks to the eye.

use unicode_normalization::UnicodeNormalization;
use unicode_security::skeleton;

/// Full-width and look-alike letters, dashes and quotes become ASCII, and runs of spaces one space.
/// Letter case stays.
pub fn fold(line: &str) -> String {
    let folded = if line.is_ascii() {
        line.to_owned()
    } else {
        line.nfkc().map(ascii_twin).collect()
    };
    // Outlook repeats each address as a link.
    let folded = folded.split("<mailto:").enumerate().map(|(at, part)| {
        part.split_once('>')
            .filter(|_| at > 0)
            .map_or(part, |(_, rest)| rest)
    });
    folded
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn ascii_twin(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => '-',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '。' => '.',
        '、' => ',',
        '×' => 'x',
        // Somebody counting columns in Cyrillic means the fourth by this letter, not `r`.
        'г' => c,
        _ if c.is_alphabetic() => {
            let mut buffer = [0; 4];
            match skeleton(c.encode_utf8(&mut buffer)).collect::<Vec<_>>()[..] {
                // The confusables table files every capital I under small L.
                ['l'] if c.is_uppercase() => 'I',
                [twin] if twin.is_ascii_alphabetic() => twin,
                _ => c,
            }
        }
        _ => c,
    }
}
