//! The HTTP API. Files are named by index, so no part of a URL becomes a path on the disk.

use super::access::{Access, check_access};
use super::app::{App, NotFound, save_once};
use super::pictures::render_still;
use super::views;
use super::web_files::find_web_file;
use crate::assessment::{Assessment, Outcome};
use crate::marking::Edit;
use crate::store::Key;
use anyhow::{Context, Result};
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde_json::json;
use std::sync::Arc;
use std::{fs, io};

type AppState = State<Arc<App>>;

#[derive(Deserialize)]
struct EditRequest {
    author: String,
    edit: Edit,
}

#[derive(Deserialize)]
struct UndoRequest {
    author: String,
    id: Key,
}

/// Every route, behind the token of `access`.
pub fn create_router(app: Arc<App>, access: Access) -> Router {
    let api = Router::new()
        .route("/settings", get(get_settings))
        .route("/status", get(get_status))
        .route("/class", get(get_class))
        .route("/renderer", get(get_renderer))
        .route("/edits", post(save_edit))
        .route("/undo", post(undo_change))
        .route("/students/{key}", get(get_submission))
        .route("/students/{key}/marks", get(get_marks))
        .route("/students/{key}/module", get(get_module))
        .route("/students/{key}/assets/{index}", get(get_asset))
        .route("/students/{key}/thumbnail", get(get_thumbnail))
        .route("/students/{key}/stills/{rule}/{check}", get(get_still))
        .route("/students/{key}/comparisons/{index}", get(get_comparison));
    let base = access.get_base_path();
    let get_file = async |Path(path): Path<String>| serve_file(&path);
    Router::new()
        .route(&base, get(async || serve_file("index.html")))
        .route(&format!("{base}{{file}}"), get(get_file))
        .nest(&format!("{base}api"), api)
        .with_state(app)
        .layer(middleware::from_fn_with_state(access, check_access))
}

fn serve_file(path: &str) -> Response {
    match find_web_file(path) {
        Some((media_type, bytes)) => ([(header::CONTENT_TYPE, media_type)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Runs `handler` on a thread that may block on the disk.
async fn respond<T: IntoResponse>(
    handler: impl FnOnce() -> Result<T> + Send + 'static,
) -> Response {
    let task = tokio::task::spawn_blocking(move || match handler() {
        Ok(body) => body.into_response(),
        Err(error) => (get_error_status(&error), format!("{error:#}")).into_response(),
    });
    let describe_panic = |error| (StatusCode::INTERNAL_SERVER_ERROR, format!("{error}"));
    task.await.map_err(describe_panic).into_response()
}

/// The page keeps an edit and sends it again after any status but 422.
fn get_error_status(error: &anyhow::Error) -> StatusCode {
    if error.is::<NotFound>() {
        StatusCode::NOT_FOUND
    } else if error.chain().any(|cause| cause.is::<io::Error>()) {
        StatusCode::SERVICE_UNAVAILABLE
    } else {
        StatusCode::UNPROCESSABLE_ENTITY
    }
}

async fn get_settings(State(app): AppState) -> Response {
    respond(move || Ok(Json(views::describe_settings(&app)?))).await
}

async fn get_status(State(app): AppState) -> Response {
    respond(move || {
        let mut class = app.lock_class();
        class.refresh()?;
        Ok(Json(json!({ "revision": class.revision })))
    })
    .await
}

async fn get_class(State(app): AppState) -> Response {
    respond(move || {
        let mut class = app.lock_class();
        // The page opens with the last good marks, and `status` reports the error.
        class.refresh().ok();
        Ok(Json(views::describe_class(&class)).into_response())
    })
    .await
}

async fn get_renderer(State(app): AppState) -> Response {
    respond(move || Ok(app.load_renderer()?.to_vec())).await
}

async fn save_edit(State(app): AppState, Json(request): Json<EditRequest>) -> Response {
    respond(move || {
        let EditRequest { author, edit } = request;
        let (class, change) = app.change_marks(&author, |it| save_once(it, &author, edit))?;
        Ok(Json(views::describe_change(&class, change)?).into_response())
    })
    .await
}

async fn undo_change(State(app): AppState, Json(request): Json<UndoRequest>) -> Response {
    respond(move || {
        let (class, change) = app.change_marks(&request.author, |session| {
            let changes = session.undo(&request.id)?;
            changes.into_iter().next().context("nothing was undone")
        })?;
        Ok(Json(views::describe_change(&class, change)?).into_response())
    })
    .await
}

async fn get_marks(State(app): AppState, Path(key): Path<String>) -> Response {
    respond(move || {
        let mut class = app.lock_class();
        class.refresh().ok();
        Ok(Json(views::describe_marks(&class, class.find_row(&key)?)?).into_response())
    })
    .await
}

async fn get_submission(State(app): AppState, Path(key): Path<String>) -> Response {
    respond(move || Ok(Json(views::describe_submission(&app, &key)?))).await
}

async fn get_comparison(
    State(app): AppState,
    Path((key, index)): Path<(String, usize)>,
) -> Response {
    respond(move || Ok(Json(views::describe_comparison(&app, &key, index)?))).await
}

async fn get_module(State(app): AppState, Path(key): Path<String>) -> Response {
    respond(move || {
        let snapshot = load_assessment(&app, &key)?.history.snapshot;
        let module = snapshot.and_then(|it| fs::read(app.modules.get_module_path(&it.game)).ok());
        module.context(NotFound("module"))
    })
    .await
}

async fn get_asset(State(app): AppState, Path((key, index)): Path<(String, usize)>) -> Response {
    respond(move || {
        let class = app.lock_class();
        let files = (class.session).load_files(&class.find_row(&key)?.identity.id)?;
        let (_, bytes) = (views::list_assets(&files).nth(index)).context(NotFound("asset"))?;
        Ok(bytes.to_vec())
    })
    .await
}

async fn get_thumbnail(State(app): AppState, Path(key): Path<String>) -> Response {
    respond(move || {
        let assessment = load_assessment(&app, &key)?;
        let snapshot = assessment.history.snapshot.as_ref();
        let film = snapshot.and_then(|it| app.modules.load_thumbnail(&it.game));
        let (film, directory) = film.zip(assessment.folder).context(NotFound("thumbnail"))?;
        // The page puts the code's version in the URL.
        let headers = [
            (header::CONTENT_TYPE, "image/png"),
            (header::CACHE_CONTROL, "private, max-age=86400"),
        ];
        Ok((headers, render_still(&film, &directory)))
    })
    .await
}

async fn get_still(
    State(app): AppState,
    Path((key, rule_index, check_index)): Path<(String, usize, usize)>,
) -> Response {
    respond(move || {
        let assessment = load_assessment(&app, &key)?;
        let rule = assessment.findings.rules.get(rule_index);
        let moment = match rule
            .and_then(|it| it.checks.get(check_index))
            .map(|it| &it.outcome)
        {
            Some(Outcome::Failed(exhibit)) => exhibit.moment.as_ref(),
            _ => None,
        };
        let (moment, directory) = (moment.zip(assessment.folder)).context(NotFound("still"))?;
        let png = render_still(&moment.film, &directory);
        Ok(([(header::CONTENT_TYPE, "image/png")], png))
    })
    .await
}

fn load_assessment(app: &App, key: &str) -> Result<Assessment> {
    let class = app.lock_class();
    (class.session).load_assessment(&class.find_row(key)?.identity.id)
}
