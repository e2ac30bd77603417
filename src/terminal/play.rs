//! `oddboard play`: a game at one keyboard, through the same rules and reader as the bot.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::position::{self, Loaded, PositionArgs};
use super::save::SaveFile;
use super::text_board::{self, Ink};
use super::{files, report};
use crate::engine::computer::Effort;
use crate::engine::notation::pgn::{self, Heading, Notes};
use crate::engine::notation::{self, Case};
use crate::engine::{Level, Move, Ply, Reason, Seat, Session, computer};
use crate::language::Language;
use crate::picture::{self, Picture, Theme, View};
use crate::rulebook;
use crate::text;

const HELP: &str = "Type a move, or: legal, rules, hint, undo, resign, help, quit.";
/// Enough for the reader to call a line too long, so a line without end costs no memory.
const MAX_LINE_BYTES: u64 = 1024;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Let the computer play the other seats, at a level from 1 to 8
    #[arg(long, value_name = "LEVEL", value_parser = position::level)]
    computer: Option<Level>,
    /// Your seat against the computer [default: the one on move]
    #[arg(long, value_name = "SEAT", requires = "computer")]
    side: Option<String>,
    /// Keep the game as PGN, after every move; the file's other games stay
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Where to keep the picture of the board
    #[arg(long, value_name = "FILE", default_value = "oddboard.png")]
    picture: PathBuf,
    /// The same seed and moves give the same replies from the computer
    #[arg(long)]
    seed: Option<u64>,
}

struct Sitting<'a, W> {
    args: Args,
    session: Session,
    heading: Heading,
    notes: Notes,
    file: Option<SaveFile>,
    /// The one person's seat, in a game against the computer.
    side: Option<Seat>,
    seed: u64,
    out: &'a mut W,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let Loaded { session, mut heading, notes, slot } = args.position.open()?;
    let variant = session.variant();
    let chosen = args.side.as_deref().map(|name| position::seat(variant, name)).transpose()?;
    let side = args.computer.and(chosen.or(session.to_move()));
    if let Some(level) = args.computer.filter(|_| heading.names.is_empty()) {
        let name =
            |seat| if Some(seat) == side { String::new() } else { text::computer_name(Language::English, level) };
        heading.names = variant.seats().map(name).collect();
    }
    files::check_picture(&args.picture, args.position.file().into_iter().chain(args.save.as_deref()))?;
    files::check_extension(&args.picture, "png");
    let open = |path: &PathBuf| {
        let slot = slot.filter(|_| args.position.file().is_some_and(|source| files::is_same(source, path)));
        SaveFile::new(path, slot, &pgn::write_annotated(&session, &heading, &notes), !session.plies().is_empty())
    };
    let file = args.save.as_ref().map(open).transpose()?;
    writeln!(out, "{}. {HELP}\nA picture of the board is kept in {}.", variant.title(), args.picture.display())?;
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    Sitting { args, session, heading, notes, file, side, seed, out }.play(&mut io::stdin().lock())
}

