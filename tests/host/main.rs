//! Host integration tests: the whole app on a simulated PC.

#[path = "../corpus/mod.rs"]
mod corpus;
mod editor;
mod evening;
mod fourth_game;
mod frames;
mod fruit;
mod fruit_balance;
mod gardens;
mod grunion;
mod layers;
mod link;
mod mindless;
mod options;
mod pause;
mod players;
mod record_option;
mod released_files;
mod replay_list;
mod replay_viewer;
mod replays;
mod saves;
#[path = "../../src/host/seeded.rs"]
mod seeded;
mod sound_text;
mod untidy_files;
