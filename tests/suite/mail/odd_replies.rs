//! Replies about several games, and replies and taps that a mail program has damaged.

use crate::support::quoting::top_posted;
use crate::support::*;

/// A club in which Ann is to open against each of Bob, Cy and Di, and her boards.
fn three_games() -> (Club, Vec<Mail>) {
    let mut club = Club::of_members("ann bob cy di");
    let pair = |other| {
        club.admin(&format!("pair ann {other} size 13 no swap"))
            .to("ann")
    };
    let boards = ["bob", "cy", "di"].map(pair).to_vec();
    (club, boards)
}

fn all_moves(club: &Club, boards: &[Mail]) -> Vec<String> {
    boards.iter().map(|it| club.moves(it).join(" ")).collect()
}

#[test]
fn each_line_of_a_reply_about_several_games_stands_alone() {
    for (third, played) in [
        ("#3 g3", "g3"),
        ("3 g3", "g3"),
        ("3. g3", "g3"),
        ("3) g3", "g3"),
        ("Partie 3 - g3", "g3"),
        ("Game 3:\ng3", "g3"),
        ("3: I think I'll go g3 today", "g3"),
        ("3: maybe g3", ""),
        ("3: g3\nno wait", ""),
        ("3: no idea", ""),
        ("3: z30?", ""),
        ("3: not g3 against Di", ""),
    ] {
        let (mut club, boards) = three_games();
        let all = club.ask(boards[0].reply("show all"));
        let sent = club.send(all.reply(&format!("1: a13\n2: c2\n{third}")));
        assert_eq!(all_moves(&club, &boards), ["a13", "c2", played], "{third}");
        assert!(
            !sent.to("bob").says("says:") && !sent.to("cy").says("says:"),
            "{third}"
        );
    }
}

#[test]
fn a_conditional_move_belongs_to_the_line_above() {
    let (mut club, boards) = three_games();
    let all = club.ask(boards[0].reply("show all"));
    let sent = club.send(all.reply("1: a13\nif j4 then d10\n2: c2"));
    club.send(sent.to("bob").reply("j4"));
    assert_eq!(all_moves(&club, &boards), ["a13 j4 d10", "c2", ""]);
}

#[test]
fn the_number_of_another_game_is_asked_about_unless_it_counts_the_moves() {
    let (mut club, boards) = three_games();
    for typed in ["2. f6", "2 f6", "#2 f6"] {
        club.ask(boards[0].reply(typed))
            .saying("Play f6 against cy in game 2?");
    }
    let sent = club.send(boards[0].reply("a13\n2 a12"));
    assert!(!sent.to("bob").says("a12"));
    club.send(boards[1].reply("1. f6"));
    assert_eq!(all_moves(&club, &boards), ["a13", "f6", ""]);
}

#[test]
fn a_mistyped_command_beside_a_move_is_pointed_out_and_not_passed_on() {
    for (line, answer) in [
        ("vaction 10", "Did you mean \"vacation 10\"?"),
        ("set pictrues off", "no such setting"),
        ("vacation 10 moons", "I could not tell when"),
    ] {
        let (mut club, boards) = three_games();
        let sent = club.send(boards[0].reply(&format!("c3\n{line}")));
        assert!(!sent.to("bob").saying("played c3").says("says:"), "{line}");
        assert_eq!(sent.filter_saying(answer).0.len(), 1, "{line}");
    }
}

#[test]
fn a_tap_is_the_same_command_whatever_its_mail_program_does_to_it() {
    let damages: [fn(Draft, &str) -> Draft; 5] = [
        |tap, _| tap.body(""),
        |tap, _| tap.body("\n\nAnn Lee\n4 Mill Road\nLondon\nE2\n"),
        |tap, subject| tap.with("Subject", &subject.replace(' ', "%20")),
        |tap, subject| tap.with("Subject", &format!("[EXTERNAL] {subject}")),
        // As a link from before the Subject had the command.
        |tap, subject| {
            tap.with(
                "Subject",
                &format!("Hex%20{}", subject.rsplit(' ').next().unwrap()),
            )
        },
    ];
    for damage in damages {
        let (mut club, boards) = three_games();
        let damaged = |board: &Mail, command| {
            let tap = board.tap(command);
            let subject = tap.header("Subject").to_owned();
            damage(tap, &subject)
        };
        let sent = club.send(damaged(&boards[0], "c3"));
        assert!(!sent.to("bob").saying("played c3").says("says:"));
        let next = club.send(sent.to("bob").reply("d4")).to("ann");
        club.ask(damaged(&next, "resign")).saying("Resign game 1");
        club.ask(damaged(&boards[0], "e5")).saying("older board");
    }
}

