//! Each rule on a small position, and properties of every game.
