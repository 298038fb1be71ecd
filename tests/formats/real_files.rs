//! The files of `../shared/data/records`, each against what it is known to hold.

use serde_json::{Value, json};
use tengen::formats::{Collection, WarningCode};
use tengen::record::NodeId;

use crate::common::shared_data;
use crate::support::{assert_survives_saving, final_rows, read_file};

fn facts(collection: &Collection) -> Value {
    let record = &collection.games[0].record;
    let line = record.line_from(NodeId::ROOT);
    let games = collection.games.iter();
    json!({
        "games": collection.games.len(),
        "width": record.size().width(),
        "height": record.size().height(),
        "moves": line.filter(|&id| record[id].play.is_some()).count(),
        "board": final_rows(record),
        "black_name": record.root().text("PB"),
        "white_name": record.root().text("PW"),
        "komi": record.komi().map(f64::from),
        "nodes": record.nodes().count(),
        "nodes_per_game": games.map(|game| game.record.nodes().count()).collect::<Vec<_>>(),
    })
}

fn faults(expected: &Value, collection: &Collection) -> Vec<String> {
    let has_trait = |name| {
        expected["traits"]
            .as_array()
            .unwrap()
            .contains(&json!(name))
    };
    // A set-up beside a move gets a node of its own, and a review's variations are read too.
    let has_more_nodes = has_trait("setup-and-move-in-one-node") || has_trait("format-ugf");
    let warnings = &collection.games[0].warnings;
    let is_guess = warnings
        .iter()
        .any(|warning| warning.code == WarningCode::GuessedEncoding);
    let is_one_guessed_character =
        |name: &Value| is_guess && name.as_str().is_some_and(|name| name.chars().count() == 1);
    let mut faults = Vec::new();
    for (field, found) in facts(collection).as_object().unwrap() {
        let Some(wanted) = expected.get(field) else {
            continue;
        };
        let is_right = match field.as_str() {
            "nodes" if has_more_nodes => found.as_u64() >= wanted.as_u64(),
            "komi" => found.as_f64() == wanted.as_f64(),
            // One character is too little to tell an encoding by, and the guess is reported.
            "black_name" | "white_name" if is_one_guessed_character(wanted) => true,
            _ => found == wanted,
        };
        let accepted = expected["accept"][field].as_array();
        if !is_right && !accepted.is_some_and(|accepted| accepted.contains(found)) {
            faults.push(format!("{field} is {found}, not {wanted}"));
        }
    }
    let record = &collection.games[0].record;
    if let Some(sample) = expected["text_sample"].as_str() {
        let mut texts = record
            .nodes()
            .flat_map(|id| ["C", "N", "GC"].map(|key| record[id].text(key)));
        if !texts.any(|text| text.is_some_and(|text| text.contains(sample))) {
            faults.push(format!("no comment holds {sample}"));
        }
    }
    faults
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_real_file_is_read_rightly_and_survives_saving() {
    let folder = shared_data("records");
    let mut report = Vec::new();
    for line in std::fs::read_to_string(folder.join("expected.jsonl"))
        .unwrap()
        .lines()
    {
        let expected: Value = serde_json::from_str(line).unwrap();
        let name = expected["file"].as_str().unwrap();
        let bytes = std::fs::read(folder.join("files").join(name)).unwrap();
        let collection = read_file(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_survives_saving(&collection);
        for fault in faults(&expected, &collection) {
            report.push(format!("{name}: {fault}"));
        }
    }
    assert!(report.is_empty(), "{}", report.join("\n"));
}
