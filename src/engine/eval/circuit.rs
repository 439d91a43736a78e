//! One colour's connections as an electric circuit between its edges, after Shannon and
//! Anshelevich.

use crate::engine::board::Bits;
use crate::engine::proof::Connections;

/// The solution is good enough once the squared error has shrunk by this much.
const TOLERANCE: f32 = 1e-3;
const MOST_STEPS: usize = 80;
/// The conductance of a connection, where one between two free cells has 1. A carrier of so many
/// cells halves it.
const ANCHOR_TO_CELL: f32 = 3.0;
const ANCHOR_TO_ANCHOR: f32 = 8.0;
const HALVING_CARRIER: f32 = 20.0;

#[derive(Default)]
pub struct Circuit {
    /// From edge to edge.
    pub conductance: f32,
    /// By end: the share of the current that passes through it.
    pub flow: Vec<f32>,
    /// By end: the share of the power that its wires take, which is about what a stone there would
    /// gain.
    pub heat: Vec<f32>,
    /// By cell: the current in the connections that it helps to carry, shared among each one's
    /// cells.
    pub load: Vec<f32>,
    /// By end: from -0.5 at the first edge to 0.5 at the second.
    pub voltage: Vec<f32>,
    /// Each has two ends and a conductance.
    wires: Vec<(u16, u16, f32)>,
    /// The working vectors of the method of conjugate gradients.
    total: Vec<f32>,
    residual: Vec<f32>,
    direction: Vec<f32>,
    change: Vec<f32>,
}

impl Circuit {
    pub fn solve<const W: usize>(
        &mut self,
        connections: &Connections<W>,
        free: Bits<W>,
        area: usize,
    ) {
        let first_anchored = self.lay_wires(connections, free, area);
        self.find_voltages(connections.end_count(), area);
        self.measure_currents(connections, first_anchored);
    }

    /// Wires between free cells come first. Returns their number.
    fn lay_wires<const W: usize>(
        &mut self,
        connections: &Connections<W>,
        free: Bits<W>,
        area: usize,
    ) -> usize {
        self.wires.clear();
        for cell in free.iter() {
            let later = connections.linked_cells(cell).filter(|&other| other > cell);
            self.wires
                .extend(later.map(|other| (cell as u16, other as u16, 1.0)));
        }
        let strength = |end: usize, carrier: Bits<W>| {
            let base = if end < area {
                ANCHOR_TO_CELL
            } else {
                ANCHOR_TO_ANCHOR
            };
            base / (1.0 + carrier.len() as f32 / HALVING_CARRIER)
        };
        let first_anchored = self.wires.len();
        for (anchor, end, carrier) in connections.connected_pairs() {
            self.wires
                .push((anchor as u16, end as u16, strength(end, carrier)));
        }
        first_anchored
    }

    fn measure_currents<const W: usize>(
        &mut self,
        connections: &Connections<W>,
        first_anchored: usize,
    ) {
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
        for &(from, to, strength) in wires.iter() {
            let drop = (voltage[usize::from(from)] - voltage[usize::from(to)]).abs();
            for end in [from, to].map(usize::from) {
                flow[end] += strength * drop;
                heat[end] += strength * drop * drop;
            }
            power += strength * drop * drop;
        }
        for ((anchor, end, carrier), wire) in
            connections.connected_pairs().zip(&wires[first_anchored..])
        {
            let share = wire.2 * (voltage[anchor] - voltage[end]).abs() / carrier.len() as f32;
            for cell in carrier.iter() {
                load[cell] += share;
            }
        }
        for part in flow.iter_mut().chain(heat) {
            *part *= 0.5 / power;
        }
        // At one volt the power equals the current, and is less upset by what error remains.
        self.conductance = power;
    }

    /// Holds the ends `source` and `source + 1` one volt apart.
    fn find_voltages(&mut self, ends: usize, source: usize) {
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
            vector.resize(ends, 0.0);
        }
        for &(from, to, strength) in wires.iter() {
            total[usize::from(from)] += strength;
            total[usize::from(to)] += strength;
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
        for _ in 0..MOST_STEPS {
            let terms = residual.iter().zip(&*resistance);
            let error: f32 = terms.map(|(left, ohms)| left * left * ohms).sum();
            if error <= *goal.get_or_insert(error * TOLERANCE) {
                break;
            }
            let kept = error / last_error;
            for ((direction, left), ohms) in direction.iter_mut().zip(&*residual).zip(&*resistance)
            {
                *direction = left * ohms + kept * *direction;
            }
            inflow(wires, direction, change);
            let curvature: f32 = direction.iter().zip(&*change).map(|(a, b)| a * b).sum();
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

/// The net current into each end.
fn inflow(wires: &[(u16, u16, f32)], voltage: &[f32], into: &mut [f32]) {
    into.fill(0.0);
    for run in wires.chunk_by(|a, b| a.0 == b.0) {
        let from = usize::from(run[0].0);
        let mut out = 0.0;
        for &(_, to, strength) in run {
            let current = strength * (voltage[from] - voltage[usize::from(to)]);
            into[usize::from(to)] += current;
            out += current;
        }
        into[from] -= out;
    }
}
