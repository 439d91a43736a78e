//! Time zones, vacations by date, and the organiser's pauses. Each story starts on Monday 2 March
//! 2026.

use crate::support::*;

fn organised(tables: &str) -> Club {
    let club = "[club]\norganisers = ['me@example.org']";
    Club::with(&format!("{MAILDIRS}{club}\n{tables}"))
}

fn board(club: &mut Club, person: &str) -> Mail {
    club.ask(vouched(person, "show"))
}

#[test]
fn an_unknown_city_brings_the_zones_that_fit_the_mails_date() {
    let mut club = Club::new();
    club.under_way("");
    let mail = vouched("ann", "set time zone Osaka");
    let answer = club.ask(mail.with("Date", "Mon, 2 Mar 2026 21:00:00 +0900 (JST)"));
    let choice = r#""set time zone Tokyo", "set time zone Seoul", "set time zone UTC+9""#;
    let answer = answer.saying(choice);
    club.ask(answer.reply("set time zone UTC+9"));
    board(&mut club, "ann").saying(":00 UTC+9");
}

#[test]
fn check_says_when_the_system_has_no_time_zones() {
    let club = Club::new();
    let mut check = club.command(&["check"]);
    let output = check.env("TZDIR", club.path("nowhere")).output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).contains("install `tzdata`"));
}

#[test]
fn a_booked_vacation_stops_the_clocks_from_its_first_day_to_its_last() {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    club.ask(anns.reply("vacation 5 Mar to 14 Mar\nset time zone UTC+3"))
        .saying("booked from 5 Mar 2026 to 14 Mar 2026")
        .saying("leaves 20 days for 2026");
    board(&mut club, "ann").saying("due by Mon 9 Mar");
    club.daily(12).none();
    board(&mut club, "ann")
        .saying("stopped for vacation until Sun 15 Mar 2026, 00:00 UTC+3")
        .saying("due by Thu 19 Mar");
    club.ask(vouched("ann", "vacation")).saying("20 days left");
}

#[test]
fn a_booking_can_be_seen_changed_and_cancelled() {
    let mut club = Club::new();
    club.join("ann");
    let mut ask = |line| club.ask(vouched("ann", line));
    ask("vacation 10 Aug to 24 Aug").saying("leaves 15 days");
    ask("vacation 16").saying("only 15 whole days");
    ask("vacation 1 Aug to 31 Aug").saying("is too long");
    ask("vacation").saying("from 10 Aug 2026 to 24 Aug 2026");
    let data = ask("my data").files().remove(0).1;
    assert!(String::from_utf8_lossy(&data).contains("Mon 10 Aug 2026, 00:00 UTC"));
    ask("vacation 1 Feb to 28 Feb")
        .saying("leaves 2 days for 2027")
        .saying("24 Aug 2026 is cancelled");
    ask("vacation until 8 March")
        .saying("last day of your vacation is 8 Mar 2026")
        .saying("28 Feb 2027 is still booked");
    ask("vacation off").saying("You have 30 days");
    ask("vacation off").saying("28 Feb 2027 is cancelled");
    ask("vacation off").saying("You are not on vacation");
}

