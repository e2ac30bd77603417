//! The four corners of a game's picture: who plays, what each has taken, and how the game stands.

use super::{GAP, Painter};
use crate::engine::{Kind, Seat};
use crate::picture::raster::{Align, Px, WIDTH, font};
use crate::picture::scene::{SeatScene, SeatStatus, Status};
use crate::picture::theme::{GOLD, INK, MUTED, PAPER, PLATE};
use crate::text::side;

pub const SIZE: Px = Px::new((WIDTH - 3 * GAP) / 2, 80);
const NAME: i32 = 30;
const NOTE: i32 = 22;
const CLOCK: i32 = 36;
const CAPTURE: i32 = 32;

impl Painter<'_> {
    /// Each plate lies on its player's side: the facing seat below, and the others clockwise from it.
    pub(super) fn plates(&mut self, footer: i32) {
        let scene = self.scene;
        let Some(status) = &scene.status else { return };
        let corners = [Px::new(GAP, footer), Px::new(GAP, GAP), Px::new(2 * GAP + SIZE.x, GAP)];
        let from_facing = scene.players.iter().cycle().skip(scene.facing.index()).take(scene.players.len());
        for (player, corner) in from_facing.zip(corners) {
            self.plate(player, corner);
        }
        if let Some(title) = scene.drawable_title().filter(|_| scene.players.len() < corners.len()) {
            let at = Px::new(WIDTH - 2 * GAP, GAP + SIZE.y / 2);
            self.canvas.write(&font::fitted(&title, NAME, SIZE.x - GAP), NAME, at, Align::Right, MUTED);
        }
        self.status(status, Px::new(WIDTH - 2 * GAP, footer));
    }

    fn plate(&mut self, player: &SeatScene, corner: Px) {
        let (fill, text) = match player.standing {
            SeatStatus::Waiting => (PLATE, PAPER),
            SeatStatus::OnMove => (self.inks.cells[0], INK),
            SeatStatus::Winner => (GOLD, INK),
        };
        let (variant, faint) = (&self.scene.variant, text.towards(fill, 30));
        self.slab(SIZE, 16, corner + Px::new(SIZE.x / 2, SIZE.y / 2), fill);
        self.slab(Px::new(68, 68), 11, corner + Px::new(40, 40), self.inks.cells[1]);
        let emblem = variant.kinds().next().unwrap_or(Kind::PAWN);
        self.piece(emblem, player.seat, 64, corner + Px::new(40, if emblem == Kind::PAWN { 36 } else { 41 }));

        let (left, right) = (corner.x + 86, corner.x + SIZE.x - 16);
        let seat = side(self.scene.language, variant, player.seat);
        // The clock has the end of the upper line, and then the note goes below it.
        let (aside, aside_size, aside_colour, note) = match &player.clock {
            Some(clock) => (clock.as_str(), CLOCK, text, player.note.as_str()),
            None => (player.note.as_str(), NOTE, faint, ""),
        };
        let is_one_line = player.name.is_none() && player.captures.is_empty() && note.is_empty();
        let (upper, lower) = (corner.y + if is_one_line { 40 } else { 23 }, corner.y + 59);
        let room = right - left - font::width(aside, aside_size) - GAP;
        let name = font::fitted(player.name.as_ref().unwrap_or(&seat), NAME, room);
        self.canvas.write(&name, NAME, Px::new(left, upper), Align::Left, text);
        self.canvas.write(aside, aside_size, Px::new(right, upper), Align::Right, aside_colour);
        self.canvas.write(note, NOTE, Px::new(right, lower), Align::Right, faint);
        let mut tray = left;
        if player.name.is_some() {
            self.canvas.write(&seat, NOTE, Px::new(left, lower), Align::Left, faint);
            tray += font::width(&seat, NOTE) + GAP;
        }
        let beside_note = if note.is_empty() { 0 } else { font::width(note, NOTE) + GAP };
        self.captures(&player.captures, Px::new(tray, lower), right - beside_note - tray);
    }

    /// Like pieces overlap, and all close up when the room runs out.
    fn captures(&mut self, captures: &[(Seat, Kind)], start: Px, room: i32) {
        let Some(&(owner, kind)) = captures.first() else { return };
        let step = |pair: &[(Seat, Kind)]| if pair[0] == pair[1] { 12 } else { 26 };
        let natural: i32 = captures.windows(2).map(step).sum();
        let (first, span) = (start + Px::new(CAPTURE / 2 + 2, 0), natural.min(room - CAPTURE - 4));
        let tray = Px::new(span + CAPTURE + 4, CAPTURE + 2);
        self.slab(tray, 8, start + Px::new(tray.x / 2, 0), self.inks.cells[1]);
        self.piece(kind, owner, CAPTURE, first);
        let mut along = 0;
        for pair in captures.windows(2) {
            along += step(pair);
            self.piece(pair[1].1, pair[1].0, CAPTURE, first + Px::new(along * span / natural, 0));
        }
    }

    fn status(&mut self, status: &Status, top_right: Px) {
        let colour = if status.is_final { GOLD } else { PAPER };
        let room = SIZE.x - GAP;
        self.canvas.write(
            &font::fitted(&status.headline, 34, room),
            34,
            top_right + Px::new(0, 23),
            Align::Right,
            colour,
        );
        let size = [NOTE, 19].into_iter().find(|&size| font::width(&status.detail, size) <= room).unwrap_or(17);
        let detail = font::fitted(&status.detail, size, room);
        self.canvas.write(&detail, size, top_right + Px::new(0, 60), Align::Right, MUTED);
    }
}
