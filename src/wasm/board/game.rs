//! What the public `Game` needs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::errors::{bad_point, error, refused};
use super::{Core, input};
use crate::color::{ByColor, Color};
use crate::game::{Outcome, Refusal};
use crate::point::{Point, PointSet, Size};
use crate::rules::Points;
use crate::score::{Count, Tally, count_game};
use crate::session::{NewGame, Phase, Session};
use crate::wasm::to_js;

/// The choices before a game, gathered one call at a time.
#[wasm_bindgen]
pub struct Choices(NewGame);

#[wasm_bindgen]
impl Choices {
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: usize,
        height: usize,
        rules: &str,
        komi: Option<f64>,
    ) -> Result<Choices, JsValue> {
        let size = Size::new(width, height).map_err(|cause| error("bad-size", &cause))?;
        Ok(Choices(NewGame {
            komi: input::komi(komi)?,
            ..NewGame::new(size, input::rules(rules)?)
        }))
    }

    pub fn handicap(&mut self, stones: u32, places_freely: bool) {
        self.0.handicap = stones;
        self.0.places_freely = places_freely;
    }

    #[wasm_bindgen(js_name = captureTarget)]
    pub fn capture_target(&mut self, stones: u32) {
        self.0.rules = self.0.rules.with_capture_target(stones);
    }

    pub fn turn(&mut self, is_black: bool) {
        self.0.turn = Some(input::color(is_black));
    }

    pub fn stones(&mut self, names: Vec<String>, is_black: bool) -> Result<(), JsValue> {
        let (setup, color) = (&mut self.0.setup, input::color(is_black));
        let stones = input::points(&names, setup.size())?;
        if let Some(point) = (stones & setup.occupied()).first() {
            let name = setup.size().name(point);
            return Err(error(
                "bad-setup",
                &format_args!("{name} is set up in both colours"),
            ));
        }
        setup.fill(stones, Some(color));
        Ok(())
    }

    pub fn start(&self) -> Result<Core, JsValue> {
        let session = Session::new(&self.0).map_err(|cause| error("bad-handicap", &cause))?;
        Ok(session.into())
    }
}

#[derive(Serialize, Tsify)]
struct CoreScore {
    margin: Points,
    result: String,
    tallies: ByColor<Tally>,
    territory: Vec<String>,
}

pub(super) fn score_to_js(count: &Count, size: Size) -> JsValue {
    let owner_at = |point| {
        let mut colors = Color::BOTH.into_iter();
        let owner = colors.find(|&color| count.territory[color].contains(point));
        owner.map_or('.', Color::letter)
    };
    to_js(&CoreScore {
        margin: count.margin(),
        result: count.outcome().to_string(),
        tallies: count.tallies,
        territory: size.rows(&owner_at),
    })
}

#[wasm_bindgen(js_name = pointName)]
pub fn point_name(id: u16, height: usize) -> String {
    let size = Size::new(Size::MAX.into(), height).unwrap_or(Size::STANDARD);
    size.name(Point::from_id(id))
}

#[wasm_bindgen]
impl Core {
    pub fn width(&self) -> u8 {
        self.session.size().width()
    }

    pub fn height(&self) -> u8 {
        self.session.size().height()
    }

    #[wasm_bindgen(js_name = parsePoint)]
    pub fn parse_point(&self, name: &str) -> Result<u16, JsValue> {
        Ok(input::point(name, self.session.size())?.id())
    }

    /// Returns whether stones came off.
    pub fn play(&mut self, name: &str) -> Result<bool, JsValue> {
        let size = self.session.size();
        let action = size
            .parse_move(name)
            .map_err(|cause| bad_point(name, cause))?;
        self.session
            .play(action)
            .map_err(|refusal| refused(name, &refusal, size))?;
        Ok(!self.session.removed().is_empty())
    }

    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn removed(&self) -> JsValue {
        to_js(self.session.removed())
    }

    /// The point of the latest move, or -1 for a pass: the quickest thing to send.
    #[wasm_bindgen(js_name = lastPoint)]
    pub fn last_point(&self) -> i32 {
        let point = self
            .session
            .game()
            .last_play()
            .and_then(|play| play.action.point());
        point.map_or(-1, |point| point.id().into())
    }

    /// The game as the engine module reads it.
    pub fn transcript(&self) -> Vec<i32> {
        self.session.game().transcript()
    }

