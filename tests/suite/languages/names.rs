//! Names that are inflected, or typed without their accents.

use crate::support::*;

/// A Polish club with Marek and Kasia on its ladder, and two events.
fn club() -> Club {
    let mut club = Club::with(&format!("{MAILDIRS}[club]\nlanguage = 'pl'"));
    for (person, name) in [("ann", "Kasia"), ("bob", "Marek")] {
        club.ask(vouched(person, &format!("name {name}")));
        club.ask(vouched(person, "ladder join"));
    }
    for name in ["Puchar Zimy", "Frühjahr"] {
        club.cli(&["admin", "event", "create", name, "--format", "swiss"]);
    }
    club.after(HOUR);
    club
}

#[test]
fn an_inflected_name_gets_a_suggestion_and_is_not_acted_on() {
    let mut club = club();
    for (typed, unknown, suggested) in [
        ("wyzwij Kasię rozmiar 9", "Kasię", "wyzwij Kasia rozmiar 9"),
        ("Wyzwij Kasię!", "Kasię", "wyzwij Kasia"),
        ("ranking wyzwij Kasię", "Kasię", "ranking wyzwij Kasia"),
        (
            "Zapisz mnie do Pucharu Zimy",
            "Pucharu Zimy",
            "zapisz mnie Puchar Zimy",
        ),
    ] {
        club.ask(vouched("bob", typed))
            .saying(&format!("„{unknown}”"))
            .saying(&format!("odpisz „{suggested}”"));
    }
    assert!(club.games().is_empty());
    club.send(vouched("bob", "„wyzwij Kasia rozmiar 9”"));
    assert_eq!(club.games().len(), 1);
}

#[test]
fn a_name_that_is_not_listed_is_not_suggested() {
    let mut club = club();
    // Nothing has shown that this address is its sender's.
    club.ask(fresh("piotr", "play size 5"));
    let answer = club.ask(vouched("bob", "wyzwij Piotra")).saying("„Piotra”");
    assert!(!answer.says("Czy chodzi"), "{}", answer.text);
}

#[test]
fn an_event_is_found_however_its_umlauts_are_typed() {
    let mut club = club();
    for typed in ["fruehjahr", "fruhjahr"] {
        let answer = club.ask(vouched("ann", &format!("standings {typed}")));
        assert!(!answer.says("Nie ma turnieju"), "{}", answer.text);
        assert!(answer.subject.contains("Frühjahr"), "{}", answer.subject);
    }
}

#[test]
fn a_name_is_found_with_any_keyboards_apostrophe() {
    let mut club = Club::new();
    club.send(vouched("pat", "name Pat O'Brien"));
    for typed in ["O’Brien", "O´Brien"] {
        club.ask(vouched("pat", &format!("player {typed}")))
            .saying("Pat O'Brien");
    }
}
