//! Where to put handicap stones when the choice is free.

use crate::board::Board;
use crate::point::{Point, Size};
use crate::rules::{ThirdStone, fixed_handicap, max_fixed_handicap};

/// The next of the fixed points, and after those the middle of the widest gap.
pub(crate) fn next_handicap_stone(board: &Board) -> Option<Point> {
    let size = board.size();
    let counts = 2..=max_fixed_handicap(size);
    let fixed = counts.filter_map(|count| fixed_handicap(size, count, ThirdStone::LowerRight));
    let star = fixed.flatten().find(|&point| board.is_empty(point));

    let position = board.position();
    let room = |&point: &Point| {
        let stones = position.occupied().into_iter();
        let to_stones = stones.map(|stone| squared_distance(stone, point));
        let to_edge = (line_of(size, point) + 1).pow(2);
        to_stones.fold(to_edge, usize::min)
    };
    let open = position.empty().into_iter();
    let open = open.filter(|&point| point.neighbors().iter().any(|&at| board.is_empty(at)));
    star.or_else(|| open.max_by_key(room))
}

/// How far a point is from the nearest edge: zero on the first line.
pub(super) fn line_of(size: Size, point: Point) -> usize {
    let across = point.column().min(size.width() - 1 - point.column());
    let down = point.row().min(size.height() - 1 - point.row());
    across.min(down).into()
}

fn squared_distance(a: Point, b: Point) -> usize {
    let across = usize::from(a.column().abs_diff(b.column()));
    let down = usize::from(a.row().abs_diff(b.row()));
    across * across + down * down
}
