//! The same problem in another corner or with the other colours, so that it is solved afresh.

use crate::game::Play;
use crate::point::{Move, Point, Size};
use crate::record::fields::{GOAL_AREA, GOAL_POINTS};
use crate::record::{Node, Record, parse_point, point_text};
use crate::session::Session;

const POINT_LISTS: [&str; 12] = [
    "AB",
    "AW",
    "AE",
    "TR",
    "SQ",
    "CR",
    "MA",
    "SL",
    "VW",
    "DD",
    GOAL_POINTS,
    GOAL_AREA,
];

#[derive(Clone, Copy)]
struct Turning {
    size: Size,
    /// Its bits mirror left and right, mirror top and bottom, and swap the axes of a square board.
    symmetry: u8,
    swaps_colors: bool,
}

impl Turning {
    fn point(self, point: Point) -> Point {
        let last = self.size.last_point();
        let (mut column, mut row) = (point.column(), point.row());
        if self.symmetry & 1 != 0 {
            column = last.column() - column;
        }
        if self.symmetry & 2 != 0 {
            row = last.row() - row;
        }
        if self.symmetry & 4 != 0 && last.column() == last.row() {
            (column, row) = (row, column);
        }
        Point::new(column, row)
    }

    fn play(self, Play { color, action }: Play) -> Play {
        Play {
            color: if self.swaps_colors {
                color.opponent()
            } else {
                color
            },
            action: action
                .point()
                .map_or(Move::Pass, |point| Move::Play(self.point(point))),
        }
    }

    fn label(self, value: &str) -> Option<String> {
        let (point, rest) = value.split_at_checked(2)?;
        Some(point_text(self.point(parse_point(point, self.size)?)) + rest)
    }

    fn node(self, source: &Node) -> Node {
        let mut node = source.clone();
        node.play = source.play.map(|play| self.play(play));
        for id in POINT_LISTS {
            let from = match id {
                "AB" if self.swaps_colors => "AW",
                "AW" if self.swaps_colors => "AB",
                _ => id,
            };
            let points = source.points(from, self.size);
            node.set_points(id, points.iter().map(|point| self.point(point)).collect());
        }
        let labels = source.values("LB").iter();
        node.set("LB", labels.filter_map(|value| self.label(value)).collect());
        if let Some(turn) = source.turn().filter(|_| self.swaps_colors) {
            node.set_turn(turn.opponent());
        }
        node
    }
}

impl Session {
    /// `symmetry` runs from 0, which changes nothing, to 7. Comments and arrows are not turned.
    pub fn turned(&self, symmetry: u8, swaps_colors: bool) -> Session {
        let (source, size) = (&self.record, self.size());
        let turning = Turning {
            size,
            symmetry,
            swaps_colors,
        };
        let mut record: Record = source.clone();
        for id in source.nodes() {
            record[id] = turning.node(&source[id]);
        }
        Session::open(record)
    }
}
