//! The one way in: from an actor's command to the rule that carries it out.

use super::actor::{Actor, Correspondent, Role};
use super::command::{Command, Timer};
use super::games::{
    against_bot, bot, chat, clocks, conditional, dial, digest, invitations, lost_time, moves,
    new_game, notes, offers, rematch, seeks, vacation, view,
};
use super::outbox::Outbox;
use super::refusal::{CommandResult, Effect, FollowUp, Refusal, catch_refusal};
use super::tx::Tx;
use super::{accounts, coach, delivery, events, ladder, organiser, people, permissions};
use crate::club::GameId;
use crate::coach::Source;
use crate::command::{Action, EventCommand, LadderCommand, MailCommand, Topic, WhichPuzzle};
use crate::hex::Board;
use crate::letters;
use crate::wording::messages;

messages! {
    NothingToConfirm,
    HelpSubject,
    RulesSubject,
}

/// A command that is refused leaves no trace in the database or the outbox.
pub fn execute(
    tx: Tx,
    outbox: &mut Outbox,
    actor: Actor,
    command: Command,
) -> CommandResult<Effect> {
    permissions::check(actor, &command)?;
    permissions::check_names(tx, actor, &command)?;
    all_or_nothing(tx, outbox, |outbox| {
        let effect = run(tx, outbox, actor, command)?;
        events::follow_results(tx, outbox)?;
        Ok(effect)
    })
}

fn all_or_nothing<T>(
    tx: Tx,
    outbox: &mut Outbox,
    work: impl FnOnce(&mut Outbox) -> CommandResult<T>,
) -> CommandResult<T> {
    let before = outbox.clone();
    tx.db.savepoint()?;
    // After a failure the whole transaction rolls back, and the savepoint may be gone already.
    let result = catch_refusal(work(outbox))?;
    tx.db.end_savepoint(result.is_ok())?;
    if result.is_err() {
        *outbox = before;
    }
    Ok(result?)
}

fn run(tx: Tx, outbox: &mut Outbox, actor: Actor, command: Command) -> CommandResult<Effect> {
    match command {
        Command::Mail(typed) => return run_mailed(tx, outbox, actor.correspondent()?, typed),
        Command::InExercise(attempt, action) => {
            coach::act_in_exercise(tx, outbox, actor.correspondent()?, attempt, action)?;
        }
        Command::AskAboutRecord(record, question) => {
            coach::ask_about_record(tx, outbox, actor.correspondent()?, record, question)?;
        }
        Command::PrintBoard(board, paper) => {
            view::print_board(outbox, actor.correspondent()?, &board, paper);
        }
        Command::AdoptAddress(player) => {
            accounts::adopt_address(tx, outbox, actor.correspondent()?, player)?;
        }
        Command::AddOwnAddress(address) => {
            accounts::add_own_address(tx, outbox, actor.correspondent()?, address)?
        }
        Command::ChatBesideMove {
            game,
            author,
            lines,
        } => {
            chat::beside_move(tx, outbox, game, author, lines)?;
        }
        Command::PlayConditionalMoves(game) => conditional::play_answers(tx, outbox, game)?,
        Command::Admin {
            admin_command,
            reason,
        } => {
            return organiser::decide(tx, outbox, actor.organiser()?, admin_command, reason);
        }
        Command::Restore(backup, replaced) => {
            return Ok(organiser::restore(
                tx,
                outbox,
                actor.organiser()?,
                backup,
                replaced,
            )?);
        }
        Command::Import(import) => {
            return organiser::import(tx, outbox, actor.organiser()?, import);
        }
        Command::Timer(timer) => run_timer(tx, outbox, timer)?,
        Command::BotMove(thought) => bot::take_move(tx, outbox, thought)?,
        Command::CoachReport(job, report) => coach::deliver(tx, outbox, job, report)?,
    }
    Ok(Effect::Done)
}

