//! Requests in a person's own words, such as "Please pause my clock for a fortnight".

use std::ops::Range;

use super::arguments::command_for;
use super::evidence::{Evidence, Proposal};
use super::features::Text;
use super::guesses::garbled_move;
use super::model::softmax;
use super::moves::{is_plain, is_plain_but_for, is_put_off};
use super::propose::Part;
use super::prose::Prose;
use super::scene::Scene;
use super::statements::Statement;
use super::words::List;
use super::{vacation, zones};
use crate::command::{CATALOG, Mistake};

const STEPS: &[(f32, Evidence)] = &[
    (0.93, Evidence::ModelSure),
    (0.9, Evidence::ModelLikely),
    (0.45, Evidence::ModelPossible),
];
/// The chance from which a request is worth a question.
const WORTH_ASKING: f32 = 0.12;
/// The chance that is needed where the words would otherwise be passed on to somebody.
const WORTH_ASKING_IN_TALK: f32 = 0.2;
/// The chance that is needed beside a likely move, or a failed attempt at a command.
const WORTH_ASKING_IF_UNUSUAL: f32 = 0.7;
/// At the second move, the model suspects a swap in any talk. Without a cue, this chance is needed.
const WORTH_ASKING_TO_SWAP: f32 = 0.5;
/// Nobody should be asked to resign for the sake of "I give up on my diet".
const WORTH_ASKING_TO_RESIGN: f32 = 0.9;

/// The commands whose words start sentences of every kind.
const EVERYDAY_WORDS: [&str; 6] = ["yes", "no", "thanks", "if", "why", "move"];

/// The situations in which a request makes sense. "Why did you play there?" is a request against
/// the bot, and talk against a person.
#[derive(Clone, Copy)]
enum Where {
    Anywhere,
    /// In reply to a question or an offer.
    Asked,
    Opening,
    InGame,
    AgainstBot,
    NotAgainstPerson,
}

/// The commands that prose can ask for, as `examples.txt` and `words.toml` name them. The model's
/// classes are these in order, and then one for no request.
const REQUESTS: &[(&str, Where)] = &[
    ("yes", Where::Asked),
    ("no", Where::Asked),
    ("swap", Where::Opening),
    ("resign", Where::InGame),
    ("undo", Where::InGame),
    ("abort", Where::InGame),
    ("show", Where::InGame),
    ("games", Where::InGame),
    ("sgf", Where::InGame),
    ("rematch", Where::InGame),
    ("vacation", Where::InGame),
    ("vacation off", Where::InGame),
    ("hint", Where::AgainstBot),
    ("why", Where::AgainstBot),
    ("review", Where::NotAgainstPerson),
    ("easier", Where::NotAgainstPerson),
    ("harder", Where::NotAgainstPerson),
    ("play", Where::NotAgainstPerson),
    ("play level beginner", Where::NotAgainstPerson),
    ("play level expert", Where::NotAgainstPerson),
    ("seek", Where::NotAgainstPerson),
    ("puzzle", Where::NotAgainstPerson),
    ("learn", Where::NotAgainstPerson),
    ("challenge", Where::Anywhere),
    ("print", Where::Anywhere),
    ("rules", Where::Anywhere),
    ("help", Where::Anywhere),
    ("ladder", Where::Anywhere),
    ("ladder join", Where::Anywhere),
    ("players", Where::Anywhere),
    ("events", Where::Anywhere),
    ("stats", Where::Anywhere),
    ("name", Where::Anywhere),
    ("set pictures off", Where::Anywhere),
    ("set pictures on", Where::Anywhere),
    ("set digest on", Where::Anywhere),
    ("set receipts off", Where::Anywhere),
    ("stop", Where::Anywhere),
    ("delete me", Where::Anywhere),
    ("my data", Where::Anywhere),
    ("organiser", Where::Anywhere),
    ("rules swap", Where::NotAgainstPerson),
    ("rules edges", Where::NotAgainstPerson),
    ("learn bridges", Where::NotAgainstPerson),
];
pub const CLASSES: usize = REQUESTS.len() + 1;

/// A request, as its index in [`REQUESTS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Request(pub usize);

impl Request {
    const YES: Request = Request(0);
    const NO: Request = Request(1);
    const SWAP: Request = Request(2);
    pub const VACATION: Request = Request(10);
    pub const VACATION_OFF: Request = Request(11);

    pub fn named(name: &str) -> Option<Request> {
        REQUESTS.iter().position(|(it, _)| *it == name).map(Request)
    }

