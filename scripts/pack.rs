//! Packs standard input as xz. Static hosts offer only gzip, which leaves the full engine a quarter larger.

use std::io::{self, Write};

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> io::Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // Wasm is aligned to nothing, and the unpacker allocates the whole dictionary.
    options.lzma_options.pb = 0;
    options.lzma_options.lc = 4;
    options.lzma_options.dict_size = 2 << 20;
    options.lzma_options.nice_len = 273;
    let mut packer = XzWriter::new(io::stdout().lock(), options)?;
    io::copy(&mut io::stdin().lock(), &mut packer)?;
    packer.finish()?.flush()
}
