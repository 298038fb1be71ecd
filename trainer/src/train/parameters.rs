//! The numbers that training changes.

use serde::{Deserialize, Serialize};
use tengen::engine::network::matrix::Matrix;
use tengen::engine::network::winograd::to_filter;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The nine taps of a 3×3 convolution.
    Filter,
    /// Any other weights between two hidden layers.
    Hidden,
    /// Weights of the first layer or a last one.
    Outer,
    /// A scale or bias for each channel.
    PerChannel,
}

#[derive(Serialize, Deserialize)]
pub struct Parameter {
    pub role: Role,
    pub columns: usize,
    pub values: Vec<f32>,
    /// Running means of the gradient and of its square.
    pub momentum: Vec<f32>,
    pub energy: Vec<f32>,
}

/// A parameter's place among all of them.
pub type Id = usize;

/// A parameter in the forms that one step needs.
pub struct Prepared {
    pub forward: Matrix,
    pub backward: Matrix,
}

impl Parameter {
    pub fn matrix(&self) -> Matrix {
        Matrix::from_values(self.columns, &self.values)
    }

    pub fn prepare(&self) -> Prepared {
        let matrix = self.matrix();
        if self.role == Role::Filter {
            return Prepared {
                forward: to_filter(&matrix),
                backward: to_filter(&transposed(&matrix, 9)),
            };
        }
        Prepared {
            backward: transposed(&matrix, 1),
            forward: matrix,
        }
    }
}

/// Transposes each of several matrices that stand one above the other.
pub fn transposed(matrix: &Matrix, count: usize) -> Matrix {
    let (rows, columns) = (matrix.row_count() / count, matrix.columns());
    let mut result = Matrix::zeros(count * columns, rows);
    for (index, row) in matrix.rows().enumerate() {
        for (column, &value) in row.iter().enumerate() {
            result.row_mut(index / rows * columns + column)[index % rows] = value;
        }
    }
    result
}
