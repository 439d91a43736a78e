//! The ladder and the rating list.

use super::letter::{Block, Letter};
use crate::clock::Zone;
use crate::club::RungChange;
use crate::ladder::{Ladder, LadderName, Rating};
use crate::wording::{Message, Time, messages};

/// A long list shows its top, and the rows around the reader.
const TOP: usize = 100;
const ABOVE_READER: usize = 50;
const BELOW_READER: usize = 10;
/// The mark after a provisional rating.
const PROVISIONAL: &str = "?";

messages! {
    LadderEmpty { ladder: LadderName },
    FurtherLadderTitle { ladder: LadderName },
    OtherLadders,
    OtherLadder { ladder: LadderName, size: u8 },
    LadderRowYou { player: String },
    LadderRowOpen { player: String },
    LadderRowClosed { player: String, why: Message },
    LadderHowToJoin { command: Message },
    LadderHowToChallenge { command: Message },
    LadderNobodyToChallenge,
    HistoryTitle,
    HistoryMoved { when: Time, from: u32, to: u32 },
    HistoryJoined { when: Time, to: u32 },
    HistoryLeft { when: Time },
    RatingsEmpty,
    RatingsRow { name: String, rating: String, games: u32 },
    pub ListIsCut { shown: usize, total: usize },
    ProvisionalLegend,
}

pub struct LadderRow {
    pub name: String,
    pub rating: String,
    pub is_reader: bool,
    /// Whether the reader may challenge this player, or why not. It is `None` if the player is out
    /// of the reader's reach.
    pub challenge: Option<Result<(), Message>>,
}

pub struct RatingRow {
    pub name: String,
    pub rating: String,
    pub is_reader: bool,
    pub games: u32,
}

/// A rating such as `1662`, or `1662?` if it is provisional.
pub fn rating(rating: Rating, provisional_deviation: u16) -> String {
    let mark = if rating.is_provisional(provisional_deviation) {
        PROVISIONAL
    } else {
        ""
    };
    format!("{:.0}{mark}", rating.value)
}

/// Writes a ladder. `history` has the reader's latest changes of rung, which are dated in `zone`.
pub fn ladder(
    letter: &mut Letter,
    ladder: LadderName,
    rows: &[LadderRow],
    history: &[RungChange],
    zone: Zone,
) {
    let reader = rows.iter().position(|row| row.is_reader);
    if rows.is_empty() {
        letter.say(LadderEmpty { ladder });
    } else {
        if !ladder.is_main() {
            letter.say(FurtherLadderTitle { ladder });
        }
        let entries = rows.iter().map(|row| (ladder_entry(row), &*row.rating));
        ranked(letter, entries.collect(), reader);
    }
    let target = rows.iter().find(|row| row.challenge == Some(Ok(())));
    match (reader, target) {
        (None, _) => letter.say(LadderHowToJoin {
            command: Message::Command(ladder.in_command("ladder join")),
        }),
        (_, Some(row)) => {
            let mut command = format!("ladder challenge {}", row.name);
            if !ladder.is_main() {
                command += &format!(" on {ladder}");
            }
            letter.say(LadderHowToChallenge {
                command: Message::Command(command),
            });
        }
        (_, None) => letter.say(LadderNobodyToChallenge),
    }
    if !history.is_empty() {
        let mut lines = vec![HistoryTitle.into()];
        lines.extend(history.iter().map(|change| history_line(change, zone)));
        letter.add(Block::Details(lines));
    }
}

/// Lists the club's other ladders, if it has any.
pub fn other_ladders<'a>(letter: &mut Letter, others: impl Iterator<Item = Ladder<'a>>) {
    let row = |Ladder { name, rules }| {
        let about = OtherLadder {
            ladder: name,
            size: rules.size,
        };
        (Message::Command(name.in_command("ladder")), about.into())
    };
    let rows: Vec<(Message, Message)> = others.map(row).collect();
    if !rows.is_empty() {
        letter.say(OtherLadders);
        letter.add(Block::Table(rows));
    }
}

fn ladder_entry(row: &LadderRow) -> Message {
    let player = format!("{} {}", row.name, row.rating);
    match row.challenge.clone() {
        _ if row.is_reader => LadderRowYou { player }.into(),
        Some(Ok(())) => LadderRowOpen { player }.into(),
        Some(Err(why)) => LadderRowClosed { player, why }.into(),
        None => Message::Verbatim(player),
    }
}

fn history_line(change: &RungChange, zone: Zone) -> Message {
    let when = Time(change.at, zone);
    match (change.from, change.to) {
        (Some(from), Some(to)) => HistoryMoved { when, from, to }.into(),
        (None, Some(to)) => HistoryJoined { when, to }.into(),
        (_, None) => HistoryLeft { when }.into(),
    }
}

pub fn ratings(letter: &mut Letter, rows: Vec<RatingRow>) {
    if rows.is_empty() {
        return letter.say(RatingsEmpty);
    }
    let reader = rows.iter().position(|row| row.is_reader);
    let entries = rows.iter().map(|row| {
        let entry = RatingsRow {
            name: row.name.clone(),
            rating: row.rating.clone(),
            games: row.games,
        };
        (entry.into(), &*row.rating)
    });
    ranked(letter, entries.collect(), reader);
}

/// Whether a long list shows the row with this index. `reader` is the index of the reader's own
/// row.
pub(super) fn is_shown(row: usize, reader: Option<usize>) -> bool {
    let is_near = |at: usize| (at.saturating_sub(ABOVE_READER)..at + BELOW_READER).contains(&row);
    row < TOP || reader.is_some_and(is_near)
}

/// Writes a numbered list. Each entry comes with the rating that it shows.
fn ranked(letter: &mut Letter, entries: Vec<(Message, &str)>, reader: Option<usize>) {
    let total = entries.len();
    let mut rows = Vec::new();
    let mut has_provisional = false;
    for (at, (entry, rating)) in entries.into_iter().enumerate() {
        if is_shown(at, reader) {
            rows.push((Message::verbatim(at + 1), entry));
            has_provisional |= rating.ends_with(PROVISIONAL);
        }
    }
    let shown = rows.len();
    letter.add(Block::Table(rows));
    if shown < total {
        letter.say(ListIsCut { shown, total });
    }
    if has_provisional {
        letter.say(ProvisionalLegend);
    }
}
