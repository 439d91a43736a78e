//! The fast way to draw a game. The empty board and each stone are painted once and cached, and a
//! picture is a copy of the board with the stones stamped onto it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use tiny_skia::{Point, Transform};

use super::canvas::{BLACK, Canvas, GROUND, MARK, WHITE};
use super::diagram::Diagram;
use super::geometry::{BoardLayout, View};
use super::paint::{self, GRAIN, WOOD};
use super::palette::{IndexedImage, Rgb, mixtures};
use crate::hex::{Board, Cell, Color, Size};

/// A stamp's radius in cell widths. It covers a stone and the cell's name, and stays clear of the
/// cell's outline.
const RADIUS: f32 = 0.45;
/// Each set takes a megabyte or two.
const SETS_KEPT: usize = 4;

/// The empty board and the stamps for one size of board, in one view.
struct StampSet {
    size: Size,
    view: View,
    empty: IndexedImage,
    transform: Transform,
    /// The key is the cell, the colour and whether the stone is the last move.
    stamps: HashMap<(Cell, Color, bool), Stamp>,
}

/// The pixels of one stone, as horizontal runs, each with its offset in the picture.
struct Stamp(Vec<(usize, Vec<u8>)>);

thread_local! {
    /// A cache, with the most recently used set last.
    static STAMP_SETS: RefCell<Vec<StampSet>> = const { RefCell::new(Vec::new()) };
}

/// Draws the stones and the last move, but no marks and no winning chain.
pub(super) fn assemble(diagram: &Diagram, view: View) -> Result<IndexedImage> {
    STAMP_SETS.with_borrow_mut(|sets| {
        let size = diagram.board.size();
        let known = sets
            .iter()
            .position(|set| set.size == size && set.view == view);
        let mut set = known.map_or_else(|| StampSet::new(size, view), |at| Ok(sets.remove(at)))?;
        let picture = set.assemble(diagram);
        sets.push(set);
        sets.drain(..sets.len().saturating_sub(SETS_KEPT));
        picture
    })
}

/// The inks, and mixtures of those that most often meet. There are sixteen colours, so that two
/// pixels fit in a byte.
fn palette() -> Vec<Rgb> {
    let edges = [
        (WOOD, GRAIN, 3),
        (GROUND, WHITE, 3),
        (WOOD, BLACK, 3),
        (BLACK, WHITE, 3),
        (GROUND, BLACK, 2),
        (MARK, WHITE, 2),
    ];
    let mixed = edges
        .into_iter()
        .flat_map(|(a, b, steps)| mixtures(a, b, steps));
    [GROUND, BLACK, WHITE, WOOD, GRAIN, MARK]
        .into_iter()
        .chain(mixed)
        .collect()
}

impl StampSet {
    fn new(size: Size, view: View) -> Result<StampSet> {
        let canvas = paint::board(&Diagram::new(Board::new(size), None), view)?;
        Ok(StampSet {
            size,
            view,
            empty: canvas.in_palette(palette()),
            transform: canvas.transform(),
            stamps: HashMap::new(),
        })
    }

    fn assemble(&mut self, diagram: &Diagram) -> Result<IndexedImage> {
        let mut picture = self.empty.clone();
        let layout = BoardLayout {
            size: self.size,
            orientation: self.view.orientation,
        };
        for cell in self.size.cells() {
            let Some(color) = diagram.board.get(cell) else {
                continue;
            };
            let is_last = diagram.last == Some(cell);
            let stamp = match self.stamps.entry((cell, color, is_last)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => place.insert(Stamp::new(
                    layout.middle(cell),
                    color,
                    is_last,
                    self.transform,
                    picture.width,
                )?),
            };
            for (start, run) in &stamp.0 {
                picture.pixels[*start..][..run.len()].copy_from_slice(run);
            }
        }
        Ok(picture)
    }
}

impl Stamp {
    fn new(
        middle: Point,
        color: Color,
        is_last: bool,
        transform: Transform,
        width: usize,
    ) -> Result<Stamp> {
        let radius = RADIUS * transform.sx;
        let mut centre = middle;
        transform.map_point(&mut centre);
        // The canvas is larger than the stamp, since a shape that is cut by the canvas's edge is
        // drawn a little differently.
        let [left, top] = [centre.x, centre.y].map(|it| (it - 1.5 * radius) as usize);
        let side = (3.0 * radius) as usize + 2;
        let mut canvas = Canvas::detail(transform, [left, top], side)?;
        canvas.fill(WOOD, |path| paint::disc(path, middle, 1.3 * RADIUS));
        paint::stones(&mut canvas, color, &[middle]);
        if is_last {
            paint::last_move(&mut canvas, color, middle);
        }
        let detail = canvas.in_palette(palette());

        // Keep only the pixels within `radius` of the centre.
        let mut runs = Vec::new();
        let x = centre.x - left as f32;
        for (pixels, row) in detail.pixels.chunks(side).zip(top..) {
            let y = row as f32 + 0.5 - centre.y;
            if y.abs() < radius {
                let half_chord = (radius * radius - y * y).sqrt();
                let from = (x - half_chord).round() as usize;
                let to = (x + half_chord).round() as usize;
                runs.push((row * width + left + from, pixels[from..to].to_vec()));
            }
        }
        Ok(Stamp(runs))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assembled_picture_is_the_painted_one_but_for_rounding() {
        let views = [View::SLANTED, View::default()].into_iter().cycle();
        for (side, view) in [3, 11, 13, 26, 11, 11].into_iter().zip(views) {
            let corner = Size::new(side).unwrap().last_cell().to_string();
            let diagram = Diagram::new(
                Board::with(side, "a1 b2", &format!("b1 {corner}")),
                "b1".parse().ok(),
            );
            let quick = assemble(&diagram, view).unwrap();
            let slow = paint::board(&diagram, view).unwrap().in_palette(palette());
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
