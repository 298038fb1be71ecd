//! The itemised count at the end of a record's main line.

use std::error::Error;
use std::io::{self, Write};

use super::{Options, write_verdict};
use crate::cli::warnings::{sentence, warn};
use crate::cli::{Finish, point_names, printable};
use crate::color::{ByColor, Color};
use crate::engine::life::judge;
use crate::formats::{Loaded, WarningCode};
use crate::game::{Game, Outcome};
use crate::point::PointSet;
use crate::record::{NodeId, Record, rules_from_text, rules_to_text};
use crate::rules::{Counting, Points};
use crate::score::{Count, Tally, count_game};

/// More illegal moves than this in one game are only counted.
const ILLEGAL_MOVES_SHOWN: usize = 3;

pub(super) fn score(games: Vec<Loaded>, options: &Options, out: &mut dyn Write) -> Finish {
    let total = games.len();
    let chosen = options.game.map(|number| number as usize);
    if let Some(number) = chosen.filter(|&number| number > total) {
        return Err(format!("there is no game {number}: the last is game {total}").into());
    }
    if options.dead.is_some() && total > 1 && chosen.is_none() {
        return Err(format!("--dead fits one game: choose one of the {total} with --game").into());
    }
    for (number, game) in (1..).zip(games) {
        if chosen.is_some_and(|chosen| chosen != number) {
            continue;
        }
        if total > 1 {
            let gap = if number > 1 && chosen.is_none() {
                "\n"
            } else {
                ""
            };
            writeln!(out, "{gap}Game {number} of {total}")?;
        }
        out.flush()?;
        score_game(game, options, out)?;
    }
    Ok(())
}

fn score_game(loaded: Loaded, options: &Options, out: &mut dyn Write) -> Finish {
    let Loaded {
        mut record,
        warnings,
    } = loaded;
    for warning in &warnings {
        warn(&sentence(warning))?;
    }
    if warnings
        .iter()
        .any(|warning| warning.code == WarningCode::Unplayable)
    {
        return Ok(());
    }
    if let Some(rules) = &options.rules {
        record.root_mut().set_text("RU", &rules_to_text(rules));
    }
    if let Some(komi) = options.komi {
        record.root_mut().set_text("KM", &komi.to_string());
    }
    let (game, last) = replay(&record)?;
    let (dead, source) = dead_stones(&record, last, &game, options)?;
    let count = count_game(&game, dead);

    write_terms(&record, &game, out)?;
    match count.dead {
        PointSet::EMPTY => writeln!(out, "Dead stones ({source}): none")?,
        dead => writeln!(
            out,
            "Dead stones ({source}): {}",
            point_names(dead, game.size())
        )?,
    }
    write_items(&count, game.terms().rules.counting, out)?;
    if let Some(result) = record.root().text("RE") {
        let was_not_counted = record
            .outcome()
            .is_some_and(|end| !matches!(end, Outcome::Margin(_)));
        let remark = if was_not_counted {
            " (this game did not end in a count)"
        } else {
            ""
        };
        writeln!(out, "Recorded result: {}{remark}", printable(result))?;
    }
    Ok(write_verdict(count.margin(), out)?)
}

/// Plays the main line, and flags the moves that break the rules.
fn replay(record: &Record) -> io::Result<(Game, NodeId)> {
    let mut game = record.start();
    let mut last = NodeId::ROOT;
    let mut illegal_moves = 0;
    for id in record.line_from(NodeId::ROOT).skip(1) {
        if let Some(play) = record[id].play
            && let (Err(refusal), Some(point)) = (game.check(play), play.action.point())
        {
            illegal_moves += 1;
            if illegal_moves <= ILLEGAL_MOVES_SHOWN {
                let (number, name) = (game.move_number() + 1, game.size().name(point));
                let color = play.color;
                warn(&format!(
                    "move {number}, {color} {name}, is illegal but was played: {refusal}"
                ))?;
            }
        }
        record.apply(id, &mut game);
        last = id;
    }
    if illegal_moves > ILLEGAL_MOVES_SHOWN {
        warn(&format!("{illegal_moves} moves in all are illegal"))?;
    }
    Ok((game, last))
}

