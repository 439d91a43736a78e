//! `import` and `members`.

use std::fs;

use serde_json::json;

use crate::support::site::Site;
use crate::support::*;

const THREE: &str = "name,address,rank,rating\n\
                     Ann Smith,ann@example.org,2,1700\n\
                     José,jose@example.org,1,1843.5\n\
                     ,jane.doe.1984@example.org,3,\n";

fn spreadsheet_of_thirty() -> String {
    let mut file = "\u{feff}Riverside ladder;;;\r\n;;;\r\nRank;Name;E-mail;Rating\r\n\
                    1;José Núñez;jose@example.org;1843,5\r\n\
                    2;Ann Smith;ann@example.org;1790\r\n\
                    3;Вера Ли;vera@example.org;1755\r\n"
        .to_owned();
    for rank in 4..=30 {
        let rating = 1750 - 10 * rank;
        file += &format!("{rank};Member {rank};m{rank}@example.org;{rating}\r\n");
    }
    file
}

#[test]
fn a_spreadsheet_becomes_a_closed_club_that_settles_a_dispute_by_mail() {
    let mut club = Club::new().today();
    fs::write(club.path("welcome.txt"), "We meet on Fridays.").unwrap();
    fs::write(club.path("rules.txt"), "1. No engines.\r\n2. Be kind.").unwrap();
    club.configure(&format!(
        "name = 'Riverside Hex'\n{MAILDIRS}[club]\nmembership = 'invitation'\n\
         organisers = ['me@example.org']\nwelcome_file = 'welcome.txt'\n\
         rules_file = 'rules.txt'\nurl = 'https://example.org/hex'"
    ));
    club.import(&spreadsheet_of_thirty());

    let welcomes = club.run();
    assert_eq!(welcomes.0.len(), 30);
    let welcome = welcomes.to("vera");
    assert_eq!(welcome.subject, "Welcome to Riverside Hex");
    let welcome = welcome
        .saying("You are on rung 3 of the ladder. Your rating is 1755.")
        .saying("Your public name here is Вера Ли.")
        .saying("We meet on Fridays. House rules 1. No engines.")
        .saying("https://example.org/hex");
    club.ask(fresh("eve", "play")).saying("by invitation only");

    let sent = club.send(welcome.reply("Ladder challenge nunez"));
    let [_, jose] = club.play([sent.to("vera"), sent.to("jose")], "c3 d4");
    let result = club.send(jose.reply("resign")).to("jose");
    club.ask(welcome.reply("ladder"))
        .saying("1 Вера Ли")
        .saying("2 José Núñez");

    let sent = club.send(result.reply("report My son resigned for me.\nВера agrees to replay."));
    sent.to("jose").saying("passed that on to the organisers");
    let report = sent
        .to("me")
        .saying("My son resigned for me. Вера agrees to replay.")
        .saying("Game 1");
    assert!(report.file("hex-game-1.sgf").is_some());

    let command = "admin correct 1 void --reason Agreed by both.\nadmin pair вера jose unrated";
    let question = club
        .ask(report.reply(command))
        .saying("corrected game 1, between Вера Ли and José Núñez, to no result");
    let sent = club.send(question.reply("Yes"));
    sent.to("me").saying("Done: corrected game 1");
    sent.filter_saying("corrected the result")
        .to("jose")
        .saying("to 1844")
        .saying("Agreed by both.");
    sent.filter_saying("corrected the result").to("vera");
    sent.filter_saying("has paired you with Вера Ли").to("jose");

    let list = club.ask(fresh("me", "members"));
    let file = list.file("members.csv").unwrap();
    assert!(file.contains("José Núñez,jose@example.org,1,1843.5,100,active"));
    assert!(file.contains("Вера Ли,vera@example.org,3,1755,100,active"));
    club.ask(fresh("me", "admin log"))
        .saying("me@example.org: corrected game 1")
        .saying("imported members: 30 new");
}

#[test]
fn an_import_is_all_or_nothing_and_happens_once() {
    let mut club = Club::organised("");
    club.ask(vouched("cat", "name Cat Lee"));
    let before = club.members();
    let clash = format!("{THREE}cat lee,other@example.org,4,\n");
    fs::write(club.path("members.csv"), clash).unwrap();
    let refusal = failure(&club.piped(&["import", "members", "members.csv"], b""));
    assert!(refusal.contains("row 5: cat lee"), "{refusal}");

    let dry_run = club.piped(&["import", "members", "-", "--dry-run"], THREE.as_bytes());
    assert!(String::from_utf8_lossy(&dry_run.stdout).contains("3 new"));
    club.run().none();
    assert_eq!(club.members(), before);

    club.import(THREE);
    assert_eq!(club.run().0.len(), 3);
    club.ladder_game("ann", "jose", "jose");
    let after_game = club.members();
    let report = club.import(THREE);
    assert!(report.contains("0 new, 0 updated, 3 unchanged"), "{report}");
    assert!(!report.contains("Ann Smith"), "{report}");
    club.run().none();
    assert_eq!(club.members(), after_game);

    club.confirm(vouched("ann", "delete me"));
    club.admin_command("admin address jose jose@new.test");
    let after_leaving = club.members();
    assert!(club.import(THREE).contains("row 2 is left out"));
    assert_eq!(club.members(), after_leaving);
}

