use exercise::*;
use static_assertions::assert_type_eq_all;
use typenum::{False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

// Step 1

// Check: A pair adds its two digits to a set.
assert_type_eq_all!(
    With<With<Empty, U5>, (U2, U8)>,
    ((False, True, False), (False, True, False), (False, True, False))
);

// Step 2

// Check: A trio adds its three digits to a set.
assert_type_eq_all!(
    With<With<Empty, U5>, (U2, U8, U7)>,
    ((False, True, False), (False, True, False), (True, True, False))
);

// Check: The same impl adds three trios.
assert_type_eq_all!(
    With<Empty, ((U1, U2, U3), (U4, U0, U6), (U7, U8, U9))>,
    ((True, True, True), (True, False, True), (True, True, True))
);

// Step 3

// Check: A row with every digit is accepted.
assert_type_eq_all!(
    HasAllDigits<((U3, U7, U9), (U2, U6, U4), (U5, U1, U8))>,
    True
);

// Check: A repeat inside a trio is rejected.
assert_type_eq_all!(
    HasAllDigits<((U3, U3, U9), (U2, U6, U4), (U5, U1, U8))>,
    False
);

// Check: A repeat in the last cell is rejected.
assert_type_eq_all!(
    HasAllDigits<((U3, U7, U9), (U2, U6, U4), (U5, U1, U3))>,
    False
);

// Check: A blank is rejected.
assert_type_eq_all!(
    HasAllDigits<((U3, U7, U9), (U2, U0, U4), (U5, U1, U8))>,
    False
);

// Check: A row of fives is rejected.
assert_type_eq_all!(
    HasAllDigits<((U5, U5, U5), (U5, U5, U5), (U5, U5, U5))>,
    False
);
