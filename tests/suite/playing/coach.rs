//! Hints, analyses, reviews and the openings, and the rules of fair play.

use crate::support::*;

/// Black has a ziggurat to each edge, and White has just moved into one.
const ATTACKED: &str = "https://hexworld.org/board/#5c1,c3b4";
/// Black throws the win away with a1, and White connects.
const BLUNDER: &str = "c3 b4 a1 d2 b1 c2 c1 a3 e5 e2 d5 b3";

#[test]
fn a_hint_comes_in_the_games_thread_and_its_move_can_be_played_in_reply() {
    let mut club = Club::with_coach("");
    let board = club.ask(fresh("ann", "play size 11 level club no swap"));
    let board = club.ask(board.reply("f6")).saying("\"hint\"");
    let question = board.reply("hint");
    let hint = club
        .ask(question.clone())
        .saying("best for you, with a winning chance of about");
    assert_eq!(
        (&hint.subject, hint.header("In-Reply-To")),
        (&board.subject, Some(question.header("Message-ID")))
    );
    assert_eq!(
        hint.files().len(),
        1,
        "the expected line is on the board to play on"
    );
    assert!(hint.says("the moves that I expect") && !hint.text.contains("| 4. "));

    let best = hint.word_after("I like");
    assert!(board.free_cells().contains(&best) && hint.says(&format!("1. {best}")));
    assert!(
        hint.html.contains(&format!("body={best}\"")),
        "it can be tapped"
    );
    club.ask(hint.reply(&best))
        .saying(&format!("You played {best}"));
}

#[test]
fn a_hint_below_a_move_is_for_the_position_after_the_bots_answer() {
    let mut club = Club::with_coach("");
    let board = club.bot_game("ann");
    let sent = club.send(board.reply("d4\nanalyze"));
    assert_eq!(sent.0.len(), 2);
    assert!(sent.0[1].says("for you"));
    assert_eq!(club.moves(&board).len(), 2);
}

#[test]
fn a_hint_in_a_lost_position_is_the_best_try_and_an_analysis_tells_the_truth() {
    let mut club = Club::with_coach("");
    let board = club.ask(fresh("ann", "play size 5 level expert no swap"));
    let board = club.ask(board.reply("a1"));
    let hint = club
        .ask(board.reply("hint"))
        .saying("The best try for you is");
    assert!(!hint.says("loses") && !hint.says("%"), "{}", hint.text);
    club.ask(board.reply("analyze"))
        .saying("It is proved that every move loses for you");
}

#[test]
fn against_a_weak_bot_a_hint_is_one_move_on_one_board_and_following_it_wins() {
    let mut club = Club::with(&format!("{MAILDIRS}[coach]\npositions = 2000"));
    let board = club.ask(fresh("ann", "play size 5 level 1 no swap"));
    let mut board = club.ask(board.reply("a1"));
    let why = club.ask(board.reply("why")).saying("White's");
    assert!(
        !why.says("proved") && why.files().len() == 1,
        "{}",
        why.text
    );
    while club.game(&board)["status"] == "active" {
        let hint = club.ask(board.reply("hint"));
        let cell = hint.word_after("Try");
        assert!(!hint.says("proved") && !hint.says("%"), "{}", hint.text);
        assert_eq!((hint.files().len(), &hint.subject), (1, &board.subject));
        assert!(hint.html.contains(&format!("{cell}, the green cell")));
        board = club.ask(hint.reply(&cell));
    }
    club.ask(board.saying("You win").reply("review"))
        .saying("You won");
}

#[test]
fn against_a_weak_bot_a_review_shows_a_slip_that_can_be_seen_and_its_lesson() {
    let mut club = Club::with_coach("");
    let mut board = club.ask(fresh("ann", "play size 5 level beginner no swap"));
    // Ann fills the board row by row, and never looks at what the bot does.
    while club.game(&board)["status"] == "active" {
        board = club.ask(board.reply(&board.free_cells()[0]));
    }
    let review = club.ask(board.reply("review")).saying("At move");
    assert!(
        !review.says("%") && !review.says("proved"),
        "{}",
        review.text
    );
    assert_eq!(review.text.matches("\"learn ").count(), 1);
    let retry = review.word_after("Try again from move");
    club.ask(review.reply(&format!("retry {}", retry.trim_end_matches(':'))))
        .saying("It is your move");
}

