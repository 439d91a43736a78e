//! The coach's words for someone who plays a weak bot. They have no percentages and no proofs.

use super::button::Button;
use super::game::NextGameButton;
use super::lessons::lesson_button;
use super::letter::{Block, Letter};
use super::reasons::{GreenCell, Voice};
use crate::coach::{Lesson, Moment, Purpose, Reason, SimpleHint, SimpleReview, Slip};
use crate::draw::{Diagram, Mark, Tint};
use crate::hex::{Cell, Color, Level};
use crate::record::RecordPosition;
use crate::wording::{Message, messages};

messages! {
    HintTry { cell: Cell, mark: GreenCell },
    HintOtherThreat { bot: Color, cell: Cell },
    HintButton { cell: Cell },
    BotsMove { bot: Color, cell: Cell, reason: Message },
    ItDoes { reason: Message },
    PurposeModestOpening,
    PurposeObstructs { their: Message },
    PurposeAdvances { own: Message },
    PurposePrepares,
    WhatIsBridge,

    ReviewWon { had_slip: bool },
    ReviewNoSlip,
    ReviewEarlier,
    SlipMissedWin { number: usize, better: Cell },
    SlipMissedBlock { number: usize, better: Cell, bot: Color },
    SlipLostBridge { number: usize, better: Cell, bot: Color, from: Cell, to: Message },
    SlipWeaker { number: usize, better: Cell },
    SlipPlayed { better: Cell, played: Cell },
    SlipCut { better: Cell, bot: Color },
    pub(super) RetryButton { number: usize },
}

pub fn simple_hint(letter: &mut Letter, hint: &SimpleHint) {
    let (cell, color) = (hint.cell, hint.position.to_move);
    let mark = GreenCell;
    letter.headline(HintTry { cell, mark });
    let bot = color.other();
    let warning = hint.other_threat.map(|cell| HintOtherThreat { bot, cell });
    letter.say(explain_own(hint.purpose, color).then(warning));
    letter.add(Block::Board(Diagram {
        marks: vec![Mark::best(cell)],
        ..Diagram::at(&hint.position)
    }));
    let play = Button::labelled(HintButton { cell }, cell.to_string());
    let undo = hint.other_threat.map(|_| Button::from("undo"));
    letter.offer([play].into_iter().chain(undo));
}

/// The answer to `why`, about the move that the bot played in this position.
pub fn simple_reason(letter: &mut Letter, position: &RecordPosition, cell: Cell, purpose: Purpose) {
    let bot = position.to_move;
    let reason = in_words(purpose, Voice::new(bot, Some(bot.other())));
    letter.say(Message::from(BotsMove { bot, cell, reason }).then(gloss(purpose)));
    letter.add(Block::Board(Diagram::at(&position.after(cell))));
}

/// `level` is the bot's, at which the review offers another try.
pub fn simple_review(letter: &mut Letter, review: &SimpleReview, level: Level) {
    let had_slip = review.last.is_some();
    if review.has_won {
        letter.say(ReviewWon { had_slip });
    } else if !had_slip {
        letter.say(ReviewNoSlip);
    }
    let Some(last) = &review.last else {
        letter.add(Block::Board(Diagram::at(&review.end)));
        let label = NextGameButton { against_bot: true };
        return letter.offer([Button::labelled(label, "rematch")]);
    };
    letter.headline(what_was_missed(last));
    show(letter, last);
    if let Some(earlier) = &review.earlier {
        letter.say(Message::from(ReviewEarlier).then(Some(what_was_missed(earlier))));
        show(letter, earlier);
    }
    let number = review.earlier.as_ref().unwrap_or(last).number;
    let lesson = Lesson::named(last.slip.lesson()).map(lesson_button);
    let retry = Button::labelled(
        RetryButton { number },
        format!("retry {number} level {}", level.step().number()),
    );
    letter.offer(lesson.into_iter().chain((!review.has_won).then_some(retry)));
}

fn what_was_missed(moment: &Moment) -> Message {
    let (number, better) = (moment.number, moment.better);
    let color = moment.position.to_move;
    let bot = color.other();
    match moment.slip {
        Slip::MissedWin => SlipMissedWin { number, better }.into(),
        Slip::MissedBlock => SlipMissedBlock {
            number,
            better,
            bot,
        }
        .into(),
        Slip::LostBridge(bridge) => SlipLostBridge {
            number,
            better,
            bot,
            from: bridge.from,
            to: Voice::new(color, Some(color)).end(bridge.to),
        }
        .into(),
        Slip::Weaker(_) => SlipWeaker { number, better }.into(),
    }
}

/// The board at that moment, with the better move and the one that was played.
fn show(letter: &mut Letter, moment: &Moment) {
    let Moment { played, better, .. } = *moment;
    let color = moment.position.to_move;
    let choice = Message::from(SlipPlayed { better, played });
    letter.say(match moment.slip {
        Slip::MissedWin | Slip::MissedBlock => choice,
        Slip::LostBridge(_) => {
            let bot = color.other();
            choice
                .then(Some(SlipCut { better, bot }))
                .then(Some(WhatIsBridge))
        }
        Slip::Weaker(purpose) => explain_own(purpose, color).then(Some(choice)),
    });
    let played = Mark {
        cell: played,
        tint: Tint::Warning,
        symbol: 'x',
    };
    letter.add(Block::Board(Diagram {
        marks: vec![Mark::best(better), played],
        ..Diagram::at(&moment.position)
    }));
}

/// Whole sentences about a move of the reader's that has just been named.
fn explain_own(purpose: Purpose, color: Color) -> Message {
    let reason = in_words(purpose, Voice::new(color, Some(color)));
    Message::from(ItDoes { reason }).then(gloss(purpose))
}

/// What a move does, as the end of a sentence.
fn in_words(purpose: Purpose, voice: Voice) -> Message {
    let (own, their) = (voice.possessive(), voice.opponent().possessive());
    match purpose {
        Purpose::Shape(reason) => voice.reason(reason),
        Purpose::ModestOpening => PurposeModestOpening.into(),
        Purpose::Obstructs => PurposeObstructs { their }.into(),
        Purpose::Advances => PurposeAdvances { own }.into(),
        Purpose::Prepares => PurposePrepares.into(),
    }
}

/// What a bridge is, if the words for this purpose speak of one.
fn gloss(purpose: Purpose) -> Option<WhatIsBridge> {
    let Purpose::Shape(reason) = purpose else {
        return None;
    };
    (!matches!(
        reason,
        Reason::Completes | Reason::Blocks | Reason::Joins(..)
    ))
    .then_some(WhatIsBridge)
}
