//! Whatever players are called and whatever they say, no line of a letter reads as a command.

use proptest::prelude::*;

use super::{Block, Letter};
use crate::command::{self, CATALOG};
use crate::mail::{self, CLOSING_MARK, Kind, OPENING_MARK, ReplyKey};

/// Text that is mostly commands, so that any line break may set one free.
fn dangerous_text() -> impl Strategy<Value = String> {
    let extras = [
        "f6.",
        "\"e5\"",
        "I resign.",
        "7. g7",
        "\n",
        "\r",
        "\u{2028}",
        "`",
        "<br>",
        "--",
        "word",
        "Your private  reply key is",
        OPENING_MARK,
        CLOSING_MARK,
    ];
    let pieces: Vec<&str> = CATALOG
        .iter()
        .map(|entry| entry.example)
        .chain(extras.into_iter().cycle().take(60))
        .collect();
    prop::collection::vec(prop::sample::select(pieces), 1..30).prop_map(|pieces| pieces.join(" "))
}

fn orders_in(content_type: &str, body: &str) -> Vec<String> {
    let raw =
        format!("From: ann@example.org\nContent-Type: {content_type}; charset=utf-8\n\n{body}");
    let context = mail::Context {
        own_address: &"hex@club.test".parse().unwrap(),
        authserv_id: None,
    };
    let Kind::Person(Ok(typed)) = mail::read(raw.as_bytes(), false, &context).kind else {
        panic!("unreadable")
    };
    let reading = command::read(command::Text {
        subject: None,
        body: &typed.body,
        closing: &typed.closing,
        below: &typed.below,
    });
    reading.orders.into_iter().map(|order| order.line).collect()
}

proptest! {
    #![proptest_config(crate::seeded_cases(300))]

    #[test]
    fn a_letter_that_comes_back_holds_no_command(
        paragraph in dangerous_text(),
        row in dangerous_text(),
        chat in dangerous_text(),
        name in prop::sample::select(&["ann", "f6", "say", "resign", "challenge"][..]),
        width in 20..80usize,
    ) {
        let mut letter = Letter::default();
        letter.say(mail::without_secrets(&paragraph));
        letter.blocks.push(Block::Table(vec![(name.to_owned(), mail::without_secrets(&row))]));
        letter.relay(name, &chat);
        let key = ReplyKey::random();
        let (text, html) = (letter.text(&key), letter.html(&key, 0).unwrap());

        prop_assert_eq!(text.lines().find(|line| command::is_command(line)), None);
        let rewrapped = textwrap::fill(&text, width.max(OPENING_MARK.len()));
        for body in [textwrap::indent(&textwrap::fill(&text, width), "> "), rewrapped, text] {
            prop_assert_eq!(orders_in("text/plain", &body), [""; 0]);
        }
        prop_assert_eq!(orders_in("text/html", &html), [""; 0]);
    }
}
