//! Stones, chains, liberties and capture. The board knows no turn and no history.

mod cell;
mod chains;
mod flood;
mod hash;
mod position;

pub(crate) use cell::Cell;
pub(crate) use flood::{Flood, FloodStep, components, flood};
pub use position::{BadRows, Group, Position};

use crate::color::Color;
use crate::point::{Point, PointMap, PointSet, Size};
use chains::{Chain, NO_CHAIN};

/// What a stone did when it was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placement {
    pub captured: u16,
    /// The player's own stones, lost by suicide.
    pub lost: u16,
    /// Where the opponent would retake at once.
    pub ko: Option<Point>,
}

/// A position with its chains and their exact liberty counts, kept up to date
/// move by move. It never allocates, and a copy is one block of memory.
#[derive(Clone)]
pub struct Board {
    size: Size,
    cells: PointMap<Cell>,
    /// The stone that stands for each stone's chain.
    heads: PointMap<Point>,
    /// Links the stones of a chain in a ring.
    next_stone: PointMap<Point>,
    /// Valid at heads only.
    chains: PointMap<Chain>,
    hash: u64,
}

impl Board {
    pub fn new(size: Size) -> Board {
        let mut cells = PointMap::filled(Cell::Edge);
        for point in size.points() {
            cells[point] = Cell::Empty;
        }
        Board {
            size,
            cells,
            heads: PointMap::filled(NO_CHAIN),
            next_stone: PointMap::filled(NO_CHAIN),
            chains: PointMap::filled(Chain::default()),
            hash: 0,
        }
    }

    /// Captures nothing, so a chain may stand with no liberties.
    pub fn from_position(position: &Position) -> Board {
        let mut board = Board::new(position.size());
        for color in Color::BOTH {
            for point in position.stones(color) {
                board.put(point, color);
            }
        }
        board
    }

