//! Decides which moves are still worth playing against a person, and when to resign.
//!
//! The search alone would play on until the board is full, since to it a needless move
//! costs nothing. Here its forecast is held against the count as it stands.

use crate::board::{Position, components};
use crate::color::Color;
use crate::engine::playout::{Playout, tactics};
use crate::engine::search::{Forecast, Search, may_play};
use crate::game::Game;
use crate::point::{Move, Point, PointSet};
use crate::rules::{Counting, Rules};
use crate::score::{Region, RegionKind, regions};

// These three are values of `Forecast::hold`.
/// A point that counts for a side is still being fought over if the search is less sure of it than
/// this.
const SECURE: f32 = 0.4;
/// An open point held this firmly is as good as territory.
const AS_GOOD_AS_TAKEN: f32 = 0.7;
/// Until the dead stones have been judged, a stone counts as dead if the search is less sure of it
/// than this.
const DYING: f32 = -0.3;

/// While one empty region covers this much of the board, nothing is anyone's yet.
const OPENING_PERCENT: usize = 60;
const HOPELESS_WIN_RATE: f32 = 0.04;
/// To resign, it must trail by this many points, and by a share of the undecided ones besides.
const SMALLEST_HOPELESS_DEFICIT: f32 = 4.0;
/// That share. It is larger with a handicap, since the opponent is then expected to slip.
const HOPE: f32 = 0.4;
const HOPE_PER_HANDICAP_STONE: f32 = 0.1;

pub(super) fn likely_dead(game: &Game, forecast: &Forecast) -> PointSet {
    let is_dying = |&point: &Point| {
        let color = game.board().stone(point);
        color.is_some_and(|color| forecast.hold(point, color) < DYING)
    };
    game.size().points().into_iter().filter(is_dying).collect()
}

/// A move that ends a game of Capture Go. To the search, a later win is just as good.
pub(super) fn winning_capture(game: &Game) -> Option<Point> {
    game.terms().rules.capture_target?;
    let is_last_liberty = |point: &Point| {
        let liberties = point.neighbors().map(|at| game.board().liberty_count(at));
        liberties.contains(&1)
    };
    let points = game.size().points().into_iter();
    points.filter(is_last_liberty).find(|&point| {
        let mut after = game.clone();
        after.play(Move::Play(point)).is_ok() && after.capture_winner() == Some(game.turn())
    })
}

pub(super) fn is_hopeless(game: &Game, search: &Search) -> bool {
    let (forecast, outlook) = (search.forecast(), search.outlook());
    let is_undecided = |&point: &Point| forecast.hold(point, game.turn()).abs() < AS_GOOD_AS_TAKEN;
    let undecided = game.size().points().iter().filter(is_undecided).count();
    let hope = HOPE + HOPE_PER_HANDICAP_STONE * game.terms().handicap as f32;
    game.terms().rules.capture_target.is_none()
        && game.passes_in_a_row() == 0
        && !is_opening(&game.position())
        && outlook.win < HOPELESS_WIN_RATE
        && -outlook.lead > SMALLEST_HOPELESS_DEFICIT + undecided as f32 * hope
}

fn is_opening(position: &Position) -> bool {
    let size = position.size();
    let parts = components(size, &position.empty());
    let mut sizes = parts.iter().map(|part| part.inside.len());
    sizes.any(|points| 100 * points > OPENING_PERCENT * size.area())
}

/// A position as it would be counted now, for the side to move.
pub(super) struct Survey<'a> {
    game: &'a Game,
    start: Playout,
    position: Position,
    dead: PointSet,
    regions: Vec<Region>,
    player: Color,
}

