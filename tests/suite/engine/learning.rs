//! `hexpost learn`, and networks from files.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use sha2::{Digest, Sha256};

use crate::support::*;

const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/engine/network/weights.bin"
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
fn a_stream_asks_about_whole_batches_and_plays_by_the_answers() {
    const BATCH: usize = 2;
    const MUST_PLAY_PLANE: usize = 32;
    let mut engine = Command::new(env!("CARGO_BIN_EXE_hexpost"))
        .args(["learn", "stream", "--sizes=9,10"])
        .arg(format!("--batch={BATCH}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = engine.stdin.take().unwrap();
    let mut messages = BufReader::new(engine.stdout.take().unwrap());
    let mut game = String::new();
    loop {
        let mut side = [0];
        messages.read_exact(&mut side).unwrap();
        if side == [0] {
            messages.read_line(&mut game).unwrap();
            break;
        }
        assert!(matches!(side, [9 | 10]), "{side:?}");
        for _ in 0..BATCH {
            let mut board = vec![[0; 40]; usize::from(side[0]).pow(2)];
            messages.read_exact(board.as_flattened_mut()).unwrap();
            // An even game, in which only the first move that is left is worth a look.
            let first = board.iter().position(|it| it[MUST_PLAY_PLANE] > 0).unwrap();
            let priors = (0..board.len()).map(|place| f32::from(place == first));
            let answer = [0.0].into_iter().chain(priors).flat_map(f32::to_le_bytes);
            answers.write_all(&Vec::from_iter(answer)).unwrap();
        }
    }
    drop(answers);
    std::io::copy(&mut messages, &mut std::io::sink()).unwrap();
    assert!(engine.wait().unwrap().success());
    let game: serde_json::Value = serde_json::from_str(&game).unwrap();
    let best = &game["lessons"][0]["shares"][0];
    assert!(best[1].as_u64().unwrap() > 900, "{game}");
}

#[test]
fn a_stream_names_what_is_wrong_with_an_answer() {
    let answer = |odds: f32, prior: f32| {
        let numbers = [odds].into_iter().chain([prior; 81]);
        Vec::from_iter(numbers.flat_map(f32::to_le_bytes))
    };
    for (answer, cause) in [
        (answer(0.0, 0.01)[..10].to_vec(), "cut short"),
        (answer(f32::NAN, 0.01), "not a number"),
        (answer(0.0, -1.0), "does not fit"),
    ] {
        let output = Club::new().piped(&["learn", "stream", "--sizes=9", "--batch=1"], &answer);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && error.contains(cause), "{error}");
    }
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
fn a_network_from_a_file_plays_as_the_built_in_one_and_another_does_not() {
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

    // The same header, with every weight set to zero.
    let mut blank = std::fs::read(WEIGHTS).unwrap();
    blank[48..].fill(0);
    let checksum = Sha256::digest([&blank[8..16], &blank[48..]].concat());
    blank[16..48].copy_from_slice(&checksum);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("blank.bin");
    std::fs::write(&path, blank).unwrap();
    assert_ne!(signature(&["--network", path.to_str().unwrap()]), built_in);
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
