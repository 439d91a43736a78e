//! Rules that must not punish someone who has done nothing wrong, or reward someone who has.

use crate::support::*;

fn active_games_of(club: &Club, name: &str) -> Vec<serde_json::Value> {
    let games = club
        .games()
        .into_iter()
        .filter(|it| it["status"] == "active");
    Vec::from_iter(games.filter(|it| it["first"] == name || it["second"] == name))
}

#[track_caller]
fn beats(club: &mut Club, winner: &str, loser: &str) {
    let mut games = active_games_of(club, winner).into_iter();
    let game = games.find(|it| it["first"] == loser || it["second"] == loser);
    club.send(vouched(loser, &format!("resign {}", game.unwrap()["id"])));
}

fn in_event(options: &str, names: &str) -> Club {
    let mut club = Club::of_members(names);
    club.admin(&format!(
        "event create cup --format {options}\nevent add cup {names}\nevent start cup"
    ));
    club
}

#[test]
fn an_event_has_the_clock_that_it_names() {
    let mut club = in_event("knockout --clock 7+2", "ann bob");
    for name in ["ann", "bob"] {
        club.send(vouched(name, "set pictures off"));
    }
    for turn in 0..25 {
        club.after(22 * HOUR);
        club.after(22 * HOUR);
        let (column, row) = (char::from(b'a' + turn % 10), turn / 10);
        club.drop_in(&vouched("ann", &format!("move 1 {column}{}", 1 + row)));
        club.send(vouched("bob", &format!("move 1 {column}{}", 9 + row)));
    }
    assert_eq!(
        active_games_of(&club, "ann")[0]["moves"]
            .as_array()
            .unwrap()
            .len(),
        50
    );
}

#[test]
fn the_organiser_hears_how_long_an_event_can_take() {
    let mut club = Club::organised("");
    let create = "admin event create cup --format swiss";
    club.ask(fresh("me", create))
        .saying("each round can take up to 252 days");
    let limited = format!("{create} --total-days 10 --vacation-days 3");
    club.ask(fresh("me", &limited)).saying("up to 26 days");
}

#[test]
fn a_confirmed_vacation_holds_when_a_season_starts() {
    let mut club = in_event("league --size 5", "ann bob cat");
    for (winner, loser) in [("ann", "bob"), ("ann", "cat"), ("bob", "cat")] {
        beats(&mut club, winner, loser);
    }
    club.send(vouched("ann", "vacation 28"));
    club.daily(8);
    for game in active_games_of(&club, "ann") {
        let mover = game["to_move"].as_str().unwrap();
        if mover != "ann" {
            club.send(vouched(mover, &format!("move {} a2", game["id"])));
        }
    }
    club.daily(24);
    assert_eq!(active_games_of(&club, "ann").len(), 2);
}

#[test]
fn one_overlooked_game_expels_nobody_from_a_league() {
    let mut club = in_event("league --size 5", "ann bob cat");
    let games = active_games_of(&club, "ann");
    let overlooked = games.iter().find(|it| it["first"] == "ann").unwrap();
    let other = if overlooked["second"] == "bob" {
        "cat"
    } else {
        "bob"
    };
    beats(&mut club, "ann", other);
    beats(&mut club, "bob", "cat");
    club.daily(24);
    assert_eq!(active_games_of(&club, "ann").len(), 2);
}

#[test]
fn a_drop_out_decides_no_title() {
    let mut club = in_event("round-robin --size 5", "ann bob cat dan eve");
    beats(&mut club, "eve", "ann");
    club.send(vouched("eve", "withdraw cup"));
    for pair in [
        "ann bob", "ann cat", "dan ann", "bob cat", "bob dan", "cat dan",
    ] {
        beats(&mut club, &pair[..3], &pair[4..]);
    }
    let standings = club.ask(vouched("bob", "standings cup"));
    standings
        .saying("1 ann, 2 points")
        .saying("The games of eve do not count");
}

#[test]
fn challengers_who_never_open_forfeit_with_no_vacation() {
    let mut club = Club::of_members("ann bob cat");
    club.send(vouched("bob", "ladder challenge ann"));
    club.send(vouched("cat", "ladder challenge ann"));
    let answer = club.ask(vouched("cat", "vacation 20"));
    answer.saying("vacation does not stop that clock");
    let news = club
        .daily(9)
        .filter_saying("the challenge is forfeited")
        .filter_to("ann");
    assert_eq!(news.0.len(), 2);
    assert_eq!(club.rungs(), "ann bob cat");
    assert!(club.games().iter().all(|game| game["rated"] == false));
}

#[test]
fn someone_who_answers_their_mail_is_not_idle() {
    let mut club = Club::of_members("ann bob");
    club.configure(&format!("{MAILDIRS}[ladder]\nidle_days = 30"));
    for _ in 0..4 {
        club.daily(10);
        club.send(vouched("ann", "Thanks"));
    }
    assert_eq!(club.rungs(), "ann");
}

#[test]
fn a_friendly_game_is_rated_only_once_both_have_moved() {
    for (moves, is_rated) in [
        ("resign", false),
        ("c3 resign", false),
        ("c3 b2 resign", true),
    ] {
        let mut club = Club::new();
        let boards = club.friendly("");
        let [anns, _] = club.play(boards, moves);
        assert_eq!(club.game(&anns)["rated"], is_rated, "{moves}");
    }
}

#[test]
fn the_bot_waits_in_a_copy_of_the_players_own_game() {
    let mut club = Club::of_members("ann bob");
    club.admin("pair bob ann size 9 no swap");
    let mut answer = club.ask(vouched("ann", "play size 9 level casual no swap"));
    for _ in 0..4 {
        let cell = answer.free_cells().remove(0);
        club.send(vouched("bob", &format!("move 1 {cell}")));
        answer = club.ask(answer.reply(&cell));
        if let [_, .., bots] = &club.moves(&answer)[..] {
            club.send(vouched("ann", &format!("move 1 {bots}")));
        }
    }
    let answer = answer.saying("too like your game 1 against a person");
    assert_eq!(club.moves(&answer).len(), 7);
    club.send(vouched("bob", "resign 1"));
    assert_eq!(club.moves(&answer).len(), 8);
}

#[test]
fn it_does_not_matter_which_of_several_drop_outs_goes_first() {
    for leavers in [["cat", "dan", "eve"], ["eve", "dan", "cat"]] {
        let mut club = in_event("round-robin --size 5", "ann bob cat dan eve");
        beats(&mut club, "ann", "bob");
        beats(&mut club, "eve", "ann");
        let [.., sent] = leavers.map(|name| club.send(vouched(name, "withdraw cup")));
        sent.filter_saying("was won by ann.").to("bob");
    }
}
