//! Spellings and layouts. How people word things is tested by the rows of the corpus.

use super::*;
use crate::club::GameId;
use crate::command::{
    Action, CATALOG, MailCommand, Mistake, Opponent, Options, Written, may_hold_password,
    surely_holds_password,
};
use crate::hex::{Board, Level, LevelChoice, Opening, Seat, Size};
use crate::mail::Typed;
use crate::wording::Message;

fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

fn typed(body: &str) -> Typed {
    Typed {
        body: lines(body),
        ..Typed::default()
    }
}

fn read(subject: Option<&str>, typed: &Typed) -> Reading {
    let position = Position {
        board: Board::new(Size::STANDARD),
        against_person: true,
        may_move: true,
        may_swap: true,
        moves: 6,
        offer: None,
    };
    let scene = Scene {
        games: vec![(GameId(1), position.clone())],
        position: Some(position),
        ..Scene::default()
    };
    super::read(subject.map_or(Subject::None, Subject::Typed), typed, &scene)
}

fn reading(body: &str) -> Reading {
    read(None, &typed(body))
}

/// The proposals, with `?` after one in doubt and its alternatives after that.
fn summary(reading: &Reading) -> String {
    let describe = |it: &Proposal| {
        let others = it
            .alternatives
            .iter()
            .map(|other| format!("; or {}", other.line));
        match it.is_sure() {
            true => it.written.line.clone(),
            false => format!("{}?{}", it.written.line, String::from_iter(others)),
        }
    };
    Vec::from_iter(reading.proposals.iter().map(describe)).join("; ")
}

fn understood(body: &str) -> String {
    summary(&reading(body))
}

fn complaint(body: &str) -> Mistake {
    let reading = reading(body);
    assert_eq!(reading.decision.act, [], "{body}");
    reading.mistakes[0].clone()
}

/// Names every case that fails, and not just the first.
#[track_caller]
fn assert_read_as(expected: &str, bodies: &[&str]) {
    let read = bodies.iter().map(|&body| (body, understood(body)));
    let wrong: Vec<_> = read.filter(|(_, summary)| summary != expected).collect();
    assert!(wrong.is_empty(), "not {expected:?}: {wrong:#?}");
}

fn options(body: &str) -> Options {
    match &reading(body).decision.act[..] {
        [
            Written {
                command: MailCommand::Play(options),
                ..
            },
        ] => *options,
        other => panic!("{body}: {other:?}"),
    }
}

#[test]
fn a_move_reads_the_same_however_it_is_spelled() {
    let spellings = [
        "f6",
        "F6",
        "f 6",
        "f-6",
        "F - 6",
        "f6.",
        "f6!",
        "f06",
        "7. f6",
        "7.f6",
        "7... f6",
        "7) f6",
        "move f6",
        "Move: F6",
        "play f6",
        "I play f6",
        "I’ll play f6",
        "I move to f6",
        "my move is f6",
        "My move: f6",
        "f6 - your turn",
        "f6 – your turn",
        "f6—your turn",
        "f 6, thanks",
        "f6 please",
        "f6, and good luck!",
        "f6. What a game this is",
        "f6 :)",
        "f6 😀 take that",
        "\"f6\"",
        "*f6*",
        "(f6)",
        "- f6",
        "ok f6",
        "  f6\t",
        "Nice try! I play f6.",
        "Hi Ann, I play f6",
        "f6\nUnsubscribe",
        "Nice move! f6",
        "Nice to play you again\n\nf6",
        "My move:\nf6",
        "f6 - let's see what you make of it",
        "Hello Bob,\n\nf6\n\nHow was the wedding?",
        "ｆ６",
        "Ｆ－６",
        "f\u{a0}6",
        "𝐟𝟔",
        "f6。",
        "mvoe f6",
    ];
    assert_read_as("f6", &spellings);
}

#[test]
fn look_alike_letters_read_as_they_look() {
    for (typed, cell) in [
        ("с3", "c3"),
        ("Е5", "e5"),
        ("а1", "a1"),
        ("В2", "b2"),
        ("Н8", "h8"),
        ("І9", "i9"),
        ("Κ4", "k4"),
    ] {
        assert_eq!(understood(typed), cell, "{typed}");
    }
    for letter_by_sound in ["б3", "в3", "г3", "д3"] {
        assert_eq!(understood(letter_by_sound), "");
    }
}

