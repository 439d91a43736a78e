//! One colour's virtual connections, and Anshelevich's H-search, which builds them from smaller
//! ones.
//!
//! A connection joins two ends, and an end is a free cell, a group of stones or an edge. Groups and
//! edges are also called anchors. A full connection holds even if the opponent moves first, as a
//! bridge does. A half connection needs one move first, which is its key. The carrier is the set of
//! free cells that a connection needs.
//!
//! Two free cells count as connected only if they are neighbours or a bridge apart. That
//! restriction loses few proofs and saves most of the work.

use super::carriers::{Carriers, matching, set_bits};
use crate::engine::board::{Bits, Shape, Stones};
use crate::engine::params::connections::MAX_PAIRS;
use crate::hex::Color;

/// A connection between the colour's two edges.
pub struct Threat<const W: usize> {
    /// The move that a half connection needs, or `None` for a full connection.
    pub key: Option<usize>,
    pub carrier: Bits<W>,
}

/// How an end is connected to an edge, as the sizes of carriers. `full` is that of the first full
/// connection found. `half` is the same, or failing that, the size of the first half connection.
#[derive(Default)]
pub struct EdgeConnection {
    pub full: Option<usize>,
    pub half: Option<usize>,
}

/// The connections between an anchor and another end.
struct Pair<const W: usize> {
    anchor: usize,
    end: usize,
    carriers: Carriers<W>,
}

/// A connection as one of its ends sees it. `cells` is the carrier, and the far end if that is a
/// free cell.
#[derive(Clone, Copy)]
struct Link<const W: usize> {
    to: usize,
    cells: Bits<W>,
}

/// The connections at one end that the AND rule has already processed.
#[derive(Clone, Default)]
struct EndLinks<const W: usize> {
    to_anchors: Vec<Link<W>>,
    to_cells: Vec<Link<W>>,
    halves_to_anchors: Vec<Link<W>>,
}

/// A connection that the AND rule has yet to process.
#[derive(Clone, Copy)]
struct QueuedConnection<const W: usize> {
    pair: usize,
    carrier: Bits<W>,
    full: bool,
}

/// The search and its results. Ends are numbered: cells by their index, then the two edges, then
/// the groups.
#[derive(Default)]
pub struct Connections<const W: usize> {
    area: usize,
    end_count: usize,
    /// For a stone, its group or edge; for a free cell, itself.
    end_of: Vec<usize>,
    ends: Vec<EndLinks<W>>,
    /// For each anchor, its stones and the cells that touch it.
    reaches: Vec<Bits<W>>,
    /// For each anchor and end, one more than their index in `pairs`, or zero if they have no
    /// entry.
    slots: Vec<u16>,
    pairs: Vec<Pair<W>>,
    pair_count: usize,
    /// For each anchor, the cells to which it needs no more connections.
    settled: Vec<Bits<W>>,
    queues: Vec<Vec<QueuedConnection<W>>>,
    shortest_queue: usize,
    /// Full connections that the OR rule has just made.
    united: Vec<Bits<W>>,
    threats: Vec<Threat<W>>,
    /// A compact copy of the fully connected `pairs`, which is faster to read repeatedly.
    connected_pairs: Vec<(usize, usize, Bits<W>)>,
    moves_first: bool,
    connected: bool,
}

impl<const W: usize> Connections<W> {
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

    /// How an end is connected to edge 0 or 1.
    pub fn to_edge(&self, edge: usize, end: usize) -> EdgeConnection {
        let anchor = end.max(self.area + edge);
        let end = end.min(self.area + edge);
        if anchor == end {
            return EdgeConnection {
                full: Some(0),
                half: Some(0),
            };
        }
        let slot = self.slots[(anchor - self.area) * self.end_count + end];
        let Some(slot) = usize::from(slot).checked_sub(1) else {
            return EdgeConnection::default();
        };
        let carriers = &self.pairs[slot].carriers;
        let [full, half] =
            [carriers.fulls(), carriers.halves()].map(|all| all.first().map(|it| it.len()));
        EdgeConnection {
            full,
            half: full.or(half),
        }
    }

    /// Each anchor and end that are fully connected, with the first carrier that was found.
    pub fn connected_pairs(&self) -> impl Iterator<Item = (usize, usize, Bits<W>)> {
        self.connected_pairs.iter().copied()
    }

