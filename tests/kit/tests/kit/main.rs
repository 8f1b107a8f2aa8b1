//! The kit, used as a library and as a command.

mod assessing;
mod confinement;
mod course_files;
mod deadlines;
mod desk;
mod downloads;
mod grade;
mod handouts;
mod messy_uploads;
mod migration;
mod milestones;
mod next_term;
mod own_assignments;
mod parameters;
mod recipes;
mod reruns;
mod results;
mod review;
mod similarity;
mod slips;
mod templates;
mod uploads;
mod written;
