//! How well the language of a mail is recognised.

use super::fit::Lessons;
use super::rows::Row;
use crate::reader::Subject;
use crate::reader::language::{PLAIN_LEAD, shown_with};
use crate::reader::model::{BUILT_IN, Model};
use crate::wording::Languages;

/// How many rows were found to show their own language, none, or another.
#[derive(Debug, Default)]
struct Counts {
    right: usize,
    undecided: usize,
    wrong: usize,
}

impl Counts {
    fn add<'a>(&mut self, rows: impl IntoIterator<Item = &'a Row>, model: &Model, lead: f32) {
        let languages = Languages::default();
        for row in rows {
            match shown_with(model, lead, Subject::None, &row.typed, &languages) {
                None => self.undecided += 1,
                Some(shown) if shown.tag == row.language => self.right += 1,
                Some(shown) => {
                    self.wrong += 1;
                    if lead == PLAIN_LEAD {
                        println!("{} as {}: {:?}", row.language, shown.tag, row.text);
                    }
                }
            }
        }
    }

    fn of(rows: &[Row]) -> Counts {
        let mut counts = Counts::default();
        counts.add(rows, &BUILT_IN, PLAIN_LEAD);
        counts
    }
}

#[test]
fn most_mails_show_their_language_and_hardly_any_another() {
    let ours = Counts::of(&Row::set_aside());
    assert!(ours.right >= 600 && ours.wrong <= 1, "{ours:?}");
    let others = Counts::of(&Row::other_languages());
    assert!(others.wrong * 20 <= others.undecided, "{others:?}");
}

/// Each example is judged by the words of the other four fifths.
#[test]
#[ignore = "prints the figures of docs/reading.md"]
fn figures_for_the_language_of_a_mail() {
    const FOLDS: usize = 5;
    let rows = Row::examples();
    let mut by_lead = [2.0, 4.0, 6.0, PLAIN_LEAD, 12.0].map(|lead| (lead, Counts::default()));
    for fold in 0..FOLDS {
        let part = |is_tested| {
            let numbered = rows.iter().enumerate();
            let part = numbered.filter(|(at, _)| (at % FOLDS == fold) == is_tested);
            Vec::from_iter(part.map(|(_, row)| row))
        };
        let model = Lessons::of(&part(false)).counts_alone();
        for (lead, counts) in &mut by_lead {
            counts.add(part(true), &model, *lead);
        }
    }
    for (lead, counts) in by_lead {
        assert_eq!(counts.right + counts.undecided + counts.wrong, rows.len());
        println!("examples, lead {lead}: {counts:?}");
    }
    println!("set aside: {:?}", Counts::of(&Row::set_aside()));
    println!("other languages: {:?}", Counts::of(&Row::other_languages()));
}
