//! Reads KataGo's network files, and Tengen's own, which have the same layout.

use flate2::read::GzDecoder;

use super::features::{GLOBALS, PLANES};
use super::layers::Activation;
use super::matrix::{LANES, Matrix};
use super::model::{Block, Network, Overview, PolicyHead, ValueHead};
use super::reader::Reader;
use super::winograd::to_filter;

/// The most that a file may hold, packed or unpacked. KataGo's b15c192 fits, in text too.
pub const MAX_NETWORK_BYTES: usize = 160_000_000;
/// In place of KataGo's version number, for a network that adds up its ownership.
pub const OWN_VERSION: &str = "tengen-1";
const KATAGO_VERSIONS: std::ops::RangeInclusive<u32> = 8..=10;
const MOST_BLOCKS: usize = 15;
const MOST_CHANNELS: usize = 192;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Why a file gives no network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "wasm",
    serde(tag = "code", content = "kind", rename_all = "kebab-case")
)]
pub enum BadNetwork {
    #[error("is not a KataGo network")]
    NotANetwork,
    #[error("is damaged")]
    Damaged,
    #[error("is cut short")]
    CutShort,
    #[error("is too large: the limit is 15 blocks of 192 channels, in 160 MB")]
    TooLarge,
    #[error("is of a kind that Tengen cannot run ({0}): use a plain residual one, such as b10c128")]
    Unsupported(String),
}

impl Network {
    /// Reads a `.bin` or `.txt` file, gzipped or not.
    pub fn read(bytes: &[u8]) -> Result<Network, BadNetwork> {
        let mut file = Reader::new(match bytes.starts_with(&GZIP_MAGIC) {
            true => Box::new(GzDecoder::new(bytes)),
            false => Box::new(bytes),
        });
        let header = read_header(&mut file)?;
        if bytes.len() > MAX_NETWORK_BYTES {
            return Err(BadNetwork::TooLarge);
        }
        let network = read_network(&mut file, header);
        // Damage and the limit on bytes can pass for other faults, and only the end tells.
        if !matches!(network, Err(BadNetwork::Damaged)) {
            file.finish()?;
        }
        network
    }
}

struct Header {
    name: String,
    is_own: bool,
    blocks: usize,
    channels: usize,
}

fn read_header(file: &mut Reader) -> Result<Header, BadNetwork> {
    let mut word = || Ok(file.word().or(Err(BadNetwork::NotANetwork))?.to_owned());
    let (name, version, planes, globals) = (word()?, word()?, word()?, word()?);
    let number = |word: &str| word.parse::<u32>().map_err(|_| BadNetwork::NotANetwork);
    let inputs = (number(&planes)? as usize, number(&globals)? as usize);
    let is_own = version == OWN_VERSION;
    if !is_own && !KATAGO_VERSIONS.contains(&number(&version)?) {
        return Err(BadNetwork::Unsupported(format!("version {version}")));
    }
    if inputs != (PLANES, GLOBALS) {
        return Err(BadNetwork::Unsupported("other inputs".to_owned()));
    }
    file.word()?;
    let (blocks, channels) = (file.value()?, file.value()?);
    if blocks > MOST_BLOCKS || channels > MOST_CHANNELS {
        return Err(BadNetwork::TooLarge);
    }
    // The widths inside the blocks, which each layer states again.
    for _ in 0..4 {
        file.word()?;
    }
    Ok(Header {
        name,
        is_own,
        blocks,
        channels,
    })
}

fn read_network(file: &mut Reader, header: Header) -> Result<Network, BadNetwork> {
    let channels = header.channels;
    let plane_taps = whole_vectors(read_convolution(file, &[3, 5], PLANES)?)?;
    let plane_taps = with_outputs(plane_taps, channels)?;
    let global_weights = with_outputs(read_weights(file, GLOBALS)?, channels)?;
    let blocks = (0..header.blocks).map(|_| read_block(file, channels));
    Ok(Network {
        blocks: blocks.collect::<Result<_, _>>()?,
        last_activation: read_activation(file, channels)?,
        policy: read_policy_head(file, channels)?,
        value: read_value_head(file, channels, header.is_own)?,
        name: header.name,
        plane_taps,
        global_weights,
    })
}

fn read_block(file: &mut Reader, channels: usize) -> Result<Block, BadNetwork> {
    let has_overview = match file.word()? {
        "ordinary_block" => false,
        "gpool_block" => true,
        kind if kind.ends_with("_block") => return Err(BadNetwork::Unsupported(kind.to_owned())),
        _ => return Err(BadNetwork::Damaged),
    };
    file.word()?;
    let first_activation = read_activation(file, channels)?;
    let mut taps = whole_vectors(read_convolution(file, &[3], channels)?)?;
    let middle = taps.columns();
    let overview = has_overview.then(|| read_overview(file, &mut taps, 3, channels));
    Ok(Block {
        first_activation,
        first_filter: to_filter(&taps),
        overview: overview.transpose()?,
        second_activation: read_activation(file, middle)?,
        second_filter: to_filter(&with_outputs(
            read_convolution(file, &[3], middle)?,
            channels,
        )?),
    })
}

/// The channels to pool have a convolution of their own, which joins the one before it in `taps`.
fn read_overview(
    file: &mut Reader,
    taps: &mut Matrix,
    side: usize,
    inputs: usize,
) -> Result<Overview, BadNetwork> {
    let pooled = whole_vectors(read_convolution(file, &[side], inputs)?)?;
    let overview = Overview {
        activation: read_activation(file, pooled.columns())?,
        weights: with_outputs(read_weights(file, 3 * pooled.columns())?, taps.columns())?,
    };
    *taps = taps.beside(&pooled);
    Ok(overview)
}

