//! A Monte Carlo tree search of one fight: can these stones be captured?
//!
//! Play stays inside a zone, so neither side has ko threats. Either may pass, which is
//! how a seki is recognised: whoever moves loses, and two passes leave the stones standing.

use std::ops::Range;

use super::family::Family;
use super::outcomes::holds;
use super::policy::{Passes, Zone, play_out};
use crate::board::{Board, Position};
use crate::color::Color;
use crate::engine::playout::{Playout, tactics};
use crate::engine::random::Random;
use crate::point::{Move, Point, PointMap, PointSet};

/// Reading stops at this many moves, or sooner if one side hardly ever wins.
const WORK_LIMIT: usize = 150_000;
const HARDLY_EVER: f32 = 0.06;
const FEWEST_SIMULATIONS: usize = 1_000;
/// A simulation's fixed cost, in playout moves.
const WORK_OF_A_SIMULATION: usize = 10;
/// The answer is an average over about this many of the latest simulations.
const RECENT_SIMULATIONS: usize = 300;

/// What a move is expected to win before it is tried, and how many games that guess is worth.
const PROMISE: f32 = 0.5;
const PROMISE_OF_A_PASS: f32 = 0.4;
const PROMISE_OF_A_SELF_ATARI: f32 = 0.2;
const GAMES_OF_PROMISE: f32 = 6.0;
/// Results from playing a move later count for at most this many games of playing it now.
const MOST_GAMES_OF_HINTS: f32 = 300.0;
/// The bonus for moves that have seldom been tried.
const CURIOSITY: f32 = 0.1;
const GAMES_BEFORE_EXPANDING: f32 = 2.0;

pub(super) struct Reading {
    start: Playout,
    target: Vec<Point>,
    defender: Color,
    zone: Zone,
    /// The root is the first.
    nodes: Vec<Node>,
    simulations: usize,
    work: usize,
    /// The defender's recent share of wins.
    survival: f32,
}

/// A move, with results for the side that makes it.
struct Node {
    action: Move,
    tried: Results,
    /// Simulations in which the same side made this move, now or later.
    sooner_or_later: Results,
    children: Range<usize>,
}

#[derive(Clone, Copy, Default)]
struct Results {
    games: f32,
    wins: f32,
}

/// Who first played on each point in one simulation, and at which move.
struct Line {
    moves: u16,
    first_played: PointMap<Option<(u16, Color)>>,
}

impl Reading {
    pub fn new(position: &Position, family: &Family, zone: PointSet, first: Color) -> Reading {
        Reading {
            start: Playout::new(&Board::from_position(position), first),
            target: family.stones.to_vec(),
            defender: family.color,
            zone: Zone::new(zone),
            nodes: vec![Node::new(Move::Pass, PROMISE)],
            simulations: 0,
            work: 0,
            survival: 0.0,
        }
    }

    pub fn first_player(&self) -> Color {
        self.start.turn()
    }

    /// The defender's chance of living, once enough has been read.
    pub fn survival(&self) -> Option<f32> {
        let is_clear = self.survival.min(1.0 - self.survival) < HARDLY_EVER;
        let is_done = self.work > WORK_LIMIT || is_clear && self.simulations >= FEWEST_SIMULATIONS;
        is_done.then_some(self.survival)
    }

    /// Runs one simulation, and returns the work that it took.
    pub fn advance(&mut self, random: &mut Random) -> usize {
        let mut playout = self.start.clone();
        let mut line = Line {
            moves: 0,
            first_played: PointMap::filled(None),
        };
        let path = self.simulate(&mut playout, &mut line, random);
        let lives = holds(&playout, &self.target, self.defender);
        let winner = if lives {
            self.defender
        } else {
            self.defender.opponent()
        };
        self.learn(&path, &line, winner);

        self.simulations += 1;
        let recent = self.simulations.min(RECENT_SIMULATIONS) as f32;
        self.survival += (f32::from(lives) - self.survival) / recent;
        let work = usize::from(line.moves) + WORK_OF_A_SIMULATION;
        self.work += work;
        work
    }

