//! The search for groups and regions, step by step, for a class to watch.

use super::Session;
use crate::board::{FloodStep, Position, components, flood};
use crate::color::Color;
use crate::point::Point;
use crate::score::RegionKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum TraceKind {
    /// A search begins, for a group of this colour or for a region.
    Start,
    Enqueue,
    Visit,
    Liberty,
    /// A liberty that another stone of the group has already counted.
    LibertyAgain,
    /// The region touches a stone of this colour.
    Touch,
    GroupBreathes,
    GroupCaptured,
    /// The region goes to this colour, or to nobody.
    RegionDone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct TraceStep {
    pub kind: TraceKind,
    pub point: Point,
    pub color: Option<Color>,
}

impl Session {
    /// The search from one point, or with none, through every region in turn.
    /// Stones marked dead are lifted first.
    pub fn trace(&self, start: Option<Point>) -> Vec<TraceStep> {
        let position = self.position().without(self.dead());
        let mut steps = Vec::new();
        match start {
            Some(point) if self.size().contains(point) => trace_from(&position, point, &mut steps),
            Some(_) => {}
            None => {
                for region in components(self.size(), &position.empty()) {
                    if let Some(point) = region.inside.first() {
                        trace_from(&position, point, &mut steps);
                    }
                }
            }
        }
        steps
    }
}

fn trace_from(position: &Position, start: Point, steps: &mut Vec<TraceStep>) {
    let mut note = |kind, point, color| steps.push(TraceStep { kind, point, color });
    let group_color = position.stone(start);
    let within = group_color.map_or(position.empty(), |color| position.stones(color));
    note(TraceKind::Start, start, group_color);
    let found = flood(position.size(), &within, start, &mut |step| {
        let is_liberty = |point| position.stone(point).is_none();
        match step {
            FloodStep::Enqueue(point) => note(TraceKind::Enqueue, point, group_color),
            FloodStep::Visit(point) => note(TraceKind::Visit, point, group_color),
            FloodStep::Border(point) if is_liberty(point) => note(TraceKind::Liberty, point, None),
            FloodStep::BorderAgain(point) if is_liberty(point) => {
                note(TraceKind::LibertyAgain, point, None);
            }
            FloodStep::Border(point) if group_color.is_none() => {
                note(TraceKind::Touch, point, position.stone(point));
            }
            FloodStep::Border(_) | FloodStep::BorderAgain(_) => {}
        }
    });
    if group_color.is_none() {
        let owner = match RegionKind::from_border(position, &found.border) {
            RegionKind::Territory(owner) => Some(owner),
            _ => None,
        };
        note(TraceKind::RegionDone, start, owner);
    } else if found.border.intersects(&position.empty()) {
        note(TraceKind::GroupBreathes, start, group_color);
    } else {
        note(TraceKind::GroupCaptured, start, group_color);
    }
}
