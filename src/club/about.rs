//! What the club says about itself.

/// The texts from the config that newcomers and the web pages are shown. A missing text is empty.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub name: Option<String>,
    pub welcome: String,
    pub house_rules: String,
    pub url: Option<String>,
}

/// No editor or mail program wraps a line that is shorter than this.
pub const SHORTEST_FULL_LINE: usize = 55;

/// Splits a text into paragraphs at its blank lines. They keep their line breaks, except where a
/// full line was wrapped in the middle of a sentence: wrapping that again would make it ragged.
pub fn paragraphs_of(text: &str) -> Vec<String> {
    let is_wrapped = |line: &&str, next: &&str| {
        let first_word = next.split(' ').next().unwrap_or_default();
        line.chars().count() >= SHORTEST_FULL_LINE
            && !line.ends_with(['.', ':', '!', '?'])
            && next.starts_with(char::is_lowercase)
            // An address, a link or the `b)` of a list has a line of its own.
            && !first_word.contains(['@', '/', ')'])
    };
    let paragraph = |lines: &[&str]| {
        Vec::from_iter(lines.chunk_by(is_wrapped).map(|it| it.join(" "))).join("\n")
    };
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let blocks = lines.split(|line| line.is_empty());
    blocks.filter(|it| !it.is_empty()).map(paragraph).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_breaks_stay_unless_they_only_wrap_a_sentence() {
        let full = "We meet in the back room of the library, which you reach by";
        let text =
            format!("Nights\r\nMon 19:00\nthu 20:00\n\n\n{full}\nthe yard.\n{full}\nb) bus\n");
        assert_eq!(
            paragraphs_of(&text),
            [
                "Nights\nMon 19:00\nthu 20:00".to_owned(),
                format!("{full} the yard.\n{full}\nb) bus")
            ]
        );
    }
}
