//! A mail as a whole: its proposals in each game, the decision, and what is left over as talk.

use super::admin;
use super::evidence::{Decision, Evidence, Proposal, decide};
use super::games;
use super::lines::{self, Label, Subject};
use super::model::{BUILT_IN, Model};
use super::propose::Part;
use super::scene::Scene;
use super::statements::{Content, Statement, statements};
use super::tokens::{Token, tokens};
use super::words::{List, count_in};
use crate::club::GameId;
use crate::command::{Action, MailCommand, Mistake, Risk, Written, may_hold_password};
use crate::hex::Move;
use crate::mail::Typed;

/// The most commands that one mail may hold.
pub const MAX_COMMANDS: usize = 20;
/// The most alternatives that a question offers.
const MOST_ALTERNATIVES: usize = 3;
/// In a game, thanks of more words are passed on.
const MOST_WORDS_OF_THANKS: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub proposals: Vec<Proposal>,
    pub decision: Decision,
    pub mistakes: Vec<Mistake>,
    /// Lines that start with the number of a game, and have no command.
    pub unread: Vec<(GameId, String)>,
    /// The lines that an opponent may see.
    pub talk: Vec<String>,
    /// The mail is nothing but talk, in a game between people.
    pub is_talk: bool,
    /// It is talk if its only command, a request that the model suspects, turns out to be impossible.
    pub may_be_talk: bool,
    /// A move that the talk mentions, and that we have not taken to be meant.
    pub move_in_talk: Option<Written>,
    pub amount_of_prose: AmountOfProse,
    /// It says thank you, and nothing more.
    pub is_only_thanks: bool,
    /// The lines that carry the message, and so must not be learned as a signature.
    pub own_lines: Vec<String>,
    /// The lines beside an organiser's `admin` commands of which nothing was made.
    pub unused: Vec<String>,
}

/// How far a mail's commands are wrapped in other words, and so how likely we are to misread them.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub enum AmountOfProse {
    /// There are at most set phrases beside them.
    #[default]
    Bare,
    /// There is prose on other lines.
    BesideProse,
    /// A move was read out of prose.
    InProse,
}

pub fn read(subject: Subject, typed: &Typed, scene: &Scene) -> Reading {
    let Some(mail) = admin::split(subject, typed, scene) else {
        return read_with(&BUILT_IN, subject, typed, scene);
    };
    let subject = if mail.has_subject {
        Subject::None
    } else {
        subject
    };
    let mut reading = read_with(&BUILT_IN, subject, &mail.rest, scene);
    // Beside `admin` lines nothing is guessed, and nothing is for an opponent.
    let is_exact = |it: &Proposal| it.is_sure() && it.has(Evidence::Exact);
    if reading.proposals.is_empty() || !reading.proposals.iter().all(is_exact) {
        reading = Reading {
            amount_of_prose: reading.amount_of_prose,
            ..Reading::default()
        };
    }
    if reading.proposals.len() + mail.commands.len() > MAX_COMMANDS {
        return Reading::of_too_many_commands();
    }
    (reading.talk, reading.may_be_talk) = (Vec::new(), false);
    reading.unused = mail.other_lines;
    reading.unused.retain(|it| !reading.own_lines.contains(it));
    reading.own_lines.extend(mail.own_lines);
    for written in mail.commands {
        reading.decision.act.push(written.clone());
        reading.proposals.push(Proposal {
            risk: written.command.risk(false),
            written,
            statement: 0,
            chance: None,
            evidence: vec![Evidence::Exact, Evidence::Alone],
            alternatives: Vec::new(),
        });
    }
    reading
}

