//! Conditional moves.

use std::fmt;

use super::Move;

/// A tree of conditional moves, kept as its paths. Each starts at the current position, and is made
/// of pairs: a move of the opponent's, and the answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
    paths: Vec<Vec<Move>>,
}

impl Plan {
    pub fn paths(&self) -> &[Vec<Move>] {
        &self.paths
    }

    /// Adds a path, in place of any that gives another answer in the same position.
    pub fn add(&mut self, path: Vec<Move>) {
        if self.paths.iter().any(|old| old.starts_with(&path)) {
            return;
        }
        // Two paths can stand together only if they part at a move of the opponent's.
        self.paths.retain(|old| {
            let fork = old.iter().zip(&path).position(|(old, new)| old != new);
            fork.is_some_and(|index| index % 2 == 0)
        });
        self.paths.push(path);
    }

    /// The answer to the opponent's move, if there is one. Only the branches below it stay.
    pub fn follow(&mut self, theirs: Move) -> Option<Move> {
        self.paths.retain(|path| path.first() == Some(&theirs));
        let answer = self.paths.first().and_then(|path| path.get(1)).copied();
        self.paths = self
            .paths
            .iter()
            .filter(|path| path.len() > 2)
            .map(|path| path[2..].to_vec())
            .collect();
        answer
    }

    /// Reads what [`Plan`] displays as.
    pub fn parse(text: &str) -> Option<Plan> {
        let path = |line: &str| {
            line.split(' ')
                .filter(|word| !matches!(*word, "if" | "then"))
                .map(Move::named)
                .collect()
        };
        let paths = text.lines().map(path).collect::<Option<_>>()?;
        Some(Plan { paths })
    }
}

/// A line for each path, as it is typed.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for path in &self.paths {
            let words: Vec<String> = path
                .iter()
                .zip(["if", "then"].iter().cycle())
                .map(|(mv, word)| format!("{word} {mv}"))
                .collect();
            writeln!(f, "{}", words.join(" "))?;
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
    fn following_a_move_keeps_only_what_lies_below_it() {
        let mut tree = plan("if a1 then b1 if c1 then d1\nif a2 then b2");
        assert_eq!(tree.follow(Move::named("a1").unwrap()), Move::named("b1"));
        assert_eq!(tree.to_string(), "if c1 then d1\n");
        assert_eq!(tree.follow(Move::named("a2").unwrap()), None);
        assert_eq!(tree, Plan::default());
    }
}
