//! The numbers of games in a mail: before a line, in its prose, or in a changed Subject.

use super::evidence::{Evidence, Proposal};
use super::exact::{self, Numbered};
use super::lines::Subject;
use super::scene::{CellMeaning, Scene};
use super::statements::Statement;
use super::tokens::{Token, tokens};
use super::words::{List, longest_at_start};
use crate::club::GameId;
use crate::command::{Action, MailCommand, Risk};

/// What the number at the start of a line is.
#[derive(PartialEq)]
pub enum Numbering {
    Game,
    /// The number of one of the writer's games, but it was not expected here or could be a move's
    /// number.
    PerhapsGame,
    Other,
}

pub fn numbering(start: &Numbered, scene: &Scene) -> Numbering {
    let written = exact::parse(start.rest, &scene.vocabulary).0.command();
    let is_in_game = written.is_some_and(|it| it.action().is_some());
    let has_command = is_in_game || tokens(start.rest).iter().any(|it| it.cell().is_some());
    let is_own = scene.position_in(start.game).is_some();
    let was_shown = scene.shown.contains(&start.game);
    let position = scene.answered.and(scene.position.as_ref());
    let may_count_moves =
        !start.has_word && position.is_some_and(|it| it.has_move_number(start.game));
    let names_game = match start.is_explicit {
        true => is_in_game || was_shown || (is_own && (has_command || start.rest.is_empty())),
        // In a variation, people number their moves.
        false if scene.cells == Some(CellMeaning::Variation) => false,
        false => is_own && has_command && !may_count_moves,
    };
    let is_expected = was_shown || scene.answered == Some(start.game);
    match (
        names_game,
        is_expected || (start.is_explicit && is_in_game && !may_count_moves),
    ) {
        (true, true) => Numbering::Game,
        (true, false) => Numbering::PerhapsGame,
        (false, _) => Numbering::Other,
    }
}

/// The statements of each game, and those of none, in the order of their first lines.
pub fn by_game(all: Vec<Statement>) -> Vec<(Option<GameId>, Vec<Statement>)> {
    let mut parts: Vec<(Option<GameId>, Vec<Statement>)> = Vec::new();
    for statement in all {
        match parts.iter_mut().find(|(game, _)| *game == statement.game) {
            Some((_, part)) => part.push(statement),
            None => parts.push((statement.game, vec![statement])),
        }
    }
    parts
}

/// Another of the writer's games that the prose or a changed Subject names.
pub fn other_game_named(
    subject: Subject,
    statements: &[Statement],
    scene: &Scene,
) -> Option<GameId> {
    let number = |token: &Token| token.plain.parse::<GameId>().ok();
    let mut named: Vec<GameId> = Vec::new();
    if let Subject::Reply(subject) = subject {
        named.extend(tokens(subject).iter().filter_map(number));
        if scene.answered.is_none_or(|game| named.contains(&game)) {
            named.clear();
        }
    }
    for statement in statements.iter().filter(|it| it.is_prose()) {
        let mut words = tokens(&statement.line.folded);
        words.retain(Token::is_content);
        let pairs = words.windows(2).filter(|pair| number(&pair[1]).is_some());
        let games = pairs.filter(|pair| longest_at_start(pair, &[List::Game]).is_some());
        named.extend(games.filter_map(|pair| number(&pair[1])));
    }
    let is_other =
        |game: &GameId| scene.position_in(*game).is_some() && scene.answered != Some(*game);
    named.into_iter().find(is_other)
}

/// Makes a command that names no game one for `game`, if it is possible there.
pub fn move_to_game(proposal: &mut Proposal, game: GameId, scene: &Scene) {
    let MailCommand::InGame(None, action) = &proposal.written.command else {
        return;
    };
    let is_possible = match action {
        _ if proposal.risk == Risk::Harmless => return,
        Action::Move(typed) => scene.in_game(game).allows(typed.mv),
        _ => true,
    };
    proposal.evidence.insert(0, Evidence::OtherGame);
    if is_possible {
        let in_game = |game| proposal.written.clone().in_game(game);
        proposal.alternatives = Vec::from_iter(scene.answered.map(in_game));
        proposal.written = in_game(game);
    }
}
