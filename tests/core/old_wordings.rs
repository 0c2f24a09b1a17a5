//! One of each kind of wording that the first release read right, and that is easily lost.

use crate::common::{readings, validate};
use crate::wordings::position;

/// Each message, with the same orders in plain words.
const KINDS: [(&str, &[(&str, &str)]); 4] = [
    (
        "galaxy2",
        &[
            ("raise an army called Ice Guard on my Rime", "build barracks on Rime named Ice Guard"),
            ("Build a colony center on Rime", "build colony center on Rime"),
            (
                "lend gold to Solari\ncancel the loan of gold with Solari",
                "lend gold to Solari\nend loan of gold with Solari",
            ),
            (
                "Night Hawks defend Kestrel (7 with frigate, 5).",
                "defend Kestrel with Night Hawks: 7 frigate / 5",
            ),
        ],
    ),
    (
        "hive",
        &[
            ("expect 3 credits Lumeria", "expect 3 credits from Lumeria"),
            ("I am going to cede D6 to Lumeria", "give D6 to Lumeria"),
            ("The two loaded transport ships in D9 sail to C9.", "sail 2 loaded transports from D9 to C9"),
            (
                "send 1 army from E6 to E5, send 5 credits to Lumeria",
                "move 1 army from E6 to E5\ngive 5 credits to Lumeria",
            ),
            (
                "Lumeria is giving me 5 credits, D6 -> D5 2 armies",
                "expect 5 credits from Lumeria\nmove 2 armies from D6 to D5",
            ),
            (
                "attack G8 with 5 armies from F7 after that 3 armies from F8",
                "attack G8 with 5 armies from F7 and 3 armies from F8",
            ),
        ],
    ),
    (
        "galax",
        &[
            ("The Bastion repairs itself :D", "Bastion: repair Bastion"),
            ("New one here: Carrier 1 holds.", "Carrier 1: hold"),
            (
                "Cruiser 1 fires a laser at 0912, with Talon as the preferred target.",
                "Cruiser 1: laser at 0912 prefer Talon",
            ),
        ],
    ),
    (
        "sectors",
        &[
            ("Sell 2 food (+6), buy 5 energy (-5).", "sell 2 food\nbuy 5 energy"),
            ("Build a destroyer at D4, Orion is getting too close for comfort.", "build 1 destroyer at D4"),
            ("Строя 2 крайцера в D4: 2х2=4 метал, 2х2=4 йени, 2 енергия.", "build 2 cruisers at D4"),
            ("Изхранвам D4 после правя 3 фрегати в C4.", "feed D4\nbuild 3 frigates at C4"),
            (
                "Строя 2 фрегати в D4 също ги пращам в E4.",
                "build 2 frigates at D4\nmove 2 frigates from D4 to E4",
            ),
        ],
    ),
];

#[test]
fn each_reads_as_its_plain_wording_does() {
    let mut wrong = Vec::new();
    for (game, kinds) in KINDS {
        let (state, player) = position(game);
        for (message, plain) in kinds {
            let [read, meant] = [message, plain].map(|text| validate(&state, &player, text));
            if readings(&read) != readings(&meant) || read["ok"] == false || meant["ok"] == false {
                wrong.push(format!(
                    "{message}: {:?} {} {}",
                    readings(&read),
                    read["problems"],
                    meant["problems"]
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
