//! Lists the languages in `locales/` for `src/wording/languages.rs`, so that adding one touches no
//! Rust file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut rows = Vec::new();
    for entry in fs::read_dir("locales")? {
        let folder = entry?.path();
        let Some(tag) = folder.file_name().filter(|_| folder.is_dir()) else {
            continue;
        };
        let [messages, commands] = ["messages.ftl", "commands.toml"].map(|name| {
            let file = Path::new("/").join(&folder).join(name);
            match folder.join(name).exists() {
                true => format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))"),
                false => "\"\"".to_owned(),
            }
        });
        rows.push(format!(
            "BuiltIn {{ tag: {tag:?}, messages: {messages}, commands: {commands} }}"
        ));
    }
    rows.sort();
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    let list = format!("&[{}]", rows.join(", "));
    fs::write(Path::new(&out).join("languages.rs"), list)
}
