//! The bot as a GTP engine.

use crate::support::*;

fn answers(arguments: &[&str], commands: &str) -> Vec<String> {
    let output =
        Club::with("not a config").piped(&[&["gtp"], arguments].concat(), commands.as_bytes());
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .split_terminator("\n\n")
        .map(|answer| answer.trim_end().to_owned())
        .collect()
}

#[test]
fn hexgui_can_set_up_a_position_in_any_colour_order() {
    let commands = "1 name\nprotocol_version\n# a comment\nboardsize 3 3\n\
                    play black B1\nplay b b3\nplay w a2\nplay w c2\n\
                    genmove black\nfinal_score\ngenmove white\nundo\nshowboard\nquit\nname\n";
    let board = "= \n   A B C\n 1  . V .  1\n  2  H .(H) 2\n   3  . V .  3\n       A B C";
    let expected = [
        "=1 hexpost",
        "= 2",
        "=",
        "=",
        "=",
        "=",
        "=",
        "= b2",
        "= B+",
        "= resign",
        "=",
        board,
        "=",
    ];
    assert_eq!(answers(&["--level", "club"], commands), expected);
}

#[test]
fn bad_commands_are_refused_and_the_session_goes_on() {
    let commands = "boardsize 27\nboardsize 5 6\nplay red a1\nplay b z1\nplay b swap-sides\n\
                    undo\nfinal_score\ngenmove\nfly\nname";
    let answers = answers(&[], commands);
    assert!(
        answers[..9].iter().all(|answer| answer.starts_with("? ")) && answers[9] == "= hexpost",
        "{answers:?}"
    );
}

#[test]
fn boll_map_gives_both_of_bolls_maps() {
    let answers = answers(
        &[],
        "boardsize 4\nboll-map white\nplay white b2\nplay black b3\nboll-map white\n\
         boardsize 2\nplay b b1\nplay b b2\nboll-map white",
    );
    assert_eq!(answers[1], "= 2 1 1 0\n1 1 0 0\n1 0 0 0\n1 0 0 0");
    assert_eq!(answers[4], "= 1 1 1 0\n1 H 0 0\n1 V 0 0\n2 1 0 0");
    assert_eq!(answers[8], "= - V\n- V");
}

#[test]
fn genmove_swaps_only_when_told_that_it_may() {
    let answers = answers(
        &["--level", "casual"],
        "play b f6\ngenmove w\nundo\nset-swap on\ngenmove w\ngenmove w",
    );
    assert_eq!(
        [1, 4, 5].map(|at| answers[at] == "= swap-sides"),
        [false, true, false]
    );
}

#[test]
fn a_seed_repeats_a_game() {
    let game = || {
        answers(
            &[
                "--level",
                "club",
                "--seed",
                "7",
                "--threads",
                "2",
                "--move-ms",
                "600000",
            ],
            &"genmove b\ngenmove w\n".repeat(3),
        )
    };
    assert_eq!(game(), game());
}

#[test]
fn solve_says_only_what_it_has_proved_and_changes_nothing() {
    let commands = "boardsize 7\nplay b g3\nplay w f2\nplay b d3\nplay w f5\n\
                    solve black 600000\nplay b c5\nsolve white 600000\n\
                    boardsize 19\nsolve black 1\nsolve black soon";
    let answers = answers(&[], commands);
    assert_eq!(
        answers[5..10],
        ["= win c5", "=", "= loss", "=", "= unknown"]
    );
    assert!(answers[10].starts_with("? syntax error"));
}

#[test]
fn each_entry_of_hexguis_analysis_menu_works() {
    let menu = answers(&[], "hexgui-analyze_commands").remove(0);
    let command = |entry: &str| entry.rsplit('/').next().unwrap().replace("%c", "white");
    let commands: Vec<String> = menu.lines().map(command).collect();
    assert_eq!(commands.len(), 5);
    let script = format!("play b f6\n{}", commands.join("\n"));
    for answer in &answers(&["--move-ms", "20"], &script)[1..] {
        assert!(answer.starts_with("= "), "{answer}");
    }
}

#[test]
fn priors_and_values_pair_cells_with_percentages() {
    let commands = "play b f6\npriors white\nmust-play white\n\
                    boardsize 7\nplay b g3\nplay w f2\nplay b d3\nplay w f5\n\
                    priors black\nvalues black 600000\nvalues black soon";
    let answers = answers(&[], commands);
    let priors: Vec<&str> = answers[1].split(' ').skip(1).collect();
    let must_play: Vec<&str> = answers[2].split(' ').skip(1).collect();
    let percent = |pair: &[&str]| pair[1].parse::<u32>().unwrap();
    let total: u32 = priors.chunks(2).map(percent).sum();
    assert!((60..=115).contains(&total), "{priors:?}");
    assert!(priors.chunks(2).all(|pair| must_play.contains(&pair[0])));
    assert!(!must_play.contains(&"f6"));
    // Connections decide the second position.
    assert_eq!(answers[8..10], ["=", "= c5 100"]);
    assert!(answers[10].starts_with("? syntax error"));
}
