use std::time::{Duration, Instant};

use super::practice::board_line;
use super::practice::edge_template::EdgeTemplate;
use super::practice::exercise::Exercise;
use super::reason::ColorView;
use super::*;
use crate::engine::{prove, winning_moves};
use crate::hex::{Board, Cell, Color, Size};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn record(link: &str) -> Record {
    crate::record::read(link.as_bytes()).unwrap()
}

#[test]
fn each_puzzle_has_exactly_its_one_winning_move() {
    for Puzzle {
        number, exercise, ..
    } in Puzzle::all()
    {
        let winners = winning_moves(&exercise.board, exercise.pupil, u64::MAX);
        assert_eq!(winners, Some(vec![exercise.key]), "puzzle {number}");
    }
    for grade in Grade::ALL {
        assert!(
            Puzzle::all()
                .iter()
                .filter(|puzzle| puzzle.grade == grade)
                .count()
                >= 40
        );
    }
}

#[test]
fn the_maker_finds_a_puzzle_that_reads_back() {
    let text = puzzle_maker::puzzles(&[Grade::Easy], 2, 3, &|| {});
    for line in text.lines() {
        let (board, rest) = board_line::read(line).unwrap();
        let winners = winning_moves(&board, Color::Black, u64::MAX).unwrap();
        assert_eq!(winners.len(), 1);
        assert_eq!(rest, format!("{} easy", winners[0]));
    }
    assert_eq!(text.lines().count(), 2);
}

#[test]
fn each_lessons_exercise_is_won_by_its_key_and_can_be_lost() {
    for lesson in Lesson::all() {
        let Exercise { board, pupil, key } = &lesson.exercise;
        assert!(lesson.exercise.length().is_some(), "{}", lesson.name());
        assert!(
            !ColorView::new(board, *pupil).is_secure(),
            "{}",
            lesson.name()
        );
        let loses =
            |&other: &Cell| matches!(lesson.exercise.rule(&[other], None), Ruling::Fails(_));
        assert!(!loses(key), "{}", lesson.name());
        // In the exercise on the template of row 2, the key is the only free cell.
        assert!(
            board.free_cells().count() == 1 || board.free_cells().any(|it| loses(&it)),
            "{}",
            lesson.name()
        );
    }
}

/// The solver assumes that the templates up to row 4 hold. The engine's tests prove those by brute
/// force.
#[test]
fn each_template_of_the_lessons_holds_with_white_to_move() {
    for row in 2..=5 {
        let board = EdgeTemplate::of_row(row).unwrap().walled();
        let proof = prove(&board, Color::White, u64::MAX / 2, None).unwrap();
        assert_eq!(proof.chance, 0.0, "row {row}");
    }
}

#[test]
fn the_swap_lesson_marks_the_first_moves_that_win() {
    let boards = Lesson::named("swap").unwrap().parts.iter();
    let marked = boards.filter_map(|part| {
        if let Part::Board(_, cells) = part {
            Some(cells)
        } else {
            None
        }
    });
    assert_eq!(
        marked.collect::<Vec<_>>(),
        [&OpeningMap::of(Size::new(5).unwrap()).swaps]
    );
}

#[test]
fn a_move_gets_the_reason_that_a_player_would_give() {
    use Reason::*;
    let cases = [
        (3, "b1 b2", "a1", "b3", Some(Completes)),
        (3, "a1", "a2 b2", "c2", Some(Blocks)),
        (
            11,
            "f5 e7",
            "e6",
            "f6",
            Some(SavesBridge(cell("e7"), Some(cell("f5")))),
        ),
        (
            11,
            "f10",
            "e11",
            "f11",
            Some(SavesBridge(cell("f10"), None)),
        ),
        (11, "f9 b10", "f11", "f10", Some(Ladder(cell("b10")))),
        (11, "f3 j2", "f1", "f2", Some(Ladder(cell("j2")))),
        (11, "f9 b10", "f11 d10", "f10", None),
        (11, "f9 b10", "f11 a11", "f10", None),
        (
            11,
            "e6",
            "f5 e7",
            "f6",
            Some(Cuts(cell("e7"), Some(cell("f5")))),
        ),
        (5, "d2", "", "c4", Some(Secures)),
        (
            11,
            "",
            "",
            "e9",
            Some(Template {
                row: 3,
                edge: "bottom",
            }),
        ),
        (11, "", "d11", "e9", None),
        (11, "e6 g6", "", "f6", Some(Joins(cell("g6"), cell("e6")))),
        (11, "e5", "", "f6", Some(Bridges(cell("e5")))),
    ];
    for (side, black, white, played, reason) in cases {
        assert_eq!(
            Reason::of(&Board::with(side, black, white), Color::Black, cell(played)),
            reason,
            "{black} {played}"
        );
    }
    let for_white = Reason::of(&Board::with(11, "k6", "i6 j2"), Color::White, cell("j6"));
    assert_eq!(for_white, Some(Ladder(cell("j2"))));
}

