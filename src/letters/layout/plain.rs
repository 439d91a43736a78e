//! A letter as plain text. No line of it may read as a command, since a reply can quote it back
//! without quote marks.

use crate::command::Vocabulary;
use crate::letters::letter::Block;
use crate::mail::{printable, printable_prose};
use crate::reader::is_command;

/// Narrow enough to be quoted twice before any mail program wraps it.
pub(super) const WIDTH: usize = 64;

/// What the text part needs to know of its languages.
pub(super) struct Style<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    /// The opening and the closing quotation mark, with a backtick between them.
    pub quotation_marks: &'a str,
}

impl Style<'_> {
    /// The text made printable, with quotation marks in place of its backticks.
    fn prose(&self, text: &str) -> String {
        let (open, close) = self.quotation_marks.split_once('`').unwrap_or(("\"", "\""));
        let text = printable_prose(text);
        let mut pieces = text.split('`');
        let mut prose = pieces.next().unwrap_or_default().to_owned();
        for (piece, mark) in pieces.zip([open, close].into_iter().cycle()) {
            prose.extend([mark, piece]);
        }
        prose
    }
}

pub(super) fn text(blocks: &[Block<String>], closing_line: &str, style: &Style) -> String {
    let mut parts: Vec<String> = blocks.iter().map(|it| block(it, style)).collect();
    parts.retain(|part| !part.is_empty());
    parts.push(wrap(closing_line, WIDTH) + "\n");
    parts.join("\n\n")
}

fn block(block: &Block<String>, style: &Style) -> String {
    let paragraph = |text: &str| paragraph(text, style);
    match block {
        Block::Paragraph(text) => Vec::from_iter(lines_of(text).map(paragraph)).join("\n"),
        Block::Headline(text) => paragraph(text),
        Block::Details(lines) => {
            let lines: Vec<String> = lines.iter().map(|line| paragraph(line)).collect();
            lines.join("\n")
        }
        Block::Table(rows) => table(rows, style),
        Block::Chat(text) => {
            let lines: Vec<String> = text.lines().map(|line| format!("| {line}")).collect();
            lines.join("\n")
        }
        Block::Board(diagram) => diagram.to_string(),
        Block::OwnBoard(board) => board.diagram.to_string(),
        Block::Buttons(buttons) => {
            let lines = buttons.iter().filter_map(|button| button.in_text());
            lines.map(paragraph).collect::<Vec<_>>().join("\n")
        }
        Block::Chart(chart) => chart.to_string(),
        Block::Link(purpose, address) => format!("{purpose}\n{address}"),
    }
}

/// The lines of a paragraph. Joining two messages can leave a space at either end of one.
pub(super) fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(|line| line.trim_matches(' '))
}

/// Wraps a paragraph. If that leaves a command such as `"f6".` on a line of its own, narrower
/// widths are tried, and at last each line gets a quote mark.
fn paragraph(text: &str, style: &Style) -> String {
    let text = style.prose(text);
    let harmless = (WIDTH - 16..=WIDTH)
        .rev()
        .map(|width| wrap(&text, width))
        .find(|wrapped| {
            !wrapped
                .lines()
                .any(|line| is_command(line, style.vocabulary))
        });
    harmless.unwrap_or_else(|| textwrap::indent(&wrap(&text, WIDTH - 2), "| "))
}

pub(super) fn wrap(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        // A link has to stay whole.
        .break_words(!text.contains("://"));
    textwrap::fill(text, options)
}

/// Lays out a table. The bar at the start makes each row read as a quote if it comes back.
fn table(rows: &[(String, String)], style: &Style) -> String {
    let width = rows
        .iter()
        .map(|(term, _)| term.chars().count())
        .max()
        .unwrap_or(0);
    let row = |(term, meaning): &(String, String)| {
        let meaning = wrap(
            &style.prose(meaning),
            WIDTH.saturating_sub(width + 4).max(20),
        );
        format!(
            "| {:width$}  {}",
            printable(term),
            meaning.replace('\n', &format!("\n| {:width$}  ", ""))
        )
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_lines_up_by_letters() {
        let style = Style {
            vocabulary: &Vocabulary::default(),
            quotation_marks: "„`”",
        };
        let rows = [("żółć", "a"), ("ход", "b")].map(|(a, b)| (a.to_owned(), b.to_owned()));
        assert_eq!(table(&rows, &style), "| żółć  a\n| ход   b");
    }

    #[test]
    fn a_command_at_the_end_of_a_paragraph_takes_a_word_along_to_its_line() {
        let style = Style {
            vocabulary: &Vocabulary::default(),
            quotation_marks: "„`”",
        };
        let start = "a".repeat(WIDTH - 15);
        let wrapped = paragraph(&format!("{start} as in `rematch`?"), &style);
        assert_eq!(wrapped, format!("{start} as\nin „rematch”?"));
    }

    #[test]
    fn a_line_is_not_broken_at_a_no_break_space() {
        let start = "é".repeat(WIDTH - 7);
        for space in ['\u{a0}', '\u{202f}'] {
            let wrapped = wrap(&printable_prose(&format!("{start} partie{space}?")), WIDTH);
            assert_eq!(wrapped, format!("{start}\npartie{space}?"));
        }
    }
}
