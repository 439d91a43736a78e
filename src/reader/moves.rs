//! Which of the cells in prose is the move, and whether the other words let it stand.

use std::ops::Range;

use super::evidence::{Evidence, Proposal};
use super::features::Text;
use super::lines::Label;
use super::propose::Part;
use super::prose::Prose;
use super::tokens::Kind;
use super::words::List;
use crate::command::Written;
use crate::hex::{Cell, Move};

const STEPS: &[(f32, Evidence)] = &[
    (0.96, Evidence::ModelCertain),
    (0.85, Evidence::ModelSure),
    (0.8, Evidence::ModelLikely),
];
/// From this chance that its clause states the move, a cell is asked about and not passed on as
/// talk.
const WORTH_ASKING: f32 = 0.2;
/// The higher chance that is needed for a cell that cannot be played, or is not the likeliest in
/// the mail.
const WORTH_ASKING_IF_UNUSUAL: f32 = 0.65;
/// How likely the other sentences must be to let a move stand: one on a line of its own, and one in
/// prose. More is needed where they have a negation or a hedge.
const EXACT_STANDS: [f32; 2] = [0.65, 0.8];
const PROSE_STANDS: [f32; 2] = [0.8, 0.93];
/// Only this many cells of a mail are considered.
const MOST_CELLS: usize = 20;
/// A question mark within so many tokens of a cell is about the cell.
const SHORT_QUESTION: usize = 8;
/// The lists whose words may stand in the clause of a plain move.
const PLAIN: [List; 7] = [
    List::MoveWords,
    List::Announcements,
    List::Prepositions,
    List::Openers,
    List::Courtesies,
    List::Greetings,
    List::Thanks,
];

/// Each cell in the prose that may be the move. `of_lines` are the proposals of whole lines.
pub fn proposals(part: &Part, of_lines: &[Proposal]) -> Vec<Proposal> {
    let Part { scene, prose, .. } = part;
    let mut weighed = Vec::new();
    for (cell, at) in last_mentions(prose) {
        let written = Written::of_move(Move::Place(cell));
        let statement = prose.statements[at];
        if !scene.has_game()
            || of_lines
                .iter()
                .any(|it| it.statement == statement || it.written == written)
        {
            continue;
        }
        let text = Text::new(prose, scene, Some(at));
        let stated = part.model.chance(&text.statement_of(at));
        let stands = chance_to_stand(part, &text, prose.clause(at));
        let mut proposal = part.proposal_by_model(written, statement, stated * stands, STEPS);
        add_evidence_of_words(&mut proposal, prose, at);
        proposal.add_if(stands < needed(prose, at, PROSE_STANDS), Evidence::Remark);
        let is_in_margin = part.statements[statement].line.label == Label::Margin;
        proposal.add_if(
            is_in_margin && prose.tokens[at].is_capitalised,
            Evidence::Signature,
        );
        if is_supposed(part, at, &proposal) {
            continue;
        }
        let is_allowed = scene.allows(Move::Place(cell));
        proposal.add_if(!is_allowed, Evidence::Guessed);
        weighed.push((proposal, stated, is_allowed));
    }
    let rank = |(it, _, is_allowed): &(Proposal, f32, bool)| {
        (*is_allowed, !it.has(Evidence::Signature), it.chance)
    };
    weighed.sort_by(|a, b| {
        rank(b)
            .partial_cmp(&rank(a))
            .unwrap_or(std::cmp::Ordering::Equal)
    });
    let mut found = Vec::new();
    for (proposal, stated, is_allowed) in weighed {
        let has_move = of_lines.iter().chain(&found).any(|it| it.written.is_move());
        let is_out_of_place =
            proposal.has(Evidence::Retraction) || proposal.has(Evidence::Signature);
        let is_worth_asking = if has_move {
            stated >= WORTH_ASKING_IF_UNUSUAL && is_allowed && !is_out_of_place
        } else if !is_allowed || !of_lines.is_empty() {
            stated >= WORTH_ASKING_IF_UNUSUAL
        } else {
            // The model cannot judge a text in another language, so any cell in one is asked about.
            stated >= WORTH_ASKING || !scene.takes_talk() || prose.is_foreign()
        };
        found.extend(is_worth_asking.then_some(proposal));
    }
    found
}

/// Whether a cell is one of the two in talk such as "If I play c5, you take d5".
fn is_supposed(part: &Part, at: usize, proposal: &Proposal) -> bool {
    let Part { scene, prose, .. } = part;
    let sentence = prose.sentence(at);
    let words = sentence.start..prose.clause(sentence.start).end;
    let cells = Vec::from_iter(sentence.filter(|&it| prose.tokens[it].cell().is_some()));
    let [first, second, ..] = cells[..] else {
        return false;
    };
    // In "If I play c5 I lose, so d5", the second is the move.
    let is_answer = at == second
        && (proposal.chance < Some(WORTH_ASKING) || !proposal.has(Evidence::PlainWords));
    scene.takes_talk()
        && words.contains(&first)
        && (at == first || is_answer)
        && part
            .typed(words)
            .is_some_and(|it| scene.vocabulary.is_about_own_move(it))
}

