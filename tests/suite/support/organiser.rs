//! What an organiser does, whose address is `me@example.org`.

use std::fs;

use serde_json::Value;

use super::{Club, HOUR, MAILDIRS, Mails, fresh, vouched};

impl Club {
    /// A club with an organiser. `keys` are further lines of `[club]`. It runs on the real date,
    /// like the command line.
    pub fn organised(keys: &str) -> Club {
        let tables = format!("{MAILDIRS}[club]\norganisers = ['me@example.org']\n{keys}");
        Club::with(&tables).today()
    }

    /// A club into which these people have been imported, in the order of their rungs. They have
    /// had their welcome.
    pub fn of_members(names: &str) -> Club {
        let mut club = Club::organised("[ladder]\nsize = 5");
        let rows = names.split(' ').zip(1..);
        let rows = rows.map(|(name, rung)| format!("{name},{name}@example.org,{rung}\n"));
        club.import(&format!("name,email,rank\n{}", String::from_iter(rows)));
        // The import ran on the real clock, which is by now ahead of the story's.
        club.after(HOUR);
        club
    }

    /// Carries out `admin` commands, a line each, and returns the mail that they cause.
    #[track_caller]
    pub fn admin(&mut self, lines: &str) -> Mails {
        let lines = Vec::from_iter(lines.lines().map(|line| format!("admin {line}")));
        self.admin_command(&lines.join("\n"))
    }

    /// Imports members, and returns what the command printed.
    #[track_caller]
    pub fn import(&self, csv: &str) -> String {
        fs::write(self.path("members.csv"), csv).unwrap();
        self.cli(&["import", "members", "members.csv"])
    }

    /// Mails a command, and answers its question with `yes`.
    #[track_caller]
    pub fn admin_command(&mut self, command: &str) -> Mails {
        let question = self.ask(fresh("me", command)).saying("Shall I do this?");
        self.send(question.reply("yes"))
    }

    pub fn members(&self) -> Vec<Value> {
        serde_json::from_str(&self.cli(&["members", "--json"])).unwrap()
    }

    #[track_caller]
    pub fn member(&self, person: &str) -> Value {
        let address = super::draft::address_of(person);
        let mut members = self.members().into_iter();
        members.find(|it| it["address"] == *address).unwrap()
    }

    /// A game for a rung, which one of the two resigns after two moves.
    #[track_caller]
    pub fn ladder_game(&mut self, challenger: &str, defender: &str, loser: &str) {
        let sent = self.send(vouched(challenger, &format!("ladder challenge {defender}")));
        let boards = self.play([sent.to(challenger), sent.to(defender)], "a1 b2");
        self.send(boards[usize::from(loser == defender)].reply("resign"));
    }
}
