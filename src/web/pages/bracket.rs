//! A knockout's bracket.

use askama::Template;

use super::standings::{PageBye, PageStandingRemark};
use crate::event::{Pairing, Score, Season, Seed, Survivor, contenders, survivor_of};
use crate::web::resource::Resource;
use crate::web::site::PageContext;
use crate::web::words::{Words, player_name};
use crate::wording::{Message, messages};

messages! {
    PageKnockoutRound { round: u32, to_come: u32 },
    PageNobody,
    PageOpponentWithdrew,
    PageToBeDecided,
}

#[derive(Template)]
#[template(path = "web/bracket.html")]
pub struct Bracket {
    /// The final comes first.
    rounds: Vec<Round>,
    words: Words,
}

struct Round {
    title: Message,
    matches: Vec<Match>,
}

impl Round {
    fn is_filler(&self) -> bool {
        self.matches.iter().all(|it| it.is_filler)
    }
}

struct Match {
    lines: [Line; 2],
    href: Option<String>,
    /// It is a first-round bye, or nobody has reached it. It only gives the bracket its shape, so
    /// a phone leaves it out.
    is_filler: bool,
}

struct Line {
    text: Message,
    class: &'static str,
    remark: Option<Message>,
}

impl Bracket {
    pub fn of(context: &PageContext, season: &Season) -> Bracket {
        let history = season.pairings_by_seed();
        let round = |round: u32| {
            let to_come = season.rounds() - round;
            let matches = (0..1 << to_come).map(|slot| match season.match_at(round, slot) {
                Some(pairing) => paired(context, season, &history, pairing),
                None => unpaired(season, round, slot),
            });
            Round {
                title: PageKnockoutRound { round, to_come }.into(),
                matches: matches.collect(),
            }
        };
        Bracket {
            rounds: (1..=season.rounds()).rev().map(round).collect(),
            words: context.words.clone(),
        }
    }
}

/// `history` has each seed's pairings.
fn paired(
    context: &PageContext,
    season: &Season,
    history: &[Vec<&Pairing>],
    pairing: &Pairing,
) -> Match {
    let ends_by_leaving =
        |seed: Seed| season.entrants[seed].has_left && history[seed].last() == Some(&pairing);
    let line = |seed: Seed| Line {
        text: player_name(&season.entrants[seed].name),
        class: match survivor_of(season, pairing) {
            Survivor::Unknown => "playing",
            Survivor::Player(survivor) if survivor == seed => "won",
            Survivor::Player(_) | Survivor::Nobody => "lost",
        },
        remark: ends_by_leaving(seed).then(|| {
            let remark = "withdrawn";
            PageStandingRemark { remark }.into()
        }),
    };
    let second = match pairing.second {
        Some(seed) => line(seed),
        None if season.is_walkover(pairing) => vacant(PageOpponentWithdrew),
        None => vacant(PageBye),
    };
    let is_seeded_bye = pairing.score == Score::Bye && pairing.round == 1;
    Match {
        lines: [line(pairing.first), second],
        href: pairing.game.map(|game| context.href(Resource::Game(game))),
        is_filler: is_seeded_bye && !ends_by_leaving(pairing.first),
    }
}

/// A match that has not been paired, with whoever has reached it.
fn unpaired(season: &Season, round: u32, slot: usize) -> Match {
    let contenders = contenders(season, round, slot);
    let goes_on = season.in_progress().next().is_some();
    let line = |contender| match contender {
        Survivor::Player(seed) => Line {
            text: player_name(&season.entrants[seed].name),
            class: "playing",
            remark: None,
        },
        Survivor::Unknown if goes_on => vacant(PageToBeDecided),
        Survivor::Unknown | Survivor::Nobody => vacant(PageNobody),
    };
    let is_player = |it: &Survivor| matches!(it, Survivor::Player(_));
    Match {
        lines: contenders.map(line),
        href: None,
        is_filler: !contenders.iter().any(is_player),
    }
}

fn vacant(text: impl Into<Message>) -> Line {
    Line {
        text: text.into(),
        class: "vacant",
        remark: None,
    }
}
