//! Reads the lesson files.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tengen::board::Position;
use tengen::color::Color;
use tengen::game::{Game, Terms};
use tengen::point::{Move, Point, PointSet};
use tengen::rules::{Points, Rules};

pub struct Step {
    pub name: String,
    /// With Black to play.
    pub game: Game,
    pub marked: PointSet,
    fields: Value,
}

impl Step {
    fn read(name: String, fields: Value) -> Step {
        let rows = fields["board"].as_array().unwrap().iter();
        let rows: Vec<String> = rows
            .map(|row| row.as_str().unwrap().replace(' ', ""))
            .collect();
        let unmarked = |row: &String| row.replace('B', "X").replace('W', "O").replace('*', ".");
        let position = Position::from_rows(&rows.iter().map(unmarked).collect::<Vec<_>>()).unwrap();
        let symbol =
            |point: &Point| rows[usize::from(point.row())].as_bytes()[usize::from(point.column())];
        let points = position.size().points().iter();
        let marked = points
            .filter(|point| b"BW*".contains(&symbol(point)))
            .collect();

        let komi = Points::parse(&fields["komi"].as_f64().unwrap_or(0.0).to_string()).unwrap();
        let terms = Terms {
            komi,
            ..Rules::JAPANESE.into()
        };
        let last_move = fields["lastMove"].as_str();
        let turn = last_move.map_or(Color::Black, |_| Color::White);
        let mut game = Game::from_position(&position, turn, terms);
        if let Some(point) = last_move {
            game.play(game.size().parse_move(point).unwrap()).unwrap();
        }
        Step {
            name,
            game,
            marked,
            fields,
        }
    }

    fn text(&self, field: &str) -> &str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub fn task(&self) -> &str {
        self.text("ask")
    }

    pub fn number(&self, field: &str) -> f64 {
        self.fields[field].as_f64().expect(field)
    }

    pub fn color(&self) -> Color {
        match self.text("color") {
            "white" => Color::White,
            _ => Color::Black,
        }
    }

    pub fn points(&self, field: &str) -> PointSet {
        let names = self.text(field).split_whitespace();
        names
            .map(|name| self.game.size().parse_point(name).unwrap())
            .collect()
    }

    pub fn area(&self) -> Option<PointSet> {
        let (from, to) = self.text("area").split_once(':')?;
        let corner = |name| self.game.size().parse_point(name).unwrap();
        Some(PointSet::rectangle(corner(from), corner(to)))
    }

    /// Whether the answer has this move. One that begins with `not` lists the wrong moves.
    pub fn lists(&self, action: Move) -> bool {
        let answer = self.text("answer");
        let mut names = answer.trim_start_matches("not").split_whitespace();
        names.any(|name| self.game.size().parse_move(name).unwrap() == action)
            != answer.starts_with("not")
    }
}

/// The steps of the course whose task begins with this. There must be some.
pub fn steps(task: &str) -> Vec<Step> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("www/lessons");
    let mut found = Vec::new();
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let lesson: Value = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        for (index, fields) in lesson["steps"].as_array().unwrap().iter().enumerate() {
            let name = format!("{}, step {}", file.file_name().display(), index + 1);
            found.push(Step::read(name, fields.clone()));
        }
    }
    found.retain(|step| step.task().starts_with(task));
    assert!(!found.is_empty(), "no step asks {task}");
    found
}
