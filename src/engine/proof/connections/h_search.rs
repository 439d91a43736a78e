//! Anshelevich's H-search: builds connections from smaller ones, smallest carrier first.

use super::{Connections, End, Link, Pair, Threat, Waiting};
use crate::engine::board::{Bits, Shape, Stones};
use crate::engine::params::connections::MAX_PAIRS;
use crate::engine::proof::carriers::{Carriers, matching, places};
use crate::hex::Color;

/// There is a queue for each size of carrier. The last takes all that are larger.
const QUEUES: usize = 48;

impl<const W: usize> Connections<W> {
    /// Searches until nothing new turns up, or `color` is seen to win.
    pub fn search(&mut self, shape: &Shape<W>, stones: &Stones<W>, color: Color) {
        self.moves_first = stones.to_move == color;
        self.start(shape, stones, color);
        while self.shortest_queue < QUEUES && !self.connected && self.pair_count < MAX_PAIRS {
            match self.queues[self.shortest_queue].pop() {
                Some(waiting) => self.combine(waiting),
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
            for stone in anchor.stones.iter() {
                self.end_of[stone] = self.area + self.reaches.len();
            }
            self.reaches.push(anchor.reach);
        }
        self.end_count = self.area + self.reaches.len();
    }

    /// The AND rule: joins a connection to each one that shares an end with it and no cell.
    fn combine(&mut self, waiting: Waiting<W>) {
        let Waiting {
            pair,
            carrier,
            full,
        } = waiting;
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
        ends: &mut [End<W>],
        anchor: usize,
        cell: usize,
        carrier: Bits<W>,
    ) {
        let cells = carrier | Bits::one(cell);
        self.add_halves_to_cells(anchor, &ends[cell].to_cells, carrier, cells);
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
    fn place_of(&mut self, anchor: usize, end: usize) -> usize {
        // Two anchors are stored under the higher one.
        let (anchor, end) = if anchor > end {
            (anchor, end)
        } else {
            (end, anchor)
        };
        let place = &mut self.places[(anchor - self.area) * self.end_count + end];
        if *place == 0 {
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

    /// Extends `rest` by each link that misses `carrier`. Most fail, and are sifted out first.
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
            for at in places(matching(links, is_wanted)) {
                self.add_half_to_cell(anchor, &links[at], rest);
            }
        }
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

    #[inline(always)]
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
