//! A private board, as it stands at one of its positions.

use crate::engine::notation::pgn::{Annotation, Annotations, Omission, Opened};
use crate::engine::session::{Node, Tree};
use crate::engine::{Seat, Session};
use crate::game::{GameId, HostedGame, Settings, StudyId};

/// The game from which a study's side lines branch.
#[derive(Debug)]
pub enum Studied {
    /// As it stands now, since it may still go on.
    Hosted(Box<HostedGame>),
    /// From a file or a shared position. A bare start has no moves.
    Saved(Box<Saved>),
}

#[derive(Debug)]
pub struct Saved {
    pub opened: Opened,
    /// What could not be kept of its file, if that has only just been opened.
    pub omissions: Vec<Omission>,
}

impl Studied {
    pub fn session(&self) -> &Session {
        match self {
            Self::Hosted(game) => game.session(),
            Self::Saved(saved) => &saved.opened.session,
        }
    }
}

#[derive(Debug)]
pub struct Study {
    pub id: StudyId,
    pub studied: Studied,
    /// The hosted game that it is of, or was taken from.
    pub(super) source: Option<GameId>,
    pub name: String,
    pub tree: Tree,
    /// Of every move, the game's own too.
    pub annotations: Annotations,
    pub can_undo: bool,
    /// The positions after each of the game's moves.
    pub game_line: Vec<Node>,
    /// The position that is shown, and the moves that lead to it. No resignation ends those, so one can play on.
    pub node: Node,
    pub session: Session,
    /// The reader's, if they play in the game.
    pub seat: Option<Seat>,
    pub facing: Seat,
    pub settings: Settings,
}

impl Study {
    pub fn hosted(&self) -> Option<&HostedGame> {
        if let Studied::Hosted(game) = &self.studied { Some(game) } else { None }
    }

    /// The game's position after so many of its moves, or after the last.
    pub fn after(&self, plies: usize) -> Node {
        self.game_line.iter().take(plies).next_back().copied().unwrap_or(Node::START)
    }

    /// How many of the moves that lead here are the game's.
    pub fn plies_in_game(&self) -> usize {
        self.tree.path(self.node).iter().zip(&self.game_line).take_while(|(own, game)| own == game).count()
    }

    pub fn is_in_game(&self) -> bool {
        self.plies_in_game() == self.session.plies().len()
    }

    pub fn is_at_games_end(&self) -> bool {
        self.node == self.after(usize::MAX)
    }

    pub fn previous(&self) -> Option<Node> {
        Some(self.tree.step_to(self.node)?.0)
    }

    pub fn annotation(&self) -> Annotation {
        self.annotations.get(&self.node).cloned().unwrap_or_default()
    }

    /// The next move of the line that is shown.
    pub fn next(&self) -> Option<Node> {
        self.next_after(self.node)
    }

    pub fn next_after(&self, node: Node) -> Option<Node> {
        let is_end = self.is_whole() && self.game_line.last() == Some(&node);
        Some(self.tree.children(node).next().filter(|_| !is_end)?.0)
    }

    pub fn last(&self) -> Node {
        self.end_from(self.node)
    }

    pub fn end_from(&self, node: Node) -> Node {
        std::iter::successors(Some(node), |&node| self.next_after(node)).last().unwrap_or(node)
    }

    /// Whether moves that are tried after the game's last are a side line, and not more of it.
    pub fn is_whole(&self) -> bool {
        self.hosted().is_some() || self.studied.session().outcome().is_some()
    }

    pub fn can_delete(&self) -> bool {
        !self.is_in_game()
    }

    pub fn can_promote(&self) -> bool {
        !self.tree.path(self.tree.end_from(Node::START)).contains(&self.node) && self.node != Node::START
    }

    /// The moves that were tried here, besides the next.
    pub fn side_lines(&self) -> impl Iterator<Item = (Node, &String)> {
        let next = self.next();
        self.tree.children(self.node).filter(move |child| Some(child.0) != next)
    }

    /// The moves that lead to a position of the tree.
    pub fn session_at(&self, node: Node) -> Session {
        replayed(self.studied.session(), &self.tree, node)
    }

    /// The position as it is pictured: at the game's end, with its result.
    pub fn shown(&self) -> &Session {
        if self.is_at_games_end() { self.studied.session() } else { &self.session }
    }

    /// Whether it has a game that is whole, as far as anyone here knows.
    pub fn has_review(&self) -> bool {
        !self.game_line.is_empty() && self.hosted().is_none_or(HostedGame::has_ended)
    }

    /// The line from the game's present position to this one, if the reader could keep it as conditional moves.
    pub fn plannable(&self) -> Option<Vec<String>> {
        let (game, played) = (self.hosted().filter(|game| game.allows_plans())?, self.game_line.len());
        let line = self.session.record().split_off(self.plies_in_game());
        game.plannable(self.seat?, &line).filter(|_| self.plies_in_game() == played)
    }
}

/// Every line was checked when it was added, so one that is not legal is damaged, and leads to the start.
pub(super) fn replayed(game: &Session, tree: &Tree, node: Node) -> Session {
    let start = game.rewound(0);
    start.clone().replaying(tree.line(node).iter().map(String::as_str)).unwrap_or(start)
}
