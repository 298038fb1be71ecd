//! How a record marks the right lines of a problem, where its nodes alone do not tell.

use super::{Node, Record};

/// Tengen's own property, in the root.
const PROPERTY: &str = "XP";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Habit {
    /// It is no problem, whatever its moves and marks.
    Position,
    /// Only `TE` marks a right line. This is what Tengen writes.
    Marked,
    /// The main line is right, besides those that are marked.
    MainLine,
    /// Every line is right that is not marked wrong.
    Unmarked,
}

const NAMES: [(Habit, &str); 4] = [
    (Habit::Position, "position"),
    (Habit::Marked, "marked"),
    (Habit::MainLine, "main"),
    (Habit::Unmarked, "unmarked"),
];

impl Node {
    pub(crate) fn set_habit(&mut self, habit: Habit) {
        self.set_text(PROPERTY, NAMES[habit as usize].1);
    }
}

impl Record {
    pub(crate) fn habit(&self) -> Option<Habit> {
        let name = self.root().text(PROPERTY)?;
        let found = NAMES.iter().find(|(_, known)| *known == name);
        found.map(|&(habit, _)| habit)
    }

    pub(crate) fn marks_wrong_lines(&self) -> bool {
        self.nodes().any(|id| self[id].has("WV"))
    }
}
