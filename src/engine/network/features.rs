//! A game as the network sees it: version 7 of KataGo's inputs.
//!
//! The inputs for what Tengen's rules lack (the encore, the button and group tax) stay zero.

use std::collections::HashMap;

use super::ladders::Ladders;
use super::symmetry::Symmetry;
use crate::board::components;
use crate::color::{ByColor, Color};
use crate::engine::life::benson;
use crate::game::{Game, Play, Refusal};
use crate::point::{Move, Point, PointSet, Size};
use crate::rules::{Counting, Repetition};

pub const PLANES: usize = 22;
pub const GLOBALS: usize = 19;

// The first plane of each kind.
const ON_BOARD: usize = 0;
const STONES: usize = 1;
const ONE_LIBERTY: usize = 3;
const KO_BAN: usize = 6;
const LAST_MOVES: usize = 9;
const IN_LADDER: usize = 14;
const LADDER_ATARI: usize = 17;
const AREA: usize = 18;
/// Not an input: it tells which of the network's moves to keep.
const LEGAL: usize = PLANES;

// The first of the whole game's facts of each kind.
const LAST_PASSES: usize = 0;
const KOMI: usize = 5;
const SUPERKO: usize = 6;
const SUICIDE: usize = 8;
const TERRITORY_RULES: usize = 9;
const NO_POINTS_IN_SEKI: usize = 10;
const PASS_ENDS_PLAY: usize = 14;
const KOMI_PARITY: usize = 18;

const MOVES_SHOWN: usize = 5;
const KOMI_UNIT: f32 = 20.0;
const MOST_LADDERS_KEPT: usize = 8_192;

#[derive(Clone, Debug, PartialEq)]
pub struct Features {
    pub size: Size,
    /// For each point in reading order, a bit for each plane.
    pub points: Vec<u32>,
    pub globals: [f32; GLOBALS],
}

impl Features {
    /// What the side to move gets beside the area that it ends with.
    pub fn komi(&self) -> f32 {
        self.globals[KOMI] * KOMI_UNIT
    }

    pub fn is_legal(&self, point: usize) -> bool {
        self.points[point] >> LEGAL & 1 == 1
    }

    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Features {
        Features {
            points: symmetry.apply(self.size, &self.points),
            ..*self
        }
    }

    /// Lists the planes that are set in a square round a point, numbered place by place.
    pub fn list_active_taps(&self, point: usize, side: usize, taps: &mut Vec<usize>) {
        let (width, height) = (
            usize::from(self.size.width()),
            usize::from(self.size.height()),
        );
        taps.clear();
        for down in 0..side {
            let row = (point / width + down).wrapping_sub(side / 2);
            for right in 0..side {
                let column = (point % width + right).wrapping_sub(side / 2);
                if row >= height || column >= width {
                    continue;
                }
                let mut planes = self.points[row * width + column] & !(1 << LEGAL);
                while planes != 0 {
                    taps.push((down * side + right) * PLANES + planes.trailing_zeros() as usize);
                    planes &= planes - 1;
                }
            }
        }
    }

    fn set(&mut self, plane: usize, points: impl IntoIterator<Item = Point>) {
        for point in points {
            self.points[self.size.index(point)] |= 1 << plane;
        }
    }
}

/// Makes features for the positions of one game. Each shows the ladders of the two positions
/// before it as well, so those are remembered.
#[derive(Default)]
pub struct Encoder {
    ladders: HashMap<u64, Ladders>,
}

impl Encoder {
    pub fn encode(&mut self, game: &Game) -> Features {
        self.encode_with_komi(game, f64::from(game.terms().komi) as f32)
    }

    /// As if the game had this komi.
    pub fn encode_with_komi(&mut self, game: &Game, komi: f32) -> Features {
        let mut features = Features {
            size: game.size(),
            points: vec![1 << ON_BOARD; game.size().area()],
            globals: [0.0; GLOBALS],
        };
        add_points(&mut features, game);
        add_rules(&mut features, game, komi);
        let moves_shown = add_history(&mut features, game);
        for age in 0..3 {
            let ladders = self.ladders_before(game, age.min(moves_shown));
            features.set(IN_LADDER + age, ladders.caught);
            if age == 0 {
                features.set(LADDER_ATARI, ladders.ataris);
            }
        }
        features
    }

    fn ladders_before(&mut self, game: &Game, steps: usize) -> Ladders {
        if self.ladders.len() > MOST_LADDERS_KEPT {
            self.ladders.clear();
        }
        let read = || {
            let mut earlier = game.clone();
            earlier.rewind(game.steps() - steps);
            Ladders::read(earlier.board(), earlier.turn(), earlier.ko())
        };
        let known = self.ladders.entry(game.situation_before(steps));
        *known.or_insert_with(read)
    }
}

