//! The HTTP API of `breakout-kit review`, against a server that each test starts.

use crate::desk::{Desk, GRADE, assert_contains, not_rust, reference};
use crate::uploads::{file, under};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

struct Server {
    process: Child,
    host: String,
    token: String,
}

struct Response {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Server {
    fn start(desk: &Desk) -> Server {
        let mut command = desk.command(&["review", "out", "--port", "0"]);
        // Reviewing needs no compiler.
        command.env("RUSTC", desk.path("missing-rustc"));
        command.env("CARGO", desk.path("missing-cargo"));
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut url = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        output.read_line(&mut url).unwrap();
        let parts: Vec<&str> = url.split('/').collect();
        let (host, token) = (parts[2].to_owned(), parts[3].to_owned());
        Server {
            process,
            host,
            token,
        }
    }

    /// Sends exactly `headers`, which an HTTP library would not.
    fn send(&self, request_line: &str, headers: &[String], body: &str) -> Response {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let headers: String = headers.iter().map(|it| format!("{it}\r\n")).collect();
        let length = body.len();
        let request = format!(
            "{request_line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        stream.write_all(request.as_bytes()).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let head_length = bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
        let body = bytes.split_off(head_length + 4);
        let head = String::from_utf8(bytes).unwrap();
        let status = head[9..12].parse().unwrap();
        Response { status, head, body }
    }

    fn get(&self, path: &str) -> Response {
        let headers = [format!("Host: {}", self.host)];
        self.send(&format!("GET /{}/{path}", self.token), &headers, "")
    }

    fn post(&self, path: &str, body: Value) -> Response {
        let headers = [format!("Host: {}", self.host), JSON_HEADER.to_owned()];
        let request_line = format!("POST /{}/api/{path}", self.token);
        self.send(&request_line, &headers, &body.to_string())
    }

    /// The API's path for the first student in the queue.
    fn get_student_path(&self) -> String {
        let class = self.get("api/class").parse_json();
        format!(
            "api/students/{}",
            class["students"][0]["key"].as_str().unwrap()
        )
    }

    fn get_marks(&self) -> Value {
        (self.get(&format!("{}/marks", self.get_student_path()))).parse_json()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Response {
    fn get_text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    fn parse_json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.get_text());
        serde_json::from_slice(&self.body).unwrap()
    }
}

const JSON_HEADER: &str = "Content-Type: application/json";

fn grade_unbuildable_submission() -> Desk {
    let desk = Desk::with(under("class/a/", not_rust("not Rust")));
    desk.run(&GRADE, true);
    desk
}

fn create_total_edit(author: &str, points: u32, replaces: &[&Value]) -> Value {
    let value = json!({"kind": "points", "points": points, "comment": "Agreed."});
    let target = json!({"kind": "mark", "name": "total"});
    let edit = json!({"student": "a", "target": target, "value": value, "replaces": replaces});
    json!({"author": author, "edit": edit})
}

#[test]
fn other_tokens_hosts_and_origins_are_refused() {
    let desk = grade_unbuildable_submission();
    let (server, other_server) = (Server::start(&desk), Server::start(&desk));
    let (host, token) = (server.host.as_str(), server.token.as_str());
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    let edit = create_total_edit("A", 50, &[]).to_string();
    let send_edit = |token: &str, host: &str, origin: &str| {
        let headers = [
            format!("Host: {host}"),
            format!("Origin: {origin}"),
            JSON_HEADER.to_owned(),
        ];
        server
            .send(&format!("POST /{token}/api/edits"), &headers, &edit)
            .status
    };
    let (own_origin, other_host) = (format!("http://{host}"), format!("other.invalid:{port}"));
    for (token, host, origin) in [
        ("", host, own_origin.as_str()),
        (&token[1..], host, &own_origin),
        (&other_server.token, host, &own_origin),
        (token, &other_host, &format!("http://{other_host}")),
        (token, "127.0.0.1", "http://127.0.0.1"),
        (token, host, "http://other.invalid"),
        (token, host, &format!("http://{}", other_server.host)),
        (token, host, "null"),
    ] {
        assert_eq!(
            send_edit(token, host, origin),
            403,
            "{token} {host} {origin}"
        );
    }
    for path in ["/", "/app.js", "/api/class", "/worker.js"] {
        let response = server.send(&format!("GET {path}"), &[format!("Host: {host}")], "");
        assert_eq!(response.status, 403, "{path}");
    }
    assert_eq!(server.get_marks()["history"], json!([]));
    let local = format!("localhost:{port}");
    assert_eq!(send_edit(token, &local, &format!("http://{local}")), 200);
}

#[test]
fn only_the_page_may_connect_and_only_its_own_files_are_served() {
    let desk = grade_unbuildable_submission();
    let server = Server::start(&desk);
    let page = server.get("");
    assert_contains(&page.head, "content-security-policy: default-src 'none'");
    assert_contains(&page.head, "connect-src 'self'");
    assert!(!page.head.contains("unsafe-inline"));
    let worker = server.get("worker.js");
    assert_eq!(worker.status, 200);
    assert_contains(&worker.head, "content-security-policy: default-src 'none'");
    assert!(!worker.head.contains("connect-src"));
    let student = server.get_student_path();
    for path in [
        "grades.json",
        "../grades.json",
        "..%2F..%2Freport%2Fweb%2Fclass.css",
        "api/students/a",
        &format!("{student}/module"),
        &format!("{student}/assets/0"),
        &format!("{student}/stills/99/0"),
        &format!("{student}/comparisons/0"),
    ] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn edits_are_validated_kept_and_undone() {
    let desk = grade_unbuildable_submission();
    let server = Server::start(&desk);
    for (edit, expected) in [
        (create_total_edit("A", 101, &[]), "0 to 100"),
        (create_total_edit(" ", 50, &[]), "name is empty"),
        (json!({"author": "A"}), "missing field `edit`"),
    ] {
        let response = server.post("edits", edit);
        assert_eq!(response.status, 422);
        assert_contains(&response.get_text(), expected);
    }
    let first = server
        .post("edits", create_total_edit("A", 50, &[]))
        .parse_json();
    let second_edit = create_total_edit("A", 60, &[&first["change"]["id"]]);
    let second = server.post("edits", second_edit.clone()).parse_json();
    assert_eq!(second["marks"]["summary"]["score"], 60.0);

    // The page sends an edit again if the server was killed before it answered.
    drop(server);
    let server = Server::start(&desk);
    let retry = server.post("edits", second_edit).parse_json();
    assert_eq!(retry["change"], second["change"]);
    let undo = json!({"author": "A", "id": second["change"]["id"]});
    let marks = &server.post("undo", undo).parse_json()["marks"];
    assert_eq!(marks["summary"]["score"], 50.0);
    assert_eq!(marks["history"].as_array().unwrap().len(), 3);
}

#[test]
fn an_edit_that_cannot_be_written_is_not_reported_as_refused() {
    let desk = grade_unbuildable_submission();
    let server = Server::start(&desk);
    desk.put(vec![file(
        "out/marking",
        "a file where the directory belongs",
    )]);
    assert_eq!(
        server.post("edits", create_total_edit("A", 50, &[])).status,
        503
    );
    fs::remove_file(desk.path("out/marking")).unwrap();
    assert_eq!(
        server.post("edits", create_total_edit("A", 50, &[])).status,
        200
    );
}

#[test]
fn another_markers_edit_appears_as_a_conflict() {
    let desk = grade_unbuildable_submission();
    let (first, second) = (Server::start(&desk), Server::start(&desk));
    first
        .post("edits", create_total_edit("A", 50, &[]))
        .parse_json();
    let revision = first.get("api/status").parse_json();
    second
        .post("edits", create_total_edit("B", 70, &[]))
        .parse_json();
    assert_ne!(first.get("api/status").parse_json(), revision);
    let marks = first.get_marks();
    assert_eq!(marks["fields"][0]["is_conflict"], true);
    assert_eq!(marks["summary"]["is_final"], false);
}

#[test]
fn the_marked_module_is_kept_restored_and_removed() {
    let desk = Desk::with(under("class/a/", reference()));
    desk.assert_plays(1);
    let server = Server::start(&desk);
    let student = server.get_student_path();
    assert!(
        server
            .get(&format!("{student}/module"))
            .body
            .starts_with(b"\0asm")
    );
    assert!(
        server
            .get(&format!("{student}/thumbnail"))
            .body
            .starts_with(b"\x89PNG")
    );
    fs::remove_dir_all(desk.path("out/.kit/modules")).unwrap();
    assert_eq!(server.get(&student).parse_json()["has_module"], false);
    desk.assert_plays(1);
    assert_eq!(server.get(&student).parse_json()["has_module"], true);
    desk.run(&["remove", "out", "a"], true);
    assert_eq!(
        fs::read_dir(desk.path("out/.kit/modules")).unwrap().count(),
        0
    );
}

#[test]
fn results_of_version_1_open_without_modules() {
    let desk = crate::migration::extract_fixture();
    let server = Server::start(&desk);
    let class = server.get("api/class").parse_json();
    let students = class["students"].as_array().unwrap();
    assert_eq!(students.len(), desk.rows().len());
    for student in students {
        let path = format!("api/students/{}", student["key"].as_str().unwrap());
        assert_eq!(server.get(&path).parse_json()["has_module"], false);
    }
}

#[test]
fn a_wrong_directory_or_a_busy_port_is_named() {
    let desk = grade_unbuildable_submission();
    desk.assert_refuses(&["review", "class"], "class holds no results");
    let server = Server::start(&desk);
    let (_, port) = server.host.split_once(':').unwrap();
    desk.assert_refuses(&["review", "out", "--port", port], "Choose another --port");
}
