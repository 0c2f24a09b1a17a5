//! Inputs for the fuzzer to start from.

/// Writes them into the corpus, which is the last argument.
pub fn plant(seeds: Vec<String>) {
    let corpus = std::env::args().next_back().map(std::path::PathBuf::from).filter(|path| path.is_dir());
    let Some(corpus) = corpus else { return };
    for (index, seed) in seeds.iter().enumerate() {
        std::fs::write(corpus.join(format!("seed-{index}")), seed).unwrap();
    }
}
