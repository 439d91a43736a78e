//! The bot finds a player's level, and says when a game is decided.

use crate::support::*;

fn auto_club() -> Club {
    Club::with(&format!(
        "{MAILDIRS}[coach]\npositions = 200\n[bot]\ndefault_level = 'auto'"
    ))
}

/// On 2x2 the first player wins from b1, whatever the bot does.
fn win(club: &mut Club, board: &Mail) -> Mail {
    let board = club.ask(board.reply("b1"));
    let last = board
        .free_cells()
        .into_iter()
        .find(|cell| cell.ends_with('2'));
    club.ask(board.reply(&last.unwrap())).saying("You win!")
}

fn lose(club: &mut Club, board: &Mail) -> Mail {
    let board = club.ask(board.reply("a1"));
    club.ask(board.reply("resign"))
}

#[test]
fn auto_starts_low_climbs_fast_and_settles_and_says_each_move() {
    let mut club = auto_club();
    let first = club
        .ask(fresh("ann", "play"))
        .saying("against the bot (level 1).");
    let first = first.saying("gets stronger as you win");
    let small = "play size 2 no swap";
    let game = club.ask(first.reply(small));
    assert!(!game.says("gets stronger"));
    let over = win(&mut club, &game).saying("The bot moves up to level 5");
    let game = club
        .ask(over.reply(small))
        .saying("against the bot (level 5).");
    let over = win(&mut club, &game).saying("up to level 9");
    let game = club.ask(over.reply(small));
    let over = lose(&mut club, &game).saying("The bot moves down to level 7");
    let game = club.ask(over.reply(small));
    let over = win(&mut club, &game).saying("up to level 8 for");
    club.ask(over.reply("rematch"))
        .saying("against the bot (level 8).");
    assert_eq!(
        club.game(&first)["second"],
        "bot:1",
        "a game keeps its opponent"
    );

    let stats = club
        .ask(over.reply("stats"))
        .saying("You meet the bot at level 8 of 19");
    let stats = stats
        .saying("2x2, the bot (level 1) won 1, lost 0")
        .saying("2x2, the bot (level 9) won 0, lost 1");
    assert!(stats.text.contains("|  9 |  -") && stats.text.contains("|  7 |   +"));
    assert!(stats.html.contains("level in each of your games") && stats.picture.is_some());
    let data = club.ask(over.reply("my data")).file("hexpost-data.json");
    assert!(data.unwrap().contains("\"bot_step\": 8"));
}

#[test]
fn a_fixed_level_and_a_game_that_never_got_going_leave_the_step_alone() {
    let mut club = auto_club();
    let game = club.ask(fresh("ann", "play size 2 no swap"));
    let over = win(&mut club, &game);
    let fixed = club.ask(over.reply("play size 2 no swap level 12"));
    assert!(!win(&mut club, &fixed).says("The bot moves"));
    let unplayed = club.ask(over.reply("play"));
    assert!(!club.ask(unplayed.reply("resign")).says("The bot moves"));
    club.ask(over.reply("play auto"))
        .saying("against the bot (level 5).");
}

#[test]
fn easier_and_harder_start_from_the_level_last_met_and_outrank_older_games() {
    let mut club = Club::new();
    let game = club
        .ask(fresh("ann", "play size 2 no swap"))
        .saying("against the bot (level 12).");
    club.ask(game.reply("easier")).saying("down to level 11");
    club.ask(game.reply("Make it easier, please"))
        .saying("level 10");
    let over = win(&mut club, &game);
    club.ask(over.reply("rematch"))
        .saying("against the bot (level 10).");
    let game = club
        .ask(over.reply("play size 2 no swap"))
        .saying("against the bot (level 10).");
    club.ask(game.reply("harder")).saying("up to level 11");
    assert!(!lose(&mut club, &game).says("The bot moves"));

    let lowest = club.ask(fresh("bob", "play level 1"));
    club.ask(lowest.reply("easier")).saying("has none gentler");
    club.ask(lowest.reply("play level 20"))
        .saying("run from 1 to 19");
    club.ask(vouched("cat", "stats"))
        .saying("does not know your level")
        .saying("not finished a game");
}

