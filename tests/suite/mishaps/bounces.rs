//! Mail that is accepted, and then comes back.

use crate::support::*;

/// Ann has moved. Returns her receipt and Bob's board.
fn after_anns_move() -> (Club, [Mail; 2]) {
    let mut club = Club::with(&format!("{MAILDIRS}{NO_VACATION}"));
    let boards = club.under_way("");
    let boards = club.play(boards, "a2");
    (club, boards)
}

#[test]
fn mail_that_bounces_through_our_fault_is_sent_again_and_costs_no_time() {
    // The last report blames the recipient, but it comes back for every recipient.
    for status in ["5.7.708", "5.1.8", "5.1.1"] {
        let (mut club, mails) = after_anns_move();
        let board = mails[1].clone();
        let mut sent = Mails(mails.to_vec());
        for _ in 0..11 {
            for mail in &sent.0 {
                club.drop_in(&mail.bounce(status));
            }
            sent = club.struggle(1);
        }
        let again = club.daily(1).to("bob");
        assert_eq!(again.id(), board.id(), "{status}");
        club.ask(again.reply("show")).saying("bob, 7 days left");
    }
}

#[test]
fn the_queue_pauses_while_everything_bounces() {
    let (mut club, mails) = after_anns_move();
    for mail in &mails {
        club.drop_in(&mail.bounce("5.7.705"));
    }
    club.drop_in(&fresh("cat", "help"));
    assert!(club.try_run().unwrap_err().contains("5.7.705"));
    club.sent().none();
    assert_eq!(club.after(HOUR).0.len(), 3);
}

#[test]
fn one_players_bounces_pause_nobody_else() {
    let (mut club, [_, bobs]) = after_anns_move();
    club.drop_in(&bobs.bounce("5.7.708"));
    club.send(fresh("cat", "help")).to("cat");
}

#[test]
fn a_report_in_prose_is_sorted_too() {
    for words in [
        "You have reached a limit for sending mail. Your message was not sent.",
        "<bob@example.org>:\nRemote host said: 554 5.7.1 Your IP is on a block list",
    ] {
        let (mut club, [_, bobs]) = after_anns_move();
        let report = fresh("mailer-daemon", words)
            .with("Auto-Submitted", "auto-replied")
            .with("In-Reply-To", bobs.id());
        club.send(report).none();
        assert_eq!(club.after(HOUR).only().id(), bobs.id());
    }
}

#[test]
fn a_full_mailbox_suspends_nobody_and_gets_the_board_afresh() {
    let (mut club, [_, mut board]) = after_anns_move();
    for _ in 0..9 {
        club.skip(HOUR);
        club.send(board.bounce("5.2.2")).none();
        board = club.daily(1).to("bob").saying("bob, 7 days left");
    }
    club.send(board.reply("b3"))
        .filter_saying("bob played")
        .to("ann");
}

#[test]
fn answers_to_spam_that_bounce_in_a_row_are_not_sent_again() {
    let mut club = Club::new();
    for number in 0..4 {
        let answer = club.ask(fresh(&format!("made.up{number}"), "help"));
        club.send(answer.bounce("5.1.1")).none();
    }
    club.daily(1).none();
}
