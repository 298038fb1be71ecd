//! Move numbers on stones, on a live board and in a printed figure.

use super::Session;
use super::markup::Label;
use crate::board::Position;
use crate::game::Play;
use crate::point::{Point, PointMap};

/// Which moves show their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// How many of the latest moves.
    pub moves: usize,
    /// As in a book: captured stones stay, and a point shows the first move made on it.
    pub is_figure: bool,
}

/// A move that a figure cannot show on the board, as in "12 at 7".
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Footnote {
    pub number: u32,
    /// The number on the stone there, or the point's name. `None` for a pass.
    pub at: Option<String>,
}

pub(super) struct Figure {
    pub position: Position,
    pub numbers: Vec<Label>,
    pub footnotes: Vec<Footnote>,
}

impl Session {
    pub(super) fn figure(&self, numbering: Numbering) -> Figure {
        let moves = self.numbered_moves(numbering.moves);
        let mut position = self.position();
        let mut numbers: PointMap<Option<u32>> = PointMap::filled(None);
        let mut footnotes = Vec::new();
        if numbering.is_figure {
            let mut earlier = self.game().clone();
            earlier.rewind(earlier.steps().saturating_sub(moves.len()));
            position = earlier.position();
        }
        for &(number, Play { color, action }) in &moves {
            match action.point() {
                Some(point) if !numbering.is_figure => {
                    numbers[point] = position.stone(point).map(|_| number);
                }
                Some(point) if position.stone(point).is_none() => {
                    position.set(point, Some(color));
                    numbers[point] = Some(number);
                }
                place if numbering.is_figure => {
                    let at = place.map(|point| self.name_in_figure(point, numbers[point]));
                    footnotes.push(Footnote { number, at });
                }
                _ => {}
            }
        }
        let label_at = |point| {
            let text = numbers[point]?.to_string();
            Some(Label { point, text })
        };
        Figure {
            position,
            numbers: position.occupied().iter().filter_map(label_at).collect(),
            footnotes,
        }
    }

    fn name_in_figure(&self, point: Point, number: Option<u32>) -> String {
        number.map_or_else(|| self.size().name(point), |number| number.to_string())
    }

    /// The latest moves since stones were last set up, numbered as `MN` asks.
    fn numbered_moves(&self, most: usize) -> Vec<(u32, Play)> {
        let mut moves = Vec::new();
        if most == 0 {
            return moves;
        }
        let mut next_number: u32 = 1;
        for &id in &self.cursor.line()[..=self.cursor.depth()] {
            let node = &self.record[id];
            let is_new_position = node.play.is_none() && node.turn().is_some();
            if node.has_setup() || is_new_position {
                moves.clear();
            }
            if is_new_position {
                next_number = 1;
            }
            if let Some(number) = node.text("MN").and_then(|text| text.parse().ok()) {
                next_number = number;
            }
            if let Some(play) = node.play {
                moves.push((next_number, play));
                next_number = next_number.saturating_add(1);
            }
        }
        moves.split_off(moves.len().saturating_sub(most))
    }
}
