//! From JavaScript's strings and numbers to the core's types.

use wasm_bindgen::JsValue;

use super::errors::{bad_point, error};
use crate::board::Position;
use crate::color::Color;
use crate::point::{Point, PointSet, Size};
use crate::rules::{Points, Rules};

pub(super) fn color(is_black: bool) -> Color {
    if is_black { Color::Black } else { Color::White }
}

pub(super) fn point(name: &str, size: Size) -> Result<Point, JsValue> {
    size.parse_point(name)
        .map_err(|cause| bad_point(name, cause))
}

pub(super) fn points(names: &[String], size: Size) -> Result<PointSet, JsValue> {
    let mut points = PointSet::EMPTY;
    for name in names {
        points.insert(point(name, size)?);
    }
    Ok(points)
}

/// Points that must each hold a stone.
pub(super) fn stones(names: &[String], position: &Position) -> Result<PointSet, JsValue> {
    let stones = points(names, position.size())?;
    match (stones - position.occupied()).first() {
        Some(empty) => {
            let name = position.size().name(empty);
            Err(error(
                "no-stone",
                &format_args!("there is no stone at {name}"),
            ))
        }
        None => Ok(stones),
    }
}

pub(super) fn rules(name: &str) -> Result<Rules, JsValue> {
    Rules::named(name).ok_or_else(|| {
        let mut message = String::from("unknown rules: choose one of");
        for rules in &Rules::ALL {
            message = message + " " + rules.name;
        }
        error("bad-rules", &message)
    })
}

pub(super) fn komi(points: Option<f64>) -> Result<Option<Points>, JsValue> {
    let too_large = || {
        error(
            "bad-komi",
            &format_args!("komi must lie within ±{}", Points::LIMIT),
        )
    };
    let checked = points.map(|points| Points::from_f64(points).ok_or_else(too_large));
    checked.transpose()
}