    /// Each two anchors that are fully connected: their numbers from 0, their reach, and the
    /// carriers.
    pub fn joined_anchors(&self) -> impl Iterator<Item = ([usize; 2], Bits<W>, &[Bits<W>])> {
        self.pairs[..self.pair_count].iter().filter_map(|pair| {
            let [a, b] = [pair.anchor - self.area, pair.end.checked_sub(self.area)?];
            let fulls = pair.carriers.fulls();
            (!fulls.is_empty()).then(|| ([a, b], self.reaches[a] | self.reaches[b], fulls))
        })
    }

    /// The free cells that touch a free cell, or are an open bridge away.
    pub fn linked_cells(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.ends[cell].to_cells.iter().map(|link| link.to)
    }
}

/// Connections are processed smallest first, with a queue for each size of carrier. The last queue
/// also takes all larger ones.
const QUEUES: usize = 48;

impl<const W: usize> Connections<W> {
    /// Searches until nothing new turns up, or `color` is seen to win.
    pub fn search(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        self.moves_first = stones.to_move == color;
        self.start(shape, stones, color);
        while self.shortest_queue < QUEUES && !self.connected && self.pair_count < MAX_PAIRS {
            match self.queues[self.shortest_queue].pop() {
                Some(queued) => self.combine(queued),
                None => self.shortest_queue += 1,
            }
        }
        self.connected_pairs.clear();
        for pair in &self.pairs[..self.pair_count] {
            if let Some(&carrier) = pair.carriers.fulls().first() {
                self.connected_pairs.push((pair.anchor, pair.end, carrier));
            }
        }
    }

    fn start(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        let free = shape.free(stones);
        self.number_ends(shape, stones, color);
        self.clear();
        self.link_free_cells(shape, free);
        self.add_base_connections(shape, stones, color);
    }

    /// Empties the results, and keeps their memory.
    fn clear(&mut self) {
        self.ends
            .resize(self.ends.len().max(self.end_count), EndLinks::default());
        for end in &mut self.ends[..self.end_count] {
            end.to_anchors.clear();
            end.to_cells.clear();
            end.halves_to_anchors.clear();
        }
        self.slots.clear();
        self.slots.resize(self.reaches.len() * self.end_count, 0);
        self.settled.clear();
        self.settled.resize(self.reaches.len(), Bits::NONE);
        self.queues.resize(QUEUES, Vec::new());
        for queue in &mut self.queues {
            queue.clear();
        }
        self.threats.clear();
        self.pair_count = 0;
        self.shortest_queue = 0;
        self.connected = false;
    }

    /// Links each free cell to its free neighbours, and across its open bridges.
    fn link_free_cells(&mut self, shape: &Shape<W>, free: Bits<W>) {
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
    }

