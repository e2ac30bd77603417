//! Lines of play that branch from one start.

use serde::{Deserialize, Serialize};

/// A position in a [`Tree`]. It keeps its meaning as the tree grows, so a button can hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Node(pub usize);

impl Node {
    pub const START: Self = Self(0);
}

/// For each node after the start, its parent and the move that leads to it, in canonical spelling. A parent comes
/// before its children. The tree knows no rules, so whoever adds a line checks it first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree(Vec<(Node, String)>);

impl Tree {
    pub fn count_moves(&self) -> usize {
        self.0.len()
    }

    /// Adds those of the moves that are new, and returns where they lead.
    pub fn add<'a>(&mut self, from: Node, moves: impl IntoIterator<Item = &'a String>) -> Node {
        moves.into_iter().fold(from, |parent, mv| {
            self.child(parent, mv).unwrap_or_else(|| {
                self.0.push((parent, mv.clone()));
                Node(self.0.len())
            })
        })
    }

    /// The position before this one, and the move between them.
    pub fn step_to(&self, node: Node) -> Option<(Node, &String)> {
        let (parent, mv) = self.0.get(node.0.checked_sub(1)?)?;
        (parent.0 < node.0).then_some((*parent, mv))
    }

    /// The moves that were tried in a position, the earliest first.
    pub fn children(&self, parent: Node) -> impl Iterator<Item = (Node, &String)> {
        let later = self.0.iter().zip(1..).skip(parent.0);
        later.filter(move |((of, _), _)| *of == parent).map(|((_, mv), number)| (Node(number), mv))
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

    /// Where the moves that were tried first lead from here.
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
    fn a_damaged_tree_or_a_foreign_node_leads_nowhere() {
        let circle = Tree(vec![(Node(2), "a".into()), (Node(1), "b".into())]);
        assert_eq!((circle.line(Node(1)), circle.line(Node(9))), (line(""), line("")));
        assert_eq!(circle.end_from(Node(1)), Node(2));
    }
}
