//! A board to print, as large as one sheet allows.

use anyhow::Result;
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::Point;

use super::canvas::text_width;
use super::geometry::{RADIUS, borders, centre, hexagon, middle};
use super::inks;
use super::landmarks::is_landmark;
use super::pdf_font::Subset;
use crate::club::ColorScheme;
use crate::hex::{Board, Color, Paper, Size};
use crate::wording::{Language, Presentation, messages};

messages! {
    PrintedBlackEdges,
    PrintedWhiteEdges,
}

/// A quarter of an inch, which any printer can reach. Lengths on the page are in points.
const MARGIN: f32 = 18.0;
/// How far the coloured edges reach beyond the cells, in cell widths.
const EDGE: f32 = 0.15;
const STONE: f32 = 0.4;
/// The cells are named in Courier, which every PDF reader has. Its letters are all this wide.
const LETTER_WIDTH: f32 = 0.6;
const CELL_FONT: Name = Name(b"F");
const LEGEND_FONT: Name = Name(b"L");
const LEGEND_SIZE: f32 = 8.0;

/// The size of a sheet in landscape.
fn sheet(paper: Paper) -> Point {
    match paper {
        Paper::A4 => Point::from_xy(841.89, 595.28),
        Paper::Letter => Point::from_xy(792.0, 612.0),
        Paper::Legal => Point::from_xy(1008.0, 612.0),
    }
}

/// The distance between two opposite sides of a cell, in points.
fn cell_width(size: Size, paper: Paper) -> f32 {
    let sheet = sheet(paper);
    let extent = middle(size.last_cell());
    let across = (sheet.x - 2.0 * MARGIN) / (extent.x + 1.0 + 2.0 * EDGE);
    across.min((sheet.y - 2.0 * MARGIN) / (extent.y + 2.0 * (RADIUS + EDGE)))
}

pub fn cell_millimetres(size: Size, paper: Paper) -> f32 {
    cell_width(size, paper) * 25.4 / 72.0
}

pub fn printable_board(
    board: &Board,
    paper: Paper,
    colors: ColorScheme,
    language: &Language,
) -> Result<Vec<u8>> {
    let [catalog, pages, page, cell_font, drawing, about, legend_font] =
        [1, 2, 3, 4, 5, 6, 7].map(Ref::new);
    let sheet = sheet(paper);
    let mut pdf = Pdf::new();
    pdf.catalog(catalog)
        .pages(pages)
        .lang(TextStr(&language.tag));
    pdf.pages(pages).kids([page]).count(1);
    let mut only = pdf.page(page);
    only.parent(pages)
        .media_box(Rect::new(0.0, 0.0, sheet.x, sheet.y))
        .contents(drawing);
    only.resources()
        .fonts()
        .pair(CELL_FONT, cell_font)
        .pair(LEGEND_FONT, legend_font);
    only.finish();
    pdf.type1_font(cell_font).base_font(Name(b"Courier-Bold"));
    pdf.document_info(about)
        .title(TextStr(&format!("Hex {}", board.size())));
    let mut page = PdfPage::new(board.size(), paper, colors);
    page.draw(board);
    page.legend(board.size(), language)?
        .embed(&mut pdf, legend_font)?;
    pdf.stream(drawing, &page.content.finish());
    Ok(pdf.finish())
}

struct PdfPage {
    content: Content,
    /// Where the centre of a1 is.
    origin: Point,
    scale: f32,
    colors: ColorScheme,
}

impl PdfPage {
    fn new(size: Size, paper: Paper, colors: ColorScheme) -> PdfPage {
        let sheet = sheet(paper);
        let extent = middle(size.last_cell());
        let scale = cell_width(size, paper);
        let origin = Point::from_xy(
            (sheet.x - extent.x * scale) / 2.0,
            (sheet.y + extent.y * scale) / 2.0,
        );
        PdfPage {
            content: Content::new(),
            origin,
            scale,
            colors,
        }
    }

    fn draw(&mut self, board: &Board) {
        self.content.set_line_join(LineJoinStyle::RoundJoin);
        self.edges(board.size());
        self.cells(board.size());
        self.stones_and_names(board);
    }

    /// Says which side has which edges, in the corner that the board leaves free. Returns the
    /// letters that this took.
    fn legend(&mut self, size: Size, language: &Language) -> Result<Subset> {
        let seen = Presentation {
            colors: self.colors,
            ..Presentation::default()
        };
        let black = language.words_for(&PrintedBlackEdges.into(), seen)?;
        let white = language.words_for(&PrintedWhiteEdges.into(), seen)?;
        let (board_starts, _) = self.place(centre(-0.5 - EDGE, size.side() as f32 - 1.0));
        // Capitals are lower than the font's size, which leaves a gap before the board.
        let widest = text_width(&black).max(text_width(&white));
        let font_size = LEGEND_SIZE.min((board_starts - MARGIN) / widest);

        let mut letters = Subset::new();
        for (line, rise) in [(black, 12.0), (white, 2.0)] {
            self.content
                .begin_marked_content_with_properties(Name(b"Span"))
                .properties()
                .actual_text(TextStr(&line));
            self.write(
                &letters.encode(&line),
                LEGEND_FONT,
                MARGIN,
                MARGIN + rise,
                font_size,
            );
            self.content.end_marked_content();
        }
        Ok(letters)
    }

