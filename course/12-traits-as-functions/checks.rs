use exercise::*;
use static_assertions::assert_type_eq_all;
use typenum::{False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

// Step 1

// Check: `At` finds each cell of a trio.
assert_type_eq_all!(At<(U3, U7, U9), U0>, U3);
assert_type_eq_all!(At<(U3, U7, U9), U1>, U7);
assert_type_eq_all!(At<(U3, U7, U9), U2>, U9);

// Check: A trio has no fourth cell.
// Error: E0277
fn fourth(_: At<(U3, U7, U9), U3>) {}

// Step 2

// Check: `Bands` keeps nine things in order.
assert_type_eq_all!(
    Bands<(U1, U2, U3, U4, U5, U6, U7, U8, U9)>,
    ((U1, U2, U3), (U4, U5, U6), (U7, U8, U9))
);

// Check: Eight rows are not a board.
// Error: E0277
type Row = ((U3, U7, U9), (U2, U6, U4), (U5, U1, U8));
fn eight(_: Bands<(Row, Row, Row, Row, Row, Row, Row, Row)>) {}

// Step 3

// Check: `Pick` takes the same part of each tuple.
assert_type_eq_all!(
    Pick<((U1, U2, U3), (U4, U5, U6), (U7, U8, U9)), U1>,
    (U2, U5, U8)
);

// Check: Together they find box 6 of a board.
assert_type_eq_all!(
    Pick<At<Bands<Good>, U1>, U2>,
    ((U8, U2, U1), (U4, U7, U5), (U9, U3, U6))
);
