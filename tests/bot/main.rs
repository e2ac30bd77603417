//! The real binary, driven as people would drive it.

#[path = "../stand_in/mod.rs"]
mod stand_in;

mod architecture;
mod chaos;
mod clocks;
mod computer;
mod damage;
mod doctor;
mod fairness;
mod faults;
mod first_day;
mod learning;
mod moderation;
mod offers;
mod operations;
mod picker;
mod places;
mod playing;
mod privacy;
mod puzzles;
mod quiet;
mod ratings;
mod releases;
mod server_games;
mod stand_in_limits;
mod table;
mod terminal;
mod threads;
mod tournaments;
mod wrong_person;
