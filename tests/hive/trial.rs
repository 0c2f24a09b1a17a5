use serde_json::json;
use std::time::Instant;
use turnwright::games::hive::Hive;
use turnwright::turns::*;
use turnwright::*;
#[test]
#[ignore]
fn trial() {
    let var = |k: &str, d: &str| std::env::var(k).unwrap_or(d.into());
    let (a, b): (u32, u32) = (var("A", "0").parse().unwrap(), var("B", "4").parse().unwrap());
    let levels: Vec<Level> =
        var("L", "sp").chars().map(|c| if c == 's' { Level::Strong } else { Level::Plain }).collect();
    let show: u32 = var("SHOW", "0").parse().unwrap();
    let every: u32 = var("EVERY", "999").parse().unwrap();
    for g in a..b {
        let names: Vec<String> = (0..levels.len())
            .map(|i| ["Rome", "Troy", "Ur", "Kush", "Tyre", "Thebes"][i].to_string())
            .collect();
        let rules = if var("RT", "") != "" {
            json!({"tables": crate::common::tables::random_tables("hive", &format!("r{g}"))})
        } else {
            serde_json::from_str(&var("RULES", "{}")).unwrap()
        };
        let v = crate::common::call(
            "newGame",
            &[
                json!({"game":"hive","seed":format!("t{g}"),"houseRules":rules,"players":names.iter().map(|n| json!({"name":n})).collect::<Vec<_>>()}),
            ],
        );
        let mut s: State<Hive> = serde_json::from_value(v).unwrap();
        let level = |i: usize| levels[(i + g as usize) % levels.len()];
        let (mut worst, mut log, mut lines, t0) = (0.0f64, String::new(), 0, Instant::now());
        while s.outcome.is_none() && s.turn <= var("T", "80").parse().unwrap() {
            let subs: Vec<Submission> = names
                .iter()
                .enumerate()
                .map(|(i, n)| {
                    let t = Instant::now();
                    let orders = suggest_orders_at(level(i), &s, n, "x", None).unwrap();
                    if level(i) == Level::Strong {
                        worst = worst.max(t.elapsed().as_secs_f64());
                        lines = lines.max(orders.lines().count());
                        if s.turn == show {
                            for idea in hint(&s, n, "x", None).unwrap() {
                                println!("# {}\n{}", idea.why, idea.orders);
                            }
                        }
                    }
                    Submission { player: n.clone(), orders }
                })
                .collect();
            if s.turn % 10 == 0 {
                log += " |";
                for i in 0..names.len() {
                    let p = PlayerId(i as u8);
                    log += &format!(
                        " {}{}/{}u/{}c",
                        if level(i) == Level::Strong { "S" } else { "p" },
                        s.world.provinces_of(p).count(),
                        s.world.provinces_of(p).map(|p| p.land_units()).sum::<u32>(),
                        s.world.nation(p).credits
                    );
                }
            }
            if s.turn % every == 0 || s.turn == show {
                println!("turn {}", s.turn);
                for r in 0..17 {
                    println!(
                        "{:2} {}",
                        r + 1,
                        (0..26)
                            .map(|c| {
                                let h = games::hive::campaign::map::Spot::at(c, r);
                                if let Some(p) = s.world.province(h) {
                                    let l =
                                        if level(p.owner.0 as usize) == Level::Strong { 's' } else { 'p' };
                                    format!(
                                        "{}{:<3}",
                                        if s.world.founder(h).is_some() {
                                            '*'
                                        } else if p.building
                                            == Some(games::hive::tables::Building::MilitaryBase)
                                        {
                                            l.to_ascii_uppercase()
                                        } else {
                                            l
                                        },
                                        if p.land_units() > 0 {
                                            p.land_units().to_string()
                                        } else {
                                            "".into()
                                        }
                                    )
                                } else if let Some(f) = s.world.fleets_at(h).next() {
                                    format!(
                                        "{}{:<3}",
                                        if level(f.owner.0 as usize) == Level::Strong { '+' } else { '-' },
                                        f.cargo()
                                    )
                                } else if s.world.map.is_sea(h) {
                                    "    ".into()
                                } else {
                                    ".   ".into()
                                }
                            })
                            .collect::<String>()
                    );
                }
            }
            let r = resolve_turn(
                &s,
                &subs,
                &TurnOptions { entropy: Some(format!("{g} {}", s.turn)), rolls: None },
            )
            .unwrap();
            for o in &r.report.orders {
                if o.skipped > 0 {
                    println!("SKIPPED {:?}", o.problems);
                }
            }
            s = r.state;
        }
        let w = (0..names.len())
            .filter(|i| s.world.provinces_of(PlayerId(*i as u8)).count() > 0)
            .map(|i| format!("{:?}", level(i)))
            .collect::<Vec<_>>();
        println!(
            "G{g} end {} {} {w:?} worst {:.0}ms {lines}l {:.1}s{log}",
            s.turn - 1,
            s.outcome.is_some(),
            worst * 1e3,
            t0.elapsed().as_secs_f64()
        );
    }
}
