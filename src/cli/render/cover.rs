//! Answers about an exact-cover problem, as text or as JSON Lines.

use std::ops::Range;

use serde::Serialize;
use target_sudoku::Outcome;
use target_sudoku::cover::{BigUint, Cost, OptionId, Problem, Solution};

use super::Claim;
use super::text::{UNKNOWN, number};

/// How answers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// An option a line, as in Knuth's format.
    Text,
    /// An object a line.
    Json,
}

/// Prints the answers about one problem. It spells each option once, however often it is printed.
#[derive(Clone, Debug)]
pub struct Printer<'a> {
    problem: &'a Problem,
    notation: Notation,
    spellings: Vec<u8>,
    /// Where each option is in `spellings`; empty until it is first needed.
    spans: Vec<Range<usize>>,
}

impl<'a> Printer<'a> {
    /// A printer for solutions of `problem`, and of no other.
    pub fn new(problem: &'a Problem, notation: Notation) -> Printer<'a> {
        Printer { problem, notation, spellings: Vec::new(), spans: Vec::new() }
    }

    /// Appends a number of solutions, with all its digits.
    pub fn count(&self, out: &mut Vec<u8>, count: &Outcome<BigUint>) {
        let Outcome { value, proved } = count;
        match self.notation {
            Notation::Json => put!(out, "{{\"count\":{value},\"proved\":{proved}}}\n"),
            Notation::Text if !proved && *value == BigUint::ZERO => out.extend_from_slice(UNKNOWN),
            Notation::Text => put!(out, "{}{value}\n", Claim::AtLeast.unless(*proved).sign()),
        }
    }

    /// Appends one solution of a list, and its end mark.
    pub fn listed(&mut self, out: &mut Vec<u8>, solution: &Solution) {
        self.solution(out, solution, true);
        self.end_mark(out);
    }

    /// Appends one of the cheapest solutions, under its cost.
    pub fn cheapest(&mut self, out: &mut Vec<u8>, solution: &Solution, proved: bool) {
        if self.notation == Notation::Text {
            number(out, Claim::AtMost.unless(proved), solution.cost, b'\n');
        }
        self.solution(out, solution, proved);
    }

    /// Appends what ends each of several solutions: in text, an empty line.
    pub fn end_mark(&self, out: &mut Vec<u8>) {
        if self.notation == Notation::Text {
            out.push(b'\n');
        }
    }

    /// Appends that there is no solution or, unless that is `proved`, that there may be one.
    pub fn none(&self, out: &mut Vec<u8>, proved: bool) {
        match self.notation {
            Notation::Json => put!(out, "{{\"cost\":null,\"options\":null,\"proved\":{proved}}}\n"),
            Notation::Text => out.extend_from_slice(if proved { b"none\n" } else { UNKNOWN }),
        }
    }

    fn solution(&mut self, out: &mut Vec<u8>, solution: &Solution, proved: bool) {
        let json = self.notation == Notation::Json;
        if json {
            put!(out, "{{\"cost\":{},\"options\":[", solution.cost);
        }
        self.spans.resize(self.problem.options().len(), 0..0);
        for (at, &option) in solution.options.iter().enumerate() {
            if json && at > 0 {
                out.push(b',');
            }
            if self.spans[option.index()].is_empty() {
                let start = self.spellings.len();
                self.spell(option);
                self.spans[option.index()] = start..self.spellings.len();
            }
            out.extend_from_slice(&self.spellings[self.spans[option.index()].clone()]);
        }
        if json {
            put!(out, "],\"proved\":{proved}}}\n");
        }
    }

    #[cold]
    fn spell(&mut self, option: OptionId) {
        #[derive(Serialize)]
        struct Record {
            items: Vec<String>,
            cost: Cost,
        }
        let items: Vec<_> = self.problem.entries(option).map(|entry| entry.to_string()).collect();
        let out = &mut self.spellings;
        match (self.notation, self.problem.cost(option)) {
            (Notation::Text, 0) => put!(out, "{}\n", items.join(" ")),
            (Notation::Text, cost) => put!(out, "{} |{cost}\n", items.join(" ")),
            (Notation::Json, cost) => {
                serde_json::to_writer(out, &Record { items, cost }).expect("memory takes any write")
            }
        }
    }
}
