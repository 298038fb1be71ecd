//! Exact reading for Capture Go, where a run of ataris can end the game.

use super::comparison::{Comparison, Finding};
use super::mistake::Cause;
use crate::color::Color;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};

/// Wins are looked for with up to so many ataris in turn. A ladder is shorter than the last.
const HORIZONS: [usize; 4] = [0, 1, 3, 100];
const MOST_MOVES: usize = 2_000;

/// The moves with which the side to play wins by atari after atari, and how near that win is:
/// from one, for a long run, upwards.
fn forced_win(game: &Game) -> Option<(Vec<Move>, usize)> {
    game.terms().rules.capture_target?;
    let mut reader = Reader {
        game: game.clone(),
        moves_left: MOST_MOVES,
    };
    let mut horizons = HORIZONS.into_iter().zip((1..=HORIZONS.len()).rev());
    horizons.find_map(|(ataris, nearness)| Some((reader.attack(ataris)?, nearness)))
}

/// How near the opponent's win is after a move, or zero if there is none.
fn danger(game: &Game, action: Move) -> usize {
    let after = game.after_move(action);
    let win = forced_win(&after).filter(|_| after.capture_winner().is_none());
    win.map_or(0, |(_, nearness)| nearness)
}

/// If a move lets the opponent win by force, the points that put that off longest, if any do.
pub(super) fn escapes(game: &Game, played: Move) -> Option<PointSet> {
    let mut least = danger(game, played).checked_sub(1)?;
    let mut escapes = PointSet::EMPTY;
    for point in game.position().empty() {
        let (color, action) = (game.turn(), Move::Play(point));
        if game.check(Play { color, action }).is_err() {
            continue;
        }
        let danger = danger(game, action);
        if danger < least {
            (least, escapes) = (danger, PointSet::EMPTY);
        }
        if danger == least {
            escapes.insert(point);
        }
    }
    (!escapes.is_empty()).then_some(escapes)
}

struct Reader {
    game: Game,
    moves_left: usize,
}

impl Reader {
    fn attack(&mut self, ataris: usize) -> Option<Vec<Move>> {
        let defender = self.game.turn().opponent();
        if let Some(point) = self.winning_point(defender) {
            return Some(vec![Move::Play(point)]);
        }
        let ataris = ataris.checked_sub(1)?;
        let mut points = self.liberties(defender, 2).into_iter();
        points.find_map(|point| self.after(point, |reader| reader.defend(ataris)))
    }

    /// The longest resistance, if every defence fails.
    fn defend(&mut self, ataris: usize) -> Option<Vec<Move>> {
        let (defender, attacker) = (self.game.turn(), self.game.turn().opponent());
        let threat = self.threat_against(defender)?;
        if self.winning_point(attacker).is_some() {
            return None;
        }
        let mut longest = vec![Move::Pass, Move::Play(threat)];
        for point in self.liberties(defender, 1) | self.liberties(attacker, 1) {
            if self.game.clone().play(Move::Play(point)).is_ok() {
                let line = self.after(point, |reader| reader.attack(ataris))?;
                if line.len() >= longest.len() {
                    longest = line;
                }
            }
        }
        Some(longest)
    }

    fn after(
        &mut self,
        point: Point,
        read: impl FnOnce(&mut Reader) -> Option<Vec<Move>>,
    ) -> Option<Vec<Move>> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        self.game.play(Move::Play(point)).ok()?;
        let rest = read(self);
        self.game.undo();
        Some([vec![Move::Play(point)], rest?].concat())
    }

    /// Those of a side's chains that have just so many.
    fn liberties(&self, color: Color, count: usize) -> PointSet {
        let chains = self.game.position().groups(color).into_iter();
        let short = chains.filter(|chain| chain.liberties.len() == count);
        short.fold(PointSet::EMPTY, |all, chain| all | chain.liberties)
    }

    /// A point that takes enough of the victim's stones to end the game.
    fn threat_against(&self, victim: Color) -> Option<Point> {
        let (board, taker) = (self.game.board(), victim.opponent());
        let wanted = self.game.terms().rules.capture_target?;
        let wanted = wanted.saturating_sub(self.game.prisoners()[taker]) as usize;
        let mut points = self.liberties(victim, 1).into_iter();
        points.find(|&point| board.removed_by(point, taker).len() >= wanted)
    }

    /// The same for the side to move, which a ko may forbid.
    fn winning_point(&self, victim: Color) -> Option<Point> {
        let threat = self.threat_against(victim);
        threat.filter(|&point| self.game.ko() != Some(point))
    }
}

impl Comparison<'_> {
    /// The move lets the opponent win by force, and the better one puts that off.
    pub fn allowed_capture(&self) -> Option<Finding> {
        let (line, nearness) = forced_win(&self.played.game)?;
        if danger(self.game, self.better.action()) >= nearness {
            return None;
        }
        let own = self.played.game.position().stones(self.player());
        let mut game = self.played.game.after_move(line[0]);
        let mut in_atari = game.position().groups(self.player());
        in_atari.retain(|chain| chain.liberties.len() == 1);
        for &action in &line[1..] {
            game = game.after_move(action);
        }
        let taken = own - game.position().stones(self.player());
        let finding = match in_atari[..] {
            _ if line.len() == 1 => Finding::about_stones(self.kind_of_atari(taken, &line), taken),
            [one, other, ..] if line.len() == 3 => {
                Finding::about_stones(Cause::DoubleAtari, one.stones | other.stones)
                    .at(line[0].point())
            }
            _ => Finding::about_stones(Cause::Trapped, taken),
        };
        Some(finding.shown_by(self.played.action(), line))
    }
}
