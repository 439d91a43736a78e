//! Going on from the coach's mails: lines, `back`, `deeper`, and games from a position.

use crate::support::*;

const OPENED: &str = "https://hexworld.org/board/#5c1,c3b4";
/// Black throws the win away with a1, and White connects.
const BLUNDER: &str = "https://hexworld.org/board/#5c1,c3b4a1d2b1c2c1a3e5e2d5b3";

/// Asserts that the mail's last link ends with these moves.
#[track_caller]
fn at(mail: Mail, moves: &str) -> Mail {
    let link = mail
        .text
        .split_whitespace()
        .rfind(|it| it.contains("/#5c1,"));
    assert_eq!(
        link.and_then(|it| it.split_once(',')).map(|it| it.1),
        Some(moves),
        "{}",
        mail.text
    );
    mail
}

fn analysis(club: &mut Club) -> Mail {
    club.ask(vouched("ann", &format!("analyze {OPENED}")))
}

#[test]
fn a_pasted_game_is_reviewed_varied_and_played_on() {
    let mut club = Club::with_coach("");
    let review = club
        .ask(vouched("ann", &format!("review {BLUNDER}")))
        .saying("A turning point at move 3")
        .saying("#5c1,c3b4,a1d2");
    let before = club.ask(review.tap("back to 3")).saying("after 2 moves");
    let first = at(club.ask(before.tap("e5")), "c3b4e5");
    let second = at(club.ask(first.reply("What about d2?")), "c3b4e5d2");
    let third = at(club.ask(second.reply("c2")), "c3b4e5d2c2")
        .saying("the position after e5 d2 c2, played from move 3 on")
        .saying("Nothing is played in any game");
    let back = at(club.ask(third.reply("back")), "c3b4e5d2");
    assert_eq!(back.subject, review.subject);
    assert!(back.header("References").unwrap().starts_with(review.id()));
    assert_eq!(club.games().len(), 0);

    let board = club
        .ask(back.reply("play level 3"))
        .saying("(level 3)")
        .saying("You are Black");
    assert_eq!(club.moves(&board), ["c3", "b4", "e5", "d2"]);
    club.ask(board.reply("c2")).saying("You played c2");

    // An older mail keeps its position, and a review knows its own moves.
    at(club.ask(first.reply("a5")), "c3b4e5a5");
    let better = review.word_after("Better is");
    at(club.ask(review.reply(&better)), &format!("c3b4{better}"));
    let why = club
        .ask(review.reply("why not a1"))
        .saying("turns a proved win");
    at(club.ask(why.reply("a5")), "c3b4a5");
}

#[test]
fn cells_are_read_however_they_are_written() {
    let mut club = Club::with_coach("");
    club.bot_game("ann");
    let analysis = analysis(&mut club);
    for typed in [
        "D4, B2",
        "d4b2",
        "1. d4 b2",
        "d4\nb2",
        "if d4 then b2",
        "Hi,\n\nwhat if Black plays d4 and White answers b2?\n\nThanks,\nAnn\nRoom A5",
        "d4 e1 e2\nback 2\nb2",
    ] {
        at(club.ask(analysis.reply(typed)), "c3b4d4b2");
    }
    let asked = club.ask(analysis.reply("d4 or b2?")).saying("yes");
    club.ask(asked.reply("yes")).saying("the position after");
    let refused = club
        .ask(analysis.reply("d4 c3"))
        .saying("at step 2, c3 is already taken");
    let refused = club.ask(refused.reply("z9\nb2")).saying("z9");
    let refused = club
        .ask(refused.reply("back 3"))
        .saying("cannot go back that far");
    at(club.ask(refused.reply("go back two moves")), ",c3b4");
    club.ask(vouched("bob", "back"))
        .saying("in reply to one of the coach's mails");
    assert_eq!(club.games()[0]["moves"].as_array().unwrap().len(), 0);
}

#[test]
fn a_line_ends_with_a_chain_and_can_be_taken_back_many_times() {
    let mut club = Club::with_coach("");
    let analysis = analysis(&mut club);
    let mut mail = club
        .ask(analysis.reply("c2 a1 c1 a2 c4 a3 c5"))
        .saying("Black has a complete chain");
    for typed in ["e5", "play"] {
        club.ask(mail.reply(typed))
            .saying("the game is over")
            .saying("To look at an earlier position");
    }
    assert_eq!(club.games().len(), 0);
    for _ in 0..7 {
        mail = club.ask(mail.tap("back"));
    }
    at(mail, "c3b4");
}