impl<W: Write> Sitting<'_, W> {
    fn play(&mut self, input: &mut (impl BufRead + IsTerminal)) -> Result<()> {
        let mut refused = 0;
        self.publish()?;
        while let Some(seat) = self.session.to_move() {
            if let Some(level) = self.args.computer.filter(|_| self.side != Some(seat)) {
                self.make(self.think(level)?)?;
                continue;
            }
            if input.is_terminal() {
                write!(self.out, "{}> ", self.session.variant().seat_title(seat))?;
                self.out.flush()?;
            }
            let Some(line) = read_line(input)?.filter(|line| !["quit", "exit"].contains(&line.to_lowercase().as_str()))
            else {
                break;
            };
            if let Err(why) = self.obey(seat, &line)? {
                report::say(why);
                refused += 1;
            }
        }
        // A person has seen each refusal and tried again; a script needs to be told.
        if refused > 0 && !input.is_terminal() && self.session.outcome().is_none() {
            bail!("{refused} of the lines could not be played");
        }
        Ok(())
    }

    /// Carries out one line, or gives the reason for refusing it.
    fn obey(&mut self, seat: Seat, line: &str) -> Result<Result<(), String>> {
        match line.to_lowercase().as_str() {
            _ if line.is_empty() || pgn::is_move_number(line) && line.ends_with('.') => {}
            "help" | "?" => writeln!(self.out, "{HELP}")?,
            "moves" | "legal" => {
                let mut legal = self.session.legal().to_vec();
                legal.sort_by_key(|mv| (mv.from, mv.to));
                let moves: Vec<_> = legal.into_iter().map(|mv| notation::styled(&self.session, mv)).collect();
                writeln!(self.out, "{}", moves.join(", "))?;
            }
            words if words.split_whitespace().next() == Some("rules") => {
                return self.show_rules(words.trim_start_matches("rules").trim());
            }
            "hint" => writeln!(self.out, "Try {}.", notation::styled(&self.session, self.think(Level::ADVISER)?))?,
            "undo" => {
                let is_own = |ply: &Ply| self.side.is_none_or(|side| ply.seat == side);
                let Some(ply) = self.session.plies().iter().rposition(is_own) else {
                    return Ok(Err("There is no move to take back.".to_owned()));
                };
                self.session = self.session.rewound(ply);
                self.heading.clocks.truncate(ply);
                self.notes.retain(|&played, _| played <= ply);
                self.publish()?;
            }
            "resign" => {
                self.session.conclude(self.session.conceded(seat, Reason::Resignation));
                self.publish()?;
            }
            _ => match text::read_move(Language::English, &self.session, line, Case::Decides) {
                Ok(mv) => self.make(mv)?,
                Err(why) => return Ok(Err(text::misread(Language::English, &self.session, &why))),
            },
        }
        Ok(Ok(()))
    }

    /// The page with this number or with these words in its title. With neither, the first page and the contents.
    fn show_rules(&mut self, wanted: &str) -> Result<Result<(), String>> {
        let pages = rulebook::pages(Language::English, self.session.variant());
        let by_title = || pages.iter().find(|page| page.title.to_lowercase().contains(wanted));
        let by_number = wanted.parse::<usize>().ok().and_then(|number| pages.get(number.checked_sub(1)?));
        let Some(page) = by_number.or_else(by_title) else {
            return Ok(Err("The rules have no such page. Type rules to see which there are.".to_owned()));
        };
        writeln!(self.out, "{}\n\n{}\n", page.title, text::without_markdown(&page.text))?;
        if wanted.is_empty() {
            let contents: Vec<_> = pages.iter().zip(1..).map(|(page, at)| format!("{at} {}", page.title)).collect();
            writeln!(self.out, "Type rules and a number, or a word of a title: {}.", contents.join(", "))?;
        } else if let Some(picture) = page.picture(Theme::default()) {
            self.keep_picture(&picture);
            writeln!(self.out, "Its picture is in {} until the next move.", self.args.picture.display())?;
        }
        Ok(Ok(()))
    }

    fn think(&self, level: Level) -> Result<Move> {
        let _thinking = report::spinner("Thinking");
        let seed = self.seed.wrapping_add(self.session.plies().len() as u64);
        computer::choose(&self.session, Effort::Level(level), seed).context("the game is over")
    }

    fn make(&mut self, mv: Move) -> Result<()> {
        let ply = self.session.preview(mv);
        let (seat, text) = (self.session.variant().seat_title(ply.seat), notation::styled(&self.session, mv));
        let number = if ply.round > 0 { format!("{}. ", ply.round) } else { String::new() };
        writeln!(self.out, "\n{number}{seat} plays {text}")?;
        self.session.play(mv)?;
        self.publish()
    }

    /// Saves the game, and then shows it unless the computer is about to move.
    fn publish(&mut self) -> Result<()> {
        if let Some(file) = &mut self.file {
            file.save(pgn::write_annotated(&self.session, &self.heading, &self.notes))?;
        }
        if self.side.zip(self.session.to_move()).is_some_and(|(side, seat)| side != seat) {
            return Ok(());
        }
        let view = View { facing: self.side, names: self.heading.names.clone(), ..View::default() };
        self.keep_picture(&picture::board(&self.session, &view));
        Ok(writeln!(self.out, "{}", text_board::draw(&self.session, Ink::detect()))?)
    }

    fn keep_picture(&self, picture: &Picture) {
        if let Err(error) = files::replace(&self.args.picture, &picture.png) {
            report::say(format_args!("note: {error:#}"));
        }
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).trim().to_owned()))
}
