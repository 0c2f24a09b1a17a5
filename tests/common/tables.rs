//! A GM's own tables for tests: one number changed, or all of them at random.

use serde_json::{Value, json};
use turnwright::base::dice::Rng;

use super::{call, items, try_call};

pub struct Number {
    pub path: String,
    pub standard: i64,
    pub min: i64,
    pub max: i64,
    pub in_battles: bool,
}

pub fn numbers(game: &str) -> Vec<Number> {
    let number = |it: &Value| {
        let [standard, min, max] = ["standard", "min", "max"].map(|key| it[key].as_i64().unwrap());
        Number {
            path: it["path"].as_str().unwrap().into(),
            standard,
            min,
            max,
            in_battles: it["inBattles"] == true,
        }
    };
    items(&call("describeGame", &[json!(game)])["numbers"]).iter().map(number).collect()
}

/// `houseRules.tables` with every number written out, each as `value` gives it.
pub fn tables_of(numbers: &[Number], mut value: impl FnMut(&Number) -> i64) -> Value {
    let mut tables = json!({});
    for number in numbers {
        let cell = number.path.split('.').fold(&mut tables, |parent, key| match key.parse::<usize>() {
            Ok(place) => {
                let mut list = items(parent).to_vec();
                list.resize(list.len().max(place + 1), Value::Null);
                *parent = list.into();
                &mut parent[place]
            }
            Err(_) => &mut parent[key],
        });
        *cell = value(number).into();
    }
    tables
}

pub fn with_number(numbers: &[Number], path: &str, value: i64) -> Value {
    tables_of(numbers, |number| if number.path == path { value } else { number.standard })
}

/// Tables that the game accepts. About a third of the numbers move: most a little, and some to a bound.
pub fn random_tables(game: &str, seed: &str) -> Value {
    let (all, mut rng) = (numbers(game), Rng::from_seed(seed, "tables"));
    let mut values: Vec<i64> = all.iter().map(|number| number.standard).collect();
    let written = |values: &[i64]| {
        let mut values = values.iter();
        tables_of(&all, |_| *values.next().unwrap())
    };
    for (index, number) in all.iter().enumerate() {
        let near = number.standard.abs().max(2);
        values[index] = match rng.below(24) {
            0 => number.min,
            1 => number.max,
            2..8 => (number.standard - near / 2 + i64::from(rng.below(near as u32 * 2)))
                .clamp(number.min, number.max),
            _ => continue,
        };
        if try_call("describeGame", &[json!(game), json!({ "houseRules": { "tables": written(&values) } })])
            .is_err()
        {
            values[index] = number.standard;
        }
    }
    written(&values)
}
