//! Backups, upgrades and pruning.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use rusqlite::Connection;

use crate::support::*;

#[test]
fn a_backup_taken_in_mid_traffic_restores_and_old_keys_play_on() {
    let mut club = Club::new().today();
    let board = club.bot_game("ann");
    let daemon = club.daemon();
    for number in 0..60 {
        club.drop_in(&fresh(&format!("player{number}"), "play size 5 second"));
    }
    eventually("the daemon to be at work", || club.sent().0.pop());
    club.cli(&["backup", "copy.db"]);
    assert!(daemon.stop());
    assert_eq!(
        club.path("copy.db")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );

    let mut restored = Club::new().today();
    fs::copy(club.path("copy.db"), restored.path("hexpost.db")).unwrap();
    assert!(restored.cli(&["check"]).contains("is sound"));
    restored
        .send(board.reply("c3"))
        .to("ann")
        .saying("You played c3");
    assert_eq!(restored.moves(&board).len(), 2);
}

#[test]
fn a_backup_overwrites_nothing_unasked_and_never_the_database() {
    let mut club = Club::new();
    let refusal = |club: &Club, arguments: &[&str]| {
        failure(&club.piped(&[&["backup"], arguments].concat(), b""))
    };
    assert!(refusal(&club, &["copy.db"]).contains("there is no database"));
    club.bot_game("ann");
    club.cli(&["backup", "copy.db"]);
    assert!(refusal(&club, &["copy.db"]).contains("--replace"));
    club.cli(&["backup", "copy.db", "--replace"]);
    for name in ["hexpost.db", "inbox/../hexpost.db-wal"] {
        assert!(refusal(&club, &[name, "--replace"]).contains("the database itself"));
    }
    assert!(refusal(&club, &["inbox"]).contains("is a folder"));
    assert!(refusal(&club, &["missing/copy.db"]).contains("name a folder"));
}

#[test]
fn an_upgrade_keeps_a_copy_of_the_old_database_first() {
    let club = Club::new();
    let old = Connection::open(club.path("hexpost.db")).unwrap();
    old.execute_batch(include_str!("../../../migrations/001_games_and_mail.sql"))
        .unwrap();
    old.execute_batch(
        "PRAGMA user_version = 1; PRAGMA application_id = 0x48455850;
         INSERT INTO player (name, created_at) VALUES ('ann', 0);
         INSERT INTO game
             VALUES (1, 5, 'no-swap', 1, NULL, 'club', 'c3 b4', 'active', NULL, NULL, 2, 0, 0, 0);",
    )
    .unwrap();
    let version = |name: &str| -> u32 {
        Connection::open(club.path(name))
            .unwrap()
            .query_row("PRAGMA user_version", [], |row| row.get(0))
            .unwrap()
    };

    fs::create_dir(club.path("hexpost.db.format-1.bak")).unwrap();
    assert!(failure(&club.piped(&["games"], b"")).contains("cannot be copied"));
    assert_eq!(version("hexpost.db"), 1);

    fs::remove_dir(club.path("hexpost.db.format-1.bak")).unwrap();
    assert_eq!(club.games()[0]["moves"], serde_json::json!(["c3", "b4"]));
    assert!(version("hexpost.db") > 1 && version("hexpost.db.format-1.bak") == 1);
}

/// Each folder in `tests/fixtures` is what `make_a_fixture` left with an earlier version.
/// They are never edited.
#[test]
fn every_earlier_database_opens_whole_and_plays_on() {
    let folders =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap();
    let folders: Vec<_> = folders.map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let read = |name: &str| fs::read(folder.join(name)).unwrap();
        let made_at = UNIX_EPOCH
            + Duration::from_secs(String::from_utf8(read("time")).unwrap().parse().unwrap());
        let mut club = Club::new().at(made_at + HOUR);
        fs::write(club.path("hexpost.db"), read("hexpost.db")).unwrap();
        for list in ["games", "ladder"] {
            let then: Vec<serde_json::Map<_, _>> =
                serde_json::from_slice(&read(&format!("{list}.json"))).unwrap();
            let now = if list == "games" {
                club.games()
            } else {
                club.ladder()
            };
            assert_eq!(now.len(), then.len());
            for (then, now) in then.iter().zip(now) {
                for (key, value) in then {
                    assert_eq!(&now[key], value);
                }
            }
        }
        assert!(
            club.cli(&["admin", "log"])
                .contains("banned eve@example.org")
        );

        let waiting = club.run();
        waiting.to("ann").saying("The club meets on Friday");
        waiting.to("dan").saying("new game");
        let reply = |name: &str, typed| Mail::parse(&read(name)).reply(typed);
        club.send(reply("person.eml", "d2"))
            .to("bob")
            .saying("conditional move e1");
        let board = club.ask(reply("bot.eml", "a1")).saying("You played a1");
        assert!(board.subject.contains("the bot (level"));
        club.configure_with_defaults(MAILDIRS);
        let usual = club.ask(board.reply("play"));
        assert_eq!(club.game(&usual)["size"], 11, "she is no first-timer");
        club.configure(MAILDIRS);
        club.ask(reply("lesson.eml", "b3")).saying("Solved!");
        club.ask(reply("confirm.eml", "confirm")).saying("fran");
        // A password from before format 13 is not known to be its owner's.
        let sent = club.send(fresh("zoe", "hex move 3 catherine hunter2 g7"));
        let version = &read("hexpost.db")[63];
        sent.to("cat").saying(if *version < 13 {
            "Did you set that password?"
        } else {
            "You played g7"
        });
        club.send(vouched("cat", "hex resign 3 catherine hunter2"))
            .to("cat")
            .saying("resigned");
        club.send(vouched("eve", "play")).none();
    }
}

