//! The commands in each built-in language.

use std::sync::LazyLock;

use regex::Regex;

use super::command_on;
use crate::command::{
    CATALOG, MailCommand, Mistake, Parsed, Topic, Vocabulary, Written, clashes_with_english, fold,
};
use crate::wording::{Language, Languages, Message};

static CLUB: LazyLock<Languages> = LazyLock::new(Languages::default);

fn language(tag: &str) -> &'static Language {
    CLUB.find(tag).unwrap()
}

fn read(language: &Language, line: &str) -> Option<Written> {
    command_on(&fold(line), &Vocabulary::of(language).in_club(&CLUB))
}

fn command(language: &Language, line: &str) -> Option<MailCommand> {
    read(language, line).map(|it| it.command)
}

fn file(language: &Language, name: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read_to_string(format!("{root}/locales/{}/{name}", language.tag)).unwrap()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// English lines with each word that can follow a command, beside the examples of `help`.
const MORE_LINES: [&str; 26] = [
    "play size 9 level beginner first no swap",
    "play level club second swap pieces",
    "play expert handicap",
    "challenge bot master",
    "seek 11x11, swap, clock 7+2, rated",
    "challenge Ann Smith size 9 first unrated",
    "invite ann@example.org clock 3+1",
    "if d4 then e5 if any then swap",
    "game 12: if d4 then e5",
    "game 12: say first game, then yes",
    "12: accept",
    "preview 12 swap e7",
    "retry 12#7",
    "vacation 3 days",
    "ladder join big",
    "ladder challenge Ann Smith on big",
    "puzzle easy",
    "puzzle medium",
    "learn goal",
    "learn row3",
    "learn handicap",
    "set board upright",
    "set colours black",
    "set receipts on",
    "set digest 18",
    "help resign",
];

#[test]
fn each_command_is_shown_in_words_that_are_read_back_as_it() {
    let topics = CATALOG
        .iter()
        .map(|it| format!("help {}", <&str>::from(it.topic)));
    let lines = CATALOG.iter().map(|it| it.example).chain(MORE_LINES);
    let mut lines = Vec::from_iter(lines.map(str::to_owned).chain(topics));
    lines.dedup();
    let stays_english = |line: &str| {
        let entry = CATALOG.iter().find(|it| it.example == line);
        entry.is_some_and(|it| it.topic == Topic::Pbem) || line.starts_with("admin")
    };
    let mut faults = Vec::new();
    for line in &lines {
        let meant = command(CLUB.english(), line);
        assert!(meant.is_some(), "{line}");
        for language in CLUB.iter() {
            let words = language.command_words();
            let shown = words.command_line(line);
            let is_ambiguous = !words.ambiguous.keys(line).is_empty();
            if command(language, &shown) != meant
                || (command(language, line) != meant && !is_ambiguous)
            {
                faults.push(format!("{language:?} misreads {line:?} or {shown:?}"));
            }
            // A line may only stay as it is if the language has the same words for it.
            let has_other_word = words.commands.iter().any(|(_, key)| {
                format!("{line} ").starts_with(&format!("{key} "))
                    && words.commands.shown(key) != Some(key)
            });
            if (shown == *line && has_other_word) || (shown != *line && stays_english(line)) {
                faults.push(format!("{language:?} shows {line:?} as {shown:?}"));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn each_phrase_means_its_key_and_nothing_else_in_english() {
    let mut faults = Vec::new();
    for language in CLUB.iter() {
        let table: toml::Table = file(language, "commands.toml").parse().unwrap();
        for (key, phrases) in table["commands"].as_table().unwrap() {
            let rest = CATALOG.iter().find_map(|it| {
                let rest = it.example.strip_prefix(key)?;
                (rest.is_empty() || rest.starts_with(' ')).then_some(rest)
            });
            let rest = rest.unwrap_or_default();
            let meant = command(CLUB.english(), &format!("{key}{rest}"));
            for phrase in phrases
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it.as_str().unwrap())
            {
                let spellings = [
                    phrase.to_owned(),
                    phrase.to_uppercase(),
                    crate::club::plain_name(phrase),
                ];
                let is_misread = |it: &&String| command(language, &format!("{it}{rest}")) != meant;
                faults.extend(
                    spellings
                        .iter()
                        .filter(is_misread)
                        .map(|it| format!("{it:?} is not {key:?}")),
                );
                faults.extend(
                    clashes_with_english(phrase, key).then(|| format!("{phrase:?} is English")),
                );
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn lines_are_read_as_people_type_them() {
    let mut faults = Vec::new();
    for (tag, typed, english) in [
        (
            "de",
            "Spielen, Groesse 9, ohne Tausch!",
            "play size 9 no swap",
        ),
        ("de", "play größe 9", "play size 9"),
        ("de", "spielen size 9", "play size 9"),
        ("de", "Partie 12: aufgeben", "resign 12"),
        ("de", "zug zurück", "undo"),
        ("de", "Hallo Bob, Zug f6. Viel Glück!", "f6"),
        ("de", "herausfordern Anna Schwarz", "challenge Anna Schwarz"),
        (
            "de",
            "challenge Hans Meister größe 9",
            "challenge Hans Meister size 9",
        ),
        (
            "de",
            "herausfordern Uhr nachziehend",
            "challenge Uhr second",
        ),
        ("de", "name Rot Aus", "name Rot Aus"),
        (
            "de",
            "chat wenn du willst, dann ja",
            "say wenn du willst, dann ja",
        ),
        (
            "de",
            "rangliste fordern Ann auf leicht",
            "ladder challenge Ann on leicht",
        ),
        ("de", "admin event create Größe", "admin event create Größe"),
        ("fr", "dire : bonne partie", "say bonne partie"),
        ("fr", "J’abandonne", "resign"),
        ("fr", "si d4 alors e5", "if d4 then e5"),
        ("fr", "résumé non", "set digest off"),
        ("es", "si", "yes"),
        ("es", "si juega d4 entonces e5", "if d4 then e5"),
        ("es", "¿Por qué no f6?", "why not f6"),
        ("es", "retar a María Rojas", "challenge María Rojas"),
        (
            "es",
            "escalafon retar Ana en grande",
            "ladder challenge Ana on grande",
        ),
        ("es", "imágenes sí", "set pictures on"),
        ("pl", "PODDAJE SIE", "resign"),
        ("pl", "nie obserwuj 12", "unwatch 12"),
        ("pl", "set digest to 18", "set digest 18"),
        ("pl", "jeśli d4 to e5", "if d4 then e5"),
        ("de", "Tagesmail um 18 Uhr", "set digest 18"),
        ("fr", "résumé 18h", "set digest 18"),
        ("fr", "résumé à 18 heures", "set digest 18"),
        ("es", "resumen a las 18 h", "set digest 18"),
        ("es", "imprimir 9 carta", "print 9 letter"),
        ("de", "zeitzone Zuerich", "set time zone Europe/Zurich"),
        ("de", "Zeitzone: MEZ", "set time zone Berlin"),
        ("en", "set time zone America/Bogotá", "set time zone Bogota"),
        (
            "es",
            "zona horaria Ciudad de México",
            "set time zone Mexico City",
        ),
        ("pl", "strefa czasowa Warszawa", "set time zone Warsaw"),
    ] {
        let (found, meant) = (
            command(language(tag), typed),
            command(CLUB.english(), english),
        );
        if found != meant || meant.is_none() {
            faults.push(format!("{typed:?} is {found:?}, not {meant:?}"));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_command_can_be_copied_with_the_quotation_marks_of_its_language() {
    let mut faults = Vec::new();
    for language in CLUB.iter() {
        for entry in CATALOG {
            let shown = language.command_words().command_line(entry.example);
            let (id, variables) = (
                "CommandInText".into(),
                vec![("command".into(), Message::verbatim(&shown))],
            );
            let quoted = language.words(&Message::Fluent { id, variables }).unwrap();
            let meant = command(language, &shown);
            let reads_in_straight_marks = command(language, &format!("\"{shown}\"")) == meant;
            if reads_in_straight_marks && command(language, &quoted) != meant {
                faults.push(quoted);
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn an_unknown_word_after_the_size_of_a_printout_is_a_mistake() {
    let spanish = Vocabulary::of(language("es"));
    assert!(matches!(
        spanish.parse("imprimir 9 folio"),
        Parsed::Wrong(_)
    ));
}

#[test]
fn another_languages_words_are_no_commands() {
    assert_eq!(command(CLUB.english(), "aufgeben"), None);
    assert_eq!(command(language("pl"), "abandonner"), None);
}

#[test]
fn conditional_moves_in_any_language_are_not_taken_for_talk() {
    let english = Vocabulary::of(CLUB.english()).in_club(&CLUB);
    for line in ["wenn d4 dann e5", "si d4 alors e5", "jeśli d4 to e5"] {
        assert!(matches!(english.parse(line), Parsed::Wrong(_)), "{line}");
    }
    assert!(matches!(english.parse("from a1 to b2"), Parsed::Prose(_)));
}

#[test]
fn a_sentence_that_starts_with_the_name_of_a_setting_is_prose() {
    let german = Vocabulary::of(language("de"));
    assert!(matches!(
        german.parse("Bilder bitte einschalten"),
        Parsed::Prose(Some(_))
    ));
    assert!(matches!(
        german.parse("set pictures bitte"),
        Parsed::Wrong(_)
    ));
}

#[test]
fn a_typing_mistake_is_corrected_in_the_players_words() {
    let german = Vocabulary::of(language("de"));
    assert_eq!(german.respelled("aufgebn").as_deref(), Some("aufgeben"));
    let Parsed::Wrong(Mistake::MistypedOption { nearest, .. }) =
        german.parse("spielen größe 9 nachzihend")
    else {
        panic!("the option was not recognised");
    };
    assert_eq!(language("de").words(&nearest).unwrap(), "nachziehend");
    let example = language("de").words(&Message::example("add address ADDRESS"));
    assert_eq!(example.unwrap(), "adresse hinzufügen ADRESSE");
}

/// The texts between backticks in a language's messages, with a sample for each variable.
fn in_backticks(language: &Language) -> Vec<String> {
    let source = file(language, "messages.ftl");
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    let text = Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ");
    let variable = Regex::new(r"\{ \$([\w-]+) \}").unwrap();
    let sample = |found: &regex::Captures| match &found[1] {
        "terms" => "11x11",
        "topic" => "pbem",
        "name" | "event" | "level" => "big",
        "address" => "ann@example.org",
        _ => "3",
    };
    let quoted = text.split('`').skip(1).step_by(2);
    let own = quoted.filter(|it| !it.starts_with('{'));
    own.map(|it| variable.replace_all(it, sample).into_owned())
        .collect()
}

#[test]
fn each_command_that_a_message_names_works_in_its_language() {
    // These are the same in every language: the operator's and organisers' words, dates, SGF and
    // paper sizes.
    let is_for_all = |text: &str| {
        ["admin", "hexpost", "--"]
            .iter()
            .any(|it| text.starts_with(it))
            || text.contains(['_', '['])
            || text.starts_with("20")
            || ["a4", "letter", "legal", "void", "unban", "decline"].contains(&text)
    };
    let mut faults = Vec::new();
    for language in CLUB.iter() {
        let words = language.command_words();
        let texts = in_backticks(language);
        assert!(texts.len() > 100, "{language:?}");
        for text in texts.iter().filter(|it| !is_for_all(it)) {
            // A message may name a command, an option or a value on its own.
            let mut shown = words
                .commands
                .all_shown()
                .chain(words.arguments.all_shown());
            let whole = read(language, text).or_else(|| read(language, &format!("seek {text}")));
            if shown.any(|it| it == text) {
                continue;
            }
            match whole {
                None => faults.push(format!("{language:?}: `{text}` is no command")),
                Some(_) if !words.is_translated() => {}
                Some(_)
                    if words.command_line(text) != *text
                        && command(CLUB.english(), text).is_some() =>
                {
                    faults.push(format!("{language:?}: `{text}` is in English"));
                }
                Some(_) => {}
            }
        }
    }
    assert_none(&faults);
}
