use exercise::*;

type Played = (
    (Blank, D2, Blank, D4),
    (Blank, D4, D1, D2),
    (D2, D1, D4, D3),
    (D4, D3, Blank, D1),
);

// Step 1

// Check: A move gives a game of the new board.
const _: Game<Played> = play().place::<R1, C2, D2>();

// Step 2

// Check: One legal move may follow another.
const _: () = _ = play().place::<R1, C1, D1>().place::<R2, C1, D3>();

// Check: A filled cell takes no other digit.
// Error: E0277|E0271
const _: () = _ = play().place::<R2, C3, D3>();

// Check: A digit that is in the row already is refused.
// Error: E0277 illegal move
const _: () = _ = play().place::<R2, C1, D1>();

// Check: A digit that is in the column already is refused.
// Error: E0277 illegal move
const _: () = _ = play().place::<R1, C1, D2>();

// Check: A digit that is in the box already is refused.
// Error: E0277 illegal move
const _: () = _ = play().place::<R1, C3, D2>();

// Step 3

// Check: Five legal moves win.
const _: Won = play()
    .place::<R1, C1, D1>()
    .place::<R1, C2, D2>()
    .place::<R1, C3, D3>()
    .place::<R2, C1, D3>()
    .place::<R4, C3, D2>()
    .finish();

// Check: A game with a blank in its first cell cannot be finished.
// Error: E0277|E0599
fn early(
    game: Game<(
        (Blank, D2, D3, D4),
        (D3, D4, D1, D2),
        (D2, D1, D4, D3),
        (D4, D3, D2, D1),
    )>,
) {
    game.finish();
}

// Check: Nor can one with a blank in its last cell.
// Error: E0277|E0599
fn early(
    game: Game<(
        (D1, D2, D3, D4),
        (D3, D4, D1, D2),
        (D2, D1, D4, D3),
        (D4, D3, D2, Blank),
    )>,
) {
    game.finish();
}

// Step 4

// Check: You have won the game, as `WON`.
const _: Won = WON;

// Check: A `Won` comes only from finishing a game.
// Sealed: Won by Game::finish

// Check: A `Game` comes only from the puzzle, or from a move.
// Sealed: Game by play, Game::place

// Check: Outside code cannot build a `Won` by hand.
// Error: E0451
const _: Won = Won { 0: () };

// Check: Nor a `Game`.
// Error: E0451
const _: Game<Puzzle> = Game { 0: std::marker::PhantomData };