#[test]
fn a_tap_whose_body_was_changed_is_what_was_typed() {
    let (mut club, boards) = three_games();
    club.send(boards[0].tap("c3").body("d4"));
    club.send(boards[1].tap("c3").body("Hi Cy,\n\nc3\n\nHow was Rome?"))
        .to("cy")
        .saying("Rome");
    assert_eq!(all_moves(&club, &boards), ["d4", "c3", ""]);
}

#[test]
fn words_inside_the_quote_or_the_attribution_are_seen_and_nothing_else_is_passed_on() {
    let (mut club, boards) = three_games();
    let board = &boards[0];
    let quote = textwrap::indent(&board.as_sent().text, "> ");
    let question = club.ask(
        board
            .reply("")
            .body(&format!("Hex wrote:\n> c3\n>\n{quote}")),
    );
    question.saying("inside the quote").saying("Play c3");

    let html = format!(
        "<p>Hex wrote:</p><blockquote><p>c3</p>{}</blockquote>",
        board.as_sent().html
    );
    club.ask(
        board
            .reply("")
            .with("Content-Type", "text/html")
            .body(&html),
    )
    .saying("Play c3");

    for typed in [
        "c3On Sat, 2027-01-02 at 16:08 +0000, Hex wrote:",
        "c3 Am 2027-01-02 16:08, schrieb Hex:",
        "On Sat, 2027-01-02 at 16:08\nc3\n+0000, Hex wrote:",
        "c3\n•\n.\n\nHex wrote:",
    ] {
        let (mut club, boards) = three_games();
        let quote = textwrap::indent(&boards[0].text, "> ");
        let sent = club.send(boards[0].reply("").body(&format!("{typed}\n{quote}")));
        assert!(!sent.to("bob").saying("played c3").says("says:"), "{typed}");
    }
    let glued = format!("resignOn Sat, 2027-01-02 at 16:08 +0000, Hex wrote:\n{quote}");
    club.send(board.reply("").body(&glued))
        .to("bob")
        .saying("ann resigned");
}

#[test]
fn a_valid_key_under_an_unreadable_from_gets_a_question_at_the_known_address() {
    let (mut club, boards) = three_games();
    let body = top_posted(&boards[0].as_sent(), "c3");
    let sloppy = boards[0]
        .reply("")
        .body(&body)
        .with("From", "Ann Lee ann at example.org");
    let question = club.ask(sloppy).saying("could not read its From");
    assert_eq!(question.to, "ann@example.org");
    club.ask(question.reply("yes").with("From", "nobody"));
    assert!(club.moves(&boards[0]).is_empty());
}

#[test]
fn a_reply_to_an_announcement_enters_the_event_or_is_offered_to_the_organisers() {
    let mut club = Club::of_members("ann bob");
    club.cli(&["admin", "event", "create", "spring", "--format", "swiss"]);
    let sent = club.admin("announce The spring tournament is open");
    club.confirm(sent.to("ann").reply("Count me in! enter spring"))
        .to("ann")
        .saying("spring");
    let question = club.ask(sent.to("bob").reply("Will there be sandwiches this year?"));
    let question = question.saying("on to the club's organisers?");
    club.send(question.reply("yes"))
        .to("me")
        .saying("sandwiches");
    assert!(club.cli(&["events", "--json"]).contains("\"ann\""));
}

#[test]
fn unsubscribing_works_under_a_gateways_tag() {
    let (mut club, boards) = three_games();
    let link = boards[0].unsubscription();
    let subject = format!("[EXTERNAL] {}", link.header("Subject"));
    club.send(
        link.with("Subject", &subject)
            .with("Auto-Submitted", "auto-generated"),
    );
    assert!(club.cli(&["members"]).contains("stopped"));
}
