//! An operator adds a language, or rewords a message, from a folder.

use std::fs;

use crate::support::*;

/// A club whose `locales` folder has these files. `keys` are further lines of `[club]`.
fn club_with(keys: &str, files: &[(&str, &[u8])]) -> Club {
    let club = Club::in_english(MAILDIRS);
    for (name, content) in files {
        let path = club.path("words").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    club.configure(&format!("{MAILDIRS}[club]\nlocales = 'words'\n{keys}"));
    club
}

/// The code block of this kind in the manual's steps for adding a language.
fn example_in_manual(kind: &str) -> String {
    let page = include_str!("../../../docs/languages.md");
    let (_, steps) = page.split_once("## Adding a language").unwrap();
    let (_, rest) = steps.split_once(&format!("```{kind}\n")).unwrap();
    textwrap::dedent(rest.split_once("```").unwrap().0)
}

/// What a `check` that fails has printed.
fn complaints(club: &Club) -> String {
    let output = club.piped(&["check"], b"");
    assert!(!output.status.success());
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_manuals_steps_add_a_language() {
    let [messages, commands] = ["fluent", "toml"].map(example_in_manual);
    let files = [
        ("nl/messages.ftl", messages.as_bytes()),
        ("nl/commands.toml", commands.as_bytes()),
    ];
    let mut club = club_with("", &files);
    club.cli(&["check"]);

    let board = club.bot_game("ann");
    club.send(board.reply("set language Nederlands"));
    let board = club.ask(board.reply("bord")).saying("Jij bent aan zet.");
    assert_eq!(board.header("Content-Language"), Some("nl"));
    let board = club.ask(board.reply("d4")).saying("Je speelde d4.");
    assert!(board.says("top to bottom"), "the rest is in English");
    assert!(board.html.contains("opgeven"));
}

#[test]
fn a_message_is_reworded_from_a_file_that_notepad_saved() {
    let file = "\u{feff}YourMove =\r\n    Over to you,\r\n    dear friend.\r\n";
    let mut club = club_with("", &[("en/club.ftl", file.as_bytes())]);
    club.cli(&["check"]);
    let board = club.bot_game("ann").saying("Over to you, dear friend.");
    club.ask(board.reply("d4")).saying("You played d4.");
}

#[test]
fn check_names_each_fault_with_its_line_and_the_games_go_on() {
    let messages = "Black = Zwart\n\
                    Played = Je speelde { $veld }.\n\
                    YourMoev = Jij.\n\
                    TheirMove = { $name is aan zet.\n\
                    YourMove = Jij bent aan zet.\n";
    let files: [(&str, &[u8]); 4] = [
        ("nl/messages.ftl", messages.as_bytes()),
        ("nl/commands.toml", b"[commands]\nresing = ['opgeven']\n"),
        ("de/club.ftl", b"YourMove = Gr\xfc\xdfe"),
        ("messages.ftl", b"YourMove = Go."),
    ];
    let mut club = club_with("language = 'nl'", &files);
    let printed = complaints(&club);
    for fault in [
        "nl/messages.ftl, line 2: Played has no variable $veld",
        "nl/messages.ftl, line 3: hexpost has no message YourMoev",
        "nl/messages.ftl, line 4: ",
        "nl/commands.toml, line 2: [commands] has no key \"resing\"",
        "de/club.ftl: it is not in UTF-8",
        "words/messages.ftl is not read",
    ] {
        assert!(printed.contains(fault), "{fault}: {printed}");
    }

    let board = club.bot_game("ann");
    club.send(board.reply("set language nl"));
    club.ask(board.reply("d4"))
        .saying("You played d4.")
        .saying("Jij bent aan zet.");
}

#[test]
fn an_unknown_language_or_a_missing_folder_is_named() {
    let club = Club::in_english(MAILDIRS);
    for (key, named) in [
        ("language = 'nl'", "none of de, en, es, fr, pl"),
        ("locales = 'wrods'", "cannot read `locales`"),
    ] {
        club.configure(&format!("{MAILDIRS}[club]\n{key}"));
        let printed = complaints(&club);
        assert!(printed.contains(named), "{printed}");
    }
}
