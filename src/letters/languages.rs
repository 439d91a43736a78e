//! The choice of languages. Each goes by its own name, so that it can be found by someone who cannot
//! read the rest of the mail.

use super::button::Button;
use super::letter::{Block, Letter};
use crate::wording::{Language, Languages, Message, capitalised, messages};

messages! {
    OtherLanguages,
    YourLanguage { name: String },
}

/// The answer to `set language` alone.
pub fn list_languages(letter: &mut Letter, languages: &Languages, current: &Language) {
    letter.say(YourLanguage {
        name: current.own_name().to_owned(),
    });
    letter.offer(
        languages
            .iter()
            .map(|it| Button::labelled(label(it), command(languages, it))),
    );
}

/// Adds a newcomer's choice of the other languages, unless the letter has it already. In plain text,
/// each has its command in its own words.
pub fn offer_languages(letter: &mut Letter, languages: &Languages, current: &Language) {
    let line = Message::from(OtherLanguages);
    let is_line = |block: &Block| matches!(block, Block::Paragraph(it) if *it == line);
    if letter.blocks.iter().any(is_line) {
        return;
    }
    letter.say(line);
    let others = languages.iter().filter(|it| it.tag != current.tag);
    letter.offer(others.map(|other| {
        let command = command(languages, other);
        let own_words = other.command_words().command_line(&command);
        let name = capitalised(other.own_name());
        Button::Labelled {
            command,
            label: label(other),
            in_text: Message::Verbatim(format!("{name}: `{own_words}`")),
        }
    }));
}

fn label(language: &Language) -> Message {
    Message::Verbatim(capitalised(language.own_name()))
}

/// The command that chooses a language. It has the tag only if the name would choose another.
fn command(languages: &Languages, language: &Language) -> String {
    let name = language.own_name();
    match languages
        .named(name)
        .is_some_and(|it| it.tag == language.tag)
    {
        true => format!("set language {name}"),
        false => format!("set language {}", language.tag),
    }
}
