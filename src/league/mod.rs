//! Ratings, pairings and standings. Pure.

pub mod rating;
pub mod round_robin;
