//! One position, with all that a browser needs to show it and to move in it.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::perspective::Perspective;
use super::variant::VariantView;
use crate::engine::{Act, Kind, Move, Ply, Seat, Session, Setup};
use crate::game::HostedGame;
use crate::language::Language;
use crate::picture::{self, Drawing, Geometry};
use crate::text::{self, say};

#[derive(Serialize)]
pub struct PositionView {
    drawing: Drawing,
    /// By cell.
    pieces: BTreeMap<String, PieceView>,
    /// The same, where a cell's colour is a rule.
    colours: BTreeMap<String, String>,
    seats: Vec<SeatView>,
    turn: Option<Seat>,
    legal: Vec<MoveView>,
    /// By seat: what could be legal at its next turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    premoves: Vec<Vec<MoveView>>,
    line: Vec<PlyView>,
    headline: String,
    /// The last move, or how the game ended.
    detail: String,
    /// The moves that the seat on move has not answered, for a screen reader.
    news: Vec<String>,
    fen: String,
}

/// What stays the same from one position of a game to the next.
#[derive(Serialize)]
pub struct BoardView {
    variant: VariantView,
    geometry: Geometry,
    facing: Seat,
    theme: &'static str,
    /// As dealt, so that the same game can be asked for again.
    layout: Option<String>,
    /// The same, where the array is shuffled.
    array: Option<String>,
}

#[derive(Serialize)]
struct PieceView {
    seat: Seat,
    name: String,
}

#[derive(Serialize)]
struct SeatView {
    emblem: String,
    note: String,
    has_won: bool,
    captures: Vec<Pile>,
    hand: Vec<Pile>,
}

/// So many pieces of one kind.
#[derive(Serialize)]
struct Pile {
    /// What a drop of one comes `from`.
    source: String,
    name: String,
    icon: String,
    count: usize,
}

#[derive(Serialize)]
pub struct MoveView {
    r#move: String,
    /// A cell, or a pile in the hand. A placement and a choice of side have none.
    from: Option<String>,
    /// A cell, or `camp`.
    to: Option<String>,
    /// The rook, on which a tap castles too.
    #[serde(skip_serializing_if = "Option::is_none")]
    partner: Option<String>,
    /// Where the two do not tell it from another move, and in a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    choice: Option<ChoiceView>,
}

#[derive(Serialize)]
struct ChoiceView {
    words: String,
    picture: Option<Drawing>,
}

#[derive(Serialize)]
pub struct PlyView {
    r#move: String,
    /// In its game's style.
    text: String,
    seat: Seat,
    round: u32,
}

impl BoardView {
    pub fn of(session: &Session, perspective: Perspective) -> Self {
        let Perspective { language, facing, theme, .. } = perspective;
        let layout = match session.setup() {
            Setup::Layout(layout) => Some(layout.to_string()),
            Setup::Array | Setup::Fen(_) => None,
        };
        let (variant, geometry) =
            (VariantView::of(language, session.variant()), perspective.scene(session).geometry(theme));
        let is_shuffled = session.variant().is_dealt() && !session.variant().has_layout();
        let array = session.setup().fen().filter(|_| is_shuffled).map(ToString::to_string);
        Self { variant, geometry, facing, theme: theme.id(), layout, array }
    }
}

impl PositionView {
    /// `legal` are the moves that may be made.
    pub fn of(session: &Session, legal: &[Move], perspective: Perspective) -> Self {
        let Perspective { language, theme, .. } = perspective;
        let (variant, position, scene) = (session.variant(), session.position(), perspective.scene(session));
        let pile = |owner, kind: Kind, count| Pile {
            source: in_hand(kind),
            name: text::piece(language, variant, kind),
            icon: picture::icon(variant, kind, owner, theme),
            count,
        };
        let seats = variant.seats().zip(scene.captions()).map(|(seat, caption)| SeatView {
            emblem: picture::icon(variant, variant.kinds().next().unwrap_or(Kind::PAWN), seat, theme),
            note: caption.note,
            has_won: session.outcome().is_some_and(|outcome| outcome.winner() == Some(seat)),
            captures: caption.captures.chunk_by(PartialEq::eq).map(|it| pile(it[0].0, it[0].1, it.len())).collect(),
            hand: position.hand(seat).map(|(kind, count)| pile(seat, kind, count.into())).collect(),
        });
        let pieces = position.pieces().map(|(cell, piece)| {
            let name = text::piece(language, variant, piece.kind);
            (session.board().name(cell).to_owned(), PieceView { seat: piece.owner, name })
        });
        let colour = |cell| {
            Some((
                session.board().name(cell).to_owned(),
                say!(language, "alt-colour", colour = position.colour(cell)?.name()),
            ))
        };
        let since = session.plies().len().saturating_sub(variant.seats().len() - 1);
        let news = session.plies()[since..].iter().zip(text::last_moves(language, session, since));
        let [headline, detail] = scene.status_lines().unwrap_or_default();
        Self {
            drawing: scene.drawing(theme),
            pieces: pieces.collect(),
            colours: session.board().cells().filter_map(colour).collect(),
            seats: seats.collect(),
            turn: session.to_move(),
            legal: legal.iter().map(|&mv| MoveView::among(legal, session, mv, perspective)).collect(),
            premoves: Vec::new(),
            line: line(language, session),
            headline,
            detail,
            news: news
                .map(|(ply, (_, words))| say!(language, "web-news", side = variant.seat_name(ply.seat), words))
                .collect(),
            fen: session.fen(),
        }
    }

