//! Links to the board at hexworld.org.

use std::borrow::Cow;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::sgf_syntax::pattern;
use super::{BadRecord, Record, Step, Victory, excerpt, square};
use crate::hex::{Color, Game};

/// A link, or only its part from the `#` on.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?:(?i:hexworld\.org/board)[^\s#]{0,40}#|\A\s*#[0-9])[^\s<>"'&)\]]*"#)
});
static WORD_WITH_LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)\S*hexworld\.org\S*"));
static SIZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([0-9]+)(?:x([0-9]+))?[A-Za-z0-9]*$"));
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[A-Za-z][0-9]+|:[sSp]|:[rf][bw]|,)"));

pub fn link(game: &Game) -> String {
    let record = Record::of(game, [None, None]);
    let moves = record.steps.iter().map(|step| match step {
        Step::Place(_, cell) => cell.to_string(),
        Step::SwapPieces => ":s".to_owned(),
        _ => ":S".to_owned(),
    });
    let ending = match record.result {
        None | Some((_, Victory::Plain)) => "",
        Some((Color::Black, Victory::Resignation)) => ":rw",
        Some((Color::White, Victory::Resignation)) => ":rb",
        Some((Color::Black, _)) => ":fw",
        Some((Color::White, _)) => ":fb",
    };
    format!(
        "https://hexworld.org/board/#{}c1,{}{ending}",
        game.rules().size.side(),
        moves.collect::<String>()
    )
}

pub fn without_links(line: &str) -> Cow<'_, str> {
    WORD_WITH_LINK.replace_all(line, "")
}

/// `None` if the text has no link in it.
pub(super) fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    // Mail gateways wrap links in their own, and encode them.
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (_, fragment) = LINK.find(&text)?.as_str().split_once('#')?;
    let fragment = fragment.trim_end_matches(['.', '!', '?']);
    Some(interpret(fragment).map_err(|(at, cause)| BadRecord::At {
        place: format!("character {} after the #", at + 1),
        cause,
    }))
}

fn interpret(fragment: &str) -> Result<Record, (usize, String)> {
    let (head, mut rest) = fragment.split_once(',').unwrap_or((fragment, ""));
    let size = SIZE
        .captures(head)
        .ok_or_else(|| (0, format!("`{}` is not a size", excerpt(head))))?;
    let mut record = Record::new(
        square(&size[1], size.get(2).map(|it| it.as_str())).map_err(|cause| (0, cause))?,
    );
    while !rest.is_empty() {
        let at = fragment.len() - rest.len();
        let unknown = || {
            (
                at,
                format!("`{}` does not start with a move", excerpt(rest)),
            )
        };
        let token = TOKEN.find(rest).ok_or_else(unknown)?.as_str();
        let mover = record.end.to_move;
        let step = match token {
            "," => {
                record.cursor.get_or_insert(record.steps.len());
                None
            }
            ":rb" | ":rw" | ":fb" | ":fw" => {
                let winner = if token.ends_with('b') {
                    Color::White
                } else {
                    Color::Black
                };
                let victory = if token.starts_with(":r") {
                    Victory::Resignation
                } else {
                    Victory::Forfeit
                };
                record.result = Some((winner, victory));
                None
            }
            ":s" => Some(Step::SwapPieces),
            ":S" => Some(Step::SwapSides),
            ":p" => Some(Step::Pass(mover)),
            cell => Some(Step::Place(mover, cell.parse().map_err(|_| unknown())?)),
        };
        step.map_or(Ok(()), |step| record.push(step))
            .map_err(|cause| (at, cause))?;
        rest = &rest[token.len()..];
    }
    Ok(record)
}
