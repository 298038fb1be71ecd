//! Pandanet's UGF and UGI, with the variations and comments of a review.

mod header;

use header::{parse_color, read_header, setting};

use super::{Loaded, ReadError, WarningCode, limits};
use crate::color::{ByColor, Color};
use crate::point::{Point, PointSet};
use crate::record::NodeId;
use crate::text::{after_prefix, first_number, lines, plain_line, take_field, take_number};

pub(super) fn is_signature(line: &str) -> bool {
    line.eq_ignore_ascii_case("[Header]")
}

pub(super) fn read(text: &str) -> Result<Loaded, ReadError> {
    let mut reader = Reader {
        game: read_header(text)?,
        counts_from_top: setting(text, "CoordinateType=").1 == "JPN",
        setup: Default::default(),
        last: NodeId::ROOT,
        moves: vec![NodeId::ROOT],
        forks: Vec::new(),
        review_nodes: Vec::new(),
        largest_number: text.len(),
        commented: None,
    };
    let mut section = "";
    let mut has_data = false;
    let mut last_line = 1;
    for (number, line) in lines(text) {
        last_line = number;
        if let [b'[', name @ .., b']'] = line.as_bytes()
            && name.iter().all(u8::is_ascii_alphabetic)
        {
            section = line;
            reader.commented = None;
            has_data |= line.eq_ignore_ascii_case("[Data]");
            continue;
        }
        let is_in = |name: &str| section.eq_ignore_ascii_case(name);
        let is_understood = if line.is_empty() || is_in("[Header]") {
            true
        } else if is_in("[Data]") {
            reader.read_move(line)?
        } else if is_in("[Figure]") {
            reader.read_figure(line)
        } else if is_in("[ReviewNode]") {
            reader.read_review_node(line)?
        } else {
            is_in("[ReviewComment]") && reader.read_review_comment(line)
        };
        if !is_understood {
            reader.game.warn_at(WarningCode::SkippedText, number);
        }
    }
    if !has_data {
        let cause = format_args!("this UGF file ends before its moves, which follow [Data]");
        return Err(ReadError::malformed(last_line, cause));
    }
    let stated_moves = first_number(setting(text, "Moves=").1).unwrap_or(0);
    let is_cut_in_moves = section.eq_ignore_ascii_case("[Data]") && expects_more(text);
    let is_cut_in_text = section.eq_ignore_ascii_case("[Figure]") && reader.commented.is_some();
    if is_cut_in_moves
        || is_cut_in_text
        || stated_moves >= reader.moves.len() + reader.setup.black.len()
        || !reader.forks.is_empty()
    {
        reader.game.warn_at(WarningCode::CutOff, last_line);
    }
    Ok(reader.finish())
}

/// UGF has no mark for its end. But a move has at least three fields, and the programs that
/// state a version go on with another section after the last one.
fn expects_more(text: &str) -> bool {
    let last_line = lines(text).filter(|(_, line)| !line.is_empty()).last();
    let is_half_move = last_line.is_some_and(|(_, line)| line.split(',').count() < 3);
    is_half_move || !setting(text, "Ver=").1.is_empty()
}

struct Reader {
    game: Loaded,
    counts_from_top: bool,
    setup: ByColor<PointSet>,
    last: NodeId,
    /// The game's own nodes by their move numbers.
    moves: Vec<NodeId>,
    /// Where each open variation of the review left its line.
    forks: Vec<NodeId>,
    /// The review's nodes by their numbers.
    review_nodes: Vec<Option<NodeId>>,
    /// Keeps that table in proportion to the file.
    largest_number: usize,
    commented: Option<NodeId>,
}

impl Reader {
    /// Lines count from 1. A pass is written as a point off the board.
    fn point(&self, column: usize, row: usize) -> Option<Point> {
        let size = self.game.record.size();
        let row = match self.counts_from_top {
            true => row.checked_sub(1),
            false => usize::from(size.height()).checked_sub(row),
        };
        size.point(column.checked_sub(1)?, row?)
    }

