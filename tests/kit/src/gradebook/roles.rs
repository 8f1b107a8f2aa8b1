//! Which columns identify a student. English headings say so directly. In other languages it
//! follows from the position and content of each column.

use super::people::{IdKind, squashed};
use super::sheet::Line;
use super::worksheet::Worksheet;
use std::collections::BTreeSet;

/// What a column says about a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Id(IdKind),
    /// A student number or a username.
    AnyId,
    FullName,
    FirstName,
    LastName,
    /// The instructor's own choice, which may hold a name or any kind of id.
    Chosen,
}

/// The roles that the headings name. With `match_on`, only that column has one.
pub fn parse_headings(headings: &Line, match_on: Option<&str>) -> Vec<Option<Role>> {
    let headings: Vec<String> = headings.texts().map(squashed).collect();
    let is_canvas =
        (headings.iter()).any(|it| ["student", "sisuserid", "section"].contains(&&**it));
    let get_role = |heading: &String| match match_on {
        Some(chosen) => (*heading == squashed(chosen)).then_some(Role::Chosen),
        None => parse_heading(heading, is_canvas),
    };
    headings.iter().map(get_role).collect()
}

fn parse_heading(heading: &str, is_canvas: bool) -> Option<Role> {
    Some(match heading {
        "id" if is_canvas => Role::Id(IdKind::Canvas),
        "id" => Role::Chosen,
        "canvasid" | "canvasuserid" => Role::Id(IdKind::Canvas),
        "identifier" => Role::Id(IdKind::Participant),
        "sisuserid" | "studentid" | "studentnumber" | "studentno" | "idnumber" | "orgdefinedid"
        | "sid" => Role::Id(IdKind::StudentNumber),
        "sisloginid" | "username" | "login" | "netid" => Role::Id(IdKind::Login),
        "email" | "emailaddress" | "studentemail" => Role::Id(IdKind::Email),
        "student" | "studentname" | "fullname" | "name" => Role::FullName,
        "firstname" | "givenname" => Role::FirstName,
        "lastname" | "surname" | "familyname" => Role::LastName,
        _ => return None,
    })
}

/// Completes `roles` from the layout of each platform's export.
pub fn infer(
    roles: &mut [Option<Role>],
    headings: &Line,
    rows: &[Line],
    worksheet: Option<Worksheet>,
) {
    let is_column_of = |column: usize, test: &dyn Fn(&str) -> bool| {
        let mut cells = rows
            .iter()
            .map(|row| row.get(column))
            .filter(|it| !it.is_empty())
            .peekable();
        cells.peek().is_some() && cells.all(test)
    };
    let is_address = |text: &str| text.contains('@') && !text.contains(' ');
    for (column, role) in roles
        .iter_mut()
        .enumerate()
        .filter(|(_, role)| role.is_none())
    {
        // Brightspace writes `#` before each id, and alone in its last column.
        if is_column_of(column, &|text| text.starts_with('#'))
            && !is_column_of(column, &|text| text == "#")
        {
            *role = Some(Role::AnyId);
        } else if is_column_of(column, &is_address) {
            *role = Some(Role::Id(IdKind::Email));
        }
    }
    let is_name = |role: &Role| matches!(role, Role::FullName | Role::FirstName | Role::LastName);
    let has_names = roles.iter().flatten().any(is_name);
    if let Some(Worksheet {
        identifier, grade, ..
    }) = worksheet
    {
        roles[identifier] = Some(Role::Id(IdKind::Participant));
        // Under blind marking this is the status, which repeats.
        let column = identifier + 1;
        let values: BTreeSet<&str> = rows.iter().map(|row| row.get(column)).collect();
        let precedes_status = grade.is_some_and(|grade| grade > column + 1);
        let is_status = squashed(headings.get(column)) == "status";
        if !has_names && precedes_status && !is_status && 2 * values.len() > rows.len() {
            roles[column].get_or_insert(Role::FullName);
        }
        return;
    }
    // Every platform ends an assignment's heading with a bracket or an id.
    let is_assignment = |text: &str| text.ends_with([')', '>', ']', '）']) || text.contains("] |");
    let Some(person_column_count) = headings.texts().position(is_assignment) else {
        return;
    };
    let roles = &mut roles[..person_column_count];
    let is_integer = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let canvas_id = (1..roles.len().min(3)).find(|&column| is_column_of(column, &is_integer));
    if let Some(id) = canvas_id.filter(|&id| rows.iter().any(|row| is_points_possible(row, id))) {
        roles[id] = Some(Role::Id(IdKind::Canvas));
        if id == 1 {
            roles[0] = Some(Role::FullName);
        }
        for (role, heading) in roles.iter_mut().zip(headings.texts()) {
            *role = role.or(heading.contains("SIS").then_some(Role::AnyId));
        }
    } else if headings.texts().any(|text| text.contains("] |"))
        && !roles.contains(&Some(Role::Id(IdKind::Login)))
    {
        use IdKind::{Login, StudentNumber};
        let blackboard = [
            Role::LastName,
            Role::FirstName,
            Role::Id(Login),
            Role::Id(StudentNumber),
        ];
        for (role, expected) in roles.iter_mut().zip(blackboard) {
            *role = Some(expected);
        }
    }
    if !roles.iter().flatten().any(is_name) {
        // Names are matched in both orders, so it does not matter which is the family name.
        let unknown = roles.iter_mut().filter(|role| role.is_none());
        for (role, part) in unknown.zip([Role::LastName, Role::FirstName]) {
            *role = Some(part);
        }
    }
}

/// Whether `row` is Canvas's row of maximums: it is indented, and has nothing in `id_column`.
pub fn is_points_possible(row: &Line, id_column: usize) -> bool {
    row.is_indented() && !row.get(0).is_empty() && row.get(id_column).is_empty()
}
