//! Which families are worth reading, and how much of the board each fight takes in.

use super::family::{Chances, Family};
use super::reading::Reading;
use super::scene::Scene;
use super::zone::{LIBERTIES_IN_SEKI, zone};
use crate::engine::random::Random;
use crate::point::PointSet;

/// A family is in doubt if it met the rarer fate in more than this share of the playouts.
const DOUBT: f32 = 0.1;
/// If a side's chance is below this when it moves first, the fight is not read with it moving
/// second.
const LOST_CAUSE: f32 = 0.25;
/// No further fight is begun after this many moves in all.
const WORK_LIMIT: usize = 1_000_000;
/// Choosing a zone costs about as much as this many playout moves.
const WORK_OF_A_ZONE: usize = 500;

/// Reads the doubtful families one after another, the largest first.
pub(super) struct Fights {
    /// Indices of families, the next one last.
    waiting: Vec<usize>,
    current: Option<Fight>,
    work: usize,
}

struct Fight {
    index: usize,
    zone: PointSet,
    reading: Reading,
    /// The chance that was found with the other side moving first, once there is one.
    earlier: Option<f32>,
}

impl Fights {
    pub fn new(families: &[Family]) -> Fights {
        let indices = (0..families.len()).rev();
        Fights {
            waiting: indices
                .filter(|&index| is_doubtful(&families[index], families))
                .collect(),
            current: None,
            work: 0,
        }
    }

    /// Reads a little. Returns the amount of work, or `None` when no more is to be read.
    pub fn advance(
        &mut self,
        scene: &Scene,
        families: &mut [Family],
        random: &mut Random,
    ) -> Option<usize> {
        let Some(fight) = &mut self.current else {
            let index = self.waiting.pop().filter(|_| self.work < WORK_LIMIT)?;
            self.current = Fight::begin(scene, families, index);
            return Some(WORK_OF_A_ZONE);
        };
        let work = fight.reading.advance(random);
        self.work += work;
        if let Some(chance) = fight.reading.survival() {
            let family = &mut families[fight.index];
            family.reading = fight.conclude(scene, family, chance);
            if family.reading.is_some() {
                self.current = None;
            }
        }
        Some(work)
    }
}

impl Fight {
    /// The side that the playouts expect to lose gets the first move.
    fn begin(scene: &Scene, families: &[Family], index: usize) -> Option<Fight> {
        let family = &families[index];
        let zone = zone(scene, families, family)?;
        let first = if family.survival() < 0.5 {
            family.color
        } else {
            family.color.opponent()
        };
        Some(Fight {
            index,
            zone,
            reading: Reading::new(&scene.position, family, zone, first),
            earlier: None,
        })
    }

    /// A side that loses with the move loses without it. Otherwise the other side tries too.
    fn conclude(&mut self, scene: &Scene, family: &Family, chance: f32) -> Option<Chances> {
        let first = self.reading.first_player();
        let is_defending = first == family.color;
        let success = if is_defending { chance } else { 1.0 - chance };
        if self.earlier.is_none() && success > LOST_CAUSE {
            self.earlier = Some(chance);
            self.reading = Reading::new(&scene.position, family, self.zone, first.opponent());
            return None;
        }
        let other = self.earlier.unwrap_or(chance);
        let (moving_first, moving_second) = if is_defending {
            (chance, other)
        } else {
            (other, chance)
        };
        Some(Chances {
            moving_first,
            moving_second,
        })
    }
}

/// Playouts that disagree are one reason to read. The other is a possible seki, which they
/// can all get wrong in the same way, whether by killing it or by sparing a bent four.
fn is_doubtful(family: &Family, families: &[Family]) -> bool {
    let is_cramped = |family: &Family| family.liberties.len() <= LIBERTIES_IN_SEKI;
    let is_cramped_rival = |other: &Family| {
        other.color != family.color
            && other.ruling.is_none()
            && other.survival() > 0.5
            && is_cramped(other)
            && other.liberties.intersects(&family.liberties)
    };
    let may_be_seki = || families.iter().any(is_cramped_rival);
    match family.survival() {
        _ if family.ruling.is_some() => false,
        survival if survival <= DOUBT => may_be_seki(),
        survival if survival >= 1.0 - DOUBT => is_cramped(family) && may_be_seki(),
        _ => true,
    }
}
