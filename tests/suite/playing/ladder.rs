//! The ladder and the ratings.

use serde_json::json;

use crate::support::*;

fn ladder_of(names: &str, tables: &str) -> Club {
    let mut club = Club::with(&format!("{MAILDIRS}{tables}"));
    for name in names.split(' ') {
        club.drop_in(&vouched(name, "ladder join"));
    }
    club.run();
    assert_eq!(club.rungs(), names);
    club
}

/// The challenger's board and the defender's.
#[track_caller]
fn challenge(club: &mut Club, challenger: &str, defender: &str) -> [Mail; 2] {
    let sent = club.send(vouched(challenger, &format!("ladder challenge {defender}")));
    [sent.to(challenger), sent.to(defender)]
}

#[track_caller]
fn refusal(club: &mut Club, challenger: &str, defender: &str) -> Mail {
    club.ask(vouched(challenger, &format!("ladder challenge {defender}")))
}

#[test]
fn a_winning_challenger_takes_the_rung_and_everyone_who_moved_hears() {
    let mut club = ladder_of("ann bob cat dan eve", "");
    let [dans, bobs] = challenge(&mut club, "dan", "bob");
    let [_, bobs] = club.play(
        [
            dans.saying("It is your move"),
            bobs.saying("dan challenges for rung 2"),
        ],
        "a1",
    );
    let sent = club.send(bobs.saying("reply \"swap\"").reply("resign"));

    sent.to("dan")
        .saying("up from rung 4 to rung 2")
        .saying("from 1500 to 1662, and is still provisional");
    sent.to("bob").saying("down from rung 2 to rung 3");
    sent.to("cat").saying("down from rung 3 to rung 4");
    assert_eq!(
        (sent.0.len(), club.rungs().as_str()),
        (3, "ann dan bob cat eve")
    );
    assert_eq!(
        club.ladder()[1],
        json!({"rank": 2, "name": "dan", "rating": 1662.3, "deviation": 290.3})
    );
    assert!(club.cli(&["ladder"]).contains("2     dan   1662?   1"));
    club.ask(vouched("cat", "ladder"))
        .saying("from rung 3 to 4")
        .saying("joined on rung 3");
    club.ask(vouched("cat", "ratings"))
        .saying("1 dan 1662?, 1 game 2 bob 1338?, 1 game")
        .saying("provisional");
}

#[test]
fn a_losing_challenger_stays_frees_the_slot_and_must_wait_for_a_rematch() {
    let mut club = ladder_of("ann bob cat", "[ladder]\ngames_in = 1");
    let [bobs, _] = challenge(&mut club, "bob", "ann");
    refusal(&mut club, "bob", "ann").saying("already playing");
    refusal(&mut club, "cat", "ann").saying("limit of games to defend, which is 1");
    club.send(bobs.reply("resign"))
        .to("ann")
        .saying("you stay on rung 1");

    refusal(&mut club, "bob", "ann").saying("must wait until Mon 9 Mar");
    let [cats, _] = challenge(&mut club, "cat", "ann");
    club.send(cats.reply("resign"));
    club.daily(7);
    challenge(&mut club, "bob", "ann");
}

