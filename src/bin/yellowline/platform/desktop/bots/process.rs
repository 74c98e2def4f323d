//! One running bot: sends it a line, waits for the line that it answers, and says what went wrong
//! if none comes.

use super::command::shell_command;
use super::pipes::{Pipes, Received, TimedOut};
use super::process_group::ProcessGroup;
use super::stderr::StderrForwarder;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};
use yellowline::bots::Fault;
use yellowline::level::quoted;

const MAX_LINE_BYTES: usize = 8 << 20;
/// A bot that writes more than this without being asked is flooding its output.
const MAX_UNASKED_BYTES: usize = 4096;
/// How long a bot has to exit by itself, once its input has ended.
const GRACE_PERIOD: Duration = Duration::from_millis(250);
/// The exit code of a Unix shell that cannot find a command.
const COMMAND_NOT_FOUND: i32 = 127;

/// Every bot that may still be running.
static RUNNING: Mutex<Vec<Weak<Mutex<ProcessGroup>>>> = Mutex::new(Vec::new());

/// Kills every bot, even one that another thread is waiting for.
pub fn kill_all() {
    for group in lock(&RUNNING).iter().flat_map(Weak::upgrade) {
        lock(&group).kill();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread panics while it holds the lock")
}

#[derive(Clone, Copy)]
pub struct TimeLimits {
    /// Extra time for the first answer, in which the bot's interpreter and libraries load.
    pub start_up: Duration,
    /// The time for each answer.
    pub answer: Duration,
}

/// A running bot, with the pipes to it.
pub struct Process {
    group: Arc<Mutex<ProcessGroup>>,
    pipes: Pipes,
    stderr: StderrForwarder,
    limits: TimeLimits,
    /// Output that has been received, and not yet taken as an answer.
    unread: Vec<u8>,
    /// The longest that an answer has taken, or `None` before the first answer.
    slowest_answer: Option<Duration>,
}

impl Process {
    /// Runs `command` in the system's shell. Its standard error is copied to ours.
    pub fn start(command: &str, limits: TimeLimits) -> io::Result<Self> {
        let mut running = lock(&RUNNING);
        let mut group = ProcessGroup::start(shell_command(command))?;
        let input = group.shell.stdin().take().expect("it is piped");
        let output = group.shell.stdout().take().expect("it is piped");
        let stderr = StderrForwarder::start(group.shell.stderr().take().expect("it is piped"));
        let pipes = Pipes::new(input, output)?;
        let group = Arc::new(Mutex::new(group));
        running.retain(|group| group.strong_count() > 0);
        running.push(Arc::downgrade(&group));
        Ok(Self { group, pipes, stderr, limits, unread: Vec::new(), slowest_answer: None })
    }

    /// Whether the bot has written more since its last answer, without being asked again.
    pub fn has_unasked_output(&mut self) -> bool {
        self.slowest_answer.is_some()
            && (!self.unread.is_empty()
                || self.pipes.receive(&mut self.unread, Instant::now()) == Received::Bytes)
    }

    /// Sends `question`, which ends in a newline, and returns the next line of output.
    pub fn ask(&mut self, question: &[u8]) -> Result<String, Fault> {
        let asked_at = Instant::now();
        let deadline = asked_at + self.time_limit();
        self.pipes.send(question, deadline).map_err(|TimedOut| self.not_reading_fault())?;
        let line = self.read_line(deadline)?;
        self.slowest_answer = self.slowest_answer.max(Some(asked_at.elapsed()));
        if self.unread.len() > MAX_UNASKED_BYTES {
            return Err(flooding_fault());
        }
        String::from_utf8(line).map_err(|_| Fault("its answer is not UTF-8 text".into()))
    }

    /// Closes the bot's input, lets it exit, and returns all that it wrote after its last answer.
    pub fn finish(mut self) -> Result<String, Fault> {
        self.pipes.close_input();
        // A bot that gave extra answers is still working on an earlier question, so it needs time
        // for one more answer before the extras show.
        let deadline = Instant::now() + GRACE_PERIOD + self.slowest_answer.unwrap_or_default();
        while self.unread.len() <= MAX_UNASKED_BYTES {
            if self.pipes.receive(&mut self.unread, deadline) != Received::Bytes {
                return Ok(String::from_utf8_lossy(&self.unread).into());
            }
        }
        Err(flooding_fault())
    }

    fn time_limit(&self) -> Duration {
        let has_started = self.slowest_answer.is_some();
        self.limits.answer + if has_started { Duration::ZERO } else { self.limits.start_up }
    }

    /// The last line of the output needs no newline.
    fn read_line(&mut self, deadline: Instant) -> Result<Vec<u8>, Fault> {
        let mut searched = 0;
        loop {
            if let Some(offset) = self.unread[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(self.unread.drain(..=searched + offset).collect());
            }
            searched = self.unread.len();
            if searched >= MAX_LINE_BYTES {
                return Err(flooding_fault());
            }
            match self.pipes.receive(&mut self.unread, deadline) {
                Received::Bytes => {}
                Received::TimedOut => return Err(self.timeout_fault()),
                Received::EndOfOutput if self.unread.is_empty() => return Err(self.exit_fault()),
                Received::EndOfOutput => return Ok(std::mem::take(&mut self.unread)),
            }
        }
    }

    fn not_reading_fault(&self) -> Fault {
        let seconds = self.time_limit().as_secs_f64();
        Fault(format!(
            "it did not read its input for {seconds} s. Read one line before each answer"
        ))
    }

    fn timeout_fault(&self) -> Fault {
        let seconds = self.time_limit().as_secs_f64();
        let flush = "output that was not flushed: in Python, write print(answer, flush=True)";
        Fault(if !self.unread.is_empty() {
            let written = quoted(&String::from_utf8_lossy(&self.unread));
            format!(
                "it wrote {written} but no newline in {seconds} s. End each answer with one, and flush"
            )
        } else if self.slowest_answer.is_none() {
            format!(
                "it gave no first answer in {seconds} s, which includes its time to start. The \
                usual cause is {flush}. If it is only slow, raise --timeout"
            )
        } else {
            format!(
                "it gave no answer in {seconds} s. If it is only slow, raise --timeout. Otherwise \
                look for an endless loop, or for {flush}"
            )
        })
    }

    /// Why the bot's output ended.
    fn exit_fault(&self) -> Fault {
        let deadline = Instant::now() + GRACE_PERIOD;
        let status = loop {
            match lock(&self.group).shell.try_wait() {
                Ok(None) if Instant::now() < deadline => {}
                status => break status.ok().flatten(),
            }
            thread::sleep(Duration::from_millis(1));
        };
        Fault(match status {
            None => "it closed its output without an answer".into(),
            Some(status) if status.success() => {
                "it ended without an answer. Keep reading lines until the input ends, and answer each"
                    .into()
            }
            Some(status) if status.code() == Some(COMMAND_NOT_FOUND) => {
                "its command was not found. Check that it runs in a terminal".into()
            }
            Some(status) => match self.stderr.wait_for_last_line(GRACE_PERIOD) {
                Some(line) => format!("it ended without an answer ({status}), after: {line}"),
                None => format!("it ended without an answer ({status})"),
            },
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        lock(&self.group).kill();
        // The bot's last messages are printed before its result is.
        self.stderr.wait_for_last_line(GRACE_PERIOD);
    }
}

fn flooding_fault() -> Fault {
    let advice = "Write one line for each line that you read, and notes to standard error";
    Fault(format!("it floods its output. {advice}"))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    const SHORT: Duration = Duration::from_millis(50);

    #[test]
    fn a_bot_that_never_answers_is_told_to_flush() {
        let limits = TimeLimits { start_up: SHORT, answer: SHORT };
        let fault = Process::start("sleep 60", limits).unwrap().ask(b"?\n").unwrap_err();
        assert!(fault.0.contains("no first answer in 0.1 s") && fault.0.contains("flush=True"));
    }

    #[test]
    fn a_question_too_long_for_the_pipe_does_not_block_if_nobody_reads_it() {
        let limits = TimeLimits { start_up: SHORT, answer: SHORT };
        let fault = Process::start("sleep 60", limits).unwrap().ask(&vec![b'?'; 4 << 20]);
        assert!(fault.unwrap_err().0.contains("did not read its input"));
    }
}
