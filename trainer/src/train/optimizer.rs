//! Moves a parameter against its gradient: by Muon between hidden layers, and by Adam elsewhere.

use tengen::engine::network::matrix::Matrix;

use super::adjoint::add_weight_gradient;
use super::parameters::{Parameter, Role};

const MUON_RATE: f32 = 0.01;
const MUON_MOMENTUM: f32 = 0.93;
const MUON_DECAY: f32 = 0.02;
/// The polynomial that drives every singular value towards one, and how often it is applied.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.7750, 2.0315];
const NEWTON_SCHULZ_ROUNDS: usize = 5;
const ADAM_RATE: f32 = 0.003;
const ADAM_MOMENTUM: f32 = 0.9;
const ADAM_MEMORY: f32 = 0.99;
const ADAM_DECAY: f32 = 0.01;

/// `pace` is the share of the full learning rate.
pub fn update(parameter: &mut Parameter, gradient: &[f32], pace: f32) {
    match parameter.role {
        Role::Filter | Role::Hidden => muon(parameter, gradient, pace * MUON_RATE),
        Role::Outer => adam(parameter, gradient, pace * ADAM_RATE, ADAM_DECAY),
        Role::PerChannel => adam(parameter, gradient, pace * ADAM_RATE / 2.0, 0.0),
    }
}

fn adam(parameter: &mut Parameter, gradient: &[f32], rate: f32, decay: f32) {
    let history = parameter.momentum.iter_mut().zip(&mut parameter.energy);
    for ((value, gradient), (momentum, energy)) in
        parameter.values.iter_mut().zip(gradient).zip(history)
    {
        *momentum += (1.0 - ADAM_MOMENTUM) * (gradient - *momentum);
        *energy += (1.0 - ADAM_MEMORY) * (gradient * gradient - *energy);
        *value -= rate * (*momentum / (energy.sqrt() + 1e-6) + decay * *value);
    }
}

fn muon(parameter: &mut Parameter, gradient: &[f32], rate: f32) {
    let mut direction = Matrix::from_values(parameter.columns, gradient);
    for (ahead, momentum) in direction.iter_mut().zip(&mut parameter.momentum) {
        *momentum = MUON_MOMENTUM * *momentum + *ahead;
        *ahead += MUON_MOMENTUM * *momentum;
    }
    for (value, step) in parameter
        .values
        .iter_mut()
        .zip(orthogonalised(direction).iter())
    {
        *value -= rate * (step + MUON_DECAY * *value);
    }
}

fn orthogonalised(mut matrix: Matrix) -> Matrix {
    let norm = matrix.iter().map(|value| value * value).sum::<f32>().sqrt();
    for value in matrix.iter_mut() {
        *value /= norm + 1e-12;
    }
    let [linear, cubic, quintic] = NEWTON_SCHULZ;
    let columns = matrix.columns();
    for _ in 0..NEWTON_SCHULZ_ROUNDS {
        let mut gram = Matrix::zeros(columns, columns);
        add_weight_gradient(&mut gram, &matrix, &matrix);
        let mut factor = gram.times(&gram);
        for (value, once) in factor.iter_mut().zip(gram.iter()) {
            *value = quintic * *value + cubic * once;
        }
        for index in 0..columns {
            factor.row_mut(index)[index] += linear;
        }
        matrix = matrix.times(&factor);
    }
    matrix
}
