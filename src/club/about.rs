//! What the club says about itself.

#[derive(Clone, Debug, Default)]
pub struct About {
    /// `None` for a club that has not given itself one.
    pub name: Option<String>,
    /// Empty if there is none.
    pub welcome: String,
    pub house_rules: String,
    pub url: Option<String>,
}

/// Blank lines part the paragraphs, and each item of a list starts a new one.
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
