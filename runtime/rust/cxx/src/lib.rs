//! For build scripts: compiles host code that is C++ or C, and links it to the package.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::{env, fs};

/// Sources that are compiled with the same settings. Paths start from the port's root.
pub struct Sources {
    root: PathBuf,
    build: cc::Build,
    /// With whether each is C++.
    files: Vec<(PathBuf, bool)>,
}

impl Sources {
    /// `root` leads from the package to the port's root.
    pub fn new(root: impl AsRef<Path>) -> Self {
        let root = root.as_ref().to_owned();
        let mut build = quiet_build();
        // The port's folder is searched last, so that it supplies "crosswarp/*.h" and shadows nothing.
        build.flag("-idirafter").flag(&root);
        Self {
            root,
            build,
            files: Vec::new(),
        }
    }

    pub fn file(mut self, path: &str) -> Self {
        self.files
            .push((self.root.join(path), !path.ends_with(".c")));
        self
    }

    /// C++, whatever its name says.
    pub fn cxx_file(mut self, path: &str) -> Self {
        self.files.push((self.root.join(path), true));
        self
    }

    pub fn include(mut self, folder: &str) -> Self {
        self.build.include(self.root.join(folder));
        self
    }

    /// `NAME` or `NAME=VALUE`.
    pub fn define(self, definition: &str) -> Self {
        self.option(&format!("-D{definition}"))
    }

    pub fn option(mut self, option: &str) -> Self {
        self.build.flag(option);
        self
    }

    /// A header that every source starts with.
    pub fn include_first(mut self, header: &str) -> Self {
        self.build.flag("-include").flag(self.root.join(header));
        self
    }

    pub fn openmp(self) -> Self {
        println!("cargo::rustc-link-arg=-fopenmp");
        link(if self.build.get_compiler().is_like_clang() {
            "omp"
        } else {
            "gomp"
        });
        self.option("-fopenmp")
    }

    /// Ends the build with the compiler's messages if it fails.
    pub fn compile(self) {
        static GROUPS: AtomicU32 = AtomicU32::new(0);
        let group = GROUPS.fetch_add(1, Relaxed);
        for (number, (file, is_cxx)) in self.files.iter().enumerate() {
            let name = format!("host_{group}_{number}");
            let dependencies = out_folder().join(&name).with_extension("d");
            let mut build = self.build.clone();
            build
                .cpp(*is_cxx)
                .flag(if *is_cxx { "-xc++" } else { "-xc" });
            // nvcc does not optimise host code unless it is told to, so programs get away with using
            // memory as a second type, and with leaving out a result that nobody uses.
            build.flag("-fno-strict-aliasing");
            if *is_cxx {
                for flag in flags_for_missing_results(&build) {
                    build.flag(flag);
                }
                // nvcc accepts more than the host's compiler does by itself.
                build.flag("-fpermissive").flag("-Wno-narrowing");
            }
            build.out_dir(out_folder().join(&name));
            build.flag("-MMD").flag("-MF").flag(&dependencies);
            // Nothing may name a file's static constructors, or its table of kernels.
            build
                .link_lib_modifier("+whole-archive")
                .file(file)
                .compile(&name);
            watch_dependencies(&dependencies);
        }
    }
}

/// A library of the system, as `-l` names it.
pub fn link(library: &str) {
    println!("cargo::rustc-link-lib={library}");
}

/// For the build script of the `crosswarp` crate: the runtime API, and its way to that crate.
pub fn compile_runtime() {
    let mut sources: Vec<_> = fs::read_dir("host/core")
        .expect("the port has the sources of its runtime")
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|suffix| suffix == "cpp"))
        .collect();
    sources.sort();
    sources.push("backend.cpp".into());
    if env::var_os("CARGO_FEATURE_RECORDER").is_some() {
        sources.extend(["recorder/recorder.cpp".into(), "recorder/host.cpp".into()]);
    }
    compile_together(
        &sources,
        &["host", "recorder", "backend.cpp", "bridge.h", "program.h"],
    );
}

/// For the build script of the `crosswarp` crate, where no host code is C++. Such a port does not hold
/// the recorder's sources.
pub fn compile_recorder() {
    const VARIABLE: &str = "CROSSWARP_RECORDER_SOURCES";
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    let folder = env::var(VARIABLE).unwrap_or_else(|_| "recorder".into());
    let source = PathBuf::from(&folder).join("recorder.cpp");
    assert!(
        source.exists(),
        "set {VARIABLE} to the whole path of crosswarp's share/crosswarp/runtime/recorder"
    );
    compile_together(&[source], &[&folder]);
}

fn compile_together(sources: &[PathBuf], watched: &[&str]) {
    // One unit parses the system's headers once.
    let unit = out_folder().join("runtime.cpp");
    let includes = sources
        .iter()
        .map(|path| format!("#include \"{}\"\n", path.display()));
    fs::write(&unit, includes.collect::<String>()).expect("the build folder can be written");
    let mut build = quiet_build();
    build
        .cpp(true)
        .std("c++17")
        .opt_level(1)
        .debug(false)
        .include(".");
    build.file(unit).compile("crosswarp_host");
    for source in watched {
        println!("cargo::rerun-if-changed={source}");
    }
}

fn flags_for_missing_results(build: &cc::Build) -> &'static [&'static str] {
    if build.get_compiler().is_like_clang() {
        return &["-fno-strict-return"];
    }
    // GCC has no such flag, but does not call the place unreachable under this one.
    &[
        "-fsanitize=unreachable",
        "-fsanitize-undefined-trap-on-error",
    ]
}

fn quiet_build() -> cc::Build {
    let mut build = cc::Build::new();
    build.warnings(false).flag("-pthread");
    build
}

fn out_folder() -> PathBuf {
    env::var_os("OUT_DIR")
        .expect("this is called from a build script")
        .into()
}

/// The file is a rule for Make: a target, and then names in which a backslash escapes a blank.
fn watch_dependencies(rule: &Path) {
    let text = fs::read_to_string(rule).unwrap_or_default();
    for name in text
        .replace("\\\n", " ")
        .replace("\\ ", "\0")
        .split_whitespace()
        .skip(1)
    {
        println!("cargo::rerun-if-changed={}", name.replace('\0', " "));
    }
}
