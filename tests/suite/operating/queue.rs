//! The sending quota, mail that is stuck, and the mail that tells the operator.

use std::time::Duration;

use crate::support::scripted::Smtp;
use crate::support::*;

#[test]
fn a_quota_a_minute_delays_mail_and_drops_none() {
    let mut club = Club::with(&format!("{MAILDIRS}mails_per_minute = 2"));
    for number in 0..5 {
        club.drop_in(&fresh(&format!("player{number}"), "help"));
    }
    let counts =
        [0, 59, 2, 60, 1, 61].map(|seconds| club.after(Duration::from_secs(seconds)).0.len());
    assert_eq!(counts, [2, 0, 2, 0, 1, 0]);
}

#[test]
fn boards_go_before_receipts_which_leave_some_of_the_day_for_more_boards() {
    let mut club = Club::new();
    let [ann, _] = club.friendly("");
    club.configure(&format!("{MAILDIRS}mails_per_day = 5"));
    club.drop_in(&ann.reply("c3"));
    for number in 0..3 {
        club.drop_in(&fresh(&format!("player{number}"), "play"));
    }
    let sent = club.run();
    assert_eq!((sent.0.len(), sent.filter_to("ann").0.len()), (4, 0));
    assert!(
        club.cli(&["queue"])
            .contains("waiting for the sending quota")
    );

    club.ask(sent.to("bob").reply("b4")).saying("bob played b4");
    club.after(DAY - HOUR).none();
    let late = club.after(2 * HOUR);
    assert_eq!(
        (
            late.filter_saying("You played c3").0.len(),
            late.filter_saying("You played b4").0.len()
        ),
        (1, 1)
    );
    assert_eq!(club.cli(&["queue"]).lines().count(), 1);
}

#[test]
fn a_board_that_waits_for_the_quota_costs_no_time_and_the_operator_hears_of_it() {
    let mut club = Club::new();
    let boards = club.friendly("clock 1+0");
    let [ann, _] = club.play(boards, "a1 b1");
    club.configure(&format!(
        "{OPERATOR}{MAILDIRS}mails_per_day = 2\n[games]\nvacation_days_per_year = 0"
    ));
    club.ask(fresh("cat", "help"));
    club.send(ann.reply("c3")).none();
    club.after(2 * HOUR)
        .to("me")
        .saying("held back for over an hour");
    club.after(21 * HOUR).none();
    let board = club.after(4 * HOUR).to("bob").saying("ann played c3");
    assert_eq!(club.game(&board)["status"], "active");
}

#[test]
fn failed_mail_is_reported_once_and_can_be_shown_retried_or_dropped() {
    let smtp = Smtp::start();
    let mut club = Club::with(&format!("{OPERATOR}{}", smtp.tables())).today();
    smtp.script
        .answer(Smtp::END_OF_DATA, "554 5.7.1 looks like spam");
    club.send(fresh("ann", "play"));
    let first = smtp.received();
    first.to("me").saying("1 mail could not be sent");
    club.send(fresh("ann", "help"));
    assert!(smtp.received().filter_to("me").0.is_empty());

    let shown = club.cli(&["queue", "show", "out", "1"]);
    assert!(
        shown.contains("looks like spam") && shown.contains("To: ann@example.org"),
        "{shown}"
    );
    smtp.script.behave();
    assert!(
        failure(&club.piped(&["queue", "drop", "out", "2", "99"], b""))
            .contains("out 99 is not in the queue")
    );
    assert_eq!(
        club.cli(&["queue", "drop", "out", "2", "3"]),
        "dropped out 2\ndropped out 3\n"
    );
    assert_eq!(club.cli(&["queue", "retry", "--all"]), "retried out 1\n");
    club.run();
    assert_eq!(smtp.received().only().id(), first.to("ann").id());
    assert_eq!(club.cli(&["queue"]).lines().count(), 1);
    assert!(club.cli(&["admin", "log"]).contains("retried out 1"));
}

#[test]
fn mail_is_never_retried_to_someone_who_has_stopped_it() {
    let smtp = Smtp::start();
    let mut club = Club::with(&smtp.tables());
    smtp.script
        .answer(Smtp::END_OF_DATA, "554 5.7.1 looks like spam");
    club.send(vouched("ann", "play"));
    smtp.script.behave();
    club.send(vouched("ann", "stop"));
    assert!(
        failure(&club.piped(&["queue", "retry", "out", "1"], b""))
            .contains("asked for no more mail")
    );
    assert!(
        club.cli(&["queue", "retry", "--all"])
            .contains("no such mail")
    );
}

#[test]
fn a_quarantined_mail_is_reported_and_takes_effect_when_it_is_retried() {
    let mut club = Club::with(&format!("{OPERATOR}{MAILDIRS}")).today();
    let board = club.bot_game("ann");
    let set_moves = |club: &Club, moves: &str| {
        let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
        database
            .execute("UPDATE game SET moves = ?", [moves])
            .unwrap();
    };
    set_moves(&club, "nonsense");
    club.send(board.reply("c3\n\u{1b}[2J"))
        .to("me")
        .saying("1 mail in quarantine");
    club.send(board.reply("d3")).none();
    let shown = club.cli(&["queue", "show", "in", "2"]);
    assert!(
        shown.contains("not a legal game") && shown.contains("\nc3\n") && !shown.contains('\u{1b}'),
        "{shown}"
    );

    set_moves(&club, "");
    club.cli(&["queue", "drop", "in", "3"]);
    club.cli(&["queue", "retry", "in", "2"]);
    let board = club.run().only().saying("You played c3");
    set_moves(&club, "nonsense");
    club.send(board.reply("a1")).to("me");
}

#[test]
fn a_mailbox_that_stays_out_of_reach_is_reported_after_an_hour() {
    let mut club = Club::with(&format!("{OPERATOR}{}", scripted::imap_tables(1)));
    let mut after = |time| {
        club.skip(time);
        club.try_run().unwrap_err();
        club.sent()
    };
    after(HOUR).none();
    after(HOUR).to("me").saying("cannot reach the IMAP server");
    after(DAY).none();
}
