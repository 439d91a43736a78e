//! Commands in a person's own word order, such as "turn off the bulletin", "Englisch bitte" and "Bert
//! herausfordern". The model cannot find these, because only the club knows the names in them.

use std::ops::Range;

use super::evidence::{Evidence, Proposal};
use super::moves::is_sign_of_doubt;
use super::propose::Part;
use super::requests::Request;
use super::tokens::Kind;
use super::words::{List, in_any_language};
use super::zones;
use crate::command::{self, MailCommand, Written};

/// Only so many tokens of a mail are searched.
const MOST_TOKENS: usize = 60;
/// The lists whose words add nothing to a request.
const FILLERS: [List; 4] = [
    List::Fillers,
    List::Courtesies,
    List::Greetings,
    List::Thanks,
];

/// A command that one clause of the prose spells out.
struct Phrase {
    written: Written,
    /// Its clause has no other words but fillers.
    is_plain: bool,
}

/// The command that a clause spells out, if that is likelier than the request that the model has found.
pub fn proposal(part: &Part, by_model: Option<&Proposal>) -> Option<Proposal> {
    let prose = &part.prose;
    if let Some(written) = zones::command(part) {
        let mut proposal = part.proposal(written, part.first_prose()?);
        proposal.add(Evidence::Guessed);
        return Some(proposal);
    }
    let starts = prose.all().take(MOST_TOKENS);
    let clauses = starts.filter_map(|at| Some(prose.clause(at)).filter(|it| it.start == at));
    let mut clauses = clauses.filter(|it| !it.is_empty() && it.end <= MOST_TOKENS);
    let (phrase, range) = clauses.find_map(|range| {
        let clause = Clause::new(part, range.clone())?;
        let finders = [Clause::switch, Clause::language, Clause::challenge];
        let mut found = finders.iter().filter_map(|find| find(&clause));
        Some((found.find(|it| it.prevails(part, by_model))?, range))
    })?;
    let is_filler = in_any_language(&prose.tokens, &FILLERS);
    let is_whole_mail = prose.all().all(|at| match &prose.tokens[at] {
        token if token.is_content() => range.contains(&at) || is_filler[at],
        token => !is_sign_of_doubt(&token.plain),
    });
    let is_exact = phrase.is_plain
        && is_whole_mail
        && matches!(phrase.written.command, MailCommand::Set(_))
        && !part.scene.looks_automatic;
    if !is_exact && by_model.is_some_and(|it| it.written.command == phrase.written.command) {
        return None;
    }
    let mut proposal = part.proposal(phrase.written, prose.statements[range.start]);
    proposal.add_if(is_exact, Evidence::Exact);
    proposal.add_if(!is_exact, Evidence::Guessed);
    Some(proposal)
}

impl Phrase {
    /// A phrase among other words corrects a request that the model mistakes it for, and does not
    /// hold up talk.
    fn prevails(&self, part: &Part, by_model: Option<&Proposal>) -> bool {
        use MailCommand::{Challenge, Play, Seek, Set, Stop};
        let is_mistaken = by_model.is_some_and(|it| {
            matches!(
                (&self.written.command, &it.written.command),
                (Set(_), Set(_) | Stop) | (Challenge(..), Play(_) | Seek(_))
            )
        });
        let has_cue = by_model.is_some_and(|it| it.has(Evidence::PlainWords));
        self.is_plain || is_mistaken || (!has_cue && !part.scene.takes_talk())
    }
}

struct Clause<'a> {
    part: &'a Part<'a>,
    range: Range<usize>,
    is_filler: Vec<bool>,
}

