//! One line of play: whose turn it is, ko and superko, passes and prisoners.

mod history;
mod outcome;
mod refusal;
mod transcript;

pub use outcome::Outcome;
pub use refusal::Refusal;
#[doc(hidden)]
pub use transcript::BadTranscript;

use crate::board::{Board, Position};
use crate::color::{ByColor, Color};
use crate::point::{Move, Point, PointSet, Size};
use crate::rules::{Points, Repetition, Rules};
use history::{History, State};

/// A move and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub color: Color,
    pub action: Move,
}

/// What the players agreed before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub komi: Points,
    /// Counts towards White's compensation. It places no stones.
    pub handicap: u32,
}

impl From<Rules> for Terms {
    /// An even game with the rule set's komi.
    fn from(rules: Rules) -> Terms {
        Terms {
            rules,
            komi: rules.komi,
            handicap: 0,
        }
    }
}

/// What happened before a position was set up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Past {
    pub last_move: Option<Point>,
    pub ko: Option<Point>,
    pub prisoners: ByColor<u32>,
}

/// A board with its history, under a rule set.
///
/// ```
/// use tengen::{game::{Game, Refusal}, point::Size, rules::Rules};
///
/// let size = Size::square(9)?;
/// let mut game = Game::new(size, Rules::JAPANESE.into());
/// for name in ["A2", "A1", "B1"] {
///     game.play(size.parse_move(name)?)?;
/// }
/// assert_eq!(game.prisoners().black, 1);
/// let refused = game.play(size.parse_move("A1")?);
/// assert!(matches!(refused, Err(Refusal::Suicide { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    terms: Terms,
    board: Board,
    /// The board's stones, kept beside it because reading them off takes a walk.
    position: Position,
    history: History,
}

impl Game {
    pub fn new(size: Size, terms: Terms) -> Game {
        Game::from_position(&Position::new(size), Color::Black, terms)
    }

    /// With an empty board, Black to move and a handicap of two or more, Black
    /// begins by placing that many stones freely.
    pub fn from_position(position: &Position, turn: Color, terms: Terms) -> Game {
        Game::after(Past::default(), position, turn, terms)
    }

