//! Tree search guided by the network. It plays for the win and for points, and has no manners.

mod capture_go;
mod evaluator;
mod forecast;
mod line;
mod tree;

pub(super) use forecast::Forecast;
pub(super) use tree::{Node, Tree};

use std::sync::Arc;

use super::network::Network;
use super::network::evaluation::Outlook;
use super::opponent::next_handicap_stone;
use super::random::Random;
use crate::color::Color;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};
use evaluator::{Evaluator, is_over};
use tree::ROOT;

/// How much the network's liking for a move counts, beside the results that it has had.
const CURIOSITY: f32 = 1.0;
/// An untried move is taken to be this much worse than its position, once the likely ones are tried.
const DOUBT: f32 = 0.2;
/// The most that points can add to a value or take from it, where winning adds one.
const WORTH_OF_POINTS: f32 = 0.6;
/// Points earn half of that at this many for each line of the board.
const SWING_PER_LINE: f32 = 0.6;
/// Below the first move, the search considers no more moves than this, and none less likely.
const MOST_REPLIES: usize = 32;
const LEAST_PRIOR: f32 = 0.000_3;
/// A search for the lead starts with this many looks at the position itself.
const FIRST_LOOKS: usize = 2;
/// A move is as good as the best if its value is this close, and it has this part of the visits.
const AS_GOOD: f32 = 0.04;
const FEWEST_VISITS_DIVISOR: u32 = 4;

pub(super) struct Search {
    game: Game,
    evaluator: Evaluator,
    tree: Tree,
    forecast: Forecast,
    /// The network's first opinion of the lead. Points count from here, so that they still matter
    /// in a game that is long decided, or has a handicap.
    expected_lead: f32,
    first_symmetry: usize,
    looks: usize,
}

impl Search {
    /// A search that depends on the position alone. Handicap stones still to come are put down first.
    pub fn of(game: &Game, network: &Arc<Network>) -> Search {
        let mut game = game.clone();
        while game.free_stones() > 0 {
            let action = next_handicap_stone(game.board()).map_or(Move::Pass, Move::Play);
            game = game.after_move(action);
        }
        let random = Random::new(game.board().hash());
        Search::new(&game, network.clone(), Tree::new(), random)
    }

    /// `tree` is empty, or holds what an earlier search learnt about this position.
    /// The search starts with one [`Search::look`].
    pub fn new(game: &Game, network: Arc<Network>, tree: Tree, random: Random) -> Search {
        let mut evaluator = Evaluator::new(network, random);
        let mut search = Search {
            game: game.clone(),
            first_symmetry: evaluator.any_symmetry(),
            evaluator,
            tree,
            forecast: Forecast::new(game.size()),
            expected_lead: 0.0,
            looks: 0,
        };
        search.list_first_moves();
        search.look();
        search.expected_lead = search.outlook().lead;
        search
    }

    fn list_first_moves(&mut self) {
        let game = &self.game;
        let points = game.size().points().into_iter();
        let actions = points
            .filter(|&point| may_play(game, point))
            .map(Move::Play);
        let known = self.tree.children(ROOT);
        let node = |action| {
            let node = known.iter().find(|node| node.action == action);
            node.copied().unwrap_or(Node::new(action, 0.0))
        };
        let moves: Vec<_> = actions.chain([Move::Pass]).map(node).collect();
        self.tree.set_children(ROOT, &moves);
    }

    /// Takes the other first moves out of the search.
    pub fn keep_first_moves(&mut self, is_wanted: impl Fn(Move) -> bool) {
        let mut moves = self.first_moves().to_vec();
        moves.retain(|node| is_wanted(node.action));
        self.tree.set_children(ROOT, &moves);
    }

    pub fn forecast(&self) -> &Forecast {
        &self.forecast
    }

    /// For the side to move.
    pub fn outlook(&self) -> Outlook {
        self.tree.nodes[ROOT].outlook.reversed()
    }

    pub fn lead_for(&self, color: Color) -> f32 {
        self.outlook().lead * self.game.turn().sign() * color.sign()
    }

