//! Proving who sent a mail: reply keys, DMARC, confirmations and the limits on strangers.

use std::os::unix::fs::PermissionsExt;

use crate::support::*;

/// A reply that has lost every trace of the mail that it answers.
fn keyless(board: &Mail, typed: &str) -> Draft {
    board
        .reply("")
        .body(typed)
        .with("To", ADDRESS)
        .without("In-Reply-To")
        .without("References")
}

#[test]
fn any_one_carrier_of_the_key_is_enough() {
    let carriers: [fn(&Mail) -> Draft; 4] = [
        |board| keyless(board, "c3").with("To", &board.reply_to.to_uppercase()),
        |board| keyless(board, "c3").with("In-Reply-To", board.id()),
        |board| keyless(board, "c3").with("References", board.id()),
        |board| {
            keyless(board, &quoting::top_posted(&board.as_sent(), "c3"))
                .with("In-Reply-To", "<rewritten@relay.test>")
        },
    ];
    let mut club = Club::new();
    for (number, carrier) in carriers.iter().enumerate() {
        let board = club.bot_game(&format!("player{number}"));
        club.ask(carrier(&board)).saying("You played c3");
    }
}

#[test]
fn a_forged_from_changes_nothing_until_ann_confirms() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let forged = fresh("ann", "c3 - and buy my pills").with("Reply-To", "mallory@example.org");
    let question = club.send(forged).to("ann").saying("asked for \"c3\"");
    assert!(!question.says("pills") && club.moves(&board).is_empty());

    club.ask(fresh("ann", "confirm"))
        .saying("nothing to confirm");
    let stolen = question
        .reply("confirm")
        .with("From", "mallory@example.org");
    club.send(stolen)
        .to("mallory")
        .saying("sent to another address");
    let retry = club
        .ask(question.reply("confrim"))
        .saying("Play c3 against the bot (level 6) in game 1?");
    club.ask(retry.reply("Confirm")).saying("You played c3");
    club.ask(question.reply("confirm"))
        .saying("nothing to confirm");
    assert_eq!(club.moves(&board).len(), 2);
}

#[test]
fn a_confirmation_is_for_the_position_and_the_week_in_which_it_was_asked() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let question = club.ask(fresh("ann", "a1"));
    club.ask(board.reply("c3"));
    club.ask(question.reply("confirm"))
        .saying("the game has changed since");

    let question = club.ask(fresh("ann", "resign"));
    club.after(8 * DAY).none();
    club.ask(question.reply("confirm"))
        .saying("nothing to confirm");
    assert_eq!(
        (
            club.moves(&board).len(),
            club.game(&board)["status"].clone()
        ),
        (2, "active".into())
    );
}

#[test]
fn a_key_is_no_use_to_anyone_else_and_a_guess_is_no_key() {
    let mut club = Club::new();
    let anns = club.bot_game("ann");
    let mallorys = club.bot_game("mallory");

    let answer = club
        .send(anns.reply("resign").with("From", "mallory@example.org"))
        .to("mallory");
    assert!(!answer.raw.contains(anns.key()) && !answer.raw.contains("ann@"));
    club.send(mallorys.reply("resign").with("From", "ann@example.org"))
        .to("ann")
        .saying("sent to another address");
    let near_guess = format!(
        "{}{}",
        &anns.key()[..27],
        if anns.key().ends_with('a') { 'b' } else { 'a' }
    );
    club.ask(fresh("ann", &format!("resign\n> {near_guess}")))
        .saying("no record of the mail");
    assert!(club.games().iter().all(|game| game["status"] == "active"));
}

#[test]
fn the_trusted_servers_dmarc_pass_is_proof_and_no_other() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let untrusted = fresh("ann", "c3").with(
        "Authentication-Results",
        "mx.other.test; dmarc=pass header.from=example.org",
    );
    club.ask(untrusted).saying("cannot tell that you sent it");
    club.ask(vouched("ann", "c3")).saying("You played c3");
    assert_eq!(club.moves(&board).len(), 2);
}

