//! Players from Richard's PBeM Server, who put everything in the Subject of a fresh mail.

use crate::support::*;

fn subject(person: &str, command: &str) -> Draft {
    fresh(person, "").with("Subject", command)
}

/// Game 1 has begun, with Annie to move.
fn signed_up() -> Club {
    let mut club = Club::new();
    club.confirm(subject("ann", "signup Annie Hunter2"))
        .only()
        .saying("signed up as Annie");
    club.confirm(subject("bob", "signup bobby Sword.fish"));
    // This is the one command that changes something and has no password.
    let question = club.ask(subject("bob", "hex challenge -size=5 annie bobby"));
    club.send(question.reply("confirm"))
        .to("ann")
        .saying("bobby invites you")
        .saying("5x5");
    club.send(subject("ann", "hex move 1 annie Hunter2 accept"))
        .to("bob")
        .saying("Annie accepted");
    club
}

#[test]
fn every_command_for_playing_works() {
    let mut club = signed_up();
    club.confirm(subject("wes", "signup wes Secret9"));
    let mut command = |person, line: &str| club.send(subject(person, line));
    command("ann", "hex move 1 annie Hunter2 b2#2")
        .only()
        .saying("this is move 2, but it would be move 1");
    command("ann", "HEX MOVE 1 ANNIE Hunter2 B2#1")
        .to("bob")
        .saying("Annie played b2");
    command("bob", "hex swap 1 bobby Sword.fish")
        .to("ann")
        .saying("bobby swapped");
    command("bob", "hex move 1 bobby Sword.fish undo")
        .to("ann")
        .saying("asks to take back");
    command("ann", "hex move 1 annie Hunter2 reject")
        .to("bob")
        .saying("declined the undo");
    command("bob", "hex move 1 bobby Sword.fish undo");
    command("ann", "hex move 1 annie Hunter2 accept")
        .to("bob")
        .saying("Taken back: swap");
    command("bob", "hex move 1 bobby Sword.fish swap")
        .to("ann")
        .saying("bobby swapped");

    command("wes", "hex subscribe 1 wes Secret9")
        .only()
        .saying("now watching");
    command("ann", "hex move 1 annie Hunter2 c3")
        .to("wes")
        .saying("Annie played c3");
    command("wes", "hex unsubscribe 1 wes Secret9")
        .only()
        .saying("no longer watching");
    club.send(subject("bob", "hex chat 1 bobby Sword.fish").body("Nice one.\nReally!"))
        .to("ann")
        .saying("bobby says: Nice one. Really!");
    club.send(fresh("bob", "hex resign 1 bobby Sword.fish"))
        .to("ann")
        .saying("You win!");
}

#[test]
fn every_command_for_looking_works_without_a_password() {
    let mut club = signed_up();
    club.send(subject("ann", "hex move 1 annie Hunter2 b2"));
    let looks = [
        ("hex show 1", "Annie played b2"),
        ("hex show 1#0", "the board after 0 moves"),
        ("hex show 1#9", "last move of this game is number 1"),
        ("hex preview 1 c3 d4", "preview, after c3 d4"),
        ("hex games annie", "Annie vs bobby, 5x5"),
        ("hex games", "no games"),
        ("hex standings", "Nobody is on the ladder"),
        ("hex ratings", "Nobody has played"),
        ("hex help", "hex move 12 ID PASSWORD"),
    ];
    for (number, (line, answer)) in looks.into_iter().enumerate() {
        let guest = format!("guest{number}");
        club.join(&guest);
        club.ask(subject(&guest, line)).saying(answer);
    }
}

#[test]
fn a_password_acts_from_any_address_but_is_answered_at_the_players_own() {
    let mut club = signed_up();
    let sent = club.send(subject(
        "library@elsewhere.test",
        "hex move 1 annie Hunter2 b2",
    ));
    sent.to("ann").saying("You played b2");
    sent.filter_to("library@elsewhere.test").none();
}

#[test]
fn a_password_can_be_changed_and_guesses_are_throttled() {
    let mut club = signed_up();
    club.ask(subject("ann", "change password annie Hunter2 Hunter3"))
        .saying("password is changed");
    for guess in ["Hunter2", "hunter3", "a", "b", "c"] {
        club.ask(subject("mallory", &format!("hex resign 1 annie {guess}")))
            .saying("do not match");
    }
    club.ask(subject("ann", "hex move 1 annie Hunter3 b2"))
        .saying("too many wrong passwords");
    club.skip(HOUR);
    club.send(subject("ann", "hex move 1 annie Hunter3 b2"))
        .to("bob");
}

#[test]
fn nobody_can_put_a_password_on_an_existing_account() {
    let mut club = Club::new();
    let board = club.bot_game("ann");
    let question = club
        .ask(subject("ann", "signup ann Hunter2"))
        .saying("\"signup ann ********\"");
    club.ask(subject("ann", "hex move 1 ann Hunter2 c3"))
        .saying("do not match");
    club.ask(vouched("mallory", "signup ann Mine"))
        .saying("is taken");
    assert!(!club.stores("Hunter2", &["", "inbox/cur"]));

    club.ask(question.reply("confirm"))
        .saying("password is set");
    club.ask(subject("ann", "hex move 1 ann ******** c3"))
        .saying("do not match");
    club.ask(subject("ann", "hex move 1 ann Hunter2 c3"))
        .saying("You played c3");
    assert_eq!(club.moves(&board).len(), 2);
}

#[test]
fn a_password_is_hashed_and_never_mailed_back_logged_or_left_in_stored_mail() {
    let mut club = Club::new();
    let daemon = club.daemon();
    let signup = subject("ann", "signup annie Hunter2");
    let mails = [
        signup.clone(),
        signup,
        fresh(
            "ann",
            &format!(
                "hex mvoe 1 annie Hunter2 b2\n{}",
                "a long mail\n".repeat(2_000)
            ),
        ),
        subject("ann", "Re: hex move 1 annie Hunter2 b2").body("help"),
        subject("ann", "hex move 1 annie Hunter2 b2"),
    ];
    for mail in &mails {
        club.drop_in(mail);
    }
    eventually("four answers", || {
        (std::fs::read_dir(club.path("outbox/new")).unwrap().count() == 4).then_some(())
    });
    assert!(daemon.stop());
    club.try_run().unwrap();
    assert!(club.stores("$argon2id$", &[""]));
    assert!(
        !club.stores("Hunter2", &["", "inbox/new", "inbox/cur", "outbox/new"])
            && !club.stores("hunter2", &["", "outbox/new"])
    );
}

#[test]
fn signing_up_somebody_elses_address_cannot_flood_it() {
    let mut club = Club::new();
    club.ask(subject("vic", "signup vic Mine"));
    club.bot_game("vic");
    for row in 1..=40 {
        club.drop_in(&subject("vic", &format!("hex move 1 vic Mine z{row}")));
    }
    let sent = club.run();
    assert!(sent.0.len() <= 5, "{sent:?}");
}
