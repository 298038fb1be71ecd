//! What each command does. A command that fails changes nothing.

use std::str::FromStr;

use super::clock::Clock;
use super::table::Table;
use crate::board::{Board, components};
use crate::color::Color;
use crate::engine::life::{Fate, judge};
use crate::engine::{Choice, next_handicap_stone};
use crate::game::{Outcome, Play};
use crate::point::{BadPoint, Move, PointSet, Size};
use crate::rules::{Points, ThirdStone, fixed_handicap};
use crate::score::count_game;

/// The failures are worded as the protocol words them, since controllers match on that.
type Reply<T = String> = Result<T, &'static str>;
type Command = fn(&mut Table, &[String]) -> Reply;

const SYNTAX_ERROR: &str = "syntax error";
const BAD_STONE_COUNT: &str = "invalid number of stones";
const BAD_VERTEX_LIST: &str = "bad vertex list";

const COMMANDS: &[(&str, Command)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |_, _| Ok("Tengen".into())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").into())),
    ("known_command", known_command),
    ("list_commands", list_commands),
    ("quit", |_, _| done()),
    ("boardsize", boardsize),
    ("rectangular_boardsize", rectangular_boardsize),
    ("clear_board", clear_board),
    ("komi", komi),
    ("fixed_handicap", place_fixed_handicap),
    ("place_free_handicap", place_free_handicap),
    ("set_free_handicap", set_free_handicap),
    ("play", play),
    ("genmove", genmove),
    ("reg_genmove", reg_genmove),
    ("undo", undo),
    ("time_settings", time_settings),
    ("time_left", time_left),
    ("final_score", final_score),
    ("final_status_list", final_status_list),
    ("showboard", showboard),
];

pub(super) fn answer(table: &mut Table, words: &[String]) -> Reply {
    let (name, arguments) = words.split_first().ok_or(SYNTAX_ERROR)?;
    find(name).ok_or("unknown command")?(table, arguments)
}

fn find(name: &str) -> Option<Command> {
    let entry = COMMANDS.iter().find(|(known, _)| *known == name);
    entry.map(|&(_, command)| command)
}

fn known_command(_: &mut Table, arguments: &[String]) -> Reply {
    let [name] = exactly(arguments)?;
    Ok(find(name).is_some().to_string())
}

fn list_commands(_: &mut Table, _: &[String]) -> Reply {
    let names: Vec<_> = COMMANDS.iter().map(|&(name, _)| name).collect();
    Ok(names.join("\n"))
}

fn boardsize(table: &mut Table, arguments: &[String]) -> Reply {
    let [lines] = exactly(arguments)?;
    rectangular_boardsize(table, &[lines.clone(), lines.clone()])
}

fn rectangular_boardsize(table: &mut Table, arguments: &[String]) -> Reply {
    let [width, height] = exactly(arguments)?;
    let size = Size::new(number(width)?, number(height)?);
    table.clear(size.or(Err("unacceptable size"))?);
    done()
}

fn clear_board(table: &mut Table, _: &[String]) -> Reply {
    table.clear(table.game.size());
    done()
}

fn komi(table: &mut Table, arguments: &[String]) -> Reply {
    let [komi] = exactly(arguments)?;
    table.set_komi(Points::from_f64(number(komi)?).ok_or("komi out of range")?);
    done()
}

fn place_fixed_handicap(table: &mut Table, arguments: &[String]) -> Reply {
    let count = handicap_count(table, arguments)?;
    let size = table.game.size();
    let stones = fixed_handicap(size, count, ThirdStone::UpperLeft).ok_or(BAD_STONE_COUNT)?;
    table.set_handicap(stones);
    Ok(names(size, stones))
}

fn place_free_handicap(table: &mut Table, arguments: &[String]) -> Reply {
    let count = handicap_count(table, arguments)?;
    let mut board = Board::new(table.game.size());
    for _ in 0..count {
        // The protocol lets an engine place fewer stones than were asked for.
        let Some(point) = next_handicap_stone(&board) else {
            break;
        };
        board.play(point, Color::Black);
    }
    let stones = board.position().occupied();
    table.set_handicap(stones);
    Ok(names(board.size(), stones))
}

fn set_free_handicap(table: &mut Table, arguments: &[String]) -> Reply {
    require_empty_board(table)?;
    let size = table.game.size();
    let points = arguments.iter().map(|name| size.parse_point(name));
    let stones: PointSet = points.collect::<Result<_, _>>().or(Err(BAD_VERTEX_LIST))?;
    if stones.len() < arguments.len() || !(2..size.area()).contains(&stones.len()) {
        return Err(BAD_VERTEX_LIST);
    }
    table.set_handicap(stones);
    done()
}

