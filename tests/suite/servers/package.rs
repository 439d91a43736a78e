//! A volunteer installs the Debian package and answers `init`, and then runs her club by mail alone,
//! through real Postfix and Dovecot. Upgrading, removing and purging the package keep the club.

use std::process::Command;

use crate::support::machine::Machine;
use crate::support::servers::{PASSWORD, Servers};
use crate::support::terminal::Terminal;
use crate::support::*;

const ME: &str = "me@club.test";
const AS_NOBODY: &str = "setpriv --reuid nobody --regid nogroup --clear-groups";
const MEMBERS: [&str; 3] = ["ann@club.test", "bob@club.test", "cat@club.test"];
/// The ranks are upside down, and one rating has lost a digit.
const WRONG_LIST: &str = "Name,E-mail,#,Rating
Ann Smith,ann@club.test,3,1840
Bob Jones,bob@club.test,2,1061
Cat Lee,cat@club.test,1,1500";
const MENDED_LIST: &str = "Name,E-mail,#,Rating
Ann Smith,ann@club.test,1,1840
Bob Jones,bob@club.test,2,1610
Cat Lee,cat@club.test,3,1500";

/// Packs the binary under test, and returns the paths of the package and of the archive.
fn pack(revision: &str) -> [String; 2] {
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/package"))
        .arg(env!("CARGO_BIN_EXE_hexpost"))
        .env("OUTPUT", env!("CARGO_TARGET_TMPDIR"))
        .env("REVISION", revision)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    [".deb", ".tar.gz"].map(|end| printed.lines().find(|it| it.ends_with(end)).unwrap().into())
}

/// The volunteer's computer and her mail provider.
struct Home {
    machine: Machine,
    servers: Servers,
    /// Mail to her and to the members that has not been read yet.
    unread: Vec<Mail>,
}

impl Home {
    fn new() -> Home {
        let servers = Servers::start();
        // All the people's mail goes to one folder.
        let people = MEMBERS.map(|address| format!("{address}=ann/")).join(", ");
        servers.reconfigure_postfix(&[&format!(
            "virtual_mailbox_maps = inline:{{ {ADDRESS}=hex/, {ME}=ann/, {people} }}"
        )]);
        Home {
            machine: Machine::start(),
            servers,
            unread: Vec::new(),
        }
    }

    fn trusting_the_provider(&self, line: &str) -> Command {
        let mut command = self.machine.command(line);
        command.env("SSL_CERT_FILE", self.servers.path("ca.pem"));
        command
    }

    fn install(&self, package: &str) {
        let printed = self.machine.run(&format!("dpkg -i {package}"));
        assert!(printed.contains("sudo hexpost init"), "{printed}");
        let units = "systemd-analyze verify hexpost.service hexpost-backup.timer 2>&1";
        assert_eq!(self.machine.run(units), "");
    }

    fn init(&self) {
        let mut terminal = Terminal::running(self.trusting_the_provider("exec hexpost init"));
        terminal.answer(&[
            ("The club's name", "Riverside Hex"),
            ("Your own e-mail address", ME),
            ("Who may join?", ""),
            ("The club's language?", ""),
            ("The address of the club's mailbox", ADDRESS),
            ("Who provides", ""),
            (
                "Its IMAP server",
                &self.servers.fill_in("localhost:@IMAPS@"),
            ),
            ("Which encryption", "1"),
            (
                "Its SMTP server",
                &self.servers.fill_in("localhost:@SUBMISSION@"),
            ),
            ("Which encryption", "2"),
            ("The user name", ""),
            ("The most mails", ""),
            ("password", PASSWORD),
        ]);
        terminal.wait_for("it arrives, with its tag");
        terminal.wait_for("The club is running.");
        assert!(terminal.finish().0);
        self.machine
            .run("grep 'enable --now hexpost hexpost-backup.timer' /run/systemctl.log");
    }

    /// The command of an installed unit, as systemd would start it, but without its sandbox.
    fn unit(&self, name: &str) -> Command {
        let unit = self
            .machine
            .run(&format!("cat /usr/lib/systemd/system/{name}.service"));
        let [user, folder, command] = ["User=", "WorkingDirectory=", "ExecStart="].map(|key| {
            unit.lines()
                .find_map(|line| line.strip_prefix(key))
                .unwrap()
        });
        let command = command.replace("$$", "$").replace("%%", "%");
        self.trusting_the_provider(&format!(
            "cd {folder}; exec setpriv --reuid {user} --regid {user} --init-groups {command}"
        ))
    }

    fn start_service(&self) -> Daemon {
        let log = self.servers.path("hexpost.log");
        let daemon = Daemon::start(
            self.unit("hexpost")
                .stderr(std::fs::File::create(&log).unwrap()),
        );
        eventually("the service to read the mailbox", || {
            std::fs::read_to_string(&log).unwrap().find("serving")
        });
        daemon
    }

    /// Waits for an unread mail to this person that has these words.
    fn read(&mut self, person: &str, words: &str) -> Mail {
        self.read_any(words, |mail| mail.to == person && mail.says(words))
    }

    fn read_any(&mut self, what: &str, is_awaited: impl Fn(&Mail) -> bool) -> Mail {
        eventually(what, || {
            let arrived = self.servers.mail_for_ann().0;
            for mail in &arrived {
                println!("To: {}\n{}\n", mail.to, mail.text);
            }
            self.unread.extend(arrived);
            let index = self.unread.iter().position(&is_awaited)?;
            Some(self.unread.remove(index))
        })
    }

