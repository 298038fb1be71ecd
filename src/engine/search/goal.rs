//! What a finished playout is worth under the game's rules.

use crate::color::Color;
use crate::engine::playout::Playout;
use crate::game::Game;
use crate::point::Point;
use crate::rules::Counting;

/// The target moves when more than this share of playouts would meet it...
const EASIEST: f32 = 0.75;
/// ...or fewer than this share.
const HARDEST: f32 = 0.2;
// The three parts of a reward.
const FOR_WINNING: f32 = 0.25;
const FOR_THE_TARGET: f32 = 0.55;
const FOR_POINTS: f32 = 0.2;
/// Points earn their part over this many for each line of the board's width and height.
const SWING_PER_LINE: f32 = 3.0;
/// Puts the target between two margins that can occur.
const BETWEEN_MARGINS: f32 = 0.25;

/// One for Black, minus one for White.
#[inline]
pub(super) fn sign(color: Color) -> i32 {
    match color {
        Color::Black => 1,
        Color::White => -1,
    }
}

/// Turns playouts into margins and rewards, as the side to move at the root sees them.
pub(super) struct Goal {
    player: Color,
    counting: Counting,
    pub capture_target: Option<u32>,
    /// The part of Black's margin that no playout changes.
    head_start: f32,
    /// Under `surround`, the stones that earn nothing if they live.
    stones: Vec<(Point, Color)>,
    /// The margin to beat. Far ahead or far behind, a plain win or loss
    /// would rate every move alike, so the target follows the lead.
    target: f32,
    widest_swing: f32,
}

impl Goal {
    pub fn new(game: &Game) -> Goal {
        let terms = game.terms();
        let counting = terms.rules.counting;
        let points = game.size().points().into_iter();
        let with_stone = |point| Some((point, game.board().stone(point)?));
        let mut stones: Vec<_> = points.filter_map(with_stone).collect();
        let mut head_start = -(terms.rules.handicap_compensation(terms.handicap) as f32);
        if counting != Counting::Captures {
            head_start -= f64::from(terms.komi) as f32;
        }
        if counting == Counting::Territory {
            // Territory and prisoners come to the area, less every stone that was played.
            let prisoners = game.prisoners();
            head_start += prisoners.black as f32 - prisoners.white as f32;
            head_start -= stones.iter().map(|&(_, color)| sign(color)).sum::<i32>() as f32;
        }
        if counting != Counting::Surround {
            stones.clear();
        }
        Goal {
            player: game.turn(),
            counting,
            capture_target: terms.rules.capture_target,
            head_start,
            stones,
            target: 0.0,
            widest_swing: SWING_PER_LINE * f32::from(game.size().width() + game.size().height()),
        }
    }

    #[inline]
    pub fn is_over(&self, playout: &Playout) -> bool {
        let prisoners = playout.prisoners();
        let most = prisoners.black.max(prisoners.white);
        playout.passes_in_a_row() >= 2 || self.capture_target.is_some_and(|target| most >= target)
    }

    /// `area` is Black's less White's. `stones_played` likewise counts the moves in the
    /// tree, and `next` was to move after them: the playout's own filling is free.
    pub fn margin(&self, end: &Playout, area: i32, stones_played: i32, next: Color) -> f32 {
        // Whoever moves next plays one stone more than the other half of the time.
        let cost = stones_played as f32 + sign(next) as f32 / 2.0;
        let for_black = match self.counting {
            Counting::Area | Counting::Stones => area as f32 + self.head_start,
            Counting::Territory | Counting::Surround => {
                let stones = self.stones.iter();
                let living = stones.filter(|&&(point, color)| end.owner(point) == Some(color));
                let living: i32 = living.map(|&(_, color)| sign(color)).sum();
                (area - living) as f32 + self.head_start - cost
            }
            Counting::Captures => end.prisoners().black as f32 - end.prisoners().white as f32,
        };
        for_black * sign(self.player) as f32
    }

    pub fn reward(&self, margin: f32) -> f32 {
        let surplus = margin - self.target;
        let by_points = (0.5 + surplus / self.widest_swing).clamp(0.0, 1.0);
        FOR_WINNING * win(margin) + FOR_THE_TARGET * win(surplus) + FOR_POINTS * by_points
    }

    /// Sets the target from the margins of recent playouts.
    pub fn aim(&mut self, margins: &mut [f32]) {
        if self.capture_target.is_some() || margins.is_empty() {
            return;
        }
        let mut reached_by = |share: f32| {
            let rank = ((1.0 - share) * margins.len() as f32) as usize;
            *margins.select_nth_unstable_by(rank, f32::total_cmp).1 - BETWEEN_MARGINS
        };
        self.target = reached_by(EASIEST).max(0.0) + reached_by(HARDEST).min(0.0);
    }
}

/// One for a win, a half for a tie, nothing for a loss.
pub(super) fn win(margin: f32) -> f32 {
    f32::from(u8::from(margin > 0.0) + u8::from(margin >= 0.0)) / 2.0
}
