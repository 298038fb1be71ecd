//! The engine's games against itself.

use std::path::PathBuf;

use tengen::engine::random::Random;
use tengen::engine::{Level, Settings, choose_move};
use tengen::formats::{read_text, write_sgf};
use tengen::game::{Game, Play};
use tengen::point::{Move, Point, PointSet, Size};
use tengen::record::{Node, NodeId, Record};
use tengen::rules::Rules;

use crate::Fallible;
use crate::files::{append, read_or_empty, work_file};
use crate::geometry::{around, heights};
use crate::instinct::Instinct;

/// The low levels leave the most fights unfinished, and cost the least.
const LEVELS: [u32; 10] = [2, 3, 4, 3, 5, 1, 3, 4, 2, 4];
/// Below one, the network strays from its favourite moves more often.
const CALM_SKILL: f32 = 0.7;

/// The positions of one game, from its first move to its last.
pub type Moments = Vec<Game>;

/// A large board is left before it is too full to take in at a glance.
fn most_moves(lines: usize) -> u32 {
    match lines {
        13 => 72,
        19 => 120,
        _ => 110,
    }
}

fn file(lines: usize) -> PathBuf {
    work_file(&format!("games-{lines}.sgf"))
}

/// Plays on until there are so many games on this board.
pub fn play(lines: usize, count: usize) -> Fallible<()> {
    for number in read(lines)?.len() + 1..=count {
        let level = Level::new(LEVELS[number % LEVELS.len()]).ok_or("no such level")?;
        let mut game = Game::new(Size::square(lines)?, Rules::JAPANESE.into());
        let (mut record, mut last) = (Record::new(game.size()), NodeId::ROOT);
        while game.passes_in_a_row() < 2 && game.move_number() < most_moves(lines) {
            let seed = number as u64 * 1_000 + u64::from(game.move_number());
            let (color, action) = (
                game.turn(),
                choose_move(&game, Settings::new(level, seed)).action,
            );
            game.play(action)?;
            last = record.add(last, Node::with_play(Play { color, action }));
        }
        append(&file(lines), &write_sgf(&record))?;
    }
    Ok(())
}

/// The levels start a fight at once, and seldom leave a corner or a side to choose. In this game
/// the network draws only among the moves on the third and fourth lines that touch nothing.
pub fn calm_opening(lines: usize, seed: u64) -> Fallible<Moments> {
    let (size, mut random) = (Size::square(lines)?, Random::new(seed));
    let (mut game, mut moments) = (Game::new(size, Rules::JAPANESE.into()), Vec::new());
    for _ in 0..lines {
        let free = size.points() - around(size, game.position().occupied());
        let is_at_height = |&point: &Point| (3..=4).contains(&heights(size, point)[0]);
        let points: Vec<Point> = free.iter().filter(is_at_height).collect();
        let instinct = Instinct::at(&game);
        let weight = |&point: &Point| instinct.chance(PointSet::single(point)).powf(CALM_SKILL);
        let weights: Vec<f32> = points.iter().map(weight).collect();
        let Some(choice) = random.weighted(&weights) else {
            break;
        };
        game.play(Move::Play(points[choice]))?;
        moments.push(game.clone());
    }
    Ok(moments)
}

pub fn read(lines: usize) -> Fallible<Vec<Record>> {
    let text = read_or_empty(&file(lines))?;
    if text.is_empty() {
        return Ok(Vec::new());
    }
    let games = read_text(&text)?.games;
    Ok(games.into_iter().map(|game| game.record).collect())
}

pub fn moments(record: &Record) -> Moments {
    let mut game = record.start();
    let step = |node| {
        record.apply(node, &mut game);
        game.clone()
    };
    record.line_from(NodeId::ROOT).skip(1).map(step).collect()
}
