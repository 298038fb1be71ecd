//! Who is likely to own each point, and to lead.

use super::family::Family;
use super::judgement::Ownership;
use super::marked::Marked;
use super::scene::Scene;
use crate::color::Color;
use crate::game::Game;
use crate::point::{Point, PointSet};
use crate::rules::{Counting, Points};
use crate::score::{RegionKind, count_game};

const CERTAIN: i8 = 100;

fn certain(owner: Option<Color>) -> i8 {
    match owner {
        Some(Color::Black) => CERTAIN,
        Some(Color::White) => -CERTAIN,
        None => 0,
    }
}

/// In a settled game, the owners are simply those of the count.
pub(super) fn settled_ownership(board: &Marked) -> Vec<Ownership> {
    ownership(board, |point| {
        let mut colors = Color::BOTH.into_iter();
        let surrounder = colors.find(|&color| board.surrounded[color].contains(point));
        certain(board.living.stone(point).or(surrounder))
    })
}

/// The expected owners, except where proof or reading knows better.
pub(super) fn likely_ownership(
    board: &Marked,
    scene: &Scene,
    families: &[Family],
    hold: &dyn Fn(Point) -> f32,
) -> Vec<Ownership> {
    let is_corrected = |family: &&Family| family.reading.is_some() && family.is_sure();
    let read: Vec<_> = families.iter().filter(is_corrected).collect();
    ownership(board, |point| {
        let family = read.iter().find(|family| family.stones.contains(point));
        let winner = family.map(|family| {
            if family.dead {
                family.color.opponent()
            } else {
                family.color
            }
        });
        if let Some(owner) = scene.proved_owner(point).or(winner) {
            return certain(Some(owner));
        }
        (hold(point) * f32::from(CERTAIN)).round() as i8
    })
}

fn ownership(board: &Marked, black_at: impl Fn(Point) -> i8) -> Vec<Ownership> {
    let points = board.living.size().points().iter();
    points
        .map(|point| Ownership {
            point,
            black: black_at(point),
        })
        .collect()
}

/// The count as it stands, corrected by how far each point is expected to differ from it.
pub(super) fn lead(game: &Game, dead: PointSet, ownership: &[Ownership]) -> Points {
    let count = count_game(game, dead);
    if game.terms().rules.counting == Counting::Captures {
        return count.margin();
    }
    let standing = game.position().without(count.dead);
    let mut counted =
        standing.stones(Color::Black).len() as i32 - standing.stones(Color::White).len() as i32;
    for region in &count.regions {
        if let RegionKind::Territory(owner)
        | RegionKind::SekiEye(owner)
        | RegionKind::FalseEye(owner) = region.kind
        {
            counted += i32::from(certain(Some(owner)).signum()) * region.points.len() as i32;
        }
    }
    let expected: f32 = ownership.iter().map(|owner| f32::from(owner.black)).sum();
    let expected = (expected / f32::from(CERTAIN)).round() as i32;
    count.margin() + Points::whole(expected - counted)
}
