//! Fitting the models to the examples, by logistic regression.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::prelude::*;
use sha2::{Digest, Sha256};

use super::rows::{Label, Row};
use crate::command::Vocabulary;
use crate::command::{Action, MailCommand, Options, Written, fold};
use crate::hex::Move;
use crate::reader::features::Text;
use crate::reader::lines::{self, Subject};
use crate::reader::model::{
    Entry, Features, HEADER_BYTES, Model, SCALE, sigmoid, softmax, word_feature,
};
use crate::reader::moves::last_mentions;
use crate::reader::prose::Prose;
use crate::reader::requests::{self, CLASSES, Request};
use crate::reader::tokens::{Kind, tokens};
use crate::reader::words::LANGUAGES;

const EPOCHS: usize = 8;
const MOVE_RATE: f32 = 0.15;
const REQUEST_RATE: f32 = 0.6;
/// The share of features that each step leaves out, so that the model leans on no single one.
const DROPOUT: f32 = 0.2;
/// How far a row that may be asked about counts as meaning its command.
const UNCLEAR: f32 = 0.4;
/// A smaller weight is not stored.
const SMALLEST_WEIGHT: f32 = 0.1;

/// A cell: the features of its clause and then of each remark, and whether it is played.
struct MoveLesson(Vec<Features>, f32);

struct RequestLesson {
    features: Features,
    possible: [bool; CLASSES],
    class: usize,
    share: f32,
}

/// All that the model is made from.
pub struct Lessons {
    /// For a word's hash and a language, how many rows have the word.
    counts: BTreeMap<(u32, usize), usize>,
    moves: Vec<MoveLesson>,
    requests: Vec<RequestLesson>,
}

impl Lessons {
    pub fn of(rows: &[&Row]) -> Lessons {
        let mut counts = BTreeMap::new();
        for row in rows {
            let language = LANGUAGES
                .iter()
                .position(|it| it.tag == row.language)
                .unwrap();
            let words = row.text.lines().flat_map(|line| tokens(&fold(line)));
            let words = words.filter(|it| it.kind == Kind::Word);
            for word in BTreeSet::from_iter(words.map(|it| word_feature(&it.plain))) {
                *counts.entry((word, language)).or_default() += 1;
            }
        }
        // Each row is seen as if the others were all that we knew, so that new words occur.
        let others = pack([0; HEADER_BYTES], count_entries(&counts, 1));
        let mut lessons = Lessons {
            counts,
            moves: Vec::new(),
            requests: Vec::new(),
        };
        rows.iter().for_each(|row| lessons.add(row, &others));
        lessons
    }

    fn add(&mut self, row: &Row, others: &Model) {
        let scene = row.scene();
        let lines = lines::label(Subject::None, &row.typed, &Vocabulary::default());
        let said = lines.iter().filter(|line| line.label.is_said());
        let prose = Prose::new(said.enumerate(), others);
        let share = if row.label == Label::Ask {
            UNCLEAR
        } else {
            1.0
        };
        let meaning = row.meaning.as_ref();
        for (cell, at) in last_mentions(&prose) {
            if scene.position.is_some() && scene.is_free(cell) {
                let text = Text::new(&prose, &scene, Some(at));
                let mut parts = vec![text.statement_of(at)];
                parts.extend(text.remarks_on(prose.clause(at)));
                let is_meant = meaning == Some(&Written::of_move(Move::Place(cell)));
                self.moves
                    .push(MoveLesson(parts, if is_meant { share } else { 0.0 }));
            }
        }
        let class = meaning.and_then(request_in).map_or(CLASSES - 1, |it| it.0);
        let mut possible = requests::possible_classes(&scene);
        possible[class] = true;
        self.requests.push(RequestLesson {
            features: Text::new(&prose, &scene, None).request(requests::situation(&scene)),
            possible,
            class,
            share,
        });
    }

    /// A model with only the counts of words, which is all that telling languages apart needs.
    pub fn counts_alone(&self) -> Model {
        pack([0; HEADER_BYTES], count_entries(&self.counts, 0))
    }

    /// It changes with the examples, the lists of words, the features and the constants above.
    pub fn fingerprint(&self) -> [u8; HEADER_BYTES] {
        let constants = (
            EPOCHS,
            MOVE_RATE,
            REQUEST_RATE,
            DROPOUT,
            SMALLEST_WEIGHT,
            SCALE,
        );
        let mut digest = Sha256::new_with_prefix(format!("{constants:?} {:?}", self.counts));
        let mut add = |features: &Features, label: f32| {
            features
                .0
                .iter()
                .for_each(|(hash, _)| digest.update(hash.to_be_bytes()));
            digest.update(label.to_be_bytes());
        };
        for MoveLesson(parts, target) in &self.moves {
            parts.iter().for_each(|part| add(part, *target));
        }
        for lesson in &self.requests {
            add(&lesson.features, lesson.class as f32 + lesson.share);
        }
        digest.finalize()[..HEADER_BYTES].try_into().unwrap()
    }

