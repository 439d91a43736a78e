//! One server in a temporary folder, with a clock of its own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, SystemTime};

use serde_json::Value;

use super::leaks::{self, LeakWatch};
use super::{ADDRESS, AUTHSERV, DAY, Draft, Mail, Mails, fresh, pseudo, vouched};

pub const MAILDIRS: &str =
    "[inbox]\nkind = 'maildir'\npath = 'inbox'\n[outbox]\nkind = 'maildir'\npath = 'outbox'\n";

/// Stories start at noon UTC on Monday 2 March 2026, far from a new year and its new vacation days.
const START: Duration = Duration::from_secs(1_772_452_800);

pub struct Club {
    folder: tempfile::TempDir,
    now: SystemTime,
    dropped: u32,
    /// It is there if the club speaks the pseudo-language.
    leak_watch: Option<LeakWatch>,
}

/// A running `hexpost run` or other server, which is killed if a test leaves it behind.
pub struct Daemon(Child);

impl Club {
    pub fn new() -> Club {
        Club::with(MAILDIRS)
    }

    /// A club with a coach that answers quickly. `keys` are further lines of `[coach]`.
    pub fn with_coach(keys: &str) -> Club {
        Club::with(&format!("{MAILDIRS}[coach]\npositions = 200\n{keys}"))
    }

    /// A club whose config has these tables, which must include the inbox and the outbox.
    pub fn with(tables: &str) -> Club {
        let club = Club::in_english(tables);
        match pseudo::is_asked_for() {
            true => club.in_pseudo_language(),
            false => club,
        }
    }

    /// Like [`Club::with`], for a story that cannot be told in the pseudo-language, such as one
    /// that counts the bytes of a mail or reads a PDF.
    pub fn in_english(tables: &str) -> Club {
        let club = Club {
            folder: tempfile::tempdir().unwrap(),
            now: SystemTime::UNIX_EPOCH + START,
            dropped: 0,
            leak_watch: None,
        };
        for part in ["inbox/new", "outbox/new"] {
            fs::create_dir_all(club.path(part)).unwrap();
        }
        club.configure(tables);
        club
    }

    /// Has the club speak the pseudo-language. The story then fails if English reaches a reader.
    pub fn in_pseudo_language(mut self) -> Club {
        self.leak_watch = Some(LeakWatch::new(self.folder.path()));
        self.write_config(&fs::read_to_string(self.path("config.toml")).unwrap());
        self
    }

    /// Sets the clock to the real time, for a story that also runs the real binary.
    pub fn today(self) -> Club {
        self.at(SystemTime::now())
    }

    pub fn at(self, now: SystemTime) -> Club {
        Club { now, ..self }
    }

    /// Unless `tables` sets them, three keys get values that make a story easier to follow than the
    /// defaults do: each move gets a receipt, and a plain `play` always meets the same level, on
    /// the same board.
    pub fn configure(&self, tables: &str) {
        let mut tables = format!("{tables}\n");
        for (table, key, value) in [
            ("[games]\n", "receipts", "'always'"),
            ("[bot]\n", "default_level", "'club'"),
            ("[bot]\n", "small_first_games", "false"),
        ] {
            if !tables.contains(table) {
                tables += table;
            }
            if !tables.contains(&format!("{key} =")) {
                tables = tables.replace(table, &format!("{table}{key} = {value}\n"));
            }
        }
        self.configure_with_defaults(&tables);
    }

    /// Writes a config in which every key that `tables` leaves out has its default.
    pub fn configure_with_defaults(&self, tables: &str) {
        let config =
            format!("address = '{ADDRESS}'\n{tables}\n[trust]\nauthserv_id = '{AUTHSERV}'\n");
        self.write_config(&config);
    }

