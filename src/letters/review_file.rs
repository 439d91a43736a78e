//! A review as a game record, which a program such as HexGui can step through.

use super::letter::Letter;
use super::reasons::{Voice, percent};
use super::review::{self, TurningPoint};
use crate::club::GameId;
use crate::coach::{Highlight, Review};
use crate::hex::Color;
use crate::record::{AnnotatedRecord, Record};
use crate::wording::{Message, messages};

messages! {
    ReviewFileAttached,
    ChancesAfterMove { black: Message, white: Message },
    ProvedAfterMove { winner: Color },
}

/// Attaches the reviewed `record`, with the review in its comments. `game` is its number, if it is
/// one of the club's.
pub fn attach_review(
    letter: &mut Letter,
    game: Option<GameId>,
    record: Record,
    review: &Review,
    reader: Option<Color>,
) {
    let mut file = AnnotatedRecord::new(record);
    file.comment(0, review::outcome(review, reader));
    let chances = review.chances.iter().zip(&review.are_chances_proved);
    for (number, (&chance, &is_proved)) in (1..).zip(chances) {
        file.comment(number, chances_after_move(chance, is_proved));
    }
    if let Some((number, verdict)) = review::opening_mistake(review, reader) {
        file.comment(number, TurningPoint { number });
        file.comment(number, verdict);
    }
    if let Some(praised) = &review.good_move {
        add_good_move(&mut file, praised, reader);
    }
    for point in &review.turning_points {
        add_turning_point(&mut file, point, reader);
    }
    letter.say(ReviewFileAttached);
    let name = match game {
        Some(game) => format!("hex-game-{game}-review.sgf"),
        None => "hex-review.sgf".to_owned(),
    };
    letter.annotated_games.push((name, file));
}

/// `chance` is Black's.
fn chances_after_move(chance: f32, is_proved: bool) -> Message {
    let [black, white] = [chance, 1.0 - chance].map(percent);
    let winner = if chance > 0.5 {
        Color::Black
    } else {
        Color::White
    };
    match is_proved {
        true => ProvedAfterMove { winner }.into(),
        false => ChancesAfterMove { black, white }.into(),
    }
}

fn add_good_move(file: &mut AnnotatedRecord<Message>, praised: &Highlight, reader: Option<Color>) {
    let (number, critique) = (praised.number, &praised.critique);
    let (mover, played) = (critique.position.to_move, &critique.played);
    file.comment(number, review::praise(praised));
    if let Some(reasons) = Voice::new(mover, reader).purpose(played) {
        file.comment(number, reasons);
    }
    file.add_line(number, mover, &played.line, None);
}

/// Adds two lines: how the move is punished, and the better move.
fn add_turning_point(
    file: &mut AnnotatedRecord<Message>,
    point: &Highlight,
    reader: Option<Color>,
) {
    let (number, critique) = (point.number, &point.critique);
    let Some(better) = &critique.better else {
        return;
    };
    let mover = critique.position.to_move;
    let voice = Voice::new(mover, reader);
    let advice = review::better_move(critique, better, false, voice);
    file.comment(number, TurningPoint { number });
    file.comment(number, review::cost_of_mistake(critique, voice));
    if let Some(punishment) = review::punishment(critique, voice) {
        file.comment(number, punishment);
    }
    file.comment(number, advice.clone());
    file.add_line(number, mover, &critique.played.line, None);
    file.add_line(number, mover, &better.line, Some(advice));
}
