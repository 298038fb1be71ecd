//! A record as FF\[4\].

use crate::record::{Node, NodeId, Record};
use crate::sgf::escape;
use crate::text::is_one_of;

const OPENING: &str = concat!("(;FF[4]CA[UTF-8]AP[Tengen:", env!("CARGO_PKG_VERSION"), "]");
/// A node begins a new line once the last has this many bytes.
const LINE_LENGTH: usize = 72;

/// One game as FF\[4\], to be saved as UTF-8. A collection is its games one after another.
pub fn write_sgf(record: &Record) -> String {
    let mut out = String::from(OPENING);
    write_board(record, &mut out);
    write_node(record.root(), "FF CA AP", &mut out);
    let mut line_start = 0;
    for id in record.nodes().skip(1) {
        let is_variation = is_variation(record, id);
        let is_first = record.parent(id) == Some(NodeId::ROOT);
        if is_variation || is_first || out.len() - line_start >= LINE_LENGTH {
            out.push('\n');
            line_start = out.len();
        }
        out.push_str(if is_variation { "(;" } else { ";" });
        write_node(&record[id], "", &mut out);
        if record.first_child(id).is_none() {
            close_variations(record, id, &mut out);
        }
    }
    out.push_str(")\n");
    out
}

/// A game that could not be shown has kept its own `GM` or `SZ`, and needs nothing added.
fn write_board(record: &Record, out: &mut String) {
    if record.root().has("GM") || record.root().has("SZ") {
        return;
    }
    let (width, height) = (record.size().width(), record.size().height());
    out.push_str(&format!("GM[1]SZ[{width}"));
    if height != width {
        out.push_str(&format!(":{height}"));
    }
    out.push(']');
}

fn is_variation(record: &Record, id: NodeId) -> bool {
    let first = record
        .parent(id)
        .and_then(|parent| record.first_child(parent));
    first.is_some_and(|first| record.next_sibling(first).is_some())
}

/// Closes every variation that ends at this leaf.
fn close_variations(record: &Record, leaf: NodeId, out: &mut String) {
    for id in record.ancestors(leaf) {
        if is_variation(record, id) {
            out.push(')');
        }
        if record.next_sibling(id).is_some() {
            break;
        }
    }
}

fn write_node(node: &Node, already_written: &str, out: &mut String) {
    if let Some(play) = node.play {
        out.push(play.color.letter());
        out.push('[');
        if let Some(point) = play.action.point() {
            out.push(char::from(b'a' + point.column()));
            out.push(char::from(b'a' + point.row()));
        }
        out.push(']');
    }
    for property in &node.properties {
        if property.values.is_empty() || is_one_of(&property.id, already_written) {
            continue;
        }
        out.push_str(&property.id);
        for value in &property.values {
            escape(value, is_one_of(&property.id, "LB FG"), out);
        }
    }
}
