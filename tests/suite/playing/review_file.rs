//! The SGF file that comes with a review.

use crate::support::*;

#[test]
fn a_pasted_games_file_has_the_mails_words_and_reads_back_as_the_game() {
    let mut club = Club::with_coach("");
    // White's d1 throws the win away, but Black resigns.
    let link = "https://hexworld.org/board/#4c1,a1b3c2d1:rb";
    let review = club.ask(vouched("ann", &format!("review {link}")));
    let review = review.saying("The attached SGF file");
    let sgf = review.file("hex-review.sgf").unwrap();

    for (node, winner) in [("B[a1]", "White"), ("W[b3]", "White"), ("W[d1]", "Black")] {
        let comment = format!("{node}C[After this move, the game is a proved win for {winner}.");
        assert!(sgf.contains(&comment), "{sgf}");
    }
    for words in [
        "A turning point at move 4",
        "d1 turns a proved win",
        "Better is",
    ] {
        assert!(review.says(words) && sgf.contains(words), "{words}: {sgf}");
    }
    let better = review.word_after("Better is");
    assert!(
        sgf.contains(&format!("(;W[{better}]C[Better is {better}.")),
        "{sgf}"
    );

    std::fs::write(club.path("review.sgf"), sgf).unwrap();
    assert_eq!(club.cli(&["show", "review.sgf"]), club.cli(&["show", link]));
}

#[test]
fn the_file_of_our_own_game_has_its_players_and_replaces_the_plain_record() {
    let mut club = Club::with_coach("");
    let boards = club.friendly("no swap");
    let [anns, _] = club.play(boards, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    let review = club.ask(anns.reply("review"));
    let sgf = review.file("hex-game-1-review.sgf").unwrap();
    assert!(sgf.contains("PB[ann]PW[bob]RE[B+]"), "{sgf}");
    assert_eq!(review.file("hex-game-1.sgf"), None);
}
