//! Work and its result with their types set aside. The plumbing that carries them between threads is then compiled
//! once, and not for each of hundreds of closures.

use std::any::Any;

pub struct Erased(Box<dyn Any + Send>);

impl Erased {
    pub fn new(value: impl Any + Send) -> Self {
        Self(Box::new(value))
    }

    pub fn restore<T: Any>(self) -> T {
        *self.0.downcast().expect("a value is restored by the function that erased it")
    }
}
