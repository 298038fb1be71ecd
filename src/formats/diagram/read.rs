//! Diagrams to records: numbered stones become moves, and a partial board a view.

use super::MARKS;
use super::grid::{Cell, Grid, is_edge};
use crate::board::Position;
use crate::color::Color;
use crate::formats::loaded::Games;
use crate::formats::typed::as_drawn;
use crate::formats::{Loaded, ReadError, WarningCode};
use crate::point::{Point, PointSet};
use crate::record::{Node, NodeId, point_text};
use crate::text::{first_number, lines, slice, take_digits, take_field};

const MOST_HIDDEN_MOVES: usize = 20;

pub(in crate::formats) fn is_signature(line: &str) -> bool {
    drawing_in(line).is_some()
}

/// What follows the `$$` of a line. Forums put tags such as `[go]` round a diagram,
/// and `>` before one that is quoted.
fn drawing_in(line: &str) -> Option<&str> {
    let (before, drawing) = line.split_once("$$")?;
    let before = as_drawn(before);
    let before = before.trim_end_matches(['>', ' ']);
    let is_framed = before.is_empty() || before.ends_with(']') || before.ends_with("```");
    let end = ["[/", "```"]
        .iter()
        .filter_map(|tag| drawing.find(tag))
        .min();
    is_framed.then(|| slice(drawing, 0, end.unwrap_or(drawing.len())).trim_end())
}

pub(in crate::formats) fn read(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let mut games = Games::default();
    let mut diagram = Diagram::default();
    let mut follows_gap = true;
    for (number, line) in lines(text) {
        follows_gap |= line.contains("]$$");
        let Some(line) = drawing_in(line) else {
            // Some editors paste a blank line after every line.
            if !line.is_empty() {
                std::mem::take(&mut diagram).finish(&mut games)?;
            }
            follows_gap = true;
            continue;
        };
        let drawn = as_drawn(line);
        let content = drawn.trim();
        // Links and arrows follow the rows.
        if let [b'[' | b'{', ..] = content.as_bytes() {
            continue;
        }
        let is_closed = diagram.grid.is_closed();
        let is_heading = (std::mem::take(&mut follows_gap) || is_closed) && !is_drawing(&drawn);
        if is_heading || is_closed {
            std::mem::take(&mut diagram).finish(&mut games)?;
        }
        if is_heading {
            diagram.read_heading(line);
        } else {
            diagram.grid.add_line(content, number)?;
        }
        if diagram.line == 0 {
            diagram.line = number;
        }
    }
    diagram.finish(&mut games)?;
    Ok(games.list)
}

/// Tells an edge or a row from a heading, which a diagram may lack.
fn is_drawing(line: &str) -> bool {
    let content = line.trim().as_bytes();
    let is_word = |pair: &[u8]| pair.iter().all(|&byte| byte > b' ');
    let is_spaced_row = line.len() > content.len() && !content.windows(2).any(is_word);
    let is_plain_row = content.iter().all(|byte| b".,XO ".contains(byte));
    let is_row = content.len() > 1 && (is_spaced_row || is_plain_row);
    is_edge(line) || matches!(content, [b'|', ..]) || is_row
}

#[derive(Default)]
pub(super) struct Diagram<'a> {
    pub line: u32,
    first_player: Option<Color>,
    stated_lines: Option<usize>,
    first_move_number: Option<usize>,
    title: &'a str,
    pub grid: Grid,
}

impl<'a> Diagram<'a> {
    /// `Wc13m41 Title`, with its flags in any order: who plays first, coordinates, the size
    /// and the first move's number.
    fn read_heading(&mut self, line: &'a str) {
        let mut flagged = Diagram::default();
        let mut rest = line;
        loop {
            flagged.stated_lines = take_digits(&mut rest).or(flagged.stated_lines);
            let mut after = slice(rest, 1, rest.len());
            match rest.bytes().next() {
                Some(b'B') => flagged.first_player = Some(Color::Black),
                Some(b'W') => flagged.first_player = Some(Color::White),
                Some(b'c') => {}
                Some(b'm') => flagged.first_move_number = take_digits(&mut after),
                // `$$Black to play` has a title and no flags.
                Some(b'A'..=b'z') => {
                    self.title = line;
                    return;
                }
                _ => break,
            }
            rest = after;
        }
        *self = Diagram {
            title: rest,
            ..flagged
        };
    }

