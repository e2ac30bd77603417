//! The checks that Discord's client makes before it sends a command.

use serde_json::{Value, json};

use super::{BOT_ID, Discord, items, limits, text};

/// The value of a command's option. Text may also be the name of one of the option's choices.
#[derive(Clone, Debug)]
pub enum Arg {
    Text(String),
    Integer(i64),
    Boolean(bool),
    User(u64),
    Channel(u64),
    Role {
        server: u64,
        id: u64,
    },
    /// `size` is as Discord states it.
    File {
        id: u64,
        url: String,
        size: usize,
    },
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<i64> for Arg {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Arg {
    fn from(flag: bool) -> Self {
        Self::Boolean(flag)
    }
}

/// A command as someone has typed it.
pub struct Typed<'a> {
    /// Such as `/admin bar`.
    pub path: &'a str,
    pub args: Vec<(&'a str, Arg)>,
    /// Whether the last option is still being typed, and asks for autocomplete.
    pub unfinished: bool,
}

impl Discord {
    /// The `data` of a command's interaction. Panics at what the client would not send.
    pub fn command_data(&self, room: u64, Typed { path, args, unfinished }: &Typed) -> Value {
        let mut parts: Vec<&Value> = Vec::new();
        for word in path.trim_start_matches('/').split(' ') {
            let offered = parts.last().map_or(&self.commands[..], |part| items(&part["options"]));
            parts.push(named(offered, word).unwrap_or_else(|| panic!("{path} is not registered")));
        }
        let (command, declared) = (parts[0], items(&parts[parts.len() - 1]["options"]));
        assert!(!declared.iter().any(limits::is_subcommand), "{path} cannot be run without a subcommand");
        let is_direct = self.rooms[&room].guild.is_none();
        let is_offered = match command["contexts"].as_array() {
            Some(contexts) => contexts.contains(&u8::from(is_direct).into()),
            None => !is_direct || command["dm_permission"] != false,
        };
        let lacks_bot = self.rooms[&room].guild.is_some_and(|guild| !self.is_member(BOT_ID, guild));
        let is_offered = is_offered && (!lacks_bot || items(&command["integration_types"]).contains(&1.into()));
        assert!(is_offered, "{path} is not offered in #{}", self.rooms[&room].name);
        for name in declared.iter().filter(|option| option["required"] == true).map(|option| text(&option["name"])) {
            assert!(*unfinished || args.iter().any(|arg| arg.0 == name), "{path} needs its option {name}");
        }

        let mut data = json!({"id": command["id"], "name": command["name"], "type": 1});
        let mut options = Vec::new();
        for (n, (name, arg)) in args.iter().enumerate() {
            let option = named(declared, name).unwrap_or_else(|| panic!("{path} has no option {name}"));
            let is_focused = *unfinished && n + 1 == args.len();
            let value = match arg {
                // What is being typed comes as text, even for a number.
                Arg::Text(typed) if is_focused => typed.as_str().into(),
                _ => self.value_of(option, arg),
            };
            options.push(json!({"name": name, "type": option["type"], "value": value}));
            if is_focused {
                assert!(option["autocomplete"] == true, "the option {name} of {path} has no autocomplete");
                options[n]["focused"] = true.into();
            }
            self.resolve(&mut data, room, arg);
        }
        let nest = |inner, part: &&Value| vec![json!({"name": part["name"], "type": part["type"], "options": inner})];
        data["options"] = parts[1..].iter().rev().fold(options, nest).into();
        data
    }

    fn value_of(&self, option: &Value, arg: &Arg) -> Value {
        let within = |size: i64, least: &str, most: &str| {
            let bound = |key: &str| option[key].as_f64();
            bound(least).is_none_or(|least| size as f64 >= least) && bound(most).is_none_or(|most| size as f64 <= most)
        };
        let (kind, value, fits): (u8, Value, bool) = match *arg {
            Arg::Text(ref text) => {
                let length = text.chars().count() as i64;
                (3, text.as_str().into(), length <= 6000 && within(length, "min_length", "max_length"))
            }
            Arg::Integer(number) => (4, number.into(), within(number, "min_value", "max_value")),
            Arg::Boolean(flag) => (5, flag.into(), true),
            Arg::User(id) => (6, id.to_string().into(), true),
            Arg::Channel(id) => {
                let kinds = items(&option["channel_types"]);
                (7, id.to_string().into(), kinds.is_empty() || kinds.contains(&(self.rooms[&id].kind as u8).into()))
            }
            Arg::Role { id, .. } => (8, id.to_string().into(), true),
            Arg::File { id, .. } => (11, id.to_string().into(), true),
        };
        let (name, choices) = (&option["name"], items(&option["choices"]));
        if choices.is_empty() {
            assert!(option["type"] == kind && fits, "the option {name} does not take {arg:?}: {option}");
            return value;
        }
        let choice = ["value", "name"].iter().find_map(|key| choices.iter().find(|choice| choice[key] == value));
        choice.unwrap_or_else(|| panic!("the option {name} has no choice {value}"))["value"].clone()
    }

    fn resolve(&self, data: &mut Value, room: u64, arg: &Arg) {
        let mut add = |kind: &str, id: u64, json| data["resolved"][kind][id.to_string()] = json;
        match *arg {
            Arg::User(id) => {
                add("users", id, self.user_json(id));
                if let Some(guild) = self.rooms[&room].guild.filter(|&guild| self.is_member(id, guild)) {
                    add("members", id, self.partial_member_json(id, guild, Some(room)));
                }
            }
            Arg::Channel(id) => add("channels", id, self.room_json(id)),
            Arg::Role { server, id } => add("roles", id, self.role_json(server, id)),
            Arg::File { id, ref url, size } => {
                let file =
                    json!({"id": id.to_string(), "filename": "upload", "size": size, "url": url, "proxy_url": url});
                add("attachments", id, file);
            }
            Arg::Text(_) | Arg::Integer(_) | Arg::Boolean(_) => {}
        }
    }
}

fn named<'a>(list: &'a [Value], name: &str) -> Option<&'a Value> {
    list.iter().find(|item| item["name"] == name)
}
