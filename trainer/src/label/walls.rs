//! Boards as beginners leave them: two bare walls, perhaps with gaps, and stray stones behind them.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::random::Random;
use tengen::point::{Point, PointSet, Size};

const BEND_PERCENT: usize = 35;
const MOST_GAPS: usize = 3;

pub fn draw(size: Size, random: &mut Random) -> Position {
    let lines = usize::from(size.width());
    let left = Color::BOTH[random.below(2)];
    let mut position = Position::new(size);
    // The first column of the right side, in each row.
    let mut divide = (lines / 3 + random.below(lines / 3 + 2)).clamp(2, lines - 2);
    let mut on_the_left = Vec::new();
    for row in 0..lines {
        on_the_left.extend((0..divide).filter_map(|column| size.point(column, row)));
        if random.percent(BEND_PERCENT) {
            divide = (divide + 2 * random.below(2) - 1).clamp(2, lines - 2);
        }
    }
    let on_the_left: PointSet = on_the_left.into_iter().collect();
    let on_the_right = size.points() - on_the_left;
    position.fill(on_the_left & on_the_right.grown(), Some(left));
    position.fill(on_the_right & on_the_left.grown(), Some(left.opponent()));

    for _ in 0..random.below(MOST_GAPS + 1) {
        position.set(any(&position.occupied().to_vec(), random), None);
    }
    for _ in 0..random.below(lines) {
        let point = any(&position.empty().to_vec(), random);
        position.set(point, Some(Color::BOTH[random.below(2)]));
        let groups = Color::BOTH.map(|color| position.groups(color)).concat();
        if groups.iter().any(|group| group.liberties.is_empty()) {
            position.set(point, None);
        }
    }
    position
}

fn any(points: &[Point], random: &mut Random) -> Point {
    points[random.below(points.len())]
}
