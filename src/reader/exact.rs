//! A line that is one command, perhaps between set phrases: "Hi Bob, I play f6. Good luck!"

use super::tokens::{Kind, Token, tokens};
use super::words::{List, longest_at_start};
use crate::club::GameId;
use crate::command::{self, MailCommand, Parsed, Vocabulary, Written, fold};

/// A longer line is not searched for set phrases.
const LONGEST_PADDED: usize = 300;
/// A word from these lists is never taken for a name, so "f6, best not" is not read as "f6, best,
/// Ann".
const NOT_NAMES: [List; 4] = [
    List::Negations,
    List::Hedges,
    List::Retractions,
    List::Delays,
];

/// Whether a line would be a command if it came back to us in a quote that we missed.
pub fn is_command(line: &str, vocabulary: &Vocabulary) -> bool {
    !line.trim_start().starts_with(['>', '|', '▸'])
        && command_on(&fold(line), vocabulary).is_some_and(|it| it.command != MailCommand::Thanks)
}

/// The command on a folded line, with any `12:` before it.
pub fn command_on(line: &str, vocabulary: &Vocabulary) -> Option<Written> {
    let in_game = numbered(line, vocabulary)
        .filter(|it| it.is_explicit)
        .and_then(|it| Some(parse(it.rest, vocabulary).0.command()?.in_game(it.game)));
    in_game
        .filter(|written| written.action().is_some())
        .or_else(|| parse(line, vocabulary).0.command())
}

/// The start of a line such as `3: f6`, `#3 f6` or `game 3 f6`.
pub struct Numbered<'a> {
    pub game: GameId,
    /// It has a colon or the word "game". `3. f6` could also be the third move.
    pub is_explicit: bool,
    pub has_word: bool,
    pub rest: &'a str,
}

pub fn numbered<'a>(line: &'a str, vocabulary: &Vocabulary) -> Option<Numbered<'a>> {
    let (first, after_first) = line.split_once(' ').unwrap_or((line, ""));
    let word = tokens(first);
    let has_word = word.len() == 1
        && (longest_at_start(&word, &[List::Game]).is_some()
            || vocabulary.is_keyword(&word[0].plain, "game"));
    let text = if has_word { after_first } else { line }.trim_start_matches('#');
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_number.trim_start_matches([' ', ':', '.', ',', ')', '-']);
    let separator = &after_number[..after_number.len() - rest.len()];
    // Neither `10:30` nor `6f` has a game's number.
    if rest.starts_with(char::is_numeric) || (separator.is_empty() && !rest.is_empty()) {
        return None;
    }
    Some(Numbered {
        game: text[..text.len() - after_number.len()].parse().ok()?,
        is_explicit: has_word || separator.contains(':'),
        has_word,
        rest,
    })
}

/// Parses a folded line. The flag says that set phrases, such as "Good luck", had to be taken off
/// first.
pub fn parse(line: &str, vocabulary: &Vocabulary) -> (Parsed, bool) {
    let whole = vocabulary.parse(line);
    let has_free_words = |written: &Written| {
        matches!(written.command, MailCommand::Name(_) | MailCommand::Help(_))
            || written.command.name_in_club().is_some()
    };
    // In "name Ann, thanks" the name must not take in the thanks.
    let is_settled = matches!(&whole, Parsed::Command(written) if !has_free_words(written));
    if is_settled || line.len() > LONGEST_PADDED || command::may_hold_password(line) {
        return (whole, false);
    }
    let tokens = tokens(line);
    let end = start_of_closing_phrases(&tokens, 1);
    let mut start = 0;
    let mut is_padded = end < tokens.len();
    while start < end {
        let core = &tokens[start..end];
        if let Some(written) = core_command(line, core, end == tokens.len(), vocabulary) {
            return (Parsed::Command(written), is_padded);
        }
        let Some(length) = opening_phrase(core) else {
            break;
        };
        is_padded |= core[0].is_content() && longest_at_start(core, &[List::Openers]).is_none();
        start += length;
    }
    (whole, false)
}

/// Whether the line is nothing but set phrases, such as "Hello Bob," or "Well played!".
pub fn is_courtesy(tokens: &[Token]) -> bool {
    tokens.iter().any(Token::is_content) && start_of_closing_phrases(tokens, 0) == 0
}

fn core_command(
    line: &str,
    core: &[Token],
    runs_to_end: bool,
    vocabulary: &Vocabulary,
) -> Option<Written> {
    let last = core.iter().rposition(Token::is_content)?;
    let end = if runs_to_end {
        line.len()
    } else {
        core[last].span.end
    };
    for (list, yes) in [(List::Yes, true), (List::No, false)] {
        if longest_at_start(core, &[list]) == Some(last + 1) {
            return Some(Written::answer(yes));
        }
    }
    let from = |at: usize| {
        vocabulary
            .parse(line.get(core.get(at)?.span.start..end)?)
            .command()
    };
    let announced = || {
        let mut at = longest_at_start(core, &[List::Announcements])?;
        at += longest_at_start(&core[at..], &[List::Prepositions]).unwrap_or(0);
        from(at).filter(Written::is_move)
    };
    // The text of a command such as `say` is for someone else to read, and keeps its set phrases.
    let is_bare = |written: &Written| {
        use command::Action::{Note, Say};
        !matches!(
            written.command,
            MailCommand::InGame(_, Say(_) | Note(_))
                | MailCommand::ToOrganisers(_)
                | MailCommand::Admin(_)
        )
    };
    from(0).filter(is_bare).or_else(announced)
}

/// The length of one set phrase or punctuation mark that may stand before a command.
fn opening_phrase(tokens: &[Token]) -> Option<usize> {
    let greeting = longest_at_start(tokens, &[List::Greetings, List::Thanks]).and_then(|length| {
        let end = length + usize::from(is_name(&tokens[length..]));
        // A greeting needs punctuation after it: "Love f6" is a remark about f6.
        tokens.get(end)?.is_break().then_some(end)
    });
    let punctuation = (!tokens[0].is_content()).then_some(1);
    let phrase = longest_at_start(tokens, &[List::Openers, List::Courtesies, List::Thanks]);
    punctuation.or(greeting.max(phrase))
}

/// The first place, from `earliest` on, after which there are only set phrases and punctuation.
fn start_of_closing_phrases(tokens: &[Token], earliest: usize) -> usize {
    let mut is_closing = vec![true; tokens.len() + 1];
    for at in (0..tokens.len()).rev() {
        let rest = &tokens[at..];
        let signed = longest_at_start(rest, &[List::Greetings, List::Thanks, List::Courtesies])
            .is_some_and(|length| {
                let name =
                    length + usize::from(rest.get(length).is_some_and(|it| it.kind == Kind::Pause));
                let has_name = is_name(&rest[name..]) && rest[name].is_capitalised;
                is_closing[at + length] || (has_name && is_closing[at + name + 1])
            });
        let is_link = !rest[0].is_content() || (rest[0].plain == "and" && at + 1 < tokens.len());
        is_closing[at] = signed || (is_link && is_closing[at + 1]);
    }
    let first =
        (earliest..tokens.len()).find(|&at| is_closing[at] && (at == 0 || tokens[at].is_content()));
    first.unwrap_or(tokens.len())
}

fn is_name(tokens: &[Token]) -> bool {
    tokens.first().is_some_and(|it| it.kind == Kind::Word)
        && longest_at_start(tokens, &NOT_NAMES).is_none()
}
