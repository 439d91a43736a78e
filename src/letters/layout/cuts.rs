//! What the HTML of a long letter gives up, so that no mail program cuts it off. The plain text is
//! always whole.

use std::collections::HashSet;

use anyhow::Result;

use crate::letters::letter::Block;
use crate::mail::is_sent_within;

/// Gmail cuts a page off near 102 kB.
const MAX_BYTES: usize = 94_000;
/// How much is left of a chat that is shortened.
const SHORT_CHAT_CHARS: usize = 60;

/// One way to make the HTML smaller. Each number is the index of a block.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub(super) enum Cut {
    /// The links share a style sheet.
    InlineStyles,
    /// A board cannot be tapped.
    Links(usize),
    /// A board without a picture is left out.
    TextBoard(usize),
    /// Only the start of a chat is shown.
    EndOfChat(usize),
    /// The block is left out, and so are all that follow it.
    Block(usize),
}

impl Cut {
    /// Whether the reader misses something that the plain text has.
    pub(super) fn loses_text(self) -> bool {
        !matches!(self, Cut::InlineStyles | Cut::Links(_))
    }
}

/// Renders the page with as few cuts as make it fit. The first `pictures` boards and charts have a
/// picture.
pub(super) fn fit(
    blocks: &[Block<String>],
    pictures: usize,
    render: impl Fn(&HashSet<Cut>) -> Result<String>,
) -> Result<String> {
    let whole = render(&HashSet::new())?;
    if is_sent_within(&whole, MAX_BYTES) {
        return Ok(whole);
    }
    let cuts = in_order(blocks, pictures);
    let with_first = |count: usize| render(&cuts[..count].iter().copied().collect());
    // With every cut the page is empty, so that is always enough.
    let (mut too_few, mut enough) = (0, cuts.len());
    let mut fitting = None;
    // The first cut alone is tried first, because it is enough for any single board.
    let mut count = 1;
    while too_few + 1 < enough {
        let html = with_first(count)?;
        if is_sent_within(&html, MAX_BYTES) {
            (enough, fitting) = (count, Some(html));
        } else {
            too_few = count;
        }
        count = too_few.midpoint(enough);
    }
    fitting.map_or_else(|| with_first(enough), Ok)
}

/// Every possible cut, starting with what a reader misses least. Each kind starts at the end of the
/// letter, because the most urgent game comes first.
fn in_order(blocks: &[Block<String>], pictures: usize) -> Vec<Cut> {
    let from_end = |is_wanted: fn(&Block<String>) -> bool| {
        (0..blocks.len())
            .rev()
            .filter(move |&at| is_wanted(&blocks[at]))
    };
    let without_picture = from_end(Block::is_drawn).count().saturating_sub(pictures);
    let text_boards = from_end(Block::is_drawn)
        .take(without_picture)
        .filter(|&at| blocks[at].diagram().is_some());
    let is_long_chat =
        |block: &Block<String>| matches!(block, Block::Chat(text) if start_of_chat(text).is_some());

    let mut cuts = vec![Cut::InlineStyles];
    cuts.extend(from_end(|block| block.tap().is_some()).map(Cut::Links));
    cuts.extend(text_boards.map(Cut::TextBoard));
    cuts.extend(from_end(is_long_chat).map(Cut::EndOfChat));
    cuts.extend(from_end(|_| true).map(Cut::Block));
    cuts
}

/// The blocks that these cuts leave. Each keeps its index.
pub(super) fn remaining(blocks: &[Block<String>], cuts: &HashSet<Cut>) -> Vec<Block<String>> {
    let shortened = |(at, block): (usize, &Block<String>)| match block {
        Block::Chat(text) if cuts.contains(&Cut::EndOfChat(at)) => {
            Block::Chat(format!("{} ...", start_of_chat(text).unwrap_or(text)))
        }
        _ => block.clone(),
    };
    let numbered = blocks.iter().enumerate();
    numbered
        .take_while(|&(at, _)| !cuts.contains(&Cut::Block(at)))
        .map(shortened)
        .collect()
}

/// The part that is kept of a long chat, or `None` if the chat is short.
fn start_of_chat(text: &str) -> Option<&str> {
    let (end, _) = text.char_indices().nth(SHORT_CHAT_CHARS)?;
    Some(&text[..end])
}
