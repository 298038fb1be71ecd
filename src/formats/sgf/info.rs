//! Game information as people write it, in the form that FF\[4\] asks for.

use crate::formats::prose;
use crate::formats::typed::plain_signs;
use crate::game::Outcome;
use crate::rules::Points;
use crate::text::{has_any, take_digits};

/// What a person has typed for a property of the root, as it is to be saved.
/// `None` for a komi, a result or a date that cannot be understood.
#[doc(hidden)]
pub fn standard_information(id: &str, typed: &str) -> Option<String> {
    let plain = plain_signs(typed);
    let text = plain.trim();
    match id {
        _ if text.is_empty() => Some(String::new()),
        "KM" => Some(
            Points::parse(text)
                .or_else(|| prose::komi(text))?
                .to_string(),
        ),
        "RE" if text == "?" => Some(text.to_owned()),
        "RE" => Some(
            Outcome::parse(text)
                .or_else(|| prose::outcome(text))?
                .to_string(),
        ),
        "DT" => standard_date(text).or_else(|| is_standard_dates(text).then(|| text.to_owned())),
        _ => Some(typed.to_owned()),
    }
}

/// FF\[4\] also takes a year or a month alone, and lists such as `2026-12-25,26`.
fn is_standard_dates(text: &str) -> bool {
    let is_digits =
        |part: &str, count| part.len() == count && part.bytes().all(|byte| byte.is_ascii_digit());
    let mut parts = text.split([',', '-']);
    let is_month_or_day = |part: &str| is_digits(part, 2) && ("01"..="31").contains(&part);
    parts.next().is_some_and(|year| is_digits(year, 4))
        && parts.all(|part| is_month_or_day(part) || is_digits(part, 4))
}

/// Reads a whole text such as `2026/12/25`, `25.12.2026` or `2026年12月25日`.
/// `01/02/2026` is no date here, since it may be January or February.
pub(super) fn standard_date(text: &str) -> Option<String> {
    let plain = plain_signs(text);
    let mut rest = plain.as_str();
    let mut next = || {
        let number = take_digits(&mut rest)?;
        rest =
            rest.trim_start_matches(|symbol| "-/. 年月日년월일".chars().any(|sign| sign == symbol));
        Some(number)
    };
    let (year, month, day) = match [next()?, next()?, next()?] {
        [year @ (1000..), month, day] => (year, month, day),
        [day @ (13..), month, year] | [month, day @ (13..), year] => (year, month, day),
        [day, month, year] if day == month => (year, month, day),
        _ => return None,
    };
    let is_date = (1000..10_000).contains(&year) && matches!((month, day), (1..=12, 1..=31));
    (is_date && rest.is_empty()).then(|| format!("{year}-{month:02}-{day:02}"))
}

/// What a result in words means, unless the words may say more than that.
pub(super) fn outcome_in_words(text: &str) -> Option<Outcome> {
    let says_only_who_won = text.len() <= "Black wins.".len() && !has_any(text, "?");
    prose::outcome(text).filter(|outcome| says_only_who_won || !matches!(outcome, Outcome::Win(_)))
}
