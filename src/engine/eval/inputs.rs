//! The network's inputs: 40 bytes for each cell, one from each plane. The board is mirrored when
//! White is to move, so that the side to move always connects top and bottom. Changing anything
//! here requires a new network.

use rand::rngs::SmallRng;
use wide::f32x16;

use super::circuit::Circuit;
use super::playout::Playouts;
use super::two_distance::TwoDistance;
use crate::engine::board::{Bits, Shape};
use crate::engine::network::{PLANES, Planes};
use crate::engine::proof::{Connections, MustPlay};
use crate::hex::{Color, Size};

/// Rounds of 128 playouts for each position.
const PLAYOUT_ROUNDS: usize = 2;
/// The first planes come in pairs, with one plane for each of a side's two edges. Rotating the
/// board by 180 degrees exchanges the planes of a pair. Each side's unpaired planes follow.
const PAIRED: usize = 20;
const SIDE_PAIRED: usize = PAIRED / 2;
const SIDE_SINGLE: usize = 6;
/// The last planes belong to neither side: must-play, criticality, and six that describe the whole
/// board.
pub const MUST_PLAY: usize = PAIRED + 2 * SIDE_SINGLE;
const CRITICALITY: usize = MUST_PLAY + 1;
/// A connection counts half if its carrier has this many cells.
const HALVING_CARRIER: f32 = 30.0;
/// The plane for closeness to an edge falls from 1 on the edge to 0 at this many rows away.
const EDGE_SIGHT: f32 = 6.0;

/// A cell's index in the network's inputs, which are mirrored when White is to move.
pub fn input_index(size: Size, to_move: Color, cell: usize) -> usize {
    match to_move {
        Color::Black => cell,
        Color::White => cell % size.side() * size.side() + cell / size.side(),
    }
}

/// Computes the inputs of positions, and keeps its buffers from one to the next.
#[derive(Default)]
pub struct InputEncoder<const W: usize> {
    /// The side to move, then the other.
    sides: [SideMeasures<W>; 2],
    playouts: Playouts,
    board: Vec<Planes>,
}

impl<const W: usize> InputEncoder<W> {
    /// The planes of each cell, in the order of [`input_index`]. `connections` has those of the
    /// side to move, and then the other side's.
    pub fn encode(
        &mut self,
        shape: &Shape<W>,
        must_play: &MustPlay<W>,
        connections: &[Connections<W>; 2],
        rng: &mut SmallRng,
    ) -> &[Planes] {
        let size = shape.size;
        let stones = must_play.stones();
        let mover = stones.to_move;
        let free = shape.free(stones);
        let moves = must_play.moves();
        for (side, connections) in self.sides.iter_mut().zip(connections) {
            side.measure(connections, free, size.area());
        }
        self.playouts.run(shape, stones, PLAYOUT_ROUNDS, rng);

        let mut planes = [0; PLANES];
        write_bytes(
            &mut planes[CRITICALITY + 1..],
            self.whole_board(shape, must_play),
        );
        self.board.clear();
        self.board.resize(size.area(), planes);

        let criticality = &self.playouts.criticality;
        let most_critical = peak(criticality, moves);
        for cell in free.iter() {
            let planes = &mut self.board[input_index(size, mover, cell)];
            planes[MUST_PLAY] = byte(f32::from(moves.has(cell)));
            planes[CRITICALITY] = byte(criticality[cell] / most_critical);
        }
        for (at, color) in [mover, mover.other()].into_iter().enumerate() {
            let write = |cell, paired, single| {
                let planes = &mut self.board[input_index(size, mover, cell)];
                write_bytes(&mut planes[at * SIDE_PAIRED..], paired);
                write_bytes(&mut planes[PAIRED + at * SIDE_SINGLE..], single);
            };
            self.sides[at].encode(shape, must_play, &connections[at], color, write);
        }
        &self.board
    }

