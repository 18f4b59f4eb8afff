// error: not a board: `Forgery` is not a tuple of nine rows
use const_sudoku::Board;
use const_sudoku::typelevel::TypeBoard;

struct Forgery;

impl TypeBoard for Forgery {
    const CELLS: Board = [[1; 9]; 9];
}

fn main() {}
