use tengen::board::Position;
use tengen::color::Color;
use tengen::game::{Game, Refusal};
use tengen::point::{PointSet, Size};
use tengen::rules::Rules;

/// A diagram's lines are its rows. Spaces mean nothing.
pub fn position(diagram: &str) -> Position {
    let rows: Vec<_> = diagram
        .trim()
        .lines()
        .map(|row| row.replace(' ', ""))
        .collect();
    Position::from_rows(&rows).unwrap()
}

/// Black is to play.
pub fn game(rules: Rules, diagram: &str) -> Game {
    Game::from_position(&position(diagram), Color::Black, rules.into())
}

/// Plays moves that spaces part. All but the last must be legal, and the last one's
/// captures or refusal are returned.
pub fn play(game: &mut Game, moves: &str) -> Result<String, Refusal> {
    let size = game.size();
    let mut last = Ok(PointSet::EMPTY);
    for name in moves.split(' ') {
        assert_eq!(last.err(), None, "before {name}");
        last = game.play(size.parse_move(name).unwrap());
    }
    last.map(|captured| names(size, captured))
}

pub fn refusal(game: &mut Game, moves: &str) -> &'static str {
    play(game, moves).map_or_else(|refusal| refusal.code(), |_| "allowed")
}

/// In reading order.
pub fn names(size: Size, points: PointSet) -> String {
    let names: Vec<_> = points.iter().map(|point| size.name(point)).collect();
    names.join(" ")
}

pub fn points<S: AsRef<str>>(size: Size, names: impl IntoIterator<Item = S>) -> PointSet {
    let names = names.into_iter();
    names
        .map(|name| size.parse_point(name.as_ref()).unwrap())
        .collect()
}

#[track_caller]
pub fn assert_shows(game: &Game, diagram: &str) {
    let shown = game.board().position();
    assert!(shown == position(diagram), "the board shows\n{shown}");
}
