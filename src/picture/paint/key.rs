//! What is explained under a board: its colours, its pieces' names, a diagram's marks, and Black's choice of side.

use super::{GAP, Painter, pieces};
use crate::engine::rules::{Colour, Layout};
use crate::engine::{Game, Kind, Seat};
use crate::picture::raster::{Align, Art, Figure, Px, Symbol, WIDTH, font};
use crate::picture::scene::{Access, Scene};
use crate::picture::theme::{INK, MUTED, PAPER, PLATE};
use crate::text::{piece, say};

const ROW: i32 = 50;
const TEXT: i32 = 24;
const ICON: i32 = 40;
/// A square of the two small boards from which Black chooses.
const SMALL_SQUARE: i32 = 32;
const CHOICE: i32 = 8 * SMALL_SQUARE + 2 * GAP;

#[derive(Clone, Copy)]
enum Icon {
    Tile(Colour),
    Piece(Kind),
    Dot(Access),
}

type Entry = (Icon, String);

fn rows(scene: &Scene) -> Vec<Vec<Entry>> {
    let (language, variant) = (scene.language, &scene.variant);
    let mut rows = Vec::new();
    if variant.has_layout() {
        let entry =
            |colour: Colour| (Icon::Tile(colour), say!(language, "picture-key-colour", piece = colour.moves_as()));
        rows.push(Colour::ALL.map(entry).to_vec());
    }
    let named = |kind| {
        let letter = (pieces::art(variant, kind) == Art::TOKEN).then(|| kind.as_str());
        let short = variant.piece_abbreviation(kind).or(letter)?;
        Some((Icon::Piece(kind), format!("{} ({short})", piece(language, variant, kind))))
    };
    rows.extend(variant.kinds().filter_map(named).collect::<Vec<_>>().chunks(3).map(<[_]>::to_vec));
    if scene.players.is_empty() && !scene.targets.is_empty() {
        let meanings = [
            (Access::Quiet, say!(language, "picture-key-quiet")),
            (Access::Capture, say!(language, "picture-key-capture")),
            (Access::Either, say!(language, "picture-key-either")),
        ];
        let shown =
            meanings.into_iter().filter(|meaning| scene.targets.iter().any(|target| target.access == meaning.0));
        rows.push(shown.map(|(access, meaning)| (Icon::Dot(access), meaning)).collect());
    }
    rows
}

pub fn height(scene: &Scene) -> i32 {
    let rows = rows(scene).len() as i32;
    rows * ROW + rows.min(1) * GAP / 2 + scene.choice.map_or(0, |_| CHOICE + GAP)
}

impl Painter<'_> {
    pub(super) fn key(&mut self, mut top: i32) {
        if let Some(layout) = self.scene.choice {
            let language = self.scene.language;
            let keep = [say!(language, "picture-keep"), say!(language, "picture-keep-detail")];
            let turn = [say!(language, "picture-turn"), say!(language, "picture-turn-detail")];
            self.side(&layout, &keep, Px::new(GAP, top));
            self.side(&layout.turned(), &turn, Px::new((WIDTH + GAP) / 2, top));
            top += CHOICE + GAP;
        }
        for row in rows(self.scene) {
            let column = (WIDTH - 4 * GAP) / row.len() as i32;
            for ((icon, text), index) in row.iter().zip(0..) {
                let text = &font::fitted(text, TEXT, column - ICON - GAP);
                // Names of pieces fill two rows, and so line up on the left.
                let spare = column - ICON - GAP - font::width(text, TEXT);
                let indent = if matches!(icon, Icon::Piece(_)) { GAP } else { spare / 2 };
                let at = Px::new(2 * GAP + index * column + indent + ICON / 2, top + ROW / 2 - 2);
                self.icon(*icon, at);
                self.canvas.write(text, TEXT, at + Px::new(ICON / 2 + GAP, 0), Align::Left, MUTED);
            }
            top += ROW;
        }
    }

    fn icon(&mut self, icon: Icon, at: Px) {
        match icon {
            Icon::Tile(colour) => {
                let fill = self.inks.tile(colour);
                self.slab(Px::new(ICON, ICON), 6, at, fill);
                self.canvas.draw(&Figure::Symbol { symbol: Symbol::Gait(colour), size: 30 }, at, fill.towards(INK, 62));
            }
            Icon::Piece(kind) => self.piece(kind, Seat::First, ICON + 4, at),
            Icon::Dot(access) => self.dot(access, 15, at),
        }
    }

    /// One of Black's two choices, as the board would then look.
    fn side(&mut self, layout: &Layout, [title, detail]: &[String; 2], corner: Px) {
        let size = Px::new(super::plates::SIZE.x, CHOICE);
        self.slab(size, 16, corner + Px::new(size.x / 2, size.y / 2), PLATE);
        for cell in layout.board().cells() {
            let from_corner = self.plan.centre(cell) - self.plan.top_left;
            let shrunk = |length: i32| GAP + length * SMALL_SQUARE / self.plan.side;
            let at = corner + Px::new(shrunk(from_corner.x), shrunk(from_corner.y));
            self.slab(Px::new(SMALL_SQUARE - 2, SMALL_SQUARE - 2), 3, at, self.inks.tile(layout.colour(cell)));
            if let Some(pawn) = self.scene.position.piece(cell) {
                self.piece(pawn.kind, pawn.owner, SMALL_SQUARE - 2, at - Px::new(0, 2));
            }
        }
        let middle = corner + Px::new((CHOICE + size.x - GAP) / 2, size.y / 2);
        let large = font::size_within(title, TEXT..=52, size.x - CHOICE - GAP);
        self.canvas.write(title, large, middle - Px::new(0, 20), Align::Centre, PAPER);
        self.canvas.write(detail, TEXT, middle + Px::new(0, 32), Align::Centre, MUTED);
    }
}