    /// The planes of the position that was encoded last, after a half turn of the board.
    pub fn turn(&mut self) -> &[Planes] {
        self.board.reverse();
        for planes in &mut self.board {
            planes[..PAIRED]
                .chunks_exact_mut(2)
                .for_each(<[u8]>::reverse);
        }
        &self.board
    }

    /// The planes that are the same for every cell.
    fn whole_board(&self, shape: &Shape<W>, must_play: &MustPlay<W>) -> [f32; 6] {
        let size = shape.size;
        let free = shape.free(must_play.stones());
        let sides = self.sides.each_ref();
        let rate = self.playouts.win_rate.clamp(0.004, 0.996);
        let lead = (sides[0].circuit.conductance / sides[1].circuit.conductance).ln();
        let longest = size.side() as u8 + 2;
        let [own, other] =
            sides.map(|side| f32::from(side.two_distance.lowest_potential(free).min(longest)));
        [
            f32::from(must_play.is_threatened()),
            0.5 + lead / 3.0,
            0.5 + (rate / (1.0 - rate)).ln() / 8.0,
            0.5 + (other - own) / 8.0,
            4.0 / (own + other),
            free.len() as f32 / size.area() as f32,
        ]
    }
}

/// What is measured on one side's virtual connections.
#[derive(Default)]
struct SideMeasures<const W: usize> {
    circuit: Circuit,
    two_distance: TwoDistance<W>,
    /// For each cell, the number of groups that it is connected to without touching them.
    distant_groups: Vec<u8>,
}

impl<const W: usize> SideMeasures<W> {
    fn measure(&mut self, connections: &Connections<W>, free: Bits<W>, area: usize) {
        self.circuit.solve(connections, free, area);
        self.two_distance.measure(connections, free, area);
        self.distant_groups.clear();
        self.distant_groups.resize(area, 0);
        for (anchor, end, carrier) in connections.connected_pairs() {
            let is_distant_group = anchor >= area + 2 && !carrier.is_empty();
            if is_distant_group && let Some(count) = self.distant_groups.get_mut(end) {
                *count = count.saturating_add(1);
            }
        }
    }

    /// Calls `write` with this side's planes for each cell that is free or has a stone of `color`.
    /// A stone gets the values of its group.
    fn encode(
        &self,
        shape: &Shape<W>,
        must_play: &MustPlay<W>,
        connections: &Connections<W>,
        color: Color,
        mut write: impl FnMut(usize, [f32; SIDE_PAIRED], [f32; SIDE_SINGLE]),
    ) {
        let (circuit, two_distance) = (&self.circuit, &self.two_distance);
        let size = shape.size;
        let free = shape.free(must_play.stones());
        let hottest = peak(&circuit.heat, must_play.moves());
        let heaviest = peak(&circuit.load, must_play.moves());
        let shortest = two_distance.lowest_potential(free);
        let strength = |cells: Option<usize>| {
            cells.map_or(0.0, |it| 1.0 / (1.0 + it as f32 / HALVING_CARRIER))
        };
        let sight = |rows: usize| 1.0 - rows as f32 / EDGE_SIGHT;

        for cell in (free | must_play.stones().of(color)).iter() {
            let end = connections.end_of(cell);
            let open = f32::from(free.has(cell));
            let [near, far] = [0, 1].map(|edge| connections.to_edge(edge, end));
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
                open * (1.0
                    - f32::from(two_distance.potential[cell].saturating_sub(shortest)) / 4.0),
                f32::from(self.distant_groups[cell]) / 4.0,
            ];
            write(
                cell,
                std::array::from_fn(|at| paired[at / 2][at % 2]),
                single,
            );
        }
    }
}

/// The highest value on any of the `moves`. It is above zero, so it is safe to divide by.
fn peak<const W: usize>(by_cell: &[f32], moves: Bits<W>) -> f32 {
    moves.iter().map(|cell| by_cell[cell]).fold(1e-6, f32::max)
}

/// Applies [`byte`] to up to 16 values at once.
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

/// Scales a value from 0 to 1 into a byte. Values outside that range are clamped.
fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
