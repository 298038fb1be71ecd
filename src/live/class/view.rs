//! What each role may see of a class. Nothing reaches a page but through here, or `term`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::games::{ClassGame, Pair, Player};
use super::order::{Denied, Role};
use super::pairing::Proposed;
use super::showing::Tap;
use super::work::{GivenSet, Work};
use super::{Class, Day, PupilId, ladder};
use crate::live::{Millis, Setup};

#[derive(Serialize)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum View<'a> {
    Teacher(StaffView<'a>),
    Helper(StaffView<'a>),
    Pupil(PupilView<'a>),
    Visitor,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StaffView<'a> {
    number: u32,
    name: &'a str,
    code: &'a str,
    pass: &'a str,
    is_door_open: bool,
    has_helper: bool,
    pupils: Vec<Listed<'a>>,
    knocks: Vec<KnockView<'a>>,
    is_paused: bool,
    show: Option<StaffShow<'a>>,
    sets: Vec<SetView<'a>>,
    board_size: u8,
    most_handicap: u32,
    proposal: Vec<Proposed>,
    /// Today's, and any that are not over.
    games: Vec<GameView<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed<'a> {
    id: PupilId,
    name: &'a str,
    step: u32,
    is_here: bool,
    came: bool,
    wants_help: bool,
    sits_out: bool,
}

#[derive(Serialize)]
struct KnockView<'a> {
    id: u32,
    name: &'a str,
    /// The one who has this name.
    pupil: Option<PupilId>,
}

#[derive(Serialize)]
struct StaffShow<'a> {
    board: &'a str,
    tab: u32,
    holder: Option<PupilId>,
    tap: Option<Tap>,
    poll: Option<Tally<'a>>,
}

/// Not even the teacher learns who has chosen what.
#[derive(Serialize)]
struct Tally<'a> {
    position: &'a str,
    answers: usize,
    counts: Option<Vec<(u16, usize)>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PupilView<'a> {
    name: &'a str,
    id: PupilId,
    own_name: &'a str,
    step: u32,
    wants_help: bool,
    is_staff_here: bool,
    is_paused: bool,
    show: Option<PupilShow<'a>>,
    sets: Vec<SetView<'a>>,
    /// Their latest one in this lesson.
    game: Option<GameView<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PupilShow<'a> {
    board: &'a str,
    has_stones: bool,
    /// The number of a question that is still open.
    poll: Option<u32>,
    vote: Option<u16>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SetView<'a> {
    id: &'a str,
    title: &'a str,
    edition: u32,
    is_open: bool,
    problems: usize,
    to: Option<&'a BTreeSet<PupilId>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    work: Option<BTreeMap<PupilId, &'a Work>>,
}

