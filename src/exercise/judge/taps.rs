//! Judges a choice of points. Every mistake is marked, and the first is explained.

use crate::color::Color;
use crate::engine::solver::{Fight, Ground, Reader, Siege};
use crate::exercise::job::patiently;
use crate::exercise::page::{forbidden, forced, liberties, played};
use crate::exercise::stake::MOST_MOVES;
use crate::exercise::{Goal, Look, Page, RemarkCode, Taps, Verdict};
use crate::point::{Move, Point, PointSet};

impl Page {
    pub(in crate::exercise) fn points_to_tap(&self, taps: Taps) -> PointSet {
        let (game, position) = (self.game(), self.position());
        match taps {
            Taps::Given => self.goal_points(),
            Taps::Liberties => liberties(game, self.marked),
            Taps::Group => position.groups_of(self.marked),
            Taps::Forbidden => forbidden(game, self.pupil, position.empty()),
            Taps::Territory => self.count(game).territory[self.side()],
            Taps::Dead => position.groups_of(self.goal_points()),
        }
    }

    /// What is chosen after one more tap. A tap that can only be a slip changes nothing.
    pub fn after_tap(&self, chosen: PointSet, point: Point) -> PointSet {
        let (position, single) = (self.position(), PointSet::single(point));
        let tapped = match self.goal {
            Some(Goal::Tap(Taps::Dead)) => position.groups_of(single),
            Some(Goal::Tap(Taps::Group)) => single & position.occupied(),
            Some(Goal::Tap(Taps::Forbidden)) => single & position.empty(),
            _ => single,
        };
        if chosen.contains(point) {
            chosen - tapped
        } else {
            chosen | tapped
        }
    }

    pub(super) async fn judge_taps(&self, taps: Taps, chosen: PointSet) -> Verdict {
        let answer = self.points_to_tap(taps);
        // The marked stone is in its own group, whether or not it was tapped.
        let given = if taps == Taps::Group {
            chosen | self.marked & answer
        } else {
            chosen
        };
        let (extra, missed) = (given - answer, answer - given);
        let (mistake, verdict) = match (extra.first(), missed.first()) {
            (Some(point), _) => (point, self.refute_tap(taps, point)),
            (None, Some(point)) => (point, self.recall(taps, point).await),
            (None, None) => {
                let look = match taps {
                    Taps::Dead | Taps::Forbidden => Look::Crossed,
                    Taps::Given => Look::Found,
                    Taps::Group => Look::Numbered,
                    _ => Look::Counted,
                };
                return Verdict::right().marking(answer, look);
            }
        };
        if !verdict.line.is_empty() || taps == Taps::Dead {
            return verdict.marking(PointSet::single(mistake), Look::Doubted);
        }
        let verdict = verdict.marking(chosen & answer, Look::Found);
        verdict
            .marking(extra, Look::Crossed)
            .marking(missed, Look::Wanted)
    }

    /// Shows why a chosen point does not belong.
    fn refute_tap(&self, taps: Taps, point: Point) -> Verdict {
        let (game, side, owner) = (self.game(), self.side(), self.position().stone(point));
        let wrong = |code: RemarkCode| Verdict::wrong(code.at(point).of(side));
        match (taps, owner) {
            (Taps::Liberties, Some(_)) => wrong(RemarkCode::TakenPoint),
            (Taps::Liberties, None) => wrong(RemarkCode::NotBeside),
            (Taps::Group, _) => wrong(RemarkCode::NotJoined),
            (Taps::Forbidden, None) => {
                let line = [Move::Play(point)];
                let after = forced(game, &line);
                let free = liberties(&after, PointSet::single(point));
                let captured = (self.position().occupied() - after.position().occupied()).len();
                let remark = RemarkCode::Allowed
                    .at(point)
                    .counting(free.len())
                    .against(captured);
                Verdict::wrong(remark)
                    .playing(&line)
                    .marking(free, Look::Counted)
            }
            (Taps::Territory, _) => wrong(RemarkCode::NotTerritory)
                .marking(self.points_to_tap(taps), Look::area_of(side)),
            (Taps::Dead, Some(owner)) => self.show_alive(point, owner),
            _ => wrong(RemarkCode::NotAsked),
        }
    }

    /// Shows why a point that was left out does belong.
    async fn recall(&self, taps: Taps, point: Point) -> Verdict {
        let code = match taps {
            Taps::Given => RemarkCode::MissedPoint,
            Taps::Liberties => RemarkCode::MissedLiberty,
            Taps::Group => RemarkCode::MissedStone,
            Taps::Forbidden if self.game().ko() == Some(point) => RemarkCode::MissedKo,
            Taps::Forbidden => RemarkCode::MissedForbidden,
            Taps::Territory => RemarkCode::MissedTerritory,
            // In a wide space the stones are only pointed out.
            Taps::Dead => {
                let line = self.capture_of(point).await.unwrap_or_default();
                return Verdict::wrong(RemarkCode::IsDead.at(point)).playing(&line);
            }
        };
        Verdict::wrong(code.at(point).of(self.side()))
    }

    /// A pass, if that is needed to give this side the move.
    fn handing_to(&self, color: Color) -> Vec<Move> {
        Vec::from_iter((self.game().turn() != color).then_some(Move::Pass))
    }

    fn show_alive(&self, stone: Point, owner: Color) -> Verdict {
        let mut line = self.handing_to(owner.opponent());
        let game = forced(self.game(), &line);
        let free = liberties(&game, PointSet::single(stone));
        let eyes = forbidden(&game, owner.opponent(), free);
        if eyes.len() >= 2 {
            return Verdict::wrong(RemarkCode::HasEyes.at(stone)).marking(eyes, Look::Counted);
        }
        let (room, has_room) = (
            self.count(&game).territory[owner],
            Verdict::wrong(RemarkCode::HasRoom.at(stone)),
        );
        if room.intersects(&free) {
            return has_room.marking(room, Look::point_of(owner));
        }
        let punishment = |attack: Point| {
            let answer = played(&game, &[Move::Play(attack)])?
                .board()
                .last_liberty(attack)?;
            Some([attack, answer].map(Move::Play))
        };
        match (free - eyes).first().and_then(punishment) {
            Some(moves) => {
                line.extend(moves);
                Verdict::wrong(RemarkCode::InSeki.at(stone)).playing(&line)
            }
            None => has_room.marking(free, Look::Found),
        }
    }

    async fn capture_of(&self, stone: Point) -> Option<Vec<Move>> {
        let (position, defender) = (self.position(), self.position().stone(stone)?);
        let opening = self.handing_to(defender.opponent());
        let fight = Fight {
            targets: PointSet::single(stone),
            defender,
            ground: Ground::Enclosed(Siege::within_reach(&position, stone)?),
        };
        let reader = &mut Reader::new(&forced(self.game(), &opening), fight, 0);
        let shown = patiently(reader, MOST_MOVES, Reader::demonstrate)
            .await
            .ok()?;
        shown.attacker_wins.then(|| [opening, shown.moves].concat())
    }
}
