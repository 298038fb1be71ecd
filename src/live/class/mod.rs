//! A class: its pupils, and what they are shown, solve and play.
//!
//! As with a match, nothing here does any I/O. [`Class::decide`] says whether someone may give an
//! order, and [`Class::apply`] carries it out. Unlike a match's, the log stays on the server: each
//! member gets a view, with only what they may see.

mod deciding;
mod games;
mod ladder;
mod order;
mod pairing;
mod roster;
mod showing;
mod term;
mod view;
mod work;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::Millis;
pub use deciding::{Asking, Change};
use games::ClassGame;
pub use games::{Pair, Player};
pub use order::{ClassEvent, Denied, Order, Role};
use roster::{Knock, Pupil};
use showing::Show;
pub use term::Term;
pub use view::View;
use work::GivenSet;

pub type PupilId = u32;
/// Counted from 1970, in the class's own time zone.
pub type Day = u32;

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;
/// So long after the teacher's last order, a pause or a show that was left on has ended.
const LONGEST_LESSON: Millis = 3 * 60 * MINUTE;
/// An order that is sent again within so many events is known.
const ORDERS_REMEMBERED: usize = 500;

/// What is settled when a class is made.
pub struct Founding {
    pub name: String,
    /// Short enough to type, and so it can be guessed. It only lets one knock.
    pub code: String,
    /// Part of the QR code, which cannot be guessed.
    pub pass: String,
    pub teacher_key: String,
    /// In minutes east of Greenwich.
    pub utc_offset: i32,
}

/// A key is the hash of a device's secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    number: u32,
    at: Millis,
    name: String,
    code: String,
    pass: String,
    utc_offset: i32,
    teacher_key: String,
    helper_key: Option<String>,
    is_door_open: bool,
    /// Pupils, knocks and games are numbered from one count.
    last_id: u32,
    pupils: BTreeMap<PupilId, Pupil>,
    knocks: Vec<Knock>,
    /// The last order that only a lesson calls for.
    taught_at: Millis,
    is_paused: bool,
    show: Option<Show>,
    /// The one that was given last comes last.
    sets: Vec<GivenSet>,
    board_size: u8,
    /// The pairs that the teacher has chosen for the next games.
    chosen_pairs: Vec<Pair>,
    games: Vec<ClassGame>,
    recent_orders: VecDeque<(Role, u32)>,
}

impl Class {
    pub fn new(founding: Founding) -> Result<Class, Denied> {
        const MINUTES_IN_A_DAY: i32 = 24 * 60;
        Ok(Class {
            name: roster::tidy_name(&founding.name)?,
            code: founding.code,
            pass: founding.pass,
            utc_offset: founding.utc_offset % MINUTES_IN_A_DAY,
            teacher_key: founding.teacher_key,
            is_door_open: true,
            board_size: games::BOARD_SIZES[0],
            ..Class::default()
        })
    }

    /// That of the latest event, or zero.
    pub fn number(&self) -> u32 {
        self.number
    }

    fn day_of(&self, moment: Millis) -> Day {
        let offset = i64::from(self.utc_offset) * MINUTE as i64;
        (moment.saturating_add_signed(offset) / DAY) as Day
    }

    fn is_in_lesson(&self, now: Millis) -> bool {
        now < self.taught_at + LONGEST_LESSON
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    /// For an event that [`Class::decide`] has given.
    pub fn apply(&mut self, event: ClassEvent) {
        (self.number, self.at) = (event.number, event.at);
        if self.recent_orders.len() == ORDERS_REMEMBERED {
            self.recent_orders.pop_front();
        }
        self.recent_orders.push_back((event.by, event.id));
        if event.order.is_teaching() {
            if !self.is_in_lesson(event.at) {
                self.begin_lesson();
            }
            self.taught_at = event.at;
        }
        self.carry_out(event);
    }

    /// Nothing that was meant for the moment carries over from the last one.
    fn begin_lesson(&mut self) {
        self.is_paused = false;
        self.show = None;
        self.chosen_pairs.clear();
        for pupil in self.pupils.values_mut() {
            (pupil.hand_raised_on, pupil.sits_out) = (None, false);
        }
    }

    fn carry_out(&mut self, event: ClassEvent) {
        let ClassEvent { key, mut fresh, .. } = event;
        let own = event.by.pupil().unwrap_or_default();
        match event.order {
            Order::Knock { name, pass, .. } => self.knock(key, name, &pass),
            Order::Leave => self.forget_key(&key),
            Order::Hand { is_up } => {
                let day = is_up.then(|| self.day_of(self.at));
                self.change_pupil(own, |pupil| pupil.hand_raised_on = day);
            }
            Order::Vote { point, .. } => self.vote(own, point),
            Order::Tap { point } => self.tap(point),
            Order::Work { set, work } => self.take_work(own, &set, work),

            Order::Door { is_open } => self.set_door(is_open, fresh.pop()),
            Order::Admit { knocks } => knocks.into_iter().for_each(|each| self.admit(each)),
            Order::TurnAway { knocks } => self.knocks.retain(|knock| !knocks.contains(&knock.id)),
            Order::Enrol { name } => drop(self.enrol(&name)),
            Order::Rename { pupil, name } => self.change_pupil(pupil, |pupil| pupil.name = name),
            Order::Step { pupil, step } => self.set_step(pupil, step),
            Order::Came { pupil, came } => self.mark_attendance(pupil, came),
            Order::SitOut { pupil, is_on } => {
                self.change_pupil(pupil, |pupil| pupil.sits_out = is_on);
                self.chosen_pairs.retain(|pair| !pair.has(pupil));
            }
            Order::Helped { pupil } => {
                self.change_pupil(pupil, |pupil| pupil.hand_raised_on = None)
            }

            Order::Show { tab } => self.show = fresh.pop().map(|board| Show::new(board, tab)),
            Order::StopShowing => self.show = None,
            Order::Stones { pupil } => self.change_show(|show| show.hand_stones(pupil)),
            Order::Ask { position } => self.ask(position),
            Order::Reveal => self.change_show(Show::reveal),
            Order::StopAsking => self.change_show(Show::stop_asking),

            Order::Give(giving) => self.give(giving),
            Order::CloseSet { set } => self.close_set(&set),
            Order::Credit {
                pupil,
                set,
                attempts,
            } => self.credit(pupil, &set, attempts),

            Order::BoardSize { size } => self.board_size = size,
            Order::Pair(pair) => self.choose_pair(pair),
            Order::Start { pairs } => self.start_games(&pairs, fresh),
            Order::Pause { is_on } => self.is_paused = is_on,
            Order::Enter { pair, winner } => self.enter_result(pair, winner),
            Order::Withdraw { game } => self.withdraw(game),
            Order::Ended { game, result } => self.end_game(game, result),

            Order::Title { name } => self.name = name,
            Order::Helper { secret } => self.helper_key = secret,
            Order::Merge { pupil, into } => self.merge(pupil, into),
            Order::Remove { pupil } => self.remove(pupil, fresh.pop()),
        }
    }
}
