//! A lesson file, version 1: JSON with a list of steps. Each step becomes a page of a set.

use serde_json::{Map, Value};

use super::{Loaded, ReadError};
use crate::board::Position;
use crate::color::Color;
use crate::game::{Game, Play, Terms};
use crate::point::{Move, Point, PointSet, Size};
use crate::record::fields::{
    GOAL, GOAL_AREA, GOAL_NUMBER, GOAL_POINTS, GOAL_SIDE, PRAISE, SET_ID, SET_SUMMARY, SET_TITLE,
    TRANSLATIONS,
};
use crate::record::{Habit, Node, NodeId, point_text};
use crate::rules::{Points, Rules};
use crate::text::{excerpt, is_one_of, plain_line};

const MOST_CHARACTERS: usize = 100_000;
const MOST_LINES: usize = 19;
const STEP_FIELDS: &str =
    "text praise board lastMove play show ask points area dead number color komi answer";
const TASKS: &str = "play-point play-liberties play-atari play-take play-connect play-capture \
    play-save play-kill play-live play-wait play-enclose play-finish \
    tap-liberties tap-group tap-forbidden tap-territory tap-dead \
    count-liberties count-groups count-territory count-score count-lead";

/// Why a step or a lesson is refused, as the end of a sentence.
type Fault = String;

pub(super) fn begins(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"steps\"")
}

pub(super) fn read(text: &str) -> Result<Vec<Loaded>, ReadError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(ReadError::too_large(MOST_CHARACTERS, "characters"));
    }
    let not_json = |cause| format!("it is not JSON ({cause})");
    let lesson = serde_json::from_str(text).map_err(not_json);
    lesson
        .and_then(|lesson| pages(Fields(&lesson)))
        .map_err(ReadError::bad_lesson)
}

fn pages(lesson: Fields) -> Result<Vec<Loaded>, Fault> {
    lesson.demand("version", lesson.number("version")? == Points::whole(1))?;
    let steps = lesson.0.get("steps").and_then(Value::as_array);
    let steps = steps
        .filter(|steps| !steps.is_empty())
        .ok_or_else(|| missing("steps"))?;
    let mut pages = Vec::new();
    for (step, number) in steps.iter().zip(1..) {
        let fields = step.as_object().ok_or_else(|| missing("steps"));
        let page = fields.and_then(|fields| page(Fields(fields)));
        pages.push(page.map_err(|fault| format!("in step {number}, {fault}"))?);
    }
    let root = pages[0].record.root_mut();
    lesson.demand("title", lesson.0.contains_key("title"))?;
    lesson.write_text("title", SET_TITLE, root)?;
    lesson.write_text("summary", SET_SUMMARY, root)?;
    root.set_text(
        SET_TITLE,
        &plain_line(root.text(SET_TITLE).unwrap_or_default()),
    );
    root.set_text(SET_ID, &set_id(&Value::from(lesson.0.clone()).to_string()));
    Ok(pages)
}

/// FNV-1a, so that a lesson has the same id on every device, however its file was saved.
fn set_id(text: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811C_9DC5, mix))
}

fn page(step: Fields) -> Result<Loaded, Fault> {
    if let Some(name) = step.0.keys().find(|name| !is_one_of(name, STEP_FIELDS)) {
        return Err(format!("there is no field called “{}”", excerpt(name)));
    }
    let (position, marked) = step.board()?;
    let (size, task) = (position.size(), step.choice("ask", TASKS)?);
    let terms = Terms {
        komi: step.number("komi")?,
        ..Rules::JAPANESE.into()
    };
    let last_move = step.moves("lastMove", size)?.first().copied();
    let mut game = Game::from_position(
        &position,
        last_move.map_or(Color::Black, |_| Color::White),
        terms,
    );
    play(&mut game, last_move.as_slice())?;
    check_stones(step, &game.position(), marked, task.unwrap_or_default())?;

    let mut page = Loaded::from_position(&game.position());
    page.record.set_terms(&terms);
    let root = page.record.root_mut();
    root.set_turn(Color::Black);
    root.set_last_move(&game);
    root.set_points("TR", marked);
    root.set_habit(task.map_or(Habit::Position, |_| Habit::Marked));
    step.demand("text", step.0.contains_key("text"))?;
    step.write_text("text", "C", root)?;
    step.write_text("praise", PRAISE, root)?;
    write_goal(step, task, size, root)?;

    let moves = step.moves("play", size)?;
    step.demand("play", task.is_none() || moves.is_empty())?;
    play(&mut game, &moves)?;
    let mut last = NodeId::ROOT;
    for (action, color) in moves.into_iter().zip(Color::BOTH.into_iter().cycle()) {
        last = page
            .record
            .add(last, Node::with_play(Play { color, action }));
    }
    Ok(page)
}

