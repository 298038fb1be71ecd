//! The stones that a fight is about, and how their fate is read.

use super::job::patiently;
use super::page::{chains, played};
use super::{Aim, Page};
use crate::board::Position;
use crate::color::Color;
use crate::engine::solver::{Chase, Fight, Ground, Outcome, Reader, Siege, TooLarge, walls_round};
use crate::game::Game;
use crate::point::{Move, PointSet};

/// The solver tries so many moves on one ground, and as many again to show how it goes.
pub(super) const MOST_MOVES: usize = 200_000;
/// A group with more empty points than this is too large to read.
const MOST_POINTS_READ: usize = 16;
/// Stones that could also run are read as shut in only where they have this little room.
const MOST_POINTS_OF_A_TRAP: usize = 10;
const MOST_MOVES_OF_A_GLANCE: usize = 20_000;
const MOST_DEFENCES_TRIED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Falls,
    Holds,
    Ko,
    /// They hold as far as could be read, but a wider reading was too large or cast doubt on it.
    SeemsToHold,
    Unknown,
}

pub(super) struct Stake {
    pub targets: PointSet,
    pub defender: Color,
    /// The stones fall if they do on any of these. The cheapest to read comes first.
    grounds: Vec<Ground>,
    /// Whether a win that needs a ko is told from a clean one. If not, nobody has a ko threat.
    minds_kos: bool,
}

pub(super) struct Reading {
    pub fate: Fate,
    /// The reader that settled it.
    reader: Option<Reader>,
    /// The move that leads from the position that was asked about to the reader's, if they differ.
    lead: Option<Move>,
}

pub(super) fn siege_of(position: &Position, chain: PointSet, most_points: usize) -> Option<Siege> {
    let stone = chain.first()?;
    let siege = Siege::between(position, stone, walls_round(position, stone))?;
    ((siege.zone & position.empty()).len() <= most_points).then_some(siege)
}

impl Page {
    pub(super) fn defender(&self, aim: Aim) -> Color {
        if aim.defends() {
            self.pupil
        } else {
            self.pupil.opponent()
        }
    }

    /// Nothing if no stones are marked for it.
    pub(super) async fn stake(&self, aim: Aim) -> Option<Stake> {
        let stones = match aim {
            Aim::Exploit | Aim::Defend => self.in_danger(self.defender(aim)).await,
            _ => self.marked,
        };
        self.stake_of(aim, stones)
    }

    pub(super) fn stake_of(&self, aim: Aim, stones: PointSet) -> Option<Stake> {
        let (position, defender) = (self.position(), self.defender(aim));
        let mut targets = position.groups_of(stones & position.stones(defender));
        let chains = chains(self.game(), targets);
        // A group's life is that of its largest chain, since it may give the others up.
        let largest = *chains.iter().max_by_key(|chain| chain.len())?;
        let siege = |most_points| siege_of(&position, largest, most_points).map(Ground::Enclosed);
        let is_in_reach =
            |stone| self.game().board().liberty_count(stone) <= Chase::WIDE.most_liberties;
        let [net, race, wide] = [Chase::NET, Chase::RACE, Chase::WIDE].map(|chase| {
            targets
                .iter()
                .any(is_in_reach)
                .then_some(Ground::Open(chase))
        });
        let grounds = match aim {
            _ if !self.area().is_empty() => {
                vec![Some(Ground::Enclosed(Siege::within(self.area())))]
            }
            Aim::Connect | Aim::Cut if chains.len() > 1 => vec![Some(Ground::Link)],
            Aim::Kill | Aim::Live => {
                targets = largest;
                vec![siege(MOST_POINTS_READ)]
            }
            // A lesson looks as far as a beginner does.
            _ if matches!(self.session.goal(), Some("catch" | "escape")) => {
                vec![Some(Ground::Open(Chase::NET))]
            }
            _ if net.is_none() && chains.len() == 1 => vec![siege(MOST_POINTS_READ)],
            Aim::Connect | Aim::Cut => vec![net, race, wide, siege(MOST_POINTS_OF_A_TRAP)],
            _ => vec![net, race, wide],
        };
        Some(Stake {
            targets,
            defender,
            grounds: grounds.into_iter().flatten().collect(),
            minds_kos: self.session.has_right_move(),
        })
    }

    /// The chains of a side that the other captures if it moves first, even after a ko.
    async fn in_danger(&self, side: Color) -> PointSet {
        let position = self.position();
        let game = Game::from_position(&position, side.opponent(), *self.game().terms());
        let mut stones = PointSet::EMPTY;
        for chain in position.groups(side) {
            let fight = Fight {
                targets: chain.stones,
                defender: side,
                ground: Ground::Open(Chase::NET),
            };
            let reader = &mut Reader::new(&game, fight, 0);
            let is_safe = patiently(reader, MOST_MOVES_OF_A_GLANCE, |reader| {
                reader.wins_cleanly(side)
            });
            if is_safe.await == Ok(false) {
                stones |= chain.stones;
            }
        }
        stones
    }
}

impl Stake {
    pub fn is_link(&self) -> bool {
        matches!(self.grounds[..], [Ground::Link])
    }

