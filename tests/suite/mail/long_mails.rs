//! What a mail about many games keeps, within the size at which Gmail clips a mail.

use std::collections::BTreeSet;

use crate::support::*;

/// Ann's digest and her `show all`, with her to move in this many games. Each opponent has a name
/// outside ASCII and has said something, and every tenth has said a great deal.
fn overviews(games: usize, sides: &[usize]) -> (Club, [Mail; 2]) {
    let limits = "[limits]\ngames_per_player = 100\nmails_per_sender_per_hour = 1000";
    let mut club = Club::in_english(&format!("{MAILDIRS}{limits}"));
    club.join("ann");
    let mut boards = Vec::new();
    for (number, side) in (0..games).zip(sides.iter().cycle()) {
        let other = format!("p{number}");
        let challenge = format!(
            "name Żaneta Müller {number}\nset pictures off\n\
             challenge ann@example.org size {side} first no swap"
        );
        let invitation = club.send(vouched(&other, &challenge)).to("ann");
        boards.push(club.send(invitation.reply("accept")).to(&other));
    }
    club.ask(vouched("ann", "set digest on"));
    for (number, board) in boards.iter().enumerate() {
        let repeats = if number % 10 == 0 { 60 } else { 1 };
        let chat = "Καλή τύχη, και καλό παιχνίδι! ".repeat(repeats);
        club.send(board.reply(&format!("b2\nsay {chat}")));
    }
    let digest = club.after(DAY).to("ann");
    let all = club.ask(digest.reply("show all"));
    (club, [digest, all])
}

/// Asserts what every overview must have, and returns how many of its boards can be tapped.
#[track_caller]
fn tappable_boards(mail: &Mail, games: usize) -> usize {
    let bytes = mail.html_bytes_as_sent();
    assert!(bytes < 95_000, "{bytes} bytes");
    assert!(mail.html.contains("Żaneta Müller"));
    for part in [&mail.text, &mail.html] {
        assert_eq!(part.matches("https://hexworld.org/").count(), games);
        assert_eq!(part.matches("Move 1: b2").count(), games);
    }
    assert!(!mail.text.to_lowercase().contains("tap"), "{}", mail.text);

    let taps = mail.taps();
    let game_of = |tap: &String| Some(tap.split_once(": ")?.0.to_owned());
    let tappable = BTreeSet::from_iter(taps.iter().filter_map(game_of)).len();
    let buttons = taps.iter().filter(|it| it.starts_with("show ")).count();
    assert_eq!(tappable + buttons, games);
    assert_eq!(mail.html_as_text().matches("Tap").count(), tappable);
    tappable
}

#[test]
fn one_game_on_the_largest_board_is_tappable_beside_a_long_chat() {
    let (_club, [digest, all]) = overviews(1, &[26]);
    assert_eq!(tappable_boards(&digest, 1), 1);
    assert_eq!(digest.html.matches("τύχη").count(), 60);
    assert!(all.html_bytes_as_sent() < 95_000 && all.taps().len() >= 26 * 26 - 1);
}

#[test]
fn twelve_games_all_have_their_link_and_moves_and_the_most_urgent_are_tappable() {
    let (mut club, mails) = overviews(12, &[11, 13, 26]);
    for mail in &mails {
        assert!((2..12).contains(&tappable_boards(mail, 12)));
        assert_eq!(mail.files().len(), 12);
        assert!(!mail.html.contains("plain"), "nothing is left out");
    }
    let [digest, _] = mails;
    club.send(digest.tap("1: c3")).to("p0").saying("played c3");
    club.ask(digest.tap("show 12")).tap("z26");
}

#[test]
fn sixty_games_give_up_their_text_boards_before_any_link_or_chat() {
    let (mut club, mails) = overviews(60, &[26, 19, 11]);
    for mail in &mails {
        assert_eq!(tappable_boards(mail, 60), 0);
        assert_eq!(mail.boards().len(), 60);
        assert!(mail.html.contains("plain"), "it says that it is not whole");
    }
    let [digest, _] = mails;
    assert_eq!(digest.html.matches("says:").count(), 60);
    club.ask(digest.tap("show 60")).tap("k11");
}
