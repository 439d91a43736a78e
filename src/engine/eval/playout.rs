//! Playouts: random games that are played until the board is full. 128 run at once, one in each bit
//! of a bitboard.
//!
//! Cells are filled in a random order with random colours, and both sides answer an intrusion into
//! a bridge.

use rand::prelude::*;

use crate::engine::board::{Bits, COLORS, Shape, Stones};
use crate::hex::{Color, DIRECTIONS};

/// A set of games.
type Games = Bits<2>;
const GAMES: usize = 128;

/// Runs playouts and holds their results. Its board has a border of stones, so that a link to an
/// edge is an ordinary bridge. A point is an index into that larger board.
#[derive(Default)]
pub struct Playouts {
    /// The share of the games that the side to move won.
    pub win_rate: f32,
    /// For each cell, how much more often than by chance it ended up belonging to the winner.
    pub criticality: Vec<f32>,
    side: usize,
    /// For each point and colour, the games in which the point has a stone of that colour.
    start: Vec<[Games; 2]>,
    points: Vec<[Games; 2]>,
    reached: Vec<Games>,
    /// The free cells, each with its point.
    order: Vec<(usize, usize)>,
    /// For each cell, the number of games in which Black had it, and the number in which the winner
    /// did.
    counts: Vec<[u32; 2]>,
}

impl Playouts {
    pub fn run<const W: usize>(
        &mut self,
        shape: &Shape<W>,
        stones: &Stones<W>,
        rounds: usize,
        rng: &mut SmallRng,
    ) {
        self.set_up(shape, stones);
        let mut black_wins = 0;
        for _ in 0..rounds {
            self.fill(rng);
            let won = self.won_by_black();
            black_wins += won.len();
            for &(cell, point) in &self.order {
                let black = self.points[point][0];
                self.counts[cell][0] += black.len() as u32;
                self.counts[cell][1] += (!(black ^ won)).len() as u32;
            }
        }
        let games = (rounds * GAMES) as f32;
        let black_rate = black_wins as f32 / games;
        self.win_rate = if stones.to_move == Color::Black {
            black_rate
        } else {
            1.0 - black_rate
        };
        self.criticality.clear();
        self.criticality.extend(self.counts.iter().map(|counts| {
            let [black, winner] = counts.map(|count| count as f32 / games);
            winner - black * black_rate - (1.0 - black) * (1.0 - black_rate)
        }));
    }

    fn point_of(&self, cell: usize) -> usize {
        (cell / self.side + 1) * (self.side + 2) + cell % self.side + 1
    }

    fn set_up<const W: usize>(&mut self, shape: &Shape<W>, stones: &Stones<W>) {
        self.side = shape.size.side();
        let stride = self.side + 2;
        let [black, white] = [[!Games::NONE, Games::NONE], [Games::NONE, !Games::NONE]];
        self.start.clear();
        self.start.resize(stride * stride, black);
        for row in self.start.chunks_mut(stride).skip(1).take(self.side) {
            row.fill([Games::NONE; 2]);
            row[0] = white;
            row[stride - 1] = white;
        }
        for (color, stone) in COLORS.into_iter().zip([black, white]) {
            for cell in stones.of(color).iter() {
                let point = self.point_of(cell);
                self.start[point] = stone;
            }
        }
        self.order.clear();
        for cell in shape.free(stones).iter() {
            self.order.push((cell, self.point_of(cell)));
        }
        self.counts.clear();
        self.counts.resize(shape.size.area(), [0; 2]);
    }

    fn fill(&mut self, rng: &mut SmallRng) {
        self.points.clone_from(&self.start);
        self.order.shuffle(rng);
        let stride = self.side as i32 + 2;
        let steps = DIRECTIONS.map(|(columns, rows)| (rows * stride + columns) as isize);
        for &(_, point) in &self.order {
            let [black, white] = self.points[point];
            let free = !(black | white);
            let coin = Games::random(rng);
            let placed = [free & coin, free - coin];
            self.points[point] = [black | placed[0], white | placed[1]];
            let around = steps.map(|step| self.points[point.wrapping_add_signed(step)]);
            for (way, step) in steps.into_iter().enumerate() {
                let left = around[(way + 5) % 6];
                let [black, white] = around[way];
                let right = around[(way + 1) % 6];
                self.points[point.wrapping_add_signed(step)] = [
                    black | ((placed[1] & left[0] & right[0]) - white),
                    white | ((placed[0] & left[1] & right[1]) - black),
                ];
            }
        }
    }

    /// Spreads from the top edge through the black stones, sweeping down and up until nothing
    /// changes.
    fn won_by_black(&mut self) -> Games {
        let stride = self.side + 2;
        self.reached.clear();
        self.reached.resize(stride * stride, Games::NONE);
        self.reached[..stride].fill(!Games::NONE);
        let reached = &mut self.reached[..];
        let inside = stride + 1..stride * (stride - 1) - 1;
        loop {
            let mut last = Games::NONE;
            for point in inside.clone() {
                let above = reached[point - stride] | reached[point - stride + 1];
                last = reached[point] | (last | above) & self.points[point][0];
                reached[point] = last;
            }
            let won = reached[inside.end - self.side..inside.end]
                .iter()
                .fold(Games::NONE, |won, &it| won | it);
            let mut last = Games::NONE;
            let mut changed = Games::NONE;
            for point in inside.clone().rev() {
                let below = reached[point + stride] | reached[point + stride - 1];
                last = reached[point] | (last | below) & self.points[point][0];
                changed |= last ^ reached[point];
                reached[point] = last;
            }
            if changed.within(won) {
                return won;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::Board;

    fn played(board: &Board) -> Playouts {
        let mut playouts = Playouts::default();
        let stones = Stones::<11>::new(board, Color::Black);
        playouts.run(
            &Shape::new(board.size()),
            &stones,
            1,
            &mut SmallRng::seed_from_u64(1),
        );
        playouts
    }

    #[test]
    fn each_game_fills_the_board_and_has_the_winner_that_the_rules_find() {
        for side in [2, 3, 7, 11, 26] {
            let mut board = Board::with(side, "", "");
            let mut playouts = played(&board);
            let won = playouts.won_by_black();
            for game in 0..GAMES {
                for (index, cell) in board.size().cells().enumerate() {
                    let [black, white] =
                        playouts.points[playouts.point_of(index)].map(|games| games.has(game));
                    assert_ne!(black, white);
                    board.set(cell, Some(if black { Color::Black } else { Color::White }));
                }
                assert_eq!(board.winner() == Some(Color::Black), won.has(game));
            }
        }
    }

    #[test]
    fn bridges_and_edge_links_are_kept() {
        assert_eq!(
            played(&Board::with(5, "d2 c4", "c1 c2 e2 b3 e3 b4 d4 a5 d5")).win_rate,
            1.0
        );
    }
}