    /// Connects each anchor to the cells that touch it, and each edge by its intact templates.
    fn add_base_connections(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        let free = shape.free(stones);
        let own = stones.of(color);
        for anchor in self.area..self.end_count {
            for cell in (self.reaches[anchor - self.area] & free).iter() {
                self.add_full(anchor, cell, Bits::NONE);
            }
        }
        for (edge, templates) in (self.area..).zip(&shape.templates[color as usize]) {
            for &(cell, carrier) in templates {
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
            for stone in anchor.stones.iter() {
                self.end_of[stone] = self.area + self.reaches.len();
            }
            self.reaches.push(anchor.reach);
        }
        self.end_count = self.area + self.reaches.len();
    }

    /// The AND rule: joins a connection to each one that shares an end with it and no cell.
    fn combine(&mut self, queued: QueuedConnection<W>) {
        let QueuedConnection {
            pair,
            carrier,
            full,
        } = queued;
        let Pair {
            anchor,
            end,
            ref carriers,
        } = self.pairs[pair];
        // A smaller connection may have been found while this one waited.
        if carriers.fulls().iter().fold(false, |any, &other| {
            any | other.within(carrier) & !(full & (other == carrier))
        }) {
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
        ends: &mut [EndLinks<W>],
        anchor: usize,
        cell: usize,
        carrier: Bits<W>,
    ) {
        let cells = carrier | Bits::one(cell);
        self.add_halves_to_cells(anchor, &ends[cell].to_cells, carrier, cells);
        for link in disjoint_links(&ends[cell].to_anchors, carrier, anchor) {
            self.add_half(anchor, link.to, link.cells | cells, cell);
        }
        ends[cell].to_anchors.push(Link {
            to: anchor,
            cells: carrier,
        });
        if self.is_group(anchor) {
            for link in disjoint_links(&ends[anchor].to_anchors, cells, cell) {
                self.add_full(link.to, cell, link.cells | carrier);
            }
            for link in disjoint_links(&ends[anchor].halves_to_anchors, cells, cell) {
                self.add_half_to_cell(link.to, &Link { to: cell, cells }, link.cells);
            }
            ends[anchor].to_cells.push(Link { to: cell, cells });
        }
    }

    fn extend_over_group(
        &mut self,
        group: &mut EndLinks<W>,
        from: usize,
        carrier: Bits<W>,
        full: bool,
    ) {
        if full {
            for link in disjoint_links(&group.to_anchors, carrier, from) {
                self.add_full(from, link.to, link.cells | carrier);
            }
            for link in disjoint_links(&group.to_cells, carrier, from) {
                self.add_full(from, link.to, carrier_of(link) | carrier);
            }
            group.to_anchors.push(Link {
                to: from,
                cells: carrier,
            });
        } else {
            self.add_halves_to_cells(from, &group.to_cells, carrier, carrier);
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
    fn slot_of(&mut self, anchor: usize, end: usize) -> usize {
        // Two anchors are stored under the higher one.
        let (anchor, end) = if anchor > end {
            (anchor, end)
        } else {
            (end, anchor)
        };
        let slot = &mut self.slots[(anchor - self.area) * self.end_count + end];
        if *slot == 0 {
            match self.pairs.get_mut(self.pair_count) {
                Some(old) => {
                    old.anchor = anchor;
                    old.end = end;
                    old.carriers.clear();
                }
                None => self.pairs.push(Pair {
                    anchor,
                    end,
                    carriers: Carriers::new(),
                }),
            }
            self.pair_count += 1;
            *slot = self.pair_count as u16;
        }
        usize::from(*slot) - 1
    }

    #[inline]
    fn add_full(&mut self, anchor: usize, end: usize, carrier: Bits<W>) {
        if self.are_edges(anchor, end) {
            return self.add_threat(Threat { key: None, carrier });
        }
        let slot = self.slot_of(anchor, end);
        if self.pairs[slot].carriers.add_full(carrier) {
            self.note_full(slot, carrier);
        }
    }

    fn note_full(&mut self, slot: usize, carrier: Bits<W>) {
        let Pair {
            anchor,
            end,
            ref carriers,
        } = self.pairs[slot];
        if end < self.area && carriers.is_settled() {
            self.settled[anchor - self.area] |= Bits::one(end);
        }
        self.enqueue(QueuedConnection {
            pair: slot,
            carrier,
            full: true,
        });
    }

    /// Makes a half connection from `rest` and each link that avoids `carrier`. Most links do not,
    /// so they are filtered out first, without branches.
    #[inline(always)]
    fn add_halves_to_cells(
        &mut self,
        anchor: usize,
        links: &[Link<W>],
        carrier: Bits<W>,
        rest: Bits<W>,
    ) {
        for links in links.chunks(u32::BITS as usize) {
            let settled = &self.settled[anchor - self.area];
            let is_wanted = |link: &Link<W>| !link.cells.meets(carrier) & !settled.has(link.to);
            for at in set_bits(matching(links, is_wanted)) {
                self.add_half_to_cell(anchor, &links[at], rest);
            }
        }
    }

    /// `rest` is what joins the anchor to the near end of the link.
    #[inline(always)]
    fn add_half_to_cell(&mut self, anchor: usize, link: &Link<W>, rest: Bits<W>) {
        if !self.settled[anchor - self.area].has(link.to) {
            let slot = self.slot_of(anchor, link.to);
            self.keep_half(slot, carrier_of(link) | rest);
        }
    }

    fn add_half(&mut self, anchor: usize, end: usize, carrier: Bits<W>, key: usize) {
        if self.are_edges(anchor, end) {
            return self.add_threat(Threat {
                key: Some(key),
                carrier,
            });
        }
        let slot = self.slot_of(anchor, end);
        if self.keep_half(slot, carrier) {
            self.enqueue(QueuedConnection {
                pair: slot,
                carrier,
                full: false,
            });
        }
    }

    #[inline(always)]
    fn keep_half(&mut self, slot: usize, carrier: Bits<W>) -> bool {
        let kept = self.pairs[slot]
            .carriers
            .add_half(carrier, &mut self.united);
        while let Some(full) = self.united.pop() {
            self.note_full(slot, full);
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

    fn enqueue(&mut self, queued: QueuedConnection<W>) {
        let queue = queued.carrier.len().min(QUEUES - 1);
        self.shortest_queue = self.shortest_queue.min(queue);
        self.queues[queue].push(queued);
    }
}

/// The links that use none of `cells`, and do not lead back to `from`.
#[inline]
fn disjoint_links<const W: usize>(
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
