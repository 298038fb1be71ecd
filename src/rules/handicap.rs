//! Star points, and the handicap stones that stand on them.

use crate::point::{Point, PointSet, Size};

/// Where the third of three handicap stones goes: programs differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThirdStone {
    /// Q4 on 19×19, as in Japanese practice, OGS and Sabaki.
    LowerRight,
    /// D16 on 19×19, as in GTP, Tygem and WBaduk.
    UpperLeft,
}

/// The near, middle and far star lines across this many lines.
fn star_lines(lines: u8) -> [u8; 3] {
    let near = if lines >= 13 { 3 } else { 2 };
    [near, lines / 2, lines.saturating_sub(near + 1)]
}

/// How many fixed handicap stones the board has room for.
pub fn max_fixed_handicap(size: Size) -> u32 {
    let shorter_side = size.width().min(size.height());
    match shorter_side {
        ..7 => 0,
        9.. if has_center(size) => 9,
        _ => 4,
    }
}

fn has_center(size: Size) -> bool {
    size.width() % 2 == 1 && size.height() % 2 == 1
}

/// The fixed stones: none below two, and `None` if the board has no room.
pub fn fixed_handicap(size: Size, count: u32, third: ThirdStone) -> Option<PointSet> {
    if count < 2 {
        return Some(PointSet::EMPTY);
    }
    if count > max_fixed_handicap(size) {
        return None;
    }
    let [left, center, right] = star_lines(size.width());
    let [top, middle, bottom] = star_lines(size.height());
    let mut order = [
        (right, top),
        (left, bottom),
        (right, bottom),
        (left, top),
        (left, middle),
        (right, middle),
        (center, top),
        (center, bottom),
    ];
    if third == ThirdStone::UpperLeft {
        order.swap(2, 3);
    }
    let takes_center = count >= 5 && count % 2 == 1;
    let mut stones = PointSet::EMPTY;
    for &(column, row) in order
        .iter()
        .take(count as usize - usize::from(takes_center))
    {
        stones.insert(Point::new(column, row));
    }
    if takes_center {
        stones.insert(Point::new(center, middle));
    }
    Some(stones)
}

/// The dots printed on the board.
pub fn star_points(size: Size) -> PointSet {
    let count = match size.width().min(size.height()) {
        ..8 => 0,
        15.. if has_center(size) => 9,
        _ => 4,
    };
    let mut stars = fixed_handicap(size, count, ThirdStone::LowerRight).unwrap_or_default();
    if has_center(size) && size.width().min(size.height()) >= 5 {
        stars.insert(Point::new(size.width() / 2, size.height() / 2));
    }
    stars
}
