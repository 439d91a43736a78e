//! Asking a question that `yes` answers. Its commands wait in the database, bound to the positions
//! in which it was asked.

use anyhow::Result;

use super::authenticate::Request;
use super::describe::{question, quote_command};
use super::explain::refuse;
use super::target::{self, game_of};
use crate::clock::DAY;
use crate::club::{ContactId, Player, StoredGame, position_hash};
use crate::command::{Action, MailCommand, Password, Risk, Written};
use crate::draw::Diagram;
use crate::letters::Block;
use crate::reader::{Evidence, Proposal, Reading};
use crate::referee::accounts::hash_password;
use crate::referee::actor::{Correspondent, Proof};
use crate::referee::games::booking;
use crate::referee::outbox::Question;
use crate::referee::refusal::{Refusal, catch_refusal};
use crate::referee::tx::Tx;
use crate::store::{Held, HeldCommands, RollingCount, ShownPosition};
use crate::wording::{Message, joined_with_commas, messages};

/// Questions to one player about their password. They are limited, because someone else who has set
/// that password could cause any number.
const ASKED_ABOUT_PASSWORD: RollingCount = RollingCount {
    kind: "asked about a password",
    seconds: DAY,
};
const MAX_ASKED_ABOUT_PASSWORD: u32 = 3;

messages! {
    ConfirmSubject,
    QuestionSubject,
    AskToConfirm { commands: Message, is_reply: bool },
    AskAtOwnAddress,
    PasswordUnconfirmed { line: Message },
    AskAboutPassword { with_move: bool },
    DoubtGuess,
    DoubtHedged,
    DoubtForeign,
    DoubtSignature,
    DoubtQuoted,
    DoubtWrapped,
    DoubtNotAlone,
    DoubtTapped,
    DoubtOtherGame,
    IfYouMeant { line: Message },
    AskThen { commands: Message },
    OrElse { commands: Message },
    JoinedWithOr { first: Message, second: Message },
    BoardAsItWouldBe,
    HowToAnswer { is_move: bool },
    HowToChat { opponent: String },
    HowToConfirm,
}

/// Asks about the commands that the reader doubts, or says why they cannot have been meant.
pub fn ask_if_possible(tx: &mut Tx, request: &Request, reading: &Reading) -> Result<()> {
    let doubted = reading.decision.doubted.as_ref();
    let mut commands = reading.decision.ask.clone();
    // In reply to a mail about several games, a line that is impossible holds up no other.
    while let Some((at, refusal)) = first_refusal(tx, request, &commands)? {
        let refused = commands.remove(at);
        let reason = match doubted.is_some_and(|it| it.has(Evidence::Tapped)) {
            // A button may have been hit by accident, but there is no doubt about what it says.
            true => refusal.reason,
            false => Message::from(IfYouMeant {
                line: quote_command(&refused),
            })
            .then(Some(refusal.reason)),
        };
        let named = refused.game().filter(|game| request.games.contains(game));
        refuse(
            tx,
            request,
            named.or(request.sender.game_in_play()),
            Refusal { reason, ..refusal },
        )?;
        commands.retain(|it| named.is_some() && it.game() != named);
    }
    let doubted = doubted.filter(|it| commands.contains(&it.written));
    let is_stranger = request.sender.player_id(tx)?.is_none();
    // What may be a forgery stays out of the game's thread.
    let is_trusted = request.sender.is_proven() || is_stranger;
    let doubt = is_trusted.then(|| Doubt {
        reason: doubted.map_or(DoubtGuess.into(), reason),
        alternatives: doubted.map_or(&[], |it| &it.alternatives),
        talk: &reading.talk,
        may_be_talk: doubted.is_some_and(|it| !it.has(Evidence::Exact)),
    });
    ask(tx, request, &commands, doubt)
}

/// Asks about commands whose only doubt is who sent them.
pub fn ask_who_sent(tx: &mut Tx, request: &Request, commands: &[Written]) -> Result<()> {
    ask(tx, request, commands, None)
}

/// What a question says when we are unsure of a mail's meaning.
struct Doubt<'a> {
    reason: Message,
    alternatives: &'a [Written],
    /// What reaches the opponent after a `yes`.
    talk: &'a [String],
    /// The mail may be nothing but talk.
    may_be_talk: bool,
}

/// Tries the commands as if their sender had said `yes`, and keeps nothing of it. Returns the first
/// that is refused.
pub fn first_refusal(
    tx: &Tx,
    request: &Request,
    commands: &[Written],
) -> Result<Option<(usize, Refusal)>> {
    rehearse(tx, request, commands, |_, refused| Ok(refused))
}

