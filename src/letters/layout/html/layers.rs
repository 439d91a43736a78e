//! What lies under and over a board's picture.
//!
//! An image map does not follow the picture when it is scaled, and Gmail drops `position`. So the
//! layers are floats, and every length is a percentage of the board's width, which is also what a
//! vertical padding in percent refers to. `templates/letter.html` stacks them with `max-height:0`.
//!
//! The stones stay in the picture, since a mail program's dark mode would swap the colours of HTML.

use std::fmt::{self, Write};

use crate::draw::{Diagram, Frame, PlaceKind};
use crate::hex::{Cell, Color};
use crate::mail::ORNAMENT;

/// On larger boards the names need a smaller font.
const LARGEST_WITH_BIG_NAMES: usize = 13;

/// A length in cell widths, as a share of the board's width.
struct Share(f32, Frame);

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Share(cells, frame) = self;
        write!(f, "{:.3}%", 100.0 * cells / frame.width())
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

/// An invisible link over each free cell, and room for the whole picture.
pub(super) fn links(
    diagram: &Diagram,
    frame: Frame,
    styling: Styling,
    href: impl Fn(Cell) -> String,
) -> Result<String, fmt::Error> {
    let style = link_style(frame);
    let mut html = String::new();
    let mut reached = 0.0;
    for (index, row) in frame.rows().iter().enumerate() {
        let top = frame.top() + index as f32 * Frame::ROW_HEIGHT;
        let mut right = None;
        for place in row {
            let cell = match place.kind {
                PlaceKind::Cell(cell) if diagram.board.get(cell).is_none() => cell,
                _ => continue,
            };
            if right.is_none() {
                gap(&mut html, Share(top - reached, frame))?;
                reached = top + Frame::ROW_HEIGHT;
            }
            let skipped = place.left - right.unwrap_or(0.0);
            right = Some(place.left + 1.0);
            let margin = match skipped > 0.01 {
                true => format!("margin-left:{};", Share(skipped, frame)),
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
    gap(&mut html, Share(frame.height() - reached, frame))?;
    Ok(html)
}

/// Room for the whole picture, where there are no links.
pub(super) fn no_links(frame: Frame) -> Result<String, fmt::Error> {
    let mut html = String::new();
    gap(&mut html, Share(frame.height(), frame))?;
    Ok(html)
}

/// Ends a row of floats, and leaves so much room below it.
fn gap(html: &mut String, height: Share) -> fmt::Result {
    if height.0 < 0.01 {
        return writeln!(html, "<div style=\"clear:left\"></div>");
    }
    writeln!(
        html,
        "<div style=\"clear:left;padding-top:{height}\"></div>"
    )
}

fn link_style(frame: Frame) -> String {
    let half_height = Share(Frame::ROW_HEIGHT / 2.0, frame);
    format!("float:left;padding:{half_height} {}", Share(0.5, frame))
}

/// The board in discs and letters, which shows only while the picture is blocked.
pub(super) fn stand_in(diagram: &Diagram, frame: Frame) -> Result<String, fmt::Error> {
    let mut html = String::new();
    let ornament = u32::from(ORNAMENT);
    for row in frame.rows() {
        // A row is one word that starts with the ornament, so no reply takes it for typed. The
        // bars are not shown. Without them a spam filter sees a word that tags break up to hide it.
        let indent = Share(row.first().map_or(0.0, |place| place.left), frame);
        write!(html, "<i style=\"margin-left:{indent}\">&#{ornament};</i>")?;
        for place in row {
            let (class, text) = match place.kind {
                PlaceKind::Edge(Color::Black) => (" class=\"ev\"", String::new()),
                PlaceKind::Edge(Color::White) => (" class=\"eh\"", String::new()),
                PlaceKind::Cell(cell) => disc(diagram, cell),
            };
            write!(html, "|<b{class}>{text}</b>")?;
        }
        html.push('\n');
    }
    Ok(html)
}

/// The class attribute and the text.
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
pub(super) fn style_sheet(number: usize, frame: Frame) -> String {
    let top = Share(frame.top(), frame);
    let width = Share(Frame::ROW_HEIGHT, frame);
    let half_height = Share(Frame::ROW_HEIGHT / 2.0, frame);
    let beside = Share((1.0 - Frame::ROW_HEIGHT) / 2.0, frame);
    let font = match frame.size.side() {
        ..=LARGEST_WITH_BIG_NAMES => 10,
        _ => 6,
    };
    format!(
        ".under{number}{{padding-top:{top}}}\n\
         .under{number} b{{width:{width};padding:{half_height} 0;margin:0 {beside};\
         font-size:{font}px}}\n\
         .over{number} a{{{}}}\n",
        link_style(frame)
    )
}
