//! The answers to `help` and `rules`.

use super::{Block, Diagram, Letter};
use crate::command::{CATALOG, Topic};
use crate::hex::{Game, Level, Rules, Size};

const RULES: &str = include_str!("../../templates/rules.txt");
const EXAMPLE_GAME: &str = "c3 c2 d2 d1 e1 c4 b4 b5 a5";

pub fn rules(letter: &mut Letter) {
    let example = Size::new(5)
        .ok()
        .and_then(|size| Game::from_notation(Rules::standard(size), EXAMPLE_GAME.split(' ')));
    for paragraph in RULES.trim().split("\n\n") {
        match example.as_ref().filter(|_| paragraph == "[board]") {
            Some(game) => letter.blocks.push(Block::Board(Diagram::of(game))),
            None => letter.say(paragraph),
        }
    }
}

/// One topic, or all of them.
pub fn help(letter: &mut Letter, topic: Option<Topic>, extra_levels: &[(Level, Size)]) {
    letter.say("This address plays the board game Hex. Reply to any of its mails, with one command a line, in any letter case.");
    for topic in Topic::ALL
        .into_iter()
        .filter(|&it| topic.is_none_or(|wanted| wanted == it))
    {
        let (title, remark) = introduction(topic);
        letter.blocks.push(Block::Headline(format!(
            "{title} (`help {}`)",
            topic.name()
        )));
        letter.say(remark);
        let entries = CATALOG.iter().filter(|entry| entry.topic == topic);
        let extras = extra_levels
            .iter()
            .filter(|_| topic == Topic::Starting)
            .map(|(level, largest)| {
                (
                    format!("play level {level}"),
                    format!("another engine, on boards up to {largest}"),
                )
            });
        let rows = entries
            .map(|entry| (entry.example.to_owned(), entry.effect.to_owned()))
            .chain(extras);
        letter.blocks.push(Block::Table(rows.collect()));
    }
}

fn introduction(topic: Topic) -> (&'static str, &'static str) {
    match topic {
        Topic::Moves => (
            "In a game",
            "A reply to a game's latest mail needs no game number.",
        ),
        Topic::Starting => (
            "Starting a game",
            "Options can be combined. Without any, the board is 11x11, the level is club, you open, and swap is allowed.",
        ),
        Topic::People => (
            "Playing people",
            "The options of `play` work here too, but for the level. Games are rated unless you say otherwise or give a handicap.",
        ),
        Topic::Clocks => (
            "Clocks",
            "Between people, each player has a number of days, and gains some with each move, up to that number. I remind you at \
             least twice before it runs out, and then spend your vacation days before you lose.",
        ),
        Topic::Ladder => (
            "The ladder",
            "Challenge a player a little above you. If you win, you take their rung, and those between drop one.",
        ),
        Topic::Coach => (
            "The coach",
            "I help in games against the bot and with finished games, and never with a game in progress between people.",
        ),
        Topic::Records => (
            "Records and boards to print",
            "I read SGF, Little Golem's files, HexWorld links and text boards. Attach or paste one beside `analyze`, `review` or `print`.",
        ),
        Topic::Pbem => (
            "Richard's PBeM Server",
            "That server's commands work here too, in the Subject or the text. Nobody else needs a password.",
        ),
        Topic::Account => (
            "Your account",
            "Replying to one of my mails is all the proof I need of who you are.",
        ),
    }
}
