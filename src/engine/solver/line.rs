//! The moves that are being read, as a stack of positions.

use crate::board::{Board, Position};
use crate::color::Color;
use crate::game::Game;
use crate::point::{Move, Point, PointSet};

/// How a target came off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Capture {
    Clean,
    Ko,
    /// The target was bait, and the stones that took it are taken next.
    Snapback,
}

#[derive(Clone)]
pub(super) struct Scene {
    pub board: Board,
    pub position: Position,
    pub turn: Color,
    pub ko: Option<Point>,
    pub capture: Option<Capture>,
}

impl Scene {
    /// The same for scenes with the same stones, turn and ko.
    pub fn key(&self) -> u64 {
        let ko = self.ko.map_or(0, |point| point.id() + 1);
        self.board.hash() ^ (u64::from(ko) << 1 | self.turn as u64)
    }

    /// The stones of the chains that hold any of these points.
    pub fn chains(&self, stones: &PointSet) -> PointSet {
        let mut whole = PointSet::EMPTY;
        for stone in stones.iter() {
            if !whole.contains(stone) {
                for member in self.board.chain(stone) {
                    whole.insert(member);
                }
            }
        }
        whole
    }

    #[inline(never)]
    pub fn liberties(&self, stones: &PointSet) -> PointSet {
        self.chains(stones).grown() & self.position.empty()
    }

    /// A side's chains that reach into these points and have no more than so many liberties.
    pub fn weak(&self, points: &PointSet, color: Color, most_liberties: u16) -> PointSet {
        let stones = (*points & self.position.stones(color)).iter();
        let is_weak = |&stone: &Point| self.board.liberty_count(stone) <= most_liberties;
        self.chains(&stones.filter(is_weak).collect())
    }

    /// Whether a stone may go here, ko aside.
    pub fn has_room_at(&self, point: Point) -> bool {
        self.board.is_empty(point) && !self.board.is_suicide(point, self.turn)
    }

    fn play(&mut self, point: Point, targets: &PointSet) {
        let (position, mut takes_target) = (&mut self.position, false);
        position.set(point, Some(self.turn));
        let placement = self.board.play_watching(point, self.turn, |stone| {
            position.set(stone, None);
            takes_target |= targets.contains(stone);
        });
        self.ko = placement.ko;
        if takes_target && self.capture.is_none() {
            let can_take_back = placement.captured == 1 && self.board.liberty_count(point) == 1;
            self.capture = Some(match placement.ko {
                Some(_) => Capture::Ko,
                None if can_take_back => Capture::Snapback,
                None => Capture::Clean,
            });
        }
    }
}

/// It lies on the heap, since a long ladder would overflow the stack.
pub(super) struct Line(Vec<Scene>);

impl Line {
    pub fn new(game: &Game) -> Line {
        Line(vec![Scene {
            board: game.board().clone(),
            position: game.position(),
            turn: game.turn(),
            ko: game.ko(),
            capture: None,
        }])
    }

    pub fn here(&self) -> &Scene {
        &self.0[self.0.len() - 1]
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }

    /// Whether the latest scene has come up before, in the line from `start` on.
    pub fn repeats_since(&self, start: usize) -> bool {
        let (key, earlier) = (self.here().key(), &self.0[start..self.0.len() - 1]);
        earlier.iter().any(|scene| scene.key() == key)
    }

    /// Never inlined, so that the copy of the board is no part of the recursion's frames.
    #[inline(never)]
    pub fn push(&mut self, action: Move, targets: &PointSet) {
        let depth = self.0.len();
        self.0.extend_from_within(depth - 1..);
        let scene = &mut self.0[depth];
        match action {
            Move::Play(point) => scene.play(point, targets),
            Move::Pass => scene.ko = None,
        }
        scene.turn = scene.turn.opponent();
    }
}
