//! Why a move cost points. The network says where to look, and the solver or the rules confirm it.

use super::proofs::{self, capture};
use crate::board::Group;
use crate::color::Color;
use crate::engine::life::{borders, marked::Marked};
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

/// A chase of fewer moves does not look like a ladder.
const SHORTEST_LADDER: usize = 6;
/// So many of the largest chains that changed hands are read.
const MOST_CHAINS_READ: usize = 3;
/// Stones that are worth less than this share of what changed hands do not explain it.
const LEAST_SHARE: usize = 8;

/// What went wrong, as it was confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Cause {
    /// Stones stayed in atari.
    Atari,
    /// The same, and the opponent's next move took them.
    Captured,
    /// The move left its own chain with one liberty.
    SelfAtari,
    /// The move ran from a ladder that catches it.
    CaughtInLadder,
    /// The move went on with a ladder that does not work.
    BrokenLadder,
    /// The opponent can now capture stones by force.
    Trapped,
    /// The opponent can now leave a group room for one eye only.
    OneEye,
    /// The better move captures stones, at once or by force.
    MissedCapture,
    /// The better move leaves a group of the opponent's room for one eye only.
    MissedKill,
    OpenBorder,
    OwnTerritory,
}

pub(super) struct Finding {
    pub cause: Cause,
    pub marked: PointSet,
    pub proof: Vec<Move>,
}

