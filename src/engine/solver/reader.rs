//! The search: depth first, a few more moves each time, with a table of what it has learned.

use std::collections::HashMap;

use super::chase::{fewest_liberties, liberties_after};
use super::line::{Capture, Line, Scene};
use super::{Ending, Fight, Ground, Outcome, TooLarge, link};
use crate::board::Board;
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::point::{Move, Point, PointMap, PointSet};

/// How many moves the attacker gets, in one search after another. Stones that last through all
/// of them hold. Only a ladder takes as many as the last.
const TURNS: [u8; 12] = [0, 1, 2, 3, 4, 5, 6, 8, 11, 16, 24, 64];
const LONGEST_SIEGE: u8 = 24;

/// What a capture costs the attacker. Fewer quiet moves come first, since ataris are plainer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub quiet_moves: u8,
    pub turns: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// To so many moves of the attacker's.
    Falls(u8),
    Holds,
    /// It holds for as many turns as were read.
    Undecided,
}

#[derive(Clone, Copy)]
struct Entry {
    reading: Reading,
    /// With fewer turns than this, the attacker is known to fail.
    least_turns: u8,
    /// The move that did best, to be tried first next time.
    best: Move,
}

/// Reads one fight. What it learns is kept, so after [`TooLarge`] the same question goes on from
/// where it stopped, once more moves are allowed.
pub struct Reader {
    pub(super) fight: Fight,
    pub(super) line: Line,
    /// The side that wins every ko, and gets the benefit of the doubt if stones leave the zone.
    /// With none, nobody has a ko threat.
    pub favoured: Option<Color>,
    table: HashMap<u64, Entry>,
    /// For each side, how much reading each point has saved so far. Such moves are tried early.
    merit: Box<ByColor<PointMap<u32>>>,
    moves_left: usize,
    /// The place in the line of the position that was asked about.
    root: usize,
    has_met_ko: bool,
}

impl Reader {
    pub fn new(game: &Game, fight: Fight, most_moves: usize) -> Reader {
        Reader {
            fight,
            line: Line::new(game),
            favoured: None,
            table: HashMap::new(),
            merit: Box::new(ByColor::from_fn(|_| PointMap::filled(0))),
            moves_left: most_moves,
            root: 0,
            has_met_ko: false,
        }
    }

    pub fn allow(&mut self, most_moves: usize) {
        self.moves_left = most_moves;
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn board(&self) -> &Board {
        &self.here().board
    }

    pub fn turn(&self) -> Color {
        self.here().turn
    }

    pub fn is_legal(&self, point: Point) -> bool {
        self.here().has_room_at(point) && self.here().ko != Some(point)
    }

    /// Whether a target has come off the board.
    pub fn is_captured(&self) -> bool {
        self.here().capture.is_some()
    }

    /// Asks a question of the position after these moves, which must be on empty points.
    pub fn after<T>(&mut self, moves: &[Move], question: impl FnOnce(&mut Reader) -> T) -> T {
        let length = self.line.len();
        for &action in moves {
            self.line.push(action, &self.fight.targets);
        }
        let answer = question(self);
        self.line.truncate(length);
        answer
    }

    /// Reads with the kos given to each side in turn.
    pub fn outcome(&mut self) -> Result<Outcome, TooLarge> {
        for color in [self.fight.defender.opponent(), self.fight.defender] {
            if self.wins_cleanly(color)? {
                return Ok(Outcome::WonBy(color));
            }
        }
        self.has_met_ko.then_some(Outcome::Ko).ok_or(TooLarge)
    }

    /// Whether a side wins even if it loses every ko.
    pub fn wins_cleanly(&mut self, color: Color) -> Result<bool, TooLarge> {
        let favoured = self.favoured.replace(color.opponent());
        let effort = self.effort();
        self.favoured = favoured;
        Ok(effort?.is_some() != (color == self.fight.defender))
    }

    /// What the attacker needs for the capture, or nothing if the stones hold.
    pub fn effort(&mut self) -> Result<Option<Effort>, TooLarge> {
        self.root = self.line.len() - 1;
        let (most_quiet, longest) = match self.fight.ground {
            Ground::Open(chase) => (chase.quiet_moves, u8::MAX),
            Ground::Enclosed(_) | Ground::Link => (0, LONGEST_SIEGE),
        };
        for quiet_moves in 0..=most_quiet {
            for turns in TURNS.into_iter().take_while(|&turns| turns <= longest) {
                match self.search(Effort { quiet_moves, turns })? {
                    Reading::Falls(turns) => return Ok(Some(Effort { quiet_moves, turns })),
                    Reading::Holds => break,
                    Reading::Undecided => {}
                }
            }
        }
        Ok(None)
    }

    /// The attacker's plainest way to capture, if there is one and it is still to be played.
    pub(super) fn capturing_move(&mut self) -> Result<Option<Move>, TooLarge> {
        let effort = self.effort()?.filter(|effort| effort.turns > 0);
        let entry = effort.and_then(|effort| self.table.get(&self.key(effort.quiet_moves)));
        Ok(entry.map(|entry| entry.best))
    }

    /// The legal moves that bear on the fight, the likeliest first. The defender may also pass.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.candidates(u8::MAX, Move::Pass);
        moves.retain(|action| action.point().is_none_or(|point| self.is_legal(point)));
        moves
    }

