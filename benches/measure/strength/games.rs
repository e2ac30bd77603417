//! Plays a trial's games on all processors.

use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::thread;

use anyhow::Result;

/// By their numbers, which are also their seeds.
pub type Games = Range<u64>;

/// What `play` makes of each game. Each thread has players of its own, from `begin`.
pub fn play_all<P, T: Send>(
    games: Games,
    begin: impl Fn() -> Result<P> + Sync,
    play: impl Fn(&mut P, u64) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    play_until(games, begin, play, |_| ControlFlow::Continue(()))
}

/// The same, but no further game is begun once `judge` has seen enough.
pub fn play_until<P, T: Send>(
    games: Games,
    begin: impl Fn() -> Result<P> + Sync,
    play: impl Fn(&mut P, u64) -> Result<T> + Sync,
    judge: impl Fn(&[T]) -> ControlFlow<()> + Sync,
) -> Result<Vec<T>> {
    let state = Mutex::new((games, Vec::new()));
    let next = || {
        let (games, results) = &mut *state.lock().expect("no game panics");
        games.next().filter(|_| judge(results).is_continue())
    };
    let work = || {
        let mut players = begin()?;
        while let Some(number) = next() {
            let result = play(&mut players, number)?;
            state.lock().expect("no game panics").1.push(result);
        }
        anyhow::Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..thread::available_parallelism()?.get()).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("no game panics"))
    })?;
    Ok(state.into_inner().expect("no game panics").1)
}
