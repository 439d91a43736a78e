//! The operator lets another engine judge positions for the coach.

use crate::support::*;

const POSITION: &str = "https://hexworld.org/board/#9c1,c3g7e5";

/// Rates the first of a few cells that is free at 83%, for whoever is to move. Like KataHex, it
/// leaves its answer open until the next command.
const ANALYSE: &str = r#"for cell in a9 b9 c9 d9 e9 f9; do
      case $stones in *" $cell"*) ;; *) break;; esac
    done
    printf '=\ninfo move %s visits 900 winrate 0.83 order 0 pv %s\n' $cell $cell; open=yes"#;

/// An engine that notes what it is told, and runs `analyse` when asked for an analysis.
fn club_with_judge(analyse: &str, more_keys: &str) -> Club {
    let club = Club::with_coach(&format!(
        "engine = 'kata'\n[bot.levels.kata]\nengine = ['sh', 'kata.sh']\n{more_keys}"
    ));
    let script = format!(
        r#"echo started >> told
while read line; do
  echo "$line" >> told
  if [ "$open" ]; then echo; open=; fi
  case $line in
    kata-analyze*) {analyse};;
    genmove*) printf '= b4\n\n';;
    clear_board) stones=; printf '=\n\n';;
    *) stones="$stones $line"; printf '=\n\n';;
  esac
done"#
    );
    std::fs::write(club.path("kata.sh"), script).unwrap();
    club
}

fn told(club: &Club) -> String {
    std::fs::read_to_string(club.path("told")).unwrap_or_default()
}

#[test]
fn one_process_judges_every_position_of_two_questions() {
    let mut club = club_with_judge(ANALYSE, "");
    club.drop_in(&vouched("ann", &format!("analyze {POSITION}")));
    club.drop_in(&vouched("bob", &format!("analyze {POSITION}")));
    let sent = club.run();
    for person in ["ann", "bob"] {
        let analysis = sent.to(person).saying("a9").saying("83%");
        assert!(!analysis.says("my own engine"));
    }
    let told = told(&club);
    assert_eq!(told.matches("started").count(), 1);
    let first_question = "boardsize 9 9\nclear_board\nplay black c3\nplay white g7\nplay black e5\n\
        kata-analyze white";
    assert!(told.contains(first_question), "{told}");
}

#[test]
fn a_proof_needs_no_judge() {
    let mut club = club_with_judge(ANALYSE, "");
    let won = "analyze https://hexworld.org/board/#3c1,b2a1";
    club.ask(vouched("ann", won)).saying("proved");
    assert_eq!(told(&club), "");
}

#[test]
fn a_judge_that_dies_between_positions_is_restarted() {
    let mut club = club_with_judge(
        &format!("{ANALYSE}; echo; read line; printf '=\\n\\n'; exit"),
        "",
    );
    let analysis = club.ask(vouched("ann", &format!("analyze {POSITION}")));
    assert!(analysis.says("83%") && !analysis.says("my own engine"));
    assert!(told(&club).matches("started").count() > 1);
}

#[test]
fn ours_stands_in_for_a_judge_that_fails_and_says_so() {
    for (analyse, more_keys) in [
        ("exit", ""),
        (r"printf '=\n'", "timeout_ms = 300"),
        (r"printf '? unknown command\n\n'", ""),
        (r"printf '=\ninfo move c3 visits 9 winrate 0.5\n'", ""),
        (ANALYSE, "largest_size = 8"),
    ] {
        let mut club = club_with_judge(analyse, more_keys);
        club.ask(vouched("ann", &format!("analyze {POSITION}")))
            .saying("the engine kata, which could not answer here")
            .saying("%");
        assert!(told(&club).matches("started").count() <= 1);
    }
}

#[test]
fn check_notices_other_cells_and_the_wrong_sides_chance() {
    let report =
        |cell, chance| format!(r"printf '=\ninfo move {cell} visits 900 winrate {chance}\n\n'");
    let always_blacks = format!(
        "case $line in *black*) {};; *) {};; esac",
        report("b4", 1),
        report("b4", 0)
    );
    for (analyse, passes, finding) in [
        (report("b4", 1), true, "kata finds a win for each colour"),
        (report("d2", 1), false, "it missed Black's win at b4"),
        (always_blacks, false, "it gives White 0% for a winning move"),
    ] {
        let output = club_with_judge(&analyse, "").piped(&["check"], b"");
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(printed.contains(finding), "{printed}");
        assert_eq!(output.status.success(), passes, "{printed}");
    }
}
