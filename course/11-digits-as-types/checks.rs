use exercise::*;
use static_assertions::assert_type_eq_all;
use typenum::{False, True, U1, U2, U3, U4, U5, U6, U7, U8, U9, U19};

// Step 1

// Check: `TopRow` is 2 8 7 | 5 6 9 | 3 1 4.
assert_type_eq_all!(TopRow, ((U2, U8, U7), (U5, U6, U9), (U3, U1, U4)));

// Step 2

// Check: `Total` adds three numbers.
assert_type_eq_all!(Total<U1, U2, U3>, U6);
assert_type_eq_all!(Total<U3, U7, U9>, U19);

// Step 3

// Check: The row 3 7 9 | 2 6 4 | 5 1 8 adds up.
assert_type_eq_all!(
    AddsUp<Total<U3, U7, U9>, Total<U2, U6, U4>, Total<U5, U1, U8>>,
    True
);

// Check: With a 7 for its 8, it falls short.
assert_type_eq_all!(
    AddsUp<Total<U3, U7, U9>, Total<U2, U6, U4>, Total<U5, U1, U7>>,
    False
);

// Check: With a 9 for its 8, it is too much.
assert_type_eq_all!(
    AddsUp<Total<U3, U7, U9>, Total<U2, U6, U4>, Total<U5, U1, U9>>,
    False
);
