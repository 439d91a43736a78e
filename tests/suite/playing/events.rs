//! Tournaments and leagues.

use serde_json::{Value, json};

use crate::support::site::{count, texts};
use crate::support::*;

/// A club whose event `cup` these players have entered. `options` start with its format.
fn entered(options: &str, names: &str) -> Club {
    let mut club = Club::new().today();
    admin(
        &club,
        &format!("event create cup --size 5 --format {options}"),
    );
    for name in names.split(' ') {
        club.drop_in(&vouched(name, "set pictures off\nenter cup"));
    }
    club.run();
    club
}

/// Also the mail that the start has sent.
fn started(options: &str, names: &str) -> (Club, Mails) {
    let mut club = entered(options, names);
    admin(&club, "event start cup");
    let sent = club.run();
    (club, sent)
}

#[track_caller]
fn admin(club: &Club, words: &str) -> String {
    club.cli(&Vec::from_iter(
        ["admin"].into_iter().chain(words.split(' ')),
    ))
}

fn cup(club: &Club) -> Value {
    serde_json::from_str::<Value>(&club.cli(&["events", "--json"])).unwrap()[0].clone()
}

/// Such as `1 ann 2, 2 bob 0`.
fn standings(club: &Club) -> String {
    let row = |row: &Value| {
        format!(
            "{} {} {}",
            row["rank"],
            row["name"].as_str().unwrap(),
            row["points"]
        )
    };
    Vec::from_iter(cup(club)["standings"].as_array().unwrap().iter().map(row)).join(", ")
}

/// The game in progress between these two.
#[track_caller]
fn game_between(club: &Club, one: &str, other: &str) -> i64 {
    let plays = |game: &Value, name: &str| game["first"] == name || game["second"] == name;
    let mut games = club.games().into_iter();
    let found =
        games.find(|game| game["status"] == "active" && plays(game, one) && plays(game, other));
    found.unwrap()["id"].as_i64().unwrap()
}

#[track_caller]
fn beats(club: &mut Club, winner: &str, loser: &str) -> Mails {
    let game = game_between(club, winner, loser);
    club.send(vouched(loser, &format!("resign {game}")))
}

#[test]
fn a_swiss_event_runs_from_its_start_date_to_its_closing_mail() {
    let mut club = Club::new().today();
    let day = (chrono::Utc::now() + 3 * DAY).format("%F").to_string();
    let description = club.cli(&[
        "admin",
        "event",
        "create",
        "Spring Open",
        "--format",
        "swiss",
        "--starts",
        &day,
    ]);
    assert!(
        description.starts_with("created Spring Open, a swiss event on 11x11"),
        "{description}"
    );
    club.ask(fresh("ann", "events"))
        .saying("Swiss tournament on 11x11. It starts on")
        .saying("enter Spring Open");
    for (name, typed) in [
        ("ann", "enter Spring Open"),
        ("bob", "Enter me for the spring tournament, please"),
        ("cat", "enter"),
    ] {
        club.ask(vouched(name, typed))
            .saying("You have entered Spring Open")
            .saying("Each player has 7 days, plus 2 for each move");
    }
    club.ask(vouched("cat", "enter spring")).saying("already");
    club.ask(vouched("cat", "standings spring"))
        .saying("3 have entered: ann, bob, cat");

    let sent = club.daily(3);
    sent.to("ann")
        .saying("against bob in Spring Open, for round 1 of 2");
    sent.to("cat").saying("a bye for round 1 of 2");
    club.ask(vouched("dan", "enter spring"))
        .saying("has started");

    // Bob's bye comes with his last board, and the others' news with their first.
    let sent = beats(&mut club, "ann", "bob");
    sent.to("bob").saying("a bye for round 2 of 2");
    sent.to("cat")
        .saying("against ann")
        .saying("you have 1 point");
    assert_eq!(sent.0.len(), 4);
    let closing = beats(&mut club, "cat", "ann").filter_saying("was won by cat");
    closing
        .to("bob")
        .saying("1 cat, 2 points 2 ann, 1 point (tie-breaks 3 and 1)")
        .saying("3 bob (you), 1 point (tie-breaks 2 and 1)")
        .saying("but no more than the paired opponent counts");
    assert_eq!(closing.0.len(), 3);

    let event = cup(&club);
    assert_eq!([&event["format"], &event["status"]], ["swiss", "finished"]);
    assert_eq!(event["round"], 2);
    let game = &club.games()[0];
    assert_eq!(
        json!([game["event"], game["ladder"], game["rated"]]),
        json!(["Spring Open", null, true])
    );
    assert!(game["started"].as_str().unwrap().starts_with(&day) && game["ended"].is_string());
    let data = club
        .ask(vouched("cat", "my data"))
        .file("hexpost-data.json")
        .unwrap();
    let data: Value = serde_json::from_str(&data).unwrap();
    assert_eq!(data["events"][0]["seasons"][0]["rank"], 1);
}

