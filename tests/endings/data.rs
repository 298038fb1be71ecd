//! Reads the finished games and hard positions in `../shared/data/scoring`.

use serde_json::Value;
use tengen::board::Position;
use tengen::color::Color;
use tengen::game::{Game, Play, Terms};
use tengen::point::{Move, Point, PointSet, Size};
use tengen::rules::{Points, Rules};

use crate::common::shared_data;

pub fn cases(file: &str) -> Vec<Value> {
    parse(&std::fs::read_to_string(shared_data("scoring").join(file)).unwrap())
}

/// One value a line.
pub fn parse(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

pub fn strings(list: &Value) -> Vec<&str> {
    let items = list.as_array().unwrap().iter();
    items.map(|item| item.as_str().unwrap()).collect()
}

fn point(letters: &str) -> Option<Point> {
    match letters.as_bytes() {
        [column, row] => Some(Point::new(column - b'a', row - b'a')),
        _ => None,
    }
}

pub fn points(list: &Value) -> PointSet {
    strings(list).into_iter().filter_map(point).collect()
}

/// The points of a diagram that show this symbol.
pub fn marked(rows: &[&str], symbol: char) -> PointSet {
    let mut points = PointSet::EMPTY;
    for (row, text) in rows.iter().enumerate() {
        for (column, _) in text.match_indices(symbol) {
            points.insert(Point::new(column as u8, row as u8));
        }
    }
    points
}

pub fn position(case: &Value) -> Position {
    Position::from_rows(&strings(&case["board"])).unwrap()
}

pub fn game(case: &Value) -> Game {
    let terms = Terms {
        rules: Rules::named(case["rules"].as_str().unwrap()).unwrap(),
        komi: Points::from_f64(case["komi"].as_f64().unwrap()).unwrap(),
        handicap: case["handicap"].as_u64().unwrap() as u32,
    };
    let mut nodes = case["sgf"].as_str().unwrap().split(';').skip(1);
    let mut start = Position::new(Size::square(case["size"].as_u64().unwrap() as usize).unwrap());
    if let Some((_, stones)) = nodes.next().unwrap().split_once("AB") {
        start.fill(
            stones.split(['[', ']']).filter_map(point).collect(),
            Some(Color::Black),
        );
    }
    let mut game = Game::from_position(&start, Color::Black, terms);
    for node in nodes {
        let color = if node.starts_with('B') {
            Color::Black
        } else {
            Color::White
        };
        let action = point(node.split(['[', ']']).nth(1).unwrap()).map_or(Move::Pass, Move::Play);
        game.force(Play { color, action });
    }
    game
}
