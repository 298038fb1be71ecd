//! Neighbourhoods, symmetries and colours.

use tengen::board::Position;
use tengen::color::Color;
use tengen::point::{Point, PointSet, Size};

pub fn step(size: Size, point: Point, right: isize, down: isize) -> Option<Point> {
    let column = usize::from(point.column()).checked_add_signed(right)?;
    size.point(column, usize::from(point.row()).checked_add_signed(down)?)
}

pub fn diagonals(size: Size, point: Point) -> PointSet {
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter();
    corners
        .filter_map(|(right, down)| step(size, point, right, down))
        .collect()
}

/// The points of the board that lie next to these along a line.
pub fn beside(size: Size, points: PointSet) -> PointSet {
    (points.grown() - points) & size.points()
}

/// These points and all that touch them, diagonally too.
pub fn around(size: Size, points: PointSet) -> PointSet {
    let along_lines = points.grown() & size.points();
    points
        .iter()
        .fold(along_lines, |all, point| all | diagonals(size, point))
}

/// These points and all within so many steps of them, where a step may be diagonal.
pub fn near(size: Size, points: PointSet, steps: u8) -> PointSet {
    (0..steps).fold(points, |reached, _| around(size, reached))
}

/// In steps that may be diagonal.
pub fn distance(one: Point, other: Point) -> u8 {
    let across = one.column().abs_diff(other.column());
    across.max(one.row().abs_diff(other.row()))
}

/// The lines that a point stands on, counted from the nearest corner, the lower first.
pub fn heights(size: Size, point: Point) -> [u8; 2] {
    let across = (point.column() + 1).min(size.width() - point.column());
    let down = (point.row() + 1).min(size.height() - point.row());
    [across.min(down), across.max(down)]
}

pub fn corners(size: Size) -> PointSet {
    let is_corner = |&point: &Point| heights(size, point) == [1, 1];
    size.points().iter().filter(is_corner).collect()
}

/// The points of `within` that connect to `start`.
pub fn region(start: PointSet, within: PointSet) -> PointSet {
    let further = start.grown() & within;
    if further == start {
        start
    } else {
        region(further, within)
    }
}

/// The same position, with the colours swapped if need be so that this side becomes Black.
pub fn as_black(position: &Position, side: Color) -> Position {
    let mut seen = Position::new(position.size());
    seen.fill(position.stones(side), Some(Color::Black));
    seen.fill(position.stones(side.opponent()), Some(Color::White));
    seen
}

/// The row and column of a point as seen from `origin`, under one of the eight symmetries.
fn turned(point: Point, origin: Point, symmetry: u8) -> (i16, i16) {
    let offset = |line: u8, from: u8, bit: u8| match symmetry & bit {
        0 => i16::from(line) - i16::from(from),
        _ => i16::from(from) - i16::from(line),
    };
    let across = offset(point.column(), origin.column(), 1);
    let down = offset(point.row(), origin.row(), 2);
    if symmetry & 4 == 0 {
        (down, across)
    } else {
        (across, down)
    }
}

pub fn is_on_edge(size: Size, point: Point) -> bool {
    beside(size, PointSet::single(point)).len() < 4
}

/// What lies on these points, the same however the board is turned, mirrored or shifted.
pub fn pattern(position: &Position, points: PointSet) -> String {
    let symbol = |point| {
        let symbol = position.stone(point).map_or('E', Color::symbol);
        match is_on_edge(position.size(), point) {
            true => symbol.to_ascii_lowercase(),
            false => symbol,
        }
    };
    let text = |symmetry| {
        let cell = |at| (turned(at, Point::default(), symmetry), symbol(at));
        let mut cells: Vec<_> = points.iter().map(cell).collect();
        cells.sort_unstable();
        let (top, left) = cells.first().map_or((0, 0), |cell| cell.0);
        let text = |((row, column), symbol)| format!("{},{}{symbol}", row - top, column - left);
        cells.into_iter().map(text).collect::<String>()
    };
    (0..8).map(text).min().unwrap_or_default()
}

/// How many stones two positions do not share, when the two points are laid on each other.
pub fn difference(one: (&Position, Point), other: (&Position, Point)) -> usize {
    let (size, total) = (
        one.0.size(),
        one.0.occupied().len() + other.0.occupied().len(),
    );
    let unshared = |symmetry| {
        let is_shared = |&stone: &Point| {
            let (down, right) = turned(stone, other.1, symmetry);
            let twin = step(size, one.1, right.into(), down.into());
            twin.is_some_and(|twin| one.0.stone(twin) == other.0.stone(stone))
        };
        total - 2 * other.0.occupied().iter().filter(is_shared).count()
    };
    (0..8).map(unshared).min().unwrap_or(0)
}

/// The same for positions that differ only by symmetry or by colour.
pub fn fingerprint(position: &Position) -> String {
    let all = position.size().points();
    let patterns = Color::BOTH.map(|side| pattern(&as_black(position, side), all));
    patterns.into_iter().min().unwrap_or_default()
}
