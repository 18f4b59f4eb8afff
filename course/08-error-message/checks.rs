use exercise::*;

// Step 1

// Check: `push_str` adds to what is there.
const _: () = {
    let mut text = Text::new();
    text.push_str("not ");
    text.push_str("");
    text.push_str("solved");
    assert!(matches!(text.as_str().as_bytes(), b"not solved"));
};

// Step 2

const fn number(number: usize) -> Text {
    let mut text = Text::new();
    text.push_number(number);
    text
}

// Check: `push_number` writes a single digit, even 0.
const _: () = assert!(matches!(number(7).as_str().as_bytes(), b"7"));
const _: () = assert!(matches!(number(0).as_str().as_bytes(), b"0"));

// Check: `push_number` writes longer numbers, first digit first.
const _: () = assert!(matches!(number(10).as_str().as_bytes(), b"10"));
const _: () = assert!(matches!(number(625).as_str().as_bytes(), b"625"));

// Step 3

// Check: A solved board is accepted.
const _: () = assert_solved(&GOOD);

// Check: The error says which row is wrong.
// Error: E0080 not solved: row 8 has no 4
const _: () = assert_solved(&ROWS_ONLY);

// Check: The error says which column is wrong.
// Error: E0080 not solved: column 1 has no 3
const _: () = assert_solved(&LEFT_COLUMNS);

// Check: The error says which box is wrong.
// Error: E0080 not solved: box 5 has no 8
const _: () = assert_solved(&BOXES_ONLY);
