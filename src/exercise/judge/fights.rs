//! Judges a move in a fight, by reading it out.
//!
//! That stones fall is a proof. That they hold only says that the solver found no way, so it
//! counts only where the solver does see them fall in the position that the move is held against.

use crate::exercise::page::{Try, chains, forbidden, forced, liberties, played};
use crate::exercise::stake::{Fate, Reading, Stake};
use crate::exercise::verdict::points_of;
use crate::exercise::{Aim, Look, Page, RemarkCode, Ruling, Verdict};
use crate::game::Game;
use crate::point::{Move, PointSet};

/// Of the opponent's likeliest moves, so many are tried as a further test.
const MOST_REPLIES_TRIED: usize = 8;
/// An attacker who loses more stones than this has lost a race.
const MOST_STONES_OF_A_SACRIFICE: usize = 2;

impl Page {
    pub(in crate::exercise) async fn judge_fight(&self, aim: Aim, attempt: &Try) -> Verdict {
        let Some(stake) = self.stake(aim).await else {
            return Ruling::NotGiven.into();
        };
        if !aim.defends() && attempt.captured.intersects(&stake.targets) {
            return Verdict::right().saying(RemarkCode::Took.counting(attempt.captured.len()));
        }
        if attempt.gone.intersects(&stake.targets) {
            return Ruling::NotGiven.into();
        }
        let mut reading = stake.read(attempt.game()).await;
        let verdict = match (reading.fate, aim.defends()) {
            (Fate::Falls, false) if self.is_idle(&stake, attempt).await => None,
            (Fate::Falls, false) => self.attack_works(&stake, attempt, &mut reading).await,
            (Fate::Falls, true) => self.refute(aim, &stake, attempt, reading).await,
            (Fate::Holds, false) if self.sees_fall(&stake, &attempt.before).await => {
                self.refute(aim, &stake, attempt, reading).await
            }
            (Fate::Holds | Fate::SeemsToHold, true) if self.sees_threat(&stake).await => {
                Some(self.defence_works(&stake, attempt, &reading).await)
            }
            (Fate::Ko, _) => Some(Verdict::from(Ruling::NotGiven).saying(RemarkCode::Ko)),
            _ => None,
        };
        verdict.unwrap_or(Ruling::NotGiven.into())
    }

    /// Where the stones are lost anyway, a first move that leaves them alone has achieved nothing.
    async fn is_idle(&self, stake: &Stake, attempt: &Try) -> bool {
        let is_read_in_full = self.session.goal() != Some("catch");
        let touches = liberties(&attempt.before, stake.targets).intersects(&attempt.stone());
        is_read_in_full && attempt.turns == 1 && !touches && self.fall_anyway(stake).await
    }

    async fn fall_anyway(&self, stake: &Stake) -> bool {
        stake.glance(&forced(self.game(), &[Move::Pass])).await.fate == Fate::Falls
    }

    /// On a page with no answer of its own, the goal is whatever the solver makes of it.
    async fn sees_fall(&self, stake: &Stake, game: &Game) -> bool {
        !self.session.has_right_move() || !stake.read(game).await.is_won(true)
    }

    async fn sees_threat(&self, stake: &Stake) -> bool {
        self.sees_fall(stake, &forced(self.game(), &[Move::Pass]))
            .await
    }

    async fn attack_works(
        &self,
        stake: &Stake,
        attempt: &Try,
        reading: &mut Reading,
    ) -> Option<Verdict> {
        let line = stake.demonstrate(reading).await?;
        if reading.is_in_the_open() {
            let stubbornest = line.first().copied().unwrap_or(Move::Pass);
            let is_legal = |&reply: &Move| played(attempt.game(), &[reply]).is_some();
            let mut replies = attempt
                .session
                .stored_reply()
                .into_iter()
                .chain([stubbornest]);
            let reply = replies.find(is_legal).unwrap_or(Move::Pass);
            let verdict = Verdict::from(Ruling::Open).playing(&[reply]);
            return Some(verdict.saying(RemarkCode::GoOn.at(reply.point())));
        }
        let proof = points_of(&line);
        let resistance = self.resistance(stake, attempt, reading).await;
        Some(resistance.unwrap_or(Verdict {
            proof,
            ..Verdict::right()
        }))
    }

    async fn defence_works(&self, stake: &Stake, attempt: &Try, reading: &Reading) -> Verdict {
        let game = attempt.game();
        let shown = match reading.is_in_the_open() {
            true => liberties(game, stake.targets),
            false => eyes(game, stake),
        };
        let resistance = self.resistance(stake, attempt, reading).await;
        resistance.unwrap_or(Verdict::right().marking(shown, Look::Counted))
    }

