//! What surrounds each of the coach's answers: which position it is about, and how to go on.

use super::beginner::RetryButton;
use super::button::Button;
use super::game::hexworld_link;
use super::letter::{Block, Letter};
use crate::coach::Study;
use crate::draw::Diagram;
use crate::hex::Color;
use crate::record::Record;
use crate::wording::{Message, messages, move_list};

messages! {
    pub EarlierBoard { moves: usize },
    VariationBoard { number: usize, variation: Message },
    LatestBoard { moves: usize },
    LineIsWon { winner: Color },
    LineIsOver,
    PositionToGoOnFrom,
    CellIsMove,
    pub CellIsVariation,
    PromptAfterHint,
    pub PromptInStudy,
    PromptAfterReview { number: usize },
    PromptAfterChain,
    StudyFromHereButton { number: usize },
    PlayFromHereButton,
    TurningPointLink { number: usize },
}

/// Says where the position is. A review needs no such line, nor the board that awaits a real move.
pub fn place_of_study(letter: &mut Letter, study: &Study) {
    let (moves, variation) = (study.shared_moves(), study.variation());
    if !variation.is_empty() {
        let variation = move_list(&variation);
        let number = moves + 1;
        letter.say(VariationBoard { number, variation });
    } else if !study.is_whole_game() {
        letter.say(EarlierBoard { moves });
    } else if moves > 0 && !study.takes_moves && !study.question.is_review_of(&study.line) {
        letter.say(LatestBoard { moves });
    }
}

/// Why nothing can be played after a complete chain, and how to go back.
pub fn line_is_over() -> Message {
    Message::from(LineIsOver).then(Some(PromptAfterChain))
}

/// The position alone, without any advice.
pub fn board_of_study(letter: &mut Letter, study: &Study) {
    place_of_study(letter, study);
    if let Some(winner) = study.position().board.winner() {
        letter.headline(LineIsWon { winner });
    }
    letter.add(Block::Board(Diagram::at(study.position())));
}

/// Ends a letter in reply to which a cell is a move in the reader's game.
pub fn go_on_in_game(letter: &mut Letter, study: &Study) {
    if study.is_simple {
        return letter.say(CellIsMove);
    }
    letter.say(Message::from(CellIsMove).then(Some(PromptAfterHint)));
    letter.offer((!study.is_deep).then_some("deeper"));
}

/// Ends a letter in reply to which a cell starts or extends a variation.
pub fn go_on_in_study(letter: &mut Letter, study: &Study) {
    let position = study.position();
    let deeper = (!study.is_deep).then_some(Button::from("deeper"));
    if study.is_simple {
        let slip = study.turning_points.first();
        let url = slip.map_or_else(|| study.link(), |it| study.line.link_after(it.number - 1));
        return letter.add(hexworld_link(url));
    }
    if let Some(first) = study.turning_points.first() {
        let number = first.number;
        letter.say(Message::from(PromptAfterReview { number }).then(Some(CellIsVariation)));
        letter.offer(deeper);
    } else if position.board.winner().is_some() {
        letter.say(PromptAfterChain);
        let is_review = study.question.is_review();
        letter.offer(
            ["back".into()]
                .into_iter()
                .chain(deeper.filter(|_| is_review)),
        );
    } else {
        let reader = study.readers_color();
        if !letter.play_on_last_board(&position.board, reader) {
            letter.say(PositionToGoOnFrom);
            letter.add(Block::Board(Diagram::at(position)));
            letter.play_on_last_board(&position.board, reader);
        }
        letter.say(Message::from(PromptInStudy).then(Some(CellIsVariation)));
        let back = study.line.moves().next().map(|_| Button::from("back"));
        let play = Button::labelled(PlayFromHereButton, "play");
        letter.offer(back.into_iter().chain(deeper).chain([play]));
    }
    letter.add(hexworld_link(study.link()));
}

/// Adds the buttons and the link that go on from the position before this move of a review's game.
pub(super) fn ways_to_turning_point(letter: &mut Letter, record: &Record, number: usize) {
    letter.offer([
        Button::labelled(StudyFromHereButton { number }, format!("back to {number}")),
        Button::labelled(RetryButton { number }, format!("retry {number}")),
    ]);
    let url = record.link_after(number - 1);
    letter.add(Block::Link(TurningPointLink { number }.into(), url));
}