#[test]
fn seeds_follow_the_ratings_and_a_knockout_replays_a_void_game() {
    let mut club = entered("knockout", "ann bob cat");
    let [anns, _] = club.under_way("");
    club.send(anns.reply("resign"));
    admin(&club, "event start cup");
    club.run().to("bob").saying("a bye for the semi-finals");

    admin(
        &club,
        &format!("void {}", game_between(&club, "ann", "cat")),
    );
    club.run().filter_saying("It is a replay").to("ann");
    let sent = club.send(vouched(
        "cat",
        &format!("abort {}", game_between(&club, "ann", "cat")),
    ));
    sent.to("cat")
        .saying("is resigning")
        .saying("You are out of cup");
    sent.to("bob").saying("against ann in cup, for the final");
    club.ask(vouched("cat", "withdraw cup"))
        .saying("nothing to withdraw from");
    beats(&mut club, "bob", "ann")
        .to("cat")
        .saying("won by bob");
    assert_eq!(standings(&club), "1 bob 1, 2 ann 1, 3 cat 0");
}

#[test]
fn those_who_withdraw_leave_or_are_banned_lose_their_games_and_come_last() {
    let (mut club, sent) = started("round-robin", "ann bob cat dan eve");
    assert_eq!(sent.0.len(), 20);
    beats(&mut club, "bob", "ann");
    let question = club.ask(vouched("bob", "withdraw cup\nI have too much work, sorry"));
    let sent = club.send(question.saying("You would lose your games").reply("yes"));
    sent.filter_saying("resigned your 3 games").to("bob");
    sent.to("cat")
        .saying("bob has left cup")
        .saying("is not rated")
        .saying("none of them counts");
    admin(&club, "ban cat");
    club.run().to("cat").saying("has banned you");
    club.confirm(vouched("dan", "delete me"));
    let closing = beats(&mut club, "eve", "ann").filter_saying("was won by eve");
    assert_eq!(closing.0.len(), 2);
    assert_eq!(
        standings(&club),
        "1 eve 1, 2 ann 0, 3 bob 0, 3 cat 0, 3 deleted-4 0"
    );
    let rated = club
        .games()
        .into_iter()
        .filter(|game| game["rated"] == true);
    assert_eq!(rated.count(), 2);
}

#[test]
fn vacation_stops_an_events_clock_only_so_long_and_costs_no_rung() {
    let mut club = entered("swiss --clock 2+1 --vacation-days 3", "ann bob cat dan");
    club.configure(&format!("{MAILDIRS}[ladder]\ntimeouts_before_removal = 1"));
    club.send(vouched("ann", "ladder join"));
    admin(&club, "event start cup");
    club.run()
        .to("ann")
        .saying("It is your move")
        .saying("Vacation left in this game: 3 days");
    club.skip(HOUR);
    club.ask(vouched("ann", "vacation 20"))
        .saying("stops your clock for only 3 days, and not");
    beats(&mut club, "bob", "dan")
        .to("bob")
        .saying("The next round starts when");
    club.daily(4);
    assert_eq!(cup(&club)["round"], 1);
    club.daily(3).filter_saying("for round 2 of 2").to("ann");
    assert_eq!(cup(&club)["round"], 2);
    assert_eq!(club.rungs(), "ann");
}

#[test]
fn an_event_in_which_nobody_turns_up_ends_by_itself() {
    let (mut club, _) = started(
        "double-round-robin --clock 1+0 --vacation-days 1",
        "ann bob",
    );
    club.skip(HOUR);
    let sent = club.daily(6);
    assert_eq!(
        sent.filter_saying("Neither player has turned up").0.len(),
        4
    );
    sent.filter_saying("no clear winner").to("ann");
    assert_eq!(cup(&club)["status"], "finished");
}

