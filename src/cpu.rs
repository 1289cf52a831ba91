//! Picks wider instructions at run time, so that one binary runs on any processor.

/// Proof that the processor has AVX2 and the bit instructions of its generation.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Wide {
    /// AMD's processors before Zen 3 take hundreds of cycles over a bit deposit.
    pub(crate) deposits_quickly: bool,
    _proof: (),
}

#[cfg(target_arch = "x86_64")]
impl Wide {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        static PRESENT: std::sync::LazyLock<Option<Wide>> = std::sync::LazyLock::new(|| {
            let is_wide = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt");
            // Only AMD has SSE4a, and VAES came with Zen 3.
            let is_early_amd =
                is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
            is_wide.then_some(Wide { deposits_quickly: !is_early_amd, _proof: () })
        });
        *PRESENT
    }

    /// Runs `work` with those instructions allowed in all that it inlines.
    #[inline]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn widened<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: a `Wide` exists only after `detect` has found each of these features.
        unsafe { widened(work) }
    }
}

/// Runs `work`, which must be `#[inline(always)]`, on the best instructions at hand.
#[inline(always)]
pub(crate) fn fastest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if let Some(wide) = Wide::detect() {
        return wide.run(work);
    }
    work()
}
