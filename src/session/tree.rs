//! The variation tree, laid out on a grid: a column a node, a row a line of play.

use super::Session;
use super::played::is_closing;
use crate::color::Color;
use crate::record::NodeId;

/// A node's place, counted from the current node's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct TreeNode {
    pub id: NodeId,
    pub column: i32,
    pub row: i32,
    /// The parent is one column to the left. The root has none.
    pub parent_row: Option<i32>,
    pub color: Option<Color>,
    pub has_comment: bool,
    pub is_on_line: bool,
}

impl Session {
    /// The nodes within so many columns and rows of the current one.
    pub fn tree(&self, columns: i32, rows: i32) -> Vec<TreeNode> {
        let places = self.lay_out_tree();
        let (here_column, here_row) = places[self.node_id().index()];
        let mut near = Vec::new();
        for id in self.record.nodes() {
            let (depth, row) = places[id.index()];
            let (column, row) = (depth - here_column, row - here_row);
            if column.abs() > columns || row.abs() > rows || is_closing(&self.record, id) {
                continue;
            }
            let parent = self.record.parent(id);
            near.push(TreeNode {
                id,
                column,
                row,
                parent_row: parent.map(|parent| places[parent.index()].1 - here_row),
                color: self.record[id].play.map(|play| play.color),
                has_comment: self.record[id].has("C"),
                is_on_line: self.cursor.line().get(depth as usize) == Some(&id),
            });
        }
        near
    }

    /// How many nodes from the root the chosen line has other ways to go on.
    pub fn fork_depths(&self) -> Vec<u32> {
        let is_fork = |id: NodeId| self.record.children(id).nth(1).is_some();
        let line = (0..).zip(self.cursor.line());
        line.filter_map(|(depth, &id)| is_fork(id).then_some(depth))
            .collect()
    }

    /// Each line takes the highest row that is free along its whole length.
    fn lay_out_tree(&self) -> Vec<(i32, i32)> {
        let record = &self.record;
        let mut places = vec![(0, 0); record.capacity()];
        let mut first_free_row: Vec<i32> = Vec::new();
        for id in record.nodes() {
            let parent = record.parent(id);
            if parent.is_some_and(|parent| record.first_child(parent) == Some(id)) {
                continue;
            }
            let start = parent.map_or(0, |parent| places[parent.index()].0 as usize + 1);
            let end = start + record.line_from(id).count();
            first_free_row.resize(first_free_row.len().max(end), 0);
            let row = first_free_row[start..end]
                .iter()
                .fold(0, |row, &free| row.max(free));
            for (column, node) in (start..).zip(record.line_from(id)) {
                places[node.index()] = (column as i32, row);
                first_free_row[column] = row + 1;
            }
            // The branch comes down in its parent's column, which no other line may cross.
            if let Some(column) = start.checked_sub(1) {
                first_free_row[column] = first_free_row[column].max(row);
            }
        }
        places
    }
}
