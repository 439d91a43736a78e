//! The server acts on a mail when it is sure, asks when it is not, and always answers.

use sha2::{Digest, Sha256};

use crate::support::quoting::top_posted;
use crate::support::*;

/// Ann's board in a rated game against Bob, with her to open.
fn game() -> (Club, Mail) {
    let mut club = Club::new();
    let [board, _] = club.friendly("no swap");
    (club, board)
}

/// Bob's invitation from Ann.
fn invitation() -> (Club, Mail) {
    let mut club = Club::new();
    let sent = club.send(vouched("ann", "challenge bob@example.org size 5"));
    (club, sent.to("bob"))
}

fn with_html(board: &Mail, plain: &str, html: &str) -> Draft {
    let body = format!(
        "--b\nContent-Type: text/plain\n\n{plain}\n--b\nContent-Type: text/html\n\n\
         {html}<blockquote>{}</blockquote>\n--b--",
        board.html
    );
    board
        .reply("")
        .with("Content-Type", "multipart/alternative; boundary=b")
        .body(&body)
}

#[test]
fn a_plain_move_is_played_at_once_whatever_harmless_words_come_with_it() {
    for typed in [
        "c3 - your turn",
        "Hi Bob, c3",
        "Hello Bob,\n\nC3\n\nAll the best,\nAnn",
        "c3\n\nDid you enjoy the concert?",
        "Sorry for the delay! c3",
        "c3\n\nSent from my Galaxy A5",
        "c3. How was Portugal?",
        "Heute nehme ich c3",
        "Mój ruch: c3",
    ] {
        let (mut club, board) = game();
        club.send(board.reply(typed))
            .to("ann")
            .saying("You played c3");
    }
}

#[test]
fn a_likely_move_is_a_question_with_the_board_as_it_would_be() {
    for typed in [
        "Oggi scelgo c3",
        "c3... hmm, let me sleep on it",
        "c3, non, attends",
        "column c row 3",
        "My move of 27.12.2026, 10:30:\nc3",
    ] {
        let (mut club, board) = game();
        let question = club
            .ask(board.reply(typed))
            .saying("Play c3 against bob in game 1?");
        assert!(club.moves(&board).is_empty(), "{typed}");
        assert!(!question.free_cells().contains(&"c3".to_owned()));
        club.send(question.reply("Yes"))
            .to("bob")
            .saying("ann played c3");
    }
}

#[test]
fn a_question_takes_no_or_another_move_and_is_bound_to_its_position() {
    let (mut club, board) = game();
    let question = club.ask(board.reply("maybe c3"));
    let again = club
        .ask(question.reply("hm, what?"))
        .saying("Play c3 against bob");
    club.ask(again.reply("No thanks"))
        .saying("I have not done that");
    club.ask(question.reply("yes")).saying("nothing to confirm");

    let question = club.ask(board.reply("maybe c3"));
    let sent = club.send(question.reply("d4"));
    club.send(sent.to("bob").reply("a1"));
    club.ask(question.reply("yes"))
        .saying("the game has changed since");
    assert_eq!(club.moves(&board), ["d4", "a1"]);
}

#[test]
fn a_question_names_the_likeliest_meaning_and_offers_the_others() {
    let (mut club, board) = game();
    for (typed, meanings) in [
        ("c3 or d4", ["c3", "d4"]),
        (
            "c3\n\nOn reflection d4 is the better move, so play that one",
            ["c3", "d4"],
        ),
        ("c3\n--\nAnn\nPS no, d4", ["c3", "d4"]),
        ("c3\nresign", ["c3", "resign"]),
    ] {
        let question = club.ask(board.reply(typed));
        let likeliest = question.word_after("Play");
        let other = meanings.into_iter().find(|it| *it != likeliest).unwrap();
        assert!(meanings.contains(&&*likeliest), "{typed}");
        assert_eq!(question.taps(), ["yes", "no", other], "{typed}");
    }
    club.ask(board.reply("I shall put mine on z9 today"))
        .saying("off the board");
    let question = club
        .ask(board.reply("c3\nd4"))
        .saying("If you meant \"d4\"");
    club.send(question.tap("d4"));
    assert_eq!(club.moves(&board), ["d4"]);
}

#[test]
fn plain_talk_is_passed_on_and_its_writer_is_told_that_it_is_still_their_move() {
    for typed in [
        "Nice move!",
        "Lovely weather here",
        "I'm not going to resign, if that's what you're hoping.",
    ] {
        let (mut club, board) = game();
        let sent = club.send(board.reply(typed));
        assert!(!sent.to("bob").saying(typed).says("Nothing has changed"));
        sent.to("ann")
            .saying("passed on what you said")
            .saying("I found no move in your mail")
            .saying("It is your move");
    }
    let (mut club, board) = game();
    let sent = club.send(board.reply("I'm still thinking about c3, more tomorrow."));
    sent.to("ann").saying("I took c3 for talk");
    assert!(club.moves(&board).is_empty());
}

