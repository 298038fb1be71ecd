use serde_json::{from_value, json};
use tengen::live::Refused;
use tengen::live::shared::SharedBoard;

fn show(
    board: &mut SharedBoard,
    author: u32,
    seen: u32,
    record: Option<&str>,
    place: u32,
) -> Result<(), Refused> {
    let showing =
        json!({ "author": author, "seen": seen, "record": record, "sight": { "place": place } });
    board
        .decide(from_value(showing).unwrap(), false, 0)
        .map(|event| board.apply(event))
}

#[test]
fn a_move_or_a_step_is_not_overwritten_unseen_but_a_pointer_is() {
    let mut board = SharedBoard::default();
    assert_eq!(show(&mut board, 1, 0, Some("first"), 0), Ok(()));
    assert_eq!(show(&mut board, 1, 0, None, 3), Ok(()));
    assert_eq!(show(&mut board, 2, 1, Some("late"), 0), Err(Refused::Stale));
    assert_eq!(show(&mut board, 2, 2, None, 3), Ok(()));
    assert_eq!(show(&mut board, 3, 2, Some("second"), 4), Ok(()));
    assert_eq!(board.news(None).record.as_deref(), Some("second"));
}

#[test]
fn a_record_is_sent_only_to_those_who_lack_it() {
    let mut board = SharedBoard::default();
    show(&mut board, 1, 0, Some("first"), 0).unwrap();
    let stamp = json!(board.news(None))["stamp"].as_u64();
    show(&mut board, 1, 1, None, 1).unwrap();
    assert_eq!(board.news(stamp).record, None);
    show(&mut board, 1, 2, Some("second"), 1).unwrap();
    assert!(board.news(stamp).record.is_some());
}