#[test]
fn a_league_promotes_relegates_takes_newcomers_and_starts_its_next_season() {
    let (mut club, sent) = started("league --division 3 --rounds 2", "ann bob cat dan eve");
    sent.to("eve").saying("division 2 of season 1");
    club.ask(vouched("fay", "enter cup"))
        .saying("You have entered cup");
    for (winner, loser) in [("bob", "ann"), ("bob", "cat"), ("cat", "ann")] {
        beats(&mut club, winner, loser);
    }
    let closing =
        beats(&mut club, "eve", "dan").filter_saying("Season 1 of cup is over, and was won by bob");
    closing
        .to("eve")
        .saying("You go up to division 1")
        .saying("Season 2 starts on");
    closing
        .to("ann")
        .saying("3 ann (you), 0 points, goes down")
        .saying("the higher seed goes up first and down last");
    club.ask(closing.to("dan").reply("withdraw cup"))
        .saying("You have withdrawn");

    club.daily(6).none();
    let sent = club.daily(1);
    sent.to("fay")
        .saying("against ann in cup, for division 2 of season 2");
    assert_eq!(
        standings(&club),
        "1 bob 0, 1 cat 0, 1 eve 0, 1 ann 0, 1 fay 0"
    );
    club.ask(vouched("dan", "enter cup"))
        .saying("takes no more players");

    admin(&club, "event cancel cup --reason Flood");
    club.run()
        .to("fay")
        .saying("has stopped cup. The table of season 1 is its last")
        .saying("Flood");
    assert!(club.games().iter().all(|game| game["status"] != "active"));
    assert_eq!(cup(&club)["status"], "finished");
    assert_eq!(
        standings(&club),
        "1 bob 2, 2 cat 1, 3 ann 0, 1 eve 1, 2 dan 0"
    );
    let table = club
        .ask(vouched("ann", "standings cup"))
        .saying("was won by bob");
    assert!(!table.saying("Season 1: final standings").says("goes down"));
}

/// The page of `cup`, or of one of its earlier seasons, as the static site has it.
fn page(club: &Club, season: &str) -> String {
    club.cli(&["site", "pages"]);
    let file = club.path(&format!("pages/events/cup{season}.html"));
    leaks::checked_page(&std::fs::read_to_string(file).unwrap())
}

#[test]
fn a_leagues_tables_say_which_season_they_are_and_outlast_its_stop() {
    let (mut club, _) = started("league --division 3", "ann bob cat dan eve");
    for (winner, loser) in [
        ("ann", "bob"),
        ("ann", "cat"),
        ("bob", "cat"),
        ("dan", "eve"),
    ] {
        beats(&mut club, winner, loser);
    }
    let between = page(&club, "");
    assert_eq!(texts(&between, ".note"), ["Season 1 was won by ann"]);
    assert_eq!(
        texts(&between, "h2"),
        [
            "Season 1: final standings",
            "Entered for season 2: 5",
            "Games"
        ]
    );
    assert_eq!(texts(&between, ".remark"), ["relegation", "promotion"]);
    assert!(between.contains("provisional until season 2 starts"));
    assert!(between.contains("the higher seed goes up first"));

    // Bob's place comes free, so Cat stays up.
    admin(&club, "event remove cup bob");
    admin(&club, "event start cup");
    assert_eq!(
        texts(&page(&club, ".season-1"), ".remark"),
        ["promotion"; 2]
    );
    beats(&mut club, "dan", "ann");
    admin(&club, "event cancel cup");
    club.run();
    let stopped = page(&club, "");
    assert_eq!(
        texts(&stopped, "h2")[0],
        "Season 2: standings when it was stopped"
    );
    assert_eq!(count(&stopped, ".note, .remark"), 0);
    club.ask(vouched("ann", "events"))
        .saying("stopped during season 2");
    club.ask(vouched("ann", "standings cup"))
        .saying("when it was stopped 1 dan, 1 point")
        .saying("Season 1: final standings Division 1 1 ann (you), 2 points");
}

