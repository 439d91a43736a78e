//! The coach's words on a position, on the openings and on a whole game.

use super::{Block, Diagram, Letter};
use crate::coach::{Advice, OpeningMap, Reason, Review};
use crate::draw::Chart;
use crate::draw::{Mark, Tint};
use crate::hex::{Board, Cell, Color};

/// How far below the best a move's chance may be, for the two hotter tints.
const AS_GOOD: f32 = 0.03;
const PLAYABLE: f32 = 0.1;

/// An estimate never claims to be certain.
fn percent(chance: f32) -> String {
    format!("{:.0}%", (100.0 * chance).clamp(1.0, 99.0))
}

/// What follows a move's name in a sentence. `mover` is `None` where that is the reader.
pub(super) fn because(reason: Reason, mover: Option<Color>) -> String {
    let own = mover.map_or("your".to_owned(), |color| format!("{color}'s"));
    let ends = |from, to: Option<Cell>| {
        format!(
            "from {from} to {}",
            to.map_or("the edge".to_owned(), |to| to.to_string())
        )
    };
    match reason {
        Reason::Completes => format!("completes {own} chain"),
        Reason::Blocks => "stops a chain that is one stone short".to_owned(),
        Reason::SavesBridge(from, to) => format!("saves {own} bridge {}", ends(from, to)),
        Reason::Ladder(escape) => format!("pushes a ladder that runs to {own} stone at {escape}"),
        Reason::Cuts(from, to) => format!("cuts the other side's bridge {}", ends(from, to)),
        Reason::Secures => format!("joins {own} edges, with only bridges left to fill"),
        Reason::Template { row: 2, edge } => format!("reaches the {edge} edge by a bridge"),
        Reason::Template { row: 3, edge } => format!("reaches the {edge} edge by a ziggurat"),
        Reason::Template { row, edge } => {
            format!("reaches the {edge} edge by the template of row {row}")
        }
        Reason::Joins(one, other) => format!("joins {own} stones at {one} and {other}"),
        Reason::Bridges(stone) => format!("makes a bridge to {own} stone at {stone}"),
    }
}

/// `reader` is the colour that the reader plays, if any.
pub fn advice(letter: &mut Letter, advice: &Advice, reader: Option<Color>) {
    let Advice {
        position,
        analysis,
        reasons,
        swap,
    } = advice;
    let mover = Some(position.to_move).filter(|&color| Some(color) != reader);
    let who = mover.map_or("you".to_owned(), |color| color.to_string());
    if let Some((cell, prospect)) = swap {
        let worth = match prospect.proved {
            Some(wins) => format!("is proved to {}", if wins { "win" } else { "lose" }),
            None => format!("wins about {}% of games, by my estimate", prospect.percent),
        };
        if prospect.is_worth_taking() {
            letter.blocks.push(Block::Headline(format!(
                "The best move is `swap`: the stone on {cell} {worth}."
            )));
            return letter.blocks.push(Block::Board(Diagram::at(position)));
        }
        letter.say(format!(
            "A swap is not worth it: the stone on {cell} {worth}."
        ));
    }
    let Some(&(best, _)) = analysis.moves.first() else {
        return;
    };
    letter.blocks.push(Block::Headline(match (analysis.proved, analysis.chance > 0.5) {
        (true, true) => format!("It is proved that {best} wins for {who}."),
        (true, false) => {
            format!("It is proved that every move loses for {who}. The most stubborn that I see is {best}.")
        }
        (false, _) => format!(
            "I like {best} best for {who}, with a winning chance of about {}.",
            percent(analysis.chance)
        ),
    }));
    let rows =
        analysis
            .moves
            .iter()
            .zip(reasons)
            .zip(1..)
            .map(|((&(cell, chance), reason), rank)| {
                let worth = match (analysis.proved, chance > 0.5) {
                    (true, wins) => if wins { "wins" } else { "loses" }.to_owned(),
                    (false, _) => percent(chance),
                };
                let why = reason
                    .map(|reason| format!(": this {}", because(reason, mover)))
                    .unwrap_or_default();
                (format!("{rank}. {cell}"), format!("{worth}{why}"))
            });
    letter.blocks.push(Block::Table(rows.collect()));
    let marks = analysis
        .moves
        .iter()
        .enumerate()
        .map(|(at, &(cell, chance))| {
            let tint = match analysis.chance - chance {
                ..=AS_GOOD => Tint::Hot,
                ..=PLAYABLE => Tint::Warm,
                _ => Tint::Faint,
            };
            let rank = char::from_digit(at as u32 + 1, 10).filter(|_| at < reasons.len());
            Mark {
                cell,
                tint,
                symbol: rank.unwrap_or('+'),
            }
        });
    letter.blocks.push(Block::Board(Diagram {
        marks: marks.collect(),
        ..Diagram::at(position)
    }));
    if analysis.moves.len() > 1 {
        letter.say("The greener a cell, the better. A text board shows the ranks, and + for other moves that I weighed.");
    }
}