#[test]
fn a_cell_in_prose_is_no_move() {
    let prose = [
        "Sent from my Galaxy A5",
        "London E1",
        "E1 6AN",
        "f6 is a bad idea",
        "f6? No, too risky",
        "e5's a threat",
        "a 5-minute walk",
        "A 25/12/2026, Hex escreveu:",
        "K 12. prosince 2026",
        "B2.1",
        "a1@example.org",
        "a1.example.org",
        "If you do that, I play f6",
        "I play f6 if you let me",
        "not f6",
        "11",
        "f 6 7",
    ];
    for typed in prose {
        assert!(!reading(typed).is_clear(), "{typed}");
    }
}

#[test]
fn a_game_can_be_named() {
    for typed in ["move 12 f6", "MOVE #12 F6", "game 12: f6", "game 12 f6"] {
        assert_eq!(understood(typed), "move 12 f6");
    }
    assert_eq!(
        reading("show game #12").decision.act[0].command,
        MailCommand::InGame(Some(GameId(12)), Action::Show)
    );
}

#[test]
fn a_second_cell_is_never_lost() {
    assert_read_as(
        "f6?; or g7",
        &["f6, or g7", "f6\nSorry, I meant G7", "f6 g7", "f6/g7"],
    );
    assert_read_as(
        "f6?; or g7",
        &["f6\n\nThen again g7 looks a good deal stronger to me now"],
    );
    assert_read_as("f6?; or g7", &["f6\ng7"]);
    assert_read_as(
        "g7?; or f6",
        &["f6\nno wait, g7", "f6\nPardon, je voulais dire G7"],
    );
    assert_read_as(
        "f6",
        &[
            "f6\nF6!",
            "f6\nSee https://example.org/g7 or write to g7@example.org",
        ],
    );
}

#[test]
fn a_near_miss_or_a_cell_in_prose_is_a_guess() {
    assert_read_as(
        "resign?",
        &[
            "resgin",
            "Resing",
            "resign?",
            "I think I had better resign now",
        ],
    );
    assert_read_as("swap?", &["swpa", "swap?", "Swap: no thanks"]);
    assert_read_as("help?", &["hlep"]);
    assert_read_as("play size 9?", &["paly size 9"]);
    assert_read_as("undo?; f7", &["undp\nf7"]);
    assert_read_as(
        "f6?",
        &[
            "6f",
            "how about f6 then",
            "Pelaan F6",
            "f6をお願いします",
            "Spalte f, Reihe 6",
        ],
    );
    assert_read_as("", &["See you at 10:30"]);
}

#[test]
fn the_words_around_a_move_put_it_in_doubt_in_any_language() {
    assert_read_as(
        "f6?",
        &[
            "f6... let me look again",
            "f6, ehkä",
            "f6 - vielleicht",
            "f6 (provisoire)",
            "f6. Nie, czekaj",
            "f6! Czy to dozwolone?",
            "f6: a thought",
            "f6. Or maybe something else",
            "f6\nwould lose at once",
            "f6\nNo",
            "f6\n\nHold on, I misread the board",
            "Tohle nehraju:\nf6",
            "For anything urgent please come to room\n\nF6",
            "I am out of the office until Monday. For urgent matters go to room\n\nF6\n\nThank you.",
            "Will write soon.\n\nF6\nRiverside House",
            "Last time you played\nf6",
            "f6 🤔",
            "Don't count this! f6",
        ],
    );
}

#[test]
fn what_is_costly_is_sure_only_when_it_stands_alone() {
    assert_read_as(
        "resign",
        &[
            "RESIGN",
            "I resign.",
            "I resign :(",
            "resign, well played!",
            "I give up",
            "Good game!\nI resign",
        ],
    );
    assert_read_as(
        "resign?",
        &[
            "Was heißt das:\nresign",
            "resign\nNur Spaß",
            "I resign. You were too good",
            "resign\nno",
            "Game 2:\nresign",
        ],
    );
    assert_read_as("ladder leave?", &["How do I use\nladder leave"]);
    assert_read_as("delete me?", &["delete me\nis a harsh name for a command"]);
    assert_read_as("move 1 f6; resign 2", &["move 1 f6\nresign 2"]);
}

