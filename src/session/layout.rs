//! Between pixels and points.

use super::Window;
use crate::point::Point;

/// Room beyond the outer lines, in hundredths of a cell.
const MARGIN: u32 = 66;
const MARGIN_WITH_COORDINATES: u32 = 108;

/// Where a board lies on a canvas. Everything is in whole device pixels, so
/// that all lines come out equally sharp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Layout {
    pub window: Window,
    /// The distance between two lines.
    pub cell: u32,
    /// The wood beyond the outer lines.
    pub margin: u32,
    /// Where the window's first column and row lie.
    pub left: u32,
    pub top: u32,
}

impl Layout {
    /// The largest board that fits, in the middle of the canvas.
    pub fn fit(window: Window, width: u16, height: u16, has_coordinates: bool) -> Layout {
        let margin = if has_coordinates {
            MARGIN_WITH_COORDINATES
        } else {
            MARGIN
        };
        let (width, height) = (u32::from(width), u32::from(height));
        let (across, down) = (
            u32::from(window.columns() - 1),
            u32::from(window.rows() - 1),
        );
        let cell_within = |pixels: u32, gaps: u32| pixels * 100 / (gaps * 100 + 2 * margin);
        let cell = cell_within(width, across)
            .min(cell_within(height, down))
            .max(1);
        let left = width.saturating_sub(cell * across) / 2;
        let top = height.saturating_sub(cell * down) / 2;
        Layout {
            window,
            cell,
            margin: left.min(top),
            left,
            top,
        }
    }

    /// The point within half a cell of a pixel.
    pub fn point_at(&self, x: f64, y: f64) -> Option<Point> {
        let line = |pixel: f64, first: u32, lines: u8| {
            let cells = (pixel - f64::from(first)) / f64::from(self.cell) + 0.5;
            (cells >= 0.0 && cells < f64::from(lines)).then_some(cells as u8)
        };
        let column = line(x, self.left, self.window.columns())?;
        let row = line(y, self.top, self.window.rows())?;
        Some(Point::new(self.window.left + column, self.window.top + row))
    }
}
