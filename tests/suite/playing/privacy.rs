//! What a stranger can learn or do, and what an erasure leaves.

use crate::support::*;

#[test]
fn a_forwarded_board_gives_nobody_the_account() {
    for typed in [
        "delete me",
        "delete me\nyes",
        "signup ann chocolate",
        "add address eve@stranger.test",
    ] {
        let mut club = Club::new();
        let [anns, _] = club.friendly("");
        let sent = club.send(anns.reply(typed));
        assert!(sent.0.iter().all(|mail| mail.to == anns.to), "{typed}");
        club.send(anns.reply("yes"));
        club.send(fresh("eve@stranger.test", "hex resign 1 ann chocolate"));
        assert_eq!(club.game(&anns)["status"], "active", "{typed}");
    }
}

#[test]
fn a_password_acts_only_once_its_address_has_confirmed_it() {
    let mut club = Club::new();
    club.ask(fresh("ann", "signup ann chocolate"))
        .saying("Sign up as ann");
    let [anns, _] = club.friendly("");
    let by_password = || fresh("eve@stranger.test", "hex move 1 ann chocolate c3");
    club.send(by_password());
    assert!(club.moves(&anns).is_empty());
    club.confirm(fresh("ann", "signup ann chocolate"));
    club.send(by_password());
    assert_eq!(club.moves(&anns), ["c3"]);
}

#[test]
fn an_erasure_leaves_no_name_or_address_even_after_a_ban() {
    for is_banned in [false, true] {
        let mut club = Club::of_members("ann");
        club.admin(
            "invite zq1975@example.org\nrename zq1975 \"Zacharias Quill\" --reason he asked",
        );
        club.admin("address Quill zq2@example.org\npair Quill ann");
        club.send(vouched("zq2", "name Zed"));
        if is_banned {
            club.admin("ban Zed --reason Zacharias was rude");
            let data = club
                .ask(vouched("zq2", "my data"))
                .file("hexpost-data.json");
            assert!(data.unwrap().contains("Zed"));
        }
        club.confirm(vouched("zq2", "delete me"));
        for trace in ["zq1975", "zq2@", "Zacharias", "Quill"] {
            assert!(!club.stores(trace, &[""]), "{trace}");
        }
        assert!(!club.stores("From: zq2", &["inbox/cur"]));
        assert_eq!(club.send(vouched("zq2", "help")).0.is_empty(), is_banned);
    }
}

#[test]
fn a_stranger_gets_no_names_and_an_address_gives_none_away() {
    let mut club = Club::organised("");
    let printed = club.import("name,email,rank\nAnn Smith,hexfan77@example.org,1");
    assert!(printed.contains("open to anyone"), "{printed}");
    club.run();
    for typed in [
        "ladder",
        "ratings",
        "players",
        "player ann",
        "hex standings",
    ] {
        let answer = club.ask(vouched("eve@stranger.test", typed));
        assert!(!answer.says("Smith"), "{typed}");
    }
    let sent = club.send(vouched(
        "eve@stranger.test",
        "challenge hexfan77@example.org",
    ));
    assert!(!sent.to("eve@stranger.test").raw.contains("Smith"));
    assert!(
        !club
            .ask(vouched("eve@stranger.test", "games"))
            .says("Smith")
    );
    let sent = club.send(sent.to("hexfan77").reply("accept"));
    sent.to("eve@stranger.test").saying("Ann Smith");
}

#[test]
fn the_pages_hide_a_name_on_request_and_ask_not_to_be_indexed() {
    let mut club = Club::of_members("annabel bob");
    club.admin("pair annabel bob");
    club.send(vouched("annabel", "set public off"));
    club.cli(&["site", "pages"]);
    let folders = ["pages", "pages/games", "pages/players"];
    assert!(!club.stores("annabel", &folders) && club.stores("anonymous-1", &folders));
    assert!(club.stores("noindex", &["pages"]));
    club.ask(vouched("bob", "ladder")).saying("annabel");

    club.configure(&format!("{MAILDIRS}[web]\nindexed = true"));
    club.cli(&["site", "pages"]);
    assert!(!club.stores("noindex", &["pages"]));
}
