//! Quick games to the end of a position, and the parts that their moves are chosen with.

mod candidates;
pub(crate) mod patterns;
pub(crate) mod shapes;
pub(crate) mod tactics;

pub(crate) use candidates::{Candidates, those};

use super::random::Random;
use crate::board::{Board, Placement};
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::point::{Move, Point, PointMap, Size};
use patterns::{Neighborhood, PatternTable};

const MOST_POINTS: usize = Size::MAX as usize * Size::MAX as usize;
/// Kos can go round for ever, so a playout stops after this many moves for each point.
const MOVES_PER_POINT: usize = 3;

/// A board with a turn, simple ko and the last move. It never allocates.
#[derive(Clone)]
pub(crate) struct Playout {
    board: Board,
    turn: Color,
    ko: Option<Point>,
    last: Option<Point>,
    passes_in_a_row: u32,
    prisoners: ByColor<u32>,
    empty: EmptyPoints,
    neighborhoods: PointMap<Neighborhood>,
    /// A stone of each chain that was lately put in atari. Some have escaped since.
    ataris: Candidates,
    patterns: &'static PatternTable,
}

impl Playout {
    /// Starts with no ko, no last move, no passes and no prisoners.
    pub fn new(board: &Board, turn: Color) -> Playout {
        let mut playout = Playout {
            board: board.clone(),
            turn,
            ko: None,
            last: None,
            passes_in_a_row: 0,
            prisoners: ByColor::default(),
            empty: EmptyPoints::new(),
            neighborhoods: PointMap::filled(Neighborhood::default()),
            ataris: Candidates::new(),
            patterns: PatternTable::shared(),
        };
        for point in board.size().points() {
            playout.neighborhoods[point] = Neighborhood::around(board, point);
            if board.is_empty(point) {
                playout.empty.insert(point);
            } else if board.head(point) == point && board.liberty_count(point) == 1 {
                playout.ataris.push(point);
            }
        }
        playout
    }

    /// Takes over the game's turn, ko, last move and prisoners, but not its passes.
    pub fn from_game(game: &Game) -> Playout {
        Playout {
            ko: game.ko(),
            last: game.last_play().and_then(|play| play.action.point()),
            prisoners: game.prisoners(),
            ..Playout::new(game.board(), game.turn())
        }
    }

    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Where the opponent has just played.
    #[inline]
    pub fn last(&self) -> Option<Point> {
        self.last
    }

    #[inline]
    pub fn passes_in_a_row(&self) -> u32 {
        self.passes_in_a_row
    }

    #[inline]
    pub fn prisoners(&self) -> ByColor<u32> {
        self.prisoners
    }

    /// In no particular order.
    #[inline]
    pub fn empty_points(&self) -> &[Point] {
        &self.empty.points[..self.empty.count]
    }

    /// A stone of each chain of either colour that is in atari. A crowded board may hide some.
    #[inline]
    pub fn ataris(&self) -> &[Point] {
        self.ataris.as_slice()
    }

    #[inline]
    pub fn neighborhood(&self, point: Point) -> Neighborhood {
        self.neighborhoods[point]
    }

    /// Whether the side to move may play here. Suicide never is allowed.
    #[inline(always)]
    pub fn is_legal(&self, point: Point) -> bool {
        self.board.is_empty(point)
            && (self.neighborhoods[point].has_empty_side()
                || self.ko != Some(point) && !self.board.is_suicide(point, self.turn))
    }

    /// Whether this empty point is a one-point eye that is not false yet.
    #[inline]
    pub fn is_eye(&self, point: Point, color: Color) -> bool {
        self.patterns.is_eye(self.neighborhoods[point], color)
    }

    /// Whether the side to move would make a good local shape on this empty point.
    #[inline]
    pub fn matches_pattern(&self, point: Point) -> bool {
        self.patterns.is_good(self.neighborhoods[point], self.turn)
    }

