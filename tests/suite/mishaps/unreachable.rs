//! Members whose mail fails, or who have stopped it.

use crate::support::*;

type Notice = fn(&Mail) -> Draft;

fn in_prose(mail: &Mail, from: &str, words: &str) -> Draft {
    let text = format!("{words}\n\nMessage-ID: {}", mail.id());
    fresh(from, &text).with("Return-Path", "<>")
}

const NOTICES: [Notice; 7] = [
    |mail| mail.bounce("5.1.1"),
    |mail| mail.bounce("5.2.2"),
    |mail| mail.bounce("5.4.1"),
    |mail| mail.report("forwarded@elsewhere.test", "Action: failed\nStatus: 4.4.7"),
    |mail| mail.report(&mail.to, "Action: failed"),
    |mail| in_prose(mail, "postmaster", "Viestiä ei voitu toimittaa perille."),
    |mail| {
        in_prose(
            mail,
            "robot",
            "ERROR_CODE :550, ERROR_MESSAGE :no such user",
        )
    },
];

/// Cat has challenged Bob for rung 1, and Bob is to move. Also returns the mail of Cat's last move.
fn bob_to_move() -> (Club, Mails) {
    let mut club = Club::of_members("bob cat ann");
    let sent = club.send(vouched("cat", "ladder challenge bob"));
    let boards = club.play([sent.to("cat"), sent.to("bob")], "a1 b2 a2");
    (club, Mails(boards.into()))
}

/// Bounces all mail to these people for so many days, and returns the rest.
fn bouncing(club: &mut Club, mut sent: Mails, dead: &[&str], notice: Notice, days: u32) -> Mails {
    let mut delivered = Mails::default();
    for _ in 0..=2 * days {
        for mail in sent.0 {
            match dead.iter().any(|it| mail.to.starts_with(it)) {
                true => club.drop_in(&notice(&mail)),
                false => delivered.0.push(mail),
            }
        }
        sent = club.run();
        sent.0.extend(club.after(12 * HOUR).0);
    }
    delivered
}

#[test]
fn any_failure_notice_is_reported_in_a_day_and_ends_in_an_unrated_forfeit() {
    for (number, notice) in NOTICES.into_iter().enumerate() {
        let (mut club, sent) = bob_to_move();
        let delivered = bouncing(&mut club, sent, &["bob"], notice, 1);
        delivered
            .to("me")
            .saying("I cannot reach bob")
            .saying("One game waits")
            .saying("admin address bob@example.org NEW");
        delivered.filter_saying("That can take until").to("cat");

        let sent = club.after(12 * HOUR);
        let delivered = bouncing(&mut club, sent, &["bob"], notice, 10);
        assert!(delivered.0.is_empty(), "{number}: {delivered:?}");
        assert_eq!(club.games()[0]["status"], "active", "{number}");
        let sent = club.after(12 * HOUR);
        let delivered = bouncing(&mut club, sent, &["bob"], notice, 3);
        delivered.to("cat").saying("waited in vain to reach bob");
        let game = &club.games()[0];
        assert!(game["winner"] == "cat" && game["rated"] == false, "{game}");
        assert_eq!(club.rungs(), "cat bob ann");
    }
}

#[test]
fn a_warning_of_delay_is_no_failure() {
    let (mut club, sent) = bob_to_move();
    let board = sent.to("bob");
    club.drop_in(&board.report(&board.to, "Action: delayed\nStatus: 4.4.1"));
    let warning = "Die Zustellung verzögert sich. Es wird weiterhin versucht.";
    club.drop_in(&in_prose(&board, "mailer-daemon", warning));
    club.run().none();
    club.daily(2).none();
}

#[test]
fn two_dead_addresses_pause_nobody_and_are_reported_together() {
    let mut club = Club::of_members("bob cat ann");
    let mut sent = club.admin("pair bob ann\npair cat ann");
    let mut reports = Mails::default();
    for hour in 0..30 {
        for mail in sent.0.iter().filter(|it| it.to.starts_with(['b', 'c'])) {
            let fields = "Action: failed\nStatus: 5.4.1\n\
                          Diagnostic-Code: smtp; 550 Recipient address rejected: Access denied";
            club.drop_in(&mail.report(&mail.to, fields));
        }
        club.skip(HOUR);
        sent = club.send(vouched("ann", &format!("show {}", 1 + hour % 2)));
        assert!(!sent.filter_to("ann").0.is_empty(), "hour {hour}");
        reports.0.extend(sent.filter_to("me").0);
    }
    reports.only().saying("reach bob").saying("reach cat");
}