    /// A reply that the pupil must answer, for as long as the page's own answer would go on.
    async fn resistance(&self, stake: &Stake, attempt: &Try, reading: &Reading) -> Option<Verdict> {
        if attempt.turns >= self.stored_turns() {
            return None;
        }
        let defends = stake.defender == self.pupil;
        let replies = attempt
            .session
            .stored_reply()
            .into_iter()
            .chain(reading.moves());
        for reply in replies
            .filter(|&reply| reply != Move::Pass)
            .take(MOST_REPLIES_TRIED)
        {
            if let Some(game) = played(attempt.game(), &[reply])
                && (stake.targets - game.position().occupied()).is_empty()
                && stake
                    .glance(&forced(&game, &[Move::Pass]))
                    .await
                    .is_lost(defends)
                && stake.glance(&game).await.is_won(defends)
            {
                let verdict = Verdict::from(Ruling::Open).playing(&[reply]);
                return Some(verdict.saying(RemarkCode::Resists.at(reply.point())));
            }
        }
        None
    }

    /// How many moves the pupil makes in the page's first answer.
    fn stored_turns(&self) -> usize {
        let lines = self.session.answer_lines();
        let mut ends = lines
            .iter()
            .map(|line| line.moves.iter().position(|each| each.is_right));
        ends.find_map(|end| end).map_or(0, |end| end / 2 + 1)
    }

    async fn refute(
        &self,
        aim: Aim,
        stake: &Stake,
        attempt: &Try,
        mut reading: Reading,
    ) -> Option<Verdict> {
        let game = attempt.game();
        let mut line = Vec::new();
        // The teacher's reply is preferred, if it does refute the move.
        if let Some(reply) = attempt.session.stored_reply()
            && let Some(next) = played(game, &[reply])
        {
            if !(stake.targets - next.position().occupied()).is_empty() {
                return Some(refutation(aim, stake, game, &[reply], &reading));
            }
            let after_reply = stake.read(&next).await;
            if after_reply.fate == reading.fate {
                (line, reading) = (vec![reply], after_reply);
            }
        }
        line.extend(stake.demonstrate(&mut reading).await?);
        // The board takes no move that the solver allowed itself for a ko.
        while played(game, &line).is_none() {
            line.pop();
        }
        Some(refutation(aim, stake, game, &line, &reading))
    }

    /// The moves that bear on the fight, the best first. Nothing unless the pupil can win it.
    pub(super) async fn urgent_moves(
        &self,
        aim: Aim,
        game: &Game,
        gone: PointSet,
    ) -> Option<Vec<Move>> {
        let stake = self
            .stake(aim)
            .await
            .filter(|stake| !gone.intersects(&stake.targets))?;
        let mut reading = stake.read(game).await;
        if !reading.is_won(aim.defends()) {
            return None;
        }
        let mut moves = stake.demonstrate(&mut reading).await?;
        moves.truncate(1);
        moves.extend(reading.moves());
        Some(moves)
    }
}

/// The targets' liberties that the attacker may not fill.
fn eyes(game: &Game, stake: &Stake) -> PointSet {
    forbidden(
        game,
        stake.defender.opponent(),
        liberties(game, stake.targets),
    )
}

fn refutation(aim: Aim, stake: &Stake, game: &Game, line: &[Move], reading: &Reading) -> Verdict {
    let (end, first) = (
        forced(game, line),
        line.first().and_then(|action| action.point()),
    );
    let is_lost = !(stake.targets - end.position().occupied()).is_empty();
    let (free, eyes) = (liberties(&end, stake.targets), eyes(&end, stake));
    let is_one_chain = chains(&end, stake.targets).len() == 1;
    let has_connected = reading
        .havens()
        .intersects(&end.position().groups_of(stake.targets));
    let attackers = |game: &Game| game.position().stones(stake.defender.opponent());
    let has_lost_race = (attackers(game) - attackers(&end)).len() > MOST_STONES_OF_A_SACRIFICE;
    let verdict = match aim.defends() {
        true if is_lost && line.len() == 1 => Verdict::wrong(RemarkCode::Lost.at(first)),
        true if stake.is_link() && !is_lost => Verdict::wrong(RemarkCode::Apart.at(first)),
        true => Verdict::wrong(RemarkCode::LostSlowly.at(first)),
        false if stake.is_link() || has_connected => Verdict::wrong(RemarkCode::Connects.at(first)),
        false if has_lost_race && reading.is_in_the_open() => Verdict::wrong(RemarkCode::LostRace),
        false if reading.is_inside_walls() => {
            Verdict::wrong(RemarkCode::Lives.at(first).counting(eyes.len()))
                .marking(eyes, Look::Counted)
        }
        false if is_one_chain => {
            Verdict::wrong(RemarkCode::Escaped.counting(free.len())).marking(free, Look::Counted)
        }
        false => Verdict::wrong(RemarkCode::AllEscaped).marking(free, Look::Found),
    };
    verdict.playing(line)
}