/// Each cell, and the last token that names it.
pub fn last_mentions(prose: &Prose) -> Vec<(Cell, usize)> {
    let mut found: Vec<(Cell, usize)> = Vec::new();
    for (cell, at) in prose
        .all()
        .filter_map(|at| Some((prose.tokens[at].cell()?, at)))
    {
        match found.iter().position(|&(other, _)| other == cell) {
            Some(earlier) => found[earlier].1 = at,
            None if found.len() < MOST_CELLS => found.push((cell, at)),
            None => {}
        }
    }
    found
}

/// Whether the model doubts that the prose lets the move on this line stand.
pub fn is_put_in_doubt(part: &Part, statement: usize) -> bool {
    let prose = &part.prose;
    let own = prose.of_statement(statement);
    let cell = own.clone().find(|&at| prose.tokens[at].cell().is_some());
    let text = Text::new(prose, part.scene, cell);
    // As in "f6 / would lose at once".
    let goes_on = cell.filter(|&at| prose.clause(at).end > own.end);
    // A cell in capitals below other words may be a room or a postcode.
    let may_be_address = own.start > 0 && cell.is_some_and(|at| prose.tokens[at].is_capitalised);
    let needed = needed(
        prose,
        own.end,
        if may_be_address {
            PROSE_STANDS
        } else {
            EXACT_STANDS
        },
    );
    goes_on.is_some_and(|at| part.model.chance(&text.statement_of(at)) < WORTH_ASKING_IF_UNUSUAL)
        || chance_to_stand(part, &text, own) < needed
}

fn chance_to_stand(part: &Part, text: &Text, own: Range<usize>) -> f32 {
    let remarks = text.remarks_on(own);
    remarks.iter().map(|it| part.model.chance(it)).product()
}

fn needed(prose: &Prose, from: usize, chances: [f32; 2]) -> f32 {
    let has = |list| prose.has(from..prose.tokens.len(), list);
    chances[usize::from(has(List::Negations) || has(List::Hedges))]
}

/// Adds what the lists of words and the punctuation say about the cell at this token.
fn add_evidence_of_words(proposal: &mut Proposal, prose: &Prose, at: usize) {
    let clause = prose.clause(at);
    let before = (clause.start..at).rfind(|&at| !prose.is_in(at, List::Prepositions));
    let is_announced = before.is_some_and(|at| prose.is_in(at, List::Announcements));
    proposal.add_if(
        is_announced || is_plain_but_for(prose, at..at + 1),
        Evidence::PlainWords,
    );
    let is_hedged = prose.has(clause, List::Negations)
        || prose.has(prose.sentence(at), List::Hedges)
        || is_put_off(prose, at);
    proposal.add_if(is_hedged, Evidence::Hedge);
    let end = prose.sentence(at).end;
    let ends_as_question = prose.tokens[end - 1].plain == "?" && end <= at + SHORT_QUESTION;
    let mut signs = prose.tokens[at + 1..]
        .iter()
        .take_while(|it| !it.is_content());
    proposal.add_if(
        ends_as_question || signs.any(|it| is_sign_of_doubt(&it.plain)),
        Evidence::Question,
    );
    proposal.add_if(is_retracted(prose, at..at + 1), Evidence::Retraction);
}

/// Whether the move at this token is for another time: "Tomorrow I play c3" or "c3, tomorrow", but not
/// "c3 talk later" or "c3, and a letter tomorrow".
pub fn is_put_off(prose: &Prose, at: usize) -> bool {
    let is_later = |it| prose.is_in(it, List::Later) && !prose.is_in(it, List::Greetings);
    let adds_nothing = |it| is_plain(prose, it) || prose.is_in(it, List::Delays) || is_later(it);
    prose.sentence(at).filter(|&it| is_later(it)).any(|later| {
        match prose.clause(at).contains(&later) {
            true => (at + 1..later).all(adds_nothing),
            false => prose.clause(later).all(is_later),
        }
    })
}

/// Whether the rest of the clause around these tokens has only words such as "I" and "please".
pub fn is_plain_but_for(prose: &Prose, own: Range<usize>) -> bool {
    let mut clause = prose.clause(own.start);
    clause.all(|at| own.contains(&at) || is_plain(prose, at))
}

pub fn is_plain(prose: &Prose, at: usize) -> bool {
    prose.tokens[at].kind == Kind::Symbol || PLAIN.iter().any(|&list| prose.is_in(at, list))
}

pub fn is_sign_of_doubt(text: &str) -> bool {
    text.contains(['?', '❓', '🤔', '🤷', '😕']) || text.contains("..")
}

/// Whether the command at these tokens is taken back: by a retraction below it, by a bare "no"
/// below it, or by a retraction above it with no other cell before that.
pub fn is_retracted(prose: &Prose, own: Range<usize>) -> bool {
    let is_no = |at: usize| prose.is_in(at, List::No);
    let mut below = own.end..prose.tokens.len();
    let mut above = (0..own.start).take_while(|&at| prose.tokens[at].cell().is_none());
    prose.has(below.clone(), List::Retractions)
        || below.any(|at| is_no(at) && prose.clause(at).all(is_no))
        || above.any(|at| prose.is_in(at, List::Retractions))
}