    pub fn name(self) -> &'static str {
        REQUESTS[self.0].0
    }

    fn is_about_vacation(self) -> bool {
        [Request::VACATION, Request::VACATION_OFF].contains(&self)
    }
}

/// For each class, whether it makes sense in this scene.
pub fn possible_classes(scene: &Scene) -> [bool; CLASSES] {
    let has_game = scene.has_game();
    let is_to_person = scene.answered.is_some() && scene.is_against_person();
    std::array::from_fn(|class| match REQUESTS.get(class).map(|(_, place)| place) {
        None | Some(Where::Anywhere) => true,
        Some(Where::Asked) => scene.has_question || scene.offer().is_some(),
        Some(Where::Opening) => scene.position.as_ref().is_some_and(|it| it.may_swap),
        Some(Where::InGame) => has_game,
        Some(Where::AgainstBot) => has_game && !is_to_person,
        Some(Where::NotAgainstPerson) => !is_to_person,
    })
}

/// The scene as the model sees it.
pub fn situation(scene: &Scene) -> &'static str {
    match &scene.position {
        _ if scene.has_question => "asked",
        Some(position) if position.offer.is_some() => "invited",
        None if scene.games.is_empty() && !scene.is_from_organisers => "none",
        _ if scene.takes_talk() => "game",
        _ => "bot",
    }
}

/// Adds what the prose asks for to the moves that have been found, or puts it in place of
/// unlikelier ones.
pub fn add_proposal(part: &Part, moves: &mut Vec<Proposal>) -> Result<(), Mistake> {
    let Some(statement) = part.first_prose() else {
        return Ok(());
    };
    let ranked = ranked(part);
    let (request, chance) = ranked[0];
    let chances = moves.iter().map(|it| it.chance.unwrap_or(1.0));
    let move_chance = chances.fold(0.0, f32::max);
    // A move accepts an invitation too, and overrules a question.
    let is_implied = !moves.is_empty() && request == Request::YES;
    let is_unknown = cues(&part.prose, request).next().is_none()
        && (part.prose.is_foreign() || is_talk_with_other_command(part, statement, request));
    let is_likely = !is_implied
        && !is_unknown
        && chance >= worth_asking(part, request).max(move_chance.min(WORTH_ASKING_IF_UNUSUAL));
    let is_settled =
        is_likely && (request.is_about_vacation() || is_plain_request(part, request, chance));
    if moves.is_empty() && !is_settled {
        if vacation::is_requested(part) {
            let is_return = cues(&part.prose, Request::VACATION_OFF).next().is_some();
            let (written, _) = vacation::command(part, is_return)?;
            moves.push(part.proposal_by_model(written, statement, chance, &[]));
            return Ok(());
        }
        if zones::is_mentioned(part) && !part.scene.takes_talk() && !part.scene.is_from_organisers {
            return Err(Mistake::usage("set time zone Oslo"));
        }
    }
    // The model knows nothing of time zones, and little of vacations.
    let is_off_topic = !is_settled && (vacation::is_mentioned(part) || zones::is_mentioned(part));
    if !is_likely || is_off_topic {
        return Ok(());
    }
    let (written, is_guessed) = match command_for(request, part) {
        // The writer must learn that their clock still runs.
        Err(mistake) if request.is_about_vacation() => return Err(mistake),
        // An incomplete request in a game between people is talk: "I could invite you some time".
        Err(_) if !moves.is_empty() || part.scene.takes_talk() => return Ok(()),
        command => command?,
    };
    moves.retain(|it| it.chance.is_none_or(|it| it >= WORTH_ASKING_IF_UNUSUAL));
    let mut proposal = part.proposal_by_model(written, statement, chance, STEPS);
    add_evidence_of_words(&mut proposal, part, request);
    // The model has no examples of a vacation without a game.
    let is_untaught = request.is_about_vacation() && !part.scene.has_game();
    proposal.add_if(is_guessed || is_untaught, Evidence::Guessed);
    proposal.add_if(!moves.is_empty(), Evidence::Rival);
    for &(other, chance) in &ranked[1..3] {
        if chance >= WORTH_ASKING_IN_TALK && !["yes", "no", "organiser"].contains(&other.name()) {
            proposal
                .alternatives
                .extend(command_for(other, part).map(|it| it.0));
        }
    }
    moves.push(proposal);
    Ok(())
}

/// Whether a request stands although the mail speaks of something else too. "Sorry, I'm on holiday"
/// may well decline an invitation.
fn is_plain_request(part: &Part, request: Request, chance: f32) -> bool {
    ([Request::YES, Request::NO].contains(&request) && part.scene.offer().is_some())
        || (chance >= WORTH_ASKING_IF_UNUSUAL && cues(&part.prose, request).next().is_some())
}