#[test]
fn what_a_player_types_stays_text() {
    let mut club = Club::new();
    let hostile = fresh("ann", "play size a<script>alert(1)</script>b")
        .with(
            "Message-ID",
            "<=?utf-8?q?=0D=0ABcc:_bob@example.org?=@example.org>",
        )
        .with(
            "From",
            "=?utf-8?q?Ann=0D=0ABcc:_bob@example.org?= <ann@example.org>",
        );
    let answer = club.ask(hostile).saying("<script>");
    assert!(!answer.html.contains("<script") && !answer.raw.contains("bob@"));
    for from in [
        "\"a b\"@example.org",
        "ann@[127.0.0.1]",
        "ann@example.org, bob@example.org",
    ] {
        club.send(fresh("ann", "help").with("From", from)).none();
    }
}

#[test]
fn the_files_that_hold_keys_are_private() {
    let mut club = Club::new();
    club.drop_in(&fresh("ann", "play"));
    club.try_run().unwrap();
    let letter = std::fs::read_dir(club.path("outbox/new"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    for path in [club.path("hexpost.db"), letter] {
        assert_eq!(
            path.metadata().unwrap().permissions().mode() & 0o077,
            0,
            "{}",
            path.display()
        );
    }
}

#[test]
fn stop_ends_all_mail_until_ann_herself_comes_back() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let board = club.ask(board.reply("c3"));
    club.ask(fresh("ann", "stop")).saying("reply \"yes\"");
    let farewell = club.ask(board.reply("STOP")).saying("no more mail");

    for draft in [
        fresh("ann", "play"),
        fresh("a.nn+x@example.org", "help"),
        farewell.reply("Thanks!"),
        farewell.reply("stop"),
    ] {
        club.send(draft).none();
    }
    club.after(100 * DAY).none();
    club.ask(farewell.reply("games")).saying("Welcome back");
}

#[test]
fn the_unsubscribe_link_works_in_silence_even_from_a_machine() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let link = board
        .header("List-Unsubscribe")
        .unwrap()
        .trim_matches(['<', '>']);
    let (to, subject) = link
        .strip_prefix("mailto:")
        .unwrap()
        .split_once("?subject=")
        .unwrap();

    // The answer to this move is never sent.
    club.drop_in(&board.reply("c3"));
    club.send(
        fresh("ann", "")
            .with("To", to)
            .with("Subject", subject)
            .with("Auto-Submitted", "auto-generated"),
    )
    .none();
    club.send(fresh("ann", "help")).none();
    assert!(club.cli(&["queue"]).contains("withheld"));
}

#[test]
fn nobody_can_make_the_server_flood_vic_nor_lock_him_out() {
    let mut club = Club::with(&format!(
        "{MAILDIRS}[limits]\nmails_per_sender_per_hour = 12"
    ));
    let board = club.bot_game("vic");
    for round in 0..20 {
        for text in [
            "play size 2\nplay size 3\nplay size 4",
            "help",
            "resign",
            "gibberish",
        ] {
            club.drop_in(&fresh(&format!("vic+{round}@example.org"), text));
            club.drop_in(&fresh("vic", text));
        }
    }
    assert_eq!(
        club.run().0.len(),
        4 + 5,
        "the rest of five with a command, and five without"
    );
    club.ask(board.reply("c3")).saying("You played c3");
}

#[test]
fn mail_without_proof_is_limited_over_all_addresses_too() {
    let mut club = Club::with(&format!("{MAILDIRS}[limits]\nunproven_mails_per_hour = 3"));
    for number in 0..10 {
        club.drop_in(&fresh(&format!("staff{number}"), "help"));
    }
    assert_eq!(club.run().0.len(), 3);
    club.skip(HOUR);
    club.ask(fresh("ann", "help"));
}
