//! Works through a collection on several threads, in bounded memory, and keeps its order.

use std::{
    io,
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

/// Threads take as many items at a time as they get through in about this long.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 128;
/// How many chunks each thread may run ahead of the slowest.
const LEAD: usize = 64;

/// Hands the result of `work` on each item to `emit`, in the items' order. Stops at `emit`'s first error.
pub(super) fn in_order<I: Iterator + Send, T: Send>(
    items: I,
    jobs: usize,
    work: impl Fn(I::Item) -> T + Sync,
    mut emit: impl FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    if jobs == 1 {
        return items.map(work).try_for_each(emit);
    }
    let items = Mutex::new(items.fuse());
    thread::scope(|scope| {
        let (queue, tickets) = mpsc::sync_channel(jobs * LEAD);
        for _ in 0..jobs {
            let (queue, items, work) = (queue.clone(), &items, &work);
            thread::Builder::new()
                .stack_size(8 << 20)
                .spawn_scoped(scope, move || take_chunks(items, &queue, work))?;
        }
        drop(queue);
        tickets
            .into_iter()
            .flat_map(|ticket| ticket.recv().unwrap_or_default())
            .try_for_each(&mut emit)
    })
}

fn take_chunks<I: Iterator, T>(
    items: &Mutex<I>,
    queue: &mpsc::SyncSender<mpsc::Receiver<Vec<T>>>,
    work: impl Fn(I::Item) -> T,
) {
    let mut size = 1;
    loop {
        let (results, ticket) = mpsc::sync_channel(1);
        let chunk: Vec<I::Item> = {
            // The ticket is queued under the lock, which is what keeps the order.
            let mut items = items.lock().unwrap_or_else(PoisonError::into_inner);
            let chunk: Vec<I::Item> = items.by_ref().take(size).collect();
            if chunk.is_empty() || queue.send(ticket).is_err() {
                return;
            }
            chunk
        };
        let started = Instant::now();
        if results
            .send(chunk.into_iter().map(&work).collect())
            .is_err()
        {
            return;
        }
        size = if started.elapsed() < CHUNK_TIME {
            (size * 2).min(LARGEST_CHUNK)
        } else {
            size.div_ceil(2)
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order() {
        let mut seen = Vec::new();
        let keep = |n| {
            seen.push(n);
            Ok(())
        };
        in_order(0..20_000, 3, |n| n * 2, keep).unwrap();
        assert!(seen.into_iter().eq((0..20_000).map(|n| n * 2)));
    }

    #[test]
    fn an_output_error_ends_an_endless_input() {
        let result = in_order(0u64.., 2, |n| n, |_| Err(io::ErrorKind::BrokenPipe.into()));
        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    }
}
