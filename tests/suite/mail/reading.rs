//! Replies as real mail programs write them.

use crate::support::quoting::STYLES;
use crate::support::*;

#[test]
fn a_move_is_read_in_every_quoting_style() {
    let mut club = Club::new();
    for (number, style) in STYLES.iter().enumerate() {
        let board = club.bot_game(&format!("player{number}"));
        let board = club.ask(board.reply("a1"));
        let reply = board
            .reply("")
            .with("Content-Type", style.content_type)
            .body(&(style.write)(&board.as_sent(), "G7"));
        assert!(club.ask(reply).says("You played g7"), "{}", style.name);
    }
}

#[test]
fn a_move_survives_a_gateway_a_phone_and_a_signature() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let typed = "CAUTION: This email originated from outside.\n\nHi,\n\n\
                 \u{200e}Ｃ３\u{a0}\n\nRegards,\nAnn\nB2, Riverside House\n\
                 London E1\n\nSent from my Galaxy A5";
    let reply = board
        .reply(typed)
        .with("Subject", &format!("[EXTERNAL] AW: {}", board.subject));
    club.ask(reply).saying("You played c3");
}

#[test]
fn the_subject_of_a_reply_is_never_run_again() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    club.ask(board.reply("c3").with("Subject", "Re: play"));
    club.ask(board.reply("").with("Subject", "play"))
        .saying("no move or command");
    assert_eq!(club.games().len(), 1);
}

#[test]
fn a_reply_to_an_older_board_is_refused_with_the_current_one() {
    let mut club = Club::new();
    let old = club.bot_game("ann");
    let current = club.ask(old.reply("c3"));
    for typed in ["a1", "move 1 a1", "undo", "resign"] {
        assert_eq!(
            club.ask(old.reply(typed))
                .saying("older board")
                .free_cells(),
            current.free_cells()
        );
    }

    // Any mail that shows the current position will do, the refusal as well as the board before it.
    let refusal = club.ask(old.reply("a1"));
    let current = club.ask(current.reply("a1")).saying("You played a1");
    club.ask(refusal.reply("a2")).saying("older board");
    let shown = club.ask(current.reply("show"));
    club.ask(shown.reply("a2")).saying("You played a2");
}

#[test]
fn of_two_replies_to_one_board_only_the_first_counts() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    club.drop_in(&board.reply("a1"));
    let sent = club.send(board.reply("b1"));
    assert_eq!(
        sent.0
            .iter()
            .filter(|mail| mail.says("older board"))
            .count(),
        1
    );
    assert_eq!(
        (club.moves(&board)[0].as_str(), club.moves(&board).len()),
        ("a1", 2)
    );
}

#[test]
fn encrypted_mail_gets_a_plain_explanation_in_its_thread() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let sealed = board
        .reply("")
        .with(
            "Content-Type",
            "application/pkcs7-mime; smime-type=enveloped-data",
        )
        .body("MIIB");
    assert_eq!(
        club.ask(sealed).saying("because it is encrypted").game(),
        board.game()
    );
}

#[test]
fn a_second_bare_move_in_reply_to_a_mail_without_a_board_is_refused() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let help = club.ask(board.reply("help"));
    club.ask(help.reply("a1")).saying("You played a1");
    club.ask(help.reply("Sorry, I meant:\nb1"))
        .saying("older board");
}

#[test]
fn a_bad_line_beside_a_good_move_is_named_without_denying_the_move() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let sent = club.send(board.reply("a1\nif b2 than c3"));
    sent.filter_saying("could not make out")
        .only()
        .saying("You played a1");
    sent.filter_saying("Nothing has changed").none();
}