#[test]
fn a_knockout_shows_how_far_each_has_got_and_no_leaver_goes_on() {
    let (mut club, _) = started("knockout", "ann bob cat dan eve");
    beats(&mut club, "bob", "cat");
    admin(&club, "event remove cup bob");
    club.run()
        .to("bob")
        .saying("The organiser has taken you out of cup");
    club.ask(vouched("ann", "standings cup"))
        .saying("Now playing round 1")
        .saying("ann (you), in the semi-finals")
        .saying("bob, withdrawn")
        .saying("cat, out in the semi-finals");
    let final_match = ".bracket section:first-child span";
    assert_eq!(
        texts(&page(&club, ""), final_match),
        ["to be decided", "nobody"]
    );

    beats(&mut club, "eve", "dan");
    beats(&mut club, "eve", "ann")
        .to("dan")
        .saying("1 eve, the winner");
    let over = page(&club, "");
    assert_eq!(texts(&over, ".note"), ["Winner: eve"]);
    assert_eq!(texts(&over, ".remark"), ["withdrawn"]);
    assert_eq!(count(&over, ".standings"), 0);
}

#[test]
fn a_withdrawal_from_a_knockout_is_a_walkover_and_ranks_above_a_loss() {
    let (mut club, _) = started("knockout", "ann bob cat dan eve");
    club.send(vouched("ann", "withdraw cup"));
    beats(&mut club, "dan", "eve").to("dan").saying(
        "Your opponent for the semi-finals has left cup, so you win that match without playing. \
         You go through in cup.",
    );
    assert!(page(&club, "").contains("opponent withdrew"));
    beats(&mut club, "bob", "cat");
    beats(&mut club, "bob", "dan");
    assert_eq!(
        standings(&club),
        "1 bob 2, 2 dan 1, 3 cat 0, 4 ann 0, 5 eve 0"
    );
}

#[test]
fn the_organiser_hears_of_dropouts_once_a_day_and_finds_them_all_in_the_status() {
    let mut club = Club::of_members("ann bob cat dan eve fay");
    let sent = club.admin(
        "event create cup --format swiss --size 5 --clock 2+1 --vacation-days 0\n\
         event add cup ann bob cat dan eve fay\nevent start cup",
    );
    sent.filter_saying("has entered you in cup. I will write to you when it starts")
        .to("ann")
        .saying("asked for during a game does not stop its clock");

    club.send(vouched("eve", "withdraw cup"))
        .to("me")
        .saying("eve has withdrawn from cup");
    club.send(vouched("fay", "withdraw cup"))
        .filter_saying("fay has withdrawn")
        .none();
    let sent = club.daily(5);
    sent.filter_saying("ann has not turned up in cup").to("me");
    sent.filter_saying("You win")
        .to("dan")
        .saying("this is a forfeit");
    club.ask(fresh("me", "admin status"))
        .saying("cup (3): ann, eve and fay");
}

#[test]
fn only_the_organiser_lets_back_in_a_player_whom_she_took_out() {
    let mut club = entered("swiss", "ann bob cat dan");
    for is_started in [false, true] {
        admin(&club, "event remove cup cat");
        club.run();
        club.ask(vouched("cat", "enter cup"))
            .saying("only they can enter you again");
        admin(&club, "event add cup cat");
        if !is_started {
            admin(&club, "event start cup");
        }
    }
    club.run();
    club.send(vouched("cat", "withdraw cup"));
    club.ask(vouched("cat", "enter cup")).saying("back in cup");
    assert!(page(&club, "").contains("won by forfeit"));
}

#[test]
fn an_organiser_moves_a_start_adds_a_late_player_and_takes_one_out_by_mail() {
    let mut club = Club::of_members("ann bob cat dan eve");
    club.admin(
        "event create Spring Open --format swiss --size 5\nevent add Spring Open ann bob cat dan",
    );
    club.admin("event set Spring Open --starts 2999-03-01")
        .to("cat")
        .saying("a new date for Spring Open. It starts on Fri 1 Mar 2999");
    club.admin("event start Spring Open");
    club.ask(fresh(
        "me",
        "admin event set Spring Open --starts 2999-03-02",
    ))
    .saying("has started already");
    club.ask(fresh("me", "admin event remove Spring Open eve"))
        .saying("eve has nothing left to play");

    let refusal = club
        .ask(vouched("eve", "enter spring"))
        .saying("still add you for round 2");
    let request = "organiser Please add me to Spring Open";
    let sent = club.send(refusal.saying(request).reply(request));
    sent.to("me").saying("Please add me");
    // A fifth player would have meant three rounds, had she been there from the start.
    club.admin("event add Spring Open eve")
        .to("eve")
        .saying("you join with no points in round 2 of 2");

    let sent = club.admin("event remove Spring Open cat --reason Unpaid fees");
    sent.filter_saying("taken you out of Spring Open")
        .to("cat")
        .saying("Unpaid fees");
    assert!(
        !sent
            .to("ann")
            .saying("this game goes to you")
            .says("Unpaid")
    );
    beats(&mut club, "bob", "dan")
        .to("eve")
        .saying("against dan in Spring Open, for round 2 of 2");
    beats(&mut club, "bob", "ann");
    beats(&mut club, "eve", "dan");
    // Ann's forfeit counts as her own point, and Eve's missed round as hers.
    assert_eq!(
        standings(&club),
        "1 bob 2, 2 ann 1, 3 eve 1, 4 dan 0, 5 cat 0"
    );
}

