//! Letters as outlines, from a font that is built in.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{PathBuilder, Point};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::new(dejavu::sans_condensed::bold()).expect("the built-in font is valid")
});
/// The height of a capital, in the font's units.
const CAPITAL: f32 = 1493.0;

/// Adds `text` to a path, centred on a point, with capitals `height` tall.
pub fn write(path: &mut PathBuilder, text: &str, centre: Point, height: f32) {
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
    /// From the font's units, where y runs up, to the path's.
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
