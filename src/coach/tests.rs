use std::time::{Duration, Instant};

use strum::VariantArray;

use super::exercise::Exercise;
use super::lesson::TemplateBoard;
use super::*;
use crate::engine::{prove, winning_moves};
use crate::hex::{Board, Cell, Color, Size};

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// An effort with an analyst of its own.
pub fn unhurried(work: u64) -> Effort<'static> {
    Box::leak(Box::<Analyst>::default()).effort(work, far_off())
}

pub fn far_off() -> Instant {
    Instant::now() + Duration::from_secs(86_400)
}

pub fn record(link: &str) -> Record {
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
    for &grade in Grade::VARIANTS {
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
            PlainConnection::of_bridges(board, *pupil).is_none(),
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
        let board = TemplateBoard::of_row(row).unwrap().walled();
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
fn a_review_finds_the_move_that_lost_and_where_the_proof_begins() {
    // Black wins from the centre, until a1 lets White through.
    let review = Review::of(
        &record("#5,c3b4a1d2b1c2c1a3e5e2"),
        None,
        None,
        unhurried(4_000),
    );
    let Highlight {
        number,
        critique: point,
        ..
    } = &review.turning_points[0];
    assert_eq!(*number, 3);
    assert_eq!(point.played.cell, cell("a1"));
    assert_eq!(point.chances, [1.0, 0.0]);
    assert_eq!(point.proved, [true; 2]);
    let winners = winning_moves(&point.position.board, Color::Black, u64::MAX).unwrap();
    assert!(winners.contains(&point.better.as_ref().unwrap().cell));
    assert_eq!(review.chances.len(), 10);
    let (from, winner) = review.proved.unwrap();
    assert_eq!(winner, Color::White);
    let since_proved = &review.chances[from - 1..];
    assert!(since_proved.iter().all(|&chance| chance == 0.0));
    assert_eq!(review.chances[9], 0.0);
    assert_eq!(review.chances[from - 2], 1.0);
}

#[test]
fn a_review_names_only_the_askers_own_mistakes_and_each_is_real() {
    let game = record("#5,c3b4a1e5b1d2c1c2e1a3");
    for asker in [Color::Black, Color::White] {
        let review = Review::of(&game, None, Some(asker), unhurried(4_000));
        assert!(!review.turning_points.is_empty());
        for Highlight { critique, .. } in review.turning_points.iter().chain(&review.good_move) {
            assert_eq!(critique.position.to_move, asker);
            let winners = winning_moves(&critique.position.board, asker, u64::MAX).unwrap();
            let has_won = winners.contains(&critique.played.cell);
            match &critique.better {
                Some(better) => assert!(winners.contains(&better.cell) && !has_won),
                None => assert!(has_won || winners.is_empty()),
            }
        }
    }
}

#[test]
fn a_players_chances_follow_them_through_either_kind_of_swap() {
    // The first stone wins, and the second player takes it.
    for (link, first_player) in [("#5,c3:Sb4", Color::White), ("#5,c3:sb4", Color::Black)] {
        let review = Review::of(&record(link), None, None, unhurried(1_000));
        assert_eq!(review.chances_of(first_player), [1.0, 0.0, 0.0], "{link}");
    }
}

#[test]
fn a_colours_chances_do_not_change_when_the_players_exchange_sides() {
    let review = Review::of(&record("#5,c3:Sb4"), None, None, unhurried(1_000));
    assert_eq!(review.chances_of_color(Color::Black), [1.0; 3]);
}

#[test]
fn a_line_goes_to_the_turning_point_that_it_was_given_for() {
    let point = |number, played, reply| TurningPoint {
        number,
        played: cell(played),
        better: cell("d2"),
        lines: vec![vec![cell("d2"), cell(reply)]],
    };
    let study = Study {
        turning_points: vec![point(3, "a1", "d1"), point(4, "e5", "e1")],
        ..Study::of_record(record("#5,c3b4a1e5b1"))
    };
    for (reply, kept) in [("d1", 2), ("e1", 3), ("a5", 2)] {
        let moves = ["d2", reply].map(|it| crate::hex::Move::Place(cell(it)));
        assert_eq!(study.clone().extended(&moves).unwrap().shared_moves(), kept);
    }
}

#[test]
fn only_what_a_mail_has_said_counts_as_told() {
    let (game, effort) = (record("#4,b3a1c2"), unhurried(200));
    Advice::on(game.end(), Question::Hint, false, effort);
    assert_eq!(effort.opinion.told(game.end()), None, "a lost game");
    Review::of(&game, None, None, effort);
    assert_eq!(effort.opinion.told(game.end()).unwrap().best(), None);
    assert!(!is_another_figure(0.50, 0.52) && is_another_figure(0.50, 0.54));
}

#[test]
fn a_deeper_critique_knows_what_an_ordinary_analysis_does() {
    let (game, played) = (record("#7,a3:sd4c5e5d3c3"), cell("c4"));
    let ordinary = unhurried(300).analyse(game.end());
    let mut analyst = Analyst::default();
    let first = Critique::of(game.end(), played, analyst.effort(20, far_off()));
    analyst.is_reconsidering = true;
    let effort = analyst.effort(300 * u64::from(DEEPER_FACTOR), far_off());
    let deeper = Critique::of(game.end(), played, effort);
    assert!(ordinary.proved && !first.proved[0] && deeper.proved[0]);
    assert_eq!(deeper.chances[0], ordinary.chance);
}

#[test]
fn only_a_newcomer_who_lets_a_bridge_be_cut_is_sent_to_its_lesson() {
    let position = record("#5,c2a3b4c3").end().clone();
    let critique = Critique::of(&position, cell("e5"), unhurried(1_000));
    assert_eq!(critique.lesson(true), Some("bridges"));
    assert_ne!(critique.lesson(false), Some("bridges"));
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
    assert_eq!(
        attempt.clone().taken_back().taken_back().to_string(),
        "handicap"
    );
    let refuted = attempt.clone().refuted_by(cell("b1"));
    assert_eq!(refuted.to_string(), "handicap d4 a1 / a2 b1");
    assert_eq!(Attempt::named(&refuted.to_string()), Some(refuted));
    for text in [
        "handicap / c3 a1",
        "handicap c3",
        "handicap f1",
        "0",
        "999",
        "chess",
    ] {
        assert_eq!(Attempt::named(text), None, "{text}");
    }
}

#[test]
fn endless_work_past_its_deadline_still_gives_advice() {
    let position = record("#26,m13n13").end().clone();
    let advice = Advice::on(
        &position,
        Question::Hint,
        false,
        Analyst::default().effort(u64::MAX, Instant::now()),
    );
    assert!(position.board.is_free(advice.analysis.moves[0].0));
}

/// This much work would never finish if the deadline were ignored.
#[test]
fn each_question_on_the_largest_board_is_answered_at_its_deadline() {
    let record = record("https://hexworld.org/board/#26,m13n14c20x5h8r19");
    for question in [
        Question::Hint,
        Question::Analysis,
        Question::Review,
        Question::Why(None),
    ] {
        let task = CoachTask::Study {
            question,
            record: record.clone(),
            opening: None,
            asker: None,
            weak_bot: None,
        };
        match task.answer(&Analyst::default(), u32::MAX.into(), Instant::now()) {
            Report::Advice(advice) => assert!(!advice.analysis.moves.is_empty()),
            Report::Review(review) => assert_eq!(review.chances.len(), 6),
            Report::Critique(critique) => assert_eq!(critique.played.cell, cell("r19")),
            other => panic!("{other:?}"),
        }
    }
}
