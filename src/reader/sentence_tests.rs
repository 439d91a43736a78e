//! Sentences that look like another command than they are, in each built-in language.

use std::sync::LazyLock;

use super::{Position, Scene, Subject, read};
use crate::club::GameId;
use crate::command::{self, Action, MailCommand, Vocabulary, Written};
use crate::hex::{Board, Size};
use crate::mail::Typed;
use crate::wording::Languages;

static CLUB: LazyLock<Languages> = LazyLock::new(Languages::default);

#[derive(Clone, Copy)]
enum Situation {
    NoGame,
    /// The second move of a game between people.
    Game,
}
use Situation::{Game, NoGame};

#[derive(Debug, PartialEq)]
enum Outcome {
    Done(MailCommand),
    Asked(MailCommand),
    Mistake,
    Talk,
    Nothing,
}

fn meaning(english: &str) -> MailCommand {
    command::parse(english).command().unwrap().command
}

fn done(english: &str) -> Outcome {
    Outcome::Done(meaning(english))
}

fn asked(english: &str) -> Outcome {
    Outcome::Asked(meaning(english))
}

/// What comes of a line such as `de: Bert herausfordern`, in a club whose only other member is Bert.
fn outcome(situation: Situation, line: &str) -> Outcome {
    let (tag, text) = line.split_once(": ").unwrap();
    let position = matches!(situation, Game).then(|| Position {
        board: Board::new(Size::STANDARD),
        against_person: true,
        may_move: true,
        may_swap: true,
        moves: 1,
        offer: None,
    });
    let lacks_name = |command: &MailCommand| match command {
        MailCommand::Language(Some(name)) => CLUB.named(name).is_none(),
        _ => command.name_in_club().is_some_and(|name| name != "bert"),
    };
    let scene = Scene {
        vocabulary: Vocabulary::of(CLUB.find(tag).unwrap()).in_club(&CLUB),
        answered: position.as_ref().map(|_| GameId(1)),
        games: Vec::from_iter(position.clone().map(|it| (GameId(1), it))),
        position,
        lacks_name: Some(&lacks_name),
        ..Scene::default()
    };
    let typed = Typed {
        body: text.lines().map(str::to_owned).collect(),
        ..Typed::default()
    };
    let reading = read(Subject::None, &typed, &scene);
    let by_tag = |it: &Written| match &it.command {
        MailCommand::Language(Some(name)) => {
            MailCommand::Language(CLUB.named(name).map(|it| it.tag.to_string()))
        }
        command => command.clone(),
    };
    match (&reading.decision.act[..], &reading.decision.ask[..]) {
        ([first, ..], _) => Outcome::Done(by_tag(first)),
        (_, [first, ..]) => Outcome::Asked(by_tag(first)),
        _ if !reading.mistakes.is_empty() => Outcome::Mistake,
        _ if reading.is_talk => Outcome::Talk,
        _ => Outcome::Nothing,
    }
}

#[track_caller]
fn assert_all(situation: Situation, expected: Outcome, lines: &[&str]) {
    let outcomes = lines.iter().map(|line| (line, outcome(situation, line)));
    let wrong = Vec::from_iter(outcomes.filter(|(_, it)| *it != expected));
    assert!(wrong.is_empty(), "not {expected:?}: {wrong:?}");
}

#[test]
fn a_move_for_another_day_is_asked_about() {
    let plans = [
        "en: Tomorrow I play c3",
        "en: Tomorrow, I play c3",
        "de: Morgen spiele ich c3",
        "fr: Demain je joue c3",
        "es: Mañana juego c3",
        "es: Hoy no puedo, mañana pongo c3",
        "pl: Jutro gram c3",
    ];
    assert_all(Game, asked("c3"), &plans);
    let moves = ["de: Guten Morgen, c3.", "de: c3, bis morgen"];
    assert_all(Game, done("c3"), &moves);
}

#[test]
fn a_swap_of_something_else_is_not_carried_out() {
    for line in [
        "es: Intercambio de opiniones",
        "es: Un buen intercambio de ideas",
        "es: Mañana intercambio",
        "en: Let's swap recipes",
        "de: Ich tausche Briefmarken",
        "fr: J'échange des timbres",
        "pl: Zamieniam mieszkanie",
    ] {
        assert_ne!(outcome(Game, line), done("swap"), "{line}");
    }
    let swaps = ["de: Ich tausche die Seiten.", "pl: Zamiana stron"];
    assert_all(Game, done("swap"), &swaps);
}

