use super::*;
use crate::coach::tests::{cell, record, unhurried};
use crate::coach::{Effort, Reason};
use crate::engine::End;
use crate::record::RecordPosition;

const WEAKEST: WeakBot = WeakBot(DialStep::LOWEST);

fn effort() -> Effort<'static> {
    unhurried(2_000)
}

fn review(link: &str) -> SimpleReview {
    SimpleReview::of(&record(link), None, Color::Black, WEAKEST, effort())
}

fn hint(black: &str, white: &str, last: &str) -> SimpleHint {
    let position = RecordPosition {
        board: Board::with(5, black, white),
        to_move: Color::Black,
        last: Some(cell(last)),
    };
    SimpleHint::on(&position, WEAKEST, effort()).unwrap()
}

#[test]
fn a_hint_wins_at_once_or_else_blocks_and_admits_a_second_threat() {
    let win = hint("a1 a2 a3 a4", "b3 c3 d3 e3 b4", "b4");
    assert_eq!(win.purpose, Purpose::Shape(Reason::Completes));
    assert_eq!((win.cell, win.other_threat), (cell("a5"), None));

    let block = hint("e2 a1", "a3 b3 c3 d3", "d3");
    assert_eq!(block.purpose, Purpose::Shape(Reason::Blocks));
    assert_eq!((block.cell, block.other_threat), (cell("e3"), None));

    let late = hint("a1 b1", "a3 b3 c3 d3", "d3");
    assert_eq!(
        (late.cell, late.other_threat),
        (cell("e2"), Some(cell("e3")))
    );
}

#[test]
fn a_hint_saves_a_bridge_that_is_attacked() {
    let hint = hint("c2 b4", "a3 c3", "c3");
    assert_eq!(hint.cell, cell("b3"));
    assert!(matches!(
        hint.purpose,
        Purpose::Shape(Reason::SavesBridge(..))
    ));
}

#[test]
fn a_move_that_loses_at_once_is_never_the_best_try() {
    let position = RecordPosition {
        board: Board::with(5, "e2 e1 e4", "a3 b3 c3 d3"),
        to_move: Color::Black,
        last: Some(cell("d3")),
    };
    assert!(WEAKEST.always_wins_after(&position, cell("a1"), effort()));
    let best = WEAKEST.best_try(&position, &[cell("a1")], effort());
    assert_eq!(best, Some(cell("e3")));
}

#[test]
fn a_review_leads_with_the_block_that_was_missed() {
    let last = review("#5,e2a3e1b3e4c3a1d3b1e3").last.unwrap();
    assert_eq!((last.number, last.slip), (9, Slip::MissedBlock));
    assert_eq!((last.played, last.better), (cell("b1"), cell("e3")));
}

#[test]
fn a_win_that_was_not_taken_counts_before_a_block() {
    let last = review("#5,e1a5e2b5e3c5e4d5a1e5").last.unwrap();
    assert_eq!((last.better, last.slip), (cell("e5"), Slip::MissedWin));
}

#[test]
fn a_review_finds_the_bridge_that_was_cut_between_stones_or_at_the_edge() {
    let last = review("#5,c2a3b4c3e5b3a1d3b1e3").last.unwrap();
    assert_eq!((last.number, last.better), (5, cell("b3")));
    assert_eq!(last.slip.lesson(), "bridges");

    let last = review("#5,b4a5b3b5:rb").last.unwrap();
    let Slip::LostBridge(bridge) = last.slip else {
        panic!("{last:?}");
    };
    assert_eq!((bridge.from, bridge.to), (cell("b4"), End::Edge(1)));
    assert_eq!((last.better, last.slip.lesson()), (cell("b5"), "row2"));
}
