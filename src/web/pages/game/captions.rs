//! A game in words: each move, and why it has no result.

use crate::club::{Status, StoredGame, VoidCause};
use crate::hex::{Color, Move, Opening, Seat};

/// One for the empty board, and one for each move.
pub fn captions(stored: &StoredGame) -> Vec<String> {
    let game = &stored.game;
    let mut captions = vec!["The board is empty.".to_owned()];
    for (at, mv) in game.moves().iter().enumerate() {
        let seat = Seat::of_move(at);
        let name = stored.side(seat).name();
        captions.push(match mv {
            Move::Swap => swap(stored),
            // The opener has Black, whatever a swap makes of that.
            Move::Place(cell) if at == 0 && game.rules().opening == Opening::Handicap => {
                format!("{name} was given {cell}, as {}.", Color::Black)
            }
            Move::Place(cell) if at == 0 => {
                format!("{name} opened at {cell}, as {}.", Color::Black)
            }
            Move::Place(cell) => format!("{name} played {cell}, as {}.", game.color_of(seat)),
        });
    }
    captions
}

fn swap(stored: &StoredGame) -> String {
    let [opener, swapper] = Seat::BOTH.map(|seat| stored.side(seat).name());
    let [before, after] = [1, 2].map(|moves| {
        let stone = stored.game.after(moves).last_stone();
        stone.map(|cell| cell.to_string()).unwrap_or_default()
    });
    let taking =
        format!("{swapper} swapped, and took over the stone that {opener} played at {before}");
    match stored.game.color_of(Seat::Second) {
        Color::Black => format!("{taking}. Now {swapper} is Black."),
        Color::White => format!("{taking}. It is now White's, at {after}."),
    }
}

pub fn why_void(stored: &StoredGame) -> Option<&'static str> {
    let why = match stored.void_cause {
        Some(VoidCause::NotAccepted) => "the invitation was not accepted",
        Some(VoidCause::Aborted) => "it was aborted",
        Some(VoidCause::NeverGotGoing) => "time ran out before both players had moved",
        Some(VoidCause::DoubleNoShow) => "neither player turned up",
        Some(VoidCause::Lapsed) => "it lapsed after a long time without a move",
        Some(VoidCause::Organiser) => "the organiser ended it without a result",
        Some(VoidCause::EventCancelled) => "its event was cancelled",
        None => "it ended without a result, before reasons were kept",
    };
    (stored.status == Status::Void).then_some(why)
}
