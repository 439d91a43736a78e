//! Our own words never come back as a command.

use rand::prelude::*;

use crate::support::quoting::{STYLES, top_posted};
use crate::support::*;

/// Every kind of mail that the server sends, to Ann and Bob.
pub(super) fn every_kind_of_mail(club: &mut Club) -> Vec<Mail> {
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
        "ann: maybe c3",
        "ann: well, now what",
        "ann: I resign, I suppose",
        "ann: z99",
        "ann: a1 b1",
        "ann: undo",
        "ann: abort",
        "bob: name resign",
        "ann: challenge resign size 5",
        "bob: accept",
        "ann: a1 - hello to you\nif b1 then c1",
        &format!("bob: {chat}"),
        "bob: b1",
        "bob: undo",
        "ann: decline",
        "bob: preview d4 e5",
        "bob: abort",
        "bob: hex show 3#1",
        "ann: games",
        "ann: learn bridges",
        "ann: puzzle",
        "ann: openings 5",
        "ann: review 1",
        "ann: print 7",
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
        "ann: ladder join big",
        "ann: ladder small",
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
        "ann: game 3: note resign",
        "ann: next",
        "ann: show all",
        "bob: set digest on",
        "ann: 3: say resign",
        "bob: set digest off",
        "bob: players",
        "bob: player f6",
        "bob: block f6",
        "bob: help admin",
        "ann: events",
        "ann: enter f6",
        "ann: standings f6",
        "bob: enter nothing",
    ];
    club.cli(&["admin", "event", "create", "f6", "--format", "league"]);
    let mut mails = Vec::new();
    for step in script {
        let (person, text) = step.split_once(": ").unwrap();
        mails.extend(club.send(vouched(person, text)).0);
    }
    mails.extend(club.send(vouched("bob", "enter f6")).0);
    club.cli(&["admin", "event", "start", "f6"]);
    mails.extend(club.run().0);
    mails.extend(club.send(vouched("bob", "withdraw f6")).0);
    mails.extend(club.send(fresh("ann", "delete me\nresign 3")).0);
    mails.extend(club.daily(45).0);
    mails.extend(club.daily(140).0);
    mails
}

/// Replies that quote the mail in each style, wrapped at this width, each with the style's name.
fn replies(to: &Mail, quoted: &Mail, typed: &str, width: usize) -> Vec<(String, Draft)> {
    let quoted = &quoted.as_sent();
    let wrapped = Mail {
        text: textwrap::fill(&quoted.text, width),
        ..quoted.clone()
    };
    let mut replies = Vec::new();
    let mut add = |style: &str, content_type, body: String| {
        let reply = to.reply("").with("Content-Type", content_type).body(&body);
        replies.push((format!("{style} at {width}:\n{body}"), reply));
    };
    for style in STYLES {
        add(
            style.name,
            style.content_type,
            (style.write)(&wrapped, typed),
        );
    }
    let plain = "text/plain; charset=utf-8";
    let paragraphs = quoted.text.split("\n\n").map(|it| it.replace('\n', " "));
    let reflowed = Mail {
        text: paragraphs.collect::<Vec<_>>().join("\n\n"),
        ..quoted.clone()
    };
    for (style, mail) in [("combed", quoted), ("reflowed and combed", &reflowed)] {
        add(
            style,
            plain,
            textwrap::fill(&top_posted(mail, typed), width),
        );
    }
    let one_line = quoted.text.split_whitespace().collect::<Vec<_>>().join(" ");
    add("flattened", plain, format!("{typed} {one_line}"));
    replies
}

pub(super) fn patient_club() -> Club {
    let limits = "[limits]\nmails_per_sender_per_hour = 100000\n[storage]\nkeep_mail_days = 400";
    Club::with_coach(&format!("{limits}\n[ladders.big]"))
}

#[test]
fn each_kind_of_mail_returned_in_each_style_with_nothing_typed_does_nothing() {
    let mut club = patient_club();
    let mails = every_kind_of_mail(&mut club);
    for kind in [
        "A reminder",
        "Your note",
        "below wait",
        "on vacation until",
        "ran out of time",
        "has expired",
        "lapsed|no result",
        "keep your rung",
        "cannot tell that you sent it",
        "Play c3 against",
        "a proved win for|not proved who|At move|plain slip",
    ] {
        assert!(
            mails
                .iter()
                .any(|mail| kind.split('|').any(|words| mail.says(words))),
            "the script no longer reaches: {kind}"
        );
    }
    return_each(&mut club, &mails, usize::MAX);
}

#[test]
fn nor_does_it_in_another_language_even_if_the_player_has_changed_theirs() {
    // Ann keeps the language of the mails, and Bob has the next one by the time that he answers.
    for (tag, next) in [("de", "fr"), ("fr", "es"), ("es", "pl"), ("pl", "de")] {
        let mut club = patient_club();
        for person in ["ann", "bob"] {
            club.ask(vouched(person, &format!("set language {tag}")));
        }
        let mails = every_kind_of_mail(&mut club);
        assert!(
            mails
                .iter()
                .all(|it| it.header("Content-Language") == Some(tag))
        );
        club.send(vouched("bob", &format!("set language {next}")));
        return_each(&mut club, &mails, 4);
    }
}

/// Sends each mail back in up to so many styles, and asserts that nothing comes of it.
fn return_each(club: &mut Club, mails: &[Mail], styles: usize) {
    let games = club.games();
    // After five empty mails, only one in which something seems to be typed gets an answer.
    for person in ["ann", "bob"] {
        for _ in 0..5 {
            club.ask(vouched(person, ""));
        }
    }
    let mut rng = SmallRng::seed_from_u64(1942);
    for mail in mails {
        let mut replies = replies(mail, mail, "", rng.random_range(30..=100));
        replies.shuffle(&mut rng);
        replies.truncate(styles);
        for (_, reply) in &replies {
            club.drop_in(reply);
        }
        if let Some(answer) = club.run().0.first() {
            let parent = answer.header("In-Reply-To");
            let culprit = replies
                .iter()
                .find(|(_, reply)| Some(reply.header("Message-ID")) == parent);
            panic!(
                "{}\ngot\n{}",
                culprit.map_or(&mail.text, |(name, _)| name),
                answer.text
            );
        }
    }
    assert_eq!(club.games(), games);
}

#[test]
fn a_move_above_each_kind_of_mail_is_played_and_nothing_of_ours_is_relayed() {
    let mut club = patient_club();
    let mails = every_kind_of_mail(&mut club);
    let mut rng = SmallRng::seed_from_u64(1948);
    for (number, quoted) in mails.iter().enumerate() {
        let [mover, other] = ["m", "o"].map(|letter| format!("{letter}{number}@example.org"));
        let challenge = format!("set pictures off\nchallenge {other} size 5");
        let invitation = club.send(vouched(&mover, &challenge)).to(&other);
        let board = club.send(invitation.reply("accept")).to(&mover);
        let mut replies = replies(&board, quoted, "c3", rng.random_range(30..=100));
        let (name, reply) = replies.swap_remove(number % replies.len());
        let sent = club.send(reply).filter_to(&other).0;
        let is_right = matches!(&sent[..], [only] if only.says("played c3") && !only.says("says:"));
        assert!(is_right, "{name}");
    }
}