    /// Follows the tree and then plays out. Returns the nodes on the way.
    fn simulate(
        &mut self,
        playout: &mut Playout,
        line: &mut Line,
        random: &mut Random,
    ) -> Vec<usize> {
        let mut node = 0;
        let mut path = vec![node];
        let mut seen = Vec::new();
        let mut passes = Passes::default();
        while !passes.end_play() {
            if self.nodes[node].tried.games < GAMES_BEFORE_EXPANDING {
                play_out(playout, &mut self.zone, random, |action, color| {
                    line.push(action, color)
                });
                break;
            }
            seen.push(playout.board().hash());
            if self.nodes[node].children.is_empty() {
                self.expand(node, playout, &seen);
            }
            node = self.most_promising_child(node);
            path.push(node);
            line.push(self.nodes[node].action, playout.turn());
            passes.play(playout, self.nodes[node].action);
        }
        path
    }

    /// No position may come back, or an attacker could go round a cycle for ever.
    fn expand(&mut self, node: usize, playout: &Playout, seen: &[u64]) {
        let first = self.nodes.len();
        let (board, color) = (playout.board(), playout.turn());
        for &point in self.zone.points() {
            if playout.is_legal(point)
                && !playout.is_eye(point, color)
                && !seen.contains(&board.hash_after(point, color))
            {
                let is_wasteful = tactics::is_wasteful_self_atari(board, point, color);
                let promise = if is_wasteful {
                    PROMISE_OF_A_SELF_ATARI
                } else {
                    PROMISE
                };
                self.nodes.push(Node::new(Move::Play(point), promise));
            }
        }
        self.nodes.push(Node::new(Move::Pass, PROMISE_OF_A_PASS));
        self.nodes[node].children = first..self.nodes.len();
    }

    fn most_promising_child(&self, node: usize) -> usize {
        let parent = &self.nodes[node];
        let curiosity = CURIOSITY * parent.tried.games.sqrt().sqrt();
        let mut best = (0, f32::MIN);
        for index in parent.children.clone() {
            let child = &self.nodes[index];
            let value = child.win_rate() + curiosity / (child.tried.games + 1.0).sqrt();
            if value > best.1 {
                best = (index, value);
            }
        }
        best.0
    }

    fn learn(&mut self, path: &[usize], line: &Line, winner: Color) {
        let mut mover = self.start.turn();
        for (depth, &node) in path.iter().enumerate() {
            self.nodes[node].tried.add(winner != mover);
            let children = self.nodes[node].children.clone();
            for child in &mut self.nodes[children] {
                let played = child
                    .action
                    .point()
                    .and_then(|point| line.first_played[point]);
                if played.is_some_and(|(when, who)| who == mover && usize::from(when) >= depth) {
                    child.sooner_or_later.add(winner == mover);
                }
            }
            mover = mover.opponent();
        }
    }
}

impl Node {
    fn new(action: Move, promise: f32) -> Node {
        Node {
            action,
            tried: Results::default(),
            sooner_or_later: Results {
                games: GAMES_OF_PROMISE,
                wins: GAMES_OF_PROMISE * promise,
            },
            children: 0..0,
        }
    }

    fn win_rate(&self) -> f32 {
        let (tried, hints) = (self.tried, self.sooner_or_later);
        let weight = 1.0 / (1.0 + hints.games / MOST_GAMES_OF_HINTS);
        (tried.wins + weight * hints.wins) / (tried.games + weight * hints.games)
    }
}

impl Results {
    fn add(&mut self, won: bool) {
        self.games += 1.0;
        self.wins += f32::from(won);
    }
}

impl Line {
    fn push(&mut self, action: Move, color: Color) {
        if let Move::Play(point) = action {
            self.first_played[point].get_or_insert((self.moves, color));
        }
        self.moves += 1;
    }
}
