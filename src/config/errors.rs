//! Turning a TOML error into one line that says how to fix it. The faulty line of the config is
//! never repeated, because it may hold a password.

use super::EXAMPLE;

pub(super) fn explain(error: &toml::de::Error, text: &str) -> String {
    let message = error.message().lines().next().unwrap_or_default();
    let named: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let start = error.span().map_or(0, |span| span.start);
    let line = text.get(..start).unwrap_or_default().matches('\n').count() + 1;
    match named[..] {
        [key] if message.starts_with("missing field") => {
            let place = text[start..].lines().next().filter(|first| {
                !["address", "inbox", "outbox"].contains(&key) && first.starts_with('[')
            });
            format!(
                "`{key}` is missing{}; add it, as in config.example.toml",
                place.map(|it| format!(" from {it}")).unwrap_or_default()
            )
        }
        [key, ref known @ ..] if message.starts_with("unknown field") => {
            match where_key_belongs(key) {
                Some(home) => format!("line {line}: unknown key `{key}` here; move it {home}"),
                None => format!(
                    "line {line}: unknown key `{key}`; did you mean `{}`?",
                    nearest(key, known)
                ),
            }
        }
        [value, ref known @ ..] if message.starts_with("unknown variant") => {
            format!(
                "line {line}: \"{value}\" is not one of the choices; write one of \"{}\"",
                known.join("\", \"")
            )
        }
        _ => format!(
            "line {line}: {message}; compare it with config.example.toml \
             (text needs plain double quotes, and numbers none)"
        ),
    }
}

fn nearest<'a>(key: &str, known: &[&'a str]) -> &'a str {
    let key = key.to_lowercase();
    let likeness = |candidate: &&str| strsim::jaro_winkler(&key, candidate);
    known
        .iter()
        .copied()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap_or_default()
}

/// Says in which table the example config has this key, if it has it.
fn where_key_belongs(key: &str) -> Option<String> {
    let mut table = None;
    for line in EXAMPLE.lines().map(|line| line.trim_start_matches('#')) {
        if line.starts_with('[') {
            table = Some(line);
        } else if line.split_once(" = ").is_some_and(|(name, _)| name == key) {
            return Some(table.map_or("above the first [table]".to_owned(), |table| {
                format!("under {table}")
            }));
        }
    }
    None
}
