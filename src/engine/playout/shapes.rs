//! Eye spaces that make only one eye if the attacker plays first.

use super::Candidates;
use crate::board::{Board, Cell};
use crate::color::Color;
use crate::point::Point;

/// The rabbity six is the largest shape that dies.
pub(crate) const LARGEST_KILLING_SHAPE: usize = 6;

/// The point that decides whether a connected space of three to six points makes two eyes.
pub(crate) fn vital_point(space: &[Point]) -> Option<Point> {
    let (center, most, links) = busiest(space)?;
    // With as many links as points, the space holds a square of four.
    let has_square = links >= space.len();
    let has_vital_point = match space.len() {
        3 => true,
        4 => most == 3,
        5 => most == 4 || has_square,
        6 => most == 4 && has_square,
        _ => false,
    };
    has_vital_point.then_some(center)
}

/// Whether capturing these connected stones leaves a space that makes only one eye.
pub(crate) fn is_killing_shape(stones: &[Point]) -> bool {
    let is_square = || stones.len() == 4 && busiest(stones).is_some_and(|(.., links)| links == 4);
    stones.len() <= 3 || vital_point(stones).is_some() || is_square()
}

/// The point with most neighbours in the shape, their number, and the links in the whole shape.
fn busiest(shape: &[Point]) -> Option<(Point, usize, usize)> {
    let mut best = (*shape.first()?, 0);
    let mut link_ends = 0;
    for &point in shape {
        let neighbors = point.neighbors();
        let count = shape.iter().filter(|at| neighbors.contains(at)).count();
        link_ends += count;
        if count > best.1 {
            best = (point, count);
        }
    }
    Some((best.0, best.1, link_ends / 2))
}

/// The empty space round `start`, if it is small enough to kill and `owner` alone encloses it.
#[inline]
pub(crate) fn small_eye_space(board: &Board, start: Point, owner: Color) -> Option<Candidates> {
    let mut space = Candidates::new();
    space.push(start);
    let mut visited = 0;
    while let Some(point) = space.as_slice().get(visited) {
        for neighbor in point.neighbors() {
            match board.cell(neighbor) {
                Cell::Empty => space.push(neighbor),
                cell if cell == Cell::of(owner.opponent()) => return None,
                _ => {}
            }
        }
        if space.as_slice().len() > LARGEST_KILLING_SHAPE {
            return None;
        }
        visited += 1;
    }
    Some(space)
}

/// Adds the vital points of the small eye spaces that this stone helps to enclose.
#[inline]
pub(crate) fn add_vital_points_beside(board: &Board, stone: Point, moves: &mut Candidates) {
    let Some(owner) = board.stone(stone) else {
        return;
    };
    for neighbor in stone.neighbors() {
        if board.is_empty(neighbor)
            && let Some(space) = small_eye_space(board, neighbor, owner)
            && let Some(point) = vital_point(space.as_slice())
        {
            moves.push(point);
        }
    }
}
