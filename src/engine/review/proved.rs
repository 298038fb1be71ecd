//! The causes that the solver or the rules confirm. The network only says where to look.

use super::comparison::{Comparison, Finding, Outcome};
use super::mistake::Cause;
use super::proofs::{self, capture};
use crate::board::{Flood, Group, components};
use crate::color::Color;
use crate::engine::life::{borders, marked::Marked};
use crate::engine::ranking::ranked;
use crate::engine::search::Forecast;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};

// These are values of `Forecast::hold`, which runs from minus one to one.
/// A point has changed hands if the two moves leave it this far apart.
const CHANGE_OF_HANDS: f32 = 0.6;
/// Stones that are held less firmly than this are taken for dead, and more firmly for safe.
const DYING: f32 = -0.3;
const SAFE: f32 = 0.3;
const SETTLED: f32 = 0.8;

/// A larger space is territory.
const LARGEST_EYE: usize = 4;
/// A chase of fewer moves does not look like a ladder.
const SHORTEST_LADDER: usize = 6;
/// So many of the largest chains that changed hands are read.
const MOST_CHAINS_READ: usize = 3;
/// Stones that are worth less than this share of what changed hands do not explain it.
const LEAST_SHARE: usize = 8;

impl Comparison<'_> {
    pub fn proved_fight(&self) -> Option<Finding> {
        let (own, theirs) = (self.lost_chains(), self.spared_chains());
        let weight =
            |chains: &[Group]| chains.iter().map(|chain| chain.stones.len()).sum::<usize>();
        let lost = || own.iter().find_map(|chain| self.loss_of(chain));
        let spared = || theirs.iter().find_map(|chain| self.missed_attack_on(chain));
        let stones = || match weight(&own) >= weight(&theirs) {
            true => lost().or_else(spared),
            false => spared().or_else(lost),
        };
        let ladder = self.futile_escape().or_else(|| self.broken_ladder());
        ladder.or_else(stones)
    }

    /// The player's chains that the move gave up, the largest first.
    fn lost_chains(&self) -> Vec<Group> {
        self.changed_chains(&self.played, &self.played.game, self.player())
    }

    /// The opponent's chains that the better move would have killed.
    fn spared_chains(&self) -> Vec<Group> {
        self.changed_chains(&self.better, self.game, self.player().opponent())
    }

    fn changed_chains(&self, dying: &Outcome, game: &Game, color: Color) -> Vec<Group> {
        let mut chains = game.position().groups(color);
        // The network plays Go, where stones may be given up, so in Capture Go all are read.
        if self.is_capture_go() {
            chains = ranked(chains, |chain| -(chain.liberties.len() as f32));
        } else {
            chains.retain(|chain| {
                dying.forecast.mean_hold(chain.stones, color) < DYING
                    && self.change(chain.stones) > CHANGE_OF_HANDS
            });
            chains = ranked(chains, |chain| chain.stones.len() as f32);
        }
        chains.truncate(MOST_CHAINS_READ);
        chains
    }

    /// Whether the fate of these stones is a fair part of what the move cost.
    fn matters(&self, stones: PointSet) -> bool {
        self.is_capture_go() || LEAST_SHARE * stones.len() >= self.changed_by(CHANGE_OF_HANDS).len()
    }

    fn loss_of(&self, chain: &Group) -> Option<Finding> {
        let (game, stone) = (&self.played.game, chain.stones.first()?);
        // In Capture Go an atari ends the game, so it is named even if running would fail later.
        let is_ignored_atari = self.is_capture_go()
            && game.board().liberty_count(stone) == 1
            && self.better.game.board().liberty_count(stone) > 1;
        let is_to_blame = |_: &_| {
            is_ignored_atari
                || (self.matters(chain.stones) && !is_lost_anyway(&self.better.game, chain))
        };
        let one_eye = || {
            let (group, moves) = self.kill(chain, &self.played, &self.better.game)?;
            let cause = match self.fills_eye(group) {
                true => Cause::FillsEye,
                false => Cause::OneEye,
            };
            Some(Finding::about_stones(cause, group).shown_by(self.played.action(), moves))
        };
        let Some(moves) = capture(game, stone).filter(is_to_blame) else {
            return one_eye();
        };
        if moves.len() > 1
            && has_eye_space(game, chain)
            && let Some(finding) = one_eye()
        {
            return Some(finding);
        }
        let cause = match moves.len() {
            1 => self.kind_of_atari(chain.stones, &moves),
            _ => Cause::Trapped,
        };
        Some(Finding::about_stones(cause, chain.stones).shown_by(self.played.action(), moves))
    }

    /// For stones that one move takes.
    pub fn kind_of_atari(&self, stones: PointSet, capture: &[Move]) -> Cause {
        let was_taken = |next: Play| next.color != self.player() && [next.action] == capture;
        let is_new = |point| stones.contains(point);
        if self.fills_eye(stones) && !self.is_capture_go() {
            Cause::FillsEye
        } else if self.played.point().is_some_and(is_new) {
            Cause::SelfAtari
        } else if self.next.is_some_and(was_taken) {
            Cause::Captured
        } else {
            Cause::Atari
        }
    }

    /// Whether the move is inside a small space that the group alone surrounds.
    fn fills_eye(&self, group: PointSet) -> bool {
        let position = self.game.position();
        let spaces = components(position.size(), &position.empty());
        let is_filled = |space: &&Flood| {
            self.played
                .point()
                .is_some_and(|at| space.inside.contains(at))
        };
        let mut filled = spaces.iter().filter(is_filled);
        filled.any(|space| (space.border - group).is_empty() && space.inside.len() <= LARGEST_EYE)
    }

    fn missed_attack_on(&self, chain: &Group) -> Option<Finding> {
        let (game, stone) = (&self.better.game, chain.stones.first()?);
        let is_taken = game.board().is_empty(stone);
        let moves = is_taken.then(Vec::new).or_else(|| capture(game, stone));
        let is_to_blame =
            |_: &_| self.matters(chain.stones) && !is_lost_anyway(&self.played.game, chain);
        match moves.filter(is_to_blame) {
            Some(moves) => Some(
                Finding::about_stones(Cause::MissedCapture, chain.stones)
                    .shown_by(self.better.action(), moves),
            ),
            None => {
                let (group, moves) = self.kill(chain, &self.better, &self.played.game)?;
                Some(
                    Finding::about_stones(Cause::MissedKill, group)
                        .shown_by(self.better.action(), moves),
                )
            }
        }
    }

    /// The chain's group and the moves that kill it, if it dies after one move and not the `other`.
    fn kill(
        &self,
        chain: &Group,
        outcome: &Outcome,
        other: &Game,
    ) -> Option<(PointSet, Vec<Move>)> {
        let attacker = chain.color.opponent();
        let safe = self.walls(outcome, attacker);
        let kill_in = |game: &Game| {
            let position = game.position();
            let stone = (chain.stones & position.stones(chain.color)).first()?;
            let safe = position.groups_of(safe & position.stones(attacker));
            proofs::kill(game, stone, safe)
        };
        kill_in(&outcome.game).filter(|(group, _)| self.matters(*group) && kill_in(other).is_none())
    }

    /// The attacker's chains that nothing is expected to capture.
    pub fn walls(&self, outcome: &Outcome, attacker: Color) -> PointSet {
        let position = outcome.game.position();
        position.groups_of(held(
            position.stones(attacker),
            outcome.forecast,
            attacker,
            SAFE,
        ))
    }

    fn joins_stones_in_atari(&self, point: Point) -> bool {
        let board = self.game.board();
        let is_in_atari =
            |stone| board.stone(stone) == Some(self.player()) && board.liberty_count(stone) == 1;
        point.neighbors().into_iter().any(is_in_atari)
    }

    /// The move adds a stone to a chain in atari that is lost all the same.
    fn futile_escape(&self) -> Option<Finding> {
        let (point, Outcome { game, forecast, .. }) = (self.played.point()?, &self.played);
        if !self.joins_stones_in_atari(point) {
            return None;
        }
        let fight = proofs::ladder(game, point)?;
        let stones = game.board().chain(point).collect();
        let is_ladder = fight.attacker_wins && fight.moves.len() >= SHORTEST_LADDER;
        let is_given_up = self.better.forecast.mean_hold(stones, self.player()) < SAFE;
        let is_lost = forecast.mean_hold(stones, self.player()) < DYING;
        (is_ladder && is_lost && is_given_up).then(|| {
            Finding::about_stones(Cause::CaughtInLadder, stones)
                .shown_by(self.played.action(), fight.moves)
        })
    }

    /// The move gives atari to a chain that is being chased, and that gets away.
    fn broken_ladder(&self) -> Option<Finding> {
        let (point, Outcome { game, forecast, .. }) = (self.played.point()?, &self.played);
        let runner = self.game.last_play()?.action.point()?;
        let (board, color) = (game.board(), game.turn());
        let stones: PointSet = board.stone(runner).map(|_| board.chain(runner).collect())?;
        let is_chased = board.stone(runner) == Some(color)
            && stones.len() > 1
            && stones.grown().contains(point)
            && board.last_liberty(runner) == Some(self.played.reply()?);
        if !is_chased || forecast.mean_hold(stones, color) < SAFE {
            return None;
        }
        let fight = proofs::ladder(game, runner)?;
        (!fight.attacker_wins && fight.moves.len() + 1 >= SHORTEST_LADDER).then(|| {
            Finding::about_stones(Cause::BrokenLadder, stones)
                .shown_by(self.played.action(), fight.moves)
        })
    }

    /// The position before the move, with the stones lifted that this forecast takes for dead.
    fn as_counted(&self, forecast: &Forecast) -> Marked {
        let position = self.game.position();
        let dead = Color::BOTH
            .map(|color| held(position.stones(color), forecast, color.opponent(), -DYING));
        Marked::new(&position, position.groups_of(dead[0] | dead[1]))
    }

    /// The better move closes a gap, and the opponent's best answer to the other goes through it.
    pub fn open_border(&self) -> Option<Finding> {
        // Where stones live or die by it, the move is about them, and not about territory.
        if self
            .changed_by(CHANGE_OF_HANDS)
            .intersects(&self.game.position().occupied())
        {
            return None;
        }
        let hold = |point| self.better.forecast.hold(point, Color::Black);
        let near = |point: Point| PointSet::single(point).grown();
        let (near_better, near_reply) = (near(self.better.point()?), near(self.played.reply()?));
        let counted = self.as_counted(self.better.forecast);
        let borders = borders::open_borders(&counted, PointSet::EMPTY, &hold).into_iter();
        let own = borders.filter(|border| border.color == self.player());
        let gaps = own.map(|border| border.point).collect::<PointSet>() & near_better & near_reply;
        let gaps = gaps & self.played.game.position().empty();
        let gap = gaps.first()?;
        Some(Finding::about_area(Cause::OpenBorder, self.area()?).at(Some(gap)))
    }

    pub fn own_territory(&self, point: Point) -> Option<Finding> {
        let is_surrounded = |forecast| {
            let counted = self.as_counted(forecast);
            // With every stone of the opponent's lifted, even an open board would count.
            let has_border = !counted.living.stones(self.player().opponent()).is_empty();
            has_border && counted.surrounded[self.player()].contains(point)
        };
        let is_own = is_surrounded(self.played.forecast)
            && is_surrounded(self.better.forecast)
            && self.passed.hold(PointSet::single(point)) > SETTLED
            && !self.joins_stones_in_atari(point);
        is_own.then(|| Finding::about_area(Cause::OwnTerritory, PointSet::single(point)))
    }
}

/// Such a chain dies for want of a second eye, which says more than that it can be captured.
fn has_eye_space(game: &Game, chain: &Group) -> bool {
    let board = Marked::new(&game.position(), PointSet::EMPTY);
    board.surrounded[chain.color].intersects(&chain.liberties)
}

/// Whether the chain can be captured after the other move too, which then explains nothing.
fn is_lost_anyway(game: &Game, chain: &Group) -> bool {
    let mut stones = chain.stones.iter();
    let standing = stones.find(|&stone| game.board().stone(stone) == Some(chain.color));
    standing.is_some_and(|stone| capture(game, stone).is_some())
}

/// The points that a side holds more firmly than `least`.
fn held(points: PointSet, forecast: &Forecast, color: Color, least: f32) -> PointSet {
    points
        .iter()
        .filter(|&point| forecast.hold(point, color) > least)
        .collect()
}
