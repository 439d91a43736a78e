//! What it costs a player if we carry out a command that they did not mean.

use super::action::Action;
use super::catalog::{EventCommand, LadderCommand, MailCommand};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Risk {
    /// It costs no more than a question would: a mail that they did not want.
    Harmless,
    /// They can put it right by themselves, as with a setting or a move against the bot.
    Reversible,
    /// It involves another person.
    Binding,
    /// It ends a game, a place on a ladder or in an event, an account or all mail.
    Final,
}

impl MailCommand {
    /// The match has no wildcard, so that a new command cannot be harmless by default.
    pub fn risk(&self, against_bot: bool) -> Risk {
        use Action as A;
        use MailCommand as C;
        match self {
            C::InGame(_, action) => match action {
                A::Resign | A::Abort => Risk::Final,
                A::Move(_) | A::Undo | A::Rematch if against_bot => Risk::Reversible,
                A::Move(_) | A::Undo | A::Rematch | A::Accept | A::Decline => Risk::Binding,
                A::Plan(_) | A::Retry(_) | A::Watch | A::Unwatch => Risk::Reversible,
                A::Say(_) | A::Note(_) | A::Show | A::ShowAfter(_) | A::Preview(_) => {
                    Risk::Harmless
                }
                A::Ask(_) | A::Sgf | A::Print(_) => Risk::Harmless,
            },
            C::Ladder(_, LadderCommand::Leave) | C::Event(EventCommand::Withdraw, _) => Risk::Final,
            C::Stop | C::DeleteMe => Risk::Final,

            C::Ladder(_, LadderCommand::Join | LadderCommand::Challenge(_)) => Risk::Binding,
            C::Event(EventCommand::Enter, _) | C::Challenge(..) | C::Seek(_) => Risk::Binding,
            C::Answer(_) | C::Name(_) | C::Block(_) | C::Unblock(_) => Risk::Binding,
            C::AddAddress(_) | C::RemoveAddress(_) | C::ToOrganisers(_) => Risk::Binding,

            C::Play(_) | C::TurnDial(_) | C::SeekOff | C::Vacation(_) | C::Set(_) => {
                Risk::Reversible
            }
            C::MyData | C::Signup { .. } | C::ChangePassword(_) => Risk::Reversible,

            C::Ladder(_, LadderCommand::Show) | C::Event(EventCommand::Standings, _) => {
                Risk::Harmless
            }
            C::Stats | C::Ratings | C::Events | C::Games(_) | C::Next | C::ShowAll => {
                Risk::Harmless
            }
            C::Puzzle(_) | C::Learn(_) | C::Openings(_) | C::Print(..) => Risk::Harmless,
            C::Help(_) | C::Rules | C::Thanks | C::Settings => Risk::Harmless,
            C::Players | C::Player(_) | C::Members | C::AuditLog => Risk::Harmless,
            // It is always described to the organiser first.
            C::Admin(_) => Risk::Harmless,
        }
    }
}
