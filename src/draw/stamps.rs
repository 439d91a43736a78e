//! The fast way to draw a game. The empty board and each stone are painted once and cached, and a
//! picture is a copy of the board with the stones stamped onto it.

use std::cell::RefCell;
use std::collections::HashMap;

use anyhow::Result;
use tiny_skia::{Point, Transform};

use super::canvas::Canvas;
use super::diagram::Diagram;
use super::geometry::{BoardLayout, View};
use super::inks::{self, DARK_WOOD, WOOD, plain_palette};
use super::landmarks::is_dark;
use super::paint;
use super::palette::IndexedImage;
use crate::hex::{Board, Cell, Color, Size};

/// A stamp's radius in cell widths. It covers a stone and the cell's name, and stays clear of the
/// cell's outline.
const RADIUS: f32 = 0.45;
/// Each set takes a megabyte or two. One size of board needs up to four of them in one orientation:
/// for each side, in each colour scheme.
const SETS_KEPT: usize = 8;

/// The empty board and the stamps for one size of board, in one view.
struct StampSet {
    size: Size,
    view: View,
    empty: IndexedImage,
    transform: Transform,
    /// The key is the cell, the colour and whether the stone is the last move.
    stamps: HashMap<(Cell, Color, bool), Stamp>,
    /// The word on the stones that mark the reader's edges, in each language that has been drawn. It
    /// is a stamp so that all languages can share one set.
    labels: HashMap<String, Stamp>,
}

/// The pixels of one stone, as horizontal runs, each with its offset in the picture.
struct Stamp(Vec<(usize, Vec<u8>)>);

thread_local! {
    /// A cache, with the most recently used set last.
    static STAMP_SETS: RefCell<Vec<StampSet>> = const { RefCell::new(Vec::new()) };
}

/// Draws the stones and the last move, but no marks and no winning chain.
pub(super) fn assemble(diagram: &Diagram, view: View, own_word: &str) -> Result<IndexedImage> {
    STAMP_SETS.with_borrow_mut(|sets| {
        let size = diagram.board.size();
        let known = sets
            .iter()
            .position(|set| set.size == size && set.view == view);
        let mut set = known.map_or_else(|| StampSet::new(size, view), |at| Ok(sets.remove(at)))?;
        let picture = set.assemble(diagram, own_word);
        sets.push(set);
        sets.drain(..sets.len().saturating_sub(SETS_KEPT));
        picture
    })
}

impl StampSet {
    fn new(size: Size, view: View) -> Result<StampSet> {
        let canvas = paint::board(&Diagram::new(Board::new(size), None), view, "")?;
        Ok(StampSet {
            size,
            view,
            empty: canvas.in_palette(plain_palette(view.colors)),
            transform: canvas.transform(),
            stamps: HashMap::new(),
            labels: HashMap::new(),
        })
    }

    fn assemble(&mut self, diagram: &Diagram, own_word: &str) -> Result<IndexedImage> {
        let mut picture = self.empty.clone();
        for cell in self.size.cells() {
            let Some(color) = diagram.board.get(cell) else {
                continue;
            };
            let is_last = diagram.last == Some(cell);
            let key = (cell, color, is_last);
            if !self.stamps.contains_key(&key) {
                self.stamps.insert(key, self.stone(cell, color, is_last)?);
            }
            self.stamps[&key].apply(&mut picture);
        }
        if let Some(own) = self.view.marked_side() {
            if !self.labels.contains_key(own_word) {
                self.labels
                    .insert(own_word.to_owned(), self.label(own, own_word)?);
            }
            self.labels[own_word].apply(&mut picture);
        }
        Ok(picture)
    }

    fn layout(&self) -> BoardLayout {
        BoardLayout {
            size: self.size,
            orientation: self.view.orientation,
        }
    }

    fn stone(&self, cell: Cell, color: Color, is_last: bool) -> Result<Stamp> {
        let (middle, scheme) = (self.layout().middle(cell), self.view.colors);
        let wood = if is_dark(self.size, cell) {
            DARK_WOOD
        } else {
            WOOD
        };
        self.round_stamp(middle, RADIUS, |canvas| {
            canvas.fill(wood, |path| paint::disc(path, middle, 1.3 * RADIUS));
            paint::stones(canvas, color, scheme, &[middle]);
            if is_last {
                paint::last_move(canvas, color, scheme, middle);
            }
        })
    }

