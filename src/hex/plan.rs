//! Conditional moves: answers that a player gives in advance, such as `if a1 then b1`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Move;

const ANY: &str = "any";

/// A move of the opponent's, and the answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Exchange {
    /// `None` stands for `any`, which matches every stone that has no answer of its own.
    pub theirs: Option<Move>,
    pub answer: Move,
}

/// A tree of conditional moves, stored as a list of paths that each start at the current position.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
    paths: Vec<Vec<Exchange>>,
}

impl Plan {
    pub fn paths(&self) -> &[Vec<Exchange>] {
        &self.paths
    }

    /// Adds a path, in place of any that gives another answer in the same position.
    pub fn add(&mut self, path: Vec<Exchange>) {
        if self.paths.iter().any(|old| old.starts_with(&path)) {
            return;
        }
        // Two paths are compatible only if they first differ in a move of the opponent's.
        self.paths.retain(|old| {
            let fork = old.iter().zip(&path).find(|(old, new)| old != new);
            fork.is_some_and(|(old, new)| old.theirs != new.theirs)
        });
        self.paths.push(path);
    }

    /// Returns the answer to the opponent's move, if there is one, and keeps only the branches that
    /// continue from it.
    pub fn follow(&mut self, theirs: Move) -> Option<Move> {
        let starts_with =
            |path: &[Exchange], theirs| path.first().is_some_and(|it| it.theirs == theirs);
        let is_named = self
            .paths
            .iter()
            .any(|path| starts_with(path, Some(theirs)));
        // A swap changes sides or colours, so an answer to "any move" is not meant for it.
        let branch = (is_named || theirs == Move::Swap).then_some(theirs);
        self.paths.retain(|path| starts_with(path, branch));
        let answer = self.paths.first().map(|path| path[0].answer);
        self.paths = self
            .paths
            .iter()
            .filter(|path| path.len() > 1)
            .map(|path| path[1..].to_vec())
            .collect();
        answer
    }

    /// Parses the `Display` form.
    pub fn parse(text: &str) -> Option<Plan> {
        let exchange = |words: &[&str]| {
            let ["if", theirs, "then", answer] = *words else {
                return None;
            };
            let theirs = match theirs {
                ANY => None,
                named => Some(Move::named(named)?),
            };
            let answer = Move::named(answer)?;
            Some(Exchange { theirs, answer })
        };
        let path = |line: &str| {
            Vec::from_iter(line.split(' '))
                .chunks(4)
                .map(exchange)
                .collect()
        };
        let paths = text.lines().map(path).collect::<Option<_>>()?;
        Some(Plan { paths })
    }
}

impl fmt::Display for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.theirs {
            Some(theirs) => write!(f, "if {theirs} then {}", self.answer),
            None => write!(f, "if {ANY} then {}", self.answer),
        }
    }
}

/// Writes a line for each path, in the form of the command that adds it.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for path in &self.paths {
            let exchanges: Vec<String> = path.iter().map(Exchange::to_string).collect();
            writeln!(f, "{}", exchanges.join(" "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(lines: &str) -> Plan {
        let mut plan = Plan::default();
        for path in Plan::parse(lines).unwrap().paths {
            plan.add(path);
        }
        plan
    }

    #[test]
    fn branches_stand_together_and_a_new_answer_replaces_the_old() {
        let tree = "if a1 then b1 if c1 then d1\nif a1 then b1 if c2 then d2\nif swap then b2\n";
        assert_eq!(plan(tree).to_string(), tree);
        assert_eq!(
            plan(&format!("if a1 then b1\n{tree}if a1 then b1")).to_string(),
            tree
        );
        assert_eq!(
            plan(&format!("{tree}if a1 then e5")).to_string(),
            "if swap then b2\nif a1 then e5\n"
        );
    }

    #[test]
    fn any_answers_every_stone_that_has_no_answer_of_its_own_but_not_a_swap() {
        let tree = plan("if any then b1 if c1 then d1\nif a2 then b2");
        let answer = |theirs| tree.clone().follow(Move::named(theirs).unwrap());
        let expected = [Move::named("b2"), Move::named("b1"), None];
        assert_eq!(["a2", "a3", "swap"].map(answer), expected);
    }

    #[test]
    fn following_a_move_keeps_only_what_lies_below_it() {
        let mut tree = plan("if a1 then b1 if c1 then d1\nif a2 then b2");
        assert_eq!(tree.follow(Move::named("a1").unwrap()), Move::named("b1"));
        assert_eq!(tree.to_string(), "if c1 then d1\n");
        assert_eq!(tree.follow(Move::named("a2").unwrap()), None);
        assert_eq!(tree, Plan::default());
    }
}
