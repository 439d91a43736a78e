//! What an organiser sets by hand: rungs, ratings, and the results of games played elsewhere.

use crate::support::site::count;
use crate::support::*;

#[test]
fn a_member_is_put_on_the_ladder_and_taken_off_it() {
    let mut club = Club::of_members("ann bob");
    club.admin("invite cyd@example.org");
    club.ask(fresh("me", "admin rung cyd 4"))
        .saying("name one from 1 to 3");
    let sent = club.admin("rung cyd 2");
    sent.to("cyd").saying("put you on the ladder, on rung 2");
    assert_eq!(club.rungs(), "ann cyd bob");

    let board = club.send(vouched("bob", "ladder challenge ann")).to("ann");
    let sent = club.admin("rung ann off --reason Back in May");
    sent.to("ann")
        .saying("taken you off the ladder")
        .saying("Back in May");
    assert_eq!(club.rungs(), "cyd bob");
    club.send(board.reply("resign"));
    assert_eq!(club.rungs(), "bob cyd");
}

#[test]
fn an_invitation_keeps_the_name_beside_an_address() {
    let mut club = Club::organised("");
    club.admin("invite Zoe Park <z@example.org>, y@example.org; \"Al Wu\" <w@example.org>");
    assert_eq!(club.member("z")["name"], "Zoe Park");
    assert_eq!(club.member("w")["name"], "Al Wu");
    assert_eq!(club.members().len(), 3);
}

#[test]
fn a_result_is_entered_again_to_count_for_the_ladder() {
    let mut club = Club::of_members("ann bob");
    club.admin("result bob ann --date 02.01.2020");
    let again = "admin result bob ann --date 2 January 2020 --ladder";
    club.ask(fresh("me", again)).saying("admin correct 1 void");
    club.confirm(fresh("me", &format!("admin correct 1 void\n{again}")));
    assert_eq!(club.rungs(), "bob ann");
    assert_eq!(club.member("bob")["rating"], 1662.3);
    club.admin("correct 2 ann");
    club.ask(fresh("me", "admin correct 2 bob"))
        .saying("bob climbs from rung 2 to 1");
}

#[test]
fn a_pause_is_given_in_weeks_or_by_its_last_day() {
    let mut club = Club::of_members("ann bob");
    club.ask(fresh("me", "admin vacation bob 2 weeks"))
        .saying("bob for 14 days")
        .saying("The pause lasts until");
    let question = club
        .ask(fresh("me", "Admin pause until 10 June."))
        .saying("until the end of");
    club.after(HOUR);
    club.ask(question.reply("yes")).saying("Done");
    club.ask(fresh("me", "admin status")).saying("11 Jun");
    for command in ["admin pause 366", "admin pause until 1.1.2020"] {
        club.ask(fresh("me", command)).saying("next 365 days");
    }
}

#[test]
fn a_rating_that_was_set_survives_a_correction_a_merge_an_import_and_a_restore() {
    let mut club = Club::of_members("ann bob cyd dee");
    club.admin("result ann bob");
    let sent = club.admin("rating ann 1,800.\nrating cyd 1800");
    sent.to("ann").saying("from 1662 to 1800");
    let rating = |club: &Club, person| club.member(person)["rating"].as_f64().unwrap();
    assert_eq!(rating(&club, "cyd"), 1800.0);

    club.import("name,email,rating\ncyd,cyd@example.org,1200\n");
    club.admin("result ann cyd");
    let after_one_win = rating(&club, "ann");
    assert!((1820.0..1840.0).contains(&after_one_win), "{after_one_win}");

    club.cli(&["backup", "backup.db"]);
    club.cli(&["restore", "backup.db"]);
    club.after(HOUR);
    club.admin("correct 1 bob\nmerge dee ann");
    assert_eq!(rating(&club, "ann"), after_one_win);
    assert_eq!(rating(&club, "bob"), 1662.3);
    club.admin("correct 2 void");
    assert_eq!([rating(&club, "ann"), rating(&club, "cyd")], [1800.0; 2]);
}

#[test]
fn a_result_from_elsewhere_moves_ratings_and_rungs_and_can_be_corrected() {
    let mut club = Club::of_members("ann bob cyd");
    let command = "admin result cyd beat ann —ladder —date 2020-03-01.";
    let question = club
        .ask(fresh("me", command))
        .saying("cyd beat ann on 1 Mar 2020 (5x5, rated) (cyd climbs from rung 3 to 1");
    // Another game takes the next number in the meantime.
    club.admin("result bob cyd --unrated");
    assert!(club.member("bob")["rating"].is_null());
    let sent = club.send(question.reply("yes"));
    sent.to("me").saying("It is game 2");
    sent.to("ann")
        .saying("cyd won this game, which was played elsewhere on 1 Mar 2020")
        .saying("from 1500 to 1338");
    assert_eq!(club.rungs(), "cyd ann bob");
    club.ask(fresh("me", command))
        .saying("Game 2 has the same players, day and winner");

    club.ask(fresh("me", "admin correct 2 ann"))
        .saying("cyd goes back from rung 1 to 3");
    club.admin("correct 2 ann");
    assert_eq!(club.rungs(), "ann bob cyd");
    assert_eq!(club.member("ann")["rating"], 1662.3);
    club.admin("correct 1 void\ncorrect 1 cyd");
    assert_eq!(club.games()[0]["reason"], "elsewhere");

    club.admin("result ann cyd --ladder main");
    assert_eq!(club.rungs(), "ann bob cyd");
    for (command, cause) in [
        ("admin result ann ann", "two different players"),
        ("admin result ann bob --date 2999-01-01", "still to come"),
        ("admin result ann bob --ladder big", "big"),
    ] {
        club.ask(fresh("me", command))
            .saying("nothing has changed")
            .saying(cause);
    }
}

#[test]
fn a_result_from_elsewhere_is_shown_without_a_board() {
    let mut club = Club::of_members("ann bob");
    club.admin("result ann bob --date 2020-03-01 --size 9");
    club.ask(vouched("bob", "games"))
        .saying("against ann, 9x9: ann won, played elsewhere");
    club.ask(vouched("ann", "stats")).saying("9x9");
    club.ask(vouched("ann", "show 1")).saying("your win");
    assert!(club.cli(&["games"]).contains("ann won, played elsewhere"));
    assert_eq!(club.games()[0]["ended"], "2020-03-01T00:00:00Z");
    let sgf = club.cli(&["export", "1"]);
    assert!(sgf.contains("DT[2020-03-01]GC[Played elsewhere"), "{sgf}");
    assert!(sgf.contains("PB[ann]PW[bob]RE[B+]"), "{sgf}");

    club.cli(&["site", "pages"]);
    let page = std::fs::read_to_string(club.path("pages/games/1.html")).unwrap();
    assert_eq!(
        (count(&page, "svg.board"), count(&page, ".facts a")),
        (0, 2)
    );
}

#[test]
fn a_result_from_elsewhere_does_not_hide_a_ladder_game_in_progress() {
    let mut club = Club::of_members("ann bob");
    club.send(vouched("bob", "ladder challenge ann"));
    club.admin("result ann bob --ladder --date 2020-03-01");
    club.ask(vouched("bob", "ladder challenge ann"))
        .saying("already");
    assert_eq!(club.games().len(), 2);
}
