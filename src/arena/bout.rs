//! One game of a match, and its record.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::setup::Match;
use crate::gtp_client::Client;
use crate::hex::{Board, Cell, Color};
use crate::record::{Record, Step, Victory};

#[derive(Debug, PartialEq)]
pub enum Finish {
    Connection,
    Resignation,
    /// With what the loser did wrong.
    Forfeit(String),
}

/// An entrant is 0 or 1, and so is the place of its figures.
pub struct Bout {
    /// From 0. Games 0 and 1 are a pair, and so on.
    pub number: usize,
    pub moves: Vec<Cell>,
    pub winner: usize,
    pub finish: Finish,
    /// The time for each of an entrant's own moves.
    pub times: [Vec<Duration>; 2],
}

/// Readies both engines for a new game, and starts those that are not running.
fn ready(contest: &Match, running: Option<[Client; 2]>) -> Result<[Client; 2]> {
    let soon = || Instant::now() + contest.patience;
    let start = |entrant: usize| {
        let entrant = &contest.entrants[entrant];
        let started = Client::start(&entrant.program, soon())
            .and_then(|mut client| client.new_game(contest.size, soon()).map(|()| client));
        started.with_context(|| format!("{} is not ready to play", entrant.name))
    };
    let mut pair = match running {
        Some(pair) => pair,
        None => [start(0)?, start(1)?],
    };
    for (entrant, client) in pair.iter_mut().enumerate() {
        if client.new_game(contest.size, soon()).is_err() {
            *client = start(entrant)?;
        }
    }
    Ok(pair)
}

/// `clients` are kept from game to game, and started anew after a forfeit.
pub fn play(contest: &Match, number: usize, clients: &mut Option<[Client; 2]>) -> Result<Bout> {
    let soon = || Instant::now() + contest.patience;
    let mut pair = ready(contest, clients.take())?;
    let opening = &contest.openings[number / 2 % contest.openings.len()];
    let mut bout = Bout {
        number,
        moves: Vec::new(),
        winner: 0,
        finish: Finish::Connection,
        times: Default::default(),
    };
    let mut board = Board::new(contest.size);
    (bout.winner, bout.finish) = loop {
        let color = color_of_move(bout.moves.len());
        let mover = bout.entrant_with(color);
        let began = Instant::now();
        let chosen = match opening.get(bout.moves.len()) {
            Some(&cell) => pair[mover].play(color, cell, soon()).map(|()| Some(cell)),
            None => pair[mover].generate(&board, color, soon()),
        };
        let cell = match chosen {
            Ok(Some(cell)) => cell,
            Ok(None) => break (1 - mover, Finish::Resignation),
            Err(error) => break (1 - mover, Finish::Forfeit(format!("{error:#}"))),
        };
        if bout.moves.len() >= opening.len() {
            bout.times[mover].push(began.elapsed());
        }
        board.set(cell, Some(color));
        bout.moves.push(cell);
        if board.winning_chain(color).is_some() {
            break (mover, Finish::Connection);
        }
        if let Err(error) = pair[1 - mover].play(color, cell, soon()) {
            break (mover, Finish::Forfeit(format!("{error:#}")));
        }
    };
    *clients = Some(pair).filter(|_| !matches!(bout.finish, Finish::Forfeit(_)));
    Ok(bout)
}

pub(super) fn color_of_move(moves_before: usize) -> Color {
    if moves_before.is_multiple_of(2) {
        Color::Black
    } else {
        Color::White
    }
}

impl Bout {
    fn entrant_with(&self, color: Color) -> usize {
        (self.number + color as usize) % 2
    }

    /// The game in SGF, on one line.
    pub fn record(&self, contest: &Match) -> String {
        let mut record = Record::new(contest.size);
        for (before, &cell) in self.moves.iter().enumerate() {
            record.play(Step::Place(color_of_move(before), cell));
        }
        record.names = [Color::Black, Color::White]
            .map(|it| Some(contest.entrants[self.entrant_with(it)].name.clone()));
        let winner = if self.winner == self.entrant_with(Color::Black) {
            Color::Black
        } else {
            Color::White
        };
        let (victory, remark) = match &self.finish {
            Finish::Connection => (Victory::Plain, None),
            Finish::Resignation => (Victory::Resignation, None),
            Finish::Forfeit(why) => (
                Victory::Forfeit,
                Some(format!("The loser forfeited: {why}")),
            ),
        };
        record.result = Some((winner, victory));
        let number = (self.number + 1).to_string();
        let facts = [("GN", number.as_str())]
            .into_iter()
            .chain(remark.as_deref().map(|remark| ("GC", remark)));
        record.sgf(&facts.collect::<Vec<_>>())
    }
}
