//! The real binary, driven as people would drive it.

#[path = "../stand_in/mod.rs"]
mod stand_in;

mod architecture;
mod chaos;
mod clocks;
mod club_languages;
mod computer;
mod damage;
mod direct;
mod doctor;
mod fair_play;
mod fairness;
mod faults;
mod first_day;
mod heavy;
mod languages;
mod learning;
mod moderation;
mod offers;
mod operations;
mod picker;
mod places;
mod plans;
mod playing;
mod privacy;
mod puzzles;
mod quiet;
mod quiet_hours;
mod ratings;
mod releases;
mod restore;
mod reviews;
mod seeking;
mod server_games;
mod stand_in_limits;
mod study;
mod study_files;
mod swiss;
mod table;
mod terminal;
mod threads;
mod tournaments;
mod web;
mod wrong_person;
