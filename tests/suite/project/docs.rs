//! The commands in the docs work as printed, and their links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::support::scripted::{Imap, Smtp};
use crate::support::*;

fn source_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A page's lines, each with the language of the code block that it is in, if any.
fn lines_of(page: &Path) -> Vec<(Option<String>, String)> {
    let mut lines = Vec::new();
    let mut language = None;
    for line in fs::read_to_string(page).unwrap().lines() {
        match line.strip_prefix("```") {
            Some(name) if language.is_none() => language = Some(name.to_owned()),
            Some(_) => language = None,
            None => lines.push((language.clone(), line.to_owned())),
        }
    }
    lines
}

/// A reader who types a page's commands, in a folder that stands in for the source's. Their mail
/// provider is a pair of servers on loopback.
struct Reader {
    club: Club,
    imap: Imap,
    smtp: Smtp,
    /// What the last command printed.
    printed: String,
    /// The commands of `hexpost` that have worked, such as `init`.
    tried: Vec<String>,
}

impl Reader {
    fn following(page: &str) -> Reader {
        let club = Club::new();
        fs::remove_file(club.path("config.toml")).unwrap();
        let imap = Imap::start();
        let smtp = Smtp::delivering_to(&imap);

        let mut reader = Reader {
            club,
            imap,
            smtp,
            printed: String::new(),
            tried: Vec::new(),
        };
        for (language, line) in lines_of(&source_folder().join(page)) {
            if language.as_deref() == Some("sh") {
                reader.enter(&line);
            }
        }
        reader
    }

    fn enter(&mut self, line: &str) {
        if line.starts_with("# Now do what init has printed") {
            return self.do_what_init_printed();
        }
        let words: Vec<&str> = line
            .split_whitespace()
            .take_while(|word| *word != "#")
            .collect();
        match words[..] {
            ["hexpost", ref arguments @ ..] | ["cargo", "run", "--", ref arguments @ ..] => {
                self.hexpost(arguments)
            }
            // `.ci/run` does these.
            ["cargo", "test"]
            | ["deploy/package"]
            | ["cargo", "install", "--locked", "--path", "."] => {}
            // These would change this system. `servers/package.rs` tries the package on a copy of it.
            ["sudo", ..] => {}
            ["openssl", "genrsa", "-out", key, _] => {
                assert!(self.club.path(key).parent().unwrap().is_dir(), "{line}")
            }
            _ => panic!("this test does not know how to run: {line}"),
        }
    }

    fn hexpost(&mut self, arguments: &[&str]) {
        let command = match arguments {
            ["--config", config, command, ..] => {
                // Until its hosts are corrected, the config names servers that are not ours.
                let config = fs::read_to_string(self.club.path(config)).unwrap();
                assert_eq!(config.matches("host = '127.0.0.1'").count(), 2, "{config}");
                *command
            }
            _ => arguments[0],
        };
        match command {
            "play" => {
                let output = self.club.piped(arguments, b"f6\n");
                let shown = String::from_utf8(output.stdout).unwrap();
                assert!(
                    output.status.success() && shown.contains("You played f6"),
                    "{shown}"
                );
            }
            "run" => self.serve_a_player(arguments),
            _ => self.printed = self.club.cli(arguments),
        }
        self.tried.push(command.to_owned());
    }

