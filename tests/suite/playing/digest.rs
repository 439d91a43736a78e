//! One mail a day. Stories start at noon, and the usual digest is at eight.

use std::time::Duration;

use super::many_games::games_against;
use crate::support::*;

const HOUR: Duration = Duration::from_secs(3_600);

/// Ann has a digest, and has opened a1 against each of these. Returns their boards.
fn opened_against(club: &mut Club, opponents: &[(&str, u32)]) -> Vec<Mail> {
    let boards = games_against(club, opponents);
    let moves: Vec<String> = boards
        .iter()
        .map(|it| format!("{}: a1", it.game()))
        .collect();
    let answer = club
        .ask(vouched("ann", "set digest on"))
        .saying("each day at 8:00");
    let sent = club.send(answer.reply(&moves.join("\n")));
    sent.to("ann");
    opponents.iter().map(|(name, _)| sent.to(name)).collect()
}

/// The digest after each opponent has played b2.
fn digest_of(club: &mut Club, opponents: &[(&str, u32)]) -> Mail {
    for board in opened_against(club, opponents) {
        club.send(board.reply("b2")).filter_to("ann").none();
    }
    club.after(19 * HOUR).none();
    club.after(HOUR).only()
}

#[test]
fn the_digest_has_all_the_news_and_the_most_urgent_board_first() {
    let mut club = Club::new();
    let boards = opened_against(&mut club, &[("bob", 7), ("cat", 3), ("dan", 5), ("eve", 5)]);
    let receipt = club.ask(boards[0].reply("b2\n\nHow was Rome?"));
    receipt.saying("Clock stopped until the board is sent, by Tue 3 Mar 2026, 08:00");
    club.ask(boards[1].reply("c3"));
    club.ask(boards[2].reply("resign"));
    club.ask(vouched("fay", "challenge ann"));

    let digest = club.after(20 * HOUR).only();
    assert!(
        digest
            .text
            .starts_with("3 games below wait for you. Game 2 is due by Friday 08:00")
    );
    let order = [
        "cat played c3",
        "bob played b2",
        "How was Rome?",
        "fay invites you",
        "dan resigned",
        "so it is not rated",
    ];
    assert!(
        order
            .map(|words| digest.text.find(words).unwrap())
            .is_sorted()
    );
    assert!(!digest.says("eve") && digest.file("hex-game-3.sgf").is_some());
    club.send(digest.tap("5: accept"))
        .to("fay")
        .saying("ann accepted");
    club.send(digest.tap("2: d4"))
        .to("cat")
        .saying("ann played d4");

    let next = club.after(DAY).only().saying("One game below waits");
    assert!(!next.says("Rome") && !next.says("resigned"));
    club.send(next.reply("d4"))
        .to("bob")
        .saying("ann played d4");
    club.after(DAY).filter_to("ann").none();
}

#[test]
fn a_bad_line_does_not_spoil_the_good_ones() {
    let mut club = Club::new();
    let names = ["bob", "cat", "dan", "eve", "fay", "gus", "hal"];
    let digest = digest_of(&mut club, &names.map(|name| (name, 7)));
    let lines = "1: c3\n2: b2\n3: no idea\n4: maybe d4\n5: c3\n5: d4\n99: c3\n6: e5\n7: E5";
    let sent = club.send(digest.reply(lines));
    let moved: Vec<_> = names
        .iter()
        .filter(|it| !sent.filter_to(it).0.is_empty())
        .collect();
    assert_eq!(moved, [&"bob", &"gus", &"hal"]);
    let answer = sent
        .to("ann")
        .saying("carried out your reply in 3 games")
        .saying("b2 is already taken")
        .saying("no move or command in the line \"3: no idea\"")
        .saying("Play d4 against eve in game 4?")
        .saying("After that I would carry out \"move 5 c3\"")
        .saying("no game with the number 99");

    let sent = club.send(answer.reply("yes\n2: c3"));
    sent.to("eve").saying("ann played d4");
    sent.to("cat").saying("ann played c3");
    sent.to("ann");
}

#[test]
fn each_line_is_bound_to_the_position_that_the_digest_showed() {
    let mut club = Club::new();
    let digest = digest_of(&mut club, &[("bob", 7), ("cat", 7)]);
    let bobs = club.send(digest.tap("1: c3")).to("bob");
    club.ask(bobs.reply("d4"));
    let sent = club.send(digest.reply("1: e5\n2: e5"));
    sent.to("cat").saying("ann played e5");
    sent.to("ann")
        .saying("You answered an older board")
        .saying("bob played d4");
    assert_eq!(club.moves(&bobs), ["a1", "b2", "c3", "d4"]);
}