    /// The transcripts of the chosen line or the main one, each after its length.
    #[wasm_bindgen(js_name = lineTranscript)]
    pub fn line_transcript(&self, is_main: bool) -> Result<Vec<i32>, JsValue> {
        let transcripts = self.session.line_transcripts(is_main);
        let mut numbers = Vec::new();
        for transcript in transcripts.map_err(|cause| error("too-large", &cause))? {
            numbers.push(transcript.len() as i32);
            numbers.extend(transcript);
        }
        Ok(numbers)
    }

    pub fn rematch(&self) -> Core {
        self.session.rematch().into()
    }

    pub fn undo(&mut self) -> bool {
        self.session.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.session.redo()
    }

    #[wasm_bindgen(js_name = seekMove)]
    pub fn seek_move(&mut self, number: u32) -> bool {
        self.session.seek_move(number)
    }

    #[wasm_bindgen(js_name = isBlacksTurn)]
    pub fn is_blacks_turn(&self) -> bool {
        self.session.game().turn() == Color::Black
    }

    #[wasm_bindgen(js_name = moveNumber)]
    pub fn move_number(&self) -> u32 {
        self.session.game().move_number()
    }

    pub fn prisoners(&self, is_black: bool) -> u32 {
        self.session.game().prisoners()[input::color(is_black)]
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn rows(&self) -> JsValue {
        to_js(&self.session.position().rows())
    }

    #[wasm_bindgen(unchecked_return_type = "Group[]")]
    pub fn groups(&self, is_black: bool) -> JsValue {
        to_js(&self.session.position().groups(input::color(is_black)))
    }

    #[wasm_bindgen(unchecked_return_type = "Phase")]
    pub fn phase(&self) -> JsValue {
        to_js(&self.session.phase())
    }

    #[wasm_bindgen(unchecked_return_type = "Point[]")]
    pub fn dead(&self) -> JsValue {
        to_js(&self.session.dead())
    }

    /// The groups of these stones, or with no names those marked in the game, if anyone has marked.
    pub fn marks(&self, names: Option<Vec<String>>) -> Result<Option<Vec<u16>>, JsValue> {
        let marks = match names {
            Some(names) => Some(self.named_groups(&names)?),
            None => self.session.marked_dead(),
        };
        Ok(marks.map(|stones| stones.iter().map(Point::id).collect()))
    }

    #[wasm_bindgen(js_name = markDead)]
    pub fn mark_dead(&mut self, names: Vec<String>) -> Result<(), JsValue> {
        self.refuse_when_over()?;
        self.session.mark_dead(self.named_groups(&names)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = suggestDead)]
    pub fn suggest_dead(&mut self, stones: &[u16], is_looking: bool) {
        let stones = stones.iter().map(|&id| Point::from_id(id)).collect();
        self.session.suggest_dead(stones, is_looking);
    }

    #[wasm_bindgen(unchecked_return_type = "CoreScore")]
    pub fn score(&self, dead: Option<Vec<String>>) -> Result<JsValue, JsValue> {
        let dead = match dead {
            Some(names) => self.named_groups(&names)?,
            None => self.session.dead(),
        };
        Ok(score_to_js(
            &count_game(self.session.game(), dead),
            self.session.size(),
        ))
    }

    pub fn accept(&mut self) -> Result<(), JsValue> {
        self.refuse_when_over()?;
        self.session.accept();
        Ok(())
    }

    pub fn resign(&mut self, is_black: bool) -> Result<(), JsValue> {
        self.refuse_when_over()?;
        self.session.resign(input::color(is_black));
        Ok(())
    }

    #[wasm_bindgen(js_name = endWithNoResult)]
    pub fn end_with_no_result(&mut self) {
        self.session.settle(Outcome::Void);
    }

    pub fn resume(&mut self) -> bool {
        self.session.resume()
    }

    #[wasm_bindgen(js_name = countHere)]
    pub fn count_here(&mut self) {
        self.session.count_here();
    }

    pub fn trial(&self) -> Core {
        self.session.trial().into()
    }
}

impl Core {
    fn named_groups(&self, names: &[String]) -> Result<PointSet, JsValue> {
        let position = self.session.position();
        Ok(position.groups_of(input::stones(names, &position)?))
    }

    fn refuse_when_over(&self) -> Result<(), JsValue> {
        match self.session.phase() {
            Phase::Over => Err(error(Refusal::GameOver.code(), &Refusal::GameOver)),
            Phase::Playing | Phase::Counting => Ok(()),
        }
    }
}
