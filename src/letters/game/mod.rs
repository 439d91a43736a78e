//! The letter about one game, as one reader sees it.

mod details;
mod row;

use super::button::Button;
use super::letter::{Block, Letter, OwnBoard, Tap};
use super::names::{full_name, leading_name, short_name};
use super::welcome::first_lesson;
use crate::clock::{TimeControl, Timestamp, Zone};
use crate::club::{GameId, GameProposal, Offer, Player, Status, StoredGame};
use crate::coach::PlainConnection;
use crate::draw::{Diagram, Mark};
use crate::hex::{Cell, Color, Ending, Game, Move, Opening, Outcome, Rules, Seat, Size};
use crate::record;
use crate::wording::{
    Date, Deadline, Duration, Message, Time, edges, joined_with_and, messages, side,
};

pub use details::{note, plan};
pub use row::RowVersus;

/// In a game with fewer moves, a review has nothing to find.
const FEWEST_MOVES_TO_REVIEW: usize = 4;

messages! {
    GameSubject { game: GameId, first: Message, second: Message },
    GameTerms { size: Size, opening: &'static str, clock: String, is_rated: bool },
    Primer,
    PrimerOnSwap,
    HexWorldLink,

    TheySwapped { name: Message, cell: Cell },
    TheyPlayed { name: Message, cell: Cell },
    OverWithoutResult,
    WaitingForAcceptance { name: Message },
    AcceptOrDecline,
    TheirMove { name: Message },
    YourMove,
    YourMoveBy { deadline: Deadline },
    YouWin { ending: &'static str, loser: Message },
    TheyWin { ending: &'static str, winner: Message, loser: Message, you_lost: bool },
    WonElsewhere { name: Message, you: bool, day: Date },
    YouOfferedUndo { name: Message, moves: Message },
    YouOfferedAbort { name: Message },
    TheyOfferUndo { name: Message, moves: Message },
    TheyOfferAbort { name: Message },

    PromptOnlooker { game: GameId },
    pub(super) NextGameButton { against_bot: bool },
    ReviewButton { has_lost: bool },
    YourRole { side: Message, edges: Message },
    PromptInvitation { opens: bool, clock: TimeControl, until: Time },
    PromptWithdraw,
    PromptWaiting,
    PromptMove,
    PromptSwap,
    PromptSwapAlone,
    PromptOtherCommands { against_bot: bool },

    WithTimeLeft { text: Message, left: Duration },
}

/// What a game's letter depends on besides the game.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub is_first_mail: bool,
    /// The reader is a newcomer or has just made a mistake, so the letter explains how to move.
    pub with_instructions: bool,
    /// The reader has asked for the board, so the letter has the terms and every move.
    pub in_full: bool,
    /// If the clock is stopped, that is because the board waits for a digest, and not for a
    /// vacation.
    pub clock_awaits_digest: bool,
}

pub struct GameView<'a> {
    stored: &'a StoredGame,
    game: &'a Game,
    /// The reader's seat, or `None` if they only watch.
    reader: Option<Seat>,
    /// The reader has yet to win a game against the bot, and has not shown that they know Hex.
    is_first_timer: bool,
    now: Timestamp,
    zone: Zone,
}

/// The terms of a game as the options of the command that asks for it, such as `11x11, swap, clock
/// 7+2, rated`.
pub fn proposal_in_words(
    GameProposal {
        rules,
        control,
        rated,
    }: GameProposal,
) -> String {
    let opening = match rules.opening {
        Opening::SwapSides => "swap",
        Opening::SwapPieces => "swap pieces",
        Opening::NoSwap => "no swap",
        Opening::Handicap => "handicap",
    };
    let rated = if rated { "rated" } else { "unrated" };
    format!("{}, {opening}, clock {control}, {rated}", rules.size)
}

/// The terms of a game between people, to be read and not typed.
pub fn proposed_terms(proposal: GameProposal) -> Message {
    game_terms(proposal.rules, Some(proposal.control), proposal.rated)
}

fn game_terms(rules: Rules, control: Option<TimeControl>, is_rated: bool) -> Message {
    Message::from(GameTerms {
        size: rules.size,
        opening: match rules.opening {
            Opening::SwapSides => "swap",
            Opening::SwapPieces => "swap-pieces",
            Opening::NoSwap => "no-swap",
            Opening::Handicap => "handicap",
        },
        clock: control.map_or("none".to_owned(), |it| it.to_string()),
        is_rated,
    })
}

/// Which colour the reader has, and which edges it links.
pub(super) fn role(color: Color) -> Message {
    YourRole {
        side: side(color),
        edges: edges(color),
    }
    .into()
}

pub fn hexworld_link(url: String) -> Block {
    Block::Link(HexWorldLink.into(), url)
}

impl<'a> GameView<'a> {
    pub fn new(stored: &'a StoredGame, reader: Option<&Player>, now: Timestamp) -> GameView<'a> {
        GameView {
            stored,
            game: &stored.game,
            reader: reader.and_then(|reader| stored.seat_of(reader.id)),
            is_first_timer: reader.is_some_and(|it| it.first_wins == Some(0)),
            now,
            zone: reader.map_or(Zone::UTC, |reader| reader.settings.zone),
        }
    }

    pub fn subject(&self) -> Message {
        let [first, second] = Seat::BOTH.map(|seat| self.name(seat));
        GameSubject {
            game: self.stored.id,
            first,
            second,
        }
        .into()
    }

    /// Adds the state of the game to a letter.
    pub fn write(&self, letter: &mut Letter, occasion: Occasion) {
        self.write_news(letter, Block::Headline);
        letter.offer(self.answers());
        letter.offer(self.next_step(""));
        let is_playing = self.reader.is_some() && !self.stored.is_over();
        let is_whole_game = self.stored.bot_terms.retried_from.is_none();
        let needs_rules =
            is_playing && occasion.is_first_mail && self.is_first_timer && is_whole_game;
        if needs_rules && occasion.with_instructions {
            letter.say(self.primer());
        }
        // A game that ended before its first move has nothing to show.
        if self.stored.is_over() && self.game.moves().is_empty() {
            return;
        }
        letter.add(self.board(Tap::Cell));
        let wants_prompt =
            occasion.with_instructions || occasion.in_full || !self.is_merely_waiting();
        if wants_prompt && (is_playing || self.reader.is_none()) {
            letter.say(self.prompt(occasion.with_instructions));
        }
        letter.offer(self.other_commands());
        letter.offer((needs_rules && self.stored.inviter().is_none()).then(first_lesson));
        letter.add(Block::Details(self.details(occasion)));
        if self.stored.inviter().is_none() {
            letter.add(hexworld_link(record::link(self.game)));
        }
    }

    /// A shorter form of [`GameView::write`], for a letter about several games.
    pub(super) fn write_section(&self, letter: &mut Letter) {
        let game = self.stored.id;
        self.write_news(letter, Block::Paragraph);
        letter.offer(self.answers().iter().map(|it| format!("{game}: {it}")));
        letter.offer(self.next_step(&format!("{game}: ")));
        letter.add(self.board(Tap::CellIn(game)));
        let mut details = Vec::new();
        if let Some(reader) = self.reader.filter(|_| !self.stored.is_over()) {
            letter.say(self.prompt(false));
            if self.game.last_choice_of(reader).is_none() {
                details.push(self.terms());
            }
        }
        details.extend(self.last_moves());
        if !details.is_empty() {
            letter.add(Block::Details(details));
        }
        letter.add(hexworld_link(record::link(self.game)));
    }

    fn write_news(&self, letter: &mut Letter, block: fn(Message) -> Block) {
        letter.add(block(self.headline()));
        if let Some(offer) = self.offer() {
            letter.add(block(offer));
        }
        for consequence in std::mem::take(&mut letter.consequences) {
            letter.say(consequence);
        }
        letter.blocks.append(&mut letter.asides);
    }

    fn board(&self, tap: Tap) -> Block {
        let diagram = Diagram {
            marks: self.conceded_connection().unwrap_or_default(),
            ..Diagram::of(self.game)
        };
        let Some(reader) = self.reader else {
            return Block::Board(diagram);
        };
        Block::OwnBoard(OwnBoard {
            diagram,
            color: Some(self.game.color_of(reader)),
            tap: self.is_readers_turn().then_some(tap),
        })
    }

    /// If the bot has resigned, the cells of the connection that it could not stop.
    fn conceded_connection(&self) -> Option<Vec<Mark>> {
        let Outcome { winner, ending, .. } = self.game.outcome()?;
        self.stored
            .side(winner.other())
            .level()
            .filter(|_| ending == Ending::Resignation)?;
        let connection =
            PlainConnection::find(self.game.board(), self.game.color_of(winner), usize::MAX)?;
        Some(connection.cells.into_iter().map(Mark::room).collect())
    }

    /// The commands that answer the news, such as `accept`. Their buttons stand above the board,
    /// which fills a phone's screen.
    fn answers(&self) -> Vec<&'static str> {
        let Some(reader) = self.reader.filter(|_| !self.stored.is_over()) else {
            return Vec::new();
        };
        if self.stored.awaits_consent_of(reader) {
            vec!["accept", "decline"]
        } else if self.is_readers_turn() && self.game.check(Move::Swap).is_ok() {
            vec!["swap"]
        } else {
            Vec::new()
        }
    }

    /// The one thing to do after a game. `prefix` names the game in a mail about several.
    fn next_step(&self, prefix: &str) -> Option<Button> {
        let reader = self.reader.filter(|_| self.stored.is_over())?;
        let against_bot = self.stored.terms.is_none();
        let outcome = self.game.outcome();
        let has_lost = outcome.is_some_and(|it| it.winner != reader);
        let can_review = outcome.is_some() && self.game.moves().len() >= FEWEST_MOVES_TO_REVIEW;
        // A ladder or an event decides who plays next, so there a winner gets the review too.
        if can_review && (has_lost || self.stored.has_stakes()) {
            let review = format!("{prefix}review");
            Some(Button::labelled(ReviewButton { has_lost }, review))
        } else if self.stored.has_stakes() {
            None
        } else if has_lost && against_bot && self.is_first_timer {
            Some(first_lesson())
        } else {
            let rematch = format!("{prefix}rematch");
            Some(Button::labelled(NextGameButton { against_bot }, rematch))
        }
    }

    /// The buttons under the board. `resign` is never the only one, which would read as advice.
    fn other_commands(&self) -> Vec<&'static str> {
        let Some(reader) = self.reader.filter(|_| self.is_readers_turn()) else {
            return Vec::new();
        };
        let against_bot = self.stored.terms.is_none();
        let has_moved = self.game.last_choice_of(reader).is_some();
        let commands = [
            against_bot.then_some("hint"),
            has_moved.then_some("undo"),
            (!against_bot && !has_moved).then_some("rules"),
            (!against_bot || has_moved).then_some("resign"),
        ];
        commands.into_iter().flatten().collect()
    }

    /// Whether the reader has nothing to do, and is past the opening, in which a swap can change
    /// their side.
    fn is_merely_waiting(&self) -> bool {
        let is_theirs = |reader: Seat| self.stored.to_move() == Some(reader.other());
        self.reader.is_some_and(is_theirs) && self.game.moves().len() > 2
    }

    pub(super) fn waits_for_reader(&self) -> bool {
        self.is_readers_turn()
            || self
                .reader
                .is_some_and(|it| self.stored.awaits_consent_of(it))
    }

    /// The game and its deadline, if the reader's clock is running.
    pub(super) fn readers_deadline(&self) -> Option<(GameId, Deadline)> {
        let terms = self.stored.terms.filter(|_| self.is_readers_turn())?;
        let deadline = Deadline {
            at: self.time(terms.clock.deadline()),
            now: self.now,
        };
        Some((self.stored.id, deadline))
    }

    pub(super) fn is_readers_turn(&self) -> bool {
        self.reader.is_some() && self.stored.to_move() == self.reader
    }

    fn name(&self, seat: Seat) -> Message {
        full_name(self.stored.side(seat))
    }

    fn leading_name(&self, seat: Seat) -> Message {
        leading_name(self.stored.side(seat))
    }

    fn is_reader(&self, seat: Seat) -> bool {
        self.reader == Some(seat)
    }

    fn time(&self, at: Timestamp) -> Time {
        Time(at, self.zone)
    }

    fn primer(&self) -> Message {
        let faces_swap = self.game.rules().opening.allows_swap()
            && self.game.moves().is_empty()
            && self.is_reader(Seat::First);
        Message::from(Primer).then(faces_swap.then_some(PrimerOnSwap))
    }

    /// Puts the last move before `rest`, unless it was the reader's own or came with the position
    /// that the game started from.
    fn after_news(&self, rest: impl Into<Message>) -> Message {
        let mover = Seat::of_move(self.game.moves().len() + 1);
        let given = self.stored.bot_terms.retried_from.map(usize::from);
        let is_news = self.game.last_choice_of(mover).is_some()
            && !self.is_reader(mover)
            && given != Some(self.game.moves().len());
        let Some(cell) = self.game.last_stone().filter(|_| is_news) else {
            return rest.into();
        };
        let name = self.leading_name(mover);
        let news: Message = match self.game.moves().last() {
            Some(Move::Swap) => TheySwapped { name, cell }.into(),
            _ => TheyPlayed { name, cell }.into(),
        };
        news.then(Some(rest))
    }

    fn headline(&self) -> Message {
        if let Some(outcome) = self.game.outcome() {
            return self.result(outcome);
        }
        if self.stored.status == Status::Void {
            return OverWithoutResult.into();
        }
        match (self.stored.inviter(), self.game.to_move()) {
            (Some(inviter), _) if self.is_reader(inviter) => WaitingForAcceptance {
                name: self.name(inviter.other()),
            }
            .into(),
            (Some(_), _) => AcceptOrDecline.into(),
            (None, Some(seat)) if !self.is_reader(seat) => self.after_news(TheirMove {
                name: self.leading_name(seat),
            }),
            (None, _) => self.after_news(self.your_move()),
        }
    }

    fn your_move(&self) -> Message {
        match self.readers_deadline() {
            Some((_, deadline)) => YourMoveBy { deadline }.into(),
            None => YourMove.into(),
        }
    }

    fn result(&self, outcome: Outcome) -> Message {
        if self.stored.is_played_elsewhere() {
            return Message::from(WonElsewhere {
                name: self.name(outcome.winner),
                you: self.is_reader(outcome.winner),
                day: Date(self.stored.moved_at),
            });
        }
        let ending = outcome.ending.name();
        let loser = self.leading_name(outcome.winner.other());
        if self.is_reader(outcome.winner) {
            return YouWin { ending, loser }.into();
        }
        let winner = short_name(self.stored.side(outcome.winner));
        let result = TheyWin {
            ending,
            winner,
            loser,
            you_lost: self.reader.is_some(),
        };
        match outcome.ending {
            Ending::Connection => self.after_news(result),
            _ => result.into(),
        }
    }

    fn offer(&self) -> Option<Message> {
        let (by, offer) = self.stored.terms?.offer?;
        let reader = self.reader?;
        let name = self.name(reader.other());
        let kept = self
            .game
            .last_choice_of(by)
            .filter(|_| offer == Offer::Undo);
        let undone = kept.map(|kept| joined_with_and(self.game.moves()[kept..].iter().copied()));
        Some(match (by == reader, undone) {
            (true, Some(moves)) => YouOfferedUndo { name, moves }.into(),
            (true, None) => YouOfferedAbort { name }.into(),
            (false, Some(moves)) => TheyOfferUndo { name, moves }.into(),
            (false, None) => TheyOfferAbort { name }.into(),
        })
    }

    fn prompt(&self, with_instructions: bool) -> Message {
        let Some(reader) = self.reader else {
            return PromptOnlooker {
                game: self.stored.id,
            }
            .into();
        };
        let role = role(self.game.color_of(reader));
        if let Some((inviter, terms)) = self.stored.inviter().zip(self.stored.terms) {
            let invitation = PromptInvitation {
                opens: Seat::of_move(self.game.moves().len()) == reader,
                clock: terms.clock.control,
                until: self.time(terms.expires_at),
            };
            return role
                .then(Some(invitation))
                .then((inviter == reader).then_some(PromptWithdraw));
        }
        if self.game.to_move() != Some(reader) {
            return role.then(with_instructions.then_some(PromptWaiting));
        }
        let may_swap = self.game.check(Move::Swap).is_ok();
        if !with_instructions {
            return role.then(may_swap.then_some(PromptSwapAlone));
        }
        role.then(Some(PromptMove))
            .then(may_swap.then_some(PromptSwap))
            .then(Some(PromptOtherCommands {
                against_bot: self.stored.terms.is_none(),
            }))
    }
}
