//! A mail from the server, as a player's mail program sees it.

use mail_parser::{MessageParser, MimeHeaders};

use super::{leaks, pseudo};

#[derive(Clone, Debug)]
pub struct Mail {
    pub raw: String,
    pub headers: Vec<(String, String)>,
    pub to: String,
    pub reply_to: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    /// The Content-ID and the bytes of the first picture.
    pub picture: Option<(String, Vec<u8>)>,
}

impl Mail {
    /// Reads a mail. One in the pseudo-language is checked for leaks, and then reads as English.
    pub fn parse(raw: &[u8]) -> Mail {
        let mut mail = Mail::parse_as_sent(raw);
        if mail.is_in_pseudo_language() {
            leaks::check_mail(&mail);
            for text in [&mut mail.subject, &mut mail.text, &mut mail.html] {
                *text = pseudo::to_english(text);
            }
        }
        mail
    }

    /// The mail in the letters that the server wrote, which is how a reply has to quote it.
    pub fn as_sent(&self) -> Mail {
        match self.is_in_pseudo_language() {
            true => Mail::parse_as_sent(self.raw.as_bytes()),
            false => self.clone(),
        }
    }

    fn is_in_pseudo_language(&self) -> bool {
        self.header("Content-Language") == Some(pseudo::TAG)
    }

    fn parse_as_sent(raw: &[u8]) -> Mail {
        let message = MessageParser::default().parse(raw).unwrap();
        let only = |list: Option<&mail_parser::Address>| match list.unwrap().as_list().unwrap() {
            [only] => only.address().unwrap().to_owned(),
            many => panic!("{many:?}"),
        };
        let unfolded = |value: &str| value.split_whitespace().collect::<Vec<_>>().join(" ");
        let picture = message
            .parts
            .iter()
            .find(|part| part.is_content_type("image", "png"));
        Mail {
            raw: String::from_utf8(raw.to_vec()).unwrap(),
            headers: message
                .headers_raw()
                .map(|(name, value)| (name.to_lowercase(), unfolded(value)))
                .collect(),
            to: only(message.to()),
            reply_to: only(message.reply_to()),
            subject: message.subject().unwrap().to_owned(),
            text: message.body_text(0).unwrap().replace('\r', ""),
            html: message.body_html(0).unwrap().into_owned(),
            picture: picture.map(|part| {
                (
                    part.content_id().unwrap().to_owned(),
                    part.contents().to_vec(),
                )
            }),
        }
    }

    #[must_use]
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(found, _)| found.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// The size of the HTML part in its transfer encoding, which is what Gmail clips by.
    pub fn html_bytes_as_sent(&self) -> u32 {
        let message = MessageParser::default().parse(&self.raw).unwrap();
        let part = message.html_part(0).unwrap();
        part.raw_end_offset() - part.raw_body_offset()
    }

