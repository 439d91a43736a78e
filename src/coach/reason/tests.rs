use std::collections::{BTreeMap, HashMap};

use rand::prelude::*;

use super::Reason::*;
use super::*;
use crate::engine::{Grid, prove};

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn stone(name: &str) -> End {
    End::Stone(cell(name))
}

fn reason(side: usize, black: &str, white: &str, played: &str) -> Option<Reason> {
    Explanation::of(&Board::with(side, black, white), Color::Black, cell(played)).main_reason()
}

#[test]
fn a_move_gets_the_reason_that_a_player_would_give() {
    let (from, escape) = (cell("j6"), cell("j2"));
    let cases = [
        (3, "b1 b2", "a1", "b3", Completes),
        (3, "a1", "a2 b2", "c2", Blocks),
        (
            11,
            "f5 e7",
            "e6",
            "f6",
            SavesBridge(cell("e7"), stone("f5")),
        ),
        (
            11,
            "f10",
            "e11",
            "f11",
            SavesBridge(cell("f10"), End::Edge(1)),
        ),
        (11, "f9 b10", "f11", "f10", Ladder(cell("b10"))),
        (11, "f3 j2", "f1", "f2", Ladder(cell("j2"))),
        (11, "f9", "f11 g9 g10 e9", "b10", Escape(cell("f10"))),
        (11, "k6", "i6 j2", "j4", BreaksLadder { from, escape }),
        (11, "e6", "f5 e7", "f6", Cuts(cell("e7"), stone("f5"))),
        (5, "d2", "", "c4", Secures),
        (7, "e3", "", "d5", Connects),
        (7, "", "c4", "e3", TakesKey),
        (11, "", "", "e9", Template { row: 3, edge: 1 }),
        (11, "f7", "", "e9", Links(cell("f7"), End::Edge(1))),
        (11, "e6 g6", "", "f6", Joins(cell("g6"), cell("e6"))),
        (11, "e5", "", "f6", Bridges(cell("e5"))),
        (13, "", "e7 i5", "g6", Denies(cell("i5"), stone("e7"))),
    ];
    for (side, black, white, played, expected) in cases {
        assert_eq!(
            reason(side, black, white, played),
            Some(expected),
            "{black} {played}"
        );
    }
}

#[test]
fn a_ladder_that_is_blocked_and_a_lonely_stone_have_no_such_reason() {
    assert_ne!(
        reason(11, "f9 b10", "f11 d10", "f10"),
        Some(Ladder(cell("b10")))
    );
    assert_ne!(
        reason(11, "f9 b10", "f11 a11", "f10"),
        Some(Ladder(cell("b10")))
    );
    assert_eq!(reason(11, "", "", "f6"), None);
}

#[test]
fn a_plain_connection_has_no_cell_twice_and_no_template_too_large() {
    let find = |side, black, white, row| {
        PlainConnection::find(&Board::with(side, black, white), Color::Black, row)
    };
    assert_eq!(
        find(5, "d2 c4", "", 4).map(|it| (it.gaps, it.largest_row)),
        Some((3, 2))
    );
    assert_eq!(find(5, "d2 c4", "c3", 2), None);
    // c1 reaches d2 only through c2, which b3 needs too.
    assert_eq!(find(5, "c1 b3 d2 e2 e3 e4 e5", "d1 e1", 2), None);
    assert_eq!(find(7, "e3 d5", "", 2), None);
    assert_eq!(find(7, "e3 d5", "", 3).map(|it| it.cells.len()), Some(18));
}

/// The solver's verdict, with every free cell but `cells` given to the opponent.
fn wins_within(board: &Board, color: Color, to_move: Color, cells: &[Cell]) -> bool {
    let mut walled = board.clone();
    for free in board.free_cells().filter(|it| !cells.contains(it)) {
        walled.set(free, Some(color.other()));
    }
    let mover_wins = prove(&walled, to_move, u64::MAX / 2, None).unwrap().chance == 1.0;
    mover_wins == (to_move == color)
}

fn touches(board: &Board, color: Color, from: Cell, to: End) -> bool {
    let size = board.size();
    let mut group = vec![from];
    let mut next = 0;
    let edges = Grid::of(size).edges(color);
    let is_on = |cell, edge: usize| edges[edge].cells.contains(&size.index_of(cell));
    while let Some(&member) = group.get(next) {
        let along_edge = |other| (0..2).any(|edge| is_on(member, edge) && is_on(other, edge));
        for other in board.stones_of(color) {
            let is_joined = size.neighbours(member).any(|it| it == other) || along_edge(other);
            if is_joined && !group.contains(&other) {
                group.push(other);
            }
        }
        next += 1;
    }
    match to {
        End::Stone(other) => group.contains(&other),
        End::Edge(edge) => group.iter().any(|&member| is_on(member, edge)),
    }
}

