//! The pages and diagrams that the games with a king share.

use super::{Page, diagram};
use crate::board::{Cell, CellSet};
use crate::picture::{Access, Scene};
use crate::rules::kings::{self, Arrangement, Tables};
use crate::rules::{Act, Game, Kind, Move, Position, Seat, Variant};

pub const AUTOMATIC_DRAWS: &str =
    "Draws need no claim. They take effect by themselves, so that a game played over weeks is sure to end.";
pub const MATE_FOR_TWO: &str = "You may never make a move that leaves your own king attacked. If you have no legal \
    move while your king is attacked, that is **checkmate**, and you lose. If you have none and it is not attacked, \
    that is **stalemate**, a draw.";
pub const BARE_KINGS: &str = "nothing but the kings remains";

pub type Man = (Cell, Kind, Seat);

/// The game whose pages are being written.
#[derive(Clone, Copy)]
pub struct Book {
    pub variant: &'static Variant,
    pub tables: &'static Tables,
}

impl Book {
    pub fn start(self, text: impl Into<String>) -> Page {
        let opening = Position::Kings(kings::Position::opening(self.tables));
        Page::new("The goal and the start", text).showing(Scene::diagram(self.variant, opening))
    }

    /// A piece alone in the middle of the board.
    pub fn piece(self, kind: Kind, text: impl Into<String>) -> Page {
        let middle = diagram::from_the_middle(&self.tables.rules.board)[0];
        let mut scene = self.reach(kind, &[middle]);
        for line in self.tables.lines(kind, middle).filter(|line| line.len() > 1 && kind != Kind::King) {
            scene.guide([middle].into_iter().chain(line).collect());
        }
        Page::new(format!("The {}", self.variant.piece_name(kind)), text).showing(scene)
    }

    /// A pawn at home, and others wherever its move differs.
    pub fn pawn(self, elsewhere: impl IntoIterator<Item = Cell>, text: impl Into<String>) -> Page {
        let origins: Vec<Cell> = self.home_pawn().into_iter().chain(elsewhere).collect();
        Page::new(format!("The {}", self.variant.piece_name(Kind::Pawn)), text)
            .showing(self.reach(Kind::Pawn, &origins))
    }

    pub fn promotion(self, place: &str, more: &str) -> Page {
        let names: Vec<_> = self.tables.rules.pawns.promote_to.iter().map(|kind| kind.name()).collect();
        let choices =
            names.split_last().map(|(last, rest)| format!("{} or {last}", rest.join(", "))).unwrap_or_default();
        let pawns: Vec<Man> = self.tables.row(Seat::First, 2).map(|cell| (cell, Kind::Pawn, Seat::First)).collect();
        let mut scene = Scene::diagram(self.variant, self.arranged(&pawns));
        self.tables.promotion_cells(Seat::First).into_iter().for_each(|cell| scene.light(cell));
        let text = format!(
            "A pawn that arrives {place} must become a {choices}, as you choose. The picture lights the places where \
             {}'s pawns do.{more}",
            self.variant.seat_title(Seat::First)
        );
        Page::new("Promotion", text).showing(scene)
    }

    pub fn castling(self, distances: &str) -> Page {
        let opening = Position::Kings(kings::Position::opening(self.tables));
        let castlers =
            opening.pieces().filter(|(_, p)| p.owner == Seat::First && matches!(p.kind, Kind::King | Kind::Rook));
        let position =
            self.arranged(&castlers.map(|(cell, piece)| (cell, piece.kind, piece.owner)).collect::<Vec<_>>());
        let mut scene = Scene::diagram(self.variant, position.clone());
        for castle in position.legal_moves().into_iter().filter(|mv| mv.is_castling()) {
            scene.light(castle.from);
            scene.mark(castle.to, Access::Quiet);
        }
        let text = format!(
            "The king and a rook move at once. {distances} The rook goes to the last place that the king crossed.\n\n\
             You may castle only if:\n\
             - neither of the two has moved yet;\n\
             - nothing stands between them on the row;\n\
             - the king is not attacked where it starts, where it passes or where it arrives."
        );
        Page::new("Castling", text).showing(scene)
    }

    pub fn en_passant(self) -> Page {
        let chance = if self.variant.seats().len() == 2 {
            "The chance lasts for one move."
        } else {
            "Either rival may do it, until the pawn's owner moves again. If two pawns crossed the same cell, the one \
             that did so last is taken."
        };
        let text = format!(
            "A double step does not slip past a rival pawn. If that pawn could have captured on the place that was \
             crossed, and the place is still empty, it may move there and take the pawn that passed. {chance}"
        );
        Page::new("En passant", text).showing(self.passing_capture())
    }

    /// `dead`: when too little is left to play on.
    pub fn end(self, mate: &str, dead: &str) -> Page {
        let text = format!(
            "{mate}\n\nThe game is also drawn, without a claim, when:\n\
             - {dead};\n\
             - the same position comes a third time, with the same player to move and the same moves open;\n\
             - every player still in the game has made 50 moves with no capture and no {} move.\n\n\
             You can also resign, lose on time, or draw if everyone agrees.",
            self.variant.piece_name(Kind::Pawn)
        );
        Page::new("How the game ends", text)
    }

    /// These men alone, with the first seat to move.
    pub fn arranged(self, men: &[Man]) -> Position {
        let mut arrangement = Arrangement::new(self.tables, Seat::First);
        men.iter().for_each(|&(cell, kind, army)| arrangement.put(cell, kind, army));
        arrangement.allow_castling(CellSet::ALL);
        Position::Kings(arrangement.finish())
    }

    /// Finds a place for one more man that lets `act` be played, at once or in answer to `first`, and shows it.
    pub fn completed(self, men: &[Man], (kind, army): (Kind, Seat), first: Option<Move>, act: Act) -> Option<Scene> {
        let is_free = |&cell: &Cell| men.iter().all(|man| man.0 != cell);
        self.tables.rules.board.cells().rev().filter(is_free).find_map(|cell| {
            let mut position = self.arranged(&[men, &[(cell, kind, army)]].concat());
            if let Some(first) = first {
                position.legal_moves().contains(&first).then(|| position.play_unchecked(first))?;
            }
            let mv = position.legal_moves().into_iter().find(|mv| mv.act == act)?;
            let mut scene = Scene::diagram(self.variant, position);
            first.into_iter().for_each(|first| scene.trace(first));
            scene.advise(mv);
            Some(scene)
        })
    }

    fn passing_capture(self) -> Option<Scene> {
        let (board, home) = (&self.tables.rules.board, self.home_pawn()?);
        let site = board.site(home);
        let double_step = Move::new(Act::DoubleStep, home, board.at(site.x, site.y + 2)?);
        self.completed(
            &[(home, Kind::Pawn, Seat::First)],
            (Kind::Pawn, Seat::Second),
            Some(double_step),
            Act::EnPassant,
        )
    }

    fn home_pawn(self) -> Option<Cell> {
        let row: Vec<Cell> = self.tables.row(Seat::First, 2).collect();
        row.get(row.len() / 2).copied()
    }

    fn reach(self, kind: Kind, origins: &[Cell]) -> Scene {
        let trial = |rival: Option<Cell>| {
            let own = origins.iter().map(|&cell| (cell, kind, Seat::First));
            self.arranged(&own.chain(rival.map(|cell| (cell, Kind::Knight, Seat::Second))).collect::<Vec<_>>())
        };
        diagram::reach(self.variant, trial(None), origins, trial)
    }
}