#[test]
fn a_request_in_ones_own_words_is_carried_out_or_asked_about_and_never_passed_on() {
    let (mut club, board) = game();
    let sent = club.send(board.reply("Please pause my clock for two weeks, I am on holiday."));
    sent.to("ann").saying("stopped until Mon 16 Mar");
    assert!(sent.0.iter().all(|mail| !mail.says("says:")));
    let question = club
        .ask(board.reply("Please stop sending me these emails."))
        .saying("Stop all my mail");
    club.ask(question.reply("no"));

    let question = club
        .ask(board.reply("Ich gebe auf. Glückwunsch!"))
        .saying("Resign game 1");
    club.send(question.reply("Ja"))
        .to("bob")
        .saying("ann resigned")
        .saying("Glückwunsch!");
}

#[test]
fn someone_who_is_invited_may_talk_first_and_is_then_answered() {
    let mut club = Club::new();
    let sent = club.send(vouched("ann", "challenge bob@example.org size 5"));
    club.ask(sent.to("ann").reply("say Hello?"))
        .saying("has not begun");
    let sent = club.send(sent.to("bob").reply("Is this Ann from the chess club?"));
    let asked = sent.to("ann").saying("Is this Ann from the chess club?");
    let answered = club
        .send(asked.reply("The very same, how are you?"))
        .to("bob");
    club.send(answered.saying("The very same").reply("No, chętnie zagram"));
    assert_ne!(club.game(&asked)["status"], "void");
}

#[test]
fn the_operator_can_see_why_a_mail_got_a_question() {
    let (mut club, board) = game();
    club.ask(board.reply("c3\n\nAlbo nie, czekaj, jeszcze pomyślę."));
    assert!(club.cli(&["queue", "asked"]).contains("in 3"));
    let shown = club.cli(&["queue", "show", "in", "3"]);
    assert!(
        shown.contains("points that Binding needs (Exact +7, Retraction -6"),
        "{shown}"
    );
    assert!(
        !club
            .piped(&["queue", "retry", "in", "3"], b"")
            .status
            .success()
    );
}

#[test]
fn talk_never_resigns_and_a_yes_does() {
    let (mut club, board) = game();
    let questions = [
        "What does this mean:\nresign",
        "I resign.\nJust kidding",
        "I give up. You were too good",
    ]
    .map(|typed| {
        club.ask(board.reply(typed))
            .saying("Resign game 1 against bob?")
    });
    assert_eq!(club.game(&board)["status"], "active");
    club.send(questions[2].reply("yes"))
        .to("bob")
        .saying("ann resigned");
}

#[test]
fn the_number_of_another_game_keeps_a_command_out_of_this_one() {
    let (mut club, first) = game();
    let [second, _] = club.friendly("no swap");
    club.ask(first.reply("c3\nThat is for game 2, by the way."))
        .saying("Play c3 against bob in game 2?")
        .saying("\"move 1 c3\"");
    club.ask(first.reply("c3").with("Subject", "Partie 2"))
        .saying("Play c3 against bob in game 2?");
    let question = club
        .ask(first.reply("Game 2:\nresign"))
        .saying("Resign game 2 against bob?");
    club.send(question.reply("yes"));
    assert_eq!(club.game(&first)["status"], "active");
    assert_eq!(club.game(&second)["status"], "finished");
    assert!(club.moves(&first).is_empty());
}

#[test]
fn only_a_move_that_was_read_out_of_prose_can_be_taken_back_for_an_hour() {
    let (mut club, board) = game();
    let receipt = club
        .send(board.reply("Sorry for the delay! c3"))
        .to("ann")
        .saying("within an hour");
    let sent = club.send(receipt.reply("undo"));
    sent.to("bob").saying("ann has taken back");
    assert!(club.moves(&board).is_empty());

    let receipt = club
        .send(sent.to("ann").reply("d4. Schönes Wetter heute"))
        .to("ann");
    club.skip(HOUR);
    club.send(receipt.reply("undo"))
        .to("bob")
        .saying("ann asks to take back");

    for typed in [
        "c3",
        "c3\n\nCheers,\nAnn",
        "Hi Bob, c3. Cheers, Ann",
        "c3\nHow was Rome?",
    ] {
        let (mut club, board) = game();
        let receipt = club.send(board.reply(typed)).to("ann");
        assert!(!receipt.says("needs no consent"), "{typed}");
        club.send(receipt.reply("undo"));
        assert_eq!(club.moves(&board), ["c3"]);
    }
}

