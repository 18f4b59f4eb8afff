//! Lets type inference solve a puzzle. There is no solver here, only the rules.
//!
//! Each of the 729 pencil marks ("r1c2 is an 8") is a type, `Yes` or `No`, and those of a blank are
//! left to rustc as `_`. Whenever only one impl can fit a rule, rustc fills in what that impl says,
//! which may leave only one impl for another rule, and so on.
//!
//! rustc never guesses, so a hard puzzle ends in "type annotations needed". Nor does it promise the
//! order in which it infers. That is why this is an example, and `typelevel::Solution` is the API.

struct No;
struct Yes;

// A digit is nine marks, three by three, of which one is `Yes`.
type Neither = (No, No, No);
type Left = (Yes, No, No);
type Mid = (No, Yes, No);
type Right = (No, No, Yes);
type D1 = (Left, Neither, Neither);
type D2 = (Mid, Neither, Neither);
type D3 = (Right, Neither, Neither);
type D4 = (Neither, Left, Neither);
type D5 = (Neither, Mid, Neither);
type D6 = (Neither, Right, Neither);
type D7 = (Neither, Neither, Left);
type D8 = (Neither, Neither, Mid);
type D9 = (Neither, Neither, Right);

// So a board is threes within threes: bands, rows, trios, cells, and two depths of marks.
struct Top;
struct Inside<Depth>(Depth);
type Depth1 = Inside<Top>;
type Depth2 = Inside<Depth1>;
type Depth3 = Inside<Depth2>;
type Depth4 = Inside<Depth3>;

/// Adding up the threes at this depth gives `Total`. A sum of two has no impl: that is the rule.
trait Sum<Depth, Total> {}

/// `0 + 0 + 0 = 0`
impl Sum<Top, No> for Neither {}
/// `1 + 0 + 0 = 1`
impl Sum<Top, Yes> for Left {}
/// `0 + 1 + 0 = 1`
impl Sum<Top, Yes> for Mid {}
/// `0 + 0 + 1 = 1`
impl Sum<Top, Yes> for Right {}

/// `(a, b, c) + (d, e, f) + (g, h, i) = (a + d + g, b + e + h, c + f + i)`
impl<A, B, C, D, E, F, G, H, I, X, Y, Z> Sum<Top, (X, Y, Z)> for ((A, B, C), (D, E, F), (G, H, I))
where
    (A, D, G): Sum<Top, X>,
    (B, E, H): Sum<Top, Y>,
    (C, F, I): Sum<Top, Z>,
{
}

/// `sum(depth + 1, (a, b, c)) = (sum(depth, a), sum(depth, b), sum(depth, c))`
impl<Depth, A, B, C, X, Y, Z> Sum<Inside<Depth>, (X, Y, Z)> for (A, B, C)
where
    A: Sum<Depth, X>,
    B: Sum<Depth, Y>,
    C: Sum<Depth, Z>,
{
}

type Three<T> = (T, T, T);
type AllYes = Three<Three<Three<Three<Yes>>>>;

/// The rules of Sudoku. Each says that nine marks add up to one, in two sums of three.
fn solve<Board, Across, Down, InCell>() -> const_sudoku::Board
where
    // Add up the cells of each trio, and then the trios of each row, or of each box.
    Board: Sum<Depth3, Across>,
    Across: Sum<Depth2, AllYes> + Sum<Depth1, AllYes>,
    // Add up the rows of each band, and then the thirds of each column, or of each box.
    Board: Sum<Depth1, Down>,
    Down: Sum<Top, AllYes> + Sum<Depth2, AllYes>,
    // Add up the marks of each cell.
    Board: Sum<Depth4, InCell>,
    InCell: Sum<Depth4, AllYes>,
    Board: Flatten,
{
    let mut board = [[0; 9]; 9];
    for (k, _) in Board::marks().into_iter().enumerate().filter(|&(_, mark)| mark) {
        board[k / 81][k / 9 % 9] = (k % 9) as u8 + 1;
    }
    board
}

/// Reads the answer out of its type.
trait Flatten {
    fn marks() -> Vec<bool>;
}

impl Flatten for No {
    fn marks() -> Vec<bool> {
        vec![false]
    }
}

impl Flatten for Yes {
    fn marks() -> Vec<bool> {
        vec![true]
    }
}

impl<A: Flatten, B: Flatten, C: Flatten> Flatten for (A, B, C) {
    fn marks() -> Vec<bool> {
        [A::marks(), B::marks(), C::marks()].concat()
    }
}

#[rustfmt::skip]
fn main() {
    let solution = solve::<(
        (((D2,  _,  _), (D5,  _,  _), (D3, D1, D4)),
         (( _, D6, D5), (D7,  _,  _), ( _,  _,  _)),
         ((D9, D4,  _), ( _,  _, D1), (D6,  _,  _))),
        ((( _,  _,  _), ( _, D8,  _), (D9, D2,  _)),
         (( _,  _, D2), ( _,  _,  _), ( _,  _,  _)),
         (( _,  _,  _), (D4,  _,  _), (D7,  _,  _))),
        ((( _,  _,  _), ( _,  _,  _), (D2, D8, D1)),
         (( _,  _,  _), ( _,  _, D4), ( _,  _,  _)),
         (( _, D7, D9), (D2,  _,  _), ( _, D6,  _))),
    ), _, _, _>();
    println!("{}", const_sudoku::as_grid(&solution));
}
