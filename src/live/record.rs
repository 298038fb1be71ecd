//! A match as a game record, with its players and its times.

use time::OffsetDateTime;

use super::Millis;
use super::clock::Reading;
use super::state::Match;
use crate::color::Color;
use crate::formats::write_sgf;
use crate::record::{Node, NodeId};

fn date_of(moment: Millis) -> Option<String> {
    let seconds = i64::try_from(moment / 1000).ok()?;
    Some(
        OffsetDateTime::from_unix_timestamp(seconds)
            .ok()?
            .date()
            .to_string(),
    )
}

fn write_clock(node: &mut Node, by: Color, clock: Reading) {
    let (left, count) = match by {
        Color::Black => ("BL", "OB"),
        Color::White => ("WL", "OW"),
    };
    node.set_text(left, &clock.left.div_ceil(1000).to_string());
    node.set(count, clock.count.iter().map(u32::to_string).collect());
}

impl Match {
    pub fn sgf(&self) -> String {
        let mut record = self.session.record().clone();
        let root = record.root_mut();
        for (property, player) in [("PB", &self.players.black), ("PW", &self.players.white)] {
            if !player.name.is_empty() {
                root.set_text(property, &player.name);
            }
        }
        if let Some(date) = self.setup.created.and_then(date_of) {
            root.set_text("DT", &date);
        }
        if let Some(control) = self.setup.clock {
            let (main, overtime) = control.record_texts();
            root.set_text("TM", &main);
            root.set_text("OT", &overtime);
        }
        let line: Vec<NodeId> = record.line_from(NodeId::ROOT).collect();
        for (&id, made) in line.iter().rev().zip(self.moves.iter().rev()) {
            if let Some(clock) = made.clock {
                write_clock(&mut record[id], made.by, clock);
            }
        }
        write_sgf(&record)
    }
}
