//! Files of each family, with what surrounds their puzzles.

use crate::support::*;

#[test]
fn one_puzzle_a_line_among_other_text() {
    let texts = [
        format!("# 2 puzzles\n2\n{FIRST}\n// easy\n\n{SECOND}"),
        format!("1. {FIRST}\n2) {SECOND} # 26 clues\n"),
        format!("1\n{FIRST}\n2\n{SECOND}\n"),
        format!("Puzzle 1: {FIRST} ED=1.2/1.2/1.2\n[2] {SECOND};gsf;2009-01-02\n"),
        format!("2024-03-01\n{}\n{FIRST}\n{}\n{SECOND}\n", "-".repeat(81), "*".repeat(81)),
        format!("{FIRST} {SECOND}\n"),
        format!("{FIRST}\n1.5\n{SECOND}\n10.25\n"),
        format!("?p={FIRST}&level=1\n{}", rows(SECOND, "0", "").trim().replace('\n', "|")),
        format!("No. 1: {}\n{} (hard, 3 min)", join(FIRST, "0", " "), join(SECOND, ".", " ")),
        [(FIRST, ";"), (SECOND, " ")]
            .map(|(puzzle, between)| rows(puzzle, "0", ",").trim().replace('\n', between) + "\n")
            .concat(),
        format!("2829 {FIRST}\n-1\n>=2852 {SECOND}\n"),
        format!("https://example.org/?p={FIRST}\n\"{SECOND}\",\n"),
        format!("{}\n{}\n", rows(FIRST, "0", "").replace('\n', ","), join(SECOND, "_", "")),
    ];
    texts.iter().for_each(|text| reads(text, &[FIRST, SECOND]));
}