#[test]
fn in_reply_to_a_hint_one_cell_is_a_move_and_nothing_else_touches_the_game() {
    let mut club = Club::with_coach("");
    let board = club.ask(fresh("ann", "play size 5 level club no swap"));
    let hint = club
        .ask(board.reply("hint"))
        .saying("A cell in reply is your move in the game");
    let line = at(club.ask(hint.reply("c3 b4")), "c3b4").saying("Nothing is played");
    assert_ne!(line.subject, hint.subject);
    // The line is back at the game's position, and is still only a line.
    let start = club.ask(line.reply("back 2")).saying("Nothing is played");
    at(club.ask(start.reply("b2")), "b2");
    at(club.ask(hint.reply("analyze d4")), "d4");
    at(club.ask(hint.reply("What about d4?")), "d4");
    club.ask(line.reply("resign")).saying("give its number");
    club.ask(line.reply("review"))
        .saying("a review is for a finished one");
    assert_eq!(club.moves(&board), [""; 0]);

    let deeper = club
        .ask(hint.tap("deeper"))
        .saying("30 times")
        .saying("is your move in the game");
    club.ask(deeper.reply("deeper")).saying("my deepest look");
    let board = club.ask(deeper.reply("c3")).saying("You played c3");
    club.ask(hint.reply("why not c3"))
        .saying("your c3 wins")
        .saying("Nothing is played");
    let earlier = club.ask(board.reply("analyze 1#0"));
    at(club.ask(earlier.reply("e5")), "e5");

    // The position of a mail is forgotten in time, and what a cell means is not.
    let hint = club.ask(board.reply("hint"));
    club.configure(&format!("{MAILDIRS}[storage]\nkeep_mail_days = 1"));
    club.daily(2);
    club.ask(earlier.reply("e5"))
        .saying("I no longer keep the position");
    let cell = hint.free_cells().remove(0);
    club.ask(hint.reply(&cell))
        .saying(&format!("You played {cell}"));
}

#[test]
fn a_game_starts_from_a_link_or_a_record_and_the_bot_defends_well() {
    let mut club = Club::with_coach("");
    let asked = club.ask(fresh("ann", &format!("play {OPENED}")));
    assert_eq!(club.games().len(), 0, "a stranger is asked first");
    let board = club
        .ask(asked.reply("yes"))
        .saying("(level 16)")
        .saying("You are Black");
    assert_eq!(club.moves(&board), ["c3", "b4"]);
    assert!(!board.says("The bot played") && !board.says("learn goal"));
    club.ask(vouched("ann", &format!("play white level 2\n{OPENED}")))
        .saying("The bot played")
        .saying("You are White");
    club.ask(vouched("ann", "play").attach("set-up.sgf", "(;SZ[5]AB[c3]AW[b4]PL[W])"))
        .saying("You are White");
    for (typed, why) in [
        ("play (;SZ[5]AB[a1][b2])".to_owned(), "No game can reach"),
        (
            format!("play size 7 {OPENED}"),
            "keeps that position's board size",
        ),
        (format!("play {BLUNDER}"), "complete chain already"),
    ] {
        club.ask(vouched("ann", &typed)).saying(why);
    }
    let board = club.ask(vouched("ann", &format!("retry 4 {BLUNDER}")));
    assert_eq!(club.moves(&board), ["c3", "b4", "a1"]);

    let over = club.ask(board.reply("resign"));
    club.ask(over.reply("retry 4 level master"))
        .saying("(level 19)");
    let analysis = analysis(&mut club);
    club.ask(analysis.reply("play size 7"))
        .saying("Here is your new game");
}

#[test]
fn a_swap_in_a_line_is_of_the_kind_that_the_game_had() {
    let mut club = Club::with_coach("");
    let mail = club.ask(vouched("ann", "analyze hexworld.org/board/#5,a3:sc3"));
    at(club.ask(mail.reply("back to 2\nswap")), "a3:s,c3");
}

#[test]
fn an_answer_names_its_position_and_shows_the_move_that_resists_better() {
    let mut club = Club::with_coach("");
    let lost = club.ask(vouched("ann", "analyze hexworld.org/board/#5,c3a1b4"));
    assert!(!lost.says("+ marks"));
    club.ask(lost.reply("why not a5"))
        .saying("the game's latest position, after 3 moves")
        .saying("resists better than a5")
        .saying("The move a5")
        .saying("is marked o");
}

#[test]
fn a_review_covers_either_side_or_both() {
    let mut club = Club::with_coach("");
    let boards = club.friendly("no swap");
    let [_, bob] = club.play(boards, "c3 b4 a1 d2 b1 c2 c1 a3 e5 e2 d5 b3");
    for (typed, has_blacks_blunder) in [
        ("review", false),
        ("review black", true),
        ("review 1 both", true),
        (&format!("review white {BLUNDER}"), false),
    ] {
        let review = club.ask(bob.reply(typed));
        assert_eq!(
            review.says("turning point at move 3"),
            has_blacks_blunder,
            "{typed}"
        );
    }
    let review = club.ask(bob.reply("review both"));
    let deeper = club
        .ask(review.reply("deeper"))
        .saying("turning point at move 3");
    assert_eq!(deeper.subject, review.subject);
    club.ask(deeper.reply("retry 3"))
        .saying("(level 16)")
        .saying("You are White");
}