#[test]
fn a_date_with_two_meanings_is_not_guessed() {
    let mut club = Club::in_english(MAILDIRS);
    club.join("ann");
    let mut ask = |line| club.ask(vouched("ann", line));
    ask("vacation 4/5 to 5/5").saying(r#""vacation 4 May to 5 May" or "vacation 5 Apr to 5 May""#);
    ask("vacation 4/5 to 4/20").saying("from 5 Apr 2026 to 20 Apr 2026");
    ask("vacation until 30 Feb").saying("I cannot find those days");
    ask("vacation 15 Aug").saying("I could not tell when");
    ask("set language fr");
    ask("vacances du 4/5 au 5/5").saying("du 4 mai 2026 au 5 mai 2026");
}

#[test]
fn dates_in_a_sentence_bring_a_question() {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    club.join("cat");
    let sentence = "I'm away from 10 to 24 August.";
    for mail in [anns.reply(sentence), vouched("cat", sentence)] {
        let question = club.ask(mail).saying("vacation from 10 to 24 ");
        let sent = club.send(question.reply("yes"));
        sent.filter_saying("booked from 10 Aug 2026 to 24 Aug 2026")
            .only();
    }
}

#[test]
fn a_booking_can_be_cancelled_during_a_vacation() {
    let mut club = Club::new();
    club.join("ann");
    let mut ask = |line| club.ask(vouched("ann", line));
    ask("vacation 14");
    ask("vacation 10 Aug to 12 Aug").saying(r#"reply "cancel booking""#);
    ask("cancel vacation 10-11 Aug").saying("12 Aug 2026 is still booked");
    ask("cancel vacation 10-12 Aug").saying("12 Aug 2026 is cancelled");
    ask("vacation 1 Sep to 2 Sep");
    ask("cancel my booking").saying("2 Sep 2026 is cancelled");
    ask("cancel booking").saying("no vacation booked");
    ask("vacation").saying("until Mon 16 Mar");
}

#[test]
fn a_question_about_a_vacation_names_its_dates() {
    let mut club = Club::new();
    club.join("ann");
    let mut ask = |line| club.ask(vouched("ann", line));
    ask("vacation 14");
    ask("vaction 2")
        .saying("from now until Wed 4 Mar")
        .saying("At present they are stopped until Mon 16 Mar");
    ask("I'm away from 10 to 12 August").saying("would be booked from 10 Aug 2026 to 12 Aug 2026");
    ask("Please cancel my holiday").saying("would end now");
    let question = club.ask(vouched("ann", "vaction 3"));
    club.ask(question.reply("I am on vacation next week"))
        .saying("I could not tell when");
    let mut ask = |line| club.ask(vouched("ann", line));
    ask("vacation").saying("until Mon 16 Mar");
}

#[test]
fn an_outage_leaves_booked_dates_alone_and_costs_none_of_them() {
    let mut club = Club::new();
    club.under_way("");
    club.ask(vouched("ann", "vacation 5 Mar to 14 Mar"));
    club.after(8 * DAY).none();
    board(&mut club, "ann")
        .saying("until Sun 15 Mar 2026, 00:00")
        .saying("ann, 7 days left");
    club.ask(vouched("ann", "vacation")).saying("25 days left");
}

#[test]
fn a_merge_keeps_a_booking_and_a_pause() {
    let mut club = organised("");
    club.under_way("");
    club.join("annie");
    club.ask(vouched("annie", "vacation 10 Aug to 24 Aug"));
    club.admin("vacation annie 10\nmerge annie ann@example.org");
    board(&mut club, "ann").saying("stopped by the organiser until Thu 12 Mar");
    club.ask(vouched("ann", "vacation")).saying("from 10 Aug");
}

#[test]
fn a_member_in_hospital_loses_nothing() {
    let mut club = organised("[ladder]\nsize = 5\nidle_days = 10\nidle_warning_days = 3");
    club.under_way("");
    for person in ["cat", "ann", "dan"] {
        club.ask(vouched(person, "ladder join"));
    }
    club.send(vouched("ann", "ladder challenge cat"));
    club.send(vouched("dan", "challenge ann"));
    let sent = club.admin("vacation ann 20 days --reason In hospital");
    sent.to("ann").saying("until Sun 22 Mar").saying("hospital");
    assert!(!sent.to("bob").saying("ann is away").says("hospital"));
    club.ask(vouched("dan", "ladder challenge ann"))
        .saying("on vacation");
    club.admin("event create Cup --format knockout --size 5 --vacation-days 0");
    club.admin("event add Cup ann bob\nevent start Cup");

    club.daily(19).filter_to("ann").filter_saying("time").none();
    let ended = |it: &&serde_json::Value| it["status"] != "active" && it["status"] != "invited";
    assert_eq!(club.games().iter().filter(ended).count(), 0);
    club.ask(vouched("ann", "vacation")).saying("30 days left");
    club.ask(fresh("me", "admin status"))
        .saying("Nothing needs you")
        .saying("clocks of ann are stopped until Sun 22 Mar");
    club.admin("vacation ann 0")
        .to("ann")
        .saying("ended your pause");
    club.ask(vouched("ann", "show 2"))
        .saying("due by Sat 28 Mar");
}

#[test]
fn a_pause_puts_off_removal_for_idleness() {
    for pause in ["vacation ann 10", "pause 10"] {
        let mut club = organised("[ladder]\nidle_days = 4\nidle_warning_days = 2");
        club.ask(vouched("ann", "ladder join"));
        club.daily(3).to("ann");
        club.admin(pause);
        club.daily(9).filter_to("ann").none();
        club.daily(2).to("ann");
        assert_eq!(club.rungs(), "ann");
        club.daily(1);
        assert_eq!(club.rungs(), "");
    }
}

#[test]
fn a_pause_takes_over_from_an_automatic_vacation() {
    let mut club = organised("");
    club.under_way("");
    club.daily(9);
    club.admin("vacation ann 10");
    club.daily(9).none();
    board(&mut club, "ann").saying("ann, 1 day left");
    club.ask(vouched("ann", "vacation off"))
        .saying("You have 28 days");
    board(&mut club, "ann").saying("due by Sat 21 Mar");
}

#[test]
fn a_pause_of_the_club_stops_old_and_new_games_and_costs_no_vacation() {
    let mut club = organised("");
    let boards = club.under_way("");
    club.join("cat");
    club.ask(vouched("bob", "vacation 12"));
    let sent = club.admin("pause 10");
    sent.to("ann").saying("everyone's clocks until Thu 12 Mar");
    sent.filter_to("cat").none();
    club.ask(fresh("me", "admin status"))
        .saying("All clocks are stopped until Thu 12 Mar");
    club.ask(vouched("bob", "vacation")).saying("28 days left");
    club.admin("pair cat ann size 5")
        .to("cat")
        .saying("due by Thu 19 Mar");
    club.daily(5).none();
    let [anns, _] = club.play(boards, "a2");
    anns.saying("stopped for vacation until Sat 14 Mar");

    club.admin("pause 0")
        .to("cat")
        .saying("ended the club's pause");
    board(&mut club, "cat").saying("due by Sat 14 Mar");
    club.ask(vouched("bob", "vacation")).saying("23 days left");
    club.ask(fresh("me", "admin pause 0")).saying("not paused");
}
