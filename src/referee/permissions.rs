//! Who may give which command. `execute` asks before every one, so no rule has to.

use super::actor::{Actor, Correspondent, Proof, Role};
use super::command::Command;
use super::games::SeatedGame;
use super::refusal::{CommandError, CommandResult, FollowUp, Refusal, require};
use super::tx::Tx;
use crate::club::{GameId, Status, StoredGame};
use crate::command::{Action, EventCommand, LadderCommand, MailCommand};
use crate::mail::Address;
use crate::wording::messages;

messages! {
    NotPermitted,
    OnlyForMembers,
    pub OnlyForOrganisers,
    pub NamesAreForMembers,
    NoGame,
    NoSuchGame { game: GameId },
}

/// Refuses a command that this actor may not give.
pub fn check(tx: &Tx, actor: Actor, command: &Command) -> CommandResult {
    check_actor(actor, command)?;
    check_names(tx, actor, command)
}

/// The actor for the `admin` commands in a mail from `address`, if its sender is an organiser.
pub fn as_organiser<'a>(sender: &Correspondent, address: &'a Address) -> CommandResult<Actor<'a>> {
    require(sender.role == Role::Organiser, OnlyForOrganisers)?;
    Ok(Actor::Organiser(address.as_str()))
}

fn check_actor(actor: Actor, command: &Command) -> CommandResult {
    if let Actor::Player(sender) = actor {
        check_role(sender.role, command)?;
    }
    let permitted = match (actor, command) {
        (Actor::Player(sender), Command::Mail(typed)) => has_proof_for(sender, typed),
        (Actor::Player(_), Command::ChatBesideMove { .. } | Command::PlayConditionalMoves(_)) => {
            true
        }
        (
            Actor::Player(sender),
            Command::InExercise(..)
            | Command::InStudy(..)
            | Command::PlayFrom(..)
            | Command::PrintBoard(..)
            | Command::AdoptAddress(_)
            | Command::AddOwnAddress(_),
        ) => sender.is_proven(),
        (
            Actor::Organiser(_),
            Command::Admin { .. } | Command::Import(_) | Command::Restore(..),
        ) => true,
        (Actor::Timer, Command::Timer(_)) => true,
        (Actor::Bot, Command::BotMove(_)) => true,
        (Actor::Coach, Command::CoachReport(..)) => true,
        _ => false,
    };
    require(permitted, NotPermitted)
}

/// Who may give a player's command.
#[derive(Clone, Copy, PartialEq)]
enum Audience {
    /// Even someone who is not a member of a closed club.
    Anyone,
    /// Anyone in an open club, and members in a closed one.
    Players,
    /// Those who have an account and have replied from its address. The answer shows members' names.
    Joined,
    Organisers,
}

/// The match has no wildcard, so that a new command cannot be open to everyone by oversight.
fn audience(command: &MailCommand) -> Audience {
    use MailCommand as C;
    match command {
        C::Stop | C::MyData | C::DeleteMe => Audience::Anyone,
        C::Members | C::AuditLog | C::AdminStatus => Audience::Organisers,

        C::Ladder(_, LadderCommand::Show) | C::Event(EventCommand::Standings, _) => {
            Audience::Joined
        }
        C::Ratings | C::Players | C::Player(_) | C::Games(Some(_)) => Audience::Joined,
        C::Block(_) | C::Unblock(_) => Audience::Joined,

        // `game_for` decides about a game, and `as_organiser` about an admin command.
        C::InGame(..) | C::Admin(_) => Audience::Players,
        C::Play(_) | C::TurnDial(_) | C::Stats | C::Challenge(..) => Audience::Players,
        C::Seek(_) | C::SeekOff | C::Games(None) | C::Next | C::ShowAll => Audience::Players,
        C::Ladder(..) | C::Events | C::Event(..) => Audience::Players,
        C::Vacation(_) | C::VacationDates(_) | C::CancelBooking(_) => Audience::Players,
        C::Puzzle(_) | C::Learn(_) | C::Openings(_) | C::Print(..) => Audience::Players,
        C::Help(_) | C::Rules | C::Answer(_) | C::Thanks | C::ToOrganisers(_) => Audience::Players,
        C::HelpAll | C::Explain(_) | C::Invite | C::Language(_) => Audience::Players,
        C::Name(_) | C::Settings | C::Set(_) | C::AddAddress(_) => Audience::Players,
        C::RemoveAddress(_) | C::Signup { .. } | C::ChangePassword(_) => Audience::Players,
    }
}

fn check_names(tx: &Tx, actor: Actor, command: &Command) -> CommandResult {
    match (actor, command) {
        (Actor::Player(sender), Command::Mail(typed)) if audience(typed) == Audience::Joined => {
            require(sender.has_joined(tx)?, NamesAreForMembers)
        }
        _ => Ok(()),
    }
}

fn check_role(role: Role, command: &Command) -> CommandResult {
    let audience = match command {
        Command::Mail(typed) => audience(typed),
        Command::AdoptAddress(_) => Audience::Anyone,
        _ => Audience::Players,
    };
    match audience {
        Audience::Anyone => Ok(()),
        Audience::Players | Audience::Joined => require(role != Role::Outsider, OnlyForMembers),
        Audience::Organisers => require(role == Role::Organiser, OnlyForOrganisers),
    }
}

/// Whether someone who is not a member of a closed club may give this command.
pub fn is_for_outsiders(command: &MailCommand) -> bool {
    audience(command) == Audience::Anyone
}

