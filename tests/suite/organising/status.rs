//! What needs the organiser: `admin status`, reports, and requests for data or deletion.

use serde_json::Value;

use crate::support::*;

fn status(club: &mut Club) -> Mail {
    club.ask(fresh("me", "admin status"))
}

#[test]
fn the_status_lists_each_thing_with_its_command_until_it_is_settled() {
    let mut club = Club::organised("membership = 'approval'");
    club.import("email\nann@example.org\nbob@example.org\ncyd@example.org\ndee@example.org\n");
    club.after(HOUR);
    status(&mut club).saying("Nothing needs you");
    club.ask(vouched("ann", "admin status"))
        .saying("for the club's organisers");

    club.send(fresh("eve", "play"));
    club.admin("event create Cup --format swiss --size 5\nevent add Cup ann bob cyd dee");
    let list = status(&mut club)
        .saying("admin approve eve@example.org")
        .saying("Cup has 4 entries. Start it with \"admin event start Cup\"");
    club.confirm(list.tap("admin decline eve@example.org"));
    club.admin("event start Cup");
    status(&mut club).saying("Nothing needs you");

    let winner = club.games()[0]["first"].as_str().unwrap().to_owned();
    let sent = club.admin(&format!("adjudicate 1 {winner}"));
    club.send(sent.to(&winner).bounce("5.1.1"));
    status(&mut club)
        .saying("Cup waits for game 2")
        .saying("admin void 2")
        .saying(&format!("admin address {winner}@example.org NEW"));
    let printed = club.cli(&["admin", "status"]);
    assert!(printed.contains("`admin void 2`") && printed.contains("cannot reach"));

    club.admin(&format!(
        "address {winner} new@example.org\nevent cancel Cup"
    ));
    assert!(
        club.cli(&["admin", "status"])
            .starts_with("Nothing needs you")
    );
}

#[test]
fn rungs_that_a_correction_leaves_open_wait_in_the_status() {
    let mut club = Club::of_members("ann bob cyd");
    club.admin("result bob ann --ladder\nresult cyd bob --ladder\ncorrect 1 ann");
    status(&mut club).saying("the rung of bob may be wrong");
    club.admin("rung bob 3");
    status(&mut club).saying("Nothing needs you");
}

#[test]
fn a_report_comes_with_its_games_chat_and_stays_open_until_it_is_closed() {
    let mut club = Club::organised("");
    let boards = club.friendly("");
    let sent = club.send(boards[0].reply("a1\nsay Have fun"));
    let board = club
        .send(sent.to("bob").reply("say You are hopeless"))
        .to("ann");

    // Neither an ordinary message nor an onlooker's report gives the chat away.
    let message = club.send(board.reply("organiser When is club night?"));
    assert!(!message.to("me").says("hopeless"));
    club.join("cyd");
    let watched = club.ask(vouched("cyd", "show 1"));
    let onlookers = club.send(watched.reply("report This looks odd"));
    assert!(!onlookers.to("me").says("hopeless"));

    let sent = club.send(board.reply("report He insults me"));
    sent.to("ann")
        .saying("what the two of you have lately said");
    let report = sent
        .to("me")
        .saying("ann wrote: Have fun")
        .saying("bob wrote: You are hopeless");
    status(&mut club)
        .saying("He insults me Mark it as dealt with: reply \"admin close 2\"")
        .saying("This looks odd");
    let sent = club.confirm(report.reply("admin close 2 --reason I have warned him"));
    sent.to("ann")
        .saying("dealt with your report")
        .saying("I have warned him");
    assert!(!status(&mut club).says("insults"));
}

#[test]
fn chat_is_kept_no_longer_than_mail() {
    let mut club = Club::with(&format!("{MAILDIRS}[storage]\nkeep_mail_days = 2"));
    let boards = club.friendly("");
    club.send(boards[0].reply("say Have fun"));
    let chat = |club: &Club| club.rows("SELECT text FROM chat", |row| row.get::<_, String>(0));
    assert_eq!(chat(&club), ["Have fun"]);
    club.daily(3);
    assert!(chat(&club).is_empty());
}

#[test]
fn a_player_gets_all_their_data_and_the_organiser_none_of_its_secrets() {
    let mut club = Club::of_members("ann bob");
    let boards = club.admin("pair ann bob size 5");
    club.send(boards.to("ann").reply("note go for b4"));
    let question = club.ask(fresh("me", "admin data ann"));
    assert!(question.files().is_empty());
    let sent = club.send(question.reply("yes"));
    let file = |person| sent.to(person).file("hexpost-data.json").unwrap();
    assert!(file("ann").contains("go for b4"));
    assert!(file("me").contains("ann@example.org") && !file("me").contains("go for b4"));

    let printed: Value = serde_json::from_str(&club.cli(&["admin", "data", "ann"])).unwrap();
    assert_eq!(
        (&printed["rung"], &printed["notes"]),
        (&1.into(), &Value::Null)
    );
}

#[test]
fn a_deleted_player_is_named_in_the_question_and_nowhere_afterwards() {
    let mut club = Club::organised("");
    club.import("name,email,rank\nZelda Quist,zq@example.org,1\nBob,bob@example.org,2\n");
    club.after(HOUR);
    let board = club.admin("pair Zelda Quist Bob size 5").to("zq");
    club.send(board.reply("say Hello from Zelda"));
    club.send(board.reply("report Bob is slow"));
    club.admin("vacation Zelda Quist 14 --reason heart op");
    club.admin("announce Zelda Quist is in ward 4");
    let data = |name| club.cli(&["admin", "data", name]);
    assert!(data("Zelda").contains("heart op") && !data("Bob").contains("heart op"));
    club.run();
    club.ask(fresh("me", "admin delete eld"))
        .saying("may mean Zelda Quist");
    let question = club
        .ask(fresh(
            "me",
            "admin delete Quist --reason You asked by phone",
        ))
        .saying("the account of Zelda Quist (zq@example.org)")
        .saying("game 1 goes to Bob");
    let sent = club.send(question.reply("yes"));
    sent.to("zq")
        .saying("has deleted your account")
        .saying("You asked by phone");
    sent.filter_to("bob").filter_saying("by phone").none();
    let to_bob = sent.filter_to("bob");
    assert_eq!(to_bob.filter_saying("account has been deleted").0.len(), 1);
    assert_eq!(club.rungs(), "Bob");
    club.ask(fresh("me", "admin status"))
        .saying("account is now deleted sent a report");
    club.admin("close 1");

    club.after(HOUR);
    std::fs::remove_file(club.path("members.csv")).unwrap();
    assert!(!club.stores("Zelda", &["."]) && !club.stores("zq@", &["."]));
    let log = club.cli(&["admin", "log"]);
    assert!(log.contains("erased account number 1") && !log.contains("phone"));
    assert!(!log.contains("ward 4") && !log.contains("heart op"));
}
