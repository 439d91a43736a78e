//! The reader's test: thousands of model-labelled mails, a row for each.
//!
//! `locales/*/examples.txt` are the rows that the model is fitted to. `tests/corpus` has rows that are
//! set aside: nothing is fitted or tuned to them. docs/reading.md has the format.

mod fit;
mod languages;
mod report;
mod rows;

use std::fs;

use super::model::{BUILT_IN, HEADER_BYTES, Model};
use fit::Lessons;
use report::{Outcome, Totals};
use rows::{Label, Row, project_file};

/// The model that the examples call for. If the built-in one is out of date, this is a new one.
fn current_model() -> Model {
    let lessons = Lessons::of(&Vec::from_iter(&Row::examples()));
    match BUILT_IN.0[..HEADER_BYTES] == lessons.fingerprint() {
        true => Model(BUILT_IN.0.clone()),
        false => lessons.fit(),
    }
}

#[test]
fn the_model_is_fitted_to_the_examples() {
    let model = current_model();
    if model.0 != BUILT_IN.0 {
        fs::write(project_file("src/reader/model.bin"), model.0).unwrap();
        panic!("the model was out of date and has been fitted again; run the tests once more");
    }
}

#[track_caller]
fn assert_no_wrong_action(rows: &[Row]) {
    let is_wrong = |row: &&Row| Outcome::of(row, &row.read(&BUILT_IN)) == Outcome::WrongAction;
    let wrong: Vec<&str> = rows.iter().filter(is_wrong).map(|row| &*row.text).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_example_is_acted_on_wrongly() {
    assert_no_wrong_action(&Row::examples());
}

#[test]
fn a_language_that_we_lack_gets_questions() {
    let rows = Row::other_languages();
    assert_no_wrong_action(&rows);
    for row in rows.iter().filter(|row| row.label == Label::Act) {
        let outcome = Outcome::of(row, &row.read(&BUILT_IN));
        assert!(
            matches!(outcome, Outcome::Done | Outcome::Asked),
            "{}",
            row.text
        );
    }
}

#[test]
fn the_rows_that_are_set_aside_are_understood() {
    let rows = Row::set_aside();
    let totals = Totals::of(
        rows.iter()
            .map(|row| (row, Outcome::of(row, &row.read(&BUILT_IN)))),
    );
    assert!(
        totals.at_once() >= 75.0 && totals.with_a_yes() >= 96.0,
        "{totals}"
    );
    assert!(totals.passed_on() >= 80.0, "{totals}");
    assert_eq!(
        (totals.wrong_actions, totals.talk_as_resignation),
        (0, 0),
        "{totals}"
    );
}

#[test]
#[ignore = "prints the figures of docs/reading.md"]
fn figures_for_the_rows_that_are_set_aside() {
    let in_english = |row| Row {
        setting: "en",
        ..row
    };
    for (heading, rows) in [
        ("From players with the row's language", Row::set_aside()),
        (
            "From players with English",
            Row::set_aside().into_iter().map(in_english).collect(),
        ),
    ] {
        let readings = Vec::from_iter(rows.iter().map(|row| (row, row.read(&BUILT_IN))));
        assert!(!readings.is_empty());
        println!("{heading}");
        report::print_by_language(&readings);
    }
}

/// Each example is read by a model that was fitted to the other four fifths. With `SHOW_ROWS` set,
/// the rows that went amiss are printed too.
#[test]
#[ignore = "fits five models, and prints what each kind of evidence is worth"]
fn report_on_the_evidence() {
    const FOLDS: usize = 5;
    let rows = Row::examples();
    let fold = |fold: usize| {
        let (tested, taught): (Vec<_>, Vec<_>) = rows
            .iter()
            .enumerate()
            .partition(|(at, _)| at % FOLDS == fold);
        let model = Lessons::of(&Vec::from_iter(taught.into_iter().map(|(_, row)| row))).fit();
        Vec::from_iter(tested.into_iter().map(|(_, row)| (row, row.read(&model))))
    };
    let readings: Vec<_> = std::thread::scope(|scope| {
        let folds = Vec::from_iter((0..FOLDS).map(|it| scope.spawn(move || fold(it))));
        folds
            .into_iter()
            .flat_map(|it| it.join().unwrap())
            .collect()
    });
    assert_eq!(readings.len(), rows.len());
    if std::env::var_os("SHOW_ROWS").is_some() {
        report::print_rows(&readings);
    }
    report::print_by_language(&readings);
    report::print_worth_of_evidence(&readings);
}
