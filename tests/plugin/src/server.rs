//! The kit's side: it answers a library's requests with a driver and that driver's host.
#![allow(unsafe_code, reason = "it calls a library through a C interface")]

use crate::codec::{Decode, Encode, decode, decode_str};
use crate::protocol::{Bytes, Connection, EntryPoint, Method, Task};
use crate::types::ViewCodec;
use breakout_framework::engine::{Callback, catch_panic};
use breakout_harness::{GameDriver, Host, Status, SuiteResult};
use std::ffi::c_void;

/// An assignment's compiled checks. Threads can share one. An error is a fault of the checks or of
/// the kit, never of the game.
#[derive(Clone, Copy, Debug)]
pub struct Plugin(EntryPoint);

impl Plugin {
    /// # Safety
    /// `entry_point` calls this same source's [`run_task`](crate::run_task), and stays loaded.
    pub unsafe fn new(entry_point: EntryPoint) -> Plugin {
        Plugin(entry_point)
    }

    /// The bytes of its [`Description`](crate::Description).
    pub fn describe(self) -> Result<Vec<u8>, String> {
        self.run(Task::Describe, None)
    }

    /// Runs [`breakout_harness::judge`] in the library.
    pub fn judge(self, driver: &mut dyn GameDriver, seed: u64) -> Result<SuiteResult, String> {
        let bytes = self.run(Task::Judge { seed }, Some(driver))?;
        Ok(decode(&mut &*bytes))
    }

    /// Runs [`breakout_harness::judge_steps`] in the library.
    pub fn judge_steps(
        self,
        driver: &mut dyn GameDriver,
        passed_limit: usize,
    ) -> Result<Vec<Option<Status>>, String> {
        let bytes = self.run(Task::JudgeSteps { passed_limit }, Some(driver))?;
        Ok(decode(&mut &*bytes))
    }

    fn run(self, task: Task, driver: Option<&mut dyn GameDriver>) -> Result<Vec<u8>, String> {
        let directory = (driver.as_ref().and_then(|driver| driver.directory()))
            .map(|path| {
                let text = path.to_str().map(str::to_owned);
                text.ok_or_else(|| format!("the path {} is not UTF-8", path.display()))
            })
            .transpose()?;
        let mut server = Server {
            task,
            directory,
            game: driver.map(|driver| (driver.create_host(), driver)),
            views: ViewCodec::default(),
            reply: Vec::new(),
            result: Err("the checks gave no result".to_owned()),
        };
        let context = (&raw mut server).cast();
        // SAFETY: see `new`. `server` outlives the call, and only `exchange` uses it meanwhile.
        unsafe { (self.0)(Connection { context, exchange }) };
        server.result
    }
}

struct Server<'a> {
    task: Task,
    directory: Option<String>,
    game: Option<(Box<dyn Host>, &'a mut dyn GameDriver)>,
    views: ViewCodec,
    reply: Vec<u8>,
    result: Result<Vec<u8>, String>,
}

unsafe extern "C" fn exchange(context: *mut c_void, request: Bytes) -> Bytes {
    // SAFETY: `context` is the server of `Plugin::run`, and the client lends `request` for the call.
    let (server, mut request) = unsafe {
        let request = std::slice::from_raw_parts(request.address, request.length);
        (&mut *context.cast::<Server>(), request)
    };
    server.reply.clear();
    Ok::<(), ()>(()).encode(&mut server.reply);
    if let Err(error) = catch_panic(Callback::Default, || server.handle_request(&mut request)) {
        server.reply.clear();
        Err::<(), _>(error.message).encode(&mut server.reply);
    }
    server.reply.as_slice().into()
}

impl Server<'_> {
    fn handle_request(&mut self, input: &mut &[u8]) {
        let out = &mut self.reply;
        match (Method::decode(input), &mut self.game) {
            (Method::GetTask, _) => (&self.task, &self.directory).encode(out),
            (Method::Finish, _) => self.result = decode(input),
            (_, None) => panic!("the task has no game"),
            (Method::Start, Some((_, driver))) => {
                (driver.start(&decode(input)), driver.unwritten()).encode(out);
            }
            (Method::Play, Some((_, driver))) => {
                let mut views = Vec::new();
                let result = driver.play(&Vec::decode(input), &mut views);
                views.len().encode(out);
                views.iter().for_each(|view| self.views.encode(view, out));
                (result, driver.unwritten()).encode(out);
            }
            (Method::Ask, Some((_, driver))) => {
                let result = driver.ask(decode_str(input), decode_str(input), &Vec::decode(input));
                (result, driver.unwritten()).encode(out);
            }
            (Method::Render, Some((host, _))) => {
                host.render(decode(input), &Vec::decode(input)).encode(out);
            }
            (Method::Compare, Some((host, _))) => {
                (host.compare(decode(input), &Vec::decode(input), &Vec::decode(input))).encode(out);
            }
            (Method::SampleDisplay, Some((host, _))) => {
                (host.sample_display(decode(input), &Vec::decode(input))).encode(out);
            }
            (Method::AddMessageBox, Some((host, _))) => {
                (host.add_message_box(decode(input), &Vec::decode(input), decode_str(input)))
                    .encode(out);
            }
            (Method::FindImageError, Some((host, _))) => {
                host.find_image_error(decode_str(input)).encode(out);
            }
            (Method::Tokenize, Some((host, _))) => host.tokenize(decode_str(input)).encode(out),
        }
    }
}