#[test]
fn no_line_reaches_a_game_in_progress_between_people() {
    let mut club = Club::with_coach("");
    club.join("ann");
    let far = club.ask(vouched(
        "ann",
        "analyze hexworld.org/board/#5,c3b4a1e5a2e4a3e3",
    ));
    let empty = club.ask(vouched("ann", "analyze hexworld.org/board/#5"));
    let same = analysis(&mut club);
    let boards = club.friendly("no swap");
    club.play(boards, "c3 b4 d2 b3");
    for reply in [
        empty.reply("d2 b3 c3 b4"),
        // The same, turned round.
        empty.reply("c3 d2 b4 d3"),
        empty.reply("c3 b4 d2 b3 a1 e5 a2 e4 a3 e3 a4 e2"),
        far.reply("back 6"),
        same.reply("play"),
        same.reply("deeper"),
        same.reply("why not d2"),
    ] {
        club.ask(reply).saying("too like a game in progress");
    }
    at(club.ask(empty.reply("a1 e1")), "a1e1");
}

#[test]
fn fair_play_is_checked_again_when_the_answer_is_ready() {
    let mut club = Club::with_coach("");
    let [ann, _] = club.friendly("no swap");
    club.drop_in(&vouched("ann", &format!("analyze {OPENED}")));
    let sent = club.send(ann.reply("c3"));
    assert_eq!(sent.filter_saying("too like a game in progress").0.len(), 1);
    assert_eq!(sent.filter_saying("wins for").0.len(), 0);
}

#[test]
fn a_deeper_look_says_how_long_it_may_take_and_holds_up_no_hint() {
    let mut club = Club::with_coach("questions_per_day = 2").today();
    let analysis = club.ask(vouched("ann", "analyze hexworld.org/board/#9,e5"));
    let keys = "positions = 1000000000\nquestions_per_day = 2";
    club.configure(&format!("{MAILDIRS}[coach]\n{keys}"));
    let daemon = club.daemon();
    let won_in_one = "analyze hexworld.org/board/#3,b1a1b2a2";
    for (mail, answer) in [
        (analysis.reply("deeper"), "at most 2 hours"),
        (vouched("bob", won_in_one), "wins for Black"),
        (analysis.reply("d4"), "You have had 2"),
    ] {
        club.drop_in(&mail);
        eventually(answer, || club.sent().0.pop()).saying(answer);
    }
    assert!(daemon.stop());
}

#[test]
fn the_conversation_works_in_each_language() {
    let mut club = Club::with_coach("");
    for (tag, line, back, why_not, deeper, play) in [
        (
            "de",
            "Und wenn d4, dann b2 und a5?",
            "zurück 2",
            "warum nicht e1",
            "tiefer",
            "spielen stufe 3",
        ),
        (
            "fr",
            "Et si d4, puis b2 et a5 ?",
            "retour 2",
            "pourquoi pas e1",
            "approfondir",
            "jouer niveau 3",
        ),
        (
            "es",
            "¿Y si d4, luego b2 y a5?",
            "atrás 2",
            "por qué no e1",
            "profundizar",
            "jugar nivel 3",
        ),
        (
            "pl",
            "A jeśli d4, potem b2 i a5?",
            "wróć do 4",
            "dlaczego nie e1",
            "głębiej",
            "graj poziom 3",
        ),
    ] {
        club.ask(vouched(tag, &format!("set language {tag}")));
        let mut mail = club.ask(vouched(tag, &format!("analyze {OPENED}")));
        mail = at(club.ask(mail.reply(line)), "c3b4d4b2a5");
        for typed in [back, why_not, deeper] {
            mail = at(club.ask(mail.reply(typed)), "c3b4d4");
        }
        let board = club.ask(mail.saying("30").reply(play));
        assert_eq!(club.moves(&board), ["c3", "b4", "d4"]);
    }
}

#[test]
fn studies_are_in_my_data_and_are_erased() {
    let mut club = Club::with_coach("");
    let analysis = analysis(&mut club);
    let line = club.ask(analysis.reply("d4"));
    let data = club.ask(line.reply("my data")).file("hexpost-data.json");
    assert!(data.unwrap().contains(";B[c3];W[b4];B[d4]"));
    let asked = club.ask(line.reply("delete me"));
    club.send(asked.reply("yes"));
    assert_eq!(
        club.rows("SELECT id FROM study", |row| row.get::<_, i64>(0)),
        [0; 0]
    );
}
