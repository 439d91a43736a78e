//! The coach's advice on a position, and the map of first moves.

use super::letter::{Block, Letter};
use super::reasons::{Voice, only_an_estimate, percent};
use crate::coach::{Advice, Doubt, FirstStone, OpeningMap};
use crate::draw::{Diagram, Mark, Tint};
use crate::engine::OpeningValue;
use crate::hex::{Board, Cell, Color, Size};
use crate::wording::{Message, messages};

/// A move whose winning chance is within this of the best gets the strongest green.
const AS_GOOD: f32 = 0.03;
/// A move whose winning chance is within this of the best gets the middle green.
const PLAYABLE: f32 = 0.1;

messages! {
    pub CoachSubject,
    AdviceBestTry { best: Cell, who: Message },
    AdviceSwap { cell: Cell, worth: Message },
    AdviceNoSwap { cell: Cell, worth: Message },
    AdviceProved { wins: bool, best: Cell, who: Message },
    AdviceEstimated { best: Cell, who: Message, chance: Message },
    AdviceRevised { own: Message, chance: Message },
    AdviceBestRevised { best: Cell },
    MoveWithReason { worth: Message, reason: Message },
    AdviceLegend { has_others: bool },

    OpeningProved { wins: bool },
    OpeningEstimated { percent: u8 },
    FirstStoneJudged { cell: Cell, worth: Message, is_worth_taking: bool },

    MapProved { size: Size },
    MapEstimated { size: Size },
    MapStretched { size: Size, source: usize },
    MapOffer { cells: String, proved: bool },
    MapSwap,
    MapLeave,
}

/// The answer to `hint` or `analyze`. `reader` is the colour that the reader plays, if any.
pub fn advice(letter: &mut Letter, advice: &Advice, reader: Option<Color>) {
    let Advice {
        position,
        analysis,
        swap,
        ..
    } = advice;
    if let Some((cell, prospect)) = *swap {
        let worth = worth_of(prospect);
        if prospect.is_worth_swapping() {
            letter.headline(AdviceSwap { cell, worth });
            letter.add(Block::Board(Diagram::at(position)));
            return;
        }
        letter.say(AdviceNoSwap { cell, worth });
    }
    let Some(idea) = &advice.best else {
        return;
    };
    let voice = Voice::new(position.to_move, reader);
    let (best, who) = (idea.cell, voice.mover());
    let is_only_a_try = advice.is_only_a_try;
    if is_only_a_try {
        letter.headline(AdviceBestTry { best, who });
    } else if analysis.proved {
        letter.headline(AdviceProved {
            wins: analysis.chance > 0.5,
            best,
            who,
        });
    } else {
        letter.headline(AdviceEstimated {
            best,
            who,
            chance: percent(analysis.chance),
        });
    }
    voice.show_idea(letter, position, idea);
    if let Some(revision) = revision(advice, voice).filter(|_| !is_only_a_try) {
        letter.say(revision);
    }
    if !analysis.proved && !is_only_a_try {
        letter.say(only_an_estimate(Doubt::about(&position.board)));
    }
    if is_only_a_try || analysis.moves.len() == 1 {
        return;
    }
    letter.add(Block::Table(ranked_moves(advice, voice)));
    if advice.with_map {
        letter.add(Block::Board(Diagram {
            marks: tinted_moves(advice),
            ..Diagram::at(position)
        }));
        let has_others = analysis.moves.len() > advice.reasons.len();
        letter.say(AdviceLegend { has_others });
    }
}

/// What the reader was told of this position before, if that was something else.
fn revision(advice: &Advice, voice: Voice) -> Option<Message> {
    let best = advice.earlier_best.map(|best| AdviceBestRevised { best });
    let Some(chance) = advice.earlier_chance.map(percent) else {
        return best.map(Message::from);
    };
    let own = voice.possessive();
    Some(Message::from(AdviceRevised { own, chance }).then(best))
}

fn ranked_moves(advice: &Advice, voice: Voice) -> Vec<(Message, Message)> {
    let mut rows = Vec::new();
    for (&(cell, chance), reason) in advice.analysis.moves.iter().zip(&advice.reasons) {
        let mut worth = percent(chance);
        if let Some(reason) = *reason {
            let reason = voice.reason(reason);
            worth = MoveWithReason { worth, reason }.into();
        }
        rows.push((
            Message::Verbatim(format!("{}. {cell}", rows.len() + 1)),
            worth,
        ));
    }
    rows
}

fn tinted_moves(advice: &Advice) -> Vec<Mark> {
    let mark = |(at, &(cell, chance)): (usize, &(Cell, f32))| {
        let tint = match advice.analysis.chance - chance {
            ..=AS_GOOD => Tint::Hot,
            ..=PLAYABLE => Tint::Warm,
            _ => Tint::Faint,
        };
        let rank = char::from_digit(at as u32 + 1, 10).filter(|_| at < advice.reasons.len());
        Mark {
            cell,
            tint,
            symbol: rank.unwrap_or('+'),
        }
    };
    advice.analysis.moves.iter().enumerate().map(mark).collect()
}

/// How good a first stone is, as the end of a sentence, such as "is proved to win".
pub(super) fn worth_of(prospect: OpeningValue) -> Message {
    match prospect.proved {
        Some(wins) => OpeningProved { wins }.into(),
        None => OpeningEstimated {
            percent: prospect.percent,
        }
        .into(),
    }
}

/// The answer to `why`, about the first move or the swap.
pub fn first_stone(letter: &mut Letter, stone: &FirstStone, map: &OpeningMap) {
    letter.headline(FirstStoneJudged {
        cell: stone.cell,
        worth: worth_of(stone.value),
        is_worth_taking: stone.value.is_worth_swapping(),
    });
    openings(letter, map);
}

pub fn openings(letter: &mut Letter, map: &OpeningMap) {
    let size = map.size;
    if map.proved {
        letter.headline(MapProved { size });
    } else if map.source == size.side() {
        letter.headline(MapEstimated { size });
    } else {
        letter.headline(MapStretched {
            size,
            source: map.source,
        });
    }
    let offers = map.offers.iter().map(|&(cell, _)| Mark::best(cell));
    let swaps = map.swaps.iter().map(|&cell| Mark {
        cell,
        tint: Tint::Warning,
        symbol: 's',
    });
    letter.add(Block::Board(Diagram::marked(
        Board::new(size),
        offers.chain(swaps).collect(),
    )));
    let name = |(cell, percent): &(Cell, u8)| match map.proved {
        true => cell.to_string(),
        false => format!("{cell} ({percent}%)"),
    };
    let offers: Vec<String> = map.offers.iter().map(name).collect();
    letter.say(MapOffer {
        cells: offers.join(", "),
        proved: map.proved,
    });
    letter.say(Message::from(MapSwap).then(Some(MapLeave)));
}
