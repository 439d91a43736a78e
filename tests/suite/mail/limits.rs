//! What is too large or too much gets one clear refusal.

use crate::support::*;

fn with_photo(board: &Mail, typed: &str, megabytes: usize) -> Draft {
    let photo = format!("{}\n", "QUJD".repeat(19)).repeat((megabytes << 20) / 57);
    let body = format!(
        "--b\n\n{typed}\n\
         --b\nContent-Type: image/jpeg\nContent-Transfer-Encoding: base64\n\n{photo}--b--"
    );
    board
        .reply("")
        .with("Content-Type", "multipart/mixed; boundary=b")
        .body(&body)
}

#[test]
fn a_reply_with_a_ten_megabyte_photo_still_moves() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    club.ask(with_photo(&board, "c3", 10))
        .saying("You played c3");
}

#[test]
fn a_mail_over_the_size_limit_is_refused_in_its_thread() {
    let mut club = Club::with(&format!("{MAILDIRS}[limits]\nmail_megabytes = 1"));
    let board = club.bot_game("ann");
    let board = club.ask(with_photo(&board, "c3", 1)).saying("too large");
    assert!(
        club.piped(&["deliver"], &with_photo(&board, "c3", 1).bytes())
            .status
            .success()
    );
    club.run().only().saying("too large");
    assert!(club.moves(&board).is_empty());
}

#[test]
fn a_mail_that_is_too_deep_or_has_too_many_commands_is_refused_whole() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let deep = board
        .reply("")
        .with("Content-Type", "text/html")
        .body(&format!("c3{}", "<div>".repeat(5_000)));
    club.ask(deep).saying("nested too deeply");
    let many: String = (2..=26).map(|size| format!("play size {size}\n")).collect();
    club.ask(board.reply(&many)).saying("more than 20 commands");
    assert_eq!((club.games().len(), club.moves(&board).len()), (1, 0));
}

#[test]
fn a_player_has_only_so_many_games() {
    let mut club = Club::with(&format!("{MAILDIRS}[limits]\ngames_per_player = 2"));
    let one = club.bot_game("ann");
    club.bot_game("ann");
    club.ask(fresh("ann", "play")).saying("already have 2");
    assert_eq!(club.send(one.reply("resign\nplay")).0.len(), 2);
    assert_eq!(club.games().len(), 3);
}

#[test]
fn past_the_hourly_limit_there_is_one_refusal_and_then_silence_but_for_stop() {
    let mut club = Club::with(&format!(
        "{MAILDIRS}[limits]\nmails_per_sender_per_hour = 3"
    ));
    let ann = club.bot_game("ann");
    let bob = club.bot_game("bob");
    for board in [&ann, &bob] {
        for _ in 0..3 {
            club.ask(board.reply("show"));
        }
        club.ask(board.reply("c3"))
            .saying("limit of 3 mails an hour");
        club.send(board.reply("c3")).none();
    }
    club.ask(bob.reply("stop")).saying("no more mail");
    club.skip(HOUR);
    club.ask(ann.reply("c3")).saying("You played c3");
}
