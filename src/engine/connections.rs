//! Virtual connections of one colour, by H-search.
//!
//! A full connection joins two ends even if the opponent moves first, and a half connection needs a first move, its
//! key. Each uses only the free cells of its carrier. An end is a free cell, a group or an edge. Two free cells are
//! only ever joined as neighbours or by a bridge: that loses few proofs, and most of the cost.

use super::bits::Bits;
use super::carriers::Carriers;
use super::shape::{Shape, Stones};
use crate::hex::Color;

/// Carriers of this many cells or more wait in one queue.
const QUEUES: usize = 48;
/// A search stops at this many pairs of ends, which bounds its time and memory on large boards.
const MOST_PAIRS: usize = 4_000;

/// What was found between the two edges.
pub struct Threat<const W: usize> {
    /// `None` for a full connection.
    pub key: Option<usize>,
    pub carrier: Bits<W>,
}

/// How an end is tied to an edge: the cells in the first full connection, and in the first that needs a move at most.
#[derive(Default)]
pub struct Ties {
    pub full: Option<usize>,
    pub half: Option<usize>,
}

/// An anchor, which is a group or an edge, and another end.
struct Pair<const W: usize> {
    anchor: usize,
    end: usize,
    carriers: Carriers<W>,
}

/// A connection as one of its ends sees it. `cells` is the carrier, and the far end if that is a free cell.
#[derive(Clone, Copy)]
struct Link<const W: usize> {
    to: usize,
    cells: Bits<W>,
}

/// The connections that have been combined with each other so far, at one end.
#[derive(Clone, Default)]
struct End<const W: usize> {
    to_anchors: Vec<Link<W>>,
    to_cells: Vec<Link<W>>,
    halves_to_anchors: Vec<Link<W>>,
}

#[derive(Clone, Copy)]
struct Waiting<const W: usize> {
    pair: usize,
    carrier: Bits<W>,
    full: bool,
}

/// The search and its results. Ends are numbered: cells by their index, then the two edges, then the groups.
#[derive(Default)]
pub struct Connections<const W: usize> {
    area: usize,
    end_count: usize,
    /// For a stone, its group or edge; for a free cell, itself.
    end_of: Vec<usize>,
    ends: Vec<End<W>>,
    /// By anchor: its stones and the cells that touch it.
    reaches: Vec<Bits<W>>,
    /// By anchor and end: one more than the place in `pairs`, or zero.
    places: Vec<u16>,
    pairs: Vec<Pair<W>>,
    pair_count: usize,
    /// By anchor: the cells to which it needs no more connections.
    settled: Vec<Bits<W>>,
    queues: Vec<Vec<Waiting<W>>>,
    shortest_queue: usize,
    /// Full connections that the OR rule has just made.
    united: Vec<Bits<W>>,
    threats: Vec<Threat<W>>,
    moves_first: bool,
    connected: bool,
}

impl<const W: usize> Connections<W> {
    /// Searches until nothing new turns up, or `color` is seen to win.
    pub fn search(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        self.moves_first = stones.to_move == color;
        self.start(shape, stones, color);
        while self.shortest_queue < QUEUES && !self.connected && self.pair_count < MOST_PAIRS {
            match self.queues[self.shortest_queue].pop() {
                Some(waiting) => self.combine(waiting),
                None => self.shortest_queue += 1,
            }
        }
    }

    /// The connections between the edges. Each one misses a cell that all before it share.
    pub fn threats(&self) -> &[Threat<W>] {
        &self.threats
    }

    pub fn end_count(&self) -> usize {
        self.end_count
    }

    pub fn end_of(&self, cell: usize) -> usize {
        self.end_of[cell]
    }

    /// `edge` is 0 or 1.
    pub fn ties(&self, edge: usize, end: usize) -> Ties {
        let (anchor, end) = (end.max(self.area + edge), end.min(self.area + edge));
        if anchor == end {
            return Ties {
                full: Some(0),
                half: Some(0),
            };
        }
        let place = self.places[(anchor - self.area) * self.end_count + end];
        let Some(place) = usize::from(place).checked_sub(1) else {
            return Ties::default();
        };
        let carriers = &self.pairs[place].carriers;
        let [full, half] =
            [carriers.fulls(), carriers.halves()].map(|all| all.first().map(|it| it.len()));
        Ties {
            full,
            half: full.or(half),
        }
    }

    /// Each anchor and end that are fully connected, with the first carrier that was found.
    pub fn connected_pairs(&self) -> impl Iterator<Item = (usize, usize, Bits<W>)> {
        let pairs = self.pairs[..self.pair_count].iter();
        pairs.filter_map(|pair| Some((pair.anchor, pair.end, *pair.carriers.fulls().first()?)))
    }

