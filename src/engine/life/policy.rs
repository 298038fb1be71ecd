//! How the judge's playouts choose moves: to keep what is settled, rather than to win.

use crate::board::Cell;
use crate::color::Color;
use crate::engine::playout::{Candidates, Playout, patterns, shapes, tactics};
use crate::engine::random::Random;
use crate::point::{Move, Point, PointSet};

/// Kos can go round for ever, so a playout's length is limited.
const MOVES_PER_POINT: usize = 2;
const SPARE_MOVES: usize = 30;

/// How often, in a hundred, each kind of move is looked for. Ataris and vital points always are.
const CAPTURE_LAST_STONE: usize = 90;
const FIGHT_FOR_LIBERTIES: usize = 90;
const MAKE_GOOD_SHAPE: usize = 95;
const PLAY_NEARBY: usize = 80;

/// The part of the board that a playout may move on.
pub(super) struct Zone {
    set: PointSet,
    /// The same points, in no particular order.
    list: Vec<Point>,
}

impl Zone {
    pub fn new(set: PointSet) -> Zone {
        Zone {
            set,
            list: set.to_vec(),
        }
    }

    pub fn points(&self) -> &[Point] {
        &self.list
    }
}

/// Counts the passes that end play.
#[derive(Default)]
pub(super) struct Passes {
    in_a_row: u8,
    is_ko: bool,
}

impl Passes {
    pub fn play(&mut self, playout: &mut Playout, action: Move) {
        // A side that passes only because a ko forbids its move does not want to stop.
        let offers_to_stop = action == Move::Pass && !self.is_ko;
        self.in_a_row = if offers_to_stop { self.in_a_row + 1 } else { 0 };
        self.is_ko = playout.play(action).ko.is_some();
    }

    pub fn end_play(&self) -> bool {
        self.in_a_row >= 2
    }
}

/// Plays inside `zone` until neither side has a sensible move, and tells `on_move` of each.
pub(super) fn play_out(
    playout: &mut Playout,
    zone: &mut Zone,
    random: &mut Random,
    mut on_move: impl FnMut(Move, Color),
) {
    let mut passes = Passes::default();
    for _ in 0..MOVES_PER_POINT * zone.list.len() + SPARE_MOVES {
        let choice = reply(playout, &zone.set, random).or_else(|| any_move(playout, zone, random));
        let action = choice.map_or(Move::Pass, Move::Play);
        on_move(action, playout.turn());
        passes.play(playout, action);
        if passes.end_play() {
            break;
        }
    }
}

/// An answer to the last move, the most urgent kind first.
fn reply(playout: &Playout, zone: &PointSet, random: &mut Random) -> Option<Point> {
    let (board, last) = (playout.board(), playout.last()?);
    let is_good = |point| zone.contains(point) && is_sensible(playout, point);
    let is_safe = |point| is_good(point) && !tactics::is_self_atari(board, point, playout.turn());
    let mut moves = Candidates::new();

    tactics::add_atari_answers(playout, &mut moves);
    if let Some(point) = moves.pick(random, is_good) {
        return Some(point);
    }
    shapes::add_vital_points_beside(board, last, &mut moves);
    if let Some(point) = moves.pick(random, is_good) {
        return Some(point);
    }
    if random.percent(CAPTURE_LAST_STONE) {
        tactics::add_capture(playout, last, &mut moves);
        if let Some(point) = moves.pick(random, is_good) {
            return Some(point);
        }
    }
    if random.percent(FIGHT_FOR_LIBERTIES) {
        for stone in last.neighbors().into_iter().chain([last]) {
            tactics::add_liberty_fights(playout, stone, &mut moves);
        }
        if let Some(point) = moves.pick(random, is_good) {
            return Some(point);
        }
    }
    if random.percent(MAKE_GOOD_SHAPE) {
        patterns::add_shapes_round(playout, last, &mut moves);
        if let Some(point) = moves.pick(random, is_safe) {
            return Some(point);
        }
    }
    if random.percent(PLAY_NEARBY) {
        let nearby = last.neighbors().into_iter().chain(last.diagonals());
        nearby
            .filter(|&point| board.is_empty(point))
            .for_each(|point| moves.push(point));
    }
    moves.pick(random, is_safe)
}

fn any_move(playout: &mut Playout, zone: &mut Zone, random: &mut Random) -> Option<Point> {
    // Draw from whichever list is the shorter.
    if zone.list.len() < playout.empty_points().len() {
        return (1..=zone.list.len()).rev().find_map(|untried| {
            zone.list.swap(random.below(untried), untried - 1);
            prepared(playout, zone.list[untried - 1])
        });
    }
    let mut chosen = None;
    playout.random_point(random, |playout, point| {
        if zone.set.contains(point) {
            chosen = prepared(playout, point);
        }
        chosen.is_some()
    });
    chosen
}

/// The move itself if it is sensible, or else the connection that makes it safe next time.
fn prepared(playout: &Playout, point: Point) -> Option<Point> {
    let (board, color) = (playout.board(), playout.turn());
    if !playout.is_legal(point) || fills_an_eye(playout, point) {
        return None;
    }
    if !throws_stones_away(playout, point) {
        return Some(point);
    }
    let behind = tactics::self_atari_liberty(board, point, color)?;
    let connects = playout.is_sensible(behind) && !tactics::is_self_atari(board, behind, color);
    connects.then_some(behind)
}

fn is_sensible(playout: &Playout, point: Point) -> bool {
    playout.is_legal(point) && !fills_an_eye(playout, point) && !throws_stones_away(playout, point)
}

/// Even a false eye is left open until a chain beside it is in atari.
fn fills_an_eye(playout: &Playout, point: Point) -> bool {
    let (board, around) = (playout.board(), playout.neighborhood(point));
    let is_in_atari = |stone| board.stone(stone).is_some() && board.liberty_count(stone) == 1;
    !around.has_empty_side()
        && around.only_color_beside() == Some(playout.turn())
        && !point.neighbors().into_iter().any(is_in_atari)
}

/// A sacrifice that cannot kill: its shape is wrong, or the opponent has an eye elsewhere.
/// Refusing these is what keeps a seki standing.
fn throws_stones_away(playout: &Playout, point: Point) -> bool {
    let (board, color) = (playout.board(), playout.turn());
    let is_lone_stone = playout.neighborhood(point).count_sides(Cell::of(color)) == 0;
    if is_lone_stone || !tactics::is_self_atari(board, point, color) {
        return false;
    }
    let has_another_eye = |stone| {
        board.stone(stone) == Some(color.opponent())
            && board.liberty_count(stone) == 2
            && playout.is_eye(board.other_liberty(stone, point), color.opponent())
    };
    tactics::is_wasteful_self_atari(board, point, color)
        || point.neighbors().into_iter().any(has_another_eye)
}
