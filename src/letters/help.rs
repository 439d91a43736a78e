//! The texts that introduce the game and the club: `help`, `rules` and the club's own welcome.

use super::button::Button;
use super::game::role;
use super::letter::{Block, Letter};
use crate::club::{About, paragraphs_of};
use crate::command::{CATALOG, CatalogEntry, RulePoint, Topic};
use crate::draw::Diagram;
use crate::hex::{Game, Level, Rules, Seat, Size};
use crate::wording::{Message, messages};

const EXAMPLE_GAME: &str = "c3 c2 d2 d1 e1 c4 b4 b5 a5";
/// The entries of the catalogue that the short `help` lists.
const ESSENTIALS: [&str; 8] = [
    "play",
    "hint",
    "undo",
    "rules",
    "learn",
    "challenge NAME",
    "organiser TEXT",
    "stop",
];

messages! {
    RulesBoard,
    RulesPlay,
    RulesCells,
    RulesSwap,
    RulesTip,
    RulesHistory,
    ExplainSwap,
    NoSwapHere,
    ExplainEdges,
    HelpIntroduction,
    HelpTopics,
    HelpAllButton,
    HelpHeadline { title: Message, topic: Message },
    HelpExtraLevel { largest: Size },

    WelcomeToClub { club: String },
    pub HouseRules,
    pub ClubLink,
}

pub fn rules(letter: &mut Letter) {
    letter.say(RulesBoard);
    letter.say(RulesPlay);
    example_game(letter);
    letter.say(RulesCells);
    letter.say(RulesSwap);
    letter.say(RulesTip);
    letter.say(RulesHistory);
}

/// Adds the board of a small game that has been won.
pub fn example_game(letter: &mut Letter) {
    if let Ok(size) = Size::new(5)
        && let Some(game) = Game::from_notation(Rules::standard(size), EXAMPLE_GAME.split(' '))
    {
        letter.add(Block::Board(Diagram::of(&game)));
    }
}

/// Explains one rule. `playing` is the game that the reader asks in, with their seat.
pub fn explain(letter: &mut Letter, point: RulePoint, playing: Option<(&Game, Seat)>) {
    letter.say(match point {
        RulePoint::Swap => {
            let lacks_swap = playing.is_some_and(|(game, _)| !game.rules().opening.allows_swap());
            Message::from(ExplainSwap).then(lacks_swap.then_some(NoSwapHere))
        }
        RulePoint::Edges => {
            let own = playing.map(|(game, seat)| role(game.color_of(seat)));
            Message::from(ExplainEdges).then(own)
        }
    });
}

/// The short overview: a few commands, and a button for each topic.
pub fn help(letter: &mut Letter, topics: impl Iterator<Item = Topic>) {
    letter.say(HelpIntroduction);
    let entry = |example: &&str| CATALOG.iter().find(|entry| entry.example == *example);
    let rows = ESSENTIALS.iter().filter_map(entry).map(row);
    letter.add(Block::Table(rows.collect()));
    letter.say(HelpTopics);
    let button = |topic: Topic| {
        let [title, _] = topic_ids(topic).map(Message::named);
        Button::labelled(title, format!("help {}", <&str>::from(topic)))
    };
    let everything = Button::labelled(HelpAllButton, "help all");
    letter.offer(topics.map(button).chain([everything]));
}

/// Lists the commands of one topic.
pub fn help_on(letter: &mut Letter, topic: Topic, extra_levels: &[(Level, Size)]) {
    let [title, remark] = topic_ids(topic).map(Message::named);
    letter.headline(HelpHeadline {
        title,
        topic: Message::keywords(<&str>::from(topic)),
    });
    letter.say(remark);
    let mut rows = Vec::new();
    for entry in CATALOG.iter().filter(|entry| entry.topic == topic) {
        if let Some(id) = heading_id(entry) {
            letter.add(Block::Table(std::mem::take(&mut rows)));
            letter.headline(Message::named(id));
        }
        rows.push(row(entry));
    }
    if topic == Topic::Starting {
        for &(level, largest) in extra_levels {
            let example = Message::Command(format!("play level {level}"));
            rows.push((example, HelpExtraLevel { largest }.into()));
        }
    }
    letter.add(Block::Table(rows));
}

fn row(entry: &CatalogEntry) -> (Message, Message) {
    (
        Message::example(entry.example),
        Message::named(entry_id(entry)),
    )
}

fn topic_ids(topic: Topic) -> [String; 2] {
    ["title", "remark"].map(|part| format!("topic-{}-{part}", <&str>::from(topic)))
}

fn heading_id(entry: &CatalogEntry) -> Option<String> {
    entry.heading.map(|heading| format!("heading-{heading}"))
}

/// The help for `play size 9` is the message `help-play-size-9`.
fn entry_id(entry: &CatalogEntry) -> String {
    let words = entry.example.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    format!("help-{}", words.join("-").to_lowercase())
}

/// Adds the club's welcome, house rules and link, as far as it has any.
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

/// Adds a text that an organiser wrote, a paragraph at a time.
pub fn own_words(letter: &mut Letter, text: &str) {
    for paragraph in paragraphs_of(text) {
        letter.say(Message::Verbatim(paragraph));
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::wording::{DeclaredByTable, Languages};

    inventory::submit!(DeclaredByTable(|| {
        let topics = Topic::VARIANTS.iter().copied().flat_map(topic_ids);
        let headings = CATALOG.iter().filter_map(heading_id);
        topics
            .chain(headings)
            .chain(CATALOG.iter().map(entry_id))
            .collect()
    }));

    #[test]
    fn the_players_guide_lists_every_command_as_the_help_does() {
        let guide = include_str!("../../docs/playing.md");
        let languages = Languages::default();
        for entry in CATALOG.iter().filter(|it| it.topic != Topic::Organising) {
            let effect = languages
                .english()
                .words(&Message::named(entry_id(entry)))
                .unwrap();
            let row = format!("| `{}` | {effect} |", entry.example);
            assert!(guide.contains(&row), "docs/playing.md lacks the row\n{row}");
        }
    }
}
