//! A button, which sends a command with one tap.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::wording::{Message, capitalised, messages};

messages! {
    ButtonInText { label: Message, command: Message },
}

/// `Text` is a [`Message`] until the letter is worded, and then a `String`. A bare button is stored
/// as its command alone.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Button<Text = Message> {
    /// It shows its command without any numbers, so that tapping teaches what to type. Plain text
    /// leaves it out, so a paragraph has to name the command.
    Bare(String),
    /// It shows its label, and needs no paragraph: plain text has the line `in_text` in its place,
    /// which says what to type.
    Labelled {
        command: String,
        label: Text,
        in_text: Text,
    },
}

impl Button {
    /// A button that shows a few words of its own, such as "I know Hex" for `play size 11`.
    pub fn labelled(label: impl Into<Message>, command: impl Into<String>) -> Button {
        let (label, command) = (label.into(), command.into());
        let in_text = ButtonInText {
            label: label.clone(),
            command: Message::command(&command),
        };
        Button::Labelled {
            command,
            label,
            in_text: in_text.into(),
        }
    }

    pub(super) fn texts_mut(&mut self) -> Vec<&mut Message> {
        match self {
            Button::Bare(_) => Vec::new(),
            Button::Labelled { label, in_text, .. } => vec![label, in_text],
        }
    }

    pub(super) fn worded(
        &self,
        words: impl Fn(&Message) -> Result<String>,
    ) -> Result<Button<String>> {
        Ok(match self {
            Button::Bare(command) => Button::Bare(words(&Message::command(command))?),
            Button::Labelled {
                command,
                label,
                in_text,
            } => Button::Labelled {
                command: words(&Message::command(command))?,
                label: words(label)?,
                in_text: words(in_text)?,
            },
        })
    }
}

impl From<String> for Button {
    fn from(command: String) -> Button {
        Button::Bare(command)
    }
}

impl From<&str> for Button {
    fn from(command: &str) -> Button {
        Button::Bare(command.to_owned())
    }
}

impl Button<String> {
    pub(super) fn command(&self) -> &str {
        match self {
            Button::Bare(command) | Button::Labelled { command, .. } => command,
        }
    }

    /// The words on the button.
    pub(super) fn label(&self) -> String {
        if let Button::Labelled { label, .. } = self {
            return label.clone();
        }
        // A game's number, as in `3: accept`, is left out.
        let mut words = self.command().split(' ').filter(|it| !it.ends_with(':'));
        let mut label = capitalised(words.next().unwrap_or_default());
        for word in words.take_while(|it| !it.contains(|c: char| c.is_ascii_digit())) {
            label.extend([" ", word]);
        }
        label
    }

    /// The line that plain text has in its place.
    pub(super) fn in_text(&self) -> Option<&str> {
        match self {
            Button::Bare(_) => None,
            Button::Labelled { in_text, .. } => Some(in_text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::letters::Block;
    use crate::wording::Languages;

    #[test]
    fn stored_buttons_load_with_and_without_a_label() {
        let labelled = Button::labelled(Message::verbatim("I know Hex"), "play size 11");
        let new = serde_json::to_string(&Block::Buttons(vec![labelled])).unwrap();
        for (stored, label, command) in [
            (r#"{"Buttons":["3: accept"]}"#, "Accept", "3: accept"),
            (new.as_str(), "I know Hex", "play size 11"),
        ] {
            let Ok(Block::<Message>::Buttons(buttons)) = serde_json::from_str(stored) else {
                panic!("{stored} did not load");
            };
            let button = buttons[0]
                .worded(|it| Languages::default().english().words(it))
                .unwrap();
            assert_eq!(button.label(), label);
            assert_eq!(button.command(), command);
        }
    }
}
