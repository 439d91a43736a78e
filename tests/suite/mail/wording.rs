//! The words of a mail are few, plain, and true of what the reader sees.

use regex::Regex;
use scraper::{Html, Selector};

use super::echo::{every_kind_of_mail, patient_club};
use crate::support::*;

/// The paragraphs of the HTML part.
fn html_words(mail: &Mail) -> String {
    let page = Html::parse_document(&mail.html);
    let paragraphs = Selector::parse("p").unwrap();
    let words = page.select(&paragraphs).flat_map(|it| it.text());
    Vec::from_iter(words.flat_map(str::split_whitespace)).join(" ")
}

/// Whether a PNG has the blue of the stones in its palette.
fn has_blue(png: &[u8]) -> bool {
    let reader = png::Decoder::new(std::io::Cursor::new(png))
        .read_info()
        .unwrap();
    let palette = reader.info().palette.as_ref().unwrap();
    palette.chunks(3).any(|rgb| rgb == [0x2c, 0x84, 0xf4])
}

#[test]
fn each_part_of_each_kind_of_mail_speaks_only_of_what_it_shows() {
    let mut club = patient_club();
    for person in ["ann", "bob"] {
        club.ask(vouched(person, "set colours red"));
    }
    let [of_text_board, of_html, never] = [
        r"\([VH*os+-]\)|\b(top to bottom|left to right|(top|bottom|left|right) edges?|text board)\b",
        r"(?i)\btap\b|\b(upper|lower) (left|right)\b|marked YOU",
        r"\b(Black|White|swap-sides|swap-pieces|dial|reserve)\b",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let mut faults = Vec::new();
    let mut mails = every_kind_of_mail(&mut club);
    club.ask(vouched("cat", "set colours red"));
    let mut board = club.ask(vouched("cat", "play size 5 level 1"));
    let lessons = "goal defence ladders row2 row3 row4 row5 swap handicap".split(' ');
    for command in [
        "c3",
        "hint",
        "why",
        "analyze",
        "rules edges",
        "resign",
        "review",
    ] {
        board = club.ask(board.reply(command));
        mails.push(board.clone());
    }
    let others = ["stats", "help all"].map(String::from);
    for command in lessons.map(|it| format!("learn {it}")).chain(others) {
        mails.push(club.ask(board.reply(&command)));
    }
    for mail in mails {
        let text = Vec::from_iter(mail.text.split_whitespace()).join(" ");
        let html = html_words(&mail);
        let mut forbid = |pattern: &Regex, words: &str| {
            let found = pattern.find(words);
            faults.extend(found.map(|it| format!("{:?} in: {words}", it.as_str())));
        };
        forbid(&never, &text);
        forbid(&never, &html);
        forbid(&of_html, &text);
        if mail.picture.is_some() && !mail.html.contains("<pre") {
            forbid(&of_text_board, &html);
        }
        assert_ne!(mail.taps(), ["resign"]);
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

#[test]
fn the_edges_are_named_as_the_board_beside_the_words_has_them() {
    let mut club = Club::new();
    let board = club.ask(vouched("ann", "play size 5"));
    for (setting, role, how) in [
        (
            "board upright",
            "Black and link the edges marked YOU",
            "cell",
        ),
        ("board slanted", "Black and link top to bottom", "cell"),
        ("pictures off", "Black (V) and link top to bottom", "dot"),
    ] {
        club.ask(board.reply(&format!("set {setting}")));
        let board = club.ask(board.reply("show"));
        let html = html_words(&board);
        assert!(
            html.contains(role) && html.contains(&format!("tap a {how}")),
            "{html}"
        );
        board.saying("You are Black (V) and link top to bottom");
    }
}

#[test]
fn one_player_sees_red_and_blue_and_the_other_black_and_white() {
    let mut club = Club::in_english(MAILDIRS);
    let [anns, _] = club.friendly("no swap");
    club.ask(anns.reply("set colors red/blue"))
        .saying("Colours Red and Blue");
    club.ask(anns.reply("set colours green"))
        .saying("set colours red");
    let bobs = club
        .send(anns.reply("a1"))
        .to("bob")
        .saying("You are White");
    let anns = club
        .send(bobs.reply("b1"))
        .to("ann")
        .saying("You are Red (V)");
    let is_blue = |mail: &Mail| has_blue(&mail.picture.as_ref().unwrap().1);
    assert!(is_blue(&anns) && !is_blue(&bobs));
    let printed = club.ask(anns.reply("print 5")).file("hex-5x5-a4.pdf");
    assert!(printed.unwrap().contains("Blue: left to right"));

    let against_bot = club.ask(vouched("ann", "play size 5 no swap"));
    assert!(is_blue(&club.ask(against_bot.reply("c3"))));
    club.ask(anns.reply("set colours black and white"));
    assert!(!is_blue(
        &club.ask(anns.reply("show")).saying("You are Black")
    ));
}

#[test]
fn pictures_and_printed_boards_are_in_the_players_language_whatever_the_clubs() {
    let files = |club_language: &str, setting: &str| {
        let mut club = Club::with(&format!("{MAILDIRS}[club]\nlanguage = '{club_language}'"));
        let printed = club.ask(vouched("ann", &format!("{setting}\nprint 5")));
        let board = club.ask(vouched("ann", "play size 5 level 1 no swap"));
        (
            printed.file("hex-5x5-a4.pdf").unwrap(),
            board.picture.unwrap().1,
        )
    };
    let (pdf, picture) = files("de", "set language pl");
    let (german_pdf, german_picture) = files("de", "set language de");
    assert!(pdf.contains("/Lang (pl)") && german_pdf.contains("/Lang (de)"));
    assert!(picture != german_picture);
    assert!((pdf, picture) == files("pl", "set language pl"));
}

#[test]
#[ignore = "needs pdftotext"]
fn a_pdf_reader_finds_the_legend_of_a_printed_board_in_each_language() {
    for (tag, legend) in [
        ("de", "Weiß: von links nach rechts"),
        ("es", "Blancas: de izquierda a derecha"),
        ("fr", "de gauche à droite"),
        ("pl", "Czarne: z góry na dół"),
    ] {
        let mut club = Club::with(&format!("{MAILDIRS}[club]\nlanguage = '{tag}'"));
        let (_, pdf) = club.ask(vouched("ann", "print 11")).files().remove(0);
        let path = format!("{}/{tag}-board.pdf", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, pdf).unwrap();
        let read = std::process::Command::new("pdftotext")
            .args([&path, "-"])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&read.stderr), "");
        assert!(
            String::from_utf8_lossy(&read.stdout).contains(legend),
            "{tag}"
        );
    }
}

#[test]
fn the_reply_key_is_explained_in_the_first_mail_only() {
    let mut club = Club::new();
    let first = club.ask(vouched("ann", "play size 5"));
    let second = club.ask(first.reply("c3"));
    let why = "you need no password";
    assert!(first.says(why) && !second.says(why));
}

#[test]
fn a_plain_board_mail_is_short_and_show_has_the_rest() {
    let mut club = Club::new();
    let boards = club.friendly("swap");
    let [anns, _] = club.play(boards, "a1 swap b1 c1 d1 e1 a2 b2");
    let prose = anns.text.lines().filter(|line| !line.starts_with(' '));
    let words = prose.flat_map(str::split_whitespace).count();
    assert!(words <= 60, "{words} words in\n{}", anns.text);
    assert!(anns.says("Moves 3-8: b1 c1 d1 e1 a2 b2") && !anns.says("Game 1 is"));
    club.ask(anns.reply("show"))
        .saying("Game 1 is 5x5, swap, clock 7+2")
        .saying("Moves 1-8: a1 swap b1")
        .saying("Next move due by");
}
