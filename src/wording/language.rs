//! Putting a message into the words of one language.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use fluent_bundle::FluentArgs;
use fluent_syntax::ast::Pattern;
use unic_langid::LanguageIdentifier;

use super::command_words::{ClashCheck, CommandWords};
use super::fluent::{self, Bundle};
use super::message::{Message, Variables};
use super::presentation::Presentation;
use super::values::erased_player;

pub struct Language {
    /// Such as `de` or `pt-BR`.
    pub tag: String,
    id: LanguageIdentifier,
    sources: Sources,
    /// It is parsed on first use, so a language that nobody reads takes no memory.
    bundle: OnceLock<Bundle>,
    command_words: OnceLock<CommandWords>,
    /// The language of the messages that this one lacks, or gets wrong.
    fallback: Option<Arc<Language>>,
}

/// The texts of a language's files. A later one replaces entries of an earlier one.
#[derive(Clone, Default)]
pub(super) struct Sources {
    pub messages: Vec<Cow<'static, str>>,
    pub commands: Vec<Cow<'static, str>>,
    /// It is `None` for built-in files, which a test has checked.
    pub clashes: Option<ClashCheck>,
}

impl Language {
    pub(super) fn new(
        id: LanguageIdentifier,
        sources: Sources,
        fallback: Option<Arc<Language>>,
    ) -> Language {
        Language {
            tag: id.to_string(),
            id,
            sources,
            bundle: OnceLock::new(),
            command_words: OnceLock::new(),
            fallback,
        }
    }

    pub(super) fn bundle(&self) -> &Bundle {
        self.bundle
            .get_or_init(|| fluent::bundle(&self.id, &self.sources.messages))
    }

    pub fn command_words(&self) -> &CommandWords {
        self.command_words
            .get_or_init(|| CommandWords::read(&self.sources.commands, self.sources.clashes))
    }

    /// The texts of all the files that its words can come from.
    pub fn files(&self) -> Vec<&str> {
        let own = self.sources.messages.iter().chain(&self.sources.commands);
        let fallback = self.fallback.iter().flat_map(|it| it.files());
        own.map(|it| &**it).chain(fallback).collect()
    }

    /// What the language calls itself, such as `Deutsch`, or else its tag.
    pub fn own_name(&self) -> &str {
        let names = &self.command_words().languages;
        names.shown(&self.tag).unwrap_or(&self.tag)
    }

    /// The words for plain text in black and white, as a log, a Subject or a web page needs them.
    pub fn words(&self, message: &Message) -> Result<String> {
        self.words_for(message, Presentation::default())
    }

    pub fn words_for(&self, message: &Message, seen: Presentation) -> Result<String> {
        self.words_in_form(message, None, seen)
    }

    /// `form` is a grammatical form, such as a case. It names an attribute of the Fluent message,
    /// and a message without that attribute has its plain words.
    fn words_in_form(
        &self,
        message: &Message,
        form: Option<&str>,
        seen: Presentation,
    ) -> Result<String> {
        match message {
            Message::Verbatim(text) => match erased_player(text) {
                Some(erased) => self.words_in_form(&erased, form, seen),
                None => Ok(text.clone()),
            },
            Message::Command(line) => Ok(self.typed(line, CommandWords::command_line)),
            Message::Example(line) => Ok(self.typed(line, CommandWords::example)),
            Message::Keywords(words) => Ok(self.typed(words, CommandWords::keywords)),
            Message::Number(number) => Ok(number.to_string()),
            Message::Sentences(sentences) => {
                let worded = sentences.iter().map(|it| self.words_for(it, seen));
                Ok(worded.collect::<Result<Vec<_>>>()?.join(" "))
            }
            Message::Stored(stored) => {
                let words = self.words_in_form(&stored.message, form, seen);
                Ok(words.unwrap_or_else(|_| stored.english.clone()))
            }
            Message::Fluent { id, variables } => {
                match (self.format(id, form, variables, seen), &self.fallback) {
                    (Err(_), Some(fallback)) => fallback.words_for(message, seen),
                    (words, _) => words,
                }
            }
        }
    }

    /// Translates something that can be typed, inside its backticks if it has them.
    fn typed(&self, english: &str, translate: fn(&CommandWords, &str) -> String) -> String {
        match english
            .strip_prefix('`')
            .and_then(|it| it.strip_suffix('`'))
        {
            Some(inside) => format!("`{}`", translate(self.command_words(), inside)),
            None => translate(self.command_words(), english),
        }
    }

    fn format(
        &self,
        id: &str,
        form: Option<&str>,
        variables: &Variables,
        seen: Presentation,
    ) -> Result<String> {
        let pattern = self.pattern(id, form);
        let pattern = pattern.with_context(|| format!("{} has no message {id}", self.tag))?;
        let mut arguments = FluentArgs::new();
        let uses = fluent::uses(self.bundle(), pattern);
        for used in uses.variables {
            let (name, form) = fluent::name_and_form(used);
            let given = variables.iter().find(|(given, _)| *given == name);
            match given.map(|(_, value)| value) {
                Some(Message::Number(number)) => arguments.set(used, *number),
                // A selector's keys are English.
                Some(Message::Keywords(key)) if uses.selectors.contains(&used) => {
                    arguments.set(used, key.as_str());
                }
                Some(nested) => arguments.set(used, self.words_in_form(nested, form, seen)?),
                None => {
                    let value = seen.value_of(name);
                    arguments.set(used, value.with_context(|| format!("{id} has no ${name}"))?);
                }
            }
        }
        let mut errors = Vec::new();
        let text = self
            .bundle()
            .format_pattern(pattern, Some(&arguments), &mut errors);
        ensure!(errors.is_empty(), "{id} in {}: {errors:?}", self.tag);
        Ok(text.into_owned())
    }

    fn pattern(&self, id: &str, form: Option<&str>) -> Option<&Pattern<&str>> {
        let message = self.bundle().get_message(id)?;
        let attribute = form.and_then(|form| message.get_attribute(form));
        attribute.map(|it| it.value()).or(message.value())
    }

    /// Whether the message has to be worded once for a mail's text and again for its HTML.
    pub fn differs_by_part(&self, message: &Message) -> bool {
        let differs = |inner: &Message| self.differs_by_part(inner);
        match message {
            Message::Verbatim(_) | Message::Number(_) => false,
            Message::Command(_) | Message::Example(_) | Message::Keywords(_) => false,
            Message::Stored(stored) => differs(&stored.message),
            Message::Sentences(sentences) => sentences.iter().any(differs),
            Message::Fluent { id, variables } => match self.bundle().get_message(id) {
                Some(entry) => {
                    let forms = entry.attributes().map(|it| it.value());
                    let patterns = entry.value().into_iter().chain(forms);
                    let mut used =
                        patterns.flat_map(|it| fluent::uses(self.bundle(), it).variables);
                    used.any(|name| Presentation::BY_PART.contains(&name))
                        || variables.iter().any(|(_, it)| differs(it))
                }
                None => self
                    .fallback
                    .as_ref()
                    .is_some_and(|it| it.differs_by_part(message)),
            },
        }
    }
}

/// The words with a capital first letter.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.tag)
    }
}
