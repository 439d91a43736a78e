//! Games between people.

use serde_json::json;

use crate::support::*;

#[test]
fn ann_invites_a_stranger_and_they_play_to_the_end() {
    let mut club = Club::new();
    let sent = club.send(vouched(
        "ann",
        "challenge Bob@example.org 3x3 second no swap clock 3+1",
    ));
    let invitation = sent
        .to("bob")
        .saying("ann invites you")
        .saying("take turns")
        .saying("3x3, no swap, clock 3+1, rated");
    let waiting = sent.to("ann").saying("Waiting for bob to accept");
    let expected = json!({"id": 1, "size": 3, "first": "bob", "second": "ann", "moves": [],
        "status": "invited", "to_move": null, "winner": null, "reason": null,
            "rated": true, "ladder": null, "event": null, "started": null, "ended": null});
    assert_eq!(club.games(), [expected]);
    club.ask(waiting.reply("a1")).saying("has not begun");

    // A move accepts, as `accept` does.
    let sent = club.send(invitation.reply("b2"));
    let anns = sent
        .to("ann")
        .saying("bob accepted")
        .saying("bob played b2. It is your move");
    let receipt = sent.to("bob");
    club.ask(receipt.reply("a1")).saying("not your turn");
    let [anns, bobs] = club.play([anns, receipt], "a1 b1 a2 b3");
    let anns = anns
        .saying("bob wins")
        .saying("from 1500 to 1338, and is still provisional");
    let bobs = bobs
        .saying("You win!")
        .saying("to 1662, and is still provisional");
    assert!(
        !anns.raw.contains("bob@") && !anns.raw.contains(bobs.key()) && !bobs.raw.contains("ann@")
    );
    assert_eq!(
        (anns.subject.as_str(), club.game(&anns)["winner"].as_str()),
        (invitation.subject.as_str(), Some("bob"))
    );
}

#[test]
fn an_invitation_can_be_declined_or_withdrawn_and_otherwise_expires() {
    let mut club = Club::new();
    club.ask(vouched("bob", "name Bobby"));
    let challenge = |club: &mut Club| club.send(vouched("ann", "challenge bobby"));

    let sent = challenge(&mut club);
    club.ask(sent.to("bob").reply("f6"))
        .saying("Your opponent makes the first move");
    challenge(&mut club)
        .only()
        .saying("already have an invitation");
    club.send(sent.to("bob").reply("decline"))
        .to("ann")
        .saying("Bobby declined");
    let sent = challenge(&mut club);
    club.send(sent.to("ann").reply("abort"))
        .to("bob")
        .saying("ann withdrew");
    let sent = challenge(&mut club);
    club.daily(13).none();
    assert_eq!(
        club.daily(1).only().saying("has expired").to,
        "ann@example.org"
    );
    club.ask(sent.to("bob").reply("accept"))
        .saying("game is over");
    assert!(club.games().iter().all(|game| game["status"] == "void"));

    club.ask(vouched("ann", "challenge nobody"))
        .saying("no player called nobody");
    club.ask(vouched("ann", "challenge ann"))
        .saying("against yourself");
    club.ask(vouched("ann", "challenge hex+x@club.test"))
        .saying("not a plain mail address");
}

#[test]
fn a_stranger_gets_one_invitation_and_no_more_unless_they_answer() {
    let mut club = Club::with(&format!(
        "{MAILDIRS}[limits]\nstrangers_per_player_per_day = 2"
    ));
    let sent = club.send(vouched("ann", "challenge sam@example.org\nBuy my pills!"));
    let invitation = sent.to("sam");
    assert!(!invitation.says("pills"));
    club.ask(sent.to("ann").reply("say Buy my pills!"))
        .saying("has not begun");
    assert_eq!(
        club.ask(sent.to("ann").reply("abort")).to,
        "ann@example.org"
    );
    for again in [
        "challenge sam",
        "challenge sam@example.org",
        "challenge s.am+2@example.org",
    ] {
        club.ask(vouched("bob", again)).saying("cannot invite");
    }
    club.daily(20).none();

    club.ask(invitation.reply("help"));
    club.send(vouched("bob", "challenge sam")).to("sam");
    let sent = club.send(vouched(
        "bob",
        "challenge s1@example.org\nchallenge s2@example.org\nchallenge s3@example.org",
    ));
    sent.filter_to("s3").none();
    sent.filter_saying("as many invitations as I allow")
        .to("bob");
}

