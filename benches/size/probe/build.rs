fn main() {
    const_sudoku::build::levels("level.txt");
}
