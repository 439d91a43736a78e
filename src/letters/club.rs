//! The club in its own words.

use super::letter::{Block, Letter};
use crate::club::{About, paragraphs_of};
use crate::wording::{Message, messages};

messages! {
    WelcomeToClub { club: String },
    HouseRules,
    pub ClubLink,
}

/// Adds nothing for a club that has said nothing about itself.
pub fn about_club(letter: &mut Letter, about: &About) {
    if let Some(club) = about.name.clone() {
        letter.headline(WelcomeToClub { club });
    }
    own_words(letter, &about.welcome);
    if !about.house_rules.is_empty() {
        letter.headline(HouseRules);
        own_words(letter, &about.house_rules);
    }
    if let Some(url) = about.url.clone() {
        letter.add(Block::Link(ClubLink.into(), url));
    }
}

/// An organiser's text.
pub fn own_words(letter: &mut Letter, text: &str) {
    for paragraph in paragraphs_of(text) {
        letter.say(Message::Verbatim(paragraph));
    }
}
