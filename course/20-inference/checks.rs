use exercise::*;

const fn one<Marks: ExactlyOne>() {}
const fn region<Cells: Region>() {}

// Step 1

// Check: One `Yes` settles the other marks, and so do three `No`s.
const _: () = one::<(_, Yes, _, _)>();
const _: () = one::<(No, No, No, _)>();

// Check: The `Yes` may be in any of the four places.
const _: () = one::<D1>();
const _: () = one::<D2>();
const _: () = one::<D3>();
const _: () = one::<D4>();

// Check: Four `No`s are refused.
// Error: E0277
const _: () = one::<(No, No, No, No)>();

// Check: Two `Yes`es are refused.
// Error: E0277
const _: () = one::<(Yes, No, No, Yes)>();

// Step 2

// Check: Three cells of a region settle the fourth.
const _: () = region::<(D4, _, D1, D2)>();
const _: () = region::<(D3, D4, D2, _)>();

// Check: A region's last place for any digit is found.
const _: () = region::<(_, D2, D3, D4)>();
const _: () = region::<(D1, _, D3, D4)>();
const _: () = region::<(D1, D2, D3, _)>();

// Step 3

// Check: A fault in rows only is refused.
// Error: E0277
const _: Board = solve::<(
    (D2, D4, D1, D4),
    (D1, D3, D2, D3),
    (D4, D2, D3, D1),
    (D3, D1, D4, D2),
)>();

// Check: A fault in columns only is refused.
// Error: E0277
const _: Board = solve::<(
    (D2, D4, D1, D3),
    (D1, D3, D2, D4),
    (D4, D2, D3, D1),
    (D1, D3, D4, D2),
)>();

// Check: A fault in boxes only is refused.
// Error: E0277
const _: Board = solve::<(
    (D1, D2, D3, D4),
    (D2, D3, D4, D1),
    (D3, D4, D1, D2),
    (D4, D1, D2, D3),
)>();

// Check: A puzzle with four givens is solved.
const _: () = {
    let key = solve::<(
        (_, _, _, _),
        (_, _, D4, D2),
        (_, _, _, D1),
        (D2, _, _, _),
    )>();
    assert!(matches!(
        key,
        [[4, 2, 1, 3], [1, 3, 4, 2], [3, 4, 2, 1], [2, 1, 3, 4]]
    ));
};

// Check: So is another.
const _: () = {
    let key = solve::<(
        (D3, _, _, _),
        (_, D2, _, _),
        (_, D4, _, _),
        (_, _, _, D1),
    )>();
    assert!(matches!(
        key,
        [[3, 1, 2, 4], [4, 2, 1, 3], [1, 4, 3, 2], [2, 3, 4, 1]]
    ));
};

// Check: A puzzle with two solutions is left unsolved.
// Error: E0283|E0284|E0282
const _: Board = solve::<(
    (_, D2, _, D4),
    (_, D4, _, D2),
    (D2, D1, D4, D3),
    (D4, D3, D2, D1),
)>();
