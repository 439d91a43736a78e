//! The languages of a club: those that are built in, with whatever the operator's folder adds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use unic_langid::LanguageIdentifier;

use super::command_words::ClashCheck;
use super::fluent;
use super::language::{Language, Sources};

const ENGLISH: &str = "en";
const COMMANDS_FILE: &str = "commands.toml";

/// The files of one folder of `locales/`.
pub(super) struct BuiltIn {
    pub tag: &'static str,
    pub messages: &'static str,
    pub commands: &'static str,
}

pub(super) const BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Debug)]
pub struct Languages {
    /// Each language by its tag.
    all: BTreeMap<String, Arc<Language>>,
    club: Arc<Language>,
    english: Arc<Language>,
    /// What is wrong in the operator's files, each with its file and line. A message with a fault is
    /// sent in English, so that a slip in one file stops no game.
    pub faults: Vec<String>,
}

/// The built-in languages, for a club that speaks English.
impl Default for Languages {
    fn default() -> Languages {
        Languages::with_files(Vec::new(), None)
    }
}

/// A Fluent file or a `commands.toml` from the operator's folder.
struct OperatorsFile {
    language: LanguageIdentifier,
    path: PathBuf,
    text: String,
}

impl Languages {
    /// `club` is the tag of the club's language, and `folder` is the operator's.
    pub fn load(
        club: Option<&str>,
        folder: Option<&Path>,
        clashes: ClashCheck,
    ) -> Result<Languages> {
        let mut faults = Vec::new();
        let files = folder.map(|folder| read_folder(folder, &mut faults));
        let mut languages =
            Languages::with_files(files.transpose()?.unwrap_or_default(), Some(clashes));
        languages.faults.splice(0..0, faults);
        let tag = club.unwrap_or(ENGLISH);
        let club = languages.find(tag).with_context(|| {
            let known = Vec::from_iter(languages.all.keys().map(String::as_str)).join(", ");
            format!("`language` is {tag:?}, which is none of {known}; correct it, or add its files")
        })?;
        languages.club = club.clone();
        Ok(languages)
    }

    fn with_files(files: Vec<OperatorsFile>, clashes: Option<ClashCheck>) -> Languages {
        let mut sources: BTreeMap<LanguageIdentifier, Sources> = BTreeMap::new();
        for built_in in BUILT_IN {
            let id = built_in.tag.parse().expect("a test reads every language");
            let messages = vec![built_in.messages.into()];
            let commands = vec![built_in.commands.into()];
            sources.insert(
                id,
                Sources {
                    messages,
                    commands,
                    clashes: None,
                },
            );
        }
        let english_id: LanguageIdentifier = ENGLISH.parse().expect("a valid tag");
        let original = Language::new(english_id.clone(), sources[&english_id].clone(), None);
        let original = Arc::new(original);
        for file in &files {
            let texts = sources.entry(file.language.clone()).or_default();
            texts.clashes = clashes;
            match is_fluent(&file.path) {
                true => texts.messages.push(file.text.clone().into()),
                false => texts.commands.push(file.text.clone().into()),
            }
        }
        let english = match sources.remove(&english_id) {
            Some(texts) if files.iter().any(|it| it.language == english_id) => {
                Arc::new(Language::new(english_id, texts, Some(original.clone())))
            }
            _ => original.clone(),
        };
        let others = sources
            .into_iter()
            .map(|(id, texts)| Arc::new(Language::new(id, texts, Some(english.clone()))));
        let all = others.chain([english.clone()]);
        let all = BTreeMap::from_iter(all.map(|it| (it.tag.clone(), it)));

        let mut faults = Vec::new();
        for file in files {
            let own = &all[&file.language.to_string()];
            let found = match is_fluent(&file.path) {
                true => fluent::faults(&file.text, own.bundle(), original.bundle()),
                false => {
                    // The operator's file follows the built-in one, if there is one.
                    let source = usize::from(BUILT_IN.iter().any(|it| it.tag == own.tag));
                    let all = own.command_words().faults.iter();
                    let found = all.filter(|it| it.source == source);
                    found.map(|it| (it.line, it.what.clone())).collect()
                }
            };
            for (line, fault) in found {
                faults.push(format!("{}, line {line}: {fault}", file.path.display()));
            }
        }
        Languages {
            all,
            club: english.clone(),
            english,
            faults,
        }
    }

    /// The language of the pages, and of whoever has none of their own.
    pub fn club(&self) -> &Arc<Language> {
        &self.club
    }

    /// The language of the command line, the log and JSON.
    pub fn english(&self) -> &Arc<Language> {
        &self.english
    }

    /// The language with this tag. For a tag such as `de-AT` that the club lacks, it is `de`.
    pub fn find(&self, tag: &str) -> Option<&Arc<Language>> {
        let id: LanguageIdentifier = tag.parse().ok()?;
        let exact = self.all.get(&id.to_string());
        exact.or_else(|| self.all.get(id.language.as_str()))
    }

    /// The language with this tag, or else the club's.
    pub fn find_or_club(&self, tag: Option<&str>) -> &Arc<Language> {
        tag.and_then(|tag| self.find(tag)).unwrap_or(&self.club)
    }

    /// The language with this tag, or with this name in any of the languages, whatever the case and
    /// the accents.
    pub fn named(&self, name: &str) -> Option<&Arc<Language>> {
        let tags = self
            .iter()
            .flat_map(|it| it.command_words().languages.keys(name));
        tags.chain([name]).find_map(|tag| self.find(tag))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Language>> {
        self.all.values()
    }
}

/// Reads the files, which are in a folder for each language. A file that cannot be used is
/// added to `faults`.
fn read_folder(folder: &Path, faults: &mut Vec<String>) -> Result<Vec<OperatorsFile>> {
    let mut files = Vec::new();
    for path in paths_in(folder)? {
        let tag = path.file_name().unwrap_or_default().to_string_lossy();
        let language = match tag.parse::<LanguageIdentifier>() {
            Ok(language) if path.is_dir() && language.language.as_str().len() <= 3 => language,
            _ if path.is_dir() || is_read(&path) => {
                let fix = "put the files of each language in a folder named by its tag, such as nl";
                faults.push(format!("{} is not read; {fix}", path.display()));
                continue;
            }
            _ => continue,
        };
        for path in paths_in(&path)?.into_iter().filter(|it| is_read(it)) {
            match read_text(&path) {
                Ok(text) => files.push(OperatorsFile {
                    language: language.clone(),
                    path,
                    text,
                }),
                Err(error) => faults.push(format!("{}: {error}", path.display())),
            }
        }
    }
    Ok(files)
}

fn is_read(path: &Path) -> bool {
    is_fluent(path) || path.ends_with(COMMANDS_FILE)
}

fn is_fluent(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "ftl")
}

/// What a folder holds, in order, without hidden files.
fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let cannot_read = || format!("cannot read `locales`, {}", folder.display());
    let mut paths = Vec::new();
    for entry in std::fs::read_dir(folder).with_context(cannot_read)? {
        let entry = entry.with_context(cannot_read)?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path)?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it is not in UTF-8; save it so");
    Ok(text.into_owned())
}
