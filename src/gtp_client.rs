//! Runs another Hex engine as a child process, and talks to it in the Go Text Protocol (GTP).

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::hex::{Board, Cell, Color, Size};

/// The limit on one answer, in bytes, so that an engine that prints without end cannot fill our
/// memory.
const LONGEST_ANSWER: usize = 1 << 16;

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
pub struct KillSwitch(Arc<Mutex<Running>>);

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
    switch: KillSwitch,
}

impl Client {
    pub fn start(program: &Program, deadline: Instant) -> Result<Client> {
        Client::start_under(&KillSwitch::default(), program, deadline)
    }

    pub fn start_under(
        switch: &KillSwitch,
        program: &Program,
        deadline: Instant,
    ) -> Result<Client> {
        let (name, arguments) = program
            .words
            .split_first()
            .context("its command is empty")?;
        let mut command = Command::new(name);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        if let Some(folder) = &program.folder {
            command.current_dir(folder);
        }
        let mut child = switch
            .spawn(&mut command)
            .with_context(|| format!("cannot start {name}"))?;
        let (input, output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .context("it has no pipes")?;
        let (sender, lines) = sync_channel(64);
        let mut client = Client {
            child,
            input,
            lines,
            switch: switch.clone(),
        };
        std::thread::Builder::new().spawn(move || pass_on_lines(output, &sender))?;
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
        self.ask(&format!("play {} {cell}", word(color)), deadline)
            .map(drop)
    }

    /// Asks for a move, and checks that its cell is free on `board`. Returns `None` if the engine
    /// resigns.
    pub fn generate(
        &mut self,
        board: &Board,
        color: Color,
        deadline: Instant,
    ) -> Result<Option<Cell>> {
        let answer = self
            .ask(&format!("genmove {}", word(color)), deadline)?
            .to_lowercase();
        if answer == "resign" {
            return Ok(None);
        }
        let cell = answer
            .parse()
            .map_err(|_| anyhow!("its move \"{}\" is not a cell", excerpt(&answer)))?;
        ensure!(
            board.is_free(cell),
            "its move {cell} is taken or off the board"
        );
        Ok(Some(cell))
    }

    /// Sends a command and returns the answer. Any other output before it, such as a banner, is
    /// skipped.
    pub fn ask(&mut self, command: &str, deadline: Instant) -> Result<String> {
        let ended = || anyhow!("it ended without answering `{command}`");
        self.input
            .write_all(format!("{command}\n").as_bytes())
            .map_err(|_| ended())?;
        let mut answer = String::new();
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = match self.lines.recv_timeout(left) {
                Err(RecvTimeoutError::Disconnected) => return Err(ended()),
                Ok(line) if left > Duration::ZERO => line,
                _ => bail!("it did not answer `{command}` in time"),
            };
            match answer.split_at_checked(1) {
                Some(("=", text)) if line.is_empty() => return Ok(text.trim().to_owned()),
                Some((_, text)) if line.is_empty() => {
                    bail!("it refused `{command}`: {}", excerpt(text.trim()))
                }
                Some(_) if answer.len() > LONGEST_ANSWER => {
                    bail!("its answer to `{command}` has no end")
                }
                None if !line.starts_with(['=', '?']) => {}
                _ => answer.extend([&line, " "]),
            }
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

/// Sends each line of the engine's output to the client, until the output ends or the client is
/// dropped.
fn pass_on_lines(output: ChildStdout, lines: &SyncSender<String>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let Ok(1..) = output
            .by_ref()
            .take(LONGEST_ANSWER as u64)
            .read_until(b'\n', &mut line)
        else {
            return;
        };
        if lines
            .send(String::from_utf8_lossy(&line).trim().to_owned())
            .is_err()
        {
            return;
        }
    }
}

fn word(color: Color) -> &'static str {
    match color {
        Color::Black => "black",
        Color::White => "white",
    }
}

fn excerpt(text: &str) -> String {
    text.chars()
        .filter(|letter| !letter.is_control())
        .take(80)
        .collect()
}
