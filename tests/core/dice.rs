//! Seeded and real dice.

use turnwright::dice::{Dice, Rng};
use turnwright::{DiceSource, Language};

fn seeded(seed: &str) -> Dice {
    Dice::new(DiceSource::Seed(seed.into()), Language::En)
}

fn real(rolls: &[u32]) -> Dice {
    Dice::new(DiceSource::Rolls(rolls.into()), Language::En)
}

fn throw(dice: &mut Dice, name: &str, count: usize) -> Vec<u32> {
    let mut stream = dice.stream(name);
    (0..count).map(|_| stream.roll(6, &"").unwrap()).collect()
}

#[test]
fn a_stream_depends_on_its_seed_and_name_alone() {
    let alone = throw(&mut seeded("1"), "F7", 20);
    let mut dice = seeded("1");
    assert_ne!(throw(&mut dice, "F8", 20), alone);
    assert_eq!(throw(&mut dice, "F7", 20), alone);
    assert_ne!(throw(&mut seeded("2"), "F7", 20), alone);
}

#[test]
fn every_face_comes_up_as_often() {
    let rolls = throw(&mut seeded("1"), "fair", 6000);
    let off = |face| rolls.iter().filter(|roll| **roll == face).count() as f64 - 1000.0;
    // The 99.9% point of chi-squared with five degrees of freedom.
    assert!((1..=6).map(|face| off(face).powi(2) / 1000.0).sum::<f64>() < 20.5);
}

#[test]
fn a_large_bound_does_not_favour_small_numbers() {
    // Taking a remainder without rejection would put half of these in the lowest third.
    let mut rng = Rng::from_seed("1", "bias");
    let low = (0..3000).filter(|_| rng.below(3 << 30) < 1 << 30).count();
    assert!((900..1100).contains(&low), "{low}");
}

#[test]
fn real_dice_are_used_in_turn_and_asked_for_when_they_run_out() {
    let mut dice = real(&[3, 5]);
    assert_eq!([throw(&mut dice, "F7", 1), throw(&mut dice, "F8", 1)], [[3], [5]]);
    let error = dice.stream("F9").described("F9".into()).roll(20, &"to hit").unwrap_err();
    assert_eq!(
        (error.code, error.sides, error.purpose.as_deref()),
        ("roll-needed", Some(20), Some("F9: to hit"))
    );
    assert_eq!(dice.finish(), Ok(()));
}

#[test]
fn a_real_die_out_of_range_or_left_over_is_refused() {
    for roll in [0, 7] {
        let error = real(&[roll]).stream("F7").roll(6, &"").unwrap_err();
        assert_eq!((error.code, error.path.as_str()), ("roll-out-of-range", "rolls[0]"));
    }
    let mut dice = real(&[1, 2]);
    throw(&mut dice, "F7", 1);
    let error = dice.finish().unwrap_err();
    assert_eq!((error.code, error.path.as_str()), ("rolls-left-over", "rolls[1]"));
}

#[test]
fn each_die_of_a_drawn_order_picks_among_those_still_waiting() {
    for (rolls, wanted) in
        [([1, 1], "abc"), ([1, 2], "acb"), ([2, 1], "bac"), ([2, 2], "bca"), ([3, 1], "cab"), ([3, 2], "cba")]
    {
        let mut items = *b"abc";
        assert_eq!(real(&rolls).stream("").draw_order(&mut items, &"").unwrap(), rolls);
        assert_eq!(items, wanted.as_bytes());
    }
    assert!(real(&[1, 3]).stream("").draw_order(&mut [0; 3], &"").is_err());
    assert_eq!(real(&[]).stream("").draw_order(&mut [0], &""), Ok(vec![]));
}
