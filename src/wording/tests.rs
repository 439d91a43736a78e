//! English has exactly the messages that the code declares, and other languages fit it. A message
//! that is declared but never used is found by the compiler, as dead code.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use regex::Regex;

use super::fluent;
use super::language::Sources;
use super::languages::BUILT_IN;
use super::{
    Argument, BoardForm, Date, Deadline, Declared, DeclaredByTable, Duration, Language, Languages,
    Message, Presentation, Time, edges, listed, side,
};
use crate::clock::{self, DAY, HOUR, Zone};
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

/// The ids of the messages in a Fluent file.
fn ids(source: &str) -> BTreeSet<&str> {
    let entry = Regex::new(r"(?m)^([A-Za-z][\w-]*) =").unwrap();
    let found = entry.captures_iter(source);
    found.map(|found| found.extract::<1>().1[0]).collect()
}

/// A language that has only these messages, and nothing to fall back on.
fn language(tag: &str, source: &str) -> Language {
    Language::new(tag.parse().unwrap(), sources(source), None)
}

fn english() -> Arc<Language> {
    Languages::default().english().clone()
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
    let language = english();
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
    assert!(!language.differs_by_part(&color));
    assert!(!language.differs_by_part(&Duration(DAY + HOUR).into_message()));
}

#[test]
fn english_has_exactly_the_messages_and_variables_that_the_code_declares() {
    let declared = declared();
    let source = BUILT_IN.iter().find(|it| it.tag == "en").unwrap().messages;
    let (written, wanted) = (ids(source), declared.keys().map(String::as_str).collect());
    let differing = Vec::from_iter(written.symmetric_difference(&wanted));
    assert!(differing.is_empty(), "missing or unused: {differing:?}");
    let english = english();
    for (id, given) in &declared {
        let pattern = english.bundle().get_message(id).unwrap().value().unwrap();
        let used = fluent::uses(english.bundle(), pattern)
            .variables
            .into_iter();
        let used = used.map(|it| fluent::name_and_form(it).0);
        assert_eq!(
            BTreeSet::from_iter(used.filter(|it| !Presentation::VARIABLES.contains(it))),
            BTreeSet::from_iter(given.iter().copied()),
            "{id}"
        );
    }
}

/// A missing message is no fault, so that a new sentence never waits for a translator.
#[test]
fn no_language_has_a_fault_and_what_each_lacks_is_listed() {
    let languages = Languages::default();
    let mut faults = Vec::new();
    for file in BUILT_IN {
        let own = languages.find(file.tag).unwrap().bundle();
        for (line, fault) in fluent::faults(file.messages, own, languages.english().bundle()) {
            faults.push(format!("locales/{}/messages.ftl:{line}: {fault}", file.tag));
        }
        for fault in &languages.find(file.tag).unwrap().command_words().faults {
            let (line, what) = (fault.line, &fault.what);
            faults.push(format!("locales/{}/commands.toml:{line}: {what}", file.tag));
        }
        let lacks = Vec::from_iter(declared().into_keys().filter(|id| !own.has_message(id)));
        println!("{} lacks {}: {}", file.tag, lacks.len(), lacks.join(" "));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_message_renders_for_each_plural_and_choice() {
    let values = [0, 1, 2, 5].map(Message::Number).into_iter();
    let values: Vec<_> = values
        .chain([true, false].map(Argument::into_message))
        .collect();
    for file in BUILT_IN {
        let (language, written) = (language(file.tag, file.messages), ids(file.messages));
        let declared = declared().into_iter();
        for (id, variables) in declared.filter(|(id, _)| written.contains(&**id)) {
            for (value, seen) in values.iter().zip(presentations().cycle()) {
                let variables = variables
                    .iter()
                    .map(|&name| (name.into(), value.clone()))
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
    let words = |message: Message| english().words(&message).unwrap();
    assert_eq!(
        words(Duration(DAY + 2 * HOUR).into_message()),
        "1 day 2 hours"
    );
    assert_eq!(words(Duration(59).into_message()), "0 minutes");
    assert_eq!(words(listed(["a", "b", "c"])), "a, b and c");
    assert_eq!(words(listed(["a"])), "a");
    assert_eq!(words(Date(1_800_000_000).into_message()), "15 Jan 2027");
    for at in (0..366).map(|day| 1_800_000_000 + day * DAY) {
        let zone = Zone::named("Europe/Oslo").unwrap();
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
    let language = language("uk", &source);

    let at = Time(1_800_000_000, Zone::UTC);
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
                .map(|&name| (name.into(), Message::Number(2)))
                .collect(),
        });
    for message in messages.chain(values) {
        let words = language.words(&message).unwrap().replace("UTC", "");
        let has_english = words.contains(|c: char| c.is_ascii_alphabetic());
        assert!(words.contains('ж') && !has_english, "{message:?}: {words}");
    }
}

#[test]
fn a_language_has_its_own_plurals_and_forms_and_falls_back_to_english() {
    let source = "
Hours = { $hours } { $hours ->
        [one] godzina
        [few] godziny
       *[many] godzin
    }
    .acc = { $hours } godzinę
Minutes = { $seconds } sekund
Reminder = Masz jeszcze { $left-acc }.
";
    let polish = Language::new("pl".parse().unwrap(), sources(source), Some(english()));
    let words = |seconds| polish.words(&Duration(seconds).into_message()).unwrap();
    assert_eq!(
        [HOUR, 2 * HOUR, 5 * HOUR, 22 * HOUR, DAY, 60].map(words),
        [
            "1 godzina",
            "2 godziny",
            "5 godzin",
            "22 godziny",
            "1 day",
            "1 minute"
        ]
    );
    let reminder = |left| {
        let (id, variables) = ("Reminder".into(), vec![("left".into(), left)]);
        polish.words(&Message::Fluent { id, variables }).unwrap()
    };
    assert_eq!(
        reminder(Duration(HOUR).into_message()),
        "Masz jeszcze 1 godzinę."
    );
    assert_eq!(reminder(Message::verbatim("X")), "Masz jeszcze X.");
}

#[test]
fn a_form_alone_can_differ_between_the_text_and_the_html() {
    let source = "
Hours = { $hours } h
    .gen = { $part ->
            [html] { $hours } godzin
           *[text] { $hours } h
        }
";
    let message = Duration(5 * HOUR).into_message();
    assert!(language("pl", source).differs_by_part(&message));
}

fn sources(messages: &str) -> Sources {
    Sources {
        messages: vec![messages.to_owned().into()],
        ..Sources::default()
    }
}