fn play(game: &mut Game, moves: &[Move]) -> Result<(), Fault> {
    for &action in moves {
        game.play(action)
            .map_err(|cause| format!("the rules refuse it ({cause})"))?;
    }
    Ok(())
}

fn check_stones(
    step: Fields,
    position: &Position,
    marked: PointSet,
    task: &str,
) -> Result<(), Fault> {
    let size = position.size();
    let chains = Color::BOTH.map(|color| position.groups(color)).concat();
    let mut smothered = chains.iter().filter(|chain| chain.liberties.is_empty());
    if let Some(stone) = smothered.find_map(|chain| chain.stones.first()) {
        return Err(format!(
            "the group at {} has no liberties",
            size.name(stone)
        ));
    }
    step.demand(
        "dead",
        (step.points("dead", size)? - position.occupied()).is_empty(),
    )?;
    if is_one_of(task, "play-kill play-live play-wait") {
        step.demand("area", step.moves("area", size)?.len() > 1)?;
    } else if is_one_of(task, "play-liberties play-enclose") {
        step.demand("number", step.number("number")? > Points::ZERO)?;
    }
    let (letter, allowed) = match task {
        "play-atari" | "play-capture" | "play-kill" => ("W", position.stones(Color::White)),
        "play-connect" | "play-save" | "play-live" | "play-wait" => {
            ("B", position.stones(Color::Black))
        }
        "tap-liberties" | "tap-group" | "count-liberties" => ("B/W", position.occupied()),
        _ => return Ok(()),
    };
    let stones = marked & position.occupied();
    match !stones.is_empty() && (stones - allowed).is_empty() {
        true => Ok(()),
        false => Err(format!(
            "this task needs its stones marked, all with {letter}"
        )),
    }
}

fn write_goal(step: Fields, task: Option<&str>, size: Size, root: &mut Node) -> Result<(), Fault> {
    let name = match (task, step.choice("show", "liberties forbidden territory")?) {
        (Some("play-connect"), _) => "join".into(),
        (Some("play-capture"), _) => "catch".into(),
        (Some("play-save"), _) => "escape".into(),
        (Some(task), _) => task.trim_start_matches("play-").into(),
        (None, Some(figure)) => format!("show-{figure}"),
        (None, None) => "show".into(),
    };
    root.set_text(GOAL, &name);
    let (points, dead) = (step.points("points", size)?, step.points("dead", size)?);
    root.set_points(GOAL_POINTS, if name == "point" { points } else { dead });
    if let [Move::Play(corner), Move::Play(opposite), ..] = step.moves("area", size)?[..] {
        let (first, last) = PointSet::rectangle(corner, opposite)
            .bounds()
            .unwrap_or((corner, opposite));
        root.set_text(GOAL_AREA, &(point_text(first) + ":" + &point_text(last)));
    }
    let number = step.number("number")?;
    if number > Points::ZERO {
        root.set_text(GOAL_NUMBER, &number.to_string());
    }
    if step.choice("color", "black white")? == Some("white") {
        root.set_text(GOAL_SIDE, "W");
    }
    Ok(())
}

fn missing(name: &str) -> Fault {
    format!("“{name}” is missing or wrong")
}

#[derive(Clone, Copy)]
struct Fields<'a>(&'a Map<String, Value>);