#[test]
fn a_bounced_welcome_is_reported() {
    let mut club = Club::organised("");
    club.import("name,email\nAnn,ann@example.org\nBob,bob@example.org");
    let welcome = club.after(HOUR).to("ann").saying("set public off");
    club.send(welcome.bounce("5.1.1")).none();
    let report = club.after(2 * HOUR).to("me");
    report.saying("ann@example.org does not exist");
}

#[test]
fn a_full_mailbox_holds_up_a_swiss_round_for_two_weeks() {
    let mut club = Club::of_members("bob cat ann dan");
    let mut sent = club.admin(
        "event create cup --format swiss --size 5\nevent add cup bob cat ann dan\nevent start cup",
    );
    sent.0.extend(club.send(vouched("cat", "resign")).0);
    let delivered = bouncing(&mut club, sent, &["bob"], NOTICES[1], 15);
    delivered.filter_saying("They are in cup").to("me");
    delivered.filter_saying("for round 2 of 2").to("ann");
}

#[test]
fn a_reply_ends_it_and_those_who_waited_are_told() {
    let (mut club, sent) = bob_to_move();
    let board = sent.to("bob");
    bouncing(&mut club, sent, &["bob"], NOTICES[0], 9);
    let refusal = club.send(vouched("ann", "ladder challenge bob")).to("ann");
    refusal.saying("does not reach them");
    let sent = club.send(board.reply("show"));
    sent.filter_saying("Next move due by")
        .to("bob")
        .saying("bob, 7 days left");
    sent.to("me").saying("reaches bob again");
    sent.to("cat").saying("their clock is running");
}

#[test]
fn a_board_that_bounces_after_the_loss_on_time_takes_the_rating_back() {
    let mut club = Club::organised(NO_VACATION);
    let boards = club.under_way("clock 1+1");
    let [_, bobs] = club.play(boards, "a2");
    club.daily(4).filter_saying("ran out").to("ann");
    assert_eq!(club.games()[0]["rated"], true);
    let sent = club.send(bobs.bounce("4.4.7"));
    sent.to("me").saying("admin correct 1 void");
    assert_eq!(club.games()[0]["rated"], false);
    assert!(club.member("ann")["rating"].is_null());
}

#[test]
fn stop_says_what_becomes_of_the_games_and_everyone_concerned_hears() {
    let (mut club, sent) = bob_to_move();
    let sent = club.send(sent.to("bob").reply("stop"));
    sent.to("bob").saying("is forfeited, unrated");
    sent.to("cat").saying("bob has asked for no more mail");
    sent.to("me").saying("has asked for no more mail");
    club.daily(13).none();
    club.daily(2).filter_to("bob").none();
    let game = &club.games()[0];
    assert!(game["winner"] == "cat" && game["rated"] == false, "{game}");
}

#[test]
fn unsubscribing_from_an_announcement_stops_announcements_and_no_boards() {
    let mut club = Club::of_members("ann bob");
    let news = club.admin("announce Club night is on Thursday").to("ann");
    club.send(news.unsubscription()).none();
    let sent = club.admin("announce Bring a board");
    sent.to("bob");
    sent.filter_to("ann").none();
    club.send(vouched("bob", "ladder challenge ann")).to("ann");
}

#[test]
fn reports_and_requests_reach_an_organiser_who_has_said_stop() {
    let mut club = Club::organised("membership = 'approval'");
    club.admin("invite ann@example.org");
    club.send(vouched("me", "stop"));
    let sent = club.send(vouched("ann", "report Bob is rude to me"));
    sent.to("me").saying("rude");
    club.send(vouched("bob", "ladder join")).to("me");
}

#[test]
fn a_new_address_from_the_organiser_ends_it() {
    let (mut club, sent) = bob_to_move();
    bouncing(&mut club, sent, &["bob"], NOTICES[0], 9);
    let sent = club.admin("address bob@example.org robert@new.test");
    sent.to("cat").saying("their clock is running");
    sent.filter_saying("bob, 7 days left").to("robert@new.test");
    club.daily(6);
    assert_eq!(club.games()[0]["status"], "active");
}