    /// A side's colour, with each channel from 0 to 1.
    fn ink(&self, color: Color) -> [f32; 3] {
        inks::stone(color, self.colors).map(|channel| f32::from(channel) / 255.0)
    }

    /// The cells will cover the inner half of each edge. It has a black rim, so that white shows.
    fn edges(&mut self, size: Size) {
        let width = 2.0 * EDGE * self.scale;
        for (color, points) in borders(size) {
            self.content.set_stroke_gray(0.0).set_line_width(width);
            self.polyline(&points).stroke();
            let [red, green, blue] = self.ink(color);
            self.content
                .set_stroke_rgb(red, green, blue)
                .set_line_width(width - 2.0);
            self.polyline(&points).stroke();
        }
    }

    fn cells(&mut self, size: Size) {
        self.content.set_stroke_gray(0.0).set_line_width(0.8);
        for cell in size.cells() {
            let gray = if is_landmark(size, cell) { 0.88 } else { 1.0 };
            self.content.set_fill_gray(gray);
            self.polyline(&hexagon(cell))
                .close_fill_nonzero_and_stroke();
        }
    }

    fn stones_and_names(&mut self, board: &Board) {
        let scale = self.scale;
        for cell in board.size().cells() {
            let (x, y) = self.place(middle(cell));
            if let Some(color) = board.get(cell) {
                let [red, green, blue] = self.ink(color);
                self.content.set_fill_rgb(red, green, blue);
                self.disc(x, y, STONE * scale)
                    .close_fill_nonzero_and_stroke();
            } else {
                let name = cell.to_string();
                let height = (0.26 * scale).clamp(7.0, 16.0);
                self.write(
                    name.as_bytes(),
                    CELL_FONT,
                    x - LETTER_WIDTH * height * name.len() as f32 / 2.0,
                    y - 0.3 * height,
                    height,
                );
            }
        }
    }

    fn place(&self, point: Point) -> (f32, f32) {
        let hundredths = |value: f32| (value * 100.0).round() / 100.0;
        (
            hundredths(self.origin.x + point.x * self.scale),
            hundredths(self.origin.y - point.y * self.scale),
        )
    }

    fn polyline(&mut self, points: &[Point]) -> &mut Content {
        for (index, &point) in points.iter().enumerate() {
            let (x, y) = self.place(point);
            if index == 0 {
                self.content.move_to(x, y)
            } else {
                self.content.line_to(x, y)
            };
        }
        &mut self.content
    }

    fn disc(&mut self, x: f32, y: f32, radius: f32) -> &mut Content {
        // The usual length of the handles that make a cubic curve a quarter circle.
        let handle = 0.5523;
        self.content.move_to(x + radius, y);
        for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let from = Point::from_xy(x + dx, y + dy);
            let to = Point::from_xy(x - dy, y + dx);
            self.content.cubic_to(
                from.x - handle * dy,
                from.y + handle * dx,
                to.x + handle * dx,
                to.y + handle * dy,
                to.x,
                to.y,
            );
        }
        &mut self.content
    }

    fn write(&mut self, codes: &[u8], font: Name, x: f32, y: f32, height: f32) {
        self.content
            .set_fill_gray(0.5)
            .begin_text()
            .set_font(font, height)
            .next_line(x, y);
        self.content.show(Str(codes)).end_text();
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::wording::Languages;

    /// The corners of each cell, as the file has them.
    fn cells_in(pdf: &[u8]) -> Vec<Vec<(f32, f32)>> {
        let corner = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
            [x, y, "m" | "l"] => Some((x.parse().unwrap(), y.parse().unwrap())),
            _ => None,
        };
        let text = String::from_utf8_lossy(pdf);
        let paths = text
            .split("\nb\n")
            .map(|path| path.lines().rev().map_while(corner).collect::<Vec<_>>());
        paths.filter(|corners| corners.len() == 6).collect()
    }

    #[test]
    fn on_legal_paper_a_penny_fits_each_cell_of_11x11() {
        let cells = cells_in(
            &printable_board(
                &Board::new(Size::STANDARD),
                Paper::Legal,
                ColorScheme::default(),
                Languages::default().english(),
            )
            .unwrap(),
        );
        assert_eq!(cells.len(), 121);
        for corners in cells {
            assert!(
                (corners[4].0 - corners[0].0) / 72.0 * 25.4 > 19.05,
                "{corners:?}"
            );
        }
    }

    #[test]
    fn every_board_stays_within_the_margins() {
        for (paper, side) in Paper::VARIANTS
            .iter()
            .flat_map(|&paper| [2, 11, 26].map(|side| (paper, side)))
        {
            let cells = cells_in(
                &printable_board(
                    &Board::with(side, "a1", "b2"),
                    paper,
                    ColorScheme::RedAndBlue,
                    Languages::default().english(),
                )
                .unwrap(),
            );
            let inside = |at: f32, whole: f32| at > MARGIN && at < whole - MARGIN;
            assert_eq!(cells.len(), side * side);
            assert!(
                cells
                    .concat()
                    .iter()
                    .all(|&(x, y)| inside(x, sheet(paper).x) && inside(y, sheet(paper).y))
            );
        }
    }
}
