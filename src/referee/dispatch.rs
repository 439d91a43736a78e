//! The one way in: from an actor's command to the rule that carries it out.

use super::actor::{Actor, Correspondent};
use super::command::{Command, Timer};
use super::games::{
    against_bot, booking, bot, chat, clocks, conditional, dial, digest, invitations, lost_time,
    moves, new_game, notes, offers, rematch, seeks, view,
};
use super::refusal::{CommandResult, Effect, FollowUp, Refusal, catch_refusal};
use super::tx::Tx;
use super::{accounts, coach, delivery, events, help, ladder, organiser, people, permissions};
use crate::club::GameId;
use crate::coach::{ExerciseSource, Study};
use crate::command::{Action, EventCommand, LadderCommand, MailCommand, Options, WhichPuzzle};
use crate::hex::Board;
use crate::wording::messages;

messages! {
    NothingToConfirm,
}

/// A command that is refused leaves no trace in the database or the outbox.
pub fn execute(tx: &mut Tx, actor: Actor, command: Command) -> CommandResult<Effect> {
    permissions::check(tx, actor, &command)?;
    all_or_nothing(tx, |tx| {
        let effect = run(tx, actor, command)?;
        events::follow_results(tx)?;
        Ok(effect)
    })
}

fn all_or_nothing<T>(
    tx: &mut Tx,
    work: impl FnOnce(&mut Tx) -> CommandResult<T>,
) -> CommandResult<T> {
    let before = tx.outbox.clone();
    tx.db.savepoint()?;
    // After a failure the whole transaction rolls back, and the savepoint may be gone already.
    let result = catch_refusal(work(tx))?;
    tx.db.end_savepoint(result.is_ok())?;
    if result.is_err() {
        tx.outbox = before;
        tx.event_results.clear();
    }
    Ok(result?)
}

fn run(tx: &mut Tx, actor: Actor, command: Command) -> CommandResult<Effect> {
    match command {
        Command::Mail(typed) => return run_mailed(tx, actor.correspondent()?, typed),
        Command::InExercise(attempt, action) => {
            coach::act_in_exercise(tx, actor.correspondent()?, attempt, action)?;
        }
        Command::InStudy(study, action) => {
            return run_in_study(tx, actor.correspondent()?, *study, &action);
        }
        Command::PlayFrom(study, options) => {
            against_bot::play_from(tx, actor.correspondent()?, &study, &options)?;
        }
        Command::PrintBoard(board, paper) => {
            view::print_board(tx, actor.correspondent()?, &board, paper)?;
        }
        Command::AdoptAddress(player) => {
            accounts::adopt_address(tx, actor.correspondent()?, player)?;
        }
        Command::AddOwnAddress(address) => {
            accounts::add_own_address(tx, actor.correspondent()?, address)?
        }
        Command::ChatBesideMove {
            game,
            author,
            lines,
        } => {
            chat::beside_move(tx, game, author, lines)?;
        }
        Command::PlayConditionalMoves(game) => conditional::play_answers(tx, game)?,
        Command::Admin {
            admin_command,
            reason,
        } => {
            return organiser::decide(tx, actor.organiser()?, admin_command, reason);
        }
        Command::Restore(backup, replaced) => {
            return Ok(organiser::restore(
                tx,
                actor.organiser()?,
                backup,
                replaced,
            )?);
        }
        Command::Import(import) => {
            return organiser::import(tx, actor.organiser()?, import);
        }
        Command::Timer(timer) => run_timer(tx, timer)?,
        Command::BotMove(bot_move) => bot::take_move(tx, bot_move)?,
        Command::CoachReport(job, report) => coach::deliver(tx, job, report)?,
    }
    Ok(Effect::Done)
}

