//! The review app: a web server on loopback, for playing, reading and marking submissions.
//!
//! Marks are read and saved through a [`MarkingSession`](crate::results::MarkingSession). The front
//! end in `web/` is plain ES modules.

mod access;
mod app;
mod listing;
mod pictures;
mod routes;
mod views;
mod web_files;

use access::Access;
use anyhow::{Context, Result};
use app::App;
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

/// A browser keeps unsaved text for each port, so a restart should get the same one.
const DEFAULT_PORTS: Range<u16> = 8737..8757;

/// How often the pages and grades files are rewritten, if a mark has changed.
const UPDATE_INTERVAL: Duration = Duration::from_secs(3);

/// A server that is listening, and has yet to answer.
pub struct Server {
    listener: TcpListener,
    access: Access,
    app: Arc<App>,
}

impl Server {
    /// Opens the results in `directory`, and listens on `port`. The page asks for a missing `marker`.
    pub fn bind(directory: &Path, port: Option<u16>, marker: Option<String>) -> Result<Server> {
        let app = Arc::new(App::open(directory, marker)?);
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener = match port {
            Some(port) => listen(port)
                .with_context(|| format!("cannot listen on port {port}. Choose another --port"))?,
            None => (DEFAULT_PORTS.into_iter().find_map(|port| listen(port).ok()))
                .context("every default port is in use. Choose one with --port")?,
        };
        let access = Access::new(listener.local_addr()?.port())?;
        Ok(Server {
            listener,
            access,
            app,
        })
    }

    /// The address to open, with its token.
    pub fn get_url(&self) -> String {
        self.access.get_url()
    }

    /// Serves until Ctrl+C, and then brings the results up to date.
    pub fn run(self) -> Result<()> {
        let app = self.app.clone();
        // The first run on a computer builds the renderer, which need not wait for a request.
        thread::spawn(move || app.load_renderer().is_ok());
        let app = self.app.clone();
        thread::spawn(move || {
            loop {
                thread::sleep(UPDATE_INTERVAL);
                // This fails while `grade` or another marker writes, and is tried again.
                app.update_results().ok();
            }
        });
        self.listener.set_nonblocking(true)?;
        let router = routes::create_router(self.app.clone(), self.access);
        let runtime = tokio::runtime::Runtime::new()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(axum::serve(listener, router).into_future());
            tokio::signal::ctrl_c().await
        })?;
        runtime.shutdown_background();
        (self.app.update_results())
            .context("your marks are saved, but not in the pages. Run `breakout-kit report`")
    }
}
