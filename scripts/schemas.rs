//! Prints the JSON Schemas of the API's types, for `scripts/types.ts`.

fn main() {
    println!("{}", turnwright::schemas::all());
}