    /// The word on both of the reader's stones. The empty board has their rims.
    fn label(&self, own: Color, word: &str) -> Result<Stamp> {
        let (centres, radius) = paint::own_stones(self.layout(), own);
        let scheme = self.view.colors;
        let mut runs = Vec::new();
        for centre in centres {
            let stamp = self.round_stamp(centre, 0.95 * radius, |canvas| {
                canvas.fill(inks::stone(own, scheme), |path| {
                    paint::disc(path, centre, 1.2 * radius)
                });
                paint::label(canvas, word, inks::on_stone(own, scheme), centre, radius);
            })?;
            runs.extend(stamp.0);
        }
        Ok(Stamp(runs))
    }

    /// What `paint` draws within a circle, which is given in cell widths.
    fn round_stamp(
        &self,
        mut centre: Point,
        radius: f32,
        paint: impl FnOnce(&mut Canvas),
    ) -> Result<Stamp> {
        let radius = radius * self.transform.sx;
        self.transform.map_point(&mut centre);
        // The canvas is larger than the stamp, since a shape that is cut by the canvas's edge is
        // drawn a little differently.
        let [left, top] = [centre.x, centre.y].map(|it| (it - 1.5 * radius) as usize);
        let side = (3.0 * radius) as usize + 2;
        let mut canvas = Canvas::detail(self.transform, [left, top], side)?;
        paint(&mut canvas);
        let detail = canvas.in_palette(plain_palette(self.view.colors));

        // Keep only the pixels within `radius` of the centre.
        let mut runs = Vec::new();
        let x = centre.x - left as f32;
        for (pixels, row) in detail.pixels.chunks(side).zip(top..) {
            let y = row as f32 + 0.5 - centre.y;
            if y.abs() < radius {
                let half_chord = (radius * radius - y * y).sqrt();
                let from = (x - half_chord).round() as usize;
                let to = (x + half_chord).round() as usize;
                runs.push((
                    row * self.empty.width + left + from,
                    pixels[from..to].to_vec(),
                ));
            }
        }
        Ok(Stamp(runs))
    }
}

impl Stamp {
    fn apply(&self, picture: &mut IndexedImage) {
        for (start, run) in &self.0 {
            picture.pixels[*start..][..run.len()].copy_from_slice(run);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::ColorScheme;

    #[test]
    fn a_word_of_any_length_stays_on_its_stone_and_is_stamped_as_it_is_painted() {
        for (side, own) in [(2, Color::Black), (11, Color::White), (26, Color::Black)] {
            let view = View {
                own: Some(own),
                ..View::default()
            };
            let diagram = Diagram::new(Board::with(side, "a1", "b2"), None);
            let differing = |a: &IndexedImage, b: &IndexedImage| {
                a.pixels
                    .iter()
                    .zip(&b.pixels)
                    .filter(|(a, b)| a != b)
                    .count()
            };
            let blank = assemble(&diagram, view, "").unwrap();
            for word in ["YOU", "TÚ", "ВЫ", "DEINE RÄNDER"] {
                let quick = assemble(&diagram, view, word).unwrap();
                let slow = paint::board(&diagram, view, word).unwrap();
                let slow = slow.in_palette(plain_palette(view.colors));
                assert!(differing(&quick, &slow) < 40, "{word} on {side}");
                assert!(differing(&quick, &blank) > 200, "{word} on {side}");
            }
        }
    }

    #[test]
    fn an_assembled_picture_is_the_painted_one_but_for_rounding() {
        let in_red = View {
            colors: ColorScheme::RedAndBlue,
            ..View::default()
        };
        let views = [View::SLANTED, View::default(), in_red].into_iter().cycle();
        for (side, view) in [5, 11, 13, 26, 11, 19].into_iter().zip(views) {
            let corner = Size::new(side).unwrap().last_cell().to_string();
            let diagram = Diagram::new(
                Board::with(side, "a1 b2 d4", &format!("b1 {corner}")),
                "b1".parse().ok(),
            );
            let quick = assemble(&diagram, view, "").unwrap();
            let slow = paint::board(&diagram, view, "")
                .unwrap()
                .in_palette(plain_palette(view.colors));
            assert_eq!(plain_palette(view.colors).len(), 16);
            let differing = quick
                .pixels
                .iter()
                .zip(&slow.pixels)
                .filter(|(a, b)| a != b)
                .count();
            assert!(
                quick.pixels.len() == slow.pixels.len() && differing < 20,
                "{differing} pixels on {side}"
            );
        }
    }
}
