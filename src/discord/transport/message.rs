//! A message that is yet to be sent, kept within Discord's limits.

use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::markdown;
use crate::discord::ButtonId;
use crate::game::{Player, RoleId, UserId};
use crate::language::Language;
use crate::picture::Picture;
use crate::text::say;

const MAX_TEXT: usize = 2000;
pub const MAX_FILE_BYTES: usize = 10 << 20;
/// A file that may take some seconds to send.
const LARGE_FILE_BYTES: usize = 1 << 20;
const MAX_ALT_TEXT: usize = 1024;
const MAX_LABEL: usize = 80;
const MAX_ROWS: usize = 5;
const ROW_BUTTONS: usize = 5;
const MENU_OPTIONS: usize = 25;
/// One row is kept for the way back.
const MAX_CHOICE_BUTTONS: usize = (MAX_ROWS - 1) * ROW_BUTTONS;

#[derive(Clone, Debug)]
pub struct Button {
    label: String,
    id: ButtonId,
    style: ButtonStyle,
    is_enabled: bool,
}

impl Button {
    pub fn new(label: impl AsRef<str>, id: ButtonId) -> Self {
        Self { label: markdown::clip(label.as_ref(), MAX_LABEL), id, style: ButtonStyle::Secondary, is_enabled: true }
    }

    /// The one that most people will want.
    pub fn main(self) -> Self {
        Self { style: ButtonStyle::Primary, ..self }
    }

