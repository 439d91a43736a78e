//! One command that writes to very many must not hold up the club.

use crate::support::*;

fn club_of(players: usize) -> (Club, String) {
    let names = Vec::from_iter((0..players).map(|number| format!("p{number}x"))).join(" ");
    (Club::of_members(&names), names)
}

#[test]
fn the_start_of_a_large_event_draws_few_boards_and_all_arrive_whole() {
    let (mut club, names) = club_of(10);
    club.admin(&format!(
        "event create cup --format round-robin --size 5\nevent add cup {names}"
    ));
    club.cli(&[
        "admin",
        "event",
        "start",
        "cup",
        "--reason",
        "Spring is here",
    ]);
    let queued = "SELECT count(*) FROM outbox WHERE state = 'queued'";
    assert_eq!(club.rows(queued, |row| row.get::<_, i64>(0)), [32]);

    let sent = club
        .run()
        .filter_saying("in cup")
        .filter_saying("Spring is here");
    assert_eq!(
        (sent.0.len(), sent.filter_saying("It is your move").0.len()),
        (90, 45)
    );
    assert!(sent.0.iter().all(|mail| mail.picture.is_some()));
    let last = sent.filter_saying("It is your move").0.pop().unwrap();
    club.send(last.reply("c3"));
    assert_eq!(club.moves(&last), ["c3"]);
}

#[test]
fn an_announcement_has_a_limit_and_reaches_everyone_with_its_own_link() {
    let (mut club, _) = club_of(40);
    let long = format!("admin announce {}", "Hear ye!\n".repeat(1_200));
    club.ask(fresh("me", &long)).saying("the limit is 10000");
    let sent = club.admin("announce Bring a board");
    assert_eq!(
        sent.filter_saying("A message from the organiser").0.len(),
        40
    );
    club.send(sent.to("p39x").unsubscription()).none();
    assert_eq!(club.member("p39x")["state"], "active");
}
