//! The pages as static files, for a club that has web space and no server.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fs::{self, File, Permissions};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};

use super::pages::{Failure, HttpError, PageRequest, error_page, render};
use super::resource::Resource;
use super::site::{Export, PageContext, Site};
use crate::clock::{self, DAY, Timestamp};
use crate::config::Config;

/// Brings the site in this folder up to date.
pub fn write_site(config: &Config, path: &Path) -> Result<ExportCounts> {
    let site = Site::open(config)?;
    // One read transaction makes all pages show the same moment, though the daemon goes on.
    site.store.read().savepoint()?;
    let mut folder = SiteFolder::open(path)?;
    let export = Export {
        made_at: clock::now(),
        ..Export::default()
    };
    let fingerprint = fingerprint(&site, export.made_at)?;
    let is_current = folder.keep_if_made_from(&fingerprint);
    // These two say when the site was made. The other pages are found by following every link from
    // them, so that no link leads nowhere.
    let mut waiting = VecDeque::from([(Resource::Home, 1), (Resource::MadeAt, 1)]);
    let mut seen = HashSet::<_>::from_iter(waiting.iter().map(|(resource, _)| resource.file(1)));
    while let Some((resource, page)) = waiting.pop_front() {
        let file = resource.file(page);
        let language = site.settings.languages.club();
        let text = text_of(&PageContext::new(
            &site,
            language,
            Some(&export),
            resource,
            page,
        ))?;
        folder.write(&file, &text)?;
        for (resource, page) in export.linked.take() {
            if !is_current && seen.insert(resource.file(page)) {
                waiting.push_back((resource, page));
            }
        }
    }
    folder.finish(&fingerprint)
}

/// A hash of all that the pages are made from: the database, the config, the words, the program and
/// the date.
fn fingerprint(site: &Site, now: Timestamp) -> Result<String> {
    let hasher = &mut DefaultHasher::new();
    site.store.read().hash_for_pages(hasher)?;
    (format!("{:?}", site.settings), site.is_indexed).hash(hasher);
    site.settings.languages.club().files().hash(hasher);
    let program = std::env::current_exe().and_then(fs::metadata);
    let program = program.context("cannot find the file of this program")?;
    (program.len(), program.modified()?, now / DAY).hash(hasher);
    Ok(format!("{:016x}\n", hasher.finish()))
}

fn text_of(context: &PageContext) -> Result<String> {
    let request = &PageRequest::default();
    let body = match render(context, request) {
        Err(Failure::NotFound(missing)) => {
            error_page(context, request, HttpError::PageNotFound, &missing)
        }
        rendered => rendered,
    };
    match body {
        Ok(body) => Ok(body.text),
        Err(Failure::Internal(error)) => Err(error),
        Err(Failure::NotFound(_)) => {
            bail!("{} cannot be made", context.resource.file(context.page))
        }
    }
}

/// The file that lists which files in the folder are ours.
const LIST: &str = ".hexpost-site";
/// The file that has the [`fingerprint`] of the last complete run.
const MADE_FROM: &str = ".hexpost-made-from";

pub struct ExportCounts {
    pub files: usize,
    /// How many of the files were new or changed.
    pub written: usize,
    pub removed: usize,
}

/// The folder of a static site. It may hold other people's files too, so only the files in [`LIST`]
/// are ever replaced or removed.
struct SiteFolder {
    path: PathBuf,
    /// The list, which is kept locked. A file is added to it before it is written, so that an
    /// interrupted run leaves none of ours unlisted.
    list: File,
    /// The files of the last run.
    earlier: BTreeSet<String>,
    current: BTreeSet<String>,
    written: usize,
    /// Other people's files that have the name of a page.
    in_the_way: Vec<PathBuf>,
}

impl SiteFolder {
    fn open(path: &Path) -> Result<SiteFolder> {
        let list_path = path.join(LIST);
        let open = || {
            fs::create_dir_all(path)?;
            File::options().append(true).create(true).open(&list_path)
        };
        let list = open().with_context(|| format!("cannot write to {}", path.display()))?;
        ensure!(
            list.try_lock().is_ok(),
            "another `hexpost site` is writing to {}; wait for it to end",
            path.display()
        );
        let listed = fs::read_to_string(&list_path)
            .with_context(|| format!("cannot read {}", list_path.display()))?;
        Ok(SiteFolder {
            path: path.to_owned(),
            list,
            earlier: listed
                .lines()
                .filter(|it| is_inside(it))
                .map(str::to_owned)
                .collect(),
            current: BTreeSet::new(),
            written: 0,
            in_the_way: Vec::new(),
        })
    }

