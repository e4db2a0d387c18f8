//! The error for a name that does not exist.

use anyhow::{Error, anyhow};

/// Says that there is no `what` called `name`, and offers the nearest of the `known` names.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let known: Vec<&str> = known.collect();
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let guess = match nearest {
        None => return anyhow!("`{name}` is not {what}: there are none"),
        Some(nearest) if likeness(nearest) > 0.7 => format!(" Did you mean `{nearest}`?"),
        Some(_) => String::new(),
    };
    anyhow!("`{name}` is not {what}.{guess} Choose from: {}", known.join(", "))
}
