//! The language of someone who has chosen none.

use crate::support::*;

const GERMAN_CLUB: &str = "[club]\nlanguage = 'de'\n";

#[test]
fn a_greeting_gets_the_welcome_in_its_language() {
    let mut club = Club::in_english(MAILDIRS);
    for (person, greeting, tag, welcome) in [
        ("ann", "Hi", "en", "Welcome!"),
        ("bob", "Hallo", "de", "Willkommen!"),
        ("fay", "Hallo, was ist das hier?", "de", "Willkommen!"),
        ("cat", "Bonjour", "fr", "Bienvenue"),
        ("dan", "Hola", "es", "Hex"),
        ("eve", "Cześć", "pl", "Witaj!"),
    ] {
        let answer = club.ask(fresh(person, greeting));
        answer.in_language(tag).saying(welcome);
    }
}

#[test]
fn a_native_command_shows_a_language_and_an_english_one_does_not() {
    let mut club = Club::with(&format!("{MAILDIRS}{GERMAN_CLUB}"));
    club.ask(fresh("ann", "play")).in_language("de");
    let board = club.ask(fresh("bob", "jouer")).in_language("fr");
    assert_eq!(club.game(&board)["status"], "active");
    club.ask(fresh("cat", "Hello, how does this work?"))
        .in_language("en");
}

#[test]
fn later_mails_do_not_change_the_language() {
    let mut club = Club::in_english(MAILDIRS);
    let welcome = club.ask(fresh("ann", "Hallo"));
    let english = "Good morning, could you please explain the rules to me?";
    club.ask(fresh("ann", english)).in_language("de");
    club.ask(welcome.reply(english)).in_language("de");
    club.ask(vouched("ann", "Dzień dobry, jakie są zasady gry?"))
        .in_language("de");

    let board = club.bot_game("bob");
    club.ask(board.reply("Guten Morgen, ich spiele c3."))
        .in_language("en");
    club.ask(vouched("bob", "Guten Tag, wie geht das Spiel?"))
        .in_language("en");
}

#[test]
fn two_players_of_one_game_each_read_their_own_language_and_dates() {
    let mut club = Club::in_english(MAILDIRS);
    club.ask(vouched("ann", "Hallo"));
    let sent = club.send(vouched("ann", "challenge bob@example.org size 5"));
    let invitation = sent.to("bob").in_language("en");
    let sent = club.send(invitation.reply("Dzień dobry!\naccept"));
    let anns = sent.to("ann").in_language("de");
    let bobs = sent.to("bob").in_language("pl");
    assert!(anns.subject.contains("Hex-Partie 1") && bobs.subject.contains("Hex, partia 1"));
    club.ask(anns.reply("show")).saying("März 2026");
    club.ask(bobs.reply("show")).saying("mar 2026");
    club.daily(5).to("ann").in_language("de");
}

#[test]
fn neither_a_forger_nor_a_responder_decides_for_an_imported_member() {
    let mut club = Club::organised("language = 'en'");
    club.import("name,email\nann,ann@example.org\n");
    let welcome = club.after(HOUR).only().in_language("en");
    club.ask(fresh("ann", "Dzień dobry, jakie są zasady gry?"))
        .in_language("en");
    let away = welcome.reply("Guten Tag, ich bin bis Montag nicht im Büro.");
    let sent = club.send(away.with("Subject", "Abwesenheitsnotiz"));
    assert!(
        sent.0
            .iter()
            .all(|it| it.header("Content-Language") == Some("en"))
    );
    club.ask(welcome.reply("Bonjour, quelles sont les règles du jeu ?"))
        .in_language("fr");
}

#[test]
fn a_strangers_own_mail_overrules_a_forged_one() {
    let mut club = Club::in_english(MAILDIRS);
    club.ask(fresh("ann", "Cześć")).in_language("pl");
    club.ask(vouched("ann", "Bonjour")).in_language("fr");
    club.ask(fresh("ann", "set language pl")).in_language("fr");
}

#[test]
fn an_applicant_is_turned_away_and_welcomed_in_their_language() {
    let mut club = Club::organised("language = 'en'\nmembership = 'approval'");
    let sent = club.send(fresh("ann", "Guten Tag, ich würde gern mitspielen."));
    sent.to("ann").in_language("de");
    let request = sent.to("me").in_language("en");
    club.send(request.reply("yes")).to("ann").in_language("de");
}

#[test]
fn only_those_without_a_language_follow_the_clubs() {
    let mut club = Club::in_english(MAILDIRS);
    club.ask(vouched("ann", "play"));
    club.ask(vouched("bob", "set language en"));
    club.configure(&format!("{MAILDIRS}{GERMAN_CLUB}"));
    club.ask(vouched("ann", "rules")).in_language("de");
    club.ask(vouched("bob", "rules")).in_language("en");
}
