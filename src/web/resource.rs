//! What the site has, and where: each resource's path on the server and its file in a static site.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::club::{GameId, Status, short_hash};
use crate::ladder::LadderName;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
/// A longer name is cut and given a hash, since a file's name has room for only 255 bytes.
const LONGEST_PLAIN_NAME: usize = 150;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Resource {
    Home,
    Ladder(LadderName),
    Games(GameQuery),
    Game(GameId),
    /// A game as SGF.
    Record(GameId),
    /// The players whose name contains this text.
    Players(String),
    Player(String),
    Events,
    /// An event, by its key, and a season of it. `None` is the latest season.
    Event(String, Option<u32>),
    Asset(Asset),
    /// The script that tells each page of a static site when the site was made. If the pages said
    /// that themselves, every one of them would change in every run.
    MadeAt,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct GameQuery {
    pub player: Option<String>,
    pub status: Option<Status>,
    pub opponent: Option<Opponent>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Opponent {
    People,
    Bot,
    Named(String),
}

impl Opponent {
    pub fn name(&self) -> &str {
        match self {
            Opponent::People => "people",
            Opponent::Bot => "bot",
            Opponent::Named(name) => name,
        }
    }

    pub fn named(name: &str) -> Opponent {
        let mut kinds = [Opponent::People, Opponent::Bot].into_iter();
        let kind = kinds.find(|kind| kind.name().eq_ignore_ascii_case(name));
        kind.unwrap_or_else(|| Opponent::Named(name.to_owned()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Asset {
    pub name: &'static str,
    pub media_type: &'static str,
    pub text: &'static str,
}

impl Asset {
    pub const STYLE: Asset = Asset {
        name: "style.css",
        media_type: "text/css",
        text: include_str!("../../templates/web/style.css"),
    };
    pub const VIEWER: Asset = Asset {
        name: "viewer.js",
        media_type: "text/javascript",
        text: include_str!("../../templates/web/viewer.js"),
    };
    /// Only a static site needs this, since the server does its own searching.
    pub const SEARCH: Asset = Asset {
        name: "search.js",
        media_type: "text/javascript",
        text: include_str!("../../templates/web/search.js"),
    };
}

impl Resource {
    /// The path on the server, such as `/games?state=active&page=2`.
    pub fn path(&self, page: u32) -> String {
        let escape = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
        let segments: Vec<String> = self.segments().iter().map(|it| escape(it)).collect();
        let mut path = format!(
            "/{}{}",
            segments.join("/"),
            self.extension().unwrap_or_default()
        );
        for (at, (key, value)) in self.parameters(page).iter().enumerate() {
            let mark = if at == 0 { '?' } else { '&' };
            path += &format!("{mark}{key}={}", escape(value));
        }
        path
    }

    /// The file in a static site, such as `games.state-active.page-2.html`. No player's or event's
    /// name can make it collide with another file, or lead out of its folder.
    pub fn file(&self, page: u32) -> String {
        let mut file = match self {
            Resource::Home => "index".to_owned(),
            Resource::Asset(asset) => return asset.name.to_owned(),
            Resource::MadeAt => return "made.js".to_owned(),
            _ => Vec::from_iter(self.segments().iter().map(|it| plain(it))).join("/"),
        };
        for (key, value) in self.parameters(page) {
            file += &format!(".{key}-{}", plain(&value));
        }
        file + self.extension().unwrap_or(".html")
    }

    fn segments(&self) -> Vec<String> {
        let (list, item) = match self {
            Resource::Home | Resource::MadeAt => return Vec::new(),
            Resource::Ladder(name) => ("ladder", (!name.is_main()).then(|| name.to_string())),
            Resource::Games(_) => ("games", None),
            Resource::Game(id) | Resource::Record(id) => ("games", Some(id.to_string())),
            Resource::Players(_) => ("players", None),
            Resource::Player(name) => ("players", Some(name.clone())),
            Resource::Events => ("events", None),
            Resource::Event(key, _) => ("events", Some(key.clone())),
            Resource::Asset(asset) => (asset.name, None),
        };
        std::iter::once(list.to_owned()).chain(item).collect()
    }

    fn extension(&self) -> Option<&'static str> {
        matches!(self, Resource::Record(_)).then_some(".sgf")
    }

    fn parameters(&self, page: u32) -> Vec<(&'static str, String)> {
        let mut parameters = match self {
            Resource::Games(query) => vec![
                ("player", query.player.clone()),
                ("state", query.status.map(|it| it.to_string())),
                (
                    "opponent",
                    query.opponent.as_ref().map(|it| it.name().to_owned()),
                ),
            ],
            Resource::Players(search) if !search.is_empty() => vec![("q", Some(search.clone()))],
            Resource::Event(_, season) => vec![("season", season.map(|it| it.to_string()))],
            _ => Vec::new(),
        };
        parameters.push(("page", (page > 1).then(|| page.to_string())));
        let given = parameters
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)));
        given.collect()
    }
}

/// Encodes a name in characters that every file system and web host leaves alone. For example, `Ann
/// Smith` becomes `ann_20_smith`.
fn plain(name: &str) -> String {
    let mut plain = String::new();
    for c in name.chars() {
        if c.is_ascii_alphanumeric() || c == '-' {
            plain.push(c.to_ascii_lowercase());
        } else {
            plain += &format!("_{:x}_", u32::from(c));
        }
    }
    if plain.len() > LONGEST_PLAIN_NAME {
        let hash = short_hash(plain.as_bytes());
        plain.replace_range(LONGEST_PLAIN_NAME.., &format!("_{hash:x}"));
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text_in_a_path_and_in_a_file_name() {
        let resource = Resource::Player("../É?#.page-2".to_owned());
        assert_eq!(resource.path(3), "/players/..%2F%C3%89%3F%23.page-2?page=3");
        assert_eq!(
            resource.file(3),
            "players/_2e__2e__2f__c9__3f__23__2e_page-2.page-3.html"
        );
        let [one, other] = ["𠀀", "𠀁"].map(|end| Resource::Player("𠀀".repeat(39) + end).file(1));
        assert!(one != other && one.len() < 255);
    }
}
