//! Tests of reading and writing game records, with round trips and fuzzing.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use super::*;
use crate::hex::{Board, Cell, Color, Ending, Game, Move, Opening, Rules, Seat, Size};
use crate::wording::Languages;

const SAMPLES: [&str; 5] = [
    "(;FF[4]GM[11]SZ[5]AB[a1:b2]AW[e5]PL[W]C[a \\] b];W[c3](;BL[10]B[d2];W[resign])(;B[d4]))",
    "(;FF[4]PB[a]b\\]PW[c]SZ[5]RE[B]SO[https://www.littlegolem.net]\
     ;W[ad];B[swap];W[cc];B[resign])",
    "https://hexworld.org/board/#5r9c1,c2:sd4:pc5,a1:rw",
    "   A B C\n 1  . V .  1\n  2  .(H).  2\n   3  . . .  3\n       A B C\n",
    "(;SZ[5];B[a4];W[SWAP];W[c3])",
];

fn words(error: BadRecord) -> String {
    static LANGUAGES: LazyLock<Languages> = LazyLock::new(Languages::default);
    LANGUAGES.english().words(&error.into()).unwrap()
}

#[track_caller]
fn ends(text: &str, side: usize, black: &str, white: &str, to_move: Color) -> Record {
    let record = read(text.as_bytes()).unwrap();
    assert_eq!(record.end.board, Board::with(side, black, white), "{text}");
    assert_eq!(record.end.to_move, to_move, "{text}");
    record
}

#[test]
fn sgf_is_read_with_set_up_stones_clocks_and_its_first_variation() {
    let record = ends(SAMPLES[0], 5, "a1 b1 a2 b2 d2", "e5 c3", Color::White);
    assert_eq!(record.winner(), Some(Color::Black));
    ends(
        "\u{feff}Saved:\n( ;AddBlack[a1] [b1];AE[a1]\r\n;w[F6] )(;B[a1])",
        11,
        "b1",
        "f6",
        Color::Black,
    );
    ends(
        "(;GM[11]SZ[3:3];B[a1];W[];B[b1];W[Pass])",
        3,
        "a1 b1",
        "",
        Color::Black,
    );
    ends("(;)", 11, "", "", Color::Black);
    let utf16: Vec<u8> = "\u{feff}(;B[a1])"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(read(&utf16), read(b"(;B[a1])"));
}

#[test]
fn sgf_is_decoded_by_its_charset_before_it_is_parsed() {
    // Each name ends in the byte of a backslash.
    for (charset, name) in [("Shift_JIS", "対戦表"), ("Big5", "成功"), ("GBK", "嘰")] {
        let text = format!("(;GM[11]PB[{name}]CA[{charset}]SZ[7];B[a1]C[{name}];W[b2])");
        let encoding = encoding_rs::Encoding::for_label(charset.as_bytes()).unwrap();
        let record = read(&encoding.encode(&text).0).unwrap();
        assert_eq!(record.end.board, Board::with(7, "a1", "b2"), "{charset}");
        assert_eq!(record.names[0].as_deref(), Some(name));
        assert_eq!(read(format!("\u{feff}{text}").as_bytes()), Ok(record));
    }
    assert!(read(b"(;CA[klingon]PB[Worf])").is_ok());
    let unknown = read(b"(;CA[klingon]PB[\x95\\])").unwrap_err();
    assert!(words(unknown).contains("`klingon`, is unknown"));
}

#[test]
fn any_line_ends_will_do() {
    for line_end in ["\r", "\r\n"] {
        let board = SAMPLES[3].replace('\n', line_end);
        ends(&board, 3, "b1", "b2", Color::Black);
    }
}

#[test]
fn the_colour_that_moves_next_tells_which_swap_is_meant() {
    for word in ["swap-sides", "swap-pieces", "SWAP"] {
        ends(
            &format!("(;SZ[5];B[a4];W[{word}];W[c3])"),
            5,
            "a4",
            "c3",
            Color::Black,
        );
    }
    for word in ["swap-pieces", "Swap"] {
        ends(
            &format!("(;SZ[5];B[a4];W[{word}];B[c3])"),
            5,
            "c3",
            "d1",
            Color::White,
        );
    }
    ends(
        "(;SZ[5];B[a4];W[swap-pieces];W[resign])",
        5,
        "",
        "d1",
        Color::Black,
    );
    ends("(;SZ[5];B[a4];W[swap])", 5, "a4", "", Color::White);
}

