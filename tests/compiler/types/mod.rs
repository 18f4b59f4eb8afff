//! The type-level engine.

/// Makes two tests of each function that takes a `Scratch`, one for each of rustc's trait solvers.
macro_rules! with_each_solver {
    ($($test:ident),+ $(,)?) => {
        mod current_solver {$(
            #[test]
            fn $test() {
                super::$test(&super::Scratch::with_types(stringify!($test)));
            }
        )+}

        mod next_solver {$(
            #[test]
            #[ignore = "needs an unstable flag"]
            fn $test() {
                super::$test(&super::Scratch::with_next_solver(stringify!($test)));
            }
        )+}
    };
}

mod chosen_boards;
mod claims;
mod differential;
mod generic;
mod next_solver;
mod outside;
mod play;
mod solve;