    pub fn write_config(&self, config: &str) {
        let config = match self.leak_watch {
            Some(_) => pseudo::install(self.folder.path(), config),
            None => config.to_owned(),
        };
        fs::write(self.path("config.toml"), config).unwrap();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Puts a mail in the inbox without running the server.
    pub fn drop_in(&mut self, draft: &Draft) {
        self.dropped += 1;
        fs::write(self.path("arriving"), draft.bytes()).unwrap();
        fs::rename(
            self.path("arriving"),
            self.path(&format!("inbox/new/{:06}", self.dropped)),
        )
        .unwrap();
    }

    pub fn send(&mut self, draft: Draft) -> Mails {
        self.drop_in(&draft);
        self.run()
    }

    /// Sends a mail that is to get one answer and cause no other mail.
    #[track_caller]
    pub fn ask(&mut self, draft: Draft) -> Mail {
        self.send(draft).only()
    }

    /// Sends a mail that is to get a question, and answers that with `yes`.
    #[track_caller]
    pub fn confirm(&mut self, draft: Draft) -> Mails {
        let question = self.ask(draft);
        self.send(question.reply("yes"))
    }

    /// Gives someone an account, and so the right to see members' names.
    #[track_caller]
    pub fn join(&mut self, person: &str) {
        self.ask(vouched(person, "set pictures on"));
    }

    /// Starts a quick game against the bot, and returns its first board.
    #[track_caller]
    pub fn bot_game(&mut self, person: &str) -> Mail {
        self.ask(fresh(person, "play size 7 level beginner no swap"))
    }

    /// Ann challenges Bob, who accepts. Returns their boards, with Ann to move.
    #[track_caller]
    pub fn friendly(&mut self, options: &str) -> [Mail; 2] {
        let sent = self.send(vouched(
            "ann",
            &format!("challenge bob@example.org size 5 {options}"),
        ));
        let sent = self.send(sent.to("bob").reply("accept"));
        [sent.to("ann"), sent.to("bob")]
    }

    /// A game with two moves made, and Ann to move with a full clock.
    #[track_caller]
    pub fn under_way(&mut self, options: &str) -> [Mail; 2] {
        let boards = self.friendly(options);
        self.play(boards, "a1 b2")
    }

    /// Plays moves in turn, starting with the first of the two boards, and returns the latest two.
    #[track_caller]
    pub fn play(&mut self, mut boards: [Mail; 2], moves: &str) -> [Mail; 2] {
        for (turn, mv) in moves.split(' ').enumerate() {
            let sent = self.send(boards[turn % 2].reply(mv));
            boards = boards.map(|board| sent.to(&board.to));
        }
        boards
    }

    /// Runs the server once a day, as cron would, and returns all that it sent.
    pub fn daily(&mut self, days: u32) -> Mails {
        Mails((0..days).flat_map(|_| self.after(DAY).0).collect())
    }

    pub fn ladder(&self) -> Vec<Value> {
        serde_json::from_str(&self.cli(&["ladder", "--json"])).unwrap()
    }

    /// The names on the ladder, top first.
    pub fn rungs(&self) -> String {
        self.ladder()
            .iter()
            .map(|row| row["name"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Runs a query on the club's database.
    pub fn rows<T>(&self, sql: &str, read: fn(&rusqlite::Row) -> rusqlite::Result<T>) -> Vec<T> {
        let database = rusqlite::Connection::open(self.path("hexpost.db")).unwrap();
        let mut query = database.prepare(sql).unwrap();
        let rows = query.query_map([], read).unwrap();
        rows.map(Result::unwrap).collect()
    }

    /// Whether any file in these folders holds this text.
    #[must_use]
    pub fn stores(&self, text: &str, folders: &[&str]) -> bool {
        let files = folders
            .iter()
            .flat_map(|folder| fs::read_dir(self.path(folder)).unwrap());
        files
            .filter_map(|file| fs::read(file.unwrap().path()).ok())
            .any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    pub fn run(&mut self) -> Mails {
        self.try_run().unwrap();
        self.sent()
    }

    pub fn try_run(&mut self) -> Result<(), String> {
        let run = hexpost::Server::open(&self.path("config.toml"))
            .and_then(|mut server| server.run_once_at(self.now));
        run.map_err(|error| error.to_string())
    }

    /// Lets time pass with the server not running.
    pub fn skip(&mut self, time: Duration) {
        self.now += time;
    }

    pub fn set_clock_back(&mut self, time: Duration) {
        self.now -= time;
    }

    /// Runs the server once a day, whether or not that fails, and returns all that it sent.
    pub fn struggle(&mut self, days: u32) -> Mails {
        for _ in 0..days {
            self.skip(DAY);
            let _ = self.try_run();
        }
        self.sent()
    }

    pub fn after(&mut self, time: Duration) -> Mails {
        self.skip(time);
        self.run()
    }

    /// Takes the mails that are in the outbox.
    pub fn sent(&self) -> Mails {
        take_mail(&self.path("outbox/new"))
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        leaks::allow(&arguments.join(" "));
        let mut command = Command::new(env!("CARGO_BIN_EXE_hexpost"));
        command.current_dir(self.folder.path()).args(arguments);
        command
    }

    pub fn piped(&self, arguments: &[&str], input: &[u8]) -> Output {
        leaks::allow(&String::from_utf8_lossy(input));
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The program may fail before it reads anything.
        let _ = child.stdin.take().unwrap().write_all(input);
        child.wait_with_output().unwrap()
    }

    /// Runs a command, asserts that it succeeds, and returns what it printed.
    #[track_caller]
    pub fn cli(&self, arguments: &[&str]) -> String {
        let output = self.piped(arguments, b"");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn daemon(&self) -> Daemon {
        let log = fs::File::options()
            .append(true)
            .create(true)
            .open(self.path("log"))
            .unwrap();
        Daemon::start(
            self.command(&["run"])
                .env("HEXPOST_LOG", "trace")
                .stderr(log),
        )
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn games(&self) -> Vec<Value> {
        serde_json::from_str(&self.cli(&["games", "--json"])).unwrap()
    }

    pub fn game(&self, mail: &Mail) -> Value {
        self.games()
            .into_iter()
            .find(|game| game["id"] == mail.game())
            .unwrap()
    }

    pub fn moves(&self, mail: &Mail) -> Vec<String> {
        serde_json::from_value(self.game(mail)["moves"].take()).unwrap()
    }
}

impl Daemon {
    pub fn start(command: &mut Command) -> Daemon {
        Daemon(command.spawn().unwrap())
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Waits for it to exit by itself.
    pub fn exit_code(mut self) -> Option<i32> {
        super::eventually("the daemon to exit", || self.0.try_wait().unwrap()).code()
    }

    /// Sends SIGTERM, and says whether it ended cleanly.
    pub fn stop(mut self) -> bool {
        Command::new("sh")
            .args(["-c", &format!("kill {}", self.id())])
            .status()
            .unwrap();
        self.0.wait().unwrap().success()
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn take_mail(folder: &std::path::Path) -> Mails {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    let take = |path: &PathBuf| {
        let mail = Mail::parse(&fs::read(path).unwrap());
        fs::remove_file(path).unwrap();
        mail
    };
    Mails(paths.iter().map(take).collect())
}

/// Asserts that a command failed with one line of error, and returns that line.
#[track_caller]
pub fn failure(output: &Output) -> String {
    let text = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && text.lines().count() == 1,
        "{}: {text}",
        output.status
    );
    text.trim().to_owned()
}
