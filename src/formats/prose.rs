//! Komi and results that are written in words: English, Chinese, Japanese or Korean.

use super::typed::plain_signs;
use crate::color::Color;
use crate::game::Outcome;
use crate::rules::Points;
use crate::text::{after_prefix, find_any, has_any, slice, take_digits, take_number};

/// Longer text is a story, not a result.
const LONGEST: usize = 200;

/// Reads `6.5 points`, `6目半`, `5 1/2`, `반집` or `3又3/4子`, where a 子 is two points.
pub(super) fn amount(text: &str) -> Option<Points> {
    if text.len() > LONGEST {
        return None;
    }
    let mut rest = text;
    let Some(whole) = take_number(&mut rest) else {
        let is_half = has_any(text, "半目 반집") && !has_any(text, "目半 집반");
        return is_half.then_some(Points::halves(1));
    };
    let mut hundredths = to_hundredths(whole)?;
    if let [b'.' | b',', b'0'..=b'9', ..] = rest.as_bytes() {
        let start = text.len() - rest.len();
        take_number(&mut rest);
        let fraction = Points::parse(slice(text, start, text.len() - rest.len()))?;
        hundredths += fraction.hundredths() as usize;
    } else if let Some(fraction) = take_fraction(whole, &mut rest) {
        hundredths = fraction;
    } else if let Some(mut after) = after_prefix(rest, "又").or(after_prefix(rest, " "))
        && let Some(numerator) = take_digits(&mut after)
    {
        hundredths += take_fraction(numerator, &mut after)?;
    } else if find_any(rest, "手 수") == Some(0) {
        // That was the number of moves.
        return amount(rest);
    } else if has_any(rest, "半 반 ½") {
        hundredths += 50;
    }
    if has_any(rest, "子") {
        hundredths *= 2;
    }
    Some(Points::from_hundredths(hundredths as i32))
}

/// Reverse komi goes to Black.
pub(super) fn komi(text: &str) -> Option<Points> {
    let text = plain_signs(text);
    // A dash after the number is no sign, as in `6.5 - Japanese`.
    let before_number = text
        .bytes()
        .take_while(|byte| !byte.is_ascii_digit())
        .last();
    let is_reverse = before_number == Some(b'-')
        || text.starts_with('-')
        || has_any(&text, "reverse minus 逆 倒 负 負 역 マイナス");
    amount(&text).map(|komi| if is_reverse { -komi } else { komi })
}

fn to_hundredths(whole: usize) -> Option<usize> {
    const LARGEST: usize = 1_000;
    (whole <= LARGEST).then(|| whole * 100)
}

/// The hundredths in a fraction whose numerator has been read.
fn take_fraction(numerator: usize, text: &mut &str) -> Option<usize> {
    *text = after_prefix(text, "/")?;
    to_hundredths(numerator)?.checked_div(take_digits(text)?)
}

/// Reads `White wins by resign`, `294수 흑0.5집승` or `黑中盘胜`.
pub(super) fn outcome(text: &str) -> Option<Outcome> {
    /// A Chinese result may give the winner's total, as in 黑185子胜.
    const LARGEST_MARGIN: Points = Points::whole(361);
    if text.len() > LONGEST {
        return None;
    }
    if after_prefix(text, "draw").is_some() || has_any(text, "jigo 和棋 持碁 ジゴ 무승부")
    {
        return Some(Outcome::Margin(Points::ZERO));
    }
    let black = find_any(text, "black 黑 黒 흑").unwrap_or(usize::MAX);
    let white = find_any(text, "white 白 백").unwrap_or(usize::MAX);
    let subject = if black < white {
        Color::Black
    } else {
        Color::White
    };
    let rest = text.get(black.min(white)..)?;
    let won = find_any(rest, "win won 胜 勝 승").unwrap_or(usize::MAX);
    let winner = match find_any(rest, "lose lost resigns resigned 负 負 패 认输") {
        Some(lost) if lost < won => subject.opponent(),
        _ if won < usize::MAX => subject,
        _ => return None,
    };
    Some(if has_any(rest, "resign 中盘 中盤 中押 불계 认输") {
        Outcome::Resignation(winner)
    } else if has_any(rest, "time 时 時 시간") {
        Outcome::Time(winner)
    } else {
        by_margin(
            winner,
            amount(rest).filter(|&margin| margin <= LARGEST_MARGIN),
        )
    })
}

pub(super) fn by_margin(winner: Color, margin: Option<Points>) -> Outcome {
    match (winner, margin.filter(|&margin| margin > Points::ZERO)) {
        (Color::Black, Some(margin)) => Outcome::Margin(margin),
        (Color::White, Some(margin)) => Outcome::Margin(-margin),
        (_, None) => Outcome::Win(winner),
    }
}
