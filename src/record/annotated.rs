//! A game record with comments and variations, written as SGF.

use std::collections::BTreeMap;

use super::sgf::{node, property};
use super::{Record, RecordStep};
use crate::hex::{Cell, Color};

/// `Text` is one paragraph of a comment, in whatever form [`AnnotatedRecord::sgf`] can put into
/// words. Moves are numbered from 1, without set-up stones.
#[derive(Clone, Debug)]
pub struct AnnotatedRecord<Text> {
    record: Record,
    /// By the number of their move. The comment on the whole game has 0.
    comments: BTreeMap<usize, Vec<Text>>,
    /// By the index of the step in whose place they start.
    variations: BTreeMap<usize, Vec<Variation<Text>>>,
}

#[derive(Clone, Debug)]
struct Variation<Text> {
    /// Never empty.
    moves: Vec<RecordStep>,
    /// It goes with the first move.
    comment: Option<Text>,
}

impl<Text> AnnotatedRecord<Text> {
    pub fn new(record: Record) -> AnnotatedRecord<Text> {
        AnnotatedRecord {
            record,
            comments: BTreeMap::new(),
            variations: BTreeMap::new(),
        }
    }

    /// Adds a paragraph to the comment on a move, or on the whole game if `number` is 0.
    pub fn comment(&mut self, number: usize, paragraph: impl Into<Text>) {
        let comment = self.comments.entry(number).or_default();
        comment.push(paragraph.into());
    }

    /// Adds a line that starts in place of move `number`, with `mover` to play. It branches off
    /// where it leaves the game, and replaces a variation that starts with the same move there.
    pub fn add_line(&mut self, number: usize, mover: Color, line: &[Cell], comment: Option<Text>) {
        let steps = &self.record.steps;
        let mut indices_of_moves = (0..steps.len()).filter(|&index| steps[index].is_move());
        let Some(start) = number.checked_sub(1).and_then(|n| indices_of_moves.nth(n)) else {
            return;
        };
        let colors = [mover, mover.other()].into_iter().cycle();
        let place = |(color, &cell)| RecordStep::Place(color, cell);
        let mut moves = Vec::from_iter(colors.zip(line).map(place));
        let pairs = moves.iter().zip(&steps[start..]);
        let shared = pairs.take_while(|(ours, played)| ours == played).count();
        if shared == moves.len() {
            return;
        }
        // A line that runs past the end of the game repeats the last move. Otherwise it would be
        // read as more of the game.
        let branch = (start + shared).min(steps.len() - 1);
        moves.drain(..branch - start);
        let siblings = self.variations.entry(branch).or_default();
        siblings.retain(|other| other.moves[0] != moves[0]);
        siblings.push(Variation { moves, comment });
    }

    /// Writes a move on each line. The game is the first variation at every branch.
    pub fn sgf<E>(&self, words: impl Fn(&Text) -> Result<String, E>) -> Result<String, E> {
        let comment = |paragraphs: &[Text]| -> Result<String, E> {
            let worded: Vec<String> = paragraphs.iter().map(&words).collect::<Result<_, E>>()?;
            Ok(match worded.is_empty() {
                true => String::new(),
                false => property("C", &worded.join("\n\n")),
            })
        };
        let comment_on = |number| comment(self.comments.get(&number).map_or(&[], Vec::as_slice));

        let mut text = format!("({}{}", self.record.root_node(&[]), comment_on(0)?);
        // What follows the rest of the game: its closing brackets, and the other variations.
        let mut ending = ")".to_owned();
        let mut number = 0;
        for (index, (before, step)) in self.record.history().enumerate() {
            text.push('\n');
            if let Some(variations) = self.variations.get(&index) {
                text.push('(');
                let mut others = ")".to_owned();
                for variation in variations {
                    let mut nodes = Vec::from_iter(
                        variation.moves.iter().map(|&step| node(step, &before, &[])),
                    );
                    nodes[0] += &comment(variation.comment.as_slice())?;
                    others += &format!("\n({})", nodes.concat());
                }
                ending.insert_str(0, &others);
            }
            text += &node(step, &before, &self.record.steps[index + 1..]);
            if step.is_move() {
                number += 1;
                text += &comment_on(number)?;
            }
        }
        Ok(text + &ending)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::read;

    fn annotated(sgf: &str) -> AnnotatedRecord<&'static str> {
        AnnotatedRecord::new(read(sgf.as_bytes()).unwrap())
    }

    fn cells(line: &str) -> Vec<Cell> {
        line.split(' ').map(|cell| cell.parse().unwrap()).collect()
    }

    /// Also checks that it reads back as the same game.
    fn written(annotated: &AnnotatedRecord<&str>) -> String {
        let sgf = annotated.sgf(|text| anyhow::Ok(text.to_string())).unwrap();
        assert_eq!(read(sgf.as_bytes()).unwrap(), annotated.record);
        sgf.replace('\n', "")
    }

    #[test]
    fn a_line_branches_off_where_it_leaves_the_game() {
        let mut game = annotated("(;SZ[5];B[a1];W[b2];B[c3];W[d4];B[e5])");
        game.add_line(2, Color::White, &cells("c2 c3"), Some("better"));
        game.add_line(2, Color::White, &cells("b2 c3 b4 a5"), None);
        game.add_line(4, Color::White, &cells("b4 d2"), Some("this one stays"));
        game.add_line(3, Color::Black, &cells("c3 d4"), None);
        assert_eq!(
            written(&game),
            "(;FF[4]GM[11]CA[UTF-8]SZ[5];B[a1](;W[b2];B[c3](;W[d4];B[e5])\
             (;W[b4]C[this one stays];B[d2]))(;W[c2]C[better];B[c3]))"
        );
    }

    #[test]
    fn a_line_past_a_resignation_does_not_lengthen_the_game() {
        let mut game = annotated("(;SZ[5];B[a1];W[b2];B[resign])");
        game.add_line(2, Color::White, &cells("b2 c3"), None);
        assert!(written(&game).ends_with("RE[W+Resign];B[a1](;W[b2])(;W[b2];B[c3]))"));
    }

    #[test]
    fn swaps_count_as_moves_and_set_up_stones_do_not() {
        for (sgf, second_move) in [
            ("(;SZ[5];B[a2];W[swap-pieces];B[c3])", ";W[swap-pieces]"),
            ("(;SZ[5];B[a2];W[swap-sides];W[c3])", ";W[swap-sides]"),
            ("(;SZ[5]AB[a1][a2]PL[W];W[b2];AW[e5];B[c3])", ";B[c3]"),
        ] {
            let mut game = annotated(sgf);
            game.comment(2, "second");
            assert!(written(&game).contains(&format!("{second_move}C[second]")));
        }
    }

    #[test]
    fn brackets_in_names_and_comments_stay_text() {
        let mut game = annotated(r"(;SZ[5]PB[Zoë [1\] (x)]PW[Łukasz\\];B[a1])");
        game.comment(0, r"];W[b2]) \");
        assert!(written(&game).contains(r"C[\];W[b2\]) \\];B[a1])"));
    }
}