#[test]
fn bridges_that_share_a_cell_are_not_secure() {
    let secure =
        |black, white| ColorView::new(&Board::with(5, black, white), Color::Black).is_secure();
    assert!(secure("d2 c4", ""));
    assert!(!secure("d2 c4", "c3"));
    assert!(
        !secure("c1 b3 d2 e2 e3 e4 e5", "d1 e1"),
        "c1 reaches d2 only through c2, which b3 needs too"
    );
}

#[test]
fn a_review_finds_the_move_that_lost_and_where_the_proof_begins() {
    // Black wins from the centre, until a1 lets White through.
    let deadline = Instant::now() + Duration::from_secs(3_600);
    let review = Review::of(&record("#5,c3b4a1d2b1c2c1a3e5e2"), 2_000, deadline);
    let point = &review.turning_points[0];
    assert_eq!(point.number, 3);
    assert_eq!(point.played, cell("a1"));
    assert_eq!(point.chances, [1.0, 0.0]);
    assert!(point.proved);
    let winners = winning_moves(&point.position.board, Color::Black, u64::MAX).unwrap();
    assert!(winners.contains(&point.better));
    assert_eq!(review.chances.len(), 10);
    let (from, winner) = review.proved.unwrap();
    assert_eq!(winner, Color::White);
    let since_proved = &review.chances[from - 1..];
    assert!(since_proved.iter().all(|&chance| chance == 0.0));
    assert_eq!(review.chances[9], 0.0);
    assert_eq!(review.chances[from - 2], 1.0);
}

#[test]
fn a_position_is_known_when_turned_mirrored_or_played_on() {
    let live = Board::with(7, "a2 d4 c5", "e3 b6");
    let disguises = [
        ("a2 d4 c5 f6", "e3 b6 g1"),
        ("g6 d4 e3", "c5 f2"),
        ("c5 f2", "b1 d4 e3"),
    ];
    for (black, white) in disguises {
        assert!(
            resembles(&Board::with(7, black, white), &live, 4),
            "{black}"
        );
    }
    assert!(!resembles(&Board::with(7, "d4 b2 f5", "c3 e6"), &live, 1));
    assert!(!resembles(&Board::with(8, "a2 d4 c5", "e3 b6"), &live, 1));
}

#[test]
fn an_attempt_reads_back_and_only_with_legal_moves() {
    let attempt = Attempt::named("handicap d4 a1 a2").unwrap();
    assert_eq!(attempt.to_string(), "handicap d4 a1 a2");
    assert_eq!(attempt.taken_back().taken_back().to_string(), "handicap");
    for text in ["handicap c3", "handicap f1", "0", "999", "chess"] {
        assert_eq!(Attempt::named(text), None, "{text}");
    }
}

#[test]
fn endless_work_past_its_deadline_still_gives_advice() {
    let position = record("#26,m13n13").end().clone();
    let advice = Advice::on(&position, Question::Hint, false, u64::MAX, Instant::now());
    assert!(position.board.is_free(advice.analysis.moves[0].0));
}

/// Without the deadline, this much work would never end.
#[test]
fn each_question_on_the_largest_board_is_answered_at_its_deadline() {
    let record = record("https://hexworld.org/board/#26,m13n14c20x5h8r19");
    for question in [Question::Hint, Question::Analysis, Question::Review] {
        let task = Task::Study {
            question,
            record: record.clone(),
            swap: false,
        };
        match task.carry_out(u32::MAX.into(), Instant::now()) {
            Report::Advice(advice) => assert!(!advice.analysis.moves.is_empty()),
            Report::Review(review) => assert_eq!(review.chances.len(), 6),
            other => panic!("{other:?}"),
        }
    }
}
