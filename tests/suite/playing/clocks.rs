//! Clocks, vacation, and time that the server owes.

use crate::support::scripted::{self, Smtp};
use crate::support::*;

/// A game with two moves made, and Ann to move with seven days.
fn under_way(tables: &str) -> (Club, [Mail; 2]) {
    let mut club = Club::with(&format!("{MAILDIRS}{tables}"));
    let boards = club.under_way("");
    (club, boards)
}

fn time_left(club: &mut Club) -> String {
    let board = club.ask(vouched("ann", "show"));
    board
        .text
        .lines()
        .find_map(|line| line.split(';').find_map(|it| it.split_once("ann, ")))
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn a_move_adds_two_days_up_to_seven() {
    let (mut club, boards) = under_way("");
    club.daily(3).none();
    let [anns, bobs] = club.play(boards, "a2");
    let bobs = bobs
        .saying("ann, 6 days left")
        .saying("bob, 7 days left")
        .saying("your move, by Thursday 12 Mar");
    club.daily(1);
    let [_, anns] = club.play([bobs, anns], "b3");
    anns.saying("ann, 6 days left").saying("bob, 7 days left");
}

#[test]
fn with_daily_cron_two_reminders_come_before_a_loss_on_time() {
    let (mut club, [anns, _]) = under_way(NO_VACATION);
    club.daily(3).none();
    club.daily(1).only().saying("you have 3 days left");
    club.daily(2).only().saying("you have 1 day left");
    let sent = club.daily(1);
    sent.to("ann")
        .saying("You ran out of time")
        .saying("to 1338, and is still provisional");
    sent.to("bob").saying("You win! ann ran out of time");
    assert_eq!(club.game(&anns)["reason"], "timeout");
}

#[test]
fn even_a_one_day_clock_gives_two_reminders() {
    let mut club = Club::with(&format!("{MAILDIRS}{NO_VACATION}"));
    let boards = club.friendly("clock 1+0");
    club.play(boards, "a1 b2");
    assert_eq!(club.daily(2).filter_saying("A reminder").0.len(), 2);
    club.daily(1).to("bob").saying("You win!");
}

#[test]
fn a_game_that_dies_before_its_second_move_is_void() {
    let mut club = Club::new();
    let boards = club.friendly("");
    let [anns, _] = club.play(boards, "a1");
    assert_eq!(
        club.daily(7)
            .filter_saying("this game does not count")
            .0
            .len(),
        2
    );
    assert_eq!(club.game(&anns)["status"], "void");
    club.ask(vouched("bob", "set"))
        .saying("Rating 1500?")
        .saying("30 days left");
}

#[test]
fn a_vacation_stops_the_clocks_and_unused_days_come_back() {
    let (mut club, [anns, _]) = under_way("");
    club.daily(1);
    club.ask(anns.reply("vacation 31"))
        .saying("only 30 whole days");
    club.ask(anns.reply("vacation 20"))
        .saying("until Mon 23 Mar 2026")
        .saying("leaves 10 days");
    club.daily(12).none();
    assert_eq!(time_left(&mut club), "6 days left");
    club.ask(anns.reply("vacation off"))
        .saying("You have 18 days");
    club.daily(2).none();
    assert_eq!(time_left(&mut club), "4 days left");

    club.skip(300 * DAY);
    club.ask(vouched("ann", "vacation 30"))
        .saying("leaves no days");
}

#[test]
fn a_turn_that_begins_in_a_vacation_waits_for_its_end() {
    let (mut club, boards) = under_way("");
    club.ask(vouched("bob", "vacation 10"));
    let [anns, _] = club.play(boards, "a2");
    anns.saying("Clock stopped for vacation until Thu 12 Mar")
        .saying("due by Thu 19 Mar");
    club.daily(13).none();
    club.daily(1).to("bob").saying("3 days left");
}

#[test]
fn vacation_starts_by_itself_and_a_move_ends_it() {
    let (mut club, boards) = under_way("");
    club.daily(7)
        .filter_saying("put you on vacation until Mon 16 Mar")
        .to("ann");
    club.daily(2).none();
    let [anns, _] = club.play(boards, "a2");
    club.ask(anns.reply("set")).saying("Vacation 28 days left");
}

#[test]
fn an_absence_spends_the_vacation_with_reminders_and_only_its_first_timeout_is_rated() {
    let (mut club, _) = under_way("");
    let boards = club.friendly("");
    club.play(boards, "a1 b2");
    let sent = club.daily(36);
    assert_eq!(
        (
            sent.filter_saying("put you on vacation").0.len(),
            sent.filter_to("bob").0.len()
        ),
        (5, 2)
    );

    let sent = club.daily(1).filter_to("bob");
    assert_eq!(
        [
            sent.filter_saying("You win!"),
            sent.filter_saying("Your rating"),
            sent.filter_saying("not rated")
        ]
        .map(|it| it.0.len()),
        [2, 1, 1]
    );
}

#[test]
fn a_new_year_brings_no_second_allowance_and_the_opponent_is_told_the_date() {
    let mut club = Club::new();
    club.skip(271 * DAY);
    let [anns, _] = club.under_way("");
    club.daily(36)
        .to("bob")
        .saying("ann has stopped answering")
        .saying("runs out on Mon 4 Jan 2027");
    club.daily(1).to("bob").saying("You win!");
    club.ask(anns.reply("vacation 30")).saying("leaves no days");
}

#[test]
fn an_undo_puts_both_clocks_back_to_just_before_the_move() {
    let (mut club, boards) = under_way("");
    club.daily(3);
    let boards = club.play(boards, "a2");
    club.daily(3);
    let [anns, bobs] = club.play(boards, "undo");
    let sent = club.send(bobs.reply("accept"));
    sent.to(&anns.to)
        .saying("ann, 4 days left")
        .saying("bob, 7 days left");
}

#[test]
fn a_move_that_waited_in_the_mailbox_is_applied_before_the_timer_fires() {
    let (mut club, [anns, _]) = under_way(NO_VACATION);
    club.daily(6);
    club.drop_in(&anns.reply("a2"));
    club.after(DAY + 5 * HOUR).to("bob").saying("ann played a2");
}

#[test]
fn time_in_which_the_server_did_not_run_is_given_back() {
    let (mut club, _) = under_way(NO_VACATION);
    club.daily(2);
    club.after(30 * DAY).none();
    assert_eq!(time_left(&mut club), "5 days left");
}

#[test]
fn time_in_which_the_server_could_not_fetch_or_send_is_given_back() {
    for broken in [scripted::imap_tables(1), scripted::smtp_tables(1)] {
        let (mut club, _) = under_way(NO_VACATION);
        club.daily(2);
        club.configure(&format!("{broken}{NO_VACATION}"));
        club.drop_in(&fresh("cat", "help"));
        for _ in 0..10 {
            club.try_run().unwrap_err();
            club.skip(DAY);
        }
        club.configure(&format!("{MAILDIRS}{NO_VACATION}"));
        club.run().filter_to("ann").none();
        assert_eq!(time_left(&mut club), "5 days left");
    }
}

#[test]
fn a_clock_stands_still_while_the_players_own_board_is_held_up() {
    let (mut club, [anns, _]) = under_way(NO_VACATION);
    let smtp = Smtp::start();
    club.configure(&smtp.tables());
    smtp.script.answer("TO:<bob@", "450 4.2.0 try later");
    club.send(anns.reply("a2"));
    club.daily(3);
    club.configure(MAILDIRS);
    club.after(HOUR).to("bob").saying("ann played a2");
    club.ask(vouched("bob", "show")).saying("bob, 7 days left");
}
