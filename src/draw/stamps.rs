//! The usual picture of a game, put together from parts that are drawn once: the empty board, and each stone.

use std::cell::RefCell;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use tiny_skia::Transform;

use super::Diagram;
use super::canvas::{BLACK, Canvas, GROUND, MARK, WHITE};
use super::geometry::middle;
use super::picture::{self, GRAIN, WOOD};
use super::png::{Indexed, Rgb, mixtures};
use crate::hex::{Board, Cell, Color, Size};

/// In cell widths. It covers a stone and the cell's name, and stays clear of the cell's outline.
const RADIUS: f32 = 0.45;
/// Each takes a megabyte or two.
const SIZES_KEPT: usize = 3;

struct Kit {
    size: Size,
    empty: Indexed,
    transform: Transform,
    /// By cell, colour and whether it is the last move.
    stamps: HashMap<(Cell, Color, bool), Stamp>,
}

/// Runs of pixels, each with the place in the picture where it starts.
struct Stamp(Vec<(usize, Vec<u8>)>);

thread_local! {
    /// The latest last.
    static KITS: RefCell<Vec<Kit>> = const { RefCell::new(Vec::new()) };
}

/// Only the stones and the last move: no marks, and no chain.
pub(super) fn assemble(diagram: &Diagram) -> Result<Indexed> {
    KITS.with_borrow_mut(|kits| {
        let size = diagram.board.size();
        let known = kits.iter().position(|kit| kit.size == size);
        let mut kit = known.map_or_else(|| Kit::new(size), |at| Ok(kits.remove(at)))?;
        let picture = kit.assemble(diagram);
        kits.push(kit);
        kits.drain(..kits.len().saturating_sub(SIZES_KEPT));
        picture
    })
}

/// Sixteen colours, so that two pixels share a byte: the inks, and mixtures of those that meet most.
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

impl Kit {
    fn new(size: Size) -> Result<Kit> {
        let canvas = picture::paint(&Diagram::new(Board::new(size), None))?;
        Ok(Kit {
            size,
            empty: canvas.in_palette(palette()),
            transform: canvas.transform(),
            stamps: HashMap::new(),
        })
    }

    fn assemble(&mut self, diagram: &Diagram) -> Result<Indexed> {
        let mut picture = self.empty.clone();
        for (cell, color) in self
            .size
            .cells()
            .filter_map(|cell| Some((cell, diagram.board.get(cell)?)))
        {
            let stone = (cell, color, diagram.last == Some(cell));
            let stamp = match self.stamps.entry(stone) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    place.insert(Stamp::new(stone, self.transform, picture.width)?)
                }
            };
            stamp.0.iter().for_each(|(start, run)| {
                picture.pixels[*start..][..run.len()].copy_from_slice(run)
            });
        }
        Ok(picture)
    }
}

impl Stamp {
    fn new(
        (cell, color, is_last): (Cell, Color, bool),
        transform: Transform,
        width: usize,
    ) -> Result<Stamp> {
        let (mut centre, radius) = (middle(cell), RADIUS * transform.sx);
        transform.map_point(&mut centre);
        // With room to spare, since a shape that is cut by the canvas's edge is drawn a little differently.
        let corner = [centre.x, centre.y].map(|it| (it - 1.5 * radius) as usize);
        let side = (3.0 * radius) as usize + 2;
        let mut canvas = Canvas::detail(transform, corner, side)?;
        canvas.fill(WOOD, |path| picture::disc(path, cell, 1.3 * RADIUS));
        picture::stones(&mut canvas, color, &[cell]);
        if is_last {
            picture::last_move(&mut canvas, cell);
        }
        let detail = canvas.in_palette(palette());
        let run = |(row, pixels): (usize, &[u8])| {
            let (x, y) = (
                centre.x - corner[0] as f32,
                (corner[1] + row) as f32 + 0.5 - centre.y,
            );
            let half = (y.abs() < radius).then(|| (radius * radius - y * y).sqrt())?;
            let (from, to) = ((x - half).round() as usize, (x + half).round() as usize);
            Some((
                (corner[1] + row) * width + corner[0] + from,
                pixels[from..to].to_vec(),
            ))
        };
        Ok(Stamp(
            detail
                .pixels
                .chunks(side)
                .enumerate()
                .filter_map(run)
                .collect(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assembled_picture_is_the_painted_one_but_for_rounding() {
        for side in [3, 11, 13, 26, 11] {
            let corner = Size::new(side).unwrap().last_cell().to_string();
            let diagram = Diagram::new(
                Board::with(side, "a1 b2", &format!("b1 {corner}")),
                "b1".parse().ok(),
            );
            let (quick, slow) = (
                assemble(&diagram).unwrap(),
                picture::paint(&diagram).unwrap().in_palette(palette()),
            );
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