    pub fn fit(&self) -> Model {
        let mut entries = count_entries(&self.counts, 0);
        entries.extend(self.fit_moves().entries());
        entries.extend(self.fit_requests().entries());
        pack(self.fingerprint(), entries)
    }

    /// The chance of a move is the product of the chances of its parts.
    fn fit_moves(&self) -> Weights<1> {
        let mut weights = Weights::default();
        let mut rng = SmallRng::seed_from_u64(1948);
        for MoveLesson(parts, target) in shuffled(&self.moves) {
            let parts = Vec::from_iter(parts.iter().map(|it| with_dropout(it, &mut rng)));
            let chances = Vec::from_iter(parts.iter().map(|it| sigmoid(weights.scores(it)[0])));
            let chance = chances.iter().product::<f32>().min(0.9999);
            let slope = (1.0 - target) * chance / (1.0 - chance) - target;
            for (part, chance) in parts.iter().zip(chances) {
                weights.descend(part, [slope * (1.0 - chance)], MOVE_RATE);
            }
        }
        weights
    }

    fn fit_requests(&self) -> Weights<CLASSES> {
        let mut weights = Weights::default();
        let mut rng = SmallRng::seed_from_u64(1948);
        for lesson in shuffled(&self.requests) {
            let features = with_dropout(&lesson.features, &mut rng);
            let mut slopes = weights.scores(&features);
            softmax(&mut slopes, &lesson.possible);
            slopes[lesson.class] -= lesson.share;
            slopes[CLASSES - 1] -= 1.0 - lesson.share;
            weights.descend(&features, slopes, REQUEST_RATE);
        }
        weights
    }
}

fn with_dropout(features: &Features, rng: &mut SmallRng) -> Features {
    let kept = features.0.iter().filter(|_| rng.random::<f32>() >= DROPOUT);
    Features(
        kept.map(|&(hash, value)| (hash, value / (1.0 - DROPOUT)))
            .collect(),
    )
}

/// The request that a command is an instance of.
fn request_in(written: &Written) -> Option<Request> {
    let name = match &written.command {
        MailCommand::InGame(_, Action::Accept) => "yes",
        MailCommand::InGame(_, Action::Decline) => "no",
        MailCommand::Play(Options { level: None, .. }) => "play",
        command if command.asks_for_vacation() => "vacation",
        MailCommand::Challenge(..) => "challenge",
        MailCommand::Name(_) => "name",
        _ => &written.line,
    };
    Request::named(name)
}

/// For each feature and class, the weight and the sum of its squared slopes, as AdaGrad keeps them.
#[derive(Default)]
struct Weights<const N: usize>(HashMap<u32, [(f32, f32); N]>);

impl<const N: usize> Weights<N> {
    fn scores(&self, features: &Features) -> [f32; N] {
        let mut scores = [0.0; N];
        for (feature, value) in &features.0 {
            for (score, (weight, _)) in scores
                .iter_mut()
                .zip(self.0.get(feature).into_iter().flatten())
            {
                *score += weight * value;
            }
        }
        scores
    }

    fn descend(&mut self, features: &Features, slopes: [f32; N], rate: f32) {
        for class in (0..N).filter(|&class| slopes[class].abs() > 0.005) {
            for &(feature, value) in &features.0 {
                let (weight, squares) =
                    &mut self.0.entry(feature).or_insert([(0.0, 0.3); N])[class];
                let slope = slopes[class] * value;
                *squares += slope * slope;
                *weight -= rate * slope / squares.sqrt();
            }
        }
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        self.0.iter().flat_map(|(&feature, classes)| {
            let large = classes
                .iter()
                .enumerate()
                .filter(|(_, (it, _))| it.abs() >= SMALLEST_WEIGHT);
            large.map(move |(class, (weight, _))| {
                entry(feature, class, (weight * SCALE).round() as i8)
            })
        })
    }
}

/// All of the lessons once for each epoch, always in the same random order.
fn shuffled<T>(lessons: &[T]) -> Vec<&T> {
    let mut rng = SmallRng::seed_from_u64(1942);
    let epoch = |_| {
        let mut order = Vec::from_iter(lessons);
        order.shuffle(&mut rng);
        order
    };
    (0..EPOCHS).flat_map(epoch).collect()
}

fn count_entries(counts: &BTreeMap<(u32, usize), usize>, less: usize) -> Vec<Entry> {
    let left = counts.iter().filter(|(_, count)| **count > less);
    left.map(|(&(word, language), count)| entry(word, language, (count - less).min(127) as i8))
        .collect()
}

fn entry(feature: u32, class: usize, weight: i8) -> Entry {
    let [a, b, c, d] = feature.to_be_bytes();
    [a, b, c, d, class as u8, weight.cast_unsigned()]
}

fn pack(header: [u8; HEADER_BYTES], mut entries: Vec<Entry>) -> Model {
    entries.sort_unstable();
    Model([&header, entries.as_flattened()].concat().into())
}
