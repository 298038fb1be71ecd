//! Which orders fit a class as it stands, and what follows from each. Nothing here changes it.

use super::Class;
use super::games::BOARD_SIZES;
use super::ladder::STEPS;
use super::order::{ClassEvent, Denied, Order, Role};
use super::roster::tidy_name;
use crate::live::{Millis, Setup, require};

/// Who asks, and when.
pub struct Asking<'a> {
    pub role: Role,
    pub key: &'a str,
    /// Chosen at random by the sender.
    pub id: u32,
    pub now: Millis,
    pub is_staff_here: bool,
}

/// To be stored as one, and then applied.
pub struct Change {
    pub event: ClassEvent,
    /// Whether the earlier log must go, with what it still tells.
    pub erases: bool,
    pub new_games: Vec<(String, Setup)>,
    pub new_board: Option<String>,
    pub deleted_rooms: Vec<String>,
}

impl Class {
    /// `None` says that it has been done already. `fresh_name` gives names that cannot be guessed.
    pub fn decide(
        &self,
        asking: &Asking,
        mut order: Order,
        fresh_name: impl FnMut() -> String,
    ) -> Result<Option<Change>, Denied> {
        let Asking { role, id, now, .. } = *asking;
        let is_let_in = matches!(order, Order::Knock { .. }) && role.pupil().is_some();
        if is_let_in {
            return Ok(None);
        }
        require(order.is_allowed_to(role), Denied::NotAllowed)?;
        let is_about_device = matches!(order, Order::Knock { .. } | Order::Leave);
        if role != Role::Server && !is_about_device && self.recent_orders.contains(&(role, id)) {
            return Ok(None);
        }
        self.check(asking, &mut order)?;
        let fresh = std::iter::repeat_with(fresh_name).take(names_needed(&order));
        let event = ClassEvent {
            number: self.number + 1,
            at: now.max(self.at),
            by: role,
            id,
            key: if is_about_device { asking.key } else { "" }.to_owned(),
            fresh: fresh.collect(),
            order,
        };
        Ok(Some(self.change_of(event)))
    }

    /// It tidies the names in the order.
    fn check(&self, asking: &Asking, order: &mut Order) -> Result<(), Denied> {
        let Asking { role, now, .. } = *asking;
        let own = role.pupil().unwrap_or_default();
        match order {
            Order::Knock { name, .. } => {
                *name = tidy_name(name)?;
                self.check_door(asking.is_staff_here)
            }
            Order::Vote { poll, point } => self.current_show(now)?.check_vote(*poll, *point),
            Order::Tap { point } => self.current_show(now)?.check_tap(own, *point),
            Order::Work { set, work } => self.check_work(own, set, &work.attempts),
            Order::Admit { knocks } => self.check_admissions(knocks),
            Order::Enrol { name } => {
                *name = tidy_name(name)?;
                require(self.pupil_named(name).is_none(), Denied::NameTaken)?;
                self.check_room_for_pupils(1)
            }
            Order::Rename { pupil, name } => {
                *name = tidy_name(name)?;
                self.pupil(*pupil)?;
                let is_free = self.pupil_named(name).is_none_or(|other| other == *pupil);
                require(is_free, Denied::NameTaken)
            }
            Order::Step { pupil, step } => {
                self.pupil(*pupil)?;
                require(
                    STEPS.contains(step),
                    Denied::BadOrder("the ladder has no such step"),
                )
            }
            Order::Came { pupil, .. }
            | Order::SitOut { pupil, .. }
            | Order::Helped { pupil }
            | Order::Remove { pupil } => self.pupil(*pupil).map(drop),
            Order::Stones { pupil } => {
                pupil.map(|id| self.pupil(id)).transpose()?;
                self.current_show(now).map(drop)
            }
            Order::Ask { position } => {
                tidy_name(position)?;
                self.current_show(now).map(drop)
            }
            Order::Give(giving) => self.check_giving(giving),
            Order::CloseSet { set } => self.set(set).map(drop),
            Order::Credit {
                pupil,
                set,
                attempts,
            } => {
                self.pupil(*pupil)?;
                self.check_attempts(set, attempts)
            }
            Order::BoardSize { size } => require(
                BOARD_SIZES.contains(size),
                Denied::BadOrder("a class plays on 9, 13 or 19 lines"),
            ),
            Order::Pair(pair) => self.check_new_games(&[*pair]),
            Order::Start { pairs } => self.check_new_games(pairs),
            Order::Enter { pair, .. } => self.check_pairs(&[*pair]),
            Order::Withdraw { game } => self.game(*game).map(drop),
            Order::Ended { game, .. } => require(self.game(*game)?.is_open(), Denied::NotNow),
            Order::Title { name } => tidy_name(name).map(|tidy| *name = tidy),
            Order::Merge { pupil, into } => self.check_merge(*pupil, *into),
            Order::Leave
            | Order::Hand { .. }
            | Order::Door { .. }
            | Order::TurnAway { .. }
            | Order::Show { .. }
            | Order::StopShowing
            | Order::Reveal
            | Order::StopAsking
            | Order::Pause { .. }
            | Order::Helper { .. } => Ok(()),
        }
    }

    fn change_of(&self, event: ClassEvent) -> Change {
        let (order, fresh) = (&event.order, &event.fresh);
        let has_lapsed = order.is_teaching() && !self.is_in_lesson(event.at);
        let ends_show = has_lapsed || matches!(order, Order::Show { .. } | Order::StopShowing);
        let old_board = self
            .show
            .iter()
            .filter(|_| ends_show)
            .map(|show| &show.board);
        let dropped_games = self.games.iter().filter(|game| match *order {
            Order::Remove { pupil } => game.pair.has(pupil),
            Order::Merge { pupil, into } => game.pair.has(pupil) && game.pair.has(into),
            Order::Withdraw { game: id } => game.id == id,
            _ => false,
        });
        let pairs = match order {
            Order::Start { pairs } => pairs.as_slice(),
            _ => &[],
        };
        let setups = pairs
            .iter()
            .map(|&pair| self.new_game(pair).setup(event.at));
        Change {
            erases: order.erases(),
            new_games: fresh.iter().cloned().zip(setups).collect(),
            new_board: fresh
                .first()
                .filter(|_| matches!(order, Order::Show { .. }))
                .cloned(),
            deleted_rooms: dropped_games
                .flat_map(|game| &game.room)
                .chain(old_board)
                .cloned()
                .collect(),
            event,
        }
    }
}

fn names_needed(order: &Order) -> usize {
    match order {
        Order::Start { pairs } => pairs.len(),
        Order::Show { .. } | Order::Remove { .. } | Order::Door { is_open: false } => 1,
        _ => 0,
    }
}
