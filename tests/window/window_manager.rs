//! Redrawing, resizing and full screen, under a window manager with no compositor.

use super::*;

/// Starts Openbox, and waits until it manages the display.
pub fn start_window_manager(desktop: &Desktop) -> Process {
    let manager = Process(
        desktop.command("openbox", "").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap(),
    );
    eventually("the window manager", || {
        desktop.command("wmctrl", "-m").output().unwrap().status.success().then_some(())
    });
    manager
}

#[track_caller]
fn wait_for_size(desktop: &Desktop, size: &str) {
    let geometry = || desktop.xdotool(&format!("getwindowgeometry {}", desktop.window()));
    eventually(size, || geometry().contains(size).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_idle_window_is_redrawn_whenever_it_is_uncovered() {
    let desktop = Desktop::new();
    let _manager = start_window_manager(&desktop);
    let game = desktop.start("");
    desktop.xdotool("mousemove 1599 1099");
    let (window, line) = (desktop.window(), Screenshot::settled(&desktop).bounds(YELLOW));
    let wait_for_line = |is_right: &dyn Fn(_) -> bool| {
        eventually("the line", || is_right(Screenshot::of(&desktop).bounds(YELLOW)).then_some(()))
    };
    for [away, back] in [["windowminimize @", "windowmap @"], ["set_desktop 1", "set_desktop 0"]] {
        wait_until_idle(&game);
        desktop.xdotool(&away.replace('@', &window));
        wait_for_line(&|shown| shown.is_none());
        desktop.xdotool(&back.replace('@', &window));
        wait_for_line(&|shown| shown == line);
    }
    wait_until_idle(&game);
    desktop.run("xrefresh", "-black");
    wait_for_line(&|shown| shown == line);
    wait_until_idle(&game);
    desktop.run("wmctrl", "-r Yellowline -b add,maximized_vert,maximized_horz");
    wait_for_line(&|shown| shown.is_some() && shown != line);
    wait_until_idle(&game);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_f11_switches_once_and_does_not_pause() {
    let desktop = Desktop::new();
    let _manager = start_window_manager(&desktop);
    let _game = play(&desktop, &format!("tick: 400\n{}", padded_level("L.......@.")), "");
    desktop.xdotool("key Right keydown F11 sleep 1.5 keyup F11");
    wait_for_size(&desktop, "1600x1100");
    assert_eq!(read_when_written(&desktop, "moves.txt"), "R.........\n");
    desktop.xdotool("key F11");
    wait_for_size(&desktop, "1120x760");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_size_and_full_screen_are_remembered_and_follow_the_displays_scale() {
    let desktop = Desktop::new();
    let _manager = start_window_manager(&desktop);
    let visit = |script: &str, sizes: [&str; 2]| {
        let mut game = desktop.start("");
        wait_for_size(&desktop, sizes[0]);
        Screenshot::settled(&desktop);
        desktop.xdotool(&script.replace('@', &desktop.window()));
        wait_for_size(&desktop, sizes[1]);
        Screenshot::settled(&desktop);
        desktop.xdotool("key ctrl+q");
        wait_for_exit(&mut game);
    };
    visit("windowsize @ 700 500", ["1120x760", "700x500"]);
    visit("key F11", ["700x500", "1600x1100"]);
    visit("key F11", ["1600x1100", "700x500"]);
    fs::write(desktop.path("dpi"), "Xft.dpi: 192\n").unwrap();
    desktop.run("xrdb", "-nocpp -merge dpi");
    visit("key q", ["1400x1000", "1400x1000"]);
}
