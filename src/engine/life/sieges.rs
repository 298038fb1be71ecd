//! Asks the exact solver about the families that have opposing stones inside a small space.
//!
//! Playouts refuse the sacrifices that would spoil a seki, and so spare a bent four every time.

use super::family::{Chances, Family};
use super::scene::Scene;
use super::zone::zone;
use crate::board::Position;
use crate::engine::playout::shapes::LARGEST_KILLING_SHAPE;
use crate::engine::solver::{Fight, Ground, Reader, Siege, TooLarge};
use crate::game::Game;
use crate::point::{Move, Point, PointSet};
use crate::rules::Rules;

/// With more empty points than this, the solver seldom finishes.
const LARGEST_SIEGE: usize = 10;
/// A chain keeps this many of its neutral liberties, which is enough to squeeze a corner ko.
const NEUTRAL_LIBERTIES_KEPT: usize = 2;
/// A chain of the wall with no more liberties than this is a part of the fight.
const LIBERTIES_OF_A_WEAK_WALL: usize = 2;
/// The solver tries this many moves in a go, and has this many goes at one family.
const MOVES_IN_A_GO: usize = 500;
const MOST_GOES: usize = 60;
/// No further family is begun after this many goes in all.
const MOST_GOES_IN_ALL: usize = 240;
/// What a go and the choice of a zone cost, in playout moves.
const WORK_OF_A_GO: usize = 2_000;
const WORK_OF_A_ZONE: usize = 500;

/// Solves one family after another, the largest first.
pub(super) struct Sieges {
    /// Indices of families, the next one last.
    waiting: Vec<usize>,
    current: Option<Question>,
    goes: usize,
}

struct Question {
    index: usize,
    intruders: Vec<usize>,
    /// The family moves first.
    reader: Reader,
    goes: usize,
}

impl Sieges {
    pub fn new(families: &[Family]) -> Sieges {
        Sieges {
            waiting: (0..families.len()).rev().collect(),
            current: None,
            goes: 0,
        }
    }

    /// Reads a little. Returns the amount of work, or `None` when no more is to be read.
    pub fn advance(&mut self, scene: &Scene, families: &mut [Family]) -> Option<usize> {
        let Some(question) = &mut self.current else {
            let index = self
                .waiting
                .pop()
                .filter(|_| self.goes < MOST_GOES_IN_ALL)?;
            self.current = Question::about(scene, families, index);
            return Some(WORK_OF_A_ZONE);
        };
        self.goes += 1;
        question.goes += 1;
        let answer = question.chances();
        if let Ok(chances) = answer {
            question.record(chances, families);
        }
        if answer.is_ok() || question.goes == MOST_GOES {
            self.current = None;
        }
        Some(WORK_OF_A_GO)
    }
}

impl Question {
    fn about(scene: &Scene, families: &[Family], index: usize) -> Option<Question> {
        let family = &families[index];
        if family.ruling.is_some() || family.solved_alive.is_some() || family.is_plainly_dead() {
            return None;
        }
        let zone = zone(scene, families, family)?;
        let is_intruder = |&other: &usize| intrudes(&families[other], family, zone);
        let intruders: Vec<_> = (0..families.len()).filter(is_intruder).collect();
        if intruders.is_empty() {
            return None;
        }
        Some(Question {
            index,
            intruders,
            reader: reader(scene.position, family, zone)?,
            goes: 0,
        })
    }

    /// Each is one or nought. Nobody has a ko threat, as when Japanese rules judge life.
    fn chances(&mut self) -> Result<Chances, TooLarge> {
        self.reader.allow(MOVES_IN_A_GO);
        let holds = |reader: &mut Reader| reader.effort().map(|effort| effort.is_none());
        let holds_second = self.reader.after(&[Move::Pass], holds)?;
        let holds_first = holds_second || holds(&mut self.reader)?;
        Ok(Chances {
            moving_first: holds_first.into(),
            moving_second: holds_second.into(),
        })
    }

