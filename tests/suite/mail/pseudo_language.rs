//! The check for English in the pseudo-language finds what it should, and nothing else.

use std::fs;
use std::panic::catch_unwind;

use super::echo::{every_kind_of_mail, patient_club};
use crate::support::*;

/// Plays the start of a game, with some messages replaced, and returns why the story fails.
fn failure_with(messages: &'static str) -> String {
    let story = catch_unwind(|| {
        let mut club = Club::new().in_pseudo_language();
        let folder = club.path(pseudo::FOLDER).join(pseudo::TAG);
        fs::write(folder.join("replaced.ftl"), messages).unwrap();
        let board = club.ask(vouched("ann", "play size 5 no swap"));
        club.ask(board.reply("show"));
    });
    *story.unwrap_err().downcast().unwrap()
}

#[test]
fn no_kind_of_mail_has_english_in_it() {
    let mut club = patient_club().in_pseudo_language();
    for mail in every_kind_of_mail(&mut club) {
        assert_eq!(mail.header("Content-Language"), Some(pseudo::TAG));
    }
}

#[test]
fn english_in_any_part_of_a_mail_fails_the_story() {
    for (messages, leak) in [
        ("YourMove = Go ahead.", "ahead"),
        ("GameSubject = Match { $game }", "match"),
        ("BoardPicture = Rhombus", "rhombus"),
        // The variable's English value, which the story has typed too
        ("GameTerms = { $opening }", "swap"),
        ("PromptOtherCommands = `resign`", "resign"),
    ] {
        let failure = failure_with(messages);
        let expected = format!("English has leaked: {leak:?}");
        assert!(failure.contains(&expected), "{failure}");
    }
}

#[test]
#[should_panic(expected = "English has leaked: \"rung\" in \"Rung\"")]
fn english_in_a_page_fails_the_story() {
    let _club = Club::new().in_pseudo_language();
    let (tag, title) = (pseudo::TAG, pseudo::from_english("Ladder"));
    let page = format!("<html lang=\"{tag}\"><h1>{title}</h1><img alt=Rung>");
    assert!(leaks::checked_page(&page).contains("<h1>Ladder</h1>"));
}