    /// Sends a mail, and waits for the answer that has these words.
    fn ask(&mut self, draft: Draft, words: &str) -> Mail {
        let sender = draft.header("From").to_owned();
        self.unread.retain(|mail| mail.to != sender);
        self.servers.submit(&draft);
        self.read(&sender, words)
    }

    /// Mails an admin command, and agrees to it.
    fn admin(&mut self, command: &str) {
        let question = self.ask(fresh(ME, &format!("admin {command}")), "Shall I do this?");
        self.ask(question.reply("yes"), "Done:");
    }

    /// The members in the order of their rungs, each with its rating, as the club mails them.
    fn ladder(&mut self, to: &Mail) -> String {
        let mail = self.ask(to.reply("ladder"), "Your latest changes");
        let row = regex::Regex::new(r"(Ann|Bob|Cat) \w+ +(\d{4})").unwrap();
        let rows = row.captures_iter(&mail.text);
        Vec::from_iter(rows.map(|it| format!("{} {}", &it[1], &it[2]))).join(", ")
    }

    /// Returns Ann's welcome.
    fn import_and_mend(&mut self) -> Mail {
        let first = fresh(ME, "Here are our members.").attach("members.csv", WRONG_LIST);
        let mut thread = self.ask(first, "I have not opened any file");
        let mut import = |home: &mut Home, list| {
            let draft = thread.reply("Here it is.").attach("members.csv", list);
            let question = home.ask(draft, "Shall I import this?").saying("Cat Lee");
            thread = home.ask(question.reply("yes"), "The import is done.");
        };
        import(self, WRONG_LIST);
        let [ann, ..] = MEMBERS.map(|member| self.read(member, "Riverside Hex"));
        assert_eq!(self.ladder(&ann), "Cat 1500, Bob 1061, Ann 1840");
        import(self, MENDED_LIST);
        assert_eq!(self.ladder(&ann), "Ann 1840, Bob 1610, Cat 1500");
        ann
    }

    /// A league of three, in which Cat resigns, and the others fill the board from the top.
    fn play_a_season(&mut self) {
        self.admin("event create autumn --format league --size 3 --rounds 1");
        self.admin("event add autumn Ann Bob Cat");
        self.admin("event start autumn");
        let standings = loop {
            let mail = self.read_any("a move to make", |_| true);
            if mail.to == ME && mail.says("autumn is over") {
                break mail;
            }
            if mail.says("It is your move") {
                let answer = match mail.to == MEMBERS[2] {
                    true => "resign".to_owned(),
                    false => mail.free_cells().remove(0),
                };
                self.servers.submit(&mail.reply(&answer));
            }
        };
        standings
            .saying("Ann Smith, 2 points")
            .saying("Bob Jones, 1 point")
            .saying("Cat Lee, 0 points");
    }
}

/// Root's commands find the club, can use root's private files, and leave none of root's in the
/// club. Another user is told what to do.
fn use_the_command_line(machine: &Machine) {
    machine.run(
        "mkdir -m 700 /run/home; cd /run/home
         hexpost backup copy.db
         hexpost restore copy.db
         hexpost admin rename Cat Catherine",
    );
    assert_eq!(machine.run("find /var/lib/hexpost ! -user hexpost"), "");
    for command in ["games", "init --address hex@club.test"] {
        let refusal = failure(&machine.attempt(&format!("{AS_NOBODY} hexpost {command}")));
        assert!(refusal.contains("sudo"), "{refusal}");
    }
}

fn upgrade_purge_and_reinstall(machine: &Machine) {
    let club = "cd /var/lib/hexpost; stat -c '%U %a' . *
                sha256sum hexpost.db config.toml password.txt backup-*";
    let before = machine.run(club);
    let [newer, _] = pack("2");
    for step in [
        &format!("dpkg -i {newer}"),
        "dpkg --remove hexpost",
        "dpkg --purge hexpost; test ! -e /usr/bin/hexpost",
        &format!("dpkg -i {newer}"),
    ] {
        machine.run(step);
        assert_eq!(machine.run(club), before, "after {step}");
    }
}

#[test]
#[ignore = "needs Postfix, Dovecot, lintian, systemd and root"]
fn a_club_runs_from_the_package_and_outlives_it() {
    let [package, archive] = pack("1");
    let mut home = Home::new();
    home.machine.run(&format!(
        "lintian --fail-on error,warning {package}
         tar -xf {archive} -C /run; /run/hexpost-*/bin/hexpost --version"
    ));
    home.install(&package);
    home.init();
    let service = home.start_service();

    let ann = home.import_and_mend();
    home.play_a_season();
    home.admin("result Cat Ann --ladder");
    assert!(home.ladder(&ann).starts_with("Cat"));
    let play = ann.reply("play size 2 no swap level beginner");
    let board = home.ask(play, "It is your move");
    let board = home.ask(board.reply("b1"), "You played b1");

    assert!(service.stop());
    use_the_command_line(&home.machine);
    assert!(home.unit("hexpost-backup").status().unwrap().success());
    upgrade_purge_and_reinstall(&home.machine);

    // Both a2 and b2 win, and the bot can have taken only one of them.
    let _service = home.start_service();
    let winner = board.free_cells().pop().unwrap();
    home.ask(board.reply(&winner), "You win!");
}
