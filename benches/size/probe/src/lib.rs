//! Exports one check. With no feature, the check does next to nothing.

#![no_std]

use const_sudoku::Board;

#[unsafe(no_mangle)]
pub extern "C" fn check(board: &Board) -> bool {
    if cfg!(feature = "is_solved") {
        const_sudoku::is_solved(board)
    } else if cfg!(feature = "is_valid") {
        const_sudoku::is_valid(board)
    } else if cfg!(feature = "include_levels") {
        let levels = core::hint::black_box(const_sudoku::include_levels!("level.txt"));
        levels.iter().any(|level| level.solution() == *board)
    } else {
        board[0][0] == 1
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
