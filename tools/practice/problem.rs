//! A finished problem, and its SGF.

use std::fs;
use std::path::Path;

use tengen::color::Color;
use tengen::formats::{read_text, write_sgf};
use tengen::game::Play;
use tengen::point::{Move, Point};
use tengen::record::{Node, NodeId, Record};

use crate::Fallible;
use crate::files::read_or_empty;
use crate::geometry::fingerprint;
use crate::grade::grade;
use crate::question::{Question, Task};
use crate::theme::Theme;
use crate::tree::{Branch, main_line};

#[derive(Clone, Debug)]
pub struct Problem {
    pub theme: Theme,
    pub task: Task,
    pub answers: Vec<Branch>,
    /// An estimate, in kyu.
    pub grade: u8,
    pub is_example: bool,
}

impl Problem {
    pub fn new(theme: Theme, task: Task, answers: Vec<Branch>) -> Option<Problem> {
        Some(Problem {
            theme,
            grade: grade(&task, &answers)?,
            task,
            answers,
            is_example: false,
        })
    }

    /// Learners' progress is stored under it, so it depends on the stones alone.
    pub fn id(&self) -> String {
        match self.is_example {
            true => format!("{}-example", self.theme.name()),
            false => format!("{}-{:06x}", self.theme.name(), self.hash()),
        }
    }

    /// The top three bytes of FNV-1a.
    fn hash(&self) -> u32 {
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let stones = fingerprint(&self.task.position);
        stones.bytes().fold(0x811C_9DC5, mix) >> 8
    }

    /// The hash deals the letters, so they tell nothing about the answer.
    fn labels(&self) -> Vec<String> {
        let mut points: Vec<Point> = self.answers.iter().map(|branch| branch.point).collect();
        let turns = self.hash() as usize / points.len() % points.len();
        points.rotate_right(turns);
        let label = |(point, letter): (Point, char)| {
            let [column, row] = [point.column(), point.row()].map(|line| char::from(b'a' + line));
            format!("{column}{row}:{letter}")
        };
        points.into_iter().zip('A'..).map(label).collect()
    }

    pub fn main_line(&self) -> Vec<Point> {
        main_line(&self.answers)
    }

    pub fn to_sgf(&self) -> String {
        let Task {
            position,
            question,
            marked,
        } = self.task;
        let mut record = Record::new(position.size());
        let root = record.root_mut();
        root.set_text("GN", &self.id());
        root.set_text("XQ", question.code());
        root.set_text("XG", &self.grade.to_string());
        root.set_points("AB", position.stones(Color::Black));
        root.set_points("AW", position.stones(Color::White));
        root.set_points("TR", marked);
        root.set_text("PL", "B");
        if question == Question::Choose {
            root.set("LB", self.labels());
        }
        root.set_text("C", &question.sentence());
        write_branches(&mut record, NodeId::ROOT, &self.answers, Color::Black);
        write_sgf(&record)
    }

    fn from_record(record: &Record) -> Option<Problem> {
        let root = record.root();
        let (theme, name) = root.text("GN")?.rsplit_once('-')?;
        Some(Problem {
            theme: Theme::named(theme)?,
            is_example: name == "example",
            task: Task {
                position: record.start().position(),
                question: Question::from_code(root.text("XQ")?)?,
                marked: root.points("TR", record.size()),
            },
            answers: read_branches(record, NodeId::ROOT)?,
            grade: root.text("XG")?.parse().ok()?,
        })
    }
}

/// A file that is not there yet holds none.
pub fn load(path: &Path) -> Fallible<Vec<Problem>> {
    let text = read_or_empty(path)?;
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let games = read_text(&text)?.games;
    let problems = games.iter().map(|game| Problem::from_record(&game.record));
    Ok(problems
        .collect::<Option<_>>()
        .ok_or("a game is no practice problem")?)
}

pub fn save(path: &Path, problems: &[Problem]) -> Fallible<()> {
    let text: String = problems.iter().map(Problem::to_sgf).collect();
    Ok(fs::write(path, text)?)
}

fn write_branches(record: &mut Record, parent: NodeId, branches: &[Branch], color: Color) {
    for branch in branches {
        let action = Move::Play(branch.point);
        let mut node = Node::with_play(Play { color, action });
        node.set_text("XE", branch.remark.as_deref().unwrap_or_default());
        node.set_points("TR", branch.marked);
        node.set_text("XV", if branch.is_vouched_for { "1" } else { "" });
        if branch.is_right && branch.next.is_empty() {
            node.set_text("C", "RIGHT");
        }
        let id = record.add(parent, node);
        write_branches(record, id, &branch.next, color.opponent());
    }
}

fn read_branches(record: &Record, parent: NodeId) -> Option<Vec<Branch>> {
    let read = |id| {
        let (node, next) = (&record[id], read_branches(record, id)?);
        Some(Branch {
            point: node.play?.action.point()?,
            is_right: node.has("C") || next.iter().any(|branch| branch.is_right),
            is_vouched_for: node.has("XV"),
            remark: node.text("XE").map(String::from),
            marked: node.points("TR", record.size()),
            next,
        })
    };
    record.children(parent).map(read).collect()
}