    /// The name and the bytes of each picture and attachment.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let message = MessageParser::default().parse(&self.raw).unwrap();
        message
            .parts
            .iter()
            .filter_map(|part| Some((part.attachment_name()?.to_owned(), part.contents().to_vec())))
            .collect()
    }

    #[must_use]
    pub fn file(&self, name: &str) -> Option<String> {
        let found = self.files().into_iter().find(|file| file.0 == name);
        found.map(|(_, bytes)| pseudo::to_english(&String::from_utf8_lossy(&bytes)))
    }

    /// Asserts that the text has these words, and returns the next word without its punctuation.
    #[track_caller]
    pub fn word_after(&self, words: &str) -> String {
        let flat = self.text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (_, rest) = flat
            .split_once(words)
            .unwrap_or_else(|| panic!("no {words:?} in:\n{}", self.text));
        rest.split_whitespace()
            .next()
            .unwrap()
            .trim_end_matches(['.', ','])
            .to_owned()
    }

    pub fn id(&self) -> &str {
        self.header("Message-ID").unwrap()
    }

    pub fn key(&self) -> &str {
        let last_word = self.text.split_whitespace().last().unwrap();
        last_word.trim_start_matches('#')
    }

    pub fn game(&self) -> i64 {
        self.header("X-Hexpost-Game")
            .unwrap_or_else(|| panic!("not about a game:\n{}", self.text))
            .parse()
            .unwrap()
    }

    /// Each game that it shows, with the part of the mail that is about that game.
    pub fn boards(&self) -> Vec<(i64, Mail)> {
        if self.header("X-Hexpost-Game").is_some() {
            return vec![(self.game(), self.clone())];
        }
        let section = |text: &str| {
            let game = text.split_once(", ")?.0.parse().ok()?;
            Some((
                game,
                Mail {
                    text: text.to_owned(),
                    ..self.clone()
                },
            ))
        };
        self.text.split("\nGame ").filter_map(section).collect()
    }

    /// Whether the text has these words, wherever its lines break.
    #[must_use]
    pub fn says(&self, words: &str) -> bool {
        let flat = |text: &str| {
            text.split_whitespace()
                .filter(|word| *word != "|")
                .collect::<Vec<_>>()
                .join(" ")
        };
        flat(&self.text).contains(&flat(words))
    }

    /// Asserts that the text has these words.
    #[track_caller]
    pub fn saying(self, words: &str) -> Mail {
        assert!(
            self.says(words),
            "the mail to {} lacks {words:?}:\n{}",
            self.to,
            self.text
        );
        self
    }

    /// Asserts that the header and the HTML part both name this language.
    #[track_caller]
    pub fn in_language(self, tag: &str) -> Mail {
        assert_eq!(self.header("Content-Language"), Some(tag), "{}", self.text);
        assert!(self.html.contains(&format!("<html lang=\"{tag}\"")));
        self
    }

    /// The empty cells of the text board, row by row.
    pub fn free_cells(&self) -> Vec<String> {
        let mut free = Vec::new();
        for line in self.text.replace(['(', ')'], " ").lines() {
            if let [row, cells @ .., again] = &line.split_whitespace().collect::<Vec<_>>()[..]
                && row == again
                && row.parse::<u8>().is_ok()
            {
                free.extend(
                    ('a'..)
                        .zip(cells)
                        .filter(|(_, cell)| **cell == ".")
                        .map(|(column, _)| format!("{column}{row}")),
                );
            }
        }
        free
    }
}

/// What one run of the server sent.
#[derive(Clone, Debug, Default)]
pub struct Mails(pub Vec<Mail>);

impl Mails {
    /// Asserts that there is exactly one mail, and returns it.
    #[track_caller]
    pub fn only(mut self) -> Mail {
        assert_eq!(self.0.len(), 1, "{}", self.listing());
        self.0.remove(0)
    }

    /// Asserts that there is no mail.
    #[track_caller]
    pub fn none(self) {
        assert!(self.0.is_empty(), "{}", self.listing());
    }

    /// Asserts that exactly one mail is to this person, and returns it.
    #[track_caller]
    pub fn to(&self, person: &str) -> Mail {
        self.filter_to(person).only()
    }

    /// The mails to this person. There may be none: this asserts nothing.
    #[must_use]
    pub fn filter_to(&self, person: &str) -> Mails {
        let address = super::draft::address_of(person);
        self.filter(|mail| mail.to == address)
    }

    /// The mails that have these words. There may be none: this asserts nothing.
    #[must_use]
    pub fn filter_saying(&self, words: &str) -> Mails {
        self.filter(|mail| mail.says(words))
    }

    fn filter(&self, keep: impl Fn(&Mail) -> bool) -> Mails {
        Mails(self.0.iter().filter(|mail| keep(mail)).cloned().collect())
    }

    fn listing(&self) -> String {
        self.0
            .iter()
            .map(|mail| format!("\nTo: {}\n{}", mail.to, mail.text))
            .collect()
    }
}
