//! Pupils against weeks, and all that is kept of each, for the teacher to take away.

use std::collections::BTreeMap;

use serde::Serialize;

use super::order::{Denied, Role};
use super::view::{GameView, SetView};
use super::{Class, Day, Player, PupilId};
use crate::game::Outcome;

const WEEK: Day = 7;
/// The first day of 1970 was a Thursday.
const DAYS_FROM_MONDAY_TO_DAY_ZERO: Day = 3;

#[derive(Serialize)]
pub struct Term<'a> {
    pupils: Vec<Row<'a>>,
    games: Vec<GameView<'a>>,
    sets: Vec<SetView<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    id: PupilId,
    name: &'a str,
    step: u32,
    /// By their Mondays. A week in which the pupil did nothing is left out.
    weeks: BTreeMap<Day, Week>,
}

#[derive(Default, Serialize)]
struct Week {
    came: bool,
    solved: u32,
    games: u32,
    wins: u32,
    /// At its end.
    step: u32,
}

fn monday_of(day: Day) -> Day {
    day.saturating_sub((day + DAYS_FROM_MONDAY_TO_DAY_ZERO) % WEEK)
}

impl Class {
    /// Of one pupil, or of all. A pupil gets only their own, whatever they ask for.
    pub fn term(&self, role: Role, only: Option<PupilId>) -> Result<Term<'_>, Denied> {
        let only = match role.is_staff() {
            true => only,
            false => Some(role.pupil().ok_or(Denied::NotAllowed)?),
        };
        let pupils = self
            .pupils
            .keys()
            .filter(|&&id| only.is_none_or(|only| id == only));
        let games = self
            .games
            .iter()
            .filter(|game| only.is_none_or(|id| game.pair.has(id)));
        let sets = self
            .sets
            .iter()
            .filter(|set| only.is_none_or(|id| set.is_for(id) || set.work.contains_key(&id)));
        Ok(Term {
            pupils: pupils.map(|&id| self.row_of(id)).collect(),
            games: games.map(|game| self.game_view(game)).collect(),
            sets: sets.map(|set| SetView::of(set, only, true)).collect(),
        })
    }

    fn row_of(&self, id: PupilId) -> Row<'_> {
        let pupil = &self.pupils[&id];
        let mut weeks = BTreeMap::<Day, Week>::new();
        for &day in &pupil.came {
            weeks.entry(monday_of(day)).or_default().came = true;
        }
        let work = self.sets.iter().filter_map(|set| set.work.get(&id));
        let attempts = work.flat_map(|work| work.attempts.values());
        for day in attempts.filter_map(|attempt| attempt.solved_on()) {
            weeks.entry(monday_of(day)).or_default().solved += 1;
        }
        for game in &self.games {
            let outcome = game.outcome().filter(|&outcome| outcome != Outcome::Void);
            if let Some((color, outcome)) = game.pair.color_of(Player::Pupil(id)).zip(outcome) {
                let week = weeks.entry(monday_of(self.day_of(game.at))).or_default();
                week.games += 1;
                week.wins += u32::from(outcome.winner() == Some(color));
            }
        }
        for (monday, week) in &mut weeks {
            week.step = pupil.step_on(monday + WEEK - 1);
        }
        Row {
            id,
            name: &pupil.name,
            step: pupil.step(),
            weeks,
        }
    }
}
