//! Which theme a fight shows.

use tengen::board::Position;
use tengen::color::Color::{self, Black, White};
use tengen::engine::solver::{Fight, Ground, Reader, Siege};
use tengen::game::{Game, Play};
use tengen::point::{Move, Point, PointSet};

use crate::geometry::{beside, corners, diagonals, near, region};
use crate::proof::{MOST_MOVES, in_danger, room_of, siege_of};
use crate::question::{Question, Task};
use crate::tesuji::is_tesuji;
use crate::theme::Theme::{self, *};

const SHORTEST_LADDER: usize = 7;
const LONGEST_PLAIN_CAPTURE: usize = 5;
/// A corner group with less room is a plain matter of making or killing eyes.
const LEAST_ROOM_OF_A_CORNER: usize = 6;
const REACH_OF_A_CORNER: u8 = 6;

/// The theme that this line of play shows, and the question that suits it.
pub fn classify(task: &Task, line: &[Point]) -> Option<(Theme, Question)> {
    let first = *line.first()?;
    match task.question {
        Question::Capture | Question::Cut | Question::Race => of_capture(task, line),
        Question::CaptureOne => {
            let (game, marked) = (after(task, &line[..1]), task.marked);
            let is_in_atari = |stone| game.board().liberty_count(stone) == 1;
            marked
                .iter()
                .all(is_in_atari)
                .then_some((DoubleAtari, task.question))
        }
        Question::Save | Question::Connect => {
            let is_threatened = task.game().board().liberty_count(task.marked.first()?) == 1;
            match (joins(task, first, Black), is_threatened) {
                (true, false) => Some((Connect, Question::Connect)),
                _ => Some((Escape, Question::Save)),
            }
        }
        Question::Live | Question::Kill => of_siege(task, first),
        Question::Close => Some((Borders, task.question)),
        Question::Defend | Question::Exploit => Some((Endgame, task.question)),
        Question::Choose => None,
    }
}

pub fn after(task: &Task, line: &[Point]) -> Game {
    let mut game = task.game();
    for &point in line {
        let (color, action) = (game.turn(), Move::Play(point));
        game.force(Play { color, action });
    }
    game
}

/// Whether a stone here would join the marked stones to a chain with more liberties.
fn joins(task: &Task, point: Point, color: Color) -> bool {
    let board = task.game().board().clone();
    let is_strong = |&other: &Point| {
        board.stone(other) == Some(color)
            && !task.marked.contains(other)
            && board.liberty_count(other) > 3
    };
    task.marked.grown().contains(point) && point.neighbors().iter().any(is_strong)
}

/// Whether two or more black stones touch the marked ones, have no more liberties than those,
/// and are lost if White moves first.
fn is_race(task: &Task) -> bool {
    let game = task.game();
    let is_runner =
        |stone| game.board().chain_size(stone) > 1 && game.board().liberty_count(stone) > 1;
    let rivals = in_danger(&task.position, Black).unwrap_or_default() & task.marked.grown();
    let liberties = |stone| game.board().liberty_count(stone);
    let is_rival = |stone| {
        is_runner(stone)
            && task
                .marked
                .iter()
                .all(|marked| liberties(stone) <= liberties(marked))
    };
    task.marked.iter().all(is_runner) && rivals.iter().any(is_rival)
}

fn of_capture(task: &Task, line: &[Point]) -> Option<(Theme, Question)> {
    let (stone, first) = (task.marked.first()?, line[0]);
    let liberties = |played: usize| after(task, &line[..played]).board().liberty_count(stone);
    let is_all_atari = (1..=line.len())
        .step_by(2)
        .all(|played| liberties(played) <= 1);
    let runs: Vec<Point> = line.iter().copied().skip(1).step_by(2).collect();
    let is_zigzag = |run: &[Point]| diagonals(task.position.size(), run[0]).contains(run[2]);
    let theme = match line {
        [.., bait, _, last] if bait == last && liberties(line.len()) == 0 => Snapback,
        _ if is_tesuji(task, line) => Tesuji,
        _ if line.len() > 2 && is_race(task) => return Some((Race, Question::Race)),
        _ if is_all_atari && line.len() >= SHORTEST_LADDER && runs.windows(3).any(is_zigzag) => {
            Ladder
        }
        _ if liberties(0) > 1 && joins(task, first, White) => return Some((Cut, Question::Cut)),
        _ if liberties(0) == liberties(1) && line.len() > 1 && is_net(task, first) => Net,
        _ if is_all_atari && line.len() <= LONGEST_PLAIN_CAPTURE => Capture,
        _ => return None,
    };
    Some((theme, Question::Capture))
}

/// The stone stands off the first line, beside a way out, and saves nothing from an atari.
fn is_net(task: &Task, point: Point) -> bool {
    let near = beside(task.position.size(), PointSet::single(point));
    let is_rescue = task
        .position
        .groups(Black)
        .iter()
        .any(|chain| chain.liberties.len() == 1);
    near.len() == 4 && near.intersects(&(task.marked.grown() & task.position.empty())) && !is_rescue
}

fn of_siege(task: &Task, first: Point) -> Option<(Theme, Question)> {
    let (position, defender) = (&task.position, task.question.defender());
    let siege = siege_of(position, task.marked.first()?)?;
    if siege.havens.intersects(&siege.zone.grown()) {
        return match defender {
            White if is_race(task) => Some((Race, Question::Race)),
            _ if !needs_havens(task, siege) => None,
            White => Some((Cut, Question::Cut)),
            Black => Some((Connect, Question::Connect)),
        };
    }
    let space = region(
        PointSet::single(first),
        position.size().points() - position.stones(defender),
    );
    let theme = match defender {
        _ if spoils_an_eye(position, first, defender) => FalseEyes,
        _ if (4..=7).contains(&space.len()) && !space.intersects(&siege.walls.grown()) => {
            DeadShapes
        }
        _ if is_in_a_corner(position, siege) => Corners,
        Black => MakeEyes,
        White => KillEyes,
    };
    Some((theme, task.question))
}

fn is_in_a_corner(position: &Position, siege: Siege) -> bool {
    let size = position.size();
    let corner = corners(size) & siege.zone;
    corner.len() == 1
        && (siege.zone - near(size, corner, REACH_OF_A_CORNER)).is_empty()
        && room_of(&siege, position) >= LEAST_ROOM_OF_A_CORNER
}

/// Whether the group would die even with the move, if joining its friends did not count.
fn needs_havens(task: &Task, siege: Siege) -> bool {
    let defender = task.question.defender();
    let mut position = task.position;
    position.fill(siege.havens, Some(defender.opponent()));
    let alone = Siege {
        walls: siege.walls | siege.havens,
        havens: PointSet::EMPTY,
        ..siege
    };
    let fight = Fight {
        targets: task.marked,
        defender,
        ground: Ground::Enclosed(alone),
    };
    let game = Game::from_position(&position, defender, *task.game().terms());
    Reader::new(&game, fight, MOST_MOVES).wins_cleanly(defender.opponent()) == Ok(true)
}

/// Whether an attacker's stone here makes an eye false from its corner.
fn spoils_an_eye(position: &Position, point: Point, defender: Color) -> bool {
    let size = position.size();
    let is_spoiled = |eye: Point| {
        let is_closed =
            (beside(size, PointSet::single(eye)) - position.stones(defender)).is_empty();
        let corners = diagonals(size, eye);
        let taken = (corners & position.stones(defender.opponent())).len();
        is_closed && taken == usize::from(corners.len() == 4)
    };
    (diagonals(size, point) & position.empty())
        .iter()
        .any(is_spoiled)
}
