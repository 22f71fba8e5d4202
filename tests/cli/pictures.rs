//! SVG documents, and colour.

use roxmltree::Document;

use crate::support::*;

/// The text of the elements of one class.
fn texts(svg: &str, class: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let nodes = document.descendants().filter(|node| node.attribute("class") == Some(class));
    nodes.filter_map(|node| node.text()).collect()
}

#[test]
fn the_board_tells_clues_from_filled_digits() {
    let svg = answers("--format svg", FIRST);
    let line = answers("--format line", FIRST);
    let filled = FIRST.chars().zip(line[5..].chars()).filter(|&(clue, _)| clue == '0');
    assert_eq!(texts(&svg, "clue"), FIRST.replace('0', ""));
    assert_eq!(texts(&svg, "filled"), filled.map(|(_, digit)| digit).collect::<String>());
    assert!(svg.contains(">Score: 2829<"));
    assert_eq!(texts(&answers("--format svg", &clash()), "clue"), "55");

    let args = "--format svg --minimize --exhaustive --time-limit 0.1";
    let unproved = answers_with_code(3, args, &empty_grid());
    assert!(unproved.contains("Score: ≤ 2") && texts(&unproved, "filled").len() == 81);
}

#[test]
fn the_chart_has_a_bar_for_each_score() {
    for puzzle in [SECOND, &clash()] {
        let svg = answers("histogram --format svg", puzzle);
        let document = Document::parse(&svg).unwrap();
        let titles = document.descendants().filter(|node| node.has_tag_name("title")).skip(1);
        let bars = titles.map(|title| title.text().unwrap().replace(':', "") + "\n");
        assert_eq!(bars.collect::<String>(), answers("histogram", puzzle));
    }
}

#[test]
fn a_second_puzzle_is_refused_before_anything_is_drawn() {
    let folder = Folder::with(&[("one", FIRST), ("two", &format!("{FIRST}\n{SECOND}\n"))]);
    for args in ["--format svg two", "--format svg one one", "histogram --format svg two"] {
        fails(&mut folder.command(args), "", "more than one puzzle");
    }
}

#[test]
fn the_manuals_picture_is_current() {
    let svg = answers("--format svg", include_str!("../../examples/puzzles/sample.txt"));
    assert!(svg == include_str!("../../docs/board.svg"));
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let coloured = |no_color| {
        let mut command = command("--format grid");
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color).write_stdin(FIRST);
        command.assert().success().get_output().stdout.contains(&0x1b)
    };
    assert!(coloured("") && !coloured("1"));
}
