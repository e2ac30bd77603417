//! Places in a picture.

use std::ops::{Add, Sub};

/// Of every picture.
pub const WIDTH: i32 = 1024;

/// A place or a distance in pixels: rightwards, and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Px {
    pub x: i32,
    pub y: i32,
}

impl Px {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x as f32).hypot(self.y as f32)
    }

    /// The same direction, at another length.
    pub fn resized(self, length: i32) -> Self {
        let scale = |part: i32| (part as f32 * length as f32 / self.length().max(1.0)).round() as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn midway(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }
}

impl Add for Px {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Px {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}
