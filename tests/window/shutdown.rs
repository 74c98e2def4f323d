//! Quitting, signals, lost connections and other running copies: nothing that was made is lost.

use super::*;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::sync::mpsc::{self, Receiver};

/// The contents of all the editor's autosaved drafts, joined.
fn drafts(desktop: &Desktop) -> String {
    let files = fs::read_dir(desktop.path(SAVES).join("drafts")).unwrap();
    files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_ends_the_game_with_everything_saved() {
    for (signal, pause) in [("TERM", 0.1), ("HUP", 4.0), ("INT", 0.1)] {
        let desktop = Desktop::new();
        let mut game = desktop.start("edit");
        Screenshot::settled(&desktop);
        desktop.xdotool(&format!("key Right Return Right Right sleep {pause}"));
        desktop.run("kill", &format!("-{signal} {}", game.0.id()));
        wait_for_exit(&mut game);
        assert!(drafts(&desktop).contains(".@###."), "{signal}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_close_button_saves_or_else_asks() {
    let desktop = Desktop::new();
    let _manager = window_manager::start_window_manager(&desktop);
    let mut game = desktop.start("edit");
    fs::create_dir_all(desktop.path(SAVES)).unwrap();
    fs::write(desktop.path(SAVES).join("drafts"), "in the way").unwrap();
    desktop.xdotool("key Right space");
    let warned = Screenshot::settled(&desktop);
    desktop.run("wmctrl", "-c Yellowline");
    eventually("the question", || (Screenshot::of(&desktop) != warned).then_some(()));
    assert_eq!(game.0.try_wait().unwrap(), None);

    fs::remove_file(desktop.path(SAVES).join("drafts")).unwrap();
    desktop.run("wmctrl", "-c Yellowline");
    wait_for_exit(&mut game);
    assert!(drafts(&desktop).contains(".@#."));

    let mut game = desktop.start("");
    wait_until_idle(&game);
    desktop.run("wmctrl", "-c Yellowline");
    wait_for_exit(&mut game);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
#[cfg(feature = "sound")]
fn sound_comes_back_after_its_server_restarts() {
    let desktop = Desktop::new();
    // The socket that the desktop's programs are told of.
    let socket = desktop.path("no-server");
    let script = format!(
        "load-module module-null-sink\nload-module module-native-protocol-unix auth-anonymous=1 socket={}",
        socket.display()
    );
    fs::write(desktop.path("pulse.pa"), script).unwrap();
    let _game = play(&desktop, &padded_level("@.."), "--turns");
    for _ in 0..2 {
        let mut server =
            desktop.command("pulseaudio", "-n -F pulse.pa --use-pid-file=no --exit-idle-time=-1");
        let _server = Process(server.stderr(Stdio::null()).spawn().unwrap());
        eventually("a stream", || {
            desktop.xdotool("key Right Left");
            let streams = desktop.command("pactl", "list short sink-inputs").output().unwrap();
            (!streams.stdout.is_empty()).then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn quitting_works_when_its_keys_come_and_go_within_one_frame() {
    let desktop = Desktop::new();
    let mut game = desktop.start("");
    Screenshot::settled(&desktop);
    desktop.xdotool("key Up");
    desktop.run("kill", &format!("-STOP {}", game.0.id()));
    desktop.xdotool("key ctrl+q");
    desktop.run("kill", &format!("-CONT {}", game.0.id()));
    wait_for_exit(&mut game);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_paused_run_is_stored_before_the_window_sleeps() {
    let desktop = Desktop::new();
    let mut game = desktop.start("arcade --seed 5");
    Screenshot::settled(&desktop);
    desktop.xdotool("key Right sleep 0.2 key Right");
    read_when_written(&desktop, &format!("{SAVES}/records.json"));
    desktop.xdotool("key p");
    wait_until_idle(&game);
    desktop.run("kill", &format!("-TERM {}", game.0.id()));
    wait_for_exit(&mut game);
    let run = fs::read_dir(desktop.path(SAVES).join("runs")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(run.path()).unwrap().contains("\"score\": 50"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn what_another_copy_has_stored_shows_when_the_window_gains_focus() {
    let desktop = Desktop::new();
    let game = desktop.start("");
    let dark = Screenshot::settled(&desktop);
    fs::create_dir_all(desktop.path(SAVES)).unwrap();
    let settings = r#"{"version": 4, "data": {"theme": "light"}}"#;
    fs::write(desktop.path(SAVES).join("settings.json"), settings).unwrap();
    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("windowfocus {root}"));
    assert!(Screenshot::settled(&desktop) == dark);
    desktop.focus();
    eventually("the light theme", || (Screenshot::of(&desktop) != dark).then_some(()));
    wait_until_idle(&game);
}

/// Starts a proxy in front of the test's X server, so that one connection can be cut. Returns the
/// proxy's `DISPLAY`, and its clients' sockets in the order in which they connect.
///
/// `XKillClient` cannot do this: it names a client by a resource, and the listener creates none.
fn start_x11_proxy(desktop: &Desktop) -> (String, Receiver<TcpStream>) {
    /// Display N listens on this TCP port plus N.
    const FIRST_X11_PORT: u16 = 6000;
    fn forward(mut from: impl Read + Send + 'static, mut to: impl Write + Send + 'static) {
        std::thread::spawn(move || io::copy(&mut from, &mut to));
    }
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let display = format!("127.0.0.1:{}", proxy.local_addr().unwrap().port() - FIRST_X11_PORT);
    let server_path = format!("/tmp/.X11-unix/X{}", &desktop.display[1..]);
    let (sender, clients) = mpsc::channel();
    std::thread::spawn(move || {
        for client in proxy.incoming().flatten() {
            if sender.send(client.try_clone().unwrap()).is_err() {
                return;
            }
            let server = UnixStream::connect(&server_path).unwrap();
            client.set_nodelay(true).unwrap();
            forward(client.try_clone().unwrap(), server.try_clone().unwrap());
            forward(server, client);
        }
    });
    (display, clients)
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn when_the_x11_listener_fails_the_game_saves_and_says_why() {
    let desktop = Desktop::new();
    let (display, clients) = start_x11_proxy(&desktop);
    let mut command = desktop.command(GAME, "edit");
    command.env("DISPLAY", display).stderr(fs::File::create(desktop.path("errors.txt")).unwrap());
    let mut game = Process(command.spawn().unwrap());
    desktop.focus();
    let blank = Screenshot::settled(&desktop);
    desktop.xdotool("key Right Return Right Right");
    eventually("the walls", || (Screenshot::settled(&desktop) != blank).then_some(()));

    // The listener connects before the window opens, so it is the first client.
    clients.recv().unwrap().shutdown(Shutdown::Both).unwrap();
    assert_eq!(eventually("the exit", || game.0.try_wait().unwrap()).code(), Some(1));
    let errors = fs::read_to_string(desktop.path("errors.txt")).unwrap();
    assert!(errors.contains("can no longer read the keyboard"), "{errors}");
    assert!(drafts(&desktop).contains(".@###."));
}