#[test]
fn a_swiss_event_plays_all_its_rounds_even_if_that_takes_a_rematch() {
    let mut club = entered("swiss --rounds 2", "ann bob");
    assert!(admin(&club, "event start cup").contains("some will meet twice"));
    let sent = beats(&mut club, "ann", "bob");
    sent.filter_saying("for round 2 of 2. You have met before")
        .to("bob");
    let openers = Vec::from_iter(club.games().iter().map(|it| it["first"].clone()));
    assert_eq!(openers, ["ann", "bob"]);
}

#[test]
fn an_upgrade_keeps_the_rounds_and_the_tie_breaks_of_events_that_have_started() {
    let club = Club::new().today();
    let fixture = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/fixtures/format-17/hexpost.db"
    );
    std::fs::copy(fixture, club.path("hexpost.db")).unwrap();
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    let events = "
        INSERT INTO event (id, name, key, format, rounds, division_size, size, clock_days,
            bonus_days, status, season, postponed) VALUES
            (1, 'a', 'a', 'swiss', NULL, 6, 5, 7, 2, 'running', 1, FALSE),
            (2, 'b', 'b', 'swiss', 9, 6, 5, 7, 2, 'finished', 1, FALSE),
            (3, 'c', 'c', 'swiss', NULL, 6, 5, 7, 2, 'open', 0, FALSE),
            (4, 'd', 'd', 'league', NULL, 6, 5, 7, 2, 'cancelled', 1, FALSE);
        INSERT INTO entrant (event_id, season, seed, player_id, division, has_left)
            SELECT event.id, 1, seed.value, 1, 1, FALSE
            FROM event, json_each('[0, 1, 2, 3, 4]') AS seed WHERE season = 1;";
    database.execute_batch(events).unwrap();
    club.cli(&["events"]);
    let sql = "SELECT group_concat(concat_ws(' ', status, rounds, scores_unplayed_rounds), ', ')
               FROM event";
    let upgraded: String = database.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(upgraded, "running 3 0, finished 5 0, open 1, finished 0");
}

#[test]
fn an_event_without_players_is_put_off_once_and_then_called_off() {
    let today = chrono::Utc::now().format("%F");
    let mut club = Club::new().today();
    admin(
        &club,
        &format!("event create cup --format knockout --starts {today}"),
    );
    club.send(vouched("ann", "enter cup"))
        .filter_saying("is put off until")
        .to("ann");
    club.daily(7).to("ann").saying("called off");
    admin(&club, "event create cup --format swiss");
    assert_eq!(cup(&club)["status"], "open");
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let mut club = entered("swiss", "ann");
    club.send(vouched("bob", "ladder join"));
    for (words, cause) in [
        ("create Cup --format league", "called cup already"),
        ("create <b> --format league", "cannot name an event"),
        ("create x --format ladder", "the formats are"),
        ("create x --format knockout --rounds 3", "takes --rounds"),
        ("create x --format swiss --starts 2020-01-01", "has passed"),
        (
            "create x --format swiss --starts 1-3-27",
            "like `2027-03-01`",
        ),
        ("create x --format swiss --total-days 3", "at least 7"),
        ("add cup bob nobody", "there is no player"),
        ("add cup bob ann", "ann is in cup already"),
        ("start cup", "needs 2 players and has 1"),
        ("cancel mug", "there is no event"),
    ] {
        let arguments = Vec::from_iter(["admin", "event"].into_iter().chain(words.split(' ')));
        let output = club.piped(&arguments, b"");
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && error.contains(cause), "{error}");
    }
    club.run().none();
    assert_eq!(cup(&club)["entries"], json!(["ann"]));
    club.ask(vouched("bob", "enter mug"))
        .saying("no event called mug");
    club.ask(fresh("bob", "enter cup"))
        .saying("cannot tell that you sent it");

    let [anns, _] = club.friendly("");
    club.send(anns.reply("c3\nEnter the dragon"))
        .to("bob")
        .saying("Enter the dragon");
}