    pub(super) fn here(&self) -> &Scene {
        self.line.here()
    }

    fn key(&self, quiet_moves: u8) -> u64 {
        let favoured = self.favoured.map_or(0, |color| color as u64 + 1);
        self.here().key() ^ u64::from(quiet_moves) << 16 ^ favoured << 24
    }

    fn search(&mut self, budget: Effort) -> Result<Reading, TooLarge> {
        if let Some(capture) = self.here().capture {
            return Ok(self.judge_capture(capture));
        }
        let key = self.key(budget.quiet_moves);
        let known = self.table.get(&key).copied();
        let mut entry = known.unwrap_or_else(|| self.first_look(budget.quiet_moves));
        match entry.reading {
            Reading::Falls(turns) if turns <= budget.turns => return Ok(entry.reading),
            Reading::Holds => return Ok(Reading::Holds),
            _ if budget.turns < entry.least_turns => return Ok(Reading::Undecided),
            _ if self.line.repeats_since(self.root) => return Ok(Reading::Undecided),
            _ => {}
        }
        let reading = self.try_moves(budget, &mut entry.best)?;
        if reading == Reading::Undecided {
            entry.least_turns = budget.turns + 1;
        }
        // A capture that takes longer stays known, with its first move.
        match known {
            Some(known) if matches!(known.reading, Reading::Falls(_)) && !reading.falls() => {
                entry.best = known.best;
            }
            _ => entry.reading = reading,
        }
        self.table.insert(key, entry);
        Ok(reading)
    }

    fn judge_capture(&mut self, capture: Capture) -> Reading {
        self.has_met_ko |= capture == Capture::Ko;
        match capture {
            Capture::Snapback => Reading::Holds,
            Capture::Ko if self.favoured == Some(self.fight.defender) => Reading::Holds,
            _ => Reading::Falls(0),
        }
    }

    #[inline(never)]
    fn first_look(&self, quiet_moves: u8) -> Entry {
        let (fight, scene) = (&self.fight, self.here());
        let liberties = fewest_liberties(fight, scene).min(u8::MAX.into()) as u8;
        let (ending, least_turns) = match &fight.ground {
            Ground::Open(chase) => (chase.ending(fight, scene, quiet_moves), liberties),
            Ground::Link => (
                link::ending(fight, scene),
                (scene.turn != fight.defender).into(),
            ),
            Ground::Enclosed(siege) if siege.walls.is_empty() => {
                (siege.ending(fight, scene), liberties)
            }
            Ground::Enclosed(siege) => {
                let is_attacking = scene.turn != fight.defender;
                (siege.ending(fight, scene), is_attacking.into())
            }
        };
        let reading = match ending {
            None => Reading::Undecided,
            Some(Ending::Falls) => Reading::Falls(0),
            Some(Ending::RunsOut) if self.favoured == Some(fight.defender.opponent()) => {
                Reading::Falls(0)
            }
            Some(Ending::Holds | Ending::RunsOut) => Reading::Holds,
        };
        Entry {
            reading,
            least_turns,
            best: Move::Pass,
        }
    }

