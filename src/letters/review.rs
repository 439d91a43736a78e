//! The coach's words on one move, and on a whole game.

use super::advice::worth_of;
use super::beginner::RetryButton;
use super::button::Button;
use super::lessons::{PuzzleButton, lesson_button};
use super::letter::{Block, Letter};
use super::reasons::{GreenCell, Voice, line_diagram, percent};
use crate::coach::{Critique, Highlight, Idea, Lesson, Review};
use crate::draw::{Chances, Chart, Mark};
use crate::hex::{Cell, Color};
use crate::wording::{Message, listed, messages};

/// A chart is left out unless the winning chance varies by this much.
const LEAST_SWING: f32 = 0.2;

messages! {
    MoveIsGood { own: Message, cell: Cell, chance: Message },
    MoveIsProved { own: Message, cell: Cell, wins: bool },
    MoveInLostGame { who: Message, cell: Cell, stubbornest: Cell },
    MoveLosesProvedWin { cell: Cell },
    MoveLowersChance { cell: Cell, own: Message, before: Message, after: Message },
    OpponentsSlip,
    Punishment { own: Message, answer: Cell },
    BetterMove { better: Cell, is_marked: bool, mark: GreenCell },
    BetterLine { moves: Message },

    ReviewChart { own: Message },
    ReviewRole { color: Color },
    ReviewProved { from_move: usize, winner: Color },
    ReviewUnproved,
    ReviewNoTurningPoint { you: bool },
    LostOpening { cell: Cell, worth: Message, was_swapped: bool },
    TurningPoint { number: usize },
    GoodMove { number: usize, cell: Cell, was_lost: bool },
}

/// The answer to `why`. `reader` is the colour that the reader plays, if any.
pub fn critique(letter: &mut Letter, critique: &Critique, reader: Option<Color>) {
    let Critique {
        position,
        played,
        better,
        ..
    } = critique;
    let voice = Voice::new(position.to_move, reader);
    letter.headline(verdict(critique, voice));
    if voice.opponent().is_reader() {
        show_opponents_move(letter, critique, voice);
    } else if let Some(better) = better {
        show_mistake(letter, critique, better, voice);
    } else if critique.stubbornest.is_some() && voice.is_reader() {
        show_punishment(letter, critique, voice, None);
    } else {
        voice.show_idea(letter, position, played);
    }
}

/// Shows the move as played, so that the reader can answer it on the same board. What the opponent
/// should have played is of no use to the reader.
fn show_opponents_move(letter: &mut Letter, critique: &Critique, voice: Voice) {
    let Idea {
        cell,
        explanation,
        line,
        ..
    } = &critique.played;
    letter.say(voice.explain_or_admit(*cell, explanation));
    let diagram = line_diagram(&critique.position.after(*cell), &line[1..], explanation);
    voice.show_line(letter, diagram, &line[1..], explanation);
    if critique.better.is_some() {
        letter.say(OpponentsSlip);
    }
}

/// How a move is punished, and the better one, on one board.
fn show_mistake(letter: &mut Letter, critique: &Critique, better: &Idea, voice: Voice) {
    show_punishment(letter, critique, voice, Some(better.cell));
    let named = BetterMove {
        better: better.cell,
        is_marked: !critique.played.line.contains(&better.cell),
        mark: GreenCell,
    };
    let rest = &better.line[1..];
    let moves = listed(rest.iter().copied());
    letter.say(
        Message::from(named)
            .then(voice.explain(&better.explanation))
            .then((!rest.is_empty()).then_some(BetterLine { moves })),
    );
}

fn verdict(critique: &Critique, voice: Voice) -> Message {
    let (own, cell) = (voice.possessive(), critique.played.cell);
    let [before, after] = critique.chances.map(percent);
    let wins = critique.chances[1] > 0.5;
    match (&critique.better, critique.proved == [true; 2]) {
        (None, _) if let Some(stubbornest) = critique.stubbornest => {
            let who = voice.mover();
            MoveInLostGame {
                who,
                cell,
                stubbornest,
            }
            .into()
        }
        (None, true) => MoveIsProved { own, cell, wins }.into(),
        (None, false) => MoveIsGood {
            own,
            cell,
            chance: after,
        }
        .into(),
        (Some(_), true) => MoveLosesProvedWin { cell }.into(),
        (Some(_), false) => MoveLowersChance {
            cell,
            own,
            before,
            after,
        }
        .into(),
    }
}

