//! What a game's mail has besides the board: the terms, the clocks, the moves, and the reader's
//! private note and conditional moves.

use super::{GameView, Occasion, WithTimeLeft, options};
use crate::club::{GameId, Status};
use crate::draw::Diagram;
use crate::hex::{Cell, Plan, Seat};
use crate::letters::letter::{Block, Letter, quotation};
use crate::wording::{Argument, Duration, Message, Time, edges, joined_with_and, messages, side};

const MOVES_A_LINE: usize = 10;
/// How many moves of each game a letter about several games lists.
const LAST_MOVES: usize = 6;

messages! {
    DetailTerms { game: GameId, terms: String },
    DetailPlayedFor { terms: Message, purpose: Message },
    DetailSide { side: Message, edges: Message, name: String },
    DetailBonusReserve { left: Duration },
    DetailVacationReserve { left: Duration },
    DetailVacation { until: Time },
    DetailDigest { until: Time },
    DetailDeadline { deadline: Time },
    DetailMove { number: usize, moves: String },
    DetailMoves { from: usize, to: usize, moves: String },
    DetailChain { cells: String },

    YourNote,
    NoConditionalMoves,
    ConditionalMoves { lines: Message },
}

impl GameView<'_> {
    pub(super) fn details(&self, occasion: Occasion) -> Vec<Message> {
        let mut lines = vec![self.terms()];
        lines.extend(self.sides_and_clocks(occasion));
        lines.extend(self.move_list());
        lines
    }

    pub(super) fn terms(&self) -> Message {
        let terms = self.stored.terms;
        let control = terms.map(|terms| terms.clock.control);
        let heading = Message::from(DetailTerms {
            game: self.stored.id,
            terms: options(
                self.game.rules(),
                control,
                terms.is_some_and(|terms| terms.rated),
            ),
        });
        self.with_purpose(heading)
    }

    /// Adds the ladder or the event that the game is for.
    pub(super) fn with_purpose(&self, heading: Message) -> Message {
        let ladder = self.stored.ladder().map(Argument::into_message);
        match ladder.or(self.stored.event_name.clone().map(Message::Verbatim)) {
            Some(purpose) => DetailPlayedFor {
                terms: heading,
                purpose,
            }
            .into(),
            None => heading,
        }
    }

    fn sides_and_clocks(&self, occasion: Occasion) -> Vec<Message> {
        let running = self
            .stored
            .terms
            .filter(|_| self.stored.status == Status::Active);
        let clock = running.map(|terms| terms.clock);
        let mut seats = Seat::BOTH;
        seats.sort_by_key(|&seat| self.game.color_of(seat) as u8);
        let mut lines = Vec::new();
        for seat in seats {
            let color = self.game.color_of(seat);
            let text = DetailSide {
                side: side(color),
                edges: edges(color),
                name: self.name(seat),
            }
            .into();
            lines.push(match clock {
                Some(clock) => WithTimeLeft {
                    text,
                    left: Duration(clock.left(seat as usize, self.now)),
                }
                .into(),
                None => text,
            });
        }
        if let Some(clock) = clock {
            if let Some(reserve) = self.reader.map(|reader| clock.reserves[reader as usize]) {
                let [bonus, vacation] =
                    [reserve.bonus, reserve.vacation].map(|it| it.map(Duration));
                lines.extend(bonus.map(|left| DetailBonusReserve { left }.into()));
                lines.extend(vacation.map(|left| DetailVacationReserve { left }.into()));
            }
            if clock.running_since > self.now {
                let until = self.time(clock.running_since);
                lines.push(if occasion.clock_awaits_digest {
                    DetailDigest { until }.into()
                } else {
                    DetailVacation { until }.into()
                });
            }
            lines.push(
                DetailDeadline {
                    deadline: self.time(clock.deadline()),
                }
                .into(),
            );
        }
        lines
    }

    /// The moves and any winning chain. Each line starts with a label, because a line that started
    /// with a cell could be read as a move when it is quoted back.
    fn move_list(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        for (line, moves) in self.game.notation().chunks(MOVES_A_LINE).enumerate() {
            lines.push(line_of_moves(line * MOVES_A_LINE + 1, moves));
        }
        let chain: Vec<String> = Diagram::of(self.game)
            .chain()
            .iter()
            .map(Cell::to_string)
            .collect();
        for cells in chain.chunks(MOVES_A_LINE) {
            lines.push(
                DetailChain {
                    cells: cells.join(" "),
                }
                .into(),
            );
        }
        lines
    }

    /// The last few moves, if there are any.
    pub(super) fn last_moves(&self) -> Option<Message> {
        let moves = self.game.notation();
        let skipped = moves.len().saturating_sub(LAST_MOVES);
        (!moves.is_empty()).then(|| line_of_moves(skipped + 1, &moves[skipped..]))
    }
}

/// Lists some moves, of which the first has the number `from`.
fn line_of_moves(from: usize, moves: &[String]) -> Message {
    let to = from + moves.len() - 1;
    let moves = moves.join(" ");
    if from == to {
        let number = from;
        DetailMove { number, moves }.into()
    } else {
        DetailMoves { from, to, moves }.into()
    }
}

/// Adds the reader's private note on the game.
pub fn note(letter: &mut Letter, text: &str) {
    let blocks = [Block::Paragraph(YourNote.into()), quotation(text)];
    letter.asides.extend(blocks);
}

/// Adds the reader's conditional moves. `is_news` means that they have just been changed, and then
/// even an empty plan is reported.
pub fn plan(letter: &mut Letter, plan: &Plan, is_news: bool) {
    let text = plan.to_string();
    let lines = joined_with_and(text.lines().map(|line| format!("`{line}`")));
    let listing = Message::from(ConditionalMoves { lines });
    match (text.is_empty(), is_news) {
        (true, true) => letter.say(NoConditionalMoves),
        (true, false) => {}
        (false, true) => letter.say(listing),
        (false, false) => letter.asides.push(Block::Paragraph(listing)),
    }
}
