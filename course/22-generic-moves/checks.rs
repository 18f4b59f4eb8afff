use exercise::*;

const fn allows<B: CanPlace<R, C, D>, R, C, D>() {}

// Step 1

// Check: A legal move is allowed.
const _: () = allows::<Start, R1, C2, D2>();

// Check: A filled cell takes no other digit.
// Error: E0277|E0271
const _: () = allows::<Start, R2, C3, D3>();

// Check: A digit that is in the row already is refused.
// Error: E0277 illegal move
const _: () = allows::<Start, R2, C1, D1>();

// Check: A digit that is in the column already is refused.
// Error: E0277 illegal move
const _: () = allows::<Start, R1, C1, D2>();

// Check: A digit that is in the box already is refused.
// Error: E0277 illegal move
const _: () = allows::<Start, R1, C3, D2>();

// Step 2

// Check: `CanPlace` is all that generic code needs for a move.
fn go<B: CanPlace<R, C, D>, R, C, D>(game: Game<B>) {
    let _: Game<Place<B, R, C, D>> = game.place::<R, C, D>();
}

// Step 3

type Blanks = (Blank, Blank, Blank, Blank);
type One = (D1, Blank, Blank, Blank);

// Check: `twice` makes both moves.
const _: Game<(
    (Blank, D2, Blank, D4),
    (Blank, D4, D1, D2),
    (D2, D1, D4, D3),
    (D4, D3, D2, D1),
)> = twice::<_, D2>(play());

// Check: One `CanPlace` for each move is all that `twice` asks.
fn pass_on<B, D>(game: Game<B>)
where
    B: CanPlace<R1, C2, D>,
    Place<B, R1, C2, D>: CanPlace<R4, C3, D>,
{
    twice::<B, D>(game);
}

// Check: A board that forbids the first move is refused.
// Error: E0277 illegal move
fn first(game: Game<(One, Blanks, Blanks, Blanks)>) {
    twice::<_, D1>(game);
}

// Check: So is a board that forbids only the second.
// Error: E0277 illegal move
fn second(game: Game<(Blanks, Blanks, Blanks, One)>) {
    twice::<_, D1>(game);
}

// Check: A `Game` comes only from the puzzle, or from a move.
// Sealed: Game by play, Game::place

// Step 4

type Ending<X> = (
    (X, D2, D3, D4),
    (D3, D4, D1, D2),
    (D2, D1, D4, D3),
    (D4, D3, Blank, D1),
);

// Check: `win` makes the last move, and finishes.
const _: Won = {
    let game = play().place::<R1, C1, D1>().place::<R1, C2, D2>();
    let game = game.place::<R1, C3, D3>().place::<R2, C1, D3>();
    win::<_, R4, C3, D2>(game)
};

// Check: It takes any board and move that end the game.
fn any<B: CanPlace<R, C, D>, R, C, D>(game: Game<B>) -> Won
where
    Place<B, R, C, D>: Full,
{
    win::<B, R, C, D>(game)
}

// Check: An illegal last move is refused.
// Error: E0277 illegal move
fn wrong(game: Game<Ending<D1>>) -> Won {
    win::<_, R4, C3, D3>(game)
}

// Check: So is a move that leaves a blank.
// Error: E0277 the game is not over
fn early(game: Game<Ending<Blank>>) -> Won {
    win::<_, R4, C3, D2>(game)
}

// Check: A `Won` comes only from finishing a game.
// Sealed: Won by Game::finish
