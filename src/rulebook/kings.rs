//! The pages of a game that is a file: its own prose where it has some, and else what follows from its rules.

use super::{Page, Source, diagram, ending, prose};
use crate::board::Cell;
use crate::picture::{Access, Scene};
use crate::rules::file::{self, PieceInfo};
use crate::rules::kings::{Drops, Mode, Rules};
use crate::rules::{Act, Kind, Move, Piece, Position, Seat, Setup, Variant};
use crate::session::Session;
use crate::text::english::{either, list, with_article};

pub fn pages(variant: &Variant, rules: &Rules) -> Vec<Page> {
    let (book, about) = (Book { variant, rules }, variant.about());
    let has_pawns = variant.piece(Kind::PAWN).is_some();
    let mut pages = vec![book.start()];
    pages.extend(about.pieces.iter().map(|piece| book.piece(piece)));
    pages.extend(book.promotion());
    pages.extend((has_pawns && rules.pawns.double_step && rules.pawns.en_passant).then(|| book.en_passant()));
    pages.extend((!rules.castling.is_empty()).then(|| book.castling()));
    pages.extend(rules.drops.map(|drops| book.drops(drops)));
    pages.extend(about.pages.iter().map(|page| book.own_page(page)));
    pages.push(ending::page(variant, rules));
    pages
        .extend((!about.rulings.is_empty()).then(|| Page::rulings(about.rulings.iter().map(|it| prose::markdown(it)))));
    pages
}

/// The game whose pages are being written.
#[derive(Clone, Copy)]
struct Book<'a> {
    variant: &'a Variant,
    rules: &'a Rules,
}

