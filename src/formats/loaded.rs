//! A game as it was read, and the steps that all readers share in building one.

use super::ReadError;
use super::limits::{self, Room};
use crate::board::Position;
use crate::color::Color;
use crate::game::{Outcome, Play};
use crate::point::{Move, Point, Size};
use crate::record::{Node, NodeId, Record};
use crate::rules::{Points, ThirdStone, fixed_handicap};
use crate::text::{excerpt, plain_line, take_number};

/// A record, with whatever had to be repaired or guessed to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    pub record: Record,
    pub warnings: Vec<Warning>,
}

/// A repair or a guess. The detail is in no language: see each code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    pub code: WarningCode,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum WarningCode {
    /// The file names no encoding, or a false one. Detail: the encoding that was used.
    GuessedEncoding,
    /// Some bytes are no characters. Detail: the encoding that was used.
    DamagedText,
    /// Text that is no part of the game was left out. Detail: its line.
    SkippedText,
    /// The file ends before the game does. Detail: the last line.
    CutOff,
    /// A semicolon or an escape was missing. Detail: the line.
    RepairedSyntax,
    /// A value made no sense or stood twice; such a move became a pass. Detail: `B[zz]`.
    DroppedValue,
    /// A value was in a server's own units, or in prose. Detail: `KM[375] → KM[7.5]`.
    ConvertedValue,
    /// The file has a placeholder for the komi. Detail: the komi that was assumed.
    GuessedKomi,
    /// The handicap stones were missing. Detail: their number.
    AddedHandicap,
    /// The game is counted as Japanese. Detail: the rules that the file names.
    UnknownRules,
    /// One game of a collection is not Go, or its board is too large. It is kept
    /// for saving, and shows no moves. Detail: `GM[2]` or `SZ[37]`.
    Unplayable,
    /// The file's rules have a part that the count leaves out. Detail: `group-tax` or `button`.
    UncountedRule,
    /// A file of a zip gave no game. The first game has this warning. Detail: the file's name.
    SkippedFile,
}

impl Loaded {
    pub(super) fn new(size: Size) -> Loaded {
        Loaded {
            record: Record::new(size),
            warnings: Vec::new(),
        }
    }

    /// A square board of the size that this line of the file gives.
    pub(super) fn square(lines: usize, line: u32) -> Result<Loaded, ReadError> {
        let size = Size::square(lines).map_err(|size| ReadError::bad_size(size, line))?;
        Ok(Loaded::new(size))
    }

    pub(super) fn from_position(position: &Position) -> Loaded {
        let mut game = Loaded::new(position.size());
        let empty = Position::new(position.size());
        game.record.root_mut().set_setup(&empty, position);
        game
    }

    /// Only the first few of a kind are kept.
    pub(super) fn warn(&mut self, code: WarningCode, detail: &str) {
        const MOST_OF_A_KIND: usize = 3;
        let mut count = 0;
        for known in &self.warnings {
            if known.code == code {
                count += 1;
                if count == MOST_OF_A_KIND || known.detail == detail {
                    return;
                }
            }
        }
        let detail = detail.to_owned();
        self.warnings.push(Warning { code, detail });
    }

    /// Only the first line of a kind is kept.
    pub(super) fn warn_at(&mut self, code: WarningCode, line: u32) {
        if !self.warnings.iter().any(|known| known.code == code) {
            self.warn(code, &line.to_string());
        }
    }

    pub(super) fn warn_dropped(&mut self, id: &str, value: &str) {
        let detail = format!("{}[{}]", excerpt(id), excerpt(value));
        self.warn(WarningCode::DroppedValue, &detail);
    }

    /// Sets one line of game information. With empty text, the property goes.
    pub(super) fn set_info(&mut self, id: &str, text: &str) {
        self.record.root_mut().set_text(id, &plain_line(text));
    }

    pub(super) fn set_player(&mut self, color: Color, name: &str, rank: &str) {
        let (name_id, rank_id) = match color {
            Color::Black => ("PB", "BR"),
            Color::White => ("PW", "WR"),
        };
        self.set_info(name_id, name);
        self.set_info(rank_id, rank);
    }

    pub(super) fn set_komi(&mut self, komi: Option<Points>) {
        if let Some(komi) = komi.filter(|komi| komi.abs() <= Points::whole(Points::LIMIT)) {
            self.set_info("KM", &komi.to_string());
        }
    }

    pub(super) fn set_outcome(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome {
            self.set_info("RE", &outcome.to_string());
        }
    }

    /// Takes a date from text that gives year, month and day, with separators or as `20170316`.
    pub(super) fn set_date(&mut self, mut text: &str) {
        let mut next = || take_number(&mut text).unwrap_or(0);
        let (year, month, day) = match next() {
            year @ ..10_000 => (year, next(), next()),
            joined => (joined / 10_000, joined / 100 % 100, joined % 100),
        };
        if year >= 1000 && (1..=12).contains(&month) && (1..=31).contains(&day) {
            self.set_info("DT", &format!("{year}-{month:02}-{day:02}"));
        }
    }

    /// States the handicap and places its stones, as the Korean and Chinese servers do.
    pub(super) fn place_handicap(&mut self, count: usize) {
        if count < 2 {
            return;
        }
        let text = count.to_string();
        match fixed_handicap(self.record.size(), count as u32, ThirdStone::UpperLeft) {
            Some(stones) => {
                self.set_info("HA", &text);
                self.record.root_mut().set_points("AB", stones);
            }
            None => self.warn_dropped("HA", &text),
        }
    }

    /// With no point, the move is a pass.
    pub(super) fn add_move(
        &mut self,
        parent: NodeId,
        color: Color,
        point: Option<Point>,
    ) -> Result<NodeId, ReadError> {
        limits::NODES.check(self.record.capacity() + 1)?;
        let action = point.map_or(Move::Pass, Move::Play);
        Ok(self
            .record
            .add(parent, Node::with_play(Play { color, action })))
    }
}

/// The games of a file so far, within the limits.
#[derive(Default)]
pub(super) struct Games {
    pub list: Vec<Loaded>,
    /// In a position format, the stones are nearly all the values.
    root_values: usize,
    room: Room,
}

impl Games {
    pub fn within(room: Room) -> Games {
        Games {
            room,
            ..Games::default()
        }
    }

    pub fn add(&mut self, game: Loaded) -> Result<(), ReadError> {
        for property in &game.record.root().properties {
            self.root_values += property.values.len();
        }
        self.list.push(game);
        limits::VALUES.within(self.room).check(self.root_values)?;
        limits::GAMES.within(self.room).check(self.list.len())
    }
}