#[test]
fn a_solution_is_skipped_only_where_it_is_marked() {
    reads(format!("{OPEN}:1:{SOLVED}\n{SOLVED},{OPEN}\n"), &[OPEN, OPEN]);
    reads(format!("Puzzle: {OPEN}\nSolution: {SOLVED}\n"), &[OPEN]);
    reads(format!("{}Solution:\n{}", judge(OPEN), judge(SOLVED)), &[OPEN]);
    reads(format!("{}\n{}", judge(OPEN), judge(SOLVED)), &[OPEN, SOLVED]);
    reads(format!("{OPEN}\n{SOLVED}\n"), &[OPEN, SOLVED]);
    let (open, solved) = (join(OPEN, "0", ","), join(SOLVED, "", ","));
    reads(format!("{open},{solved}\n[{open}] [{solved}]\n"), &[OPEN, OPEN]);
    reads(format!("7,\"[{open}]\",\"[{solved}]\"\n"), &[OPEN]);
    reads(format!("[{open}]\n[{solved}]\n"), &[OPEN, SOLVED]);
    reads(format!(r#"{{"{OPEN}": "{SOLVED}", "{FIRST}": 2829}}"#), &[OPEN, FIRST]);
}

#[test]
fn sections_moves_and_pencil_marks() {
    let (puzzle, state) = (rows(FIRST, ".", ""), rows(SECOND, ".", ""));
    reads(format!("#A me\n[Puzzle]\n{puzzle}[State]\n{state}[Extra]\n1,23,,\n"), &[FIRST]);
    reads(format!("[Easy]\n{puzzle}[Answer]\n{state}[Hard]\n{state}"), &[FIRST, SECOND]);
    reads(format!("{puzzle}\nI001\nE450023\nE4500231\n"), &[FIRST]);
    let marks = lines(FIRST, |_, row| format!("| {} |", join(row, "2356", "  ")));
    reads(format!("{puzzle}\n{marks}"), &[FIRST]);
    refuses(format!("{state}\n{marks}"), &[SECOND], "line 11: \"2356\" is not a number");
}

#[test]
fn counts_titles_and_stray_blank_lines() {
    let (first, second) = (judge(FIRST), judge(SECOND));
    for head in [
        "2\n",
        "9 9\n",
        "9x9\n",
        "3x3\n",
        "*** 1 ***\n",
        "2024-03-01 10:11:12\n",
        "No. 1234567\n",
        "[1](https://example.org)\n",
        "\n17\n\n",
        "Week 12 (easy)\n",
        "--- Puzzle 1 ---\n",
        "```text\n",
    ] {
        reads(format!("{head}{first}{second}"), &[FIRST, SECOND]);
    }
    reads(format!("{}\n{}\n{second}", &first[..36], &first[36..]), &[FIRST, SECOND]);
    reads(lines(FIRST, |index, row| format!("{} # row {index}", join(row, "0", " "))), &[FIRST]);
    reads(first.replace('\n', "\\\n") + &second.replace('\n', "<br>\n"), &[FIRST, SECOND]);
    reads(judge(SOLVED).repeat(2), &[SOLVED, SOLVED]);
    reads(rows(SOLVED, "", ",").repeat(2), &[SOLVED, SOLVED]);
}

#[test]
fn dashes_are_rules_unless_they_are_the_blanks() {
    let rule = "---------\n";
    let text = rows(FIRST, ".", "");
    reads(
        format!("{rule}{}{rule}{}{rule}{}{rule}", &text[..30], &text[30..60], &text[60..]),
        &[FIRST],
    );
    let topless = format!(".........{}", &FIRST[9..]);
    reads(rows(&topless, "-", ""), &[&topless]);
    let (dashes, empty) = ("-".repeat(81), ".".repeat(81));
    reads(format!("{dashes}\n{}\n{dashes}\n", join(FIRST, "-", "")), &[&empty, FIRST, &empty]);
}

#[test]
fn row_and_column_labels() {
    let labelled = |label: fn(usize) -> String, between: &str, blank: &str| {
        lines(FIRST, |index, row| label(index) + between + &join(row, blank, between))
    };
    let letter = |index| char::from(b'A' + index as u8).to_string();
    let texts = [
        format!("  1 2 3 4 5 6 7 8 9\n{}", labelled(letter, " ", ".")),
        format!("  A B C D E F G H I\n{}", labelled(|index| (index + 1).to_string(), " ", "0")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled(|index| index.to_string(), ",", "0")),
        format!(",c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", labelled(|i| format!("r{}", i + 1), ",", "")),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows(FIRST, "0", ",")),
        format!("1 2 3 4 5 6 7 8 9\n{}", judge(FIRST)),
        format!(
            "|1|2|3|4|5|6|7|8|9|\n{}|\n{}",
            "|:-:".repeat(9),
            lines(FIRST, |_, row| format!("|{}|", join(row, "", "|")))
        ),
        format!(
            "{}|\n{}|\n{}",
            "|   ".repeat(9),
            "|---".repeat(9),
            lines(FIRST, |_, row| format!("| {} |", join(row, " ", " | ")))
        ),
    ];
    texts.iter().for_each(|text| reads(text, &[FIRST]));
}

#[test]
fn sheets_with_margins() {
    let empty = ",,,,,,,,\n";
    for blank in ["", "0"] {
        let (first, second) = (rows(FIRST, blank, ","), rows(SECOND, blank, ","));
        reads(format!("Week 1{empty}{empty}{first}{empty}{second}{empty}"), &[FIRST, SECOND]);
        reads(format!("sep=,\n{}", first.replace('\n', ",\n")), &[FIRST]);
        reads(lines(FIRST, |_, row| format!(",,{}", join(row, blank, ","))), &[FIRST]);
    }
    reads(rows(FIRST, "", ",").replace('1', "1.0"), &[FIRST]);
    let wide = format!("{}\n", ",".repeat(80));
    reads(format!("Week 1{wide}{wide}{}\n{wide}", join(FIRST, "", ",")), &[FIRST]);
    let numbered = lines(FIRST, |index, row| format!("{},{},", index + 1, join(row, "", ",")));
    reads(format!("Week 1,,{empty},,{empty},1,2,3,4,5,6,7,8,9,\n{numbered}"), &[FIRST]);
    reads(lines(FIRST, |_, row| format!("\"{}\"", join(row, "", "\"\t\""))), &[FIRST]);
    let hollow = format!(".........{}.........", &FIRST[9..72]);
    reads(rows(&hollow, "", ","), &[&hollow]);
    refuses(format!("{empty}{}", rows(&hollow, "", ",")), &[], "line 1: cannot tell");
}

#[test]
fn tables_with_a_puzzle_column() {
    let names: String = (1..=81).map(|cell| format!(",c{cell}")).collect();
    let texts = [
        format!("puzzle,level\n{OPEN},\"very\neasy\",\n{FIRST},hard,\n"),
        format!("Solved;Problem\n{SOLVED};{OPEN}\n{SOLVED};{FIRST}\n"),
        format!(
            "\"id\",\"quiz\",\"note\"\n1,\"{OPEN}\",\"a, \"\"b\"\"\nc\"\n2,{FIRST},\nTotal,,\n"
        ),
        format!("| puzzle | answer |\n|---|---|\n| {OPEN} | {SOLVED} |\n| {FIRST} | |\n"),
        format!("id{names}\n7,{}\n8,{}\n", join(OPEN, "0", ","), join(FIRST, "", ",")),
        format!("puzzle,id\n\"{}\",1\n\"[{}]\",2\n", judge(OPEN), join(FIRST, "0", ", ")),
    ];
    texts.iter().for_each(|text| reads(text, &[OPEN, FIRST]));
}

#[test]
fn json_and_source_code() {
    let list =
        |puzzle| format!("[{}]", lines(puzzle, |_, row| format!("[{}],", join(row, "0", ","))));
    let (open, solved, first) = (list(OPEN), list(SOLVED), list(FIRST));
    let texts = [
        format!(r#"[{{"solution":{solved},"puzzle":{open},"size":[9,9]}},{{"grid":{first}}}]"#),
        format!("{{\"puzzle\":\"{OPEN}\",\"score\":1,\"grid\":\"{SOLVED}\"}}\n[\"{FIRST}\"]"),
        format!(r#"{{"grid":"{SOLVED}","name":"a #1 [\"b","puzzle":"{OPEN}","next":"{FIRST}"}}"#),
        format!(r#"{{"easy":[{open}],"hard":{:?}}}"#, rows(FIRST, ".", "")),
        format!("a = np.array({open}, dtype=int)  # one\nsolution = {solved}\nb = {first};"),
        format!("int a[9][9] = {open};\n{first}").replace('[', "{").replace(']', "}"),
        format!("1 {open} easy@problem(2, {first}).").replace('\n', "").replace('@', "\n"),
        format!("{open}\n{first}").replace('7', "np.int64(7)"),
        format!("{open}\n{first}").replace('[', "(").replace(']', ")"),
    ];
    texts.iter().for_each(|text| reads(text, &[OPEN, FIRST]));
}

#[test]
fn encodings_and_line_ends() {
    let text = format!("Grille n° 1\n{}", judge(FIRST));
    let marked = format!("\u{feff}{text}");
    reads(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &[FIRST]);
    reads(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), &[FIRST]);
    reads(marked.repeat(2), &[FIRST, FIRST]);
    reads([b"Grille n\xb0 1\n", judge(FIRST).as_bytes()].concat(), &[FIRST]);
    reads(text.replace('\n', "\r"), &[FIRST]);
    reads(text.replace('\n', "\r\n") + "\x1a", &[FIRST]);
    reads(text.replace('7', "\x1b[1;31m７\x1b[0m"), &[FIRST]);
}

#[test]
fn an_ellipsis_is_three_blanks() {
    let text = format!("{FIRST}\n{}", rows(SECOND, ".", ""));
    reads(text.replace("...", "…"), &[FIRST, SECOND]);
}

#[test]
fn rows_framed_by_hashes_or_quoted() {
    for (left, bar, right) in [("", " # ", ""), ("# ", " # ", " #"), ("> ", " | ", "")] {
        let grid = lines(FIRST, |index, row| {
            let boxes = [0, 3, 6].map(|at| join(&row[at..at + 3], ".", " "));
            let rule = if index % 3 == 2 { format!("\n{}", "#".repeat(21)) } else { String::new() };
            format!("{left}{}{right}{rule}", boxes.join(bar))
        });
        reads(grid.repeat(3), &[FIRST; 3]);
    }
}

#[test]
fn a_header_above_nine_rows_of_which_one_is_empty() {
    let rule = "|:-:".repeat(9) + "|\n";
    for row in 0..9 {
        let hollow = format!("{}.........{}", &FIRST[..9 * row], &FIRST[9 * row + 9..]);
        for labels in ["1,2,3,4,5,6,7,8,9", "0,1,2,3,4,5,6,7,8"] {
            let sheet = format!("{labels}\n{}", rows(&hollow, "", ","));
            match row {
                8 => refuses(sheet, &[], "line 10: cannot tell"),
                _ => reads(format!("{sheet}\n{sheet}"), &[&hollow, &hollow]),
            }
        }
        let markdown =
            |cells: &str| lines(cells, |_, row| format!("| {} |", join(row, " ", " | ")));
        for header in ["123456789", "........."] {
            let table = markdown(header) + &rule + &markdown(&hollow);
            reads(format!("{table}\n{table}"), &[&hollow, &hollow]);
        }
        reads(markdown(&hollow[..9]) + &rule + &markdown(&hollow[9..]), &[&hollow]);
    }
    reads(rows(SOLVED, "", ",") + ",,,,,,,,\n", &[SOLVED]);
}

#[test]
fn rows_in_a_long_python_string() {
    let (open, solved) = (rows(OPEN, "0", ""), rows(SOLVED, "", ""));
    let text = format!("a = '''{}'''\nsolution = '''{solved}'''\n", open.trim());
    reads(text.replace('\'', "\""), &[OPEN]);
    reads(format!("{text}b='''{}'''", judge(FIRST)), &[OPEN, FIRST]);
}
