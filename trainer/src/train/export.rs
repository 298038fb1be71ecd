//! Writes the student in KataGo's layout, with one byte for each weight of its large layers.

use std::fmt::Display;

use tengen::engine::network::features::PLANES;
use tengen::engine::network::file::OWN_VERSION;
use tengen::engine::network::matrix::Matrix;
use tengen::engine::network::reader::{FLOATS, STEPS};

use super::parameters::Id;
use super::student::{Activation, FIRST_SIDE, Overview, Student};

/// Smaller layers keep their exact weights: they cost little, and the outputs depend on them most.
const FEWEST_TO_ROUND: usize = 2_000;

pub fn export(student: &Student, name: &str) -> Vec<u8> {
    let mut file = Writer {
        student,
        bytes: Vec::new(),
    };
    let globals = file.matrix(student.global_weights);
    let (blocks, channels) = (student.blocks.len(), globals.columns());
    file.line(format_args!(
        "{name} {OWN_VERSION} {PLANES} {}",
        globals.row_count()
    ));
    file.line(format_args!("trunk {blocks} {channels} 0 0 0 0"));
    file.convolution(FIRST_SIDE, &file.matrix(student.plane_taps));
    file.weights(&globals);
    for block in &student.blocks {
        let kind = if block.overview.is_some() {
            "gpool"
        } else {
            "ordinary"
        };
        file.line(format_args!("{kind}_block block"));
        file.activation(block.first_activation);
        match &block.overview {
            Some(overview) => file.convolution_with(3, block.first_filter, overview),
            None => file.convolution(3, &file.matrix(block.first_filter)),
        }
        file.activation(block.second_activation);
        file.convolution(3, &file.matrix(block.second_filter));
    }
    file.activation(student.last_activation);
    file.policy_head();
    file.value_head();
    file.bytes
}

struct Writer<'a> {
    student: &'a Student,
    bytes: Vec<u8>,
}

impl Writer<'_> {
    fn matrix(&self, id: Id) -> Matrix {
        self.student.parameters[id].matrix()
    }

    fn policy_head(&mut self) {
        let student = self.student;
        self.line("policy");
        self.convolution_with(1, student.policy_weights, &student.policy_overview);
        self.activation(student.policy_activation);
        self.convolution(1, &self.matrix(student.to_point).part(0..1));
        self.weights(&self.matrix(student.to_pass).part(0..1));
    }

    fn value_head(&mut self) {
        let student = self.student;
        self.line("value");
        self.convolution(1, &self.matrix(student.value_weights));
        self.activation(student.value_activation);
        // The layout has no scale at this place, so it goes into the weights.
        let (scale, bias) = student.summary_activation;
        let mut to_summary = self.matrix(student.to_summary);
        for (weight, scale) in to_summary.iter_mut().zip(self.matrix(scale).iter().cycle()) {
            *weight *= scale;
        }
        self.weights(&to_summary);
        self.bias(&self.matrix(bias));
        self.line("relu");
        self.weights(&self.matrix(student.to_outcome).part(0..3));
        self.bias(&[0.0; 3]);
        self.convolution(1, &self.matrix(student.to_owner).part(0..1));
    }

    fn convolution_with(&mut self, side: usize, taps: Id, overview: &Overview) {
        let taps = self.matrix(taps);
        self.convolution(side, &taps.part(0..overview.kept));
        self.convolution(side, &taps.part(overview.kept..taps.columns()));
        self.activation(overview.activation);
        self.weights(&self.matrix(overview.weights));
    }

    fn convolution(&mut self, side: usize, taps: &Matrix) {
        let (inputs, outputs) = (taps.row_count() / (side * side), taps.columns());
        self.line(format_args!(
            "convolution {side} {side} {inputs} {outputs} 1 1"
        ));
        if side > 1 && taps.len() >= FEWEST_TO_ROUND {
            self.rounded(taps, inputs * outputs);
        } else {
            self.exact(taps);
        }
    }

    fn weights(&mut self, weights: &Matrix) {
        self.line(format_args!(
            "weights {} {}",
            weights.row_count(),
            weights.columns()
        ));
        self.exact(weights);
    }

    fn bias(&mut self, bias: &[f32]) {
        self.line(format_args!("bias {}", bias.len()));
        self.exact(bias);
    }

    fn activation(&mut self, (scale, bias): Activation) {
        let channels = self.matrix(scale).len();
        self.line(format_args!("normalisation {channels} 0 1 1"));
        self.exact(&vec![0.0; channels]);
        self.exact(&vec![1.0; channels]);
        self.exact(&self.matrix(scale));
        self.exact(&self.matrix(bias));
        self.line("relu");
    }

    fn line(&mut self, text: impl Display) {
        self.bytes.extend(format!("{text}\n").bytes());
    }

    fn exact(&mut self, numbers: &[f32]) {
        self.bytes.extend(FLOATS);
        self.bytes
            .extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    /// What rounding takes from one tap is given to the next that joins the same two channels.
    /// Otherwise an even input is misread alike at every point, and that adds up in the lead.
    fn rounded(&mut self, numbers: &[f32], numbers_in_tap: usize) {
        let largest = numbers
            .iter()
            .map(|number| number.abs())
            .fold(0.0, f32::max);
        let step = largest / f32::from(i8::MAX);
        self.bytes.extend(STEPS);
        self.bytes.extend(step.to_le_bytes());
        let mut owed = vec![0.0; numbers_in_tap];
        for tap in numbers.chunks_exact(numbers_in_tap) {
            for (number, owed) in tap.iter().zip(&mut owed) {
                let wanted = number / step + *owed;
                let steps = wanted.round() as i8;
                *owed = wanted - f32::from(steps);
                self.bytes.push(steps as u8);
            }
        }
    }
}
