//! A small game: `cargo run --example play -- [LEVEL]`, where a level is a name or a number.
//!
//! Its levels were proven unique while it compiled, so it knows a wrong digit with no solver.

use std::io::{self, Write};
use std::process::ExitCode;

use const_sudoku::{Board, Cell, Level, Region, levels};

static LEVELS: &[Level] = levels!("levels.txt");

const HELP: &str = "\
Type a row, a column and a digit, such as `4 7 2`; the digit 0 clears the cell.
Or type `hint` (or `h`), `undo`, `levels`, `help` or `quit`.";

struct Game {
    level: &'static Level,
    board: Board,
    history: Vec<Board>,
}

impl Game {
    fn play(&mut self, row: usize, column: usize, digit: u8) -> Result<(), String> {
        let (cell, given) = (Cell { row, column }, self.level.givens()[row][column]);
        if given != 0 {
            return Err(format!("{cell} is a given"));
        }
        let rules = self.level.rules();
        rules.check_move(&self.board, row, column, digit).map_err(|fault| fault.to_string())?;
        self.history.push(self.board);
        self.board[row][column] = digit;
        Ok(())
    }

    /// Clears the first wrong cell, or else reasons until a blank is filled.
    fn hint(&mut self) {
        self.history.push(self.board);
        let solution = self.level.solution();
        let cells = (0..81).map(|spot| Cell { row: spot / 9, column: spot % 9 });
        let differs = |cell: &Cell| self.digit(*cell) != solution[cell.row][cell.column];
        let first = cells.filter(differs).min_by_key(|&cell| self.digit(cell) == 0);
        let Some(Cell { row, column }) = first else { return };
        // The steps take the board as true, so a mistake must go first.
        if let wrong @ 1.. = self.board[row][column] {
            println!("{} is not {wrong}", Cell { row, column });
            self.board[row][column] = 0;
            return;
        }
        for step in self.level.rules().steps(&self.board) {
            println!("{step}");
            if let Some((cell, digit)) = step.placed() {
                self.board[cell.row][cell.column] = digit;
                return;
            }
        }
        println!(
            "{} is {}, though no technique shows it",
            Cell { row, column },
            solution[row][column]
        );
        self.board[row][column] = solution[row][column];
    }

    fn digit(&self, cell: Cell) -> u8 {
        self.board[cell.row][cell.column]
    }

    fn obey(&mut self, command: &str) -> Result<(), String> {
        let digits: Vec<u8> =
            command.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
        let is_a_move =
            command.bytes().all(|byte| byte.is_ascii_digit() || b" ,rc".contains(&byte));
        match (command, digits.as_slice()) {
            ("hint" | "h", _) => self.hint(),
            ("undo", _) => self.board = self.history.pop().ok_or("there is nothing to undo")?,
            ("levels", _) => println!("{}", menu()),
            ("help", _) => println!("{HELP}"),
            (_, &[row @ 1..=9, column @ 1..=9, digit]) if is_a_move => {
                self.play(usize::from(row) - 1, usize::from(column) - 1, digit)?;
            }
            _ => return Err(format!("rows and columns run from 1 to 9.\n{HELP}")),
        }
        Ok(())
    }

    /// Draws the board from its rules: solid walls around boxes or a jigsaw's regions, dotted walls
    /// around cages, and each cage's sum on the wall above its first cell.
    fn draw(&self) {
        let rules = self.level.rules();
        let (mut blocks, mut cages, mut sums) = ([[0; 9]; 9], [[0; 9]; 9], [[None; 9]; 9]);
        for (number, (region, cells)) in rules.regions().enumerate() {
            if let Region::Box(_) | Region::Jigsaw(_) = region {
                cells.iter().for_each(|cell| blocks[cell.row][cell.column] = number);
            }
        }
        for (number, cage) in (1..).zip(rules.cages()) {
            cage.cells().for_each(|cell| cages[cell.row][cell.column] = number);
            cage.cells().take(1).for_each(|cell| sums[cell.row][cell.column] = Some(cage.sum()));
        }
        // The wall between two cells, of which one may be off the board.
        let wall = |one: (usize, usize), other: (usize, usize), [solid, dotted]: [char; 2]| {
            let of = |map: &[[usize; 9]; 9], (r, c): (usize, usize)| map.get(r)?.get(c).copied();
            let differ = |map| of(map, one) != of(map, other);
            if differ(&blocks) {
                solid
            } else if differ(&cages) {
                dotted
            } else {
                ' '
            }
        };

        println!("\n  {}", (1..=9).map(|column| format!("  {column} ")).collect::<String>());
        for row in 0..=9 {
            let (mut above, mut cells) = (String::new(), String::new());
            for column in 0..9 {
                let top = wall((row, column), (row.wrapping_sub(1), column), ['-', '.']);
                let sum = sums.get(row).and_then(|sums| sums[column]);
                let sum = sum.map(|sum| sum.to_string()).unwrap_or_default();
                above += &format!("+{sum}{}", top.to_string().repeat(3 - sum.len()));
                let left = wall((row, column), (row, column.wrapping_sub(1)), ['|', ':']);
                cells += &match self.board.get(row).map(|digits| digits[column]) {
                    Some(digit @ 1..) => format!("{left} {digit} "),
                    _ => format!("{left}   "),
                };
            }
            println!("  {above}+");
            if row < 9 {
                println!("{} {cells}|", row + 1);
            }
        }
    }
}

fn menu() -> String {
    let line = |(number, level): (usize, &Level)| {
        format!("{number}  {:14}{}", level.name(), level.note()).trim_end().to_owned()
    };
    (1..).zip(LEVELS).map(line).collect::<Vec<_>>().join("\n")
}

fn main() -> io::Result<ExitCode> {
    let choice = std::env::args().nth(1).unwrap_or_else(|| "1".to_owned());
    let is_chosen = |&(number, level): &(usize, &Level)| {
        choice.parse() == Ok(number) || level.name().eq_ignore_ascii_case(&choice)
    };
    let Some((first, _)) = (1..).zip(LEVELS).find(is_chosen) else {
        eprintln!("error: no level `{choice}`; choose one by its number or name:\n{}", menu());
        return Ok(ExitCode::from(2));
    };
    println!("{}\n\n{HELP}", menu());
    let mut commands = io::stdin().lines();
    for (number, level) in (first..).zip(&LEVELS[first - 1..]) {
        let mut game = Game { level, board: level.givens(), history: vec![] };
        println!("\nLevel {number} of {}: {}", LEVELS.len(), level.name());
        game.draw();
        while !level.rules().is_solved(&game.board) {
            print!("> ");
            io::stdout().flush()?;
            match commands.next().transpose()?.as_deref().map(str::trim) {
                None | Some("quit") => return Ok(ExitCode::SUCCESS),
                Some(command) => match game.obey(command) {
                    Ok(()) => game.draw(),
                    Err(warning) => println!("Not played: {warning}"),
                },
            }
        }
        println!("Solved!");
    }
    Ok(ExitCode::SUCCESS)
}
