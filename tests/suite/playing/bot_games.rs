//! People play the bot.

use serde_json::json;

use crate::support::*;

#[test]
fn ann_mails_play_and_has_all_she_needs_in_the_first_board() {
    let mut club = Club::new();
    let board = club.ask(fresh("ann", "").with("Subject", "play"));

    assert_eq!(
        (board.to.as_str(), board.subject.as_str()),
        ("ann@example.org", "Hex game 1: ann vs the bot (level 12)")
    );
    assert_eq!(board.free_cells().len(), 121);
    let board = board
        .saying("take turns")
        .saying("You are Black (V) and link top to bottom")
        .saying("reply with a column letter");
    let (id, png) = board.picture.clone().unwrap();
    assert!(
        png.starts_with(b"\x89PNG")
            && board.html.contains(&format!("cid:{id}"))
            && board.html.len() < 30_000
    );
    let expected = json!({"id": 1, "size": 11, "first": "ann", "second": "bot:club", "moves": [],
        "status": "active", "to_move": "ann", "winner": null, "reason": null, "rated": false,
        "ladder": null, "event": null, "started": "2026-03-02T12:00:00Z", "ended": null});
    assert_eq!(club.games(), [expected]);
}

#[test]
fn each_move_gets_one_mail_in_one_thread_until_the_bot_wins() {
    let mut club = Club::new();
    let first = club.bot_game("ann");
    let mut board = first.clone();
    while board.says("It is your move") {
        let cell = board.free_cells().remove(0);
        let reply = board.reply(&cell);
        board = club
            .ask(reply.clone())
            .saying(&format!("You played {cell}"))
            .saying("The bot played");
        assert_eq!(board.subject, first.subject);
        assert_eq!(
            board.header("In-Reply-To"),
            Some(reply.header("Message-ID"))
        );
        assert!(board.header("References").unwrap().starts_with(first.id()));
    }
    let board = board.saying("the bot wins").saying("Winning chain");
    assert!(
        club.moves(&board)
            .chunks(10)
            .all(|line| board.says(&line.join(" ")))
    );
    let game = club.game(&board);
    assert_eq!(
        [&game["status"], &game["winner"], &game["reason"]],
        ["finished", "bot:beginner", "connection"]
    );
    club.ask(board.reply("g7")).saying("This game is over");
}

#[test]
fn ann_wins_a_small_game_and_the_bot_opens_the_rematch() {
    let mut club = Club::new();
    let board = club.ask(fresh("ann", "play 2x2 no swap level master"));
    let board = club.ask(board.reply("b1"));
    let last = board.free_cells().pop().unwrap();
    let end = club.ask(board.reply(&last)).saying("You win!");

    let again = club.ask(end.reply("rematch")).saying("The bot played");
    assert_eq!((again.game(), again.header("References")), (2, None));
    assert_eq!(club.game(&again)["first"], "bot:master");
}

#[test]
fn the_bot_swaps_a_strong_opening_in_either_form() {
    let mut club = Club::new();
    let board = club.ask(fresh("ann", "play level beginner"));
    let board = club
        .ask(board.reply("e6"))
        .saying("swapped, so the stone on e6 is now theirs")
        .saying("You are White");
    assert_eq!(club.moves(&board), ["e6", "swap-sides"]);

    let board = club.ask(fresh("bob", "play level beginner swap pieces"));
    let board = club
        .ask(board.reply("e6"))
        .saying("the stone on f5 is now theirs")
        .saying("You are Black");
    assert_eq!(club.moves(&board), ["e6", "swap-pieces"]);
    assert!(board.free_cells().contains(&"e6".to_owned()));
}

#[test]
fn ann_goes_second_and_swaps() {
    let mut club = Club::new();
    let board = club
        .ask(fresh("ann", "play second level casual"))
        .saying("new game")
        .saying("reply \"swap\"");
    let board = club
        .ask(board.reply("swap pieces"))
        .saying("not this game's form of swap");
    let board = club
        .ask(board.reply("Swap!"))
        .saying("You swapped")
        .saying("You are Black");
    assert_eq!(
        (club.moves(&board)[1].as_str(), club.moves(&board).len()),
        ("swap-sides", 3)
    );
}

#[test]
fn a_handicap_gives_ann_the_centre_for_good() {
    let mut club = Club::new();
    let board = club
        .ask(fresh("ann", "play handicap level beginner"))
        .saying("You are Black");
    assert_eq!(
        (club.moves(&board)[0].as_str(), club.moves(&board).len()),
        ("f6", 2)
    );
    club.ask(board.reply("undo")).saying("no move to take back");
}

#[test]
fn an_illegal_or_unclear_move_gets_the_reason_and_the_board_and_changes_nothing() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let mut board = club.ask(board.reply("c3"));
    let moves = club.moves(&board);
    for (typed, reason) in [
        ("c3", "c3 is already taken"),
        ("h1", "h1 is off the board, which runs from a1 to g7"),
        ("swap", "this game has no swap"),
        ("what a nice day", "no move or command"),
        ("rematch", "still going"),
        ("a1\nb1", "If you meant \"b1\""),
        ("a1, or maybe b1", "If you meant \"b1\""),
        ("resgin", "Resign game 1 against the bot (level 6)?"),
    ] {
        board = club
            .ask(board.reply(typed))
            .saying(reason)
            .saying("Nothing has ");
        // A question about a move shows the board as it would be.
        let free = if reason.contains("b1") { 46 } else { 47 };
        assert_eq!(
            (board.free_cells().len(), club.moves(&board)),
            (free, moves.clone())
        );
    }
    club.ask(board.reply("a1 - my c3 needs some company"))
        .saying("You played a1");
}

