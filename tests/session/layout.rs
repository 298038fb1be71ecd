use tengen::point::{Point, Size};
use tengen::session::{Layout, Window};

#[test]
fn every_point_is_found_from_anywhere_in_its_cell() {
    for (width, height) in [(1, 1), (9, 9), (19, 7), (2, 25), (25, 25)] {
        let size = Size::new(width, height).unwrap();
        let layout = Layout::fit(Window::whole(size), 1001, 777, true);
        let cell = f64::from(layout.cell);
        for point in size.points() {
            let x = f64::from(layout.left) + f64::from(point.column()) * cell;
            let y = f64::from(layout.top) + f64::from(point.row()) * cell;
            assert!(x + cell <= 1001.0 && y + cell <= 777.0);
            for off in [-0.49 * cell, 0.0, 0.49 * cell] {
                assert_eq!(layout.point_at(x + off, y - off), Some(point));
            }
        }
    }
}

#[test]
fn the_margin_and_nonsense_are_no_point() {
    let layout = Layout::fit(Window::whole(Size::STANDARD), 600, 600, true);
    for x in [0.0, 599.0, -1e300, f64::INFINITY, f64::NAN] {
        assert_eq!(layout.point_at(x, 300.0), None, "{x}");
    }
    let squashed = Layout::fit(Window::whole(Size::STANDARD), 0, 0, false);
    assert_eq!(squashed.point_at(50.0, 50.0), None);
}

#[test]
fn a_cropped_board_keeps_its_coordinates() {
    let window = Window::parse("M1:T7", Size::STANDARD).unwrap();
    let layout = Layout::fit(window, 400, 400, false);
    let corner = layout.point_at(layout.left.into(), layout.top.into());
    assert_eq!(corner, Some(Point::new(11, 12)));
}