/// The dead stones, and who says so.
fn dead_stones(
    record: &Record,
    last: NodeId,
    game: &Game,
    options: &Options,
) -> Result<(PointSet, &'static str), Box<dyn Error>> {
    let rules = game.terms().rules;
    let position = game.position();
    let is_exercise =
        game.move_number() == 0 && matches!(rules.counting, Counting::Surround | Counting::Stones);
    Ok(if !rules.removes_dead_stones {
        (PointSet::EMPTY, "these rules remove none")
    } else if let Some(names) = &options.dead {
        (parse_dead(names, game)?, "as given")
    } else if let Some(marked) = record.marked_dead(last, &position) {
        (marked, "as the record marks them")
    } else if is_exercise {
        (PointSet::EMPTY, "the position is counted as it stands")
    } else {
        (
            judge(game).dead.into_iter().collect(),
            "judged by the engine",
        )
    })
}

fn parse_dead(names: &str, game: &Game) -> Result<PointSet, String> {
    let mut dead = PointSet::EMPTY;
    for name in names
        .split([',', ' '])
        .filter(|&name| !name.is_empty() && name != "none")
    {
        let point = game.size().parse_point(name);
        let point = point.map_err(|fault| format!("--dead: \"{name}\" {fault}"))?;
        if game.board().is_empty(point) {
            return Err(format!("--dead: there is no stone at {name}"));
        }
        dead |= game.board().chain(point).collect();
    }
    Ok(dead)
}

fn write_terms(record: &Record, game: &Game, out: &mut dyn Write) -> io::Result<()> {
    let root = record.root();
    for (color, id) in [(Color::Black, "PB"), (Color::White, "PW")] {
        if let Some(name) = root.text(id) {
            writeln!(out, "{color}: {}", printable(name))?;
        }
    }
    let (size, terms) = (game.size(), game.terms());
    writeln!(
        out,
        "Board: {}×{}, after move {}",
        size.width(),
        size.height(),
        game.move_number()
    )?;
    let is_stated = root.text("RU").and_then(rules_from_text).is_some();
    let remark = if is_stated { "" } else { " (assumed)" };
    write!(
        out,
        "Rules: {}{remark}, komi {}",
        terms.rules.name, terms.komi
    )?;
    if terms.handicap >= 2 {
        write!(out, ", handicap {}", terms.handicap)?;
    }
    writeln!(out)
}

/// What the rules count is always listed, and the rest only where it is not zero.
fn write_items(count: &Count, counting: Counting, out: &mut dyn Write) -> io::Result<()> {
    use Counting::{Area, Captures, Stones, Surround, Territory};
    writeln!(out, "{:<14}{:>8}{:>8}", "", "Black", "White")?;
    let mut row = |name: &str, is_counted: bool, item: fn(&Tally) -> Points| {
        let ByColor { black, white } = ByColor::from_fn(|color| item(&count.tallies[color]));
        if !is_counted && black == Points::ZERO && white == Points::ZERO {
            return Ok(());
        }
        writeln!(
            out,
            "{name:<14}{:>8}{:>8}",
            black.to_string(),
            white.to_string()
        )
    };
    row(
        "Territory",
        matches!(counting, Territory | Area | Surround),
        |tally| whole(tally.territory),
    )?;
    row("Stones", matches!(counting, Area | Stones), |tally| {
        whole(tally.stones)
    })?;
    row(
        "Prisoners",
        matches!(counting, Territory | Captures),
        |tally| whole(tally.prisoners),
    )?;
    row("Dead stones", counting == Territory, |tally| {
        whole(tally.dead)
    })?;
    row("Pass stones", false, |tally| whole(tally.pass_stones))?;
    row("Handicap", false, |tally| whole(tally.compensation))?;
    row("Komi", false, |tally| tally.komi)?;
    row("Total", true, |tally| tally.total)
}

fn whole(count: u32) -> Points {
    Points::whole(count as i32)
}