#[test]
fn harder_moves_no_dial_in_a_game_between_people_or_in_a_puzzle() {
    let mut club = auto_club();
    let [ann, _] = club.friendly("");
    let sent = club.send(ann.reply("e2\nHarder!"));
    assert!(
        sent.filter_to("ann")
            .filter_saying("I have changed nothing")
            .0
            .len()
            == 1
    );
    assert_eq!(club.moves(&ann), ["e2"]);
    let puzzle = club.ask(vouched("ann", "puzzle easy"));
    assert!(club.ask(puzzle.reply("harder")).subject.contains("medium"));
    club.ask(vouched("ann", "stats"))
        .saying("does not know your level");
    club.ask(vouched("ann", "level 7")).saying("play level 7");
}

#[test]
fn the_default_level_is_a_name_or_a_step_that_exists() {
    let with = |value: &str| Club::with(&format!("{MAILDIRS}[bot]\ndefault_level = {value}"));
    with("7")
        .ask(fresh("ann", "play"))
        .saying("against the bot (level 7).");
    with("'casual'")
        .ask(fresh("ann", "play"))
        .saying("against the bot (level 9).");
    for value in ["0", "'kata'", "true"] {
        assert!(
            with(value)
                .try_run()
                .unwrap_err()
                .contains("`default_level` is no level")
        );
    }
}

/// Game 1, between Ann and Bob, ends after these moves.
fn finished(club: &mut Club, moves: &str) -> [Mail; 2] {
    let boards = club.friendly("no swap");
    let [ann, bob] = club.play(boards, moves);
    let sent = club.send(bob.reply("resign"));
    [ann, bob].map(|board| sent.to(&board.to))
}

#[test]
fn the_bot_resigns_to_bridges_shows_them_and_plays_it_out_on_request() {
    let mut club = auto_club();
    let [ann, _] = finished(&mut club, "d2 a1 e5 a2");
    let retried = club
        .ask(ann.reply("retry 3"))
        .saying("game 1 again, from before move 3");
    assert_eq!(club.moves(&retried), ["d2", "a1"]);
    let over = club
        .ask(retried.reply("c4"))
        .saying("You win! The bot resigned.");
    let over = over
        .saying("Each gap has two ways across")
        .saying("\"retry 2#4\"");
    assert!(over.says("1 H . . * * 1") && over.says("3 . . * * . 3") && over.says("5 . * * . . 5"));
    assert!(!over.says("The bot moves"), "a retry leaves the dial alone");
    club.ask(over.reply("retry 2#4")).saying("The bot played");
}

#[test]
fn the_bot_says_once_that_its_win_is_proved_and_then_review_and_rematch_work() {
    let mut club = Club::with_coach("");
    let board = club.ask(fresh("ann", "play size 5 level expert no swap"));
    let board = club
        .ask(board.reply("a1"))
        .saying("I have proved that I win");
    let board = club.ask(board.reply("e5"));
    assert!(!board.says("I have proved"));
    club.ask(board.reply("review")).saying("You played Black");
    let sent = club.send(board.reply("rematch"));
    assert_eq!(sent.filter_saying("Here is your new game").0.len(), 1);
    assert_eq!(club.game(&board)["winner"], "bot:expert");

    let board = club.ask(fresh("bob", "play size 5 level expert no swap"));
    let board = club.ask(board.reply("a1"));
    let board = club.ask(board.reply("undo"));
    club.ask(board.reply("rematch"))
        .saying("This game is still going");
    assert!(!club.ask(board.reply("a1")).says("I have proved"));
}

#[test]
fn retry_needs_a_finished_game_and_a_move_that_it_had() {
    let mut club = auto_club();
    let [ann, bob] = finished(&mut club, "d2 a1 e5 a2");
    club.ask(ann.reply("retry 0")).saying("Moves count from 1");
    club.ask(ann.reply("retry 6")).saying("is number 4");
    let his = club.ask(bob.reply("retry 2")).saying("You are White");
    club.ask(his.reply("retry 1"))
        .saying("This game is still going");
    club.join("cat");
    club.ask(vouched("cat", "retry 1#3"))
        .saying("You are Black");
}
