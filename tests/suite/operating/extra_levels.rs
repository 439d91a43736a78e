//! The operator plugs in another engine.

use crate::support::*;

/// An engine that notes what it is told, and runs `genmove` when asked for a move.
fn club_with_engine(genmove: &str, more_keys: &str) -> Club {
    let club = Club::with(&format!(
        "{MAILDIRS}\n[bot]\nmove_ms = 20\n\
         [bot.levels.kata]\nengine = ['sh', 'kata.sh']\n{more_keys}"
    ));
    let script = format!(
        "echo 'Kata 1.0'\nwhile read line; do\n  echo \"$line\" >> told\n  \
         case $line in genmove*) {genmove};; *) printf '=\\n\\n';; esac\ndone\n"
    );
    std::fs::write(club.path("kata.sh"), script).unwrap();
    club
}

#[test]
fn ann_finds_the_extra_level_in_the_help_and_plays_it() {
    let mut club = club_with_engine(
        r"printf '= A1\n\n'",
        "setup = ['set strong']\nlargest_size = 9",
    );
    club.ask(fresh("ann", "help starting"))
        .saying("play level kata");
    club.ask(fresh("ann", "play level kate"))
        .saying("This club also has kata.");
    club.ask(fresh("ann", "play level kata"))
        .saying("plays on boards up to 9x9");

    let board = club.ask(fresh("ann", "play level Kata size 5 no swap"));
    let board = club.ask(board.reply("c3")).saying("The bot played a1");
    assert_eq!(club.moves(&board), ["c3", "a1"]);
    assert!(!board.says("gave no move"));
    let told = std::fs::read_to_string(club.path("told")).unwrap();
    assert_eq!(
        told,
        "set strong\nboardsize 5 5\nclear_board\nplay black c3\ngenmove white\n"
    );
}

#[test]
fn an_extra_level_swaps_by_our_table() {
    let mut club = club_with_engine(r"printf '= a1\n\n'", "");
    let board = club.ask(fresh("ann", "play level kata size 5"));
    let board = club.ask(board.reply("c3"));
    let board = club.ask(board.reply("b2"));
    assert_eq!(club.moves(&board), ["c3", "swap-sides", "b2", "a1"]);
    let told = std::fs::read_to_string(club.path("told")).unwrap();
    assert!(
        told.ends_with("play black c3\nplay white b2\ngenmove black\n"),
        "{told}"
    );
}

#[test]
fn ours_moves_when_the_other_engine_fails_and_the_log_says_why() {
    let failures = [
        ("exit 1", "it ended without answering"),
        ("echo 'no GPU' >&2; exit 1", "and said: no GPU"),
        ("sleep 600", "in time"),
        ("yes", "in time"),
        (r"printf '= c3\n\n'", "c3 is taken or off the board"),
        (r"printf '= z26\n\n'", "z26 is taken or off the board"),
        (r"printf '= pass\n\n'", "is not a cell"),
        (r"printf '= resign\n\n'", "it resigned"),
        (r"printf '? no model\n\n'", "no model"),
    ];
    for (genmove, cause) in failures {
        let timeout = if cause == "in time" {
            "timeout_ms = 300"
        } else {
            ""
        };
        let mut club = club_with_engine(genmove, timeout).today();
        let board = club.ask(fresh("ann", "play level kata size 5 no swap"));
        club.drop_in(&board.reply("c3"));
        let log = String::from_utf8(club.piped(&["run", "--once"], b"").stderr).unwrap();
        assert!(
            log.contains("master moves for the kata level") && log.contains(cause),
            "{log}"
        );
        assert_eq!(club.moves(&board).len(), 2);
        club.sent().only().saying("The engine kata gave no move");
    }
}

/// Three games wait for the level's move in one run. Returns how often the engine was started.
fn starts_for_three_moves(genmove: &str) -> usize {
    let mut club = club_with_engine(genmove, "setup = ['started']");
    let boards =
        ["ann", "bob", "cat"].map(|it| club.ask(fresh(it, "play level kata size 5 no swap")));
    for board in &boards {
        club.drop_in(&board.reply("c3"));
    }
    club.run();
    for board in &boards {
        assert_eq!(club.moves(board), ["c3", "a1"]);
    }
    let told = std::fs::read_to_string(club.path("told")).unwrap();
    told.matches("started").count()
}

#[test]
fn the_engine_is_kept_between_moves_and_restarted_if_it_has_died() {
    assert_eq!(starts_for_three_moves(r"printf '= a1\n\n'"), 1);
    assert_eq!(starts_for_three_moves(r"printf '= a1\n\n'; exit"), 3);
}

#[test]
fn the_log_has_the_start_of_a_flood_on_standard_error() {
    let mut club = club_with_engine("seq 5000 >&2; exit", "").today();
    let board = club.ask(fresh("ann", "play level kata size 5 no swap"));
    club.drop_in(&board.reply("c3"));
    let mut run = club.command(&["run", "--once"]);
    let log = String::from_utf8(run.env("HEXPOST_LOG", "info").output().unwrap().stderr).unwrap();
    assert_eq!(log.matches("kata says: ").count(), 100, "{log}");
    assert!(log.contains("and said: 4998 / 4999 / 5000"), "{log}");
}

#[test]
fn check_tries_the_level() {
    for (genmove, passes, finding) in [
        (
            r"printf '= b4\n\n'",
            true,
            "it makes legal moves, and accepts 26x26",
        ),
        (r"printf '= d2\n\n'", true, "it missed Black's win at b4"),
        ("echo 'no model' >&2; exit", false, "and said: no model"),
    ] {
        let output = club_with_engine(genmove, "").piped(&["check"], b"");
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(printed.contains(finding), "{printed}");
        assert_eq!(output.status.success(), passes, "{printed}");
    }
}

#[test]
fn a_game_goes_on_after_its_level_has_left_the_config() {
    let mut club = club_with_engine("exit", "");
    let board = club.ask(fresh("ann", "play level kata size 5 no swap"));
    club.configure(&format!("{MAILDIRS}\n[bot]\nmove_ms = 20"));
    club.ask(board.reply("c3"))
        .saying("The bot played")
        .saying("my own engine played this one, at level 19");
}

#[test]
fn stopping_the_daemon_ends_an_engine_that_is_still_thinking() {
    let club = club_with_engine(
        "echo $$ > started; mv started pid; sleep 600",
        "timeout_ms = 600000",
    );
    let mut club = club.today();
    let board = club.ask(fresh("ann", "play level kata size 5 no swap"));
    club.drop_in(&board.reply("c3"));
    let daemon = club.daemon();
    let pid = eventually("the engine starts", || {
        std::fs::read_to_string(club.path("pid")).ok()
    });

    assert!(daemon.stop());
    // Where nothing reaps orphans, it stays as a zombie.
    let status = format!("/proc/{}/status", pid.trim());
    let is_running = || std::fs::read_to_string(&status).is_ok_and(|it| !it.contains("zombie"));
    eventually("the engine ends", || (!is_running()).then_some(()));
    assert_eq!(club.moves(&board), ["c3"]);
}
