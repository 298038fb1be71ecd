//! Solving problems.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use crate::point::Move;
use crate::session::Numbering;
use crate::wasm::to_js;

fn id_of(action: Move) -> i32 {
    action.point().map_or(-1, |point| point.id().into())
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = restartProblem)]
    pub fn restart_problem(&mut self) {
        self.session.restart_problem();
    }

    #[wasm_bindgen(js_name = sideToSolve, unchecked_return_type = "Color")]
    pub fn side_to_solve(&self) -> JsValue {
        to_js(&self.session.solver())
    }

    #[wasm_bindgen(unchecked_return_type = "Stage")]
    pub fn stage(&self) -> JsValue {
        to_js(&self.session.stage())
    }

    pub fn goal(&self) -> Option<String> {
        self.session.goal().map(str::to_owned)
    }

    #[wasm_bindgen(js_name = mayPass)]
    pub fn may_pass(&self) -> bool {
        self.session.may_pass()
    }

    #[wasm_bindgen(js_name = isOnRightLine)]
    pub fn is_on_right_line(&self) -> bool {
        self.session.is_on_right_line()
    }

    /// A negative point is a pass.
    #[wasm_bindgen(js_name = triedMoves)]
    pub fn tried_moves(&self) -> Vec<i32> {
        let plays = self.session.tried_moves();
        plays.iter().map(|play| id_of(play.action)).collect()
    }

    #[wasm_bindgen(js_name = takeBackTo)]
    pub fn take_back_to(&mut self, node: usize) {
        if let Some(node) = self.session.record().find(node) {
            self.session.take_back_to(node);
        }
    }

    pub fn reply(&mut self) -> bool {
        self.session.reply()
    }

    /// A negative point is a pass.
    #[wasm_bindgen(js_name = rightMove)]
    pub fn right_move(&self) -> Option<i32> {
        self.session.right_move().map(id_of)
    }

    #[wasm_bindgen(js_name = advanceSolution)]
    pub fn advance_solution(&mut self) -> bool {
        self.session.advance_solution()
    }

    pub fn question(&self) -> String {
        self.session.question()
    }

    #[wasm_bindgen(js_name = remarksSince)]
    pub fn remarks_since(&self, node: usize) -> String {
        let node = self.session.record().find(node);
        node.map(|node| self.session.remarks_since(node))
            .unwrap_or_default()
    }

    #[wasm_bindgen(js_name = viewWithSetup, unchecked_return_type = "View")]
    pub fn view_with_setup(&self, moves: usize, is_figure: bool) -> JsValue {
        to_js(&self.session.view_with_setup(Numbering { moves, is_figure }))
    }
}
