//! The answer to a person's first mail, and the buttons that get a newcomer started.

use super::button::Button;
use super::help::example_game;
use super::letter::Letter;
use crate::coach::Lesson;
use crate::hex::Size;
use crate::wording::messages;

messages! {
    WelcomeHeadline,
    WhatHexIs,
    LearnButton,
    pub(super) PlayButton,
    InviteButton,
    KnowHexButton,
}

/// `may_invite` is false in a club where only the organisers invite people.
pub fn welcome(letter: &mut Letter, may_invite: bool) {
    letter.headline(WelcomeHeadline);
    letter.say(WhatHexIs);
    example_game(letter);
    first_steps(letter, may_invite);
}

pub fn first_steps(letter: &mut Letter, may_invite: bool) {
    let usual_game = format!("play size {}", Size::STANDARD.side());
    let buttons = [
        Some(first_lesson()),
        Some(Button::labelled(PlayButton, "play")),
        may_invite.then(|| Button::labelled(InviteButton, "invite")),
        Some(Button::labelled(KnowHexButton, usual_game)),
    ];
    letter.offer(buttons.into_iter().flatten());
}

pub fn first_lesson() -> Button {
    Button::labelled(LearnButton, format!("learn {}", Lesson::all()[0].name()))
}