pub fn openings(letter: &mut Letter, map: &OpeningMap) {
    let size = map.size;
    let basis = match (map.proved, map.source == size.side()) {
        (true, _) => format!("On {size} it is proved which first moves win."),
        (false, true) => format!("This map of {size} is estimated by my search, and not proved."),
        (false, false) => {
            format!(
                "This map of {size} is estimated from that of {0}x{0}, and not proved.",
                map.source
            )
        }
    };
    letter.blocks.push(Block::Headline(basis));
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
    letter.blocks.push(Block::Board(Diagram::marked(
        Board::new(size),
        offers.chain(swaps).collect(),
    )));
    let name = |(cell, percent): &(Cell, u8)| {
        if map.proved {
            cell.to_string()
        } else {
            format!("{cell} ({percent}%)")
        }
    };
    let offers: Vec<String> = map.offers.iter().map(name).collect();
    let remark = if map.proved {
        "They lose to perfect play, but look the hardest to beat"
    } else {
        "The figures are Black's winning chances"
    };
    letter.blocks.push(Block::Table(vec![
        (
            "Offer".to_owned(),
            format!(
                "a green cell (o), if you open: {}. {remark}.",
                offers.join(", ")
            ),
        ),
        (
            "Swap".to_owned(),
            "a red cell (s), if your opponent opens there.".to_owned(),
        ),
        (
            "Leave".to_owned(),
            "any other stone alone, and answer it.".to_owned(),
        ),
    ]));
}

/// `reader` is the colour that the reader played, if any.
pub fn review(letter: &mut Letter, review: &Review, reader: Option<Color>) {
    let Review {
        chances,
        turning_points,
        proved,
    } = review;
    let role = reader
        .map(|color| format!(" You played {color}."))
        .unwrap_or_default();
    letter.blocks.push(Block::Headline(format!(
        "Here are the winning chances after each move.{role}"
    )));
    if !chances.is_empty() {
        let marked = turning_points.iter().map(|point| point.number).collect();
        letter.blocks.push(Block::Chart(Chart {
            chances: chances.clone(),
            marked,
        }));
    }
    letter.say(match proved {
        Some((0, winner)) => format!("From the start, the game was a proved win for {winner}."),
        Some((number, winner)) => {
            format!("From move {number} on, the game was a proved win for {winner}.")
        }
        None => "I have not proved who would have won from the last position.".to_owned(),
    });
    if turning_points.is_empty() {
        letter.say("I found no single move that turned the game.");
    }
    for point in turning_points {
        let (color, [with_better, with_played]) = (point.position.to_move, point.chances);
        let cost = match point.proved {
            true => "turned a proved win into a proved loss".to_owned(),
            false => format!(
                "took {color}'s chance from about {} to {}",
                percent(with_better),
                percent(with_played)
            ),
        };
        let mover = Some(color).filter(|&color| Some(color) != reader);
        let why = point
            .reason
            .map(|reason| format!(", which {}", because(reason, mover)))
            .unwrap_or_default();
        letter.blocks.push(Block::Headline(format!(
            "A turning point at move {}",
            point.number
        )));
        letter.say(format!(
            "{color}'s {} (red, x) {cost}. Better was {} (green, o){why}.",
            point.played, point.better
        ));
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
        letter.blocks.push(Block::Board(Diagram {
            marks,
            ..Diagram::at(&point.position)
        }));
    }
}