    /// Asks the network once more, or returns false if it has been asked this often.
    pub fn deepen(&mut self, visits: u32) -> bool {
        let is_wanted = self.forecast.evaluations() < visits;
        if is_wanted && (is_over(&self.game) || self.looks < FIRST_LOOKS) {
            self.look();
        } else if is_wanted {
            self.explore(None);
        }
        is_wanted
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn into_tree(self) -> Tree {
        self.tree
    }

    /// Every move that the side to move may play, and the pass.
    pub fn first_moves(&self) -> &[Node] {
        self.tree.children(ROOT)
    }

    /// The move that the search trusts most among these points, or among all moves and the pass.
    pub fn best(&self, among: Option<&PointSet>) -> Option<&Node> {
        let trust = |node: &Node| match node.visits {
            0 => node.prior - 1.0,
            visits => visits as f32 + self.value(node.outlook, 1.0) + node.prior,
        };
        let moves = self
            .first_moves()
            .iter()
            .filter(|node| is_among(node, among));
        moves.max_by(|a, b| trust(a).total_cmp(&trust(b)))
    }

    /// Draws one of the points that seem as good as the best, so that games differ.
    pub fn any_of_the_best(&self, random: &mut Random) -> Option<Point> {
        let best = self.best(None)?;
        let weight = |node: &Node| {
            let gap = self.value(best.outlook, 1.0) - self.value(node.outlook, 1.0);
            let is_known = node.visits * FEWEST_VISITS_DIVISOR >= best.visits;
            if is_known && gap < AS_GOOD {
                node.visits as f32
            } else {
                0.0
            }
        };
        let weights: Vec<_> = self.first_moves().iter().map(weight).collect();
        self.first_moves()[random.weighted(&weights)?]
            .action
            .point()
    }

    /// How many visits it would take for another move to become the best.
    pub fn lead_in_visits(&self) -> u32 {
        let (mut most, mut second) = (0, 0);
        for child in self.first_moves() {
            second = second.max(child.visits.min(most));
            most = most.max(child.visits);
        }
        most - second
    }

    /// Asks the network about the position itself, with the board turned another way each time.
    pub fn look(&mut self) {
        let symmetry = self.first_symmetry + self.looks;
        let evaluation = self.evaluator.evaluate(&self.game, symmetry);
        self.looks += 1;
        self.forecast.add(&evaluation, self.game.turn());
        self.tree.nodes[ROOT].add(evaluation.outlook.reversed());
        let (size, moves) = (self.game.size(), self.tree.nodes[ROOT].children());
        for node in &mut self.tree.nodes[moves] {
            let index = node.action.point().map_or(size.area(), |at| size.index(at));
            node.prior += (evaluation.policy[index] - node.prior) / self.looks as f32;
        }
    }

    /// Follows the most urgent line, from one of these points if there are any, to a new position.
    pub fn explore(&mut self, mut first_moves: Option<&PointSet>) {
        let mut game = self.game.clone();
        let mut path = vec![ROOT];
        let mut leaf = ROOT;
        while let Some(child) = self.most_urgent(leaf, path.len(), first_moves.take()) {
            let (color, action) = (game.turn(), self.tree.nodes[child].action);
            game.force(Play { color, action });
            path.push(child);
            leaf = child;
        }
        let symmetry = self.evaluator.any_symmetry();
        let evaluation = self.evaluator.evaluate(&game, symmetry);
        self.forecast.add(&evaluation, game.turn());
        if leaf != ROOT && !is_over(&game) && !self.tree.is_full() {
            self.tree
                .set_children(leaf, &replies(&game, &evaluation.policy));
        }
        let mut result = evaluation.outlook;
        for &node in path.iter().rev() {
            result = result.reversed();
            self.tree.nodes[node].add(result);
        }
    }

    /// `depth` is that of the children: one for the first move.
    fn most_urgent(&self, parent: usize, depth: usize, among: Option<&PointSet>) -> Option<usize> {
        let side = if depth % 2 == 1 { 1.0 } else { -1.0 };
        let (node, children) = (&self.tree.nodes[parent], self.tree.children(parent));
        let tried = children.iter().filter(|child| child.visits > 0);
        let tried: f32 = tried.map(|child| child.prior).sum();
        let untried_value = self.value(node.outlook.reversed(), side) - DOUBT * tried.sqrt();
        let curiosity = CURIOSITY * (node.visits as f32).sqrt();
        let urgency = |child: &Node| {
            let value = match child.visits {
                0 => untried_value,
                _ => self.value(child.outlook, side),
            };
            value + curiosity * child.prior / (1 + child.visits) as f32
        };
        let allowed = node
            .children()
            .zip(children)
            .filter(|(_, child)| is_among(child, among));
        let urgencies = allowed.map(|(index, child)| (index, urgency(child)));
        Some(urgencies.max_by(|a, b| a.1.total_cmp(&b.1))?.0)
    }

    /// `side` is one for the side to move at the root, and minus one for the other.
    fn value(&self, outlook: Outlook, side: f32) -> f32 {
        let swing = SWING_PER_LINE * (self.game.size().area() as f32).sqrt();
        let gain = outlook.lead - side * self.expected_lead;
        2.0 * outlook.win - 1.0 + WORTH_OF_POINTS * gain / (gain.abs() + swing)
    }
}

fn is_among(node: &Node, points: Option<&PointSet>) -> bool {
    let point = node.action.point();
    points.is_none_or(|points| point.is_some_and(|point| points.contains(point)))
}

fn replies(game: &Game, policy: &[f32]) -> Vec<Node> {
    let likely = policy
        .iter()
        .enumerate()
        .filter(|(_, prior)| **prior >= LEAST_PRIOR);
    let node = |(index, &prior)| Node::new(game.size().move_at(index), prior);
    let mut replies: Vec<_> = likely.map(node).collect();
    replies.sort_unstable_by(|a, b| b.prior.total_cmp(&a.prior));
    replies.truncate(MOST_REPLIES);
    replies
}

/// Legal, no suicide, and no step round a cycle: under simple ko that could go on for ever.
pub(super) fn may_play(game: &Game, point: Point) -> bool {
    let (color, action) = (game.turn(), Move::Play(point));
    game.check(Play { color, action }).is_ok()
        && !game.board().is_suicide(point, color)
        && !game.would_cycle(point)
}
