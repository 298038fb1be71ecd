//! A finished problem, and its SGF.

use tengen::color::Color;
use tengen::formats::{read_text, write_sgf};
use tengen::game::Play;
use tengen::point::Move;
use tengen::record::{Node, NodeId, Record};

use crate::Fallible;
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
}

impl Problem {
    pub fn new(theme: Theme, task: Task, answers: Vec<Branch>) -> Option<Problem> {
        Some(Problem {
            theme,
            grade: grade(&task, &answers)?,
            task,
            answers,
        })
    }

    pub fn is_example(&self) -> bool {
        self.answers[0].remark.is_some()
    }

    /// Learners' progress is stored under it, so it depends on the stones alone, through FNV-1a.
    pub fn id(&self) -> String {
        if self.is_example() {
            return format!("{}-example", self.theme.name());
        }
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = fingerprint(&self.task.position)
            .bytes()
            .fold(0x811C_9DC5, mix);
        format!("{}-{:06x}", self.theme.name(), hash >> 8)
    }

    pub fn main_line(&self) -> Vec<tengen::point::Point> {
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
        root.set_text("C", &question.sentence());
        write_branches(&mut record, NodeId::ROOT, &self.answers, Color::Black);
        write_sgf(&record)
    }

    fn from_record(record: &Record) -> Option<Problem> {
        let root = record.root();
        Some(Problem {
            theme: Theme::named(root.text("GN")?.rsplit_once('-')?.0)?,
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

pub fn read_all(text: &str) -> Fallible<Vec<Problem>> {
    let games = read_text(text)?.games;
    let problems = games.iter().map(|game| Problem::from_record(&game.record));
    Ok(problems
        .collect::<Option<_>>()
        .ok_or("a game is no practice problem")?)
}

fn write_branches(record: &mut Record, parent: NodeId, branches: &[Branch], color: Color) {
    for branch in branches {
        let action = Move::Play(branch.point);
        let mut node = Node::with_play(Play { color, action });
        node.set_text("XE", branch.remark.as_deref().unwrap_or_default());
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
            next,
        })
    };
    record.children(parent).map(read).collect()
}
