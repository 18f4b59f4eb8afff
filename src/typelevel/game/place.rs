type Bands<B> = <B as Grid>::Bands;
use crate::typelevel::definition::CheckBoard;
use crate::typelevel::fault::*;
use crate::typelevel::goal::NoRepeat;
use crate::typelevel::lens::*;
use crate::typelevel::regions::*;
use crate::typelevel::shape::ReadBoard;
use crate::typelevel::tally::{Cell, Empty, Tally};
use crate::typelevel::verdict::*;
use super::arguments::*;

pub type Place<B, R, C, D> = <B as Move<R, C, D>>::Board;

pub trait Move<R, C, D> {
    type Verdict: Verdict;
    type After;
    type Board;
}

type Line<A, Rest> = <A as Argument>::Outer<<A as Argument>::Inner<Rest>>;
type CellPath<R, C> = Line<R, Line<C, Here>>;
type RowPath<R> = Line<R, Here>;
type ColumnPath<C> = Each<Each<Line<C, Here>>>;
type BoxPath<R, C> = <R as Argument>::Outer<Each<<C as Argument>::Outer<Here>>>;
type Numbers = ((R1,R2,R3),(R4,R5,R6),(R7,R8,R9));
type NumPath<R,C> = <R as Argument>::Outer<<C as Argument>::Outer<Here>>;
type CheckBlank<X> = <<X as Cell>::AddTo<<X as Cell>::AddTo<Empty>> as Tally>::FirstRepeated;
type Clash<B,P,D> = <Pass as Verdict>::IfPass<Pass,(B,P,D)>;

impl<B: Grid, R: Argument, C: Argument, D: Argument> Move<R, C, D> for B
where
    Bands<B>: Lens<CellPath<R, C>, Get: Cell, Set<D::Cell>: Join>,
    Numbers: Lens<NumPath<R,C>, Get: Argument>,
{
    type Verdict = first![
        R::AsRow, C::AsColumn, D::AsDigit,
        During<Placing, first![
          R::Label<AsRows, C::Label<AsColumns, CheckBlank<Get<Bands<B>, CellPath<R,C>>>>>,
          R::Label<AsRows, Clash<B, RowPath<R>, D>>,
          C::Label<AsColumns, Clash<B, ColumnPath<C>, D>>,
          <Get<Numbers, NumPath<R,C>> as Argument>::Label<AsBoxes, Clash<B, BoxPath<R,C>, D>>,
        ]>
    ];
    type After = Joined<Set<Bands<B>, CellPath<R, C>, D::Cell>>;
    type Board = ();
}