#[test]
fn the_ladder_marks_whom_one_may_challenge_and_a_refusal_gives_the_rule() {
    let names: Vec<String> = (1..=14).map(|rung| format!("p{rung}")).collect();
    let mut club = ladder_of(&names.join(" "), "");
    club.ask(vouched("p8", "vacation 3"));
    let shown = club.ask(vouched("p14", "ladder"));
    shown
        .saying(
            "6 p6 1500? 7 p7 1500? (you may challenge) 8 p8 1500? (not now: they are on vacation)",
        )
        .saying("14 p14 1500? (you)");

    refusal(&mut club, "p14", "p6").saying("from rung 14 you can reach up to rung 7");
    refusal(&mut club, "p7", "p1").saying("from rung 7 you can reach up to rung 2");
    refusal(&mut club, "p7", "p9").saying("only challenge someone above you");
    refusal(&mut club, "p14", "p8").saying("they are on vacation");
    refusal(&mut club, "p8", "p7").saying("you are on vacation");
    refusal(&mut club, "zed", "p7").saying("not on the ladder");
    challenge(&mut club, "p14", "p7");
    challenge(&mut club, "p14", "p13");
    refusal(&mut club, "p14", "p12").saying("limit of challenges in progress, which is 2");
    club.ask(vouched("p14", "ladder join"))
        .saying("already on the ladder, on rung 14");
    club.ask(fresh("stranger", "ladder"))
        .saying("those who have joined")
        .saying("ladder join");
}

#[test]
fn overlapping_games_are_for_the_rung_as_it_then_stands() {
    let mut club = ladder_of("ann bob cat dan", "");
    let [_, against_dan] = challenge(&mut club, "dan", "bob");
    let [_, against_cat] = challenge(&mut club, "cat", "bob");
    let [_, cats] = challenge(&mut club, "dan", "cat");
    club.send(against_dan.reply("resign"));
    assert_eq!(club.rungs(), "ann dan bob cat");
    club.send(against_cat.reply("resign"));
    assert_eq!(club.rungs(), "ann dan cat bob");
    // Dan is above Cat by now, and winning never moves anyone down.
    club.send(cats.reply("resign"))
        .to("dan")
        .saying("you stay on rung 2");
}

#[test]
fn cancelling_is_resigning() {
    let mut club = ladder_of("ann bob", "");
    let [_, anns] = challenge(&mut club, "bob", "ann");
    club.ask(anns.reply("decline"))
        .saying("nothing for you to accept or decline");
    club.send(anns.reply("abort"))
        .to("ann")
        .saying("Cancelling a ladder game is resigning");
    assert_eq!(club.rungs(), "bob ann");
}

#[test]
fn a_leavers_last_rung_counts_even_if_they_join_again() {
    let mut club = ladder_of("ann bob cat dan", "");
    let [_, anns] = challenge(&mut club, "dan", "ann");
    let [_, bobs] = challenge(&mut club, "cat", "bob");
    club.send(anns.reply("ladder leave"))
        .to("ann")
        .saying("Your ladder games go on");
    club.send(vouched("cat", "ladder leave"));
    club.send(vouched("ann", "ladder join"));
    assert_eq!(club.rungs(), "bob dan ann");
    club.send(anns.reply("resign"));
    assert_eq!(club.rungs(), "dan bob ann");
    // A challenger who has left wins no rung.
    club.send(bobs.reply("resign"));
    assert_eq!(club.rungs(), "dan bob ann");
}

#[test]
fn repeated_timeouts_remove_a_player_who_ignores_challenges() {
    let mut club = ladder_of(
        "ann bob cat",
        "[games]\nvacation_days_per_year = 0\n[ladder]\ntimeouts_before_removal = 2",
    );
    for challenger in ["bob", "cat"] {
        let boards = challenge(&mut club, challenger, "ann");
        club.play(boards, "a1");
    }
    club.daily(7)
        .filter_saying("taken you off the ladder")
        .to("ann");
    assert_eq!(club.rungs(), "bob cat");
}

#[test]
fn long_idleness_brings_a_warning_and_then_removal() {
    let mut club = ladder_of(
        "ann bob cat",
        "[ladder]\nidle_days = 20\nidle_warning_days = 5",
    );
    club.daily(14).none();
    let warnings = club.daily(1).filter_saying("within 5 days");
    club.ask(warnings.to("bob").reply("ladder"));
    club.daily(4).none();
    let sent = club.daily(1);
    sent.to("ann").saying("taken you off the ladder");
    sent.to("bob").saying("up from rung 2 to rung 1");
    assert_eq!(club.rungs(), "bob");
}