    pub fn with_premoves(self, game: &HostedGame, perspective: Perspective) -> Self {
        let premoves = |seat| {
            let turns =
                if game.people_in_play().contains(&seat) { game.session().next_turns(seat) } else { Vec::new() };
            let mut seen = HashSet::new();
            let moves = turns.iter().flat_map(|turn| turn.legal().iter().map(move |&mv| (turn, mv)));
            let is_new = |&(_, mv): &(_, Move)| {
                (mv.origin().is_some() || mv.dropped().is_some())
                    && seen.insert((mv.from, mv.to, mv.dropped(), mv.promotion))
            };
            moves.filter(is_new).map(|(turn, mv)| MoveView::among(turn.legal(), turn, mv, perspective)).collect()
        };
        Self { premoves: game.seats().map(premoves).collect(), ..self }
    }
}

impl MoveView {
    fn among(legal: &[Move], session: &Session, mv: Move, perspective: Perspective) -> Self {
        let has_twin = legal.iter().any(|&other| is_twin(mv, other));
        Self { choice: has_twin.then(|| choice(session, mv, perspective)), ..Self::of(session, mv) }
    }

    pub fn in_words(language: Language, session: &Session, mv: Move) -> Self {
        Self {
            choice: Some(ChoiceView { words: text::describe(language, session, mv), picture: None }),
            ..Self::of(session, mv)
        }
    }

    pub fn of(session: &Session, mv: Move) -> Self {
        let name = |cell| session.board().name(cell).to_owned();
        Self {
            r#move: mv.canonical(session.board()),
            from: mv.origin().map(name).or(mv.dropped().map(in_hand)),
            to: mv.destination().map(name).or((mv.act == Act::Camp).then(|| "camp".to_owned())),
            partner: session.position().castling_partner(mv).map(name),
            choice: None,
        }
    }
}

impl PlyView {
    pub fn of(session: &Session, ply: &Ply, text: String) -> Self {
        Self { r#move: ply.mv.canonical(session.board()), text, seat: ply.seat, round: ply.round }
    }
}

fn line(language: Language, session: &Session) -> Vec<PlyView> {
    let view = |(ply, text)| PlyView::of(session, ply, text);
    session.plies().iter().zip(text::history(language, session)).map(view).collect()
}

fn in_hand(kind: Kind) -> String {
    format!("{}@", kind.letter())
}

/// Whether two moves are made with the same taps.
fn is_twin(a: Move, b: Move) -> bool {
    a.to == b.to && a != b && (a.origin(), a.destination(), a.dropped()) == (b.origin(), b.destination(), b.dropped())
}

/// It shows the piece that arrives or, for a choice of side, the whole board as it would lie.
fn choice(session: &Session, mv: Move, perspective: Perspective) -> ChoiceView {
    let Perspective { language, theme, .. } = perspective;
    let picture = if mv.destination().is_some() {
        let ply = session.preview(mv);
        let icon = |kind| picture::icon(session.variant(), kind, ply.seat, theme);
        let kind = mv.promotion.or(ply.piece.map(|piece| piece.kind));
        kind.map(|kind| Drawing { svg: icon(kind), view_box: [0, 0, 100, 100] })
    } else {
        let mut after = session.clone();
        after.play(mv).ok().map(|()| perspective.scene(&after).thumbnail(theme))
    };
    ChoiceView { words: text::describe(language, session, mv), picture }
}
