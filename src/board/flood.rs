//! The one breadth-first search behind groups, regions and the lesson that shows it.

use crate::point::{Point, PointSet, Size};

/// A connected set of points, and the points just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flood {
    pub inside: PointSet,
    pub border: PointSet,
}

/// One thing that the search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloodStep {
    /// The point belongs to the set, and joins the back of the queue.
    Enqueue(Point),
    /// The point leaves the queue, and its neighbours are looked at next.
    Visit(Point),
    /// A neighbour outside the set, seen for the first time.
    Border(Point),
    /// A neighbour outside the set that was already counted.
    BorderAgain(Point),
}

/// Finds the points of `within` that connect to `start`, and tells `watch` of each step.
pub fn flood(
    size: Size,
    within: &PointSet,
    start: Point,
    watch: &mut dyn FnMut(FloodStep),
) -> Flood {
    let mut inside = PointSet::single(start);
    let mut border = PointSet::EMPTY;
    let mut queue = vec![start];
    let mut front = 0;
    watch(FloodStep::Enqueue(start));
    while let Some(&point) = queue.get(front) {
        front += 1;
        watch(FloodStep::Visit(point));
        for neighbor in point.neighbors() {
            if !size.contains(neighbor) || inside.contains(neighbor) {
                continue;
            }
            if within.contains(neighbor) {
                inside.insert(neighbor);
                queue.push(neighbor);
                watch(FloodStep::Enqueue(neighbor));
            } else if border.insert(neighbor) {
                watch(FloodStep::Border(neighbor));
            } else {
                watch(FloodStep::BorderAgain(neighbor));
            }
        }
    }
    Flood { inside, border }
}

/// Splits a set into its connected parts, in reading order.
pub fn components(size: Size, points: &PointSet) -> Vec<Flood> {
    let mut parts = Vec::new();
    let mut left = *points;
    while let Some(start) = left.first() {
        let part = flood(size, points, start, &mut |_| {});
        left -= part.inside;
        parts.push(part);
    }
    parts
}
