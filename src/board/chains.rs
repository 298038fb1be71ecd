//! The bookkeeping behind a move: the only code that changes stones, chains or the hash.

use super::{Board, Cell, hash};
use crate::color::Color;
use crate::point::Point;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain {
    pub stones: u16,
    pub liberties: u16,
    /// The ids of all liberties, combined by exclusive or: with one left, it is that one.
    pub liberty_ids: u16,
}

/// No board reaches this point, so it can stand for "in no chain".
pub(super) const NO_CHAIN: Point = Point::new(31, 31);

impl Board {
    pub(super) fn put(&mut self, point: Point, color: Color) {
        self.cells[point] = Cell::of(color);
        self.hash ^= hash::key(point, color);
        self.change_liberty(point, -1);

        let mut chain = Chain {
            stones: 1,
            ..Chain::default()
        };
        let mut friends = 0_u8;
        let neighbors = point.neighbors();
        for (side, neighbor) in neighbors.into_iter().enumerate() {
            let is_liberty = u16::from(self.is_empty(neighbor));
            chain.liberties += is_liberty;
            chain.liberty_ids ^= is_liberty * neighbor.id();
            friends |= u8::from(self.cells[neighbor] == Cell::of(color)) << side;
        }
        self.heads[point] = point;
        self.next_stone[point] = point;
        self.chains[point] = chain;

        while friends != 0 {
            let friend = neighbors[friends.trailing_zeros() as usize % neighbors.len()];
            friends &= friends - 1;
            if self.heads[friend] != self.heads[point] {
                self.merge(self.heads[friend], self.heads[point]);
            }
        }
    }

    /// Only the smaller chain is walked.
    fn merge(&mut self, a: Point, b: Point) {
        let a_is_larger = self.chains[a].stones >= self.chains[b].stones;
        let (kept, absorbed) = if a_is_larger { (a, b) } else { (b, a) };
        let mut chain = self.chains[kept];
        chain.stones += self.chains[absorbed].stones;
        let mut stone = absorbed;
        loop {
            for liberty in stone.neighbors() {
                let is_new = u16::from(self.is_empty(liberty) & !self.touches_chain(liberty, kept));
                chain.liberties += is_new;
                chain.liberty_ids ^= is_new * liberty.id();
            }
            self.heads[stone] = kept;
            stone = self.next_stone[stone];
            if stone == absorbed {
                break;
            }
        }
        self.chains[kept] = chain;
        let after_kept = self.next_stone[kept];
        self.next_stone[kept] = self.next_stone[absorbed];
        self.next_stone[absorbed] = after_kept;
    }

    /// Whether a point lies beside the chain with this [`Board::head`].
    #[inline]
    pub(crate) fn touches_chain(&self, point: Point, head: Point) -> bool {
        let [a, b, c, d] = point.neighbors();
        (self.heads[a] == head)
            | (self.heads[b] == head)
            | (self.heads[c] == head)
            | (self.heads[d] == head)
    }

    pub(super) fn remove_chain(&mut self, first: Point, on_removed: &mut impl FnMut(Point)) -> u16 {
        let count = self.chain_size(first);
        let mut stone = first;
        while let Some(color) = self.stone(stone) {
            self.cells[stone] = Cell::Empty;
            self.heads[stone] = NO_CHAIN;
            self.hash ^= hash::key(stone, color);
            self.change_liberty(stone, 1);
            on_removed(stone);
            stone = self.next_stone[stone];
        }
        count
    }

    /// Adds or takes away a liberty, once for each chain beside it. Like the loops above it
    /// multiplies where it could branch, because in a playout such branches cannot be predicted.
    #[inline(always)]
    fn change_liberty(&mut self, point: Point, change: i16) {
        let [a, b, c, d] = point.neighbors();
        let (a, b, c, d) = (self.heads[a], self.heads[b], self.heads[c], self.heads[d]);
        let mut update = |head, is_first: bool| {
            let applies = is_first & (head != NO_CHAIN);
            let chain: &mut Chain = &mut self.chains[head];
            chain.liberties = chain
                .liberties
                .wrapping_add_signed(i16::from(applies) * change);
            chain.liberty_ids ^= u16::from(applies) * point.id();
        };
        update(a, true);
        update(b, b != a);
        update(c, (c != a) & (c != b));
        update(d, (d != a) & (d != b) & (d != c));
    }
}
