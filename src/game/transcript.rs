//! A game as a flat list of numbers, to hand from the board module to the engine's.
//!
//! In order: width, height, the rule set's place in [`Rules::ALL`], the three choices in which a
//! record may depart from it, the capture target, komi in hundredths, handicap, the turn at the
//! latest set-up, each side's prisoners before it, and the number of its stones. Then come those
//! stones and every move since, one number each.

use super::{Game, Past, Play, Terms};
use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::point::{Move, Point, Size};
use crate::rules::Compensation::{AllButOneStone, EveryStone, Nothing};
use crate::rules::Repetition::{Positional, SimpleKo, Situational};
use crate::rules::{Points, Rules};

/// In place of a point's id.
const PASS: i32 = -1;

/// Numbers that [`Game::transcript`] did not write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the numbers are not the transcript of a game")]
pub struct BadTranscript;

impl Game {
    /// All that the engine needs to go on with this game, under a named rule set.
    /// The layout may change between versions, so it is not for storing.
    #[doc(hidden)]
    pub fn transcript(&self) -> Vec<i32> {
        let (position, turn, plays) = self.moves_since_setup();
        let Terms {
            rules,
            komi,
            handicap,
        } = self.terms;
        let preset = Rules::ALL.iter().position(|known| known.name == rules.name);
        let prisoners = self.history.state_before(plays.len()).prisoners;
        let mut numbers = vec![
            self.size().width().into(),
            self.size().height().into(),
            preset.unwrap_or(0) as i32,
            rules.repetition as i32,
            rules.allows_suicide.into(),
            rules.compensation as i32,
            rules.capture_target.unwrap_or(0) as i32,
            komi.hundredths(),
            handicap as i32,
            turn as i32,
            prisoners.black as i32,
            prisoners.white as i32,
            position.occupied().len() as i32,
        ];
        for color in Color::BOTH {
            for stone in position.stones(color) {
                numbers.push(encode(color, Move::Play(stone)));
            }
        }
        for Play { color, action } in plays {
            numbers.push(encode(color, action));
        }
        numbers
    }

    /// The game that wrote this [`Game::transcript`], from its latest set-up on.
    #[doc(hidden)]
    pub fn from_transcript(numbers: &[i32]) -> Result<Game, BadTranscript> {
        read(numbers).ok_or(BadTranscript)
    }
}

fn read(numbers: &[i32]) -> Option<Game> {
    let (header, rest) = numbers.split_first_chunk()?;
    let [
        width,
        height,
        preset,
        repetition,
        suicide,
        compensation,
        target,
        komi,
        handicap,
        turn,
        black,
        white,
        stones,
    ] = *header;
    let index = |number| usize::try_from(number).ok();
    let count = |number| u32::try_from(number).ok();

    let size = Size::new(index(width)?, index(height)?).ok()?;
    let mut rules = *Rules::ALL.get(index(preset)?)?;
    if rules.capture_target.is_some() {
        rules = Rules::capture(count(target)?);
    }
    rules.repetition = *[SimpleKo, Positional, Situational].get(index(repetition)?)?;
    rules.allows_suicide = suicide != 0;
    rules.compensation = *[Nothing, EveryStone, AllButOneStone].get(index(compensation)?)?;
    let terms = Terms {
        rules,
        komi: Points::from_hundredths(komi),
        handicap: count(handicap)?,
    };
    let (stones, plays) = rest.split_at_checked(index(stones)?)?;
    let mut position = Position::new(size);
    for &stone in stones {
        let Play { color, action } = decode(size, stone)?;
        position.set(action.point()?, Some(color));
    }

    let past = Past {
        prisoners: ByColor {
            black: count(black)?,
            white: count(white)?,
        },
        ..Past::default()
    };
    let mut game = Game::after(past, &position, *Color::BOTH.get(index(turn)?)?, terms);
    for &play in plays {
        game.force(decode(size, play)?);
    }
    Some(game)
}

fn encode(color: Color, action: Move) -> i32 {
    let id = action.point().map_or(PASS, |point| point.id().into());
    id << 1 | color as i32
}

fn decode(size: Size, number: i32) -> Option<Play> {
    let color = Color::BOTH[(number & 1) as usize];
    let action = match number >> 1 {
        PASS => Move::Pass,
        id => {
            let point = Point::from_id(id as u16);
            let is_on_board = i32::from(point.id()) == id && size.contains(point);
            is_on_board.then_some(Move::Play(point))?
        }
    };
    Some(Play { color, action })
}
