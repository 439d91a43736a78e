//! What the models see of a text.
//!
//! A move is judged in parts: the clause of its cell must state it, and every other clause or sentence
//! must let it stand. The chances of the parts are multiplied, so that no amount of friendly talk
//! makes up for one "scratch that". A request is judged by the text as a whole.

use std::ops::Range;

use super::model::Features;
use super::prose::Prose;
use super::scene::Scene;
use super::tokens::Kind;
use super::words::{LANGUAGES, List};

/// The word lists that bear on whether a move is meant, with the names of their features.
const LISTS_ABOUT_MOVES: [(List, &str); 11] = [
    (List::Greetings, "greeting"),
    (List::Thanks, "thanks"),
    (List::Courtesies, "courtesy"),
    (List::Announcements, "announcement"),
    (List::MoveWords, "move word"),
    (List::Yes, "yes"),
    (List::No, "no"),
    (List::Negations, "negation"),
    (List::Hedges, "hedge"),
    (List::Retractions, "retraction"),
    (List::Delays, "delay"),
];

pub struct Text<'a> {
    prose: &'a Prose,
    /// The word for each token. All cells share one word, and so do all numbers and all addresses.
    words: Vec<&'a str>,
    language: &'static str,
}

impl<'a> Text<'a> {
    /// `cell` is the position of the token whose move is being judged, if there is one.
    pub fn new(prose: &'a Prose, scene: &Scene, cell: Option<usize>) -> Text<'a> {
        let words = prose
            .tokens
            .iter()
            .enumerate()
            .map(|(at, token)| match token.kind {
                kind if cell.is_some_and(|at| prose.tokens[at].kind == kind) => "SAME",
                Kind::Cell(cell) if scene.is_free(cell) => "CELL",
                Kind::Cell(_) => "STONE",
                Kind::Number => "NUMBER",
                Kind::Address => "ADDRESS",
                _ if prose.is_name(at) => "NAME",
                _ => &token.plain,
            });
        Text {
            prose,
            words: words.collect(),
            language: LANGUAGES[prose.language].tag,
        }
    }

    /// The features for the question "does this cell's clause state it as the move?"
    pub fn statement_of(&self, cell: usize) -> Features {
        let Text {
            prose,
            words,
            language,
        } = self;
        let (clause, sentence) = (prose.clause(cell), prose.sentence(cell));
        let word = |at: usize, offset| {
            at.checked_add_signed(offset)
                .and_then(|at| words.get(at))
                .map_or("$", |it| *it)
        };
        let mut features = Features::default();
        for (side, step) in [("before", -1), ("after", 1)] {
            features.add(&[language, side, word(cell, step)], 1.0);
            features.add(
                &[language, side, word(cell, step), word(cell, 2 * step)],
                1.0,
            );
        }
        features.add(&[language, "first", words[clause.start]], 1.0);
        features.add(&["clause starts", word(clause.start, -1)], 1.0);
        features.add(&["clause ends", word(clause.end, 0)], 1.0);
        features.add(&["sentence ends", word(sentence.end, -1)], 1.0);
        let shapes = [
            format!(
                "lengths {} {}",
                (cell - clause.start).min(4),
                (clause.end - cell).min(4)
            ),
            format!(
                "others {} {}",
                words[..cell].contains(&"CELL"),
                words[cell..].contains(&"CELL")
            ),
            format!(
                "place {} {}",
                sentence.start == 0,
                sentence.end == words.len()
            ),
            format!(
                "capital {} {}",
                prose.tokens[cell].is_capitalised,
                clause.start == cell
            ),
        ];
        shapes.iter().for_each(|shape| features.add(&[shape], 1.0));
        for at in clause.start.max(cell.saturating_sub(2))..clause.end.min(cell + 3) {
            let side = if at < cell {
                "just before"
            } else {
                "just after"
            };
            self.lists(at)
                .for_each(|list| features.add(&[side, list], 1.5));
        }
        for at in sentence.filter(|at| !clause.contains(at)) {
            features.add(&[language, "sentence", words[at]], 0.5);
        }
        self.add_words(&mut features, "left", clause.start..cell);
        self.add_words(&mut features, "right", cell + 1..clause.end);
        features
    }

    /// The features for the question "does this let the move stand?", once for each sentence or
    /// part of a sentence outside `own`.
    pub fn remarks_on(&self, own: Range<usize>) -> Vec<Features> {
        let mut remarks = Vec::new();
        for (side, range) in [
            ("above", 0..own.start),
            ("below", own.end..self.words.len()),
        ] {
            for (rank, sentence) in self.prose.sentences(range).enumerate() {
                let mut features = Features::default();
                if sentence.end == own.start || (side == "below" && rank == 0) {
                    features.add(&[side, "adjacent"], 1.0);
                }
                self.add_words(&mut features, side, sentence);
                remarks.push(features);
            }
        }
        remarks
    }

    /// The features for the question "what does this text ask for?"
    pub fn request(&self, situation: &str) -> Features {
        let mut features = Features::default();
        for (at, word) in self.words.iter().enumerate() {
            let before = at.checked_sub(1).map_or("^", |at| self.words[at]);
            features.add(&["request word", word], 1.0);
            features.add(&["request stem", start(word, 4)], 1.0);
            features.add(&["request stem", start(word, 6)], 1.0);
            features.add(&["request pair", start(before, 6), start(word, 6)], 1.0);
        }
        // Without this scaling, the model would be sure of any long text.
        let scale = (features.0.len() as f32).powf(-0.25);
        features.0.iter_mut().for_each(|(_, value)| *value *= scale);
        for at in self.prose.all() {
            let clause = self.prose.clause(at).start..at;
            let negated = if self.prose.has(clause, List::Negations) {
                "negated"
            } else {
                ""
            };
            self.lists(at)
                .for_each(|list| features.add(&["request list", list], 0.5));
            for list in &self.prose.lists[at] {
                match list {
                    List::Cue(request) => features.add(&["cue", request.name(), negated], 1.2),
                    List::Period(_) => features.add(&["period"], 1.0),
                    _ => {}
                }
            }
        }
        features.add(&["situation", situation], 1.0);
        features.add(
            &["request length", &(self.words.len() / 5).min(4).to_string()],
            0.5,
        );
        features
    }

    fn add_words(&self, features: &mut Features, zone: &str, range: Range<usize>) {
        let Text {
            prose,
            words,
            language,
        } = self;
        let new_words = range
            .clone()
            .filter(|&at| prose.is_new[at] && words[at] != "NAME")
            .count();
        let is_in_clause = if ["left", "right"].contains(&zone) {
            "yes"
        } else {
            "no"
        };
        features.add(&[zone], 2.0);
        features.add(&[zone, "new words"], new_words.min(4) as f32 / 2.0);
        features.add(
            &[zone, "length", &(range.len().min(12) / 2).to_string()],
            1.0,
        );
        for at in range.clone() {
            let word = words[at];
            let before = if at == range.start {
                "^"
            } else {
                words[at - 1]
            };
            let is_word = prose.tokens[at].kind == Kind::Word;
            features.add(&[if is_word { language } else { "" }, zone, word], 1.0);
            features.add(&[language, zone, "pair", before, word], 0.7);
            if is_word && word.len() > 3 {
                let ending = &word[word.ceil_char_boundary(word.len() - 3)..];
                features.add(&[language, zone, "stem", start(word, 4)], 0.7);
                features.add(&[language, zone, "ending", ending], 0.4);
            }
            features.add(
                &[language, "either side", is_in_clause, start(word, 5)],
                0.7,
            );
            let clause = prose.clause(at);
            for list in self.lists(at) {
                features.add(&[zone, "list", list], 1.5);
                for (edge, is_there) in [
                    ("starts", at == clause.start),
                    ("ends", at + 1 == clause.end),
                ] {
                    if is_there {
                        features.add(&[zone, edge, list], 1.0);
                    }
                }
            }
        }
    }

    fn lists(&self, at: usize) -> impl Iterator<Item = &'static str> {
        let lists = LISTS_ABOUT_MOVES
            .iter()
            .filter(move |(list, _)| self.prose.is_in(at, *list));
        lists.map(|(_, name)| *name)
    }
}

fn start(word: &str, bytes: usize) -> &str {
    &word[..word.floor_char_boundary(bytes)]
}
