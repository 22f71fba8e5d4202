//! What is timed. A name starts with its group, so that a filter can pick one.

use target_sudoku::Engine;

use crate::covers::{dominoes, partitioning, priced, queens, word_squares};
use crate::inputs::Input::{self, Cover, Easy, Random, Single};
use crate::inputs::{Spelling, assignment, independent, long_options};
use crate::library::{CoverQuestion, Question};

pub struct Case {
    pub name: String,
    pub input: Input,
    pub sizes: [usize; 3],
    /// How many times larger the job is at each size than at the one before.
    pub growth: f64,
    /// The arguments. `FILE`, `SIZE` and `SEED` stand for those of the run.
    pub command: String,
    /// The same job for the library.
    pub question: Question,
}

/// A name, an input, the small size, the arguments and the question.
type Line<'a> = (&'a str, Input, usize, &'a str, Question);

const EASY: Input = Easy(Spelling::LINE);
const BEST: Question = Question::BestBy(Engine::Auto);
const COUNT: Question = Question::Count(Engine::Auto);
const CHECK: Question = Question::Check(Engine::Auto);

pub fn all() -> Vec<Case> {
    [commands(), engines(), readers(), formats(), covers()].into_iter().flatten().collect()
}

/// A case on a small input and on inputs ten and a hundred times larger.
fn case(group: &str, (name, input, size, command, question): Line) -> Case {
    let (name, sizes) = (format!("{group} {name}"), [size, 10 * size, 100 * size]);
    Case { name, input, sizes, growth: 10.0, command: command.into(), question }
}

#[rustfmt::skip]
fn commands() -> Vec<Case> {
    use Question::*;
    let lines: [Line; _] = [
        ("best, easy",         EASY,       1000, "FILE",                     BEST),
        ("best, 24 clues",     Random(24),   10, "FILE",                     BEST),
        ("best, 10 clues",     Random(10),    3, "FILE",                     BEST),
        ("best, 2 threads",    Random(24),   10, "FILE --threads 2",         BEST),
        ("best, time limit",   EASY,       1000, "FILE --time-limit 60",     BEST),
        ("best --minimize",    Random(24),   10, "FILE --minimize",          Best(|s| s.minimize(true))),
        ("best --exhaustive",  Random(30),   20, "FILE --exhaustive",        Best(|s| s.exhaustive(true))),
        ("best --weights",     Random(24),    5, "FILE --weights weights",   Weighted),
        ("best --top",         Single(17),  200, "FILE --top SIZE",          Top),
        ("count",              Random(30),   20, "count FILE",               COUNT),
        ("count, easy",        EASY,       3000, "count FILE",               COUNT),
        ("count --limit",      Single(10), 50_000, "count FILE --limit SIZE", CountUpTo),
        ("list",               Random(34),  100, "list FILE",                List),
        ("list --limit",       Single(10), 10_000, "list FILE --limit SIZE", ListUpTo),
        ("histogram",          Random(30),   20, "histogram FILE",           Histogram),
        ("histogram, easy",    EASY,       1000, "histogram FILE",           Histogram),
        ("check",              EASY,       3000, "check FILE",               CHECK),
        ("check, 2 threads",   EASY,       3000, "check FILE --threads 2",   CHECK),
        ("check -o",           EASY,       3000, "check FILE -o answers",    CHECK),
        ("generate",           Single(0),   300, "generate --count SIZE --seed SEED", Generate { unique: false }),
        ("generate --unique",  Single(0),    10, "generate --count SIZE --seed SEED --unique", Generate { unique: true }),
    ];
    lines.map(|line| case("command", line)).into()
}

fn engines() -> Vec<Case> {
    let engines = [
        ("dlx", Engine::Dlx),
        ("bitboard", Engine::Bitboard),
        ("bitmask", Engine::Bitmask),
        ("scan", Engine::Scan),
    ];
    let cases = engines.into_iter().flat_map(|(name, engine)| {
        [
            ("best", Random(34), 20, "FILE", Question::BestBy(engine)),
            ("count", Random(34), 20, "count FILE", Question::Count(engine)),
            ("check", EASY, 200, "check FILE", Question::Check(engine)),
        ]
        .map(|(job, input, size, command, question)| {
            let command = format!("{command} --engine {name}");
            case(&format!("engine {name},"), (job, input, size, &command, question))
        })
    });
    cases.collect()
}

/// `check` on easy puzzles is the least work that a reader can be given.
#[rustfmt::skip]
fn readers() -> Vec<Case> {
    const PACKED: &str = "#########";
    const SPACED: &str = "# # # # # # # # #";
    const COMMAS: &str = "#,#,#,#,#,#,#,#,#";
    const RULE: &str = "+-------+-------+-------+\n";
    let new = Spelling::new;
    let spellings = [
        ("one a line",       Spelling::LINE),
        ("UTF-16",           Spelling { utf16: true, ..Spelling::LINE }),
        ("among remarks",    new(["", "00a1f3 ", "", "  7.5 (hard)\n"], PACKED, "0")),
        ("judge's rows",     new(["", "", "\n", "\n\n"], SPACED, "0")),
        ("spaced rows",      new(["", "", "\n", "\n\n"], SPACED, ".")),
        ("bare rows",        new(["", "", "\n", "\n\n"], PACKED, ".")),
        ("Project Euler",    new(["", "Grid 07\r\n", "\r\n", "\r\n"], PACKED, "0")),
        ("ASCII frames",     new(["", RULE, "\n", "\n\n"], "| # # # | # # # | # # # |", ".")),
        ("box drawing",      new(["", "", "\n", "\n\n"], "│ # # # │ # # # │ # # # │", "·")),
        ("81 numbers",       new(["", "", " ", "\n"], SPACED, "0")),
        ("CSV sheets",       new(["", "", "\n", "\n\n"], COMMAS, "0")),
        ("CSV of 81 fields", new(["", "", ",", "\n"], COMMAS, "0")),
        ("CSV table",        new(["id,puzzle,level\n", "4,", "", ",easy\n"], PACKED, ".")),
        ("JSON strings",     new(["", "{\"puzzle\":\"", "", "\"}\n"], PACKED, ".")),
        ("JSON lists",       new(["", "[[", "],[", "]]\n"], COMMAS, "0")),
    ];
    spellings.map(|(name, spelling)| case("read", (name, Easy(spelling), 1000, "check FILE", CHECK))).into()
}

