//! What the review asks of the solver. A ko, or a fight that is too large, proves nothing.

use crate::engine::solver::{Chase, Demonstration, Fight, Ground, Reader, Siege};
use crate::game::Game;
use crate::point::{Move, Point, PointSet};

const MOST_MOVES: usize = 20_000;
const MOST_EMPTY_POINTS: usize = 14;
const LONGEST_REMOVAL: usize = 12;

/// The moves that capture the chain at `stone` against any defence.
pub(super) fn capture(game: &Game, stone: Point) -> Option<Vec<Move>> {
    win(reader(game, stone, Ground::Open(Chase::RACE))?)
}

/// What comes of giving atari again and again.
pub(super) fn ladder(game: &Game, stone: Point) -> Option<Demonstration> {
    reader(game, stone, Ground::Open(Chase::LADDER))?
        .demonstrate()
        .ok()
}

/// The group at `stone`, and the moves that leave it room for one eye at most against any
/// defence. `safe` are the attacker's stones that nothing outside this fight can capture.
pub(super) fn kill(game: &Game, stone: Point, safe: PointSet) -> Option<(PointSet, Vec<Move>)> {
    let position = game.position();
    let siege = Siege::between(&position, stone, safe)?;
    if (siege.zone & position.empty()).len() > MOST_EMPTY_POINTS {
        return None;
    }
    let mut moves = win(reader(game, stone, Ground::Enclosed(siege))?)?;
    let killed = moves
        .iter()
        .fold(game.clone(), |game, &action| game.after_move(action));
    moves.extend(removal(killed, stone).unwrap_or_default());
    Some((siege.zone & position.stones(position.stone(stone)?), moves))
}

/// A beginner believes in a dead group once it comes off. So the attacker fills its outer liberties,
/// against passes, until the solver can finish.
fn removal(mut game: Game, stone: Point) -> Option<Vec<Move>> {
    let defender = game.board().stone(stone)?;
    let mut moves = Vec::new();
    while moves.len() < LONGEST_REMOVAL {
        let mut action = Move::Pass;
        if game.turn() != defender {
            if let Some(rest) = capture(&game, stone) {
                return Some([moves, rest].concat());
            }
            let freedom = |&point: &Point| {
                let mut after = game.clone();
                after.play(Move::Play(point)).ok()?;
                Some(after.board().liberty_count(point))
            };
            let liberties = game.board().liberties(stone).into_iter();
            let sound = liberties.filter(|point| freedom(point) > Some(1));
            action = Move::Play(sound.max_by_key(freedom)?);
        }
        game = game.after_move(action);
        moves.push(action);
    }
    None
}

fn reader(game: &Game, stone: Point, ground: Ground) -> Option<Reader> {
    let defender = game.board().stone(stone)?;
    let fight = Fight {
        targets: PointSet::single(stone),
        defender,
        ground,
    };
    let mut reader = Reader::new(game, fight, MOST_MOVES);
    reader.favoured = Some(defender);
    Some(reader)
}

fn win(mut reader: Reader) -> Option<Vec<Move>> {
    reader.effort().ok()??;
    reader.allow(MOST_MOVES);
    Some(reader.demonstrate().ok()?.moves)
}
