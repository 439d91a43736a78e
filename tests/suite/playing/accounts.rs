//! Names, addresses, settings, and leaving.

use mail_parser::MessageParser;

use crate::support::*;

#[test]
fn ann_changes_her_name_and_her_threads_keep_their_subject() {
    let mut club = Club::new();
    let [anns, bobs] = club.friendly("");
    for (name, why) in [
        ("BOB", "is taken"),
        ("bot", "is taken"),
        ("deleted-7", "is taken"),
        ("x", "2 to 40"),
        ("a<b>c", "2 to 40"),
    ] {
        club.ask(anns.reply(&format!("name {name}"))).saying(why);
    }
    club.ask(anns.reply("name Hex.Queen"))
        .saying("Your name is now Hex.Queen");
    let board = club
        .send(anns.reply("a1\nName: Ann"))
        .to("bob")
        .saying("Hex.Queen played a1");
    assert_eq!(
        (board.subject, club.games()[0]["first"].as_str()),
        (bobs.subject, Some("Hex.Queen"))
    );
}

#[test]
fn a_second_address_is_added_only_from_that_address() {
    let mut club = Club::new();
    let [anns, bobs] = club.friendly("");
    let question = club
        .confirm(anns.reply("add address ann@work.test"))
        .to("ann@work.test");
    assert!(!question.raw.contains("ann@example.org"));
    club.ask(anns.reply("confirm")).saying("nothing to confirm");
    club.ask(vouched("ann", "add address a.nn@work.test"))
        .saying("asked recently");
    club.ask(vouched("ann@work.test", "move 1 a1"))
        .saying("no game");
    club.ask(question.reply("confirm"))
        .saying("play as ann from this address");

    // A key that went to one of her addresses works from the other, and mail follows her.
    let sent = club.send(anns.reply("a1").with("From", "ann@work.test"));
    club.send(sent.to("bob").reply("b2"))
        .to("ann@work.test")
        .saying("bob played b2");
    club.ask(vouched("ann", "remove address ann@work.test"))
        .saying("no longer part");
    club.ask(vouched("ann@work.test", "move 1 a2"))
        .saying("no game");

    let question = club
        .send(vouched("ann", "add address bob@example.org"))
        .to("bob");
    club.ask(question.reply("confirm"))
        .saying("has an account of its own");
    assert_eq!(club.game(&bobs)["second"], "bob");
}

#[test]
fn pictures_and_the_time_zone_can_be_set() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("");
    club.ask(anns.reply("set time zone Atlantis"))
        .saying("do not know the time zone");
    club.ask(anns.reply("set pictures maybe"))
        .saying("\"set pictures off\"");
    club.ask(anns.reply("set pictures off\nset time zone new york"))
        .saying("Pictures off Time zone America/New_York");
    let board = club
        .ask(anns.reply("show"))
        .saying("due by Mon 9 Mar 2026, 08:00 EDT");
    assert!(board.picture.is_none() && board.html.contains("<pre") && !board.html.contains("cid:"));
}

#[test]
fn my_data_has_anns_own_data_and_nobody_elses() {
    let mut club = Club::new();
    let boards = club.friendly("");
    let [anns, _] = club.play(boards, "a1 b2 resign");
    let answer = club
        .ask(anns.reply("my data"))
        .saying("Address ann@example.org");
    let file = MessageParser::default()
        .parse(&answer.raw)
        .unwrap()
        .attachment(0)
        .unwrap()
        .contents()
        .to_vec();
    let data: serde_json::Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(
        (&data["games"][0], &data["addresses"][0]["address"]),
        (&club.game(&anns), &"ann@example.org".into())
    );
    assert_eq!(
        (
            data["rating_history"][0]["game"].as_i64(),
            data["stored_mails_received_at"].as_array().unwrap().len()
        ),
        (Some(1), 3)
    );
    assert!(!data.to_string().contains("bob@"));
}

#[test]
fn delete_me_leaves_the_opponents_records_whole_and_anonymous() {
    let mut club = Club::new();
    let leaver = "zelda@leaving.test";
    club.ask(vouched(leaver, "ladder join\nset time zone Oslo"));
    club.ask(vouched("bob", "ladder join"));
    let sent = club.send(vouched("bob", "ladder challenge zelda"));
    let [bobs, zeldas] = club.play([sent.to("bob"), sent.to(leaver)], "a1 b2");
    club.send(vouched(leaver, "challenge bob\nseek\nplay"));

    let sent = club.confirm(zeldas.reply("delete me"));
    sent.to(leaver).saying("Your account is deleted");
    let last = sent.filter_saying("You win! deleted-1 resigned").to("bob");
    assert!(
        sent.filter_to("bob")
            .0
            .iter()
            .all(|mail| !mail.raw.contains("zelda"))
    );
    assert_eq!(
        (club.moves(&last), club.rungs()),
        (vec!["a1".to_owned(), "b2".to_owned()], "bob".to_owned())
    );
    assert!(
        !club.cli(&["games", "--json"]).contains("zelda") && !club.stores("leaving.test", &[""])
    );

    club.ask(bobs.reply("rematch"))
        .saying("deleted their account");
    club.ask(vouched("bob", "seek")).saying("is open until");
    club.ask(zeldas.reply("move 1 c3")).saying("no game");
    assert_eq!(
        club.ask(fresh(leaver, "play")).subject,
        "Hex game 4: zelda vs the bot (level 12)"
    );
}
