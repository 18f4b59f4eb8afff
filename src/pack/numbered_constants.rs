//! Numbered constants, each with a step budget of its own.
//!
//! rustc evaluates an associated constant once for each type that it is asked of, and counts the
//! steps of each evaluation apart. So a number is turned into a type, an octal digit at a time, and
//! the type is asked for its constant. A function's constants are evaluated only when it is
//! called, so the constants that nobody asks for cost nothing.

use core::marker::PhantomData;

/// A number, as a type.
pub(super) trait Index {
    const NUMBER: usize;
}

pub(super) trait Constant<T> {
    const VALUE: T;
}

/// A constant of type `T` for every number.
pub(super) trait Sequence<T> {
    type Nth<I: Index>: Constant<T>;
}

struct Zero;

/// `Then<I, D>` is the octal digits of `I`, then `D`.
struct Then<I, const DIGIT: usize>(PhantomData<I>);

impl Index for Zero {
    const NUMBER: usize = 0;
}

impl<I: Index, const DIGIT: usize> Index for Then<I, DIGIT> {
    const NUMBER: usize = 8 * I::NUMBER + DIGIT;
}

/// How many constants a sequence has.
pub(super) const LENGTH: usize = 8_usize.pow(5);

/// The value of a sequence's constant, whose index is below [`LENGTH`].
pub(super) const fn nth<S: Sequence<T>, T>(index: usize) -> T {
    assert!(index < LENGTH);
    five_digits::<S, T, Zero>(index)
}

/// Defines a function that moves one digit from `index` to `I`. One recursive function would ask
/// the optimiser to follow ever longer types.
macro_rules! digits {
    ($name:ident: $weight:literal => $rest:ident) => {
        const fn $name<S: Sequence<T>, T, I: Index>(index: usize) -> T {
            match index / $weight % 8 {
                0 => $rest::<S, T, Then<I, 0>>(index),
                1 => $rest::<S, T, Then<I, 1>>(index),
                2 => $rest::<S, T, Then<I, 2>>(index),
                3 => $rest::<S, T, Then<I, 3>>(index),
                4 => $rest::<S, T, Then<I, 4>>(index),
                5 => $rest::<S, T, Then<I, 5>>(index),
                6 => $rest::<S, T, Then<I, 6>>(index),
                _ => $rest::<S, T, Then<I, 7>>(index),
            }
        }
    };
}

digits!(five_digits: 0o10000 => four_digits);
digits!(four_digits: 0o1000 => three_digits);
digits!(three_digits: 0o100 => two_digits);
digits!(two_digits: 0o10 => one_digit);
digits!(one_digit: 0o1 => no_digits);

const fn no_digits<S: Sequence<T>, T, I: Index>(_: usize) -> T {
    S::Nth::<I>::VALUE
}
