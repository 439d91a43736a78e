//! The coach's words on one move, and on a whole game.

use super::advice::worth_of;
use super::button::Button;
use super::lessons::{PuzzleButton, lesson_button};
use super::letter::{Block, Letter};
use super::reasons::{GreenCell, Voice, line_diagram, only_an_estimate, percent};
use super::study::ways_to_turning_point;
use crate::coach::{Critique, Doubt, Highlight, Idea, Lesson, Review};
use crate::draw::{Chances, Chart, Diagram, Mark};
use crate::hex::{Cell, Color};
use crate::record::{Record, RecordPosition};
use crate::wording::{Message, listed, messages};

/// A chart is left out unless the winning chance varies by this much.
const LEAST_SWING: f32 = 0.2;

messages! {
    MoveIsGood { own: Message, cell: Cell, chance: Message },
    MoveIsProved { own: Message, cell: Cell, wins: bool },
    MoveInLostGame { who: Message, cell: Cell, stubbornest: Cell },
    StubbornestMarked { cell: Cell, mark: GreenCell },
    MoveLosesProvedWin { cell: Cell },
    MoveLowersChance { cell: Cell, own: Message, before: Message, after: Message },
    MoveRisksProvedWin { cell: Cell, own: Message, after: Message },
    MoveProvedToLose { cell: Cell, own: Message, before: Message },
    RevisedBefore { cell: Cell, own: Message, before: Message },
    RevisedAfter { cell: Cell, own: Message, after: Message },
    RevisedBoth { cell: Cell, own: Message, before: Message, after: Message },
    OpponentsSlip,
    OpponentsLikelySlip,
    LikelyAnswer { own: Message, answer: Cell },
    PreferredMove { better: Cell, is_marked: bool, mark: GreenCell },
    Punishment { own: Message, answer: Cell },
    BetterMove { better: Cell, is_marked: bool, mark: GreenCell },
    BetterLine { moves: Message },

    ReviewChart { own: Message },
    ReviewRole { color: Color },
    ReviewProved { from_move: usize, winner: Color },
    ReviewUnproved,
    ReviewEstimates { is_large: bool },
    ReviewRevised,
    ReviewCleared { count: usize, moves: Message },
    ReviewNoTurningPoint { you: bool },
    LostOpening { cell: Cell, worth: Message, was_swapped: bool },
    pub(super) TurningPoint { number: usize },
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
        show_punishment(letter, critique, voice, critique.stubbornest);
    } else {
        show_played(letter, critique, voice, position, &played.line);
    }
    if let Some(cell) = critique.stubbornest.filter(|it| !played.line.contains(it)) {
        let mark = GreenCell;
        letter.say(StubbornestMarked { cell, mark });
    }
    if let Some(revision) = revision(critique, voice) {
        letter.say(revision);
    }
    if critique.proved == [false; 2] {
        letter.say(only_an_estimate(Doubt::about(&position.board)));
    }
}

/// Shows the move as played, so that the reader can answer it on the same board. What the opponent
/// should have played is of no use to the reader.
fn show_opponents_move(letter: &mut Letter, critique: &Critique, voice: Voice) {
    let Idea { cell, line, .. } = &critique.played;
    let after = critique.position.after(*cell);
    show_played(letter, critique, voice, &after, &line[1..]);
    if critique.better.is_some() {
        letter.say(match critique.proved {
            [_, true] => Message::from(OpponentsSlip),
            [_, false] => OpponentsLikelySlip.into(),
        });
    }
}

/// What the move does, and a line from `position`, with a mark on any move that resists better.
fn show_played(
    letter: &mut Letter,
    critique: &Critique,
    voice: Voice,
    position: &RecordPosition,
    line: &[Cell],
) {
    let Idea {
        cell, explanation, ..
    } = &critique.played;
    // After a verdict that names two moves, "that move" could be either.
    let named = critique.stubbornest.map(|_| *cell);
    match named.and_then(|_| voice.explain_naming(named, explanation)) {
        Some(reasons) => letter.say(reasons),
        None => voice.say_purpose(letter, &critique.played),
    }
    let mut diagram = line_diagram(position, line, explanation);
    mark_better(&mut diagram, critique.stubbornest);
    voice.show_line(letter, diagram, line, explanation);
}

