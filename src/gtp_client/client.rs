//! One process of another engine, and the commands that every engine knows.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustix::process::{Pid, Signal, kill_process_group};

use super::error_output::ErrorOutput;
use super::excerpt;
use crate::engine::Position;
use crate::hex::{Board, Cell, Color, Size};

/// The limit on one answer, in bytes, so that an engine that prints without end cannot fill our
/// memory.
const LONGEST_ANSWER: usize = 1 << 16;
/// How much of a wrong answer an error message quotes.
const QUOTED_CHARS: usize = 100;

/// How to start an engine.
#[derive(Clone, Debug)]
pub struct Program {
    /// The program and its arguments.
    pub words: Vec<String>,
    /// GTP commands to send as soon as it has started.
    pub setup: Vec<String>,
    pub folder: Option<PathBuf>,
}

/// Lets one thread kill the engines that other threads are waiting for, as at shutdown.
#[derive(Clone, Default)]
pub(super) struct KillSwitch(Arc<Mutex<Running>>);

#[derive(Default)]
struct Running {
    process_groups: Vec<Pid>,
    is_pulled: bool,
}

impl KillSwitch {
    /// Kills every engine that was started under this switch, and keeps any more from starting.
    pub fn pull(&self) {
        let mut running = self.running();
        running.is_pulled = true;
        for &group in &running.process_groups {
            // It may have ended already.
            let _ = kill_process_group(group, Signal::KILL);
        }
    }

    pub fn is_pulled(&self) -> bool {
        self.running().is_pulled
    }

