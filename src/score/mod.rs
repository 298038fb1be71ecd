//! From a position and its dead stones to an itemised count. Nothing here judges life.

mod eye_space;
mod regions;
mod strict;

pub use regions::{Region, RegionKind, regions};

use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::game::{Game, Outcome, Terms};
use crate::point::PointSet;
use crate::rules::{Counting, Points, Rules};

/// One side's sum. What the rules do not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Tally {
    /// Surrounded points, those under dead stones included.
    pub territory: u32,
    /// Living stones on the board.
    pub stones: u32,
    /// Stones captured during play.
    pub prisoners: u32,
    /// The opponent's dead stones.
    pub dead: u32,
    /// Stones received for the opponent's passes.
    pub pass_stones: u32,
    /// White's points for Black's handicap stones.
    pub compensation: u32,
    pub komi: Points,
    pub total: Points,
}

/// The count of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    pub tallies: ByColor<Tally>,
    /// The empty and dead-stone points that count for each side.
    pub territory: ByColor<PointSet>,
    /// The stones that were taken as dead.
    pub dead: PointSet,
    /// Every point without a living stone, and why it counts or not.
    pub regions: Vec<Region>,
}

impl Count {
    /// Black minus White, komi included.
    pub fn margin(&self) -> Points {
        self.tallies.black.total - self.tallies.white.total
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::Margin(self.margin())
    }
}

/// Counts a position with no game behind it, and so with no prisoners.
///
/// ```
/// use tengen::{board::Position, point::PointSet, rules::Rules, score::count_position};
///
/// let position = Position::from_rows(&["..XO.", "..XO.", "..XO."])?;
/// let count = count_position(&position, PointSet::EMPTY, &Rules::SURROUND.into());
/// assert_eq!(count.outcome().to_string(), "B+3");
/// # Ok::<(), tengen::board::BadRows>(())
/// ```
pub fn count_position(position: &Position, dead: PointSet, terms: &Terms) -> Count {
    count(position, dead, terms, &Received::default())
}

/// Counts a game as it stands, under its own rules.
pub fn count_game(game: &Game, dead: PointSet) -> Count {
    recount_game(game, dead, game.terms().rules)
}

/// The result of a game that its rules have ended, with nothing left to agree on.
pub(crate) fn outcome_by_rule(game: &Game) -> Option<Outcome> {
    if let Some(winner) = game.capture_winner() {
        return Some(Outcome::Win(winner));
    }
    let is_settled = !game.terms().rules.removes_dead_stones && game.passes_in_a_row() >= 2;
    is_settled.then(|| count_game(game, PointSet::EMPTY).outcome())
}

/// Counts a game as it stands, under other rules and with the same komi.
pub(crate) fn recount_game(game: &Game, dead: PointSet, rules: Rules) -> Count {
    let terms = Terms {
        rules,
        ..*game.terms()
    };
    let received = Received {
        prisoners: game.prisoners(),
        pass_stones: game.pass_stones(),
    };
    count(&game.position(), dead, &terms, &received)
}

/// The stones that changed hands during play.
#[derive(Default)]
struct Received {
    prisoners: ByColor<u32>,
    pass_stones: ByColor<u32>,
}

fn count(position: &Position, dead: PointSet, terms: &Terms, received: &Received) -> Count {
    let rules = &terms.rules;
    let dead = if rules.removes_dead_stones {
        dead & position.occupied()
    } else {
        PointSet::EMPTY
    };
    let regions = regions(position, dead, rules);
    let mut territory = ByColor::<PointSet>::default();
    if !matches!(rules.counting, Counting::Stones | Counting::Captures) {
        for region in &regions {
            if let RegionKind::Territory(owner) = region.kind {
                territory[owner] |= region.points;
            }
        }
    }

    let tallies = ByColor::from_fn(|color| {
        let mut tally = Tally {
            territory: territory[color].len() as u32,
            ..Tally::default()
        };
        match rules.counting {
            Counting::Territory => {
                tally.prisoners = received.prisoners[color];
                tally.pass_stones = received.pass_stones[color];
                tally.dead = (position.stones(color.opponent()) & dead).len() as u32;
            }
            Counting::Area | Counting::Stones => {
                tally.stones = (position.stones(color) - dead).len() as u32;
            }
            Counting::Captures => tally.prisoners = received.prisoners[color],
            Counting::Surround => {}
        }
        if color == Color::White && rules.counting != Counting::Captures {
            tally.komi = terms.komi;
            tally.compensation = rules.handicap_compensation(terms.handicap);
        }
        let on_the_board = tally.territory + tally.stones + tally.dead;
        let off_the_board = tally.prisoners + tally.pass_stones + tally.compensation;
        tally.total = Points::whole((on_the_board + off_the_board) as i32) + tally.komi;
        tally
    });
    Count {
        tallies,
        territory,
        dead,
        regions,
    }
}
