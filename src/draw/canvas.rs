//! A canvas on which shapes and text are drawn in a few colours, called inks. It knows nothing of
//! the game.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Stroke, Transform,
};

use super::palette::{IndexedImage, Rgb, palette_of};

// A mid-tone background shows black and white equally well, on a light page or a dark one.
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
    /// A canvas that covers the area from the origin to `extent`, with `margin` all round. One unit
    /// is `scale` pixels.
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

    /// The transform from units to pixels.
    pub fn transform(&self) -> Transform {
        self.transform
    }

    pub fn in_palette(&self, palette: Vec<Rgb>) -> IndexedImage {
        IndexedImage::of(&self.pixmap, palette)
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

pub static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::new(dejavu::sans_condensed::bold()).expect("the built-in font is valid")
});
/// The height of a capital, in the font's units.
const CAPITAL: f32 = 1493.0;

/// The width of `text` whose capitals are one unit tall.
pub fn text_width(text: &str) -> f32 {
    let charmap = FONT.charmap();
    let metrics = FONT.glyph_metrics(Size::unscaled(), LocationRef::default());
    let glyphs = text.chars().filter_map(|c| charmap.map(c));
    glyphs
        .filter_map(|it| metrics.advance_width(it))
        .sum::<f32>()
        / CAPITAL
}

/// Like [`add_text`], for words of any length. They shrink as needed to be at most `width` wide.
pub fn add_label(path: &mut PathBuilder, text: &str, centre: Point, height: f32, width: f32) {
    add_text(path, text, centre, height.min(width / text_width(text)));
}

/// Adds `text` to a path, centred on a point, with capitals `height` tall.
pub fn add_text(path: &mut PathBuilder, text: &str, centre: Point, height: f32) {
    let scale = height / CAPITAL;
    let charmap = FONT.charmap();
    let outlines = FONT.outline_glyphs();
    let metrics = FONT.glyph_metrics(Size::unscaled(), LocationRef::default());
    let glyphs = || text.chars().filter_map(|c| charmap.map(c));
    let advance = |glyph| metrics.advance_width(glyph).unwrap_or(0.0) * scale;
    let width: f32 = glyphs().map(advance).sum();
    let mut pen = Pen {
        path,
        scale,
        origin: centre + Point::from_xy(-width / 2.0, height / 2.0),
    };
    for glyph in glyphs() {
        if let Some(outline) = outlines.get(glyph) {
            outline
                .draw(Size::unscaled(), &mut pen)
                .expect("the built-in font is valid");
        }
        pen.origin.x += advance(glyph);
    }
}

struct Pen<'a> {
    path: &'a mut PathBuilder,
    scale: f32,
    origin: Point,
}

impl Pen<'_> {
    /// Converts from the font's units, where y runs up, to the path's.
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (
            self.origin.x + x * self.scale,
            self.origin.y - y * self.scale,
        )
    }
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (x1, y1) = self.at(x1, y1);
        let (x, y) = self.at(x, y);
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (x1, y1) = self.at(x1, y1);
        let (x2, y2) = self.at(x2, y2);
        let (x, y) = self.at(x, y);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::{Languages, Message};

    #[test]
    fn a_label_shrinks_only_if_it_is_too_long() {
        let bounds = |text: &str| {
            let mut path = PathBuilder::new();
            add_label(&mut path, text, Point::zero(), 1.0, 4.0);
            path.finish().unwrap().bounds()
        };
        assert!((bounds("TY").height() - 1.0).abs() < 0.01);
        let long = bounds("Gewinnwahrscheinlichkeit");
        assert!(long.left() >= -2.0 && long.right() <= 2.0 && long.width() > 3.9);
    }

    #[test]
    fn the_font_has_every_letter_that_a_built_in_language_draws() {
        let ids = [
            "OwnEdge",
            "ChartTitle",
            "ProgressTitle",
            "PrintedBlackEdges",
            "PrintedWhiteEdges",
        ];
        for language in Languages::default().iter() {
            for id in ids {
                let words = language.words(&Message::named(id.to_owned())).unwrap();
                assert!(
                    words.chars().all(|it| FONT.charmap().map(it).is_some()),
                    "{words}"
                );
            }
        }
    }
}
