//! Fetching from IMAP servers that misbehave, as hosted mailboxes do.

use std::time::Duration;

use crate::support::scripted::{HANG_UP, Imap, JUNK, MOVES};
use crate::support::*;

/// A club that reads this mailbox, and has had its first run.
fn club_on(imap: &Imap) -> Club {
    let mut club = Club::with(&format!("{OPERATOR}{}", imap.tables()));
    club.run().none();
    club
}

#[test]
fn junk_is_read_if_it_has_a_valid_key() {
    let imap = Imap::start();
    let mut club = club_on(&imap);
    imap.add("INBOX", &fresh("ann", "play size 5 level beginner no swap"));
    let board = club.run().only();
    let forged = Mail::parse(board.raw.replace(board.key(), "hx").as_bytes());
    imap.add(JUNK, &vouched("eve", "play"));
    imap.add(JUNK, &forged.reply("resign").body("resign"));
    imap.add(JUNK, &board.reply("c3"));
    club.run().only().saying("You played c3");
    club.run().none();
}

#[test]
fn a_mail_that_cannot_be_fetched_holds_up_no_other_and_comes_later() {
    for (command, answer) in [
        ("FETCH 1 (UID BODY.PEEK[]", "NO Server error"),
        ("FETCH 1 (UID BODY.PEEK[]", "OK Success"),
        ("FETCH 1 (UID BODY.PEEK[]", HANG_UP),
        ("FETCH 1:", "NO Some messages could not be fetched"),
        ("FETCH 1:", HANG_UP),
    ] {
        let imap = Imap::start();
        let mut club = club_on(&imap);
        imap.add("INBOX", &fresh("ann", "help"));
        imap.add("INBOX", &fresh("bob", "help"));
        imap.script.answer(command, answer);
        let sent = club.struggle(2);
        sent.to("bob");
        sent.filter_to("ann").none();
        sent.to("me").saying("1 mail in quarantine");
        assert!(club.cli(&["queue"]).contains("unfetched"), "{answer}");

        imap.script.behave();
        club.daily(2).to("ann");
        assert_eq!(club.cli(&["queue"]).lines().count(), 1);
    }
}

#[test]
fn nobody_loses_on_time_while_their_move_cannot_be_fetched() {
    let mut club = Club::with(&format!("{MAILDIRS}{NO_VACATION}"));
    let [anns, _] = club.under_way("");
    let imap = Imap::start();
    club.configure(&format!("{}{NO_VACATION}", imap.tables()));
    club.daily(6);
    imap.add("INBOX", &anns.reply("a2"));
    imap.script.answer("BODY.PEEK[]", "OK Success");
    club.daily(1).none();

    // When no mail at all can be fetched, that is an outage.
    imap.add("INBOX", &fresh("cat", "help"));
    imap.add("INBOX", &fresh("dan", "help"));
    club.struggle(10).none();
    assert!(club.try_run().unwrap_err().contains("none of the last 3"));
    imap.script.behave();
    club.daily(1).to("bob").saying("ann played a2");
}

#[test]
fn a_password_is_deleted_where_expunging_only_archives() {
    let imap = Imap::offering(" MOVE X-GM-EXT-1");
    let mut club = club_on(&imap);
    imap.add("INBOX", &fresh("ann", "signup annie chocolate"));
    imap.add("INBOX", &fresh("bob", "help"));
    club.run();
    assert_eq!(imap.count(), 1);
}

#[test]
fn an_empty_folder_may_refuse_to_be_searched_and_no_other() {
    let imap = Imap::start();
    imap.script.answer("SEARCH", "NO no such message");
    let mut club = club_on(&imap);
    imap.add("INBOX", &fresh("ann", "help"));
    assert!(club.try_run().unwrap_err().contains("no such message"));
    imap.script.behave();
    club.run().to("ann");
}

#[test]
fn a_folder_outside_ascii_opens_in_either_spelling_after_an_introduction() {
    for name in ["Züge", MOVES] {
        let imap = Imap::offering(" ID");
        let folder = format!("[inbox]\nfolder = '{name}'");
        let mut club = Club::with(&imap.tables().replace("[inbox]", &folder));
        club.run();
        imap.add(MOVES, &fresh("ann", "help"));
        club.run().to("ann");
        assert_eq!(imap.script.heard(r#" ID ("name" "hexpost""#), 2);
    }
}

#[test]
fn a_failed_login_names_its_likely_cause() {
    let not_connected = "BAD User is authenticated but not connected.";
    for (command, answer, password, cause) in [
        ("SELECT", not_connected, "hunter2", "for another account"),
        ("LOGIN", not_connected, "hunter2", "for another account"),
        ("LOGIN", "NO Wrong", "hunter2 ", "ends in a space"),
    ] {
        let imap = Imap::start();
        imap.script.answer(command, answer);
        let mut club = Club::with(&imap.tables().replace("hunter2", password));
        let error = club.try_run().unwrap_err();
        assert!(
            error.contains(cause) && !error.contains("hunter2"),
            "{error}"
        );
    }
}

#[test]
fn a_mailbox_that_is_not_connected_at_the_start_does_not_end_the_daemon() {
    let imap = Imap::start();
    imap.script
        .answer("SELECT", "BAD User is authenticated but not connected.");
    let club = Club::with(&imap.tables());
    let daemon = club.daemon();
    eventually("a first failure", || {
        club.log().contains("not connected").then_some(())
    });
    assert!(club.log().contains("(still trying)"), "{}", club.log());
    assert!(daemon.stop());
    assert_eq!(imap.script.heard("LOGOUT"), 1);
}

#[test]
fn every_session_ends_with_logout() {
    let imap = Imap::start();
    let mut club = Club::with(&imap.tables());
    club.run();
    club.cli(&["check"]);
    let daemon = club.daemon();
    eventually("the daemon's first fetch", || {
        club.log().contains("serving").then_some(())
    });
    assert!(daemon.stop());
    assert_eq!(["LOGIN", "LOGOUT"].map(|it| imap.script.heard(it)), [3, 3]);
}

#[test]
fn a_folder_name_that_cannot_be_parsed_hides_neither_the_inbox_nor_the_junk() {
    let imap = Imap::listing("* LIST () \"/\" Old\tgames\r\n* LIST () \"/\" \"Open\r\n");
    let mut club = Club::with(&imap.tables());
    club.run();
    imap.add("INBOX", &fresh("ann", "play size 5 level beginner"));
    let board = club.run().to("ann");
    imap.add(JUNK, &board.reply("c3"));
    club.run().to("ann").saying("You played c3");
    assert_eq!(imap.script.heard("LOGIN"), 3);
}

#[test]
fn cron_backs_off_from_a_mailbox_that_refuses_the_login() {
    let imap = Imap::start();
    imap.script.answer("LOGIN", "NO Too many login attempts");
    let mut club = Club::with(&imap.tables());
    for _ in 0..30 {
        club.skip(Duration::from_mins(2));
        club.try_run().unwrap_err();
    }
    assert_eq!(imap.script.heard("LOGIN"), 6);
    imap.script.behave();
    club.after(HOUR);
}
