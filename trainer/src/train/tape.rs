//! Runs layers forwards and notes each one, so that the gradient can go back through them.

use std::ops::Range;

use tengen::engine::network::features::{Features, PLANES};
use tengen::engine::network::layers::{Pooling, activate, globals_of, read_features};
use tengen::engine::network::matrix::{LANES, Matrix, add, multiply_groups};
use tengen::engine::network::winograd::{
    COMPONENTS, SPAN, TILE, ToComponents, Workspace, add_convolution, add_tiles, read_tiles,
};
use tengen::point::Size;

use super::adjoint::{FromComponents, FromPoints, add_to_rows, add_weight_gradient};
use super::parameters::{Id, Prepared};

/// A layer's output, by its place on the tape.
pub type Value = usize;

enum Layer {
    Features {
        taps: Id,
        globals: Id,
    },
    Convolution {
        input: Value,
        filter: Id,
        onto: Option<Value>,
    },
    Product {
        input: Value,
        weights: Id,
    },
    Activation {
        input: Value,
        scale: Id,
        bias: Id,
    },
    Pooling {
        input: Value,
        pooling: Pooling,
    },
    Part {
        input: Value,
        columns: Range<usize>,
    },
    SharedSum {
        input: Value,
        shared: Value,
    },
}

pub struct Tape<'a> {
    boards: &'a [Features],
    size: Size,
    parameters: &'a [Prepared],
    space: &'a mut Workspace,
    layers: Vec<Layer>,
    values: Vec<Matrix>,
}

impl<'a> Tape<'a> {
    pub fn new(
        boards: &'a [Features],
        parameters: &'a [Prepared],
        space: &'a mut Workspace,
    ) -> Self {
        Tape {
            boards,
            size: boards[0].size,
            parameters,
            space,
            layers: Vec::new(),
            values: Vec::new(),
        }
    }

    pub fn value(&self, value: Value) -> &Matrix {
        &self.values[value]
    }

