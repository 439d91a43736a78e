//! What a board mail shows to its reader alone: their note and their conditional moves.

use super::letter::{Block, Letter, quotation};
use crate::hex::Plan;
use crate::wording::{Message, joined_with_and, messages};

messages! {
    YourNote,
    NoConditionalMoves,
    ConditionalMoves { lines: Message },
}

pub fn note(letter: &mut Letter, text: &str) {
    let blocks = [Block::Paragraph(YourNote.into()), quotation(text)];
    letter.asides.extend(blocks);
}

/// A plan that has just been given is the letter's news, even if it is empty.
pub fn plan(letter: &mut Letter, plan: &Plan, is_news: bool) {
    let text = plan.to_string();
    let lines = joined_with_and(text.lines().map(|line| format!("`{line}`")));
    let listing = Message::from(ConditionalMoves { lines });
    match (text.is_empty(), is_news) {
        (true, true) => letter.say(NoConditionalMoves),
        (true, false) => {}
        (false, true) => letter.say(listing),
        (false, false) => letter.asides.push(Block::Paragraph(listing)),
    }
}
