//! The pages of a game that is a file: its own prose where it has some, and else what follows from its rules.

use super::{ExerciseSource, Page, diagram, ending, prose};
use crate::engine::rules::file::{self, PieceInfo};
use crate::engine::rules::kings::{Drops, Mode, Rules};
use crate::engine::{Act, Cell, Kind, Move, Piece, Position, Seat, Session, Setup, Variant};
use crate::language::Language;
use crate::picture::{Access, Scene};
use crate::text::{self, dialect, either, list, say, side, translated};

pub fn pages(language: Language, variant: &Variant, rules: &Rules) -> Vec<Page> {
    let (book, about) = (Book { language, variant, rules }, variant.about());
    let has_pawns = variant.piece(Kind::PAWN).is_some();
    let mut pages = vec![book.start()];
    pages.extend(about.pieces.iter().map(|piece| book.piece(piece)));
    pages.extend(book.promotion());
    pages.extend((has_pawns && rules.pawns.double_step && rules.pawns.en_passant).then(|| book.en_passant()));
    pages.extend((!rules.castling.is_empty()).then(|| book.castling()));
    pages.extend(rules.drops.map(|drops| book.drops(drops)));
    pages.extend(about.pages.iter().map(|page| book.own_page(page)));
    pages.push(ending::page(language, variant, rules));
    let rulings = about.rulings.iter().map(|ruling| prose::markdown(language, ruling));
    pages.extend((!about.rulings.is_empty()).then(|| Page::rulings(language, rulings)));
    pages
}

/// The game whose pages are being written.
#[derive(Clone, Copy)]
struct Book<'a> {
    language: Language,
    variant: &'a Variant,
    rules: &'a Rules,
}

