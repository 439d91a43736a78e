//! SpamAssassin's score for our mail, with local tests only: `cargo test -- --ignored`.

use std::process::Command;

use crate::support::*;

/// The X-Spam-Status header that SpamAssassin gives a mail, with the score and the matching rules.
fn judged(club: &Club, mail: &Mail) -> String {
    std::fs::write(club.path("judged.eml"), &mail.raw).unwrap();
    let output = Command::new("spamassassin")
        .args(["--local", "--nocreate-prefs"])
        .arg(club.path("judged.eml"))
        .env("HOME", club.path(""))
        .output()
        .expect("this test needs spamassassin");
    let marked = mail_parser::MessageParser::default().parse_headers(&output.stdout);
    let status = marked
        .as_ref()
        .unwrap()
        .header_raw("X-Spam-Status")
        .unwrap();
    status.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
#[ignore = "needs SpamAssassin"]
fn a_newcomers_mail_a_board_and_a_digest_score_under_two() {
    let mut club = Club::new().today();
    let welcome = club.ask(fresh("cat", "Hi"));
    let help = club.ask(welcome.reply("help"));
    let invitation = club
        .send(vouched("bob", "challenge ann@example.org"))
        .to("ann");
    let bobs = club.send(invitation.tap("accept")).to("bob");
    let board = club.send(bobs.tap("c2")).to("ann");
    let large = club.ask(board.reply("play size 19"));
    for _ in 0..8 {
        club.ask(vouched("ann", "play"));
    }
    club.ask(board.reply("set digest on"));
    let digest = club.after(DAY).only().saying("10 games");

    for (name, mut mail) in [
        ("welcome", welcome),
        ("help", help),
        ("invitation", invitation),
        ("board", board),
        ("19x19 board", large),
        ("digest", digest),
    ] {
        // The story's clock has run ahead of SpamAssassin's.
        let date = mail.header("Date").unwrap().to_owned();
        mail.raw = mail.raw.replace(&date, &chrono::Utc::now().to_rfc2822());
        let status = judged(&club, &mail);
        println!("{name}: {status}");
        let score = status
            .split(' ')
            .find_map(|word| word.strip_prefix("score="));
        assert!(score.unwrap().parse::<f64>().unwrap() < 2.0, "{name}");
    }
}
