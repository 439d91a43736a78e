//! A diagram as a PNG. One with only stones is assembled from cached stamps, which is fast. Any
//! other is painted from scratch.

use anyhow::Result;

use super::diagram::Diagram;
use super::geometry::View;
use super::{paint, stamps};
use crate::wording::{Language, messages};

messages! {
    OwnEdge,
}

/// A diagram with its picture, drawn on a worker thread so that the transaction that writes the
/// mail need not draw it.
#[derive(Debug)]
pub struct Drawn {
    diagram: Diagram,
    view: View,
    /// The only word in the picture.
    own_word: String,
    png: Vec<u8>,
}

impl Drawn {
    pub fn new(diagram: Diagram, view: View, language: &Language) -> Result<Drawn> {
        Ok(Drawn {
            png: diagram.png(view, language)?,
            own_word: language.words(&OwnEdge.into())?,
            view,
            diagram,
        })
    }

    /// The picture, if it is the one that [`Diagram::png`] would draw.
    pub fn png_of(&self, diagram: &Diagram, view: View, language: &Language) -> Option<Vec<u8>> {
        let fits = self.diagram == *diagram
            && self.view == view
            && language
                .words(&OwnEdge.into())
                .is_ok_and(|word| word == self.own_word);
        fits.then(|| self.png.clone())
    }
}

impl Diagram {
    pub fn png(&self, view: View, language: &Language) -> Result<Vec<u8>> {
        let own_word = language.words(&OwnEdge.into())?;
        if self.marks.is_empty() && self.chain().is_empty() {
            stamps::assemble(self, view, &own_word)?.png()
        } else {
            paint::board(self, view, &own_word)?.png()
        }
    }
}

#[cfg(test)]
mod tests {
    use tiny_skia::Point;

    use super::*;
    use crate::draw::canvas::{BLACK, MARK, WHITE};
    use crate::draw::diagram::{Mark, Tint};
    use crate::draw::geometry::{BoardLayout, Orientation};
    use crate::draw::inks::{TINTS, WOOD};
    use crate::draw::palette::Rgb;
    use crate::hex::{Board, Color};
    use crate::wording::Languages;

    /// The colour of the decoded picture at a point given in cell widths.
    fn color_at(diagram: &Diagram, layout: BoardLayout, point: Point) -> Rgb {
        let view = View {
            orientation: layout.orientation,
            ..View::default()
        };
        let png = diagram.png(view, Languages::default().english()).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let scale = width as f32 / layout.width();
        let point = point + layout.margin();
        let start = 3 * ((point.y * scale) as usize * width + (point.x * scale) as usize);
        pixels[start..start + 3].try_into().unwrap()
    }

    #[test]
    fn edges_stones_the_last_move_and_the_chain_are_drawn_where_they_belong() {
        let diagram = Diagram {
            marks: vec![Mark {
                cell: "c1".parse().unwrap(),
                tint: Tint::Hot,
                symbol: '1',
            }],
            ..Diagram::new(Board::with(3, "b1 b2 b3 a3", "c2 a1"), "a1".parse().ok())
        };
        let expected = [
            (1.0, -0.8, BLACK),
            (-0.8, 1.0, WHITE),
            (2.0, 1.0, WHITE),
            (1.25, 1.0, BLACK),
            (0.0, 0.0, MARK),
            (0.21, 0.0, BLACK),
            (1.0, 0.5, MARK),
            (2.4, 2.0, WOOD),
            (2.4, 0.0, TINTS[0].1),
        ];
        for orientation in [Orientation::Upright, Orientation::Slanted] {
            let size = diagram.board.size();
            let layout = BoardLayout { size, orientation };
            for (column, row, color) in expected {
                let found = color_at(&diagram, layout, layout.at(column, row));
                assert_eq!(found, color, "{column}, {row}, {orientation:?}");
            }
        }
    }

    #[test]
    fn a_picture_that_was_drawn_ahead_is_only_used_for_its_language() {
        let languages = Languages::default();
        let [english, polish] = ["en", "pl"].map(|tag| languages.find(tag).unwrap());
        let diagram = Diagram::new(Board::with(5, "a1", "b2"), None);
        let view = View {
            own: Some(Color::Black),
            ..View::default()
        };
        let drawn = Drawn::new(diagram.clone(), view, polish).unwrap();
        let [in_english, in_polish] = [english, polish].map(|it| diagram.png(view, it).unwrap());
        assert!(in_english != in_polish);
        assert!(drawn.png_of(&diagram, view, polish) == Some(in_polish));
        assert!(drawn.png_of(&diagram, view, english).is_none());
    }

    #[test]
    fn pictures_stay_small_at_every_size() {
        for side in [2, 11, 13, 19, 26] {
            let bytes = Diagram::new(Board::with(side, "a1", "b2"), None)
                .png(View::default(), Languages::default().english())
                .unwrap()
                .len();
            assert!(bytes < 70_000, "{bytes} bytes at size {side}");
        }
    }
}