#[test]
fn an_upgrade_from_format_12_lifts_default_limits_and_bans_that_hit_the_wrong_person() {
    let mut club = Club::new().today();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-12/hexpost.db");
    fs::copy(fixture, club.path("hexpost.db")).unwrap();
    let additions = "
        INSERT INTO event VALUES
            (1, 'usual', 'usual', 'swiss', NULL, 6, 11, 7, 2, 22, 7, 'open', 0, NULL, FALSE),
            (2, 'quick', 'quick', 'swiss', NULL, 6, 11, 7, 2, 10, 3, 'open', 0, NULL, FALSE);
        UPDATE address SET address = 'home+' || address, mailbox = 'home@example.org' WHERE id < 3;
        INSERT INTO ban VALUES ('home@example.org');
        INSERT INTO audit (at, author, deed) VALUES (0, 'me', 'banned ann');";
    Connection::open(club.path("hexpost.db"))
        .unwrap()
        .execute_batch(additions)
        .unwrap();

    club.run();
    assert_eq!(club.member("home+ann")["state"], "banned");
    assert_eq!(club.member("home+bob")["state"], "active");
    assert!(
        !club
            .ask(vouched("home+bob", "enter usual"))
            .saying("7 days, plus 2")
            .says("at most")
    );
    club.ask(vouched("home+bob", "enter quick"))
        .saying("at most 10 days")
        .saying("at most 3 days");
}

