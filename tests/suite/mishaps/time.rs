//! A system clock that is wrong.

use crate::support::*;

#[test]
fn a_jump_either_way_forfeits_and_prunes_nothing_is_reported_and_heals() {
    for (days, is_ahead) in [(365, true), (40, true), (365, false)] {
        let quota = "mails_per_minute = 20\n[storage]\nprune_mailbox = true\n";
        let mut club = Club::with(&format!("{OPERATOR}{MAILDIRS}{quota}"));
        let [anns, _] = club.under_way("");
        let board = club.bot_game("cat");
        club.ask(board.reply("c3"));
        for (person, command) in [
            ("dan", "challenge eve@example.org"),
            ("fay", "ladder join\nseek size 9"),
            ("bob", "vacation 10"),
        ] {
            club.skip(HOUR);
            club.send(vouched(person, command));
        }
        club.after(21 * HOUR);
        let games = club.games();
        let jump = |club: &mut Club, is_ahead| match is_ahead {
            true => club.skip(days * DAY),
            false => club.set_clock_back(days * DAY),
        };

        jump(&mut club, is_ahead);
        let report = club.run().only();
        assert_eq!(report.saying("the time has jumped").to, "me@example.org");
        club.daily(2).none();
        for number in 0..20 {
            club.drop_in(&fresh(&format!("stranger{number}"), "rules"));
        }
        assert_eq!(club.run().0.len(), 20);

        jump(&mut club, !is_ahead);
        club.run().filter_to("ann").none();
        club.skip(HOUR);
        club.ask(anns.reply("show"))
            .saying("ann, 3 days 23 hours left");
        club.ask(vouched("bob", "set"))
            .saying("until Thu 12 Mar 2026");
        assert_eq!((club.games(), club.rungs()), (games, "fay".to_owned()));
        assert!(club.stores("challenge eve", &["inbox/cur"]));
    }
}

#[test]
fn what_began_under_a_clock_that_was_ahead_ends_in_its_own_time() {
    let limits = "[limits]\nbot_game_idle_days = 9\n";
    let mut club = Club::with(&format!("{MAILDIRS}{limits}{NO_VACATION}"));
    club.run();
    club.skip(365 * DAY);
    club.under_way("");
    club.bot_game("cat");
    club.set_clock_back(365 * DAY);
    club.run().none();
    club.daily(7).to("bob").saying("You win!");
    club.daily(2);
    assert_eq!(club.games()[1]["status"], "void");
}

#[test]
fn a_clock_that_is_some_hours_wrong_for_one_run_costs_nothing() {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    club.after(20 * HOUR);
    club.set_clock_back(20 * HOUR);
    club.ask(anns.reply("show")).saying("ann, 7 days left");
    club.set_clock_back(20 * HOUR);
    club.run();
    club.skip(20 * HOUR);
    club.ask(anns.reply("show")).saying("ann, 7 days left");
}
