//! What the reader needs to know about the sender's games and the mail that they answer.

use std::sync::Arc;

use anyhow::Result;

use super::authenticate::Request;
use crate::club::{Circular, Contact, LanguageState, PlayerId, Status, StoredGame};
use crate::command::{MailCommand, Vocabulary};
use crate::hex::Move;
use crate::reader::{CellMeaning, Offer, Position, Scene};
use crate::referee::actor::{ReplyContext, Role};
use crate::referee::tx::Tx;
use crate::referee::{events, players};
use crate::wording::Language;

pub fn of(tx: &Tx, request: &Request) -> Result<Scene<'static>> {
    let sender = &request.sender;
    let mut scene = Scene {
        answered: sender.game,
        shown: request.games.clone(),
        has_question: request.held.is_some(),
        is_from_organisers: is_from_organisers(tx, request)?,
        is_organiser: sender.role == Role::Organiser,
        asks_for_invitee: matches!(sender.context, Some(ReplyContext::Invitee)),
        ..Scene::default()
    };
    if let Some(player) = sender.player_id(tx)? {
        let position = |stored: &StoredGame| position_in(stored, player, request);
        let open = tx.db.open_games_of(player)?;
        scene.games = open
            .iter()
            .filter_map(|it| Some((it.id, position(it)?)))
            .collect();
        let mut invitations = scene
            .games
            .iter()
            .filter(|(_, it)| it.offer.is_some() && it.moves == 0);
        scene.position = match (sender.game, &scene.games[..]) {
            (Some(game), _) if let Some(open) = scene.position_in(game) => Some(open.clone()),
            (Some(game), _) => position(&tx.db.game(game)?),
            (None, _) if sender.answers_other_board() || !scene.shown.is_empty() => None,
            (None, [(_, only)]) => Some(only.clone()),
            (None, _) => invitations.next().map(|(_, position)| position.clone()),
        };
    }
    let solitary = |board| Position {
        board,
        against_person: false,
        may_move: true,
        may_swap: false,
        moves: 0,
        offer: None,
    };
    if let Some(attempt) = sender.context.as_ref().and_then(ReplyContext::attempt) {
        scene.position = Some(solitary(attempt.position().board));
    } else if sender.is_studying() {
        let study = request.study.as_ref();
        scene.position = study.map(|it| solitary(it.position().board.clone()));
        scene.cells = Some(CellMeaning::Variation);
    } else if sender.coach_mail().is_some() {
        scene.cells = Some(CellMeaning::Move);
    }
    Ok(scene)
}

/// Whether the mail that is answered is an organiser's announcement, or tells of their decision.
fn is_from_organisers(tx: &Tx, request: &Request) -> Result<bool> {
    let sender = &request.sender;
    let game = sender.game.map(|game| tx.db.game(game)).transpose()?;
    // Words about a game in progress are for the opponent, even if an organiser has started it.
    let is_playing = game.as_ref().is_some_and(|it| !it.is_over());
    let is_decision = (matches!(sender.context, Some(ReplyContext::Decision)) && !is_playing)
        || game.is_some_and(|it| it.is_settled_by_organiser());
    Ok(request.circular == Some(Circular::Announcement)
        || (is_decision && request.held.is_none() && !tx.settings.club.organisers.is_empty()))
}

/// The words that count as commands: the sender's, and those of the mail that they answer, which may
/// be from before a change of language. A button means what it meant in that mail. `shown` is the
/// language that a newcomer's mail shows.
pub fn vocabulary<'a>(
    tx: &Tx<'a>,
    request: &Request,
    sender: &Contact,
    shown: Option<&'a Arc<Language>>,
    is_tapped: bool,
) -> Vocabulary<'a> {
    let languages = &tx.settings.languages;
    let own = shown.unwrap_or(tx.language_of(sender));
    let answered = request.answered_language.as_deref();
    let answered = answered.and_then(|tag| languages.find(tag)).unwrap_or(own);
    let first = if is_tapped { answered } else { own };
    let known = Vocabulary::of(first)
        .and(own)
        .and(answered)
        .in_club(languages);
    // Until their first mail has come, we cannot be sure what language someone writes in.
    match sender.language_state {
        LanguageState::Open => known.and_all(languages),
        _ => known,
    }
}

/// Whether the club has a player or an event whose name is near the one in a command.
pub fn has_near_name(tx: &Tx, command: &MailCommand) -> bool {
    let near = command.name_in_club().map(|name| match command {
        MailCommand::Ladder(..) | MailCommand::Language(_) => Ok(None),
        MailCommand::Event(..) => events::near_name(tx, name),
        _ => players::near_name(tx, name),
    });
    matches!(near, Some(Ok(Some(_))))
}

/// Whether a command names something that the club does not have. That tells `ladder big`, which
/// asks for a ladder, from "Ladder escape!", which is talk. If the database fails here, the command
/// is kept and will meet the same failure.
pub fn lacks_name(tx: &Tx, command: &MailCommand) -> bool {
    command.name_in_club().is_some_and(|name| match command {
        MailCommand::Ladder(..) => tx.settings.ladder_named(name).is_none(),
        MailCommand::Language(_) => tx.settings.languages.named(name).is_none(),
        MailCommand::Event(..) => events::fitting(tx, name).is_ok_and(|it| it.is_empty()),
        _ => players::matching(tx, name, true).is_ok_and(|it| it.is_empty()),
    })
}

/// The game as the reader needs to know it, or `None` for someone who only watches.
fn position_in(stored: &StoredGame, player: PlayerId, request: &Request) -> Option<Position> {
    let seat = stored.seat_of(player)?;
    let awaits_consent = stored.awaits_consent_of(seat);
    // A move accepts an invitation.
    let is_open = stored.status == Status::Active || awaits_consent;
    let may_move = is_open && stored.game.to_move() == Some(seat);
    // An "ok" to a mail from before the offer was made is not about the offer.
    let was_shown = request.games.contains(&stored.id)
        || (request.sender.game == Some(stored.id) && request.offer == stored.offer());
    Some(Position {
        board: stored.game.board().clone(),
        against_person: stored.terms.is_some(),
        may_move,
        may_swap: may_move && stored.game.check(Move::Swap).is_ok(),
        moves: stored.game.moves().len(),
        offer: awaits_consent.then_some(if was_shown {
            Offer::Shown
        } else {
            Offer::Unseen
        }),
    })
}
