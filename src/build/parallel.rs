//! Spreads work over all cores.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{iter, thread};

/// Works on each index below `count`, and reports each result as soon as those before it have been.
///
/// The closures are `dyn`, so that this is compiled once and not for each size.
pub(super) fn in_parallel<T: Send>(
    count: usize,
    work: &(dyn Fn(usize) -> T + Sync),
    report: &mut dyn FnMut(usize, T),
) {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(count);
    let (next, (sender, receiver)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in iter::repeat_n(sender, threads) {
            let indices = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut indices = indices.take_while(|&index| index < count);
            scope.spawn(move || indices.try_for_each(|index| sender.send((index, work(index)))));
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, result) in receiver {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                report(due, result);
                due += 1;
            }
        }
    });
}
