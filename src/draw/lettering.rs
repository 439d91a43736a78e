//! Letters as outlines, from a font that is built in.

use std::sync::LazyLock;

use tiny_skia::{PathBuilder, Point};
use ttf_parser::{Face, OutlineBuilder};

static FONT: LazyLock<Face> = LazyLock::new(|| {
    Face::parse(dejavu::sans_condensed::bold(), 0).expect("the built-in font is valid")
});
/// The height of a capital, in the font's units.
const CAPITAL: f32 = 1493.0;

/// Adds `text` to a path, centred on a point, with capitals `height` tall.
pub(super) fn write(path: &mut PathBuilder, text: &str, centre: Point, height: f32) {
    let scale = height / CAPITAL;
    let glyphs = || text.chars().filter_map(|c| FONT.glyph_index(c));
    let advance = |glyph| f32::from(FONT.glyph_hor_advance(glyph).unwrap_or(0)) * scale;
    let width: f32 = glyphs().map(advance).sum();
    let mut pen = Pen {
        path,
        scale,
        origin: centre + Point::from_xy(-width / 2.0, height / 2.0),
    };
    for glyph in glyphs() {
        FONT.outline_glyph(glyph, &mut pen);
        pen.origin.x += advance(glyph);
    }
}

struct Pen<'a> {
    path: &'a mut PathBuilder,
    scale: f32,
    origin: Point,
}

impl Pen<'_> {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (
            self.origin.x + x * self.scale,
            self.origin.y - y * self.scale,
        )
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
