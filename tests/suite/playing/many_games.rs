//! Fewer mails, and finding one's way among several games.

use crate::support::*;

/// Ann's boards in games against each of these, with her to open. The clocks are given in days.
pub fn games_against(club: &mut Club, opponents: &[(&str, u32)]) -> Vec<Mail> {
    let mut boards = Vec::new();
    for (name, days) in opponents {
        let challenge = format!("challenge {name}@example.org size 5 no swap clock {days}+1");
        let invitation = club.send(vouched("ann", &challenge)).to(name);
        boards.push(club.send(invitation.reply("accept")).to("ann"));
    }
    boards
}

fn with_auto_receipts() -> Club {
    Club::with(&format!("{MAILDIRS}[games]\nreceipts = 'auto'"))
}

/// Ann's board after she and Bob have made three moves each, and got a receipt for each.
fn past_the_first_moves(club: &mut Club) -> Mail {
    let boards = club.friendly("no swap");
    let [anns, bobs] = club.play(boards, "a1 b1 a2 b2 a3 b3");
    bobs.saying("From now on a plain move gets no receipt");
    anns
}

#[test]
fn receipts_and_instructions_fade_but_come_back_when_they_are_needed() {
    let mut club = with_auto_receipts();
    let anns = past_the_first_moves(&mut club);
    assert!(anns.says("You are Black") && !anns.says("To move, reply"));
    club.send(anns.reply("What a game"))
        .to("ann")
        .saying("To move, reply");

    let bobs = club.ask(anns.tap("e1"));
    assert_eq!(bobs.to, "bob@example.org");
    let sent = club.send(bobs.reply("Sorry for the delay! e2"));
    sent.to("bob").saying("You played e2");
    let question = club.ask(sent.to("ann").reply("maybe a4"));
    let sent = club.send(question.reply("yes"));
    sent.to("ann").saying("You played a4");

    club.ask(sent.to("bob").reply("set receipts on"));
    let sent = club.send(sent.to("bob").reply("e3"));
    sent.to("bob").saying("You played e3");
    let sent = club.send(sent.to("ann").reply("a5"));
    sent.to("ann").saying("You win!");
}

#[test]
fn with_receipts_always_each_move_gets_one_and_a_player_may_choose_auto() {
    let mut club = Club::new();
    let boards = club.friendly("no swap");
    let [anns, _] = club.play(boards, "a1 b1 a2 b2 a3 b3 e1 e2");
    club.ask(anns.reply("set receipts auto")).saying("auto");
    let error = Club::with(&format!("{MAILDIRS}[games]\nreceipts = 'never'")).try_run();
    assert!(error.unwrap_err().contains("auto"));
}

#[test]
fn next_goes_through_the_waiting_games_by_urgency() {
    let mut club = Club::new();
    games_against(&mut club, &[("bob", 7), ("cat", 2), ("dan", 4)]);
    let first = club.ask(vouched("ann", "next")).saying("3 games");
    let second = club.ask(first.reply("next"));
    assert_eq!([first.game(), second.game()], [2, 3]);
    let sent = club.send(second.reply("c3\nnext")).filter_to("ann");
    assert_eq!(sent.filter_saying("the next of 2").only().game(), 2);

    club.ask(vouched("bob", "next")).saying("No game waits");
    let puzzle = club.ask(vouched("bob", "puzzle"));
    club.ask(puzzle.reply("next")).saying("This is puzzle 2");
}

#[test]
fn show_all_is_one_mail_whose_reply_gets_one_answer() {
    let mut club = Club::new();
    let boards = games_against(&mut club, &[("bob", 7), ("cat", 2), ("dan", 4)]);
    club.send(boards[2].reply("a1"));
    let all = club
        .ask(vouched("ann", "show all"))
        .saying("2 games below wait for you. Game 2 is due by Wednesday 12:00 UTC.")
        .saying("dan is to move");
    let order = [
        "Game 2, against cat",
        "Game 1, against bob",
        "Game 3, against dan",
    ];
    assert!(order.map(|title| all.text.find(title).unwrap()).is_sorted());
    assert_eq!((all.files().len(), all.taps().len()), (3, 2 * 25));

    club.ask(all.reply("c3")).saying("cannot tell which game");
    let sent = club.send(all.reply("Hello,\n\n1: C3\n2: d4"));
    sent.to("ann")
        .saying("You played c3")
        .saying("You played d4");
    assert_eq!(sent.0.len(), 3);
}

