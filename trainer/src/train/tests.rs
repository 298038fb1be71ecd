use tengen::engine::network::Network;
use tengen::engine::network::features::{Encoder, Features};
use tengen::engine::network::matrix::Matrix;
use tengen::engine::network::winograd::Workspace;
use tengen::engine::random::Random;
use tengen::game::Game;
use tengen::point::Size;
use tengen::rules::Rules;

use super::parameters::{Parameter, Prepared};
use super::student::Student;
use super::tape::Tape;
use super::{export, gradient_of, import, loss, zeros_like};

fn small_student() -> Student {
    Student::new(2, 16, 1)
}

fn boards() -> Vec<Features> {
    let size = Size::new(7, 6).unwrap();
    let mut game = Game::new(size, Rules::JAPANESE.into());
    let mut after = |moves: &str| {
        for name in moves.split(' ') {
            game.play(size.parse_move(name).unwrap()).unwrap();
        }
        Encoder::default().encode(&game)
    };
    vec![after("C3 D3 D4 E4"), after("D2 C4 E3 pass B4")]
}

fn prepared(student: &Student) -> Vec<Prepared> {
    student.parameters.iter().map(Parameter::prepare).collect()
}

/// A sum of all outputs with fixed random weights, and its gradient for each parameter.
fn sum_and_gradients(student: &Student) -> (f64, Vec<Matrix>) {
    let (boards, prepared, mut space) = (boards(), prepared(student), Workspace::default());
    let mut tape = Tape::new(&boards, &prepared, &mut space);
    let outputs = student.run(&mut tape);
    let mut random = Random::new(2);
    let mut sum = 0.0;
    let mut by_output = Vec::new();
    for output in [
        outputs.points,
        outputs.passes,
        outputs.owners,
        outputs.outcomes,
    ] {
        let mut weights = tape.value(output).clone();
        for (weight, value) in weights.iter_mut().zip(tape.value(output).iter()) {
            *weight = random.fraction() - 0.5;
            sum += f64::from(*weight * value);
        }
        by_output.push((output, weights));
    }
    let mut totals = zeros_like(&prepared);
    tape.go_back(by_output, &mut totals);
    (sum, totals)
}

#[test]
fn every_gradient_agrees_with_a_small_step_along_it() {
    const STEP: f32 = 0.002;
    let (_, totals) = sum_and_gradients(&small_student());
    for (id, total) in totals.iter().enumerate() {
        let gradient = gradient_of(&small_student().parameters[id], total);
        let slope = gradient.iter().map(|part| part * part).sum::<f32>().sqrt();
        let sum_after = |step: f32| {
            let mut student = small_student();
            for (value, part) in student.parameters[id].values.iter_mut().zip(&gradient) {
                *value += step * part / slope;
            }
            sum_and_gradients(&student).0
        };
        let measured = (sum_after(STEP) - sum_after(-STEP)) as f32 / (2.0 * STEP);
        let ratio = measured / slope;
        assert!(
            (0.9..1.1).contains(&ratio),
            "parameter {id}: {measured}, not {slope}"
        );
    }
}

#[test]
fn the_exported_file_answers_as_the_student_does() {
    let student = small_student();
    let (boards, prepared, mut space) = (boards(), prepared(&student), Workspace::default());
    let network = Network::read(&export::export(&student, "test")).unwrap();
    let exported = network.evaluate(&boards, &mut space);
    let mut tape = Tape::new(&boards, &prepared, &mut space);
    let outputs = student.run(&mut tape);
    for (index, exported) in exported.iter().enumerate() {
        let trained = loss::answer(&tape, &outputs, index, &boards[index]);
        let gap = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f32>();
        assert!(gap(&exported.policy, &trained.policy) < 0.02);
        assert!(gap(&exported.ownership, &trained.ownership) < 0.1);
        assert!((exported.outlook.lead - trained.outlook.lead).abs() < 0.1);
    }
}

#[test]
fn rounding_keeps_the_sum_of_the_taps_between_two_channels() {
    let student = small_student();
    let (rounded, _) = import::import(&export::export(&student, "test")).unwrap();
    let id = student.blocks[0].first_filter;
    let (before, after) = (&student.parameters[id], &rounded.parameters[id]);
    assert_ne!(before.values, after.values);
    let step = before.values.iter().fold(0.0, |a, b| b.abs().max(a)) / 127.0;
    let pairs = before.values.len() / 9;
    for pair in 0..pairs {
        let sum = |taps: &Parameter| taps.values[pair..].iter().step_by(pairs).sum::<f32>();
        assert!((sum(before) - sum(after)).abs() < step);
    }
}

#[test]
fn the_shipped_network_is_written_again_as_it_was_read() {
    let shipped = include_bytes!("../../../src/engine/network/weights.bin");
    let (student, name) = import::import(shipped).unwrap();
    let answers = |bytes: &[u8]| {
        let network = Network::read(bytes).unwrap();
        network.evaluate(&boards(), &mut Workspace::default())
    };
    let again = answers(&export::export(&student, &name));
    for (before, after) in answers(shipped).iter().zip(&again) {
        let gap = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum::<f32>();
        assert!(gap(&before.policy, &after.policy) < 0.001);
        assert!(gap(&before.ownership, &after.ownership) < 0.001);
        assert!((before.outlook.lead - after.outlook.lead).abs() < 0.001);
    }
}
