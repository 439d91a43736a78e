//! Columns for the terminal.

use std::io::{Write, stdout};

use anyhow::Result;

pub fn print_table(headings: &[&str], body: impl Iterator<Item = Vec<String>>) -> Result<()> {
    let mut rows = vec![Vec::from_iter(headings.iter().map(ToString::to_string))];
    rows.extend(body);
    let widest = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..headings.len()).map(widest).collect();
    let mut out = stdout().lock();
    for row in &rows {
        let mut line = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            line += &format!("{cell:width$}  ");
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