    /// Every target must be on the board.
    pub async fn read(&self, game: &Game) -> Reading {
        let mut reading = self.read_within(game, MOST_MOVES).await;
        let is_long_chase = matches!(self.grounds[..], [Ground::Open(_), _, ..]);
        if reading.fate != Fate::Holds || game.turn() != self.defender || !is_long_chase {
            return reading;
        }
        // An escape may lie just beyond what was read, so the defence is held to a second look.
        let plainest = self.demonstrate(&mut reading).await.unwrap_or_default();
        let defences = [plainest.first().copied().unwrap_or(Move::Pass)]
            .into_iter()
            .chain(reading.moves());
        for defence in defences.take(MOST_DEFENCES_TRIED) {
            if let Some(next) = played(game, &[defence])
                && let after = self.glance(&next).await
                && after.fate == Fate::Holds
            {
                return Reading {
                    lead: Some(defence),
                    ..after
                };
            }
        }
        Reading {
            fate: Fate::SeemsToHold,
            ..reading
        }
    }

    /// A short look, for where many positions are read and a doubt does no harm.
    pub async fn glance(&self, game: &Game) -> Reading {
        self.read_within(game, MOST_MOVES_OF_A_GLANCE).await
    }

    async fn read_within(&self, game: &Game, most_moves: usize) -> Reading {
        let mut so_far = Reading {
            fate: Fate::Unknown,
            reader: None,
            lead: None,
        };
        for &ground in &self.grounds {
            let mut reader = self.reader_on(ground, game);
            let found = patiently(&mut reader, most_moves, |reader| self.fate_by(reader)).await;
            let (reader, lead) = (Some(reader), None);
            match (found, so_far.fate) {
                (Ok(Fate::Falls), _) => {
                    return Reading {
                        fate: Fate::Falls,
                        reader,
                        lead,
                    };
                }
                (_, Fate::Ko) => {}
                // Stones that get away need no eyes.
                (_, Fate::Holds | Fate::SeemsToHold) if matches!(ground, Ground::Enclosed(_)) => {}
                (Ok(fate), _) => so_far = Reading { fate, reader, lead },
                (Err(TooLarge), Fate::Holds) => so_far.fate = Fate::SeemsToHold,
                (Err(TooLarge), _) => {}
            }
        }
        so_far
    }

    fn reader_on(&self, ground: Ground, game: &Game) -> Reader {
        let (targets, defender) = (self.targets, self.defender);
        Reader::new(
            game,
            Fight {
                targets,
                defender,
                ground,
            },
            0,
        )
    }

    fn fate_by(&self, reader: &mut Reader) -> Result<Fate, TooLarge> {
        if !self.minds_kos {
            return Ok(reader.effort()?.map_or(Fate::Holds, |_| Fate::Falls));
        }
        Ok(match reader.outcome()? {
            Outcome::WonBy(winner) if winner == self.defender => Fate::Holds,
            Outcome::WonBy(_) => Fate::Falls,
            Outcome::Ko => Fate::Ko,
        })
    }

    /// The best play for both from the position that was read. Nothing if that is too large.
    pub async fn demonstrate(&self, reading: &mut Reading) -> Option<Vec<Move>> {
        let loser = match reading.fate {
            Fate::Falls => self.defender,
            _ => self.defender.opponent(),
        };
        let reader = reading.reader.as_mut()?;
        reader.favoured = (self.minds_kos && reading.fate != Fate::Ko).then_some(loser);
        let shown = patiently(reader, MOST_MOVES, Reader::demonstrate).await;
        let mut moves: Vec<Move> = reading.lead.into_iter().chain(shown.ok()?.moves).collect();
        if moves == [Move::Pass] {
            moves.clear();
        }
        Some(moves)
    }
}

impl Reading {
    pub fn is_inside_walls(&self) -> bool {
        let ground = self.reader.as_ref().map(|reader| reader.fight().ground);
        matches!(ground, Some(Ground::Enclosed(_)))
    }

    pub fn is_in_the_open(&self) -> bool {
        let ground = self.reader.as_ref().map(|reader| reader.fight().ground);
        matches!(ground, Some(Ground::Open(_)))
    }

    /// The stones outside the fight that the targets live by joining.
    pub fn havens(&self) -> PointSet {
        match self.reader.as_ref().map(|reader| reader.fight().ground) {
            Some(Ground::Enclosed(siege)) => siege.havens,
            _ => PointSet::EMPTY,
        }
    }

    /// Whether the side that attacks, or the one that defends, gets its way.
    pub fn is_won(&self, by_defence: bool) -> bool {
        match self.fate {
            Fate::Falls => !by_defence,
            Fate::Holds | Fate::SeemsToHold => by_defence,
            Fate::Ko | Fate::Unknown => false,
        }
    }

    /// Whether it is certain not to.
    pub fn is_lost(&self, by_defence: bool) -> bool {
        self.fate == if by_defence { Fate::Falls } else { Fate::Holds }
    }

    /// The moves that bear on the fight, the likeliest first.
    pub fn moves(&self) -> Vec<Move> {
        self.reader.as_ref().map(Reader::moves).unwrap_or_default()
    }
}
