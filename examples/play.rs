//! A small game: `cargo run --example play -- [LEVEL]`.
//!
//! Its levels were proven unique while it compiled, so it needs no solver to give a hint.

use std::io::{self, Write};
use std::process::ExitCode;

use const_sudoku::{Board, Cell, Puzzle, as_grid, check_move, is_solved, puzzles};

static LEVELS: &[Puzzle] = puzzles!(include_str!("levels.txt"));

const HELP: &str = "\
Type a row, a column and a digit, such as `4 7 2`; the digit 0 clears the cell.
Or type `hint`, `undo`, `help` or `quit`.";

struct Game {
    level: &'static Puzzle,
    board: Board,
    history: Vec<Board>,
}

impl Game {
    fn play(&mut self, row: usize, column: usize, digit: u8) -> Result<(), String> {
        let (cell, given) = (Cell { row, column }, self.level.givens()[row][column]);
        if given != 0 {
            return Err(format!("{cell} is a given"));
        }
        check_move(&self.board, row, column, digit).map_err(|fault| fault.to_string())?;
        self.history.push(self.board);
        self.board[row][column] = digit;
        Ok(())
    }

    /// Mends the first wrong cell, or else fills the first blank.
    fn hint(&mut self) {
        let solution = self.level.solution();
        let cells = (0..81).map(|spot| (spot / 9, spot % 9));
        let differing = cells.filter(|&(r, c)| self.board[r][c] != solution[r][c]);
        if let Some((row, column)) = differing.min_by_key(|&(r, c)| self.board[r][c] == 0) {
            println!("{} is {}", Cell { row, column }, solution[row][column]);
            self.history.push(self.board);
            self.board[row][column] = solution[row][column];
        }
    }

    fn obey(&mut self, command: &str) -> Result<(), String> {
        let digits: Vec<u8> =
            command.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
        let is_a_move =
            command.bytes().all(|byte| byte.is_ascii_digit() || b" ,rc".contains(&byte));
        match (command, digits.as_slice()) {
            ("hint", _) => self.hint(),
            ("undo", _) => self.board = self.history.pop().ok_or("there is nothing to undo")?,
            ("help", _) => println!("{HELP}"),
            (_, &[row @ 1..=9, column @ 1..=9, digit]) if is_a_move => {
                self.play(usize::from(row) - 1, usize::from(column) - 1, digit)?;
            }
            _ => return Err(format!("rows and columns run from 1 to 9.\n{HELP}")),
        }
        Ok(())
    }
}

fn main() -> io::Result<ExitCode> {
    let choice = std::env::args().nth(1).unwrap_or_else(|| "1".to_owned());
    let Some(first @ 1..) = choice.parse().ok().filter(|&first: &usize| first <= LEVELS.len())
    else {
        eprintln!("error: no level `{choice}`; they run from 1 to {}", LEVELS.len());
        return Ok(ExitCode::from(2));
    };
    println!("{HELP}");
    let mut commands = io::stdin().lines();
    for (number, level) in (first..).zip(&LEVELS[first - 1..]) {
        let mut game = Game { level, board: *level.givens(), history: vec![] };
        println!("\nLevel {number} of {}\n{}", LEVELS.len(), as_grid(&game.board));
        while !is_solved(&game.board) {
            print!("> ");
            io::stdout().flush()?;
            match commands.next().transpose()?.as_deref().map(str::trim) {
                None | Some("quit") => return Ok(ExitCode::SUCCESS),
                Some(command) => match game.obey(command) {
                    Ok(()) => println!("{}", as_grid(&game.board)),
                    Err(warning) => println!("Not played: {warning}"),
                },
            }
        }
        println!("Solved!");
    }
    Ok(ExitCode::SUCCESS)
}
