fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cxx")]
    crosswarp_cxx::compile_runtime();
    #[cfg(all(feature = "recorder", not(feature = "cxx")))]
    crosswarp_cxx::compile_recorder();
}