    fn weights(&self, id: Id) -> &'a Matrix {
        &self.parameters[id].forward
    }

    fn note(&mut self, layer: Layer, output: Matrix) -> Value {
        self.layers.push(layer);
        self.values.push(output);
        self.values.len() - 1
    }

    pub fn read_features(&mut self, taps: Id, globals: Id) -> Value {
        let output = read_features(self.boards, self.weights(taps), self.weights(globals));
        self.note(Layer::Features { taps, globals }, output)
    }

    /// The convolution of `input`, added to `onto` if there is one.
    pub fn convolve(&mut self, input: Value, filter: Id, onto: Option<Value>) -> Value {
        let (boards, weights) = (&self.values[input], self.weights(filter));
        let mut output = match onto {
            Some(onto) => self.values[onto].clone(),
            None => Matrix::zeros(boards.row_count(), weights.columns()),
        };
        add_convolution(&mut output, boards, weights, self.size, self.space);
        self.note(
            Layer::Convolution {
                input,
                filter,
                onto,
            },
            output,
        )
    }

    pub fn multiply(&mut self, input: Value, weights: Id) -> Value {
        let output = self.values[input].times(self.weights(weights));
        self.note(Layer::Product { input, weights }, output)
    }

    pub fn activate(&mut self, input: Value, (scale, bias): (Id, Id)) -> Value {
        let output = activate(&self.values[input], self.weights(scale), self.weights(bias));
        self.note(Layer::Activation { input, scale, bias }, output)
    }

    pub fn pool(&mut self, input: Value, pooling: Pooling) -> Value {
        let output = pooling.apply(&self.values[input], self.size);
        self.note(Layer::Pooling { input, pooling }, output)
    }

    pub fn part(&mut self, input: Value, columns: Range<usize>) -> Value {
        let output = self.values[input].part(columns.clone());
        self.note(Layer::Part { input, columns }, output)
    }

    pub fn add_shared(&mut self, input: Value, shared: Value) -> Value {
        let mut output = self.values[input].clone();
        output.add_shared(&self.values[shared]);
        self.note(Layer::SharedSum { input, shared }, output)
    }

    /// From the gradients of some outputs, adds the gradient of each parameter to its total.
    pub fn go_back(mut self, outputs: Vec<(Value, Matrix)>, totals: &mut [Matrix]) {
        let mut gradients: Vec<Option<Matrix>> = vec![None; self.values.len()];
        for (value, gradient) in outputs {
            gradients[value] = Some(gradient);
        }
        while let (Some(layer), Some(output)) = (self.layers.pop(), self.values.pop()) {
            let gradient = gradients
                .pop()
                .flatten()
                .expect("every layer reaches the loss");
            for (input, share) in self.undo(layer, &output, gradient, totals) {
                match &mut gradients[input] {
                    Some(sum) => add(sum, &share),
                    empty => *empty = Some(share),
                }
            }
        }
    }

    /// Returns the gradients of the layer's inputs.
    fn undo(
        &mut self,
        layer: Layer,
        output: &Matrix,
        gradient: Matrix,
        totals: &mut [Matrix],
    ) -> Vec<(Value, Matrix)> {
        match layer {
            Layer::Features { taps, globals } => {
                self.undo_planes(&gradient, &mut totals[taps]);
                self.undo_globals(&gradient, &mut totals[globals]);
                Vec::new()
            }
            Layer::Convolution {
                input,
                filter,
                onto,
            } => {
                let mut share = self.zeros_like(input);
                let Workspace { tiles, products } = &mut *self.space;
                // Transforming the input again is quicker than fetching it from memory.
                read_tiles::<SPAN, ToComponents>(self.size, &self.values[input], tiles);
                read_tiles::<TILE, FromPoints>(self.size, &gradient, products);
                add_weight_gradient(&mut totals[filter], tiles, products);
                multiply_groups(
                    products,
                    &self.parameters[filter].backward,
                    COMPONENTS,
                    tiles,
                );
                add_tiles::<SPAN, FromComponents>(self.size, tiles, &mut share);
                let skipped = onto.map(|onto| (onto, gradient));
                skipped.into_iter().chain([(input, share)]).collect()
            }
            Layer::Product { input, weights } => {
                add_weight_gradient(&mut totals[weights], &self.values[input], &gradient);
                vec![(input, gradient.times(&self.parameters[weights].backward))]
            }
            Layer::Activation { input, scale, bias } => {
                let sums = totals.get_disjoint_mut([scale, bias]).expect("they differ");
                let share = undo_activation(
                    &self.values[input],
                    output,
                    self.weights(scale),
                    gradient,
                    sums,
                );
                vec![(input, share)]
            }
            Layer::Pooling { input, pooling } => {
                vec![(input, self.undo_pooling(input, pooling, output, &gradient))]
            }
            Layer::Part { input, columns } => {
                let mut share = self.zeros_like(input);
                for (to, from) in share.rows_mut().zip(gradient.rows()) {
                    to[columns.clone()].copy_from_slice(from);
                }
                vec![(input, share)]
            }
            Layer::SharedSum { input, shared } => {
                vec![(shared, self.sum_by_board(&gradient)), (input, gradient)]
            }
        }
    }

    fn zeros_like(&self, value: Value) -> Matrix {
        Matrix::zeros(self.values[value].row_count(), self.values[value].columns())
    }

    fn sum_by_board(&self, points: &Matrix) -> Matrix {
        let mut sums = Matrix::zeros(self.boards.len(), points.columns());
        for (index, row) in points.rows().enumerate() {
            add(sums.row_mut(index / self.size.area()), row);
        }
        sums
    }

    fn undo_planes(&self, gradient: &Matrix, total: &mut Matrix) {
        let (area, side) = (self.size.area(), (total.row_count() / PLANES).isqrt());
        let mut active = Vec::new();
        for (index, row) in gradient.rows().enumerate() {
            self.boards[index / area].list_active_taps(index % area, side, &mut active);
            add_to_rows(total, &active, row);
        }
    }

    fn undo_globals(&self, gradient: &Matrix, total: &mut Matrix) {
        let by_board = self.sum_by_board(gradient);
        for (globals, board) in globals_of(self.boards).rows().zip(by_board.rows()) {
            for (sums, global) in total.rows_mut().zip(globals) {
                for (sum, value) in sums.iter_mut().zip(board) {
                    *sum += global * value;
                }
            }
        }
    }

    fn undo_pooling(
        &self,
        input: Value,
        pooling: Pooling,
        output: &Matrix,
        gradient: &Matrix,
    ) -> Matrix {
        let (area, channels) = (self.size.area(), self.values[input].columns());
        let mut through_mean = Matrix::zeros(self.boards.len(), channels);
        for (sums, pooled) in through_mean.rows_mut().zip(gradient.rows()) {
            for (part, factor) in pooled
                .chunks_exact(channels)
                .zip(pooling.factors(self.size))
            {
                for (sum, value) in sums.iter_mut().zip(part) {
                    *sum += value * factor / area as f32;
                }
            }
        }
        let mut share = self.zeros_like(input);
        share.add_shared(&through_mean);
        if pooling == Pooling::ForMoves {
            for board in 0..self.boards.len() {
                for channel in 0..channels {
                    let largest = output.row(board)[2 * channels + channel];
                    let mut points = board * area..(board + 1) * area;
                    let peak = points.find(|&row| self.values[input].row(row)[channel] == largest);
                    let peak = peak.expect("the largest value is somewhere");
                    share.row_mut(peak)[channel] += gradient.row(board)[2 * channels + channel];
                }
            }
        }
        share
    }
}

fn undo_activation(
    input: &Matrix,
    output: &Matrix,
    scale: &[f32],
    mut gradient: Matrix,
    [scale_total, bias_total]: [&mut Matrix; 2],
) -> Matrix {
    // One vector of channels at a time, so that its sums stay in registers.
    for (vector, scale) in scale.as_chunks::<LANES>().0.iter().enumerate() {
        let (mut by_scale, mut by_bias) = ([0.0; LANES], [0.0; LANES]);
        for (shares, (inputs, outputs)) in gradient.rows_mut().zip(input.rows().zip(output.rows()))
        {
            let shares = &mut shares.as_chunks_mut::<LANES>().0[vector];
            let inputs = inputs.as_chunks::<LANES>().0[vector];
            let outputs = outputs.as_chunks::<LANES>().0[vector];
            for lane in 0..LANES {
                let passed = shares[lane] * f32::from(u8::from(outputs[lane] > 0.0));
                by_scale[lane] += passed * inputs[lane];
                by_bias[lane] += passed;
                shares[lane] = passed * scale[lane];
            }
        }
        add(&mut scale_total[vector * LANES..], &by_scale);
        add(&mut bias_total[vector * LANES..], &by_bias);
    }
    gradient
}