fn add_points(features: &mut Features, game: &Game) {
    let (board, turn) = (game.board(), game.turn());
    for point in game.size().points() {
        if let Some(color) = board.stone(point) {
            features.set(STONES + usize::from(color != turn), [point]);
            if let liberties @ 1..=3 = usize::from(board.liberty_count(point)) {
                features.set(ONE_LIBERTY + liberties - 1, [point]);
            }
            continue;
        }
        // The suicide of one stone is no move to KataGo, under any rules.
        let is_alone = || {
            point
                .neighbors()
                .iter()
                .all(|&at| board.stone(at) != Some(turn))
        };
        if board.is_suicide(point, turn) && is_alone() {
            continue;
        }
        let action = Move::Play(point);
        match game.check(Play {
            color: turn,
            action,
        }) {
            Ok(()) => features.set(LEGAL, [point]),
            Err(Refusal::Ko { .. } | Refusal::Superko { .. }) => features.set(KO_BAN, [point]),
            Err(_) => {}
        }
    }
}

/// Returns how many moves it shows.
fn add_history(features: &mut Features, game: &Game) -> usize {
    // KataGo learnt that under area rules a second pass leaves dead stones alive. Where players
    // remove them, it must not think that it can end the game so.
    let ends_at_once = counts_area(game) && game.terms().rules.removes_dead_stones;
    if game.passes_in_a_row() >= if ends_at_once { 1 } else { 2 } {
        return 0;
    }
    features.globals[PASS_ENDS_PLAY] = game.passes_in_a_row() as f32;
    let mut mover = game.turn().opponent();
    let mut shown = 0;
    for play in game.latest_plays().take(MOVES_SHOWN) {
        if play.color != mover {
            break;
        }
        match play.action {
            Move::Play(point) => features.set(LAST_MOVES + shown, [point]),
            Move::Pass => features.globals[LAST_PASSES + shown] = 1.0,
        }
        mover = mover.opponent();
        shown += 1;
    }
    shown
}

fn add_rules(features: &mut Features, game: &Game, komi: f32) {
    let rules = &game.terms().rules;
    let area = game.size().area() as f32;
    let limit = area + KOMI_UNIT;
    let komi = (head_start(game, komi) * game.turn().sign()).clamp(-limit, limit);
    let globals = &mut features.globals;
    globals[KOMI] = komi / KOMI_UNIT;
    globals[SUPERKO..][..2].copy_from_slice(match rules.repetition {
        Repetition::SimpleKo => &[0.0, 0.0],
        Repetition::Positional => &[1.0, 0.5],
        Repetition::Situational => &[1.0, -0.5],
    });
    globals[SUICIDE] = f32::from(u8::from(rules.allows_suicide));
    if !counts_area(game) {
        globals[TERRITORY_RULES] = 1.0;
        globals[NO_POINTS_IN_SEKI] = f32::from(u8::from(!rules.counts_seki_eyes));
        return;
    }
    // By area the margin moves in steps of two, so only every other point of komi matters.
    let beyond_a_tie = (komi - area + 0.5).rem_euclid(2.0);
    globals[KOMI_PARITY] = 0.5 - (beyond_a_tie - 1.0).abs();
    let areas = present_areas(game);
    features.set(AREA, areas[game.turn()]);
    features.set(AREA + 1, areas[game.turn().opponent()]);
}

fn counts_area(game: &Game) -> bool {
    let counting = game.terms().rules.counting;
    matches!(counting, Counting::Area | Counting::Stones)
}

/// What Black's margin has beside the difference in area.
fn head_start(game: &Game, komi: f32) -> f32 {
    let terms = game.terms();
    if counts_area(game) {
        return -komi - terms.rules.handicap_compensation(terms.handicap) as f32;
    }
    // Territory and prisoners come to the area, less a point for every stone that was played.
    let has_prisoners = terms.rules.counting != Counting::Surround;
    let played = ByColor::from_fn(|color| {
        let lost = game.prisoners()[color.opponent()] * u32::from(has_prisoners);
        game.position().stones(color).len() as f32 + lost as f32
    });
    played.white - played.black - komi
}

/// Each side's stones and the spaces that only they touch, unless the other side is sure of them.
fn present_areas(game: &Game) -> ByColor<PointSet> {
    let position = game.position();
    let sure = ByColor::from_fn(|color| {
        let proof = benson::prove(&position, color, game.terms().rules.allows_suicide);
        proof.alive | proof.territory
    });
    let spaces = components(game.size(), &position.empty());
    ByColor::from_fn(|color: Color| {
        let mut area = position.stones(color);
        for space in &spaces {
            if !space.border.is_empty() && (space.border - position.stones(color)).is_empty() {
                area |= space.inside;
            }
        }
        (area - sure[color.opponent()]) | sure[color]
    })
}
