//! `hexpost arena` and `hexpost bench`.

use std::process::Output;

use serde_json::Value;

use crate::support::*;

fn engine(level: &str) -> String {
    format!(
        "'{}' gtp --level {level} --seed 1",
        env!("CARGO_BIN_EXE_hexpost")
    )
}

fn arena(club: &Club, a: &str, b: &str, options: &str) -> Output {
    let options: Vec<&str> = options.split_whitespace().collect();
    club.command(&[&["arena", a, b], &options[..]].concat())
        .current_dir(club.path(""))
        .output()
        .unwrap()
}

#[test]
fn each_opening_is_played_with_both_colours_and_recorded() {
    let club = Club::new();
    std::fs::write(club.path("openings"), "c3 # strong\n\na1 b2\n").unwrap();
    let options = "--games 4 --size 5 --jobs 2 --openings openings --sgf games.sgf --json";
    let output = arena(&club, &engine("expert"), &engine("beginner"), options);
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();

    let records = std::fs::read_to_string(club.path("games.sgf")).unwrap();
    let mut wins = 0;
    for (number, black, opening) in [
        (1, 'A', ";B[c3]"),
        (2, 'B', ";B[c3]"),
        (3, 'A', ";B[a1];W[b2]"),
        (4, 'B', ";B[a1];W[b2]"),
    ] {
        let record = records
            .lines()
            .find(|line| line.contains(&format!("SZ[5]GN[{number}]PB[{black} (")))
            .unwrap();
        assert!(
            record.starts_with("(;FF[4]GM[11]") && record.contains(&format!("+]{opening};")),
            "{record}"
        );
        wins += u64::from(record.contains("RE[B+]") == (black == 'A'));
    }
    assert!(
        wins >= 2 && result["a"]["wins"] == wins && result["b"]["wins"] == 4 - wins,
        "{result}"
    );
    assert_eq!(result["win_rate"]["estimate"], wins as f64 / 4.0);
    assert!(result["b"]["mean_move_seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn an_engine_that_cheats_or_dies_forfeits_and_is_started_again() {
    for (genmove, cause) in [
        (r#"printf "= z9\n\n""#, "z9 is taken or off the board"),
        ("exit", "it ended"),
    ] {
        let bad = format!(
            r#"sh -c 'while read line; do
                case $line in genmove*) {genmove};; *) printf "=\n\n";; esac
            done'"#
        );
        let output = arena(
            &Club::new(),
            &engine("beginner"),
            &bad,
            "--games 2 --size 5",
        );
        let [report, log] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(
            report.contains("won 0 of 2 (0 as Black), forfeited 2") && report.contains("100.0%"),
            "{report}"
        );
        assert_eq!(log.matches(cause).count(), 2, "{log}");
    }
}

#[test]
fn a_match_that_cannot_start_says_why() {
    let club = Club::new();
    let ours = engine("beginner");
    std::fs::write(club.path("openings"), "a1\nb2 b2").unwrap();
    let cases = [
        ("no-such-engine", "", "cannot start no-such-engine"),
        ("'open", "", "unclosed quote"),
        (&ours, "--setup-b fly", "it refused `fly`: unknown command"),
        (&ours, "--games 3", "--games must be even"),
        (&ours, "--size 27", "--size is wrong"),
        (&ours, "--openings openings", "line 2: b2 is taken"),
    ];
    for (other, options, cause) in cases {
        let line = failure(&arena(&club, &ours, other, options));
        assert!(line.contains(cause), "{line}");
    }
}

#[test]
fn the_bench_has_the_same_signature_for_the_same_work() {
    let signature = |simulations| {
        let report = Club::new().cli(&["bench", "--simulations", simulations]);
        assert!(report.ends_with(" simulations/s\n"), "{report}");
        report
            .lines()
            .find(|line| line.starts_with("signature: "))
            .unwrap()
            .to_owned()
    };
    assert_eq!(signature("100"), signature("100"));
    assert_ne!(signature("100"), signature("140"));
}

#[test]
fn the_bench_solves_every_opening() {
    let report = Club::new().cli(&["bench", "--openings", "4"]);
    let winning: Vec<_> = report
        .lines()
        .filter(|line| line.contains("Black wins"))
        .map(|line| &line[4..6])
        .collect();
    assert_eq!(winning, ["d1", "c2", "b3", "a4"]);
}
