//! What must hold for any arrangement of stones, legal or not.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::life::{Fate, judge};
use tengen::game::Game;
use tengen::point::{PointSet, Size};
use tengen::rules::Rules;
use tengen::score::regions;

/// From nearly empty to full, and from even to one-sided.
fn positions(most_lines: usize) -> impl Strategy<Value = Position> {
    let weights = (1..6_u32, 1..6_u32, 1..6_u32);
    (1..=most_lines, 1..=most_lines, weights).prop_flat_map(
        |(width, height, (empty, black, white))| {
            let stone = prop_oneof![
                empty => Just(None),
                black => Just(Some(Color::Black)),
                white => Just(Some(Color::White)),
            ];
            prop::collection::vec(stone, width * height).prop_map(move |stones| {
                let mut position = Position::new(Size::new(width, height).unwrap());
                for (point, stone) in position.size().points().iter().zip(stones) {
                    position.set(point, stone);
                }
                position
            })
        },
    )
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn strict_regions_cover_each_empty_point_once(position in positions(12)) {
        let mut left = position.empty();
        for region in regions(&position, PointSet::EMPTY, &Rules::JAPANESE) {
            prop_assert!((region.points - left).is_empty());
            left -= region.points;
        }
        prop_assert!(left.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_judgement_agrees_with_itself(position in positions(5)) {
        let judgement = judge(&Game::from_position(&position, Color::Black, Rules::JAPANESE.into()));
        let mut stones = Vec::new();
        for group in &judgement.groups {
            stones.extend(&group.stones);
            prop_assert!(group.stones.iter().all(|stone| judgement.dead.contains(stone) == group.dead));
            let means_dead = matches!(group.fate, Fate::Enclosed | Fate::LikelyDead);
            prop_assert!(group.fate == Fate::Unsure || group.dead == means_dead);
        }
        stones.sort();
        prop_assert_eq!(position.occupied().to_vec(), stones);
        prop_assert!(judgement.open_borders.is_empty() || !judgement.only_neutral_left);
    }
}
