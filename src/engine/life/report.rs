//! Puts the marks, the borders and the estimate together.

use super::family::{Family, dead_stones};
use super::judgement::{Fate, JudgedGroup, Judgement};
use super::marked::Marked;
use super::outcomes::Outcomes;
use super::scene::{Ruling, Scene};
use super::{borders, estimate};
use crate::game::Game;
use crate::point::PointSet;

/// Stones in the open are doubted only if they survived fewer playouts than this.
const SURVIVAL_IN_THE_OPEN: f32 = 0.25;

pub(super) fn report(
    game: &Game,
    scene: &Scene,
    families: &[Family],
    outcomes: &Outcomes,
) -> Judgement {
    let smothered = scene.smothered.iter();
    let dead = smothered
        .clone()
        .fold(dead_stones(families), |all, chain| all | chain.stones);
    let board = Marked::new(&game.position(), dead);
    let in_seki = seki(families, board.eyeless().in_seki);

    let judged = families.iter().map(|family| JudgedGroup {
        stones: family.stones.to_vec(),
        dead: family.dead,
        fate: fate(family, in_seki),
    });
    let lifted = smothered.map(|chain| JudgedGroup {
        stones: chain.stones.to_vec(),
        dead: true,
        fate: Fate::LikelyDead,
    });
    let groups: Vec<_> = judged.chain(lifted).collect();

    let gaps = borders::gaps(&board, in_seki, outcomes);
    let only_neutral_left = gaps.is_empty()
        && groups.iter().all(|group| group.fate != Fate::Unsure)
        && borders::are_all_neutral(&board, in_seki);
    let ownership = if only_neutral_left {
        estimate::settled_ownership(&board)
    } else {
        estimate::likely_ownership(&board, scene, families, outcomes)
    };
    Judgement {
        dead: dead.to_vec(),
        groups,
        lead: estimate::lead(game, dead, &ownership),
        ownership,
        gaps: gaps.to_vec(),
        only_neutral_left,
    }
}

/// The stones and liberties of the eyeless groups that surely live, and face one that does too.
fn seki(families: &[Family], eyeless: PointSet) -> PointSet {
    let stands = |family: &&Family| {
        family.stones.intersects(&eyeless) && family.ruling.is_none() && family.is_sure()
    };
    let standing: Vec<_> = families.iter().filter(stands).collect();
    let mut seki = PointSet::EMPTY;
    for family in &standing {
        let is_rival = |other: &&Family| {
            other.color != family.color && other.liberties.intersects(&family.liberties)
        };
        if standing.iter().any(is_rival) {
            seki |= family.stones | family.liberties;
        }
    }
    seki
}

fn fate(family: &Family, in_seki: PointSet) -> Fate {
    match family.ruling {
        Some(Ruling::TwoEyes) => Fate::TwoEyes,
        Some(Ruling::Enclosed) => Fate::Enclosed,
        Some(Ruling::InTheOpen) if family.survival() >= SURVIVAL_IN_THE_OPEN => Fate::LikelyAlive,
        Some(Ruling::InTheOpen) => Fate::Unsure,
        None if !family.is_sure() => Fate::Unsure,
        None if family.dead => Fate::LikelyDead,
        None if family.stones.intersects(&in_seki) => Fate::Seki,
        None => Fate::LikelyAlive,
    }
}
