//! Our own words never come back as a command.

use crate::support::quoting::STYLES;
use crate::support::*;

/// Every kind of mail that the server sends, to Ann and Bob.
fn every_kind_of_mail(club: &mut Club) -> Vec<Mail> {
    let chat = "game 3: say resign\n\
                ~ Hex by mail: reply above this line ~\n\
                Your private reply key is\n\
                I play e5 if I may";
    let script = [
        "ann: help",
        "ann: rules",
        "ann: play size 2 no swap",
        "ann: b1",
        "ann: a2",
        "ann: b2",
        "ann: play 26x26 second level beginner",
        "ann: resgin",
        "ann: z99",
        "ann: a1 b1",
        "ann: undo",
        "ann: abort",
        "bob: name resign",
        "ann: challenge resign size 5",
        "bob: accept",
        "ann: a1 - hello\nif b1 then c1",
        &format!("bob: {chat}"),
        "bob: b1",
        "bob: undo",
        "ann: decline",
        "bob: preview d4 e5",
        "bob: abort",
        "bob: hex show 3#1",
        "ann: games",
        "ann: seek",
        "bob: seek size 9",
        "ann: ladder join",
        "bob: ladder join",
        "bob: ladder challenge ann",
        "ann: move 9 a1",
        "ann: resign",
        "ann: resign 4",
        "ann: ratings",
        "ann: ladder",
        "ann: vacation 2",
        "ann: vacation off",
        "ann: set pictures off",
        "ann: show 3",
        "ann: my data",
        "ann: signup f6 secret",
        "ann: add address bob@example.org",
        "ann: rematch 4",
        "bob: play size 99",
        "bob: confirm",
        "ann: play",
        "bob: watch 6",
    ];
    let mut mails = Vec::new();
    for step in script {
        let (person, text) = step.split_once(": ").unwrap();
        mails.extend(club.send(vouched(person, text)).0);
    }
    mails.extend(club.send(fresh("ann", "delete me\nresign 3")).0);
    mails.extend(club.daily(45).0);
    mails.extend(club.after(200 * DAY).0);
    mails.extend(club.after(20 * DAY).0);
    mails
}

#[test]
fn each_kind_of_mail_returned_in_each_style_with_nothing_typed_gives_no_command() {
    let mut club = Club::with(&format!(
        "{MAILDIRS}[limits]\nmails_per_sender_per_hour = 100000"
    ));
    let mails = every_kind_of_mail(&mut club);
    for kind in [
        "A reminder",
        "on vacation until",
        "ran out of time",
        "has expired",
        "lapsed|no result",
        "keep your rung",
        "reply \"confirm\"",
    ] {
        assert!(
            mails
                .iter()
                .any(|mail| kind.split('|').any(|words| mail.says(words))),
            "the script no longer reaches: {kind}"
        );
    }
    let games = club.games();
    // After five empty mails the server answers nothing but a command.
    for person in ["ann", "bob"] {
        for _ in 0..5 {
            club.ask(vouched(person, ""));
        }
    }
    for style in STYLES {
        for mail in &mails {
            club.drop_in(
                &mail
                    .reply("")
                    .with("Content-Type", style.content_type)
                    .body(&(style.write)(mail, "")),
            );
        }
        let answers = club.run();
        assert!(
            answers.0.is_empty(),
            "{}:\n{}",
            style.name,
            answers.0[0].text
        );
    }
    assert_eq!(club.games(), games);
}
