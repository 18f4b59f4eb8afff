//! The whole idea in the trait system, without the crate. `minimal_const.rs` has it in values.
//!
//! Nine cells hold nine different digits exactly when their union is {1..9}. A board is solved when
//! that holds for nine rows, nine columns and nine boxes. Change a digit, and the build fails.
//!
//! A trait is a function on types. Each impl is one equation of it, and `Output` is the result.
#![allow(dead_code)] // Rust 1.88 does not count a use in a `const _`

struct True;
struct False;

// A set answers nine questions, in threes: is 1 in it, is 2, is 3, and so on. As in TypeScript, a
// digit is the set that holds only itself.
type Nil = (False, False, False);
type D1 = ((True, False, False), Nil, Nil);
type D2 = ((False, True, False), Nil, Nil);
type D3 = ((False, False, True), Nil, Nil);
type D4 = (Nil, (True, False, False), Nil);
type D5 = (Nil, (False, True, False), Nil);
type D6 = (Nil, (False, False, True), Nil);
type D7 = (Nil, Nil, (True, False, False));
type D8 = (Nil, Nil, (False, True, False));
type D9 = (Nil, Nil, (False, False, True));

/// `a | b`, place by place. On two sets, that is their union.
trait Or<Other> {
    type Output;
}
impl<Other> Or<Other> for True {
    type Output = True;
}
impl<Other> Or<Other> for False {
    type Output = Other;
}
impl<A: Or<X>, B: Or<Y>, C: Or<Z>, X, Y, Z> Or<(X, Y, Z)> for (A, B, C) {
    type Output = (A::Output, B::Output, C::Output);
}

/// `a & rest`, where `a` may be answers in threes, to any depth.
trait And {
    type Output<Rest>;
}
impl And for True {
    type Output<Rest> = Rest;
}
impl And for False {
    type Output<Rest> = False;
}
impl<A: And, B: And, C: And> And for (A, B, C) {
    type Output<Rest> = A::Output<B::Output<C::Output<Rest>>>;
}

/// Turns `(a, b, c)` into `a | b | c`, wherever it stands `DEPTH` tuples deep.
trait Merge<const DEPTH: u8> {
    type Output;
}
impl<A: Or<B, Output: Or<C>>, B, C> Merge<0> for (A, B, C) {
    type Output = <A::Output as Or<C>>::Output;
}
impl<A: Merge<0>, B: Merge<0>, C: Merge<0>> Merge<1> for (A, B, C) {
    type Output = (A::Output, B::Output, C::Output);
}
impl<A: Merge<1>, B: Merge<1>, C: Merge<1>> Merge<2> for (A, B, C) {
    type Output = (A::Output, B::Output, C::Output);
}

/// Groups nine rows into three bands.
trait Board {
    type Bands;
}
impl<A, B, C, D, E, F, G, H, I> Board for (A, B, C, D, E, F, G, H, I) {
    type Bands = ((A, B, C), (D, E, F), (G, H, I));
}

type All<T> = <T as And>::Output<True>;
type Union<T, const DEPTH: u8> = <T as Merge<DEPTH>>::Output;
type Bands<B> = <B as Board>::Bands;
type HasAllDigits<Sets> = All<Sets>;

// A cell is now at [band][row][trio][cell]. Merge two of those four, and nine unions are left.
type RowsValid<B> = HasAllDigits<Union<Union<Bands<B>, 2>, 2>>; // [band][row]
type ColumnsValid<B> = HasAllDigits<Union<Union<Bands<B>, 0>, 0>>; // [trio][cell]
type BoxesValid<B> = HasAllDigits<Union<Union<Bands<B>, 1>, 2>>; // [band][trio]
type SudokuSolved<B> = All<(RowsValid<B>, ColumnsValid<B>, BoxesValid<B>)>;

type R1 = ((D2, D8, D7), (D5, D6, D9), (D3, D1, D4));
type R2 = ((D1, D6, D5), (D7, D4, D3), (D8, D9, D2));
type R3 = ((D9, D4, D3), (D8, D2, D1), (D6, D5, D7));
type R4 = ((D3, D5, D4), (D1, D8, D7), (D9, D2, D6));
type R5 = ((D7, D9, D2), (D3, D5, D6), (D1, D4, D8));
type R6 = ((D6, D1, D8), (D4, D9, D2), (D7, D3, D5));
type R7 = ((D4, D3, D6), (D9, D7, D5), (D2, D8, D1));
type R8 = ((D8, D2, D1), (D6, D3, D4), (D5, D7, D9));
type R9 = ((D5, D7, D9), (D2, D1, D8), (D4, D6, D3));

// The value `True` fits only the type `True`, so any other verdict is a compile error.
type Good = (R1, R2, R3, R4, R5, R6, R7, R8, R9);
const _: SudokuSolved<Good> = True;

// One wrong digit spoils a row, a column and a box.
type Typo = (((D8, D8, D7), (D5, D6, D9), (D3, D1, D4)), R2, R3, R4, R5, R6, R7, R8, R9);
const _: (RowsValid<Typo>, ColumnsValid<Typo>, BoxesValid<Typo>) = (False, False, False);

// Good rows are not enough.
type Copied = (R1, R1, R1, R1, R1, R1, R1, R1, R1);
const _: (RowsValid<Copied>, SudokuSolved<Copied>) = (True, False);

// Nor are good rows and columns: rows 3 and 4 have changed bands.
type Swapped = (R1, R2, R4, R3, R5, R6, R7, R8, R9);
const _: (RowsValid<Swapped>, ColumnsValid<Swapped>, SudokuSolved<Swapped>) = (True, True, False);

fn main() {
    println!("It compiled, so the board is solved.");
}
