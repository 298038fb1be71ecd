//! A tree search of one fight: can these stones be captured?

use super::outcomes::Outcomes;
use super::policy::{fills_an_eye, play_out};
use super::survey::holds;
use crate::board::Board;
use crate::color::Color;
use crate::engine::playout::{Playout, tactics};
use crate::engine::random::Random;
use crate::point::{Move, Point, PointMap, PointSet};

/// A move, with results for the side that makes it.
struct Node {
    action: Move,
    tried: Results,
    /// Playouts in which the same side made this move at any later time.
    later: Results,
    children: std::ops::Range<u32>,
}

#[derive(Clone, Copy, Default)]
struct Results {
    games: f32,
    wins: f32,
}

impl Results {
    fn add(&mut self, won: bool) {
        self.games += 1.0;
        self.wins += f32::from(u8::from(won));
    }

    fn rate(self) -> f32 {
        self.wins / self.games
    }
}

pub(super) struct Reading {
    start: Playout,
    target: Vec<Point>,
    defender: Color,
    zone: PointSet,
    zone_points: Vec<Point>,
    nodes: Vec<Node>,
    path: Vec<usize>,
    simulations: usize,
    work: usize,
    /// The defender's recent share of wins.
    pub survival: f32,
    pub outcomes: Outcomes,
}

impl Reading {
    pub fn new(
        board: &Board,
        target: PointSet,
        defender: Color,
        zone: PointSet,
        first: Color,
    ) -> Reading {
        Reading {
            start: Playout::new(board, first),
            target: target.to_vec(),
            defender,
            zone,
            zone_points: zone.to_vec(),
            nodes: vec![Node::new(Move::Pass, 0.5)],
            path: Vec::new(),
            simulations: 0,
            work: 0,
            survival: 0.5,
            outcomes: Outcomes::new(),
        }
    }

    pub fn is_finished(&self) -> bool {
        let is_clear = (self.survival - 0.5).abs() > 46.0 / 100.0;
        self.work > 200 * 1000 || self.simulations >= 6000 || (self.simulations >= 1000 && is_clear)
    }

    /// Runs one simulation, and returns how many moves it took.
    pub fn advance(&mut self, random: &mut Random) -> usize {
        let mut playout = self.start.clone();
        let mut first_played = PointMap::filled((u16::MAX, Color::Black));
        let mut moves = 0;
        let mut note = |point: Option<Point>, color| {
            if let Some(point) = point
                && first_played[point].0 == u16::MAX
            {
                first_played[point] = (moves, color);
            }
            moves += 1;
        };
        self.path.clear();
        self.path.push(0);
        let mut node = 0;
        let mut passes = 0;
        let mut is_ko = false;
        while passes < 2 {
            if self.nodes[node].children.is_empty() {
                if node != 0 && self.nodes[node].tried.games < 2.0 {
                    play_out(&mut playout, &self.zone, random, |point, color| {
                        note(Some(point), color)
                    });
                    break;
                }
                self.expand(node, &playout);
            }
            node = self.select(node);
            self.path.push(node);
            let action = self.nodes[node].action;
            note(action.point(), playout.turn());
            passes = if action == Move::Pass && !is_ko {
                passes + 1
            } else {
                0
            };
            is_ko = playout.play(action).ko.is_some();
        }
        let lives = holds(&playout, &self.target, self.defender);
        let winner = if lives {
            self.defender
        } else {
            self.defender.opponent()
        };

        let mut mover = self.start.turn();
        for (depth, &index) in self.path.iter().enumerate() {
            self.nodes[index].tried.add(winner != mover);
            for child in self.nodes[index].children.clone() {
                let child = &mut self.nodes[child as usize];
                if let Move::Play(point) = child.action {
                    let (when, who) = first_played[point];
                    if when != u16::MAX && usize::from(when) >= depth && who == mover {
                        child.later.add(winner == mover);
                    }
                }
            }
            mover = mover.opponent();
        }
        self.simulations += 1;
        self.work += usize::from(moves);
        self.survival +=
            (f32::from(u8::from(lives)) - self.survival) / (self.simulations.min(300) as f32);
        self.outcomes.record(&playout, &self.zone_points);
        usize::from(moves) + 10
    }

    fn expand(&mut self, node: usize, playout: &Playout) {
        let first = self.nodes.len() as u32;
        let (board, color) = (playout.board(), playout.turn());
        for &point in &self.zone_points {
            if playout.is_legal(point) && !fills_an_eye(playout, point) {
                let promise = if tactics::is_wasteful_self_atari(board, point, color) {
                    0.2
                } else {
                    0.5
                };
                self.nodes.push(Node::new(Move::Play(point), promise));
            }
        }
        self.nodes.push(Node::new(Move::Pass, 40.0 / 100.0));
        self.nodes[node].children = first..self.nodes.len() as u32;
    }

    fn select(&self, node: usize) -> usize {
        let parent = &self.nodes[node];
        let exploration = 10.0 / 100.0 * (parent.tried.games + 1.0).sqrt().sqrt();
        let equivalence = 300.0;
        let mut best = (0, f32::MIN);
        for index in parent.children.clone() {
            let Node { tried, later, .. } = self.nodes[index as usize];
            let weight = later.games / (1.0 + later.games / equivalence);
            let value = (tried.wins + weight * later.rate()) / (tried.games + weight);
            let value = value + exploration / (tried.games + 1.0).sqrt();
            if value > best.1 {
                best = (index as usize, value);
            }
        }
        best.0
    }
}

impl Node {
    fn new(action: Move, promise: f32) -> Node {
        let games = 6.0;
        Node {
            action,
            tried: Results::default(),
            later: Results {
                games,
                wins: games * promise,
            },
            children: 0..0,
        }
    }
}
