//! The layer of links over a board's picture.
//!
//! An image map does not follow the picture when it is scaled, and Gmail drops `position`. So the
//! links are floats, and every length is a percentage of the board's width, which is also what a
//! vertical padding in percent refers to. `templates/letter.html` lays them over the picture.
//!
//! The layer has no text and takes no room, so a mail program that removes it leaves a plain
//! picture.

use std::fmt::{self, Write};

use crate::draw::{BoardLayout, Diagram};
use crate::hex::Cell;

/// A length in cell widths, which is written as a percentage of the board's width.
struct Percentage(f32, BoardLayout);

impl fmt::Display for Percentage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Percentage(cells, layout) = self;
        write!(f, "{:.3}%", 100.0 * cells / layout.width())
    }
}

/// Where the links' style is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Styling {
    /// In each link, which every mail program keeps.
    Inline,
    /// Once, in the page's head. That takes a third less room, and some mail programs drop it.
    InHead,
}

/// An invisible link over each free cell.
pub(super) fn links(
    diagram: &Diagram,
    layout: BoardLayout,
    styling: Styling,
    href: impl Fn(Cell) -> String,
) -> Result<String, fmt::Error> {
    let style = link_style(layout);
    let mut html = String::new();
    let mut reached = 0.0;
    for (index, row) in layout.rows().iter().enumerate() {
        let top = layout.top() + index as f32 * BoardLayout::ROW_HEIGHT;
        let mut right = None;
        for &(cell, left) in row {
            if diagram.board.get(cell).is_some() {
                continue;
            }
            if right.is_none() {
                gap(&mut html, Percentage(top - reached, layout))?;
                reached = top + BoardLayout::ROW_HEIGHT;
            }
            let skipped = left - right.unwrap_or(0.0);
            right = Some(left + 1.0);
            let margin = match skipped > 0.01 {
                true => format!("margin-left:{};", Percentage(skipped, layout)),
                false => String::new(),
            };
            write!(html, "<a href=\"{}\"", href(cell))?;
            match styling {
                Styling::Inline => write!(html, " title=\"{cell}\" style=\"{margin}{style}\"")?,
                Styling::InHead if margin.is_empty() => {}
                Styling::InHead => write!(html, " style=\"{margin}\"")?,
            }
            html.push_str("></a>\n");
        }
    }
    Ok(html)
}

/// Ends a row of floats, and leaves this much room below it.
fn gap(html: &mut String, height: Percentage) -> fmt::Result {
    if height.0 < 0.01 {
        return writeln!(html, "<div style=\"clear:left\"></div>");
    }
    writeln!(
        html,
        "<div style=\"clear:left;padding-top:{height}\"></div>"
    )
}

fn link_style(layout: BoardLayout) -> String {
    let half_height = Percentage(BoardLayout::ROW_HEIGHT / 2.0, layout);
    format!(
        "float:left;padding:{half_height} {}",
        Percentage(0.5, layout)
    )
}

/// The rule that [`Styling::InHead`] needs, for the layer whose class is `over` with this number.
pub(super) fn style_rule(number: usize, layout: BoardLayout) -> String {
    format!(".over{number} a{{{}}}\n", link_style(layout))
}
