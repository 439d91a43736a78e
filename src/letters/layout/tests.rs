//! Whatever players are called and whatever they say, no line of a letter reads as a command, and
//! its HTML is not too long.

use std::sync::LazyLock;

use proptest::prelude::*;

use super::Worded;
use crate::command::{CATALOG, Vocabulary};
use crate::hex::Color;
use crate::letters::{Block, Button, Letter, StoredLetter};
use crate::mail::{self, ReplyKey, SentText};
use crate::reader::{self, Scene, Subject};
use crate::wording::{Languages, Message, side};

static CLUB: LazyLock<Languages> = LazyLock::new(Languages::default);

fn any_language() -> impl Strategy<Value = String> {
    prop::sample::select(Vec::from_iter(CLUB.iter().map(|it| it.tag.clone())))
}

/// Text that is mostly commands in any language, so that any line break may set one free.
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
        "~ Hex by mail: reply above this line ~",
        "Your private reply key is",
        "#hxaaaaaaaaaaaaaaaaaaaaaaaaaa",
    ];
    let examples = CATALOG.iter().flat_map(|entry| {
        let words = CLUB.iter().map(|it| it.command_words());
        words.map(|it| it.example(entry.example))
    });
    let extras = extras.into_iter().map(str::to_owned).cycle().take(300);
    let pieces = Vec::from_iter(examples.chain(extras));
    prop::collection::vec(prop::sample::select(pieces), 1..30).prop_map(|pieces| pieces.join(" "))
}

fn commands_in(content_type: &str, body: &str, scene: &Scene) -> Vec<String> {
    let raw =
        format!("From: ann@example.org\nContent-Type: {content_type}; charset=utf-8\n\n{body}");
    let context = mail::Context {
        own_address: &"hex@club.test".parse().unwrap(),
        authserv_id: None,
    };
    let text = mail::read(raw.as_bytes(), false, &context).text.unwrap();
    let typed = text.typed(&SentText::default()).unwrap();
    let reading = reader::read(Subject::None, &typed, scene);
    reading.decision.act.into_iter().map(|it| it.line).collect()
}

#[test]
fn a_line_that_was_held_back_is_still_true_of_each_part() {
    let language = CLUB.english();
    let mut held = Letter::default();
    held.say(side(Color::White));
    let mut stored = StoredLetter::default();
    stored.append(held, &CLUB).unwrap();
    let json = serde_json::to_string(&stored).unwrap();
    let mut letter = Letter::default();
    letter.begin_with(serde_json::from_str(&json).unwrap());
    for (has_pictures, in_html) in [(true, "White"), (false, "White (H)")] {
        let worded = Worded::new(&letter, language, &CLUB, has_pictures).unwrap();
        assert_eq!(worded.text_blocks[0].texts(), ["White (H)"]);
        assert_eq!(worded.blocks[0].texts(), [in_html]);
    }
}

#[test]
fn a_letter_of_any_length_is_cut_to_fit_and_keeps_its_start_and_its_key() {
    let mut letter = Letter::default();
    for number in 0..3_000 {
        letter.relay(&format!("ユキ{number}"), &"よろしく".repeat(50));
    }
    let key = ReplyKey::random();
    let worded = Worded::new(&letter, CLUB.english(), &CLUB, false).unwrap();
    let club = "hex@club.test".parse().unwrap();
    let html = worded.html(&club, &key, 0).unwrap();
    assert!(mail::is_sent_within(&html, 95_000) && !mail::is_sent_within(&html, 90_000));
    assert!(html.contains("ユキ0") && html.contains("plain") && html.contains(key.expose()));
    assert!(worded.text(&key).contains("ユキ2999"));
}

proptest! {
    #![proptest_config(crate::seeded_cases(300))]

    #[test]
    fn a_letter_that_comes_back_holds_no_command(
        paragraph in dangerous_text(),
        row in dangerous_text(),
        chat in dangerous_text(),
        name in prop::sample::select(&["ann", "f6", "say", "resign", "challenge", "czat", "aufgeben"][..]),
        written_in in any_language(),
        read_in in any_language(),
        width in 20..80usize,
    ) {
        // The player may have changed their language since.
        let [written_in, read_in] = [written_in, read_in].map(|tag| CLUB.find(&tag).unwrap());
        let vocabulary = Vocabulary::of(read_in).and(written_in).in_club(&CLUB);
        let scene = &Scene { vocabulary, ..Scene::default() };
        let mut letter = Letter::default();
        let harmless = |text: &str| Message::verbatim(mail::without_secrets(text));
        letter.headline(Message::verbatim("It is your move."));
        letter.say(harmless(&paragraph));
        letter.add(Block::Table(vec![(Message::verbatim(name), harmless(&row))]));
        letter.relay(name, &chat);
        letter.offer(["yes", "resign"]);
        letter.offer([Button::labelled(Message::verbatim("Time to resign"), "resign")]);
        let key = ReplyKey::random();
        let worded = Worded::new(&letter, written_in, &CLUB, false).unwrap();
        let text = worded.text(&key);
        let html = worded.html(&"hex@club.test".parse().unwrap(), &key, 0).unwrap();

        let command = text.lines().find(|line| reader::is_command(line, &scene.vocabulary));
        prop_assert_eq!(command, None);
        // The key stays whole, with the mark that it has before it outside English.
        let rewrapped = textwrap::fill(&text, width.max(ReplyKey::LENGTH + 1));
        for body in [textwrap::indent(&textwrap::fill(&text, width), "> "), rewrapped, text] {
            prop_assert_eq!(commands_in("text/plain", &body, scene), [""; 0]);
        }
        prop_assert_eq!(commands_in("text/html", &html, scene), [""; 0]);
    }
}
