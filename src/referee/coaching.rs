//! Taking questions for the coach: who may ask about what, and how often.

use super::desk::{Aside, Desk, Request, Step, require};
use crate::clock::DAY;
use crate::coach::{self, OpeningMap, Question};
use crate::hex::{Board, Size};
use crate::record::Record;
use crate::render::{self, Refusal};
use crate::store::{Errand, GameRecord, Tally};

const QUESTIONS: Tally = Tally {
    kind: "coaching",
    seconds: DAY,
};
/// Many games open alike, so this many stones must agree before one is taken for a copy of another.
const TELLING_STONES: usize = 6;

impl Desk<'_> {
    pub fn ask_about_game(
        &mut self,
        request: &mut Request,
        record: &GameRecord,
        question: Question,
    ) -> Step {
        if record.is_over() {
            require(question != Question::Hint, Refusal::GameOver)?;
            require(!record.game.moves().is_empty(), Refusal::NothingToReview)?;
        } else {
            require(record.contest.is_none(), Refusal::FairPlay)?;
            require(question != Question::Review, Refusal::TooEarlyToReview)?;
            self.check_fair_play(&[record.game.board().clone()], |_| TELLING_STONES)?;
        }
        self.ask(request, question, Some(record.id), None)
    }

    pub fn ask_about_record(
        &mut self,
        request: &mut Request,
        record: Record,
        question: Question,
    ) -> Step {
        let mut record = if question == Question::Review {
            record
        } else {
            record.up_to_cursor()
        };
        let mut boards = vec![record.end().board.clone()];
        if question.is_review_of(&record) {
            require(record.moves().next().is_some(), Refusal::NothingToReview)?;
            boards.extend(record.moves().map(|(position, _)| position.board));
        }
        let player = self.enrol(&mut request.contact)?.id;
        let watched = self.db.watched_by(player)?;
        let follows =
            |live: &GameRecord| live.seat_of(player).is_some() || watched.contains(&live.id);
        self.check_fair_play(
            &boards,
            |live| if follows(live) { 1 } else { TELLING_STONES },
        )?;
        record.names = [None, None];
        self.ask(request, question, None, Some(record.sgf(&[])))
    }

    pub fn send_openings(&mut self, request: &Request, size: Option<Size>) -> Step {
        let of_game = request
            .game
            .map(|game| self.db.game(game))
            .transpose()?
            .map(|it| it.game.rules().size);
        let map = OpeningMap::of(size.or(of_game).unwrap_or(Size::STANDARD));
        render::openings(self.answer(request, "Hex by mail: the openings"), &map);
        self.draft(request.contact.id, None)
            .aside
            .get_or_insert(Aside::Other);
        Ok(())
    }

    /// `boards` are of one size. `least_shared` says how many stones make one a copy of a game in progress.
    fn check_fair_play(
        &self,
        boards: &[Board],
        least_shared: impl Fn(&GameRecord) -> usize,
    ) -> Step {
        let is_copied = |live: &GameRecord| {
            boards
                .iter()
                .any(|board| coach::resembles(board, live.game.board(), least_shared(live)))
        };
        require(
            !self
                .db
                .live_contests(boards[0].size())?
                .iter()
                .any(is_copied),
            Refusal::LikeLiveGame,
        )
    }

    fn ask(
        &mut self,
        request: &mut Request,
        question: Question,
        game: Option<i64>,
        subject: Option<String>,
    ) -> Step {
        let (player, most) = (
            self.enrol(&mut request.contact)?.id,
            self.referee.coach.questions_per_day,
        );
        require(
            self.spend(QUESTIONS, &player.to_string(), most)?,
            Refusal::NoAllowance(most),
        )?;
        self.errands.push(Errand {
            player,
            question: Some(question),
            game,
            subject,
            answering: None,
            mail: self.mail,
            commands: None,
        });
        Ok(())
    }
}
