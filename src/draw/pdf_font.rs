//! The built-in font in a PDF, for words in any language. Only the letters that are used are
//! embedded, which takes a few kilobytes.

use anyhow::{Result, anyhow};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Pdf, Rect, Ref, Str};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use subsetter::GlyphRemapper;

use super::canvas::FONT;

/// Six capitals and a plus mark a font as a subset.
const NAME: Name = Name(b"HEXPST+DejaVuSansCondensed-Bold");
/// A PDF measures letters in thousandths of the font's size.
const UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// The letters that a PDF has used so far.
pub(super) struct Subset {
    glyphs: GlyphRemapper,
    /// The letter of each code, so that the text can be searched and copied.
    letters: UnicodeCmap,
}

impl Subset {
    pub fn new() -> Subset {
        Subset {
            glyphs: GlyphRemapper::new(),
            letters: UnicodeCmap::new(Name(b"Letters"), IDENTITY),
        }
    }

    /// The codes that show this text. A letter that the font lacks is shown as a box.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let charmap = FONT.charmap();
        let mut codes = Vec::new();
        for letter in text.chars() {
            let glyph = charmap.map(letter).unwrap_or_default().to_u32() as u16;
            let is_new = self.glyphs.get(glyph).is_none();
            let code = self.glyphs.remap(glyph);
            if is_new {
                self.letters.pair(code, letter);
            }
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    fn font_file(&self) -> Result<Vec<u8>> {
        subsetter::subset(FONT.data().as_bytes(), 0, &self.glyphs)
            .map_err(|error| anyhow!("cannot embed the font: {error}"))
    }

    /// Writes the font as the object `font`. Its parts take the numbers after that one.
    pub fn embed(self, pdf: &mut Pdf, font: Ref) -> Result<()> {
        let [glyphs, descriptor, file, letters] = [1, 2, 3, 4].map(|it| Ref::new(font.get() + it));
        pdf.type0_font(font)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);

        let sizes = FONT.glyph_metrics(Size::new(UNITS), LocationRef::default());
        let width = |glyph: u16| sizes.advance_width(glyph.into()).unwrap_or_default();
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(width));

        let metrics = FONT.metrics(Size::new(UNITS), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                bounds.x_min,
                bounds.y_min,
                bounds.x_max,
                bounds.y_max,
            ))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(0.0)
            .font_file2(file);

        let subset = self.font_file()?;
        pdf.stream(file, &subset)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.cmap(letters, &self.letters.finish());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use skrifa::outline::pen::SvgPen;
    use skrifa::{FontRef, GlyphId};

    use super::*;

    fn outline(font: &FontRef, glyph: GlyphId) -> String {
        let mut pen = SvgPen::new();
        let glyph = font.outline_glyphs().get(glyph).unwrap();
        glyph.draw(Size::unscaled(), &mut pen).unwrap();
        pen.to_string()
    }

    #[test]
    fn each_code_has_the_shape_of_its_letter_in_the_embedded_font() {
        let text = "WeißÄöüŁąćęłńśźżŒçñЖΩß";
        let mut subset = Subset::new();
        let codes = subset.encode(text);
        let file = subset.font_file().unwrap();
        let embedded = FontRef::new(&file).unwrap();
        assert_eq!(codes.len(), 2 * text.chars().count());
        for (letter, code) in text.chars().zip(codes.chunks(2)) {
            let code = u16::from_be_bytes([code[0], code[1]]);
            let original = FONT.charmap().map(letter).unwrap();
            assert_eq!(
                outline(&embedded, code.into()),
                outline(&FONT, original),
                "{letter}"
            );
        }
        assert!(file.len() < 20_000, "{} bytes", file.len());
    }
}
