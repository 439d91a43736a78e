//! Judging readings by their rows' labels, and the tables that come of it.

use std::collections::BTreeSet;
use std::fmt;

use super::rows::{Label, Row};
use crate::command::{Action, MailCommand, Risk, Written};
use crate::reader::evidence::decide;
use crate::reader::words::LANGUAGES;
use crate::reader::{Evidence, Proposal, Reading};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Done,
    /// `yes` would do what the row means.
    Asked,
    AskedToResign,
    AskedAmiss,
    PassedOn,
    /// Something harmless was sent that the row does not ask for.
    UnwantedMail,
    WrongAction,
    Explained,
}

impl Outcome {
    pub fn of(row: &Row, reading: &Reading) -> Outcome {
        let is_meant =
            |it: &Written| match (&it.command, row.meaning.as_ref().map(|it| &it.command)) {
                (MailCommand::ToOrganisers(_), Some(MailCommand::ToOrganisers(_))) => true,
                (command, meaning) => Some(command) == meaning,
            };
        let (act, ask) = (&reading.decision.act, &reading.decision.ask);
        let is_right = |it: &Written| row.label == Label::Act && is_meant(it);
        let is_harmless = |it: &Written| it.command.risk(false) == Risk::Harmless;
        match () {
            _ if act.iter().any(|it| !is_right(it) && !is_harmless(it)) => Outcome::WrongAction,
            _ if act.iter().any(is_right) => Outcome::Done,
            _ if !ask.is_empty() && ask.iter().all(is_meant) => Outcome::Asked,
            _ if !act.is_empty() => Outcome::UnwantedMail,
            _ if ask.iter().any(|it| it.action() == Some(&Action::Resign)) => {
                Outcome::AskedToResign
            }
            _ if !ask.is_empty() => Outcome::AskedAmiss,
            _ if reading.is_talk => Outcome::PassedOn,
            _ => Outcome::Explained,
        }
    }
}

#[derive(Default)]
pub struct Totals {
    rows: usize,
    must_act: usize,
    done: usize,
    asked: usize,
    talk: usize,
    passed_on: usize,
    unwanted_mails: usize,
    pub talk_as_resignation: usize,
    pub wrong_actions: usize,
}

impl Totals {
    pub fn of<'a>(outcomes: impl Iterator<Item = (&'a Row, Outcome)>) -> Totals {
        let mut totals = Totals::default();
        for (row, outcome) in outcomes {
            let is = |label, wanted| usize::from(row.label == label && outcome == wanted);
            totals.rows += 1;
            totals.must_act += is(Label::Act, outcome);
            totals.done += is(Label::Act, Outcome::Done);
            totals.asked += is(Label::Act, Outcome::Asked);
            totals.talk += is(Label::Talk, outcome);
            totals.passed_on += is(Label::Talk, Outcome::PassedOn);
            totals.talk_as_resignation += is(Label::Talk, Outcome::AskedToResign);
            totals.unwanted_mails += is(row.label, Outcome::UnwantedMail);
            totals.wrong_actions += is(row.label, Outcome::WrongAction);
        }
        totals
    }

    pub fn at_once(&self) -> f32 {
        percent(self.done, self.must_act)
    }

    pub fn with_a_yes(&self) -> f32 {
        percent(self.done + self.asked, self.must_act)
    }

    pub fn passed_on(&self) -> f32 {
        percent(self.passed_on, self.talk)
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rows; ", self.rows)?;
        write!(
            f,
            "of {} to act on, {:.1}% at once ",
            self.must_act,
            self.at_once()
        )?;
        write!(f, "and {:.1}% with a yes; ", self.with_a_yes())?;
        write!(
            f,
            "of {} talk, {:.1}% passed on ",
            self.talk,
            self.passed_on()
        )?;
        write!(f, "and {} taken to resign; ", self.talk_as_resignation)?;
        write!(
            f,
            "{} wrong actions, {} unwanted mails",
            self.wrong_actions, self.unwanted_mails
        )
    }
}

fn percent(part: usize, whole: usize) -> f32 {
    100.0 * part as f32 / whole as f32
}

pub fn print_by_language(readings: &[(&Row, Reading)]) {
    let outcomes = || {
        readings
            .iter()
            .map(|(row, reading)| (*row, Outcome::of(row, reading)))
    };
    for tag in LANGUAGES.iter().map(|it| it.tag) {
        println!(
            "{tag}: {}",
            Totals::of(outcomes().filter(|(row, _)| row.language == tag))
        );
    }
    println!("all: {}", Totals::of(outcomes()));
}

pub fn print_rows(readings: &[(&Row, Reading)]) {
    for (row, reading) in readings {
        let outcome = Outcome::of(row, reading);
        let meaning = row.meaning.as_ref().map_or("-", |it| &it.line);
        let why = reading.explanation().replace('\n', "; ");
        if !matches!(
            (row.label, outcome),
            (_, Outcome::Done) | (Label::Talk, Outcome::PassedOn)
        ) {
            let Row {
                language,
                situation,
                label,
                text,
                ..
            } = row;
            println!(
                "{outcome:?} | {language} | {situation} | {label:?} | {meaning} | {text:?} | {why}"
            );
        }
    }
}

/// Decides each row again with the evidence changed.
pub fn print_worth_of_evidence(readings: &[(&Row, Reading)]) {
    let totals_with = |change: &dyn Fn(&mut Proposal)| {
        Totals::of(readings.iter().map(|(row, reading)| {
            let mut reading = reading.clone();
            reading.proposals.iter_mut().for_each(change);
            reading.decision = decide(&reading.proposals, row.scene().answered);
            (*row, Outcome::of(row, &reading))
        }))
    };
    let as_it_is = totals_with(&|_| {});
    let print = |name: &str, change: &dyn Fn(&mut Proposal)| {
        let without = totals_with(change);
        let questions = without.done.saturating_sub(as_it_is.done);
        let prevented = without.wrong_actions.saturating_sub(as_it_is.wrong_actions);
        println!(
            "{name}: causes {questions} needless questions, and prevents {prevented} wrong actions"
        );
    };
    let drop = |it: &mut Proposal, kinds: &[Evidence]| it.evidence.retain(|it| !kinds.contains(it));
    let proposals = readings.iter().flat_map(|(_, reading)| &reading.proposals);
    let kinds = BTreeSet::from_iter(proposals.flat_map(|it| it.evidence.iter().copied()));
    for kind in kinds.into_iter().filter(|kind| kind.points() < 0) {
        print(&format!("{kind:?}"), &|it| drop(it, &[kind]));
    }
    let chances = [
        Evidence::ModelCertain,
        Evidence::ModelSure,
        Evidence::ModelLikely,
        Evidence::ModelPossible,
    ];
    let is_of_prose = |it: &Proposal| chances.iter().any(|&chance| it.has(chance));
    let model_alone = totals_with(&|it| {
        drop(it, &[Evidence::Hedge, Evidence::Retraction]);
        if is_of_prose(it) {
            it.add(Evidence::PlainWords);
        }
    });
    let lists_alone = totals_with(&|it| {
        drop(it, &[Evidence::Remark]);
        if is_of_prose(it) {
            drop(it, &chances);
            it.add(Evidence::ModelSure);
        }
    });
    println!("The model without the lists of words: {model_alone}");
    println!("The lists of words without the model: {lists_alone}");
}
