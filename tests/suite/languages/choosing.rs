//! `set language`, and what becomes of the choice.

use serde_json::Value;

use crate::support::*;

#[test]
fn a_language_goes_by_its_tag_or_its_name_in_any_language() {
    let mut club = Club::in_english(MAILDIRS);
    let mut board = club.bot_game("ann");
    for (name, tag) in [
        ("de", "de"),
        ("francais", "fr"),
        ("Polnisch, thanks", "pl"),
        ("to Spanish", "es"),
        ("de-AT", "de"),
        ("angielski", "en"),
    ] {
        let typed = format!("set language {name}");
        board = club.ask(board.reply(&typed)).in_language(tag);
        assert_eq!(board.game(), 1);
    }
    club.ask(board.reply("c3")).saying("You played c3");
}

#[test]
fn without_a_known_name_the_languages_are_listed_with_buttons() {
    let mut club = Club::in_english(MAILDIRS);
    club.bot_game("ann");
    club.ask(fresh("ann", "set language"))
        .saying("I write to you in English");
    let list = club.ask(vouched("ann", "set language Klingon"));
    let list = list.saying("I do not know that language");
    let list = list.saying("Polski: reply \"set language polski\"");
    assert_eq!(list.taps().len(), 5);
    club.ask(list.tap("set language français"))
        .in_language("fr");
}

#[test]
fn someone_who_cannot_read_the_welcome_gets_it_again() {
    let mut club = Club::in_english(MAILDIRS);
    let welcome = club.ask(fresh("ann", "Hi"));
    club.ask(welcome.tap("set language polski"))
        .saying("Witaj!");

    let welcome = club.ask(fresh("bob", "Hi"));
    club.ask(welcome.reply("Deutsch")).saying("Willkommen!");
    club.ask(fresh("cat", "Deutsch")).saying("Willkommen!");
}

#[test]
fn the_text_of_a_first_mail_has_each_way_out_in_its_own_words() {
    let mut club = Club::with(&format!("{MAILDIRS}[club]\nlanguage = 'pl'"));
    for (tag, name, command) in [
        ("de", "Deutsch", "sprache Deutsch"),
        ("en", "English", "set language English"),
        ("es", "Español", "idioma español"),
        ("fr", "Français", "langue français"),
    ] {
        let welcome = club.ask(fresh(tag, "Cześć")).in_language("pl");
        let welcome = welcome.saying(&format!("{name}: „{command}”"));
        club.ask(welcome.reply(command)).in_language(tag);
    }
}

#[test]
fn an_invitation_can_be_had_again_in_another_language() {
    let mut club = Club::in_english(MAILDIRS);
    let sent = club.send(vouched("ann", "challenge bob@example.org size 5"));
    let again = club.ask(sent.to("bob").reply("Polski")).in_language("pl");
    let sent = club.send(again.reply("accept"));
    sent.to("bob").saying("partia się zaczyna");

    // In a game, the name of a language is chat.
    let sent = club.send(sent.to("ann").reply("Polish?"));
    sent.to("ann").in_language("en");
    sent.to("bob").saying("Polish?");
}

#[test]
fn a_forger_cannot_change_a_players_language() {
    let mut club = Club::in_english(MAILDIRS);
    club.bot_game("ann");
    let question = club.ask(fresh("ann", "set language pl")).in_language("en");
    club.ask(vouched("ann", "rules")).in_language("en");
    club.ask(question.reply("yes")).in_language("pl");
}

#[test]
fn the_language_is_among_the_settings_and_ends_with_the_account() {
    let mut club = Club::in_english(MAILDIRS);
    club.join("ann");
    club.ask(vouched("ann", "set language pl"));
    club.ask(vouched("ann", "settings")).saying("polski");
    let data = club.ask(vouched("ann", "my data"));
    let data: Value = serde_json::from_str(&data.file("hexpost-data.json").unwrap()).unwrap();
    assert_eq!(data["settings"]["language"], "pl");

    let farewell = club.confirm(vouched("ann", "delete me")).only();
    farewell.saying("Twoje konto zostało usunięte");
    club.after(HOUR);
    club.ask(vouched("ann", "rules")).in_language("en");
}

#[test]
fn the_language_goes_with_a_player_to_other_addresses() {
    let mut club = Club::of_members("ann");
    club.ask(vouched("ann", "set language de"));
    let sent = club.send(vouched("ann", "add address work@example.org"));
    let question = sent.to("work").in_language("de");
    club.ask(question.reply("yes")).in_language("de");
    club.ask(vouched("work", "set language fr"));
    club.ask(vouched("ann", "rules")).in_language("fr");

    let sent = club.admin("address ann new@example.org");
    sent.to("new").in_language("fr");
}

#[test]
fn a_merged_account_keeps_its_language_unless_it_has_none() {
    let mut club = Club::of_members("ann bob cat");
    club.ask(vouched("ann", "set language de"));
    club.ask(vouched("cat", "set language pl"));
    club.admin("merge ann bob");
    club.ask(vouched("bob", "rules")).in_language("de");
    club.admin("merge bob cat");
    for person in ["ann", "cat"] {
        club.ask(vouched(person, "rules")).in_language("pl");
    }
}

#[test]
fn a_question_about_another_language_is_asked_in_that_language() {
    let mut club = Club::in_english(MAILDIRS);
    let board = club.bot_game("ann");
    let request = || board.reply("Schreib mir bitte auf Deutsch");
    let question = club.ask(request()).in_language("de");
    club.ask(question.reply("nein")).in_language("en");
    let question = club.ask(request()).in_language("de");
    club.ask(question.reply("ja")).in_language("de");
    club.ask(board.reply("c3")).in_language("de");
}
