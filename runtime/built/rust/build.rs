fn main() {
    println!("cargo::rerun-if-changed=Cargo.toml");
    #[cfg(feature = "cuda")]
    crosswarp_build::Kernels::new("src/lib.rs").compile();
}
