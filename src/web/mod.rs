//! The engine's side of the browser app.

/// Answers one request of the browser app.
pub fn respond(request: &str, _progress: &dyn Fn(&str)) -> String {
    request.to_owned()
}
