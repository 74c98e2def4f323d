//! Turns the command that a user wrote for a bot into a call of the system's shell.

use std::path::Path;
use std::process::Command;

/// The environment variable that carries the name of the bot's file past the shell's parser.
const FILE_VARIABLE: &str = "YELLOWLINE_BOT_FILE";

/// The shell, set to run `command`.
///
/// If the command ends in the name of a file, as `python3 class/Jo Smith.py` does, that name is
/// passed as one argument and is never parsed as shell code. A teacher's script puts the names of
/// students' files there, and those can hold spaces, quotes or anything else.
pub fn shell_command(command: &str) -> Command {
    let mut shell = Command::new(if cfg!(windows) { "cmd" } else { "sh" });
    let script = match file_name_start(command) {
        None => command.to_owned(),
        Some(start) => {
            let (program, file) = command.split_at(start);
            shell.env(FILE_VARIABLE, file);
            if cfg!(windows) {
                format!("{program}\"%{FILE_VARIABLE}%\"")
            } else {
                format!("{program}\"${FILE_VARIABLE}\"")
            }
        }
    };
    #[cfg(unix)]
    shell.args(["-c", &script]);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(
        shell.args(["/S", "/C"]),
        format!("\"{script}\""),
    );
    shell
}

/// The byte offset of the first word from which the rest of `command` is the path of a file.
fn file_name_start(command: &str) -> Option<usize> {
    let after_spaces = command.match_indices(' ').map(|(space, _)| space + 1);
    std::iter::once(0).chain(after_spaces).find(|&start| Path::new(&command[start..]).is_file())
}