fn run_mailed(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    command: &MailCommand,
) -> CommandResult<Effect> {
    use EventCommand::{Enter, Standings, Withdraw};
    use LadderCommand::{Challenge, Join, Leave, Show};
    use MailCommand as C;
    match command {
        C::InGame(Some(game), action) => return run_in_game(tx, outbox, sender, *game, action),
        // Intake fills in the game, and deals with an answer to anything that we have asked.
        C::InGame(None, _) => return Err(permissions::no_game()),
        C::Answer(_) => {
            return Err(Refusal::with(NothingToConfirm, FollowUp::FirstSteps).into());
        }
        C::Thanks => {}
        C::Play(options) => against_bot::play(tx, outbox, sender, options)?,
        C::TurnDial(steps) if let Some(Source::Puzzle(puzzle)) = sender.exercise() => {
            let grade = puzzle.grade.moved(*steps);
            coach::send_puzzle(tx, outbox, sender, WhichPuzzle::Next(Some(grade)))?
        }
        C::TurnDial(steps) => dial::turn(tx, outbox, sender, *steps)?,
        C::Stats => dial::send_stats(tx, outbox, sender)?,
        C::Challenge(whom, options) => invitations::challenge(tx, outbox, sender, whom, options)?,
        C::Seek(options) => seeks::seek(tx, outbox, sender, options)?,
        C::SeekOff => seeks::withdraw_seeks(tx, outbox, sender)?,
        C::Games(whose) => view::list_games(tx, outbox, sender, whose.as_deref())?,
        C::Next if let Some(source) = sender.exercise() => {
            coach::send_next(tx, outbox, sender, source)?
        }
        C::Next => view::show_next(tx, outbox, sender)?,
        C::ShowAll => view::show_all(tx, outbox, sender)?,
        C::Print(size, paper) => view::print_board(outbox, sender, &Board::new(*size), *paper),
        C::Vacation(days) => vacation::set(tx, outbox, sender, *days)?,

        C::Ladder(name, command) => {
            let on = ladder::named(tx, name.as_deref())?;
            match command {
                Show => ladder::show(tx, outbox, sender, on)?,
                Join => ladder::join(tx, outbox, sender, on)?,
                Leave => ladder::leave(tx, outbox, sender, on.name)?,
                Challenge(whom) => new_game::challenge_for_rung(tx, outbox, sender, on, whom)?,
            }
        }
        C::Ratings => ladder::show_ratings(tx, outbox, sender)?,

        C::Events => events::list(tx, outbox, sender)?,
        C::Event(Enter, name) => events::enter(tx, outbox, sender, name)?,
        C::Event(Withdraw, name) => events::withdraw(tx, outbox, sender, name)?,
        C::Event(Standings, name) => events::show_standings(tx, outbox, sender, name)?,

        C::Puzzle(which) => coach::send_puzzle(tx, outbox, sender, *which)?,
        C::Learn(lesson) => coach::send_lesson(tx, outbox, sender, *lesson)?,
        C::Openings(size) => coach::send_openings(tx, outbox, sender, *size)?,
        C::Help(topic) => help(tx, outbox, sender, *topic),
        C::Rules => letters::rules(outbox.letter(sender.contact, RulesSubject)),

        C::Players => people::list_players(tx, outbox, sender)?,
        C::Player(name) => people::show_player(tx, outbox, sender, name)?,
        C::Block(name) => people::block(tx, outbox, sender, name)?,
        C::Unblock(name) => people::unblock(tx, outbox, sender, name)?,
        C::ToOrganisers(note) => people::write_to_organisers(tx, outbox, sender, note)?,
        C::Members => organiser::send_members(tx, outbox, sender.contact)?,
        C::AuditLog => organiser::send_log(tx, outbox, sender.contact)?,
        // Intake asks for a `yes`, and then comes as the organiser.
        C::Admin(_) => return Err(permissions::OnlyForOrganisers.into()),

        C::Name(name) => accounts::rename(tx, outbox, sender, name)?,
        C::Settings => accounts::show_settings(tx, outbox, sender)?,
        C::Set(setting) => accounts::set(tx, outbox, sender, *setting)?,
        C::AddAddress(address) => accounts::add_address(tx, outbox, sender, address)?,
        C::RemoveAddress(address) => accounts::remove_address(tx, outbox, sender, address)?,
        C::Stop => drop(accounts::stop(tx, outbox, sender.contact)?),
        C::MyData => accounts::send_data(tx, outbox, sender)?,
        C::DeleteMe => accounts::delete(tx, outbox, sender)?,
        C::Signup { name, password } => accounts::sign_up(tx, outbox, sender, name, password)?,
        C::ChangePassword(new) => accounts::change_password(tx, outbox, sender, new)?,
    }
    Ok(Effect::Done)
}