    /// Keeps all the files if the last run had this fingerprint, and none of them has been changed
    /// or deleted since. Returns whether that is so.
    fn keep_if_made_from(&mut self, fingerprint: &str) -> bool {
        let changed_at = |file: &str| self.path.join(file).metadata()?.modified();
        let is_untouched = |since| {
            let mut times = self.earlier.iter().map(|file| changed_at(file));
            !self.earlier.is_empty() && times.all(|at| at.is_ok_and(|at| at <= since))
        };
        let is_current = fs::read_to_string(self.path.join(MADE_FROM))
            .is_ok_and(|it| it == fingerprint)
            && changed_at(MADE_FROM).is_ok_and(is_untouched);
        if is_current {
            self.current.clone_from(&self.earlier);
        }
        is_current
    }

    /// Writes a file. One that has not changed is left alone, so that an upload can skip it.
    fn write(&mut self, file: &str, text: &str) -> Result<()> {
        let path = self.path.join(file);
        let is_new = !self.earlier.contains(file);
        if is_new && path.symlink_metadata().is_ok() {
            self.in_the_way.push(path);
            return Ok(());
        }
        self.current.insert(file.to_owned());
        if is_new {
            self.list.write_all(format!("{file}\n").as_bytes())?;
        } else if fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        self.written += 1;
        replace(&path, text).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Removes the pages that are gone, such as that of a player who has left.
    fn finish(self, fingerprint: &str) -> Result<ExportCounts> {
        let mut removed = 0;
        for file in self.earlier.difference(&self.current) {
            let path = self.path.join(file);
            match fs::remove_file(&path) {
                Ok(()) => removed += 1,
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => bail!("cannot remove {}: {error}", path.display()),
            }
        }
        if !self.earlier.is_subset(&self.current) {
            let lines: String = self
                .current
                .iter()
                .map(|file| format!("{file}\n"))
                .collect();
            replace(&self.path.join(LIST), &lines)?;
        }
        // This fails only at the end, so that the other pages are up to date and nobody who has
        // left stays on them.
        if let Some(path) = self.in_the_way.first() {
            bail!(
                "{} is in the way, and hexpost did not write it; move it, or name another folder",
                path.display()
            );
        }
        replace(&self.path.join(MADE_FROM), fingerprint)?;
        Ok(ExportCounts {
            files: self.current.len(),
            written: self.written,
            removed,
        })
    }
}

fn is_inside(file: &str) -> bool {
    let mut parts = Path::new(file).components();
    !file.is_empty() && parts.all(|part| matches!(part, Component::Normal(_)))
}

/// Replaces a file atomically, so that a web server never reads half a page.
fn replace(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().context("it is in no folder")?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::referee::Settings;
    use crate::store::work::{large_club, steps_of};
    use crate::web::resource::GameQuery;

    #[test]
    fn a_page_takes_no_more_work_in_a_larger_club() {
        let steps = |members| {
            let site = Site {
                store: large_club(members),
                settings: Settings::for_tests(),
                is_indexed: false,
            };
            let (language, export) = (site.settings.languages.club(), Export::default());
            let steps = |resource, page| {
                let context = PageContext::new(&site, language, Some(&export), resource, page);
                steps_of(|| drop(text_of(&context).unwrap()))
            };
            let games = || Resource::Games(GameQuery::default());
            // The first page of a list reads it for all the others.
            steps(games(), 1);
            [
                steps(games(), members / 10),
                steps(Resource::Player("member7".to_owned()), 1),
            ]
        };
        let (small, large) = (steps(30), steps(300));
        let is_level = small
            .iter()
            .zip(large)
            .all(|(small, large)| large < small * 5 / 4);
        assert!(is_level, "{small:?} and {large:?}");
    }
}