/// The dates that would result from commands about a vacation.
fn vacation_forecast(tx: &Tx, request: &Request, commands: &[Written]) -> Result<Vec<Message>> {
    let vacations = commands.iter().filter(|it| it.command.is_about_vacation());
    let vacations = Vec::from_iter(vacations.cloned());
    if vacations.is_empty() {
        return Ok(Vec::new());
    }
    let account = |tx: &Tx| -> Result<Option<Player>> {
        let player = request.sender.player_id(tx)?;
        player.map(|it| tx.db.player(it)).transpose()
    };
    let before = account(tx)?;
    let after = rehearse(tx, request, &vacations, |tx, _| account(tx))?;
    Ok(after.map_or(Vec::new(), |it| {
        booking::forecast(before.as_ref(), &it, tx.now)
    }))
}

/// Runs the commands up to the first refusal, lets `look` see the outcome, and undoes them.
fn rehearse<T>(
    tx: &Tx,
    request: &Request,
    commands: &[Written],
    look: impl FnOnce(&Tx, Option<(usize, Refusal)>) -> Result<T>,
) -> Result<T> {
    let author = Correspondent {
        proof: Proof::Confirmed,
        ..request.sender.clone()
    };
    let tx = &mut tx.with_own_outbox();
    let mut refused = None;
    tx.db.savepoint()?;
    for (at, written) in commands.iter().enumerate() {
        let target = target::resolve(tx, request, &author, written);
        if let Err(refusal) = catch_refusal(target.and_then(|it| it.execute(tx, &author)))? {
            refused = Some((at, refusal));
            break;
        }
    }
    let seen = look(tx, refused)?;
    tx.db.end_savepoint(false)?;
    Ok(seen)
}

fn ask(tx: &mut Tx, request: &Request, commands: &[Written], doubt: Option<Doubt>) -> Result<()> {
    let sender = &request.sender;
    let commands = with_one_password(commands);
    let Some((first, rest)) = commands.split_first() else {
        return Ok(());
    };
    let reader = sender.player_id(tx)?;
    let stored = match first.command {
        // The `yes` is then about this game too.
        MailCommand::ToOrganisers(_) => sender.game.map(|game| tx.db.game(game)).transpose()?,
        _ => game_of(tx, request, first)?,
    };
    let stored =
        stored.filter(|stored| reader.is_some_and(|reader| stored.seat_of(reader).is_some()));
    let waiting = HeldCommands {
        talk: doubt.as_ref().map_or(Vec::new(), |it| it.talk.to_vec()),
        ..held(tx, request, &commands)?
    };
    let forecast = vacation_forecast(tx, request, &commands)?;
    let shown = stored.as_ref().filter(|_| doubt.is_some());
    let draft = tx
        .outbox
        .draft(sender.contact, shown.map(|stored| stored.id));
    draft.question = Some(Question::Main(tx.db.hold(
        sender.contact,
        &Held::Commands(waiting),
        tx.now,
    )?));
    let (subject, reason) = match &doubt {
        Some(doubt) => (QuestionSubject.into(), doubt.reason.clone()),
        None if sender.is_proven() => (ConfirmSubject.into(), AskAtOwnAddress.into()),
        None => {
            let commands = quotes(&commands);
            let is_reply = request.key.is_some();
            (
                ConfirmSubject.into(),
                AskToConfirm { commands, is_reply }.into(),
            )
        }
    };
    draft.subject.get_or_insert(subject);
    draft.say(reason);
    draft
        .letter
        .headline(question(first, stored.as_ref().zip(reader)));
    if !rest.is_empty() {
        draft.say(AskThen {
            commands: quotes(rest),
        });
    }
    for sentence in forecast {
        draft.say(sentence);
    }
    let Some(doubt) = doubt else {
        draft.say(HowToConfirm);
        draft.letter.offer(["yes", "no"]);
        return Ok(());
    };
    // Whoever asks for another language may not be able to read a question in their present one.
    if let MailCommand::Language(Some(name)) = &first.command {
        draft.language = tx.settings.languages.named(name).cloned();
    }
    let is_move = first.is_move();
    draft.say(HowToAnswer { is_move });
    let quoted = doubt.alternatives.iter().map(quote_command);
    if let Some(commands) = quoted.reduce(|first, second| JoinedWithOr { first, second }.into()) {
        draft.say(OrElse { commands });
    }
    let others = doubt.alternatives.iter().map(|it| it.line.as_str());
    draft.letter.offer(["yes", "no"].into_iter().chain(others));
    if let Some(stored) = shown {
        if let Some(seat) = reader
            .and_then(|it| stored.seat_of(it))
            .filter(|_| doubt.may_be_talk && stored.terms.is_some())
        {
            draft.say(HowToChat {
                opponent: stored.side(seat.other()).name(),
            });
        }
        if is_move {
            draft.say(BoardAsItWouldBe);
        }
        if !stored.is_played_elsewhere() {
            draft.letter.add(Block::Board(board_after(stored, first)));
        }
    }
    Ok(())
}

