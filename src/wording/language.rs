//! Putting a message into the words of one language.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use super::message::Message;

/// The tag and the Fluent source of each language. The server uses the first.
pub(super) const LOCALES: &[(&str, &str)] =
    &[("en", include_str!("../../locales/en/messages.ftl"))];

pub struct Language {
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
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
        Ok(Language { tag, bundle })
    }

    pub fn words(&self, message: &Message) -> Result<String> {
        match message {
            Message::Verbatim(text) => Ok(text.clone()),
            Message::Number(number) => Ok(number.to_string()),
            Message::Sentences(sentences) => {
                let worded = sentences.iter().map(|sentence| self.words(sentence));
                Ok(worded.collect::<Result<Vec<_>>>()?.join(" "))
            }
            Message::Fluent { id, variables } => self.format(id, variables),
        }
    }

    fn format(&self, id: &str, variables: &[(&'static str, Message)]) -> Result<String> {
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("{}.ftl has no message {id}", self.tag))?;
        let mut arguments = FluentArgs::with_capacity(variables.len());
        for (name, value) in variables {
            match value {
                Message::Number(number) => arguments.set(*name, *number),
                Message::Verbatim(text) => arguments.set(*name, text.as_str()),
                nested => arguments.set(*name, self.words(nested)?),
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
