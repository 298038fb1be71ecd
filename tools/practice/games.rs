//! The engine's games against itself.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use tengen::engine::{Level, Settings, choose_move};
use tengen::formats::{read_text, write_sgf};
use tengen::game::{Game, Play};
use tengen::point::Size;
use tengen::record::{Node, NodeId, Record};
use tengen::rules::Rules;

use crate::Fallible;

const LINES: usize = 9;
const MOST_MOVES: u32 = 110;
/// The low levels leave the most fights unfinished, and cost the least.
const USUAL_LEVELS: [u32; 10] = [2, 3, 4, 3, 5, 1, 3, 4, 2, 4];
/// One game in so many is played at each of the high levels.
const RARE_LEVELS: [(u32, u64); 3] = [(8, 400), (7, 200), (6, 100)];

/// The positions of one game, from its first move to its last.
pub type Moments = Vec<Game>;

pub fn play(count: u64, path: &Path) -> Fallible<()> {
    let mut file = File::create(path)?;
    for number in 1..=count {
        let rare = RARE_LEVELS.iter().find(|(_, rarity)| number % rarity == 0);
        let level = rare.map_or(USUAL_LEVELS[number as usize % USUAL_LEVELS.len()], |rare| {
            rare.0
        });
        let level = Level::new(level).ok_or("no such level")?;
        let mut game = Game::new(Size::square(LINES)?, Rules::JAPANESE.into());
        let (mut record, mut last) = (Record::new(game.size()), NodeId::ROOT);
        while game.passes_in_a_row() < 2 && game.move_number() < MOST_MOVES {
            let seed = number * 1_000 + u64::from(game.move_number());
            let (color, action) = (
                game.turn(),
                choose_move(&game, Settings::new(level, seed)).action,
            );
            game.play(action)?;
            last = record.add(last, Node::with_play(Play { color, action }));
        }
        file.write_all(write_sgf(&record).as_bytes())?;
    }
    Ok(())
}

pub fn read(text: &str) -> Fallible<Vec<Record>> {
    Ok(read_text(text)?
        .games
        .into_iter()
        .map(|game| game.record)
        .collect())
}

pub fn moments(record: &Record) -> Moments {
    let mut game = record.start();
    let step = |node| {
        record.apply(node, &mut game);
        game.clone()
    };
    record.line_from(NodeId::ROOT).skip(1).map(step).collect()
}
