//! Which moves answer a task. It looks at nothing that the learner cannot see.

use tengen::board::Position;
use tengen::color::Color::{self, Black, White};
use tengen::engine::solver::{Chase, Fight, Ground, Outcome, Reader, Siege, walls_round};
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};
use tengen::rules::Rules;
use tengen::score::count_position;

use crate::question::{Question, Task};

pub const MOST_MOVES: usize = 20_000;
/// A fight for life is read once for each move, and has no far moves to try.
const MOST_MOVES_FOR_LIFE: usize = 80_000;
const MOST_EMPTY_POINTS: usize = 12;
/// Stones that could also run count as shut in only with this little room, as on the page.
const MOST_POINTS_OF_A_TRAP: usize = 10;

/// Which of Black's moves are tried at each turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Fight,
    /// A far move can decide a chase, as a loose net or on a ladder's path. This is much slower.
    WholeBoard,
}

impl Scope {
    pub fn moves(self, reader: &Reader) -> PointSet {
        match (self, reader.fight().ground) {
            (Scope::WholeBoard, Ground::Open(_)) => reader.board().size().points(),
            _ => local_moves(reader),
        }
    }
}

pub fn siege_of(position: &Position, stone: Point) -> Option<Siege> {
    let siege = Siege::between(position, stone, walls_round(position, stone))?;
    (room_of(&siege, position) <= MOST_EMPTY_POINTS).then_some(siege)
}

pub fn room_of(siege: &Siege, position: &Position) -> usize {
    (siege.zone & position.empty()).len()
}

fn allowance(reader: &Reader) -> usize {
    match reader.fight().ground {
        Ground::Enclosed(_) => MOST_MOVES_FOR_LIFE,
        _ => MOST_MOVES,
    }
}

pub fn chase(game: &Game, targets: PointSet, chase: Chase, most_moves: usize) -> Option<Reader> {
    let fight = Fight {
        targets,
        defender: game.board().stone(targets.first()?)?,
        ground: Ground::Open(chase),
    };
    Some(Reader::new(game, fight, most_moves))
}

/// The chains of a side that the other captures if it moves first, even after a ko.
pub fn in_danger(position: &Position, side: Color) -> Option<PointSet> {
    let game = Game::from_position(position, side.opponent(), Rules::JAPANESE.into());
    let mut stones = PointSet::EMPTY;
    for chain in position.groups(side) {
        if !chase(&game, chain.stones, Chase::NET, MOST_MOVES)?
            .wins_cleanly(side)
            .ok()?
        {
            stones |= chain.stones;
        }
    }
    Some(stones)
}

/// Stones that are cut off or connected may be in the open, or shut in.
pub fn reader_for(task: &Task) -> Option<Reader> {
    let (game, defender) = (task.game(), task.question.defender());
    let targets = match task.question {
        Question::Defend | Question::Exploit => in_danger(&task.position, defender)?,
        _ => task.marked,
    };
    let siege = siege_of(&task.position, targets.first()?);
    let ground = match task.question {
        Question::Live | Question::Kill => Ground::Enclosed(siege?),
        Question::Connect | Question::Cut => {
            let trap =
                siege.filter(|siege| room_of(siege, &task.position) <= MOST_POINTS_OF_A_TRAP);
            trap.map_or(Ground::Open(Chase::RACE), Ground::Enclosed)
        }
        _ => Ground::Open(Chase::RACE),
    };
    let fight = Fight {
        targets,
        defender,
        ground,
    };
    Some(Reader::new(&game, fight, MOST_MOVES))
}

pub fn local_moves(reader: &Reader) -> PointSet {
    reader
        .moves()
        .iter()
        .filter_map(|action| action.point())
        .collect()
}

/// The moves that win for Black, if Black must play one and they are few. Nothing
/// if a move gets a ko or is too large to read, since a problem must have a plain answer.
pub fn question_here(reader: &mut Reader, scope: Scope, most_answers: usize) -> Option<PointSet> {
    reader.allow(allowance(reader));
    if !reader
        .after(&[Move::Pass], |reader| reader.wins_cleanly(White))
        .ok()?
    {
        return None;
    }
    let mut working = PointSet::EMPTY;
    for point in local_moves(reader) {
        match reader.after(&[Move::Play(point)], Reader::outcome).ok()? {
            Outcome::WonBy(White) => {}
            Outcome::WonBy(Black) if working.len() < most_answers => _ = working.insert(point),
            _ => return None,
        }
    }
    for point in scope.moves(reader) - local_moves(reader) {
        reader.allow(MOST_MOVES);
        if reader.is_legal(point)
            && reader
                .after(&[Move::Play(point)], |reader| reader.wins_cleanly(Black))
                .ok()?
        {
            working.insert(point);
        }
    }
    (1..=most_answers)
        .contains(&working.len())
        .then_some(working)
}

pub fn black_territory(position: &Position) -> usize {
    let count = count_position(position, PointSet::EMPTY, &Rules::JAPANESE.into());
    count.territory.black.len()
}

/// The moves after which Black surrounds the most.
pub fn closing_moves(task: &Task) -> PointSet {
    let territory_after = |point| {
        let mut game = task.game();
        game.play(Move::Play(point)).ok()?;
        Some(black_territory(&game.position()))
    };
    let empty = task.position.empty();
    let most = empty.iter().map(territory_after).max().flatten();
    empty
        .iter()
        .filter(|&point| territory_after(point) == most)
        .collect()
}