#[test]
fn seek_pairs_offers_with_the_same_terms() {
    let mut club = Club::new();
    club.ask(vouched("ann", "seek size 9 second"))
        .saying("9x9, swap, clock 7+2, rated");
    club.ask(vouched("cat", "seek size 9 second"));
    let offers = club
        .ask(vouched("bob", "seek"))
        .saying("ann \"seek 9x9, swap, clock 7+2, rated\"");
    let sent = club.send(offers.reply("seek 9x9, swap, clock 7+2, rated"));
    sent.to("bob")
        .saying("new game against ann")
        .saying("It is your move");
    sent.to("ann").saying("bob is to move");

    club.ask(vouched("bob", "seek off"))
        .saying("withdrawn 1 open offer");
    assert_eq!(
        club.daily(14).filter_saying("Nobody took up").only().to,
        "cat@example.org"
    );
    club.ask(vouched("dan", "seek size 9"));
    assert_eq!(club.games().len(), 1);
}

#[test]
fn a_rematch_changes_who_opens_and_asking_twice_is_agreeing() {
    let mut club = Club::new();
    let boards = club.friendly("unrated");
    let [anns, bobs] = club.play(boards, "a1 resign");
    assert!(!anns.says("rating"));
    club.send(anns.reply("rematch"))
        .to("bob")
        .saying("ann invites you");
    let board = club
        .send(bobs.reply("rematch"))
        .to("bob")
        .saying("It is your move")
        .saying("5x5, swap, clock 7+2, unrated");
    assert_eq!(
        (club.games().len(), club.game(&board)["first"].as_str()),
        (2, Some("bob"))
    );
}

#[test]
fn every_turn_has_a_mail_and_the_mover_a_receipt_until_it_is_turned_off() {
    let mut club = Club::new();
    let boards = club.friendly("");
    let [receipt, bobs] = club.play(boards, "a1");
    let receipt = receipt
        .saying("You played a1")
        .saying("bob is to move")
        .saying("ann, 7 days left");
    assert!(receipt.picture.is_none() && bobs.picture.is_some());

    club.ask(bobs.reply("set receipts off"))
        .saying("Receipts off");
    let anns = club
        .ask(bobs.reply("swap"))
        .saying("bob swapped")
        .saying("You are White");
    // Bob's latest board lacks only his own move, so he can still ask to take it back.
    club.send(bobs.reply("undo"))
        .to("ann")
        .saying("bob asks to take back");
    club.send(anns.reply("b2"))
        .to("bob")
        .saying("ann played b2");
}

#[test]
fn chat_is_passed_on_without_signatures_quotes_keys_or_addresses() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("");
    let typed = format!(
        "a1 - your turn\nHello <b>Bob</b>! I am ann@example.org, {}\n\n\
         Kind regards,\nAnn\nAcme Ltd",
        anns.key()
    );
    let sent = club.send(anns.reply(&typed));
    let bobs = sent
        .to("bob")
        .saying("ann says: a1 - your turn Hello <b>Bob</b>!");
    assert!(
        ["Acme", "regards", "wrote", "ann@", anns.key()]
            .iter()
            .all(|private| !bobs.text.contains(private))
    );
    assert!(!bobs.html.contains("<b>Bob"));

    let anns = club
        .send(bobs.reply("say resign\nI mean it!"))
        .to("ann")
        .saying("bob says: resign I mean it!");
    // Otherwise two automatic responders could talk to each other through the server.
    assert_eq!(
        club.ask(anns.reply("I am out of the office")).to,
        "ann@example.org"
    );
    assert_eq!(club.game(&anns)["status"], "active");

    for number in 0..25 {
        club.drop_in(&anns.reply(&format!("say {number}")));
    }
    assert_eq!(club.run().filter_to("bob").0.len(), 20);
}

