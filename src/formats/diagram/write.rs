//! A position as a diagram.

use super::MARKS;
use crate::color::Color;
use crate::game::Game;
use crate::point::{Point, PointMap, Size};
use crate::record::{NodeId, Record, parse_point};
use crate::rules::star_points;
use crate::text::{plain_line, slice};

/// The position at a node as a Sensei's Library diagram, with its marks, its
/// one-letter labels on empty points, and the crop of the `VW` in force.
pub fn write_diagram(record: &Record, node: NodeId) -> String {
    let size = record.size();
    let game = game_at(record, node);
    let symbols = symbols(record, node, &game);
    let (first, last) = view(record, node);
    let has_left = first.column() == 0;
    let has_right = last.column() == size.last_point().column();

    let mut out = format!("$${}", game.turn().letter());
    if size.width() == size.height() && size != Size::STANDARD {
        out.push_str(&size.width().to_string());
    }
    if let Some(title) = record.root().text("GN") {
        out.push(' ');
        out.push_str(&plain_line(title));
    }
    let mut edge = String::from(if has_left { "\n$$ +-" } else { "\n$$ " });
    for _ in first.column()..last.column() {
        edge.push_str("--");
    }
    edge.push_str(if has_right { "--+" } else { "-" });

    if first.row() == 0 {
        out.push_str(&edge);
    }
    for row in first.row()..=last.row() {
        out.push_str(if has_left { "\n$$ |" } else { "\n$$" });
        for column in first.column()..=last.column() {
            out.push(' ');
            out.push(symbols[Point::new(column, row)].into());
        }
        out.push_str(if has_right { " |" } else { "" });
    }
    if last.row() == size.last_point().row() {
        out.push_str(&edge);
    }
    out.push('\n');
    out
}

fn game_at(record: &Record, node: NodeId) -> Game {
    let mut path = Vec::new();
    for id in record.ancestors(node) {
        path.push(id);
    }
    let mut game = record.start();
    for &id in path.iter().rev().skip(1) {
        record.apply(id, &mut game);
    }
    game
}

/// The corners of what is shown. A heading cannot state a rectangular size, so
/// such a board is always shown whole.
fn view(record: &Record, node: NodeId) -> (Point, Point) {
    let size = record.size();
    let setter = record.ancestors(node).find(|&id| record[id].has("VW"));
    let crop = setter.and_then(|id| record[id].points("VW", size).bounds());
    let crop = crop.filter(|_| size.width() == size.height());
    crop.unwrap_or((Point::new(0, 0), size.last_point()))
}

fn symbols(record: &Record, node: NodeId, game: &Game) -> PointMap<u8> {
    let size = record.size();
    let stone_at = |point| game.board().stone(point);
    let mut symbols = PointMap::filled(b'.');
    let stars = star_points(size);
    for point in size.points().iter() {
        match stone_at(point) {
            Some(color) => symbols[point] = color.symbol() as u8,
            None if stars.contains(point) => symbols[point] = b',',
            None => {}
        }
    }
    for (id, [on_black, on_white, on_empty]) in MARKS {
        for point in record[node].points(id, size).iter() {
            symbols[point] = match stone_at(point) {
                Some(Color::Black) => on_black,
                Some(Color::White) => on_white,
                None => on_empty,
            };
        }
    }
    for label in record[node].values("LB") {
        if let [_, _, b':', letter @ (b'a'..=b'z' | b'A'..=b'Z')] = *label.as_bytes()
            && let Some(point) = parse_point(slice(label, 0, 2), size)
            && stone_at(point).is_none()
        {
            symbols[point] = letter.to_ascii_lowercase();
        }
    }
    symbols
}
