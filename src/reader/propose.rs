//! From the statements about one game, or about none, to proposals with their evidence.

use std::ops::Range;
use std::slice;

use super::evidence::{Evidence, Proposal};
use super::model::Model;
use super::prose::Prose;
use super::scene::{Offer, Scene};
use super::statements::{Content, Statement};
use super::tokens::{Token, tokens};
use super::words::{List, longest_at_start};
use super::{guesses, moves, phrases, requests, spelled};
use crate::command::{Action, MailCommand, Mistake, Risk, Written};

/// The statements of a mail that are about one game, and all that is needed to weigh them.
pub struct Part<'a> {
    pub statements: &'a [Statement],
    pub scene: &'a Scene<'a>,
    pub model: &'a Model,
    /// The prose, set phrases and moves among the statements.
    pub prose: Prose,
    /// Some of the prose is more than a failed attempt at a command.
    pub has_remarks: bool,
}

impl<'a> Part<'a> {
    pub fn new(statements: &'a [Statement], scene: &'a Scene, model: &'a Model) -> Part<'a> {
        let is_weighed = |(_, it): &(usize, &Statement)| match &it.content {
            Content::Command(written) => written.is_move() && !written.has_password(),
            Content::Prose(_) | Content::Courtesy => true,
            Content::Wrong(_) | Content::Record => false,
        };
        let said = statements
            .iter()
            .enumerate()
            .filter(|(_, it)| it.line.label.is_said());
        let lines = said.filter(is_weighed).map(|(at, it)| (at, &it.line));
        let mut part = Part {
            statements,
            scene,
            model,
            prose: Prose::new(lines, model),
            has_remarks: false,
        };
        part.has_remarks = statements.iter().enumerate().any(|(at, it)| {
            it.is_prose() && it.failed_attempt().is_none() && guesses::mistyped(&part, at).is_none()
        });
        part
    }

    /// The proposals in the order of the mail, and what is wrong with a request that lacks something.
    pub fn proposals(&self) -> (Vec<Proposal>, Option<Mistake>) {
        let of_line = |at| spelled::proposal(self, at).or_else(|| guesses::mistyped(self, at));
        let (out_of_place, mut found): (Vec<_>, Vec<_>) = (0..self.statements.len())
            .filter_map(of_line)
            .partition(|it| it.has(Evidence::Signature) || it.has(Evidence::Quoted));
        let has_mistake = self
            .statements
            .iter()
            .any(|it| matches!(it.content, Content::Wrong(_)));
        if found.is_empty() {
            found.extend(spelled::invitee(self).or_else(|| spelled::language_name(self)));
        }
        if found.is_empty() {
            found.extend(guesses::command_in_sentence(self).or_else(|| guesses::cancel(self)));
        }
        let has_only_moves = found.iter().all(|it| it.written.is_move());
        found.extend(moves::proposals(self, &found));
        if has_only_moves && !has_mistake {
            let may_be_phrase = found.is_empty() && self.first_prose().is_some();
            let request = requests::add_proposal(self, &mut found);
            match may_be_phrase.then(|| phrases::proposal(self, found.first())) {
                Some(Some(phrase)) => found = vec![phrase],
                _ if request.is_err() => return (self.without_rivals(found), request.err()),
                _ => {}
            }
        }
        if found.is_empty() && !has_mistake {
            // A footer's "Print" is not worth a question, nor its "Unsubscribe" beside other words.
            let is_worth_asking = |it: &Proposal| {
                let is_typed = it.risk > Risk::Harmless
                    || self.statements[it.statement]
                        .line
                        .folded
                        .starts_with(char::is_lowercase);
                it.written.is_move() || (is_typed && self.first_prose().is_none())
            };
            let first = out_of_place.into_iter().find(is_worth_asking);
            found.extend(first.or_else(|| guesses::garbled_move(self)));
        }
        let idle = Vec::from_iter(found.extract_if(.., |it| self.is_rather_for_organisers(it)));
        if let Some(mut note) = guesses::words_for_organisers(self, &found) {
            let harmless = idle.into_iter().filter(|it| it.risk == Risk::Harmless);
            note.alternatives.extend(harmless.map(|it| it.written));
            found.push(note);
        }
        found.sort_by_key(|it| it.statement);
        (self.without_rivals(found), None)
    }

    /// Whether a request that the model has found is more likely an answer to the organisers. "Why have
    /// I lost my rung?" asks them and not the coach, and "Please correct it" is no `undo`.
    fn is_rather_for_organisers(&self, proposal: &Proposal) -> bool {
        use MailCommand::{InGame, Ladder, Play};
        let is_about_play = matches!(proposal.written.command, InGame(..) | Ladder(..) | Play(_));
        self.scene.is_from_organisers
            && proposal.chance.is_some()
            && !proposal.written.is_move()
            && (proposal.risk == Risk::Harmless || (is_about_play && !proposal.is_sure()))
    }

    /// The number of the first statement that is prose.
    pub fn first_prose(&self) -> Option<usize> {
        self.statements.iter().position(Statement::is_prose)
    }

    /// Some of the prose's tokens, as they stand in their line.
    pub fn typed(&self, run: Range<usize>) -> Option<&'a str> {
        let prose = &self.prose;
        let line = &self.statements[prose.statements[run.start]].line.folded;
        line.get(prose.tokens[run.start].span.start..prose.tokens[run.end - 1].span.end)
    }