#[test]
fn undo_and_abort_need_consent() {
    let mut club = Club::new();
    let boards = club.friendly("");
    let [anns, bobs] = club.play(boards, "a1 b2");
    club.ask(bobs.reply("accept"))
        .saying("nothing for you to accept");

    let [anns, bobs] = club.play([anns, bobs], "undo");
    club.ask(anns.reply("accept"))
        .saying("nothing for you to accept");
    club.ask(anns.reply("abort")).saying("already a request");
    let [bobs, anns] = club.play(
        [bobs.saying("ann asks to take back a1 and b2"), anns],
        "decline",
    );
    let [anns, bobs] = club.play([anns.saying("bob declined the undo"), bobs], "undo accept");
    assert!(club.moves(&anns).is_empty());

    // A move declines an offer.
    let [anns, bobs] = club.play([anns.saying("Taken back: a1 and b2"), bobs], "c3");
    let [anns, bobs] = club.play([anns, bobs], "abort b2");
    club.ask(bobs.reply("accept"))
        .saying("nothing for you to accept");
    let [anns, _] = club.play([anns, bobs], "abort abort");
    assert_eq!(club.game(&anns.saying("called off"))["status"], "void");
    club.ask(vouched("ann", "ratings"))
        .saying("Nobody has played a rated game");
}

#[test]
fn a_preview_plays_nothing_and_tells_nobody() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("");
    let preview = club
        .ask(anns.reply("preview b2 c3"))
        .saying("only a preview")
        .saying(". V . . .")
        .saying(".(H).");
    club.ask(anns.reply("preview b2 b2"))
        .saying("at step 2, b2 is already taken");
    assert!(club.moves(&anns).is_empty());
    club.send(preview.reply("c3"))
        .to("bob")
        .saying("ann played c3");
}

#[test]
fn a_watcher_gets_the_boards_but_no_chat_and_no_say() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("");
    club.ask(vouched("wes", "watch 1")).saying("now watching");
    let sent = club.send(anns.reply("a1\nGood luck, Bob"));
    let seen = sent.to("wes").saying("ann played a1. bob is to move");
    assert!(!seen.says("Good luck") && !seen.raw.contains("ann@"));
    club.ask(seen.reply("b2"))
        .saying("no game with the number 1");
    club.ask(seen.reply("show")).saying("bob is to move");
    club.ask(seen.reply("unwatch"));
    club.send(sent.to("bob").reply("b2"))
        .filter_to("wes")
        .none();
}

#[test]
fn conditional_moves_are_a_private_tree_that_is_checked_when_given() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("no swap");
    club.ask(anns.reply("if b2 then c3"))
        .saying("when your opponent is to move");
    let sent = club.send(
        anns.reply("a1\nif b2 then c3 if d4 then e5\nif b2 then c3 if d3 then e3\nif c2 then b3"),
    );
    let anns = sent
        .to("ann")
        .saying("\"if b2 then c3 if d3 then e3\" and \"if c2 then b3\"");
    assert!(!sent.to("bob").says("then"));
    club.ask(anns.reply("if e1 then a1"))
        .saying("at step 2, a1 is already taken");

    let [bobs, anns] = club.play([sent.to("bob"), anns], "b2");
    let bobs = bobs
        .saying("You played b2")
        .saying("ann played c3. It is your move");
    let [_, anns] = club.play(
        [bobs, anns.saying("I played your conditional move c3")],
        "d3",
    );
    assert_eq!(club.moves(&anns), ["a1", "b2", "c3", "d3", "e3"]);
}

#[test]
fn a_conditional_move_is_bound_to_its_position_and_never_fires_a_turn_late() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("no swap");
    let sent = club.send(anns.reply("a1\nif b2 then c3"));
    let [bobs, anns] = club.play([sent.to("bob"), sent.to("ann")], "d4");
    let [anns, bobs] = club.play([anns.saying("dropped them"), bobs], "a2 b2");
    assert_eq!(club.moves(&anns), ["a1", "d4", "a2", "b2"]);

    // Nor does one survive an undo.
    let [anns, bobs] = club.play([anns, bobs], "a3");
    let anns = club.ask(anns.reply("if e1 then e2"));
    let [anns, bobs] = club.play([anns, bobs], "undo accept a3 e1");
    assert_eq!(
        (
            club.moves(&anns).len(),
            club.game(&bobs)["to_move"].as_str()
        ),
        (6, Some("ann"))
    );
}

#[test]
fn conditional_moves_answer_the_bot_and_each_other() {
    let mut club = Club::new();
    let board = club.ask(fresh("cat", "play 2x2 no swap"));
    club.ask(board.reply("b1\nif a2 then b2\nif b2 then a2"))
        .saying("I played your conditional move")
        .saying("You win!");

    let [anns, _] = club.friendly("no swap");
    let bobs = club
        .send(anns.reply("a1\nif b1 then a2 if b2 then a3"))
        .to("bob");
    club.send(bobs.reply("b1\nif a2 then b2"))
        .to("bob")
        .saying("ann played a3. It is your move");
}
