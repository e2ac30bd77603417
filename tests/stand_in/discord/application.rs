//! The application: its settings in the developer portal, and the commands that are registered for it.

use serde_json::{Value, json};

use super::rejection::{Result, require};
use super::{BOT_ID, Discord, items, limits};

const CHAT_INPUT: u64 = 1;
const ENTRY_POINT: u64 = 4;

impl Discord {
    /// A new application can be installed both to servers and by people for themselves.
    pub(super) fn application_json(&self) -> Value {
        let mut json = json!({"id": BOT_ID.to_string(), "name": "Oddboard", "description": "", "bot_public": true,
            "bot_require_code_grant": false, "verify_key": "", "flags": 0, "interactions_endpoint_url": null,
            "integration_types_config": {"0": {}, "1": {}}, "bot": self.user_json(BOT_ID)});
        for (name, value) in &self.application {
            json[name] = value.clone();
        }
        json
    }

    pub(super) fn get_commands(&mut self) -> Value {
        self.commands_put |= self.commands.iter().any(|command| command["type"] == CHAT_INPUT);
        self.commands.clone().into()
    }

    pub(super) fn put_commands(&mut self, commands: &Value) -> Result<Value> {
        limits::commands(commands)?;
        let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
        require(!has_entry_point(&self.commands) || has_entry_point(items(commands)), 50240)?;
        self.commands.clear();
        items(commands).iter().for_each(|command| self.add_command(command.clone()));
        self.commands_put = true;
        Ok(self.commands.clone().into())
    }

    /// Discord does not give a command back as it was sent: it fills in some defaults, and leaves others out.
    pub fn add_command(&mut self, mut command: Value) {
        drop_defaults(&mut command);
        let installs = self.application_json()["integration_types_config"].clone();
        let installs: Vec<u8> = (0..2).filter(|kind: &u8| installs.get(kind.to_string()).is_some()).collect();
        let id = (BOT_ID + 100 + self.commands.len() as u64).to_string();
        let mut stored = json!({"id": id, "version": id, "application_id": BOT_ID.to_string(), "type": CHAT_INPUT,
            "description": "", "name_localizations": null, "description_localizations": null, "nsfw": false,
            "default_member_permissions": null, "dm_permission": true, "contexts": null, "integration_types": installs});
        for (name, value) in command.as_object().into_iter().flatten() {
            stored[name] = value.clone();
        }
        self.commands.push(stored);
    }
}

fn drop_defaults(part: &mut Value) {
    match part {
        Value::Array(parts) => parts.iter_mut().for_each(drop_defaults),
        Value::Object(fields) => {
            fields.values_mut().for_each(drop_defaults);
            let defaults = [Value::Null, json!(false), json!([]), json!({})];
            fields.retain(|name, value| name == "dm_permission" || !defaults.contains(value));
        }
        Value::Number(number) if number.as_f64().is_some_and(|it| it.fract() == 0.0) => {
            *part = json!(number.as_f64().map(|it| it as i64));
        }
        _ => {}
    }
}
