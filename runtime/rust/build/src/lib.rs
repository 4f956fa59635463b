//! Compiles a crate's kernels to PTX, from its build script.
//!
//! rustc compiles the crate for `nvptx64-nvidia-cuda`. Its own LLVM then links the CUDA toolkit's math library
//! in, optimises the whole and prints the PTX. Kernels get CUDA's rules, not Rust's: indices are not checked,
//! signed arithmetic must not overflow, and a product and a sum may be rounded as one.

mod checks;
mod floats;
mod hints;
mod instructions;
mod link;
mod llvm;
mod rustc;
mod spaces;

use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The oldest that CUDA 13 supports. The driver compiles its PTX for any newer GPU.
const DEFAULT_ARCHITECTURE: &str = "sm_75";
const LIBDEVICE: &str = "nvvm/libdevice/libdevice.10.bc";

pub struct Kernels {
    root: PathBuf,
    name: Option<String>,
    arithmetic: floats::Arithmetic,
}

impl Kernels {
    /// For the crate with this root file.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        let arithmetic = floats::Arithmetic {
            is_fast: false,
            may_fuse: true,
        };
        Self {
            root: root.into(),
            name: None,
            arithmetic,
        }
    }

    /// The crate's name, where it is not the package's.
    pub fn name(mut self, name: &str) -> Self {
        self.name = Some(name.into());
        self
    }

    /// As nvcc's `--use_fast_math`.
    pub fn fast_math(mut self, is_fast: bool) -> Self {
        self.arithmetic.is_fast = is_fast;
        self
    }

    /// As nvcc's `--fmad`, which is on unless this turns it off.
    pub fn fuse(mut self, may_fuse: bool) -> Self {
        self.arithmetic.may_fuse = may_fuse;
        self
    }

    /// Writes `$OUT_DIR/NAME.ptx`, where `program!` looks for it, or ends the build with the reason.
    pub fn compile(self) {
        if let Err(error) = self.try_compile() {
            eprintln!(
                "error: the kernels of {} did not compile: {error}",
                self.root.display()
            );
            std::process::exit(1);
        }
    }

    fn try_compile(&self) -> Result<()> {
        let out = PathBuf::from(required("OUT_DIR")?);
        let name = self
            .name
            .clone()
            .map_or_else(|| required("CARGO_PKG_NAME"), Ok)?
            .replace('-', "_");
        let architecture = setting("CROSSWARP_CUDA_ARCH").unwrap_or(DEFAULT_ARCHITECTURE.into());
        let libdevice = find_libdevice()?;
        let compiler = rustc::Compiler::new(&out)?;
        let code = compiler.compile_kernels(&self.root, &name, &out)?;
        llvm::load(&compiler.llvm_candidates())?;
        let ptx = link::to_ptx(
            &fs::read(code)?,
            &fs::read(libdevice)?,
            &architecture,
            self.arithmetic,
        )?;
        Ok(fs::write(out.join(name + ".ptx"), ptx)?)
    }
}

fn required(variable: &str) -> Result<String> {
    Ok(env::var(variable)
        .map_err(|_| format!("{variable} is not set; call this from a build script"))?)
}

fn setting(variable: &str) -> Option<String> {
    println!("cargo::rerun-if-env-changed={variable}");
    env::var(variable).ok()
}

/// Looks where `cust` looks for the toolkit, and where Debian puts it.
fn find_libdevice() -> Result<PathBuf> {
    let named = [
        "CUDA_PATH",
        "CUDA_ROOT",
        "CUDA_TOOLKIT_ROOT_DIR",
        "CUDA_HOME",
        "CUDA_LIBRARY_PATH",
    ]
    .map(setting);
    let named = named.iter().flatten().flat_map(env::split_paths);
    let usual = ["/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"].map(PathBuf::from);
    let found = named
        .chain(usual)
        .map(|toolkit| toolkit.join(LIBDEVICE))
        .find(|path| Path::is_file(path));
    Ok(found.ok_or(format!(
        "no CUDA toolkit with {LIBDEVICE} was found; set CUDA_PATH, or build with \
         `--no-default-features --features cpu`"
    ))?)
}
