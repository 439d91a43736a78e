//! The test that keeps `docs/schema.sql` current.
//!
//! The statements in that file are generated from a freshly migrated database. Its comments and the
//! order of its tables are not generated, and are carried over each time that it is rewritten.

use std::collections::HashMap;
use std::fs;

use regex::Regex;
use rusqlite::Connection;

use super::Store;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/schema.sql");

/// The parts of the file that are not generated.
#[derive(Default)]
struct Comments {
    /// The names of the tables and views, in the file's order.
    order: Vec<String>,
    /// The comments and blank lines above each `table` and each `table.column`.
    above: HashMap<String, String>,
}

impl Comments {
    fn read(file: &str) -> Comments {
        let mut comments = Comments::default();
        let mut above = String::new();
        for line in file.lines() {
            let key = match Vec::from_iter(line.split_whitespace())[..] {
                [] | ["--", ..] => {
                    above += &format!("{line}\n");
                    continue;
                }
                ["CREATE", "TABLE" | "VIEW", name, ..] => {
                    comments.order.push(name.to_owned());
                    name.to_owned()
                }
                [column, ..] => format!("{}.{column}", comments.order.last().unwrap()),
            };
            if !above.is_empty() {
                comments.above.insert(key, std::mem::take(&mut above));
            }
        }
        comments
    }

    fn above(&self, key: &str) -> &str {
        self.above.get(key).map_or("", String::as_str)
    }
}

/// Strips the migrations' own comments and layout from a statement.
fn on_one_line(sql: &str) -> String {
    let noise = Regex::new(r#"--.*|""#).unwrap();
    Vec::from_iter(noise.replace_all(sql, "").split_whitespace()).join(" ")
}

/// Lays out a `CREATE TABLE` statement with one column on each line.
fn table_statement(table: &str, sql: &str, comments: &Comments) -> String {
    let (_, rest) = sql.split_once('(').unwrap();
    let (body, options) = rest.rsplit_once(')').unwrap();
    let mut depth = 0;
    let is_separator = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    let parts = body.split(is_separator).map(str::trim);
    let (columns, constraints): (Vec<_>, Vec<_>) =
        parts.partition(|part| part.starts_with(char::is_lowercase));

    let columns = Vec::from_iter(columns.iter().map(|it| it.split_once(' ').unwrap()));
    let width = columns.iter().map(|(name, _)| name.len()).max().unwrap();
    let columns = columns.iter().map(|(name, definition)| {
        let comment = comments.above(&format!("{table}.{name}"));
        format!("{comment}    {name:width$} {definition}")
    });
    let constraints = constraints.iter().map(|it| format!("    {it}"));
    let lines = Vec::from_iter(columns.chain(constraints)).join(",\n");
    format!("CREATE TABLE {table} (\n{lines}\n){options};\n")
}

fn generate(comments: &Comments) -> String {
    let sql = "SELECT type, tbl_name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'
               ORDER BY tbl_name, type = 'index', name";
    let store = Store::in_memory();
    let mut statements: Vec<(String, String, String)> =
        store.read().list(sql, [], |row| row.try_into()).unwrap();
    // A new table goes to the end. The sort is stable, so each table's indexes still follow it.
    statements
        .sort_by_key(|(_, table, _)| comments.order.iter().take_while(|it| *it != table).count());

    let mut file = String::new();
    for (kind, table, sql) in statements {
        if kind != "index" {
            file += comments.above(&table);
        }
        let line = on_one_line(&sql);
        file += &match kind.as_str() {
            "table" => table_statement(&table, &line, comments),
            "index" if line.len() < 100 => line + ";\n",
            "index" => line.replace(" WHERE", "\n    WHERE") + ";\n",
            _ => sql + ";\n",
        };
    }
    file
}

#[test]
fn the_schema_file_is_current_and_explains_each_table() {
    let file = fs::read_to_string(PATH).unwrap();
    let comments = Comments::read(&file);
    let current = generate(&comments);
    if current != file {
        fs::write(PATH, current).unwrap();
        panic!("docs/schema.sql was out of date and has been rewritten; review and commit it");
    }
    for table in &comments.order {
        let has_comment = comments.above(table).contains("--");
        assert!(has_comment, "say in docs/schema.sql what {table} is for");
    }
    let empty = Connection::open_in_memory().unwrap();
    empty.execute_batch(&file).unwrap();
}
