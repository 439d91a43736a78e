//! A database that is lost, and the way back.

use std::fs;
use std::time::SystemTime;

use crate::support::*;

fn refusal(club: &Club, arguments: &[&str]) -> String {
    failure(&club.piped(arguments, b""))
}

#[test]
fn a_restore_keeps_what_it_replaces_gives_the_time_back_and_mails_the_boards() {
    let mut club = Club::new().at(SystemTime::now() - 3 * DAY);
    let boards = club.under_way("");
    club.bot_game("cat");
    club.cli(&["backup", "copy"]);
    let copy = fs::read(club.path("copy")).unwrap();
    club.daily(3);
    club.play(boards, "a2 b3");

    let printed = club.cli(&["restore", "copy"]);
    assert!(printed.contains("queued 3 boards"), "{printed}");
    assert_eq!(fs::read(club.path("copy")).unwrap(), copy);
    let sent = club.after(HOUR).filter_saying("had to be put back");
    assert_eq!(sent.0.len(), 3);
    let anns = sent.to("ann").saying("ann, 7 days left");
    assert!(!anns.says("vacation"));
    club.send(anns.reply("c3")).to("bob");
    assert_eq!(club.moves(&anns), ["a1", "b2", "c3"]);
    assert!(club.cli(&["admin", "log"]).contains("restored copy"));

    let (_, kept) = printed.split_once("kept as ").unwrap();
    club.cli(&["restore", kept.split_once(".\n").unwrap().0]);
    assert_eq!(club.moves(&anns), ["a1", "b2", "a2", "b3"]);
}

#[test]
fn a_restore_refuses_a_bad_copy_and_a_running_server_and_changes_nothing() {
    let mut club = Club::new().today();
    club.cli(&["check"]);
    club.cli(&["backup", "copy"]);
    club.bot_game("ann");
    let copy = fs::read(club.path("copy")).unwrap();
    let mut scrambled = copy.clone();
    scrambled[copy.len() / 2..].fill(7);
    for bytes in [&b""[..], b"Dear Ann", &copy[..copy.len() / 2], &scrambled] {
        fs::write(club.path("bad"), bytes).unwrap();
        assert!(refusal(&club, &["restore", "bad"]).contains("no usable backup"));
    }
    assert!(refusal(&club, &["restore", "gone"]).contains("cannot be found"));
    assert!(refusal(&club, &["restore", "hexpost.db"]).contains("the database itself"));

    let _daemon = club.daemon();
    eventually("the daemon to start", || {
        club.log().contains("serving").then_some(())
    });
    assert!(refusal(&club, &["restore", "copy"]).contains("already running"));
    assert_eq!(club.games().len(), 1);
}

#[test]
fn a_database_that_is_gone_or_empty_is_no_new_club_and_replaces_no_backup() {
    let mut club = Club::new().today();
    club.bot_game("ann");
    club.cli(&["backup", "copy"]);
    let copy = fs::read(club.path("copy")).unwrap();
    let backup = ["backup", "--replace", "copy"];
    fs::remove_file(club.path("hexpost.db.lock")).unwrap();

    fs::write(club.path("hexpost.db"), "").unwrap();
    for state in ["empty", "missing"] {
        for command in [&["run", "--once"][..], &["games"], &backup] {
            let line = refusal(&club, command);
            assert!(
                line.contains(state) && line.contains("hexpost restore"),
                "{line}"
            );
        }
        let _ = fs::remove_file(club.path("hexpost.db"));
    }

    fs::remove_file(club.path(".hexpost.db.club")).unwrap();
    assert!(club.games().is_empty());
    assert!(refusal(&club, &backup).contains("it holds a club"));
    assert_eq!(fs::read(club.path("copy")).unwrap(), copy);

    fs::remove_file(club.path("hexpost.db")).unwrap();
    club.cli(&["restore", "copy"]);
    assert_eq!(club.games().len(), 1);
}

#[test]
fn the_daemon_stops_when_its_database_is_deleted() {
    let club = Club::new();
    let daemon = club.daemon();
    eventually("the daemon to start", || {
        club.log().contains("serving").then_some(())
    });
    fs::remove_file(club.path("hexpost.db")).unwrap();
    assert_eq!(daemon.exit_code(), Some(1));
    assert!(club.log().contains("hexpost restore"));
    assert!(!club.path("hexpost.db").exists());
}

#[test]
fn a_restore_keeps_erasures_and_stops_and_tells_of_the_results_that_it_undoes() {
    let mut club = Club::of_members("ann bob cat dan eve");
    club.admin("pair ann bob\npair dan eve");
    club.cli(&["backup", "copy"]);
    club.confirm(vouched("ann", "delete me"));
    club.send(vouched("cat", "stop"));
    club.send(vouched("bob", "set public off"));
    club.admin("adjudicate 2 eve\ninvite fay@example.org\npair fay bob\nadjudicate 3 fay");

    let printed = club.cli(&["restore", "copy"]);
    assert!(printed.contains("1 erasure") && printed.contains("undid game 2, which eve won"));
    assert!(!printed.contains("game 1"), "{printed}");
    let sent = club.run();
    sent.filter_saying("no longer stands: game 2").to("dan");
    sent.to("fay").saying("game 3, which fay won against bob");
    sent.filter_to("ann").none();
    sent.filter_saying("deleted-1 resigned")
        .to("bob")
        .saying("had this news before");
    assert_eq!(club.rungs(), "bob cat dan eve");
    assert_eq!(club.member("cat")["state"], "stopped");
    club.ask(vouched("bob", "set"))
        .saying("the web pages do not");
}

#[test]
fn a_restore_over_a_ruined_database_says_what_it_could_not_keep() {
    let club = Club::of_members("ann bob");
    club.cli(&["backup", "copy"]);
    fs::write(club.path("hexpost.db"), "ruined ".repeat(999)).unwrap();
    assert!(
        club.cli(&["restore", "copy"])
            .contains("no readable database")
    );
    assert_eq!(club.rungs(), "ann bob");
}