#[test]
fn everyday_words_are_commands() {
    assert_read_as(
        "yes",
        &[
            "Yes",
            "ok",
            "OK!",
            "Sure, thanks",
            "Yes please",
            "confirm",
            "Sí",
            "Tak",
        ],
    );
    assert_read_as("no", &["No", "No thanks", "Nein, danke"]);
    assert_read_as("yes?", &["Yes?"]);
    assert_read_as("accept", &["I accept your challenge", "Accept, thanks!"]);
    assert_eq!(options("I want to play"), Options::default());
    assert_eq!(
        options("play easy").level,
        Some(LevelChoice::Fixed(Level::BEGINNER))
    );
    assert_eq!(
        reading("What's the score?").decision.act[0].command,
        MailCommand::Games(None)
    );
    for (body, is_only_thanks) in [
        ("Thanks!", true),
        ("Thank you", true),
        ("Thanks\nHow do I move?", false),
        ("thanks\nf6", false),
    ] {
        assert_eq!(reading(body).is_only_thanks, is_only_thanks, "{body}");
    }
}

#[test]
fn a_line_of_conditional_moves_that_is_broken_in_two_is_joined() {
    assert_read_as(
        "if c5 then b5",
        &["if c5 then\nb5", "if c5\nthen b5", "if\nc5 then\nb5"],
    );
    let full = "if a1 then a2 if a3 then a4 if a5 then a6 if a7 then b1 if b2 then b3";
    assert_eq!(
        understood(&format!("{full}\nif c1 then c2")),
        format!("{full} if c1 then c2?")
    );
    assert_eq!(
        understood(&format!("{full}\n\nif c1 then c2")),
        format!("{full}; if c1 then c2")
    );
    assert_read_as(
        "if a1 then a2; if c1 then c2",
        &["if a1 then a2\nif c1 then c2"],
    );
}

#[test]
fn words_in_a_sentence_are_no_command() {
    for typed in [
        "Stop, that's unfair!",
        "Resign, you fool",
        "Should I resign?",
        "Play well!",
        "Good games",
        "help is on its way",
        "I play",
    ] {
        assert!(!reading(typed).is_clear(), "{typed}");
        assert_eq!(reading(&format!("f6\n{typed}")).mistakes, [], "{typed}");
    }
}

#[test]
fn options_come_in_any_order_and_on_lines_of_their_own() {
    let wanted = Options {
        size: Size::new(13).ok(),
        level: Some(LevelChoice::Fixed(Level::EXPERT)),
        seat: Some(Seat::Second),
        opening: Some(Opening::NoSwap),
        ..Options::default()
    };
    for typed in [
        "play size 13 level expert second no swap",
        "Play no-swap, second, expert, 13x13.",
        "let's play a 13 × 13 game at expert level, second, without swap please",
        "play\nsize: 13\nlevel=expert\nsecond\nno swap",
    ] {
        assert_eq!(options(typed), wanted, "{typed}");
    }
    assert_eq!(
        options("play swap pieces").opening,
        Some(Opening::SwapPieces)
    );
    assert_eq!(
        options("play handicap no swap").opening,
        Some(Opening::Handicap)
    );
    assert_eq!(options("Play Hex?"), Options::default());
}

#[test]
fn a_bad_option_is_named() {
    assert_eq!(
        complaint("play size 27"),
        Mistake::BadSize { typed: "27".into() }
    );
    assert_eq!(
        complaint("play 9x11"),
        Mistake::BadSize {
            typed: "9x11".into()
        }
    );
    assert_eq!(
        complaint("play\nlevel 50"),
        Mistake::BadLevel {
            typed: "50".into(),
            steps: 19
        }
    );
    assert_eq!(
        complaint("play first second"),
        Mistake::Contradiction {
            one: Message::keywords("first"),
            other: Message::keywords("second")
        }
    );
    assert_eq!(
        complaint("play handicap swap pieces"),
        Mistake::Contradiction {
            one: Message::keywords("swap pieces"),
            other: Message::keywords("handicap")
        }
    );
    assert_eq!(complaint("play clock 7+2"), Mistake::ClockAgainstBot);
    assert_eq!(
        complaint("play begginer"),
        Mistake::MistypedOption {
            typed: "begginer".into(),
            nearest: Message::keywords("beginner")
        }
    );
}