#[test]
fn little_golem_tags_the_first_player_white_and_escapes_nothing() {
    let record = ends(SAMPLES[1], 5, "c3", "d1", Color::White);
    assert_eq!(
        record.names,
        [Some("a]b\\".to_owned()), Some("c".to_owned())]
    );
    assert_eq!(record.result, Some((Color::Black, Victory::Resignation)));
    ends(
        "(;GM[11]SZ[5]SO[littlegolem.net];B[a4])",
        5,
        "a4",
        "",
        Color::White,
    );
}

#[test]
fn a_link_has_moves_past_its_cursor() {
    let record = ends(SAMPLES[2], 5, "d4 c5", "b3 a1", Color::Black);
    assert_eq!(record.winner(), Some(Color::Black));
    assert_eq!(
        record.up_to_cursor().end.board,
        Board::with(5, "d4 c5", "b3")
    );
    ends(
        "see <http://hexworld.org/board/#5x5,a4:Sc3>.",
        5,
        "a4",
        "c3",
        Color::Black,
    );
    ends(
        "https://gate.test/?u=https%3A%2F%2Fhexworld.org%2Fboard%2F%2313c1%2Ca13&x=1",
        13,
        "a13",
        "",
        Color::White,
    );
    ends("#7", 7, "", "", Color::Black);
}

#[test]
fn a_text_board_is_found_in_a_quoted_mail() {
    let mail = format!("Summary of Hex Board 7\n\n1 move so far\n{}", SAMPLES[3]);
    ends(&textwrap::indent(&mail, "> "), 3, "b1", "b2", Color::Black);
    ends("1 . V 1\r\n 2 . . 2\r\n", 2, "b1", "", Color::White);
}

#[test]
fn a_bad_record_gets_the_place_and_the_cause() {
    let cases = [
        (
            "(;SZ[5]\n;B[a1];W[a1])",
            "at line 2, column 9, a1 is already taken",
        ),
        (
            "(;SZ[5];B[f1])",
            "at line 1, column 10, f1 is off the 5x5 board",
        ),
        (
            "(;SZ[5]AB[a1:f1])",
            "at line 1, column 10, f1 is off the 5x5 board",
        ),
        ("(;B[11])", "at line 1, column 4, `11` is not a cell"),
        (
            "(;GM[1];B[aa])",
            "at line 1, column 5, `GM[1]` is another game than Hex, which is 11",
        ),
        (
            "(;SZ[9:11])",
            "at line 1, column 5, the board is 9x11, and only square ones are supported",
        ),
        (
            "(;SZ[27])",
            "at line 1, column 5, the size is 27, and board sizes run from 2 to 26",
        ),
        (
            "(;B[a1];W[b1",
            "at line 1, column 10, a `[` is never closed",
        ),
        (
            "(;B[a1](;W[b1])",
            "at line 1, column 16, the record ends without its closing `)`",
        ),
        (
            "(;B[a1];W b1)",
            "at line 1, column 9, `W` has no value in square brackets",
        ),
        (
            "(;W[swap])",
            "at line 1, column 4, a swap is only possible with one stone on the board",
        ),
        (
            "hexworld.org/board/#5,a1:x",
            "at character 5 after the #, `:x` does not start with a move",
        ),
        (
            "hexworld.org/board/#5,a1a1",
            "at character 5 after the #, a1 is already taken",
        ),
        (
            "1 . . .\n2 . .\n3 . . .",
            "at line 2, row 2 has 2 cells, and row 1 has 3",
        ),
        (
            "1 . . .\n2 . . .",
            "at line 3, row 3 of the board is missing or damaged",
        ),
        ("hello", "it is not SGF, a HexWorld link or a text board"),
    ];
    for (text, error) in cases {
        assert_eq!(words(read(text.as_bytes()).unwrap_err()), error);
    }
}