impl<'a> Survey<'a> {
    pub fn new(game: &'a Game, dead: PointSet) -> Survey<'a> {
        let position = game.position();
        Survey {
            game,
            start: Playout::from_game(game),
            position,
            dead,
            // Only who touches a region matters here, not the finer points of seki.
            regions: regions(&position, dead, &Rules::CHINESE),
            player: game.turn(),
        }
    }

    /// The legal moves that may still change the result. With none, it is time to pass.
    pub fn open_points(&self, forecast: &Forecast) -> PointSet {
        if self.game.passes_in_a_row() == 0 && is_opening(&self.position) {
            return self.playable(self.position.empty());
        }
        let rules = &self.game.terms().rules;
        let mut open = PointSet::EMPTY;
        for region in &self.regions {
            if !matches!(region.kind, RegionKind::Territory(_)) {
                open |= self.open_part(region, forecast);
            }
        }
        if rules.capture_target.is_some() {
            open |= self.last_liberties();
        } else {
            open |= self.fights(forecast);
            if !rules.removes_dead_stones {
                open |= self.captures_to_finish();
            }
        }
        self.playable(open)
    }

    /// The points that are open whether this side moves or passes. After those, where only
    /// stones count, its own territory has to be filled.
    pub fn last_points(&self, moving: &Forecast, passing: &Forecast) -> PointSet {
        let open = self.open_points(moving) | self.open_points(passing);
        if !open.is_empty() || self.game.terms().rules.counting != Counting::Stones {
            return open;
        }
        self.playable(
            self.own_regions()
                .flat_map(|region| region.points)
                .collect(),
        )
    }

    /// An eye that can be filled with two left over, where only stones count.
    pub fn spare_eye(&self) -> Option<Point> {
        if self.game.terms().rules.counting != Counting::Stones {
            return None;
        }
        let mut points = self.own_regions().flat_map(|region| region.points);
        points.find(|&point| {
            if !self.start.is_legal(point) || !may_play(self.game, point) {
                return false;
            }
            let mut after = self.start.clone();
            after.play(Move::Play(point));
            let liberties = after.board().liberties(point).into_iter();
            liberties
                .filter(|&at| after.is_eye(at, self.player))
                .count()
                >= 2
        })
    }

    fn own_regions(&self) -> impl Iterator<Item = &Region> {
        let regions = self.regions.iter();
        regions.filter(|region| region.kind == RegionKind::Territory(self.player))
    }

    /// The points of an unclaimed region that neither side has yet, and the border behind them.
    fn open_part(&self, region: &Region, forecast: &Forecast) -> PointSet {
        let rules = &self.game.terms().rules;
        if rules.capture_target.is_some() {
            return region.points;
        }
        let living = |color| self.position.stones(color) - self.dead;
        let (friends, enemies) = (living(self.player), living(self.player.opponent()));
        let is_neutral = (region.points - (friends.grown() & enemies.grown())).is_empty();
        let neutral_points_count = matches!(rules.counting, Counting::Area | Counting::Stones);
        if is_neutral && !neutral_points_count && self.game.passes_in_a_row() > 0 {
            return PointSet::EMPTY;
        }
        let held_by = |color| -> PointSet {
            let is_held = |&point: &Point| forecast.hold(point, color) > AS_GOOD_AS_TAKEN;
            region.points.iter().filter(is_held).collect()
        };
        let outside = (region.points - held_by(self.player)) | enemies;
        // A push from living stones is allowed even there, because it makes the opponent close the
        // gap.
        let out_of_reach = held_by(self.player.opponent()) - friends.grown();
        (region.points & outside.grown()) - out_of_reach
    }

    /// The regions that hold a point whose expected owner is not the one that it now counts for.
    fn fights(&self, forecast: &Forecast) -> PointSet {
        let mut contested = PointSet::EMPTY;
        for color in Color::BOTH {
            let mut owned = self.position.stones(color) - self.dead;
            for region in &self.regions {
                if region.kind == RegionKind::Territory(color) {
                    owned |= region.points;
                }
            }
            let is_loose = |&point: &Point| forecast.hold(point, color) < SECURE;
            contested |= owned.iter().filter(is_loose).collect();
        }
        contested.grown().grown()
    }

    /// In Capture Go these decide the game, wherever they lie.
    fn last_liberties(&self) -> PointSet {
        let stones = self.position.occupied().into_iter();
        stones
            .filter_map(|stone| self.game.board().last_liberty(stone))
            .collect()
    }

    /// Where nothing is removed at the end, dead stones have to be captured.
    fn captures_to_finish(&self) -> PointSet {
        let prey = self.position.stones(self.player.opponent()) & self.dead;
        let liberties = self.playable(prey.grown());
        if liberties.is_empty() {
            return prey.grown().grown();
        }
        liberties
    }

    fn playable(&self, points: PointSet) -> PointSet {
        let is_capture_go = self.game.terms().rules.capture_target.is_some();
        let is_playable = |&point: &Point| {
            self.start.is_sensible(point)
                && !(is_capture_go && tactics::is_self_atari(self.game.board(), point, self.player))
                && may_play(self.game, point)
        };
        points.iter().filter(is_playable).collect()
    }
}