/// Each format on the job that gives it the most to print for the least search.
#[rustfmt::skip]
fn formats() -> Vec<Case> {
    use Question::*;
    let generate = "generate --count SIZE --seed SEED";
    let jobs: [(Line, &[&str]); _] = [
        (("best",      EASY,       1000, "FILE",                   BEST),      &["line", "grid", "json"]),
        (("list",      Single(10), 10_000, "list FILE --limit SIZE", ListUpTo), &["score", "grid", "json"]),
        (("count",     EASY,       3000, "count FILE",             COUNT),     &["json"]),
        (("check",     EASY,       3000, "check FILE",             CHECK),     &["json"]),
        (("histogram", Random(34),  100, "histogram FILE",         Histogram), &["line", "json"]),
        (("generate",  Single(0),   300, generate, Generate { unique: false }), &["judge", "grid", "json"]),
    ];
    let formatted = |(job, input, size, command, question): Line, format: &str| {
        let command = format!("{command} --format {format}");
        case(&format!("format {format},"), (job, input, size, &command, question))
    };
    let serial = jobs.into_iter().flat_map(|(job, formats)| formats.iter().map(move |format| formatted(job, format)));
    // A picture is of one puzzle, so there is nothing to scale.
    let pictures = [("best", Single(30), 1, "FILE", BEST), ("histogram", Single(30), 1, "histogram FILE", Histogram)];
    serial.chain(pictures.map(|job| Case { sizes: [1; 3], growth: 1.0, ..formatted(job, "svg") })).collect()
}

#[rustfmt::skip]
fn covers() -> Vec<Case> {
    use CoverQuestion::*;
    let first = ("cover FILE --limit 1", First);
    let list = ("cover FILE --limit SIZE", ListUpTo);
    let json = ("cover FILE --limit SIZE --format json", ListUpTo);
    let count_up_to = ("cover FILE --count --limit SIZE", ListUpTo);
    let count = ("cover FILE --count", Count { threads: 1 });
    let count_on_two = ("cover FILE --count --threads 2", Count { threads: 2 });
    let count_part = ("cover FILE --count --part 1/4", CountPart(4));
    let cheapest = ("cover FILE --min-cost", Cheapest);
    let top = ("cover FILE --min-cost --top SIZE", Top);

    let tiling = Cover(|_, seed| priced(dominoes(8, 8), seed));
    let forced = Cover(|size, seed| independent(size, 1, seed));
    let deep = Cover(|size, seed| independent(size, 2, seed));
    let wide = Cover(|size, seed| independent(1, size, seed));
    let tenfold = [
        ("list",                   tiling, 5000, list),
        ("list, JSON",             tiling, 5000, json),
        ("list, colours",          Cover(|_, seed| word_squares(4, 600, seed)), 500, list),
        ("count --limit",          tiling, 5000, count_up_to),
        ("cheapest, assignment",   Cover(assignment), 100, cheapest),
        ("cheapest, partitioning", Cover(|size, seed| partitioning(12, size, seed)), 300, cheapest),
        ("cheapest, strip",        Cover(|size, seed| priced(dominoes(size, 4), seed)), 4, cheapest),
        ("top",                    tiling, 200, top),
        ("forced, first",          forced, 1000, first),
        ("forced, count",          forced, 1000, count),
        ("forced, cheapest",       forced, 1000, cheapest),
        ("deep, first",            deep, 1000, first),
        ("deep, cheapest",         deep, 1000, cheapest),
        ("wide, list",             wide, 2000, list),
        ("wide, count",            wide, 2000, count),
        ("wide, cheapest",         wide, 2000, cheapest),
        ("wide, top",              wide, 2000, top),
        ("long options, count",    Cover(long_options), 1000, count),
        ("long options, cheapest", Cover(long_options), 1000, cheapest),
    ];
    let cover = |(name, input, size, (command, question))| case("cover", (name, input, size, command, Question::Cover(question)));
    // 13 queens have 27.5 times the solutions of 11.
    let searches = [("count, queens", count), ("count, 2 threads", count_on_two), ("count --part", count_part)]
        .map(|(name, job)| Case { sizes: [9, 11, 13], growth: 27.5, ..cover((name, Cover(|size, _| queens(size)), 0, job)) });
    // Ten times the size means ten times the sums, each with ten times the digits.
    let long_sums = [("count, remembered", Cover(|size, _| dominoes(size, 4)), 20, count), ("deep, count", deep, 1000, count)]
        .map(|row| Case { growth: 100.0, ..cover(row) });
    searches.into_iter().chain(long_sums).chain(tenfold.map(cover)).collect()
}
