//! Moving by a tap on a link, and reading a mail at a glance.

use crate::support::*;

fn sorted(mut cells: Vec<String>) -> Vec<String> {
    cells.sort();
    cells
}

fn tappable_cells(mail: &Mail) -> Vec<String> {
    let is_cell = |typed: &String| typed.parse::<hexpost::hex::Cell>().is_ok();
    sorted(mail.taps().into_iter().filter(is_cell).collect())
}

#[test]
fn a_tap_moves_without_plus_addressing_and_only_in_the_position_shown() {
    let mut club = Club::with(&format!("plus_addressing = false\n{MAILDIRS}"));
    let [anns, bobs] = club.friendly("no swap");
    assert_eq!(tappable_cells(&anns), sorted(anns.free_cells()));
    assert_eq!(bobs.taps(), [""; 0], "it is not Bob's move");

    let tap = anns.tap("c3");
    assert_eq!(tap.header("To"), ADDRESS);
    let bobs = club.send(tap).to("bob");
    assert_eq!(tappable_cells(&bobs), sorted(bobs.free_cells()));
    club.send(bobs.tap("b2").body("b2\n\nSent from my iPhone"));
    club.ask(anns.tap("d4"))
        .saying("You answered an older board");
    assert_eq!(club.moves(&anns), ["c3", "b2"]);
}

#[test]
fn buttons_offer_what_makes_sense_and_a_tapped_resign_asks_first() {
    let mut club = Club::new();
    let invitation = club
        .send(vouched("ann", "challenge bob@example.org size 2"))
        .to("bob");
    assert_eq!(
        invitation.taps()[..3],
        ["accept", "decline", "set language Deutsch"]
    );
    let anns = club.send(invitation.tap("accept")).to("ann");
    let bobs = club.send(anns.tap("a1")).to("bob");
    let anns = club.send(bobs.tap("swap")).to("ann");

    let question = club
        .ask(anns.tap("resign"))
        .saying("Resign game 1 against bob?");
    assert_eq!(question.taps(), ["yes", "no"]);
    let anns = club.ask(question.tap("no")).saying("It is your move");
    let question = club.ask(anns.tap("resign"));
    let result = club.send(question.tap("yes")).to("bob").saying("You win");
    assert_eq!(result.taps(), ["rematch"]);
    club.send(result.tap("rematch")).to("ann").tap("accept");
}

#[test]
fn a_puzzle_is_solved_and_a_hint_is_had_by_tapping() {
    let mut club = Club::with_coach("");
    let mut puzzle = club.ask(vouched("ann", "puzzle"));
    assert_eq!(tappable_cells(&puzzle), sorted(puzzle.free_cells()));
    while !puzzle.says("Solved!") {
        let clue = club.ask(puzzle.tap("hint"));
        puzzle = club.ask(clue.tap(&clue.word_after("A winning move is")));
    }
    club.ask(puzzle.tap("puzzle")).saying("This is puzzle 2");

    let lesson = club.ask(vouched("ann", "learn bridges"));
    assert!(!tappable_cells(&lesson).is_empty());
    let board = club.bot_game("bob");
    let hint = club.ask(board.tap("hint"));
    let cells = tappable_cells(&hint);
    assert_eq!(cells.len(), 49 + 1, "one board, and a button for the move");
}

#[test]
fn a_tap_in_a_forwarded_mail_does_nothing_and_the_links_hold_no_more_than_the_key() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("");
    let html = anns.html.replace(anns.key(), "");
    assert!(!html.contains("example.org") && !html.contains("hx"));
    let forwarded = anns.tap("c3").with("From", "eve@example.org");
    club.send(forwarded).to("eve").saying("have not acted");
    assert!(club.moves(&anns).is_empty());
}

#[test]
fn every_size_is_tappable_within_the_size_at_which_gmail_clips() {
    let mut club = Club::new();
    for side in [19, 26] {
        let board = club.ask(fresh("ann", &format!("play size {side}")));
        let bytes = board.html_bytes_as_sent();
        assert!(bytes < 95_000, "{bytes} bytes at size {side}");
        assert_eq!(tappable_cells(&board).len(), side * side);
    }
    let board = club.ask(vouched("bob", "play size 9"));
    club.ask(board.reply("set pictures off"));
    let board = club.ask(board.reply("show"));
    assert_eq!(board.taps()[..81], board.free_cells());
}

#[test]
fn the_first_words_are_the_news() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("no swap clock 3+1");
    let bobs = club.send(anns.reply("c3\n\nHow was Rome?")).to("bob");
    let news = "ann played c3. It is your move, by Thursday 12:00 UTC.";
    assert!(bobs.text.starts_with(news), "{}", bobs.text);
    assert!(bobs.html_as_text().trim().starts_with(news));
    bobs.saying("ann says: How was Rome?");

    let [anns, _] = club.friendly("clock 10+1");
    anns.saying("It is your move, by Thursday 12 Mar.");
}

#[test]
fn the_html_of_a_board_has_no_hidden_text_and_no_marker_splits_either_part() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let shown = board.html_as_text();
    let mut lines = shown.lines().filter(|line| !line.contains("mailto:"));
    assert!(!lines.any(|line| line.contains("b2")), "{shown}");
    let (_, picture) = board.html.split_once("<img").unwrap();
    assert!(picture.split('>').next().unwrap().contains("7x7"));
    for part in [&board.text, &shown] {
        assert!(!part.contains("above this line"), "{part}");
        assert!(part.trim_end().ends_with(board.key()), "{part}");
    }
}

#[test]
fn no_two_pictures_share_a_content_id_and_none_gives_away_the_key() {
    let mut club = Club::new();
    let first = club.bot_game("ann");
    let second = club.ask(first.reply("d4"));
    let [one, other] = [&first, &second].map(|mail| mail.picture.clone().unwrap().0);
    assert_ne!(one, other);
    assert!(one.len() < 55 && !one.contains(&first.key()[12..]), "{one}");
}
