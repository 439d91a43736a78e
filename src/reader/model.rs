//! The weights of the reader's linear models, and how often each word is in each language's examples.
//!
//! `model.bin` is a hash of what it was fitted to, and then entries in order, which are searched where
//! they lie. The test `the_model_is_fitted_to_the_examples` writes it.

use std::borrow::Cow;

use super::tokens::{Kind, Token};
use super::words::LANGUAGES;

/// A feature's hash in four bytes, the number of a class or a language, and a signed weight.
pub type Entry = [u8; 6];
pub const HEADER_BYTES: usize = 8;
/// Weights are multiplied by this and stored as one byte each.
pub const SCALE: f32 = 20.0;

pub struct Model(pub Cow<'static, [u8]>);

pub static BUILT_IN: Model = Model(Cow::Borrowed(include_bytes!("model.bin")));

/// What is true of a text: the hashes of its features, each with a value.
#[derive(Default)]
pub struct Features(pub Vec<(u32, f32)>);

impl Features {
    /// A feature counts once, however often it is added.
    pub fn add(&mut self, name: &[&str], value: f32) {
        let hash = hash(name);
        if let Err(at) = self.0.binary_search_by_key(&hash, |&(hash, _)| hash) {
            self.0.insert(at, (hash, value));
        }
    }
}

/// FNV-1a, because the hashes are stored and the standard library's may change.
pub fn hash(name: &[&str]) -> u32 {
    let bytes = name.iter().flat_map(|part| part.bytes().chain([0]));
    bytes.fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

/// The feature for a word. Only its first letters count, so that other endings give the same
/// feature.
pub fn word_feature(word: &str) -> u32 {
    hash(&["word", &word[..word.floor_char_boundary(6)]])
}

impl Model {
    /// The sum of the weights for each of the first `N` classes.
    pub fn scores<const N: usize>(&self, features: &Features) -> [f32; N] {
        let mut scores = [0.0; N];
        for &(feature, value) in &features.0 {
            for (class, weight) in self.weights(feature) {
                if let Some(score) = scores.get_mut(class) {
                    *score += value * f32::from(weight) / SCALE;
                }
            }
        }
        scores
    }

    /// The chance of a yes, by logistic regression.
    pub fn chance(&self, features: &Features) -> f32 {
        let [score] = self.scores(features);
        sigmoid(score)
    }

    /// In how many of a language's examples a word is, up to 127.
    pub fn count(&self, word: &str, language: usize) -> i8 {
        let mut counts = self.weights(word_feature(word));
        counts
            .find(|&(it, _)| it == language)
            .map_or(0, |(_, count)| count)
    }

    /// How well each language's examples fit these words. A word adds from 1.4, if one example has
    /// it, to 6.2, if it is common.
    pub fn language_scores(&self, tokens: &[Token]) -> Vec<f32> {
        let mut scores = vec![0.0; LANGUAGES.len()];
        for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
            for (language, count) in self.weights(word_feature(&token.plain)) {
                if let Some(score) = scores.get_mut(language) {
                    *score += (4.0 * f32::from(count)).ln();
                }
            }
        }
        scores
    }

    /// The language whose examples fit these words best. The first language wins a tie.
    pub fn likeliest_language(&self, tokens: &[Token]) -> usize {
        let scores = self.language_scores(tokens);
        let languages = (0..scores.len()).rev();
        languages
            .max_by(|&a, &b| f32::total_cmp(&scores[a], &scores[b]))
            .unwrap_or(0)
    }

    fn weights(&self, feature: u32) -> impl Iterator<Item = (usize, i8)> {
        let entries: &[Entry] = self.0[HEADER_BYTES..].as_chunks().0;
        let key = feature.to_be_bytes();
        let first = entries.partition_point(|entry| entry[..4] < key[..]);
        let found = entries[first..]
            .iter()
            .take_while(move |entry| entry[..4] == key);
        found.map(|entry| (usize::from(entry[4]), entry[5].cast_signed()))
    }
}

pub fn sigmoid(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

/// Turns the scores of the classes that are possible into chances that add up to 1.
pub fn softmax(scores: &mut [f32], possible: &[bool]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    for (score, &is_possible) in scores.iter_mut().zip(possible) {
        *score = if is_possible {
            (*score - highest).exp()
        } else {
            0.0
        };
    }
    let sum = scores.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    scores.iter_mut().for_each(|score| *score /= sum);
}
