//! Makes the practice problems. `docs/practice-problems.md` gives the steps in order.

mod audit;
mod breeding;
mod choices;
mod classify;
mod composed;
mod dispute;
mod endings;
mod fights;
mod files;
mod games;
mod geometry;
mod gnu_go;
mod grade;
mod harvest;
mod instinct;
mod likeness;
mod polish;
mod problem;
mod proof;
mod question;
mod selection;
mod ship;
mod stock;
#[cfg(test)]
mod tests;
mod tesuji;
mod theme;
mod tree;
mod variations;

use std::error::Error;
use std::fs;

use files::{read_or_empty, work_file};
use harvest::Harvest;
use theme::Theme;

type Fallible<T> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: practice play <lines> <games> | mine <lines> [themes] \
                     | openings <lines> <games> | compose | breed <families> [themes] | ship \
                     | dispute [themes]";
/// Fights come from this board, and choices from the larger ones.
const LINES_OF_A_FIGHT: usize = 9;

/// Goes through the games that no earlier run has.
fn mine(lines: usize, harvest: &mut Harvest) -> Fallible<()> {
    let bookmark = work_file(&format!("mined-{lines}.txt"));
    let done = read_or_empty(&bookmark)?.parse().unwrap_or(0);
    for (number, game) in games::read(lines)?.iter().enumerate().skip(done) {
        let is_open = |theme: &Theme| theme.is_a_choice() != (lines == LINES_OF_A_FIGHT);
        if !Theme::all()
            .into_iter()
            .filter(is_open)
            .any(|theme| harvest.wants(theme))
        {
            break;
        }
        if lines == LINES_OF_A_FIGHT {
            fights::mine(game, harvest);
            endings::mine(game, harvest);
        } else {
            choices::mine(&games::moments(game), number as u64, harvest);
        }
        harvest.next_game();
        fs::write(&bookmark, (number + 1).to_string())?;
    }
    Ok(())
}

/// These games cost so little that they are not kept.
fn mine_openings(lines: usize, count: u64, harvest: &mut Harvest) -> Fallible<()> {
    let first_seed = harvest.problems.len() as u64 * count;
    for seed in first_seed..first_seed + count {
        let moments = games::calm_opening(lines, seed)?;
        // The games of the levels give enough empty corners.
        let later = moments.get(lines / 3..).unwrap_or_default();
        choices::mine(later, seed, harvest);
        harvest.next_game();
    }
    Ok(())
}

/// All of them, if none is named.
fn themes(names: &[&str]) -> Fallible<Vec<Theme>> {
    let named = |&name| Theme::named(name).ok_or(format!("{name} is no theme").into());
    match names {
        [] => Ok(Theme::all()),
        _ => names.iter().map(named).collect(),
    }
}

fn gather(names: &[&str], step: impl FnOnce(&mut Harvest) -> Fallible<()>) -> Fallible<()> {
    let mut harvest = Harvest::resume(&themes(names)?)?;
    step(&mut harvest)?;
    ship::print_counts(&harvest.problems);
    Ok(())
}

fn main() -> Fallible<()> {
    fs::create_dir_all(work_file(""))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", lines, count] => games::play(lines.parse()?, count.parse()?),
        ["mine", lines, ref names @ ..] => gather(names, |harvest| mine(lines.parse()?, harvest)),
        ["openings", lines, count] => gather(&[Theme::Opening.name()], |harvest| {
            mine_openings(lines.parse()?, count.parse()?, harvest)
        }),
        ["compose"] => gather(&[], composed::add_to),
        ["breed", families, ref names @ ..] => gather(names, |harvest| {
            breeding::breed(families.parse()?, &games::read(LINES_OF_A_FIGHT)?, harvest);
            Ok(())
        }),
        ["ship"] => ship::ship(),
        ["dispute", ref names @ ..] => dispute::dispute(&themes(names)?),
        _ => Err(USAGE.into()),
    }
}
