//! What `hexpost check` prints.

use std::io::{Write, stdout};

use anyhow::Result;

use crate::daemon::one_line;

/// A line for each finding, as it is made.
#[derive(Default)]
pub struct Report {
    pub failures: Vec<String>,
}

impl Report {
    pub fn judge(&mut self, what: &str, outcome: Result<String>) -> Result<()> {
        match outcome {
            Ok(found) => self.print("ok", what, &found),
            Err(error) => {
                self.failures.push(one_line(&error));
                self.print("FAIL", what, &one_line(&error))
            }
        }
    }

    /// Something to know or to improve, with which the server works all the same.
    pub fn note(&self, what: &str, text: &str) -> Result<()> {
        self.print("note", what, text)
    }

    fn print(&self, mark: &str, what: &str, text: &str) -> Result<()> {
        Ok(writeln!(stdout(), "{mark:5} {what:12} {text}")?)
    }
}
