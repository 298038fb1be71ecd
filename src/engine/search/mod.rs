//! Monte-Carlo tree search with RAVE. It knows how to win, and nothing of manners.

mod forecast;
mod goal;
mod ladder;
mod policy;
mod priors;
mod tree;

pub(super) use forecast::Forecast;
pub(super) use priors::line_of;
pub(super) use tree::{Node, Tree};

use super::playout::Playout;
use super::random::Random;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointMap, PointSet};
use goal::{Goal, sign};
use tree::ROOT;

/// The target margin is set after this many playouts, and again whenever their number doubles.
const FIRST_AIM: u32 = 32;
/// A leaf gets children after one visit for every so many empty points, and two at least.
const EMPTY_POINTS_PER_VISIT: usize = 40;
/// The sooner a point was taken, the more it says about taking it now: these are the weights
/// of a playout's first move and its last.
const RAVE_FIRST: f32 = 1.5;
const RAVE_LAST: f32 = 0.1;
const NEVER: u16 = u16::MAX;

pub(super) struct Search {
    start: Playout,
    playout: Playout,
    tree: Tree,
    goal: Goal,
    forecast: Forecast,
    random: Random,
    /// The nodes that the current playout went through, from the root.
    path: Vec<usize>,
    /// The moves of the current playout, those in the tree included.
    moves: Vec<Option<Point>>,
    /// When each point was first played in the current playout.
    first_played: PointMap<u16>,
}

impl Search {
    /// `tree` is empty, or holds what an earlier search learnt about this position.
    pub fn new(game: &Game, mut tree: Tree, random: Random) -> Search {
        let start = Playout::from_game(game);
        if tree.children(ROOT).is_empty() {
            tree.expand(ROOT, &start);
        }
        // Deeper in the tree only simple ko is known. The move that is played obeys every rule.
        tree.restrict_root(|action| action.point().is_none_or(|point| may_play(game, point)));
        Search {
            playout: start.clone(),
            start,
            tree,
            goal: Goal::new(game),
            forecast: Forecast::new(game.size()),
            random,
            path: Vec::new(),
            moves: Vec::new(),
            first_played: PointMap::filled(NEVER),
        }
    }

    pub fn start(&self) -> &Playout {
        &self.start
    }

    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// The most trusted first move, which may be a pass.
    pub fn best(&self) -> Option<&Node> {
        most_trusted(self.tree.children(ROOT).iter())
    }

    pub fn best_among(&self, points: &PointSet) -> Option<&Node> {
        let children = self.tree.children(ROOT).iter();
        most_trusted(children.filter(|child| points.contains(child.point)))
    }

    /// How many playouts it would take for another move to become the best.
    pub fn lead_in_visits(&self) -> u32 {
        let (mut most, mut second) = (0, 0);
        for child in self.tree.children(ROOT) {
            second = second.max(child.visits.min(most));
            most = most.max(child.visits);
        }
        most - second
    }

    /// One playout that adds to the forecast and leaves the tree alone.
    pub fn sample(&mut self) {
        self.restart();
        self.play_out(0);
        self.aim_when_due();
    }

    /// One playout down the most urgent line of the tree.
    pub fn explore(&mut self) {
        self.explore_from(None);
        self.aim_when_due();
    }

    /// As [`Search::explore`], with the first move on one of these points.
    /// The target stays where it is, so that their values compare with the other moves'.
    pub fn explore_among(&mut self, points: &PointSet) {
        self.explore_from(Some(points));
    }

    fn explore_from(&mut self, first_moves: Option<&PointSet>) {
        self.restart();
        let stones_played = self.descend(first_moves);
        let margin = self.play_out(stones_played);
        self.learn(self.goal.reward(margin));
    }

    fn aim_when_due(&mut self) {
        let playouts = self.forecast.playouts();
        if playouts >= FIRST_AIM && playouts.is_power_of_two() {
            self.goal.aim(&mut self.forecast.recent_margins());
        }
    }

    fn restart(&mut self) {
        self.playout.clone_from(&self.start);
        self.moves.clear();
        self.path.clear();
    }

    /// Returns how many more stones Black played on the way than White.
    fn descend(&mut self, mut first_moves: Option<&PointSet>) -> i32 {
        let ripe = (self.start.empty_points().len() / EMPTY_POINTS_PER_VISIT).max(2);
        let mut stones_played = 0;
        let mut node = ROOT;
        self.path.push(node);
        while !self.goal.is_over(&self.playout) && self.moves.len() < self.start.move_limit() {
            let is_leaf = self.tree.children(node).is_empty();
            if is_leaf && self.tree.nodes[node].visits as usize >= ripe {
                self.tree.expand(node, &self.playout);
            }
            let Some(child) = self.tree.most_urgent_child(node, first_moves.take()) else {
                break;
            };
            node = child;
            let action = self.tree.nodes[node].action();
            if action != Move::Pass {
                stones_played += sign(self.playout.turn());
            }
            self.path.push(node);
            self.moves.push(action.point());
            self.playout.play(action);
        }
        stones_played
    }

    /// Plays to the end, and returns the margin for the side to move at the root.
    fn play_out(&mut self, stones_played: i32) -> f32 {
        let next = self.playout.turn();
        let is_capture_go = self.goal.capture_target.is_some();
        if !is_capture_go {
            // After two passes in the tree, the playout stands in for removing dead stones.
            self.playout.resume();
        }
        for _ in 0..self.playout.move_limit() {
            if self.goal.is_over(&self.playout) {
                break;
            }
            let point = if is_capture_go {
                policy::choose_in_capture_go(&mut self.playout, &mut self.random)
            } else {
                policy::choose(&mut self.playout, &mut self.random)
            };
            self.moves.push(point);
            self.playout.play(point.map_or(Move::Pass, Move::Play));
        }
        let area = self.forecast.add_owners(&self.playout);
        let margin = self.goal.margin(&self.playout, area, stones_played, next);
        self.forecast.add_margin(margin);
        margin
    }

    /// Credits the moves on the path, and their siblings that the same side played later.
    fn learn(&mut self, reward: f32) {
        let length = self.moves.len();
        let mut noted_from = length;
        for (depth, &index) in self.path.iter().enumerate().rev() {
            for time in (depth..noted_from).rev() {
                if let Some(point) = self.moves[time] {
                    self.first_played[point] = time as u16;
                }
            }
            noted_from = depth;

            let for_mover = if depth % 2 == 0 { reward } else { 1.0 - reward };
            let node = &mut self.tree.nodes[index];
            node.visits += 1;
            node.direct.add(1.0 - for_mover, 1.0);
            let children = node.children();
            let fade = (RAVE_FIRST - RAVE_LAST) / (length - depth).max(1) as f32;
            for child in &mut self.tree.nodes[children] {
                let time = self.first_played[child.point];
                let delay = usize::from(time) - depth;
                if time != NEVER && delay % 2 == 0 {
                    child.later.add(for_mover, RAVE_FIRST - fade * delay as f32);
                }
            }
        }
        for &point in self.moves.iter().flatten() {
            self.first_played[point] = NEVER;
        }
    }
}

/// Legal, and no step round a cycle: under simple ko that could go on for ever.
pub(super) fn may_play(game: &Game, point: Point) -> bool {
    let (color, action) = (game.turn(), Move::Play(point));
    game.check(Play { color, action }).is_ok() && !game.would_cycle(point)
}

fn most_trusted<'a>(nodes: impl Iterator<Item = &'a Node>) -> Option<&'a Node> {
    let trust = |node: &Node| node.visits as f32 + node.estimate();
    nodes.max_by(|a, b| trust(a).total_cmp(&trust(b)))
}
