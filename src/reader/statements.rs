//! Labelled lines to statements. A statement is a command with all of its lines, or a line of prose.

use super::evidence::Evidence;
use super::exact::{self, numbered};
use super::games::{Numbering, numbering};
use super::joining::join;
use super::lines::{Label, Line};
use super::scene::Scene;
use super::tokens::{Kind, Token, tokens};
use super::vacation;
use super::variations;
use super::words::{List, in_any_language};
use crate::club::GameId;
use crate::command::{self, Action, MailCommand, Mistake, Parsed, Written};
use crate::record;

pub enum Content {
    Command(Written),
    /// Clearly a command, but not a valid one.
    Wrong(Mistake),
    /// Other words. If they start like a command, this has what is wrong with them as one.
    Prose(Option<Mistake>),
    /// Only set phrases, such as a greeting.
    Courtesy,
    /// Pasted SGF, or a link to a position.
    Record,
}

pub struct Statement {
    pub content: Content,
    /// The first of its lines, without any game's number in `folded`.
    pub line: Line,
    /// The lines below that one which belong to it, as they were typed.
    pub more_lines: Vec<String>,
    /// The game whose number stands before it, or before the statement that it goes with.
    pub game: Option<GameId>,
    /// That number is on its own line.
    is_numbered: bool,
    /// The command has set phrases beside it.
    pub is_padded: bool,
    /// How many brackets of its SGF are still open. Lines inside them could be mistaken for moves.
    pub open_brackets: usize,
    /// What its layout says against it.
    pub evidence: Vec<Evidence>,
}

impl Statement {
    pub fn command(&self) -> Option<&Written> {
        match &self.content {
            Content::Command(written) => Some(written),
            _ => None,
        }
    }

    /// The mistake, if this is prose that was meant as a command. "vacation 10 moons" is, and
    /// "watch out" is not.
    pub fn failed_attempt(&self) -> Option<&Mistake> {
        let Content::Prose(Some(mistake)) = &self.content else {
            return None;
        };
        let tokens = tokens(&self.line.folded);
        let has_argument = tokens
            .iter()
            .take(4)
            .any(|it| matches!(it.kind, Kind::Number | Kind::Address));
        let is_lower_case = self.line.folded.starts_with(char::is_lowercase);
        let is_attempt = match mistake {
            Mistake::UnknownOption { .. } => false,
            Mistake::MistypedOption { .. } => tokens.len() <= 4,
            Mistake::Usage { .. } => has_argument && is_lower_case,
            _ => is_lower_case,
        };
        is_attempt.then_some(mistake)
    }

    /// Whether it counts towards the limit on commands.
    pub fn counts_as_command(&self) -> bool {
        let is_command = matches!(self.content, Content::Command(_) | Content::Wrong(_));
        self.line.label.is_said() && (is_command || self.is_numbered)
    }

    pub fn count_brackets(&mut self, sgf: &str) {
        let opened = self.open_brackets + sgf.matches('(').count();
        self.open_brackets = opened.saturating_sub(sgf.matches(')').count());
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.content, Content::Prose(_)) && self.line.label.is_said()
    }
}

pub fn statements(lines: Vec<Line>, scene: &Scene) -> Vec<Statement> {
    let mut all: Vec<Statement> = Vec::new();
    for line in lines.into_iter().filter(|line| line.label != Label::Notice) {
        let last = all.last_mut().filter(|it| it.line.label.is_said());
        if last.is_some_and(|last| join(last, &line, &scene.vocabulary)) {
            continue;
        }
        let mut statement = statement(line, scene);
        if let Some(above) = all.last().filter(|_| statement.game.is_none())
            && goes_with(above, &statement)
        {
            statement.game = above.game;
            statement.evidence.extend(
                above
                    .evidence
                    .iter()
                    .filter(|it| **it == Evidence::OtherGame),
            );
        }
        all.push(statement);
    }
    drop_repeated_subject(&mut all);
    demote_idle_answers(&mut all, scene);
    vacation::refuse_if_qualified(&mut all, &scene.vocabulary);
    all
}

/// Whether a statement without a game's number is about the game of the one above it.
fn goes_with(above: &Statement, statement: &Statement) -> bool {
    let is_heading = above.line.folded.is_empty();
    match statement.command().map(|written| &written.command) {
        None => statement.line.label.is_said(),
        Some(MailCommand::InGame(None, Action::Plan(_) | Action::Note(_) | Action::Say(_))) => true,
        Some(MailCommand::InGame(None, _) | MailCommand::Answer(_)) => is_heading,
        Some(_) => false,
    }
}

fn statement(mut line: Line, scene: &Scene) -> Statement {
    let start = numbered(&line.folded, &scene.vocabulary).filter(|_| line.label.is_said());
    let numbering = start
        .as_ref()
        .map_or(Numbering::Other, |it| numbering(it, scene));
    let start = start.filter(|_| numbering != Numbering::Other);
    let game = start.as_ref().map(|it| it.game);
    if let Some(start) = start {
        line.folded = start.rest.to_owned();
    }
    let (content, is_padded) = content(&line, game.is_some(), scene);
    let sgf = start_of_sgf(&line.folded).filter(|_| line.label != Label::Subject);
    let sgf = sgf.map_or(String::new(), |start| line.folded[start..].to_owned());
    let mut statement = Statement {
        content,
        line,
        more_lines: Vec::new(),
        game,
        is_numbered: game.is_some(),
        is_padded,
        open_brackets: 0,
        evidence: Vec::from_iter(
            (numbering == Numbering::PerhapsGame).then_some(Evidence::OtherGame),
        ),
    };
    statement.count_brackets(&sgf);
    statement
}

