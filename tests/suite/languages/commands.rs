//! Commands, buttons and help in a player's own words.

use std::fs;

use scraper::{Html, Selector};

use crate::support::*;

fn club_in(tag: &str) -> Club {
    Club::with(&format!("{MAILDIRS}[club]\nlanguage = '{tag}'"))
}

/// Ann's invitation to Bob, who has chosen this language.
fn invitation_in(club: &mut Club, tag: &str) -> Mail {
    club.ask(vouched("bob", &format!("set language {tag}")));
    club.send(vouched("ann", "challenge bob@example.org size 5"))
        .to("bob")
}

#[test]
fn buttons_and_help_show_the_players_words_and_are_not_to_be_translated() {
    let mut club = club_in("de");
    let invitation = invitation_in(&mut club, "de");
    assert_eq!(invitation.taps()[..2], ["annehmen", "ablehnen"]);
    let help = club
        .ask(vouched("bob", "hilfe menschen"))
        .saying("herausfordern NAME ungewertet");
    let untranslated = |mail: &Mail| {
        let page = Html::parse_document(&mail.html);
        let marked = Selector::parse("[translate=no]").unwrap();
        Vec::from_iter(page.select(&marked).map(|it| String::from_iter(it.text())))
    };
    for words in ["hilfe menschen", "einladen ADRESSE", "chat Viel Glück!"] {
        assert!(
            untranslated(&help).iter().any(|it| it == words),
            "{words}: {}",
            help.html
        );
    }
    assert!(
        untranslated(&invitation)
            .iter()
            .any(|it| it.ends_with("Annehmen"))
    );
}

#[test]
fn a_button_in_old_mail_works_after_a_change_of_language() {
    let mut club = Club::new();
    let invitation = invitation_in(&mut club, "de");
    club.ask(vouched("bob", "set language fr"));
    let anns = club.send(invitation.tap("annehmen")).to("ann");
    let bobs = club.send(anns.reply("c3")).to("bob");
    club.ask(vouched("bob", "langue anglais"));
    club.send(bobs.tap("échanger"));
    assert_eq!(club.moves(&anns), ["c3", "swap-sides"]);
}

#[test]
fn the_words_that_a_mail_asks_for_work_in_reply_to_it() {
    let mut club = Club::new();
    let invitation = invitation_in(&mut club, "es");
    club.ask(vouched("bob", "set language en"));
    club.send(invitation.reply("aceptar"))
        .to("ann")
        .saying("It is your move");
}

#[test]
fn the_language_can_be_chosen_in_the_words_of_any_language() {
    let mut club = club_in("pl");
    club.join("ann");
    let answer = club.ask(vouched("ann", "Sprache Deutsch"));
    assert_eq!(answer.header("Content-Language"), Some("de"));
}

#[test]
fn a_polish_no_is_asked_about_and_never_declines() {
    for typed in ["no", "No!", "no dobra", "No, to gramy", "no jasne"] {
        let mut club = Club::new();
        let invitation = invitation_in(&mut club, "pl");
        let sent = club.send(invitation.reply(typed));
        if club.game(&invitation)["status"] != "active" {
            club.send(sent.to("bob").saying("Przyjąć").reply("tak"));
        }
        assert_eq!(club.game(&invitation)["status"], "active", "{typed}");
    }
}

#[test]
fn a_polish_no_settles_no_question_but_an_english_button_does() {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    let in_english = club.ask(anns.tap("resign"));
    club.ask(vouched("ann", "set language pl"));
    club.ask(in_english.tap("no"))
        .saying("Dobrze, nie robię tego");
    let question = club.ask(anns.tap("resign"));
    club.ask(question.reply("no")).saying("Poddać partię 1?");
    assert_eq!(club.game(&anns)["status"], "active");
}

#[test]
fn a_spanish_no_declines() {
    let mut club = Club::new();
    let invitation = invitation_in(&mut club, "es");
    club.send(invitation.reply("no"))
        .to("ann")
        .saying("declined");
}

#[test]
fn chat_is_passed_on_as_typed_and_conditional_moves_are_not() {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    club.ask(vouched("ann", "set language de"));
    let sent = club.send(anns.reply("c3\nwenn d4 dann e5\nchat Größe ist nicht alles, ja?"));
    sent.to("ann").saying("„wenn d4 dann e5“");
    let bobs = sent.to("bob").saying("Größe ist nicht alles, ja?");
    assert!(
        !bobs.says("wenn d4") && !bobs.says("if d4"),
        "{}",
        bobs.text
    );
    club.send(bobs.reply("d4"));
    assert_eq!(club.moves(&anns), ["a1", "b2", "c3", "d4", "e5"]);
}

