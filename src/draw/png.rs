//! A drawing in a few inks as a PNG with a palette, which is a fraction of the size of one in full colour.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use tiny_skia::Pixmap;

pub(super) type Rgb = [u8; 3];

/// Smooth edges are mixtures of two inks, in this many steps.
const STEPS: u32 = 4;
/// Of zlib's nine. The next ones take half as long again to save a tenth of the size.
const COMPRESSION: u32 = 2;
const NO_FILTER: u8 = 0;

thread_local! {
    /// Kept, since a new one for each picture fragments the heap, which then grows with the backlog.
    static COMPRESSOR: RefCell<ZlibEncoder<Vec<u8>>> =
        RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(COMPRESSION)));
}

#[derive(Clone)]
pub(super) struct Indexed {
    pub width: usize,
    /// Row by row, each a place in the palette.
    pub pixels: Vec<u8>,
    palette: Vec<Rgb>,
}

/// The colours between two inks, in so many steps.
pub(super) fn mixtures(a: Rgb, b: Rgb, steps: u32) -> impl Iterator<Item = Rgb> {
    let mix = move |step, a: u8, b: u8| {
        ((u32::from(a) * step + u32::from(b) * (steps - step)) / steps) as u8
    };
    (1..steps).map(move |step| [0, 1, 2].map(|channel| mix(step, a[channel], b[channel])))
}

/// The inks, and the mixtures of each two.
pub(super) fn palette_of(inks: &[Rgb]) -> Vec<Rgb> {
    let pairs = inks
        .iter()
        .enumerate()
        .flat_map(|(index, &a)| inks[..index].iter().map(move |&b| (a, b)));
    inks.iter()
        .copied()
        .chain(pairs.flat_map(|(a, b)| mixtures(a, b, STEPS)))
        .collect()
}

impl Indexed {
    pub fn of(pixmap: &Pixmap, palette: Vec<Rgb>) -> Indexed {
        let mut known = HashMap::new();
        let mut pixels = Vec::with_capacity(pixmap.pixels().len());
        for run in pixmap.pixels().chunk_by(|a, b| a == b) {
            let color = [run[0].red(), run[0].green(), run[0].blue()];
            let index = *known
                .entry(color)
                .or_insert_with(|| nearest(&palette, color));
            pixels.resize(pixels.len() + run.len(), index);
        }
        Indexed {
            width: pixmap.width() as usize,
            pixels,
            palette,
        }
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(
            &mut bytes,
            self.width as u32,
            (self.pixels.len() / self.width) as u32,
        );
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        let is_packed = self.palette.len() <= 16;
        encoder.set_depth(if is_packed {
            png::BitDepth::Four
        } else {
            png::BitDepth::Eight
        });
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &self.compressed_rows(is_packed)?)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn compressed_rows(&self, is_packed: bool) -> Result<Vec<u8>> {
        let mut lines = Vec::with_capacity(self.pixels.len() + self.pixels.len() / self.width);
        for row in self.pixels.chunks(self.width) {
            lines.push(NO_FILTER);
            if is_packed {
                let (pairs, odd) = row.as_chunks::<2>();
                // As one word, so that the compiler vectorises it.
                let words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
                lines.extend(words.map(|word| (word << 4 | word >> 8) as u8));
                lines.extend(odd.iter().map(|left| left << 4));
            } else {
                lines.extend(row);
            }
        }
        COMPRESSOR.with_borrow_mut(|compressor| {
            compressor.reset(Vec::new())?;
            compressor.write_all(&lines)?;
            Ok(compressor.reset(Vec::new())?)
        })
    }
}

fn nearest(palette: &[Rgb], color: Rgb) -> u8 {
    let distance = |entry: &Rgb| {
        entry
            .iter()
            .zip(color)
            .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    (0..=u8::MAX)
        .zip(palette)
        .min_by_key(|(_, entry)| distance(entry))
        .map_or(0, |(index, _)| index)
}
