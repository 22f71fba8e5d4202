//! Answers as pictures. Each function appends one whole SVG document.

mod board;
mod chart;

pub use board::board;
pub use chart::histogram;

const INK: &str = "#1f2933";
const FAINT_INK: &str = "#66727f";
const FONTS: &str = "'Helvetica Neue', Helvetica, Arial, 'DejaVu Sans', sans-serif";

/// Opens a document on a white card, which reads well on a dark page too, and heads it.
fn begin(out: &mut Vec<u8>, width: usize, height: usize, heading: &str) {
    let heading = heading.replace(">=", "≥ ").replace("<=", "≤ ");
    put!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="{FONTS}" text-anchor="middle" fill="{INK}">
<title>{heading}</title>
<rect width="{width}" height="{height}" rx="12" fill="white"/>
<text x="{}" y="42" font-size="{}" font-weight="bold">{heading}</text>
"#,
        width / 2,
        fitting_size(&heading, width - 48, 22),
    );
}

fn end(out: &mut Vec<u8>) {
    put!(out, "</svg>\n");
}

/// A font size, up to `most`, at which `text` fits in `width`: a character is about ⅔ em wide.
fn fitting_size(text: &str, width: usize, most: usize) -> usize {
    most.min(width * 3 / 2 / text.chars().count().max(1))
}