/// A position, and what is expected after each of two moves.
pub(super) struct Comparison<'a> {
    pub game: &'a Game,
    pub played: Move,
    pub better: Move,
    /// The best answer to the move that was played, and the one that it got.
    pub reply: Move,
    pub next: Option<Play>,
    pub after_played: (Game, &'a Forecast),
    pub after_better: (Game, &'a Forecast),
}

impl Comparison<'_> {
    pub fn find_cause(&self) -> Option<Finding> {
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
        let fight = ladder.or_else(stones);
        fight
            .or_else(|| self.open_border())
            .or_else(|| self.own_territory())
    }

    pub fn lost_area(&self) -> PointSet {
        let points = self.game.size().points().into_iter();
        let is_lost = |&point: &Point| self.change(PointSet::single(point)) > CHANGE_OF_HANDS;
        points.filter(is_lost).collect()
    }

    fn player(&self) -> Color {
        self.game.turn()
    }

    fn is_capture_go(&self) -> bool {
        self.game.terms().rules.capture_target.is_some()
    }

    /// How much more firmly the player holds these points after the better move.
    fn change(&self, points: PointSet) -> f32 {
        let hold = |forecast: &Forecast| forecast.mean_hold(points, self.player());
        hold(self.after_better.1) - hold(self.after_played.1)
    }

    /// The player's chains that the move gave up, the largest first.
    fn lost_chains(&self) -> Vec<Group> {
        self.changed_chains(&self.after_played, &self.after_played.0, self.player())
    }

    /// The opponent's chains that the better move would have killed.
    fn spared_chains(&self) -> Vec<Group> {
        self.changed_chains(&self.after_better, self.game, self.player().opponent())
    }

    fn changed_chains(&self, dying: &(Game, &Forecast), game: &Game, color: Color) -> Vec<Group> {
        let mut chains = game.position().groups(color);
        // The network plays Go, where stones may be given up, so in Capture Go all are read.
        if self.is_capture_go() {
            chains.sort_by_key(|chain| chain.liberties.len());
        } else {
            chains.retain(|chain| {
                dying.1.mean_hold(chain.stones, color) < DYING
                    && self.change(chain.stones) > CHANGE_OF_HANDS
            });
            chains.sort_by_key(|chain| std::cmp::Reverse(chain.stones.len()));
        }
        chains.truncate(MOST_CHAINS_READ);
        chains
    }

    /// Whether the fate of these stones is a fair part of what the move cost.
    fn matters(&self, stones: PointSet) -> bool {
        self.is_capture_go() || LEAST_SHARE * stones.len() >= self.lost_area().len()
    }

    fn loss_of(&self, chain: &Group) -> Option<Finding> {
        let (game, stone) = (&self.after_played.0, chain.stones.first()?);
        // In Capture Go an atari ends the game, so it is named even if running would fail later.
        let is_ignored_atari = self.is_capture_go()
            && game.board().liberty_count(stone) == 1
            && self.after_better.0.board().liberty_count(stone) > 1;
        let is_to_blame = |_: &_| {
            is_ignored_atari
                || (self.matters(chain.stones) && !is_lost_anyway(&self.after_better.0, chain))
        };
        let one_eye = || {
            let (group, moves) = self.kill(chain, &self.after_played, &self.after_better.0)?;
            Some(finding(Cause::OneEye, group, self.played, moves))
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
        let holds_the_move = self
            .played
            .point()
            .is_some_and(|at| chain.stones.contains(at));
        let was_taken = self
            .next
            .is_some_and(|next| next.color == game.turn() && [next.action] == moves[..]);
        let cause = match (moves.len(), holds_the_move) {
            (1, true) => Cause::SelfAtari,
            (1, false) if was_taken => Cause::Captured,
            (1, false) => Cause::Atari,
            _ => Cause::Trapped,
        };
        Some(finding(cause, chain.stones, self.played, moves))
    }

    fn missed_attack_on(&self, chain: &Group) -> Option<Finding> {
        let (game, stone) = (&self.after_better.0, chain.stones.first()?);
        let is_taken = game.board().is_empty(stone);
        let moves = is_taken.then(Vec::new).or_else(|| capture(game, stone));
        let is_to_blame =
            |_: &_| self.matters(chain.stones) && !is_lost_anyway(&self.after_played.0, chain);
        match moves.filter(is_to_blame) {
            Some(moves) => Some(finding(
                Cause::MissedCapture,
                chain.stones,
                self.better,
                moves,
            )),
            None => {
                let (group, moves) = self.kill(chain, &self.after_better, &self.after_played.0)?;
                Some(finding(Cause::MissedKill, group, self.better, moves))
            }
        }
    }

    /// The chain's group and the moves that kill it, if it dies after one move and not the `other`.
    fn kill(
        &self,
        chain: &Group,
        (game, forecast): &(Game, &Forecast),
        other: &Game,
    ) -> Option<(PointSet, Vec<Move>)> {
        let attacker = chain.color.opponent();
        let safe = held(game.position().stones(attacker), forecast, attacker, SAFE);
        let kill_in = |game: &Game| {
            let position = game.position();
            let stone = (chain.stones & position.stones(chain.color)).first()?;
            let safe = position.groups_of(safe & position.stones(attacker));
            proofs::kill(game, stone, safe)
        };
        kill_in(game).filter(|(group, _)| self.matters(*group) && kill_in(other).is_none())
    }

    fn joins_stones_in_atari(&self, point: Point) -> bool {
        let board = self.game.board();
        let is_in_atari =
            |stone| board.stone(stone) == Some(self.player()) && board.liberty_count(stone) == 1;
        point.neighbors().into_iter().any(is_in_atari)
    }

    /// The move adds a stone to a chain in atari that is lost all the same.
    fn futile_escape(&self) -> Option<Finding> {
        let (point, (game, forecast)) = (self.played.point()?, &self.after_played);
        if !self.joins_stones_in_atari(point) {
            return None;
        }
        let fight = proofs::ladder(game, point)?;
        let stones = game.board().chain(point).collect();
        let is_ladder = fight.attacker_wins && fight.moves.len() >= SHORTEST_LADDER;
        let is_given_up = self.after_better.1.mean_hold(stones, self.player()) < SAFE;
        let is_lost = forecast.mean_hold(stones, self.player()) < DYING;
        (is_ladder && is_lost && is_given_up)
            .then(|| finding(Cause::CaughtInLadder, stones, self.played, fight.moves))
    }

    /// The move gives atari to a chain that is being chased, and that gets away.
    fn broken_ladder(&self) -> Option<Finding> {
        let (point, (game, forecast)) = (self.played.point()?, &self.after_played);
        let runner = self.game.last_play()?.action.point()?;
        let (board, color) = (game.board(), game.turn());
        let stones: PointSet = board.stone(runner).map(|_| board.chain(runner).collect())?;
        let is_chased = board.stone(runner) == Some(color)
            && stones.len() > 1
            && stones.grown().contains(point)
            && board.last_liberty(runner) == Some(self.reply.point()?);
        if !is_chased || forecast.mean_hold(stones, color) < SAFE {
            return None;
        }
        let fight = proofs::ladder(game, runner)?;
        (!fight.attacker_wins && fight.moves.len() + 1 >= SHORTEST_LADDER)
            .then(|| finding(Cause::BrokenLadder, stones, self.played, fight.moves))
    }

    /// The position before the move, with the stones lifted that this forecast takes for dead.
    fn as_counted(&self, forecast: &Forecast) -> Marked {
        let position = self.game.position();
        let dead = Color::BOTH
            .map(|color| held(position.stones(color), forecast, color.opponent(), -DYING));
        Marked::new(&position, position.groups_of(dead[0] | dead[1]))
    }

    /// The better move closes a gap, and the opponent's best answer to the other goes through it.
    fn open_border(&self) -> Option<Finding> {
        // Where stones live or die by it, the move is about them, and not about territory.
        if self
            .lost_area()
            .intersects(&self.game.position().occupied())
        {
            return None;
        }
        let hold = |point| self.after_better.1.hold(point, Color::Black);
        let near = |action: Move| action.point().map(|point| PointSet::single(point).grown());
        let (near_better, near_reply) = (near(self.better)?, near(self.reply)?);
        let counted = self.as_counted(self.after_better.1);
        let borders = borders::open_borders(&counted, PointSet::EMPTY, &hold).into_iter();
        let own = borders.filter(|border| border.color == self.player());
        let gaps = own.map(|border| border.point).collect::<PointSet>() & near_better & near_reply;
        let gaps = gaps & self.after_played.0.position().empty();
        (!gaps.is_empty()).then(|| finding(Cause::OpenBorder, gaps, self.played, vec![self.reply]))
    }

    fn own_territory(&self) -> Option<Finding> {
        let point = self.played.point()?;
        let is_surrounded = |forecast| {
            let counted = self.as_counted(forecast);
            // With every stone of the opponent's lifted, even an open board would count.
            let has_border = !counted.living.stones(self.player().opponent()).is_empty();
            has_border && counted.surrounded[self.player()].contains(point)
        };
        let is_own = is_surrounded(self.after_played.1)
            && is_surrounded(self.after_better.1)
            && self.after_better.1.hold(point, self.player()) > SETTLED
            && !self.joins_stones_in_atari(point);
        is_own.then(|| {
            finding(
                Cause::OwnTerritory,
                PointSet::single(point),
                self.played,
                Vec::new(),
            )
        })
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

fn finding(cause: Cause, marked: PointSet, first: Move, rest: Vec<Move>) -> Finding {
    Finding {
        cause,
        marked,
        proof: [vec![first], rest].concat(),
    }
}

#[cfg(test)]
mod tests;
