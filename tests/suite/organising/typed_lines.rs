//! Which lines of an organiser's mail are commands, and whom a reply to a decision reaches.

use crate::support::*;

#[test]
fn an_admin_line_counts_wherever_it_is_typed() {
    let mut club = Club::of_members("ann bob cy");
    let long = "--reason It was the last game of the evening, and a good one";
    for text in [
        "Hi, results from last night:\n\nAdmin result Cy Bob\nAdmin result Ann Bob",
        "Results:\n\n1. Admin result Cy Bob --ladder\n2. ADMIN result Ann Bob",
        "- admin result Cy Bob\n• Admin: result Ann Bob",
        "Admin result Cy Bob\n\nThanks\nMargaret\n\nPS\nAdmin result Ann Bob",
        "Admin result Cy Bob\n-- \nMargaret\nAdmin Officer\nP.S. Admin result Ann Bob",
        &format!("Admin result Cy Bob {long}\nAdmin result Ann Bob"),
    ] {
        club.ask(vouched("me", text).with("Subject", "Admin results"))
            .saying("cy beat bob")
            .saying("ann beat bob");
    }
}

#[test]
fn the_question_names_what_was_not_used() {
    let mut club = Club::of_members("ann bob cy");
    let text = "Hello,\nAdmin result Cy Bob\n--ladder\nResult Ann Bob\nAnn Cy --ladder\n\n\
                Best wishes,\nMargaret\n\nSent from my iPhone";
    let question = club
        .ask(vouched("me", text).attach("scores.pdf", "%PDF"))
        .saying("cy climbs")
        .saying("I have not used these lines")
        .saying("what is attached: \"scores.pdf\"");
    assert!(
        question
            .text
            .contains("\n\n| Result Ann Bob\n| Ann Cy --ladder\n\n")
    );

    let text = "Admin vacation Bob 14 --reason In hospital\nMargaret Hill\nClub Secretary";
    club.ask(vouched("me", text))
        .saying("(Reason: In hospital)");
}

#[test]
fn an_unknown_admin_command_stops_the_others_and_is_never_a_players() {
    let mut club = Club::of_members("ann bob cy");
    for text in [
        "Admin result Cy Bob\nAdmin Ergebnis Ann Bob",
        "Admin Ergebnis Ann Bob --ladder",
    ] {
        let answer = club.ask(vouched("me", text));
        let answer = answer.saying("I cannot do \"admin Ergebnis Ann Bob");
        assert!(answer.says("I know no such") && !answer.says("Shall I"));
    }
    club.ask(vouched("me", "Please put Cy on rung 2"))
        .saying("Reply \"help admin\"");
}

#[test]
fn an_announcement_is_all_that_follows_its_command() {
    let mut club = Club::of_members("ann");
    let text = "Dear all,\n\nDate: 3 March\nTime: 19:00\nPlace: Library\n\n\
                Agenda\n--\n1. Subs\n-----\nAdmin costs\n\nThanks,\nMargaret";
    let typed = format!("Admin announce\n{text}\n\nSent from my iPhone");
    let earlier = club.ask(fresh("me", "admin status"));
    for mail in [fresh("me", &typed), earlier.reply(&typed)] {
        let question = club.ask(mail);
        let sent = club.send(question.reply("yes")).to("ann");
        assert!(sent.text.contains(text), "{}", sent.text);
        assert!(!sent.says("iPhone"));
    }
}

#[test]
fn a_result_that_is_sent_again_is_entered_once() {
    let mut club = Club::of_members("ann bob cy");
    let first = club.ask(fresh("me", "Admin result Cy Bob"));
    let apart = club.ask(fresh("me", "Admin result Cy Bob --unrated"));
    let second = club
        .ask(first.reply("Admin result Cy Bob --ladder"))
        .saying("I have dropped my earlier question");
    club.send(second.reply("yes"));
    club.ask(first.reply("yes")).saying("nothing to confirm");
    club.ask(apart.reply("yes"))
        .saying("Game 1 has the same players");
    assert_eq!(club.games().len(), 1);
}

#[test]
fn a_reply_to_a_decision_is_for_the_organisers() {
    let mut club = Club::of_members("ann bob cy");
    let result = club.admin("result cy bob").to("bob");
    let rung = club.admin("rung ann 3").to("ann");
    for (notice, words) in [
        (
            result,
            "This result is not right. Cy cheated, please correct it.",
        ),
        (rung, "Why have I lost my place on the ladder?"),
    ] {
        let question = club
            .ask(notice.reply(&format!("Dear Margaret,\n{words}")))
            .saying("pass your words on to the club's organisers?");
        let sent = club.send(question.reply("yes"));
        sent.filter_to("cy").none();
        let note = sent.to("me").saying(words);
        club.ask(note.reply("I am so sorry. I will have a word with Cy."))
            .saying("Your words have not reached")
            .saying(&notice.to);
    }
}