#[test]
fn size_nesting_and_length_have_limits() {
    let error = |text: String| words(read(text.as_bytes()).unwrap_err());
    assert!(error(format!("(;C[{}])", "x".repeat(MAX_BYTES))).contains("larger than 1 MB"));
    assert!(error("(;".repeat(100_000)).contains("nested more than 1000 deep"));
    assert!(
        error(format!("(;SZ[26]AB{})", "[aa:zz]".repeat(99)))
            .contains("more than 3000 moves and stones")
    );
}

prop_compose! {
    /// A game of any size and opening. Some are still in progress, and some were given up.
    fn games()(
        side in 2..=26usize,
        opening in select(Opening::VARIANTS),
        swaps in any::<bool>(),
        picks in prop::collection::vec(any::<Index>(), 0..60),
        loser in select(&Seat::BOTH[..]),
        ending in select(&[None, Some(Ending::Resignation), Some(Ending::Timeout)][..]),
    ) -> Game {
        let mut game = Game::new(Rules::new(Size::new(side).unwrap(), opening));
        for pick in picks {
            if game.outcome().is_some() {
                break;
            }
            if swaps && game.check(Move::Swap).is_ok() {
                game.play(Move::Swap).unwrap();
            } else {
                let free: Vec<Cell> = game.board().free_cells().collect();
                game.play(Move::Place(*pick.get(&free))).unwrap();
            }
        }
        if let Some(ending) = ending && game.outcome().is_none() {
            game.forfeit(loser, ending).unwrap();
        }
        game
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(400))]

    #[test]
    fn a_game_comes_back_from_each_format(
        game in games(),
        name in "[a-z\\]\\[\\\\(); é]{0,9}",
    ) {
        let record = Record::of(&game, [Some(name), Some("bot:club".to_owned())]);
        prop_assert_eq!(&record.end.board, game.board());
        prop_assert!(game.to_move().is_none_or(|seat| game.color_of(seat) == record.end.to_move));
        prop_assert_eq!(&read(record.sgf(&[]).as_bytes()).unwrap(), &record);

        let linked = read(link(&game).as_bytes()).unwrap();
        prop_assert_eq!(&linked.steps, &record.steps);
        prop_assert_eq!(linked.winner(), record.winner());
    }
}

/// A few of the characters that mean something in a record, or any other one.
const DAMAGE: &str = r"[()\[\];:,#\\ \nBWAVH.a-e0-9é%]{0,3}|\PC";

proptest! {
    #![proptest_config(crate::seeded_cases(20_000))]

    #[test]
    fn a_damaged_record_is_refused_or_read_as_one_that_can_be_written(
        sample in select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<Index>(), 0..4usize, DAMAGE), 1..5),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (at, cut, inserted) in edits {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + cut).min(bytes.len()), inserted.bytes());
        }
        match read(&bytes) {
            Ok(record) => {
                let written = record.sgf(&[]);
                prop_assert_eq!(read(written.as_bytes()).unwrap().end, record.end);
            }
            Err(error) => {
                let message = words(error);
                prop_assert!(message.len() < 150 && message.is_ascii());
            }
        }
    }
}

#[test]
fn a_date_is_read_only_with_its_year_first() {
    use super::RecordDate::{Day, Missing, Partial, Unreadable};
    let day = |text: &str| text.parse().unwrap();
    let unreadable = |text: &'static str| (text, Unreadable(text.to_owned()));
    for (written, date) in [
        ("2025-03-01,02", Day(day("2025-03-01"))),
        ("2025/3/1 18:30", Day(day("2025-03-01"))),
        ("20250301", Day(day("2025-03-01"))),
        ("1998-06", Partial(day("1998-06-01"))),
        ("1998.??.??", Partial(day("1998-01-01"))),
        ("", Missing),
        unreadable("02-04-19"),
        unreadable("2025-02-30"),
        unreadable("1998-99"),
    ] {
        let record = read(format!("(;GM[11]DT[{written}])").as_bytes()).unwrap();
        assert_eq!(record.date, date, "{written}");
    }
}
