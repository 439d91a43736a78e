//! The ways in which mail programs put a reply together.

use super::Mail;

pub(super) const ATTRIBUTION: &str = "On Fri, 25 Dec 2026 at 10:00, Hex <hex@club.test> wrote:";
const HEADER_BLOCK: &str =
    "Från: Hex <hex@club.test>\nSkickat: den 25 december 2026 10:00\nTill: Ann\nÄmne: Hex";

pub struct Style {
    pub name: &'static str,
    pub content_type: &'static str,
    pub write: fn(&Mail, &str) -> String,
}

const fn plain(name: &'static str, write: fn(&Mail, &str) -> String) -> Style {
    Style {
        name,
        content_type: "text/plain; charset=utf-8",
        write,
    }
}

const fn html(name: &'static str, write: fn(&Mail, &str) -> String) -> Style {
    Style {
        name,
        content_type: "text/html; charset=utf-8",
        write,
    }
}

pub const STYLES: &[Style] = &[
    plain("top-posted", top_posted),
    plain("bottom-posted", |mail, typed| {
        format!("{ATTRIBUTION}\n{}\n{typed}", marked(&mail.text, "> "))
    }),
    plain("inline", |mail, typed| {
        let (top, rest) = mail.text.split_at(mail.text.rfind("\n\n").unwrap());
        format!(
            "{ATTRIBUTION}\n{}\n{typed}\n{}",
            marked(top, "> "),
            marked(rest, "> ")
        )
    }),
    plain("initials", |mail, typed| {
        format!("{}\n{typed}", marked(&mail.text, " H> "))
    }),
    plain("header block", |mail, typed| {
        format!(
            "{typed}\n\n________________\n{HEADER_BLOCK}\n\n{}",
            mail.text
        )
    }),
    plain("below a header block", |mail, typed| {
        format!("{HEADER_BLOCK}\n\n{}\n{typed}", mail.text)
    }),
    plain("no quote marks at all", |mail, typed| {
        format!("{typed}\n\n{}", mail.text)
    }),
    plain("indented", |mail, typed| {
        format!("{typed}\n\n{}", marked(&mail.text, "\t"))
    }),
    plain("rewrapped", |mail, typed| {
        format!(
            "{typed}\n\n{ATTRIBUTION}\n{}",
            marked(&textwrap::fill(&mail.text, 40), "> ")
        )
    }),
    plain("without our first line", |mail, typed| {
        format!("{typed}\n\n{}", mail.text.split_once('\n').unwrap().1)
    }),
    html("blockquote", |mail, typed| {
        format!(
            "<div>{typed}</div><div>Hex:</div><blockquote>{}</blockquote>",
            mail.html
        )
    }),
    html("below a blockquote", |mail, typed| {
        format!(
            "<blockquote type=cite>{}</blockquote><p>{typed}</p>",
            mail.html
        )
    }),
    html("HTML header block", |mail, typed| {
        format!(
            "<p>{typed}</p><hr>{}<div>{}</div>",
            HEADER_BLOCK.replace('<', "&lt;").replace('\n', "<br>"),
            mail.html
        )
    }),
    plain("HTML as text, with its links spelled out", |mail, typed| {
        let text = mail.html_as_text();
        format!("{typed}\n\n________________\n{HEADER_BLOCK}\n\n{text}")
    }),
    html("HTML without our first line", |mail, typed| {
        format!("<p>{typed}</p>{}", mail.html.split_once("</p>").unwrap().1)
    }),
];

pub fn top_posted(mail: &Mail, typed: &str) -> String {
    format!("{typed}\n\n{ATTRIBUTION}\n{}", marked(&mail.text, "> "))
}

fn marked(text: &str, mark: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}