#[test]
fn a_clock_waits_for_the_digest_even_if_cron_sends_it_late() {
    let mut club = Club::with(&format!("{MAILDIRS}[games]\nvacation_days_per_year = 0"));
    let mut bobs = opened_against(&mut club, &[("bob", 1)]).remove(0);
    for (theirs, ours) in [("b2", "c1"), ("c2", "d1"), ("d2", "e1")] {
        club.ask(bobs.reply(theirs));
        let digest = club.after(DAY).only().saying("12:00 UTC");
        bobs = club.send(digest.reply(ours)).to("bob");
    }
    club.ask(bobs.reply("a5"));
    club.after(20 * HOUR).only().saying("Game 1 is due by");
    club.after(14 * HOUR).only().saying("A reminder");
}

#[test]
fn a_board_that_is_asked_for_comes_at_once_and_starts_the_clock() {
    let mut club = Club::new();
    let boards = opened_against(&mut club, &[("bob", 2), ("cat", 3)]);
    for board in &boards {
        club.ask(board.reply("b2 - good luck"));
    }
    let board = club.ask(vouched("ann", "next"));
    board.saying("by Wednesday 12:00").saying("bob says");
    let answer = club.ask(vouched("ann", "set digest off"));
    answer.saying("cat played b2. It is your move, by Thursday 12:00");
    club.after(DAY).none();
    club.ask(vouched("ann", "set digest 25"))
        .saying("from 0 to 23");
    club.ask(vouched("ann", "set time zone Tokyo\nset digest 10 pm"));
    club.after(HOUR).only().saying("2 games below wait");
}

#[test]
fn in_an_event_the_board_that_starts_a_turn_does_not_wait() {
    let mut club = Club::new().today();
    for person in ["ann", "bob"] {
        club.ask(vouched(person, "set digest on"));
    }
    club.cli(&["admin", "event", "create", "cup", "--format", "knockout"]);
    club.cli(&["admin", "event", "add", "cup", "ann", "bob"]);
    club.cli(&["admin", "event", "start", "cup"]);
    let board = club.run().filter_saying("It is your move").only();
    club.send(board.reply("c3"))
        .filter_saying("It is your move")
        .only();
}

#[test]
fn the_bot_answers_one_move_at_once_and_several_in_the_next_digest() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    club.ask(board.reply("play size 7 level beginner no swap"));
    let both = club.ask(board.reply("set digest on"));
    club.ask(both.reply("1: d4\n2: d4")).saying("in 2 games");
    let digest = club.after(DAY).only().saying("The bot played");
    let tap = digest.taps().into_iter().find(|it| it.starts_with("2: "));
    club.ask(digest.tap(&tap.unwrap())).saying("The bot played");
    club.daily(8);
    club.daily(2).none();
}

#[test]
fn a_long_digest_stays_unclipped_and_has_a_button_for_each_board_without_links() {
    let mut club = Club::new();
    club.send(vouched("ann", "play"));
    for _ in 1..10 {
        club.drop_in(&vouched("ann", "play"));
    }
    club.run();
    let digest = club.ask(vouched("ann", "set digest on"));
    assert!(digest.html_bytes_as_sent() < 95_000);
    assert_eq!(digest.files().len(), 10);
    digest.tap("3: k11");
    club.ask(digest.tap("show 10")).tap("k11");
}

#[test]
fn clocks_stand_while_a_digest_cannot_be_delivered() {
    let mut club = Club::new();
    for board in opened_against(&mut club, &[("bob", 3), ("cat", 3)]) {
        club.ask(board.reply("b2"));
    }
    let quota = "[outbox]\nkind = 'maildir'\npath = 'outbox'\nmails_per_day = 1";
    club.configure(&format!(
        "[inbox]\nkind = 'maildir'\npath = 'inbox'\n{quota}"
    ));
    club.skip(19 * HOUR);
    club.ask(fresh("zed", "rules"));
    club.after(HOUR).none();
    club.after(12 * HOUR).none();
    club.configure(MAILDIRS);
    let digest = club.run().only();
    for game in [1, 2] {
        let board = club.ask(digest.reply(&format!("show {game}")));
        board.saying("It is your move, by Friday 20:00 UTC");
    }
}

#[test]
fn under_a_daily_cron_a_digest_does_not_keep_a_clock_alive_for_ever() {
    let mut club = Club::with(&format!("{MAILDIRS}{NO_VACATION}"));
    let [anns, _] = club.under_way("clock 2+1");
    club.send(anns.reply("set digest on"));
    club.daily(1);
    assert_eq!(club.game(&anns)["status"], "active");
    club.daily(7);
    assert_eq!(club.game(&anns)["reason"], "timeout");
}