#[test]
fn an_organiser_runs_an_event_by_mail_and_hears_who_has_won() {
    let mut club = Club::with(&format!(
        "{MAILDIRS}[club]\norganisers = ['olga@example.org']"
    ));
    club.send(vouched("ann", "name Ann Smith"));
    let create =
        "admin event create Весна 2026 \u{2013}format knockout --size 7 --starts 2026-03-04";
    club.ask(vouched("ann", create));
    let question = club.ask(fresh(
        "olga",
        &format!("{create}\nadmin event add весна-2026 \"Ann Smith\""),
    ));
    assert_eq!(cup(&club), Value::Null);
    let sent = club.send(
        question
            .saying("Весна 2026, a knockout event on 7x7")
            .reply("yes"),
    );
    sent.to("ann")
        .saying("The organiser has entered you in Весна 2026");
    club.ask(vouched("bob", "enter весна"))
        .saying("starts on Wed 4 Mar 2026");
    club.daily(2)
        .to("bob")
        .saying("against Ann Smith in Весна 2026, for the final");
    club.send(vouched("ann", "resign"))
        .to("olga")
        .saying("was won by bob");
}

#[test]
fn a_correction_changes_a_knockouts_next_match_until_that_has_a_move() {
    let (mut club, _) = started("knockout", "ann bob cat dan");
    let game = game_between(&club, "ann", "dan");
    beats(&mut club, "ann", "dan");
    let description = admin(&club, &format!("correct {game} dan"));
    assert!(
        description.contains("the bracket of cup follows"),
        "{description}"
    );
    let sent = club.run();
    sent.to("ann").saying("You are out of cup");
    sent.to("dan").saying("You go through in cup");

    beats(&mut club, "bob", "cat");
    admin(&club, &format!("correct {game} ann"));
    club.run()
        .filter_saying("this match is taken back")
        .to("dan");
    game_between(&club, "ann", "bob");
    admin(&club, &format!("correct {game} dan"));
    let last = game_between(&club, "bob", "dan");
    let opener = club.games().pop().unwrap()["first"].take();
    club.send(vouched(
        opener.as_str().unwrap(),
        &format!("move {last} a1"),
    ));
    admin(&club, &format!("correct {game} void"));
    club.run();
    assert_eq!(club.games().len(), 5);
    beats(&mut club, "dan", "bob")
        .to("ann")
        .saying("won by dan");
    admin(&club, &format!("correct {last} bob"));
    club.run()
        .to("cat")
        .saying("has corrected a result")
        .saying("won by bob");
    assert_eq!(standings(&club), "1 bob 2, 2 dan 0, 3 ann 0, 3 cat 0");

    admin(&club, &format!("correct {last} void"));
    club.run().filter_saying("It is a replay").to("dan");
    assert_eq!(cup(&club)["status"], "running");
    beats(&mut club, "dan", "bob")
        .filter_saying("won by dan")
        .to("cat");
}

#[test]
fn a_removed_player_is_taken_out_and_a_merged_one_keeps_one_place() {
    let (mut club, _) = started("round-robin", "ann anna bob cat");
    club.send(vouched("bobby", "set pictures off"));
    admin(&club, "remove cat");
    admin(&club, "merge bob bobby");
    admin(&club, "merge anna ann");
    club.run();
    let game = game_between(&club, "ann", "bobby");
    club.send(vouched("ann", &format!("resign {game}")))
        .filter_saying("won by bobby")
        .to("ann");
    assert_eq!(standings(&club), "1 bobby 1, 2 ann 0, 3 anna 0, 3 cat 0");

    let (mut club, _) = started("knockout", "ann bob cat anna");
    beats(&mut club, "anna", "ann");
    admin(&club, "merge anna ann");
    beats(&mut club, "bob", "cat");
    beats(&mut club, "ann", "bob")
        .to("cat")
        .saying("won by ann");
}
