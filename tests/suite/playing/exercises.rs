//! Puzzles and lessons, played out by reply.

use crate::support::*;

/// Follows the hints to the end.
fn solve(club: &mut Club, mut mail: Mail) -> Mail {
    while !mail.says("Solved!") {
        let hint = club.ask(mail.reply("hint"));
        mail = club.ask(hint.reply(&hint.word_after("A winning move is")));
        assert!(mail.says("Right:") || mail.says("Solved!"), "{}", mail.text);
    }
    mail
}

#[test]
fn a_puzzle_is_played_out_and_the_next_one_follows() {
    let mut club = Club::new();
    let game = club.bot_game("ann");
    let puzzle = club
        .ask(game.reply("puzzle"))
        .saying("This is puzzle 1 of 120, graded easy");
    assert_eq!(puzzle.subject, "Hex puzzle 1 (easy)");
    let key = club
        .ask(puzzle.reply("hint"))
        .word_after("A winning move is");
    let wrong = puzzle
        .free_cells()
        .into_iter()
        .find(|cell| *cell != key)
        .unwrap();

    let failed = club
        .ask(puzzle.reply(&wrong))
        .saying(&format!("Not quite: {wrong} loses to White's"));
    assert_eq!(failed.free_cells(), puzzle.free_cells());
    let right = club
        .ask(failed.reply(&key))
        .saying(&format!("Right: {key} wins. White answers"));
    assert_eq!(right.free_cells().len(), puzzle.free_cells().len() - 2);
    assert_eq!(
        club.ask(right.reply("undo")).free_cells(),
        puzzle.free_cells()
    );

    // After any mistake the reply is still about the puzzle, and never about the game.
    let taken = club
        .ask(right.reply(&key))
        .saying("is already taken")
        .saying("You are Black");
    let lost = club
        .ask(taken.reply("what a nice day"))
        .saying("I found no move");
    let solved = solve(&mut club, lost);
    club.ask(solved.reply("abort"))
        .saying("give its number, as in \"abort 1\"");
    assert_eq!(
        (club.moves(&game).len(), &club.game(&game)["status"]),
        (0, &"active".into())
    );

    let second = club
        .ask(vouched("ann", "puzzle"))
        .saying("This is puzzle 2 of");
    club.ask(second.reply("next puzzle"))
        .saying("This is puzzle 3 of");
    assert!(
        club.ask(second.reply("my data"))
            .file("hexpost-data.json")
            .unwrap()
            .contains("\"solved_exercises\": [\n    \"1\"")
    );
}

#[test]
fn a_puzzle_can_be_chosen_by_grade_or_number() {
    let mut club = Club::new();
    let hard = club
        .ask(vouched("ann", "puzzle hard"))
        .saying("This is puzzle 81 of 120, graded hard");
    solve(&mut club, hard);
    let last = club.ask(vouched("ann", "puzzle 120"));
    club.ask(last.reply("puzzle hard"))
        .saying("This is puzzle 82 of");
    club.ask(vouched("ann", "puzzle 121"))
        .saying("They run from 1 to 120");
}

#[test]
fn the_first_lesson_is_drawn_as_games_are_and_leads_a_newcomer_to_a_game() {
    let mut club = Club::new();
    let lesson = club.ask(vouched("ann", "learn goal"));
    assert_eq!(lesson.files().len(), 1);
    assert!(lesson.html.contains("the edges marked YOU"));
    let solved = club.ask(lesson.reply("b3")).saying("Solved!");
    assert_eq!(solved.taps(), ["play"]);
    let game = club.ask(solved.tap("play"));

    // With a game to go back to, a lesson leads to the next. After a loss it leads to a game.
    let lesson = club.ask(vouched("ann", "learn bridges"));
    assert_eq!(solve(&mut club, lesson.clone()).taps(), ["learn ladders"]);
    club.ask(game.reply("resign"));
    assert_eq!(solve(&mut club, lesson).taps(), ["play"]);
}

#[test]
fn a_puzzle_is_one_thread_even_when_it_is_played_by_taps() {
    let mut club = Club::new();
    let game = club.bot_game("ann");
    let puzzle = club.ask(game.reply("puzzle"));
    assert_eq!(
        puzzle.header("References"),
        None,
        "it is not part of the game"
    );
    let mut last = puzzle.clone();
    for command in ["hint", "a1", "why", "hint"] {
        let answer = club.ask(last.tap(command));
        let references = answer.header("References").unwrap();
        assert!(references.starts_with(puzzle.id()) && references.contains(last.id()));
        assert_eq!(
            (&answer.subject, answer.files().len()),
            (&puzzle.subject, 1)
        );
        last = answer;
    }
    assert_eq!(club.ask(last.reply("next")).header("References"), None);
}

#[test]
fn the_lessons_lead_one_to_the_next() {
    let mut club = Club::new();
    club.bot_game("ann");
    let mut mail = club.ask(vouched("ann", "learn"));
    let names = [
        "goal", "defence", "bridges", "ladders", "row2", "row3", "row4", "row5", "swap", "handicap",
    ];
    for name in names {
        let lesson = club.ask(
            mail.saying(&format!("learn {name}"))
                .reply(&format!("learn {name}")),
        );
        assert!(
            lesson.subject.starts_with("Hex lesson: ") && !lesson.files().is_empty(),
            "{name}"
        );
        mail = solve(&mut club, lesson);
    }
    let list = club.ask(mail.saying("That was the last lesson").reply("learn"));
    assert_eq!(list.text.matches("(solved)").count(), names.len());
    for (typed, title) in [
        ("Learn about edge template row 3", "ziggurat"),
        ("learn swap and openings", "swap"),
    ] {
        assert!(
            club.ask(list.reply(typed)).subject.contains(title),
            "{typed}"
        );
    }
}

#[test]
fn a_responder_that_repeats_one_wrong_move_is_not_answered_for_ever() {
    let mut club = Club::new();
    let mut last = club.ask(vouched("ann", "learn bridges"));
    let mut answers = 0;
    while let Some(answer) = club.send(last.reply("a1")).0.pop() {
        last = answer;
        answers += 1;
        assert!(answers <= 6);
    }
    assert!(answers >= 3);
}

#[test]
fn a_footer_that_says_learn_more_is_no_command() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    club.ask(board.reply("d4\n\nLearn more\n\nRegards,\nAnn\nPrint\nReview"))
        .saying("You played d4");
}