impl<'a> Fields<'a> {
    fn demand(self, name: &str, is_fine: bool) -> Result<(), Fault> {
        is_fine.then_some(()).ok_or_else(|| missing(name))
    }

    fn get(self, name: &str) -> Option<&'a Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    fn string(self, name: &str) -> Result<Option<&'a str>, Fault> {
        let text = self
            .get(name)
            .map(|value| value.as_str().ok_or_else(|| missing(name)));
        text.transpose()
    }

    fn choice(self, name: &str, choices: &str) -> Result<Option<&'a str>, Fault> {
        let chosen = self.string(name)?;
        self.demand(
            name,
            chosen.is_none_or(|word| choices.split_whitespace().any(|each| each == word)),
        )?;
        Ok(chosen)
    }

    /// Whole or a half, and zero if it is left out.
    fn number(self, name: &str) -> Result<Points, Fault> {
        let number = self.get(name).map_or(Some(0.0), Value::as_f64);
        let fitting = number.filter(|number| *number >= 0.0 && (2.0 * number).fract() == 0.0);
        fitting
            .and_then(Points::from_f64)
            .ok_or_else(|| missing(name))
    }

    fn moves(self, name: &str, size: Size) -> Result<Vec<Move>, Fault> {
        let text = self.string(name)?.unwrap_or_default();
        let words =
            text.split(|symbol: char| symbol.is_whitespace() || symbol == ',' || symbol == ':');
        let read = |word: &str| {
            let action = size
                .parse_move(word)
                .ok()
                .filter(|&action| name == "play" || action != Move::Pass);
            action.ok_or_else(|| format!("{} is not a point of the board", excerpt(word)))
        };
        words.filter(|word| !word.is_empty()).map(read).collect()
    }

    fn points(self, name: &str, size: Size) -> Result<PointSet, Fault> {
        Ok(self
            .moves(name, size)?
            .iter()
            .filter_map(|action| action.point())
            .collect())
    }

    /// A text is a string, or `{ "en": …, "zh": … }` with one of the two or both.
    fn write_text(self, name: &str, id: &str, root: &mut Node) -> Result<(), Fault> {
        let Some(value) = self.0.get(name) else {
            return Ok(());
        };
        let in_language = |tag: &str| {
            value
                .as_str()
                .or(value[tag].as_str())
                .filter(|text| !text.is_empty())
        };
        let (english, chinese) = (in_language("en"), in_language("zh"));
        let text = english.or(chinese).ok_or_else(|| missing(name))?;
        root.set_text(id, text);
        if let Some(chinese) = chinese.filter(|&chinese| chinese != text) {
            let translations =
                [root.values(TRANSLATIONS), &[format!("zh:{id}:{chinese}")]].concat();
            root.set(TRANSLATIONS, translations);
        }
        Ok(())
    }

    /// The stones, and the points that are marked.
    fn board(self) -> Result<(Position, PointSet), Fault> {
        let fault = || {
            format!(
                "“board” needs up to {MOST_LINES} rows of equal length, made of . X O B W and *"
            )
        };
        let listed = self
            .get("board")
            .and_then(Value::as_array)
            .ok_or_else(fault)?;
        let rows = listed
            .iter()
            .map(|row| Some(row.as_str()?.replace(' ', "")));
        let rows = rows.collect::<Option<Vec<String>>>().ok_or_else(fault)?;
        let is_sound = |row: &String| {
            row.len() <= MOST_LINES && row.chars().all(|symbol| ".*XOBW".contains(symbol))
        };
        if rows.len() > MOST_LINES || !rows.iter().all(is_sound) {
            return Err(fault());
        }
        let unmarked = |row: &String| row.replace('B', "X").replace('W', "O").replace('*', ".");
        let position = Position::from_rows(&rows.iter().map(unmarked).collect::<Vec<_>>())
            .map_err(|_| fault())?;
        let is_marked = |point: &Point| {
            let symbol = rows[usize::from(point.row())].as_bytes()[usize::from(point.column())];
            b"BW*".contains(&symbol)
        };
        Ok((
            position,
            position.size().points().iter().filter(is_marked).collect(),
        ))
    }
}
