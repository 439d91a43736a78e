//! An operator at the command line.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::*;

fn empty_folder() -> Club {
    let club = Club::new();
    fs::remove_file(club.path("config.toml")).unwrap();
    club
}

#[test]
fn play_needs_no_config_and_plays_a_whole_game_by_mail() {
    let club = empty_folder();
    let output = club.piped(&["play", "size", "2", "no", "swap"], b"b1\nhelp\nb2\na2\n");
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && shown.contains("You played b1") && shown.contains("You win!"),
        "{shown}"
    );
    assert_eq!(club.games()[0]["winner"], "player");
    assert_eq!(
        fs::read_dir(club.path("hexpost-data/inbox/cur"))
            .unwrap()
            .count(),
        5
    );
}

#[test]
fn play_leaves_a_real_account_and_its_database_alone() {
    let club = Club::in_english(&scripted::imap_tables(1));
    assert!(
        String::from_utf8(club.piped(&["play"], b"f6\n").stdout)
            .unwrap()
            .contains("You played f6")
    );
    assert!(!club.path("hexpost.db").exists());
}

#[test]
fn init_writes_a_private_config_that_works_and_never_overwrites_one() {
    let club = empty_folder();
    club.cli(&["init", "new/club", "--address", "play@club.test"]);
    let path = club.path("new/club/config.toml");
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    club.cli(&["--config", "new/club/config.toml", "run", "--once"]);
    assert!(club.path("new/club/inbox/new").is_dir() && club.path("new/club/hexpost.db").is_file());

    assert!(
        failure(&club.piped(&["init", "new/club", "--address", "other@club.test"], b""))
            .contains("already exists")
    );
    assert!(
        fs::read_to_string(path)
            .unwrap()
            .contains("address = \"play@club.test\"")
    );
    assert!(
        failure(&club.piped(&["init", "other", "--address", "nonsense"], b""))
            .contains("not a plain mail address")
    );
}

#[test]
fn by_default_the_level_adapts_and_receipts_stop_after_three_moves() {
    let mut club = Club::new();
    club.configure_with_defaults(MAILDIRS);
    club.ask(fresh("cat", "play"))
        .saying("gets stronger as you win");

    let boards = club.friendly("no swap");
    let [anns, _] = club.play(boards, "a1 b1 a2 b2 a3 b3");
    assert_eq!(club.ask(anns.reply("e1")).to, "bob@example.org");
}

#[test]
fn a_bad_or_missing_config_gives_one_line() {
    let club = Club::new();
    club.configure_with_defaults(&format!("{MAILDIRS}[bot]\nmove_msec = 5"));
    assert_eq!(
        failure(&club.piped(&["run"], b"")),
        "hexpost: config.toml: line 9: unknown key `move_msec`; did you mean `move_ms`?"
    );
    assert!(failure(&empty_folder().piped(&["games"], b"")).contains("hexpost init"));
    assert_eq!(
        club.piped(&["deliver"], b"Subject: play\n\n").status.code(),
        Some(75)
    );
}

#[test]
fn a_password_that_others_can_read_is_pointed_out() {
    let imap = scripted::Imap::start();
    let club = Club::with(&imap.tables());
    let warning = |mode| {
        fs::set_permissions(club.path("config.toml"), fs::Permissions::from_mode(mode)).unwrap();
        String::from_utf8(club.piped(&["run", "--once"], b"").stderr).unwrap()
    };
    assert!(warning(0o644).contains("chmod 600 config.toml"));
    assert_eq!(warning(0o600), "");
}

#[test]
fn a_running_daemon_picks_up_what_deliver_stores_and_stops_cleanly() {
    let club = Club::with("[inbox]\nkind = 'deliver'\n[outbox]\nkind = 'maildir'\npath = 'outbox'");
    let daemon = club.daemon();
    let piped = [
        b"From ann@example.org  Fri Dec 25 10:00:00 2026\n".to_vec(),
        fresh("ann", "play").bytes(),
    ]
    .concat();
    assert!(club.piped(&["deliver"], &piped).status.success());
    eventually("the board", || club.sent().0.pop()).saying("new game");
    assert!(daemon.stop());
    assert!(
        club.cli(&["games"])
            .contains("1     11    ann    bot:club  0      ann to move")
    );
}

#[test]
fn only_the_new_folder_of_a_maildir_is_read() {
    let mut club = Club::new();
    fs::create_dir(club.path("inbox/cur")).unwrap();
    fs::write(club.path("inbox/cur/old:2,S"), fresh("bob", "play").bytes()).unwrap();
    assert_eq!(club.ask(fresh("ann", "play")).to, "ann@example.org");
    assert_eq!(fs::read_dir(club.path("inbox/new")).unwrap().count(), 0);
}