    fn spawn(&self, command: &mut Command) -> Result<Child> {
        let mut running = self.running();
        ensure!(!running.is_pulled, "hexpost is stopping");
        let child = command.process_group(0).spawn()?;
        running.process_groups.push(Pid::from_child(&child));
        Ok(child)
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A running engine. Dropping it kills the process, and any processes that it started.
pub struct Client {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    error_output: ErrorOutput,
    switch: KillSwitch,
}

impl Client {
    /// `name` is what the log calls the engine.
    pub fn start(name: &str, program: &Program, deadline: Instant) -> Result<Client> {
        Client::start_under(&KillSwitch::default(), name, program, deadline)
    }

    pub(super) fn start_under(
        switch: &KillSwitch,
        name: &str,
        program: &Program,
        deadline: Instant,
    ) -> Result<Client> {
        let (file, arguments) = program
            .words
            .split_first()
            .context("its command is empty")?;
        let mut command = Command::new(file);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let mut child = switch
            .spawn(&mut command)
            .with_context(|| format!("cannot start {file}"))?;
        let ((input, output), errors) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .zip(child.stderr.take())
            .context("it has no pipes")?;
        let (sender, lines) = sync_channel(64);
        let mut client = Client {
            child,
            input,
            lines,
            error_output: ErrorOutput::log(name, errors)?,
            switch: switch.clone(),
        };
        // This ends with the output, or when the client is dropped.
        let pass_on_lines = move || lines_of(output).try_for_each(|line| sender.send(line));
        std::thread::Builder::new().spawn(pass_on_lines)?;
        for command in &program.setup {
            client.ask(command, deadline)?;
        }
        Ok(client)
    }

    pub fn new_game(&mut self, size: Size, deadline: Instant) -> Result<()> {
        self.ask(&format!("boardsize {0} {0}", size.side()), deadline)?;
        self.ask("clear_board", deadline).map(drop)
    }

    pub fn play(&mut self, color: Color, cell: Cell, deadline: Instant) -> Result<()> {
        self.ask(&format!("play {} {cell}", color_word(color)), deadline)
            .map(drop)
    }

    /// Starts a new game, and plays the position's stones in it.
    pub(super) fn set_position(&mut self, position: &Position, deadline: Instant) -> Result<()> {
        self.new_game(position.board.size(), deadline)?;
        for (color, cell) in in_playing_order(position) {
            self.play(color, cell, deadline)?;
        }
        Ok(())
    }

    /// Asks for a move, and checks that its cell is free on `board`. Returns `None` if the engine
    /// resigns.
    pub fn generate(
        &mut self,
        board: &Board,
        color: Color,
        deadline: Instant,
    ) -> Result<Option<Cell>> {
        let answer = self.ask(&format!("genmove {}", color_word(color)), deadline)?;
        let resigns = answer.eq_ignore_ascii_case("resign");
        (!resigns).then(|| free_cell(&answer, board)).transpose()
    }

    /// Sends a command and returns the answer.
    pub fn ask(&mut self, command: &str, deadline: Instant) -> Result<String> {
        let first_line = self.send(command, deadline)?;
        self.whole_answer(first_line, command, deadline)
    }

    /// Sends a command, and returns the first line of the answer without its `=`. Any other output
    /// before it, such as a banner, is skipped.
    pub(super) fn send(&mut self, command: &str, deadline: Instant) -> Result<String> {
        self.input
            .write_all(format!("{command}\n").as_bytes())
            .map_err(|_| self.ended(command))?;
        loop {
            let line = self.next_line(command, deadline)?;
            match line.split_at_checked(1) {
                Some(("=", text)) => return Ok(text.to_owned()),
                Some(("?", text)) => {
                    let why = self.whole_answer(text.to_owned(), command, deadline)?;
                    bail!("it refused `{command}`: {}", excerpt(&why, QUOTED_CHARS))
                }
                _ => {}
            }
        }
    }

    /// Adds the remaining lines to the start of an answer. An empty line ends it.
    fn whole_answer(&self, mut answer: String, command: &str, deadline: Instant) -> Result<String> {
        loop {
            let line = self.next_line(command, deadline)?;
            if line.is_empty() {
                return Ok(answer.trim().to_owned());
            }
            ensure!(
                answer.len() <= LONGEST_ANSWER,
                "its answer to `{command}` has no end"
            );
            answer.extend([" ", &line]);
        }
    }

    /// Waits for a line of output. `command` is what it answers, for the error message.
    pub(super) fn next_line(&self, command: &str, deadline: Instant) -> Result<String> {
        let left = deadline.saturating_duration_since(Instant::now());
        match self.lines.recv_timeout(left) {
            Err(RecvTimeoutError::Disconnected) => Err(self.ended(command)),
            Ok(line) if left > Duration::ZERO => Ok(line),
            _ => bail!("it did not answer `{command}` in time"),
        }
    }

    fn ended(&self, command: &str) -> anyhow::Error {
        match self.error_output.last_lines() {
            Some(lines) => anyhow!("it ended without answering `{command}`, and said: {lines}"),
            None => anyhow!("it ended without answering `{command}`"),
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let group = Pid::from_child(&self.child);
        // Forget the group before waiting for the child, because its ID can then be reused.
        self.switch
            .running()
            .process_groups
            .retain(|&other| other != group);
        // It may have ended already.
        let _ = kill_process_group(group, Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The trimmed lines of an engine's output, until that ends. An overlong line comes in pieces.
pub(super) fn lines_of(output: impl Read) -> impl Iterator<Item = String> {
    let mut output = BufReader::new(output);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let mut piece = output.by_ref().take(LONGEST_ANSWER as u64);
        let length = piece.read_until(b'\n', &mut line).ok()?;
        (length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned())
    })
}

pub(super) fn color_word(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

/// Reads an engine's move, which must be a free cell of the board.
pub(super) fn free_cell(text: &str, board: &Board) -> Result<Cell> {
    let cell = text
        .to_lowercase()
        .parse()
        .map_err(|_| anyhow!("its move \"{}\" is not a cell", excerpt(text, QUOTED_CHARS)))?;
    ensure!(
        board.is_free(cell),
        "its move {cell} is taken or off the board"
    );
    Ok(cell)
}

/// The stones in alternating colours with the newest last, because some engines insist on that
/// order.
fn in_playing_order(position: &Position) -> Vec<(Color, Cell)> {
    let mut stones = Vec::new();
    for (turn, color) in [(0, position.to_move.other()), (1, position.to_move)] {
        let mut cells: Vec<Cell> = position.board.stones_of(color).collect();
        cells.sort_by_key(|&cell| Some(cell) != position.last);
        for (age, cell) in cells.into_iter().enumerate() {
            stones.push((2 * age + turn, color, cell));
        }
    }
    stones.sort_by_key(|&(age, ..)| age);
    stones
        .into_iter()
        .rev()
        .map(|(_, color, cell)| (color, cell))
        .collect()
}
