//! Lines of play that branch from one start.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

/// A position in a [`Tree`]. It keeps its meaning as the tree grows, so a button can hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Node(pub usize);

impl Node {
    pub const START: Self = Self(0);
}

/// The nodes after the start. A parent comes before its children. The tree knows no rules, so whoever adds a line
/// checks it first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree(Vec<Edge>);

/// A node's parent, the move that leads to it in canonical spelling, and its rank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Edge(Node, String, #[serde(default)] Rank);

/// Among the moves of one position the highest comes first, and then the one that was tried first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(i32);

impl Rank {
    const DELETED: Self = Self(-1);
    const TRIED: Self = Self(0);
    const PLAYED: Self = Self(1);
}

impl Tree {
    /// With those that were deleted, which keep their nodes.
    pub fn count_moves(&self) -> usize {
        self.0.len()
    }

    /// Adds a game's own moves, which come before all others but those that were promoted. Returns their nodes.
    pub fn add_game(&mut self, record: &[String]) -> Vec<Node> {
        self.0.iter_mut().filter(|edge| edge.2 == Rank::PLAYED).for_each(|edge| edge.2 = Rank::TRIED);
        let end = self.add(Node::START, record);
        let path = self.path(end);
        for node in &path {
            self.0[node.0 - 1].2 = self.0[node.0 - 1].2.max(Rank::PLAYED);
        }
        path
    }

    /// Makes the moves that lead to a position the main line.
    pub fn promote(&mut self, end: Node) {
        let top = Rank(self.ranks().map(|(_, rank)| rank).fold(Rank::PLAYED, Rank::max).0 + 1);
        for node in self.path(end) {
            self.set_rank(node, top);
        }
    }

    /// Hides a move with all that follows it.
    pub fn delete(&mut self, node: Node) {
        self.set_rank(node, Rank::DELETED);
    }

    pub fn ranks(&self) -> impl Iterator<Item = (Node, Rank)> {
        self.0.iter().zip(1..).map(|(edge, number)| (Node(number), edge.2))
    }

    pub fn set_rank(&mut self, node: Node, rank: Rank) {
        if let Some(edge) = node.0.checked_sub(1).and_then(|index| self.0.get_mut(index)) {
            edge.2 = rank;
        }
    }

    /// This position or, if it was deleted, the last before it that was not.
    pub fn nearest(&self, node: Node) -> Node {
        let kept = self.path(node).into_iter().take_while(|node| self.0[node.0 - 1].2 != Rank::DELETED);
        kept.last().unwrap_or(Node::START)
    }

    /// Adds those of the moves that are new, and returns where they lead.
    pub fn add<'a>(&mut self, from: Node, moves: impl IntoIterator<Item = &'a String>) -> Node {
        moves.into_iter().fold(from, |parent, mv| {
            self.child(parent, mv).unwrap_or_else(|| {
                self.0.push(Edge(parent, mv.clone(), Rank::TRIED));
                Node(self.0.len())
            })
        })
    }

    /// The position before this one, and the move between them.
    pub fn step_to(&self, node: Node) -> Option<(Node, &String)> {
        let Edge(parent, mv, _) = self.0.get(node.0.checked_sub(1)?)?;
        (parent.0 < node.0).then_some((*parent, mv))
    }

    /// The moves that were tried in a position, that of the main line first.
    pub fn children(&self, parent: Node) -> impl Iterator<Item = (Node, &String)> {
        let later = self.0.iter().zip(1..).skip(parent.0);
        let mut own: Vec<_> = later.filter(|(edge, _)| edge.0 == parent && edge.2 != Rank::DELETED).collect();
        own.sort_by_key(|(edge, _)| Reverse(edge.2));
        own.into_iter().map(|(edge, number)| (Node(number), &edge.1))
    }

    pub fn child(&self, parent: Node, mv: &str) -> Option<Node> {
        self.children(parent).find(|child| child.1 == mv).map(|child| child.0)
    }

    /// The positions after each move from the start to this one.
    pub fn path(&self, end: Node) -> Vec<Node> {
        let back = std::iter::successors(Some(end), |&node| Some(self.step_to(node)?.0));
        let mut path: Vec<Node> = back.filter(|&node| self.step_to(node).is_some()).collect();
        path.reverse();
        path
    }

    /// The moves from the start to this position.
    pub fn line(&self, end: Node) -> Vec<String> {
        self.path(end).into_iter().filter_map(|node| Some(self.step_to(node)?.1.clone())).collect()
    }

    /// Where the main line leads from here.
    pub fn end_from(&self, node: Node) -> Node {
        std::iter::successors(Some(node), |&node| Some(self.children(node).next()?.0)).last().unwrap_or(node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(moves: &str) -> Vec<String> {
        moves.split_whitespace().map(str::to_owned).collect()
    }

    #[test]
    fn lines_share_their_beginning_and_keep_their_nodes() {
        let mut tree = Tree::default();
        let main = tree.add(Node::START, &line("a b c"));
        let side = tree.add(Node::START, &line("a x y"));
        assert_eq!((tree.add(Node::START, &line("a b c")), tree.count_moves()), (main, 5));
        assert_eq!((tree.line(main), tree.line(side)), (line("a b c"), line("a x y")));
        assert_eq!(tree.children(Node(1)).map(|child| child.1.clone()).collect::<Vec<_>>(), line("b x"));
        assert_eq!((tree.end_from(Node::START), tree.end_from(Node(4))), (main, side));
    }

    #[test]
    fn the_game_comes_before_what_was_tried_and_what_was_promoted_before_the_game() {
        let mut tree = Tree::default();
        let main = |tree: &Tree| tree.line(tree.end_from(Node::START)).join(" ");
        let tried = tree.add(Node::START, &line("a x y"));
        tree.add_game(&line("a b"));
        assert_eq!(main(&tree), "a b");
        tree.promote(tried);
        tree.add_game(&line("a b c"));
        assert_eq!(main(&tree), "a x y");
        tree.delete(Node(2));
        assert_eq!((main(&tree).as_str(), tree.nearest(tried)), ("a b c", Node(1)));
    }

    #[test]
    fn a_damaged_tree_or_a_foreign_node_leads_nowhere() {
        let circle = Tree(vec![Edge(Node(2), "a".into(), Rank::TRIED), Edge(Node(1), "b".into(), Rank::TRIED)]);
        assert_eq!((circle.line(Node(1)), circle.line(Node(9))), (line(""), line("")));
        assert_eq!(circle.end_from(Node(1)), Node(2));
    }
}
