//! Choosing the parts of a benchmark.

/// Runs the parts that the command line names, or all of them.
pub fn run(parts: &[(&str, fn())]) {
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_part = |name: &String| parts.iter().any(|part| part.0 == name);
    assert!(
        asked.iter().all(is_part),
        "there is no such part: {asked:?}"
    );
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|it| it == name) {
            run();
        }
    }
}
