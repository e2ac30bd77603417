//! The page of each piece of a game that is a file, and the page on en passant.

use super::book::Book;
use super::{ExerciseSource, Page, diagram, prose};
use crate::engine::board::CellSet;
use crate::engine::rules::file::PieceInfo;
use crate::engine::rules::kings::Mode;
use crate::engine::{Act, Cell, Kind, Move, Piece, Seat};
use crate::picture::Scene;
use crate::text::{dialect, say};

impl Book<'_> {
    /// A piece alone, as near the middle of the board as it has moves. A pawn stands at home, and wherever else its
    /// move differs.
    pub fn piece(self, piece: &PieceInfo) -> Page {
        let (kind, cells) = (piece.kind, diagram::from_the_middle(&self.rules.board));
        let lines = |from| self.rules.lines(kind, Seat::First, from, Mode::Either);
        let is_at_large = |&cell: &Cell| self.rules.piece(kind).within.contains(cell);
        let middle =
            cells.iter().copied().filter(is_at_large).find(|&it| lines(it).next().is_some()).unwrap_or(cells[0]);
        let home = self.home_pawn().filter(|_| kind == Kind::PAWN);
        let origins: Vec<Cell> =
            home.map_or(vec![middle], |home| self.other_pawn(home).into_iter().chain([home]).collect());
        let scene = self.reach(kind, &origins).map(|mut scene| {
            for line in lines(middle).filter(|line| line.len() > 1 && kind != Kind::KING) {
                scene.guide([middle].into_iter().chain(line).collect());
            }
            scene
        });
        let text = self.own(piece.text.as_ref()).unwrap_or_else(|| self.moves_in_words(piece));
        Page::new(say!(self.language, "rules-piece-title", piece = &piece.name), text)
            .showing(scene)
            .practising(self.route(kind, home.unwrap_or(middle)))
    }

    /// What one diagram cannot show is said.
    fn moves_in_words(self, piece: &PieceInfo) -> String {
        let (Self { language, variant, rules, .. }, kind) = (self, piece.kind);
        let (own, is_pawn, side) = (rules.piece(kind), kind == Kind::PAWN, variant.seat_name(Seat::First));
        let cells = |zone| (zone != CellSet::ALL).then(|| prose::cells(language, &rules.board, zone));
        let letter = dialect(language, variant).letter(kind).to_string();
        let mut sentences = vec![Some(say!(language, "rules-piece", letter, moves = &piece.moves))];
        for extra in &own.extras {
            let is_double_step = is_pawn && extra.moves.ends_with('2');
            sentences.extend([
                Some(if is_double_step {
                    say!(language, "rules-extra-double-step")
                } else {
                    say!(language, "rules-extra", moves = &extra.moves)
                }),
                cells(extra.from).map(|cells| say!(language, "rules-only-from", cells)),
                cells(extra.to).map(|cells| say!(language, "rules-only-to", cells)),
            ]);
        }
        let has_zone = own.directions.iter().any(|it| (it.condition.from & it.condition.to) != CellSet::ALL);
        sentences.extend([
            cells(own.within).map(|cells| say!(language, "rules-confined", cells)),
            has_zone.then(|| say!(language, "rules-whose-cells", side)),
            (kind == Kind::KING && !rules.is_royal).then(|| say!(language, "rules-ordinary-king")),
            own.directions.iter().any(|direction| direction.is_lame).then(|| say!(language, "rules-lame")),
            (own.has_initial_moves() && is_pawn).then(|| say!(language, "rules-double-step")),
            (own.has_initial_moves() && !is_pawn).then(|| say!(language, "rules-initial-moves")),
        ]);
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// A piece that captures otherwise than it moves is given something to take.
    fn route(self, kind: Kind, from: Cell) -> Option<ExerciseSource> {
        let reach = |mode| self.rules.lines(kind, Seat::First, from, mode).map(|line| line[0]);
        let prey = reach(Mode::Capture).find(|&cell| reach(Mode::Quiet).all(|quiet| quiet != cell));
        let own = (from, Piece::new(kind, Seat::First));
        let pieces: Vec<_> = prey.map(|cell| (cell, self.prey())).into_iter().chain([own]).collect();
        Some(ExerciseSource::route(self.session(self.arranged(&pieces)?), Some(from)))
    }

    pub fn en_passant(self) -> Page {
        let Self { language, variant, rules, .. } = self;
        let mut text = say!(language, "rules-en-passant", seats = variant.seats().len());
        if rules.pawns.en_passant != CellSet::ALL {
            let (side, cells) =
                (variant.seat_name(Seat::First), prose::cells(language, &rules.board, rules.pawns.en_passant));
            text = format!("{text} {}", say!(language, "rules-en-passant-from", side, cells));
        }
        let (scene, source) = self.passing_capture().unzip();
        Page::new(say!(language, "rules-en-passant-title"), text).showing(scene).practising(source)
    }

    /// A rival piece that can be captured.
    fn prey(self) -> Piece {
        let is_prey = |&kind: &Kind| !self.rules.is_king(kind) && Some(kind) != self.rules.jester;
        Piece::new(self.variant.kinds().filter(is_prey).last().unwrap_or(Kind::PAWN), self.seat.next(self.rules.seats))
    }

    /// Finds a place for a rival pawn from which it takes the home pawn en passant, and shows that.
    fn passing_capture(self) -> Option<(Scene, ExerciseSource)> {
        let (board, home) = (&self.rules.board, self.home_pawn()?);
        let pawn = |cell, seat| (cell, Piece::new(Kind::PAWN, seat));
        board.cells().rev().filter(|&cell| cell != home).find_map(|cell| {
            let mut session = self.session(self.arranged(&[pawn(home, Seat::First), pawn(cell, Seat::Second)])?);
            let is_straight = |mv: &Move| mv.act == Act::DoubleStep && board.site(mv.to).x == board.site(home).x;
            let double_step = session.legal().iter().copied().find(is_straight)?;
            session.play(double_step).ok()?;
            let capture = session.position().legal_moves().into_iter().find(|mv| mv.act == Act::EnPassant)?;
            let mut scene = Scene::diagram(self.variant, session.position().clone());
            scene.trace(double_step);
            scene.advise(capture);
            Some((scene, ExerciseSource::of_move(session, capture)))
        })
    }

    /// The middle one of those that have the most to show.
    fn home_pawn(self) -> Option<Cell> {
        let (rules, homes) = (self.rules, self.rules.homes(Kind::PAWN, Seat::First));
        let interest =
            |home| (rules.double_steps(Seat::First, home).next().is_some(), rules.pawns.en_passant.contains(home));
        let most = homes.into_iter().map(interest).max()?;
        let mut homes: Vec<Cell> = homes.into_iter().filter(|&home| interest(home) == most).collect();
        homes.sort_by_key(|&home| rules.board.site(home).x);
        Some(homes[homes.len() / 2])
    }

    /// A cell on which a pawn steps along the edge, or has a move that it lacks at home.
    fn other_pawn(self, home: Cell) -> Option<Cell> {
        let (board, directions) = (&self.rules.board, &self.rules.piece(Kind::PAWN).directions);
        let has = |cell, mode| self.rules.lines(Kind::PAWN, Seat::First, cell, mode).next().is_some();
        let is_ahead =
            |cell: Cell| board.site(cell).y > board.site(home).y && !self.rules.promotion.zone.contains(cell);
        let is_at_edge = |&cell: &Cell| self.rules.pawns.edge_step && is_ahead(cell) && !has(cell, Mode::Quiet);
        let extra = directions.iter().map(|direction| direction.condition.from).find(|zone| !zone.contains(home));
        let is_in_zone = |&cell: &Cell| is_ahead(cell) && extra.is_some_and(|zone| zone.contains(cell));
        let furthest =
            || board.cells().rev().filter(|&cell| board.site(cell).x == board.site(home).x).filter(is_in_zone).nth(2);
        board.cells().find(is_at_edge).or_else(furthest)
    }

    pub fn reach(self, kind: Kind, origins: &[Cell]) -> Option<Scene> {
        let own: Vec<_> = origins.iter().map(|&cell| (cell, Piece::new(kind, self.seat))).collect();
        let shown = self.arranged(&own)?;
        let trial = |rival: Option<Cell>| {
            let pieces: Vec<_> = own.iter().copied().chain(rival.map(|cell| (cell, self.prey()))).collect();
            self.arranged(&pieces).unwrap_or_else(|| shown.clone())
        };
        Some(diagram::reach(self.variant, shown.clone(), origins, trial))
    }
}
