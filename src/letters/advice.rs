//! The coach's words on a position, on the openings and on a whole game.

use super::letter::{Block, Letter};
use crate::coach::{Advice, OpeningMap, Reason, Review};
use crate::draw::{Chart, Diagram, Mark, Tint};
use crate::hex::{Board, Cell, Color, Size};
use crate::wording::{Argument, Message, messages};

/// How far below the best a move's chance may be, for the two hotter tints.
const AS_GOOD: f32 = 0.03;
const PLAYABLE: f32 = 0.1;

messages! {
    Percent { number: String },
    Mover { color: Color, you: bool },
    Movers { color: Color, you: bool },
    TheEdge,
    ReasonCompletes { own: Message },
    ReasonBlocks,
    ReasonSavesBridge { own: Message, from: Cell, to: Message },
    ReasonLadder { own: Message, escape: Cell },
    ReasonCuts { from: Cell, to: Message },
    ReasonSecures { own: Message },
    ReasonTemplate { row: usize, edge: &'static str },
    ReasonJoins { own: Message, one: Cell, other: Cell },
    ReasonBridges { own: Message, stone: Cell },

    OpeningProved { wins: bool },
    OpeningEstimated { percent: u8 },
    AdviceSwap { cell: Cell, worth: Message },
    AdviceNoSwap { cell: Cell, worth: Message },
    AdviceProved { wins: bool, best: Cell, who: Message },
    AdviceEstimated { best: Cell, who: Message, chance: Message },
    MoveProved { wins: bool },
    MoveWithReason { worth: Message, reason: Message },
    AdviceLegend,

    MapProved { size: Size },
    MapEstimated { size: Size },
    MapStretched { size: Size, source: usize },
    MapOffer,
    MapOfferCells { cells: String, proved: bool },
    MapSwap,
    MapSwapCells,
    MapLeave,
    MapLeaveCells,

    ReviewHeadline,
    ReviewRole { color: Color },
    ReviewProved { from_move: usize, winner: Color },
    ReviewUnproved,
    ReviewNoTurningPoint,
    TurningPoint { number: usize },
    CostProved,
    CostEstimated { color: Color, before: Message, after: Message },
    TurningMove { color: Color, played: Cell, cost: Message },
    BetterMove { better: Cell },
    BetterMoveBecause { better: Cell, reason: Message },
}

/// An estimate never claims to be certain.
fn percent(chance: f32) -> Message {
    Percent {
        number: format!("{:.0}", (100.0 * chance).clamp(1.0, 99.0)),
    }
    .into()
}

/// What follows a move's name in a sentence. `you` says that the reader plays `color`.
pub(super) fn because(reason: Reason, color: Color, you: bool) -> Message {
    let own = Movers { color, you }.into();
    let end = |cell: Option<Cell>| cell.map_or(TheEdge.into(), Argument::into_message);
    match reason {
        Reason::Completes => ReasonCompletes { own }.into(),
        Reason::Blocks => ReasonBlocks.into(),
        Reason::SavesBridge(from, to) => ReasonSavesBridge {
            own,
            from,
            to: end(to),
        }
        .into(),
        Reason::Ladder(escape) => ReasonLadder { own, escape }.into(),
        Reason::Cuts(from, to) => ReasonCuts { from, to: end(to) }.into(),
        Reason::Secures => ReasonSecures { own }.into(),
        Reason::Template { row, edge } => ReasonTemplate { row, edge }.into(),
        Reason::Joins(one, other) => ReasonJoins { own, one, other }.into(),
        Reason::Bridges(stone) => ReasonBridges { own, stone }.into(),
    }
}

/// `reader` is the colour that the reader plays, if any.
pub fn advice(letter: &mut Letter, advice: &Advice, reader: Option<Color>) {
    let Advice {
        position,
        analysis,
        swap,
        ..
    } = advice;
    if let Some((cell, prospect)) = *swap {
        let worth = match prospect.proved {
            Some(wins) => OpeningProved { wins }.into(),
            None => OpeningEstimated {
                percent: prospect.percent,
            }
            .into(),
        };
        if prospect.is_worth_taking() {
            letter.headline(AdviceSwap { cell, worth });
            letter.add(Block::Board(Diagram::at(position)));
            return;
        }
        letter.say(AdviceNoSwap { cell, worth });
    }
    let Some(&(best, _)) = analysis.moves.first() else {
        return;
    };
    let you = reader == Some(position.to_move);
    let who = Mover {
        color: position.to_move,
        you,
    }
    .into();
    if analysis.proved {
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
    letter.add(Block::Table(ranked_moves(advice, you)));
    letter.add(Block::Board(Diagram {
        marks: tinted_moves(advice),
        ..Diagram::at(position)
    }));
    if analysis.moves.len() > 1 {
        letter.say(AdviceLegend);
    }
}

fn ranked_moves(advice: &Advice, you: bool) -> Vec<(Message, Message)> {
    let mut rows = Vec::new();
    for (&(cell, chance), reason) in advice.analysis.moves.iter().zip(&advice.reasons) {
        let mut worth = match advice.analysis.proved {
            true => MoveProved { wins: chance > 0.5 }.into(),
            false => percent(chance),
        };
        if let Some(reason) = *reason {
            let reason = because(reason, advice.position.to_move, you);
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
    let offers = map.offers.iter().map(|&(cell, _)| Mark {
        cell,
        tint: Tint::Hot,
        symbol: 'o',
    });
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
    let offers = MapOfferCells {
        cells: offers.join(", "),
        proved: map.proved,
    };
    letter.add(Block::Table(vec![
        (MapOffer.into(), offers.into()),
        (MapSwap.into(), MapSwapCells.into()),
        (MapLeave.into(), MapLeaveCells.into()),
    ]));
}

/// `reader` is the colour that the reader played, if any.
pub fn review(letter: &mut Letter, review: &Review, reader: Option<Color>) {
    let Review {
        chances,
        turning_points,
        proved,
    } = review;
    letter.headline(Message::from(ReviewHeadline).then(reader.map(|color| ReviewRole { color })));
    if !chances.is_empty() {
        let marked = turning_points.iter().map(|point| point.number).collect();
        letter.add(Block::Chart(Chart {
            chances: chances.clone(),
            marked,
        }));
    }
    match *proved {
        Some((from_move, winner)) => letter.say(ReviewProved { from_move, winner }),
        None => letter.say(ReviewUnproved),
    }
    if turning_points.is_empty() {
        letter.say(ReviewNoTurningPoint);
    }
    for point in turning_points {
        let color = point.position.to_move;
        let [before, after] = point.chances.map(percent);
        let cost = match point.proved {
            true => CostProved.into(),
            false => CostEstimated {
                color,
                before,
                after,
            }
            .into(),
        };
        let better: Message = match point.reason {
            Some(reason) => {
                let reason = because(reason, color, reader == Some(color));
                BetterMoveBecause {
                    better: point.better,
                    reason,
                }
                .into()
            }
            None => BetterMove {
                better: point.better,
            }
            .into(),
        };
        letter.headline(TurningPoint {
            number: point.number,
        });
        letter.say(
            Message::from(TurningMove {
                color,
                played: point.played,
                cost,
            })
            .then(Some(better)),
        );
        let marks = vec![
            Mark {
                cell: point.played,
                tint: Tint::Warning,
                symbol: 'x',
            },
            Mark {
                cell: point.better,
                tint: Tint::Hot,
                symbol: 'o',
            },
        ];
        letter.add(Block::Board(Diagram {
            marks,
            ..Diagram::at(&point.position)
        }));
    }
}
