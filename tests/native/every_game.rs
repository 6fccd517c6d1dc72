//! Turns a test that is generic over the rules into one test for each game.

/// The calling module imports the games' rules.
macro_rules! for_every_game {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use super::*;
            #[test]
            fn numbers() { $test::<numbers::Round>() }
            #[test]
            fn eggs() { $test::<eggs::Round>() }
            #[test]
            fn blocks() { $test::<Run<blocks::Blocks>>() }
            #[test]
            fn tanks() { $test::<Run<tanks::Battle>>() }
        }
    )*};
}
