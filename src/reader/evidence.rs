//! What counts for a command and what against it, and the one function that decides.
//!
//! docs/reading.md has the same two tables for operators, and a test keeps it current.

use std::fmt;

use strum::VariantArray;

use crate::club::GameId;
use crate::command::{Risk, Written};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Evidence {
    /// The line is a spelling of the command, with at most set phrases beside it.
    Exact,
    /// The mail has no other words.
    Alone,
    /// The model's chance that the prose means the command, in four steps.
    ModelCertain,
    ModelSure,
    ModelLikely,
    ModelPossible,
    /// The lists of words agree: the cell's clause has only the words of a move, or the request has
    /// one of its cues.
    PlainWords,
    /// It has a password, so its writer is a program or an experienced PBeM user.
    Password,

    /// Its sentence is a question, or trails off.
    Question,
    /// Its clause has a negation or a condition.
    Hedge,
    /// Later words take something back.
    Retraction,
    /// By the model, another sentence may take the move back.
    Remark,
    /// The line above runs on into it.
    LeadIn,
    /// Something else in the mail may be meant in its place.
    Rival,
    /// Too many of the other words are new to us.
    ForeignWords,
    /// It is mistyped, or we have had to guess a part of it.
    Guessed,
    Signature,
    /// It stands inside the quote of our mail.
    Quoted,
    /// It is two lines, which a mail program may have made of one.
    Wrapped,
    /// It ends something, and came from a button. Buttons get hit by accident.
    Tapped,
    /// It may be for another game, or answer another mail.
    OtherGame,
    /// The mail has other words, and signs of an automatic reply.
    Automatic,
}

impl Evidence {
    pub fn points(self) -> i32 {
        match self {
            Evidence::Exact | Evidence::ModelCertain => 7,
            Evidence::Password => 30,
            Evidence::Alone | Evidence::ModelSure => 4,
            Evidence::ModelLikely | Evidence::PlainWords => 3,
            Evidence::ModelPossible => 1,
            Evidence::Tapped => -1,
            Evidence::Question
            | Evidence::Hedge
            | Evidence::Retraction
            | Evidence::Remark
            | Evidence::LeadIn
            | Evidence::Rival
            | Evidence::ForeignWords
            | Evidence::Guessed
            | Evidence::Signature
            | Evidence::Quoted
            | Evidence::Wrapped
            | Evidence::OtherGame
            | Evidence::Automatic => -6,
        }
    }
}

/// How many points a command needs to be carried out without a question.
pub fn points_needed(risk: Risk) -> i32 {
    match risk {
        Risk::Harmless => 4,
        Risk::Reversible => 6,
        Risk::Binding => 7,
        Risk::Final => 11,
    }
}

/// A command that a mail may mean.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub written: Written,
    pub risk: Risk,
    /// The number of the statement that it is from.
    pub statement: usize,
    /// The chance that a model gives it, if one has found it.
    pub chance: Option<f32>,
    pub evidence: Vec<Evidence>,
    /// What the mail may mean in its place.
    pub alternatives: Vec<Written>,
}

impl Proposal {
    pub fn points(&self) -> i32 {
        self.evidence.iter().map(|it| it.points()).sum()
    }

    pub fn is_sure(&self) -> bool {
        self.points() >= points_needed(self.risk)
    }

    pub fn has(&self, evidence: Evidence) -> bool {
        self.evidence.contains(&evidence)
    }

    /// Evidence counts once, however often it is found.
    pub fn add(&mut self, evidence: Evidence) {
        if !self.has(evidence) {
            self.evidence.push(evidence);
        }
    }

    pub fn add_if(&mut self, is_found: bool, evidence: Evidence) {
        if is_found {
            self.add(evidence);
        }
    }
}

/// Such as `c3: 1 of the 7 points that Binding needs (Exact +7, Retraction -6)`.
impl fmt::Display for Proposal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (points, needed) = (self.points(), points_needed(self.risk));
        let evidence = self
            .evidence
            .iter()
            .map(|it| format!("{it:?} {:+}", it.points()));
        let chance = self
            .chance
            .map(|it| format!("model's chance {:.0}%", 100.0 * it));
        let reasons = Vec::from_iter(evidence.chain(chance)).join(", ");
        let (line, risk) = (&self.written.line, self.risk);
        write!(
            f,
            "{line}: {points} of the {needed} points that {risk:?} needs ({reasons})"
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Decision {
    /// To be carried out, in this order.
    pub act: Vec<Written>,
    /// To wait for a `yes`.
    pub ask: Vec<Written>,
    /// The first proposal that fell short.
    pub doubted: Option<Proposal>,
}

/// The commands of one game stand or wait together, since a move may count on the `undo` before it.
/// So do those of no game. `answered` is the game of a command that names none.
pub fn decide(proposals: &[Proposal], answered: Option<GameId>) -> Decision {
    let group = |it: &Proposal| it.written.action().map(|_| it.written.game().or(answered));
    let doubted: Vec<&Proposal> = proposals.iter().filter(|it| !it.is_sure()).collect();
    let mut decision = Decision {
        doubted: doubted.first().copied().cloned(),
        ..Decision::default()
    };
    for proposal in proposals {
        let waits = !proposal.has(Evidence::Password)
            && doubted.iter().any(|it| group(it) == group(proposal));
        let list = if waits {
            &mut decision.ask
        } else {
            &mut decision.act
        };
        list.push(proposal.written.clone());
    }
    decision
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_has_the_same_points() {
        let manual = include_str!("../../docs/reading.md");
        let risks = [Risk::Harmless, Risk::Reversible, Risk::Binding, Risk::Final];
        let risks = risks.map(|it| format!("| `{it:?}` | {} |", points_needed(it)));
        let kinds = Evidence::VARIANTS
            .iter()
            .map(|it| format!("| `{it:?}` | {:+} |", it.points()));
        for row in risks.into_iter().chain(kinds) {
            assert!(manual.contains(&row), "docs/reading.md lacks {row}");
        }
    }
}
