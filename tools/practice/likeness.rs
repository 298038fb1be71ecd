//! Whether a problem is too like the others of its theme to teach anything more.

use tengen::board::Position;
use tengen::color::Color;
use tengen::point::{Point, PointSet};

use crate::geometry::{around, difference, heights, near, pattern};
use crate::proof::siege_of;
use crate::question::{Question, Task};
use crate::theme::Theme;

/// Two problems must differ in more than one of so many stones.
const STONES_PER_DIFFERENCE: usize = 4;
/// Two groups that are shut in must differ in more stones than this, whatever their walls.
const STONES_OF_A_LIKE_GROUP: usize = 3;
/// The answer on a whole board often stands in the open, so more of its surroundings count.
const REACH_OF_A_CHOICE: u8 = 5;

pub struct Likeness {
    theme: Theme,
    position: Position,
    answer: Point,
    defender: Color,
    /// The stones inside the walls, if there are walls.
    inside: Option<Position>,
    /// The marked stones, the answer and what touches them.
    heart: String,
    /// The answer and the eight points round it.
    trick: String,
}

impl Likeness {
    pub fn of(theme: Theme, task: &Task, answer: Point) -> Likeness {
        let (position, size) = (task.position, task.position.size());
        let heart = (task.marked | PointSet::single(answer)).grown() & size.points();
        let reach = match task.question {
            Question::Choose => REACH_OF_A_CHOICE,
            _ => u8::from(task.marked.is_empty()),
        };
        let siege = task
            .marked
            .first()
            .and_then(|stone| siege_of(&position, stone));
        Likeness {
            theme,
            position,
            answer,
            defender: task.question.defender(),
            inside: siege.map(|siege| position.without(siege.walls)),
            heart: pattern(&position, near(size, heart, reach)),
            trick: pattern(&position, around(size, PointSet::single(answer))),
        }
    }

    pub fn is_new_among(&self, known: &[Likeness]) -> bool {
        let others = || known.iter().filter(|other| other.theme == self.theme);
        let same_tricks = others().filter(|other| other.trick == self.trick);
        same_tricks.count() < self.most_with_one_trick()
            && !others().any(|other| self.is_twin_of(other))
    }

    /// Some themes are one trick, to be seen in many places.
    fn most_with_one_trick(&self) -> usize {
        use Theme::*;
        match self.theme {
            Capture | Escape | DoubleAtari | Borders | Endgame => usize::MAX,
            theme if theme.is_a_choice() => usize::MAX,
            Net | Ladder | Snapback => 5,
            _ => 2,
        }
    }

    fn is_twin_of(&self, other: &Likeness) -> bool {
        let unshared = |one, two| difference((one, self.answer), (two, other.answer));
        // A net has so few stones that any two nets share most of them.
        let stones = match self.theme {
            Theme::Net => 2 * STONES_PER_DIFFERENCE,
            _ => self.position.occupied().len(),
        };
        let place = |each: &Likeness| (each.defender, heights(each.position.size(), each.answer));
        let insides = self.inside.as_ref().zip(other.inside.as_ref());
        let is_same_group = place(self) == place(other)
            && insides.is_some_and(|(one, two)| unshared(one, two) <= STONES_OF_A_LIKE_GROUP);
        is_same_group
            || self.heart == other.heart
            || STONES_PER_DIFFERENCE * unshared(&self.position, &other.position) <= stones
    }
}