fn run_mailed(tx: &mut Tx, sender: &Correspondent, command: &MailCommand) -> CommandResult<Effect> {
    use EventCommand::{Enter, Standings, Withdraw};
    use LadderCommand::{Challenge, Join, Leave, Show};
    use MailCommand as C;
    match command {
        C::InGame(Some(game), action) => return run_in_game(tx, sender, *game, action),
        // Intake fills in the game, and deals with an answer to anything that we have asked.
        C::InGame(None, _) => return Err(permissions::no_game()),
        C::Answer(_) => {
            return Err(Refusal::with(NothingToConfirm, FollowUp::FirstSteps).into());
        }
        C::Thanks => {}
        C::Play(options) => against_bot::play(tx, sender, options)?,
        C::TurnDial(steps) if let Some(ExerciseSource::Puzzle(puzzle)) = sender.exercise() => {
            let grade = puzzle.grade.moved(*steps);
            coach::send_puzzle(tx, sender, WhichPuzzle::Next(Some(grade)))?
        }
        C::TurnDial(steps) => dial::turn(tx, sender, *steps)?,
        C::Stats => dial::send_stats(tx, sender)?,
        C::Challenge(whom, options) => invitations::challenge(tx, sender, whom, options)?,
        C::Invite => invitations::ask_whom(tx, sender),
        C::Seek(options) => seeks::seek(tx, sender, options)?,
        C::SeekOff => seeks::withdraw_seeks(tx, sender)?,
        C::Games(whose) => view::list_games(tx, sender, whose.as_deref())?,
        C::Next if let Some(source) = sender.exercise() => coach::send_next(tx, sender, source)?,
        C::Next => view::show_next(tx, sender)?,
        C::ShowAll => view::show_all(tx, sender)?,
        C::Print(size, paper) => view::print_board(tx, sender, &Board::new(*size), *paper)?,
        C::Vacation(days) => booking::take_days(tx, sender, *days)?,
        C::CancelBooking(dates) => booking::cancel(tx, sender, *dates)?,
        C::VacationDates(dates) => booking::take_dates(tx, sender, *dates)?,

        C::Ladder(name, command) => {
            let on = ladder::named(tx, name.as_deref())?;
            match command {
                Show => ladder::show(tx, sender, on)?,
                Join => ladder::join(tx, sender, on)?,
                Leave => ladder::leave(tx, sender, on.name)?,
                Challenge(whom) => new_game::challenge_for_rung(tx, sender, on, whom)?,
            }
        }
        C::Ratings => ladder::show_ratings(tx, sender)?,

        C::Events => events::list(tx, sender)?,
        C::Event(Enter, name) => events::enter(tx, sender, name)?,
        C::Event(Withdraw, name) => events::withdraw(tx, sender, name)?,
        C::Event(Standings, name) => events::show_standings(tx, sender, name)?,

        C::Puzzle(which) => coach::send_puzzle(tx, sender, *which)?,
        C::Learn(lesson) => coach::send_lesson(tx, sender, *lesson)?,
        C::Openings(size) => coach::send_openings(tx, sender, *size)?,
        C::Help(topic) => help::send(tx, sender, *topic),
        C::HelpAll => help::send_all(tx, sender),
        C::Rules => help::send_rules(tx, sender),
        C::Explain(point) => help::explain(tx, sender, *point)?,

        C::Players => people::list_players(tx, sender)?,
        C::Player(name) => people::show_player(tx, sender, name)?,
        C::Block(name) => people::block(tx, sender, name)?,
        C::Unblock(name) => people::unblock(tx, sender, name)?,
        C::ToOrganisers(note) => people::write_to_organisers(tx, sender, note)?,
        C::Members => organiser::send_members(tx, sender.contact)?,
        C::AdminStatus => organiser::send_status(tx, sender.contact)?,
        C::AuditLog => organiser::send_log(tx, sender.contact)?,
        // Intake asks for a `yes`, and then comes as the organiser.
        C::Admin(_) => return Err(permissions::OnlyForOrganisers.into()),

        C::Name(name) => accounts::rename(tx, sender, name)?,
        C::Settings => accounts::show_settings(tx, sender)?,
        C::Set(setting) => accounts::set(tx, sender, *setting)?,
        C::Language(name) => accounts::choose_language(tx, sender, name.as_deref())?,
        C::AddAddress(address) => accounts::add_address(tx, sender, address)?,
        C::RemoveAddress(address) => accounts::remove_address(tx, sender, address)?,
        C::Stop => drop(accounts::stop(tx, sender.contact)?),
        C::MyData => accounts::send_data(tx, sender)?,
        C::DeleteMe => accounts::delete(tx, sender)?,
        C::Signup { name, password } => accounts::sign_up(tx, sender, name, password)?,
        C::ChangePassword(new) => accounts::change_password(tx, sender, new)?,
    }
    Ok(Effect::Done)
}

