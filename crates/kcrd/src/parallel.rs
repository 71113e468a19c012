//! Work on all cores whose results keep the order of the input.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, sync_channel};

/// Jobs in hand for each core, which bounds the memory that a long input takes.
const JOBS_PER_CORE: usize = 4;

/// How many results a job hands over at a time.
const BATCH: usize = 1024;

/// Runs `work` on each job, and gives its results to `write` as if the jobs had run in turn.
///
/// A job that is ahead of the writer waits, so results never pile up.
pub(crate) fn in_order<J: Send, R: Send, E>(
    jobs: impl Iterator<Item = J>,
    work: impl Fn(J, &mut dyn FnMut(R)) + Sync,
    mut write: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let mut jobs = jobs.peekable();
    let Some(first) = jobs.next() else {
        return Ok(());
    };
    if jobs.peek().is_none() {
        // Starting threads would take longer than a small file does.
        let mut written = Ok(());
        work(first, &mut |result| {
            if written.is_ok() {
                written = write(result);
            }
        });
        return written;
    }
    let mut drain = |job: Receiver<Vec<R>>| job.into_iter().flatten().try_for_each(&mut write);
    let work = &work;
    // Jobs start in order, so the one that the writer waits for always has a thread.
    rayon::in_place_scope_fifo(|scope| {
        let mut running = VecDeque::new();
        for job in std::iter::once(first).chain(jobs) {
            let (sender, receiver) = sync_channel(2);
            scope.spawn_fifo(move |_| {
                let mut batch = Vec::new();
                work(job, &mut |result| {
                    batch.push(result);
                    if batch.len() == BATCH {
                        // If nobody listens, the writer has stopped and says why.
                        sender.send(std::mem::take(&mut batch)).ok();
                    }
                });
                sender.send(batch).ok();
            });
            running.push_back(receiver);
            if running.len() >= JOBS_PER_CORE * rayon::current_num_threads() {
                running.pop_front().map_or(Ok(()), &mut drain)?;
            }
        }
        running.into_iter().try_for_each(drain)
    })
}
