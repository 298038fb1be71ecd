//! Puts the verdicts together with the borders and the estimate.

use super::borders;
use super::judgement::{Fate, JudgedGroup, Judgement, Ownership};
use super::outcomes::Outcomes;
use super::verdict::Case;
use crate::color::Color;
use crate::game::Game;
use crate::point::{PointMap, PointSet};
use crate::rules::{Counting, Points};
use crate::score::{RegionKind, count_game};

pub(super) fn report(game: &Game, cases: &[Case], outcomes: &Outcomes) -> Judgement {
    let position = game.board().position();
    let mut dead = PointSet::EMPTY;
    for case in cases.iter().filter(|case| case.dead) {
        dead |= case.family.stones;
    }
    let living = position.without(dead);
    let gaps = borders::gaps(&living, dead, outcomes);
    let only_neutral_left = gaps.is_empty() && borders::are_all_neutral(&living);
    let groups = cases.iter().map(|case| JudgedGroup {
        stones: case.family.stones.to_vec(),
        dead: case.dead,
        fate: case.fate,
    });
    let ownership = position.size().points().iter().map(|point| {
        let black = outcomes.share(point, Color::Black) - outcomes.share(point, Color::White);
        Ownership {
            point,
            black: (black * 100.0) as i8,
        }
    });
    let ownership: Vec<_> = ownership.collect();
    Judgement {
        dead: dead.to_vec(),
        groups: groups.collect(),
        lead: lead(game, dead, &ownership),
        ownership,
        gaps: gaps.to_vec(),
        only_neutral_left,
    }
}

/// The count as it stands, corrected by how far each point is expected to differ from it.
fn lead(game: &Game, dead: PointSet, ownership: &[Ownership]) -> Points {
    let count = count_game(game, dead);
    if game.terms().rules.counting == Counting::Captures {
        return count.margin();
    }
    let mut counted = PointMap::filled(None);
    for stone in game.board().position().occupied() - count.dead {
        counted[stone] = game.board().stone(stone);
    }
    for region in &count.regions {
        if let RegionKind::Territory(owner)
        | RegionKind::SekiEye(owner)
        | RegionKind::FalseEye(owner) = region.kind
        {
            region
                .points
                .iter()
                .for_each(|point| counted[point] = Some(owner));
        }
    }
    let surprise = |&Ownership { point, black }| {
        i32::from(black)
            - match counted[point] {
                Some(Color::Black) => 100,
                Some(Color::White) => -100,
                None => 0,
            }
    };
    let hundredths: i32 = ownership.iter().map(surprise).sum();
    count.margin() + Points::whole((hundredths as f32 / 100.0).round() as i32)
}
