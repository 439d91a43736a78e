//! The times in docs/speed.md:
//! `cargo test --release --test suite scale -- --ignored --nocapture --test-threads 1`.

use std::time::Instant;

use crate::support::*;

const MEMBERS: usize = 10_000;
const LATER_GAMES: usize = 100_000;

#[test]
#[ignore = "is slow, and prints times"]
fn a_large_club_is_imported_and_its_first_game_corrected() {
    let club = Club::organised("");
    let mut file = "name,address,rank,rating\n".to_owned();
    for number in 1..=MEMBERS {
        let rating = 1_000 + number % 1_000;
        file += &format!("Member {number},m{number}@example.org,{number},{rating}\n");
    }
    let started = Instant::now();
    assert!(club.import(&file).contains("10000 new"));
    println!("{MEMBERS} members imported in {:.1?}", started.elapsed());

    // Among 199 players, so that the first result soon reaches all the others.
    let games = format!(
        "WITH RECURSIVE later(n) AS (
             SELECT 0 UNION ALL SELECT n + 1 FROM later WHERE n < {LATER_GAMES})
         INSERT INTO game (size, opening, first_id, second_id, moves, status, winner, ending,
             revision, bot_to_move, created_at, moved_at)
         SELECT 11, 'swap-sides', n % 199 + 1, (n + n / 199 % 198 + 1) % 199 + 1, 'a1 b2',
             'finished', iif(n % 7 < 4, 'first', 'second'), 'resignation', 1, FALSE, n, n
         FROM later;
         INSERT INTO game_terms (game_id, challenger, rated, expires_at, clock_days,
             bonus_days, first_bank, second_bank, mover, running_since, reminders, alarm)
         SELECT id, 'first', TRUE, 0, 7, 2, 0, 0, 'first', 0, 0, 0 FROM game;
         INSERT INTO game_end (game_id) SELECT id FROM game;"
    );
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    database.execute_batch(&games).unwrap();
    // This rates the games for the first time.
    club.cli(&["admin", "correct", "1", "void"]);

    let started = Instant::now();
    club.cli(&["admin", "correct", "1", "m2@example.org"]);
    let time = started.elapsed();
    println!("a game with {LATER_GAMES} later ones corrected in {time:.1?}");
    let sql = "SELECT sum(rated_games) FROM player";
    let rated: i64 = database.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(rated as usize, 2 * (LATER_GAMES + 1));
}

#[test]
#[ignore = "is slow, and prints times"]
fn a_league_of_a_thousand_is_asked_about_and_started() {
    let names = Vec::from_iter((0..1_000).map(|number| format!("p{number}x")));
    let mut club = Club::of_members(&names.join(" "));
    club.cli(&["admin", "event", "create", "cup", "--format", "league"]);
    let add = ["admin", "event", "add", "cup"].into_iter();
    club.cli(&Vec::from_iter(add.chain(names.iter().map(String::as_str))));
    club.run();

    let started = Instant::now();
    club.ask(fresh("me", "admin event start cup"))
        .saying("Shall I do this?");
    println!("asked about in {:.1?}", started.elapsed());
    let started = Instant::now();
    club.cli(&["admin", "event", "start", "cup"]);
    println!("started in {:.1?}", started.elapsed());
    let started = Instant::now();
    club.try_run().unwrap();
    println!("its boards drawn and sent in {:.1?}", started.elapsed());
    let boards = std::fs::read_dir(club.path("outbox/new")).unwrap().count();
    assert_eq!(boards, 2 * club.games().len());
}