#[test]
fn an_upgrade_from_format_13_keeps_each_players_settings() {
    let mut club = Club::new().today();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-13/hexpost.db");
    fs::copy(fixture, club.path("hexpost.db")).unwrap();
    let choices = "
        REPLACE INTO preference SELECT id, TRUE, 'auto', 18, 0, 3, 2 FROM player WHERE name = 'ann';
        UPDATE player SET receipts = FALSE, time_zone = 'Europe/Oslo' WHERE name = 'bob';";
    let database = Connection::open(club.path("hexpost.db")).unwrap();
    database.execute_batch(choices).unwrap();
    club.run();

    let mut settings_of = |person| {
        let mail = club.ask(vouched(person, "my data"));
        let (_, data) = mail
            .files()
            .into_iter()
            .find(|it| it.0.ends_with(".json"))
            .unwrap();
        let data: serde_json::Value = serde_json::from_slice(data.as_ref()).unwrap();
        let keys = [
            "receipts",
            "receipts_rule",
            "digest_hour",
            "slanted_board",
            "time_zone",
        ];
        keys.map(|key| data["settings"][key].to_string()).join(" ")
    };
    assert_eq!(settings_of("ann"), r#"true "auto" 18 true "UTC""#);
    assert_eq!(settings_of("bob"), r#"false null null false "Europe/Oslo""#);
    assert_eq!(settings_of("cat"), r#"true null null false "UTC""#);
    let counts = "SELECT moves_made, receipts_had FROM player WHERE name = 'ann'";
    assert_eq!(
        database.query_row(counts, [], |row| row.try_into()),
        Ok((3, 2))
    );
}

#[test]
fn an_organisers_question_from_before_format_14_is_asked_again() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-13");
    let made_at = fs::read_to_string(folder.join("time"))
        .unwrap()
        .parse()
        .unwrap();
    let mut club = Club::with(&format!(
        "{MAILDIRS}[club]\norganisers = ['fay@example.org']"
    ))
    .at(UNIX_EPOCH + Duration::from_secs(made_at) + HOUR);
    fs::copy(folder.join("hexpost.db"), club.path("hexpost.db")).unwrap();
    let asked = r#"UPDATE held SET lines = '',
        decrees = '[{"text": "ban bob", "answer": true, "deed": "banned bob"}]'"#;
    let old = Connection::open(club.path("hexpost.db")).unwrap();
    old.execute_batch(asked).unwrap();
    club.run();

    let question = Mail::parse(&fs::read(folder.join("confirm.eml")).unwrap());
    let again = club.ask(question.reply("yes"));
    assert_eq!(club.member("bob")["state"], "active");
    club.send(again.reply("yes"));
    assert_eq!(club.member("bob")["state"], "banned");
}

#[test]
#[ignore = "writes a folder for tests/fixtures, to be added whenever there is a new migration"]
fn make_a_fixture() {
    let mut club = Club::new().today();
    for person in ["ann", "bob"] {
        club.send(vouched(person, "ladder join"));
    }
    let boards = club.friendly("swap pieces");
    let [_, bob] = club.play(boards, "a4 swap c3");
    club.send(bob.reply("resign"));
    let boards = club.friendly("");
    let [person, bob] = club.play(boards, "a1 c3");
    club.send(bob.reply("if d2 then e1"));
    club.send(vouched("cat", "signup catherine hunter2"));
    let bot = club.bot_game("cat");
    let lesson = club.ask(vouched("bob", "learn bridges"));
    let confirm = club.ask(fresh("fay", "name fran"));
    club.send(vouched("bob", "seek size 13"));
    // A player with a language, and news that waits for his digest in 12 hours.
    let hour = (UNIX_EPOCH.elapsed().unwrap().as_secs() / 3_600 + 12) % 24;
    club.send(vouched(
        "gus",
        &format!("set language de\nset digest {hour}"),
    ));
    let sent = club.send(vouched("gus", "challenge hal@example.org size 5"));
    club.send(sent.to("hal").reply("accept"));
    club.cli(&["admin", "ban", "eve@example.org"]);
    club.cli(&["admin", "announce", "The club meets on Friday."]);
    assert!(
        club.piped(&["deliver"], &fresh("dan", "play").bytes())
            .status
            .success()
    );

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fixture");
    fs::create_dir_all(&folder).unwrap();
    club.cli(&[
        "backup",
        "--replace",
        folder.join("hexpost.db").to_str().unwrap(),
    ]);
    let files = [
        ("time", UNIX_EPOCH.elapsed().unwrap().as_secs().to_string()),
        ("games.json", club.cli(&["games", "--json"])),
        ("ladder.json", club.cli(&["ladder", "--json"])),
        ("person.eml", person.raw),
        ("bot.eml", bot.raw),
        ("lesson.eml", lesson.raw),
        ("confirm.eml", confirm.raw),
    ];
    for (name, text) in files {
        fs::write(folder.join(name), text).unwrap();
    }
    assert_eq!(club.games().len(), 4);
}

#[test]
fn old_mail_is_pruned_and_its_room_is_used_again() {
    let mut club = Club::with(&format!("{MAILDIRS}[storage]\nkeep_mail_days = 7"));
    let play = fresh("ann", "play size 7 level beginner no swap");
    let board = club.ask(play.clone());
    let sizes = [(); 4].map(|()| {
        for _ in 0..10 {
            club.drop_in(&fresh("mailer-daemon", &"old news ".repeat(10_000)));
        }
        club.run();
        club.daily(8);
        club.path("hexpost.db").metadata().unwrap().len()
    });
    assert!(sizes[3] < sizes[0] + 50_000, "{sizes:?}");
    assert_eq!(fs::read_dir(club.path("inbox/cur")).unwrap().count(), 41);
    club.send(play).none();
    club.ask(board.reply("c3")).saying("You played c3");
}

#[test]
fn the_mailbox_is_pruned_on_request_but_only_of_what_hexpost_has_dealt_with() {
    let mut club = Club::with(&format!("{MAILDIRS}[storage]\nprune_mailbox = true"));
    club.ask(fresh("ann", "help"));
    fs::write(
        club.path("inbox/cur/the-operators-own:2,S"),
        "Subject: keep me\n\n",
    )
    .unwrap();
    club.daily(29);
    club.ask(fresh("bob", "help"));
    club.daily(2);
    let kept = ["ann@", "bob@", "keep me"].map(|text| club.stores(text, &["inbox/cur"]));
    assert_eq!(kept, [false, true, true]);
}
