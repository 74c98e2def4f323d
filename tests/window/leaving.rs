//! Ways out of the program, and what goes wrong around it.

use super::*;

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
        await_end(&mut game);
        assert!(drafts(&desktop).contains(".@###."), "{signal}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_close_button_saves_or_else_asks() {
    let desktop = Desktop::new();
    let _manager = managed::manage(&desktop);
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
    await_end(&mut game);
    assert!(drafts(&desktop).contains(".@#."));

    let mut game = desktop.start("");
    await_rest(&game);
    desktop.run("wmctrl", "-c Yellowline");
    await_end(&mut game);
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
    let _game = play(&desktop, &lane("@.."), "--turns");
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