#[test]
fn a_review_has_no_chart_if_the_chances_never_moved() {
    let mut club = Club::with_coach("");
    let link = "review hexworld.org/board/#5,c3a1c2b1c4e5c1a2c5";
    let review = club
        .ask(vouched("ann", link))
        .saying("a proved win for Black");
    assert!(!review.says("100% |"), "{}", review.text);
}

#[test]
fn an_analysis_and_the_answers_to_its_replies_are_one_thread() {
    let mut club = Club::with_coach("");
    let question = format!("analyze {ATTACKED}");
    let analysis = club.ask(vouched("ann", &question));
    let answer = club.ask(analysis.reply("d4"));
    assert_eq!(answer.subject, analysis.subject);
    assert!(
        answer
            .header("References")
            .unwrap()
            .starts_with(analysis.id())
    );
    let another = club.ask(answer.reply(&question));
    assert_eq!(another.header("References"), None);
}

#[test]
fn the_coach_knows_the_swap_rule() {
    let mut club = Club::with_coach("");
    let empty = club.ask(fresh("ann", "play size 5 level club"));
    club.ask(empty.reply("hint"))
        .saying("On 5x5 it is proved which first moves win");
    let opened = club.ask(fresh("ann", "play size 5 level club second"));
    club.ask(opened.reply("hint"))
        .saying("A swap is not worth it")
        .saying("wins for you");
}

#[test]
fn analyze_reads_a_link_an_attachment_pasted_sgf_or_a_forwarded_board() {
    let mut club = Club::with_coach("");
    let game = club.bot_game("ann");
    let forwarded = "analyze

-----Original Message-----
Summary of Hex Board 3
   A B C D E
 1  . . . . .  1
  2  . . . . .  2
   3  . . V . .  3
    4  . H . . .  4
     5  . . . . .  5";
    let questions = [
        game.reply(&format!("analyze {ATTACKED}")),
        game.reply(&format!("Analyse:\n<{ATTACKED},d4>")),
        game.reply(&format!("analyze\n\n{ATTACKED}\n\nThanks,\nAnn")),
        game.reply("analyze")
            .attach("lg.hsgf", "(;FF[4]SZ[5]SO[littlegolem.net];W[cc];B[bd])"),
        game.reply("(;SZ[5]AB\n[c3]\nAW\n[b4])\nanalyze"),
        vouched("ann", forwarded),
    ];
    for question in questions {
        let answer = club
            .ask(question)
            .saying("wins for Black")
            .saying("connects Black's edges")
            .saying("3 . * V");
        assert_eq!(answer.header("X-Hexpost-Game"), None);
        // A move in reply is about that board, and must not land in the game.
        club.ask(answer.reply("d4"))
            .saying("Nothing is played in any game");
    }
    assert_eq!(club.moves(&game), [""; 0]);
    club.ask(game.reply(ATTACKED))
        .saying("That looks like a game record");
}

#[test]
fn advice_gives_its_reason_in_a_players_words() {
    let mut club = Club::with_coach("");
    let link = "analyze hexworld.org/board/#5,c2a3b4c3";
    club.ask(vouched("ann", link))
        .saying("That move saves Black's bridge");
}

#[test]
fn a_record_waits_for_confirm_and_a_bad_one_gets_the_place_and_the_cause() {
    let mut club = Club::with_coach("");
    let asked = club.ask(fresh("ann", "analyze").attach("game.sgf", "(;SZ[5];B[c3];W[b4])"));
    let answer = club.ask(asked.reply("confirm")).saying("wins for Black");
    let bad = answer
        .reply("analyze")
        .attach("game.sgf", "(;SZ[5]\n;B[c3];W[c3])");
    club.ask(bad)
        .saying("I could not read that game record: at line 2, column 9, c3 is already taken.");
}

