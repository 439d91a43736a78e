//! A newcomer's first hour, in a club that has every default.

use std::collections::HashMap;

use crate::support::*;

fn club() -> Club {
    let club = Club::new();
    club.configure_with_defaults(&format!("{MAILDIRS}[coach]\npositions = 200"));
    club
}

fn first_mail(person: &str, subject: &str, text: &str) -> Draft {
    fresh(person, text).with("Subject", subject)
}

const FIRST_STEPS: [&str; 4] = ["learn goal", "play", "invite", "play size 11"];

/// The side of the game's board, and its opening rule.
fn rules(club: &Club, board: &Mail) -> (u8, String) {
    let sql = format!("SELECT size, opening FROM game WHERE id = {}", board.game());
    club.rows(&sql, |row| Ok((row.get(0)?, row.get(1)?)))
        .remove(0)
}

/// Taps the cells that a strong engine chooses, until the game is over.
fn play_well(club: &mut Club, mut board: Mail) -> Mail {
    let (side, _) = rules(club, &board);
    while board.says("It is your move") {
        let mut script = format!("boardsize {side}\n");
        let moves = club.moves(&board);
        let stones = moves.iter().filter(|it| !it.starts_with("swap"));
        let mut colors = ["b", "w"].into_iter().cycle();
        for (cell, color) in stones.zip(&mut colors) {
            script += &format!("play {color} {cell}\n");
        }
        script += &format!("genmove {}\n", colors.next().unwrap());
        let engine = ["gtp", "--level", "expert", "--seed", "1"];
        let answers = String::from_utf8(club.piped(&engine, script.as_bytes()).stdout).unwrap();
        board = club.ask(board.tap(answers.split_whitespace().last().unwrap()));
    }
    board
}

#[test]
fn a_newcomer_goes_from_hi_through_a_lesson_to_a_won_game_by_taps_alone() {
    let mut club = club();
    let welcome = club.ask(first_mail("ann", "", "Hi"));
    let lesson = club.ask(welcome.tap("learn goal"));
    let solved = club.ask(lesson.tap("b3")).saying("Solved!");

    let board = club.ask(solved.tap("play")).saying("take turns");
    assert_eq!(board.subject, "Hex game 1: ann vs the bot (level 1)");
    assert_eq!(rules(&club, &board), (7, "no-swap".to_owned()));
    let won = play_well(&mut club, board).saying("You win!");
    assert_eq!(won.taps(), ["rematch"], "there is one next step");

    let next = club
        .ask(won.tap("rematch"))
        .saying("this game has the swap rule");
    assert_eq!(rules(&club, &next), (7, "swap-sides".to_owned()));
    assert!(club.moves(&next).is_empty(), "she opens again");
}

#[test]
fn any_first_mail_from_a_person_gets_the_welcome() {
    let mut club = club();
    let mails = [
        ("Hi", ""),
        ("", ""),
        ("Hello", "Hello! Thanks,\nAnn"),
        ("Question", "How does this work?"),
        ("Hex", "Hi, my name is Ann. A friend gave me this address."),
        ("", "Help me understand what this is about"),
        ("", "What is Hex?"),
        ("", "Hei, mikä tämä on?"),
    ];
    for (number, (subject, text)) in mails.into_iter().enumerate() {
        let welcome = club
            .ask(first_mail(&format!("new{number}"), subject, text))
            .saying("Two players take turns")
            .saying("I know Hex: reply \"play size 11\".");
        assert_eq!(welcome.taps()[..4], FIRST_STEPS, "{text}");
        assert!(welcome.picture.is_some() && welcome.text.starts_with("Welcome"));
    }
    club.ask(first_mail("bob", "", "play size 99"))
        .saying("There is no board of size");
    assert!(!club.ask(fresh("cat", "learn bridges")).says("Welcome!"));
    assert!(club.games().is_empty());
}

#[test]
fn machines_get_no_welcome_and_a_closed_club_stays_closed() {
    let mut club = club();
    let hi = |person| first_mail(person, "Hi", "Hi");
    club.send(hi("away").with("Auto-Submitted", "auto-replied"))
        .none();
    club.send(hi("list").with("Precedence", "bulk")).none();
    for _ in 0..12 {
        club.drop_in(&hi("forged"));
    }
    assert_eq!(club.run().0.len(), 5);

    club.configure(&format!(
        "{OPERATOR}{MAILDIRS}[club]\nmembership = 'invitation'"
    ));
    let answer = club.ask(hi("eve")).saying("by invitation only");
    assert_eq!(answer.taps(), [""; 0]);
}

#[test]
fn someone_who_knows_hex_gets_the_usual_game_with_one_tap_and_no_rules() {
    let mut club = club();
    let welcome = club.ask(fresh("ann", "Hello"));
    let board = club.ask(welcome.tap("play size 11"));
    assert!(!board.says("take turns") && !board.says("lesson"));
    let later = club.ask(board.reply("play"));
    for game in [&board, &later] {
        assert_eq!(rules(&club, game), (11, "swap-sides".to_owned()));
    }
}

