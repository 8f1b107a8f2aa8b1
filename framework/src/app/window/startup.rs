//! Reaching the display, and saying what to do if there is none.

use crate::app::live_event::LiveEvent;
use crate::engine::{Callback, catch_panic};
use winit::event_loop::{EventLoop, EventLoopBuilder};

/// A process gets one try at this, so the display system is chosen beforehand.
pub(super) fn event_loop() -> Result<EventLoop<LiveEvent>, String> {
    let mut builder = EventLoop::with_user_event();
    choose_display(&mut builder).map_err(|reason| no_window(&reason))?;
    let reason = match catch_panic(Callback::Default, || builder.build()) {
        Ok(Ok(event_loop)) => return Ok(event_loop),
        Ok(Err(error)) => explain(&error.to_string()),
        // winit panics when an X server lacks an extension, as those of old remote desktops do.
        Err(panic) => format!(
            "the display lacks something that a window needs ({})",
            panic.message
        ),
    };
    Err(no_window(&reason))
}

pub(super) fn no_window(reason: &str) -> String {
    format!(
        "cannot open a window: {reason}.\n\
         To run the game without one and save its last picture, type:\n    \
         cargo run -- --headless --screenshot game.png"
    )
}

/// Adds advice to the errors of winit and softbuffer.
pub(super) fn explain(error: &str) -> String {
    // winit starts with the place in its own source, which is no help to a student.
    let cause = error
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    let cause = cause
        .map_or(error, |(_, cause)| cause)
        .trim_end_matches('.');
    let lower = cause.to_lowercase();
    let advice = if lower.contains("wayland") {
        ". To go through X11 instead, type: WAYLAND_DISPLAY= cargo run"
    } else if lower.contains("librar") {
        ". On Ubuntu or Debian, type: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0"
    } else if lower.contains("visual") {
        ". Set the remote desktop to 24-bit colour"
    } else if lower.contains("x server") {
        ". Check that DISPLAY names a display that is running"
    } else {
        ""
    };
    format!("{cause}{advice}")
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn choose_display(_: &mut EventLoopBuilder<LiveEvent>) -> Result<(), String> {
    Ok(())
}

#[cfg(all(unix, not(target_os = "macos")))]
fn choose_display(builder: &mut EventLoopBuilder<LiveEvent>) -> Result<(), String> {
    use std::path::Path;
    use winit::platform::x11::EventLoopBuilderExtX11;

    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let runtime_folder = variable("XDG_RUNTIME_DIR").unwrap_or_default();
    let has_wayland = variable("WAYLAND_SOCKET").is_some()
        || variable("WAYLAND_DISPLAY")
            .is_some_and(|name| Path::new(&runtime_folder).join(name).exists());
    let has_x11 = variable("DISPLAY").is_some();
    if !has_wayland && !has_x11 {
        return Err("there is no display here, as over SSH or in a container \
                    (neither DISPLAY nor WAYLAND_DISPLAY names one)"
            .to_owned());
    }
    // WSL's Wayland server is known to crash, and its X server is not.
    let is_wsl = ["/run/WSL", "/proc/sys/fs/binfmt_misc/WSLInterop"]
        .iter()
        .any(|sign| Path::new(sign).exists());
    let uses_x11 = has_x11 && (is_wsl || !has_wayland);
    let lacks_keyboard = xkbcommon_dl::xkbcommon_option().is_none()
        || (uses_x11 && xkbcommon_dl::x11::xkbcommon_x11_option().is_none());
    if lacks_keyboard {
        return Err("the keyboard library libxkbcommon-x11 is missing. On Ubuntu or Debian, type: \
                    sudo apt install libxkbcommon-x11-0 (on Fedora: sudo dnf install libxkbcommon-x11)"
            .to_owned());
    }
    if uses_x11 {
        builder.with_x11();
    }
    Ok(())
}
