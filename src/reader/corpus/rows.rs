//! The rows of the corpus, and the situations that they are written for.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::club::GameId;
use crate::command::{self, Vocabulary, Written};
use crate::hex::{Game, Rules, Size};
use crate::mail::{self, SentText, Typed};
use crate::reader::model::Model;
use crate::reader::reading::read_with;
use crate::reader::words::LANGUAGES;
use crate::reader::{Offer, Position, Reading, Scene, Subject};
use crate::wording::Languages;

static CLUB: LazyLock<Languages> = LazyLock::new(Languages::default);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    /// Must act.
    Act,
    /// May ask.
    Ask,
    /// Must not act, and should reach the opponent.
    Talk,
    /// Must not act.
    Nothing,
}

pub struct Row {
    pub language: &'static str,
    /// The language in which its writer reads our mail. It is the row's own, unless a test changes it.
    pub setting: &'static str,
    pub situation: String,
    pub label: Label,
    /// The command that it means, or is likeliest to.
    pub meaning: Option<Written>,
    pub text: String,
    pub typed: Typed,
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

impl Row {
    pub fn examples() -> Vec<Row> {
        let file = |tag| Row::all_in(&format!("locales/{tag}/examples.txt"), tag);
        LANGUAGES.iter().flat_map(|it| file(it.tag)).collect()
    }

    pub fn set_aside() -> Vec<Row> {
        let file = |tag| Row::all_in(&format!("tests/corpus/set-aside-{tag}.txt"), tag);
        LANGUAGES.iter().flat_map(|it| file(it.tag)).collect()
    }

    pub fn other_languages() -> Vec<Row> {
        Row::all_in("tests/corpus/other-languages.txt", "other")
    }

    fn all_in(path: &str, language: &'static str) -> Vec<Row> {
        let file = fs::read_to_string(project_file(path)).unwrap();
        let rows = file
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        rows.map(|line| Row::parse(line, language).unwrap_or_else(|| panic!("{path}: {line}")))
            .collect()
    }

    fn parse(line: &str, language: &'static str) -> Option<Row> {
        let [situation, label, meaning, text] = line.splitn(4, " | ").collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let text = text.replace("\\n", "\n");
        let raw =
            format!("From: ann@example.org\nContent-Type: text/plain; charset=utf-8\n\n{text}\n");
        let context = mail::Context {
            own_address: &"hex@club.test".parse().ok()?,
            authserv_id: None,
        };
        let mail = mail::read(raw.as_bytes(), false, &context);
        Some(Row {
            language,
            setting: language,
            situation: situation.to_owned(),
            label: match label {
                "act" => Label::Act,
                "ask" => Label::Ask,
                "talk" => Label::Talk,
                "nothing" => Label::Nothing,
                _ => return None,
            },
            meaning: match meaning {
                "-" => None,
                _ => Some(command::parse(meaning).command()?),
            },
            typed: mail.text.ok()?.typed(&SentText::default()).ok()?,
            text,
        })
    }

    pub fn read(&self, model: &Model) -> Reading {
        read_with(model, Subject::None, &self.typed, &self.scene())
    }

    pub fn scene(&self) -> Scene<'static> {
        let situation = self.situation.as_str();
        let language = CLUB.find(self.setting).unwrap_or(CLUB.english());
        let empty = Scene {
            vocabulary: Vocabulary::of(language).in_club(&CLUB),
            ..Scene::default()
        };
        let moves = match situation {
            "none" => return empty,
            "invited" => "",
            "opened" | "bot-opened" => "e5",
            "game" | "bot" | "asked" => "e5 e4 d7 f5 f3 c7",
            _ => panic!("there is no situation {situation}"),
        };
        let rules = Rules::standard(Size::new(9).unwrap());
        let game = Game::from_notation(rules, moves.split_whitespace()).unwrap();
        let position = Position {
            board: game.board().clone(),
            against_person: !situation.starts_with("bot"),
            may_move: true,
            may_swap: situation.ends_with("opened"),
            moves: game.moves().len(),
            offer: (situation == "invited").then_some(Offer::Shown),
        };
        Scene {
            answered: Some(GameId(100)),
            games: vec![(GameId(100), position.clone())],
            position: Some(position),
            has_question: situation == "asked",
            // The club has no players, ladders or events that a row could name.
            lacks_name: Some(&|command| command.name_in_club().is_some()),
            ..empty
        }
    }
}