/// Whether words for the opponent start with the word for some other command, which misleads the
/// model. The Spanish "Color de rosa" is neither `set colours` nor a swap.
fn is_talk_with_other_command(part: &Part, statement: usize, request: Request) -> bool {
    let line = &part.statements[statement].line.folded;
    let words = CATALOG.iter().filter_map(|it| it.example.split(' ').next());
    let mut others =
        words.filter(|it| !EVERYDAY_WORDS.contains(it) && !request.name().starts_with(it));
    part.scene.takes_talk()
        && part.scene.offer().is_none()
        && others.any(|word| part.scene.vocabulary.starts_with(line, word))
}

/// The requests that make sense here, each with its chance, the likeliest first.
fn ranked(part: &Part) -> Vec<(Request, f32)> {
    let features = Text::new(&part.prose, part.scene, None).request(situation(part.scene));
    let mut scores: [f32; CLASSES] = part.model.scores(&features);
    let mut possible = possible_classes(part.scene);
    // Someone without a game can book a vacation too, and come back from it.
    if vacation::is_mentioned(part) {
        possible[Request::VACATION.0] = true;
        possible[Request::VACATION_OFF.0] = true;
    }
    softmax(&mut scores, &possible);
    let mut ranked = Vec::from_iter((0..REQUESTS.len()).map(|it| (Request(it), scores[it])));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

fn worth_asking(part: &Part, request: Request) -> f32 {
    let Part { scene, prose, .. } = part;
    let stands_alone = |run| is_plain_but_for(prose, run);
    let mut attempts = part.statements.iter().filter_map(Statement::failed_attempt);
    if attempts.next().is_some() || garbled_move(part).is_some() {
        WORTH_ASKING_IF_UNUSUAL
    } else if !scene.takes_talk() && !scene.is_from_organisers {
        WORTH_ASKING
    } else if request.name() == "resign" && !cues(prose, request).any(stands_alone) {
        WORTH_ASKING_TO_RESIGN
    } else if request == Request::SWAP && cues(prose, request).next().is_none() {
        WORTH_ASKING_TO_SWAP
    } else {
        WORTH_ASKING_IN_TALK
    }
}

/// Each run of tokens that is a cue of the request.
fn cues(prose: &Prose, request: Request) -> impl Iterator<Item = Range<usize>> {
    let is_cue = move |at: usize| prose.is_in(at, List::Cue(request));
    let starts = prose
        .all()
        .filter(move |&at| is_cue(at) && (at == 0 || !is_cue(at - 1)));
    starts.map(move |start| start..start + (start..).take_while(|&at| is_cue(at)).count())
}

fn add_evidence_of_words(proposal: &mut Proposal, part: &Part, request: Request) {
    let prose = &part.prose;
    let Some(last) = cues(prose, request).last() else {
        return;
    };
    let has_other = |mut range: Range<usize>, list| {
        range.any(|at| prose.is_in(at, list) && !prose.is_in(at, List::Cue(request)))
    };
    let is_hedged = match request {
        // A reason for saying no is full of negations, but "why not" may be a yes.
        Request::NO => has_other(prose.all(), List::Cue(Request::YES)),
        Request::YES if part.scene.has_question => [List::Negations, List::Hedges]
            .iter()
            .any(|&list| has_other(prose.all(), list)),
        Request::YES => [List::Negations, List::Hedges]
            .iter()
            .any(|&list| has_other(prose.sentence(last.start), list)),
        _ => cues(prose, request).all(|cue| has_other(prose.clause(cue.start), List::Negations)),
    };
    proposal.add(Evidence::PlainWords);
    proposal.add_if(is_hedged, Evidence::Hedge);
    if request == Request::SWAP {
        // Other things are swapped too: "Intercambio de opiniones".
        let mut object = last.end..prose.clause(last.start).end;
        let is_of_game = prose.has(prose.sentence(last.start), List::Swapped)
            || object.all(|at| {
                is_plain(prose, at)
                    || prose.is_in(at, List::SwapWords)
                    || prose.tokens[at].cell().is_some()
            });
        proposal.add_if(!is_of_game, Evidence::Hedge);
        proposal.add_if(is_put_off(prose, last.end - 1), Evidence::Hedge);
    }
    let below = prose.sentence(last.start).end..prose.tokens.len();
    proposal.add_if(
        request != Request::NO && has_other(below, List::Retractions),
        Evidence::Retraction,
    );
}
