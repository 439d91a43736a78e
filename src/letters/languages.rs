//! The choice of languages. Each goes by its own name, so that it can be found by someone who cannot
//! read the rest of the mail.

use super::button::Button;
use super::letter::{Block, Letter};
use crate::wording::{Language, Languages, Message, capitalised, messages};

messages! {
    OtherLanguages { names: String },
    YourLanguage { name: String },
}

/// The answer to `set language` alone.
pub fn list_languages(letter: &mut Letter, languages: &Languages, current: &Language) {
    letter.say(YourLanguage {
        name: current.own_name().to_owned(),
    });
    letter.offer(languages.iter().map(|it| button(it)));
}

/// Adds a newcomer's line about the other languages, unless the letter has it already.
pub fn offer_languages(letter: &mut Letter, languages: &Languages, current: &Language) {
    let others = Vec::from_iter(languages.iter().filter(|it| it.tag != current.tag));
    let names = Vec::from_iter(others.iter().map(|it| capitalised(it.own_name()))).join(", ");
    let line = Message::from(OtherLanguages { names });
    let is_line = |block: &Block| matches!(block, Block::Paragraph(it) if *it == line);
    if !letter.blocks.iter().any(is_line) {
        letter.say(line);
        letter.offer(others.iter().map(|it| button(it).only_in_html()));
    }
}

fn button(language: &Language) -> Button {
    let command = format!("set language {}", language.tag);
    Button::labelled(Message::Verbatim(capitalised(language.own_name())), command)
}
