//! What a game's mail has besides the board: the terms, the clocks, the moves, and the reader's
//! private note and conditional moves.

use super::{GameView, Occasion, WithTimeLeft, game_terms};
use crate::club::{GameId, Status};
use crate::draw::Diagram;
use crate::hex::{Cell, Color, Move, Plan, Seat};
use crate::letters::letter::{Block, Letter, quotation};
use crate::wording::{Argument, Duration, Message, Time, joined_with_and, messages, move_list};

const MOVES_A_LINE: usize = 10;
/// How many moves an ordinary letter lists. The link to HexWorld has them all.
const LAST_MOVES: usize = 6;

messages! {
    DetailTerms { game: GameId, terms: Message },
    DetailPlayedFor { terms: Message, purpose: Message },
    DetailSides { black: Message, white: Message },
    DetailClocks { first: Message, second: Message },
    DetailBonusReserve { left: Duration },
    DetailVacationReserve { left: Duration },
    DetailVacation { until: Time },
    DetailPaused { until: Time },
    DetailDigest { until: Time },
    DetailDeadline { deadline: Time },
    DetailMove { number: usize, moves: Message },
    DetailMoves { from: usize, to: usize, moves: Message },
    DetailChain { cells: String },

    YourNote,
    NoConditionalMoves,
    ConditionalMoves { lines: Message },
}

impl GameView<'_> {
    /// The small print. What does not change during a game is left out once the reader has moved.
    pub(super) fn details(&self, occasion: Occasion) -> Vec<Message> {
        let has_moved = |seat| self.game.last_choice_of(seat).is_some();
        let is_over = self.stored.is_over();
        let mut lines = Vec::new();
        if occasion.in_full || !self.reader.is_some_and(has_moved) {
            lines.push(self.terms());
        }
        // While the game goes on, the prompt tells a player which side they are.
        if is_over || self.reader.is_none() {
            lines.push(self.sides());
        }
        lines.extend(self.clocks(occasion));
        if occasion.in_full || is_over {
            lines.extend(self.move_list());
        } else {
            lines.extend(self.last_moves());
        }
        lines
    }

    pub(super) fn terms(&self) -> Message {
        let terms = self.stored.terms;
        let control = terms.map(|terms| terms.clock.control);
        let heading = Message::from(DetailTerms {
            game: self.stored.id,
            terms: game_terms(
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

    fn sides(&self) -> Message {
        let [mut black, mut white] = Seat::BOTH.map(|seat| self.name(seat));
        if self.game.color_of(Seat::First) == Color::White {
            std::mem::swap(&mut black, &mut white);
        }
        DetailSides { black, white }.into()
    }

    fn clocks(&self, occasion: Occasion) -> Vec<Message> {
        let is_active = self.stored.status == Status::Active;
        let Some(clock) = self.stored.terms.filter(|_| is_active).map(|it| it.clock) else {
            return Vec::new();
        };
        let [first, second] = Seat::BOTH.map(|seat| {
            Message::from(WithTimeLeft {
                text: self.name(seat),
                left: Duration(clock.left(seat as usize, self.now)),
            })
        });
        let mut lines = vec![DetailClocks { first, second }.into()];
        if let Some(side) = self.reader.map(|reader| reader as usize) {
            let bonus = clock.reserves[side].bonus.map(Duration);
            let vacation = clock.vacation_to_come(side, self.now).map(Duration);
            lines.extend(bonus.map(|left| DetailBonusReserve { left }.into()));
            lines.extend(vacation.map(|left| DetailVacationReserve { left }.into()));
        }
        let is_stopped = clock.running_since > self.now;
        if is_stopped {
            let until = self.time(clock.running_since);
            lines.push(if clock.running_since <= clock.paused_until {
                DetailPaused { until }.into()
            } else if occasion.clock_awaits_digest {
                DetailDigest { until }.into()
            } else {
                DetailVacation { until }.into()
            });
        }
        // The deadline of a running clock follows from the time that is left.
        if is_stopped || occasion.in_full {
            let deadline = self.time(clock.deadline());
            lines.push(DetailDeadline { deadline }.into());
        }
        lines
    }

    /// The moves and any winning chain. Each line starts with a label, because a line that started
    /// with a cell could be read as a move when it is quoted back.
    fn move_list(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        for (line, moves) in self.game.moves().chunks(MOVES_A_LINE).enumerate() {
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
        let moves = self.game.moves();
        let skipped = moves.len().saturating_sub(LAST_MOVES);
        (!moves.is_empty()).then(|| line_of_moves(skipped + 1, &moves[skipped..]))
    }
}

/// Lists some moves, of which the first has the number `from`.
fn line_of_moves(from: usize, moves: &[Move]) -> Message {
    let to = from + moves.len() - 1;
    let moves = move_list(moves);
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
    let lines = joined_with_and(
        text.lines()
            .map(|line| Message::Command(format!("`{line}`"))),
    );
    let listing = Message::from(ConditionalMoves { lines });
    match (text.is_empty(), is_news) {
        (true, true) => letter.say(NoConditionalMoves),
        (true, false) => {}
        (false, true) => letter.say(listing),
        (false, false) => letter.asides.push(Block::Paragraph(listing)),
    }
}
