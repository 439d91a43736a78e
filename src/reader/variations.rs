//! Cells in reply to one of the coach's mails, which ask about a line of play. A wrong guess costs
//! only an unwanted analysis, so no model is needed.

use super::lines::{Label, Line};
use super::scene::{CellMeaning, Scene};
use super::tokens::{Kind, Token};
use super::words::{List, count_in};
use crate::coach::Question;
use crate::command::{Action, MailCommand, Mistake, Parsed, StudyAction, Written};
use crate::hex::{Cell, Move};

/// The question that a line asks with its cells, as "e9, then d7" and "What about e9?" do.
pub fn question(line: &Line, tokens: &[Token], parsed: &Parsed, scene: &Scene) -> Option<Written> {
    let meaning = scene.cells?;
    let cells = Vec::from_iter(tokens.iter().flat_map(cells_in));
    let mut moves = Vec::from_iter(cells.iter().copied().map(Move::Place));
    let is_variation = meaning == CellMeaning::Variation;
    match parsed {
        _ if line.label != Label::Message => return None,
        Parsed::Command(written) => match &written.command {
            MailCommand::InGame(None, Action::Move(typed)) if is_variation => {
                return Some(Written::of_variation(vec![typed.mv]));
            }
            MailCommand::InGame(None, Action::Plan(_)) if is_variation => {}
            _ => return None,
        },
        // "e9 then d7" looks like half of a conditional move.
        Parsed::Wrong(Mistake::Usage { .. }) if is_variation => {}
        Parsed::Wrong(_) => return None,
        Parsed::Prose(_) => {}
    }
    let words = Vec::from_iter(tokens.iter().filter(|it| is_other_word(it)));
    if !is_variation && !asks_about_cell(line, tokens) {
        // One cell is a move in the game, and so is one of several in a statement.
        return (words.is_empty() && cells.len() > 1).then(|| Written::of_variation(moves));
    }
    if let [cell] = cells[..]
        && scene.vocabulary.starts_with(&line.folded, "why")
    {
        let why = MailCommand::InGame(None, Action::Ask(Question::Why(Some(cell))));
        return Some(Written::new(why, &format!("why {cell}")));
    }
    let is_choice = words.iter().any(|it| scene.vocabulary.is_or(&it.plain));
    let is_denied = count_in(tokens, List::Negations) > 0;
    // As in "Room B4".
    let may_be_address = tokens
        .iter()
        .all(|it| it.cell().is_none() || it.is_capitalised)
        && !line.folded.ends_with('?');
    let is_in_doubt = is_choice || is_denied || may_be_address || scene.looks_automatic;
    // "What about e9? I like e9" names one move.
    moves.dedup();
    (!moves.is_empty() && (words.is_empty() || !is_in_doubt)).then(|| Written::of_variation(moves))
}

/// Whether a command is one only in reply to the coach. Elsewhere, "Back!" and "Deeper!" are talk, or
/// may ask for an undo.
pub fn is_out_of_place(written: &Written, scene: &Scene) -> bool {
    scene.cells.is_none()
        && match written.action() {
            Some(Action::Study(StudyAction::Back(_))) => scene.has_game(),
            Some(Action::Study(StudyAction::BackTo(_) | StudyAction::Deeper)) => scene.takes_talk(),
            _ => false,
        }
}

/// Whether the line is a single question that ends with a cell, as "What about e9?" is.
fn asks_about_cell(line: &Line, tokens: &[Token]) -> bool {
    let last_word = tokens.iter().rposition(is_other_word);
    let last_cell = tokens.iter().rposition(|it| !cells_in(it).is_empty());
    line.folded.ends_with('?')
        && !line.folded.contains(['.', '!'])
        && last_word.is_some()
        && last_word < last_cell
}

fn is_other_word(token: &Token) -> bool {
    matches!(token.kind, Kind::Word | Kind::Address) && cells_in(token).is_empty()
}

/// The cells that a token is made of. HexWorld writes several without spaces: `e9d7c5`.
fn cells_in(token: &Token) -> Vec<Cell> {
    if let Some(cell) = token.cell() {
        return vec![cell];
    }
    let bytes = token.plain.as_bytes();
    let names = bytes.chunk_by(|_, next| next.is_ascii_digit());
    let cells = names.map(|name| str::from_utf8(name).ok()?.parse().ok());
    cells.collect::<Option<_>>().unwrap_or_default()
}