    fn record(&self, chances: Chances, families: &mut [Family]) {
        families[self.index].reading = Some(chances);
        if chances.moving_first == 0.0 {
            families[self.index].solved_alive = Some(false);
            for &intruder in &self.intruders {
                families[intruder].solved_alive = Some(true);
            }
        }
    }
}

/// The solver asks only about capture, and a sacrifice is captured although it wins. So of two
/// rivals, only the larger is asked about.
fn intrudes(other: &Family, family: &Family, zone: PointSet) -> bool {
    other.color != family.color
        && other.ruling.is_none()
        && other.stones.len() <= LARGEST_KILLING_SHAPE
        && other.stones.len() < family.stones.len()
        && other.stones.intersects(&zone)
        && other.liberties.intersects(&family.liberties)
}

/// Sets up the capture of the family's largest chain, if its space is small enough.
fn reader(mut position: Position, family: &Family, zone: PointSet) -> Option<Reader> {
    let (defender, attacker) = (family.color, family.color.opponent());
    let zone = zone | weak_walls(&position, family);
    let mut siege = Siege {
        walls: position.stones(attacker) - zone,
        havens: position.stones(defender) - zone,
        ..Siege::within(zone)
    };
    let spare = spare_liberties(&position, &siege, family);
    position.fill(spare, Some(attacker));
    siege.walls |= spare;
    siege.zone -= spare;
    if (siege.zone & position.empty()).len() > LARGEST_SIEGE {
        return None;
    }
    let chains = position.groups(defender).into_iter();
    let targets = chains
        .map(|chain| chain.stones & family.stones)
        .max_by_key(PointSet::len)?;
    let fight = Fight {
        targets,
        defender,
        ground: Ground::Enclosed(siege),
    };
    let game = Game::from_position(&position, defender, Rules::JAPANESE.into());
    Some(Reader::new(&game, fight, 0))
}

/// The chains round the family that it may capture, with the liberties on which they are saved.
fn weak_walls(position: &Position, family: &Family) -> PointSet {
    let mut weak = PointSet::EMPTY;
    for chain in position.groups(family.color.opponent()) {
        let touches = chain.stones.grown().intersects(&family.stones);
        if touches && chain.liberties.len() <= LIBERTIES_OF_A_WEAK_WALL {
            weak |= chain.stones | chain.liberties;
        }
    }
    weak
}

/// The outside points that the attacker can fill at leisure, since they make no eye and no
/// connection. Filled beforehand, they spare the solver every order of filling them.
fn spare_liberties(position: &Position, siege: &Siege, family: &Family) -> PointSet {
    let outside = siege.walls.grown() & siege.zone & position.empty();
    let inside = siege.zone - outside - position.stones(family.color);
    let is_clear_of_the_inside = |point: &Point| {
        let mut round = point.neighbors().into_iter().chain(point.diagonals());
        !round.any(|near| inside.contains(near))
    };
    let ways_out = (siege.havens.grown() & siege.zone).grown();
    let candidates = (outside - ways_out).iter();
    let neutral: PointSet = candidates.filter(is_clear_of_the_inside).collect();

    let (mut kept, mut seen) = (PointSet::EMPTY, PointSet::EMPTY);
    for chain in position.groups(family.color) {
        let liberties = chain.liberties & neutral;
        let connections = liberties & seen;
        kept |= connections | liberties.iter().take(NEUTRAL_LIBERTIES_KEPT).collect();
        seen |= liberties;
    }
    // Filling must not leave a wall in atari.
    let mut filled = *position;
    filled.fill(neutral - kept, Some(family.color.opponent()));
    for chain in filled.groups(family.color.opponent()) {
        if chain.liberties.len() < LIBERTIES_OF_A_WEAK_WALL {
            kept |= chain.stones;
        }
    }
    neutral - kept
}
