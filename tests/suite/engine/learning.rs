//! `hexpost learn`, and networks from files.

use crate::support::*;

const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/engine/eval/network/weights.bin"
);

#[test]
fn self_play_becomes_a_sample_for_each_position() {
    let club = Club::new();
    let games = club.cli(&["learn", "games", "--games", "2", "--sizes", "7"]);
    let positions = games.matches("\"cells\"").count();
    assert!(games.lines().count() == 2 && positions > 0, "{games}");
    let samples = club.piped(&["learn", "samples"], games.as_bytes()).stdout;
    assert_eq!(samples.len(), positions * (5 + 49 * (40 + 2 + 1)));
}

#[test]
fn a_bad_game_gets_its_line_and_cause() {
    let game = |cells: &str, cell: u16| {
        let lesson = format!(
            r#"{{"cells":"{cells}","black_moves":true,"value":0.5,"shares":[[{cell},1000]]}}"#
        );
        format!(
            r#"{{"size":7,"lessons":[{lesson}],"ending":"{}"}}"#,
            ".".repeat(49)
        )
    };
    let good = game(&".".repeat(49), 24);
    for (bad, cause) in [
        (good[..20].to_owned(), "EOF"),
        (good.replace("\"size\":7", "\"size\":40"), "26"),
        (good.replace("0.5", "1.5"), "does not fit"),
        (game("...", 0), "does not fit"),
        (game(&"?".repeat(49), 0), "does not fit"),
        (game(&".".repeat(49), 49), "does not fit"),
    ] {
        let output =
            Club::new().piped(&["learn", "samples"], format!("{good}\n{bad}\n").as_bytes());
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success()
                && error.contains("line 2 is not a game")
                && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn a_network_from_a_file_plays_as_the_built_in_one_and_none_does_not() {
    let signature = |options: &[&str]| {
        let report = Club::new().cli(&[&["bench", "--simulations", "100"], options].concat());
        report
            .lines()
            .find(|line| line.starts_with("signature: "))
            .unwrap()
            .to_owned()
    };
    let built_in = signature(&[]);
    assert_eq!(signature(&["--network", WEIGHTS]), built_in);
    assert_ne!(signature(&["--network", "none"]), built_in);
}

#[test]
fn a_bad_network_is_named_with_its_cause() {
    let club = Club::new();
    std::fs::write(
        club.path("short.bin"),
        &std::fs::read(WEIGHTS).unwrap()[..1_000],
    )
    .unwrap();
    std::fs::write(club.path("text.bin"), "weights").unwrap();
    for (name, cause) in [
        ("short.bin", "cut short"),
        ("text.bin", "not a hexpost network"),
        ("lost.bin", "No such file"),
    ] {
        let line = failure(&club.piped(
            &["gtp", "--network", club.path(name).to_str().unwrap()],
            b"",
        ));
        assert!(line.contains(name) && line.contains(cause), "{line}");
    }
}