fn help(tx: Tx, outbox: &mut Outbox, sender: &Correspondent, wanted: Option<Topic>) {
    let letter = outbox.letter(sender.contact, HelpSubject);
    let mut topics = Topic::ALL.to_vec();
    match wanted {
        Some(topic) => topics = vec![topic],
        None => {
            letters::about_club(letter, &tx.settings.club.about);
            topics.retain(|&it| it != Topic::Organising || sender.role == Role::Organiser);
        }
    }
    letters::help(letter, &topics, &tx.settings.extra_levels);
}

fn run_in_game(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    game: GameId,
    action: &Action,
) -> CommandResult<Effect> {
    let stored = permissions::game_for(tx, sender, game, action)?;
    let seated = |stored| permissions::seat_in(tx, sender, stored);
    match action {
        Action::Move(typed) => return moves::play(tx, outbox, sender, seated(stored)?, *typed),
        Action::Resign => return moves::resign(tx, outbox, sender, &mut seated(stored)?),
        Action::Undo => return offers::undo(tx, outbox, sender, seated(stored)?),
        Action::Abort => return offers::abort(tx, outbox, sender, seated(stored)?),
        Action::Accept => return offers::accept(tx, outbox, sender, seated(stored)?),
        Action::Decline => return offers::decline(tx, outbox, sender, seated(stored)?),
        Action::Rematch => rematch::rematch(tx, outbox, sender, seated(stored)?)?,
        Action::Retry(number) => against_bot::retry(tx, outbox, sender, &stored, *number)?,
        Action::Plan(path) => conditional::plan(tx, outbox, sender, &seated(stored)?, path)?,
        Action::Say(text) => chat::say(tx, outbox, sender, &seated(stored)?, text)?,
        Action::Note(text) => notes::keep(tx, outbox, sender, &seated(stored)?, text)?,

        Action::Show => view::show(outbox, sender, &stored),
        Action::ShowAfter(moves) => view::show_after(outbox, sender, &stored, *moves)?,
        Action::Preview(moves) => view::preview(outbox, sender, &stored, moves)?,
        Action::Sgf => view::send_record(outbox, sender, &stored),
        Action::Print(paper) => view::print_board(outbox, sender, stored.game.board(), *paper),
        Action::Watch => view::watch(tx, outbox, sender, &stored)?,
        Action::Unwatch => view::unwatch(tx, outbox, sender, &stored)?,
        Action::Ask(question) => coach::ask_about_game(tx, outbox, sender, &stored, *question)?,
    }
    Ok(Effect::Done)
}

fn run_timer(tx: Tx, outbox: &mut Outbox, timer: Timer) -> anyhow::Result<()> {
    match timer {
        Timer::Heartbeat { working, promise } => lost_time::heartbeat(tx, working, promise),
        Timer::IdleBotGame(game) => bot::lapse(tx, outbox, game),
        Timer::Game(game) => clocks::wake(tx, outbox, game),
        Timer::Unreachable => delivery::unreachable::review(tx, outbox),
        Timer::LateBounce(game) => delivery::unrate_loss_on_time(tx, outbox, game),
        Timer::Digest(player) => digest::send(tx, outbox, player),
        Timer::Seek(seek) => seeks::expire_seek(tx, outbox, seek),
        Timer::Event(event) => events::start_when_due(tx, outbox, event),
        Timer::Ladder => ladder::tend(tx, outbox),
        Timer::Bulletin => organiser::send_bulletin(tx, outbox),
        Timer::Alerts => organiser::alert(tx, outbox),
    }
}
