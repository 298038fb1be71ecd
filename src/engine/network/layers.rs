//! The network's small layers. Each works on any number of boards of one size.

use fearless_simd::{Level, Simd, SimdBase, SimdFloat, dispatch, f32x8};

use super::features::{Features, GLOBALS, PLANES};
use super::matrix::{LANES, Matrix};
use crate::point::Size;

/// Scales and shifts each channel, and then cuts off what is negative.
pub struct Activation {
    pub scale: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Activation {
    pub fn apply(&self, input: &Matrix) -> Matrix {
        activate(input, &self.scale, &self.bias)
    }
}

pub fn activate(input: &Matrix, scale: &[f32], bias: &[f32]) -> Matrix {
    let mut output = input.clone();
    dispatch!(Level::new(), simd => activate_with(simd, &mut output, scale, bias));
    output
}

#[inline(always)]
fn activate_with<S: Simd>(simd: S, values: &mut Matrix, scale: &[f32], bias: &[f32]) {
    let (scale, bias) = (scale.as_chunks::<LANES>().0, bias.as_chunks::<LANES>().0);
    for row in values.rows_mut() {
        let vectors = row.as_chunks_mut::<LANES>().0.iter_mut();
        for (values, (scale, bias)) in vectors.zip(scale.iter().zip(bias)) {
            let (scale, bias) = (
                f32x8::from_slice(simd, scale),
                f32x8::from_slice(simd, bias),
            );
            let shifted = f32x8::from_slice(simd, values).mul_add(scale, bias);
            shifted.max(0.0).store_slice(values);
        }
    }
}

/// The first layer: a convolution of the planes, plus what the whole game's facts add everywhere.
/// `taps` has a row for each plane at each place of a square, in reading order.
pub fn read_features(boards: &[Features], taps: &Matrix, global_weights: &Matrix) -> Matrix {
    let area = boards[0].size.area();
    let mut output = Matrix::zeros(boards.len() * area, taps.columns());
    output.add_shared(&globals_of(boards).times(global_weights));
    let side = (taps.row_count() / PLANES).isqrt();
    let mut active = Vec::new();
    for (index, sums) in output.rows_mut().enumerate() {
        boards[index / area].list_active_taps(index % area, side, &mut active);
        dispatch!(Level::new(), simd => add_rows(simd, taps, &active, sums));
    }
    output
}

pub fn globals_of(boards: &[Features]) -> Matrix {
    let globals: Vec<_> = boards.iter().flat_map(|board| board.globals).collect();
    Matrix::from_values(GLOBALS, &globals)
}

/// The planes hold only zeros and ones, mostly zeros, so their convolution is a short sum.
#[inline(always)]
fn add_rows<S: Simd>(simd: S, taps: &Matrix, rows: &[usize], sums: &mut [f32]) {
    let vectors = taps.columns() / LANES;
    let taps = taps.as_chunks::<LANES>().0;
    for (vector, place) in sums.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut sum = f32x8::from_slice(simd, place);
        for row in rows {
            sum += f32x8::from_slice(simd, &taps[row * vectors + vector]);
        }
        sum.store_slice(place);
    }
}

/// Each board's channels summed up in three ways, which lets far parts of a board be compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pooling {
    /// The mean, the mean by the board's size, and the largest.
    ForMoves,
    /// The mean, the mean by the board's size, and the mean by the square of that.
    ForValue,
}

impl Pooling {
    /// What the mean is multiplied by in each of the three parts.
    pub fn factors(self, size: Size) -> [f32; 3] {
        let largeness = ((size.area() as f32).sqrt() - 14.0) / 10.0;
        match self {
            Pooling::ForMoves => [1.0, largeness, 0.0],
            Pooling::ForValue => [1.0, largeness, largeness * largeness - 0.1],
        }
    }

    /// The input must not be negative.
    pub fn apply(self, input: &Matrix, size: Size) -> Matrix {
        let channels = input.columns();
        let mut output = Matrix::zeros(input.row_count() / size.area(), 3 * channels);
        let boards = input.chunks_exact(size.area() * channels);
        for (pooled, board) in output.rows_mut().zip(boards) {
            let (mut sums, mut largest) = (vec![0.0; channels], vec![0.0; channels]);
            for point in board.chunks_exact(channels) {
                for ((sum, most), &value) in sums.iter_mut().zip(&mut largest).zip(point) {
                    *sum += value;
                    *most = if value > *most { value } else { *most };
                }
            }
            for (part, factor) in pooled.chunks_exact_mut(channels).zip(self.factors(size)) {
                for (place, sum) in part.iter_mut().zip(&sums) {
                    *place = factor * sum / size.area() as f32;
                }
            }
            if self == Pooling::ForMoves {
                pooled[2 * channels..].copy_from_slice(&largest);
            }
        }
        output
    }
}
