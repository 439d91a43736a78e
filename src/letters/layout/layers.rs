//! What lies under and over a board's picture.
//!
//! An image map does not follow the picture when it is scaled, and Gmail drops `position`. So the
//! layers are floats, and every length is a percentage of the board's width, which is also what a
//! vertical padding in percent refers to. `templates/letter.html` stacks them with `max-height:0`.
//!
//! The stones stay in the picture, since a mail program's dark mode would swap the colours of HTML.

use std::fmt::{self, Write};

use crate::draw::{BoardLayout, Diagram, SlotKind};
use crate::hex::{Cell, Color};
use crate::mail::ORNAMENT;

/// On larger boards the cells' names need a smaller font.
const LARGEST_WITH_BIG_NAMES: usize = 13;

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

/// The upper layer: an invisible link over each free cell, padded to the height of the picture.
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
        for slot in row {
            let cell = match slot.kind {
                SlotKind::Cell(cell) if diagram.board.get(cell).is_none() => cell,
                _ => continue,
            };
            if right.is_none() {
                gap(&mut html, Percentage(top - reached, layout))?;
                reached = top + BoardLayout::ROW_HEIGHT;
            }
            let skipped = slot.left - right.unwrap_or(0.0);
            right = Some(slot.left + 1.0);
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
    gap(&mut html, Percentage(layout.height() - reached, layout))?;
    Ok(html)
}

/// An upper layer without links, which still has the height of the picture.
pub(super) fn no_links(layout: BoardLayout) -> Result<String, fmt::Error> {
    let mut html = String::new();
    gap(&mut html, Percentage(layout.height(), layout))?;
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

/// The lower layer: the board in discs and letters, which shows only while the picture is blocked.
pub(super) fn fallback_board(diagram: &Diagram, layout: BoardLayout) -> Result<String, fmt::Error> {
    let mut html = String::new();
    let ornament = u32::from(ORNAMENT);
    for row in layout.rows() {
        // As text, a row is one word that starts with the ornament, so it is never read as typed
        // when a reply quotes it. The bars are not shown. Without them, a spam filter would see a
        // word that is broken up by tags to hide it.
        let indent = Percentage(row.first().map_or(0.0, |slot| slot.left), layout);
        write!(html, "<i style=\"margin-left:{indent}\">&#{ornament};</i>")?;
        for slot in row {
            let (class, text) = match slot.kind {
                SlotKind::Edge(Color::Black) => (" class=\"ev\"", String::new()),
                SlotKind::Edge(Color::White) => (" class=\"eh\"", String::new()),
                SlotKind::Cell(cell) => disc(diagram, cell),
            };
            write!(html, "|<b{class}>{text}</b>")?;
        }
        html.push('\n');
    }
    Ok(html)
}

/// The class attribute and the text of a cell's disc.
fn disc(diagram: &Diagram, cell: Cell) -> (&'static str, String) {
    let Some(color) = diagram.board.get(cell) else {
        let mark = diagram.marks.iter().find(|mark| mark.cell == cell);
        return match mark {
            Some(mark) => (" class=\"m\"", mark.symbol.to_string()),
            None => ("", cell.to_string()),
        };
    };
    let class = match color {
        Color::Black => " class=\"v\"",
        Color::White => " class=\"h\"",
    };
    if diagram.last == Some(cell) {
        (class, format!("({})", color.symbol()))
    } else {
        (class, color.symbol().to_string())
    }
}

/// The rules that depend on the board, for the layers whose classes are `under` and `over` with
/// this number.
pub(super) fn style_sheet(number: usize, layout: BoardLayout) -> String {
    let top = Percentage(layout.top(), layout);
    let width = Percentage(BoardLayout::ROW_HEIGHT, layout);
    let half_height = Percentage(BoardLayout::ROW_HEIGHT / 2.0, layout);
    let beside = Percentage((1.0 - BoardLayout::ROW_HEIGHT) / 2.0, layout);
    let font = match layout.size.side() {
        ..=LARGEST_WITH_BIG_NAMES => 10,
        _ => 6,
    };
    format!(
        ".under{number}{{padding-top:{top}}}\n\
         .under{number} b{{width:{width};padding:{half_height} 0;margin:0 {beside};\
         font-size:{font}px}}\n\
         .over{number} a{{{}}}\n",
        link_style(layout)
    )
}
