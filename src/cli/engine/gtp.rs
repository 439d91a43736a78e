//! `hexpost gtp`: the bot behind version 2 of the Go Text Protocol, as HexGui speaks it.

use std::io::{BufRead, Write, stdin, stdout};
use std::time::Duration;

use crate::draw::Diagram;
use crate::engine::{self, MoveOptions, Position, SearchMemory, Solution};
use crate::hex::{Board, Cell, Color, Move, Size};

const COMMANDS: &[&str] = &[
    "boardsize",
    "boll-map",
    "clear_board",
    "final_score",
    "genmove",
    "hexgui-analyze_commands",
    "known_command",
    "list_commands",
    "must-play",
    "name",
    "play",
    "priors",
    "protocol_version",
    "quit",
    "set-swap",
    "showboard",
    "solve",
    "undo",
    "values",
    "version",
];

/// HexGui's analysis menu: how each answer is shown, its label, and its command.
const ANALYSIS_MENU: &[&str] = &[
    "string/Solve/solve %c",
    "pspairs/Priors/priors %c",
    "pspairs/Values/values %c",
    "plist/Must-play region/must-play %c",
    "string/Boll's distance map/boll-map %c",
];

type Answer = Result<String, String>;

pub fn serve(options: MoveOptions) -> anyhow::Result<()> {
    let mut session = Session {
        options,
        swap: false,
        now: State::empty(Size::STANDARD),
        history: Vec::new(),
        memory: SearchMemory::default(),
    };
    for line in stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        let words: Vec<&str> = line
            .split('#')
            .next()
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        let (id, words) = match words.split_first() {
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            Some(_) => ("", &words[..]),
            None => continue,
        };
        let (sign, text) = session
            .answer(words)
            .map_or_else(|error| ('?', error), |text| ('=', text));
        write!(stdout(), "{sign}{id} {text}\n\n")?;
        stdout().flush()?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

/// The state of the game. GTP lets either colour move at any time, so it holds a `Board` and not a
/// `Game`.
#[derive(Clone)]
struct State {
    board: Board,
    last: Option<Cell>,
    resigned: Option<Color>,
}

impl State {
    fn empty(size: Size) -> State {
        State {
            board: Board::new(size),
            last: None,
            resigned: None,
        }
    }
}

struct Session {
    options: MoveOptions,
    swap: bool,
    now: State,
    history: Vec<State>,
    memory: SearchMemory,
}

impl Session {
    fn answer(&mut self, words: &[&str]) -> Answer {
        let done = |()| String::new();
        match *words {
            ["name"] => Ok("hexpost".to_owned()),
            ["version"] => Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["protocol_version"] => Ok("2".to_owned()),
            ["list_commands"] => Ok(COMMANDS.join("\n")),
            ["known_command", name] => Ok(COMMANDS.contains(&name).to_string()),
            ["hexgui-analyze_commands"] => Ok(ANALYSIS_MENU.join("\n")),
            ["quit"] => Ok(String::new()),
            ["boardsize", side] => self.resize(side, side).map(done),
            ["boardsize", columns, rows] => self.resize(columns, rows).map(done),
            ["clear_board"] => {
                self.clear(self.now.board.size());
                Ok(String::new())
            }
            ["set-swap", setting @ ("on" | "off")] => {
                self.swap = setting == "on";
                Ok(String::new())
            }
            ["play", side, mv] => self.play(color(side)?, mv).map(done),
            ["genmove", side] => self.generate(color(side)?),
            ["undo"] => self.undo().map(done),
            ["showboard"] => Ok(format!(
                "\n{}",
                Diagram::new(self.now.board.clone(), self.now.last)
            )),
            ["final_score"] => self.final_score(),
            ["solve", side] => Ok(self.solve(color(side)?, self.options.move_time)),
            ["solve", side, time] => Ok(self.solve(color(side)?, milliseconds(time)?)),
            ["values", side] => Ok(self.values(color(side)?, self.options.move_time)),
            ["values", side, time] => Ok(self.values(color(side)?, milliseconds(time)?)),
            ["priors", side] => Ok(self.priors(color(side)?)),
            ["must-play", side] => Ok(self.must_play(color(side)?)),
            ["boll-map", side] => Ok(self.boll_map(color(side)?)),
            [name, ..] if COMMANDS.contains(&name) => {
                Err(format!("syntax error: wrong arguments for {name}"))
            }
            _ => Err("unknown command".to_owned()),
        }
    }

    fn resize(&mut self, columns: &str, rows: &str) -> Result<(), String> {
        let size = columns
            .parse()
            .ok()
            .filter(|_| columns == rows)
            .and_then(|side| Size::new(side).ok());
        self.clear(size.ok_or("unacceptable size: boards are square, from 2 to 26")?);
        Ok(())
    }

    fn clear(&mut self, size: Size) {
        self.now = State::empty(size);
        self.history.clear();
        self.memory = SearchMemory::default();
    }

    fn play(&mut self, color: Color, mv: &str) -> Result<(), String> {
        let mut next = self.now.clone();
        match (mv, next.last.filter(|_| self.history.len() == 1)) {
            ("resign", _) => next.resigned = Some(color),
            ("pass", _) | ("swap" | "swap-sides", Some(_)) => {}
            ("swap-pieces", Some(first)) => {
                let color = next.board.get(first).map(Color::other);
                next.board.set(first, None);
                next.board.set(first.transposed(), color);
                next.last = Some(first.transposed());
            }
            ("swap" | "swap-sides" | "swap-pieces", None) => {
                return Err("illegal move: a swap is the second move".to_owned());
            }
            _ => {
                let cell = mv
                    .parse()
                    .map_err(|error| format!("syntax error: {error}"))?;
                if !next.board.is_free(cell) {
                    return Err(format!("illegal move: {cell} is taken or off the board"));
                }
                next.board.set(cell, Some(color));
                next.last = Some(cell);
            }
        }
        self.history.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }

    fn undo(&mut self) -> Result<(), String> {
        self.now = self.history.pop().ok_or("cannot undo")?;
        Ok(())
    }

    fn final_score(&self) -> Answer {
        let by_resignation = self.now.resigned.map(Color::other);
        match self.now.board.winner().or(by_resignation) {
            Some(Color::Black) => Ok("B+".to_owned()),
            Some(Color::White) => Ok("W+".to_owned()),
            None => Err("cannot score: the game is not over".to_owned()),
        }
    }

    fn position(&self, to_move: Color) -> Position {
        let State { board, last, .. } = self.now.clone();
        Position {
            board,
            to_move,
            last,
            swap: self.swap && self.history.len() < 2,
        }
    }

    fn solve(&self, color: Color, time: Duration) -> String {
        match engine::solve(&self.position(color), time, self.options.evaluator) {
            Solution::Win(Some(cell)) => format!("win {cell}"),
            Solution::Win(None) => "win pass".to_owned(),
            Solution::Loss => "loss".to_owned(),
            Solution::Unknown => "unknown".to_owned(),
        }
    }

    fn values(&self, color: Color, time: Duration) -> String {
        let analysis = engine::analyse_for(&self.position(color), time, self.options.evaluator);
        percentages(&analysis.moves)
    }

    fn priors(&self, color: Color) -> String {
        let mut priors = engine::priors(&self.position(color), self.options.evaluator);
        priors.retain(|&(_, prior)| prior >= 0.005);
        percentages(&priors)
    }

    fn must_play(&self, color: Color) -> String {
        let priors = engine::priors(&self.position(color), self.options.evaluator);
        let cells: Vec<String> = priors.iter().map(|(cell, _)| cell.to_string()).collect();
        cells.join(" ")
    }

    fn generate(&mut self, color: Color) -> Answer {
        if self.now.board.winner() == Some(color.other()) {
            return Ok("resign".to_owned());
        }
        let position = self.position(color);
        self.options.seed = self.options.seed.wrapping_add(1);
        let mv = match engine::choose_with(&mut self.memory, &position, self.options) {
            Some(Move::Swap) => "swap-sides".to_owned(),
            Some(mv) => mv.to_string(),
            None => "pass".to_owned(),
        };
        self.play(color, &mv)?;
        Ok(mv)
    }

    fn boll_map(&self, color: Color) -> String {
        let board = &self.now.board;
        let field = |(stone, steps): (&Option<Color>, Option<i32>)| match (stone, steps) {
            (Some(stone), _) => stone.symbol().to_string(),
            (None, Some(steps)) => steps.to_string(),
            (None, None) => "-".to_owned(),
        };
        let fields: Vec<String> = board
            .stones()
            .iter()
            .zip(engine::distance_map(board, color))
            .map(field)
            .collect();
        fields
            .chunks(board.size().side())
            .map(|row| row.join(" "))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// Formats cells with their percentages, such as `f6 52 e7 48`.
fn percentages(shares: &[(Cell, f32)]) -> String {
    let pair = |(cell, share): &(Cell, f32)| format!("{cell} {:.0}", 100.0 * share);
    shares.iter().map(pair).collect::<Vec<_>>().join(" ")
}

fn color(word: &str) -> Result<Color, String> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err("syntax error: a colour is black or white".to_owned()),
    }
}

fn milliseconds(word: &str) -> Result<Duration, String> {
    let count: u32 = word
        .parse()
        .map_err(|_| "syntax error: a time is a whole number of milliseconds")?;
    Ok(Duration::from_millis(count.into()))
}