#[test]
fn an_invitation_is_answered_in_everyday_words() {
    for (typed, status) in [
        ("Yes", "active"),
        ("Yes, let's play!", "active"),
        ("Sure, that sounds fun", "active"),
        ("No thanks", "void"),
    ] {
        let (mut club, invitation) = invitation();
        club.send(invitation.reply(typed));
        assert_eq!(club.games().len(), 1, "{typed}");
        assert_eq!(club.game(&invitation)["status"], status, "{typed}");
    }
    let mut club = Club::new();
    club.ask(fresh("ann", "I want to play")).saying("new game");
    club.ask(fresh("bob", "Hello, could we play a game please"))
        .saying("new game");
}

#[test]
fn an_ok_to_an_earlier_mail_does_not_agree_to_a_later_offer() {
    let (mut club, board) = game();
    let sent = club.send(board.reply("c3"));
    let offer = club.send(sent.to("ann").reply("undo")).to("bob");
    club.ask(sent.to("bob").reply("ok"))
        .saying("Accept ann's undo in game 1?");
    club.send(offer.reply("ok"));
    assert!(club.moves(&board).is_empty());
}

#[test]
fn a_signature_is_asked_about_once_and_then_known() {
    let (mut club, board) = game();
    let signed =
        |typed: &str| format!("Achtung, Absender unbekannt.\n\n{typed}\nMit Gruß aus Haus\nE1");
    let choice = club
        .ask(board.reply(&signed("c3")))
        .saying("If you meant \"e1\"");
    let sent = club.send(choice.reply(&signed("d4")));
    let relayed = sent.to("bob").saying("ann played d4");
    assert!(!relayed.says("Achtung") && !relayed.says("Haus"));
    let sent = club.send(relayed.reply("a1"));
    let sent = club.send(sent.to("ann").reply(&signed("Still pondering.")));
    assert!(!sent.to("bob").saying("Still pondering.").says("Haus"));
    assert_eq!(club.moves(&board), ["d4", "a1"]);
}

#[test]
fn chat_has_no_banner_footer_key_or_address_in_it() {
    let (mut club, board) = game();
    let link = format!(
        "https://mail.test/new?to=hex%252B{}%2540club.test&from=ann%40example.org",
        board.key()
    );
    let typed = format!("Hinweis: Vorsicht bei Anlagen.\nc3\nHave a look at this: {link}");
    let body = top_posted(&board.as_sent(), &typed) + "\nScanned by our gateway.";
    let relayed = club
        .send(board.reply("").body(&body))
        .to("bob")
        .saying("Have a look at this");
    for secret in ["Hinweis", "Scanned", "ann%40", "ann@", board.key()] {
        assert!(
            !relayed.raw.contains(secret) && !relayed.text.contains(secret),
            "{secret}"
        );
    }
}

#[test]
fn the_html_part_is_read_where_it_knows_more() {
    let (mut club, board) = game();
    let struck = with_html(
        &board,
        "e5\nI need a day.",
        "<div><s>e5</s></div><div>I need a day.</div>",
    );
    let relayed = club.send(struck).to("bob").saying("I need a day");
    // The random reply key may have those two characters in it.
    assert!(!relayed.text.replace(relayed.key(), "").contains("e5"));
    for plain in ["This mail needs HTML.", "c3Ann"] {
        let (mut club, board) = game();
        let sent = club.send(with_html(&board, plain, "<div>c3</div><div>Ann</div>"));
        sent.to("bob").saying("ann played c3");
    }
}

#[test]
fn a_reply_to_a_printed_board_is_no_move() {
    for typed in ["print 11", "print"] {
        let (mut club, board) = game();
        let printed = club.ask(board.reply(typed));
        club.ask(printed.reply("A3 please"))
            .saying("not about a game of yours");
    }
}

#[test]
fn what_a_relay_adds_does_not_silence_a_move() {
    for (name, value) in [
        ("X-Auto-Response-Suppress", "All"),
        ("Precedence", "list"),
        ("List-Unsubscribe", "<mailto:leave@example.org>"),
        ("Return-Path", "<>"),
        ("From", "Ann <ann@example.org>, Ann <ann@example.org>"),
    ] {
        let (mut club, board) = game();
        club.send(board.reply("c3\n\nEnjoy the weekend.").with(name, value))
            .to("bob");
    }
    let mut club = Club::new();
    let board = club.bot_game("postmaster");
    club.ask(board.reply("c3")).saying("You played c3");
}

#[test]
fn a_weak_sign_and_unclear_text_get_one_answer() {
    let (mut club, board) = game();
    let note = |mail: &Mail| {
        mail.reply("I am away. Ask in room\n\nB2")
            .with("Subject", "Out of office")
    };
    let question = club.ask(note(&board)).saying("Play b2");
    club.send(note(&question)).none();
    assert!(club.moves(&board).is_empty());
}

