//! A bot's shell and the processes that it starts, which are killed together.
//!
//! They are a process group on Unix, and a job object on Windows.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Command, Stdio};

pub struct ProcessGroup {
    pub shell: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    _watchdog: Watchdog,
}

impl ProcessGroup {
    /// Starts `shell` in a new group, with pipes for its three standard streams.
    pub fn start(mut shell: Command) -> io::Result<Self> {
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut grouped = CommandWrap::from(shell);
        #[cfg(unix)]
        {
            let mut watchdog = Watchdog::start()?;
            let shell = grouped.wrap(process_wrap::std::ProcessGroup::leader()).spawn()?;
            watchdog.watch(shell.id())?;
            Ok(Self { shell, _watchdog: watchdog })
        }
        #[cfg(windows)]
        Ok(Self { shell: grouped.wrap(process_wrap::std::JobObject).spawn()? })
    }

    /// Kills every process in the group, without waiting for them to go.
    pub fn kill(&mut self) {
        _ = self.shell.start_kill();
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        _ = self.shell.wait();
    }
}

/// A small shell script that kills a process group if the game dies first.
///
/// Ctrl+C does not reach a bot in a group of its own. The script waits for the end of a pipe that
/// only the game holds open, so it works for any signal, even SIGKILL. The game therefore needs no
/// signal handler for its bots, and a signal that `nohup` ignores stays ignored.
#[cfg(unix)]
struct Watchdog(std::process::Child);

#[cfg(unix)]
impl Watchdog {
    fn start() -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        let mut script = Command::new("sh");
        script.args(["-c", r#"read group || exit; read nothing; kill -s KILL -- "-$group""#]);
        script.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // In the game's own group, Ctrl+C would kill the script too.
        script.process_group(0).spawn().map(Self)
    }

    fn watch(&mut self, group_id: u32) -> io::Result<()> {
        let input = self.0.stdin.as_mut().expect("it is piped");
        io::Write::write_all(input, format!("{group_id}\n").as_bytes())
    }
}

#[cfg(unix)]
impl Drop for Watchdog {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
