//! Pages, their goals, and the judge of an answer.

mod check;
mod choices;
mod course;
mod lesson_files;
mod marks;
mod second_solver;
mod support;
mod verdicts;