#[test]
fn options_always_win_and_so_does_experience() {
    let mut club = club();
    let mut started = HashMap::new();
    for (person, command) in [
        ("ann", "play no swap"),
        ("bob", "play size 5"),
        ("cat", "play level club"),
        ("dan", "play easy"),
    ] {
        let board = club.ask(fresh(person, command));
        let plain = club.ask(board.reply("play"));
        started.insert(person, [&board, &plain].map(|it| rules(&club, it).0));
    }
    let sides = ["ann", "bob", "cat", "dan"].map(|person| started[person]);
    assert_eq!(sides, [[11, 11], [5, 11], [11, 11], [7, 7]]);

    let invitation = club
        .send(vouched("eve", "challenge fay@example.org"))
        .to("fay");
    let board = club.send(invitation.reply("accept")).to("eve");
    let over = club.send(board.reply("resign")).to("fay");
    let board = club.ask(over.reply("play"));
    assert_eq!(rules(&club, &board).0, 11, "she has played a person");
}

#[test]
fn each_win_adds_one_thing_and_a_line_about_it() {
    let mut club = club();
    let mut board = club.ask(fresh("ann", "play level 1"));
    for (news, side) in [("the swap rule", 7), ("grown to 9x9", 9), ("now 11x11", 11)] {
        let won = play_well(&mut club, board).saying("You win!");
        board = club.ask(won.reply("play level 1")).saying(news);
        assert_eq!(rules(&club, &board), (side, "swap-sides".to_owned()));
    }
    assert!(!club.ask(board.reply("play")).says("now 11x11"));
}

#[test]
fn a_loss_offers_the_review_or_a_lesson_and_the_board_stays_small() {
    let mut club = club();
    let board = club.ask(fresh("ann", "play"));
    assert!(board.taps().contains(&"learn goal".to_owned()));
    let given_up = club.ask(board.reply("resign"));
    assert_eq!(given_up.taps(), ["learn goal"]);

    let mut board = club.ask(given_up.reply("play"));
    assert_eq!(rules(&club, &board), (7, "no-swap".to_owned()));
    for _ in 0..2 {
        board = club.ask(board.tap(&board.free_cells()[0]));
    }
    let lost = club
        .ask(board.reply("resign"))
        .saying("See what went wrong: reply \"review\".");
    assert_eq!(lost.taps(), ["review"]);
    let review = club.ask(lost.tap("review"));
    for asked in [
        lost.reply("why did I lose?"),
        vouched("ann", "Warum habe ich verloren?"),
    ] {
        assert_eq!(club.ask(asked).text[..30], review.text[..30]);
    }
}

#[test]
fn the_button_to_invite_a_friend_asks_for_the_address_and_takes_it_alone() {
    let mut club = club();
    let welcome = club.ask(fresh("ann", "Hi"));
    let whom = club
        .ask(welcome.tap("invite"))
        .saying("Whom shall I invite?");
    club.send(whom.reply("bob@example.org"))
        .to("bob")
        .saying("ann invites you");
    club.confirm(whom.reply("it's cat@example.org I think"))
        .to("cat");
    club.send(welcome.reply("invite dan@example.org size 7"))
        .to("dan")
        .tap("accept");
}

#[test]
fn help_is_short_and_each_of_its_buttons_leads_to_a_topic() {
    let mut club = club();
    let help = club.ask(fresh("ann", "help"));
    let is_word = |it: &&str| it.contains(char::is_alphanumeric);
    let words = help.text.split_whitespace().filter(is_word).count();
    assert!(words < 200, "{words} words");
    let all = club.ask(help.tap("help all"));
    let topics = help.taps();
    assert_eq!(topics.len(), 13);
    for topic in &topics[..12] {
        let page = club.ask(help.tap(topic));
        let title = page.text.lines().next().unwrap();
        assert!(title.contains(topic) && all.says(title), "{title}");
    }
    for jargon in ["dial", "step", "bot:"] {
        assert!(!all.says(jargon), "{jargon}");
    }
}

#[test]
fn a_newcomers_questions_get_their_answers_in_a_game_and_outside_one() {
    let mut club = club();
    let board = club.ask(fresh("ann", "play"));
    club.join("bob");
    for (answer, questions) in [
        (
            "The swap rule keeps",
            ["what is swap?", "C'est quoi le swap ?"],
        ),
        (
            "two opposite edges",
            ["which edges are mine?", "¿Cuáles son mis bordes?"],
        ),
        (
            "This is a bridge",
            ["what is a bridge?", "Co to jest mostek?"],
        ),
        ("unbroken chain", ["how do I win?", "Wie gewinne ich?"]),
        ("has none gentler", ["too hard", "za trudne"]),
    ] {
        club.ask(board.reply(questions[0])).saying(answer);
        club.ask(vouched("bob", questions[1])).saying(answer);
    }
    let answer = club
        .ask(board.reply("What does swap mean?"))
        .saying("This game has no swap rule");
    club.ask(answer.tap("d4")).saying("You played d4");
}
