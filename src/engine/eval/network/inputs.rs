//! What the network sees: a byte for each cell and plane, on a board turned so that the side to
//! move plays downwards.

use wide::f32x16;

use crate::engine::eval::evidence::{Evidence, SideEvidence};
use crate::hex::{Color, Size};

pub const PLANES: usize = 40;
pub const PLAYOUT_ROUNDS: usize = 2;
/// The first planes are pairs, one for each of a side's edges. A half turn of the board exchanges
/// them.
const PAIRED: usize = 20;
const SIDE_PAIRED: usize = PAIRED / 2;
const SIDE_SINGLE: usize = 6;
/// Then come those of neither side. All after the first two are the same for every cell.
pub const MUST_PLAY: usize = PAIRED + 2 * SIDE_SINGLE;
const CRITICALITY: usize = MUST_PLAY + 1;
/// A connection counts half if its carrier has this many cells.
const HALVING_CARRIER: f32 = 30.0;
/// A cell is this many rows from an edge when the edge is out of sight.
const EDGE_SIGHT: f32 = 6.0;

pub type Planes = [u8; PLANES];

/// Where the network sees a cell, as an index row by row.
pub fn place(size: Size, to_move: Color, cell: usize) -> usize {
    match to_move {
        Color::Black => cell,
        Color::White => cell % size.side() * size.side() + cell / size.side(),
    }
}

/// Fills `board`, by place.
pub fn describe<const W: usize>(evidence: &Evidence<W>, board: &mut Vec<Planes>) {
    let Evidence {
        shape,
        stones,
        must_play,
        playouts,
        ..
    } = *evidence;
    let size = shape.size;
    let free = shape.free(stones);
    let moves = must_play.moves();
    let mut planes = [0; PLANES];
    write_bytes(&mut planes[CRITICALITY + 1..], whole_board(evidence));
    board.clear();
    board.resize(size.area(), planes);
    let most_critical = evidence.peak(&playouts.criticality);
    for cell in free.iter() {
        let planes = &mut board[place(size, stones.to_move, cell)];
        planes[MUST_PLAY] = byte(f32::from(moves.has(cell)));
        planes[CRITICALITY] = byte(playouts.criticality[cell] / most_critical);
    }
    for (at, color) in [stones.to_move, stones.to_move.other()]
        .into_iter()
        .enumerate()
    {
        describe_side(evidence, at, color, |cell, paired, single| {
            let planes = &mut board[place(size, stones.to_move, cell)];
            write_bytes(&mut planes[at * SIDE_PAIRED..], paired);
            write_bytes(&mut planes[PAIRED + at * SIDE_SINGLE..], single);
        });
    }
}

/// The planes that are the same for every cell.
fn whole_board<const W: usize>(evidence: &Evidence<W>) -> [f32; 6] {
    let size = evidence.shape.size;
    let free = evidence.shape.free(evidence.stones);
    let sides = evidence.sides;
    let rate = evidence.playouts.win_rate.clamp(0.004, 0.996);
    let lead = (sides[0].circuit.conductance / sides[1].circuit.conductance).ln();
    let [own, other] =
        sides.map(|side| f32::from(side.two_distance.best(free).0.min(size.side() as u8 + 2)));
    [
        f32::from(evidence.must_play.is_threatened()),
        0.5 + lead / 3.0,
        0.5 + (rate / (1.0 - rate)).ln() / 8.0,
        0.5 + (other - own) / 8.0,
        4.0 / (own + other),
        free.len() as f32 / size.area() as f32,
    ]
}

/// Each cell that is free or has a stone of `color`. A stone gets what is known of its group.
fn describe_side<const W: usize>(
    evidence: &Evidence<W>,
    side: usize,
    color: Color,
    mut note: impl FnMut(usize, [f32; SIDE_PAIRED], [f32; SIDE_SINGLE]),
) {
    let SideEvidence {
        circuit,
        two_distance,
        anchors,
    } = evidence.sides[side];
    let connections = &evidence.connections[side];
    let size = evidence.shape.size;
    let free = evidence.shape.free(evidence.stones);
    let hottest = evidence.peak(&circuit.heat);
    let heaviest = evidence.peak(&circuit.load);
    let shortest = two_distance.best(free).0;
    let strength =
        |cells: Option<usize>| cells.map_or(0.0, |it| 1.0 / (1.0 + it as f32 / HALVING_CARRIER));
    let sight = |rows: usize| 1.0 - rows as f32 / EDGE_SIGHT;
    for cell in (free | evidence.stones.of(color)).iter() {
        let end = connections.end_of(cell);
        let open = f32::from(free.has(cell));
        let [near, far] = [0, 1].map(|edge| connections.ties(edge, end));
        let closeness =
            |edge: usize| open * 2.0 / (1.0 + f32::from(two_distance.distances[edge][cell]));
        let voltage = 2.0 * circuit.voltage[end];
        let depth = color.depth(size.cell_at(cell));
        let paired = [
            [strength(near.full), strength(far.full)],
            [strength(near.half), strength(far.half)],
            [closeness(0), closeness(1)],
            [-voltage, voltage],
            [sight(depth), sight(size.side() - 1 - depth)],
        ];
        let single = [
            1.0 - open,
            circuit.flow[end].sqrt(),
            open * (circuit.heat[cell] / hottest).sqrt(),
            open * (circuit.load[cell] / heaviest).sqrt(),
            open * (1.0 - f32::from(two_distance.potential[cell].saturating_sub(shortest)) / 4.0),
            f32::from(anchors[cell].distant) / 4.0,
        ];
        note(
            cell,
            std::array::from_fn(|at| paired[at / 2][at % 2]),
            single,
        );
    }
}

/// Does what [`byte`] does, for up to 16 shares at once.
#[inline]
fn write_bytes<const N: usize>(planes: &mut [u8], shares: [f32; N]) {
    let mut lanes = [0.0; 16];
    lanes[..N].copy_from_slice(&shares);
    let scaled = (f32x16::from_array(lanes) * 255.0 + 0.5)
        .max(f32x16::ZERO)
        .min(f32x16::splat(255.0));
    for (plane, value) in planes[..N]
        .iter_mut()
        .zip(scaled.fast_trunc_int().to_array())
    {
        *plane = value as u8;
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
