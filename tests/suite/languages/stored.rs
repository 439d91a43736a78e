//! What is stored now and read later is worded for its reader, when it is read.

use std::fs;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use crate::support::*;

/// A club with the database of an earlier version, an hour after it was left.
fn club_from(fixture: &str) -> Club {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let read = |name: &str| fs::read(folder.join(fixture).join(name)).unwrap();
    let seconds = String::from_utf8(read("time")).unwrap().parse().unwrap();
    let mut club =
        Club::organised("language = 'en'").at(UNIX_EPOCH + Duration::from_secs(seconds) + HOUR);
    fs::write(club.path("hexpost.db"), read("hexpost.db")).unwrap();
    club.run();
    club
}

/// Bob has accepted Ann's invitation, and that news waits for her digest.
fn news_waits_for_digest() -> Club {
    let mut club = Club::in_english(MAILDIRS);
    club.ask(vouched("ann", "set digest on"));
    club.ask(vouched("bob", "name Zacharias"));
    let sent = club.send(vouched("ann", "challenge Zacharias size 5"));
    club.send(sent.to("bob").reply("accept"))
        .filter_to("ann")
        .none();
    club
}

#[test]
fn a_digest_is_in_the_language_of_the_day_on_which_it_is_sent() {
    let mut club = news_waits_for_digest();
    club.ask(vouched("ann", "set language de"));
    let digest = club.after(20 * HOUR).to("ann");
    digest.saying("Zacharias hat angenommen");
}

#[test]
fn an_erasure_takes_a_name_out_of_the_messages_that_wait() {
    let mut club = news_waits_for_digest();
    club.ask(vouched("ann", "set language de"));
    club.confirm(vouched("bob", "delete me"));
    assert!(!club.stores("Zacharias", &[""]));
    let digest = club.after(20 * HOUR).to("ann");
    digest.saying("gelöscht-2 hat angenommen");
}

#[test]
fn the_log_is_in_each_readers_language_and_on_the_command_line_in_english() {
    let mut club = Club::organised("language = 'en'");
    club.admin("ban eve@example.org");
    club.ask(vouched("me", "set language de"));
    club.ask(vouched("me", "admin log"))
        .saying("eve@example.org gesperrt");
    let log = club.cli(&["admin", "log"]);
    assert!(log.contains("banned eve@example.org"), "{log}");
}

#[test]
fn a_question_can_be_answered_after_a_change_of_language() {
    let mut club = Club::organised("language = 'en'");
    let question = club.ask(fresh("me", "admin ban eve@example.org"));
    club.ask(vouched("me", "set language pl"));
    club.ask(question.reply("yes"))
        .saying("ban dla eve@example.org");
}

#[test]
fn an_upgrade_changes_nobodys_language_and_keeps_the_old_words() {
    let mut club = club_from("format-16");
    club.ask(vouched("ann", "Guten Tag, wie geht das Spiel?"))
        .in_language("en");
    club.ask(vouched("ann", "set language de"));
    let board = club.ask(vouched("ann", "show 2"));
    assert!(board.subject.contains("Hex-Partie 2"), "{}", board.subject);
    club.ask(vouched("me", "set language de"));
    club.ask(vouched("me", "admin log"))
        .saying("banned eve@example.org");
}

#[test]
fn the_languages_and_messages_of_format_17_are_read() {
    let mut club = club_from("format-17");
    club.ask(vouched("gus", "show 4"))
        .saying("hal hat angenommen");
    club.ask(vouched("me", "set language de"));
    club.ask(vouched("me", "admin log"))
        .saying("eve@example.org gesperrt");
}