impl<'a> Clause<'a> {
    /// A clause with a negation spells out nothing.
    fn new(part: &'a Part, range: Range<usize>) -> Option<Clause<'a>> {
        let is_filler = in_any_language(&part.prose.tokens[..range.end], &FILLERS);
        (!part.prose.has(range.clone(), List::Negations)).then_some(Clause {
            part,
            range,
            is_filler,
        })
    }

    fn word(&self, at: usize) -> &str {
        &self.part.prose.tokens[at].plain
    }

    fn words(&self) -> impl Iterator<Item = usize> {
        let tokens = &self.part.prose.tokens;
        self.range.clone().filter(|&at| tokens[at].is_content())
    }

    fn has_only_fillers_but(&self, is_own: impl Fn(usize) -> bool) -> bool {
        self.words().all(|at| is_own(at) || self.is_filler[at])
    }

    /// A setting that is turned on or off.
    fn switch(&self) -> Option<Phrase> {
        let Part { scene, prose, .. } = self.part;
        let words_for = |list, key| {
            let is_listed = in_any_language(&prose.tokens[..self.range.end], &[list]);
            // "On" is a switch in "turn receipts on", and not in "the pictures on my phone".
            let is_last = |at| self.has_only_fillers_but(|other| other <= at);
            let is_particle = |at| scene.vocabulary.is_keyword(self.word(at), key) && is_last(at);
            Vec::from_iter(self.words().filter(|&at| is_listed[at] || is_particle(at)))
        };
        let (on, off) = (words_for(List::On, "on"), words_for(List::Off, "off"));
        let value = match (&on[..], &off[..]) {
            ([], []) => return None,
            (_, []) => "on",
            _ => "off",
        };
        let (written, name) = self.words().find_map(|at| {
            let setting = format!("{} {value}", self.word(at));
            let parse = |line: &str| scene.vocabulary.parse(line).command();
            let written = parse(&setting).or_else(|| parse(&format!("set {setting}")))?;
            matches!(written.command, MailCommand::Set(_)).then_some((written, at))
        })?;
        let is_own = |at| at == name || on.contains(&at) || off.contains(&at);
        Some(Phrase {
            written,
            is_plain: self.has_only_fillers_but(is_own),
        })
    }

    /// One of the club's languages, by a name of one or two words.
    fn language(&self) -> Option<Phrase> {
        let Part { scene, prose, .. } = self.part;
        let runs = self.words().flat_map(|at| [at..at + 2, at..at + 1]);
        runs.filter(|run| run.end <= self.range.end)
            .find_map(|run| {
                // A tag such as `es` is a word too.
                let name = self.part.typed(run.clone()).filter(|it| it.len() > 3)?;
                let is_name = name.chars().all(|c| c.is_alphabetic() || c == ' ');
                let written = command::parse(&format!("set language {name}")).command();
                let written = written.filter(|it| is_name && scene.has_name_in(it))?;
                // "English?" is a question for the opponent, and "Sorry for my English" no request.
                let is_plain = self.has_only_fillers_but(|at| run.contains(&at))
                    && (self.words().count() > 1
                        || prose.has(prose.sentence(run.start), List::Courtesies));
                let before = run.start.saturating_sub(1)..run.start;
                let is_led_in = run.len() > 1 || prose.has(before, List::Prepositions);
                (is_plain || is_led_in).then_some(Phrase { written, is_plain })
            })
    }

    /// A member whom the writer wants to play.
    fn challenge(&self) -> Option<Phrase> {
        let Part { scene, prose, .. } = self.part;
        let cue = |name| Request::named(name).map(List::Cue);
        let (challenge, play) = (cue("challenge")?, cue("play")?);
        let is_challenge = in_any_language(&prose.tokens[..self.range.end], &[challenge]);
        let is_cue = |at| self.range.contains(&at) && is_challenge[at];
        let has_cue = self.words().any(is_cue) || prose.has(self.range.clone(), play);
        self.words().filter(|_| has_cue).find_map(|at| {
            let token = &prose.tokens[at];
            let may_be_name = token.kind == Kind::Word
                && token.plain.len() > 2
                && prose.lists[at].is_empty()
                && (token.is_capitalised || prose.is_new[at]);
            let is_led_in = |before| is_cue(before) || prose.is_in(before, List::Prepositions);
            if !may_be_name || !(is_cue(at + 1) || at.checked_sub(1).is_some_and(is_led_in)) {
                return None;
            }
            let name = self.part.typed(at..at + 1)?;
            let written = command::parse(&format!("challenge {name}")).command();
            Some(Phrase {
                written: written.filter(|it| scene.has_name_in(it))?,
                is_plain: self.has_only_fillers_but(|other| other == at || is_cue(other)),
            })
        })
    }
}
