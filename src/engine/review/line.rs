//! The moves that are reviewed.

use crate::game::{Game, Play};

#[derive(Clone)]
pub struct Line {
    /// The line, cut wherever stones are set up. Each game stands at the end of its stretch.
    stretches: Vec<Game>,
    /// Each move with the stretch that holds it, and how many moves of that come before it.
    plays: Vec<(Play, usize, usize)>,
}

impl Line {
    /// There must be at least one stretch.
    pub fn new(stretches: Vec<Game>) -> Line {
        let mut plays = Vec::new();
        for (stretch, game) in stretches.iter().enumerate() {
            let moves = game.moves_since_setup().2.into_iter().enumerate();
            plays.extend(moves.map(|(before, play)| (play, stretch, before)));
        }
        Line { stretches, plays }
    }

    pub(super) fn moves(&self) -> usize {
        self.plays.len()
    }

    pub(super) fn play(&self, index: usize) -> Option<Play> {
        self.plays.get(index).map(|(play, ..)| *play)
    }

    pub(super) fn end(&self) -> &Game {
        &self.stretches[self.stretches.len() - 1]
    }

    /// The position before the move with this index, or after the last.
    pub(super) fn game_at(&self, index: usize) -> Game {
        let Some(&(_, stretch, before)) = self.plays.get(index) else {
            return self.end().clone();
        };
        let mut game = self.stretches[stretch].clone();
        game.rewind(before);
        game
    }
}
