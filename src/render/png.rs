//! A drawing in a few inks as a PNG with a palette, which is a fraction of the size of one in full colour.

use std::collections::HashMap;

use anyhow::Result;
use tiny_skia::Pixmap;

pub(super) type Rgb = [u8; 3];

/// Smooth edges are mixtures of two inks, in this many steps.
const STEPS: i32 = 4;

pub(super) fn encode(pixmap: &Pixmap, inks: &[Rgb]) -> Result<Vec<u8>> {
    let mut palette = inks.to_vec();
    for (index, a) in inks.iter().enumerate() {
        for b in &inks[..index] {
            let mix = |step, channel: usize| {
                (i32::from(a[channel]) * step + i32::from(b[channel]) * (STEPS - step)) / STEPS
            };
            palette.extend((1..STEPS).map(|step| [0, 1, 2].map(|channel| mix(step, channel) as u8)));
        }
    }

    let mut known = HashMap::new();
    let mut indices = Vec::with_capacity(pixmap.pixels().len());
    for run in pixmap.pixels().chunk_by(|a, b| a == b) {
        let color = [run[0].red(), run[0].green(), run[0].blue()];
        let index = *known.entry(color).or_insert_with(|| nearest(&palette, color));
        indices.resize(indices.len() + run.len(), index);
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.as_flattened());
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&indices)?;
    writer.finish()?;
    Ok(bytes)
}

fn nearest(palette: &[Rgb], color: Rgb) -> u8 {
    let distance =
        |entry: &Rgb| entry.iter().zip(color).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
    (0..=u8::MAX).zip(palette).min_by_key(|(_, entry)| distance(entry)).map_or(0, |(index, _)| index)
}
