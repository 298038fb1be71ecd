//! Points as SGF writes them: column then row from the top left, `aa` first.

use crate::point::{Point, PointSet, Size};

/// `None` for anything but two letters that name a point of this board.
pub fn parse_point(text: &str, size: Size) -> Option<Point> {
    let &[column, row] = text.as_bytes() else {
        return None;
    };
    let line = |letter: u8| usize::from(letter.wrapping_sub(b'a'));
    size.point(line(column), line(row))
}

/// Reads a list in which `aa:cc` is a rectangle. Values that name no point are skipped.
pub fn parse_points(values: &[String], size: Size) -> PointSet {
    let mut points = PointSet::EMPTY;
    for value in values {
        if let Some(point) = parse_point(value, size) {
            points.insert(point);
        } else if let Some(rectangle) = parse_rectangle(value, size) {
            points |= rectangle;
        }
    }
    points
}

fn parse_rectangle(text: &str, size: Size) -> Option<PointSet> {
    let (first, rest) = text.split_at_checked(2)?;
    let last = parse_point(rest.strip_prefix(':')?, size)?;
    Some(PointSet::rectangle(parse_point(first, size)?, last))
}

pub fn point_text(point: Point) -> String {
    let letters = [point.column(), point.row()].map(|line| char::from(b'a' + line));
    letters.iter().collect()
}

pub fn point_values(points: PointSet) -> Vec<String> {
    points.iter().map(point_text).collect()
}
