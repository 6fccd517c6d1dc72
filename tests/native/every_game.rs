//! Turns a test that is generic over the rules into one test for each game.

macro_rules! for_games {
    (@each $test:ident [$($name:ident: $rules:ty),*]) => {$(
        #[test]
        fn $name() {
            use bullpen::rules::*;
            super::$test::<$rules>()
        }
    )*};
    ($games:tt $($test:ident),*) => {$(
        mod $test {
            for_games!(@each $test $games);
        }
    )*};
}

macro_rules! for_every_game {
    ($($test:ident),* $(,)?) => {
        for_games!([
            numbers: numbers::Round, numbers_duel: numbers::duel::Duel, numbers_puzzle: numbers::puzzle::Puzzle,
            eggs: eggs::Round, blocks: realtime::Run<blocks::Blocks>,
            blocks_versus: realtime::Run<blocks::versus::Contest>, tanks: realtime::Run<tanks::Battle>
        ] $($test),*);
    };
}

/// For what a side game lacks: dailies, and challenges with a result to beat.
macro_rules! for_main_games {
    ($($test:ident),* $(,)?) => {
        for_games!([
            numbers: numbers::Round, eggs: eggs::Round,
            blocks: realtime::Run<blocks::Blocks>, tanks: realtime::Run<tanks::Battle>
        ] $($test),*);
    };
}