#[test]
fn a_further_ladder_is_named_in_the_players_words() {
    let mut club = Club::with(&format!("{MAILDIRS}[club]\nlanguage = 'de'\n[ladders.big]"));
    club.ask(vouched("ann", "rangliste beitreten big"));
    let table = club.ask(vouched("bob", "rangliste beitreten big"));
    table.saying("„rangliste fordern ann auf big“");
    club.send(vouched("bob", "rangliste fordern ann auf big"));
    assert_eq!(club.games().len(), 1);
}

#[test]
fn a_refusal_quotes_no_english() {
    let mut club = club_in("pl");
    club.join("ann");
    for (typed, answer) in [
        ("graj rozmiar trudny", "„trudny”"),
        ("graj rozmiar 9 dzień", "„dzień”"),
        ("graj poziom czerwone", "„czerwone”"),
        ("strefa czasowa Nowa Huta", "„Nowa Huta”"),
    ] {
        club.ask(vouched("ann", typed)).saying(answer);
    }
}

#[test]
fn an_everyday_word_can_follow_the_word_for_level() {
    let mut club = club_in("pl");
    club.ask(vouched("ann", "graj poziom łatwy"))
        .saying("(poziom 6)");
}

#[test]
fn a_swap_that_is_taken_back_is_named_in_the_players_words() {
    let mut club = club_in("de");
    let [anns, _] = {
        let invitation = invitation_in(&mut club, "de");
        let sent = club.send(invitation.reply("annehmen"));
        club.play([sent.to("ann"), sent.to("bob")], "c3 swap")
    };
    let bobs = club.send(anns.reply("zurücknehmen")).to("bob");
    club.send(bobs.reply("annehmen"))
        .to("ann")
        .saying("Zurückgenommen: c3 und Tausch.");
}

#[test]
fn an_organiser_is_told_of_admin_commands_in_their_own_words() {
    let table = "[club]\nlanguage = 'de'\norganisers = ['me@example.org']";
    let mut club = Club::with(&format!("{MAILDIRS}{table}"));
    club.join("me");
    for typed in ["admin sperren bert", "Admin sperren Bert"] {
        club.ask(vouched("me", typed))
            .saying("Diesen „admin“-Befehl kenne ich nicht");
    }
    club.ask(vouched("me", "admin pair"))
        .saying("„admin pair ERSTER ZWEITER [OPTIONS]“");
    club.ask(vouched("me", "hilfe admin"))
        .saying("admin rename SPIELER NAME")
        .saying("admin correct 12 SIEGER");
    club.ask(vouched("ann", "admin sperren bert"))
        .saying("an die Klubleitung weitergeben?");
}

#[test]
fn an_operator_adds_command_words_and_is_told_the_line_of_each_fault() {
    let club_table = "[club]\nlanguage = 'nl'\nlocales = 'words'";
    let mut club = Club::with(&format!("{MAILDIRS}{club_table}"));
    let lines = [
        "[commands]",
        "play = ['spelen']",
        "resign = ['opgeven', 'help']",
        "undo = ['terug', 'spelen']",
        "dance = ['dansen']",
        "[arguments]",
        "size = ['grootte']",
    ];
    fs::create_dir_all(club.path("words/nl")).unwrap();
    fs::write(club.path("words/nl/commands.toml"), lines.join("\n")).unwrap();

    let board = club.ask(vouched("ann", "spelen grootte 5 beginner"));
    assert_eq!(board.free_cells().len(), 25);
    let board = club.ask(board.reply("c3"));
    assert!(
        board.taps().iter().any(|it| it == "opgeven"),
        "{:?}",
        board.taps()
    );

    let check = club.piped(&["check"], b"");
    let said = String::from_utf8([check.stdout, check.stderr].concat()).unwrap();
    for fault in [
        "commands.toml, line 3: \"help\" is an English command with another meaning",
        "commands.toml, line 4: \"spelen\" stands for both \"play\" and \"undo\"",
        "commands.toml, line 5: [commands] has no key \"dance\"",
    ] {
        assert!(said.contains(fault), "{said}");
    }
}

#[test]
fn words_whose_guessed_meaning_is_impossible_are_passed_on() {
    for (tag, talk) in [
        ("en", "Rematch comes later"),
        ("en", "Can we have a rematch after this one?"),
        ("de", "Spielen wir danach noch eine?"),
        ("de", "Revanche gibt es später"),
        ("fr", "Fin des vacances, snif."),
    ] {
        let mut club = Club::new();
        let invitation = invitation_in(&mut club, tag);
        let anns = club.send(invitation.reply("accept")).to("ann");
        let bobs = club.send(anns.reply("c3")).to("bob");
        club.send(bobs.reply(talk)).to("ann").saying(talk);
    }
}
