//! What the element needs to draw a board and take its clicks.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use crate::point::{Move, Point};
use crate::rules::Counting;
use crate::session::{Clicked, Layout, Numbering, Tool, Window};
use crate::wasm::to_js;

/// A board's place on a canvas.
#[wasm_bindgen]
pub struct Frame(Layout);

#[wasm_bindgen]
impl Frame {
    #[wasm_bindgen(unchecked_return_type = "Layout")]
    pub fn layout(&self) -> JsValue {
        to_js(&self.0)
    }

    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&self, x: f64, y: f64) -> Option<u16> {
        self.0.point_at(x, y).map(Point::id)
    }
}

#[wasm_bindgen]
impl Core {
    /// `crop` is `none`, `auto`, two corners, or anything else for the record's own `VW`.
    pub fn frame(&self, crop: &str, width: u16, height: u16, has_coordinates: bool) -> Frame {
        let session = &self.session;
        let window = match crop {
            "none" => None,
            "auto" => session
                .recorded_window()
                .or_else(|| Some(session.used_window())),
            _ => Window::parse(crop, session.size()).or_else(|| session.recorded_window()),
        };
        let window = window.unwrap_or(Window::whole(session.size()));
        Frame(Layout::fit(window, width, height, has_coordinates))
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self, numbered_moves: usize, is_figure: bool, recount: &str) -> JsValue {
        let numbering = Numbering {
            moves: numbered_moves,
            is_figure,
        };
        let recount = match recount {
            "area" => Some(Counting::Area),
            "territory" => Some(Counting::Territory),
            _ => None,
        };
        to_js(&self.session.view(numbering, recount))
    }

    /// With no point, it is a pass.
    #[wasm_bindgen(unchecked_return_type = "Clicked")]
    pub fn click(&mut self, point: Option<u16>, tool: &str) -> JsValue {
        let action = point.map_or(Move::Pass, |id| Move::Play(Point::from_id(id)));
        let is_in_build =
            |tool: &Tool| cfg!(feature = "wasm-board") || matches!(tool, Tool::Play | Tool::Review);
        let tool = Tool::named(tool).filter(is_in_build);
        let clicked = tool.map(|tool| self.session.click(action, tool));
        to_js(&clicked.unwrap_or(Clicked::Nothing))
    }

    pub fn seek(&mut self, depth: usize) -> bool {
        self.session.seek(depth)
    }

    pub fn step(&mut self, nodes: isize) -> bool {
        self.session.step(nodes)
    }

    #[wasm_bindgen(js_name = switchVariation)]
    pub fn switch_variation(&mut self, offset: isize) -> bool {
        self.session.switch_variation(offset)
    }

    pub fn place(&self) -> usize {
        self.session.place()
    }

    #[wasm_bindgen(js_name = goToPlace)]
    pub fn go_to_place(&mut self, place: usize) {
        self.session.go_to_place(place);
    }

    #[wasm_bindgen(js_name = goToNode)]
    pub fn go_to_node(&mut self, node: usize) {
        if let Some(node) = self.session.record().find(node) {
            self.session.go_to(node);
        }
    }
}
