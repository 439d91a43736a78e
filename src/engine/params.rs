//! Every constant that tunes the engine's strength, speed or memory.
//!
//! The constants that define the network's inputs are in `eval/`, because changing one requires a
//! new network.

/// H-search. Its limits lose proofs, but cannot make a false one.
pub mod connections {
    /// The most full connections that are kept between two ends.
    pub const MAX_FULLS: usize = 6;
    /// The most half connections that are kept between two ends.
    pub const MAX_HALVES: usize = 24;
    /// Beyond this many, a half connection is kept only if it misses a cell that the others share.
    pub const SOFT_MAX_HALVES: usize = 10;
    /// The most half connections that the OR rule unites into one full connection.
    pub const MAX_UNITED: usize = 4;
    /// A search stops at this many pairs of ends, which bounds its time and memory on large boards.
    pub const MAX_PAIRS: usize = 4_000;
}

/// The tree search.
pub mod tree {
    pub const MAX_BYTES: usize = 96 << 20;
    /// A node starts with at most this many moves. Others come in if these are all refuted.
    pub const MAX_BRANCHES: usize = 48;
    /// PUCT's exploration constant.
    pub const EXPLORATION: f32 = 0.7;
    /// Exploration grows by `EXPLORATION_GROWTH * ln(1 + visits / EXPLORATION_BASE)`.
    pub const EXPLORATION_GROWTH: f32 = 0.3;
    pub const EXPLORATION_BASE: f32 = 500.0;
    /// Priors are raised to this power, which flattens them so that values can override them.
    pub const PRIOR_POWER: f32 = 0.8;
    /// First-play urgency: how much worse than its position an untried move is taken to be, once
    /// the likely moves have been tried.
    pub const FIRST_PLAY_REDUCTION: f32 = 0.3;
    /// A move that is this much worse than the best counts half in its position's value.
    pub const HALVING_GAP: f32 = 0.1;
    /// The move to play has the best lower confidence bound, at this many standard errors.
    pub const CONFIDENCE_ERRORS: f32 = 1.5;
}

/// The proof-number search.
pub mod solver {
    pub const MAX_BYTES: usize = 48 << 20;
    /// An untried move's initial proof numbers are products of these powers of its position's odds
    /// and of its own prior.
    pub const ODDS_POWER: f32 = 0.35;
    pub const WIN_PRIOR_POWER: f32 = 1.0;
    pub const LOSS_PRIOR_POWER: f32 = 0.25;
    /// Both numbers are this many times larger for each free cell, since a fuller board is quicker
    /// to prove.
    pub const GROWTH_PER_FREE_CELL: f32 = 1.05;
    /// A move is searched until its proof number is this many times the next best one's. This is
    /// the "1 + epsilon" rule, which avoids switching back and forth between moves.
    pub const THRESHOLD_FACTOR: f32 = 1.05;
}

/// How the tree search shares its time with the solver.
pub mod solver_turns {
    /// The solver takes a turn after this many descents of the tree.
    pub const INTERVAL: u64 = 64;
    /// The solver gets turns once fewer cells than this are free. The limit rises from the first
    /// value in an even position to the second in a decided one.
    pub const FREE_CELLS_WHEN_EVEN: f32 = 62.0;
    pub const FREE_CELLS_WHEN_SURE: f32 = 122.0;
    /// How many positions it judges in a turn, for each free cell below that limit.
    pub const WORK_PER_CELL: f32 = 6.0;
    pub const MAX_WORK: f32 = 180.0;
}

/// The choice of a move once the result is proved.
pub mod endgame {
    pub const MAX_MOVES_TESTED: usize = 16;
    /// The most positions that are judged to test one move.
    pub const MAX_WORK_PER_MOVE: u64 = 150;
    /// The rounds of 128 playouts that put the moves of a lost position in order.
    pub const RESISTANCE_ROUNDS: usize = 8;
}

/// The levels, and the coach's analysis.
pub mod levels {
    use crate::hex::DialStep;

    /// For each step, how far it lies from the pure step below it towards the one above. For most
    /// steps that is the share of moves played by the stronger method. `hexpost learn dial`
    /// suggests new values.
    pub const DIAL_SHARES: [f64; DialStep::MASTER.number() as usize] = [
        0.0, 0.18, 0.36, 0.56, 0.78, 0.0, 0.4, 0.71, 0.0, 0.62, 0.86, 0.0, 0.31, 0.55, 0.78, 0.0,
        0.33, 0.67, 0.0,
    ];
    /// How many of the best moves at one ply `casual` searches to two.
    pub const CASUAL_CANDIDATES: usize = 24;
    /// `club` never plays a move whose prior is this many times smaller than the best.
    pub const CLUB_PRIOR_RATIO: f32 = 20.0;
    /// `club` draws its move by this power of the priors.
    pub const CLUB_PRIOR_POWER: f32 = 0.75;
    pub const EXPERT_SIMULATIONS: u64 = 16;
    /// How far below the fairest first move the bot's opening may be, as a share of the range down
    /// to the weakest. It is relative because that range narrows on larger boards.
    pub const OFFER_MARGIN: f32 = 0.15;
    /// The sizes of the coach's tree and of its solver's table. Only a deeper look fills them.
    pub const COACH_TREE_BYTES: usize = 32 << 20;
    pub const COACH_SOLVER_BYTES: usize = 16 << 20;
    /// An analysis leaves out moves with fewer visits, whose value is little more than a guess.
    pub const MIN_ANALYSIS_VISITS: u32 = 3;
    /// Analyses and the table of first moves raise the search's odds to this power, so that the
    /// chances shown match the results. `hexpost learn chances` checks that.
    pub const SHOWN_ODDS_POWER: f32 = 1.9;
}

/// Self-play for the network. A recipe sets the rest.
pub mod self_play {
    pub const TREE_BYTES: usize = 32 << 20;
    /// How many moves a full search compares, and a light one.
    pub const CANDIDATES: usize = 8;
    pub const LIGHT_CANDIDATES: usize = 4;
    /// A position in which one side's chance is below this gets a light search.
    pub const DECIDED: f32 = 0.06;
    /// A game may stop after this many such positions in a row.
    pub const DECIDED_MOVES: usize = 3;
    /// An even start takes the evenest of this many random stones.
    pub const EVEN_START_TRIES: usize = 12;
    /// The smallest lambda of TD(lambda), which is the share of a correction that is passed back by
    /// one move. A recipe's `horizon` can raise it.
    pub const MIN_LAMBDA: f32 = 0.85;
    /// How often a game starts with up to five random stones, in place of one.
    pub const RANDOM_START_RATE: f64 = 0.3;
    /// How often a move is a plausible mistake.
    pub const MISTAKE_RATE: f64 = 0.04;
}