fn mark_better(diagram: &mut Diagram, better: Option<Cell>) {
    if let Some(cell) = better {
        diagram.marks.retain(|&mark| mark != Mark::room(cell));
        diagram.marks.push(Mark::best(cell));
    }
}

/// How a move is punished, and the better one, on one board.
fn show_mistake(letter: &mut Letter, critique: &Critique, better: &Idea, voice: Voice) {
    show_punishment(letter, critique, voice, Some(better.cell));
    let is_marked = !critique.played.line.contains(&better.cell);
    letter.say(better_move(critique, better, is_marked, voice));
}

/// Names the better move, with its reasons and its line. `is_marked` is whether a board marks it.
pub(super) fn better_move(
    critique: &Critique,
    better: &Idea,
    is_marked: bool,
    voice: Voice,
) -> Message {
    let named: Message = match critique.proved {
        [false, false] => PreferredMove {
            better: better.cell,
            is_marked,
            mark: GreenCell,
        }
        .into(),
        _ => BetterMove {
            better: better.cell,
            is_marked,
            mark: GreenCell,
        }
        .into(),
    };
    let rest = &better.line[1..];
    let moves = listed(rest.iter().copied());
    named
        .then(voice.explain(&better.explanation))
        .then((!rest.is_empty()).then_some(BetterLine { moves }))
}

fn verdict(critique: &Critique, voice: Voice) -> Message {
    let (own, cell) = (voice.possessive(), critique.played.cell);
    let [before, after] = critique.chances.map(percent);
    let wins = critique.chances[1] > 0.5;
    match (&critique.better, critique.proved) {
        (None, _) if let Some(stubbornest) = critique.stubbornest => {
            let who = voice.mover();
            MoveInLostGame {
                who,
                cell,
                stubbornest,
            }
            .into()
        }
        (None, [true, true]) => MoveIsProved { own, cell, wins }.into(),
        (None, _) => MoveIsGood {
            own,
            cell,
            chance: after,
        }
        .into(),
        (Some(_), [true, true]) => MoveLosesProvedWin { cell }.into(),
        (Some(_), [true, false]) => MoveRisksProvedWin { cell, own, after }.into(),
        (Some(_), [false, true]) => MoveProvedToLose { cell, own, before }.into(),
        (Some(_), [false, false]) => MoveLowersChance {
            cell,
            own,
            before,
            after,
        }
        .into(),
    }
}

/// The figures that the reader had for this move before, if they were others.
fn revision(critique: &Critique, voice: Voice) -> Option<Message> {
    let (own, cell) = (voice.possessive(), critique.played.cell);
    Some(match critique.earlier.map(|chance| chance.map(percent)) {
        [None, None] => return None,
        [Some(before), None] => RevisedBefore { cell, own, before }.into(),
        [None, Some(after)] => RevisedAfter { cell, own, after }.into(),
        [Some(before), Some(after)] => RevisedBoth {
            cell,
            own,
            before,
            after,
        }
        .into(),
    })
}

/// Names the best answer to a move, with its reasons.
pub(super) fn punishment(critique: &Critique, voice: Voice) -> Option<Message> {
    let opponent = voice.opponent();
    let (own, &answer) = (opponent.possessive(), critique.played.line.get(1)?);
    let named: Message = match critique.proved {
        [_, true] => Punishment { own, answer }.into(),
        [_, false] => LikelyAnswer { own, answer }.into(),
    };
    Some(named.then(opponent.explain(&critique.answer)))
}

/// The best answer to a move, and the line that follows. `better` is marked on the same board.
fn show_punishment(letter: &mut Letter, critique: &Critique, voice: Voice, better: Option<Cell>) {
    let line = &critique.played.line;
    let opponent = voice.opponent();
    if let Some(punishment) = punishment(critique, voice) {
        letter.say(punishment);
    }
    let mut diagram = line_diagram(&critique.position, line, &critique.answer);
    mark_better(&mut diagram, better);
    opponent.show_line(letter, diagram, line, &critique.answer);
}

