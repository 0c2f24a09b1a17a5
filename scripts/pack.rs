//! Packs standard input as LZMA. Static hosts offer only gzip, which leaves the full engine a quarter larger.

use std::io::{self, Read, Write};

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> io::Result<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    // www/src/site/unpack.ts reads only these `lc`, `lp` and `pb`, which suit wasm: it is aligned to nothing.
    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(6) };
    let mut packer = LzmaWriter::new_use_header(io::stdout().lock(), &options, Some(input.len() as u64))?;
    packer.write_all(&input)?;
    packer.finish()?.flush()
}
