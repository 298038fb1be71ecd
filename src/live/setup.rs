//! What is settled before a match begins.

use serde::{Deserialize, Serialize};

use super::clock::{LONGEST_TIME, MOST_COUNTED, TimeControl};
use super::{LONGEST_NAME, MOST_EVENTS, Millis};
use crate::color::ByColor;
use crate::formats::read_saved;
use crate::point::{BadSize, Size};
use crate::rules::{Points, Rules};
use crate::session::{BadGame, NewGame, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(
    untagged,
    expecting = "size must be a number of lines, or a width and a height as in [9, 13]"
)]
pub enum BoardSize {
    Square(usize),
    Oblong(usize, usize),
}

/// What is left out is as in `new Game()`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Setup {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<BoardSize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub komi: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub free_handicap: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capture_target: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub white: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// Whether both may have hints, estimates and the coach during play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
    /// When the server made it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub created: Option<Millis>,
    /// In a game by link, the SGF that it goes on from, in place of the board and the terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    #[error(transparent)]
    Size(#[from] BadSize),
    #[error("unknown rules: choose one of {}", Rules::ALL.map(|rules| rules.name).join(", "))]
    Rules,
    #[error("komi must lie within ±{}", Points::LIMIT)]
    Komi,
    #[error(transparent)]
    Handicap(#[from] BadGame),
    #[error("a name is one line of up to {LONGEST_NAME} characters")]
    Name,
    #[error(
        "a clock needs at least a second of main time or of each period, at most {LONGEST_TIME} seconds \
         of any time, and 1 to {MOST_COUNTED} periods or stones"
    )]
    Clock,
    #[error("a match cannot begin from this record")]
    Record,
    #[error("a match has room for {MOST_EVENTS} events")]
    TooLong,
}

impl BadSetup {
    /// The name that programs see.
    pub fn code(&self) -> &'static str {
        match self {
            BadSetup::Size(_) => "bad-size",
            BadSetup::Rules => "bad-rules",
            BadSetup::Komi => "bad-komi",
            BadSetup::Handicap(_) => "bad-handicap",
            BadSetup::Name => "bad-name",
            BadSetup::Clock => "bad-clock",
            BadSetup::Record => "bad-record",
            BadSetup::TooLong => "too-many-events",
        }
    }
}

pub(super) fn is_name(text: &str) -> bool {
    text.chars().count() <= LONGEST_NAME && !text.contains(char::is_control)
}

pub(super) fn first_game_of(sgf: &str) -> Result<Session, BadSetup> {
    let games = read_saved(sgf).map_err(|_| BadSetup::Record)?.games;
    let first = games.into_iter().next().ok_or(BadSetup::Record)?;
    Ok(Session::open(first.record))
}

impl Setup {
    /// Checks what a stranger has sent, and stamps it. The defaults are written out, so that a
    /// stored game does not change with them.
    pub fn for_server(self, now: Millis) -> Result<Setup, BadSetup> {
        if self.record.is_some() {
            return Err(BadSetup::Record);
        }
        let session = self.start()?;
        let (size, terms) = (session.size(), session.game().terms());
        Ok(Setup {
            size: Some(BoardSize::Oblong(size.width().into(), size.height().into())),
            rules: Some(terms.rules.name.to_owned()),
            komi: Some(terms.komi.into()),
            created: Some(now),
            ..self
        })
    }

    pub(super) fn names(&self) -> ByColor<String> {
        let name = |given: &Option<String>| given.as_deref().unwrap_or_default().trim().to_owned();
        ByColor {
            black: name(&self.black),
            white: name(&self.white),
        }
    }

    pub(super) fn start(&self) -> Result<Session, BadSetup> {
        let names = self.names();
        if !is_name(&names.black) || !is_name(&names.white) {
            return Err(BadSetup::Name);
        }
        if self.clock.is_some_and(|clock| !clock.is_playable()) {
            return Err(BadSetup::Clock);
        }
        match &self.record {
            Some(sgf) => Ok(first_game_of(sgf)?.as_played()),
            None => Ok(Session::new(&self.new_game()?)?),
        }
    }

    fn new_game(&self) -> Result<NewGame, BadSetup> {
        let size = match self.size {
            Some(BoardSize::Square(lines)) => Size::square(lines)?,
            Some(BoardSize::Oblong(width, height)) => Size::new(width, height)?,
            None => Size::STANDARD,
        };
        let rules = match &self.rules {
            Some(name) => Rules::named(&name.to_ascii_lowercase()).ok_or(BadSetup::Rules)?,
            None => Rules::JAPANESE,
        };
        let komi = self
            .komi
            .map(|komi| Points::from_f64(komi).ok_or(BadSetup::Komi));
        Ok(NewGame {
            komi: komi.transpose()?,
            handicap: self.handicap.unwrap_or(0),
            places_freely: self.free_handicap.unwrap_or(false),
            ..NewGame::new(
                size,
                rules.with_capture_target(self.capture_target.unwrap_or(1)),
            )
        })
    }
}