    pub fn finish(&self, games: &mut Games) -> Result<(), ReadError> {
        let cells = &self.grid.cells;
        if cells.is_empty() {
            return Ok(());
        }
        let place = self.grid.place(self.stated_lines);
        let (size, corner) = place.map_err(|size| ReadError::bad_size(size, self.line))?;
        let mut position = Position::new(size);
        let mut markup = Node::default();
        let mut has_unknown_symbol = false;
        for (index, &cell) in cells.iter().enumerate() {
            if let Cell::Symbol(symbol) = cell {
                let point = self.point(corner, index);
                has_unknown_symbol |= !draw(symbol, point, &mut position, &mut markup);
            }
        }

        let mut game = Loaded::from_position(&position);
        game.set_info("GN", self.title);
        if has_unknown_symbol {
            game.warn_at(WarningCode::SkippedText, self.line);
        }
        let last_point = self.point(corner, cells.len() - 1);
        if PointSet::rectangle(corner, last_point) != size.points() {
            let mut view = point_text(corner);
            if last_point != corner {
                view = format!("{view}:{}", point_text(last_point));
            }
            game.set_info("VW", &view);
        }
        if let Some(color) = self.first_player {
            game.record.root_mut().set_turn(color);
        }
        // The marks belong to the picture, which shows the last move.
        let last = self.add_moves(&mut game, corner)?;
        for property in markup.properties {
            game.record[last].properties.push(property);
        }
        games.add(game)
    }

    fn point(&self, corner: Point, index: usize) -> Point {
        let (right, down) = (index % self.grid.width(), index / self.grid.width());
        Point::new(corner.column() + right as u8, corner.row() + down as u8)
    }

    /// A move that is not shown is a pass, unless the title places it: "5 at 1".
    fn add_moves(&self, game: &mut Loaded, corner: Point) -> Result<NodeId, ReadError> {
        let mut places = [None; u8::MAX as usize + 1];
        for (index, &cell) in self.grid.cells.iter().enumerate() {
            if let Cell::Move(count) = cell
                && places[usize::from(count)].replace(index).is_some()
            {
                let cause = format_args!("move {count} stands twice in this diagram");
                return Err(ReadError::malformed(self.line, cause));
            }
        }
        self.place_from_title(&mut places);
        let moves = places.iter().rposition(Option::is_some).unwrap_or(0);
        let shown = places.iter().flatten().count();
        if moves > shown + MOST_HIDDEN_MOVES {
            let cause =
                format_args!("this diagram has a move {moves}, but shows only {shown} moves");
            return Err(ReadError::malformed(self.line, cause));
        }
        let mut last = NodeId::ROOT;
        let mut color = self.first_player.unwrap_or(Color::Black);
        for place in places.iter().skip(1).take(moves) {
            let is_first = last == NodeId::ROOT;
            last = game.add_move(last, color, place.map(|index| self.point(corner, index)))?;
            if let Some(number) = self.first_move_number.filter(|_| is_first) {
                game.record[last].set_text("MN", &number.to_string());
            }
            color = color.opponent();
        }
        Ok(last)
    }

    fn place_from_title(&self, places: &mut [Option<usize>]) {
        let moves_before = self.first_move_number.unwrap_or(1).saturating_sub(1);
        let count_of = |word| {
            let number = first_number(word)?;
            Some(if number > moves_before {
                number - moves_before
            } else {
                number
            })
        };
        let mut rest = self.title;
        let mut words = [""; 3];
        while !rest.is_empty() {
            words = [words[1], words[2], take_field(&mut rest, " ")];
            let Some(count) = count_of(words[0]).filter(|_| words[1] == "at") else {
                continue;
            };
            let target = match *words[2].as_bytes() {
                [label @ b'a'..=b'z'] | [label @ b'a'..=b'z', b',' | b'.' | b')'] => {
                    let mut cells = self.grid.cells.iter();
                    cells.position(|&cell| cell == Cell::Symbol(label))
                }
                _ => count_of(words[2]).and_then(|other| *places.get(other)?),
            };
            if let Some(place @ None) = places.get_mut(count) {
                *place = target;
            }
        }
    }
}

/// Puts a symbol's stone and mark on the board, and returns whether it is a known one.
fn draw(symbol: u8, point: Point, position: &mut Position, markup: &mut Node) -> bool {
    let mut mark = |id: &str, value: String| {
        match markup.properties.iter_mut().find(|known| known.id == id) {
            Some(property) => property.values.push(value),
            None => markup.set(id, vec![value]),
        };
    };
    match symbol {
        b'X' => position.set(point, Some(Color::Black)),
        b'O' => position.set(point, Some(Color::White)),
        b'a'..=b'z' => mark(
            "LB",
            format!("{}:{}", point_text(point), char::from(symbol)),
        ),
        b'.' | b',' | b'+' | b'_' => {}
        _ => {
            for (id, symbols) in MARKS {
                if let Some(kind) = symbols.iter().position(|&known| known == symbol) {
                    position.set(point, Color::BOTH.get(kind).copied());
                    mark(id, point_text(point));
                    return true;
                }
            }
            return false;
        }
    }
    true
}
