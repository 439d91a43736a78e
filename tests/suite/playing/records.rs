//! Game records by mail and on the command line, and boards to print.

use serde_json::{Value, json};

use crate::support::*;

fn shown(club: &Club, source: &str, input: &str) -> Value {
    serde_json::from_slice(
        &club
            .piped(&["show", source, "--json"], input.as_bytes())
            .stdout,
    )
    .unwrap()
}

#[test]
fn a_record_keeps_its_own_charset_when_attached_and_takes_the_mails_when_pasted() {
    let mut club = Club::new();
    let record = |name| format!("(;GM[11]CA[Shift_JIS]GN[{name}]SZ[7];B[a1])");
    let attached = format!(
        "--cut\n\nprint\n--cut\nContent-Type: text/plain\n\
         Content-Disposition: attachment; filename=game.sgf\n\
         Content-Transfer-Encoding: quoted-printable\n\n{}\n--cut--",
        record("=95=5C")
    );
    let attached = vouched("ann", &attached).with("Content-Type", "multipart/mixed; boundary=cut");
    club.ask(attached).saying("7x7");
    let pasted = format!("print\n{}", record("表"));
    club.ask(vouched("ann", &pasted)).saying("7x7");
}

#[test]
fn each_board_mail_has_a_link_and_the_last_has_the_sgf() {
    let mut club = Club::new();
    let boards = club.friendly("");
    let [ann, bob] = club.play(boards, "a4 swap c3");
    let link = "https://hexworld.org/board/#5c1,a4:Sc3";
    assert!(
        bob.text.lines().any(|line| line == link) && bob.html.contains(&format!("href=\"{link}\""))
    );
    assert_eq!(bob.file("hex-game-1.sgf"), None);

    let start = "(;FF[4]GM[11]CA[UTF-8]SZ[5]GN[#1]DT[2026-03-02]PB[bob]PW[ann]";
    let moves = ";B[a4];W[swap-sides];W[c3])";
    club.join("cat");
    for asked in [ann.reply("sgf"), vouched("cat", "sgf 1")] {
        assert_eq!(
            club.ask(asked).file("hex-game-1.sgf").unwrap().trim(),
            format!("{start}{moves}")
        );
    }
    let sent = club.send(bob.reply("resign"));
    for person in ["ann", "bob"] {
        assert_eq!(
            sent.to(person).file("hex-game-1.sgf").unwrap().trim(),
            format!("{start}RE[W+Resign]{moves}")
        );
    }
}

#[test]
fn show_reads_back_what_export_writes() {
    let mut club = Club::new();
    let boards = club.friendly("swap pieces");
    club.play(boards, "a4 swap c3");
    let position =
        json!({"size": 5, "black": ["c3"], "white": ["d1"], "to_move": "white", "winner": null});
    for format in ["sgf", "hexworld", "text"] {
        let exported = club.cli(&["export", "1", "--format", format]);
        std::fs::write(club.path("game"), &exported).unwrap();
        assert_eq!(
            [shown(&club, "-", &exported), shown(&club, "game", "")],
            [position.clone(), position.clone()],
            "{format}"
        );
    }
    assert_eq!(
        shown(&club, "https://hexworld.org/board/#5c1,a4:sc3", ""),
        position
    );
    assert_eq!(
        shown(&club, "-", "(;SZ[2];B[b1];W[a1];B[a2])")["winner"],
        "black"
    );
    assert!(
        club.cli(&["export", "1", "--format", "text"])
            .ends_with("Black (V): ann\nWhite (H): bob\nWhite is to move.\n")
    );
    assert!(
        club.piped(&["export", "1", "--format", "png"], b"")
            .stdout
            .starts_with(b"\x89PNG")
    );

    club.bot_game("cat");
    club.send(vouched("ann", "challenge dan@example.org"));
    assert_eq!(
        club.cli(&["export", "--all"])
            .lines()
            .filter(|line| line.starts_with("(;FF[4]"))
            .count(),
        2
    );
}

#[test]
fn a_failure_names_its_cause_and_show_needs_no_config() {
    let club = Club::new();
    let error = |arguments: &[&str], input: &str| failure(&club.piped(arguments, input.as_bytes()));
    assert!(error(&["export", "9"], "").contains("there is no game 9"));
    assert!(
        error(&["export", "--all", "--format", "png"], "").contains("only SGF holds many games")
    );
    std::fs::remove_file(club.path("config.toml")).unwrap();
    assert_eq!(
        error(&["show", "-"], "(;SZ[5]\n;B[f6])"),
        "hexpost: cannot read standard input: at line 2, column 3, f6 is off the 5x5 board"
    );
    assert!(error(&["show", "missing.sgf"], "").contains("cannot read missing.sgf"));
    assert!(error(&["show", "/dev/zero"], "").contains("larger than 1 MB"));
}

#[test]
fn print_gives_an_empty_board_or_a_position_on_the_paper_asked_for() {
    let mut club = Club::in_english(MAILDIRS);
    let legal = club
        .ask(vouched("ann", "print 11 on legal paper"))
        .saying("each cell is 20 mm across");
    let pdf = legal.file("hex-11x11-legal.pdf").unwrap();
    assert!(
        pdf.starts_with("%PDF-")
            && pdf.contains("/MediaBox [0 0 1008 612]")
            && pdf.contains("(k11)")
    );
    assert_eq!(
        String::from_utf8_lossy(&club.piped(&["print", "--paper", "legal"], b"").stdout),
        pdf
    );
    assert!(
        club.ask(legal.reply("print"))
            .file("hex-11x11-a4.pdf")
            .is_some()
    );

    // A stone stands in place of its cell's name.
    let board = club.bot_game("ann");
    let board = club.ask(board.reply("d4"));
    let free = board.free_cells().remove(0);
    club.join("bob");
    let has_stone = |pdf: &str| pdf.contains(&format!("({free})")) && !pdf.contains("(d4)");
    for asked in [
        board.reply("print letter"),
        vouched("bob", "print game 1 letter"),
    ] {
        assert!(has_stone(
            &club.ask(asked).file("hex-7x7-letter.pdf").unwrap()
        ));
    }
    for source in [["--game", "1"], ["--record", "#7,d4"]] {
        club.cli(&[&["print", "--output", "board.pdf"], &source[..]].concat());
        assert!(has_stone(&String::from_utf8_lossy(
            &std::fs::read(club.path("board.pdf")).unwrap()
        )));
    }
    club.ask(board.reply("print 30"))
        .saying("There is no board of size");
}
