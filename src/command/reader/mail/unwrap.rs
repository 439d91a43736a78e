//! Joining a command that stands on two lines.

use crate::command::action::Action;
use crate::command::catalog::MailCommand;
use crate::command::reader::line::fold::fold;
use crate::command::reader::line::moves;
use crate::command::reader::line::{self, Line};

/// No mail program wraps a line that is shorter than this.
const SHORTEST_FULL_LINE: usize = 55;

pub(super) struct Joined {
    pub typed: String,
    /// Its lines make sense apart as well.
    pub is_ambiguous: bool,
}

pub(super) fn join_broken_commands(lines: &[String]) -> Vec<Joined> {
    let mut joined: Vec<Joined> = Vec::new();
    let mut length_before = 0;
    for line in lines {
        let is_full = length_before >= SHORTEST_FULL_LINE;
        length_before = line.len();
        if let Some(last) = joined.last_mut()
            && let Some(is_ambiguous) = continues(&last.typed, line, is_full)
        {
            last.typed.extend([" ", line]);
            last.is_ambiguous |= is_ambiguous;
        } else {
            joined.push(Joined {
                typed: line.clone(),
                is_ambiguous: false,
            });
        }
    }
    joined
}

/// Whether the join is ambiguous; `None` if the lines are not one command.
fn continues(first: &str, second: &str, is_full: bool) -> Option<bool> {
    if first.is_empty() || second.is_empty() {
        return None;
    }
    let first = fold(first);
    let second = fold(second);
    if moves::is_announcement(&first) {
        return moves::parse(&second).map(|_| false);
    }
    if !matches!(line::command_word(&first), Some("if" | "preview")) {
        return None;
    }
    let is_complete = is_line_of_moves(&first);
    let may_join = (is_full || !is_complete) && is_line_of_moves(&format!("{first} {second}"));
    // A plan may be broken more than once, and be whole only with a later line.
    let goes_on = !is_complete
        && second
            .split(' ')
            .all(|word| matches!(word, "if" | "then") || moves::bare(word).is_some());
    (may_join || goes_on).then_some(is_complete)
}

fn is_line_of_moves(text: &str) -> bool {
    let Line::Command { candidate, .. } = line::parse(text) else {
        return false;
    };
    matches!(
        candidate.command,
        MailCommand::InGame(_, Action::Plan(_) | Action::Preview(_))
    )
}