    /// Legal, and neither fills an own eye nor throws stones away.
    #[inline(always)]
    pub fn is_sensible(&self, point: Point) -> bool {
        if self.neighborhoods[point].has_two_empty_sides() {
            return self.board.is_empty(point);
        }
        !self.is_eye(point, self.turn)
            && self.is_legal(point)
            && !tactics::is_wasteful_self_atari(&self.board, point, self.turn)
    }

    /// Legal, and not a self-atari.
    #[inline(always)]
    pub fn is_safe(&self, point: Point) -> bool {
        if self.neighborhoods[point].has_two_empty_sides() {
            return self.board.is_empty(point);
        }
        self.is_legal(point) && !tactics::is_self_atari(&self.board, point, self.turn)
    }

    /// A random empty point that `accept` agrees to. None is offered twice.
    #[inline]
    pub fn random_point(
        &mut self,
        random: &mut Random,
        mut accept: impl FnMut(&Playout, Point) -> bool,
    ) -> Option<Point> {
        for untried in (1..=self.empty.count).rev() {
            let index = random.below(untried);
            let point = self.empty.points[index];
            if accept(self, point) {
                return Some(point);
            }
            self.empty.swap(index, untried - 1);
        }
        None
    }

    /// Plays for the side to move, on an empty point, with no check of any rule.
    #[inline]
    pub fn play(&mut self, action: Move) -> Placement {
        self.last = action.point();
        let placement = match action {
            Move::Play(point) => self.place(point),
            Move::Pass => {
                self.passes_in_a_row += 1;
                Placement::default()
            }
        };
        self.ko = placement.ko;
        self.turn = self.turn.opponent();
        placement
    }

    fn place(&mut self, point: Point) -> Placement {
        let color = self.turn;
        self.passes_in_a_row = 0;
        self.empty.remove(point);
        Neighborhood::add_stone(&mut self.neighborhoods, point, color);
        let placement = self.board.play_watching(point, color, |stone| {
            self.empty.insert(stone);
            Neighborhood::remove_stone(&mut self.neighborhoods, stone);
        });
        self.prisoners[color] += u32::from(placement.captured);
        self.prisoners[color.opponent()] += u32::from(placement.lost);
        self.note_ataris(point);
        placement
    }

    #[inline]
    fn note_ataris(&mut self, played: Point) {
        let board = &self.board;
        let is_in_atari = |stone| board.liberty_count(stone) == 1;
        self.ataris.retain(is_in_atari);
        let [a, b, c, d] = played.neighbors();
        for stone in those([played, a, b, c, d], is_in_atari) {
            self.ataris.push(board.head(stone));
        }
    }

    pub fn move_limit(&self) -> usize {
        MOVES_PER_POINT * self.board.size().area()
    }

    /// The colour of the stone here, or of all the stones beside an empty point.
    /// That is enough at the end of a playout, when no large space is left.
    #[inline]
    pub fn owner(&self, point: Point) -> Option<Color> {
        let stone = self.board.stone(point);
        stone.or_else(|| self.neighborhoods[point].only_color_beside())
    }
}

/// The empty points as a list, with each one's place in it.
#[derive(Clone)]
struct EmptyPoints {
    points: [Point; MOST_POINTS],
    count: usize,
    places: PointMap<u16>,
}

impl EmptyPoints {
    fn new() -> EmptyPoints {
        EmptyPoints {
            points: [Point::default(); MOST_POINTS],
            count: 0,
            places: PointMap::filled(0),
        }
    }

    #[inline]
    fn put(&mut self, place: usize, point: Point) {
        self.points[place] = point;
        self.places[point] = place as u16;
    }

    #[inline]
    fn insert(&mut self, point: Point) {
        self.put(self.count, point);
        self.count += 1;
    }

    #[inline]
    fn remove(&mut self, point: Point) {
        self.count -= 1;
        self.put(usize::from(self.places[point]), self.points[self.count]);
    }

    #[inline]
    fn swap(&mut self, a: usize, b: usize) {
        let (at_a, at_b) = (self.points[a], self.points[b]);
        self.put(a, at_b);
        self.put(b, at_a);
    }
}

#[cfg(test)]
mod tests;