    pub fn position(&self) -> Position {
        let mut position = Position::new(self.size);
        for point in self.size.points() {
            if let Some(color) = self.stone(point) {
                position.set(point, Some(color));
            }
        }
        position
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn cell(&self, point: Point) -> Cell {
        self.cells[point]
    }

    #[inline]
    pub fn stone(&self, point: Point) -> Option<Color> {
        self.cells[point].color()
    }

    #[inline]
    pub fn is_empty(&self, point: Point) -> bool {
        self.cells[point] == Cell::Empty
    }

    /// The same for equal arrangements of stones. Another release may give other numbers.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Equal for the stones of one chain, until the next move.
    #[inline]
    pub(crate) fn head(&self, stone: Point) -> Point {
        self.heads[stone]
    }

    #[inline]
    pub fn chain_size(&self, stone: Point) -> u16 {
        self.chains[self.heads[stone]].stones
    }

    /// Zero where there is no stone.
    #[inline]
    pub fn liberty_count(&self, stone: Point) -> u16 {
        self.chains[self.heads[stone]].liberties
    }

    /// The only liberty of a chain in atari.
    #[inline]
    pub fn last_liberty(&self, stone: Point) -> Option<Point> {
        let chain = self.chains[self.heads[stone]];
        (chain.liberties == 1).then(|| Point::from_id(chain.liberty_ids))
    }

    /// The other liberty of a chain that has exactly two.
    #[inline]
    pub(crate) fn other_liberty(&self, stone: Point, known: Point) -> Point {
        Point::from_id(self.chains[self.heads[stone]].liberty_ids ^ known.id())
    }

    /// The stones of the chain at a point: none, if no stone is there.
    #[inline]
    pub fn chain(&self, stone: Point) -> impl Iterator<Item = Point> {
        let first = self.stone(stone).map(|_| stone);
        std::iter::successors(first, move |&current| {
            Some(self.next_stone[current]).filter(|&next| next != stone)
        })
    }

    /// Walks the chain: [`Board::liberty_count`] is the quick way to count.
    pub fn liberties(&self, stone: Point) -> PointSet {
        let neighbors = self.chain(stone).flat_map(Point::neighbors);
        neighbors.filter(|&point| self.is_empty(point)).collect()
    }

    /// Whether a stone on this empty point would have no liberty and capture nothing.
    #[inline]
    pub fn is_suicide(&self, point: Point, color: Color) -> bool {
        let mut breathes = false;
        for neighbor in point.neighbors() {
            let (cell, liberties) = (self.cells[neighbor], self.liberty_count(neighbor));
            let joins = (cell == Cell::of(color)) & (liberties > 1);
            let captures = (cell == Cell::of(color.opponent())) & (liberties == 1);
            breathes |= (cell == Cell::Empty) | joins | captures;
        }
        !breathes
    }

    /// The stones that a move on this empty point would take off: the
    /// opponent's, or the player's own and the new one if it is suicide.
    pub fn removed_by(&self, point: Point, color: Color) -> PointSet {
        let mut removed = PointSet::EMPTY;
        let mut victim = color.opponent();
        if self.is_suicide(point, color) {
            removed.insert(point);
            victim = color;
        }
        for neighbor in point.neighbors() {
            if self.stone(neighbor) == Some(victim) && self.liberty_count(neighbor) == 1 {
                removed |= self.chain(neighbor).collect();
            }
        }
        removed
    }

    /// The hash that the board would have after a move on this empty point.
    pub fn hash_after(&self, point: Point, color: Color) -> u64 {
        let placed = self.hash ^ hash::key(point, color);
        let removed = self.removed_by(point, color).into_iter();
        removed.fold(placed, |hash, stone| {
            hash ^ hash::key(stone, self.stone(stone).unwrap_or(color))
        })
    }

    /// Plays on an empty point, with no check of any rule: the opponent's chains
    /// without liberties come off, then the player's own.
    #[inline]
    pub fn play(&mut self, point: Point, color: Color) -> Placement {
        self.play_watching(point, color, |_| {})
    }

    /// As [`Board::play`], and tells `on_removed` of each stone that comes off.
    pub(crate) fn play_watching(
        &mut self,
        point: Point,
        color: Color,
        mut on_removed: impl FnMut(Point),
    ) -> Placement {
        debug_assert!(self.is_empty(point));
        self.put(point, color);
        let mut placement = Placement::default();
        let enemy = Cell::of(color.opponent());
        for neighbor in point.neighbors() {
            if self.cells[neighbor] == enemy && self.liberty_count(neighbor) == 0 {
                placement.captured += self.remove_chain(neighbor, &mut on_removed);
            }
        }
        if self.liberty_count(point) == 0 {
            placement.lost = self.remove_chain(point, &mut on_removed);
        } else if placement.captured == 1 && self.chain_size(point) == 1 {
            placement.ko = self.last_liberty(point);
        }
        placement
    }

    /// Lifts one stone, if there is one. Slow: its chain is built again.
    pub fn erase(&mut self, point: Point) {
        let Some(color) = self.stone(point) else {
            return;
        };
        let mut others = PointSet::EMPTY;
        self.remove_chain(point, &mut |stone| {
            others.insert(stone);
        });
        others.remove(point);
        for stone in others {
            self.put(stone, color);
        }
    }

    /// Goes from the position that is on the board to another, and captures nothing.
    pub(crate) fn rearrange(&mut self, before: &Position, after: &Position) {
        // Each erased stone rebuilds its chain, so past a few it is quicker to start afresh.
        const MOST_ERASED: usize = 2;
        let gone = |color| before.stones(color) - after.stones(color);
        let erased = gone(Color::Black) | gone(Color::White);
        if erased.len() > MOST_ERASED {
            *self = Board::from_position(after);
            return;
        }
        for point in erased {
            self.erase(point);
        }
        for color in Color::BOTH {
            for point in after.stones(color) - before.stones(color) {
                self.put(point, color);
            }
        }
    }
}