#[test]
fn a_reused_message_id_with_other_content_is_another_mail() {
    let mut club = Club::new();
    let mut board = club.bot_game("ann");
    for _ in 0..2 {
        let reply = board
            .reply(&board.free_cells()[0])
            .with("Message-ID", "<1@phone.test>");
        board = club.ask(reply.clone());
        club.send(reply).none();
    }
    assert_eq!(club.moves(&board).len(), 4);
}

#[test]
fn a_puzzled_person_is_helped_and_a_repeater_is_told_whom_to_ask() {
    let mut club = Club::with(&format!("operator = 'olga@example.org'\n{MAILDIRS}"));
    let mut last = club.bot_game("ann");
    for typed in [
        "what now?",
        "hello?",
        "anyone there",
        "I am lost",
        "eh",
        "is it broken?",
        "???",
    ] {
        last = club.ask(last.reply(typed));
    }
    let board = club.ask(last.reply("show"));
    club.send(board.reply("Thanks!")).none();
    for _ in 0..4 {
        last = club.ask(last.reply("hello?"));
    }
    let last = last.saying("write to olga@example.org");
    club.send(last.reply("hello?")).none();
    club.ask(last.reply("maybe c3")).saying("Play c3");
}

#[test]
fn two_away_responders_in_one_game_stop_within_a_few_mails() {
    let (mut club, board) = game();
    let mut unanswered = club.send(board.reply("c3\nHello Bob")).0;
    let mut count = 0;
    while let Some(mail) = unanswered.pop() {
        count += 1;
        assert!(count <= 12);
        let note =
            format!("Thank you for your mail (ticket {count}).\nI am away until Monday.\nOK");
        unanswered.extend(club.send(mail.reply(&note)).0);
    }
    assert_eq!(club.moves(&board), ["c3"]);
}

#[test]
fn a_reply_from_another_address_is_one_yes_from_counting() {
    // Where mail is forwarded, the yes comes from the new address too.
    for confirmer in ["ann@example.org", "ann@home.test"] {
        let (mut club, board) = game();
        let sent = club.send(board.reply("c3").with("From", "ann@home.test"));
        let answer = sent.to("ann@home.test").saying("sent to another address");
        assert!(!answer.raw.contains("ann@example.org"));
        club.ask(answer.reply("yes")).saying("nothing to confirm");
        assert!(club.moves(&board).is_empty());

        let question = sent.to("ann").saying("came from ann@home.test");
        let sent = club.send(question.reply("yes").with("From", confirmer));
        let sent = club.send(sent.to("bob").reply("a1"));
        club.send(
            sent.0
                .iter()
                .find(|it| it.to.starts_with("ann"))
                .unwrap()
                .reply("d4")
                .with("From", "ann@home.test"),
        );
        assert_eq!(club.moves(&board), ["c3", "a1", "d4"]);
    }
}

#[test]
fn a_reply_to_a_mail_that_we_do_not_know_touches_no_game() {
    let (mut club, board) = game();
    let (_, lost) = game();
    let passed = format!("{AUTHSERV}; dmarc=pass header.from=example.org");
    for reply in [
        lost.reply("resign"),
        lost.reply("resign 1")
            .with("Authentication-Results", &passed),
    ] {
        let answer = club
            .ask(reply)
            .saying("no record of the mail")
            .saying("against bob");
        club.ask(answer.reply("yes")).saying("nothing to confirm");
    }
    assert_eq!(club.game(&board)["status"], "active");
}

#[test]
fn the_operator_sees_ignored_mail_and_can_force_it_through() {
    let (mut club, board) = game();
    club.send(board.reply("c3").with("Auto-Submitted", "auto-forwarded"))
        .none();
    assert!(!club.cli(&["queue"]).contains("ignored"));
    let listing = club.cli(&["queue", "ignored"]);
    assert!(
        listing.contains("ann@example.org") && listing.contains("going by Auto-Submitted"),
        "{listing}"
    );
    assert!(
        club.cli(&["queue", "show", "in", "3"])
            .contains("auto-forwarded")
    );
    club.cli(&["queue", "retry", "in", "3"]);
    club.run().to("bob").saying("ann played c3");
    assert_eq!(club.cli(&["queue", "ignored"]).lines().count(), 1);
}

#[test]
fn a_mail_that_was_applied_before_the_upgrade_is_still_a_duplicate() {
    let mut club = Club::new();
    let mail = vouched("ann", "play size 3");
    club.ask(mail.clone());
    let id_only = Sha256::digest(format!("ann@example.org\n{}", mail.header("Message-ID")));
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    database
        .execute("UPDATE inbox SET fingerprint = ?", [id_only.to_vec()])
        .unwrap();

    club.send(mail.clone()).none();
    club.ask(mail.body("games"));
    assert_eq!(club.games().len(), 1);
}