    /// `QP,B1,1,0`: the point, the player, the move number and the time.
    fn read_move(&mut self, mut line: &str) -> Result<bool, ReadError> {
        let place = take_field(&mut line, ",").as_bytes();
        let (&[column, row], Some(color)) = (place, parse_color(take_field(&mut line, ","))) else {
            return Ok(false);
        };
        let count = |letter: u8| usize::from(letter.to_ascii_uppercase().wrapping_sub(b'A')) + 1;
        let point = self.point(count(column), count(row));
        if first_number(line) != Some(0) {
            self.last = self.game.add_move(self.last, color, point)?;
            self.moves.push(self.last);
        } else if let Some(point) = point {
            self.setup[color.opponent()].remove(point);
            self.setup[color].insert(point);
        }
        Ok(true)
    }

    /// `NODE,2,1,17,16`: its number, the colour and the point. The main line repeats the moves.
    fn read_review_node(&mut self, mut line: &str) -> Result<bool, ReadError> {
        let kind = take_field(&mut line, ",");
        let mut next = || take_number(&mut line);
        match (kind.as_bytes(), [next(), next(), next(), next()]) {
            (b"VARIATION", _) if !self.review_nodes.is_empty() => {
                self.forks.push(self.last);
                limits::NODES.check(self.forks.len())?;
            }
            (b"VARIATIONEND", _) => self.last = self.forks.pop().unwrap_or(self.last),
            (b"NODE", [Some(number), Some(color), Some(column), Some(row)])
                if number <= self.largest_number =>
            {
                let played = self.game.record.first_child(self.last);
                self.last = match color {
                    _ if self.review_nodes.is_empty() => NodeId::ROOT,
                    // A variation never lengthens the game itself.
                    1 | 2
                        if !self.forks.is_empty()
                            && (played.is_some() || self.is_in_variation()) =>
                    {
                        let point = self.point(column, row);
                        self.game
                            .add_move(self.last, Color::BOTH[color - 1], point)?
                    }
                    1 | 2 => played.unwrap_or(self.last),
                    _ => self.last,
                };
                if self.review_nodes.len() <= number {
                    self.review_nodes.resize(number + 1, None);
                }
                self.review_nodes[number] = Some(self.last);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn is_in_variation(&self) -> bool {
        self.forks.first() != Some(&self.last)
    }

    /// A comment on a move runs from `.Text,41` to `.EndText`. Diagrams are not read.
    fn read_figure(&mut self, line: &str) -> bool {
        if let Some(number) = after_prefix(line, ".Text,") {
            let node = first_number(number).and_then(|number| self.moves.get(number));
            self.commented = node.copied();
            return self.commented.is_some();
        }
        if line == ".EndText" {
            return self.commented.take().is_some();
        }
        after_prefix(line, ".#").is_none() && self.add_to_comment(line)
    }

    fn read_review_comment(&mut self, line: &str) -> bool {
        if let Some(number) = after_prefix(line, ".Comment,") {
            let node = first_number(number).and_then(|number| self.review_nodes.get(number));
            self.commented = node.copied().flatten();
            return self.commented.is_some();
        }
        self.add_to_comment(line)
    }

    fn add_to_comment(&mut self, line: &str) -> bool {
        let Some(id) = self.commented else {
            return false;
        };
        let node = &mut self.game.record[id];
        let line = plain_line(line);
        match node.properties.iter_mut().find(|known| known.id == "C") {
            Some(comment) => {
                comment.values[0].push('\n');
                comment.values[0].push_str(&line);
            }
            None => node.set_text("C", &line),
        }
        true
    }

    fn finish(mut self) -> Loaded {
        let handicap = self.game.record.handicap();
        let root = self.game.record.root_mut();
        root.set_points("AB", self.setup.black);
        root.set_points("AW", self.setup.white);
        let has_stones = root.has_setup();
        let first = self.game.record.first_child(NodeId::ROOT);
        let first = first.and_then(|id| self.game.record[id].play);
        if !has_stones && handicap >= 2 && first.is_some_and(|play| play.color == Color::White) {
            self.game.place_handicap(handicap as usize);
            self.game
                .warn(WarningCode::AddedHandicap, &handicap.to_string());
        }
        self.game
    }
}
