//! Runs rustc for the GPU. A stable release will do: `RUSTC_BOOTSTRAP` unlocks the target's kernel ABI.

use crate::{required, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const TARGET: &str = "nvptx64-nvidia-cuda";
/// MIR's optimisations stay off: they would move hints out of their functions, and may copy barriers. The
/// overflow checks show `checks` which arithmetic is signed.
const DEVICE_FLAGS: [&str; 7] = [
    "--crate-type=rlib",
    "-Copt-level=3",
    "-Cpanic=abort",
    "-Coverflow-checks=on",
    "-Ccodegen-units=1",
    "-Zmir-opt-level=1",
    "-Zinline-mir=no",
];
/// The oldest release whose LLVM has all that `primitives.ll` and `hints` use.
const LEAST_LLVM: u32 = 21;

pub struct Compiler {
    program: String,
    version: String,
    sysroot: PathBuf,
    /// For what all packages of the target folder share.
    cache: PathBuf,
}

impl Compiler {
    pub fn new(out: &Path) -> Result<Self> {
        let program = required("RUSTC")?;
        let version = run(Command::new(&program).arg("-vV"))?;
        let sysroot = run(Command::new(&program).arg("--print=sysroot"))?
            .trim()
            .into();
        let target_folder = out
            .ancestors()
            .find(|folder| folder.join("CACHEDIR.TAG").is_file());
        let cache = target_folder
            .unwrap_or(out)
            .join("crosswarp")
            .join(digest(&version));
        let compiler = Self {
            program,
            version,
            sysroot,
            cache,
        };
        if compiler.llvm_version().0 < LEAST_LLVM {
            return Err(format!("they need a rustc with LLVM {LEAST_LLVM} or later").into());
        }
        Ok(compiler)
    }

    /// The names that the LLVM library which rustc uses may have.
    pub fn llvm_candidates(&self) -> Vec<PathBuf> {
        let is_llvm = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"libLLVM"))
        };
        let (major, minor) = self.llvm_version();
        let system = [
            format!("libLLVM.so.{major}.{minor}").into(),
            format!("libLLVM-{major}.so").into(),
        ];
        entries(&self.sysroot.join("lib"))
            .into_iter()
            .filter(is_llvm)
            .chain(system)
            .collect()
    }

    fn llvm_version(&self) -> (u32, u32) {
        let text = self
            .version
            .rsplit("LLVM version: ")
            .next()
            .unwrap_or_default();
        let mut numbers = text.split('.').map(|number| number.parse().unwrap_or(0));
        (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0))
    }

    /// Returns the file that holds the crate as LLVM's IR.
    pub fn compile_kernels(&self, root: &Path, name: &str, out: &Path) -> Result<PathBuf> {
        let sysroot = self.sysroot_with_core()?;
        let runtime = self.runtime(&sysroot)?;
        run(self
            .for_device(&sysroot, root, name, out)
            .args(["--emit=llvm-ir,dep-info", "-Cno-prepopulate-passes"])
            .args([
                "-Zcrate-attr=no_std",
                "-Zcrate-attr=feature(abi_ptx)",
                "--extern=crosswarp",
                "-L",
            ])
            .arg(runtime))?;
        for line in fs::read_to_string(out.join(format!("{name}.d")))?.lines() {
            if let Some(source) = line.strip_suffix(':') {
                println!("cargo::rerun-if-changed={}", source.replace("\\ ", " "));
            }
        }
        Ok(out.join(format!("{name}.ll")))
    }

    /// Where the target is not installed, builds its `core` from the sources.
    fn sysroot_with_core(&self) -> Result<PathBuf> {
        let libraries = Path::new("lib/rustlib").join(TARGET).join("lib");
        if self.sysroot.join(&libraries).is_dir() {
            return Ok(self.sysroot.clone());
        }
        let core = self
            .sysroot
            .join("lib/rustlib/src/rust/library/core/src/lib.rs");
        if !core.is_file() {
            return Err(format!(
                "run `rustup target add {TARGET}`, or install Rust's sources (rust-src)"
            )
            .into());
        }
        self.cached("sysroot", |sysroot| {
            let out = sysroot.join(&libraries);
            fs::create_dir_all(&out)?;
            let library = |root: &Path, name: &str| {
                let mut command = self.command(root, name, "2024", &out);
                command.args([
                    "--crate-type=rlib",
                    "--emit=metadata",
                    "-Zalways-encode-mir",
                    "-O",
                    "-Cpanic=abort",
                ]);
                run(command.args(["--target", TARGET, "--sysroot"]).arg(sysroot))
            };
            library(&core, "core")?;
            // Every crate depends on this one, though LLVM needs none of its functions for a GPU.
            let builtins = out.join("compiler_builtins.rs");
            fs::write(
                &builtins,
                "#![feature(compiler_builtins)]\n#![compiler_builtins]\n#![no_std]\n",
            )?;
            library(&builtins, "compiler_builtins")
        })
    }

    /// Returns the folder with the `crosswarp` crate for the GPU, and its macros.
    fn runtime(&self, sysroot: &Path) -> Result<PathBuf> {
        let package = PathBuf::from(required("CARGO_MANIFEST_DIR")?);
        let mut near = package.ancestors().map(|folder| folder.join("crosswarp"));
        let built_with = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let runtime = near
            .find(|folder| folder.join("src/device").is_dir())
            .unwrap_or(built_with);
        let mut sources = Vec::new();
        for folder in ["src", "macros/src"].map(|folder| runtime.join(folder)) {
            println!("cargo::rerun-if-changed={}", folder.display());
            read_all(&folder, &mut sources)?;
        }
        self.cached(&format!("runtime-{}", digest(&sources)), |out| {
            let mut macros = self.command(
                &runtime.join("macros/src/lib.rs"),
                "crosswarp_macros",
                "2021",
                out,
            );
            macros.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
            run(macros.args([
                "--crate-type=proc-macro",
                "-Cprefer-dynamic",
                "--extern=proc_macro",
            ]))?;
            run(self
                .for_device(sysroot, &runtime.join("src/lib.rs"), "crosswarp", out)
                .args(["--emit=link", "--extern=crosswarp_macros", "-L"])
                .arg(out))
        })
    }

    /// A folder of the cache, which `fill` fills if no build has done so.
    fn cached(&self, name: &str, fill: impl FnOnce(&Path) -> Result<String>) -> Result<PathBuf> {
        let folder = self.cache.join(name);
        fs::create_dir_all(&folder)?;
        let mark = fs::OpenOptions::new()
            .create(true)
            .append(true)
            .open(folder.join("complete"))?;
        mark.lock()?;
        if mark.metadata()?.len() == 0 {
            fill(&folder)?;
            mark.set_len(1)?;
        }
        Ok(folder)
    }

    fn for_device(&self, sysroot: &Path, root: &Path, name: &str, out: &Path) -> Command {
        let mut command = self.command(root, name, "2021", out);
        command
            .args(DEVICE_FLAGS)
            .args(["--target", TARGET, "--sysroot"])
            .arg(sysroot);
        command
    }

    // The host's build of the same sources gives the warnings.
    fn command(&self, root: &Path, name: &str, edition: &str, out: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.env("RUSTC_BOOTSTRAP", "1").arg(root);
        command
            .args([
                "--crate-name",
                name,
                "--edition",
                edition,
                "--cap-lints=allow",
                "--out-dir",
            ])
            .arg(out);
        command
    }
}

fn run(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn digest(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn read_all(folder: &Path, contents: &mut Vec<Vec<u8>>) -> Result<()> {
    for path in entries(folder) {
        if path.is_dir() {
            read_all(&path, contents)?;
        } else {
            contents.push(fs::read(path)?);
        }
    }
    Ok(())
}
