//! The module for games between two devices. A game leaves it as SGF, for the board's module.

use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::errors::error;
use super::to_js;
use crate::live::{BadSetup, Exchange, Follower, Letter, Match, Millis, Refused};

#[wasm_bindgen(typescript_custom_section)]
const MILLIS: &str = "export type Millis = number;";

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    serde_wasm_bindgen::from_value(value).map_err(|_| error("bad-log", &"the game cannot be read"))
}

fn bad_setup(cause: BadSetup) -> JsValue {
    error(cause.code(), &cause)
}

fn refused(cause: Refused) -> JsValue {
    error(cause.code(), &cause)
}

/// A match that a server referees.
#[wasm_bindgen]
pub struct ServerMatch(Follower);

#[wasm_bindgen]
impl ServerMatch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Letter")] log: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Color | undefined")] seat: JsValue,
    ) -> Result<ServerMatch, JsValue> {
        let Letter { setup, events } = from_js(log)?;
        let mut follower = Follower::new(Match::new(setup).map_err(bad_setup)?, from_js(seat)?);
        follower.hear(events).map_err(refused)?;
        Ok(ServerMatch(follower))
    }

    pub fn hear(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Event[]")] events: JsValue,
    ) -> Result<(), JsValue> {
        self.0.hear(from_js(events)?).map_err(refused)
    }

    /// Returns whether it fits the game.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Act")] act: JsValue,
        id: u32,
        now: f64,
    ) -> bool {
        from_js(act).is_ok_and(|act| self.0.act(act, id, now as Millis).is_ok())
    }

    pub fn queue(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
    ) -> bool {
        from_js(request).is_ok_and(|request| self.0.queue(request).is_ok())
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self, id: u32) {
        self.0.give_up(id);
    }

    #[wasm_bindgen(unchecked_return_type = "Request[]")]
    pub fn waiting(&self) -> JsValue {
        to_js(self.0.waiting())
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn events(&self) -> JsValue {
        to_js(self.0.confirmed().events())
    }

    #[wasm_bindgen(js_name = confirmedSgf)]
    pub fn confirmed_sgf(&self) -> String {
        self.0.confirmed().sgf()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.confirmed().is_over()
    }

    /// With what still waits.
    pub fn sgf(&self) -> String {
        self.0.shown().sgf()
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(&self) -> JsValue {
        to_js(&self.0.shown().standing(self.0.seat()))
    }

    /// A clock runs until its player's move is confirmed.
    #[wasm_bindgen(unchecked_return_type = "Clocks | undefined")]
    pub fn clocks(&self, now: f64) -> JsValue {
        to_js(&self.0.confirmed().clocks(now as Millis))
    }
}

/// A match whose players send each other links.
#[wasm_bindgen]
pub struct LinkMatch(Exchange);

#[wasm_bindgen]
impl LinkMatch {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Letter")] letter: JsValue,
    ) -> Result<LinkMatch, JsValue> {
        Exchange::open(from_js(letter)?)
            .map(LinkMatch)
            .map_err(bad_setup)
    }

    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(sgf: &str) -> Result<LinkMatch, JsValue> {
        Exchange::from_record(sgf).map(LinkMatch).map_err(bad_setup)
    }

    #[wasm_bindgen(unchecked_return_type = "Letter")]
    pub fn letter(&self) -> JsValue {
        to_js(&self.0.letter())
    }

    pub fn number(&self) -> u32 {
        self.0.number()
    }

    /// Returns whether it fits the game.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Color")] seat: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Act")] act: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.act(from_js(seat)?, from_js(act)?).is_ok())
    }

    #[wasm_bindgen(js_name = withdrawLatest)]
    pub fn withdraw_latest(&mut self) {
        self.0.withdraw_latest();
    }

    #[wasm_bindgen(unchecked_return_type = "Merged")]
    pub fn merge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Color")] seat: JsValue,
        other: &LinkMatch,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.merge(from_js(seat)?, &other.0)))
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.current().is_over()
    }

    pub fn sgf(&self) -> String {
        self.0.current().sgf()
    }

    #[wasm_bindgen(unchecked_return_type = "Standing")]
    pub fn standing(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Color")] seat: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.current().standing(from_js(seat)?)))
    }
}
