//! Reads back what `export` wrote, so that training can go on from weights with no checkpoint.

use anyhow::{Context, Result, anyhow, ensure};
use tengen::engine::network::Network;
use tengen::engine::network::matrix::Matrix;
use tengen::engine::network::reader::{FLOATS, STEPS};

use super::parameters::Id;
use super::student::{Activation, Overview, Student};

/// Gives the student, and the name that it was exported under.
pub fn import(bytes: &[u8]) -> Result<(Student, String)> {
    Network::read(bytes).map_err(|fault| anyhow!("the network {fault}"))?;
    let mut file = Layers { rest: bytes };
    let name = file.line()?[0].to_owned();
    let trunk = file.line()?;
    // The layout is read from one student while its numbers go into another.
    let layout = Student::new(trunk[1].parse()?, trunk[2].parse()?, 0);
    let mut reader = Reader {
        student: Student::new(trunk[1].parse()?, trunk[2].parse()?, 0),
        file,
    };
    reader.weights(layout.plane_taps)?;
    reader.weights(layout.global_weights)?;
    for block in &layout.blocks {
        reader.activation(block.first_activation)?;
        match &block.overview {
            Some(overview) => reader.weights_with(block.first_filter, overview)?,
            None => reader.weights(block.first_filter)?,
        }
        reader.activation(block.second_activation)?;
        reader.weights(block.second_filter)?;
    }
    reader.activation(layout.last_activation)?;
    reader.heads(&layout)?;
    Ok((reader.student, name))
}

struct Reader<'a> {
    student: Student,
    file: Layers<'a>,
}

impl Reader<'_> {
    fn heads(&mut self, layout: &Student) -> Result<()> {
        self.weights_with(layout.policy_weights, &layout.policy_overview)?;
        self.activation(layout.policy_activation)?;
        self.weights(layout.to_point)?;
        self.weights(layout.to_pass)?;

        self.weights(layout.value_weights)?;
        self.activation(layout.value_activation)?;
        // The file has the summary's scale in its weights, and a new student's is one.
        self.weights(layout.to_summary)?;
        self.weights(layout.summary_activation.1)?;
        self.weights(layout.to_outcome)?;
        let _zero_bias = self.file.next()?;
        self.weights(layout.to_owner)
    }

    fn weights(&mut self, id: Id) -> Result<()> {
        let layer = self.file.next()?;
        self.fill(id, 0, &layer)
    }

    fn weights_with(&mut self, taps: Id, overview: &Overview) -> Result<()> {
        self.weights(taps)?;
        let pooled = self.file.next()?;
        self.fill(taps, overview.kept, &pooled)?;
        self.activation(overview.activation)?;
        self.weights(overview.weights)
    }

    fn activation(&mut self, (scale, bias): Activation) -> Result<()> {
        // Its rows are the mean, the variance, the scale and the bias.
        let layer = self.file.next()?;
        for (id, row) in [(scale, 2), (bias, 3)] {
            self.fill(id, 0, &Matrix::from_values(layer.columns(), layer.row(row)))?;
        }
        Ok(())
    }

    fn fill(&mut self, id: Id, first_column: usize, layer: &Matrix) -> Result<()> {
        let parameter = &mut self.student.parameters[id];
        let columns = first_column..first_column + layer.columns();
        let rows = parameter.values.chunks_exact_mut(parameter.columns);
        ensure!(
            rows.len() == layer.row_count() && columns.end <= parameter.columns,
            "the network was not made by this trainer"
        );
        for (row, numbers) in rows.zip(layer.rows()) {
            row[columns.clone()].copy_from_slice(numbers);
        }
        Ok(())
    }
}

/// The layers of a file that the engine has found sound.
struct Layers<'a> {
    rest: &'a [u8],
}

impl<'a> Layers<'a> {
    fn next(&mut self) -> Result<Matrix> {
        loop {
            let words = self.line()?;
            let sizes: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
            let (runs, rows, columns) = match (words[0], sizes.as_slice()) {
                ("convolution", &[high, wide, inputs, outputs, ..]) => {
                    (1, high * wide * inputs, outputs)
                }
                ("weights", &[rows, columns]) => (1, rows, columns),
                ("bias", &[columns]) => (1, 1, columns),
                ("normalisation", &[columns, ..]) => (4, 1, columns),
                _ => continue,
            };
            let mut values = Vec::new();
            for _ in 0..runs {
                values.extend(self.numbers(rows * columns)?);
            }
            return Ok(Matrix::from_values(columns, &values));
        }
    }

    fn line(&mut self) -> Result<Vec<&'a str>> {
        let end = self.rest.iter().position(|&byte| byte == b'\n');
        let line = self.bytes(end.context("the network ends early")? + 1)?;
        Ok(str::from_utf8(line)?.trim_end().split(' ').collect())
    }

    fn numbers(&mut self, count: usize) -> Result<Vec<f32>> {
        if self.rest.starts_with(FLOATS) {
            self.bytes(FLOATS.len())?;
            return self.floats(count);
        }
        self.bytes(STEPS.len())?;
        let step = self.floats(1)?[0];
        let steps = self.bytes(count)?.iter();
        Ok(steps.map(|&byte| f32::from(byte as i8) * step).collect())
    }

    fn floats(&mut self, count: usize) -> Result<Vec<f32>> {
        let floats = self.bytes(4 * count)?.as_chunks().0.iter();
        Ok(floats.map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }

    fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let parts = self.rest.split_at_checked(count);
        let (bytes, rest) = parts.context("the network ends early")?;
        self.rest = rest;
        Ok(bytes)
    }
}
