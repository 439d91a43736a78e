//! A drawing in a few inks as a PNG with a palette, which is a fraction of the size of one in full
//! colour.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{BitDepth, ColorType, Encoder};
use tiny_skia::Pixmap;

pub type Rgb = [u8; 3];

/// Smooth edges are mixtures of two inks, in this many steps.
const STEPS: u32 = 4;
/// The zlib level. The next levels take 50% longer and save 10% of the size.
const COMPRESSION: u32 = 2;
/// PNG's filters help with smooth gradients, and indices into a palette form none.
const NO_FILTER: u8 = 0;

thread_local! {
    /// One compressor is reused for all pictures. png's `write_image_data` makes a new one each
    /// time, which fragments the heap while a backlog is answered.
    static COMPRESSOR: RefCell<ZlibEncoder<Vec<u8>>> =
        RefCell::new(ZlibEncoder::new(Vec::new(), Compression::new(COMPRESSION)));
}

/// A picture whose pixels are indices into a palette.
#[derive(Clone)]
pub struct IndexedImage {
    pub width: usize,
    /// Row by row, each an index into the palette.
    pub pixels: Vec<u8>,
    palette: Vec<Rgb>,
}

/// The colours between two inks, at even steps.
pub fn mixtures(a: Rgb, b: Rgb, steps: u32) -> impl Iterator<Item = Rgb> {
    let mix = move |step, a: u8, b: u8| {
        ((u32::from(a) * step + u32::from(b) * (steps - step)) / steps) as u8
    };
    (1..steps).map(move |step| [0, 1, 2].map(|channel| mix(step, a[channel], b[channel])))
}

/// A palette of the inks and the mixtures of each pair, as far as a PNG has room for them.
pub fn palette_of(inks: &[Rgb]) -> Vec<Rgb> {
    let pairs = inks
        .iter()
        .enumerate()
        .flat_map(|(index, &a)| inks[..index].iter().map(move |&b| (a, b)));
    inks.iter()
        .copied()
        .chain(pairs.flat_map(|(a, b)| mixtures(a, b, STEPS)))
        .take(256)
        .collect()
}

impl IndexedImage {
    pub fn of(pixmap: &Pixmap, palette: Vec<Rgb>) -> IndexedImage {
        let mut known = HashMap::new();
        let mut pixels = Vec::with_capacity(pixmap.pixels().len());
        for run in pixmap.pixels().chunk_by(|a, b| a == b) {
            let color = [run[0].red(), run[0].green(), run[0].blue()];
            let index = *known
                .entry(color)
                .or_insert_with(|| nearest(&palette, color));
            pixels.resize(pixels.len() + run.len(), index);
        }
        IndexedImage {
            width: pixmap.width() as usize,
            pixels,
            palette,
        }
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let depth = if self.palette.len() <= 16 {
            BitDepth::Four
        } else {
            BitDepth::Eight
        };
        let height = self.pixels.len() / self.width;
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, self.width as u32, height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(depth);
        encoder.set_palette(self.palette.as_flattened());
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, &compress(&self.scanlines(depth))?)?;
        writer.finish()?;
        Ok(bytes)
    }

    /// The rows, each after a byte that names its filter.
    fn scanlines(&self, depth: BitDepth) -> Vec<u8> {
        let mut lines = Vec::with_capacity(self.pixels.len() + self.pixels.len() / self.width);
        for row in self.pixels.chunks(self.width) {
            lines.push(NO_FILTER);
            if depth == BitDepth::Four {
                let (pairs, odd) = row.as_chunks::<2>();
                // The compiler vectorises this only if each pair is read as one word.
                let words = pairs.iter().map(|&pair| u16::from_le_bytes(pair));
                lines.extend(words.map(|word| (word << 4 | word >> 8) as u8));
                lines.extend(odd.iter().map(|left| left << 4));
            } else {
                lines.extend(row);
            }
        }
        lines
    }
}

fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    COMPRESSOR.with_borrow_mut(|compressor| {
        // An error may have left part of an earlier picture in it.
        compressor.reset(Vec::new())?;
        compressor.write_all(bytes)?;
        Ok(compressor.reset(Vec::new())?)
    })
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
