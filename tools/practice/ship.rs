//! Writes the collections that the app fetches, and the listing that it plans from.

use std::fs;

use crate::Fallible;
use crate::files::in_repository;
use crate::problem::{Problem, save};
use crate::selection::set_of;
use crate::stock::Stock;
use crate::theme::{BANDS, Theme, band_of};

pub fn ship() -> Fallible<()> {
    let (stock, mut entries, mut shipped) = (Stock::load()?, Vec::new(), Vec::new());
    for theme in Theme::all() {
        let set = set_of(theme, &stock).ok_or(format!("{} has no example", theme.name()))?;
        save(&theme.file(), &set)?;
        entries.push(listing_entry(theme, &set[1..]));
        shipped.extend_from_slice(&set[1..]);
    }
    print_counts(&shipped);
    let listing = format!("{{\n{}\n}}\n", entries.join(",\n"));
    let path = in_repository("www/app/learn/practice/listing.json");
    Ok(fs::write(path, listing)?)
}

/// Laid out as Biome would.
fn listing_entry(theme: Theme, problems: &[Problem]) -> String {
    let line = |problem: &Problem| format!("    \"{}\": {}", problem.id(), problem.grade);
    let lines: Vec<String> = problems.iter().map(line).collect();
    format!("  \"{}\": {{\n{}\n  }}", theme.name(), lines.join(",\n"))
}

/// Each theme's problems in each band of grades.
pub fn print_counts(problems: &[Problem]) {
    for theme in Theme::all() {
        let mut counts = [0; BANDS.len()];
        for problem in problems.iter().filter(|problem| problem.theme == theme) {
            counts[band_of(problem.grade)] += 1;
        }
        println!("{:15} {counts:3?}", theme.name());
    }
}
