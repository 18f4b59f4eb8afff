use exercise::*;
use static_assertions::assert_type_eq_all;
use typenum::{False, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

type No = (False, False, False);
type Yes = (True, True, True);
type Three<Set, A, B, C> = With<With<With<Set, A>, B>, C>;

// Step 1

// Check: `Empty` is three trios of `False`.
assert_type_eq_all!(Empty, (No, No, No));

// Step 2

// Check: `Put` replaces each part of three, and keeps the others.
assert_type_eq_all!(Put<(U3, U7, U9), U0, U5>, (U5, U7, U9));
assert_type_eq_all!(Put<(U3, U7, U9), U1, U5>, (U3, U5, U9));
assert_type_eq_all!(Put<(U3, U7, U9), U2, U5>, (U3, U7, U5));

// Step 3

// Check: 7, 8 and 9 each set their own flag.
assert_type_eq_all!(With<Empty, U7>, (No, No, (True, False, False)));
assert_type_eq_all!(With<Empty, U8>, (No, No, (False, True, False)));
assert_type_eq_all!(With<Empty, U9>, (No, No, (False, False, True)));

// Check: 7, 8 and 9 keep the flags that are set already.
assert_type_eq_all!(Three<(Yes, No, Yes), U7, U8, U9>, (Yes, No, Yes));
assert_type_eq_all!(With<(Yes, No, Yes), U8>, (Yes, No, Yes));

// Check: The row 3 7 9 | 2 6 4 | 5 1 8 fills the set.
assert_type_eq_all!(
    Three<Three<Three<Empty, U3, U7, U9>, U2, U6, U4>, U5, U1, U8>,
    (Yes, Yes, Yes)
);

// Check: With a 7 for its 8, it leaves a gap.
assert_type_eq_all!(
    Three<Three<Three<Empty, U3, U7, U9>, U2, U6, U4>, U5, U1, U7>,
    (Yes, Yes, (True, False, True))
);

// Check: 10 is not a digit.
// Error: E0277
fn ten(_: With<Empty, typenum::U10>) {}

// Step 4

// Check: A blank changes nothing.
assert_type_eq_all!(With<(Yes, No, Yes), U0>, (Yes, No, Yes));
assert_type_eq_all!(With<Empty, U0>, Empty);