/// Whether a link holds within `cells` when the opponent moves first, by trying every line. It
/// shares nothing with H-search.
fn holds(board: &Board, color: Color, from: Cell, to: End, cells: &[Cell]) -> bool {
    let cells = Vec::from_iter(cells.iter().copied().filter(|&it| board.is_free(it)));
    let is_linked = |own: u32| {
        let mut board = board.clone();
        for (_, &cell) in cells
            .iter()
            .enumerate()
            .filter(|(at, _)| own >> at & 1 == 1)
        {
            board.set(cell, Some(color));
        }
        touches(&board, color, from, to)
    };
    let linked = Vec::from_iter((0..1 << cells.len()).map(is_linked));
    survives(&linked, 0, (1 << cells.len()) - 1, &mut HashMap::new())
}

/// `linked` says for each set of cells whether owning them makes the link.
fn survives(linked: &[bool], own: u32, free: u32, known: &mut HashMap<(u32, u32), bool>) -> bool {
    if linked[own as usize] || !linked[(own | free) as usize] {
        return linked[own as usize];
    }
    if let Some(&result) = known.get(&(own, free)) {
        return result;
    }
    let each = |cells: u32| {
        (0..32)
            .map(|at| 1 << at)
            .filter(move |bit| cells & bit != 0)
    };
    let result = each(free).all(|theirs| {
        each(free ^ theirs).any(|ours| survives(linked, own | ours, free ^ theirs ^ ours, known))
    });
    known.insert((own, free), result);
    result
}

/// `None` if the claim has too many cells to try every line.
fn is_true(board: &Board, color: Color, played: Cell, finding: &Finding) -> Option<bool> {
    let Finding { reason, cells } = finding;
    let other = color.other();
    let after = &board.with_stone(played, color);
    let theirs = &board.with_stone(played, other);
    let link =
        |board, color, from, to| (cells.len() <= 9).then(|| holds(board, color, from, to, cells));
    let runs = |board: &Board, color, from| {
        let pushed = board.with_stone(from, color);
        let reaches = |edge| holds(&pushed, color, from, End::Edge(edge), cells);
        (cells.len() <= 9).then(|| (0..2).any(reaches))
    };
    Some(match *reason {
        Completes => after.winner() == Some(color),
        Blocks => theirs.winner() == Some(other),
        SavesBridge(from, to) => {
            !touches(board, color, from, to) && touches(after, color, from, to)
        }
        Joins(from, to) => touches(after, color, from, End::Stone(to)),
        Cuts(from, to) => !touches(board, other, from, to) && touches(theirs, other, from, to),
        Secures | Connects => wins_within(after, color, other, cells),
        Threatens(key) => wins_within(&after.with_stone(key, color), color, other, cells),
        StopsThreat(key) => {
            cells.contains(&played)
                && wins_within(&board.with_stone(key, other), other, color, cells)
        }
        TakesKey => wins_within(theirs, other, color, cells),
        Resists => cells.contains(&played) && wins_within(after, other, other, cells),
        Ladder(_) => runs(board, color, played)?,
        Escape(from) => runs(after, color, from)?,
        BreaksLadder { from, .. } => cells.contains(&played) && runs(board, other, from)?,
        Links(from, to) => link(after, color, from, to)?,
        Template { edge, .. } => link(after, color, played, End::Edge(edge))?,
        Bridges(to) => link(after, color, played, End::Stone(to))?,
        Denies(from, to) => link(theirs, other, from, to)?,
        Intrudes(from, to) => cells.contains(&played) && link(board, other, from, to)?,
    })
}

fn random_board(rng: &mut SmallRng) -> Board {
    let mut board = Board::with(rng.random_range(5..=7), "", "");
    for turn in 0..rng.random_range(4..board.size().area() / 2) {
        let cell = board.free_cells().choose(rng).unwrap();
        board.set(cell, Some([Color::Black, Color::White][turn % 2]));
    }
    board
}

#[test]
fn every_finding_is_true_of_its_position() {
    let mut rng = SmallRng::seed_from_u64(20);
    let mut checked = BTreeMap::new();
    for round in 0..150 {
        let board = random_board(&mut rng);
        let color = [Color::Black, Color::White][round % 2];
        for played in board.free_cells().filter(|_| board.winner().is_none()) {
            for finding in findings(&board, color, played) {
                let Some(is_true) = is_true(&board, color, played, &finding) else {
                    continue;
                };
                assert!(is_true, "{finding:?} of {color:?} {played} on {board:?}");
                let name = format!("{:?}", finding.reason);
                let kind = name.split(['(', ' ']).next().unwrap().to_owned();
                *checked.entry(kind).or_insert(0) += 1;
            }
        }
    }
    println!("{checked:?}");
    assert_eq!(checked.len(), 19, "{checked:?}");
}

#[test]
fn every_plain_connection_wins() {
    let mut rng = SmallRng::seed_from_u64(21);
    let mut with_templates = 0;
    for _ in 0..3_000 {
        let board = random_board(&mut rng);
        if let Some(found) = PlainConnection::find(&board, Color::Black, 4) {
            assert!(
                wins_within(&board, Color::Black, Color::White, &found.cells),
                "{board:?}"
            );
            with_templates += usize::from(found.largest_row > 2);
        }
    }
    assert!(with_templates > 10, "{with_templates}");
}
