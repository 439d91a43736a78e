//! `hexpost init` on a terminal.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use oauth2::url::Url;

use crate::support::scripted::{Imap, Smtp};
use crate::support::terminal::Terminal;
use crate::support::*;

/// Starts `init`, and takes the usual answers up to the mailbox's address.
fn init(club: &Club, flags: &[&str]) -> Terminal {
    let mut terminal = Terminal::running(club.command(&[&["init"], flags].concat()));
    terminal.answer(&[
        ("The club's name", ""),
        ("Your own e-mail address", "me@example.org"),
        ("Who may join?", ""),
        ("The club's language?", ""),
        ("The address of the club's mailbox", ADDRESS),
    ]);
    terminal
}

fn provider() -> (Imap, Smtp) {
    let imap = Imap::start();
    let smtp = Smtp::delivering_to(&imap);
    (imap, smtp)
}

fn name_the_servers(terminal: &mut Terminal, imap: &Imap, smtp: &Smtp) {
    terminal.answer(&[
        ("[imap.club.test:993]", &format!("127.0.0.1:{}", imap.port)),
        ("Which encryption", "3"),
        ("[smtp.club.test:465]", &format!("127.0.0.1:{}", smtp.port)),
        ("Which encryption", "3"),
    ]);
}

fn log_in_with(terminal: &mut Terminal, password: &str) {
    terminal.answer(&[
        ("The user name", ""),
        ("The most mails", ""),
        ("password", password),
    ]);
}

#[track_caller]
fn assert_config_has(club: &Club, lines: &[&str]) {
    let config = fs::read_to_string(club.path("club/config.toml")).unwrap();
    for line in lines {
        assert!(config.lines().any(|it| it == *line), "{line}\n{config}");
    }
}

