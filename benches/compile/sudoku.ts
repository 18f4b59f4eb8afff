// The peer in the compile-time benchmark: the same check as a TypeScript type.

type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;
type Third = 0 | 1 | 2;
type Trio = [number, number, number];
type Row = [Trio, Trio, Trio];
type Board = [Row, Row, Row, Row, Row, Row, Row, Row, Row];

type HasAllDigits<U> = [Digit, U] extends [U, Digit] ? true : false;
type All<Verdicts> = false extends Verdicts ? false : true;

type RowsValid<B extends Board> = All<{ [R in keyof B]: HasAllDigits<B[R][Third][Third]> }[number]>;

type ColumnsValid<B extends Board> = All<
  { [T in Third]: { [C in Third]: HasAllDigits<B[number][T][C]> }[Third] }[Third]
>;

type Bands<B extends Board> = [B[0 | 1 | 2], B[3 | 4 | 5], B[6 | 7 | 8]];

type BoxesValid<B extends Board> = All<
  { [K in Third]: { [T in Third]: HasAllDigits<Bands<B>[K][T][Third]> }[Third] }[Third]
>;

type SudokuSolved<B extends Board> = All<RowsValid<B> | ColumnsValid<B> | BoxesValid<B>>;

type Expect<T extends true> = T;