pub(super) fn read_with(model: &Model, subject: Subject, typed: &Typed, scene: &Scene) -> Reading {
    let all = statements(lines::label(subject, typed, &scene.vocabulary), scene);
    let mut reading = Reading::default();
    if all.iter().filter(|it| it.counts_as_command()).count() > MAX_COMMANDS {
        return Reading::of_too_many_commands();
    }
    if all
        .iter()
        .any(|it| it.is_prose() && it.line.label != Label::Subject)
    {
        reading.amount_of_prose = AmountOfProse::BesideProse;
    }
    let other_game = games::other_game_named(subject, &all, scene);
    let parts = games::by_game(all);
    for (game, statements) in &parts {
        let in_game = game.map(|game| scene.in_game(game));
        reading.add_part(
            &Part::new(statements, in_game.as_ref().unwrap_or(scene), model),
            *game,
        );
    }
    for proposal in &mut reading.proposals {
        let is_tapped = matches!(subject, Subject::Tapped(_));
        proposal.add_if(is_tapped && proposal.risk == Risk::Final, Evidence::Tapped);
        if let Some(game) = other_game {
            games::move_to_game(proposal, game, scene);
        }
    }
    // Words beside moves in several games may be for any of those opponents.
    let names_several = parts.iter().filter(|(game, _)| game.is_some()).count() > 1;
    if names_several
        || (scene.is_from_organisers && parts.iter().all(|(game, _)| game.is_none()))
        || !reading.unread.is_empty()
        || reading.proposals.iter().any(has_private_words)
    {
        reading.talk.clear();
    }
    if let [(None, statements)] = &parts[..]
        && reading.proposals.is_empty()
        && reading.mistakes.is_empty()
    {
        reading.without_commands(statements, scene);
    }
    // A lone request that the model only suspects may be talk. One for a vacation never is, since its
    // writer must learn if their clock still runs.
    if let ([(None, _)], [only]) = (&parts[..], &reading.proposals[..]) {
        reading.may_be_talk = scene.takes_talk()
            && only.chance.is_some()
            && !only.written.is_move()
            && (!only.is_sure() || only.written.action() == Some(&Action::Rematch))
            && !only.written.command.asks_for_vacation()
            && !reading.talk.is_empty()
            && reading.mistakes.is_empty();
    }
    reading.mistakes.dedup();
    reading.decision = decide(&reading.proposals, scene.answered);
    reading
}

/// Whether the words around a proposal are for the organisers, or may be their writer's own thoughts.
fn has_private_words(proposal: &Proposal) -> bool {
    let doubts = [Evidence::Retraction, Evidence::LeadIn, Evidence::Rival];
    matches!(proposal.written.command, MailCommand::ToOrganisers(_))
        || doubts.iter().any(|&it| proposal.has(it))
}

impl Reading {
    fn of_too_many_commands() -> Reading {
        let limit = MAX_COMMANDS;
        Reading {
            mistakes: vec![Mistake::TooManyCommands { limit }],
            ..Reading::default()
        }
    }

    /// The commands to carry out, and then those to ask about.
    pub fn commands(&self) -> impl Iterator<Item = &Written> {
        self.decision.act.iter().chain(&self.decision.ask)
    }

    pub fn retain(&mut self, keep: impl Fn(&Written) -> bool) {
        self.decision.act.retain(&keep);
        self.decision.ask.retain(&keep);
    }

    /// Whether it has a command, and we doubt none.
    pub fn is_clear(&self) -> bool {
        !self.decision.act.is_empty() && self.decision.ask.is_empty()
    }

    /// Each proposal with its evidence, a line for each, for the operator.
    pub fn explanation(&self) -> String {
        match (&self.proposals[..], self.is_talk) {
            ([], true) => "No command was found, so it is talk.\n".to_owned(),
            ([], false) => "No command was found.\n".to_owned(),
            (proposals, _) => proposals.iter().map(|it| format!("{it}\n")).collect(),
        }
    }

    /// Reads the statements that have this game's number, or none.
    fn add_part(&mut self, part: &Part, game: Option<GameId>) {
        let (mut found, mistake) = part.proposals();
        self.mistakes.extend(mistake);
        for (at, statement) in part.statements.iter().enumerate() {
            if statement.line.label.is_said() {
                self.sort_out(
                    statement,
                    found.iter().find(|it| it.statement == at),
                    part.scene,
                );
            }
        }
        let cells = part
            .prose
            .tokens
            .iter()
            .filter_map(Token::cell)
            .map(Move::Place);
        let named = Vec::from_iter(
            cells
                .filter(|&mv| part.scene.allows(mv))
                .map(Written::of_move),
        );
        if let Some((game, first)) = game.zip(part.statements.first())
            && found.is_empty()
            && first.is_prose()
            && !may_hold_password(&first.line.typed)
        {
            self.unread.push((game, first.line.typed.clone()));
        }
        for proposal in &mut found {
            if proposal.written.is_move() {
                proposal.alternatives.extend(named.iter().cloned());
                if !proposal.has(Evidence::Exact) {
                    self.amount_of_prose = AmountOfProse::InProse;
                }
            }
            let in_game = |it: &Written| game.map_or(it.clone(), |game| it.clone().in_game(game));
            let mut meanings = vec![in_game(&proposal.written)];
            for other in proposal.alternatives.iter().map(in_game) {
                if !meanings.contains(&other) && meanings.len() <= MOST_ALTERNATIVES {
                    meanings.push(other);
                }
            }
            proposal.written = meanings.remove(0);
            proposal.alternatives = meanings;
        }
        self.move_in_talk = named.into_iter().next();
        self.proposals.extend(found);
    }

