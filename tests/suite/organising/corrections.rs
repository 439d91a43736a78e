//! `admin correct`.

use serde_json::json;

use crate::support::*;

/// A challenger, a defender and the loser.
type Game = [&'static str; 3];

fn club_after(games: &[Game]) -> Club {
    let mut club = Club::organised("");
    club.import(
        "address,rank,rating\nann@example.org,1,1900\nbob@example.org,2,1800\n\
         cat@example.org,3,\ndan@example.org,4,1600\neve@example.org,5,1500\n",
    );
    club.run();
    for [challenger, defender, loser] in games {
        club.ladder_game(challenger, defender, loser);
    }
    club
}

#[test]
fn a_corrected_club_is_as_if_the_game_had_ended_that_way() {
    let earlier = ["cat", "bob", "cat"];
    let later = [["eve", "dan", "dan"], ["dan", "cat", "dan"]];
    let history = |disputed: &[Game]| club_after(&[&[earlier], disputed, &later].concat());
    let won = history(&[["cat", "ann", "ann"]]).members();
    let lost = history(&[["cat", "ann", "cat"]]);
    let untouched = lost.members();
    let never_played = history(&[]).members();
    assert_ne!(won, untouched);

    for (verdict, expected) in [("cat", &won), ("void", &never_played), ("ann", &untouched)] {
        lost.cli(&["admin", "correct", "2", verdict]);
        assert_eq!(lost.members(), *expected, "{verdict}");
    }
}

#[test]
fn rungs_that_a_later_game_rests_on_are_left_to_the_organiser() {
    let mut club = club_after(&[["cat", "bob", "bob"], ["dan", "cat", "cat"]]);
    let rungs = club.rungs();
    let sent = club.admin_command("admin correct 1 bob");
    sent.to("me")
        .saying("whether cat gives back the rung won from bob");
    sent.to("bob")
        .saying("You win!")
        .saying("the organiser will decide about the rungs");
    sent.to("cat").saying("corrected the result");
    assert_eq!(club.rungs(), rungs);
}

#[test]
fn even_a_chain_can_be_overruled_and_restored() {
    let mut club = Club::organised("");
    let boards = club.friendly("");
    let [board, _] = club.play(boards, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    for (verdict, result) in [
        ("bob", json!(["finished", "bob", "adjudication"])),
        ("void", json!(["void", null, null])),
        ("ann", json!(["finished", "ann", "connection"])),
    ] {
        club.cli(&["admin", "correct", "1", verdict]);
        let game = club.game(&board);
        assert_eq!(
            json!([game["status"], game["winner"], game["reason"]]),
            result
        );
        assert_eq!(club.run().0.len(), 2);
    }
    let refusal = failure(&club.piped(&["admin", "correct", "1", "ann"], b""));
    assert!(refusal.contains("has that result already"));
}
