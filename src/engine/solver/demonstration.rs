//! Plays a fight out, to show someone how it goes.

use super::chase::fewest_liberties;
use super::{Ending, Ground, Reader, TooLarge, link};
use crate::point::{Move, Point};

/// A chase that fails can go round a ko, so it is cut short here.
const LONGEST: usize = 128;

pub struct Demonstration {
    pub attacker_wins: bool,
    /// The quickest capture against the longest resistance. Or else the defence, and in the open
    /// every sound atari that follows, with its answer.
    pub moves: Vec<Move>,
}

impl Reader {
    pub fn demonstrate(&mut self) -> Result<Demonstration, TooLarge> {
        let attacker_wins = self.effort()?.is_some();
        let moves = self.after(&[], |reader| {
            let mut moves = Vec::new();
            while moves.len() < LONGEST && !reader.is_captured() {
                let is_defending = reader.turn() == reader.fight.defender;
                let next = match (attacker_wins, is_defending) {
                    (true, true) => reader.stubbornest_move()?,
                    (true, false) => reader.capturing_move()?,
                    (false, true) => reader.safest_move()?.filter(|&safe| safe != Move::Pass),
                    (false, false) => reader.hardest_atari()?,
                };
                let Some(action) = next else { break };
                reader.line.push(action, &reader.fight.targets);
                moves.push(action);
            }
            Ok(moves)
        })?;
        Ok(Demonstration {
            attacker_wins,
            moves,
        })
    }

    /// The defender's move that holds out longest, unless the end is plain already.
    fn stubbornest_move(&mut self) -> Result<Option<Move>, TooLarge> {
        if self.effort()?.is_some_and(|effort| effort.turns == 0) {
            return Ok(None);
        }
        // Inside walls, a move that gains no time would only confuse.
        let passes_first = !matches!(self.fight.ground, Ground::Open(_));
        self.highest(&mut |reader, action| {
            let rating = reader.effort()?.map(|effort| {
                let length = u32::from(effort.quiet_moves) << 8 | u32::from(effort.turns);
                length << 1 | u32::from(passes_first && action == Move::Pass)
            });
            Ok(rating)
        })
    }

    /// Of the defender's moves that hold, the one whose success is plainest to see.
    fn safest_move(&mut self) -> Result<Option<Move>, TooLarge> {
        let mut tried = Vec::new();
        // The plainest come first, so that the others need not be read.
        while let Some(action) = self.highest(&mut |reader, action| {
            Ok((!tried.contains(&action)).then(|| reader.clarity(action)))
        })? {
            if self.after(&[action], Reader::effort)?.is_none() {
                return Ok(Some(action));
            }
            tried.push(action);
        }
        Ok(None)
    }

    /// After the defender's move: its liberties, its eyes, or how nearly its chains are joined.
    fn clarity(&self, action: Move) -> u32 {
        let scene = self.here();
        let liberties = scene.liberties(&self.fight.targets).iter();
        let gains = match self.fight.ground {
            Ground::Open(_) => return fewest_liberties(&self.fight, scene).into(),
            Ground::Enclosed(_) => liberties.filter(|&point| !scene.has_room_at(point)).count(),
            Ground::Link => {
                let is_joined = link::ending(&self.fight, scene) == Some(Ending::Holds);
                link::WIDEST_GAP + 1 - link::gap(&self.fight, scene) + usize::from(is_joined)
            }
        };
        (gains as u32) << 1 | u32::from(action == Move::Pass)
    }

    /// The atari that leaves the defender the fewest liberties after its answer.
    fn hardest_atari(&mut self) -> Result<Option<Move>, TooLarge> {
        if !matches!(self.fight.ground, Ground::Open(_)) {
            return Ok(None);
        }
        self.highest(&mut |reader, action| {
            let is_sound = |point: Point| reader.board().liberty_count(point) > 1;
            let is_atari = fewest_liberties(&reader.fight, reader.here()) == 1;
            if !is_atari || !action.point().is_some_and(is_sound) {
                return Ok(None);
            }
            let answer = reader.safest_move()?;
            let liberties = |answer| reader.after(&[answer], |reader| reader.clarity(answer));
            Ok(answer.map(liberties).map(|count| u32::MAX - count))
        })
    }

    /// The first of the moves that rate highest. `rate` sees the position after the move.
    fn highest(&mut self, rate: &mut Rate) -> Result<Option<Move>, TooLarge> {
        let (mut best, mut highest) = (None, None);
        for action in self.moves() {
            let rating = self.after(&[action], |reader| rate(reader, action))?;
            if rating > highest {
                (best, highest) = (Some(action), rating);
            }
        }
        Ok(best)
    }
}

type Rate<'a> = dyn FnMut(&mut Reader, Move) -> Result<Option<u32>, TooLarge> + 'a;
