//! Bounces, auto-replies and loops.

use crate::support::*;

fn report(about: &Mail, recipient: &str, action: &str) -> Draft {
    about.report(recipient, &format!("Action: {action}\nStatus: 5.1.1"))
}

/// Ann's games, each with a move made, so that she is told when they lapse.
fn three_boards(club: &mut Club) -> [Mail; 3] {
    [(); 3].map(|()| {
        let board = club.bot_game("ann");
        club.ask(board.reply("c3"))
    })
}

#[test]
fn our_mail_asks_machines_not_to_answer_and_we_do_not_answer_it_ourselves() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    assert_eq!(board.header("Auto-Submitted"), Some("auto-replied"));
    assert_eq!(
        board.header("X-Auto-Response-Suppress"),
        Some("DR, RN, NRN, OOF, AutoReply")
    );
    assert_eq!(board.header("x-ms-reactions"), Some("disallow"));
    std::fs::write(club.path("inbox/new/looped"), &board.raw).unwrap();
    club.run().none();
}

#[test]
fn an_automatic_reply_is_neither_answered_nor_obeyed() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    for (name, value) in [
        ("Auto-Submitted", "auto-replied"),
        ("X-Autoreply", "yes"),
        ("Precedence", "auto_reply"),
    ] {
        club.send(board.reply("c3").with(name, value)).none();
    }
    let exchange = board
        .reply("I am away.\n\nRoom\nB2")
        .with("Subject", "Automatic reply: Hex");
    club.send(exchange.with("X-Auto-Response-Suppress", "All"))
        .none();
    club.send(board.reply("[like]      Ann reacted to your message:"))
        .none();
    club.send(fresh("news", "Our offers\nPlay").with("List-Id", "<l.example.org>"))
        .none();
    assert!(club.moves(&board).is_empty());
}

#[test]
fn a_responder_with_no_telltale_header_gets_five_answers_and_ann_can_go_on() {
    for canned in [
        "Thank you. Your ticket is #{}.",
        "help\nTicket {}",
        "z9",
        "Ticket {} received.\nSay hello to our portal, ticket {}",
    ] {
        let mut club = Club::new();
        let board = club.bot_game("ann");
        let mut last = board.clone();
        let mut answers = 0;
        while let Some(answer) = club
            .send(last.reply(&canned.replace("{}", &answers.to_string())))
            .0
            .pop()
        {
            last = answer;
            answers += 1;
            assert!(answers <= 5, "{canned}");
        }
        assert_eq!(answers, 5, "{canned}");
        last.saying("I will now stay quiet");

        let board = club.ask(board.reply("c3")).saying("You played c3");
        club.ask(board.reply("what a nice day"))
            .saying("no move or command");
    }
}

#[test]
fn a_responder_that_passes_dmarc_and_does_not_thread_gets_five_answers_too() {
    let mut club = Club::new();
    for ticket in 0..12 {
        let receipt = vouched("desk", &format!("We got ticket {ticket}."));
        club.drop_in(&receipt.with("Subject", "Help"));
    }
    assert_eq!(club.run().0.len(), 5);
}

#[test]
fn three_true_bounces_suspend_an_address_until_it_writes_again() {
    let mut club = Club::new();
    let boards = three_boards(&mut club);
    for board in &boards {
        club.send(report(board, "ann@example.org", "failed")).none();
        // Mail that arrives shows that the fault is not ours.
        club.ask(vouched("bob", "help"));
    }
    club.daily(91).none();
    assert_eq!(club.cli(&["queue"]).matches("suspended").count(), 3);
    let sent = club.send(boards[0].reply("show"));
    sent.filter_saying("no result").only();
    sent.filter_saying("It is on again").only();
}

#[test]
fn forged_repeated_and_delay_reports_suspend_nobody() {
    let mut club = Club::new();
    let boards = three_boards(&mut club);
    for board in &boards {
        let mallorys = club.bot_game("mallory");
        let unknown_key = Mail::parse(board.raw.replace("hx", "hy").as_bytes());
        for (about, action) in [
            (&mallorys, "failed"),
            (&unknown_key, "failed"),
            (board, "delayed"),
            (&boards[0], "failed"),
        ] {
            club.send(report(about, "ann@example.org", action)).none();
        }
    }
    assert_eq!(
        club.daily(91)
            .filter_to("ann")
            .filter_saying("lapsed")
            .0
            .len(),
        3
    );
}