#[test]
fn a_review_has_a_chart_the_turning_point_and_the_move_from_which_it_was_proved() {
    let mut club = Club::with_coach("");
    let boards = club.friendly("no swap");
    let [ann, _] = club.play(boards, BLUNDER);
    let review = club
        .ask(ann.saying("\"review\"").reply("review"))
        .saying("You played Black");
    let review = review
        .saying("The move a1 turns a proved win into a proved loss. It is punished by White's");
    let review = review.saying("Better is").saying("\"retry 3\"");
    assert!(review.says("100% |**") && review.says("the game was a proved win for White"));
    assert!(
        review.html.contains("The winning chances after each move") && review.files().len() >= 4
    );

    let winners = club
        .ask(vouched("bob", "review"))
        .saying("You played White")
        .saying("Well played");
    assert!(
        winners.says("0% |**") && !winners.says("100% |**"),
        "from their side"
    );
    assert!(!winners.says("The move a1"), "a review is about its reader");
    club.join("cat");
    club.ask(vouched("cat", "review 1"))
        .saying("A turning point at move 3");
    let link = format!(
        "review https://hexworld.org/board/#5,{}",
        BLUNDER.replace(' ', "")
    );
    club.ask(vouched("cat", &link))
        .saying("A turning point at move 3");
    club.ask(vouched("cat", "review"))
        .saying("You have not finished a game yet");
    let going = club.bot_game("cat");
    club.ask(going.reply("review"))
        .saying("a review is for a finished one");
}

#[test]
fn why_explains_the_bots_move_or_weighs_one_of_the_readers() {
    let mut club = Club::with_coach("");
    let board = club.ask(fresh("ann", "play size 5 level expert no swap"));
    club.ask(board.reply("why"))
        .saying("I have no such move to explain");
    club.ask(board.reply("why z9"))
        .saying("I have no such move to explain");
    club.ask(board.reply("Why not c3?"))
        .saying("It is proved that your c3 wins")
        .saying("That move connects your edges");
    assert_eq!(club.moves(&board), [""; 0]);

    let board = club.ask(board.reply("a1"));
    let answer = club.moves(&board).remove(1);
    club.ask(board.reply("Why?"))
        .saying(&format!("It is proved that White's {answer} wins"));
    club.ask(board.reply("why a1"))
        .saying("The move a1 turns a proved win into a proved loss")
        .saying("Better is");
}

#[test]
fn any_position_of_a_finished_game_can_be_analysed_unless_it_is_being_played_again() {
    let mut club = Club::with_coach("");
    let boards = club.friendly("no swap");
    let [ann, _] = club.play(boards, BLUNDER);
    club.ask(ann.reply("analyze 1#2"))
        .saying("after 2 moves")
        .saying("wins for you");
    club.ask(ann.reply("analyze 1#3")).saying("wins for White");
    club.ask(ann.reply("analyze 1#13")).saying("is number 12");

    let boards = club.friendly("no swap");
    club.play(boards, "c3 b4");
    for command in ["analyze 1#2", "retry 1#3", "why 1 a1"] {
        club.ask(ann.reply(command))
            .saying("too like a game in progress");
    }
}

#[test]
fn under_a_swap_rule_the_first_stone_is_judged_by_whether_it_is_worth_taking() {
    let mut club = Club::with_coach("");
    for (rule, stands_on) in [("swap", "b4"), ("swap pieces", "d2")] {
        let board = club.ask(fresh("ann", &format!("play size 5 level club {rule}")));
        let board = club.ask(board.reply("b4")).saying("swapped");
        for question in ["why", "why not swap", &format!("why {stands_on}")] {
            club.ask(board.reply(question))
                .saying("on b4 is proved to win, so it is worth a swap");
        }
        let over = club.ask(board.reply("resign"));
        club.ask(over.reply(&format!("analyze {}#1", over.game())))
            .saying("The best move is \"swap\"");
        club.ask(over.reply("review"))
            .saying("your opponent swapped it")
            .saying("learn swap");
    }
}

#[test]
fn without_a_swap_a_bad_first_move_is_a_mistake_and_no_lost_move_is_called_good() {
    let mut club = Club::with(&format!("{MAILDIRS}[coach]\npositions = 4000"));
    let board = club.ask(fresh("ann", "play size 5 level expert no swap"));
    let board = club.ask(board.reply("a1"));
    club.ask(board.reply("why not e5"))
        .saying("resists better than e5");
    let board = club.ask(board.reply("e5"));
    let review = club
        .ask(board.reply("review"))
        .saying("A turning point at move 1");
    assert!(!review.says("Well played") && !review.says("stubborn defence"));
}

#[test]
fn why_shows_how_a_try_in_an_exercise_fails() {
    let mut club = Club::with_coach("");
    let puzzle = club.ask(vouched("ann", "puzzle"));
    let key = club
        .ask(puzzle.reply("hint"))
        .word_after("A winning move is");
    club.ask(puzzle.reply("why"))
        .saying("Try a move, and if it fails");
    let wrong = puzzle
        .free_cells()
        .into_iter()
        .find(|cell| *cell != key)
        .unwrap();
    let failed = club.ask(puzzle.reply(&wrong)).saying("reply \"why\"");
    let shown = club
        .ask(failed.reply("why"))
        .saying(&format!("After {wrong}, the answer"));
    club.ask(shown.reply(&key))
        .saying(&format!("Right: {key} wins"));
}

