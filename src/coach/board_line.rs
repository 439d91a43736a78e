//! A board on one line, as the puzzles and lessons are written. `5 | c3 d2 | b4` has the board's
//! side, Black's stones and White's.

use crate::hex::{Board, Color, Size};

/// Parses a board, and also returns any text after a third `|`.
pub fn read(line: &str) -> Option<(Board, &str)> {
    let mut fields = line.splitn(4, '|');
    let side = fields.next()?.trim().parse().ok()?;
    let mut board = Board::new(Size::new(side).ok()?);
    for color in [Color::Black, Color::White] {
        for name in fields.next()?.split_whitespace() {
            let cell = name.parse().ok()?;
            if !board.is_free(cell) {
                return None;
            }
            board.set(cell, Some(color));
        }
    }
    Some((board, fields.next().unwrap_or_default().trim()))
}

pub fn write(board: &Board) -> String {
    let stones = |color| {
        let names: Vec<String> = board
            .stones_of(color)
            .map(|cell| cell.to_string())
            .collect();
        names.join(" ")
    };
    let side = board.size().side();
    format!(
        "{side} | {} | {}",
        stones(Color::Black),
        stones(Color::White)
    )
}
