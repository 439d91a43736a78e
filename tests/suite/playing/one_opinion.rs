//! The coach agrees with itself, and says when it has changed its mind or is only estimating.

use regex::Regex;

use crate::support::*;

/// The HexWorld link of a game between two steps of the bot, and its number of moves.
fn bots_game(club: &Club, side: usize, seed: usize) -> (String, usize) {
    // A strong first stone would decide the game.
    let mut moves = vec!["a3".to_owned()];
    let colors = || ["b", "w"].into_iter().cycle();
    loop {
        let played = moves.iter().zip(colors());
        let played =
            String::from_iter(played.map(|(cell, color)| format!("play {color} {cell}\n")));
        let color = colors().nth(moves.len()).unwrap();
        let input = format!("boardsize {side}\n{played}genmove {color}\n");
        let level = (9 + seed % 5 + moves.len() % 2).to_string();
        let seed = (1_000 * seed + moves.len()).to_string();
        let output = club.piped(
            &["gtp", "--level", &level, "--seed", &seed],
            input.as_bytes(),
        );
        let answers = String::from_utf8(output.stdout).unwrap();
        match answers.split_whitespace().last().unwrap() {
            "resign" => break,
            cell => moves.push(cell.to_owned()),
        }
    }
    let link = format!("hexworld.org/board/#{side},{}", moves.concat());
    (link, moves.len())
}

fn flat(mail: &Mail) -> String {
    Vec::from_iter(mail.text.split_whitespace()).join(" ")
}

/// A turning point, as a review words it.
struct Point {
    number: usize,
    cell: String,
    verdict: String,
    better: String,
}

fn turning_points(review: &Mail) -> Vec<Point> {
    let point =
        r"turning point at move (\d+)[^A-Z]*(.*?([a-z]\d+).*?) (?:It is pun|I expect|This is)";
    let point = format!(r"{point}.*?(?:Better is|I prefer) ([a-z]\d+)");
    let text = flat(review);
    let point = Regex::new(&point).unwrap();
    let points = Vec::from_iter(point.captures_iter(&text).map(|it| Point {
        number: it[1].parse().unwrap(),
        verdict: it[2].to_owned(),
        cell: it[3].to_owned(),
        better: it[4].to_owned(),
    }));
    assert_eq!(points.len(), text.matches("turning point at").count());
    points
}

impl Point {
    /// Black's chance in percent before the move and after it.
    fn chances(&self) -> [f32; 2] {
        let figure = Regex::new(r"(\d+)%").unwrap();
        let figures = figure.captures_iter(&self.verdict);
        let for_mover = match Vec::from_iter(figures.map(|it| it[1].parse().unwrap()))[..] {
            [before, after] => [before, after],
            [before] if self.verdict.contains("loses") => [before, 0.0],
            [after] => [100.0, after],
            _ => [100.0, 0.0],
        };
        for_mover.map(|it| if self.number % 2 == 1 { it } else { 100.0 - it })
    }
}

/// The chance in percent that the text chart shows after this move, if it has a column for it.
fn charted(review: &Mail, number: usize, moves: usize) -> Option<f32> {
    let columns = moves.min(48);
    let column = (0..columns).find(|column| (column + 1) * moves / columns == number)?;
    let rows = review.text.lines().skip_while(|it| !it.contains("100% |"));
    let mut rows = rows.take(9).map(|it| it.rsplit('|').next().unwrap());
    let row = rows.position(|it| it.as_bytes().get(column) == Some(&b'*'))?;
    Some(100.0 - 12.5 * row as f32)
}

/// Reviews pasted games, and asks `why not` about each turning point. Each mail is answered by a
/// new run of the server. Returns how many turning points and points of charts were compared.
fn check_agreement(side: usize, games: usize, positions: u32) -> [usize; 2] {
    let coach = format!("[coach]\npositions = {positions}\nquestions_per_day = 1000");
    let mut club = Club::with(&format!("{MAILDIRS}{coach}"));
    let mut compared = [0, 0];
    for seed in 0..games {
        let reader = format!("reader{seed}");
        let (link, moves) = bots_game(&club, side, seed);
        let review = club.ask(vouched(&reader, &format!("review {link}")));
        for point in turning_points(&review) {
            let answer = club.ask(review.reply(&format!("why not {}", point.cell)));
            let answer = answer.saying(&point.verdict).saying(&point.better);
            assert!(!answer.says("changed my"), "{}", answer.text);
            compared[0] += 1;
            for (number, said) in (point.number - 1..).zip(point.chances()) {
                if let Some(drawn) = charted(&review, number, moves) {
                    // Half a row of the chart, and the rounding of the text.
                    assert!((drawn - said).abs() <= 6.75, "{number}: {}", review.text);
                    compared[1] += 1;
                }
            }
        }
    }
    compared
}

#[test]
fn a_reviews_text_its_chart_and_why_not_agree() {
    let compared = check_agreement(8, 2, 200);
    assert!(compared.iter().all(|&count| count > 1), "{compared:?}");
}

#[test]
#[ignore = "takes minutes"]
fn they_agree_in_twenty_games_at_the_default_work() {
    let [points, charted] = check_agreement(11, 20, 10_000);
    println!("{points} turning points and {charted} points of charts agree");
    assert!(points >= 20 && charted >= 20);
}

#[test]
fn a_deeper_look_gives_the_old_figure_and_its_own_stands_from_then_on() {
    let mut club = Club::with(&format!("{MAILDIRS}[coach]\npositions = 10"));
    let question = || vouched("ann", "why not a1\nhexworld.org/board/#9,a2e5");
    let figure = |mail: &Mail| mail.word_after("chance from about");
    let first = club.ask(question());
    let deeper = club.ask(first.reply("deeper"));
    let deeper = deeper.saying("changed my view").saying(&figure(&first));
    assert_ne!(figure(&deeper), figure(&first));
    let again = club.ask(question());
    assert!(figure(&again) == figure(&deeper) && !again.says("changed my"));
}

#[test]
fn a_figure_stands_for_every_image_of_its_position_until_more_work_changes_it() {
    let mut club = Club::with(&format!("{MAILDIRS}[coach]\npositions = 10"));
    let analyze =
        |person, moves| vouched(person, &format!("analyze hexworld.org/board/#9,{moves}"));
    let figure = |mail: &Mail| mail.word_after("winning chance of about");
    let first = club.ask(analyze("ann", "a2e5"));
    let first = first.saying("only a rough estimate so early in the game");
    assert!(!first.says("reason") && !first.says("changed my"));
    let turned = club.ask(analyze("ann", "i8e5"));
    assert_eq!(figure(&turned), figure(&first));

    club.configure(&format!("{MAILDIRS}[coach]\npositions = 100"));
    club.ask(analyze("ann", "a2e5"))
        .saying("has changed my view")
        .saying(&format!("Black's chance here at {}", figure(&first)));
    assert!(!club.ask(analyze("ann", "a2e5")).says("changed my"));
    assert!(!club.ask(analyze("bob", "a2e5")).says("changed my"));

    let stored = |club: &Club| club.rows("SELECT id FROM evaluation", |_| Ok(())).len();
    assert!(stored(&club) > 0);
    club.daily(32);
    assert_eq!(stored(&club), 0);
}
