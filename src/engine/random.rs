//! A small, fast source of numbers that depend on the seed alone.

/// The SplitMix64 generator, for which every seed is a good one.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (bits >> 32) as u32
    }

    /// Another generator, whose numbers are unrelated to this one's.
    pub fn fork(&mut self) -> Random {
        Random(u64::from(self.bits()) << 32 | u64::from(self.bits()))
    }

    /// A number from zero up to, and not including, `limit`.
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.bits()) * limit as u64) >> 32) as usize
    }

    /// A number from zero up to, and not including, one.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << f32::MANTISSA_DIGITS;
        self.below(STEPS) as f32 / STEPS as f32
    }

    /// The place of one of the weights, each as likely as its share. None if all are zero.
    pub fn weighted(&mut self, weights: &[f32]) -> Option<usize> {
        let mut left = self.fraction() * weights.iter().sum::<f32>();
        let drawn = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        drawn.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
    }

    /// True this many times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }
}
