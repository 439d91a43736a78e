//! The pairings of the round that a Swiss event is playing.

use anyhow::Result;
use askama::Template;

use super::parts::Name;
use super::standings::{PageBye, PageGamesLeft};
use crate::event::{Pairing, Score, Season, Seed};
use crate::hex::Seat;
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::Words;
use crate::wording::{Message, messages};

messages! {
    PageRound { round: u32, rounds: u32 },
    PageNextRoundWaits { round: u32, games: usize },
    PageFirstMover,
    PageSecondMover,
    PageResultColumn,
    PageInPlay,
    PageNoResult,
}

#[derive(Template)]
#[template(path = "web/round.html")]
pub struct SwissRound {
    words: Words,
    title: Message,
    /// What the next round, or the end of the event, waits for.
    waits_for: Message,
    /// The games in progress come first.
    rows: Vec<Row>,
}

struct Row {
    first: Name,
    second: Option<Name>,
    result: Message,
    href: Option<String>,
}

impl SwissRound {
    pub fn of(context: &PageContext, season: &Season) -> Result<SwissRound> {
        let (round, rounds) = (season.round(), season.rounds());
        let mut pairings = Vec::from_iter(season.pairings.iter().filter(|it| it.round == round));
        pairings.sort_by_key(|it| it.score != Score::Playing);
        let name = |seed: Seed| Name::of(context, &season.entrants[seed].name);
        let row = |pairing: &Pairing| {
            Ok(Row {
                first: name(pairing.first)?,
                second: pairing.second.map(name).transpose()?,
                result: match pairing.score {
                    Score::Playing => PageInPlay.into(),
                    Score::Won(Seat::First) => Message::verbatim("1–0"),
                    Score::Won(Seat::Second) => Message::verbatim("0–1"),
                    Score::Void => PageNoResult.into(),
                    Score::Bye => PageBye.into(),
                },
                href: pairing.game.map(|game| context.href(Resource::Game(game))),
            })
        };
        let games = season.in_progress().count();
        Ok(SwissRound {
            words: context.words.clone(),
            title: PageRound { round, rounds }.into(),
            waits_for: match season.has_round_to_come() {
                true => PageNextRoundWaits {
                    round: round + 1,
                    games,
                }
                .into(),
                false => PageGamesLeft { games }.into(),
            },
            rows: pairings.into_iter().map(row).collect::<Result<_>>()?,
        })
    }
}
