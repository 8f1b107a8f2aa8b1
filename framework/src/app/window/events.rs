//! The event loop's calls, passed on to the player and the screen.

use super::keyboard::{Keyboard, Stroke};
use super::player::Player;
use super::screen::Screen;
use super::tool::Tool;
use super::{live_panel, overlay, startup};
use crate::MouseButton;
use crate::app::live_event::LiveEvent;
use crate::app::recorder::Ending;
use crate::app::reporter::say;
use crate::engine::Input;
use std::fmt::Display;
use std::time::{Duration, Instant};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{self, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

/// A fast mouse or tick rate gets no more pictures than a display can show.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

pub(super) struct App {
    player: Player,
    keyboard: Keyboard,
    screen: Option<Screen>,
    /// Something has happened that the game or the picture may need to follow.
    has_news: bool,
    next_frame: Instant,
    pub ending: Result<Ending, String>,
}

impl App {
    pub fn new(player: Player) -> App {
        App {
            player,
            keyboard: Keyboard::default(),
            screen: None,
            has_news: true,
            next_frame: Instant::now(),
            ending: Ok(Ending::Fine),
        }
    }

    fn handle(&mut self, event: WindowEvent) -> Option<()> {
        match event {
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => match self.keyboard.read(&event, is_synthetic)? {
                Stroke::Game(input) => self.player.input(input),
                Stroke::Tool {
                    tool: Tool::FullScreen,
                    ..
                } => self.screen.as_mut()?.toggle_full_screen(),
                Stroke::Tool { tool, with_shift } => {
                    self.player.use_tool(tool, with_shift, Instant::now())
                }
            },
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            WindowEvent::Focused(false) => {
                self.keyboard.release_all();
                self.player.input(Input::FocusLost);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.player
                    .input(Input::MouseMove(self.screen.as_ref()?.to_game(position)?));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let input = if state.is_pressed() {
                    Input::MouseDown
                } else {
                    Input::MouseUp
                };
                self.player.input(input(mouse_button(button)?));
            }
            WindowEvent::Resized(_) => {
                let screen = self.screen.as_ref()?;
                // The full screen shows the same game, larger.
                if !screen.is_full_screen() {
                    let (size, panels) = (screen.size()?, self.get_panel_size());
                    self.player.input(Input::Resize {
                        width: size.width.saturating_sub(panels.width),
                        height: size.height.saturating_sub(panels.height),
                    });
                }
            }
            WindowEvent::ScaleFactorChanged { .. } => {}
            _ => return None,
        }
        self.has_news = true;
        Some(())
    }

    /// What the second display and the steps add to the game's size.
    fn get_panel_size(&self) -> LogicalSize<u32> {
        let height = self
            .player
            .live_status
            .as_ref()
            .map_or(0, |_| live_panel::HEIGHT);
        LogicalSize::new(self.player.session.annex_width(), height)
    }

    fn draw(&mut self) -> Result<(), String> {
        let Some(screen) = &mut self.screen else {
            return Ok(());
        };
        let picture = overlay::picture(&self.player);
        let mut picture = self.player.session.with_annex(picture);
        let mut backdrop = self.player.session.backdrop();
        if let Some(status) = &self.player.live_status {
            status.paint(
                &mut picture,
                &backdrop.bounds(),
                self.player.shows_failure(),
            );
            backdrop.height += live_panel::HEIGHT;
        }
        screen.show(&backdrop, &picture).map_err(no_window)?;
        self.player
            .session
            .reporter
            .review_images(screen.canvas.image_errors());
        Ok(())
    }

    fn redraw(&mut self) -> Result<(), String> {
        self.draw()?;
        self.screen
            .as_mut()
            .map_or(Ok(()), Screen::redraw)
            .map_err(no_window)
    }

    fn next_wake(&self, now: Instant) -> Option<Instant> {
        let wake = if self.has_news {
            Some(now)
        } else {
            self.player.next_wake(now)
        };
        wake.map(|wake| wake.max(self.next_frame))
    }

    /// The loop also wakes for events, so it is the deadline that says whether anything is due.
    fn do_what_is_due(&mut self) -> Result<(), String> {
        let now = Instant::now();
        if self.next_wake(now).is_none_or(|wake| wake > now) {
            return Ok(());
        }
        (self.has_news, self.next_frame) = (false, now + SHORTEST_FRAME);
        self.player.advance(now)?;
        self.draw()
    }

    fn check(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), String>) {
        if let Err(error) = outcome {
            self.ending = Err(error);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<LiveEvent> for App {
    fn user_event(&mut self, _: &ActiveEventLoop, event: LiveEvent) {
        let old_settings = self.player.session.settings().clone();
        self.player.handle_live_event(event);
        let (settings, panels) = (self.player.session.settings(), self.get_panel_size());
        if *settings != old_settings
            && let Some(screen) = &self.screen
        {
            screen.apply_settings(settings, panels);
        }
        self.has_news = true;
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        let settings = self.player.session.settings();
        let opened = Screen::open(event_loop, settings, self.get_panel_size());
        let outcome = opened
            .map(|screen| self.screen = Some(screen))
            .map_err(no_window);
        if outcome.is_ok() {
            say("In the window, F1 lists the keys that pause, step back and inspect.");
        }
        self.check(event_loop, outcome);
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            _ if event_loop.exiting() => {}
            WindowEvent::RedrawRequested => {
                let outcome = self.redraw();
                self.check(event_loop, outcome);
            }
            event => _ = self.handle(event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if event_loop.exiting() {
            return;
        }
        let outcome = self.do_what_is_due();
        self.check(event_loop, outcome);
        if self.player.is_finished() {
            let outcome = self.redraw();
            self.check(event_loop, outcome);
            event_loop.exit();
        }
        let wake = self.next_wake(Instant::now());
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// The files are written here because Cmd-Q on a Mac never returns from the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.screen.take().is_some() {
            let finished = self.player.finish();
            if self.ending.is_ok() {
                self.ending = finished;
            }
        }
    }
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    match button {
        event::MouseButton::Left => Some(MouseButton::Left),
        event::MouseButton::Middle => Some(MouseButton::Middle),
        event::MouseButton::Right => Some(MouseButton::Right),
        _ => None,
    }
}

fn no_window(error: impl Display) -> String {
    startup::no_window(&startup::explain(&error.to_string()))
}