#[test]
fn a_number_that_may_count_the_moves_of_the_answered_game_is_asked_about() {
    let mut club = Club::new();
    let boards = games_against(&mut club, &[("bob", 7), ("cat", 7)]);
    club.ask(boards[1].reply("1: c3"))
        .saying("Play c3 against bob in game 1?");
    club.send(boards[0].reply("2: c3"))
        .to("cat")
        .saying("ann played c3");
}

#[test]
fn reminders_that_fall_due_together_share_a_mail() {
    let mut club = Club::new();
    games_against(&mut club, &[("bob", 7), ("eve", 30)]);
    club.after(DAY / 4);
    games_against(&mut club, &[("cat", 7)]);
    club.daily(3).none();
    let reminder = club
        .after(DAY * 3 / 4)
        .only()
        .saying("A reminder: your time is running short in 2 games")
        .saying("you have 3 days 6 hours left");
    assert!(!reminder.says("eve"));
    club.after(DAY).none();
    club.send(reminder.tap("3: c3"))
        .to("cat")
        .saying("ann played c3");
}

#[test]
fn a_note_comes_back_with_the_next_board_and_nobody_else_sees_it() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("no swap");
    let sent = club.send(anns.reply("c3\nNote: if d2, block at d1\nand mind b4"));
    sent.to("ann").saying("I have kept your note");
    let bobs = sent.to("bob");
    assert!(!bobs.raw.contains("block at") && !bobs.raw.contains("mind b4"));
    let data = club.ask(anns.reply("my data")).file("hexpost-data.json");
    assert!(data.unwrap().contains("block at d1"));

    let anns = club.send(bobs.reply("d2")).to("ann");
    let anns = anns.saying("Your note, which nobody else can see: if d2, block at d1 and mind b4");
    let long = format!("note {}", "word ".repeat(200));
    club.ask(anns.reply(&long)).saying("500 characters");
    let sent = club.send(anns.reply("NOTE: This email is from an external sender.\n\nd1"));
    assert!(sent.to("ann").says("You played d1") && !sent.to("ann").says("note"));
    assert!(!sent.to("bob").says("external"));
}

#[test]
fn conditional_moves_take_a_whole_line_and_any_other_move() {
    let mut club = Club::new();
    let [anns, _] = club.friendly("no swap");
    let plan = "c3\nif d2 d1 b4 b5\nif any other move, then e5";
    let sent = club.send(anns.reply(plan));
    sent.to("ann")
        .saying("\"if d2 then d1 if b4 then b5\" and \"if any then e5\"");
    let sent = club.send(sent.to("bob").reply("d2"));
    let anns = sent.to("ann").saying("are now \"if b4 then b5\".");

    club.ask(anns.reply("if any then a1 if any then a2"));
    let sent = club.send(sent.to("bob").reply("e1"));
    sent.to("ann").saying("I played your conditional move a1");
    let anns = club.send(sent.to("bob").reply("a2")).to("ann");
    let anns = anns.saying("I have dropped them").saying("It is your move");
    assert_eq!(club.moves(&anns), ["c3", "d2", "d1", "e1", "a1", "a2"]);
}

#[test]
fn a_receipt_does_not_list_a_conditional_move_that_it_has_just_played() {
    let mut club = Club::new();
    let [anns, bobs] = club.friendly("no swap");
    club.ask(bobs.reply("if c3 then d2"));
    let anns = club.send(anns.reply("c3\nif d2 then d1")).to("ann");
    let anns = anns.saying("I played your conditional move d1");
    assert!(!anns.says("if d2"), "{}", anns.text);
}
