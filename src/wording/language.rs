//! Putting a message into the words of one language.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use regex::Regex;
use unic_langid::LanguageIdentifier;

use super::message::Message;
use super::presentation::{BoardForm, Presentation};

/// The tag and the Fluent source of each language. The server uses the first.
pub(super) const LOCALES: &[(&str, &str)] =
    &[("en", include_str!("../../locales/en/messages.ftl"))];

pub struct Language {
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// The ids of the messages that can differ between the text and the HTML of one mail.
    by_part: BTreeSet<String>,
    /// The ids of the messages that depend on their presentation in any way.
    by_reader: BTreeSet<String>,
}

impl Language {
    /// The language in which the server writes.
    pub fn standard() -> &'static Language {
        static STANDARD: LazyLock<Language> = LazyLock::new(|| {
            let (tag, source) = LOCALES[0];
            Language::read(tag, source).expect("a test reads every language")
        });
        &STANDARD
    }

    pub(super) fn read(tag: &'static str, source: &str) -> Result<Language> {
        let resource = FluentResource::try_new(source.to_owned())
            .map_err(|(_, errors)| anyhow::anyhow!("{errors:?}"))?;
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse::<LanguageIdentifier>()?]);
        // Fluent would put invisible direction marks around each variable, and they would come back
        // inside the commands that people copy from a mail.
        bundle.set_use_isolating(false);
        // Line breaks in the Fluent file only keep it narrow, so they become spaces.
        bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
        bundle
            .add_resource(resource)
            .map_err(|errors| anyhow::anyhow!("{errors:?}"))?;
        Ok(Language {
            tag,
            bundle,
            by_part: ids_using(&Presentation::BY_PART, source)?,
            by_reader: ids_using(&Presentation::VARIABLES, source)?,
        })
    }

    /// The words for plain text in black and white, as a log, a Subject or a web page needs them.
    pub fn words(&self, message: &Message) -> Result<String> {
        self.words_for(message, Presentation::default())
    }

    pub fn words_for(&self, message: &Message, seen: Presentation) -> Result<String> {
        match message {
            Message::Verbatim(text) => Ok(text.clone()),
            Message::Number(number) => Ok(number.to_string()),
            Message::Sentences(sentences) => {
                let worded = sentences.iter().map(|it| self.words_for(it, seen));
                Ok(worded.collect::<Result<Vec<_>>>()?.join(" "))
            }
            Message::Stored { text, .. } if seen.board == BoardForm::Text => Ok(text.clone()),
            Message::Stored { picture, .. } => Ok(picture.clone()),
            Message::Fluent { id, variables } => self.format(id, variables, seen),
        }
    }

    /// Whether the message has to be worded once for a mail's text and again for its HTML.
    pub fn differs_by_part(&self, message: &Message) -> bool {
        has_any(message, &self.by_part)
    }

    /// Whether the message cannot be worded until its reader's settings are known.
    pub fn differs_by_reader(&self, message: &Message) -> bool {
        has_any(message, &self.by_reader)
    }

    fn format(
        &self,
        id: &str,
        variables: &[(&'static str, Message)],
        seen: Presentation,
    ) -> Result<String> {
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("{}.ftl has no message {id}", self.tag))?;
        let mut arguments = FluentArgs::with_capacity(variables.len());
        if self.by_reader.contains(id) {
            for (name, value) in Presentation::VARIABLES.into_iter().zip(seen.values()) {
                arguments.set(name, value);
            }
        }
        for (name, value) in variables {
            match value {
                Message::Number(number) => arguments.set(*name, *number),
                Message::Verbatim(text) => arguments.set(*name, text.as_str()),
                nested => arguments.set(*name, self.words_for(nested, seen)?),
            }
        }
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        ensure!(errors.is_empty(), "{id} in {}.ftl: {errors:?}", self.tag);
        Ok(text.into_owned())
    }
}

/// Whether the message, or one inside it, has one of these ids or was stored in two wordings.
fn has_any(message: &Message, ids: &BTreeSet<String>) -> bool {
    match message {
        Message::Verbatim(_) | Message::Number(_) => false,
        Message::Stored { .. } => true,
        Message::Sentences(sentences) => sentences.iter().any(|it| has_any(it, ids)),
        Message::Fluent { id, variables } => {
            ids.contains(&**id) || variables.iter().any(|(_, it)| has_any(it, ids))
        }
    }
}

/// The ids of the entries of a Fluent file that use one of these variables, either themselves or
/// through a reference to another entry, such as `{ Black }`.
fn ids_using(variables: &[&str], source: &str) -> Result<BTreeSet<String>> {
    let placeable = Regex::new(r"(?-u)\{\s*(\$?[\w-]+)")?;
    let mut uses = Vec::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split([' ', '=']).next().unwrap_or_default();
        }
        let names = placeable.captures_iter(line);
        uses.extend(names.map(|found| (id, found.extract::<1>().1[0])));
    }
    let mut pending: Vec<String> = variables.iter().map(|name| format!("${name}")).collect();
    let mut ids = BTreeSet::new();
    while let Some(name) = pending.pop() {
        for &(id, _) in uses.iter().filter(|(_, used)| *used == name) {
            if ids.insert(id.to_owned()) {
                pending.push(id.to_owned());
            }
        }
    }
    Ok(ids)
}
