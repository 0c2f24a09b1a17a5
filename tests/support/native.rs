//! Makes calls natively, so that the package's tests can compare the wasm's answers with them.
//! Each line in is `[name, ...arguments]`; each line out is the result.

use serde_json::Value;
use turnwright::api::{self, Host};

fn main() {
    for line in std::io::stdin().lines() {
        let call: Vec<Value> = serde_json::from_str(&line.unwrap()).unwrap();
        let host = Host { random: "", progress: &mut |_| {} };
        println!("{}", api::call(call[0].as_str().unwrap(), &call[1..], host).unwrap());
    }
}