#[test]
fn nobody_gets_help_with_a_game_in_progress_between_people() {
    let mut club = Club::with_coach("");
    let boards = club.friendly("no swap");
    club.join("dan");
    let watcher = club.ask(vouched("cat", "watch 1"));
    let [ann, bob] = club.play(boards, "c3 b4");
    for command in ["hint", "analyze", "review", "why"] {
        for question in [
            ann.reply(command),
            watcher.reply(command),
            vouched("dan", &format!("{command} 1")),
        ] {
            club.ask(question)
                .saying("does not help with a game in progress between people");
        }
    }
    club.ask(ann.reply("analyze 1#1"))
        .saying("does not help with a game in progress between people");
    club.ask(ann.reply("retry 2"))
        .saying("This game is still going");
    // The same, turned round, and played on to an end.
    let copies = [
        format!("analyze {ATTACKED}"),
        "analyze hexworld.org/board/#5,c3d2".to_owned(),
        format!("review {ATTACKED}a1d2b1c2c1a3e5e2"),
    ];
    for copy in &copies {
        for person in ["ann", "cat"] {
            club.ask(vouched(person, copy))
                .saying("too like a game in progress");
        }
    }
    let [ann, _] = club.play([ann, bob], "a1 d2 b1 c2");
    club.ask(vouched("dan", &format!("analyze {ATTACKED}a1d2b1c2")))
        .saying("too like a game in progress");
    club.send(ann.reply("resign"));
    club.ask(vouched("ann", &copies[0]))
        .saying("wins for Black");
}

#[test]
fn each_player_has_an_allowance_a_day_which_refusals_and_puzzles_do_not_spend() {
    let mut club = Club::with_coach("questions_per_day = 2");
    let question = |person| vouched(person, &format!("analyze {ATTACKED}"));
    club.ask(vouched("ann", "analyze hexworld.org/board/#5,z9"))
        .saying("z9 is off the 5x5 board");
    club.ask(question("ann")).saying("wins");
    club.ask(question("ann")).saying("wins");
    club.ask(question("ann"))
        .saying("You have had 2 hints, analyses and reviews within a day");
    club.ask(question("bob")).saying("wins");
    let puzzle = club.ask(vouched("ann", "puzzle"));
    club.ask(puzzle.reply("hint")).saying("A winning move is");
    club.skip(DAY);
    club.ask(question("ann")).saying("wins");
}

#[test]
fn moves_and_exercises_go_on_while_the_coach_is_busy_and_its_work_outlives_a_restart() {
    let mut club = Club::with(&format!("{MAILDIRS}[coach]\npositions = 1000000000")).today();
    let board = club.bot_game("bob");
    let puzzle = club.ask(vouched("bob", "puzzle"));
    let daemon = club.daemon();
    club.drop_in(&vouched("ann", "analyze hexworld.org/board/#13,g7"));
    for (reply, answer) in [
        (board.reply("d4"), "You played d4"),
        (puzzle.reply("hint"), "A winning move is"),
    ] {
        club.drop_in(&reply);
        eventually(answer, || club.sent().0.pop()).saying(answer);
    }
    assert!(daemon.stop());
    club.configure(&format!("{MAILDIRS}[coach]\npositions = 20"));
    club.run().to("ann").saying("best for White");
}

#[test]
fn the_openings_say_whether_they_are_proved() {
    let mut club = Club::new();
    let small = club
        .ask(vouched("ann", "openings 4"))
        .saying("On 4x4 it is proved which first moves win");
    assert_eq!(
        small.text.matches(" s ").count(),
        4,
        "the short diagonal:\n{}",
        small.text
    );
    club.ask(small.reply("openings"))
        .saying("This map of 11x11 is estimated by my search")
        .saying("choose a cell marked o");
    club.ask(small.reply("openings 19x19"))
        .saying("This map of 19x19 is estimated by my search");
    club.ask(small.reply("openings 21"))
        .saying("estimated from that of 19x19");
    club.ask(small.reply("openings 40"))
        .saying("There is no board of size");
}
