//! A bot's process: its pipes, its time limit, and its end.

use super::family::Family;
use super::relay::Relay;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};
use yellowline::bots::Fault;
use yellowline::level::quoted;

const LONGEST_LINE: u64 = 8 << 20;
/// A bot that has written this many bytes that nobody asked for is flooding.
const MOST_UNASKED: usize = 4096;
/// How long a bot has to end by itself, once its input has.
const GRACE: Duration = Duration::from_millis(250);

/// Every bot that may still run, for a signal to end.
static RUNNING: Mutex<Vec<Weak<Mutex<Leash>>>> = Mutex::new(Vec::new());

/// Ends every bot. They are in process groups of their own, which Ctrl+C does not reach.
pub fn end_all() {
    for leash in lock(&RUNNING).iter().flat_map(Weak::upgrade) {
        lock(&leash).family.end();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("nothing panics with it")
}

/// What the asker and the watchdog share. The asker blocks on the pipes itself, since a thread in
/// between would double the cost of a turn; the watchdog frees it by ending the bot.
struct Leash {
    family: Family,
    deadline: Option<Instant>,
    is_late: bool,
    has_ended: bool,
}

pub struct Process {
    leash: Arc<Mutex<Leash>>,
    watchdog: Thread,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    relay: Relay,
    timeout: Duration,
    line: Vec<u8>,
}

impl Process {
    /// Runs `command` in the system's shell. Its standard error goes on to ours.
    pub fn start(command: &str, timeout: Duration) -> io::Result<Self> {
        let mut running = lock(&RUNNING);
        let mut family = Family::start(command)?;
        let input = family.shell.stdin().take();
        let output = BufReader::new(family.shell.stdout().take().expect("it is piped"));
        let relay = Relay::start(family.shell.stderr().take().expect("it is piped"));
        let leash = Arc::new(Mutex::new(Leash {
            family,
            deadline: None,
            is_late: false,
            has_ended: false,
        }));
        running.retain(|it| it.strong_count() > 0);
        running.push(Arc::downgrade(&leash));
        let watched = leash.clone();
        let watchdog = thread::spawn(move || watch(&watched)).thread().clone();
        Ok(Self { leash, watchdog, input, output, relay, timeout, line: Vec::new() })
    }

    /// Sends the line that `write` makes, and gives the line that comes back.
    pub fn ask(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Result<&str, Fault> {
        self.line.clear();
        write(&mut self.line);
        self.line.push(b'\n');
        lock(&self.leash).deadline = Instant::now().checked_add(self.timeout);
        self.watchdog.unpark();
        // A bot that has ended may have answered first, so only the reading tells.
        if let Some(input) = &mut self.input {
            _ = input.write_all(&self.line);
        }
        self.line.clear();
        _ = self.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line);
        let is_late = {
            let mut leash = lock(&self.leash);
            leash.deadline = None;
            leash.is_late
        };
        if self.line.len() as u64 == LONGEST_LINE || self.output.buffer().len() > MOST_UNASKED {
            return Err(flood());
        }
        if is_late {
            return Err(self.silence());
        }
        if self.line.is_empty() {
            return Err(self.death());
        }
        str::from_utf8(&self.line).map_err(|_| Fault("its answer is not UTF-8 text".into()))
    }

    /// Lets it end, and tells whether it was flooding all along.
    pub fn finish(mut self) -> Result<(), Fault> {
        if self.drain() > MOST_UNASKED { Err(flood()) } else { Ok(()) }
    }

    /// Ends its input, and counts what it still writes.
    fn drain(&mut self) -> usize {
        self.input = None;
        lock(&self.leash).deadline = Some(Instant::now() + GRACE);
        self.watchdog.unpark();
        let mut rest = self.output.by_ref().take(MOST_UNASKED as u64 + 1);
        io::copy(&mut rest, &mut io::sink()).unwrap_or(0) as usize
    }

    fn silence(&self) -> Fault {
        let (seconds, written) = (self.timeout.as_secs_f64(), String::from_utf8_lossy(&self.line));
        Fault(match written.as_ref() {
            "" => format!(
                "it gave no answer in {seconds} s. The usual cause is output that was not flushed: \
                in Python, write print(answer, flush=True). If it is only slow, raise --timeout"
            ),
            _ if written.ends_with('\n') => {
                format!(
                    "it did not read its input for {seconds} s. Read one line before each answer"
                )
            }
            _ => format!(
                "it wrote {} but no newline in {seconds} s. End each answer with one, and flush",
                quoted(&written)
            ),
        })
    }

    fn death(&mut self) -> Fault {
        let end = Instant::now() + GRACE;
        let status = loop {
            match lock(&self.leash).family.shell.try_wait() {
                Ok(None) if Instant::now() < end => {}
                status => break status.ok().flatten(),
            }
            thread::sleep(Duration::from_millis(1));
        };
        Fault(match status {
            None => "it closed its output without an answer".into(),
            Some(status) if status.success() => "it ended without an answer. Keep reading lines until the input ends, and answer each".into(),
            Some(status) if status.code() == Some(127) => "its command was not found. Check that it runs in a terminal".into(),
            Some(status) => match self.relay.last_words(GRACE) {
                Some(words) => format!("it ended without an answer ({status}), after: {words}"),
                None => format!("it ended without an answer ({status})"),
            },
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut leash = lock(&self.leash);
        (leash.deadline, leash.has_ended) = (None, true);
        leash.family.end();
        _ = leash.family.shell.wait();
        self.relay.last_words(GRACE);
        self.watchdog.unpark();
    }
}

fn flood() -> Fault {
    Fault("it floods its output. Write one line for each line that you read, and notes to standard error".into())
}

/// Ends the bot when a deadline passes. With none it sleeps, and it leaves once the bot is gone.
fn watch(shared: &Mutex<Leash>) {
    loop {
        let mut leash = lock(shared);
        if leash.has_ended {
            return;
        }
        let left = leash.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        if left == Some(Duration::ZERO) {
            (leash.deadline, leash.is_late) = (None, true);
            leash.family.end();
        }
        drop(leash);
        match left {
            // Not parked, so that a quick bot's turns do not wake it.
            Some(left) => thread::sleep(left.min(GRACE / 5)),
            None => thread::park(),
        }
    }
}