#[test]
fn idle_players_leave_together_so_that_each_gets_one_row_of_history() {
    let rules = "[ladder]\nidle_days = 2\nidle_warning_days = 1";
    let mut club = ladder_of("ann bob cat dan eve", rules);
    let warnings = club.daily(1);
    club.ask(warnings.to("eve").reply("ladder"));
    club.daily(1).to("eve").saying("up from rung 5 to rung 1");
    assert_eq!(
        club.rows("SELECT 1 FROM rung_change", |_| Ok(())).len(),
        5 + 5
    );
    let sql = "SELECT old_rung FROM rung_change WHERE new_rung IS NULL ORDER BY player_id";
    assert_eq!(club.rows(sql, |row| row.get::<_, u32>(0)), [1, 2, 3, 4]);
}

#[test]
fn a_days_rises_from_others_leaving_are_one_row_of_history() {
    let mut club = ladder_of("ann bob cat dan eve", "");
    for name in ["ann", "bob", "cat"] {
        club.send(vouched(name, "ladder leave"));
    }
    club.daily(1);
    club.send(vouched("dan", "ladder leave"));
    let sql = "SELECT old_rung, new_rung FROM rung_change WHERE player_id = 5 ORDER BY rowid";
    let eves: Vec<(Option<u32>, u32)> = club.rows(sql, |row| row.try_into());
    assert_eq!(eves, [(None, 5), (Some(5), 2), (Some(2), 1)]);
}

#[test]
fn result_rating_and_rung_change_together_or_not_at_all() {
    let mut club = ladder_of("ann bob", "");
    let [_, anns] = challenge(&mut club, "bob", "ann");
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    database
        .execute_batch(
            "CREATE TRIGGER fail BEFORE INSERT ON rung_change
             BEGIN SELECT raise(FAIL, 'broken'); END",
        )
        .unwrap();
    club.send(anns.reply("resign")).none();
    assert_eq!(
        (
            club.game(&anns)["status"].as_str(),
            club.ladder()[1]["rating"].as_f64()
        ),
        (Some("active"), Some(1500.0))
    );
    assert!(club.cli(&["queue"]).contains("quarantined"));
}

#[test]
fn a_challenger_takes_the_rung_of_a_defender_who_never_moves_unrated() {
    let mut club = ladder_of("ann bob cat", "[games]\nvacation_days_per_year = 3");
    let boards = challenge(&mut club, "bob", "ann");
    club.play(boards, "a1");
    let [silent, _] = challenge(&mut club, "cat", "bob");
    club.daily(9);
    assert_eq!(club.rungs(), "ann bob cat");
    let won = club
        .daily(1)
        .filter_saying("The defender never made a move");
    won.to("bob").saying("up from rung 2 to rung 1");
    assert_eq!(club.rungs(), "bob ann cat");
    assert_eq!(club.ladder()[0]["rating"], 1500.0);
    assert_eq!(club.game(&silent)["winner"], "bob");
}

const BIG: &str = "[ladders.big]\nsize = 19\ngames_in = 1";

fn big_rungs(club: &Club) -> Vec<String> {
    let rungs: Vec<serde_json::Value> =
        serde_json::from_str(&club.cli(&["ladder", "big", "--json"])).unwrap();
    let names = rungs.iter().map(|rung| rung["name"].as_str().unwrap());
    names.map(str::to_owned).collect()
}

