//! Tables of numbers, and their product, which is where the network spends its time.

use std::ops::{Deref, DerefMut, Range};
use std::slice::{ChunksExact, ChunksExactMut};

use aligned_vec::{AVec, CACHELINE_ALIGN, avec};
use fearless_simd::{Level, Simd, SimdBase, SimdFloat, dispatch, f32x8};

/// Numbers in one vector. Every layer's outputs come in whole vectors.
pub const LANES: usize = 8;
/// How many vectors of a row are summed at once. WebAssembly has registers for fewer.
pub const WIDEST_BLOCK: usize = if cfg!(target_arch = "wasm32") { 1 } else { 3 };
const BLOCK_ROWS: usize = 4;

/// Numbers row by row. For boards, a row is a point and a column is a channel.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    columns: usize,
    values: AVec<f32>,
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Matrix {
        Matrix {
            columns,
            values: avec![0.0; rows * columns],
        }
    }

    pub fn from_values(columns: usize, values: &[f32]) -> Matrix {
        Matrix {
            columns,
            values: AVec::from_slice(CACHELINE_ALIGN, values),
        }
    }

    /// Reuses the memory for another shape. The numbers are then left over from before.
    pub fn reshape(&mut self, rows: usize, columns: usize) {
        self.columns = columns;
        self.values.resize(rows * columns, 0.0);
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn row_count(&self) -> usize {
        self.len() / self.columns
    }

    #[inline(always)]
    pub fn row(&self, index: usize) -> &[f32] {
        &self[index * self.columns..][..self.columns]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, index: usize) -> &mut [f32] {
        &mut self.values[index * self.columns..][..self.columns]
    }

    pub fn rows(&self) -> ChunksExact<'_, f32> {
        self.chunks_exact(self.columns)
    }

    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.columns)
    }

    /// A copy of some of the columns.
    pub fn part(&self, columns: Range<usize>) -> Matrix {
        let mut part = Matrix::zeros(self.row_count(), columns.len());
        for (to, from) in part.rows_mut().zip(self.rows()) {
            to.copy_from_slice(&from[columns.clone()]);
        }
        part
    }

    /// These columns, and then the other's.
    pub fn beside(&self, other: &Matrix) -> Matrix {
        let mut both = Matrix::zeros(self.row_count(), self.columns + other.columns);
        for (row, (left, right)) in both.rows_mut().zip(self.rows().zip(other.rows())) {
            row[..left.len()].copy_from_slice(left);
            row[left.len()..].copy_from_slice(right);
        }
        both
    }

    /// Adds each row of `shared` to as many consecutive rows as it takes to cover them all.
    pub fn add_shared(&mut self, shared: &Matrix) {
        let run = self.len() / shared.row_count();
        for (rows, addition) in self.chunks_exact_mut(run).zip(shared.rows()) {
            for row in rows.chunks_exact_mut(addition.len()) {
                add(row, addition);
            }
        }
    }

    /// `weights` has a row for each of these columns, and whole vectors in a row.
    pub fn times(&self, weights: &Matrix) -> Matrix {
        let mut product = Matrix::zeros(self.row_count(), weights.columns);
        multiply_groups(self, weights, 1, &mut product);
        product
    }
}

impl Deref for Matrix {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.values
    }
}

impl DerefMut for Matrix {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }
}

#[inline(always)]
pub fn add(sums: &mut [f32], additions: &[f32]) {
    for (sum, addition) in sums.iter_mut().zip(additions) {
        *sum += addition;
    }
}

/// Several products at once. Each takes its share of the columns of `input` and of the rows of
/// `weights`, and fills its share of the columns of `output`.
pub fn multiply_groups(input: &Matrix, weights: &Matrix, groups: usize, output: &mut Matrix) {
    output.reshape(input.row_count(), groups * weights.columns);
    dispatch!(Level::new(), simd => multiply_with(simd, input, weights, groups, output));
}

