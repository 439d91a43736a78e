//! The language that a mail plainly shows, by its prose or by its commands.
//!
//! "Hallo", "spielen" and "Ich würde gern mitmachen" show German. `f6` and "Hi" show nothing, and nor
//! does `play`, because English commands work in every language.

use std::sync::Arc;

use super::lines::{self, Label, Line, Subject};
use super::model::{BUILT_IN, Model};
use super::prose::Prose;
use super::tokens::tokens;
use super::words::{LANGUAGES, List};
use crate::club::plain_name;
use crate::command::{self, Parsed, Vocabulary};
use crate::mail::Typed;
use crate::wording::{Language, Languages};

/// How far a language's score must be ahead of the next one's. It is more than any one word adds.
pub(super) const PLAIN_LEAD: f32 = 8.0;
/// The lead that is enough beside one of the language's greetings.
const LEAD_WITH_GREETING: f32 = 2.0;
/// Shorter greetings and commands, such as "hej" and "ja", are words of many languages.
const SHORTEST_WORD: usize = 4;
/// Only this many lines are considered.
const MOST_LINES: usize = 40;

pub fn language_shown<'a>(
    subject: Subject,
    typed: &Typed,
    languages: &'a Languages,
) -> Option<&'a Arc<Language>> {
    shown_with(&BUILT_IN, PLAIN_LEAD, subject, typed, languages)
}

pub(super) fn shown_with<'a>(
    model: &Model,
    plain_lead: f32,
    subject: Subject,
    typed: &Typed,
    languages: &'a Languages,
) -> Option<&'a Arc<Language>> {
    // A button's words are ours.
    if matches!(subject, Subject::Tapped(_)) {
        return None;
    }
    let vocabulary = Vocabulary::default().and_all(languages);
    let all = lines::label(subject, typed, &vocabulary);
    let labelled =
        |label| Vec::from_iter(all.iter().filter(|it| it.label == label).take(MOST_LINES));
    let shown_by = |lines: &[&Line]| {
        let by_prose = by_prose(model, plain_lead, lines).and_then(|tag| languages.find(tag));
        by_prose.or_else(|| by_commands(model, lines, languages))
    };
    let body = labelled(Label::Message);
    // A Subject such as "Hello" says too little about someone who has typed a command.
    let is_command = |line: &Line| vocabulary.parse(&line.folded).command().is_some();
    let has_command = body
        .iter()
        .any(|it| is_english_command(it) || is_command(it));
    shown_by(&body).or_else(|| shown_by(&labelled(Label::Subject)).filter(|_| !has_command))
}

fn by_prose(model: &Model, plain_lead: f32, lines: &[&Line]) -> Option<&'static str> {
    let lines = lines.iter().copied().filter(|it| !is_english_command(it));
    let prose = Prose::new(lines.enumerate(), model);
    let mut scores = model.language_scores(&prose.tokens);
    let lead = scores.swap_remove(prose.language) - scores.into_iter().fold(0.0, f32::max);
    let has_greeting = prose.all().any(|at| {
        prose.tokens[at].plain.len() >= SHORTEST_WORD && prose.is_in(at, List::Greetings)
    });
    let is_plain = lead >= plain_lead || (has_greeting && lead >= LEAD_WITH_GREETING);
    (is_plain && !prose.is_foreign()).then_some(LANGUAGES[prose.language].tag)
}

/// Whether a line is an English command or an attempt at one. "I want to play" is a sentence too,
/// and so does not count.
fn is_english_command(line: &Line) -> bool {
    let is_command = match command::parse(&line.folded) {
        Parsed::Command(_) | Parsed::Wrong(_) => true,
        Parsed::Prose(hint) => hint.is_some() && line.folded.starts_with(char::is_lowercase),
    };
    is_command && !tokens(&line.folded).iter().any(|it| it.plain == "i")
}

/// The one language in whose words the most lines are commands. It may be one without examples.
fn by_commands<'a>(
    model: &Model,
    lines: &[&Line],
    languages: &'a Languages,
) -> Option<&'a Arc<Language>> {
    let count = |language: &Language| {
        let is_own = |line: &&&Line| is_command_in(language, line, model);
        lines.iter().filter(is_own).count()
    };
    let counts = Vec::from_iter(languages.iter().map(|it| (it, count(it))));
    let most = counts.iter().map(|(_, count)| *count).max()?;
    let mut best = counts.into_iter().filter(|(_, count)| *count == most);
    let (language, _) = best.next().filter(|_| most > 0)?;
    best.next().is_none().then_some(language)
}

fn is_command_in(language: &Language, line: &Line, model: &Model) -> bool {
    let parses = |line: &str| command::parse(line).command().is_some();
    let in_english = language.command_words().in_english(&line.folded);
    // One language's command may be an everyday word of another.
    let own = LANGUAGES.iter().position(|it| it.tag == language.tag);
    let is_commoner_elsewhere = || {
        let scores = model.language_scores(&tokens(&line.folded));
        let own = own.map_or(0.0, |at| scores[at]);
        scores.iter().any(|&score| score > own + LEAD_WITH_GREETING)
    };
    plain_name(&line.folded).len() >= SHORTEST_WORD
        && !parses(&line.folded)
        && in_english.iter().any(|it| parses(it))
        && !is_commoner_elsewhere()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(subject: &str, body: &str) -> String {
        let typed = Typed {
            body: body.lines().map(str::to_owned).collect(),
            ..Typed::default()
        };
        let languages = Languages::default();
        let shown = language_shown(Subject::Typed(subject), &typed, &languages);
        shown.map_or(String::new(), |it| it.tag.clone())
    }

    #[test]
    fn greetings_sentences_and_native_commands_show_a_language() {
        let expected = [
            (
                "en",
                "Hello|Good morning!|I want to play|How does this work?",
            ),
            (
                "de",
                "Hallo|Guten Tag|Moin!|spielen|Hilfe|Hi, wie geht das hier?",
            ),
            (
                "fr",
                "Bonjour|Salut !|jouer|aide|Je voudrais apprendre ce jeu.",
            ),
            ("es", "Hola|Buenos días|jugar|ayuda|¿Cómo funciona esto?"),
            (
                "pl",
                "Cześć|czesc|Dzień dobry|graj|pomoc|Chciałbym zagrać w Hexa.",
            ),
            (
                "",
                "|Hi|Hej|Ja!|ok|f6|play|help|no|test|Hex|Pierre Dupont|pause 10",
            ),
            (
                "",
                "play size 7 level beginner no swap|vacation 10 weeks|name Hans Meier",
            ),
            (
                "",
                "Ciao, vorrei giocare|Ik wil graag meespelen|Здравствуйте",
            ),
        ];
        let mut wrong = Vec::new();
        for (tag, texts) in expected {
            let found = texts.split('|').map(|text| (text, shown("", text)));
            wrong.extend(found.filter(|(_, found)| found != tag));
        }
        assert!(wrong.is_empty(), "{wrong:?}");
    }

    #[test]
    fn the_subject_counts_only_if_the_text_leaves_the_language_open() {
        assert_eq!(shown("Bonjour", ""), "fr");
        assert_eq!(shown("spielen", "Ann"), "de");
        assert_eq!(shown("Hello", "Cześć"), "pl");
        assert_eq!(shown("Hello", "play"), "");
    }
}
