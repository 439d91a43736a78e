//! What the club says about itself.

/// The texts from the config that newcomers and the web pages are shown. A missing text is empty.
#[derive(Clone, Debug, Default)]
pub struct About {
    pub name: Option<String>,
    pub welcome: String,
    pub house_rules: String,
    pub url: Option<String>,
}

/// Splits a text into paragraphs. A blank line ends one, and each item of a list is one of its own.
pub fn paragraphs_of(text: &str) -> Vec<String> {
    let is_item = |line: &str| {
        let after_number = line.trim_start_matches(char::is_numeric);
        ["- ", "* ", ". ", ") "]
            .iter()
            .any(|mark| after_number.starts_with(mark))
    };
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let blocks = lines.split(|line| line.is_empty());
    let paragraphs = blocks.flat_map(|lines| lines.chunk_by(|_, next| !is_item(next)));
    paragraphs.map(|lines| lines.join(" ")).collect()
}