/// The best answer to a move, and the line that follows. `better` is marked on the same board.
fn show_punishment(letter: &mut Letter, critique: &Critique, voice: Voice, better: Option<Cell>) {
    let line = &critique.played.line;
    let opponent = voice.opponent();
    if let Some(&answer) = line.get(1) {
        let punishment = Punishment {
            own: opponent.possessive(),
            answer,
        };
        letter.say(Message::from(punishment).then(opponent.explain(&critique.answer)));
    }
    let mut diagram = line_diagram(&critique.position, line, &critique.answer);
    if let Some(cell) = better {
        diagram.marks.retain(|&mark| mark != Mark::room(cell));
        diagram.marks.push(Mark::best(cell));
    }
    opponent.show_line(letter, diagram, line, &critique.answer);
}

/// The answer to `review`. `reader` is the colour that the reader played, if any.
pub fn review(letter: &mut Letter, review: &Review, reader: Option<Color>) {
    let Review {
        chances,
        lost_opening,
        turning_points,
        good_move,
        proved,
        ..
    } = review;
    let decided: Message = match *proved {
        Some((from_move, winner)) => ReviewProved { from_move, winner }.into(),
        None => ReviewUnproved.into(),
    };
    letter.headline(match reader {
        Some(color) => Message::from(ReviewRole { color }).then(Some(decided)),
        None => decided,
    });
    if is_worth_a_chart(chances) {
        let side = reader.unwrap_or(Color::Black);
        let own = Voice::new(side, reader).possessive();
        letter.say(ReviewChart { own });
        let for_side = |&chance: &f32| match side {
            Color::Black => chance,
            Color::White => 1.0 - chance,
        };
        letter.add(Block::Chart(Chart::of_chances(Chances {
            chances: chances.iter().map(for_side).collect(),
            marked: turning_points.iter().map(|point| point.number).collect(),
        })));
    }
    if let Some(stone) = lost_opening {
        letter.headline(TurningPoint {
            number: if stone.was_swapped { 1 } else { 2 },
        });
        let lost = LostOpening {
            cell: stone.cell,
            worth: worth_of(stone.value),
            was_swapped: stone.was_swapped,
        };
        letter.say(lost);
        letter.offer(Lesson::named("swap").map(lesson_button));
    } else if turning_points.is_empty() {
        letter.say(ReviewNoTurningPoint {
            you: reader.is_some(),
        });
    }
    for point in turning_points {
        turning_point(letter, point, reader);
    }
    if let Some(Highlight { number, critique }) = good_move {
        let Critique {
            position, played, ..
        } = critique;
        letter.headline(GoodMove {
            number: *number,
            cell: played.cell,
            was_lost: critique.leaves_game_lost(),
        });
        Voice::new(position.to_move, reader).show_idea(letter, position, played);
    }
}

/// Whether the chances move enough for a chart to say anything.
fn is_worth_a_chart(chances: &[f32]) -> bool {
    let highest = chances.iter().copied().fold(0.0, f32::max);
    chances.iter().any(|chance| highest - chance >= LEAST_SWING)
}

fn turning_point(letter: &mut Letter, point: &Highlight, reader: Option<Color>) {
    let (number, critique) = (point.number, &point.critique);
    let Some(better) = &critique.better else {
        return;
    };
    let voice = Voice::new(critique.position.to_move, reader);
    letter.headline(TurningPoint { number });
    letter.say(verdict(critique, voice));
    show_mistake(letter, critique, better, voice);

    let study = match critique.lesson().and_then(Lesson::named) {
        Some(lesson) => lesson_button(lesson),
        None => Button::labelled(PuzzleButton, "puzzle"),
    };
    let retry = reader.map(|_| Button::labelled(RetryButton { number }, format!("retry {number}")));
    letter.offer([study].into_iter().chain(retry));
}
