//! What a click on a point means.

use super::markup::Shape;
use super::{Branching, Phase, RefusalView, Session};
use crate::color::Color;
use crate::game::Refusal;
use crate::point::{Move, Point};
use crate::record::Node;

/// What the pointer holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Moves in a game that is being played.
    Play,
    /// Moves in a record that is being written.
    Explore,
    /// Moves on a page of a set.
    Page,
    /// Moves that are only tried, and dead stones that only the reader sees.
    Review,
    /// Tries at a problem.
    Solve,
    /// The moves that answer such a try, for whichever side is to play.
    Follow,
    Stone(Color),
    Erase,
    Shape(Shape),
    Letter,
    Number,
    Arrow,
}

impl Tool {
    pub fn named(name: &str) -> Option<Tool> {
        Some(match name {
            "play" => Tool::Play,
            "explore" => Tool::Explore,
            "page" => Tool::Page,
            "review" => Tool::Review,
            "solve" => Tool::Solve,
            "follow" => Tool::Follow,
            "black" => Tool::Stone(Color::Black),
            "white" => Tool::Stone(Color::White),
            "erase" => Tool::Erase,
            "triangle" => Tool::Shape(Shape::Triangle),
            "square" => Tool::Shape(Shape::Square),
            "circle" => Tool::Shape(Shape::Circle),
            "cross" => Tool::Shape(Shape::Cross),
            "letter" => Tool::Letter,
            "number" => Tool::Number,
            "arrow" => Tool::Arrow,
            _ => return None,
        })
    }
}

/// What came of a click.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "kebab-case"))]
pub enum Clicked {
    Nothing,
    Moved,
    Marked,
    Edited,
    Refused { refusal: RefusalView },
}

/// What a drag goes on doing after its first point.
#[derive(Clone, Copy)]
pub(super) enum Stroke {
    Nothing,
    Paint(Option<Color>),
}

impl Session {
    pub fn click(&mut self, action: Move, tool: Tool) -> Clicked {
        self.stroke = Stroke::Nothing;
        let arrow_start = self.arrow_start.take();
        let played = match (tool, action) {
            (Tool::Play | Tool::Explore | Tool::Page | Tool::Review, Move::Play(point))
                if self.phase() == Phase::Counting =>
            {
                return self.click_while_counting(point, tool == Tool::Review);
            }
            (Tool::Play, _) => self.play_in_game(action),
            (Tool::Explore, _) => self.add_move(action, Branching::Variation),
            (Tool::Page, _) => self.add_move(action, self.page_branching()),
            (Tool::Review, _) => self.add_move(action, Branching::Aside),
            (Tool::Solve, _) => self.follow(self.solver(), action),
            (Tool::Follow, _) => self.follow(self.game().turn(), action),
            (_, Move::Play(point)) if self.size().contains(point) => {
                self.click_to_edit(point, tool, arrow_start);
                return Clicked::Edited;
            }
            _ => return Clicked::Nothing,
        };
        match played {
            Ok(()) => Clicked::Moved,
            Err(Refusal::OffBoard) => Clicked::Nothing,
            Err(refusal) => Clicked::Refused {
                refusal: RefusalView::from(&refusal),
            },
        }
    }

    /// A stretch of a drag, which is taken back with the click that began it.
    /// A quick hand skips points, so those in between are painted too.
    pub fn drag(&mut self, from: Point, to: Point) {
        let Stroke::Paint(stone) = self.stroke else {
            return;
        };
        let right = i16::from(to.column()) - i16::from(from.column());
        let down = i16::from(to.row()) - i16::from(from.row());
        let steps = right.abs().max(down.abs());
        for step in 1..=steps {
            let point = from.offset(right * step / steps, down * step / steps);
            if self.size().contains(point) {
                self.set_stone(point, stone);
            }
        }
    }

    fn click_while_counting(&mut self, point: Point, is_looking: bool) -> Clicked {
        let can_die = self.game().terms().rules.removes_dead_stones;
        if !can_die || self.game().board().stone(point).is_none() {
            return Clicked::Nothing;
        }
        self.toggle_dead(point, is_looking);
        Clicked::Marked
    }

    fn click_to_edit(&mut self, point: Point, tool: Tool, arrow_start: Option<Point>) {
        self.begin_action();
        let size = self.size();
        let mut mark = |change: &dyn Fn(&mut Node)| self.change_node(self.node_id(), change);
        match (tool, arrow_start) {
            (Tool::Shape(shape), _) => mark(&|node| node.toggle_shape(point, shape, size)),
            (Tool::Letter, _) => mark(&|node| node.toggle_label(point, letter, size)),
            (Tool::Number, _) => mark(&|node| node.toggle_label(point, number, size)),
            (Tool::Arrow, None) => self.arrow_start = Some(point),
            (Tool::Arrow, Some(from)) if from == point => {}
            (Tool::Arrow, Some(from)) => mark(&|node| node.toggle_arrow(from, point)),
            (Tool::Stone(color), _) => {
                let is_there = self.game().board().stone(point) == Some(color);
                self.start_painting(point, (!is_there).then_some(color));
            }
            _ => {
                mark(&|node| node.erase_markup(point, size));
                self.start_painting(point, None);
            }
        }
    }

    fn start_painting(&mut self, point: Point, stone: Option<Color>) {
        self.stroke = Stroke::Paint(stone);
        self.set_stone(point, stone);
    }
}

fn letter(index: usize) -> String {
    char::from(b'A' + (index % 26) as u8).into()
}

fn number(index: usize) -> String {
    (index + 1).to_string()
}
