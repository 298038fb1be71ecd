//! Puts the marks and the borders together.

use super::family::{Family, dead_stones};
use super::invaders::invaders;
use super::judgement::{Fate, JudgedGroup, Judgement};
use super::marked::Marked;
use super::scene::Ruling;
use super::{Judge, borders, doubt};
use crate::point::PointSet;

/// Stones in the open are doubted only if they survived fewer playouts than this.
const SURVIVAL_IN_THE_OPEN: f32 = 0.25;

pub(super) fn report(judge: &Judge) -> Judgement {
    let Judge {
        game,
        scene,
        families,
        ..
    } = judge;
    let hold = |point| match &judge.opinion {
        Some(opinion) => opinion.hold(point),
        None => judge.survey.outcomes().hold(point),
    };
    let smothered = scene.smothered.iter();
    let dead = smothered
        .clone()
        .fold(dead_stones(families), |all, chain| all | chain.stones);
    let marks = judge.marks.unwrap_or(dead);
    let board = Marked::new(&game.position(), marks);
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

    let invaders = invaders(&board, families, in_seki, &hold);
    let uninvaded = Marked::new(&game.position(), marks | invaders);
    let open_borders = borders::open_borders(&uninvaded, in_seki, &hold);
    let only_neutral_left = open_borders.is_empty()
        && groups.iter().all(|group| group.fate != Fate::Unsure)
        && borders::are_all_neutral(&board, in_seki);
    let mut judgement = Judgement {
        dead: dead.to_vec(),
        groups,
        open_borders,
        only_neutral_left,
        is_winner_in_doubt: false,
    };
    judgement.is_winner_in_doubt =
        doubt::is_winner_in_doubt(game, marks, invaders, &judgement, judge.opinion.as_ref());
    judgement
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