    /// Stops at the first move that serves the side to play, and makes it the `best`.
    fn try_moves(&mut self, budget: Effort, best: &mut Move) -> Result<Reading, TooLarge> {
        let is_attacking = self.turn() != self.fight.defender;
        let is_quiet = !is_attacking && fewest_liberties(&self.fight, self.here()) > 1;
        let left = Effort {
            quiet_moves: budget.quiet_moves.saturating_sub(is_quiet.into()),
            turns: budget.turns - u8::from(is_attacking),
        };
        let free = match self.fight.ground {
            Ground::Open(chase) if is_attacking => chase.free_rescues(&self.fight, self.here()),
            _ => PointSet::EMPTY,
        };
        let mut so_far = match is_attacking {
            true => Reading::Holds,
            false => Reading::Falls(0),
        };
        for action in self.candidates(budget.quiet_moves, *best) {
            if action
                .point()
                .is_some_and(|point| self.here().ko == Some(point))
            {
                self.has_met_ko = true;
                if self.favoured != Some(self.turn()) {
                    continue;
                }
            }
            self.moves_left = self.moves_left.checked_sub(1).ok_or(TooLarge)?;
            let is_free = action.point().is_some_and(|point| free.contains(point));
            let reading = self.after(&[action], |reader| {
                // The defender's turn will charge for a quiet move, so it is paid for here.
                let is_charged = is_free
                    && !reader.is_captured()
                    && fewest_liberties(&reader.fight, reader.here()) > 1;
                let quiet_moves = left.quiet_moves + u8::from(is_charged);
                reader.search(Effort {
                    quiet_moves,
                    ..left
                })
            })?;
            if reading.falls() == is_attacking {
                *best = action;
                if let (Move::Play(point), Ground::Enclosed(_)) = (action, &self.fight.ground) {
                    let turn = self.turn();
                    self.merit[turn][point] += 1;
                }
                return Ok(match reading {
                    Reading::Falls(turns) => Reading::Falls(turns + 1),
                    _ => reading,
                });
            }
            so_far = match (so_far, reading) {
                (Reading::Falls(longest), Reading::Falls(turns)) => {
                    Reading::Falls(longest.max(turns))
                }
                (_, Reading::Holds) => so_far,
                _ => reading,
            };
        }
        Ok(so_far)
    }

    #[inline(never)]
    fn candidates(&self, quiet_moves: u8, first: Move) -> Vec<Move> {
        let (fight, scene) = (&self.fight, self.here());
        let (points, urgent, wanted) = match &fight.ground {
            Ground::Open(chase) => {
                let [liberties, others] = chase.moves(fight, scene, quiet_moves);
                (liberties | others, liberties, scene.position.empty())
            }
            Ground::Link => {
                let liberties = scene.liberties(&fight.targets);
                (
                    link::moves(fight, scene),
                    liberties,
                    scene.position.stones(fight.defender),
                )
            }
            Ground::Enclosed(siege) => {
                let space = siege.eye_space(fight, scene);
                (siege.moves(fight, scene), PointSet::EMPTY, space)
            }
        };
        // A search that tries the plainest escape first seldom needs another.
        let is_fleeing = matches!(fight.ground, Ground::Open(_))
            && scene.turn == fight.defender
            && quiet_moves != u8::MAX;
        let mut rated: Vec<(u32, Move)> = Vec::new();
        for point in points.iter().filter(|&point| scene.has_room_at(point)) {
            let mut rating = 2 * u32::from(promise(scene, point, &wanted))
                + (self.merit[scene.turn][point] + 1).ilog2()
                + 16 * u32::from(urgent.contains(point));
            if is_fleeing {
                rating += 64 * liberties_after(fight, scene, point);
            }
            if first == Move::Play(point) {
                rating = u32::MAX;
            }
            let place = rated.partition_point(|&(higher, _)| higher >= rating);
            rated.insert(place, (rating, Move::Play(point)));
        }
        let pass = (scene.turn == fight.defender).then_some(Move::Pass);
        rated
            .into_iter()
            .map(|(_, action)| action)
            .chain(pass)
            .collect()
    }
}

impl Reading {
    fn falls(self) -> bool {
        matches!(self, Reading::Falls(_))
    }
}

/// A move is likelier beside the points that the defender wants, and beside a chain in atari.
fn promise(scene: &Scene, point: Point, wanted: &PointSet) -> u16 {
    let rate = |neighbor| {
        u16::from(wanted.contains(neighbor)) + u16::from(scene.board.liberty_count(neighbor) == 1)
    };
    point.neighbors().into_iter().map(rate).sum()
}
