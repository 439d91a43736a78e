//! Models one colour's virtual connections as an electric circuit between its edges, after Shannon
//! and Anshelevich. Each connection is a wire, so a well-connected side conducts more, and the
//! cells that matter carry the most current.

use wide::f32x8;

use crate::engine::board::Bits;
use crate::engine::proof::Connections;

/// The solution is good enough once the squared error has shrunk by this much.
const TOLERANCE: f32 = 1e-3;
const MAX_STEPS: usize = 80;
/// The conductance of each kind of connection, relative to 1 between two free cells. A carrier of
/// `HALVING_CARRIER` cells halves it.
const ANCHOR_TO_CELL: f32 = 3.0;
const ANCHOR_TO_ANCHOR: f32 = 8.0;
const HALVING_CARRIER: f32 = 20.0;
const LANES: usize = 8;

#[derive(Default)]
pub struct Circuit {
    /// The conductance from edge to edge.
    pub conductance: f32,
    /// For each end of a connection, the share of the current that passes through it.
    pub flow: Vec<f32>,
    /// For each end, the share of the power that its wires dissipate. It approximates what a stone
    /// there would gain.
    pub heat: Vec<f32>,
    /// For each cell, the current in the connections whose carriers include it. A connection's
    /// current is divided among the cells of its carrier.
    pub load: Vec<f32>,
    /// For each end, its voltage, from -0.5 at the first edge to 0.5 at the second.
    pub voltage: Vec<f32>,
    /// The wires at each end. A wire is listed at only one of its two ends.
    wires: Vec<Vec<Wire>>,
    /// The working vectors of the method of conjugate gradients.
    total: Vec<f32>,
    residual: Vec<f32>,
    direction: Vec<f32>,
    change: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Wire {
    to: u16,
    conductance: f32,
}

impl Circuit {
    pub fn solve<const W: usize>(
        &mut self,
        connections: &Connections<W>,
        free: Bits<W>,
        area: usize,
    ) {
        self.lay_wires(connections, free, area);
        self.find_voltages(area);
        self.measure_currents(connections, area);
    }

    fn lay_wires<const W: usize>(
        &mut self,
        connections: &Connections<W>,
        free: Bits<W>,
        area: usize,
    ) {
        // Pad with unconnected ends to a whole number of SIMD vectors.
        let ends = connections.end_count().next_multiple_of(LANES);
        self.wires.resize(ends, Vec::new());
        self.wires.iter_mut().for_each(Vec::clear);
        for cell in free.iter() {
            let later = connections.linked_cells(cell).filter(|&other| other > cell);
            self.wires[cell].extend(later.map(|other| Wire {
                to: other as u16,
                conductance: 1.0,
            }));
        }
        for (anchor, end, carrier) in connections.connected_pairs() {
            self.wires[anchor].push(Wire {
                to: end as u16,
                conductance: anchored_conductance(end < area, carrier.len()),
            });
        }
    }

    fn measure_currents<const W: usize>(&mut self, connections: &Connections<W>, area: usize) {
        let Circuit {
            flow,
            heat,
            load,
            voltage,
            wires,
            ..
        } = self;
        for vector in [&mut *flow, heat, load] {
            vector.clear();
            vector.resize(connections.end_count(), 0.0);
        }
        let mut power = 1e-4;
        for (from, wires) in wires.iter().enumerate().take(connections.end_count()) {
            let (mut own_flow, mut own_heat) = (0.0, 0.0);
            for wire in wires {
                let to = usize::from(wire.to);
                let drop = (voltage[from] - voltage[to]).abs();
                let current = wire.conductance * drop;
                flow[to] += current;
                heat[to] += current * drop;
                own_flow += current;
                own_heat += current * drop;
            }
            flow[from] += own_flow;
            heat[from] += own_heat;
            power += own_heat;
        }
        for (anchor, end, carrier) in connections.connected_pairs() {
            let cells = carrier.len();
            let drop = (voltage[anchor] - voltage[end]).abs();
            let share = anchored_conductance(end < area, cells) * drop / cells as f32;
            for cell in carrier.iter() {
                load[cell] += share;
            }
        }
        for part in flow.iter_mut().chain(heat) {
            *part *= 0.5 / power;
        }
        // At one volt the power equals the conductance, and it is less sensitive than the current
        // to the error that remains in the voltages.
        self.conductance = power;
    }

    /// Solves for the voltages, with the two edges (ends `source` and `source + 1`) held one volt
    /// apart.
    fn find_voltages(&mut self, source: usize) {
        let Circuit {
            wires,
            voltage,
            total,
            residual,
            direction,
            change,
            ..
        } = self;
        for vector in [&mut *voltage, total, residual, direction, change] {
            vector.clear();
            vector.resize(wires.len(), 0.0);
        }
        for (from, wires) in wires.iter().enumerate() {
            let mut own = 0.0;
            for wire in wires {
                total[usize::from(wire.to)] += wire.conductance;
                own += wire.conductance;
            }
            total[from] += own;
        }
        let resistance = total;
        for total in resistance.iter_mut() {
            *total = if *total > 0.0 { 1.0 / *total } else { 0.0 };
        }
        resistance[source..source + 2].fill(0.0);
        voltage[source..source + 2].copy_from_slice(&[-0.5, 0.5]);
        inflow(wires, voltage, residual);
        let mut last_error = f32::INFINITY;
        let mut goal = None;
        for _ in 0..MAX_STEPS {
            let error = sum_over(residual, resistance, |left, ohms| left * left * ohms);
            if error <= *goal.get_or_insert(error * TOLERANCE) {
                break;
            }
            let kept = error / last_error;
            for ((direction, left), ohms) in direction.iter_mut().zip(&*residual).zip(&*resistance)
            {
                *direction = left * ohms + kept * *direction;
            }
            inflow(wires, direction, change);
            let curvature = sum_over(direction, change, |a, b| a * b);
            let step = error / -curvature.min(-1e-20);
            for (voltage, direction) in voltage.iter_mut().zip(&*direction) {
                *voltage += step * direction;
            }
            for (left, change) in residual.iter_mut().zip(&*change) {
                *left += step * change;
            }
            last_error = error;
        }
    }
}

fn anchored_conductance(is_to_cell: bool, carrier_cells: usize) -> f32 {
    let base = if is_to_cell {
        ANCHOR_TO_CELL
    } else {
        ANCHOR_TO_ANCHOR
    };
    base / (1.0 + carrier_cells as f32 / HALVING_CARRIER)
}

/// Sums `term` over two slices with explicit SIMD. The compiler does not vectorise a sum of floats,
/// because that changes the order of the additions.
fn sum_over(a: &[f32], b: &[f32], term: impl Fn(f32x8, f32x8) -> f32x8) -> f32 {
    let pairs = a.as_chunks::<LANES>().0.iter().zip(b.as_chunks().0);
    let terms = pairs.map(|(&a, &b)| term(f32x8::from_array(a), f32x8::from_array(b)));
    terms.sum::<f32x8>().reduce_add()
}

/// The net current into each end.
fn inflow(wires: &[Vec<Wire>], voltage: &[f32], into: &mut [f32]) {
    let into = &mut into[..voltage.len()];
    into.fill(0.0);
    for (from, (wires, here)) in wires.iter().zip(voltage).enumerate() {
        let mut out = 0.0;
        for wire in wires {
            let to = usize::from(wire.to);
            let current = wire.conductance * (here - voltage[to]);
            into[to] += current;
            out += current;
        }
        into[from] -= out;
    }
}
