//! Stand-ins for `?` and `for`. Both call trait methods, which a `const fn` cannot do.

/// The `?` operator.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// A `for` loop over a range: `counting!(for row in 0..N { .. })`.
macro_rules! counting {
    (for $counter:pat in $($rest:tt)+) => {
        counting!($counter, [] $($rest)+)
    };
    ($counter:pat, [$($range:tt)+] $body:block) => {{
        let core::ops::Range { start: mut next, end } = $($range)+;
        while next < end {
            let $counter = next;
            next += 1;
            $body
        }
    }};
    // No pattern takes an expression and then a block, so the range is gathered token by token.
    ($counter:pat, [$($range:tt)*] $token:tt $($rest:tt)+) => {
        counting!($counter, [$($range)* $token] $($rest)+)
    };
}