impl<'a> SetView<'a> {
    pub fn of(set: &'a GivenSet, only: Option<PupilId>, has_work: bool) -> SetView<'a> {
        let work = set.work.iter().map(|(&id, work)| (id, work));
        let work = work.filter(|&(id, _)| only.is_none_or(|only| id == only));
        SetView {
            id: &set.given.id,
            title: &set.given.title,
            edition: set.edition,
            is_open: set.is_open,
            problems: set.given.keys.len(),
            to: set.given.to.as_ref().filter(|_| only.is_none()),
            work: has_work.then(|| work.collect()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct GameView<'a> {
    id: u32,
    day: Day,
    #[serde(flatten)]
    pair: Pair,
    room: Option<&'a str>,
    /// The room's, with the pupils' names as they are now.
    setup: Setup,
    result: Option<&'a str>,
}

impl Class {
    /// `set` is the one whose work the teacher is looking at. With none, it is the latest.
    pub fn view(
        &self,
        role: Role,
        here: &BTreeSet<PupilId>,
        is_staff_here: bool,
        set: Option<&str>,
        now: Millis,
    ) -> Result<View<'_>, Denied> {
        match role {
            Role::Teacher => Ok(View::Teacher(self.staff_view(here, set, now))),
            Role::Helper => Ok(View::Helper(self.staff_view(here, set, now))),
            Role::Pupil(id) => self.pupil_view(id, is_staff_here, now).map(View::Pupil),
            Role::Visitor => Ok(View::Visitor),
            _ => Err(Denied::NotAllowed),
        }
    }

    pub(super) fn game_view<'a>(&self, game: &'a ClassGame) -> GameView<'a> {
        let name = |player: Player| Some(self.pupil(player.pupil()?).ok()?.name.clone());
        GameView {
            id: game.id,
            day: self.day_of(game.at),
            pair: game.pair,
            room: game.room.as_deref(),
            setup: Setup {
                black: name(game.pair.black),
                white: name(game.pair.white),
                ..game.setup(game.at)
            },
            result: game.result.as_deref(),
        }
    }

    fn staff_view(
        &self,
        here: &BTreeSet<PupilId>,
        set: Option<&str>,
        now: Millis,
    ) -> StaffView<'_> {
        let (today, is_in_lesson) = (self.day_of(now), self.is_in_lesson(now));
        let pupils = self.pupils.iter().map(|(&id, pupil)| Listed {
            id,
            name: &pupil.name,
            step: pupil.step(),
            is_here: here.contains(&id),
            came: pupil.came.contains(&today),
            wants_help: pupil.hand_raised_on == Some(today),
            sits_out: pupil.sits_out && is_in_lesson,
        });
        let knocks = self.waiting_knocks(now).map(|knock| KnockView {
            id: knock.id,
            name: &knock.name,
            pupil: self.pupil_named(&knock.name),
        });
        let show = self.current_show(now).ok().map(|show| StaffShow {
            board: &show.board,
            tab: show.tab,
            holder: show.holder,
            tap: show.tap,
            poll: show.poll.as_ref().map(|poll| Tally {
                position: &poll.position,
                answers: poll.votes.len(),
                counts: poll.counts(),
            }),
        });
        let watched = set.or(self.sets.last().map(|set| set.given.id.as_str()));
        let sets = self.sets.iter();
        let is_current = |game: &&ClassGame| game.is_open() || self.day_of(game.at) == today;
        StaffView {
            number: self.number,
            name: &self.name,
            code: &self.code,
            pass: &self.pass,
            is_door_open: self.is_door_open,
            has_helper: self.helper_key.is_some(),
            pupils: pupils.collect(),
            knocks: knocks.collect(),
            is_paused: self.is_paused && is_in_lesson,
            show,
            sets: sets
                .map(|set| SetView::of(set, None, watched == Some(&set.given.id)))
                .collect(),
            board_size: self.board_size,
            most_handicap: ladder::most_handicap(self.board_size),
            proposal: self.proposal(here, now),
            games: self
                .games
                .iter()
                .filter(is_current)
                .map(|game| self.game_view(game))
                .collect(),
        }
    }

    fn pupil_view(
        &self,
        id: PupilId,
        is_staff_here: bool,
        now: Millis,
    ) -> Result<PupilView<'_>, Denied> {
        let (pupil, is_in_lesson) = (self.pupil(id)?, self.is_in_lesson(now));
        let show = self.current_show(now).ok().map(|show| {
            let poll = show.poll.as_ref().filter(|poll| !poll.is_revealed);
            PupilShow {
                board: &show.board,
                has_stones: show.holder == Some(id),
                poll: poll.map(|poll| poll.number),
                vote: poll.and_then(|poll| poll.votes.get(&id).copied()),
            }
        });
        let sets = self.sets.iter().filter(|set| set.is_open && set.is_for(id));
        let own_games = self
            .games
            .iter()
            .filter(|game| game.pair.has(id) && game.room.is_some());
        let latest = own_games.max_by_key(|game| game.is_open());
        let is_current = |game: &&ClassGame| match game.is_open() {
            true => is_in_lesson || is_staff_here,
            false => is_in_lesson && self.day_of(game.at) == self.day_of(now),
        };
        Ok(PupilView {
            name: &self.name,
            id,
            own_name: &pupil.name,
            step: pupil.step(),
            wants_help: pupil.hand_raised_on == Some(self.day_of(now)),
            is_staff_here,
            is_paused: self.is_paused && is_in_lesson,
            show,
            sets: sets.map(|set| SetView::of(set, Some(id), true)).collect(),
            game: latest.filter(is_current).map(|game| self.game_view(game)),
        })
    }
}