#[test]
fn a_club_leaves_with_its_members_and_games() {
    let mut old = Club::organised("");
    old.import(THREE);
    old.run();
    old.ladder_game("ann", "jose", "jose");
    old.send(vouched("jose", "stop"));
    old.bot_game("ann");

    let mut new = Club::organised("");
    new.import(&old.cli(&["members", "--csv"]));
    assert_eq!(new.members(), old.members());
    assert_eq!(new.run().0.len(), 2);

    fs::write(new.path("games.sgf"), old.cli(&["export", "--all"])).unwrap();
    let report = new.cli(&["import", "games", "games.sgf"]);
    assert!(report.contains("game 2 of `games.sgf` is skipped: it has no winner"));
    assert!(new.cli(&["import", "games", "games.sgf"]).contains("0 new"));
    assert_eq!(new.cli(&["export", "--all"]), old.cli(&["export", "1"]));
    assert_eq!(new.members(), old.members());
    new.run().none();
}

#[test]
fn past_games_need_known_players_and_a_result() {
    let club = Club::organised("");
    club.import(THREE);
    let import = |options: &[&str], sgf: &str| {
        club.piped(
            &[&["import", "games", "-"], options].concat(),
            sgf.as_bytes(),
        )
    };
    let swapped = "(;GM[11]SZ[5]DT[2019-04-02]PB[Old Tom]PW[ann smith]RE[B+Time]\
                   ;B[a1];W[swap-sides];W[c3])";
    for (sgf, cause) in [
        (swapped, "add `--guests`"),
        ("(;GM[11]PB[Ann]PW[Jose];B[a1])", "it has no winner"),
        ("(;GM[11]RE[B+R];B[a1])", "add `--black` and a name"),
        ("(;GM[11]RE[B+R];B[a1];B[a2])", "move 2 is out of turn"),
    ] {
        let refusal = failure(&import(&[], sgf));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(club.games().is_empty());

    assert!(import(&["--guests"], swapped).status.success());
    let game = &club.games()[0];
    assert_eq!(
        json!([game["first"], game["winner"], game["reason"]]),
        json!(["Ann Smith", "Old Tom", "timeout"])
    );
    assert!(club.cli(&["export", "1"]).contains("DT[2019-04-02]"));
    assert_eq!(club.members().len(), 3);
}

#[test]
fn a_name_from_an_address_is_on_no_page_until_its_owner_replies() {
    let mut club = Club::organised("[web]\nlisten = '127.0.0.1:0'");
    club.import(THREE);
    let welcome = club.run().to("jane.doe.1984");
    let welcome = welcome.saying("Once you reply, your public name here will be jane.doe.1984.");
    let mut site = Site::serving(club);
    let ladder = site.page("/ladder");
    assert!(ladder.contains("Ann Smith") && !ladder.contains("jane"));
    assert_eq!(site.status("/players/jane.doe.1984"), 404);
    assert_eq!(site.json("/players/Jos%C3%A9")["rating"], 1843.5);

    site.club.drop_in(&welcome.reply("ladder"));
    eventually("her name", || {
        site.page("/ladder").contains("jane.doe.1984").then_some(())
    });
}

#[test]
fn an_odd_record_is_named_and_the_rest_come_in() {
    let club = Club::organised("");
    club.import(THREE);
    let game = |head: &str| format!("(;GM[11]SZ[5]PB[Ann]PW[Jose]RE[B+R]{head})\n");
    let collection = [
        game("DT[1998-06];B[a1]"),
        game(";B[a2]").replace(')', ""),
        game("DT[01/02/2024];B[a3]"),
        game("DT[2099-01-01];B[a4]"),
        game(";B[z9]"),
        game(";B[a5]").replace("Jose", "Tom"),
        game("DT[1997.03.04];B[b1]"),
    ];
    fs::write(club.path("old.sgf"), collection.concat()).unwrap();
    let western = b"(;GM[11]DT[1999]PB[Ann]PW[Jos\xe9]RE[B+R];B[a1])";
    fs::write(club.path("western.sgf"), western).unwrap();
    let report = club.cli(&["import", "games", "old.sgf", "western.sgf"]);
    for line in [
        "game 2 of `old.sgf` is skipped: at line 8",
        "game 3 of `old.sgf` is skipped: its date, `01/02/2024`, cannot be read",
        "game 4 of `old.sgf` is skipped: its date is in the future",
        "game 5 of `old.sgf` is skipped: at line 5",
        "game 6 of `old.sgf` is skipped: there is no player `Tom`",
        "`western.sgf` is skipped: it is not in UTF-8, and names no other charset",
        "`Ann` is taken for Ann Smith",
        "imported games: 2 new",
    ] {
        assert!(report.contains(line), "{line} is not in {report}");
    }
    club.cli(&["import", "games", "western.sgf", "--encoding", "latin1"]);
    club.cli(&["import", "games", "old.sgf", "--date", "2000-05-06"]);
    let days = Vec::from_iter(
        club.games()
            .iter()
            .map(|it| it["started"].to_string()[1..11].to_owned()),
    );
    assert_eq!(
        days,
        ["1997-03-04", "1998-06-01", "1999-01-01", "2000-05-06"]
    );
}
