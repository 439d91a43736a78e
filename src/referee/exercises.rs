//! Puzzles and lessons. Each mail's key holds the moves so far, so an old mail can be answered again.

use anyhow::Result;

use super::desk::{Aside, Desk, Request, Step};
use crate::coach::{Attempt, Lesson, Puzzle, Question, Ruling, Source};
use crate::command::{Action, TypedMove, WhichPuzzle};
use crate::hex::{IllegalMove, Move};
use crate::render::{self, Refusal};
use crate::store::Errand;

impl Desk<'_> {
    pub fn send_puzzle(&mut self, request: &mut Request, which: WhichPuzzle) -> Step {
        let solved = self.db.solved_by(self.enrol(&mut request.contact)?.id)?;
        let answered = match &request.aside {
            Some(Aside::Exercise(Attempt {
                source: Source::Puzzle(puzzle),
                ..
            })) => puzzle.number,
            _ => 0,
        };
        let puzzle = match which {
            WhichPuzzle::Numbered(number) => Puzzle::numbered(number),
            WhichPuzzle::Next(grade) => Puzzle::next(answered, grade, &solved),
        };
        self.begin_exercise(
            request,
            Source::Puzzle(puzzle.ok_or(Refusal::NoSuchPuzzle(Puzzle::all().len()))?),
        );
        Ok(())
    }

    pub fn send_lesson(
        &mut self,
        request: &mut Request,
        lesson: Option<&'static Lesson>,
    ) -> Result<()> {
        let solved = self.db.solved_by(self.enrol(&mut request.contact)?.id)?;
        match lesson {
            Some(lesson) => self.begin_exercise(request, Source::Lesson(lesson)),
            None => render::lesson_list(self.answer(request, "Hex by mail: the lessons"), &solved),
        }
        Ok(())
    }

    /// Carries out an action in the exercise that the mail answers, and says whether it was one for an exercise.
    pub fn act_in_exercise(
        &mut self,
        request: &mut Request,
        attempt: Attempt,
        action: &Action,
    ) -> Step<bool> {
        let size = attempt.position().board.size();
        let for_solver = match *action {
            Action::Move(TypedMove {
                mv: Move::Place(cell),
                ..
            }) => Some(attempt.after(cell).ok_or(match size.contains(cell) {
                true => Refusal::Illegal(IllegalMove::Taken(cell)),
                false => Refusal::OffBoard {
                    cell,
                    last: size.last_cell(),
                },
            })?),
            Action::Resign | Action::Ask(Question::Hint | Question::Analysis) => Some(attempt),
            Action::Undo | Action::Show => {
                let attempt = if *action == Action::Undo {
                    attempt.taken_back()
                } else {
                    attempt
                };
                self.show_exercise(request.contact.id, attempt);
                None
            }
            _ => return Ok(false),
        };
        if let Some(attempt) = for_solver {
            let (player, subject) = (
                self.enrol(&mut request.contact)?.id,
                Some(attempt.to_string()),
            );
            self.errands.push(Errand {
                player,
                question: None,
                game: None,
                subject,
                answering: None,
                mail: self.mail,
                commands: None,
            });
        }
        Ok(true)
    }

    pub fn pass_ruling(
        &mut self,
        contact: i64,
        player: i64,
        attempt: Attempt,
        ruling: Ruling,
    ) -> Result<()> {
        let draft = self.draft(contact, None);
        render::ruling(&mut draft.letter, &attempt, ruling);
        let next = match ruling {
            Ruling::Solved => {
                draft.aside = Some(Aside::Exercise(Attempt::at(attempt.source)));
                return self.db.mark_solved(player, &attempt.source.name());
            }
            Ruling::Holds(answer) => attempt.clone().after(answer).unwrap_or(attempt),
            Ruling::Clue(..) => attempt,
            Ruling::Fails(_) | Ruling::Unsettled => attempt.taken_back(),
        };
        self.show_exercise(contact, next);
        Ok(())
    }

    /// Ends the letter with the exercise's board, and makes a reply to it a move there.
    pub fn show_exercise(&mut self, contact: i64, attempt: Attempt) {
        let draft = self.draft(contact, None);
        (draft.aside, draft.shows_exercise) = (Some(Aside::Exercise(attempt)), true);
    }

    fn begin_exercise(&mut self, request: &Request, source: Source) {
        render::introduction(&mut self.draft(request.contact.id, None).letter, source);
        self.show_exercise(request.contact.id, Attempt::at(source));
    }
}
