//! What a room holds, and how its log is written and read.
//!
//! A match keeps every event. A class and a shared board can store their whole state in place of
//! the log so far. That keeps the log short, and is how a deleted name really goes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::ids::{RoomId, SecretHash};
use super::limits::Limits;
use super::problem::Problem;
use super::store::RoomRecord;
use crate::color::{ByColor, Color};
use crate::live::class::{Class, ClassEvent};
use crate::live::shared::{BoardEvent, SharedBoard};
use crate::live::{Act, Event, Match, Millis};

pub const GAME: &str = "game";
pub const CLASS: &str = "class";
pub const BOARD: &str = "board";
const LONGEST_LOG_OF_CLASS: u32 = 1000;
const LONGEST_LOG_OF_BOARD: u32 = 50;

pub enum Held {
    Game(Box<Match>),
    Class(Box<Class>),
    Board(SharedBoard),
}

pub enum Entry {
    Game(Event),
    Class(ClassEvent),
    Board(BoardEvent),
}

impl Entry {
    pub fn number(&self) -> u32 {
        match self {
            Entry::Game(event) => event.number,
            Entry::Class(event) => event.number,
            Entry::Board(event) => event.number,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Stored<Event, State> {
    Event(Event),
    Whole(State),
}

pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

fn from_text<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

fn event_or_whole<Event: Clone + Serialize, State: Clone + Serialize>(
    event: &Event,
    state: &State,
    apply: fn(&mut State, Event),
    is_whole: bool,
) -> String {
    if !is_whole {
        return to_text(&Stored::<_, State>::Event(event));
    }
    let mut after = state.clone();
    apply(&mut after, event.clone());
    to_text(&Stored::<Event, _>::Whole(after))
}

impl Held {
    fn start(kind: &str, setup: &str) -> Result<Held, String> {
        let unknown = "its setup is in no known form";
        Ok(match kind {
            GAME => {
                let game = Match::new(from_text(setup).ok_or(unknown)?);
                Held::Game(Box::new(game.map_err(|bad| bad.to_string())?))
            }
            CLASS => Held::Class(from_text(setup).ok_or(unknown)?),
            BOARD => Held::Board(SharedBoard::default()),
            _ => return Err(unknown.into()),
        })
    }

    pub fn number(&self) -> u32 {
        match self {
            Held::Game(game) => game.number(),
            Held::Class(class) => class.number(),
            Held::Board(board) => board.number(),
        }
    }

    /// It sets `replaces_log` too, where the log has grown long or the entry outdates it.
    pub fn text_of(&self, entry: &Entry, replaces_log: &mut bool) -> String {
        match (self, entry) {
            (Held::Class(class), Entry::Class(event)) => {
                *replaces_log |= event.number.is_multiple_of(LONGEST_LOG_OF_CLASS);
                event_or_whole(event, &**class, Class::apply, *replaces_log)
            }
            (Held::Board(board), Entry::Board(event)) => {
                let is_long = event.number.is_multiple_of(LONGEST_LOG_OF_BOARD);
                *replaces_log = is_long || event.showing.record.is_some();
                event_or_whole(event, board, SharedBoard::apply, *replaces_log)
            }
            (_, Entry::Game(event)) => to_text(event),
            _ => unreachable!("an entry is decided by what the room holds"),
        }
    }

    pub fn apply(&mut self, entry: Entry) -> Result<(), String> {
        let number = entry.number();
        match (self, entry) {
            (held, _) if number != held.number() + 1 => return Err(missing(held)),
            (Held::Game(game), Entry::Game(event)) => {
                let applied = game.apply(event);
                applied.map_err(|refused| format!("event {number}: {refused}"))?;
            }
            (Held::Class(class), Entry::Class(event)) => class.apply(event),
            (Held::Board(board), Entry::Board(event)) => board.apply(event),
            (held, _) => return Err(missing(held)),
        }
        Ok(())
    }

    pub fn replay(&mut self, texts: &[String]) -> Result<(), String> {
        for text in texts {
            match self.read(text).ok_or_else(|| missing(self))? {
                Stored::Event(entry) => self.apply(entry)?,
                Stored::Whole(held) => *self = held,
            }
        }
        Ok(())
    }

    fn read(&self, text: &str) -> Option<Stored<Entry, Held>> {
        Some(match self {
            Held::Game(_) => Stored::Event(Entry::Game(from_text(text)?)),
            Held::Class(_) => match from_text(text)? {
                Stored::Event(event) => Stored::Event(Entry::Class(event)),
                Stored::Whole(class) => Stored::Whole(Held::Class(class)),
            },
            Held::Board(_) => match from_text(text)? {
                Stored::Event(event) => Stored::Event(Entry::Board(event)),
                Stored::Whole(board) => Stored::Whole(Held::Board(board)),
            },
        })
    }
}

fn missing(held: &Held) -> String {
    format!(
        "event {} is missing, or in no known form",
        held.number() + 1
    )
}

pub struct Contents {
    pub serial: u64,
    pub keep_until: Millis,
    /// A shared board's owner has Black's, and its guests have White's.
    pub seats: ByColor<SecretHash>,
    /// The class that it belongs to, which says who may come in.
    pub class: Option<RoomId>,
    pub held: Held,
    /// The match's, kept at hand because every open room is asked for it four times a second.
    pub deadline: Option<Millis>,
    pub last_event_at: Option<Millis>,
}

impl Contents {
    pub fn replayed(
        serial: u64,
        record: RoomRecord,
        events: &[String],
    ) -> Result<Contents, String> {
        let mut contents = Contents {
            serial,
            keep_until: record.keep_until,
            seats: record.seats,
            class: record.class,
            held: Held::start(&record.kind, &record.setup)?,
            deadline: None,
            last_event_at: None,
        };
        contents.held.replay(events)?;
        contents.note_times();
        Ok(contents)
    }

    pub fn note_times(&mut self) {
        if let Held::Game(game) = &self.held {
            self.deadline = game.deadline();
            self.last_event_at = game.events().last().map(|event| event.at);
        }
    }

    pub fn game(&self) -> Result<&Match, Problem> {
        match &self.held {
            Held::Game(game) => Ok(game),
            _ => Err(Problem::NoRoom),
        }
    }

    pub fn seat_of(&self, hash: &SecretHash) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.seats[color] == *hash)
    }

    pub fn keep_until_after(&self, entry: &Entry, limits: &Limits) -> Millis {
        let keep_until = match entry {
            Entry::Game(event) => {
                let had_begun = self.game().is_ok_and(Match::has_begun);
                limits.keep_until(event.at, had_begun || matches!(event.act, Act::Move { .. }))
            }
            Entry::Class(event) => limits.keep_class_until(event.at),
            Entry::Board(event) => limits.keep_until(event.at, true),
        };
        keep_until.max(self.keep_until)
    }
}
