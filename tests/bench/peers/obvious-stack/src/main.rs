//! The Breakout scene (30 blocks, paddle, ball; 800x600) written straight on winit, softbuffer and
//! tiny-skia: shows N ticks at 20 Hz.

use softbuffer::{Context, Surface};
use std::env;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tiny_skia::{Color, Paint, Pixmap, Rect, Transform};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window, WindowId};

const SPEED: f32 = 5.0;
const WIDTH: u32 = 800;
const HEIGHT: u32 = 600;
const TICK: Duration = Duration::from_millis(50);

struct App {
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
    pixmap: Pixmap,
    tick: u32,
    last_tick: u32,
}

impl App {
    fn fill(&mut self, [red, green, blue]: [u8; 3], x: f32, y: f32, width: f32, height: f32) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        let rect = Rect::from_xywh(x, y, width, height).unwrap();
        self.pixmap
            .fill_rect(rect, &paint, Transform::identity(), None);
    }

    fn draw(&mut self) {
        self.pixmap.fill(Color::WHITE);
        for i in 0..30 {
            let (x, y) = (10 + i % 10 * 78, 20 + i / 10 * 30);
            self.fill([255, 0, 0], x as f32, y as f32, 70.0, 22.0);
        }
        self.fill([0, 0, 255], 350.0, 560.0, 100.0, 12.0);
        self.fill(
            [0, 0, 0],
            self.tick as f32 * SPEED % 780.0,
            300.0,
            12.0,
            12.0,
        );

        let surface = self.surface.as_mut().unwrap();
        surface
            .resize(WIDTH.try_into().unwrap(), HEIGHT.try_into().unwrap())
            .unwrap();
        let mut buffer = surface.buffer_mut().unwrap();
        for (to, from) in buffer.iter_mut().zip(self.pixmap.pixels()) {
            *to = u32::from_be_bytes([0, from.red(), from.green(), from.blue()]);
        }
        buffer.present().unwrap();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let attributes =
            Window::default_attributes().with_inner_size(PhysicalSize::new(WIDTH, HEIGHT));
        let window = Rc::new(event_loop.create_window(attributes).unwrap());
        self.surface = Some(Surface::new(&Context::new(window.clone()).unwrap(), window).unwrap());
        event_loop.set_control_flow(ControlFlow::wait_duration(TICK));
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached {
            requested_resume, ..
        } = cause
        {
            self.tick += 1;
            self.surface.as_ref().unwrap().window().request_redraw();
            event_loop.set_control_flow(ControlFlow::WaitUntil(
                Instant::now().max(requested_resume + TICK),
            ));
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::RedrawRequested {
            self.draw();
            if self.tick >= self.last_tick {
                event_loop.exit();
            }
        }
    }
}

fn main() {
    let last_tick = env::args()
        .nth(1)
        .and_then(|n| n.parse().ok())
        .expect("give a number of ticks");
    let pixmap = Pixmap::new(WIDTH, HEIGHT).unwrap();
    let mut app = App {
        surface: None,
        pixmap,
        tick: 0,
        last_tick,
    };
    EventLoop::new().unwrap().run_app(&mut app).unwrap();
}