fn handicap_count(table: &Table, arguments: &[String]) -> Reply<u32> {
    let [count] = exactly(arguments)?;
    let count: u32 = number(count)?;
    require_empty_board(table)?;
    let fits = (2..table.game.size().area()).contains(&(count as usize));
    fits.then_some(count).ok_or(BAD_STONE_COUNT)
}

fn require_empty_board(table: &Table) -> Reply<()> {
    let is_empty = table.game.position().occupied().is_empty();
    is_empty.then_some(()).ok_or("board not empty")
}

fn play(table: &mut Table, arguments: &[String]) -> Reply {
    let [player, vertex] = exactly(arguments)?;
    let color = color(player)?;
    let action = table.game.size().parse_move(vertex);
    let action = action.map_err(|fault| match fault {
        BadPoint::Malformed => SYNTAX_ERROR,
        BadPoint::OffBoard => "illegal move",
    })?;
    let play = Play { color, action };
    table.game.check(play).or(Err("illegal move"))?;
    table.game.force(play);
    done()
}

fn genmove(table: &mut Table, arguments: &[String]) -> Reply {
    let [player] = exactly(arguments)?;
    let color = color(player)?;
    let choice = table.think(color);
    if !choice.resigns {
        let action = choice.action;
        table.game.force(Play { color, action });
    }
    Ok(vertex(table.game.size(), choice))
}

fn reg_genmove(table: &mut Table, arguments: &[String]) -> Reply {
    let [player] = exactly(arguments)?;
    let choice = table.think(color(player)?);
    Ok(vertex(table.game.size(), choice))
}

fn undo(table: &mut Table, _: &[String]) -> Reply {
    table.game.undo().then(String::new).ok_or("cannot undo")
}

fn time_settings(table: &mut Table, arguments: &[String]) -> Reply {
    let [main_time, period_time, stones] = exactly(arguments)?;
    let clock = Clock::new(seconds(main_time)?, seconds(period_time)?, number(stones)?);
    table.set_clocks(clock);
    done()
}

fn time_left(table: &mut Table, arguments: &[String]) -> Reply {
    let [player, time, stones] = exactly(arguments)?;
    table.clocks[color(player)?].correct(seconds(time)?, number(stones)?);
    done()
}

fn final_score(table: &mut Table, _: &[String]) -> Reply {
    let game = &table.game;
    let outcome = match game.capture_winner() {
        Some(winner) => Outcome::Win(winner),
        None => count_game(game, judge(game).dead.into_iter().collect()).outcome(),
    };
    Ok(outcome.to_string())
}

/// One group a line.
fn final_status_list(table: &mut Table, arguments: &[String]) -> Reply {
    let [status] = exactly(arguments)?;
    let (game, size) = (&table.game, table.game.size());
    let position = game.position();
    let judgement = judge(game);
    // The count knows whether these rules remove dead stones at all.
    let dead = count_game(game, judgement.dead.into_iter().collect()).dead;
    let in_seki = judgement
        .groups
        .into_iter()
        .filter(|group| group.fate == Fate::Seki);
    let seki: PointSet = in_seki.flat_map(|group| group.stones).collect();
    let stones = match status.to_ascii_lowercase().as_str() {
        "dead" => dead,
        "seki" => seki,
        "alive" => position.occupied() - dead - seki,
        _ => return Err(SYNTAX_ERROR),
    };
    let groups = Color::BOTH.map(|color| components(size, &(stones & position.stones(color))));
    let lines = groups
        .iter()
        .flatten()
        .map(|group| names(size, group.inside));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}

fn showboard(table: &mut Table, _: &[String]) -> Reply {
    Ok(format!("\n{}", table.game.position()))
}

fn done() -> Reply {
    Ok(String::new())
}

fn exactly<const COUNT: usize>(arguments: &[String]) -> Reply<&[String; COUNT]> {
    arguments.try_into().or(Err(SYNTAX_ERROR))
}

fn number<T: FromStr>(word: &str) -> Reply<T> {
    word.parse().or(Err(SYNTAX_ERROR))
}

fn seconds(word: &str) -> Reply<f64> {
    let seconds: f64 = number(word)?;
    let is_a_duration = seconds.is_finite() && seconds >= 0.0;
    is_a_duration.then_some(seconds).ok_or(SYNTAX_ERROR)
}

fn color(word: &str) -> Reply<Color> {
    match word.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX_ERROR),
    }
}

fn vertex(size: Size, choice: Choice) -> String {
    match choice.action {
        _ if choice.resigns => "resign".into(),
        Move::Play(point) => size.name(point),
        Move::Pass => "pass".into(),
    }
}

fn names(size: Size, points: PointSet) -> String {
    let names: Vec<_> = points.iter().map(|point| size.name(point)).collect();
    names.join(" ")
}
