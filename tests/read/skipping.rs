//! Comments, banners, solutions and other columns are skipped, and what only looks like them is read.

use crate::support::*;

#[test]
fn records_and_numbering_that_start_like_comments() {
    let texts = [
        format!("name;puzzle\nx;{FIRST}\n;{SECOND}\n"),
        format!("name;puzzle\n;{FIRST}\n; a remark\n;{SECOND}\n"),
        format!("x;{FIRST}\n;{SECOND}\n"),
        format!("name,puzzle\nx,{FIRST}\n#2,{SECOND}\n"),
        format!("name,puzzle\n\"#x\",{FIRST}\n# one, two\ny,{SECOND}\n"),
        format!("#,puzzle,state\n1,{FIRST},{OPEN}\n2,{SECOND},{OPEN}\n"),
        format!("#1 {FIRST}\n#2: {}\n", join(SECOND, "0", " ")),
        format!("{FIRST}\n#20240301. {SECOND} hard\n"),
    ];
    texts.iter().for_each(|text| reads(text, &[FIRST, SECOND]));
}

#[test]
fn a_puzzle_may_be_commented_out() {
    for mark in ["#", "# ", "###", ";", "; ", "//", "% "] {
        for between in ["", " "] {
            let one_line = join(OPEN, "0", between);
            reads(format!("{FIRST}\n{mark}{one_line}\n{SECOND}\n"), &[FIRST, SECOND]);
            let grid = lines(OPEN, |_, row| format!("{mark}{}", join(row, "0", between)));
            reads(format!("{grid}{}", judge(FIRST)), &[FIRST]);
        }
        reads(format!("puzzle,grid\n{mark}{OPEN},{SOLVED}\n{FIRST},\n"), &[FIRST]);
    }
}

#[test]
fn banners_are_not_grids_with_unknown_blanks() {
    for mark in ["#", "=", "+", "~"] {
        let (short, long) = (mark.repeat(3), mark.repeat(40));
        for banner in [
            format!("{0}\n{short} 123 {short}\n{0}\n", mark.repeat(9)),
            format!("{0}\n{long} 1 {long}\n{0}\n", mark.repeat(81)),
        ] {
            reads(format!("{banner}{FIRST}\n").repeat(5), &[FIRST; 5]);
        }
    }
}

#[test]
fn dated_comments_are_not_rows() {
    reads("#20240105\n".repeat(9) + FIRST, &[FIRST]);
}

#[test]
fn a_puzzle_column_is_read_alone() {
    let (mask, link) = ("10".repeat(41), format!("https://example.org/?p={SECOND}"));
    for other in [&mask[1..], &mask[8..], FIRST, SOLVED, &link, "4.6e+68"] {
        reads(format!("puzzle,extra\n{FIRST},{other}\n"), &[FIRST]);
    }
    reads(format!("easy,hard\n{FIRST},{SECOND}\n"), &[FIRST, SECOND]);
    reads(format!("id,puzzle\n1,=\"{}\"\n", join(SECOND, "0", "")), &[SECOND]);
}

#[test]
fn a_record_or_a_remark_may_be_commented_out() {
    let texts = [
        format!("name,puzzle\na,{FIRST}\n# b,{OPEN}\nc,{SECOND}\n"),
        format!("a;{FIRST}\n; old {OPEN}\nc;{SECOND}\n"),
        format!("1 {FIRST}\n#2 {OPEN}\n3 {SECOND}\n"),
        format!("{FIRST}\n#17 clues, too slow: {OPEN}\n{SECOND}\n"),
    ];
    texts.iter().for_each(|text| reads(text, &[FIRST, SECOND]));
    let band = |index: usize| if index.is_multiple_of(3) { "# current band\n" } else { "" };
    reads(lines(FIRST, |index, row| format!("{}{row}", band(index))), &[FIRST]);
}

#[test]
fn a_large_number_is_not_always_a_rounded_puzzle() {
    reads(format!("Search space: 1.97e+77\n{FIRST},4.6e+68\n"), &[FIRST]);
    reads(format!("{{'space': 4.6e+38, 'puzzle': '{FIRST}', 'nodes': 1e+70}}"), &[FIRST]);
}

#[test]
fn solutions_under_headings_and_at_the_end_of_a_booklet() {
    let (open, first, solved) = (judge(OPEN), judge(FIRST), judge(SOLVED));
    reads(format!("# Puzzle\n{OPEN}\n# Solution\n{SOLVED}\n"), &[OPEN]);
    reads(format!("## One\n```text\n{open}```\n## Solution\n\n```text\n{solved}```\n"), &[OPEN]);
    reads(format!("{}## Answer\n{solved}", rows(OPEN, "", ",")), &[OPEN]);
    reads(format!("Puzzle 1\n{open}Puzzle 2\n{first}Solution 1\n{solved}"), &[OPEN, FIRST]);
    reads(format!("{FIRST}\n# already solved\n{SOLVED}\n"), &[FIRST, SOLVED]);
    reads(format!("{OPEN}\n# Solution\n# Puzzle 2\n{SOLVED}\n"), &[OPEN, SOLVED]);
    reads(format!("# Solution\n{OPEN}\n{SOLVED}\n"), &[OPEN, SOLVED]);
}

#[test]
fn a_pair_of_a_puzzle_and_its_solution() {
    let pair = format!("'{OPEN}', '{SOLVED}'");
    reads(format!("({pair})\n[7, {pair}]\n"), &[OPEN, OPEN]);
    reads(format!("{{'data': [[{pair}], [\n'{OPEN}',\n'{SOLVED}'\n]]}}"), &[OPEN, OPEN]);
    reads(format!("[{pair}, '{FIRST}']"), &[OPEN, SOLVED, FIRST]);
    reads(format!("{{'puzzles': [{pair}]}}"), &[OPEN, SOLVED]);
    reads(format!("[\n'{OPEN}',\n'{SOLVED}'\n]"), &[OPEN, SOLVED]);
}
