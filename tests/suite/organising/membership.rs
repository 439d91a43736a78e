//! Who gets in.

use crate::support::*;

fn closed(membership: &str) -> Club {
    let mut club = Club::organised(&format!("membership = '{membership}'"));
    club.import("name,address,rank\nAnn,ann@example.org,1\nBob,bob@example.org,2\n");
    club.run();
    club
}

#[test]
fn a_stranger_gets_one_answer_from_a_club_by_invitation_and_changes_nothing() {
    let mut club = closed("invitation");
    let answer = club.ask(fresh("eve", "play")).saying("by invitation only");
    for text in ["play", "ladder join", "players", "signup eve secret", "yes"] {
        club.send(answer.reply(text)).none();
    }
    club.ask(vouched("ann", "challenge eve@example.org"))
        .saying("only the organisers invite");
    assert_eq!((club.members().len(), club.games().len()), (2, 0));

    let welcome = club.admin_command("admin invite eve@example.org").to("eve");
    club.ask(welcome.reply("play size 5 level beginner"))
        .saying("new game");
}

#[test]
fn a_member_of_a_closed_club_may_write_from_a_new_address() {
    let mut club = closed("invitation");
    let sent = club.send(vouched("ann", "add address ann@work.test"));
    club.ask(sent.to("ann@work.test").reply("yes"));
    club.bot_game("bob");
    club.ask(vouched("ann@work.test", "ladder"))
        .saying("Ann 1500? (you)");
}

#[test]
fn a_request_to_join_is_one_mail_that_yes_or_no_answers() {
    let mut club = closed("approval");
    let request = fresh("cat", "Hi,\n\nMay I join?").with("From", "Cat Lee <cat@example.org>");
    let sent = club.send(request);
    sent.to("cat").saying("passed your request on");
    let question = sent
        .to("me")
        .saying("Cat Lee (cat@example.org) asks to join")
        .saying("May I join?");
    club.send(fresh("cat", "play")).none();
    assert_eq!(club.member("cat")["state"], "pending");

    let sent = club.send(question.reply("Yes, of course"));
    sent.to("me").saying("let cat@example.org join");
    let welcome = sent.to("cat").saying("To be Cat Lee instead");
    club.ask(welcome.reply("ladder join")).saying("rung 3");
    club.ask(question.reply("no"));
    assert_eq!(club.member("cat")["state"], "active");

    let question = club.send(vouched("dan", "play")).to("me");
    let sent = club.send(question.reply("no"));
    sent.to("dan").saying("have not taken up your request");
    assert_eq!(club.members().len(), 3);
}

#[test]
fn an_outsider_whom_a_member_challenges_hears_nothing_until_approved() {
    let mut club = closed("approval");
    let sent = club.send(vouched("ann", "challenge cat@example.org"));
    sent.filter_to("cat").none();
    sent.to("ann").saying("asked the organisers");
    sent.to("me").saying("Ann wants to play cat@example.org");
    club.cli(&["admin", "approve", "cat"]);
    let sent = club.run();
    sent.to("ann").saying("cat is now a member");
    sent.to("cat").saying("made you a member");
}

#[test]
fn a_removed_member_is_an_outsider_who_can_still_be_forgotten() {
    let mut club = closed("invitation");
    let [_, bob] = club.under_way("");
    let sent = club.admin_command("admin remove bob --reason Dues unpaid.");
    sent.to("bob").saying("Dues unpaid.");
    assert!(!sent.to("ann").saying("without a result").says("Dues"));
    assert_eq!(club.rungs(), "Ann");
    club.ask(bob.reply("rematch")).saying("by invitation only");
    club.ask(vouched("ann", "challenge bob"));
    assert_eq!(club.games().len(), 1);
    club.confirm(bob.reply("delete me"));
    assert_eq!(club.members().len(), 1);
}

#[test]
fn in_an_open_club_removal_is_no_ban() {
    let mut club = closed("open");
    club.admin_command("admin remove bob");
    assert_eq!(club.member("bob")["state"], "removed");
    club.ask(vouched("bob", "ladder join"));
    assert_eq!(club.member("bob")["state"], "active");
}

#[test]
fn a_ban_can_name_a_domain_but_not_an_organisers() {
    let mut club = closed("open");
    club.ask(vouched("one@spam.test", "ladder join"));
    assert_eq!(
        club.cli(&["admin", "ban", "spam.test"]),
        "banned @spam.test, with 1 member\n"
    );
    club.run().to("one@spam.test").saying("has banned you");
    club.send(vouched("two@spam.test", "play")).none();
    assert_eq!(club.rungs(), "Ann Bob");
    club.ask(fresh("me", "admin ban @example.org"))
        .saying("would ban the organiser");
    club.admin_command("admin unban @spam.test");
    club.bot_game("two@spam.test");
}
