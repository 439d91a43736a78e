//! A club with some history, whose daemon serves the web pages on loopback.

use scraper::{Html, Selector};
use serde_json::Value;
use ureq::http::Response;

use super::club::Daemon;
use super::{Club, MAILDIRS, eventually, leaks, vouched};

/// The tables of a config that serves the pages, and has a second ladder.
pub const WEB: &str = "[web]\nlisten = '127.0.0.1:0'\n[ladders.big]\nsize = 19";

pub struct Site {
    pub club: Club,
    /// The URL of the site, such as `http://127.0.0.1:8080`.
    pub root: String,
    _daemon: Daemon,
}

pub fn client() -> ureq::Agent {
    ureq::Agent::config_builder()
        .proxy(None)
        .http_status_as_error(false)
        .build()
        .into()
}

/// The text of each element that the selector finds.
#[must_use]
pub fn texts(page: &str, selector: &str) -> Vec<String> {
    let page = Html::parse_document(page);
    let selector = Selector::parse(selector).unwrap();
    page.select(&selector)
        .map(|it| it.text().collect())
        .collect()
}

#[must_use]
pub fn count(page: &str, selector: &str) -> usize {
    texts(page, selector).len()
}

impl Site {
    pub fn club() -> Club {
        Club::with(&format!("{MAILDIRS}{WEB}")).today()
    }

    pub fn with_events() -> Site {
        Site::serving(Site::add_events(Site::club()))
    }

    /// Ann has beaten Bob in game 1, game 2 is in progress, and game 3 is against the bot. Ten
    /// players are in `league`, `swiss`, `cup` and `all`, and `Frühling Open` takes entries.
    pub fn add_events(mut club: Club) -> Club {
        let names = "ann bob cat eve fay greta hal ida jon maximiliane.oberhaus";
        for name in names.split(' ') {
            club.drop_in(&vouched(
                name,
                "set pictures off\nladder join\nladder join big",
            ));
        }
        club.run();
        let boards = club.friendly("");
        let [_, bob] = club.play(boards, "a4 swap c3");
        club.send(bob.reply("resign"));
        club.friendly("");
        let board = club.bot_game("ann");
        club.send(board.reply("d4"));
        for (name, format) in [
            ("swiss", "swiss"),
            ("cup", "knockout"),
            ("league", "league"),
            ("all", "round-robin"),
        ] {
            club.cli(&[
                "admin", "event", "create", name, "--format", format, "--size", "3",
            ]);
            let add = ["admin", "event", "add", name].into_iter();
            club.cli(&Vec::from_iter(add.chain(names.split(' '))));
            club.cli(&["admin", "event", "start", name]);
        }
        club.cli(&[
            "admin",
            "event",
            "create",
            "Frühling Open",
            "--format",
            "swiss",
            "--starts",
            "2999-03-01",
        ]);
        for game in club.games() {
            let id = game["id"].as_i64().unwrap();
            if game["event"] == "swiss" || (game["event"].is_string() && id % 4 == 1) {
                let loser = game["second"].as_str().unwrap();
                club.drop_in(&vouched(loser, &format!("resign {id}")));
            }
        }
        club.run();
        club
    }

    /// Ann has beaten Bob in game 1, after a swap of pieces. Game 2 is in progress, with chat and a
    /// conditional move. Game 3 is an invitation to Dan. `others` more players are on the ladder.
    pub fn with(others: usize) -> Site {
        let mut club = Site::club();
        let boards = club.friendly("swap pieces");
        let [_, bob] = club.play(boards, "a4 swap c3 b4 d4");
        club.send(bob.reply("resign"));
        let boards = club.friendly("");
        club.send(boards[0].reply("b2\nif e5 then e4\nsay whispered words"));
        club.send(vouched("ann", "challenge dan@example.org"));
        let people = ["ann", "bob"]
            .map(str::to_owned)
            .into_iter()
            .chain((0..others).map(|at| format!("player{at}")));
        for person in people {
            club.drop_in(&vouched(&person, "ladder join"));
        }
        club.run();
        Site::serving(club)
    }

    /// Players with these names are on the ladder.
    pub fn with_names(names: &[&str]) -> Site {
        let mut club = Site::club();
        for (number, name) in names.iter().enumerate() {
            let text = format!("name {name}\nladder join");
            club.drop_in(&vouched(&format!("p{number}"), &text));
        }
        club.run();
        Site::serving(club)
    }

    pub fn serving(club: Club) -> Site {
        let daemon = club.daemon();
        let root = eventually("the pages", || {
            Some(
                club.log()
                    .split_once("pages are at ")?
                    .1
                    .split_once("/\n")?
                    .0
                    .to_owned(),
            )
        });
        Site {
            club,
            root,
            _daemon: daemon,
        }
    }

    #[must_use]
    pub fn status(&self, path: &str) -> u16 {
        client()
            .get(format!("{}{path}", self.root))
            .call()
            .unwrap()
            .status()
            .as_u16()
    }

    #[track_caller]
    pub fn page(&self, path: &str) -> String {
        let mut response = client().get(format!("{}{path}", self.root)).call().unwrap();
        assert_eq!(response.status(), 200, "{path}");
        leaks::checked_page(&response.body_mut().read_to_string().unwrap())
    }

    /// The answer to a browser whose Accept-Language is `wanted`.
    #[must_use]
    pub fn get_in(&self, wanted: &str, path: &str) -> Response<String> {
        let request = client().get(format!("{}{path}", self.root));
        let response = request.header("Accept-Language", wanted).call().unwrap();
        response.map(|mut body| body.read_to_string().unwrap())
    }

    #[track_caller]
    pub fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.page(&format!("/api{path}"))).unwrap()
    }
}
