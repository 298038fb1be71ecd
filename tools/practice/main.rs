//! Makes the practice problems. `docs/practice-problems.md` gives the steps in order.

mod audit;
mod composed;
mod dispute;
mod endings;
mod fights;
mod games;
mod geometry;
mod gnu_go;
mod grade;
mod instinct;
mod problem;
mod proof;
mod question;
mod selection;
#[cfg(test)]
mod tests;
mod theme;
mod tree;
mod variations;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use problem::Problem;
use proof::Scope;

type Fallible<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: practice play <games> | mine | vary | ship | dispute [themes]";

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Where the steps leave their results for each other.
fn work_file(name: &str) -> PathBuf {
    in_repository("target/practice").join(name)
}

fn load(path: &Path) -> Fallible<Vec<Problem>> {
    problem::read_all(&fs::read_to_string(path)?)
}

fn save(path: &Path, problems: &[Problem]) -> Fallible<()> {
    Ok(fs::write(
        path,
        problems.iter().map(Problem::to_sgf).collect::<String>(),
    )?)
}

fn mine() -> Fallible<()> {
    let games = games::read(&fs::read_to_string(work_file("games.sgf"))?)?;
    let mut found = selection::Harvest::default();
    for (number, game) in games.iter().enumerate() {
        fights::mine(game, &mut found);
        endings::mine(game, &mut found);
        found.next_game();
        if number % 50 == 49 || number + 1 == games.len() {
            println!(
                "{} games: {}",
                number + 1,
                selection::counts(&found.problems)
            );
            save(&work_file("found.sgf"), &found.problems)?;
        }
    }
    Ok(())
}

/// Adds the composed problems and the variations, and proves them all.
fn vary() -> Fallible<()> {
    let mut harvest = selection::Harvest::default();
    for problem in [composed::problems()?, load(&work_file("found.sgf"))?].concat() {
        harvest.add(problem);
    }
    println!(
        "Found or composed: {}",
        selection::counts(&harvest.problems)
    );
    for theme in theme::Theme::ALL {
        variations::vary(theme, &mut harvest);
    }
    for problem in harvest.problems.iter_mut().step_by(2) {
        if let Some(turned) = variations::from_other_side(problem) {
            *problem = turned;
        }
    }
    println!("With variations: {}", selection::counts(&harvest.problems));
    let problems: Vec<Problem> = harvest.problems.into_iter().filter_map(finish).collect();
    println!(
        "Proved on the whole board: {}",
        selection::counts(&problems)
    );
    save(&work_file("proved.sgf"), &problems)
}

/// Grows the answers again, this time trying every point of the board.
fn finish(mut problem: Problem) -> Option<Problem> {
    if !problem.is_example() {
        let answers = tree::answers(&problem.task, Scope::WholeBoard)?;
        problem = Problem::new(problem.theme, problem.task, answers)?;
    }
    // With more answers in the tree, another may lead the main line.
    let shown = theme::classify(&problem.task, &problem.main_line()).map(|(theme, _)| theme);
    if problem.theme.is_a_sequence() && !problem.is_example() && shown != Some(problem.theme) {
        return None;
    }
    audit::audit(&problem).ok().map(|()| problem)
}

fn ship() -> Fallible<()> {
    let agreed = fs::read_to_string(work_file("agreed.txt"))?;
    let rejected = fs::read_to_string(in_repository("tools/practice/rejected.txt"))?;
    let is_in = |list: &str, id: &str| list.split_whitespace().any(|listed| listed == id);
    let mut problems = load(&work_file("proved.sgf"))?;
    problems.retain(|problem| is_in(&agreed, &problem.id()) && !is_in(&rejected, &problem.id()));
    for theme in theme::Theme::ALL {
        let set = selection::set_of(theme, &problems)?;
        println!("{}", selection::counts(&set[1..]));
        save(&theme.file(), &set)?;
    }
    Ok(())
}

fn main() -> Fallible<()> {
    fs::create_dir_all(work_file(""))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", count] => games::play(count.parse()?, &work_file("games.sgf")),
        ["mine"] => mine(),
        ["vary"] => vary(),
        ["ship"] => ship(),
        ["dispute"] => dispute::dispute(&theme::Theme::ALL),
        ["dispute", ref names @ ..] => {
            let themes = names.iter().map(|name| theme::Theme::named(name));
            dispute::dispute(
                &themes
                    .collect::<Option<Vec<_>>>()
                    .ok_or("there is no such theme")?,
            )
        }
        _ => Err(USAGE.into()),
    }
}