impl<'a> Book<'a> {
    fn name(self, kind: Kind) -> &'a str {
        self.variant.piece_name(kind)
    }

    /// The file's own words on a subject, if it has any.
    fn own(self, text: Option<&String>) -> Option<String> {
        text.map(|text| prose::markdown(self.language, text))
    }

    fn start(self) -> Page {
        let Self { language, variant, .. } = self;
        let text = self.own(variant.about().introduction.as_ref()).unwrap_or_else(|| {
            let sides = list(language, variant.seats().map(|seat| side(language, variant, seat)));
            say!(language, "rules-start", king = self.name(Kind::KING), sides)
        });
        let opening = Session::dealt(self.variant, 0).position().clone();
        Page::new(say!(language, "rules-start-title"), text).showing(Scene::diagram(self.variant, opening))
    }

    /// A piece alone in the middle of the board. A pawn stands at home, and wherever else its move differs.
    fn piece(self, piece: &PieceInfo) -> Page {
        let (kind, middle) = (piece.kind, diagram::from_the_middle(&self.rules.board)[0]);
        let home = self.home_pawn().filter(|_| kind == Kind::PAWN);
        let origins: Vec<Cell> =
            home.map_or(vec![middle], |home| self.other_pawn(home).into_iter().chain([home]).collect());
        let scene = self.reach(kind, &origins).map(|mut scene| {
            let lines = self.rules.lines(kind, Seat::First, middle, Mode::Either);
            for line in lines.filter(|line| line.len() > 1 && kind != Kind::KING) {
                scene.guide([middle].into_iter().chain(line).collect());
            }
            scene
        });
        let language = self.language;
        let text = self.own(piece.text.as_ref()).unwrap_or_else(|| {
            let letter = dialect(language, self.variant).letter(kind).to_string();
            let text = say!(language, "rules-piece", letter, moves = &piece.moves);
            let has_double_step = kind == Kind::PAWN && self.rules.pawns.double_step;
            if has_double_step { format!("{text} {}", say!(language, "rules-double-step")) } else { text }
        });
        Page::new(say!(language, "rules-piece-title", piece = &piece.name), text)
            .showing(scene)
            .practising(self.route(kind, home.unwrap_or(middle)))
    }

    /// A piece that captures otherwise than it moves is given something to take.
    fn route(self, kind: Kind, from: Cell) -> Option<ExerciseSource> {
        let reach = |mode| self.rules.lines(kind, Seat::First, from, mode).map(|line| line[0]);
        let prey = reach(Mode::Capture).find(|&cell| reach(Mode::Quiet).all(|quiet| quiet != cell));
        let own = (from, Piece::new(kind, Seat::First));
        let pieces: Vec<_> = prey.map(|cell| (cell, self.prey())).into_iter().chain([own]).collect();
        Some(ExerciseSource::route(self.session(self.arranged(&pieces)?), Some(from)))
    }

    fn promotion(self) -> Option<Page> {
        let (Self { language, variant, .. }, rule) = (self, self.rules.promotion);
        let choice = |kind| match self.rules.piece(kind).promotes_to[..] {
            [] => None,
            [only] => Some(say!(language, "rules-becomes", piece = self.name(kind), choice = self.name(only))),
            ref several => {
                let choices = either(language, several.iter().map(|&choice| text::piece(language, variant, choice)));
                Some(say!(language, "rules-becomes-one-of", piece = self.name(kind), choices))
            }
        };
        let choices = Some(prose::bullets(variant.kinds().filter_map(choice))).filter(|it| !it.is_empty())?;
        let when = if rule.on_leaving { "leaving" } else { "arriving" };
        let (title, usual) = if rule.is_optional {
            (say!(language, "rules-optional-promotion-title"), say!(language, "rules-may-promote", when))
        } else {
            (say!(language, "rules-promotion-title"), say!(language, "rules-must-promote", when))
        };
        let when = self.own(variant.about().promotion.as_ref()).unwrap_or(usual);
        let zone = say!(language, "rules-promotion-zone", side = variant.seat_name(Seat::First));
        let mut scene = self.scene(&self.own_array(|kind| kind == Kind::PAWN))?;
        rule.zone.into_iter().for_each(|cell| scene.light(cell));
        Some(
            Page::new(title, format!("{when}\n{choices}\n\n{zone}"))
                .showing(scene)
                .practising(ExerciseSource::Promotion),
        )
    }

    fn castling(self) -> Page {
        let rook = self.rules.castling[0].rook;
        let position = self.arranged(&self.own_array(|kind| kind == Kind::KING || kind == rook));
        let source = position.clone().and_then(|position| {
            let castle = position.legal_moves().into_iter().find(|mv| mv.is_castling())?;
            Some(ExerciseSource::of_move(self.session(position), castle))
        });
        let scene = position.map(|position| {
            let mut scene = Scene::diagram(self.variant, position.clone());
            for castle in position.legal_moves().into_iter().filter(|mv| mv.is_castling()) {
                scene.light(castle.from);
                scene.mark(castle.to, Access::Quiet);
            }
            scene
        });
        let (language, king, rook) = (self.language, self.name(Kind::KING), self.name(rook));
        let distances = self.own(self.variant.about().castling.as_ref());
        let distances = distances.unwrap_or_else(|| say!(language, "rules-castling-distances", king));
        let text = say!(language, "rules-castling", king, rook, distances);
        Page::new(say!(language, "rules-castling-title"), text).showing(scene).practising(source)
    }

    fn en_passant(self) -> Page {
        let text = say!(self.language, "rules-en-passant", seats = self.variant.seats().len());
        let (scene, source) = self.passing_capture().unzip();
        Page::new(say!(self.language, "rules-en-passant-title"), text).showing(scene).practising(source)
    }

    fn drops(self, drops: Drops) -> Page {
        let (language, pawn) = (self.language, self.name(Kind::PAWN));
        let bans = [
            Some(say!(language, "rules-ban-dead")),
            (!drops.no_pawns_on.is_empty()).then(|| say!(language, "rules-ban-zone", pawn)),
            drops.one_pawn_per_file.then(|| say!(language, "rules-ban-file", pawn)),
            drops.no_pawn_mate.then(|| say!(language, "rules-ban-mate", pawn)),
        ];
        let bans = prose::clauses(language, bans.into_iter().flatten().collect());
        let how = self.own(self.variant.about().drops.as_ref()).unwrap_or_else(|| say!(language, "rules-drops"));
        let scene = self.scene(&[]).filter(|_| !drops.no_pawns_on.is_empty()).map(|mut scene| {
            drops.no_pawns_on.into_iter().for_each(|cell| scene.light(cell));
            scene
        });
        Page::new(say!(language, "rules-drops-title"), format!("{how}\n\n{}{bans}", say!(language, "rules-drop-bans")))
            .showing(scene)
            .practising(ExerciseSource::Drop)
    }

    /// Its exercise is the move that it points out, or else the one that it shows as played.
    fn own_page(self, page: &file::WrittenPage) -> Page {
        let shown = page.diagram.as_ref().and_then(|diagram| {
            let start = self.arranged(&diagram.pieces)?;
            let (position, played, arrow) = diagram.play(start.clone())?;
            let mut scene = Scene::diagram(self.variant, position.clone());
            played.into_iter().for_each(|mv| scene.trace(mv));
            if let Some(mv) = arrow {
                scene.advise(mv);
                diagram::attacks(self.rules, &position, mv).into_iter().for_each(|line| scene.guide(line));
            }
            let source = arrow.map(|mv| (position, mv)).or(played.map(|mv| (start, mv)));
            Some((scene, source.map(|(position, mv)| ExerciseSource::of_move(self.session(position), mv))))
        });
        let (scene, source) = shown.unzip();
        let (title, text) = (translated(self.language, &page.title), prose::markdown(self.language, &page.text));
        Page::new(title, text).showing(scene).practising(source.flatten())
    }

    fn own_array(self, is_shown: impl Fn(Kind) -> bool) -> Vec<(Cell, Piece)> {
        let shown = self.rules.array.iter().filter(|home| is_shown(home.1));
        shown.map(|&(cell, kind)| (cell, Piece::new(kind, Seat::First))).collect()
    }

    /// These pieces alone, with the first seat to move.
    fn arranged(self, pieces: &[(Cell, Piece)]) -> Option<Position> {
        self.variant.arranged(&Setup::Array, pieces, Seat::First)
    }

    fn session(self, position: Position) -> Session {
        diagram::session(self.variant, &Setup::Array, position)
    }

    /// A rival piece that can be captured.
    fn prey(self) -> Piece {
        let is_prey = |&kind: &Kind| kind != Kind::KING && Some(kind) != self.rules.jester;
        Piece::new(self.variant.kinds().filter(is_prey).last().unwrap_or(Kind::PAWN), Seat::Second)
    }

    fn scene(self, pieces: &[(Cell, Piece)]) -> Option<Scene> {
        Some(Scene::diagram(self.variant, self.arranged(pieces)?))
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

    fn home_pawn(self) -> Option<Cell> {
        let homes = self.rules.homes(Kind::PAWN, Seat::First);
        homes.into_iter().nth(homes.len() / 2)
    }

    /// A cell on which a pawn steps along the edge, or has a move that it lacks at home.
    fn other_pawn(self, home: Cell) -> Option<Cell> {
        let (board, directions) = (&self.rules.board, &self.rules.piece(Kind::PAWN).directions);
        let has = |cell, mode| self.rules.lines(Kind::PAWN, Seat::First, cell, mode).next().is_some();
        let is_ahead =
            |cell: Cell| board.site(cell).y > board.site(home).y && !self.rules.promotion.zone.contains(cell);
        let is_at_edge = |&cell: &Cell| self.rules.pawns.edge_step && is_ahead(cell) && !has(cell, Mode::Quiet);
        let extra =
            directions.iter().find(|direction| direction.from.contains(home) != directions[0].from.contains(home));
        let is_in_zone = |&cell: &Cell| is_ahead(cell) && extra.is_some_and(|extra| extra.from.contains(cell));
        let furthest =
            || board.cells().rev().filter(|&cell| board.site(cell).x == board.site(home).x).filter(is_in_zone).nth(2);
        board.cells().find(is_at_edge).or_else(furthest)
    }

    fn reach(self, kind: Kind, origins: &[Cell]) -> Option<Scene> {
        let own: Vec<_> = origins.iter().map(|&cell| (cell, Piece::new(kind, Seat::First))).collect();
        let shown = self.arranged(&own)?;
        let trial = |rival: Option<Cell>| {
            let pieces: Vec<_> = own.iter().copied().chain(rival.map(|cell| (cell, self.prey()))).collect();
            self.arranged(&pieces).unwrap_or_else(|| shown.clone())
        };
        Some(diagram::reach(self.variant, shown.clone(), origins, trial))
    }
}