#[test]
fn a_remark_about_a_name_is_no_new_name() {
    let remarks = [
        "en: name change",
        "en: Name Change",
        "de: Name ändern",
        "de: name vergessen",
        "de: Name falsch",
        "fr: Pseudo oublié",
        "es: Nombre incorrecto",
        "pl: Zmień nazwę proszę",
    ];
    assert_all(NoGame, Outcome::Mistake, &remarks);
    assert_all(NoGame, asked("name doppelt"), &["de: Name doppelt"]);
    assert_all(NoGame, done("name anna"), &["de: name anna"]);
    assert_all(NoGame, done("name Anna"), &["de: Name Anna"]);
}

#[test]
fn talk_may_start_like_a_command() {
    let talk = [
        "fr: Profil bas pour moi cette semaine.",
        "de: Einladen kann ich dich gern mal",
        "es: Siguiente vez te gano",
        "es: Color de rosa",
    ];
    assert_all(Game, Outcome::Talk, &talk);
}

#[test]
fn a_sentence_that_starts_with_say_or_note_is_kept_whole() {
    let say = |text: &str| Outcome::Done(MailCommand::InGame(None, Action::Say(text.to_owned())));
    let line = "fr: Dire que j'ai failli perdre !";
    assert_all(Game, say(&line[4..]), &[line]);
    let commands = ["en: say hello", "en: Say hello", "fr: Dire : hello"];
    assert_all(Game, say("hello"), &commands);
    let sentence = ["pl: Notatka z wczoraj zginęła"];
    assert_all(Game, asked("note z wczoraj zginęła"), &sentence);
    assert_all(Game, done("note watch c3"), &["en: Note watch c3"]);
}

#[test]
fn supposing_a_move_is_talk() {
    let talk = [
        "en: If I play c5, you take d5",
        "de: Wenn ich c5 spiele, nimmst du d5",
        "fr: Si je joue c5, tu prends d5",
        "es: Si juego c5, tú pones d5",
        "pl: Jeśli zagram c5, ty zagrasz d5",
    ];
    assert_all(Game, Outcome::Talk, &talk);
    assert_all(
        Game,
        asked("d5"),
        &["en: If I play c5 I lose, so I play d5"],
    );
}

#[test]
fn a_setting_is_switched_in_any_word_order() {
    let on = [
        "en: turn receipts on",
        "de: Schalte bitte die Bestätigungen wieder ein",
        "fr: Activez les accusés",
        "es: Activa los acuses, por favor",
        "pl: włącz potwierdzenia",
    ];
    let off = [
        "en: Please turn off the bulletin",
        "de: Bitte den Rundbrief abbestellen",
        "fr: désactiver le bulletin",
        "es: Desactiva el boletín",
        "pl: wyłącz biuletyn",
    ];
    for situation in [NoGame, Game] {
        assert_all(situation, done("set receipts on"), &on);
        assert_all(situation, done("set bulletin off"), &off);
    }
    let longer = ["pl: Włącz potwierdzenia, bo nie wiem, czy ruch doszedł"];
    assert_all(Game, asked("set receipts on"), &longer);
    assert_all(Game, Outcome::Talk, &["de: Der Rundbrief fällt heute aus"]);
}

#[test]
fn a_language_can_be_asked_for_in_a_sentence() {
    let lines = [
        "en: please write to me in German",
        "en: Deutsch bitte",
        "fr: en allemand svp",
        "es: Escríbeme en alemán, por favor",
        "pl: Pisz do mnie po niemiecku",
    ];
    for situation in [NoGame, Game] {
        assert_all(situation, asked("set language de"), &lines);
    }
    let talk = ["en: Sorry for my English", "en: I read that book in German"];
    assert_all(Game, Outcome::Talk, &talk);
}

