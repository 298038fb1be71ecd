//! Tells a clever first move from a plain one.

use tengen::board::Group;
use tengen::color::Color::{Black, White};
use tengen::point::{Point, PointSet};

use crate::classify::after;
use crate::geometry::{around, beside, is_on_edge, step};
use crate::instinct::Instinct;
use crate::question::Task;

const SHORTEST_LINE: usize = 3;
const FEWEST_STONES_AT_STAKE: usize = 2;
const LIBERTIES_OF_A_FRIEND: usize = 4;
/// Of the network's chance of playing near the stones, a move that is not obvious has less than this.
const SHARE_OF_AN_OBVIOUS_MOVE: f32 = 0.3;

/// The line begins with a sacrifice, or with a move of a known shape that is easy to overlook.
pub fn is_tesuji(task: &Task, line: &[Point]) -> bool {
    if line.len() < SHORTEST_LINE || task.marked.len() < FEWEST_STONES_AT_STAKE {
        return false;
    }
    is_sacrifice(task, line)
        || has_friends(task) && has_a_name(task, line[0]) && !is_obvious(task, line[0])
}

/// Stones with nobody to run to are lost in any case, however cleverly they are caught.
fn has_friends(task: &Task) -> bool {
    let is_friend = |chain: &Group| {
        !chain.stones.intersects(&task.marked) && chain.liberties.len() >= LIBERTIES_OF_A_FRIEND
    };
    task.position.groups(White).iter().any(is_friend)
}

/// The first stone captures nothing, and can be taken at once or is taken later.
fn is_sacrifice(task: &Task, line: &[Point]) -> bool {
    let (first, game) = (line[0], after(task, &line[..1]));
    let is_taken = |played| after(task, &line[..played]).board().is_empty(first);
    game.position().stones(White) == task.position.stones(White)
        && (game.board().liberty_count(first) == 1 || (2..=line.len()).any(is_taken))
}

/// A wedge, a clamp, a descent to the edge, or a placement on it.
fn has_a_name(task: &Task, point: Point) -> bool {
    let (position, size) = (&task.position, task.position.size());
    let stone = |right, down| step(size, point, right, down).and_then(|at| position.stone(at));
    let touched = beside(size, PointSet::single(point));
    let is_alone = !touched.intersects(&position.stones(Black));
    let has_shape = |(right, down): (isize, isize)| {
        let (ahead, behind) = (stone(right, down), stone(-right, -down));
        let is_wedge = ahead == Some(White) && behind == Some(White);
        let is_clamp =
            is_alone && ahead == Some(White) && stone(2 * right, 2 * down) == Some(Black);
        let is_descent = ahead == Some(Black) && step(size, point, -right, -down).is_none();
        is_wedge || is_clamp || is_descent
    };
    let is_placement = is_alone && is_on_edge(size, point);
    let is_atari = after(task, &[point])
        .board()
        .liberty_count(task.marked.to_vec()[0])
        == 1;
    let directions = [(0, -1), (-1, 0), (1, 0), (0, 1)];
    !is_atari && (is_placement || directions.into_iter().any(has_shape))
}

fn is_obvious(task: &Task, point: Point) -> bool {
    let (size, instinct) = (task.position.size(), Instinct::at(&task.game()));
    let answer = PointSet::single(point);
    let nearby = around(size, around(size, task.marked)) | answer;
    instinct.chance(answer) >= SHARE_OF_AN_OBVIOUS_MOVE * instinct.chance(nearby)
}