    pub fn agreeing(self) -> Self {
        Self { style: ButtonStyle::Success, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// It cannot be undone.
    pub fn grave(self) -> Self {
        Self { style: ButtonStyle::Danger, ..self }
    }
}

/// It pings nobody, unless told to.
#[derive(Clone, Debug, Default)]
pub struct Message {
    text: String,
    pings: Vec<UserId>,
    role: Option<RoleId>,
    file: Option<CreateAttachment>,
    rows: Vec<CreateActionRow>,
    /// For the words that are added when it cannot be sent as it is.
    language: Option<Language>,
}

impl Message {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::new(lines.into_iter().collect::<Vec<_>>().join("\n"))
    }

    /// Notes its language, unless that is known already.
    pub fn written_in(self, language: Language) -> Self {
        Self { language: self.language.or(Some(language)), ..self }
    }

    pub fn preceded_by(self, line: &str) -> Self {
        Self { text: format!("{line}\n{}", self.text), ..self }
    }

    /// Lets the mentions of these people ping.
    pub fn pinging(self, pings: impl IntoIterator<Item = UserId>) -> Self {
        Self { pings: pings.into_iter().collect(), ..self }
    }

    /// Shows a player's name in place of their mention.
    pub fn naming(mut self, player: &Player) -> Self {
        if let Some(user) = player.user {
            self.text =
                self.text.replace(&markdown::mention(user), &markdown::name(self.language.unwrap_or_default(), player));
            self.pings.retain(|&pinged| pinged != user);
        }
        self
    }

    pub fn calling(self, role: Option<RoleId>) -> Self {
        Self { role, ..self }
    }

    pub fn with_picture(self, name: &str, picture: Picture) -> Self {
        self.with_file(&format!("{name}.png"), picture.png, &picture.alt)
    }

    /// The name must be the bot's own text, and the description says in words what the file holds.
    pub fn with_file(self, name: &str, bytes: Vec<u8>, description: &str) -> Self {
        Self {
            file: Some(CreateAttachment::bytes(bytes, name).description(markdown::clip(description, MAX_ALT_TEXT))),
            ..self
        }
    }

    /// Adds rows of buttons.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let create = |button: Button| {
            CreateButton::new(button.id.to_string())
                .label(button.label)
                .style(button.style)
                .disabled(!button.is_enabled)
        };
        let buttons: Vec<CreateButton> = buttons.into_iter().map(create).collect();
        self.rows.extend(buttons.chunks(ROW_BUTTONS).map(|row| CreateActionRow::Buttons(row.to_vec())));
        self
    }

    /// Adds a button to the last row, if that has room.
    pub fn with_last_button(mut self, button: Button) -> Self {
        let mut row =
            match self.rows.pop_if(|row| matches!(row, CreateActionRow::Buttons(it) if it.len() < ROW_BUTTONS)) {
                Some(CreateActionRow::Buttons(row)) => row,
                _ => Vec::new(),
            };
        row.push(CreateButton::new(button.id.to_string()).label(button.label).style(button.style));
        self.rows.push(CreateActionRow::Buttons(row));
        self
    }

    /// Adds as many menus as the choices need. An option's value is the id that its button would have.
    pub fn with_menu(mut self, prompt: &str, choices: &[Button]) -> Self {
        for (chunk, first) in choices.chunks(MENU_OPTIONS).zip((1..).step_by(MENU_OPTIONS)) {
            let range = if choices.len() > MENU_OPTIONS {
                format!(": {first}–{}", first + chunk.len() - 1)
            } else {
                String::new()
            };
            self.add_menu(format!("{prompt}{range}"), chunk);
        }
        self
    }

    /// The same for choices in an order that their labels show, so that each menu is known by its first and last.
    pub fn with_ranges(mut self, choices: &[Button]) -> Self {
        for chunk in choices.chunks(MENU_OPTIONS) {
            let ends = [0, chunk.len() - 1].map(|index| markdown::clip(&chunk[index].label, MAX_LABEL / 2));
            self.add_menu(ends.join(" – "), chunk);
        }
        self
    }

    /// Adds Discord's own menu of the server's text channels.
    pub fn with_channel_menu(mut self, prompt: String, id: &ButtonId) -> Self {
        let channel_types = Some(vec![ChannelType::Text, ChannelType::News]);
        let kind = CreateSelectMenuKind::Channel { channel_types, default_channels: None };
        self.rows.push(CreateActionRow::SelectMenu(CreateSelectMenu::new(id.to_string(), kind).placeholder(prompt)));
        self
    }

    fn add_menu(&mut self, prompt: String, choices: &[Button]) {
        let options = choices.iter().map(|choice| CreateSelectMenuOption::new(&choice.label, choice.id.to_string()));
        let kind = CreateSelectMenuKind::String { options: options.collect() };
        let menu = CreateSelectMenu::new(format!("menu {}", self.rows.len()), kind).placeholder(prompt);
        self.rows.push(CreateActionRow::SelectMenu(menu));
    }

    /// Buttons where they fit, since they take one tap, and menus otherwise.
    pub fn with_choices(self, prompt: &str, choices: Vec<Button>) -> Self {
        if choices.len() <= MAX_CHOICE_BUTTONS { self.with_buttons(choices) } else { self.with_menu(prompt, &choices) }
    }

    /// The same in words alone, for where the bot may not attach files.
    pub fn without_file(self) -> Self {
        self.in_words(|language| say!(language, "in-words-without-permission"))
    }

    /// The same again, for a server in which Discord takes no uploads.
    pub fn without_upload(self) -> Self {
        self.in_words(|language| say!(language, "in-words-without-uploads"))
    }

    /// The same again, if Discord would refuse its file.
    pub fn within_upload_limit(self) -> Self {
        if self.file_bytes() <= MAX_FILE_BYTES {
            return self;
        }
        self.in_words(|language| say!(language, "in-words-too-large", mebibytes = MAX_FILE_BYTES >> 20))
    }

    fn in_words(mut self, note: impl FnOnce(Language) -> String) -> Self {
        if let Some(file) = self.file.take() {
            let note = format!("\n-# {}\n", note(self.language.unwrap_or_default()));
            let room = MAX_TEXT.saturating_sub(self.text.encode_utf16().count() + note.len() + 8).max(1);
            let words = markdown::clip(&file.description.unwrap_or_default().replace('`', "'"), room);
            self.text += &format!("{note}```\n{words}\n```");
        }
        self
    }

    /// The same without anyone's name, for when AutoMod objects to one.
    pub fn without_names(self) -> Self {
        let mentions: String = self.pings.iter().map(|&user| markdown::mention(user) + " ").collect();
        let language = self.language.unwrap_or_default();
        Self { text: mentions + &say!(language, "news-without-names"), ..self }
    }

    pub fn is_large(&self) -> bool {
        self.file_bytes() > LARGE_FILE_BYTES
    }

    fn file_bytes(&self) -> usize {
        self.file.as_ref().map_or(0, |file| file.data.len())
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn content(&self) -> String {
        markdown::clip(&self.text, MAX_TEXT)
    }

    /// Nothing that is not named here can ping, whatever the text says.
    pub fn mentions(&self) -> CreateAllowedMentions {
        CreateAllowedMentions::new().users(self.pings.iter().map(|user| user.0)).roles(self.role.map(|role| role.0))
    }

    pub fn files(&self) -> Vec<CreateAttachment> {
        self.file.iter().cloned().collect()
    }

    pub fn components(&self) -> Vec<CreateActionRow> {
        self.rows.iter().take(MAX_ROWS).cloned().collect()
    }
}
