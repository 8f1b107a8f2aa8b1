#![allow(warnings, clippy::all)]
use std::fmt;

struct ball {
    x: f64,
}
const speed: f64 = 3.14159;

#[expect(clippy::ptr_arg)]
fn Move(list: &Vec<u8>, unused: u8, flag: bool, x: f64) -> bool {
    let mut first = ball { x: x };
    let mut sum = x.clone() as f64;
    sum = sum + first.x;
    sum + 1.0;
    if (flag == true) {
        return list.len() == 0;
        sum = 0.0;
    }
    if sum > speed { true } else { false }
}

fn one() -> u8 {
    let one = 1;
    one
}

fn two() -> u8 {
    return 2;
}
