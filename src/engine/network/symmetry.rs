//! The ways of turning and mirroring a board that leave its shape as it was.

use crate::point::Size;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry(usize);

impl Symmetry {
    /// A square has eight, and any other rectangle four.
    pub fn count(size: Size) -> usize {
        if size.width() == size.height() { 8 } else { 4 }
    }

    /// Any number will do. Zero leaves the board as it is.
    pub fn numbered(number: usize, size: Size) -> Symmetry {
        Symmetry(number % Symmetry::count(size))
    }

    /// Turns values that come in reading order. One beyond the board, for the pass, stays last.
    pub fn apply<T: Copy>(self, size: Size, values: &[T]) -> Vec<T> {
        let mut turned = values.to_vec();
        for (to, from) in self.sources(size).enumerate() {
            turned[to] = values[from];
        }
        turned
    }

    pub fn undo<T: Copy>(self, size: Size, turned: &[T]) -> Vec<T> {
        let mut values = turned.to_vec();
        for (to, from) in self.sources(size).enumerate() {
            values[from] = turned[to];
        }
        values
    }

    fn sources(self, size: Size) -> impl Iterator<Item = usize> {
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        (0..size.area()).map(move |index| {
            let (mut row, mut column) = (index / width, index % width);
            if self.0 & 1 != 0 {
                column = width - 1 - column;
            }
            if self.0 & 2 != 0 {
                row = height - 1 - row;
            }
            if self.0 & 4 != 0 {
                (row, column) = (column, row);
            }
            row * width + column
        })
    }
}
