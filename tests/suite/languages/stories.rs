//! In each language, from a first mail through a game, a reminder, a question and a review.

use crate::support::*;

/// What Ann types, and a few words of what she should read.
struct Story {
    tag: &'static str,
    first_mail: &'static str,
    challenge: &'static str,
    reminder: &'static str,
    /// The button that leads to the question.
    resign: &'static str,
    question: &'static str,
    yes_and_no: [&'static str; 2],
    /// The command in its quotation marks, which is how she copies it.
    review: &'static str,
    in_review: &'static str,
}

/// Ann writes to an English club, and plays Bob, who reads English throughout.
fn tell(story: Story) {
    let mut club = Club::with_coach("");
    let is_hers = |mail: Mail| {
        assert_eq!(
            mail.header("Content-Language"),
            Some(story.tag),
            "{}",
            mail.text
        );
        mail
    };
    club.join("bob");
    let welcome = is_hers(club.ask(vouched("ann", story.first_mail)));
    let sent = club.send(welcome.reply(story.challenge));
    is_hers(sent.to("ann"));
    let sent = club.send(sent.to("bob").saying("5x5").reply("accept"));
    let boards = [is_hers(sent.to("ann")), sent.to("bob")];
    let [_, bobs] = club.play(boards, "c3 b4 a1 d2");

    let reminder = club
        .daily(6)
        .filter_to("ann")
        .filter_saying(story.reminder)
        .0
        .pop();
    let reminder = is_hers(reminder.expect("a reminder"));
    let question = is_hers(club.ask(reminder.tap(story.resign))).saying(story.question);
    assert_eq!(question.taps(), story.yes_and_no);
    let anns = is_hers(club.ask(question.reply(story.yes_and_no[1])));

    let [anns, bobs] = club.play([anns, bobs], "b1 c2 c1 a3 e5 e2 d5 b3");
    bobs.saying("You win");
    let result = is_hers(anns).saying(story.review);
    is_hers(club.ask(result.reply(story.review))).saying(story.in_review);
}

#[test]
fn in_english() {
    tell(Story {
        tag: "en",
        first_mail: "Hello, a friend told me about your club. How does this work?",
        challenge: "challenge bob size 5 no swap first",
        reminder: "A reminder",
        resign: "resign",
        question: "Resign game 1 against bob?",
        yes_and_no: ["yes", "no"],
        review: "\"review\"",
        in_review: "a proved win for White",
    });
}

#[test]
fn in_german() {
    tell(Story {
        tag: "de",
        first_mail: "Hallo, ein Freund hat mir von eurem Klub erzählt. Wie funktioniert das?",
        challenge: "herausfordern bob größe 5 ohne tausch anziehend",
        reminder: "Zur Erinnerung",
        resign: "aufgeben",
        question: "Partie 1 gegen bob aufgeben?",
        yes_and_no: ["ja", "nein"],
        review: "„auswertung“",
        in_review: "nachweislich für Weiß",
    });
}

#[test]
fn in_french() {
    tell(Story {
        tag: "fr",
        first_mail: "Bonjour, un ami m'a parlé de votre club. Comment ça marche ?",
        challenge: "défier bob taille 5 sans échange en premier",
        reminder: "Petit rappel",
        resign: "abandonner",
        question: "abandonner la partie 1 contre bob",
        yes_and_no: ["oui", "non"],
        review: "«\u{a0}bilan\u{a0}»",
        in_review: "Vous jouiez",
    });
}

#[test]
fn in_spanish() {
    tell(Story {
        tag: "es",
        first_mail: "Hola, un amigo me habló de vuestro club. ¿Cómo funciona esto?",
        challenge: "retar a bob tamaño 5 sin intercambio primero",
        reminder: "Un recordatorio",
        resign: "rendirme",
        question: "¿Te rindes en la partida 1 contra bob?",
        yes_and_no: ["sí", "no"],
        review: "«repasar»",
        in_review: "una victoria demostrada",
    });
}

#[test]
fn in_polish() {
    tell(Story {
        tag: "pl",
        first_mail: "Dzień dobry, kolega opowiedział mi o waszym klubie. Jak to działa?",
        challenge: "wyzwij bob rozmiar 5 bez zamiany pierwsza",
        reminder: "Przypominam",
        resign: "poddaję",
        question: "Poddać partię 1?",
        yes_and_no: ["tak", "nie"],
        review: "„omów”",
        in_review: "dowiedzioną wygraną",
    });
}
