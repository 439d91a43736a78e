//! Shapes in a few inks, drawn to a PNG.

use anyhow::{Context, Result};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Stroke, Transform,
};

use super::png::{Indexed, Rgb, palette_of};

// A mid-tone ground shows black and white alike, on a light page or a dark one.
pub const GROUND: Rgb = [0x4f, 0x74, 0x82];
pub const BLACK: Rgb = [0x14, 0x14, 0x18];
pub const WHITE: Rgb = [0xff, 0xff, 0xff];
pub const MARK: Rgb = [0xe8, 0x3a, 0x2a];

pub struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
    inks: Vec<Rgb>,
}

impl Canvas {
    /// It shows from `margin` before the origin to `margin` beyond `extent`, at `scale` pixels a
    /// unit.
    pub fn new(extent: Point, margin: Point, scale: f32) -> Result<Canvas> {
        let whole = extent + margin + margin;
        let mut pixmap = Pixmap::new((whole.x * scale) as u32, (whole.y * scale) as u32)
            .context("an empty picture")?;
        pixmap.fill(tiny_skia::Color::from_rgba8(
            GROUND[0], GROUND[1], GROUND[2], 255,
        ));
        let transform = Transform::from_scale(scale, scale).pre_translate(margin.x, margin.y);
        Ok(Canvas {
            pixmap,
            transform,
            inks: vec![GROUND],
        })
    }

    pub fn fill(&mut self, ink: Rgb, shape: impl FnOnce(&mut PathBuilder)) {
        if let Some((path, paint)) = self.prepare(ink, shape) {
            self.pixmap
                .fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, ink: Rgb, width: f32, shape: impl FnOnce(&mut PathBuilder)) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some((path, paint)) = self.prepare(ink, shape) {
            self.pixmap
                .stroke_path(&path, &paint, &stroke, self.transform, None);
        }
    }

    /// A blank square cut from the canvas that has this `transform`. `corner` is its top left pixel
    /// there, and `side` is in pixels.
    pub fn detail(transform: Transform, corner: [usize; 2], side: usize) -> Result<Canvas> {
        let pixmap = Pixmap::new(side as u32, side as u32).context("an empty picture")?;
        let transform = transform.post_translate(-(corner[0] as f32), -(corner[1] as f32));
        Ok(Canvas {
            pixmap,
            transform,
            inks: Vec::new(),
        })
    }

    /// From units to pixels.
    pub fn transform(&self) -> Transform {
        self.transform
    }

    pub fn in_palette(&self, palette: Vec<Rgb>) -> Indexed {
        Indexed::of(&self.pixmap, palette)
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        self.in_palette(palette_of(&self.inks)).png()
    }

    fn prepare(
        &mut self,
        ink: Rgb,
        shape: impl FnOnce(&mut PathBuilder),
    ) -> Option<(Path, Paint<'static>)> {
        let mut path = PathBuilder::new();
        shape(&mut path);
        let path = path.finish()?;
        if !self.inks.contains(&ink) {
            self.inks.push(ink);
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(ink[0], ink[1], ink[2], 255);
        Some((path, paint))
    }
}

pub fn polyline(path: &mut PathBuilder, points: impl IntoIterator<Item = Point>) {
    for (index, point) in points.into_iter().enumerate() {
        if index == 0 {
            path.move_to(point.x, point.y)
        } else {
            path.line_to(point.x, point.y)
        }
    }
}