fn read_policy_head(file: &mut Reader, channels: usize) -> Result<PolicyHead, BadNetwork> {
    file.word()?;
    let mut weights = whole_vectors(read_convolution(file, &[1], channels)?)?;
    let width = weights.columns();
    let overview = read_overview(file, &mut weights, 1, channels)?;
    Ok(PolicyHead {
        activation: read_activation(file, width)?,
        to_point: padded(&read_convolution(file, &[1], width)?),
        to_pass: padded(&read_weights(file, overview.weights.row_count())?),
        weights,
        overview,
    })
}

fn read_value_head(
    file: &mut Reader,
    channels: usize,
    sums_ownership: bool,
) -> Result<ValueHead, BadNetwork> {
    file.word()?;
    let weights = whole_vectors(read_convolution(file, &[1], channels)?)?;
    let activation = read_activation(file, weights.columns())?;
    let to_summary = whole_vectors(read_weights(file, 3 * weights.columns())?)?;
    let width = to_summary.columns();
    let summary_activation = Activation {
        scale: vec![1.0; width],
        bias: read_bias(file, width)?.to_vec(),
    };
    file.word()?;
    let mut to_outcome = with_outputs(read_weights(file, width)?, 3)?;
    let mut outcome_bias = read_bias(file, 3)?;
    if !sums_ownership {
        let to_scores = read_weights(file, width)?;
        outcome_bias = outcome_bias.beside(&read_bias(file, to_scores.columns())?);
        to_outcome = to_outcome.beside(&to_scores);
    }
    Ok(ValueHead {
        to_owner: padded(&read_convolution(file, &[1], weights.columns())?),
        to_outcome: padded(&to_outcome),
        outcome_bias: padded(&outcome_bias),
        weights,
        activation,
        to_summary,
        summary_activation,
        sums_ownership,
    })
}

fn read_convolution(
    file: &mut Reader,
    sides: &[usize],
    inputs: usize,
) -> Result<Matrix, BadNetwork> {
    file.word()?;
    let side = file.value()?;
    file.expect(side)?;
    file.expect(inputs)?;
    let outputs = read_width(file)?;
    let dilation: (usize, usize) = (file.value()?, file.value()?);
    if !sides.contains(&side) || dilation != (1, 1) {
        return Err(BadNetwork::Unsupported("other convolutions".to_owned()));
    }
    let taps = file.numbers(side * side * inputs * outputs)?;
    Ok(Matrix::from_values(outputs, &taps))
}

fn read_weights(file: &mut Reader, inputs: usize) -> Result<Matrix, BadNetwork> {
    file.word()?;
    file.expect(inputs)?;
    let outputs = read_width(file)?;
    let weights = file.numbers(inputs * outputs)?;
    Ok(Matrix::from_values(outputs, &weights))
}

fn read_bias(file: &mut Reader, channels: usize) -> Result<Matrix, BadNetwork> {
    file.word()?;
    file.expect(channels)?;
    Ok(Matrix::from_values(channels, &file.numbers(channels)?))
}

/// A batch normalisation, folded into one scale and bias, and the name of its activation.
fn read_activation(file: &mut Reader, channels: usize) -> Result<Activation, BadNetwork> {
    file.word()?;
    file.expect(channels)?;
    let epsilon: f32 = file.value()?;
    let (has_scale, has_bias) = (file.word()? == "1", file.word()? == "1");
    let (mean, variance) = (file.numbers(channels)?, file.numbers(channels)?);
    let mut numbers_or = |is_given: bool, usual: f32| match is_given {
        true => file.numbers(channels),
        false => Ok(vec![usual; channels]),
    };
    let (mut scale, mut bias) = (numbers_or(has_scale, 1.0)?, numbers_or(has_bias, 0.0)?);
    for channel in 0..channels {
        scale[channel] /= (variance[channel] + epsilon).sqrt();
        bias[channel] -= mean[channel] * scale[channel];
    }
    file.word()?;
    let is_sound = scale.iter().all(|scale| scale.is_finite());
    let activation = is_sound.then_some(Activation { scale, bias });
    activation.ok_or(BadNetwork::Damaged)
}

fn read_width(file: &mut Reader) -> Result<usize, BadNetwork> {
    match file.value()? {
        0 => Err(BadNetwork::Damaged),
        width @ 1..=MOST_CHANNELS => Ok(width),
        _ => Err(BadNetwork::TooLarge),
    }
}

fn with_outputs(weights: Matrix, outputs: usize) -> Result<Matrix, BadNetwork> {
    let is_right = weights.columns() == outputs;
    is_right.then_some(weights).ok_or(BadNetwork::Damaged)
}

fn whole_vectors(weights: Matrix) -> Result<Matrix, BadNetwork> {
    let width = weights.columns();
    let refusal = || BadNetwork::Unsupported(format!("a layer of {width} channels"));
    width
        .is_multiple_of(LANES)
        .then_some(weights)
        .ok_or_else(refusal)
}

/// A last layer, with columns of zeros to fill its last vector.
fn padded(weights: &Matrix) -> Matrix {
    let missing = LANES - weights.columns() % LANES;
    weights.beside(&Matrix::zeros(weights.row_count(), missing))
}