    /// Each two anchors that are fully connected: their numbers from 0, their reach, and the carriers.
    pub fn joined_anchors(&self) -> impl Iterator<Item = ([usize; 2], Bits<W>, &[Bits<W>])> {
        self.pairs[..self.pair_count].iter().filter_map(|pair| {
            let ([a, b], fulls) = (
                [pair.anchor - self.area, pair.end.checked_sub(self.area)?],
                pair.carriers.fulls(),
            );
            (!fulls.is_empty()).then(|| ([a, b], self.reaches[a] | self.reaches[b], fulls))
        })
    }

    /// The free cells that touch a free cell, or are an open bridge away.
    pub fn linked_cells(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.ends[cell].to_cells.iter().map(|link| link.to)
    }

    fn start(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        let (free, own) = (shape.free(stones), stones.of(color));
        self.number_ends(shape, stones, color);
        self.ends
            .resize(self.ends.len().max(self.end_count), End::default());
        for end in &mut self.ends[..self.end_count] {
            end.to_anchors.clear();
            end.to_cells.clear();
            end.halves_to_anchors.clear();
        }
        self.places.clear();
        self.places.resize(self.reaches.len() * self.end_count, 0);
        self.settled.clear();
        self.settled.resize(self.reaches.len(), Bits::NONE);
        self.queues.resize(QUEUES, Vec::new());
        self.queues.iter_mut().for_each(Vec::clear);
        self.threats.clear();
        (self.pair_count, self.shortest_queue, self.connected) = (0, 0, false);

        for cell in free.iter() {
            let links = &mut self.ends[cell].to_cells;
            links.extend((shape.neighbours[cell] & free).iter().map(|to| Link {
                to,
                cells: Bits::one(to),
            }));
            for bridge in &shape.grid.bridges[cell] {
                let cells =
                    Bits::one(bridge.to) | shape.neighbours[cell] & shape.neighbours[bridge.to];
                if cells.within(free) {
                    links.push(Link {
                        to: bridge.to,
                        cells,
                    });
                }
            }
        }
        for anchor in self.area..self.end_count {
            (self.reaches[anchor - self.area] & free)
                .iter()
                .for_each(|cell| self.add_full(anchor, cell, Bits::NONE));
        }
        for (edge, ties) in (self.area..).zip(&shape.ties[color as usize]) {
            for &(cell, carrier) in ties {
                if (carrier | Bits::one(cell)).within(free | own) && self.end_of[cell] != edge {
                    self.add_full(edge, self.end_of[cell], carrier & free);
                }
            }
        }
    }

    fn number_ends(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        self.area = shape.size.area();
        self.end_of.clear();
        self.end_of.extend(0..self.area);
        self.reaches.clear();
        for anchor in shape.anchors(stones, color) {
            anchor
                .stones
                .iter()
                .for_each(|stone| self.end_of[stone] = self.area + self.reaches.len());
            self.reaches.push(anchor.reach);
        }
        self.end_count = self.area + self.reaches.len();
    }

    /// The AND rule: joins a connection to each one that shares an end with it and no cell.
    fn combine(
        &mut self,
        Waiting {
            pair,
            carrier,
            full,
        }: Waiting<W>,
    ) {
        let Pair {
            anchor,
            end,
            ref carriers,
        } = self.pairs[pair];
        // A smaller connection may have been found while this one waited.
        if carriers
            .fulls()
            .iter()
            .any(|&other| other.within(carrier) && !(full && other == carrier))
        {
            return;
        }
        let mut ends = std::mem::take(&mut self.ends);
        if end < self.area {
            self.extend_cell_link(&mut ends, anchor, end, carrier);
        } else {
            for (from, middle) in [(anchor, end), (end, anchor)] {
                if self.is_group(middle) {
                    self.extend_over_group(&mut ends[middle], from, carrier, full);
                }
            }
        }
        self.ends = ends;
    }

    fn extend_cell_link(
        &mut self,
        ends: &mut [End<W>],
        anchor: usize,
        cell: usize,
        carrier: Bits<W>,
    ) {
        let cells = carrier | Bits::one(cell);
        for link in apart(&ends[cell].to_cells, carrier, anchor) {
            self.add_half_to_cell(anchor, link, cells);
        }
        for link in apart(&ends[cell].to_anchors, carrier, anchor) {
            self.add_half(anchor, link.to, link.cells | cells, cell);
        }
        ends[cell].to_anchors.push(Link {
            to: anchor,
            cells: carrier,
        });
        if self.is_group(anchor) {
            for link in apart(&ends[anchor].to_anchors, cells, cell) {
                self.add_full(link.to, cell, link.cells | carrier);
            }
            for link in apart(&ends[anchor].halves_to_anchors, cells, cell) {
                self.add_half_to_cell(link.to, &Link { to: cell, cells }, link.cells);
            }
            ends[anchor].to_cells.push(Link { to: cell, cells });
        }
    }

