//! Every language has exactly the messages that the code declares. A message that is declared but
//! never used is found by the compiler, as dead code.

use std::collections::{BTreeMap, BTreeSet};

use chrono_tz::Tz;
use regex::{Captures, Regex};

use super::language::LOCALES;
use super::{
    Argument, BoardForm, Date, Deadline, Declared, DeclaredByTable, Duration, Language, Message,
    Presentation, Time, edges, listed, side,
};
use crate::clock::{self, DAY, HOUR};
use crate::club::ColorScheme;
use crate::hex::{Color, IllegalMove};

/// The variables of each message that the code declares, by id.
fn declared() -> BTreeMap<String, &'static [&'static str]> {
    let typed = inventory::iter::<Declared>().map(|it| (it.id.to_owned(), it.variables));
    let from_tables = inventory::iter::<DeclaredByTable>()
        .flat_map(|table| table.0())
        .map(|id| (id, &[][..]));
    let mut declared = BTreeMap::new();
    for (id, variables) in typed.chain(from_tables) {
        assert!(
            declared.insert(id.clone(), variables).is_none(),
            "{id} is declared twice"
        );
    }
    declared
}

/// The text of each entry of a Fluent file, by id.
fn entries(source: &str) -> BTreeMap<&str, &str> {
    let entry = Regex::new(r"(?m)^([A-Za-z][\w-]*) =(.*(?:\n .*)*)").unwrap();
    let parts = entry
        .captures_iter(source)
        .map(|found| found.extract::<2>().1);
    parts.map(|[id, text]| (id, text)).collect()
}

/// The text part, and the HTML part with each form of board.
fn presentations() -> impl Iterator<Item = Presentation> + Clone {
    let html =
        [BoardForm::Text, BoardForm::Upright, BoardForm::Slanted].map(|board| Presentation {
            is_html: true,
            board,
            colors: ColorScheme::RedAndBlue,
        });
    std::iter::once(Presentation::default()).chain(html)
}

#[test]
fn a_side_and_its_edges_are_named_as_the_reader_sees_them() {
    let language = Language::standard();
    let message = side(Color::Black).then(Some(edges(Color::Black)));
    let words = presentations().map(|seen| language.words_for(&message, seen).unwrap());
    assert_eq!(
        Vec::from_iter(words),
        [
            "Black (V) top to bottom",
            "Red (V) top to bottom",
            "Red upper right to lower left",
            "Red top to bottom"
        ]
    );
    let color = listed([Color::White, Color::Black]);
    assert!(language.differs_by_part(&message));
    assert!(language.differs_by_reader(&color) && !language.differs_by_part(&color));
    assert!(!language.differs_by_reader(&Duration(DAY + HOUR).into_message()));
}

#[test]
fn no_message_or_variable_is_missing_or_unused() {
    let declared = declared();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let reference = Regex::new(r"\{ ([A-Z]\w*) \}").unwrap();
    for (tag, source) in LOCALES {
        let entries = entries(source);
        let missing: Vec<_> = declared
            .keys()
            .filter(|id| !entries.contains_key(&***id))
            .collect();
        let unused: Vec<_> = entries
            .keys()
            .filter(|id| !declared.contains_key(**id))
            .collect();
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{tag}: missing {missing:?}, unused {unused:?}"
        );
        for (&id, text) in &entries {
            // An entry such as `{ Days }` inside another one takes its variables from the outer
            // one.
            let text = reference.replace_all(text, |found: &Captures| entries[&found[1]]);
            let used = variable
                .captures_iter(&text)
                .map(|found| found.extract::<1>().1[0])
                .filter(|name| !Presentation::VARIABLES.contains(name));
            let given = declared[id].iter().copied();
            assert_eq!(
                BTreeSet::from_iter(used),
                BTreeSet::from_iter(given),
                "{tag}: {id}"
            );
        }
    }
}

#[test]
fn every_message_renders_for_each_plural_and_choice() {
    let values = [0, 1, 2, 5].map(Message::Number).into_iter();
    let values: Vec<_> = values
        .chain([true, false].map(Argument::into_message))
        .collect();
    for (tag, source) in LOCALES {
        let language = Language::read(tag, source).unwrap();
        for (id, variables) in declared() {
            for (value, seen) in values.iter().zip(presentations().cycle()) {
                let variables = variables
                    .iter()
                    .map(|name| (*name, value.clone()))
                    .collect();
                let message = Message::Fluent {
                    id: id.clone().into(),
                    variables,
                };
                let words = language.words_for(&message, seen).unwrap();
                assert!(
                    !words.is_empty() && !words.contains(['{', '}']),
                    "{id}: {words:?}"
                );
                assert!(
                    !words.contains("  ") && words.trim() == words,
                    "{id}: {words:?}"
                );
            }
        }
    }
}

#[test]
fn plurals_lists_and_times_read_as_english() {
    let words = |message: Message| Language::standard().words(&message).unwrap();
    assert_eq!(
        words(Duration(DAY + 2 * HOUR).into_message()),
        "1 day 2 hours"
    );
    assert_eq!(words(Duration(59).into_message()), "0 minutes");
    assert_eq!(words(listed(["a", "b", "c"])), "a, b and c");
    assert_eq!(words(listed(["a"])), "a");
    assert_eq!(words(Date(1_800_000_000).into_message()), "15 Jan 2027");
    for at in (0..366).map(|day| 1_800_000_000 + day * DAY) {
        let zone = Tz::Europe__Oslo;
        assert_eq!(
            words(Time(at, zone).into_message()),
            clock::in_zone(at, zone)
        );
    }
}

#[test]
fn a_second_language_needs_only_its_words() {
    // Each message of this language is a Cyrillic letter and the message's variables.
    let entry = |(id, variables): (&String, &&[&str])| {
        let variables: String = variables.iter().map(|it| format!(" {{ ${it} }}")).collect();
        format!("{id} = ж{variables}\n")
    };
    let source: String = declared().iter().map(entry).collect();
    let language = Language::read("uk", &source).unwrap();

    let at = Time(1_800_000_000, Tz::UTC);
    let deadline = |days| Deadline {
        at,
        now: at.0 - days * DAY,
    };
    let values = [
        at.into_message(),
        Date(at.0).into_message(),
        deadline(1).into_message(),
        deadline(10).into_message(),
        Duration(DAY + HOUR).into_message(),
        listed([Color::Black, Color::White, Color::Black]),
        IllegalMove::NoSwap.into_message(),
    ];
    let messages = declared()
        .into_iter()
        .map(|(id, variables)| Message::Fluent {
            id: id.into(),
            variables: variables
                .iter()
                .map(|name| (*name, Message::Number(2)))
                .collect(),
        });
    for message in messages.chain(values) {
        let words = language.words(&message).unwrap().replace("UTC", "");
        let has_english = words.contains(|c: char| c.is_ascii_alphabetic());
        assert!(words.contains('ж') && !has_english, "{message:?}: {words}");
    }
}

#[test]
fn a_language_has_its_own_plurals_and_names_a_message_that_it_lacks() {
    let polish =
        "Hours = { $hours } { $hours ->\n [one] godzina\n [few] godziny\n *[many] godzin\n }";
    let polish = Language::read("pl", polish).unwrap();
    let words = |seconds| polish.words(&Duration(seconds).into_message());
    assert_eq!(
        [1, 2, 5, 22].map(|hours| words(hours * HOUR).unwrap()),
        ["1 godzina", "2 godziny", "5 godzin", "22 godziny"]
    );
    assert_eq!(
        words(DAY).unwrap_err().to_string(),
        "pl.ftl has no message Days"
    );
}
