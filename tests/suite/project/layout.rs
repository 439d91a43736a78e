//! The source is laid out as docs/architecture.md says.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_under(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// What the first group of the pattern matches, each time.
fn found_in(file: &Path, pattern: &str) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(&text)
        .map(|found| found[1].to_owned())
        .collect()
}

#[test]
fn a_module_uses_only_those_above_it_in_the_table() {
    let table = found_in(&root().join("docs/architecture.md"), r"(?m)^\| `(\w+)` \|");
    let rank = |module: &str| table.iter().position(|listed| listed == module);
    let source = root().join("src");
    for file in files_under(&source) {
        let path = file.strip_prefix(&source).unwrap().to_str().unwrap();
        let module = path.split(['/', '.']).next().unwrap();
        if !path.ends_with(".rs") || ["lib", "main"].contains(&module) {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("the table lacks {module}"));
        for used in found_in(&file, r"crate::(\w+)") {
            assert!(
                rank(&used).is_none_or(|other| other <= own),
                "{path} uses {used}"
            );
        }
    }
}

#[test]
fn the_files_that_a_mail_goes_through_exist() {
    let files = found_in(
        &root().join("docs/architecture.md"),
        r"`(?:src/)?(\w+/[\w/]+\.rs)`",
    );
    assert!(files.len() > 10);
    for file in files {
        assert!(root().join("src").join(&file).exists(), "{file}");
    }
}

#[test]
fn the_rules_of_a_game_do_not_import_each_other_in_a_circle() {
    let mut imports: Vec<(String, Vec<String>)> = Vec::new();
    for file in files_under(&root().join("src/referee/games")) {
        let paths = found_in(&file, r"(?m)^use (?:super|crate::referee::games)::([^;]+);");
        let words = paths
            .iter()
            .flat_map(|path| path.split(['{', '}', ',', ':', ' ', '\n']));
        let name = file.file_stem().unwrap().to_str().unwrap();
        imports.push((name.to_owned(), words.map(str::to_owned).collect()));
    }
    assert!(imports.iter().any(|(_, used)| !used.is_empty()));

    // Takes away the files that import none of the rest, until only circles are left.
    loop {
        let left: Vec<String> = imports.iter().map(|(name, _)| name.clone()).collect();
        imports.retain(|(_, used)| used.iter().any(|name| left.contains(name)));
        if imports.len() == left.len() {
            return assert!(left.is_empty(), "these import each other: {left:?}");
        }
    }
}