    /// A proposal with what the layout of its statement says, and no other evidence yet.
    pub fn proposal(&self, written: Written, statement: usize) -> Proposal {
        let scene = self.scene;
        let mut evidence = self.statements[statement].evidence.clone();
        let written = match self.answer_in_doubt(&written, statement) {
            Some(yes) => {
                evidence.push(Evidence::Guessed);
                Written::answer(yes)
            }
            None => written,
        };
        // `yes` and `accept` are one answer, to whichever of a question and an offer there is.
        let written = match (&written.command, scene.offer()) {
            (&MailCommand::Answer(yes), Some(offer)) if !scene.has_question => {
                evidence.extend((offer == Offer::Unseen).then_some(Evidence::OtherGame));
                Written::consent(yes)
            }
            (MailCommand::InGame(None, Action::Accept), None) if scene.has_question => {
                Written::answer(true)
            }
            (MailCommand::InGame(None, Action::Decline), None) if scene.has_question => {
                Written::answer(false)
            }
            _ => written,
        };
        let position = match written.game() {
            Some(game) => scene.position_in(game),
            None => scene.position.as_ref(),
        };
        Proposal {
            risk: written
                .command
                .risk(position.is_some_and(|it| !it.against_person)),
            written,
            statement,
            chance: None,
            evidence,
            alternatives: Vec::new(),
        }
    }

    /// The answer to ask about, if a `yes` or a `no` may rest on a word that means something else in
    /// the writer's language, as `no` does in Polish.
    fn answer_in_doubt(&self, written: &Written, statement: usize) -> Option<bool> {
        let MailCommand::Answer(yes) = written.command else {
            return None;
        };
        let (vocabulary, statement) = (&self.scene.vocabulary, &self.statements[statement]);
        let is_exact = statement.command().is_some();
        let words = match is_exact {
            true => &tokens(&statement.line.folded),
            false => &self.prose.tokens,
        };
        let list = if yes { List::Yes } else { List::No };
        let is_answer = |word: &&Token| longest_at_start(slice::from_ref(word), &[list]).is_some();
        let mut answers = words.iter().filter(is_answer);
        let leaning = answers.find_map(|it| vocabulary.leaning_of(&it.plain))?;
        match words
            .iter()
            .any(|it| vocabulary.is_own_answer(&it.plain, yes))
        {
            true => None,
            false if is_exact => Some(leaning),
            // The model has weighed the other words too.
            false => (leaning != yes).then_some(yes),
        }
    }

    /// A proposal that a model has found in the prose. `steps` are the chances from which the model
    /// gives each kind of evidence, the highest first.
    pub fn proposal_by_model(
        &self,
        written: Written,
        statement: usize,
        chance: f32,
        steps: &[(f32, Evidence)],
    ) -> Proposal {
        let mut proposal = self.proposal(written, statement);
        proposal.chance = Some(chance);
        if let Some(&(_, evidence)) = steps.iter().find(|(least, _)| chance >= *least) {
            proposal.add(evidence);
        }
        proposal.add_if(self.prose.is_foreign(), Evidence::ForeignWords);
        proposal.add_if(self.scene.looks_automatic, Evidence::Automatic);
        proposal
    }

    /// Of proposals that exclude each other, keeps the likeliest, with the others as its alternatives.
    fn without_rivals(&self, found: Vec<Proposal>) -> Vec<Proposal> {
        let mut kept: Vec<Proposal> = Vec::new();
        for mut proposal in found {
            let is_same = |it: &Proposal| {
                it.written.command == proposal.written.command
                    && it.written.login == proposal.written.login
            };
            if kept.iter().any(is_same) {
                continue;
            }
            proposal.add_if(
                kept.iter().any(|it| self.excludes(it, &proposal)),
                Evidence::Rival,
            );
            let Some(rival) = kept.iter_mut().find(|it| self.excludes(it, &proposal)) else {
                kept.push(proposal);
                continue;
            };
            rival.add(Evidence::Rival);
            if proposal.points() > rival.points() {
                std::mem::swap(rival, &mut proposal);
            }
            rival.alternatives.push(proposal.written);
            rival.alternatives.extend(proposal.alternatives);
        }
        kept
    }

    /// In one game, a move excludes another move, an ending, and a request in prose.
    fn excludes(&self, one: &Proposal, other: &Proposal) -> bool {
        let game = |it: &Proposal| {
            it.written
                .action()
                .map(|_| it.written.game().or(self.scene.answered))
        };
        let is_exclusive = |it: &&Proposal| {
            !it.has(Evidence::Password)
                && (it.written.is_move() || it.risk == Risk::Final || it.chance.is_some())
        };
        game(one) == game(other)
            && (one.written.is_move() || other.written.is_move())
            && [one, other].iter().all(is_exclusive)
    }
}