#[test]
fn undo_takes_back_a_move_and_its_answer() {
    let mut club = Club::new();
    let start = club.bot_game("ann");
    let board = club.ask(start.reply("a1"));
    let board = club.ask(board.reply("undo")).saying("Taken back: a1 and");
    assert!(club.moves(&board).is_empty());

    // The first board shows the current position again, so a reply to it counts.
    let board = club.ask(start.reply("b1"));
    let board = club
        .ask(board.reply("undo\nc1"))
        .saying("Taken back: b1")
        .saying("You played c1");
    assert_eq!(
        (club.moves(&board)[0].as_str(), club.moves(&board).len()),
        ("c1", 2)
    );
}

#[test]
fn a_move_that_counted_on_a_refused_undo_is_left_out() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let board = club
        .ask(board.reply("undo\nc1"))
        .saying("no move to take back")
        .saying("I left out \"c1\"");
    assert!(club.moves(&board).is_empty());
}

#[test]
fn ann_resigns() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let end = club
        .ask(board.reply("I resign, well played!"))
        .saying("You resigned");
    assert_eq!(
        [&club.game(&end)["winner"], &club.game(&end)["reason"]],
        ["bot:beginner", "resignation"]
    );
}

#[test]
fn ann_keeps_two_games_apart() {
    let mut club = Club::new();
    let one = club.bot_game("ann");
    let two = club.bot_game("ann");
    club.ask(two.reply("b2"));
    let list = club
        .ask(one.reply("games"))
        .saying("Game 1 against the bot (level 6), 7x7, 0 moves: your move");

    club.ask(list.reply("a1"))
        .saying("which game")
        .saying("\"move 1 a1\"");
    assert_eq!(club.send(list.reply("move 1 a1\nmove 2 a2")).0.len(), 2);
    assert_eq!(
        (club.moves(&one)[0].as_str(), club.moves(&two)[2].as_str()),
        ("a1", "a2")
    );
    assert_eq!(club.ask(one.reply("show 2")).subject, two.subject);

    let bobs = club.bot_game("bob");
    club.ask(list.reply("move 3 a1"))
        .saying("no game with the number 3");
    assert!(club.moves(&bobs).is_empty());
}

#[test]
fn strangers_get_help_and_the_rules_and_players_get_unique_names() {
    let mut club = Club::new();
    club.ask(fresh("ann", "HELP ALL"))
        .saying("starts a game against the bot")
        .saying("gives up the game");
    assert!(
        !club
            .ask(fresh("ann", "help resign"))
            .saying("gives up the game")
            .says("starts a game")
    );
    club.ask(fresh("ann", "rules"))
        .saying("Piet Hein")
        .saying("(V)H");
    club.ask(fresh("ann", "f6"))
        .saying("no game in progress")
        .saying("Reply \"play\"");

    for address in ["Ann@example.org", "ann+hex@other.test", "bot@example.org"] {
        club.bot_game(address);
    }
    assert_eq!(
        club.games()
            .iter()
            .map(|game| game["first"].clone())
            .collect::<Vec<_>>(),
        ["ann", "ann2", "bot2"]
    );
}

#[test]
fn a_game_lapses_after_ninety_idle_days_unless_a_move_is_waiting() {
    let mut club = Club::new();
    let ann = club.bot_game("ann");
    let bob = club.bot_game("bob");
    let unasked = club.bot_game("cat");
    let ann = club.ask(ann.reply("a1"));
    let bob = club.ask(bob.reply("a1"));
    club.daily(89).none();

    club.drop_in(&bob.reply("a2"));
    let sent = club.after(DAY);
    sent.to("ann").saying("lapsed after 90 days");
    sent.to("bob").saying("You played a2");
    sent.filter_to("cat").none();
    assert_eq!(
        [&ann, &bob, &unasked].map(|mail| club.game(mail)["status"].clone()),
        ["void", "active", "void"]
    );
}

#[test]
fn a_beginner_is_answered_while_the_master_is_still_thinking() {
    let mut club = Club::with(&format!("{MAILDIRS}[bot]\nmove_ms = 3600000")).today();
    let slow = club.ask(fresh("ann", "play level master no swap"));
    let quick = club.bot_game("bob");
    let daemon = club.daemon();
    club.drop_in(&slow.reply("f6"));
    eventually("Ann's move", || {
        (club.moves(&slow).len() == 1).then_some(())
    });
    club.drop_in(&quick.reply("c3"));
    eventually("Bob's answer", || club.sent().0.pop()).saying("You played c3");
    assert!(daemon.stop());

    // The move that was cut short is found and made after a restart.
    club.configure(&format!("{MAILDIRS}[bot]\nmove_ms = 10"));
    club.run()
        .to("ann")
        .saying("You played f6")
        .saying("The bot played");
}