#[test]
fn the_answers_make_a_club_that_works_and_a_slip_is_asked_about_again() {
    let (imap, smtp) = provider();
    let club = Club::new();
    let mut terminal = Terminal::running(club.command(&["init"]));
    terminal.answer(&[
        ("The club's name", r#"Café "Hex" \ Co"#),
        ("Your own e-mail address", "me"),
        ("not a plain mail address", "me@example.org"),
        ("Who may join?", "4"),
        ("Type a number from 1 to 3.", "2"),
        ("1. Deutsch", "1"),
        ("The address of the club's mailbox", "me@example.org"),
        ("That is your own.", ADDRESS),
        ("Its number [5]", ""),
        ("Its IMAP server", "127.0.0.1;993"),
    ]);
    terminal.wait_for("Type a name and perhaps a port");
    name_the_servers(&mut terminal, &imap, &smtp);
    terminal.answer(&[
        ("The user name", "hex"),
        ("The most mails", "1,5"),
        ("Type a number such as", "1,000"),
        ("password", "hunter2"),
    ]);
    terminal.wait_for("a mail to the server's own address came back");
    terminal.wait_for("Start the club with: hexpost --config club/config.toml run");
    let (succeeded, shown) = terminal.finish();
    assert!(succeeded, "{shown}");
    for unwanted in ["hunter2", "mails_per_day", "authserv", "WARN"] {
        assert!(!shown.contains(unwanted), "{shown}");
    }

    assert_config_has(
        &club,
        &[
            r#"name = "Café \"Hex\" \\ Co""#,
            r#"operator = "me@example.org""#,
            r#"membership = "invitation""#,
            r#"language = "de""#,
            "mails_per_day = 1000",
        ],
    );
    for file in ["club/config.toml", "club/password.txt"] {
        let mode = club.path(file).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
    club.cli(&["--config", "club/config.toml", "check"]);
    assert_eq!(imap.script.heard(r#"LOGIN "hex" "hunter2""#), 4);

    let mut again = Terminal::running(club.command(&["init"]));
    assert!(!again.wait_for("already exists").contains("name"));
}

#[test]
fn a_refused_login_is_corrected_without_starting_over() {
    let (imap, smtp) = provider();
    imap.script.answer("hunter1", "NO Wrong password");
    let club = Club::new();
    let mut terminal = init(&club, &["--provider", "generic"]);
    name_the_servers(&mut terminal, &imap, &smtp);
    log_in_with(&mut terminal, "hunter1");
    terminal.wait_for("Wrong password");
    terminal.wait_for("check the user name");
    assert!(!club.path("club/config.toml").exists());

    terminal.answer(&[
        ("What now?", ""),
        ("[hex@club.test]", ""),
        ("Who provides", ""),
        (&format!("[127.0.0.1:{}]", imap.port), ""),
        ("Its number [3]", ""),
        (&format!("[127.0.0.1:{}]", smtp.port), ""),
        ("Its number [3]", ""),
        ("The user name", ""),
        ("The most mails", ""),
        ("Enter keeps it", "hunter2"),
    ]);
    assert!(terminal.finish().0);
    assert!(club.stores("hunter2", &["club"]) && !club.stores("hunter1", &["club"]));
}

#[test]
fn mail_that_arrives_before_the_first_run_is_answered_and_older_mail_is_not() {
    let (imap, smtp) = provider();
    imap.add("INBOX", &fresh("ann", "help"));
    let club = Club::new();
    let mut terminal = init(&club, &["--provider", "generic"]);
    name_the_servers(&mut terminal, &imap, &smtp);
    log_in_with(&mut terminal, "hunter2");
    assert!(terminal.finish().0);

    imap.add("INBOX", &fresh("me", "help admin"));
    club.cli(&["--config", "club/config.toml", "run", "--once"]);
    let answers_to = |name| smtp.script.heard(&format!("RCPT TO:<{name}@example.org>"));
    assert_eq!(["ann", "me"].map(answers_to), [0, 1]);
}

#[test]
fn plus_addresses_are_turned_off_if_they_do_not_arrive() {
    let (imap, smtp) = provider();
    let club = Club::new();
    let mut terminal = init(&club, &["--provider", "generic"]);
    name_the_servers(&mut terminal, &imap, &smtp);
    imap.script.answer("LOGIN", "NO IMAP is turned off");
    smtp.script
        .answer("RCPT TO:<hex+", "550 5.1.1 No such user");
    log_in_with(&mut terminal, "hunter2");
    terminal.wait_for("IMAP is turned off");
    imap.script.behave();
    terminal.answer(&[("What now?", "2")]);
    assert!(terminal.finish().0);
    assert_config_has(&club, &["plus_addressing = false"]);
}

/// The browser's answer is a refusal, so nothing connects to Microsoft.
#[test]
fn microsoft_365_asks_for_consent_and_the_answers_can_be_saved_for_later() {
    let club = Club::new();
    let mut terminal = init(&club, &["--provider", "microsoft365"]);
    terminal.wait_for("administrator");
    terminal.answer(&[("Application (client) ID", "1234-abcd")]);
    terminal.wait_for("sign in as hex@club.test:");
    let address = Url::parse(terminal.wait_for("If the browser").trim()).unwrap();
    let field = |name| address.query_pairs().find(|it| it.0 == name).unwrap().1;
    assert_eq!(field("client_id"), "1234-abcd");
    let back = field("redirect_uri").replace("localhost", "127.0.0.1");
    let refusal = format!("{back}/?error=consent_required&state={}", field("state"));
    site::client().get(refusal).call().unwrap();

    terminal.wait_for("refused: consent_required");
    terminal.answer(&[("What now?", "3")]);
    let (succeeded, shown) = terminal.finish();
    assert!(!succeeded && shown.contains("oauth login"), "{shown}");
    assert_config_has(&club, &[r#"client_id = "1234-abcd""#]);
}

#[test]
fn without_a_terminal_it_needs_the_address() {
    assert!(failure(&Club::new().piped(&["init"], b"Hex\n")).contains("give --address"));
}
