//! Reading Fluent files: parsing them, finding what a message uses, and finding their faults.

use std::borrow::Cow;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use unic_langid::LanguageIdentifier;

use super::presentation::Presentation;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The messages of these files. An entry that cannot be parsed is left out, and [`faults`] names it.
pub(super) fn bundle(language: &LanguageIdentifier, sources: &[Cow<str>]) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
    // Fluent would put invisible direction marks around each variable, and they would come back
    // inside the commands that people copy from a mail.
    bundle.set_use_isolating(false);
    // Line breaks in the Fluent file only keep it narrow, so they become spaces.
    bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
    for source in sources {
        let resource = FluentResource::try_new(source.to_string());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
    }
    bundle
}

/// Splits a variable such as `ladder-gen` into its name and the grammatical form that it asks for.
pub(super) fn name_and_form(variable: &str) -> (&str, Option<&str>) {
    let split = variable.split_once('-');
    split.map_or((variable, None), |(name, form)| (name, Some(form)))
}

/// What a pattern uses, either itself or through a reference to another message, such as `{ Black }`.
#[derive(Default)]
pub(super) struct Uses<'a> {
    pub variables: Vec<&'a str>,
    /// The variables that a choice goes by.
    pub selectors: Vec<&'a str>,
    /// The ids of messages, each with any attribute.
    references: Vec<(&'a str, Option<&'a str>)>,
}

pub(super) fn uses<'a>(bundle: &'a Bundle, pattern: &'a Pattern<&'a str>) -> Uses<'a> {
    let mut uses = Uses::default();
    uses.add_pattern(pattern);
    let mut followed = 0;
    while let Some(&reference) = uses.references.get(followed) {
        followed += 1;
        if let Some(pattern) = referred_to(bundle, reference) {
            uses.add_pattern(pattern);
        }
    }
    uses
}

fn referred_to<'a>(
    bundle: &'a Bundle,
    (id, attribute): (&str, Option<&str>),
) -> Option<&'a Pattern<&'a str>> {
    let message = bundle.get_message(id)?;
    match attribute {
        Some(attribute) => Some(message.get_attribute(attribute)?.value()),
        None => message.value(),
    }
}

impl<'a> Uses<'a> {
    fn add_pattern(&mut self, pattern: &'a Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &'a Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    self.selectors.push(id.name);
                }
                self.add_inline(selector);
                variants.iter().for_each(|it| self.add_pattern(&it.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &'a InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } if !self.variables.contains(&id.name) => {
                self.variables.push(id.name);
            }
            InlineExpression::MessageReference { id, attribute } => {
                let reference = (id.name, attribute.as_ref().map(|it| it.name));
                if !self.references.contains(&reference) {
                    self.references.push(reference);
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

/// What is wrong in one file, with the number of each line. `own` has the messages of all the
/// files of its language, and `english` shows which messages and variables exist.
pub(super) fn faults(source: &str, own: &Bundle, english: &Bundle) -> Vec<(usize, String)> {
    let (resource, errors) = match fluent_syntax::parser::parse(source) {
        Ok(resource) => (resource, Vec::new()),
        Err(partly_parsed) => partly_parsed,
    };
    let mut faults = Vec::new();
    for error in errors {
        // A brace that is never closed is noticed only in the next entry, which is not at fault.
        let last = error
            .slice
            .as_ref()
            .map_or(usize::MAX, |entry| entry.end - 1);
        faults.push((
            line_at(source, error.pos.start.min(last)),
            error.kind.to_string(),
        ));
    }
    for entry in &resource.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = message.id.name;
        let attributes = message.attributes.iter().map(|it| &it.value);
        let mut patterns = message.value.iter().chain(attributes);
        if let Some(fault) = patterns.find_map(|it| fault(id, it, own, english)) {
            let offset = id.as_ptr().addr() - source.as_ptr().addr();
            faults.push((line_at(source, offset), fault));
        }
    }
    faults.sort();
    faults
}

/// The number of the line that a byte of a file is on.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&it| it == b'\n').count()
}

fn fault(id: &str, pattern: &Pattern<&str>, own: &Bundle, english: &Bundle) -> Option<String> {
    let Some(original) = referred_to(english, (id, None)) else {
        return Some(format!("hexpost has no message {id}"));
    };
    let given = uses(english, original).variables;
    let used = uses(own, pattern);
    let is_given = |name| given.contains(&name) || Presentation::VARIABLES.contains(&name);
    let mut names = used.variables.iter().map(|it| name_and_form(it).0);
    if let Some(name) = names.find(|&name| !is_given(name)) {
        return Some(format!("{id} has no variable ${name}"));
    }
    let mut references = used.references.into_iter();
    let (other, attribute) = references.find(|&it| referred_to(own, it).is_none())?;
    let attribute = attribute.map(|it| format!(".{it}")).unwrap_or_default();
    Some(format!(
        "{id} uses {other}{attribute}, which this language lacks"
    ))
}
