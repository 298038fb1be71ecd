//! Chains that live or die together, and the evidence about them.

use super::scene::Ruling;
use crate::board::Group;
use crate::color::Color;
use crate::point::PointSet;

/// Players are less likely to have left a large group standing dead than a small one.
const WEIGHT_OF_SIZE: f32 = 0.2;
/// The evidence in a fight that one side wins whoever moves first.
const WEIGHT_OF_READING: f32 = 3.0;
/// The solver is exact, but the walls that it takes for alive are estimated.
const WEIGHT_OF_A_SOLUTION: f32 = 4.0;
/// Playouts can make the same mistake every time, so their evidence must yield to reading.
const MOST_AGAINST_READING: f32 = 2.0;
/// The network misjudges large groups and seki, so it decides only what play leaves open.
const WEIGHT_OF_OPINION: f32 = 0.6;
const WEIGHT_OF_OPINION_BESIDE_READING: f32 = 0.15;
/// Where the evidence is even, stones that the players left standing live.
const BENEFIT_OF_DOUBT: f32 = 0.2;
const LEAST_CHANCE: f32 = 0.005;
/// The next move decides a family's fate if it changes the network's view by this much.
const DECISIVE_MOVE: f32 = 0.5;
/// Odds of three to one.
const CLEAR_EVIDENCE: f32 = 1.1;

/// Chains of one colour that lie together and shared their fate in the playouts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Family {
    pub color: Color,
    pub stones: PointSet,
    pub liberties: PointSet,
    pub survived: Trials,
    /// Where there is one, it is final.
    pub ruling: Option<Ruling>,
    /// Whether it lives, if the solver has captured it or the group that it lies in.
    pub solved_alive: Option<bool>,
    pub reading: Option<Chances>,
    /// The network's view.
    pub opinion: Option<Chances>,
    pub dead: bool,
}

/// A family's chance of living, by whose move it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chances {
    pub moving_first: f32,
    pub moving_second: f32,
}

impl Family {
    pub fn new(group: Group, ruling: Option<Ruling>, survived: Trials) -> Family {
        Family {
            color: group.color,
            stones: group.stones,
            liberties: group.liberties,
            survived,
            ruling,
            solved_alive: None,
            reading: None,
            opinion: None,
            dead: ruling == Some(Ruling::Enclosed),
        }
    }

    /// The share of the whole-board playouts that it survived.
    pub fn survival(&self) -> f32 {
        self.survived.len() as f32 / Trials::COUNT as f32
    }

    /// The evidence for life, as the logarithm of the odds.
    pub fn evidence(&self) -> f32 {
        match self.solved_alive {
            Some(true) => return WEIGHT_OF_A_SOLUTION,
            Some(false) => return -WEIGHT_OF_A_SOLUTION,
            None => {}
        }
        let Some(opinion) = self.opinion else {
            return self.evidence_of_play();
        };
        let chance = (opinion.moving_first + opinion.moving_second) / 2.0;
        let chance = chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
        let weight = match self.reading {
            Some(_) => WEIGHT_OF_OPINION_BESIDE_READING,
            None => WEIGHT_OF_OPINION,
        };
        self.evidence_of_play() + weight * (chance / (1.0 - chance)).ln() + BENEFIT_OF_DOUBT
    }

    /// That of the playouts and the reading.
    fn evidence_of_play(&self) -> f32 {
        let lived = self.survived.len();
        let playouts = ((lived + 1) as f32 / (Trials::COUNT - lived + 1) as f32).ln();
        let lean = WEIGHT_OF_SIZE * (self.stones.len() as f32).ln();
        let Some(Chances {
            moving_first: first,
            moving_second: second,
        }) = self.reading
        else {
            return playouts + lean;
        };
        // Where the next move decides, playouts that say otherwise were only lucky.
        let settledness = 1.0 - (first - second).max(0.0);
        settledness * playouts.clamp(-MOST_AGAINST_READING, MOST_AGAINST_READING)
            + WEIGHT_OF_READING * (first + second - 1.0)
            + lean
    }

    /// The evidence for its present mark.
    pub fn support(&self) -> f32 {
        if self.dead {
            -self.evidence()
        } else {
            self.evidence()
        }
    }

    /// Whether the solver could add nothing to the evidence against it.
    pub fn is_plainly_dead(&self) -> bool {
        self.evidence() < -WEIGHT_OF_A_SOLUTION
    }

    pub fn is_sure(&self) -> bool {
        let hangs_on_a_move =
            |view: Chances| view.moving_first - view.moving_second > DECISIVE_MOVE;
        self.support() > CLEAR_EVIDENCE && !self.opinion.is_some_and(hangs_on_a_move)
    }
}

/// The stones of the families that are marked dead.
pub(super) fn dead_stones(families: &[Family]) -> PointSet {
    let dead = families.iter().filter(|family| family.dead);
    dead.fold(PointSet::EMPTY, |all, family| all | family.stones)
}

/// A set of whole-board playouts, one bit each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trials([u64; WORDS]);

const WORDS: usize = 4;

impl Trials {
    pub const COUNT: u32 = WORDS as u32 * u64::BITS;

    pub fn insert(&mut self, trial: u32) {
        self.0[(trial / u64::BITS) as usize] |= 1 << (trial % u64::BITS);
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn differences(self, other: Trials) -> Trials {
        Trials(std::array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}
