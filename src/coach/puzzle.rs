//! The puzzles, from `puzzles.txt`. Reply keys and stored progress refer to a puzzle by its line
//! number, so lines may only be added at the end.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::board_line;
use super::exercise::Exercise;
use crate::hex::Color;

#[derive(
    Clone, Copy, Debug, PartialEq, Deserialize, Serialize, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The grade that is `grades` harder, or easier if negative. It stops at the ends of the scale.
    pub fn moved(self, grades: i8) -> Grade {
        let wanted = (self as usize).saturating_add_signed(grades.into());
        *Grade::VARIANTS.get(wanted).unwrap_or(&Grade::Hard)
    }

    pub fn named(name: &str) -> Option<Grade> {
        name.parse().ok()
    }
}

/// A position in which Black is to move and exactly one move wins.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub number: usize,
    pub grade: Grade,
    pub exercise: Exercise,
}

impl Puzzle {
    pub fn all() -> &'static [Puzzle] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = include_str!("puzzles.txt").lines().zip(1..);
            lines
                .map(|(line, number)| {
                    Puzzle::read(line, number).expect("the built-in puzzles are valid")
                })
                .collect()
        });
        &ALL
    }

    pub fn numbered(number: usize) -> Option<&'static Puzzle> {
        Puzzle::all().get(number.checked_sub(1)?)
    }

    /// The first unsolved puzzle of the grade after number `after`, wrapping round at the end. If
    /// all of that grade are solved, it is simply the next one of the grade.
    pub fn next(after: usize, grade: Option<Grade>, solved: &[String]) -> Option<&'static Puzzle> {
        let (earlier, later) = Puzzle::all().split_at_checked(after)?;
        let mut fitting = later
            .iter()
            .chain(earlier)
            .filter(|puzzle| grade.is_none_or(|grade| grade == puzzle.grade));
        fitting
            .clone()
            .find(|puzzle| !solved.contains(&puzzle.number.to_string()))
            .or_else(|| fitting.next())
    }

    fn read(line: &str, number: usize) -> Option<Puzzle> {
        let (board, rest) = board_line::read(line)?;
        let (key, grade) = rest.split_once(' ')?;
        let exercise = Exercise {
            board,
            pupil: Color::Black,
            key: key.parse().ok()?,
        };
        Some(Puzzle {
            number,
            grade: Grade::named(grade)?,
            exercise,
        })
    }
}
