//! From playouts and reading to a fate for each group.

use super::judgement::Fate;
use super::survey::Family;
use crate::board::{Position, flood};
use crate::color::Color;
use crate::point::PointSet;

/// A family, and what reading found.
#[derive(Clone, Copy, Debug)]
pub(super) struct Case {
    pub family: Family,
    pub moving_first: Option<f32>,
    pub moving_second: Option<f32>,
    pub dead: bool,
    pub fate: Fate,
}

/// Whether the opponent's stones round these are too few to be called a wall.
pub(super) fn is_in_the_open(position: &Position, family: &Family) -> bool {
    let size = position.size();
    let Some(stone) = family.stones.first() else {
        return false;
    };
    let room = size.points() - position.stones(family.color.opponent());
    let reach = flood(size, &room, stone, &mut |_| {});
    let liberties = family.stones.grown() & position.empty();
    reach.border.is_empty()
        || liberties.len() >= 2 && (reach.inside & position.empty()).len() > 5 * reach.border.len()
}

pub(super) fn decide(position: &Position, cases: &mut [Case]) {
    for case in cases.iter_mut() {
        if matches!(case.fate, Fate::TwoEyes | Fate::Enclosed) {
            continue;
        }
        let s = case.family.survival;
        let (a, b) = (
            case.moving_first.unwrap_or(s),
            case.moving_second.unwrap_or(s),
        );
        let w = 30.0 / 100.0;
        let v = w * s + (1.0 - w) * (a + b) / 2.0;
        case.dead = v < 45.0 / 100.0 && !is_in_the_open(position, &case.family);
        case.fate = if case.dead && a < 0.3 {
            Fate::LikelyDead
        } else if !case.dead && b > 0.7 {
            if case.family.security < 0.3 {
                Fate::Seki
            } else {
                Fate::LikelyAlive
            }
        } else {
            Fate::Unsure
        };
    }
}