/// The answer to `review`. `reader` is the colour that the reader played, if any.
pub fn review(letter: &mut Letter, review: &Review, record: &Record, reader: Option<Color>) {
    let Review {
        turning_points,
        good_move,
        proved,
        ..
    } = review;
    letter.headline(outcome(review, reader));
    if proved.is_none_or(|(from_move, _)| from_move > 0) {
        let is_large = review.doubt.is_some();
        letter.say(ReviewEstimates { is_large });
    }
    if review.is_revised {
        let cleared = (!review.cleared.is_empty()).then(|| ReviewCleared {
            count: review.cleared.len(),
            moves: listed(review.cleared.iter().copied()),
        });
        letter.say(Message::from(ReviewRevised).then(cleared));
    }
    let side = reader.or(review.side).unwrap_or(Color::Black);
    let chances = match reader {
        Some(color) => review.chances_of(color),
        None => review.chances_of_color(side),
    };
    if is_worth_a_chart(&chances) {
        let own = Voice::new(side, reader).possessive();
        letter.say(ReviewChart { own });
        letter.add(Block::Chart(Chart::of_chances(Chances {
            chances,
            marked: turning_points.iter().map(|point| point.number).collect(),
        })));
    }
    if let Some((number, lost)) = opening_mistake(review, reader) {
        letter.headline(TurningPoint { number });
        letter.say(lost);
        letter.offer(Lesson::named("swap").map(lesson_button));
        ways_to_turning_point(letter, record, number);
    } else if turning_points.is_empty() {
        letter.say(ReviewNoTurningPoint {
            you: reader.is_some() && review.side == reader,
        });
    }
    for point in turning_points {
        turning_point(letter, point, reader);
        ways_to_turning_point(letter, record, point.number);
    }
    if let Some(praised) = good_move {
        let Critique {
            position, played, ..
        } = &praised.critique;
        letter.headline(praise(praised));
        Voice::new(position.to_move, reader).show_idea(letter, position, played);
    }
}

/// The reader's colour, and from which move on the result is proved.
pub(super) fn outcome(review: &Review, reader: Option<Color>) -> Message {
    let decided: Message = match review.proved {
        Some((from_move, winner)) => ReviewProved { from_move, winner }.into(),
        None => ReviewUnproved.into(),
    };
    match reader {
        Some(color) => Message::from(ReviewRole { color }).then(Some(decided)),
        None => decided,
    }
}

/// The number of the move with which the reader gave away a strong first stone, and the words for
/// that.
pub(super) fn opening_mistake(review: &Review, reader: Option<Color>) -> Option<(usize, Message)> {
    let is_readers_side = reader.is_some() && review.side == reader;
    let stone = review.lost_opening.as_ref().filter(|_| is_readers_side)?;
    let lost = LostOpening {
        cell: stone.cell,
        worth: worth_of(stone.value),
        was_swapped: stone.was_swapped,
    };
    Some((if stone.was_swapped { 1 } else { 2 }, lost.into()))
}

pub(super) fn praise(highlight: &Highlight) -> Message {
    Message::from(GoodMove {
        number: highlight.number,
        cell: highlight.critique.played.cell,
        was_lost: highlight.critique.leaves_game_lost(),
    })
}

/// What a turning point cost, and how sure that is.
pub(super) fn cost_of_mistake(critique: &Critique, voice: Voice) -> Message {
    let is_guess = critique.proved == [false; 2];
    let doubt =
        Doubt::about(&critique.position.board).filter(|&it| is_guess && it == Doubt::Opening);
    verdict(critique, voice)
        .then(doubt.map(|it| only_an_estimate(Some(it))))
        .then(revision(critique, voice))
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
    letter.say(cost_of_mistake(critique, voice));
    show_mistake(letter, critique, better, voice);

    let study = match point.lesson.and_then(Lesson::named) {
        Some(lesson) => lesson_button(lesson),
        None => Button::labelled(PuzzleButton, "puzzle"),
    };
    letter.offer([study]);
}
