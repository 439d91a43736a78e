//! The coach's words on one move, and on a whole game.

use super::advice::worth_of;
use super::letter::{Block, Letter};
use super::reasons::{Voice, line_diagram, percent};
use crate::coach::{Critique, Highlight, Idea, Review};
use crate::draw::{Chances, Chart, Mark, Tint};
use crate::hex::{Cell, Color};
use crate::wording::{Message, messages};

messages! {
    MoveIsGood { own: Message, cell: Cell, chance: Message },
    MoveIsProved { own: Message, cell: Cell, wins: bool },
    MoveInLostGame { cell: Cell, stubbornest: Cell },
    MoveIsWorse { cell: Cell, cost: Message },
    CostProved,
    CostEstimated { own: Message, before: Message, after: Message },
    OpponentsSlip,
    Punishment { own: Message, answer: Cell },
    BetterMove { better: Cell, is_marked: bool },

    ReviewHeadline,
    ReviewRole { color: Color },
    ReviewProved { from_move: usize, winner: Color },
    ReviewUnproved,
    ReviewNoTurningPoint { you: bool },
    LostOpening { cell: Cell, worth: Message, was_swapped: bool },
    TurningPoint { number: usize },
    ToLearn { lesson: &'static str },
    ToPractise,
    ToRetry { number: usize },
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
    match better {
        // What the opponent should have played is of no use to the reader.
        Some(_) if voice.opponent().is_reader() => {
            voice.show_idea(letter, position, played);
            letter.say(OpponentsSlip);
        }
        Some(better) => {
            show_punishment(letter, critique, voice, None);
            letter.headline(BetterMove {
                better: better.cell,
                is_marked: false,
            });
            voice.show_idea(letter, position, better);
        }
        None if critique.stubbornest.is_some() && voice.is_reader() => {
            show_punishment(letter, critique, voice, None)
        }
        None => voice.show_idea(letter, position, played),
    }
}

fn verdict(critique: &Critique, voice: Voice) -> Message {
    let (own, cell) = (voice.possessive(), critique.played.cell);
    let [before, after] = critique.chances.map(percent);
    let wins = critique.chances[1] > 0.5;
    let cost = match (&critique.better, critique.proved) {
        (None, _) if let Some(stubbornest) = critique.stubbornest => {
            return MoveInLostGame { cell, stubbornest }.into();
        }
        (None, true) => return MoveIsProved { own, cell, wins }.into(),
        (None, false) => {
            return MoveIsGood {
                own,
                cell,
                chance: after,
            }
            .into();
        }
        (Some(_), true) => CostProved.into(),
        (Some(_), false) => CostEstimated { own, before, after }.into(),
    };
    MoveIsWorse { cell, cost }.into()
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
        diagram.marks.push(Mark {
            cell,
            tint: Tint::Hot,
            symbol: 'o',
        });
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
    } = review;
    letter.headline(Message::from(ReviewHeadline).then(reader.map(|color| ReviewRole { color })));
    if !chances.is_empty() {
        letter.add(Block::Chart(Chart::Chances(Chances {
            chances: chances.clone(),
            marked: turning_points.iter().map(|point| point.number).collect(),
        })));
    }
    match *proved {
        Some((from_move, winner)) => letter.say(ReviewProved { from_move, winner }),
        None => letter.say(ReviewUnproved),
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
        letter.say(Message::from(lost).then(Some(ToLearn { lesson: "swap" })));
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

fn turning_point(letter: &mut Letter, point: &Highlight, reader: Option<Color>) {
    let Highlight { number, critique } = point;
    let Some(Idea {
        cell, explanation, ..
    }) = &critique.better
    else {
        return;
    };
    let voice = Voice::new(critique.position.to_move, reader);
    letter.headline(TurningPoint { number: *number });
    letter.say(verdict(critique, voice));
    show_punishment(letter, critique, voice, Some(*cell));
    let better = BetterMove {
        better: *cell,
        is_marked: !critique.played.line.contains(cell),
    };
    letter.say(Message::from(better).then(voice.explain(explanation)));

    let (study, command): (Message, _) = match critique.lesson() {
        Some(lesson) => (ToLearn { lesson }.into(), format!("learn {lesson}")),
        None => (ToPractise.into(), "puzzle".to_owned()),
    };
    let retry = reader.map(|_| *number);
    letter.say(study.then(retry.map(|number| ToRetry { number })));
    letter.offer(
        [command]
            .into_iter()
            .chain(retry.map(|number| format!("retry {number}"))),
    );
}
