//! The library's side: a driver and a host that forward each call to the kit.
#![allow(unsafe_code, reason = "it calls the kit through a C interface")]

use crate::codec::{Decode, Encode, decode};
use crate::description::{Description, HiddenGroup};
use crate::protocol::{Connection, Method, Task};
use crate::types::ViewCodec;
use breakout_framework::engine::{
    Action, Callback, CallbackError, Display, DrawCommand, Setup, catch_panic,
};
use breakout_framework::{Color, Settings};
use breakout_harness::drawing::{ChangedPixel, Pixels};
use breakout_harness::{
    GameDriver, Host, ProbeError, RunError, Suite, Token, View, Viewport, judge, judge_steps,
};
use std::path::Path;
use std::sync::OnceLock;

/// The body of a library's [`EntryPoint`](crate::EntryPoint).
///
/// # Safety
/// `connection` is the argument of the present call of that entry point.
pub unsafe fn run_task(connection: Connection, suite: &Suite, groups: &[HiddenGroup]) {
    static DESCRIPTION: OnceLock<Description> = OnceLock::new();
    let mut client = Client::new(connection);
    let (task, directory) = client.call(Method::GetTask, ());
    let mut driver = RemoteDriver {
        client: Client::new(connection),
        views: ViewCodec::default(),
        unwritten: Vec::new(),
        directory,
    };
    let result = catch_panic(Callback::Default, || {
        let description = DESCRIPTION.get_or_init(|| Description::new(suite, groups));
        let Description { suite, hidden, .. } = *description;
        let mut out = Vec::new();
        match task {
            Task::Describe => description.encode(&mut out),
            Task::Judge { seed } => judge(&mut driver, suite, hidden, seed).encode(&mut out),
            Task::JudgeSteps { passed_limit } => {
                judge_steps(&mut driver, suite.steps, passed_limit).encode(&mut out);
            }
        }
        out
    });
    client.call(Method::Finish, result.map_err(|error| error.message))
}

struct Client {
    connection: Connection,
    request: Vec<u8>,
}

impl Client {
    fn new(connection: Connection) -> Client {
        Client {
            connection,
            request: Vec::new(),
        }
    }

    fn call<T: Decode>(&mut self, method: Method, arguments: impl Encode) -> T {
        self.call_with(method, arguments, decode)
    }

    /// A panic in the kit goes on here, where the harness counts it as the grader's fault.
    fn call_with<T>(
        &mut self,
        method: Method,
        arguments: impl Encode,
        read_reply: impl FnOnce(&mut &[u8]) -> T,
    ) -> T {
        self.request.clear();
        (method, arguments).encode(&mut self.request);
        let Connection { context, exchange } = self.connection;
        // SAFETY: no client outlives `run_task`, and `read_reply` makes no request.
        let mut reply = unsafe {
            let reply = exchange(context, self.request.as_slice().into());
            std::slice::from_raw_parts(reply.address, reply.length)
        };
        match Result::<(), String>::decode(&mut reply) {
            Ok(()) => read_reply(&mut reply),
            Err(message) => panic!("{message}"),
        }
    }
}

struct RemoteDriver {
    client: Client,
    views: ViewCodec,
    /// It comes with the reply to each call that can change it.
    unwritten: Vec<CallbackError>,
    directory: Option<String>,
}

impl GameDriver for RemoteDriver {
    fn start(&mut self, setup: &Setup) -> Result<Settings, RunError> {
        let result;
        (result, self.unwritten) = self.client.call(Method::Start, setup);
        result
    }

    fn play(&mut self, actions: &[Action], views: &mut Vec<View>) -> Result<(), RunError> {
        let result;
        (result, self.unwritten) = self.client.call_with(Method::Play, actions, |reply| {
            views.extend((0..usize::decode(reply)).map(|_| self.views.decode(reply)));
            decode(reply)
        });
        result
    }

    fn unwritten(&self) -> Vec<CallbackError> {
        self.unwritten.clone()
    }

    fn ask(
        &mut self,
        probe: &str,
        question: &str,
        numbers: &[f64],
    ) -> Result<Vec<f64>, ProbeError> {
        let result;
        (result, self.unwritten) = self.client.call(Method::Ask, (probe, question, numbers));
        result
    }

    fn directory(&self) -> Option<&Path> {
        self.directory.as_deref().map(Path::new)
    }

    fn create_host(&self) -> Box<dyn Host> {
        Box::new(Client::new(self.client.connection))
    }
}

impl Host for Client {
    fn render(&mut self, viewport: Viewport, commands: &[DrawCommand]) -> Option<Pixels> {
        self.call(Method::Render, (viewport, commands))
    }

    fn compare(
        &mut self,
        viewport: Viewport,
        before: &[DrawCommand],
        after: &[DrawCommand],
    ) -> Option<Vec<ChangedPixel>> {
        self.call(Method::Compare, (viewport, before, after))
    }

    fn sample_display(&mut self, display: Display, commands: &[DrawCommand]) -> Vec<Color> {
        self.call(Method::SampleDisplay, (display, commands))
    }

    fn add_message_box(
        &mut self,
        viewport: Viewport,
        commands: &[DrawCommand],
        message: &str,
    ) -> Vec<DrawCommand> {
        self.call(Method::AddMessageBox, (viewport, commands, message))
    }

    fn find_image_error(&mut self, file_name: &str) -> Option<String> {
        self.call(Method::FindImageError, file_name)
    }

    fn tokenize(&mut self, source: &str) -> Vec<Token> {
        self.call(Method::Tokenize, source)
    }
}
