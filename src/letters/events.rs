//! An event's rules, its state and its standings.

use super::letter::{Block, Letter};
use super::standings::{ListIsCut, is_shown};
use crate::clock::{TimeControl, Zone};
use crate::event::{
    Event, EventStatus, Format, Movement, Pairing, Score, Season, Seed, Standing, standings,
    winners,
};
use crate::hex::Size;
use crate::wording::{Argument, Message, Time, listed, messages};

messages! {
    pub EventSubject { event: String },
    EventFormat { format: &'static str },
    EventHowPlayed { format: &'static str },
    EventPace { size: Size, clock: TimeControl },
    EventTotalLimit { days: u32, you: bool },
    EventVacationLimit { days: u32, you: bool },
    EventNoVacation,
    pub EventStartsAt { when: Message, season: u32 },
    EventStartsOnWord,
    EventAwaitsEntries { season: u32 },
    EventAbout { format: Message, size: Size },
    EventInPlay { stage: Message, to_play: usize },
    EventWasCancelled,
    pub LeagueWasStopped { season: u32 },
    EventHasEnded,
    EventWon { event: String, season: u32, winners: Message },
    EventOverWithoutWinner { event: String, season: u32 },

    StageRound { round: u32, rounds: u32 },
    StageKnockout { round: u32, to_come: u32 },
    StageSeason { season: u32 },
    StageDivision { season: u32, division: u32 },
    StageAllGames,

    EventGame { event: String, stage: Message, opponent: String },
    EventGameReplayed,
    EventGameIsRematch,
    EventAbortIsResigning,
    EventBye { event: String, stage: Message, is_paid: bool },
    EventPosition { event: String, points: u32, rank: u32, players: usize },
    EventWalkover { event: String, stage: Message },
    EventAwaitsRound,
    KnockoutPosition { event: String, state: &'static str },
    NextSeasonDivision { movement: &'static str, division: u32, event: String },
    NextSeasonNotEntered { event: String },

    StandingsTitle { state: &'static str },
    SeasonStandingsTitle { season: u32, state: &'static str },
    DivisionTitle { division: u32 },
    StandingRow { name: String, points: u32, you: bool },
    StandingRowWith { row: Message, remark: &'static str },
    StandingRowTied { row: Message, first: String, second: String },
    KnockoutRow { name: String, you: bool, state: &'static str, stage: Message },
    TieBreaks { format: &'static str },
    UnplayedRoundsInTieBreaks,
    SeedsDecideMovement,
    GamesAnnulled { names: Message },
}

impl EventSubject {
    pub fn of(event: &Event) -> EventSubject {
        EventSubject {
            event: event.name.to_string(),
        }
    }
}

/// How the event is played, which a player agrees to by entering.
pub fn event_rules(event: &Event) -> Message {
    let pace = EventPace {
        size: event.size,
        clock: event.pace.control,
    };
    let format = event.plan.format.name();
    Message::from(EventHowPlayed { format })
        .then(Some(pace))
        .then(event_limits(event, true))
}

/// The kind of event and its board, such as `Knockout on 11x11.`
pub fn event_kind(event: &Event) -> Message {
    let format = Message::from(EventFormat {
        format: event.plan.format.name(),
    });
    EventAbout {
        format,
        size: event.size,
    }
    .into()
}

/// The limits that the organiser has set on a game's time, if any. With `you`, the words address
/// one of the event's players.
pub fn event_limits(event: &Event, you: bool) -> Option<Message> {
    let total = event.pace.total_days.map(u32::from);
    let vacation = event.pace.vacation_days.map(u32::from);
    let total = total.map(|days| Message::from(EventTotalLimit { days, you }));
    let vacation = vacation.map(|days| match days {
        0 => Message::from(EventNoVacation),
        _ => EventVacationLimit { days, you }.into(),
    });
    match total {
        Some(total) => Some(total.then(vacation)),
        None => vacation,
    }
}

/// When the event or its next season starts, if one is to come.
pub fn event_start(event: &Event, zone: Zone) -> Option<Message> {
    let season = event.season + 1;
    Some(match event.starts_at {
        Some(at) => EventStartsAt {
            when: Time(at, zone).into_message(),
            season,
        }
        .into(),
        None if event.status == EventStatus::Open => EventStartsOnWord.into(),
        None if event.takes_entries() => EventAwaitsEntries { season }.into(),
        None => return None,
    })
}

/// Says whether a season's standings are provisional or final and, in a league, which season it is.
pub fn standings_title(event: &Event, season: u32) -> Message {
    let state = event.state_of(season).into();
    match event.plan.format {
        Format::League => SeasonStandingsTitle { season, state }.into(),
        _ => StandingsTitle { state }.into(),
    }
}

/// What else decides between players on the same points, beyond the two tie-breaks.
pub fn more_on_ties(season: &Season) -> Option<Message> {
    if season.plan.scores_unplayed_rounds {
        return Some(UnplayedRoundsInTieBreaks.into());
    }
    (season.divisions() > 1).then(|| SeedsDecideMovement.into())
}

pub struct SeasonView<'a> {
    event: &'a Event,
    season: &'a Season,
    standings: Vec<Standing>,
    /// Each seed's promotion or relegation.
    movements: Vec<Movement>,
    /// Each seed's pairings.
    pairings: Vec<Vec<&'a Pairing>>,
}

impl<'a> SeasonView<'a> {
    pub fn new(event: &'a Event, season: &'a Season) -> SeasonView<'a> {
        SeasonView {
            event,
            season,
            standings: standings(season),
            movements: Movement::of_each(season),
            pairings: season.pairings_by_seed(),
        }
    }

    /// What kind of event it is, and how far it has got.
    pub fn overview(&self, zone: Zone, with_winners: bool) -> Message {
        let state: Option<Message> = match self.event.status {
            EventStatus::Open => None,
            _ if self.event.is_called_off() => Some(EventWasCancelled.into()),
            EventStatus::Cancelled => {
                let season = self.season.number;
                Some(LeagueWasStopped { season }.into())
            }
            _ if self.event.is_in_play() => {
                // A knockout's later rounds can begin before an earlier one has ended.
                let round = self.season.in_progress().map(|it| it.round).min();
                let in_play = EventInPlay {
                    stage: self.stage(round.unwrap_or(1), None),
                    to_play: self.season.in_progress().count(),
                };
                Some(in_play.into())
            }
            _ if with_winners => Some(self.result()),
            _ => Some(EventHasEnded.into()),
        };
        event_kind(self.event)
            .then(state)
            .then(event_start(self.event, zone))
    }

    /// Who has won a season that is over.
    pub fn result(&self) -> Message {
        let event = self.event.name.to_string();
        // Only a league counts its seasons.
        let season = if self.format() == Format::League {
            self.season.number
        } else {
            0
        };
        let winners = winners(self.season);
        if winners.is_empty() {
            return EventOverWithoutWinner { event, season }.into();
        }
        let winners = listed(winners.iter().map(|&seed| self.name_of(seed)));
        EventWon {
            event,
            season,
            winners,
        }
        .into()
    }

    /// Introduces a game of the event, in the letter with its first board.
    pub fn new_game(&self, pairing: &Pairing, reader: Seed) -> Message {
        let game = EventGame {
            event: self.event.name.to_string(),
            stage: self.stage(pairing.round, Some(reader)),
            opponent: self.name_of(pairing.opponent_of(reader).unwrap_or(reader)),
        };
        let own = &self.pairings[reader];
        let is_replay = own
            .iter()
            .any(|it| it.score == Score::Void && it.round == pairing.round);
        let is_under_way = self.format() == Format::Swiss && pairing.round > 1;
        let opponent = pairing.opponent_of(reader);
        let meetings = own.iter().filter(|it| it.opponent_of(reader) == opponent);
        let is_rematch = is_under_way && meetings.count() > 1;
        let news = Message::from(game)
            .then(is_replay.then_some(EventGameReplayed))
            .then(is_rematch.then_some(EventGameIsRematch))
            .then(
                self.standing_of(reader)
                    .filter(|_| is_under_way)
                    .map(|it| self.score_of(it)),
            );
        news.then(event_limits(self.event, true))
            .then(Some(EventAbortIsResigning))
    }

    pub fn bye(&self, pairing: &Pairing) -> Message {
        let event = self.event.name.to_string();
        let stage = self.stage(pairing.round, Some(pairing.first));
        if self.season.is_walkover(pairing) {
            return EventWalkover { event, stage }.into();
        }
        Message::from(EventBye {
            event,
            stage,
            is_paid: self.format() == Format::Swiss,
        })
    }

    /// Where a player stands, for the letter that ends a game while the season goes on.
    pub fn position_of(&self, seed: Seed) -> Message {
        let is_playing = self.pairings[seed]
            .iter()
            .any(|it| it.score == Score::Playing);
        let standing = self.standing_of(seed);
        match standing.filter(|_| self.format() != Format::Knockout) {
            Some(standing) => {
                let has_bye = self.pairings[seed]
                    .last()
                    .is_some_and(|it| it.score == Score::Bye);
                let waits = self.season.has_round_to_come() && !is_playing && !has_bye;
                self.score_of(standing)
                    .then(waits.then_some(EventAwaitsRound))
            }
            None => {
                let state = match standing.is_none_or(|it| it.is_out) {
                    true => "out",
                    false if is_playing => "playing",
                    false => "waiting",
                };
                KnockoutPosition {
                    event: self.event.name.to_string(),
                    state,
                }
                .into()
            }
        }
    }

    /// Where a player goes next, for the letter that ends a league's season.
    pub fn next_season_of(&self, seed: Seed, is_entered: bool) -> Message {
        let event = self.event.name.to_string();
        if !is_entered {
            return NextSeasonNotEntered { event }.into();
        }
        let movement = self.movements[seed];
        let division = movement.division_after(self.division_of(seed));
        NextSeasonDivision {
            movement: movement.name(),
            division,
            event,
        }
        .into()
    }

    pub fn write_standings(&self, letter: &mut Letter, reader: Option<Seed>) {
        let place = self.standings.iter().position(|it| Some(it.seed) == reader);
        let rows = self.standings.iter().enumerate();
        let shown: Vec<&Standing> = rows
            .filter(|&(at, _)| is_shown(at, place))
            .map(|(_, it)| it)
            .collect();
        for division in shown.chunk_by(|a, b| self.division_of(a.seed) == self.division_of(b.seed))
        {
            if self.season.divisions() > 1 {
                letter.say(DivisionTitle {
                    division: self.division_of(division[0].seed),
                });
            }
            let rows = division
                .iter()
                .map(|it| (Message::verbatim(it.rank), self.row(it, reader)));
            letter.add(Block::Table(rows.collect()));
        }
        if shown.len() < self.standings.len() {
            letter.say(ListIsCut {
                shown: shown.len(),
                total: self.standings.len(),
            });
        }
        let format = self.format().name();
        letter.say(Message::from(TieBreaks { format }).then(more_on_ties(self.season)));
        let annulled = shown
            .iter()
            .filter(|it| self.season.entrants[it.seed].is_annulled);
        let names: Vec<String> = annulled.map(|it| self.name_of(it.seed)).collect();
        if !names.is_empty() {
            letter.say(GamesAnnulled {
                names: listed(names),
            });
        }
    }

    fn row(&self, standing: &Standing, reader: Option<Seed>) -> Message {
        let name = self.name_of(standing.seed);
        let you = Some(standing.seed) == reader;
        let has_left = self.season.entrants[standing.seed].has_left;
        if self.format() == Format::Knockout {
            let rounds = self.season.rounds();
            let state = match standing.is_out {
                true if has_left => "withdrawn",
                true => "out",
                false if standing.round > rounds => "winner",
                false => "in",
            };
            let stage = self.stage(standing.round.min(rounds), None);
            return KnockoutRow {
                name,
                you,
                state,
                stage,
            }
            .into();
        }
        let points = standing.points;
        let mut row = Message::from(StandingRow { name, points, you });
        if self.is_placed_by_tie_breaks(standing) {
            let [first, second] = standing.tie_breaks.map(|it| it.to_string());
            row = StandingRowTied { row, first, second }.into();
        }
        let awaits_next_season = !self.event.is_in_play() && self.event.takes_entries();
        let remark = match self.movements[standing.seed] {
            _ if has_left => "withdrawn",
            movement @ (Movement::Up | Movement::Down) if awaits_next_season => movement.name(),
            _ => return row,
        };
        StandingRowWith { row, remark }.into()
    }

    /// Whether the tie-breaks separate this player from another on the same points.
    fn is_placed_by_tie_breaks(&self, standing: &Standing) -> bool {
        let group_of = |it: &Standing| {
            let entrant = &self.season.entrants[it.seed];
            let is_ranked = !entrant.has_left && !entrant.is_annulled;
            is_ranked.then_some((entrant.division, it.points))
        };
        let group = group_of(standing);
        let is_separated = |it: &Standing| group_of(it) == group && it.rank != standing.rank;
        group.is_some() && self.standings.iter().any(is_separated)
    }

    /// A stage such as `round 2 of 5` or `the final`. A league's player is also told their
    /// division.
    fn stage(&self, round: u32, reader: Option<Seed>) -> Message {
        let rounds = self.season.rounds();
        let season = self.season.number;
        match (self.format(), reader) {
            (Format::Swiss, _) => StageRound { round, rounds }.into(),
            (Format::Knockout, _) => StageKnockout {
                round,
                to_come: rounds - round,
            }
            .into(),
            (Format::League, Some(seed)) => StageDivision {
                season,
                division: self.division_of(seed),
            }
            .into(),
            (Format::League, None) => StageSeason { season }.into(),
            (Format::RoundRobin | Format::DoubleRoundRobin, _) => StageAllGames.into(),
        }
    }

    fn score_of(&self, standing: &Standing) -> Message {
        let division = self.division_of(standing.seed);
        Message::from(EventPosition {
            event: self.event.name.to_string(),
            points: standing.points,
            rank: standing.rank,
            players: self
                .season
                .entrants
                .iter()
                .filter(|it| it.division == division)
                .count(),
        })
    }

    fn standing_of(&self, seed: Seed) -> Option<&Standing> {
        self.standings.iter().find(|it| it.seed == seed)
    }

    fn format(&self) -> Format {
        self.event.plan.format
    }

    fn name_of(&self, seed: Seed) -> String {
        self.season.entrants[seed].name.clone()
    }

    fn division_of(&self, seed: Seed) -> u32 {
        self.season.entrants[seed].division
    }
}