#[test]
fn a_further_ladder_has_its_own_rungs_board_and_limits() {
    let mut club = ladder_of("ann bob cat", BIG);
    club.ask(vouched("ann", "ladder"))
        .saying("ladder big the big ladder, on 19x19");
    club.ask(vouched("cat", "ladder big"))
        .saying("Nobody is on the big ladder")
        .saying("ladder join big");
    club.ask(vouched("cat", "Ladder join Big"))
        .saying("joined the big ladder, on rung 1");
    club.ask(vouched("bob", "ladder big join"))
        .saying("ladder challenge cat on big");
    club.ask(vouched("ann", "ladder join big"));

    // The same two may meet on both ladders at once.
    challenge(&mut club, "cat", "bob");
    let sent = club.send(vouched("bob", "ladder challenge cat on big"));
    let cats = sent.to("cat").saying("19x19").saying("for the big ladder");
    club.ask(vouched("ann", "ladder big challenge cat"))
        .saying("limit of games to defend, which is 1");
    club.send(cats.reply("resign"))
        .to("bob")
        .saying("On the big ladder, you have moved up from rung 2 to rung 1");
    assert_eq!(big_rungs(&club), ["bob", "cat", "ann"]);
    assert_eq!(club.rungs(), "ann bob cat");

    club.cli(&["admin", "rung", "ann", "1", "--ladder", "big"]);
    club.send(vouched("bob", "ladder leave big"));
    assert_eq!(big_rungs(&club), ["ann", "cat"]);
    let data = club
        .ask(vouched("bob", "my data"))
        .file("hexpost-data.json")
        .unwrap();
    let data: serde_json::Value = serde_json::from_str(&data).unwrap();
    assert_eq!(data["further_ladders"]["big"]["rung_history"][0]["to"], 2);
    club.confirm(vouched("ann", "delete me"));
    assert_eq!(big_rungs(&club), ["cat"]);
    assert_eq!(club.rungs(), "bob cat");
}

#[test]
fn the_question_mark_is_explained_only_where_there_is_one() {
    let mut club = Club::organised("");
    club.import("name,email,rank,rating\nann,ann@example.org,1,1800\n");
    club.after(HOUR);
    let settled = club.ask(vouched("ann", "ladder")).saying("ann 1800");
    assert!(!settled.says("provisional"), "{}", settled.text);
    club.ask(vouched("bob", "ladder join"));
    club.ask(vouched("ann", "ladder")).saying("provisional");
}

#[test]
fn an_unknown_ladder_is_named_and_talk_of_ladders_stays_talk() {
    let mut club = ladder_of("ann bob", BIG);
    club.ask(vouched("ann", "ladder join Huge"))
        .saying("no ladder called Huge. Reply \"ladder\"");
    assert!(failure(&club.piped(&["ladder", "huge"], b"")).ends_with("main, big"));
    let [bobs, _] = challenge(&mut club, "bob", "ann");
    club.send(bobs.reply("f6\nLadder escape!"))
        .to("ann")
        .saying("Ladder escape!");

    for (tables, cause) in [
        ("[ladders.Big]", "cannot name a further ladder"),
        ("[ladders.main]", "cannot name a further ladder"),
        ("[ladders.big]\nsize = 27", "in [ladders.big]: `size` is 27"),
    ] {
        club.configure(&format!("{MAILDIRS}{tables}"));
        let error = failure(&club.piped(&["ladder"], b""));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_correction_a_merge_and_a_removal_reach_a_further_ladder() {
    let mut club = ladder_of("ann bob cat", BIG);
    for name in ["cat", "bob", "ann", "dan"] {
        club.send(vouched(name, "ladder join big"));
    }
    let sent = club.send(vouched("bob", "ladder challenge cat on big"));
    club.send(sent.to("cat").reply("resign"));
    // A later change on another ladder is not in the way.
    club.cli(&["admin", "rung", "cat", "1"]);
    club.cli(&["admin", "correct", "1", "cat"]);
    assert_eq!(big_rungs(&club), ["cat", "bob", "ann", "dan"]);
    club.cli(&["admin", "merge", "bob", "dan"]);
    club.cli(&["admin", "remove", "cat"]);
    assert_eq!(big_rungs(&club), ["dan", "ann"]);
    assert_eq!(club.rungs(), "ann dan");
    assert_eq!(club.cli(&["members"]).matches("ann@").count(), 1);
}
