//! The fast way to draw a game. The empty board and each stone are painted once and cached, and a
//! picture is a copy of the board with the stones stamped onto it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use tiny_skia::Transform;

use super::canvas::Canvas;
use super::diagram::Diagram;
use super::geometry::{BoardLayout, View};
use super::inks::{DARK_WOOD, WOOD, plain_palette};
use super::landmarks::is_dark;
use super::paint;
use super::palette::IndexedImage;
use crate::club::ColorScheme;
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

impl StampSet {
    fn new(size: Size, view: View) -> Result<StampSet> {
        let canvas = paint::board(&Diagram::new(Board::new(size), None), view)?;
        Ok(StampSet {
            size,
            view,
            empty: canvas.in_palette(plain_palette(view.colors)),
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
                    layout,
                    cell,
                    color,
                    self.view.colors,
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
        layout: BoardLayout,
        cell: Cell,
        color: Color,
        scheme: ColorScheme,
        is_last: bool,
        transform: Transform,
        width: usize,
    ) -> Result<Stamp> {
        let radius = RADIUS * transform.sx;
        let middle = layout.middle(cell);
        let mut centre = middle;
        transform.map_point(&mut centre);
        // The canvas is larger than the stamp, since a shape that is cut by the canvas's edge is
        // drawn a little differently.
        let [left, top] = [centre.x, centre.y].map(|it| (it - 1.5 * radius) as usize);
        let side = (3.0 * radius) as usize + 2;
        let mut canvas = Canvas::detail(transform, [left, top], side)?;
        let wood = if is_dark(layout.size, cell) {
            DARK_WOOD
        } else {
            WOOD
        };
        canvas.fill(wood, |path| paint::disc(path, middle, 1.3 * RADIUS));
        paint::stones(&mut canvas, color, scheme, &[middle]);
        if is_last {
            paint::last_move(&mut canvas, color, scheme, middle);
        }
        let detail = canvas.in_palette(plain_palette(scheme));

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
            let quick = assemble(&diagram, view).unwrap();
            let slow = paint::board(&diagram, view)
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