#[test]
fn a_subject_that_the_body_repeats_counts_once() {
    let with = |subject, body| summary(&read(Some(subject), &typed(body)));
    assert_eq!(with("play", "play size 9"), "play size 9");
    assert_eq!(with("play", "size 9"), "play size 9");
    assert_eq!(with("play", "play size 99"), "");
    assert_eq!(with("help", "help\nrules"), "help; rules");
}

#[test]
fn a_signature_can_cast_doubt_but_not_move() {
    let closing = |body, text| {
        summary(&read(
            None,
            &Typed {
                closing: lines(text),
                ..typed(body)
            },
        ))
    };
    let card =
        "Regards,\nB2, Riverside House\nSay no to plastic\nUnsubscribe\nGalaxy A5. Sorry for typos";
    assert_eq!(closing("f6", card), "f6");
    assert_eq!(closing("Hello", card), "");
    assert_eq!(closing("f6", "Also,\nhelp"), "f6; help");
    assert_eq!(closing("f6", "Ann\nB4"), "f6");
    assert_eq!(closing("Hello", "Ann\nB4"), "b4?");
    let marked = |text| {
        summary(&read(
            None,
            &Typed {
                signature: lines(text),
                ..typed("f6")
            },
        ))
    };
    assert_eq!(marked("Ann\nB4\nUnsubscribe"), "f6");
    assert_eq!(marked("Ann\nPS make that G7"), "f6?; or g7");
    let below = |text| {
        summary(&read(
            None,
            &Typed {
                below: lines(text),
                ..Typed::default()
            },
        ))
    };
    assert_eq!(below("B4"), "b4");
    assert_eq!(below(card), "");
}

#[test]
fn too_many_commands_are_all_refused() {
    let body: String = (0..=MAX_COMMANDS)
        .map(|game| format!("show {game}\n"))
        .collect();
    assert_eq!(complaint(&body), Mistake::TooManyCommands { limit: 20 });
}

#[test]
fn every_example_in_the_help_is_a_command() {
    // Beside a game, `back` is a command only in reply to the coach.
    let is_general = |example| !["thanks", "back"].contains(&example);
    for entry in CATALOG.iter().filter(|entry| is_general(entry.example)) {
        let reading = reading(entry.example);
        assert_eq!(
            (reading.decision.act.len(), &reading.mistakes[..]),
            (1, &[][..]),
            "{}",
            entry.example
        );
    }
}

#[test]
fn a_challenge_takes_a_name_or_an_address_and_a_clock() {
    let options = Options {
        clock: crate::clock::TimeControl::new(3, 1),
        unrated: true,
        ..Options::default()
    };
    let challenge = MailCommand::Challenge(Opponent::One("bob-b@example.org".into()), options);
    for typed in [
        "challenge Bob-B@example.org clock 3+1 unrated",
        "Challenge <bob-b@example.org> to a game, clock 3 + 1, unrated",
        "challenge bob-b@example.org<mailto:bob-b@example.org>\nclock 3+1\nunrated",
    ] {
        assert_eq!(reading(typed).decision.act[0].command, challenge, "{typed}");
    }
    assert_eq!(
        complaint("seek clock 0+1"),
        Mistake::BadClock {
            typed: "0+1".into(),
            most_days: crate::clock::TimeControl::MAX_DAYS
        }
    );
    assert_eq!(
        complaint("challenge bob level club"),
        Mistake::LevelBetweenPeople
    );
}

