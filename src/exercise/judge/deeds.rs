//! Judges a move whose effect is plain at once.

use crate::exercise::page::{Try, chains, forced, is_legal, liberties, played};
use crate::exercise::{Deed, Look, Page, RemarkCode, Verdict};
use crate::game::Game;
use crate::point::{Move, Point, PointSet};

impl Page {
    pub(in crate::exercise) fn judge_deed(&self, deed: Deed, attempt: &Try) -> Verdict {
        match deed {
            Deed::Point => self.play_on_point(attempt),
            Deed::Liberties => self.have_liberties(attempt),
            Deed::Atari => self.give_atari(attempt),
            Deed::Take => self.take(attempt),
            Deed::Join => self.join(attempt),
            Deed::Enclose => self.enclose(attempt),
            Deed::Finish => self.finish(attempt),
        }
    }

    fn whole_number(&self) -> Option<usize> {
        Some(f64::from(self.number()?).ceil() as usize)
    }

    fn opponent_may_play(&self, game: &Game, point: Point) -> bool {
        is_legal(game, self.pupil.opponent(), point)
    }

    fn play_on_point(&self, attempt: &Try) -> Verdict {
        let points = self.goal_points();
        match points.is_empty() || points.intersects(&attempt.stone()) {
            true => Verdict::right(),
            false => Verdict::wrong(RemarkCode::NotThere).marking(points, Look::Wanted),
        }
    }

    fn have_liberties(&self, attempt: &Try) -> Verdict {
        let (free, wanted) = (
            liberties(attempt.game(), attempt.stone()),
            self.whole_number().unwrap_or(0),
        );
        let verdict = match free.len() == wanted {
            true => Verdict::right(),
            false => Verdict::wrong(
                RemarkCode::OtherLiberties
                    .counting(free.len())
                    .against(wanted),
            ),
        };
        verdict.marking(free, Look::Counted)
    }

    fn give_atari(&self, attempt: &Try) -> Verdict {
        let game = attempt.game();
        let (free, own) = (
            liberties(game, self.marked),
            liberties(game, attempt.stone()),
        );
        let capture = own
            .first()
            .filter(|&last| own.len() == 1 && self.opponent_may_play(game, last));
        match capture {
            _ if free.len() > 1 => Verdict::wrong(RemarkCode::NotAtari.counting(free.len()))
                .marking(free, Look::Counted),
            Some(last) => {
                Verdict::wrong(RemarkCode::OwnAtari.at(last)).playing(&[Move::Play(last)])
            }
            None => Verdict::right().marking(free, Look::Counted),
        }
    }

    fn take(&self, attempt: &Try) -> Verdict {
        let (game, before) = (attempt.game(), &attempt.before);
        let theirs = before.position().stones(self.pupil.opponent());
        let targets = if self.marked.is_empty() {
            theirs
        } else {
            self.marked
        };
        if attempt.captured.intersects(&targets) {
            return Verdict::right().saying(RemarkCode::Took.counting(attempt.captured.len()));
        }
        let mut threatened = (targets & theirs).iter();
        let Some(last) = threatened.find_map(|stone| before.board().last_liberty(stone)) else {
            return Verdict::wrong(RemarkCode::NotTaken)
                .marking(liberties(game, targets), Look::Found);
        };
        let (run, stone) = ([Move::Play(last)], PointSet::single(last));
        let gained = played(game, &run).map_or(PointSet::EMPTY, |game| liberties(&game, stone));
        if gained.len() > 1 {
            let verdict = Verdict::wrong(RemarkCode::RanOut.at(last).counting(gained.len()));
            verdict.playing(&run).marking(gained, Look::Counted)
        } else {
            Verdict::wrong(RemarkCode::LibertyLeft.at(last)).marking(stone, Look::Counted)
        }
    }

    fn join(&self, attempt: &Try) -> Verdict {
        let game = attempt.game();
        let chains = chains(game, self.marked);
        if let [chain] = chains[..] {
            return Verdict::right().marking(chain, Look::Joined);
        }
        let is_cut = |&point: &Point| {
            let touches = |chain: &PointSet| chain.grown().contains(point);
            chains.iter().all(touches) && self.opponent_may_play(game, point)
        };
        let cut = liberties(game, self.marked).iter().find(is_cut);
        Verdict::wrong(RemarkCode::Apart.at(cut)).playing(cut.map(Move::Play).as_slice())
    }

    fn enclose(&self, attempt: &Try) -> Verdict {
        let held = |game: &Game| self.count(game).territory[self.pupil];
        let gain_of = |point| {
            Some((
                point,
                held(&played(&attempt.before, &[Move::Play(point)])?).len(),
            ))
        };
        let gains: Vec<(Point, usize)> = attempt
            .before
            .position()
            .empty()
            .iter()
            .filter_map(gain_of)
            .collect();
        let most = gains.iter().map(|&(_, gain)| gain).max();
        let (game, wanted) = (attempt.game(), self.whole_number().or(most).unwrap_or(0));
        if held(game).len() >= wanted {
            let remark = RemarkCode::Territory
                .counting(held(game).len())
                .of(self.pupil);
            return Verdict::right()
                .saying(remark)
                .marking(held(game), Look::Counted);
        }
        let closing = gains.iter().find(|&&(_, gain)| gain >= wanted);
        let gap = closing
            .map(|&(point, _)| point)
            .filter(|&point| self.opponent_may_play(game, point));
        let push = gap.map(Move::Play);
        let left = held(&forced(game, push.as_slice()));
        let verdict = Verdict::wrong(
            RemarkCode::StillOpen
                .at(gap)
                .counting(left.len())
                .against(wanted),
        );
        verdict
            .playing(push.as_slice())
            .marking(left, Look::Counted)
    }

    /// The borders are closed, so a stone in the opponent's territory counts as dead.
    fn finish(&self, attempt: &Try) -> Verdict {
        let (territory, stone) = (self.count(&attempt.before).territory, attempt.stone());
        let (ours, theirs) = (territory[self.pupil], territory[self.pupil.opponent()]);
        if ours.intersects(&stone) {
            let remark = RemarkCode::FilledOwn
                .counting(ours.len() - 1)
                .against(ours.len());
            Verdict::wrong(remark).marking(ours - stone, Look::Counted)
        } else if theirs.intersects(&stone) {
            let shaded = Verdict::wrong(RemarkCode::GaveAway)
                .marking(theirs, Look::area_of(self.pupil.opponent()));
            shaded.marking(stone, Look::Crossed)
        } else {
            Verdict::right()
        }
    }
}