#[test]
fn a_member_can_be_challenged_in_a_sentence() {
    let lines = [
        "en: I'd like a game with Bert",
        "de: Bert herausfordern",
        "de: fordere Bert heraus",
        "de: Ich möchte gegen Bert spielen",
        "fr: Je voudrais jouer contre Bert",
        "es: Quiero jugar con Bert",
    ];
    assert_all(NoGame, asked("challenge bert"), &lines);
    let talk = ["en: Last year I lost against Bert"];
    assert_all(Game, Outcome::Talk, &talk);
}

#[test]
fn a_vacation_can_be_ended_without_a_game() {
    let lines = [
        "fr: Fin des vacances, enlevez la pause.",
        "de: Ich bin wieder da",
        "en: I'm back",
        "de: Bitte storniere meinen Urlaub",
    ];
    assert_all(NoGame, asked("vacation off"), &lines);
}

#[test]
fn a_vacation_with_a_time_that_is_not_understood_brings_the_forms() {
    let lines = [
        "en: I am on holiday next week, please stop my clock",
        "en: vacation next week",
        "en: I am on vacation next week",
        "en: In two weeks I am on holiday, please stop my clock",
        "en: Please stop my clock for a week in May",
        "en: Please extend my vacation by 2 days",
        "en: vacation 2 more days",
        "en: vacation tomorrow",
        "en: vacation this weekend",
        "en: I'm on vacation from tomorrow, back on the 9th",
        "en: vacation 10\nfrom 20 Feb",
        "en: vacation 10\nstarting on the 20th",
        "en: vacation 1-3 March and 10-12 March",
        "de: Ich bin nächste Woche im Urlaub",
        "de: Urlaub bis Ende Januar",
        "de: Mein Urlaub im Februar fällt aus",
        "fr: Je suis en vacances la semaine prochaine, arrêtez ma pendule",
        "es: Estoy de vacaciones la semana que viene, paren mi reloj",
        "pl: Za tydzień mam urlop, zatrzymajcie mi zegar",
    ];
    for situation in [NoGame, Game] {
        assert_all(situation, Outcome::Mistake, &lines);
    }
    let talk = ["en: How was your holiday?", "de: Urlaub war schön!"];
    assert_all(Game, Outcome::Talk, &talk);
    assert_all(
        Game,
        done("vacation 10"),
        &["en: vacation 10\nTen days of sun!"],
    );
    let until = ["en: I'm away until Monday, stop my clock please"];
    assert_all(Game, asked("vacation until Monday"), &until);
}

#[test]
fn dates_that_are_called_off_are_not_booked() {
    let meant = "cancel booking 10 Feb to 12 Feb";
    let sentences = [
        "en: cancel my vacation from 10 Feb to 12 Feb",
        "de: Urlaub vom 10.2. bis 12.2. absagen",
    ];
    for situation in [NoGame, Game] {
        assert_all(situation, asked(meant), &sentences);
        assert_all(
            situation,
            done(meant),
            &["en: vacation off 10 Feb to 12 Feb"],
        );
    }
}

#[test]
fn a_time_zone_can_be_given_in_a_sentence() {
    let lines = [
        "en: my time zone is CET",
        "en: My time zone is München, thanks",
        "de: Meine Zeitzone ist MEZ",
        "fr: Mon fuseau horaire est Berlin",
    ];
    for situation in [NoGame, Game] {
        assert_all(situation, asked("set time zone Berlin"), &lines);
        assert_all(
            situation,
            asked("set time zone UTC+2"),
            &["en: timezone: +2"],
        );
        assert_all(
            situation,
            asked("set time zone UTC-5"),
            &["en: timezone: -5"],
        );
        assert_all(
            situation,
            done("set time zone Auckland"),
            &["en: set time zone New Zealand"],
        );
    }
    assert_all(
        NoGame,
        asked("set time zone Sydney"),
        &["en: I'm in Sydney"],
    );
    assert_all(NoGame, Outcome::Mistake, &["en: My time zone is wrong"]);
    let talk = ["en: What time zone are you in?"];
    assert_all(Game, Outcome::Talk, &talk);
}

#[test]
fn cancel_alone_is_asked_about() {
    let lines = ["en: cancel", "fr: annuler", "de: Abbrechen", "pl: anuluj"];
    assert_all(Game, asked("undo"), &lines);
}