#[inline(always)]
fn multiply_with<S: Simd>(
    simd: S,
    input: &Matrix,
    weights: &Matrix,
    groups: usize,
    output: &mut Matrix,
) {
    let vectors = weights.columns / LANES;
    for (group, share) in weights.chunks_exact(weights.len() / groups).enumerate() {
        let product = Product {
            input,
            weights: share.as_chunks().0,
            vectors,
            depth: input.columns / groups,
            group,
        };
        let mut done = 0;
        while done < vectors {
            done += match block_width(vectors - done) {
                3 => product.fill_columns::<S, 3>(simd, done, output),
                2 => product.fill_columns::<S, 2>(simd, done, output),
                _ => product.fill_columns::<S, 1>(simd, done, output),
            };
        }
    }
}

/// A block one vector wide keeps the processor waiting, so four are done as two and two.
#[inline(always)]
pub fn block_width(vectors_left: usize) -> usize {
    let width = if vectors_left == 4 { 2 } else { vectors_left };
    width.min(WIDEST_BLOCK)
}

struct Product<'a> {
    input: &'a Matrix,
    weights: &'a [[f32; LANES]],
    /// In a row of the weights.
    vectors: usize,
    /// The rows of the weights.
    depth: usize,
    group: usize,
}

impl Product<'_> {
    #[inline(always)]
    fn fill_columns<S: Simd, const WIDTH: usize>(
        &self,
        simd: S,
        first_vector: usize,
        output: &mut Matrix,
    ) -> usize {
        let rows = self.input.row_count();
        let in_blocks = rows - rows % BLOCK_ROWS;
        for row in (0..in_blocks).step_by(BLOCK_ROWS) {
            self.fill_block::<S, BLOCK_ROWS, WIDTH>(simd, row, first_vector, output);
        }
        for row in in_blocks..rows {
            self.fill_block::<S, 1, WIDTH>(simd, row, first_vector, output);
        }
        WIDTH
    }

    /// Small enough for all of its sums to stay in registers.
    #[inline(always)]
    fn fill_block<S: Simd, const ROWS: usize, const WIDTH: usize>(
        &self,
        simd: S,
        first_row: usize,
        first_vector: usize,
        output: &mut Matrix,
    ) {
        let mut inputs: [&[f32]; ROWS] = [&[]; ROWS];
        for (row, input) in inputs.iter_mut().enumerate() {
            *input = &self.input.row(first_row + row)[self.group * self.depth..][..self.depth];
        }
        let mut sums = [[f32x8::splat(simd, 0.0); WIDTH]; ROWS];
        let mut place = first_vector;
        for step in 0..self.depth {
            let weights = load::<S, WIDTH>(simd, &self.weights[place..place + WIDTH]);
            for (sums, input) in sums.iter_mut().zip(inputs) {
                add_multiple(sums, weights, input[step]);
            }
            place += self.vectors;
        }
        let start = (self.group * self.vectors + first_vector) * LANES;
        for (row, sums) in sums.iter().enumerate() {
            let places = &mut output.row_mut(first_row + row)[start..][..WIDTH * LANES];
            for (sum, place) in sums.iter().zip(places.chunks_exact_mut(LANES)) {
                sum.store_slice(place);
            }
        }
    }
}

#[inline(always)]
pub fn load<S: Simd, const WIDTH: usize>(simd: S, numbers: &[[f32; LANES]]) -> [f32x8<S>; WIDTH] {
    let mut vectors = [f32x8::splat(simd, 0.0); WIDTH];
    for (vector, numbers) in vectors.iter_mut().zip(numbers) {
        *vector = f32x8::from_slice(simd, numbers);
    }
    vectors
}

#[inline(always)]
pub fn add_multiple<S: Simd, const WIDTH: usize>(
    sums: &mut [f32x8<S>; WIDTH],
    vectors: [f32x8<S>; WIDTH],
    factor: f32,
) {
    for (sum, vector) in sums.iter_mut().zip(vectors) {
        *sum = vector.mul_add(factor, *sum);
    }
}