impl<'a> Book<'a> {
    fn name(self, kind: Kind) -> &'a str {
        self.variant.piece_name(kind)
    }

    fn start(self) -> Page {
        let text = self.variant.about().introduction.as_deref().map(prose::markdown).unwrap_or_else(|| {
            format!(
                "**Checkmate a rival {}**: attack it so that it has no escape.\n\n\
                 {} move one piece each in turn. A piece captures by moving onto a rival piece.",
                self.name(Kind::KING),
                list(self.variant.seats().map(|seat| self.variant.seat_title(seat)))
            )
        });
        let opening = Session::dealt(self.variant, 0).position().clone();
        Page::new("The goal and the start", text).showing(Scene::diagram(self.variant, opening))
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
        let text = piece.text.as_deref().map(prose::markdown).unwrap_or_else(|| {
            let has_double_step = kind == Kind::PAWN && self.rules.pawns.double_step;
            let more =
                if has_double_step { " From where it starts it may take two steps, over an empty cell." } else { "" };
            format!(
                "Moves as the picture shows. Its letter is {}, and its move is written `{}`.{more}",
                kind.letter(),
                piece.moves
            )
        });
        Page::new(format!("The {}", piece.name), text)
            .showing(scene)
            .practising(self.route(kind, home.unwrap_or(middle)))
    }

    /// A piece that captures otherwise than it moves is given something to take.
    fn route(self, kind: Kind, from: Cell) -> Option<Source> {
        let reach = |mode| self.rules.lines(kind, Seat::First, from, mode).map(|line| line[0]);
        let prey = reach(Mode::Capture).find(|&cell| reach(Mode::Quiet).all(|quiet| quiet != cell));
        let own = (from, Piece::new(kind, Seat::First));
        let pieces: Vec<_> = prey.map(|cell| (cell, self.prey())).into_iter().chain([own]).collect();
        Some(Source::Route(self.session(self.arranged(&pieces)?), Some(from)))
    }

    fn promotion(self) -> Option<Page> {
        let rule = self.rules.promotion;
        let choice = |kind| {
            let choices = &self.rules.piece(kind).promotes_to;
            let names = either(choices.iter().map(|&choice| self.name(choice).to_owned()));
            (!choices.is_empty()).then(|| format!("\n- The {} becomes {}.", self.name(kind), with_article(&names)))
        };
        let choices = Some(self.variant.kinds().filter_map(choice).collect::<String>()).filter(|it| !it.is_empty())?;
        let when = self.variant.about().promotion.as_deref().map(prose::markdown).unwrap_or_else(|| {
            let (may, unless) =
                if rule.is_optional { ("may", " It must if it could never move again.") } else { ("must", "") };
            format!(
                "A piece {may} promote when its move {} in the zone.{unless}",
                if rule.on_leaving { "starts or ends" } else { "ends" }
            )
        });
        let first = self.variant.seat_title(Seat::First);
        let mut scene = self.scene(&self.own_array(|kind| kind == Kind::PAWN))?;
        rule.zone.into_iter().for_each(|cell| scene.light(cell));
        Some(
            Page::new(
                "Promotion",
                format!("{when}\n{choices}\n\nThe picture lights the places where {first} promotes."),
            )
            .showing(scene)
            .practising(Source::Promotion),
        )
    }

    fn castling(self) -> Page {
        let rook = self.rules.castling[0].rook;
        let position = self.arranged(&self.own_array(|kind| kind == Kind::KING || kind == rook));
        let source = position.clone().and_then(|position| {
            let castle = position.legal_moves().into_iter().find(|mv| mv.is_castling())?;
            Some(Source::Move(self.session(position), castle))
        });
        let scene = position.map(|position| {
            let mut scene = Scene::diagram(self.variant, position.clone());
            for castle in position.legal_moves().into_iter().filter(|mv| mv.is_castling()) {
                scene.light(castle.from);
                scene.mark(castle.to, Access::Quiet);
            }
            scene
        });
        let (king, rook) = (self.name(Kind::KING), self.name(rook));
        let distances = self.variant.about().castling.as_deref().map(prose::markdown);
        let distances = distances.unwrap_or_else(|| format!("The {king} goes along its row, as the picture shows."));
        let text = format!(
            "The {king} and {} move at once. {distances} The {rook} goes to the last place that the {king} crossed.\n\n\
             You may castle only if:\n\
             - neither of the two has moved yet;\n\
             - nothing stands between them on the row;\n\
             - the {king} is not attacked where it starts, where it passes or where it arrives.",
            with_article(rook)
        );
        Page::new("Castling", text).showing(scene).practising(source)
    }

    fn en_passant(self) -> Page {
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
        let (scene, source) = self.passing_capture().unzip();
        Page::new("En passant", text).showing(scene).practising(source)
    }

    fn drops(self, drops: Drops) -> Page {
        let pawn = with_article(self.name(Kind::PAWN));
        let bans = [
            (true, "a piece where it could never move".to_owned()),
            (!drops.no_pawns_on.is_empty(), format!("{pawn} on the places that the picture lights")),
            (drops.one_pawn_per_file, format!("{pawn} on a file that holds an unpromoted one of yours")),
            (drops.no_pawn_mate, format!("{pawn} so that it checkmates")),
        ];
        let bans: Vec<_> = bans.into_iter().filter(|ban| ban.0).map(|ban| ban.1).collect();
        let how = self.variant.about().drops.as_deref().map(prose::markdown);
        let how = how.as_deref().unwrap_or(
            "A piece that you capture loses any promotion, and goes to your **hand**. In place of a move, you may \
             **drop** a piece from your hand on an empty cell, unpromoted. A drop may give check, or block one.",
        );
        let scene = self.scene(&[]).filter(|_| !drops.no_pawns_on.is_empty()).map(|mut scene| {
            drops.no_pawns_on.into_iter().for_each(|cell| scene.light(cell));
            scene
        });
        Page::new("Drops", format!("{how}\n\nYou may not drop:\n- {}.", bans.join(";\n- ")))
            .showing(scene)
            .practising(Source::Drop)
    }

    /// Its exercise is the move that it points out, or else the one that it shows as played.
    fn own_page(self, page: &file::Page) -> Page {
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
            Some((scene, source.map(|(position, mv)| Source::Move(self.session(position), mv))))
        });
        let (scene, source) = shown.unzip();
        Page::new(&page.title, prose::markdown(&page.text)).showing(scene).practising(source.flatten())
    }

    fn own_array(self, is_shown: impl Fn(Kind) -> bool) -> Vec<(Cell, Piece)> {
        let shown = self.rules.array.iter().filter(|home| is_shown(home.1));
        shown.map(|&(cell, kind)| (cell, Piece::new(kind, Seat::First))).collect()
    }

    /// These pieces alone, with the first seat to move.
    fn arranged(self, pieces: &[(Cell, Piece)]) -> Option<Position> {
        self.variant.arranged(&Setup::Array, pieces, Seat::First)
    }

    /// Play goes on, though so few pieces would be a draw.
    fn session(self, position: Position) -> Box<Session> {
        let mut session = Session::from_position(self.variant, Setup::Array, position);
        session.play_on();
        Box::new(session)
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
    fn passing_capture(self) -> Option<(Scene, Source)> {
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
            Some((scene, Source::Move(session, capture)))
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
