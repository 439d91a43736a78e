//! The words of a mail as one text, in the language that they are likeliest to be in.

use std::ops::Range;

use super::lines::Line;
use super::model::Model;
use super::tokens::{Kind, Token, tokens};
use super::words::{LANGUAGES, List};

/// Only this many tokens are considered. A longer text is treated like one in an unknown language.
const MOST_TOKENS: usize = 2_000;

pub struct Prose {
    pub tokens: Vec<Token>,
    /// For each token, the number of the statement that it is from.
    pub statements: Vec<usize>,
    /// For each token, the lists that have it, alone or as part of a phrase.
    pub lists: Vec<Vec<List>>,
    /// For each token, whether it is a word that the language's examples lack.
    pub is_new: Vec<bool>,
    /// Its place in [`LANGUAGES`].
    pub language: usize,
    pub is_cut: bool,
}

impl Prose {
    /// Takes lines, each with the number of its statement.
    pub fn new<'a>(lines: impl Iterator<Item = (usize, &'a Line)>, model: &Model) -> Prose {
        let mut all: Vec<(Token, usize)> = Vec::new();
        for (statement, line) in lines {
            // A cell alone may be the start of a sentence that goes on in lower case.
            let goes_on = !line.starts_paragraph && line.folded.starts_with(char::is_lowercase);
            if let [.., (cell, _), (end, _)] = &all[..]
                && goes_on
                && end.plain == "\n"
                && cell.cell().is_some()
                && cell.span.start == 0
            {
                all.pop();
            }
            let mut line = tokens(&line.folded);
            if line.last().is_some_and(|last| last.kind != Kind::Stop) {
                line.push(Token {
                    kind: Kind::Stop,
                    plain: "\n".to_owned(),
                    span: 0..0,
                    is_capitalised: false,
                });
            }
            all.extend(line.into_iter().map(|token| (token, statement)));
            if all.len() > MOST_TOKENS {
                break;
            }
        }
        let is_cut = all.len() > MOST_TOKENS;
        let (mut tokens, statements): (Vec<Token>, Vec<usize>) =
            all.into_iter().take(MOST_TOKENS).unzip();
        let language = model.likeliest_language(&tokens);
        let mut lists = vec![Vec::new(); tokens.len()];
        for at in 0..tokens.len() {
            for (list, length) in LANGUAGES[language].at_start(&tokens[at..]) {
                lists[at..at + length]
                    .iter_mut()
                    .for_each(|it| it.push(list));
            }
        }
        for at in 1..tokens.len() {
            if tokens[at].plain == "."
                && lists[at - 1].contains(&List::Abbreviations)
                && statements.get(at + 1) == Some(&statements[at])
            {
                tokens[at].kind = Kind::Symbol;
            }
        }
        let is_new = tokens.iter().zip(&lists).map(|(token, lists)| {
            token.kind == Kind::Word
                && lists.iter().all(|it| it.is_hidden_from_model())
                && model.count(&token.plain, language) == 0
        });
        Prose {
            is_new: is_new.collect(),
            tokens,
            statements,
            lists,
            language,
            is_cut,
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    pub fn is_in(&self, at: usize, list: List) -> bool {
        self.lists
            .get(at)
            .is_some_and(|lists| lists.contains(&list))
    }

    pub fn has(&self, mut range: Range<usize>, list: List) -> bool {
        range.any(|at| self.is_in(at, list))
    }

    /// The clause that has this token: its neighbours up to the nearest punctuation.
    pub fn clause(&self, at: usize) -> Range<usize> {
        self.around(at, Token::is_break)
    }

    /// The sentence that has this token, with the mark that ends it.
    pub fn sentence(&self, at: usize) -> Range<usize> {
        let words = self.around(at, |token| token.kind == Kind::Stop);
        words.start..self.tokens.len().min(words.end + 1)
    }

    /// The sentences that have words in them, each cut to this range.
    pub fn sentences(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut start = range.start;
        let sentences = self.tokens[range].split_inclusive(|token| token.kind == Kind::Stop);
        sentences.filter_map(move |sentence| {
            start += sentence.len();
            let has_words = sentence.iter().any(|token| !token.is_break());
            has_words.then_some(start - sentence.len()..start)
        })
    }

    /// The tokens of one statement. The range is empty, and in its place, if it has none here.
    pub fn of_statement(&self, statement: usize) -> Range<usize> {
        self.statements.partition_point(|&it| it < statement)
            ..self.statements.partition_point(|&it| it <= statement)
    }

    /// The value of a number in digits or in words.
    pub fn number(&self, at: usize) -> Option<u16> {
        let in_words = self.lists.get(at)?.iter().find_map(|list| match list {
            List::Number(number) => Some(*number),
            _ => None,
        });
        self.tokens[at].plain.parse().ok().or(in_words)
    }

    /// Whether a token is probably a name: a rare, capitalised word that is in the middle of a
    /// sentence, or stands alone at the end.
    pub fn is_name(&self, at: usize) -> bool {
        let token = &self.tokens[at];
        let sentence = self.sentence(at);
        let is_signature = at > 0
            && self.tokens[at - 1].plain == "\n"
            && self.tokens[sentence.end - 1].plain == "\n";
        token.kind == Kind::Word
            && token.is_capitalised
            && self.is_new[at]
            && (sentence.start < at || (is_signature && sentence.len() <= 3))
    }

    /// Whether too many of its words are new to us for the rest to be trusted.
    pub fn is_foreign(&self) -> bool {
        let words = self
            .all()
            .filter(|&at| self.tokens[at].kind == Kind::Word && !self.is_name(at));
        let (count, new) = words.fold((0, 0), |(count, new), at| {
            (count + 1, new + usize::from(self.is_new[at]))
        });
        self.is_cut || 3 * new > count
    }

    fn around(&self, at: usize, ends: impl Fn(&Token) -> bool) -> Range<usize> {
        let start = self.tokens[..at]
            .iter()
            .rposition(&ends)
            .map_or(0, |it| it + 1);
        let length = self.tokens[at..].iter().position(&ends);
        start..length.map_or(self.tokens.len(), |length| at + length)
    }
}