/// Asks a player whether the password that came with this command is theirs. A move waits for the
/// `yes`, so that it need not be sent again.
pub fn ask_about_password(tx: &mut Tx, player: &Player, written: &Written) -> Result<()> {
    let Some(contact) = player.contact else {
        return Ok(());
    };
    if !tx.spend(
        ASKED_ABOUT_PASSWORD,
        &player.id.to_string(),
        MAX_ASKED_ABOUT_PASSWORD,
    )? {
        return Ok(());
    }
    let signup = MailCommand::Signup {
        name: player.name.clone(),
        password: Password(Password::MASK.to_owned()),
    };
    let mut held = HeldCommands {
        commands: vec![Written::new(signup, "signup")],
        positions: positions(tx, contact)?,
        password_hash: player.password_hash.clone(),
        ..HeldCommands::default()
    };
    let with_move = written.is_move();
    held.commands.extend(with_move.then(|| written.clone()));
    let letter = tx.outbox.letter(contact, ConfirmSubject);
    letter.say(PasswordUnconfirmed {
        line: quote_command(written),
    });
    letter.headline(AskAboutPassword { with_move });
    letter.say(HowToConfirm);
    tx.outbox.draft(contact, None).question = Some(Question::Aside(tx.db.hold(
        contact,
        &Held::Commands(held),
        tx.now,
    )?));
    Ok(())
}

/// Prepares commands to wait for a `yes`, with the number of its game filled in for each.
pub fn held(tx: &Tx, request: &Request, commands: &[Written]) -> Result<HeldCommands> {
    let mut held = HeldCommands {
        positions: positions(tx, request.sender.contact)?,
        password_hash: request.sender.password_hash.clone(),
        record: request.record.clone(),
        ..HeldCommands::default()
    };
    for written in commands {
        if let MailCommand::Signup { password, .. } = &written.command
            && held.password_hash.is_none()
        {
            held.password_hash = Some(hash_password(password)?);
        }
        held.commands.push(match game_of(tx, request, written)? {
            Some(stored) => written.clone().in_game(stored.id),
            None => written.clone(),
        });
    }
    Ok(held)
}

/// The open games of whoever has this address, as they stand.
pub fn positions(tx: &Tx, contact: ContactId) -> Result<Vec<ShownPosition>> {
    let Some(player) = tx.db.contact(contact)?.player else {
        return Ok(Vec::new());
    };
    let games = tx.db.open_games_of(player)?;
    Ok(games
        .iter()
        .map(|stored| (stored.id, position_hash(&stored.game)))
        .collect())
}

/// Drops every `signup` but the first, because a question can hold only one password.
fn with_one_password(commands: &[Written]) -> Vec<Written> {
    let is_signup = |it: &Written| matches!(it.command, MailCommand::Signup { .. });
    let first_signup = commands.iter().find(|it| is_signup(it));
    commands
        .iter()
        .filter(|&it| !is_signup(it) || Some(it) == first_signup)
        .cloned()
        .collect()
}

/// Why we ask, in a player's terms.
fn reason(proposal: &Proposal) -> Message {
    let against = proposal.evidence.iter().find(|it| it.points() < 0);
    match against {
        Some(Evidence::Signature) => DoubtSignature.into(),
        Some(Evidence::Quoted) => DoubtQuoted.into(),
        Some(Evidence::Wrapped) => DoubtWrapped.into(),
        Some(Evidence::Tapped) => DoubtTapped.into(),
        Some(Evidence::OtherGame) => DoubtOtherGame.into(),
        _ if proposal.has(Evidence::ForeignWords) && proposal.written.is_move() => {
            DoubtForeign.into()
        }
        None if proposal.risk == Risk::Final => DoubtNotAlone.into(),
        None | Some(Evidence::Guessed | Evidence::ForeignWords) => DoubtGuess.into(),
        Some(_) => DoubtHedged.into(),
    }
}

fn quotes(commands: &[Written]) -> Message {
    joined_with_commas(commands.iter().map(quote_command))
}

fn board_after(stored: &StoredGame, written: &Written) -> Diagram {
    let mut game = stored.game.clone();
    match &written.command {
        MailCommand::InGame(_, Action::Move(typed)) if game.play(typed.mv).is_ok() => {
            Diagram::of(&game)
        }
        _ => Diagram::of(&stored.game),
    }
}
