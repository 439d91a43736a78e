//! Matches between two GTP engines. Our own rules check each move and decide each game.

mod score;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand::prelude::*;

use crate::gtp_client::{Client, Program};
use crate::hex::{Board, Cell, Color, Size};
use crate::record::{Record, RecordStep, Victory};

pub use score::Score;

/// One of the two engines in a match.
pub struct Entrant {
    pub name: String,
    pub program: Program,
}

/// The terms of a match. Each opening is played twice, so that both entrants get both colours.
pub struct Match {
    pub entrants: [Entrant; 2],
    pub size: Size,
    pub games: usize,
    pub openings: Vec<Vec<Cell>>,
    /// How many games run at once.
    pub jobs: usize,
    /// An engine that takes longer over one command forfeits the game.
    pub timeout: Duration,
}

impl Match {
    /// Plays the match, and calls `finished` as each game ends. An engine that cannot be started or
    /// set up stops the match.
    pub fn play(&self, mut finished: impl FnMut(&MatchGame) -> Result<()>) -> Result<()> {
        let next = &AtomicUsize::new(0);
        let (sender, games) = channel();
        std::thread::scope(|scope| {
            for sender in vec![sender; self.jobs.min(self.games)] {
                scope.spawn(move || {
                    let mut clients = None;
                    loop {
                        let number = next.fetch_add(1, Relaxed);
                        if number >= self.games
                            || sender.send(play_game(self, number, &mut clients)).is_err()
                        {
                            break;
                        }
                    }
                });
            }
            for game in games {
                finished(&game?)?;
            }
            Ok(())
        })
    }
}

/// How a game of the match ended.
#[derive(Debug, PartialEq)]
pub enum Finish {
    Connection,
    Resignation,
    /// The text says what the loser did wrong.
    Forfeit(String),
}

/// A finished game of a match. Entrants are numbered 0 and 1, as in [`Match::entrants`].
pub struct MatchGame {
    /// Games are numbered from 0. Games 0 and 1 share an opening, then 2 and 3, and so on.
    pub number: usize,
    pub moves: Vec<Cell>,
    pub winner: usize,
    pub finish: Finish,
    /// For each entrant, the time that it took over each move after the opening.
    pub times: [Vec<Duration>; 2],
}

/// Sets both engines up for a new game, and starts any that is not running or does not respond.
fn prepare_engines(contest: &Match, running: Option<[Client; 2]>) -> Result<[Client; 2]> {
    let deadline = || Instant::now() + contest.timeout;
    let start = |entrant: usize| {
        let entrant = &contest.entrants[entrant];
        let started = Client::start(&entrant.name, &entrant.program, deadline())
            .and_then(|mut client| client.new_game(contest.size, deadline()).map(|()| client));
        started.with_context(|| format!("{} is not ready to play", entrant.name))
    };
    let mut pair = match running {
        Some(pair) => pair,
        None => [start(0)?, start(1)?],
    };
    for (entrant, client) in pair.iter_mut().enumerate() {
        if client.new_game(contest.size, deadline()).is_err() {
            *client = start(entrant)?;
        }
    }
    Ok(pair)
}

/// Plays one game. The engines in `clients` are reused from game to game, and restarted after a
/// forfeit.
fn play_game(
    contest: &Match,
    number: usize,
    clients: &mut Option<[Client; 2]>,
) -> Result<MatchGame> {
    let deadline = || Instant::now() + contest.timeout;
    let mut pair = prepare_engines(contest, clients.take())?;
    let opening = &contest.openings[number / 2 % contest.openings.len()];
    let mut game = MatchGame {
        number,
        moves: Vec::new(),
        winner: 0,
        finish: Finish::Connection,
        times: Default::default(),
    };
    let mut board = Board::new(contest.size);
    (game.winner, game.finish) = loop {
        let color = color_of_move(game.moves.len());
        let mover = game.entrant_with(color);
        let began = Instant::now();
        let chosen = match opening.get(game.moves.len()) {
            Some(&cell) => pair[mover]
                .play(color, cell, deadline())
                .map(|()| Some(cell)),
            None => pair[mover].generate(&board, color, deadline()),
        };
        let cell = match chosen {
            Ok(Some(cell)) => cell,
            Ok(None) => break (1 - mover, Finish::Resignation),
            Err(error) => break (1 - mover, Finish::Forfeit(format!("{error:#}"))),
        };
        if game.moves.len() >= opening.len() {
            game.times[mover].push(began.elapsed());
        }
        board.set(cell, Some(color));
        game.moves.push(cell);
        if board.winning_chain(color).is_some() {
            break (mover, Finish::Connection);
        }
        if let Err(error) = pair[1 - mover].play(color, cell, deadline()) {
            break (mover, Finish::Forfeit(format!("{error:#}")));
        }
    };
    *clients = Some(pair).filter(|_| !matches!(game.finish, Finish::Forfeit(_)));
    Ok(game)
}

fn color_of_move(moves_before: usize) -> Color {
    if moves_before.is_multiple_of(2) {
        Color::Black
    } else {
        Color::White
    }
}

impl MatchGame {
    fn entrant_with(&self, color: Color) -> usize {
        (self.number + color as usize) % 2
    }

    /// The game in SGF, on one line.
    pub fn record(&self, contest: &Match) -> String {
        let mut record = Record::new(contest.size);
        for (before, &cell) in self.moves.iter().enumerate() {
            record.play(RecordStep::Place(color_of_move(before), cell));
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

/// The default openings: every first move in a random order, leaving out those that are another one
/// rotated by 180 degrees.
pub fn shuffled_openings(size: Size, seed: u64) -> Vec<Vec<Cell>> {
    let mut openings: Vec<_> = size
        .cells()
        .take(size.area().div_ceil(2))
        .map(|cell| vec![cell])
        .collect();
    openings.shuffle(&mut SmallRng::seed_from_u64(seed));
    openings
}

/// Parses an openings file. Each line is one opening, such as `c2 f6`, and `#` starts a comment.
pub fn read_openings(text: &str, size: Size) -> Result<Vec<Vec<Cell>>> {
    let lines = (1..).zip(
        text.lines()
            .map(|line| line.split('#').next().unwrap_or_default().trim()),
    );
    let read = |(number, line): (usize, &str)| {
        opening(line, size).with_context(|| format!("line {number}"))
    };
    let openings = lines
        .filter(|(_, line)| !line.is_empty())
        .map(read)
        .collect::<Result<Vec<_>>>()?;
    ensure!(
        !openings.is_empty(),
        "it has no opening; write one on each line, such as: c2 f6"
    );
    Ok(openings)
}

fn opening(line: &str, size: Size) -> Result<Vec<Cell>> {
    let mut board = Board::new(size);
    let mut cells = Vec::new();
    for word in line.split_whitespace() {
        let cell: Cell = word
            .parse()
            .ok()
            .with_context(|| format!("\"{word}\" is not a cell"))?;
        ensure!(
            board.is_free(cell),
            "{cell} is taken or off the {size} board"
        );
        board.set(cell, Some(color_of_move(cells.len())));
        cells.push(cell);
    }
    ensure!(board.winner().is_none(), "the game is already over");
    Ok(cells)
}