#[test]
fn conditional_moves_may_be_a_bare_line_or_answer_any_move() {
    let plan = |body: &str| match reading(body).decision.act.pop().map(|it| it.command) {
        Some(MailCommand::InGame(_, Action::Plan(path))) => {
            Vec::from_iter(path.iter().map(ToString::to_string)).join(" ")
        }
        _ => format!("{:?}", complaint(body)),
    };
    for body in [
        "if d4 e5 d5 e6",
        "If d4 then e5, and if d5 then e6",
        "3: if d4 e5, if d5 e6",
    ] {
        assert_eq!(plan(body), "if d4 then e5 if d5 then e6");
    }
    for body in [
        "if any e5",
        "If any other move, then E5.",
        "if anything else then e5",
    ] {
        assert_eq!(plan(body), "if any then e5");
    }
    for body in [
        "if d4 e5 d5",
        "if d4 and e5",
        "if d4 or e5 then f6",
        "if any other then I go e5",
    ] {
        assert!(plan(body).starts_with("Usage"), "{body}");
    }
}

#[test]
fn chat_is_what_was_typed_beside_the_move_and_nothing_private() {
    let chat = |body: &str| reading(body).talk;
    assert_eq!(
        chat("Привет!\nf6 - take that\nHow is work?"),
        ["Привет!", "f6 - take that", "How is work?"]
    );
    assert_eq!(
        chat("CAUTION: from outside.\nDo not click links.\nf6!\nHello"),
        ["Hello"]
    );
    for private in [
        "if d4 then e5",
        "if you play d4 then I play e5",
        "and if d4 then e5",
        "1) if d4 then e5",
        "if d4\nthen e5",
        "preveiw d4 e5",
        "hx move 12 ann hunter2 f6",
        "singup ann hunter2",
    ] {
        assert_eq!(chat(&format!("f6\n{private}")), [""; 0], "{private}");
    }
    let say = MailCommand::InGame(
        Some(GameId(3)),
        Action::Say("Сос. I play f6\nand more".into()),
    );
    assert_eq!(
        reading("game 3: say Сос. I play f6\nand more").decision.act[0].command,
        say
    );
}

#[test]
fn a_password_is_never_part_of_what_is_said_back() {
    for typed in [
        "signup ann Hunter2",
        "signup ann Hunter2 ann@example.org",
        "sign up ann Hunter2",
        "change password ann Hunter2 Hunter2b",
        "change pasword ann Hunter2 x",
        "hex move 12 ann Hunter2 f6",
        "hex move 12 ann Hunter2",
        "hex mvoe 12 ann Hunter2 f6",
        "hex move ann Hunter2 f6",
        "hex move 12 ann Hunter2 f6 g7",
        "move 12 ann Hunter2 f6",
        "hex resign 12 ann Hunter2",
    ] {
        let reading = reading(typed);
        assert!(
            !format!("{reading:?}").to_lowercase().contains("hunter2"),
            "{reading:?}"
        );
        assert!(
            may_hold_password(typed) && may_hold_password(&format!("> Re: {typed}")),
            "{typed}"
        );
    }
    assert!(
        [
            "[EXTERNAL] Re: hex move 1 ann pw c3",
            "*** SPAM *** signup ann pw"
        ]
        .into_iter()
        .all(surely_holds_password)
    );
    assert!(
        !["Please signup for this", "> | signup ID PASSWORD"]
            .into_iter()
            .any(surely_holds_password)
    );
    assert!(
        ![
            "Hex game 12: ann vs bob",
            "Re: Hex game 12: ann vs bob",
            "hex is a fine game",
            "hex show 12"
        ]
        .into_iter()
        .any(may_hold_password)
    );
}

#[test]
fn talk_about_a_move_is_not_the_move() {
    for typed in [
        "f6?",
        "f6 - is that allowed? I am not playing it yet",
        "E5, for example, is too strong.",
        "1. e5 - too slow",
        "F6, I think, would be a mistake.",
        "I take f6 back",
        "I'll try a5 again tomorrow",
        "C1 - Internal use",
        "E1, London",
        "swap?",
        "Swap: no thanks",
        "Accept?",
        "I resign. Just kidding!",
        "I resign - not!",
        "If you get the centre I might as well\nresign.",
        "This mail was scanned.\nUnsubscribe",
    ] {
        assert!(!reading(typed).is_clear(), "{typed}");
    }
    for typed in ["Swap, what does that mean?", "Swap (what is that?)"] {
        assert_eq!(understood(typed), "rules swap");
    }
    assert_eq!(understood("C2 - Internal\nf6"), "f6?; or c2");
}
