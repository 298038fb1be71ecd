//! Judges a number. Right or wrong, the board is then counted out.

use crate::color::Color;
use crate::exercise::page::liberties;
use crate::exercise::{Amount, BoardMark, Look, Page, Remark, RemarkCode, Ruling, Verdict};
use crate::rules::Points;

const CHOICES: i32 = 5;

impl Page {
    pub(super) fn judge_count(&self, amount: Amount, given: Points) -> Verdict {
        let ruling = match self.amount(amount) {
            Some(number) if number == given => Ruling::Right,
            // A teacher's number has no working to show, and would only give the answer away.
            Some(_) if amount == Amount::Given => return Ruling::Wrong.into(),
            Some(_) => Ruling::Wrong,
            None => return Ruling::NotGiven.into(),
        };
        Verdict {
            ruling,
            ..self.counted_out(amount)
        }
    }

    /// Nothing where the teacher has not yet given the number.
    pub(in crate::exercise) fn amount(&self, amount: Amount) -> Option<Points> {
        let count = self.counted_out(amount).remark?.count;
        Some(if amount == Amount::Lead {
            count.abs()
        } else {
            count
        })
    }

    /// Numbers in a row. The answer's place among them varies with the board.
    pub(in crate::exercise) fn choices(&self, amount: Amount) -> Vec<Points> {
        let Some(number) = self.amount(amount) else {
            return Vec::new();
        };
        let stones = |color| self.position().stones(color).len() as i32;
        let place = (stones(Color::Black) + 2 * stones(Color::White)) % CHOICES;
        let smaller_ones = (f64::from(number).ceil() as i32 - 1).max(0);
        let first = number - Points::whole(place.min(smaller_ones));
        (0..CHOICES)
            .map(|step| first + Points::whole(step))
            .collect()
    }

    /// Its remark has the answer as its count.
    fn counted_out(&self, amount: Amount) -> Verdict {
        let (game, side, verdict) = (self.game(), self.side(), Verdict::right());
        let count = self.count(game);
        let shaded = |verdict: Verdict, color: Color| {
            let points = count.territory[color];
            verdict
                .marking(points, Look::area_of(color))
                .marking(points, Look::Numbered)
        };
        let saying = |code: RemarkCode, number: Points| {
            let remark = Remark {
                count: number,
                tallies: count.tallies,
                side,
                ..code.into()
            };
            Verdict::right().saying(remark)
        };
        let whole = |number: usize| Points::whole(number as i32);
        match amount {
            Amount::Given => self
                .number()
                .map_or(verdict, |number| saying(RemarkCode::Number, number)),
            Amount::Liberties => {
                let free = liberties(game, self.marked);
                saying(RemarkCode::Liberties, whole(free.len())).marking(free, Look::Counted)
            }
            Amount::Groups => {
                let groups = self.position().groups(side);
                let mut verdict = saying(RemarkCode::Groups, whole(groups.len()));
                for (group, number) in groups.iter().zip(1..) {
                    let look = Look::Numbered;
                    (verdict.marks).extend(group.stones.iter().map(|point| BoardMark {
                        point,
                        look,
                        number,
                    }));
                }
                verdict
            }
            Amount::Territory => shaded(
                saying(RemarkCode::Territory, whole(count.territory[side].len())),
                side,
            ),
            Amount::Score => shaded(saying(RemarkCode::Sum, count.tallies[side].total), side),
            Amount::Lead => Color::BOTH
                .into_iter()
                .fold(saying(RemarkCode::Lead, count.margin()), shaded),
        }
    }
}
