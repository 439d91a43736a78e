//! What a mail is made of, and how it is laid out as text and as HTML. The words are in `locales/`.

mod advice;
mod beginner;
mod button;
mod events;
mod game;
mod help;
mod languages;
mod layout;
mod lessons;
mod letter;
mod names;
mod overview;
mod profile;
mod reasons;
mod review;
mod review_file;
mod standings;
mod stats;
mod stored;
mod study;
mod welcome;

pub use advice::{CoachSubject, advice, first_stone, openings};
pub use beginner::{simple_hint, simple_reason, simple_review};
pub use button::Button;
pub use events::{
    EventStartsAt, EventSubject, LeagueWasStopped, SeasonView, event_kind, event_limits,
    event_rules, event_start, more_on_ties, standings_title,
};
pub use game::{
    GameView, Occasion, RowVersus, hexworld_link, note, plan, proposal_in_words, proposed_terms,
};
pub use help::{
    ClubLink, HouseRules, about_club, example_game, explain, help, help_on, own_words, rules,
};
pub use languages::{list_languages, offer_languages};
pub use layout::Worded;
pub use lessons::{
    after_solving, exercise, exercise_subject, introduction, lesson_list, ruling, why_in_exercise,
};
pub use letter::{Block, Letter, as_relayed};
pub use names::{full_name, leading_name};
pub use overview::{Section, SectionForm, overview};
pub use profile::Profile;
pub use review::{critique, review};
pub use review_file::attach_review;
pub use standings::{LadderRow, RatingRow, ladder, other_ladders, rating, ratings};
pub use stats::stats;
pub use stored::StoredLetter;
pub use study::{
    CellIsVariation, EarlierBoard, PromptInStudy, board_of_study, go_on_in_game, go_on_in_study,
    line_is_over, place_of_study,
};
pub use welcome::{first_lesson, first_steps, welcome};