    fn do_what_init_printed(&self) {
        for named in [
            "club/config.toml",
            "club/password.txt",
            "`host`",
            "`operator`",
        ] {
            assert!(self.printed.contains(named), "{}", self.printed);
        }
        fs::write(self.club.path("club/password.txt"), "hunter2\n").unwrap();
        let path = self.club.path("club/config.toml");
        let mut config = fs::read_to_string(&path)
            .unwrap()
            .replace("#operator =", "operator =");
        for (protocol, port) in [("imap", self.imap.port), ("smtp", self.smtp.port)] {
            let guess =
                format!(r#"host = "{protocol}\.example\.org"\nport = \d+\nsecurity = "tls""#);
            let ours = format!("host = '127.0.0.1'\nport = {port}\nsecurity = 'none'");
            config = Regex::new(&guess)
                .unwrap()
                .replace(&config, ours)
                .into_owned();
        }
        // Our IMAP server has no IDLE.
        fs::write(
            path,
            config.replace("[inbox]\n", "[inbox]\npoll_seconds = 1\n"),
        )
        .unwrap();
    }

    fn serve_a_player(&self, arguments: &[&str]) {
        let log = fs::File::create(self.club.path("log")).unwrap();
        let daemon = Daemon::start(self.club.command(arguments).stderr(log));
        // Mail that arrives before the daemon first reads the mailbox is not answered.
        eventually("the first look at the mailbox", || {
            self.club.log().contains("first run").then_some(())
        });
        let play = fresh("ann", "play").with("To", "hex@example.org");
        self.imap.mailbox.lock().unwrap().push(play.bytes());
        let board = eventually("a board for Ann", || {
            let mailbox = self.imap.mailbox.lock().unwrap();
            let is_for_ann = |raw: &&Vec<u8>| String::from_utf8_lossy(raw).contains("\nTo: ann@");
            mailbox.iter().find(is_for_ann).map(|raw| Mail::parse(raw))
        });
        board.saying("new game");
        assert!(daemon.stop());
    }
}

#[test]
fn the_readmes_commands_work_in_order() {
    assert_eq!(Reader::following("README.md").tried, ["play"]);
}

#[test]
fn the_operators_commands_work_in_order() {
    assert_eq!(
        Reader::following("docs/operating.md").tried,
        ["init", "check", "run"]
    );
}

/// A page without its code blocks.
fn prose_of(page: &Path) -> String {
    let lines = lines_of(page)
        .into_iter()
        .filter(|(language, _)| language.is_none());
    lines.map(|(_, line)| line + "\n").collect()
}

/// Whether one of a page's headings has this anchor, as GitHub spells them.
fn has_anchor(page: &Path, anchor: &str) -> bool {
    let spell = |heading: &str| {
        let words = heading
            .trim_start_matches('#')
            .trim()
            .to_lowercase()
            .replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
    };
    prose_of(page)
        .lines()
        .any(|line| line.starts_with('#') && spell(line) == anchor)
}

/// The relative links of a page whose file or heading does not exist.
fn broken_links(page: &Path) -> Vec<String> {
    let link = Regex::new(r"\]\(([^)\s]+)\)").unwrap();
    let mut broken = Vec::new();
    for found in link.captures_iter(&prose_of(page)) {
        let target = &found[1];
        if target.contains(':') {
            continue;
        }
        let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
        let path = if file.is_empty() {
            page.to_owned()
        } else {
            page.with_file_name(file)
        };
        let leads_somewhere = path.exists() && (anchor.is_empty() || has_anchor(&path, anchor));
        if !leads_somewhere {
            broken.push(target.to_owned());
        }
    }
    broken
}

#[test]
fn a_link_to_a_missing_file_or_heading_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.md");
    let text = "## The `run` command, again
[a](#the-run-command-again) [b](page.md) [c](https://example.org/#x)
[d](page.md#a-comment) [e](other.md)
```sh
# A comment
```";
    fs::write(&page, text).unwrap();
    assert_eq!(broken_links(&page), ["page.md#a-comment", "other.md"]);
}

#[test]
fn each_link_in_the_docs_leads_to_a_file_and_a_heading() {
    let mut pages: Vec<PathBuf> = vec![source_folder().join("README.md")];
    for entry in fs::read_dir(source_folder().join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    assert!(pages.len() > 1);
    for page in pages {
        let broken = broken_links(&page);
        assert!(broken.is_empty(), "{}: {broken:?}", page.display());
    }
}
