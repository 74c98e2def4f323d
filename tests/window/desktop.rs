//! A private X display with the real program on it. The window benchmark uses it too.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A child process that is killed when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Process {
    /// The CPU time that its threads have used.
    pub fn cpu_time(&self) -> Duration {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        let fields = stat.rsplit(") ").next().unwrap().split(' ');
        Duration::from_millis(
            fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap() * 10).sum(),
        )
    }
}

/// Polls `probe` until it returns a value, and panics after a timeout that allows for slow
/// machines. `what` names the awaited thing in that panic.
#[track_caller]
pub fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(30);
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// An Xvfb server and a temporary home folder, both removed when this is dropped.
pub struct Desktop {
    pub display: String,
    _server: Process,
    /// The program's home and working folder.
    folder: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1600x1100x24", "-fbdir"])
            .arg(folder.path());
        let mut server =
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: Process(server), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `program`, on this display, with none of the user's files and sound devices in reach.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.folder).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap()).env("DISPLAY", &self.display);
        command.env("HOME", self.folder.path()).env("ALSA_CONFIG_PATH", self.path("alsa.conf"));
        command.env("PULSE_SERVER", format!("unix:{}", self.path("no-server").display()));
        command
    }

    /// Runs `program` to its end, and gives what it printed.
    pub fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output().expect("the program is installed");
        assert!(output.status.success(), "{program} {arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        self.run("xdotool", arguments)
    }

    /// Starts the game, with its messages going to `errors.txt`, and gives it the keyboard.
    pub fn start(&self, arguments: &str) -> Process {
        let mut command = self.command(env!("CARGO_BIN_EXE_yellowline"), arguments);
        let game = Process(
            command.stderr(File::create(self.path("errors.txt")).unwrap()).spawn().unwrap(),
        );
        self.focus();
        game
    }

    /// The X11 id of the game's window, once it is visible.
    pub fn window(&self) -> String {
        eventually("the window", || {
            let found = self
                .command("xdotool", "search --onlyvisible --name ^Yellowline")
                .output()
                .unwrap();
            String::from_utf8(found.stdout).unwrap().lines().next().map(String::from)
        })
    }

    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
    }
}
