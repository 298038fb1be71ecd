//! What a file as a whole says about its problems. It is noted in each record, so that it
//! outlasts being saved by Tengen or taken out of its collection.

use crate::formats::Loaded;
use crate::record::{Habit, Record};
use crate::text::has_any;

pub(super) fn note_program(record: &mut Record) {
    let program = record.root().text("AP").unwrap_or_default();
    if has_any(program, "EasyGo") {
        note(record, Habit::MainLine);
    }
}

/// In a collection that marks wrong lines, a problem with no such mark has only right ones.
pub(super) fn note_collection(games: &mut [Loaded]) {
    let marks_wrong_lines = |game: &Loaded| game.record.marks_wrong_lines();
    if games.len() > 1 && games.iter().any(marks_wrong_lines) {
        for game in games.iter_mut().filter(|game| !marks_wrong_lines(game)) {
            note(&mut game.record, Habit::Unmarked);
        }
    }
}

fn note(record: &mut Record, habit: Habit) {
    if record.habit().is_none() {
        record.root_mut().set_habit(habit);
    }
}
