//! Checks requests against Discord's OpenAPI description, if `ODDBOARD_TEST_OPENAPI` names that file (gzipped JSON).

use std::fs::File;
use std::io::Read;
use std::sync::LazyLock;

use flate2::read::GzDecoder;
use serde_json::Value;

use super::{items, text};

static DESCRIPTION: LazyLock<Option<Description>> = LazyLock::new(|| {
    let file = File::open(std::env::var_os("ODDBOARD_TEST_OPENAPI")?).expect("the description can be opened");
    let mut json = Vec::new();
    GzDecoder::new(file).read_to_end(&mut json).expect("the description is gzipped");
    Some(Description(serde_json::from_slice(&json).expect("the description is JSON")))
});

pub struct Description(pub Value);

/// Reads the description now, so that no request has to wait for it.
pub fn load() {
    LazyLock::force(&DESCRIPTION);
}

/// Fails with what the description does not allow.
pub fn check(method: &str, path_and_query: &str, body: &Value) -> Result<(), String> {
    DESCRIPTION.as_ref().map_or(Ok(()), |description| description.check(method, path_and_query, body))
}

impl Description {
    pub fn check(&self, method: &str, path_and_query: &str, body: &Value) -> Result<(), String> {
        let (path, query) = path_and_query.split_once('?').unwrap_or((path_and_query, ""));
        let path = path.trim_start_matches("/api/v10");
        let fits = |pattern: &str| {
            let (wanted, given) = (pattern.split('/'), path.split('/'));
            wanted.clone().count() == given.clone().count()
                && wanted.zip(given).all(|(a, b)| a == b || a.starts_with('{'))
        };
        let routes = self.0["paths"].as_object().into_iter().flatten().filter(|(pattern, _)| fits(pattern));
        let route = routes.min_by_key(|(pattern, _)| pattern.matches('{').count()).map(|(_, route)| route);
        let operation = route.and_then(|route| route.get(method.to_lowercase())).ok_or("there is no such route")?;
        for name in query.split('&').filter_map(|pair| Some(pair.split_once('=')?.0)) {
            if !items(&operation["parameters"]).iter().any(|parameter| parameter["name"] == name) {
                return Err(format!("there is no parameter {name}"));
            }
        }
        let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
        self.validate(schema, body, "body")
    }

    /// JSON Schema, as far as the description uses it. Its unions overlap, so `oneOf` is read as `anyOf`.
    fn validate(&self, schema: &Value, value: &Value, at: &str) -> Result<(), String> {
        // Discord also takes these two in the form in which serenity sends them.
        if at.ends_with(".default_member_permissions") && text(value).parse::<u64>().is_ok()
            || at.contains(".attachments[") && at.ends_with("].id") && value.is_u64()
        {
            return Ok(());
        }
        for (keyword, rule) in schema.as_object().into_iter().flatten() {
            let each = || items(rule).iter().map(|schema| self.validate(schema, value, at));
            let mut fields = value.as_object().into_iter().flatten();
            match keyword.as_str() {
                "$ref" => self.validate(self.0.pointer(&text(rule)[1..]).expect("a reference resolves"), value, at)?,
                "allOf" => each().collect::<Result<(), _>>()?,
                // The branch that got furthest is the likeliest to have been meant.
                "oneOf" | "anyOf" if !items(rule).is_empty() && each().all(|result| result.is_err()) => {
                    return each()
                        .max_by_key(|result| result.as_ref().err().and_then(|why| why.find(' ')))
                        .unwrap_or(Ok(()));
                }
                "items" => (items(value).iter().enumerate())
                    .try_for_each(|(index, item)| self.validate(rule, item, &format!("{at}[{index}]")))?,
                "properties" => {
                    fields.try_for_each(|(name, field)| self.validate(&rule[name], field, &format!("{at}.{name}")))?
                }
                "additionalProperties" => fields
                    .filter(|(name, _)| schema["properties"].get(name).is_none())
                    .try_for_each(|(name, field)| self.validate(rule, field, &format!("{at}.{name}")))?,
                _ if holds(keyword, rule, value) => {}
                _ => return Err(format!("{at} breaks {keyword} {rule}")),
            }
        }
        Ok(())
    }
}

/// Judges a keyword that needs no other schema. Those that only describe always hold.
fn holds(keyword: &str, rule: &Value, value: &Value) -> bool {
    let size = match &keyword[keyword.len().min(3)..] {
        "imum" => value.as_f64(),
        "Length" => value.as_str().map(|text| text.chars().count() as f64),
        "Items" => value.as_array().map(|items| items.len() as f64),
        "Properties" => value.as_object().map(|fields| fields.len() as f64),
        _ => None,
    };
    match keyword {
        "type" => std::iter::once(rule).chain(items(rule)).any(|name| is_of_type(value, text(name))),
        "const" => rule == value,
        "enum" => items(rule).contains(value),
        "required" => !value.is_object() || items(rule).iter().all(|name| value.get(text(name)).is_some()),
        "uniqueItems" => items(value).iter().enumerate().all(|(index, item)| !items(value)[..index].contains(item)),
        "pattern" => {
            value.as_str().is_none_or(|it| regex_lite::Regex::new(text(rule)).is_ok_and(|pattern| pattern.is_match(it)))
        }
        _ => size
            .zip(rule.as_f64())
            .is_none_or(|(size, bound)| if keyword.starts_with("min") { size >= bound } else { size <= bound }),
    }
}

fn is_of_type(value: &Value, name: &str) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => {
            name == "number" || name == "integer" && number.as_f64().is_some_and(|it| it.fract() == 0.0)
        }
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}
