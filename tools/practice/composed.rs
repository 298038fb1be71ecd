//! The worked examples and the other problems of `composed.txt`. They are proved like the rest.

use tengen::board::Position;
use tengen::point::{Point, Size};

use crate::Fallible;
use crate::files::in_repository;
use crate::harvest::Harvest;
use crate::problem::Problem;
use crate::proof::Scope;
use crate::question::{Question, Task};
use crate::theme::Theme;
use crate::tree::{Branch, answers};

const LINES: usize = 9;

pub fn add_to(harvest: &mut Harvest) -> Fallible<()> {
    let text = std::fs::read_to_string(in_repository("tools/practice/composed.txt"))?;
    for entry in text.split("\n\n").filter(|entry| !entry.starts_with('#')) {
        match read(entry) {
            Some(problem) => _ = harvest.add(problem),
            None => println!("This makes no problem:\n{entry}"),
        }
    }
    Ok(())
}

fn read(entry: &str) -> Option<Problem> {
    let (heading, diagram) = entry.split_once('\n')?;
    let mut words = heading.split_whitespace();
    let (theme, question) = (
        Theme::named(words.next()?)?,
        Question::from_code(words.next()?)?,
    );
    let mut rows: Vec<String> = diagram
        .lines()
        .map(|row| format!("{row:.<LINES$}"))
        .collect();
    while rows.len() < LINES {
        rows.insert(0, ".".repeat(LINES));
    }
    let unmarked: Vec<String> = rows
        .iter()
        .map(|row| row.replace('B', "X").replace('W', "O"))
        .collect();
    let position = Position::from_rows(&unmarked).ok()?;
    let is_marked = |point: &Point| {
        b"BW".contains(&rows[usize::from(point.row())].as_bytes()[usize::from(point.column())])
    };
    let marked = position.occupied().iter().filter(is_marked).collect();
    let task = Task {
        position,
        question,
        marked,
    };
    let worked = worked_line(&words.collect::<Vec<_>>(), position.size());
    let scope = match worked {
        Some(_) => Scope::Fight,
        None => Scope::WholeBoard,
    };
    let mut problem = Problem::new(theme, task, answers(&task, scope)?)?;
    if let Some(worked) = worked {
        let place = problem
            .answers
            .iter()
            .position(|known| known.is_right && known.point == worked.point)?;
        problem.answers.remove(place);
        problem.answers.insert(0, worked);
        problem.is_example = true;
    }
    Some(problem)
}

/// Moves such as `D4=atari`, where the code of a sentence follows the sign.
fn worked_line(moves: &[&str], size: Size) -> Option<Branch> {
    let (first, rest) = moves.split_first()?;
    let (name, remark) = first
        .split_once('=')
        .map_or((*first, None), |(name, code)| (name, Some(code)));
    let next = worked_line(rest, size).into_iter().collect();
    Some(Branch {
        remark: remark.map(String::from),
        ..Branch::new(size.parse_point(name).ok()?, true, next)
    })
}