    fn extend_over_group(&mut self, group: &mut End<W>, from: usize, carrier: Bits<W>, full: bool) {
        if full {
            for link in apart(&group.to_anchors, carrier, from) {
                self.add_full(from, link.to, link.cells | carrier);
            }
            for link in apart(&group.to_cells, carrier, from) {
                self.add_full(from, link.to, carrier_of(link) | carrier);
            }
            group.to_anchors.push(Link {
                to: from,
                cells: carrier,
            });
        } else {
            for link in apart(&group.to_cells, carrier, from) {
                self.add_half_to_cell(from, link, carrier);
            }
            group.halves_to_anchors.push(Link {
                to: from,
                cells: carrier,
            });
        }
    }

    fn is_group(&self, end: usize) -> bool {
        end >= self.area + 2
    }

    fn are_edges(&self, anchor: usize, end: usize) -> bool {
        anchor.min(end) == self.area && anchor.max(end) == self.area + 1
    }

    #[inline]
    fn place_of(&mut self, anchor: usize, end: usize) -> usize {
        let (anchor, end) = (anchor.max(end), anchor.min(end));
        let place = &mut self.places[(anchor - self.area) * self.end_count + end];
        if *place == 0 {
            match self.pairs.get_mut(self.pair_count) {
                Some(old) => {
                    (old.anchor, old.end) = (anchor, end);
                    old.carriers.clear();
                }
                None => self.pairs.push(Pair {
                    anchor,
                    end,
                    carriers: Carriers::new(),
                }),
            }
            self.pair_count += 1;
            *place = self.pair_count as u16;
        }
        usize::from(*place) - 1
    }

    #[inline]
    fn add_full(&mut self, anchor: usize, end: usize, carrier: Bits<W>) {
        if self.are_edges(anchor, end) {
            return self.add_threat(Threat { key: None, carrier });
        }
        let place = self.place_of(anchor, end);
        if self.pairs[place].carriers.add_full(carrier) {
            self.note_full(place, carrier);
        }
    }

    fn note_full(&mut self, place: usize, carrier: Bits<W>) {
        let Pair {
            anchor,
            end,
            ref carriers,
        } = self.pairs[place];
        if end < self.area && carriers.is_settled() {
            self.settled[anchor - self.area] |= Bits::one(end);
        }
        self.enqueue(Waiting {
            pair: place,
            carrier,
            full: true,
        });
    }

    /// `rest` is what joins the anchor to the near end of the link.
    #[inline(always)]
    fn add_half_to_cell(&mut self, anchor: usize, link: &Link<W>, rest: Bits<W>) {
        if !self.settled[anchor - self.area].has(link.to) {
            let place = self.place_of(anchor, link.to);
            self.keep_half(place, carrier_of(link) | rest);
        }
    }

    fn add_half(&mut self, anchor: usize, end: usize, carrier: Bits<W>, key: usize) {
        if self.are_edges(anchor, end) {
            return self.add_threat(Threat {
                key: Some(key),
                carrier,
            });
        }
        let place = self.place_of(anchor, end);
        if self.keep_half(place, carrier) {
            self.enqueue(Waiting {
                pair: place,
                carrier,
                full: false,
            });
        }
    }

    fn keep_half(&mut self, place: usize, carrier: Bits<W>) -> bool {
        let kept = self.pairs[place]
            .carriers
            .add_half(carrier, &mut self.united);
        while let Some(full) = self.united.pop() {
            self.note_full(place, full);
        }
        kept
    }

    fn add_threat(&mut self, threat: Threat<W>) {
        let shared = self
            .threats
            .iter()
            .fold(!Bits::NONE, |shared, threat| shared & threat.carrier);
        if threat.key.is_none() || self.moves_first || !shared.within(threat.carrier) {
            self.connected |=
                self.moves_first || threat.key.is_none() || !shared.meets(threat.carrier);
            self.threats.push(threat);
        }
    }

    fn enqueue(&mut self, waiting: Waiting<W>) {
        let queue = waiting.carrier.len().min(QUEUES - 1);
        self.shortest_queue = self.shortest_queue.min(queue);
        self.queues[queue].push(waiting);
    }
}

/// The links that use none of `cells`, and do not lead back to `from`.
#[inline]
fn apart<const W: usize>(
    links: &[Link<W>],
    cells: Bits<W>,
    from: usize,
) -> impl Iterator<Item = &Link<W>> {
    links
        .iter()
        .filter(move |link| !link.cells.meets(cells) && link.to != from)
}

#[inline]
fn carrier_of<const W: usize>(link_to_cell: &Link<W>) -> Bits<W> {
    link_to_cell.cells - Bits::one(link_to_cell.to)
}
