//! Each link leads to a file, and to a heading in it. Other sites are not asked.

use std::path::Path;

use crate::page::{Page, checkout, manual};

fn dead_links(page: &Page) -> Vec<String> {
    let text = page.prose.join("\n");
    let outside_code: String = text.split('`').step_by(2).collect();
    let inline = outside_code.split("](").skip(1);
    let defined = page.prose.iter().filter(|it| it.starts_with('['));
    let targets = (inline.filter_map(|it| it.split(')').next()))
        .chain(defined.filter_map(|it| Some(it.split_once("]: ")?.1)));
    let is_alive = |target: &str| {
        let (name, heading) = target.split_once('#').unzip();
        let file = match name.unwrap_or(target) {
            "" => return heading.is_some_and(|it| has_heading(page, it)),
            name => checkout().join(&page.path).with_file_name(name),
        };
        file.exists() && heading.is_none_or(|it| has_heading(&Page::read(&file), it))
    };
    let dead = targets.filter(|it| !it.starts_with("https://") && !is_alive(it));
    dead.map(|it| format!("{}: {it}", page.path.display()))
        .collect()
}

fn has_heading(page: &Page, anchor: &str) -> bool {
    let mut headings = page.prose.iter().filter(|it| it.starts_with('#'));
    headings.any(|it| {
        let words = it.trim_start_matches('#').trim().to_lowercase();
        let is_dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
        words.replace(is_dropped, "").replace(' ', "-") == anchor
    })
}

#[test]
fn no_link_is_dead() {
    let mut pages = manual();
    pages.push(Page::read(&checkout().join("CHANGELOG.md")));
    let dead: Vec<String> = pages.iter().flat_map(dead_links).collect();
    assert!(dead.is_empty(), "{dead:#?}");
}

#[test]
fn a_missing_file_or_heading_is_a_dead_link() {
    let text = "# `a`, b\n[1](#a-b) [2](#b) [`3`](../LICENSE) [4](LICENSE) [5](../README.md#none)";
    let dead = dead_links(&Page::new(Path::new("docs/a.md"), text));
    let expected = ["#b", "LICENSE", "../README.md#none"];
    assert_eq!(dead, expected.map(|it| format!("docs/a.md: {it}")));
}
