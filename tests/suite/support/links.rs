//! The `mailto:` links of a mail, and what a mail program makes of them.

use percent_encoding::percent_decode_str;
use scraper::{Html, Node, Selector};

use super::{Draft, Mail, fresh, pseudo};

impl Mail {
    /// The command that each link would send, in order.
    pub fn taps(&self) -> Vec<String> {
        self.links().iter().map(|it| command_of(it)).collect()
    }

    /// The mail that is written by tapping the link for this command.
    #[track_caller]
    pub fn tap(&self, command: &str) -> Draft {
        let links = self.links();
        let link = links.iter().find(|it| command_of(it) == command);
        self.follow(link.unwrap_or_else(|| panic!("no {command:?} in {:?}", self.taps())))
    }

    /// A new mail that has only what the link gives it.
    pub fn follow(&self, link: &str) -> Draft {
        let (address, _) = link["mailto:".len()..].split_once('?').unwrap();
        fresh(&self.to, &field(link, "body"))
            .with("To", &decoded(address))
            .with("Subject", &field(link, "subject"))
    }

    /// The HTML part as Outlook turns it into text, with the pictures' descriptions.
    pub fn html_as_text(&self) -> String {
        let page = Html::parse_document(&self.html);
        let body = page.select(&Selector::parse("body").unwrap()).next();
        let mut text = String::new();
        for node in body.unwrap().descendants() {
            match node.value() {
                Node::Text(words) => text.push_str(words),
                Node::Element(image) if image.name() == "img" => {
                    text += &format!("[{}]", image.attr("alt").unwrap());
                    continue;
                }
                _ => continue,
            }
            let link = node.parent().and_then(|it| it.value().as_element());
            let empty_link = node.prev_sibling().and_then(|it| {
                let is_empty = !it.has_children();
                it.value().as_element().filter(|_| is_empty)
            });
            let href = link
                .into_iter()
                .chain(empty_link)
                .find_map(|it| it.attr("href"));
            if let Some(href) = href.filter(|href| href.starts_with("mailto:")) {
                text += &format!("<{href}>");
            }
        }
        text
    }

    fn links(&self) -> Vec<String> {
        let page = Html::parse_document(&self.html);
        page.select(&Selector::parse("a[href^='mailto:']").unwrap())
            .map(|link| link.attr("href").unwrap().to_owned())
            .collect()
    }
}

fn command_of(link: &str) -> String {
    pseudo::to_english(&field(link, "body"))
}

fn field(link: &str, name: &str) -> String {
    let value = link
        .split(['?', '&'])
        .find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
    decoded(value.unwrap())
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8().unwrap().into_owned()
}
