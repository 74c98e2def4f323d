//! A command in the system's shell, and all that it starts.

use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A variable of the environment, which tells whose descendant a process is.
const SURNAME: &str = "YELLOWLINE_BOT";

pub struct Family {
    pub shell: Box<dyn ChildWrapper>,
    #[cfg(unix)]
    surname: String,
}

impl Family {
    /// Its three standard streams are pipes.
    pub fn start(command: &str) -> io::Result<Self> {
        static STARTED: AtomicU64 = AtomicU64::new(0);
        let surname = format!("{}-{}", std::process::id(), STARTED.fetch_add(1, Relaxed));
        let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
        #[cfg(unix)]
        shell.args(["-c", command]);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::raw_arg(
            shell.args(["/S", "/C"]),
            format!("\"{command}\""),
        );
        shell
            .env(SURNAME, &surname)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut grouped = CommandWrap::from(shell);
        #[cfg(unix)]
        grouped.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        grouped.wrap(process_wrap::std::JobObject);
        Ok(Self {
            shell: grouped.spawn()?,
            #[cfg(unix)]
            surname,
        })
    }

    /// Ends them all, and waits for none.
    pub fn end(&mut self) {
        _ = self.shell.start_kill();
        #[cfg(unix)]
        self.end_strays();
    }

    /// `timeout` and its like leave the shell's process group, and would keep the pipes open.
    #[cfg(unix)]
    fn end_strays(&self) {
        use sysinfo::{ProcessRefreshKind, RefreshKind, System, UpdateKind};
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
        let system = System::new_with_specifics(RefreshKind::nothing().with_processes(wanted));
        let variable = format!("{SURNAME}={}", self.surname).into();
        for stray in system.processes().values().filter(|it| it.environ().contains(&variable)) {
            stray.kill();
        }
    }
}