fn content(line: &Line, names_game: bool, scene: &Scene) -> (Content, bool) {
    let text = &line.folded;
    if let Some(content) = beside_record(text, scene) {
        return (content, false);
    }
    let tokens = tokens(text);
    let (parsed, is_padded) = exact::parse(text, &scene.vocabulary);
    if !names_game && let Some(written) = variations::question(line, &tokens, &parsed, scene) {
        return (Content::Command(written), false);
    }
    let content = match parsed {
        Parsed::Command(written) if variations::is_out_of_place(&written, scene) => {
            Content::Prose(None)
        }
        Parsed::Command(written) if written.command == MailCommand::Thanks => Content::Courtesy,
        Parsed::Command(written) if is_talk(&written, text, &tokens, scene) => Content::Prose(None),
        Parsed::Command(written) if lacks_new_name(&written) => {
            Content::Wrong(Mistake::usage("name NEW"))
        }
        Parsed::Command(mut written) => {
            // Folding would turn Cyrillic chat into nonsense.
            if let MailCommand::InGame(_, Action::Say(said) | Action::Note(said)) =
                &mut written.command
            {
                let words = Vec::from_iter(line.typed.split_whitespace());
                let typed = words[words.len().saturating_sub(said.split(' ').count())..].join(" ");
                if command::fold(&typed) == *said {
                    *said = typed;
                }
            }
            Content::Command(written)
        }
        Parsed::Wrong(Mistake::Usage { .. }) if scene.vocabulary.is_about_own_move(text) => {
            Content::Prose(None)
        }
        Parsed::Wrong(mistake) => Content::Wrong(mistake),
        Parsed::Prose(_) if text.is_empty() || exact::is_courtesy(&tokens) => Content::Courtesy,
        Parsed::Prose(hint) => Content::Prose(hint),
    };
    (content, is_padded)
}

/// Whether a line only happens to start with a command that takes any words, as "Ladder escape!",
/// "Name your price" and "Organiser, Oslo Hex Club" do.
fn is_talk(written: &Written, text: &str, tokens: &[Token], scene: &Scene) -> bool {
    let words: Vec<&Token> = tokens.iter().filter(|it| it.is_content()).collect();
    let is_sentence = text.starts_with(char::is_uppercase)
        && (words.len() > 2 || text.ends_with(['.', '!', '?']));
    match &written.command {
        MailCommand::Name(name) => name.starts_with(char::is_lowercase) && name.contains(' '),
        MailCommand::ToOrganisers(_) => {
            words.iter().all(|it| it.is_capitalised) && text.ends_with(char::is_alphanumeric)
        }
        _ => is_sentence && scene.lacks_name_in(written),
    }
}

/// Whether a line such as "name change" speaks of the writer's name, and gives no new one.
fn lacks_new_name(written: &Written) -> bool {
    let MailCommand::Name(name) = &written.command else {
        return false;
    };
    let tokens = tokens(name);
    let is_remark = in_any_language(&tokens, &[List::AboutNames, List::Courtesies]);
    !is_remark.is_empty() && !is_remark.contains(&false)
}

/// The content of a line that has a game record in it, unless that is a link in the middle of talk.
fn beside_record(text: &str, scene: &Scene) -> Option<Content> {
    let sgf = start_of_sgf(text);
    let words = record::without_links(&text[..sgf.unwrap_or(text.len())]);
    if words == text {
        return None;
    }
    match exact::parse(words.trim(), &scene.vocabulary)
        .0
        .command()
        .filter(Written::takes_record)
    {
        Some(written) => Some(Content::Command(written)),
        None if sgf.is_none() && !words.trim().is_empty() => None,
        None => Some(Content::Record),
    }
}

fn start_of_sgf(text: &str) -> Option<usize> {
    record::start_of_sgf(text).filter(|_| text.contains('['))
}

/// People often repeat a Subject of `play` in the body with more detail, and mean one game.
fn drop_repeated_subject(all: &mut Vec<Statement>) {
    let first_word = |it: &Statement| {
        tokens(&it.line.folded)
            .into_iter()
            .next()
            .map(|it| it.plain)
    };
    if let [subject, body @ ..] = &all[..]
        && subject.line.label == Label::Subject
        && subject.command().is_some_and(Written::takes_options)
        && body
            .iter()
            .any(|it| !it.is_prose() && first_word(it) == first_word(subject))
    {
        all.remove(0);
    }
}

/// A `no` below a command takes that back, and a `yes` or `no` that we have not asked for is talk.
fn demote_idle_answers(all: &mut [Statement], scene: &Scene) {
    let answer = |it: &Statement| match it.command()?.command {
        MailCommand::Answer(yes) if it.game.is_none() => Some(yes),
        _ => None,
    };
    let first_command = all
        .iter()
        .position(|it| it.counts_as_command() && answer(it).is_none());
    let is_awaited = scene.has_question || scene.offer().is_some();
    let has_more = first_command.is_some() || all.iter().any(Statement::is_prose);
    for (at, statement) in all.iter_mut().enumerate() {
        let is_talk = scene.takes_talk() && !statement.line.folded.eq_ignore_ascii_case("confirm");
        match answer(statement) {
            Some(false) if first_command.is_some_and(|first| first < at) => {
                statement.content = Content::Prose(None)
            }
            Some(_) if !is_awaited && (has_more || is_talk) => {
                statement.content = Content::Courtesy
            }
            _ => {}
        }
    }
}
