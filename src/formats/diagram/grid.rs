//! The rows and edges of a diagram, and where on a board they lie.

use crate::formats::ReadError;
use crate::point::{BadSize, Point, Size};
use crate::text::take_digits;

/// What stands at a point of a diagram.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Symbol(u8),
    /// Counted from 1 within the diagram.
    Move(u8),
}

/// The extent of a diagram across or down.
#[derive(Clone, Copy, Default)]
struct Span {
    length: usize,
    has_near_edge: bool,
    has_far_edge: bool,
}

#[derive(Default)]
pub(super) struct Grid {
    /// In reading order.
    pub cells: Vec<Cell>,
    across: Span,
    down: Span,
}

/// Whether a line is the top or bottom edge.
pub(super) fn is_edge(line: &str) -> bool {
    let is_frame = |byte| matches!(byte, b'-' | b'+' | b'|' | b' ');
    line.bytes().all(is_frame) && (line.contains('-') || line.trim().len() > 2)
}

impl Grid {
    pub fn is_closed(&self) -> bool {
        self.down.has_far_edge
    }

    pub fn width(&self) -> usize {
        self.across.length
    }

    pub fn add_line(&mut self, line: &str, number: u32) -> Result<(), ReadError> {
        if is_edge(line) {
            self.down.add_edge(self.cells.is_empty());
            return Ok(());
        }
        let start = self.cells.len();
        let is_spaced = line.as_bytes().contains(&b' ');
        let mut rest = line;
        while let Some(symbol) = rest.chars().next() {
            let mut after = rest.get(symbol.len_utf8()..).unwrap_or_default();
            match symbol {
                '|' | '-' => self.across.add_edge(self.cells.len() == start),
                // Amid the points it is a star point, as it is where the first row has no edge.
                '+' if self.cells.len() == start && (start == 0 || self.across.has_near_edge) => {
                    self.across.add_edge(true);
                }
                '+' if after.is_empty() && (start == 0 || self.across.has_far_edge) => {
                    self.across.add_edge(false);
                }
                '1'..='9' if is_spaced => {
                    after = rest;
                    let count = take_digits(&mut after).unwrap_or(1);
                    self.cells.push(Cell::Move(count.min(u8::MAX.into()) as u8));
                }
                '0' => self.cells.push(Cell::Move(10)),
                '1'..='9' => self.cells.push(Cell::Move(symbol as u8 - b'0')),
                '!'..='~' => self.cells.push(Cell::Symbol(symbol as u8)),
                _ if symbol.is_whitespace() => {}
                _ => self.cells.push(Cell::Symbol(b'?')),
            }
            rest = after;
        }
        let (width, height) = (self.cells.len() - start, self.down.length + 1);
        if width == 0 {
            return Ok(());
        }
        if start > 0 && width != self.width() {
            let first = self.width();
            return Err(ReadError::malformed(
                number,
                format_args!("row {height} has {width} points, but the first row has {first}"),
            ));
        }
        (self.across.length, self.down.length) = (width, height);
        Size::new(width, height).map_err(|size| ReadError::bad_size(size, number))?;
        Ok(())
    }

    /// The board, and the point of the first cell. Where an edge is missing, the board goes on.
    pub fn place(&self, stated_lines: Option<usize>) -> Result<(Size, Point), BadSize> {
        let whole_side = self.across.whole().or(self.down.whole());
        let usual = stated_lines.or(whole_side).unwrap_or(19);
        let (width, left) = self.across.place(usual);
        let (height, top) = self.down.place(usual);
        Ok((Size::new(width, height)?, Point::new(left as u8, top as u8)))
    }
}

impl Span {
    fn add_edge(&mut self, is_near: bool) {
        self.has_near_edge |= is_near;
        self.has_far_edge |= !is_near;
    }

    fn whole(self) -> Option<usize> {
        (self.has_near_edge && self.has_far_edge).then_some(self.length)
    }

    /// The lines of the board this way, and how many lie before the diagram.
    fn place(self, usual: usize) -> (usize, usize) {
        let lines = self.whole().unwrap_or(usual.max(self.length));
        let spare = lines - self.length;
        match (self.has_near_edge, self.has_far_edge) {
            (true, _) => (lines, 0),
            (false, true) => (lines, spare),
            (false, false) => (lines, spare / 2),
        }
    }
}