fn run_in_game(
    tx: &mut Tx,
    sender: &Correspondent,
    game: GameId,
    action: &Action,
) -> CommandResult<Effect> {
    let stored = permissions::game_for(tx, sender, game, action)?;
    let seated = |stored| permissions::seat_in(tx, sender, stored);
    match action {
        Action::Move(typed) => return moves::play(tx, sender, seated(stored)?, *typed),
        Action::Resign => return moves::resign(tx, sender, &mut seated(stored)?),
        Action::Undo => return offers::undo(tx, sender, seated(stored)?),
        Action::Abort => return offers::abort(tx, sender, seated(stored)?),
        Action::Accept => return offers::accept(tx, sender, seated(stored)?),
        Action::Decline => return offers::decline(tx, sender, seated(stored)?),
        Action::Rematch => rematch::rematch(tx, sender, seated(stored)?)?,
        Action::Retry(number) => {
            against_bot::retry(tx, sender, &stored, *number, &Options::default())?
        }
        Action::RetryWith(number, options) => {
            against_bot::retry(tx, sender, &stored, *number, options)?
        }
        Action::Plan(path) => conditional::plan(tx, sender, &seated(stored)?, path)?,
        Action::Say(text) => chat::say(tx, sender, &seated(stored)?, text)?,
        Action::Note(text) => notes::keep(tx, sender, &seated(stored)?, text)?,

        Action::Show => view::show(tx, sender, &stored),
        Action::ShowAfter(moves) => view::show_after(tx, sender, &stored, *moves)?,
        Action::Preview(moves) => view::preview(tx, sender, &stored, moves)?,
        Action::Sgf => view::send_record(tx, sender, &stored),
        Action::Print(paper) => view::print_board(tx, sender, stored.game.board(), *paper)?,
        Action::Watch => view::watch(tx, sender, &stored)?,
        Action::Unwatch => view::unwatch(tx, sender, &stored)?,
        Action::Ask(question) => coach::ask_about_game(tx, sender, &stored, *question)?,
        Action::Study(action) => return coach::act_in_game(tx, sender, &stored, action),
    }
    Ok(Effect::Done)
}

fn run_in_study(
    tx: &mut Tx,
    sender: &Correspondent,
    study: Study,
    action: &Action,
) -> CommandResult<Effect> {
    match action {
        Action::Study(action) => return coach::act_in_study(tx, sender, study, action),
        Action::Ask(question) => coach::ask_in_study(tx, sender, study, *question)?,
        Action::Retry(number) => {
            against_bot::retry_record(tx, sender, study, *number, &Options::default())?
        }
        Action::RetryWith(number, options) => {
            against_bot::retry_record(tx, sender, study, *number, options)?
        }
        Action::Print(paper) => view::print_board(tx, sender, &study.position().board, *paper)?,
        Action::Show => coach::show_study(tx, sender, study)?,
        _ => return Err(permissions::no_game()),
    }
    Ok(Effect::Done)
}

fn run_timer(tx: &mut Tx, timer: Timer) -> anyhow::Result<()> {
    match timer {
        Timer::Heartbeat { working, promise } => lost_time::heartbeat(tx, working, promise),
        Timer::IdleBotGame(game) => bot::lapse(tx, game),
        Timer::Booking(player) => booking::start_when_due(tx, player).map(drop),
        Timer::Game(game) => clocks::wake(tx, game),
        Timer::Unreachable => delivery::unreachable::review(tx),
        Timer::LateBounce(game) => delivery::unrate_loss_on_time(tx, game),
        Timer::Digest(player) => digest::send(tx, player),
        Timer::Seek(seek) => seeks::expire_seek(tx, seek),
        Timer::Event(event) => events::start_when_due(tx, event),
        Timer::Ladder => ladder::tend(tx),
        Timer::Bulletin => organiser::send_bulletin(tx),
        Timer::Alerts => organiser::alert(tx),
    }
}