    /// Adds a statement to the mistakes, the talk or the mail's own lines, as it fits.
    fn sort_out(&mut self, statement: &Statement, proposal: Option<&Proposal>, scene: &Scene) {
        let line = &statement.line;
        let mistake = match &statement.content {
            Content::Wrong(mistake) => Some(mistake),
            _ => statement.failed_attempt().filter(|_| proposal.is_none()),
        };
        self.mistakes.extend(mistake.cloned());
        if may_hold_password(&line.typed) {
            return;
        }
        let tokens = tokens(&line.folded);
        let cells = || tokens.iter().filter(|it| it.cell().is_some());
        let is_talk = match &statement.content {
            Content::Command(written) => statement.is_padded && written.action().is_some(),
            Content::Courtesy => true,
            // In reply to a mail about several games, a cell may be a move in any of them.
            Content::Prose(_) if !scene.shown.is_empty() && cells().next().is_some() => false,
            Content::Prose(_) => {
                let is_command =
                    |it: &Proposal| it.has(Evidence::Guessed) || it.has(Evidence::Exact);
                mistake.is_none() && !proposal.is_some_and(is_command)
            }
            Content::Wrong(_) | Content::Record => false,
        };
        if is_talk && line.label == Label::Message && says_something(&line.folded) {
            self.talk.push(line.typed.clone());
        }
        // A cell in capitals that is not the move may be a signature, as the next mail will show.
        let is_own = proposal.is_some()
            || mistake.is_some()
            || statement.command().is_some_and(|it| !it.is_move())
            || cells().any(|it| !it.is_capitalised)
            || line.typed.ends_with(':')
            || count_in(&tokens, List::Retractions) > 0;
        if is_own {
            self.own_lines.push(line.typed.clone());
            self.own_lines.extend(statement.more_lines.iter().cloned());
        }
    }

    /// Decides what a mail without commands is: thanks, a bare game record, a failed attempt at a
    /// command, talk, or nothing that we know.
    fn without_commands(&mut self, statements: &[Statement], scene: &Scene) {
        let said = || statements.iter().filter(|it| it.line.label.is_said());
        let is_prose = |it: &Statement| it.is_prose() && it.line.label == Label::Message;
        self.is_only_thanks = said().any(|it| count_in(&tokens(&it.line.folded), List::Thanks) > 0)
            && !said().any(is_prose)
            && (!scene.takes_talk()
                || self.talk.join(" ").split(' ').count() <= MOST_WORDS_OF_THANKS);
        self.mistakes
            .extend(said().find_map(|it| match &it.content {
                Content::Record => Some(Mistake::RecordAlone),
                Content::Prose(hint) if !scene.takes_talk() => hint.clone(),
                _ => None,
            }));
        self.is_talk = scene.takes_talk()
            && !self.talk.is_empty()
            && self.mistakes.is_empty()
            && !self.is_only_thanks;
        // Otherwise "Nice move!" would be learned as a signature when it is said twice.
        self.own_lines.extend(self.talk.first().cloned());
    }
}

/// A lone bullet or dot is left over from a list or a tracking picture. A smiley is not.
fn says_something(line: &str) -> bool {
    let is_emoji = |c: char| c >= '\u{2600}';
    line.contains(|c: char| c.is_alphanumeric() || is_emoji(c))
        || (line.len() > 1 && line.contains([':', ';', '?', '!']))
}