    /// Goes on from a position that was reached elsewhere.
    pub(crate) fn after(past: Past, position: &Position, turn: Color, terms: Terms) -> Game {
        let board = Board::from_position(position);
        let places_freely = terms.handicap >= 2 && turn == Color::Black && board.hash() == 0;
        let color = turn.opponent();
        let last_move = (past.last_move).filter(|&point| board.stone(point) == Some(color));
        let start = State {
            play: last_move.map(|point| Play {
                color,
                action: Move::Play(point),
            }),
            ko: last_move.and(past.ko),
            prisoners: past.prisoners,
            free_stones: if places_freely { terms.handicap } else { 0 },
            ..State::new(board.hash(), turn)
        };
        Game {
            terms,
            board,
            position: *position,
            history: History::new(start, position),
        }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn turn(&self) -> Color {
        self.state().turn
    }

    /// Moves and passes so far.
    pub fn move_number(&self) -> u32 {
        self.state().move_number
    }

    /// The point that the player to move may not retake at once.
    pub fn ko(&self) -> Option<Point> {
        self.state().ko
    }

    /// How many stones each side has captured, pass stones aside.
    pub fn prisoners(&self) -> ByColor<u32> {
        self.state().prisoners
    }

    /// The stones that each side has received for the other's passes, where the
    /// rules have them. If Black passed last, White's closing pass is included.
    pub fn pass_stones(&self) -> ByColor<u32> {
        if !self.terms.rules.has_pass_stones {
            return ByColor::default();
        }
        let passes = self.state().passes;
        let white_owes_a_pass = self.passes_in_a_row() >= 2 && self.turn() == Color::White;
        ByColor {
            black: passes.white + u32::from(white_owes_a_pass),
            white: passes.black,
        }
    }

    pub fn passes_in_a_row(&self) -> u32 {
        self.state().passes_in_a_row
    }

    /// Handicap stones that Black has yet to place.
    pub fn free_stones(&self) -> u32 {
        self.state().free_stones
    }

    /// The latest move, unless stones were set up after it.
    pub fn last_play(&self) -> Option<Play> {
        self.state().play
    }

    /// The moves since the latest set-up, latest first.
    pub(crate) fn latest_plays(&self) -> impl Iterator<Item = Play> {
        (0..=self.steps()).map_while(|steps| self.history.state_before(steps).play)
    }

    /// A hash of the stones, the turn and the ko as they were this many steps ago.
    pub(crate) fn situation_before(&self, steps: usize) -> u64 {
        let state = self.history.state_before(steps);
        let ko = state.ko.map_or(0, |point| point.id() + 1);
        state.hash ^ (u64::from(ko) << 1 | state.turn as u64)
    }

    /// The latest set-up position, who was to move in it, and every move since.
    pub(crate) fn moves_since_setup(&self) -> (Position, Color, Vec<Play>) {
        self.history.since_setup()
    }

    /// The side that has reached the capture target, in Capture Go.
    pub fn capture_winner(&self) -> Option<Color> {
        let target = self.terms.rules.capture_target?;
        let mut colors = Color::BOTH.into_iter();
        colors.find(|&color| self.prisoners()[color] >= target)
    }

    /// The earlier move after which the board and the turn were just as now.
    /// Under simple ko, this is how a long cycle is noticed.
    pub fn repeated_move(&self) -> Option<u32> {
        self.last_play()?.action.point()?;
        let now = self.state();
        let mut earlier = self.history.with_hash(now.hash).skip(1);
        let same = earlier.find(|state| state.turn == now.turn)?;
        Some(same.move_number)
    }

    /// Whether the rules allow this move, whoever's turn it is.
    /// The end of the game is the caller's concern.
    pub fn check(&self, Play { color, action }: Play) -> Result<(), Refusal> {
        let Move::Play(point) = action else {
            return Ok(());
        };
        if !self.size().contains(point) {
            return Err(Refusal::OffBoard);
        }
        if !self.board.is_empty(point) {
            return Err(Refusal::Occupied { point });
        }
        if self.ko() == Some(point) && color == self.turn() {
            let taker = self.last_play().and_then(|play| play.action.point());
            let stone = taker.unwrap_or(point);
            return Err(Refusal::Ko { point, stone });
        }
        if !self.terms.rules.allows_suicide && self.board.is_suicide(point, color) {
            let stones = self.board.removed_by(point, color).to_vec();
            return Err(Refusal::Suicide { point, stones });
        }
        match self.move_that_would_repeat(point, color, self.terms.rules.repetition) {
            Some(repeats) => Err(Refusal::Superko { point, repeats }),
            None => Ok(()),
        }
    }

    /// Whether this move would go round a cycle, whatever the rules say of that.
    pub(crate) fn would_cycle(&self, point: Point) -> bool {
        let repeated = self.move_that_would_repeat(point, self.turn(), Repetition::Situational);
        repeated.is_some()
    }

    fn move_that_would_repeat(
        &self,
        point: Point,
        color: Color,
        repetition: Repetition,
    ) -> Option<u32> {
        if repetition == Repetition::SimpleKo {
            return None;
        }
        let mut earlier = self.history.with_hash(self.board.hash_after(point, color));
        let same = earlier
            .find(|state| repetition == Repetition::Positional || state.turn == color.opponent())?;
        Some(same.move_number)
    }

    /// Plays for the side to move, and returns the stones that came off.
    /// A refused move changes nothing.
    pub fn play(&mut self, action: Move) -> Result<PointSet, Refusal> {
        let color = self.turn();
        self.check(Play { color, action })?;
        Ok(self.force(Play { color, action }))
    }

    /// Plays a recorded move, legal or not, and returns the stones that came off.
    /// A stone already there is replaced, and a point off the board is a pass.
    pub fn force(&mut self, Play { color, action }: Play) -> PointSet {
        let point = action.point().filter(|&point| self.size().contains(point));
        let mut removed = PointSet::EMPTY;
        let mut state = *self.state();
        state.move_number += 1;
        state.turn = color.opponent();
        state.play = Some(Play {
            color,
            action: point.map_or(Move::Pass, Move::Play),
        });
        if let Some(point) = point {
            self.board.erase(point);
            self.position.set(point, Some(color));
            let placement = self.board.play_watching(point, color, |stone| {
                self.position.set(stone, None);
                removed.insert(stone);
            });
            state.hash = self.board.hash();
            state.ko = placement.ko;
            state.passes_in_a_row = 0;
            state.prisoners[color] += u32::from(placement.captured);
            state.prisoners[color.opponent()] += u32::from(placement.lost);
        } else {
            state.ko = None;
            state.passes_in_a_row += 1;
            state.passes[color] += 1;
        }
        if state.free_stones > 1 && color == Color::Black && point.is_some() {
            state.free_stones -= 1;
            state.turn = Color::Black;
        } else {
            state.free_stones = 0;
        }
        self.history.push(state, &self.position);
        removed
    }

    /// A copy in which the side to move has made this move, legal or not.
    #[must_use]
    pub(crate) fn after_move(&self, action: Move) -> Game {
        let (mut game, color) = (self.clone(), self.turn());
        game.force(Play { color, action });
        game
    }

    /// Replaces the stones, as one step that can be taken back. It captures nothing.
    ///
    /// # Panics
    /// If the position has another size than the game.
    pub fn set_up(&mut self, position: &Position, turn: Color) {
        assert!(position.size() == self.size());
        self.board.rearrange(&self.position, position);
        self.position = *position;
        let before = self.state();
        let state = State {
            move_number: before.move_number,
            prisoners: before.prisoners,
            passes: before.passes,
            ..State::new(self.board.hash(), turn)
        };
        self.history.push(state, &self.position);
    }

    /// Moves, passes and set-ups so far.
    #[doc(hidden)]
    pub fn steps(&self) -> usize {
        self.history.steps()
    }

    /// Goes back to when there had been this many [`Game::steps`].
    #[doc(hidden)]
    pub fn rewind(&mut self, steps: usize) {
        if steps < self.steps() {
            self.board = self.history.rewind(steps);
            self.position = self.board.position();
        }
    }

    /// Takes back one step, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(steps) = self.steps().checked_sub(1) else {
            return false;
        };
        self.rewind(steps);
        true
    }

    fn state(&self) -> &State {
        self.history.latest()
    }
}
