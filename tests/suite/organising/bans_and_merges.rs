//! Decisions about one person must not hurt another, or lose anything.

use crate::support::*;

#[test]
fn a_ban_hits_one_person() {
    let mut club = Club::organised("");
    club.import("name,email\nAnn,family+ann@example.org\nTom,family+tom@example.org");
    club.run();
    club.admin("invite me+play@example.org\nban Ann\nban me+play@example.org");
    club.ask(vouched("family+tom", "games"));
    club.send(vouched("family+ann", "games")).none();
    club.send(vouched("family+new", "play")).none();
    club.ask(fresh("me", "admin ban me@example.org"))
        .saying("would ban the organiser");
    club.ask(fresh("me", "admin pair Tom Ann"))
        .saying("Ann is banned");
    club.ask(vouched("family+tom", "challenge Ann"));
    assert!(club.games().is_empty());
}

#[test]
fn the_question_names_the_games_that_end_and_the_events_that_change() {
    let mut club = Club::of_members("ann bob cat dan");
    club.admin("pair ann dan\nevent create cup --format round-robin --size 5");
    club.admin("event add cup ann bob cat\nevent start cup");
    for (line, words) in [
        ("remove ann", "game 1 between ann and dan is void"),
        ("ban ann", "goes to bob against ann"),
        ("merge ann bob", "who plays in the event cup"),
        ("merge ann bob", "goes to cat against ann"),
        (
            "merge eve@example.org bob",
            "admin merge eve@example.org bob",
        ),
        ("event cancel cup", "this ends 3 games"),
    ] {
        club.ask(vouched("me", &format!("admin {line}")))
            .saying(words);
    }
    assert!(club.games().iter().all(|game| game["status"] == "active"));
}

#[test]
fn a_merge_keeps_the_address_that_works() {
    for state in ["bouncing", "stopped"] {
        let mut club = Club::organised("");
        club.import(&format!(
            "address,name,state\nold@example.org,Ann,{state}\nnew@example.org,Annie,active\n\
             bob@example.org,Bob,active"
        ));
        club.run();
        club.admin("pair Bob Annie\nmerge new@example.org old@example.org");
        club.send(vouched("bob", "move 1 c3"))
            .to("new")
            .saying("c3");
    }
}

#[test]
fn a_merge_strands_no_board_that_waits_for_a_digest() {
    let mut club = Club::of_members("ann anna bob");
    club.admin("pair bob anna size 5");
    club.send(vouched("anna", "set digest on"));
    club.send(vouched("bob", "move 1 c3\nHow was Rome?"))
        .filter_to("anna")
        .none();
    let mut sent = club.admin("merge anna ann");
    sent.0.extend(club.daily(1).0);
    assert_eq!(sent.filter_saying("How was Rome?").0.len(), 1);
}

#[test]
fn a_name_that_a_merge_has_retired_takes_no_further_account() {
    let mut club = Club::of_members("ann annie cat");
    club.admin("pair ann annie\nadjudicate 1 ann\nmerge ann annie");
    club.ask(fresh("me", "admin merge cat ann"))
        .saying("ann has been merged into annie");
}

#[test]
fn a_merge_keeps_each_ladders_history_apart() {
    let mut club = Club::of_members("bob cat ann anna");
    let tables = "[club]\norganisers = ['me@example.org']\n[ladders.big]";
    club.configure(&format!("{MAILDIRS}{tables}"));
    club.send(vouched("anna", "ladder join big"));
    club.admin("merge anna ann");
    let data = club
        .ask(vouched("ann", "my data"))
        .file("hexpost-data.json");
    let data: serde_json::Value = serde_json::from_str(&data.unwrap()).unwrap();
    let history = data["rung_history"].as_array().unwrap();
    assert!(
        history.iter().all(|change| change["to"] != 1),
        "{history:?}"
    );
    assert_eq!(history.last().unwrap()["to"], 3);
}

#[test]
fn a_vacation_survives_a_merge_and_can_be_ended() {
    let mut club = Club::of_members("ann anna bob");
    club.admin("pair anna bob size 5 clock 2+1");
    club.send(vouched("anna", "vacation 20"));
    club.admin("merge anna ann");
    club.daily(4);
    assert_eq!(club.games()[0]["status"], "active");
    club.send(vouched("ann", "vacation off"));
    club.daily(4);
    assert_eq!(club.games()[0]["status"], "void");
}
