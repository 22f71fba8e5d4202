use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

/// Every link of every node, hidden or not, with the list of each item.
fn picture<L: Layout>(
    links: &mut Links<L>,
    table: &Table,
) -> impl PartialEq + std::fmt::Debug + use<L> {
    let arena = &links.arena;
    let nodes =
        (0..table.item_count()).chain(table.options().flat_map(|option| arena.nodes_of(option)));
    let pointers: Vec<_> = nodes.map(|node| (arena.up(node), arena.down(node))).collect();
    // Covering the items in turn, shortest first, reads out every length.
    let mut lengths = Vec::new();
    while let Some((item, length)) = links.arena.shortest() {
        links.arena.cover(item);
        lengths.push((item, length));
    }
    lengths.iter().for_each(|&(item, _)| links.arena.uncover(item));
    (pointers, lengths, links.chosen.clone())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn undoing_restores_the_arena_exactly(
        options in prop::collection::vec(prop::array::uniform4(0..6u32), 1..60),
        moves in prop::collection::vec((any::<Index>(), 0..3), 1..12),
    ) {
        let mut table = Table::default();
        table.reset(24);
        for option in options {
            table.push(&[0, 1, 2, 3].map(|k| ItemId(6 * k + option[k as usize])), 0);
        }
        let mut links = Links::<Quads>::default();
        links.load(&table);

        let mut history = Vec::new();
        for (pick, kind) in moves {
            let live: Vec<_> = table.options().filter(|&option| links.is_live(option)).collect();
            if live.is_empty() {
                break;
            }
            let (option, before) = (*pick.get(&live), picture(&mut links, &table));
            let mark = links.mark();
            match kind {
                0 => links.take(option),
                1 => links.hide(option),
                _ => links.open(table.items_of(option)[0], &mut Vec::new()),
            }
            prop_assert!(!links.is_live(option));
            prop_assert_ne!(&picture(&mut links, &table), &before);
            history.push((mark, before));
        }
        for (mark, before) in history.into_iter().rev() {
            links.undo(mark);
            prop_assert_eq!(picture(&mut links, &table), before);
        }
    }
}
