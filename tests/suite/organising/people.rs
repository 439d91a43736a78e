//! Names, the list of players, blocks and notes to the organisers.

use std::fs;
use std::path::Path;

use crate::support::*;

#[test]
fn a_newcomer_hears_their_public_name_once_and_is_offered_their_own() {
    let mut club = Club::new();
    let first = fresh("jane", "play size 5 level beginner").with(
        "From",
        "=?utf-8?q?Jan=C3=A9_Doe?= <jane.doe.1984@example.org>",
    );
    let board = club
        .ask(first)
        .saying("your public name here will be jane.doe.1984")
        .saying("reply \"name Jané Doe\"");
    assert!(!club.ask(board.reply("c3")).says("public name"));
    club.ask(board.reply("Name Jané Doe."))
        .saying("Your name is now Jané Doe.");
}

#[test]
fn names_are_in_any_script_and_never_look_alike() {
    let mut club = Club::new();
    for (person, name) in [
        ("a", "Ann Smith"),
        ("b", "Вера"),
        ("c", "サリー"),
        ("d", "राम शर्मा"),
    ] {
        club.ask(vouched(person, &format!("name {name}")));
        assert_eq!(club.member(person)["name"], name);
    }
    for name in ["Аnn Smith", "ANN.SMITH", "Bepa", "B0t"] {
        club.ask(vouched("eve", &format!("name {name}")))
            .saying("is taken, or looks too much like");
    }
    let answer = club.ask(vouched("eve", "name your price"));
    assert!(!answer.says("Your name is now"));
    club.send(vouched("a", "challenge вера size 5")).to("b");
}

#[test]
fn names_from_the_released_format_are_found_and_protected_like_new_ones() {
    let mut club = Club::new().today();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-4/hexpost.db");
    fs::copy(fixture, club.path("hexpost.db")).unwrap();
    club.run();
    club.join("zed");
    club.ask(vouched("zed", "player cath")).saying("catherine");
    club.ask(vouched("zed", "name CatherIne"))
        .saying("is taken");
    club.ask(vouched("zed", "name b0b")).saying("is taken");
    assert!(!club.ask(vouched("bob", "games")).says("public name"));

    club.cli(&["admin", "correct", "1", "bob"]);
    assert_eq!(club.member("bob")["rating"], 1662.3);
}

#[test]
fn a_part_of_a_name_that_fits_two_is_asked_about() {
    let mut club = Club::new();
    club.ask(vouched("a", "name Ann Smith"));
    club.ask(vouched("b", "name Anna Bjørk"));
    club.join("cat");
    club.ask(vouched("cat", "challenge ann size 5"))
        .saying("fits Ann Smith and Anna Bjørk");
    assert!(club.games().is_empty());
    club.send(vouched("cat", "challenge Anna BJORK size 5 unrated"))
        .to("b")
        .saying("5x5, swap, clock 7+2, unrated");
}

#[test]
fn players_shows_who_is_looking_and_my_record() {
    let mut club = Club::new();
    let [_, bob] = club.under_way("");
    club.send(bob.reply("resign"));
    club.ask(vouched("cat", "seek size 9"));
    club.send(vouched("ann", "challenge dan@example.org"));
    let list = club
        .ask(vouched("ann", "players"))
        .saying("The club has 3 players.")
        .saying("cat Rating about 1500. Looking for a game: \"seek 9x9")
        .saying("bob Rating about 1338. Against them you have won 1 and lost 0.");
    assert!(!list.says("dan"));
    club.ask(vouched("bob", "player cat"))
        .saying("You have not played them yet.");
}

#[test]
fn a_block_stops_invitations_seeks_and_chat_but_no_ladder_challenge() {
    let mut club = Club::new();
    club.ask(vouched("ann", "ladder join\nseek"));
    club.ask(vouched("bob", "ladder join"));
    club.ask(vouched("ann", "block bob"));
    club.ask(vouched("bob", "challenge ann"))
        .saying("takes no invitations from you");
    club.ask(vouched("bob", "seek"));
    assert!(club.games().is_empty());

    let board = club.send(vouched("bob", "ladder challenge ann")).to("bob");
    club.ask(board.reply("say coward")).saying("takes no chat");
    let board = club.send(board.reply("c3\nYou are a coward.")).to("ann");
    assert!(board.says("played c3") && !board.says("coward"));
    club.ask(vouched("ann", "unblock bob"));
    club.send(vouched("bob", "challenge ann")).to("ann");
}

#[test]
fn words_for_the_organisers_never_reach_the_opponent_and_a_signature_is_none() {
    let mut club = Club::organised("");
    let [ann, _] = club.friendly("");
    let sent = club.send(ann.reply("a1\norganiser Is bob using an engine?\nHe is too good."));
    sent.to("me").saying("He is too good.");
    let board = sent.to("bob");
    assert!(!board.says("engine") && !board.says("too good"));

    let sent = club.send(board.reply("b2\n\nBob\nOrganiser, Riverside Hex Club"));
    sent.to("ann").saying("played b2");
    sent.filter_to("me").none();

    Club::new()
        .ask(vouched("ann", "report nobody is here"))
        .saying("no organiser's address");
}

#[test]
fn a_report_arrives_whole_and_no_line_of_it_is_a_command() {
    let mut club = Club::organised("");
    let [ann, _] = club.friendly("");
    let report = "Hi,\nReport: bob told me to play\nc3\nand to\nresign\n\n\
                  He writes from bob@home.test\nPlease make him\nstop\n\nThanks,\nAnn";
    let sent = club.send(ann.reply(report));
    sent.to("me")
        .saying("to play c3 and to resign He writes from bob@home.test Please make him stop");
    sent.filter_to("bob").none();
    assert!(club.moves(&ann).is_empty());

    let sent = club.send(ann.reply("Dear organisers,\n\nI think that bob cheats.\n\na1"));
    assert!(!sent.to("bob").says("cheats"));
    let question = sent.filter_saying("on to the club's organisers?").to("ann");
    club.send(question.reply("yes"))
        .to("me")
        .saying("bob cheats");

    let question = club.ask(sent.to("bob").reply("Report back soon\nb2"));
    club.ask(question.reply("no"));
}