/// Whether this command is answered even at an address that is banned or has stopped our mail.
pub fn is_for_closed_address(command: &MailCommand) -> bool {
    matches!(command, MailCommand::MyData | MailCommand::DeleteMe)
}

/// A command needs proof of who sent it, unless it is listed here.
pub fn has_proof_for(sender: &Correspondent, command: &MailCommand) -> bool {
    // A stranger has no account to take over. They also have no games, and can be told so without a
    // question first.
    let is_stranger = sender.proof == Proof::Stranger;
    match command {
        MailCommand::DeleteMe => sender.proof == Proof::Confirmed,
        // These hand the account to whoever wrote the mail, so an old reply key is not enough.
        MailCommand::Signup { .. } | MailCommand::AddAddress(_) => sender.proof <= Proof::Vouched,
        _ if sender.proof <= Proof::Waived => true,
        MailCommand::Play(_)
        | MailCommand::Help(_)
        | MailCommand::HelpAll
        | MailCommand::Rules
        | MailCommand::Explain(_)
        | MailCommand::Invite
        | MailCommand::Language(None)
        | MailCommand::Answer(_)
        | MailCommand::Events
        | MailCommand::Event(EventCommand::Standings, _)
        | MailCommand::Ladder(_, LadderCommand::Show) => true,
        // The answer goes to the organiser's own address, whoever asked.
        MailCommand::Members | MailCommand::AuditLog | MailCommand::AdminStatus => true,
        MailCommand::Learn(_) | MailCommand::Puzzle(_) | MailCommand::Language(_) => is_stranger,
        MailCommand::InGame(_, action) => is_stranger && !is_for_anyone(action),
        _ => false,
    }
}

/// Whether someone who does not play in the game may ask for it.
pub fn is_for_anyone(action: &Action) -> bool {
    use Action::{
        Ask, Preview, Print, Retry, RetryWith, Sgf, Show, ShowAfter, Study, Unwatch, Watch,
    };
    matches!(
        action,
        Show | ShowAfter(_) | Preview(_) | Watch | Unwatch | Sgf | Print(_)
    ) || matches!(action, Ask(_) | Study(_) | Retry(_) | RetryWith(..))
}

/// The game, if the sender may ask this of it. An invitation is private.
pub fn game_for(
    tx: &Tx,
    sender: &Correspondent,
    game: GameId,
    action: &Action,
) -> CommandResult<StoredGame> {
    let stored = tx.db.find_game(game)?.ok_or_else(|| no_such_game(game))?;
    let plays = sender
        .player_id(tx)?
        .is_some_and(|player| stored.seat_of(player).is_some());
    let may_look = is_for_anyone(action) && stored.status != Status::Invited;
    require(plays || may_look, no_such_game(game))?;
    // Watching a game opens an account, as playing one does.
    let joins = *action == Action::Watch;
    require(plays || joins || sender.has_joined(tx)?, NamesAreForMembers)?;
    Ok(stored)
}

/// The sender's place in a game, which they need in order to change it.
pub fn seat_in(tx: &Tx, sender: &Correspondent, stored: StoredGame) -> CommandResult<SeatedGame> {
    let player = sender.player_id(tx)?.ok_or_else(no_game)?;
    let game = stored.id;
    SeatedGame::of(stored, player).ok_or_else(|| no_such_game(game))
}

pub fn no_game() -> CommandError {
    Refusal::with(NoGame, FollowUp::FirstSteps).into()
}

fn no_such_game(game: GameId) -> CommandError {
    Refusal::with(NoSuchGame { game }, FollowUp::ListOfGames).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::ContactId;
    use crate::command::AdminCommand;
    use crate::referee::command::Timer;

    fn sender(proof: Proof) -> Correspondent {
        Correspondent {
            contact: ContactId(1),
            proof,
            role: Role::Player,
            game: None,
            context: None,
            outdated: Vec::new(),
            password_hash: None,
            amount_of_prose: Default::default(),
        }
    }

    #[test]
    fn each_command_is_taken_from_one_kind_of_actor() {
        let player = sender(Proof::Given);
        let actors = [
            Actor::Player(&player),
            Actor::Organiser("ann"),
            Actor::Timer,
            Actor::Bot,
        ];
        let allowed = |command: Command| actors.map(|actor| check_actor(actor, &command).is_ok());
        let admin_command = Command::Admin {
            admin_command: &AdminCommand::Void { game: GameId(1) },
            reason: None,
        };
        assert_eq!(
            allowed(Command::Mail(&MailCommand::Stop)),
            [true, false, false, false]
        );
        assert_eq!(allowed(admin_command), [false, true, false, false]);
        assert_eq!(
            allowed(Command::Timer(Timer::Ladder)),
            [false, false, true, false]
        );
    }

    #[test]
    fn a_mail_without_proof_cannot_touch_an_account() {
        let allowed = |typed: MailCommand| {
            [Proof::Given, Proof::Stranger, Proof::Missing].map(|proof| {
                check_actor(Actor::Player(&sender(proof)), &Command::Mail(&typed)).is_ok()
            })
        };
        assert_eq!(allowed(MailCommand::Rules), [true, true, true]);
        assert_eq!(
            allowed(MailCommand::InGame(None, Action::Resign)),
            [true, true, false]
        );
        assert_eq!(allowed(MailCommand::Stop), [true, false, false]);
        assert_eq!(allowed(MailCommand::DeleteMe), [false, false, false]);
    }
}
