//! One letter about several games: a digest, `show all`, shared reminders, or the answer to a reply
//! to one of those.

use super::game::GameView;
use super::letter::{Block, Letter};
use crate::club::GameId;
use crate::wording::{Deadline, Message, messages};

messages! {
    OverviewDone { games: usize },
    OverviewWaiting { games: usize },
    OverviewFirstDue { game: GameId, deadline: Deadline },
    OverviewNothingWaits,
    OverviewPrompt,
}

/// What an overview says about one game.
pub struct Section<'a> {
    pub view: GameView<'a>,
    /// What has been said about the game so far.
    pub said: Letter,
    pub form: SectionForm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SectionForm {
    /// The game is a row in a table that confirms what was done.
    Receipt,
    /// The game has a question, which comes with its own board.
    Question,
    Board,
}

/// Writes the overview. The sections must be sorted with the most urgent first.
pub fn overview(letter: &mut Letter, mut sections: Vec<Section>) {
    let receipts: Vec<_> = sections
        .extract_if(.., |section| section.form == SectionForm::Receipt)
        .collect();
    if let Some(summary) = summary(receipts.len(), &sections) {
        letter.headline(summary);
    }
    write_receipts(letter, &receipts);
    if sections.iter().any(|it| it.view.is_readers_turn()) {
        letter.say(OverviewPrompt);
    }
    for mut section in sections {
        letter.headline(section.view.title());
        if section.form == SectionForm::Board {
            section.view.write_section(&mut section.said);
        }
        letter.blocks.append(&mut section.said.blocks);
        letter.attachments.append(&mut section.said.attachments);
        letter
            .annotated_games
            .append(&mut section.said.annotated_games);
    }
}

/// Writes a row for each game. A later sentence that all the receipts share is said once, below the
/// table.
fn write_receipts(letter: &mut Letter, receipts: &[Section]) {
    let Some(first) = receipts.first() else {
        return;
    };
    let is_in_all = |text: &&Message| {
        receipts
            .iter()
            .all(|it| sentences(it).any(|own| own == *text))
    };
    let common: Vec<&Message> = sentences(first).skip(1).filter(is_in_all).collect();
    let row = |receipt| {
        let own = sentences(receipt).filter(|text| !common.contains(text));
        let (title, _) = receipt.view.row();
        (title, Message::Sentences(own.cloned().collect()))
    };
    letter.add(Block::Table(receipts.iter().map(row).collect()));
    for text in common {
        letter.say(text.clone());
    }
}

fn sentences<'a>(section: &'a Section) -> impl Iterator<Item = &'a Message> {
    section.said.blocks.iter().filter_map(|block| match block {
        Block::Paragraph(text) => Some(text),
        _ => None,
    })
}

fn summary(done: usize, sections: &[Section]) -> Option<Message> {
    let mut sentences: Vec<Message> = Vec::new();
    if done > 0 {
        sentences.push(OverviewDone { games: done }.into());
    }
    let views = || sections.iter().map(|section| &section.view);
    let waiting = views().filter(|view| view.waits_for_reader()).count();
    if waiting > 0 {
        sentences.push(OverviewWaiting { games: waiting }.into());
    } else if done == 0 && !sections.is_empty() {
        sentences.push(OverviewNothingWaits.into());
    }
    if let Some((game, deadline)) = views().find_map(GameView::readers_deadline) {
        sentences.push(OverviewFirstDue { game, deadline }.into());
    }
    (!sentences.is_empty()).then_some(Message::Sentences(sentences))
}
