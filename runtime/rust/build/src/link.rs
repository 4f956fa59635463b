//! From rustc's IR to PTX.

use crate::llvm::{self, Ref, FUNCTION_INDEX};
use crate::{checks, floats, hints, instructions, spaces, Result};
use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

/// What the driver defines.
const SYSTEM_CALLS: [&str; 4] = ["vprintf", "malloc", "free", "__assertfail"];
/// Calls are dear on a GPU. Like nvcc, inline all but the largest functions.
const INLINING_THRESHOLD: i32 = 2000;

pub fn to_ptx(
    code: &[u8],
    libdevice: &[u8],
    architecture: &str,
    arithmetic: floats::Arithmetic,
) -> Result<Vec<u8>> {
    unsafe {
        let module = parse(llvm::ContextCreate(), code)?;
        let machine = target_machine(module, architecture)?;
        checks::withdraw_promises(module);
        run_passes(module, machine, c"function(sroa)")?;
        hints::apply(module);
        checks::remove(module);
        instructions::convert_directly(module);
        floats::choose_functions(module, arithmetic);
        link(module, include_bytes!("primitives.ll"), false)?;
        link(module, libdevice, true)?;
        checks::trap_on_panic(module);
        floats::set_rules(module, arithmetic);
        spaces::place_variables(module);
        spaces::narrow_atomics(module);
        prepare_functions(module);
        run_passes(module, machine, c"globaldce,default<O3>")?;
        instructions::widen_copies(module);
        require_definitions(module)?;
        print(module, machine)
    }
}

unsafe fn parse(context: Ref, code: &[u8]) -> Result<Ref> {
    let buffer =
        llvm::CreateMemoryBufferWithMemoryRangeCopy(code.as_ptr(), code.len(), c"kernels".as_ptr());
    let (mut module, mut error) = (null_mut(), null());
    if llvm::ParseIRInContext(context, buffer, &mut module, &mut error) != 0 {
        return Err(llvm::text(error).into());
    }
    Ok(module)
}

unsafe fn target_machine(module: Ref, architecture: &str) -> Result<Ref> {
    const MOST_OPTIMISED: u32 = 3;
    llvm::InitializeNVPTXTargetInfo();
    llvm::InitializeNVPTXTarget();
    llvm::InitializeNVPTXTargetMC();
    llvm::InitializeNVPTXAsmPrinter();
    let triple = llvm::GetTarget(module);
    let (mut target, mut error) = (null_mut(), null());
    if llvm::GetTargetFromTriple(triple, &mut target, &mut error) != 0 {
        return Err(llvm::text(error).into());
    }
    let number = architecture
        .strip_prefix("sm_")
        .map(|rest| rest.trim_end_matches(['a', 'f']).parse::<u32>());
    // For newer GPUs, LLVM picks the first version of PTX that has them.
    let version = match number {
        Some(Ok(70..=89)) => c"+ptx78",
        Some(Ok(90..)) => c"",
        _ => {
            return Err(format!(
                "CROSSWARP_CUDA_ARCH is '{architecture}', not sm_70 or a later one"
            )
            .into())
        }
    };
    let processor = CString::new(architecture)?;
    Ok(llvm::CreateTargetMachine(
        target,
        triple,
        processor.as_ptr(),
        version.as_ptr(),
        MOST_OPTIMISED,
        0,
        0,
    ))
}

unsafe fn link(module: Ref, code: &[u8], takes_only_used: bool) -> Result<()> {
    let library = parse(llvm::GetModuleContext(module), code)?;
    llvm::SetTarget(library, llvm::GetTarget(module));
    llvm::SetDataLayout(library, llvm::GetDataLayoutStr(module));
    for function in llvm::functions(library) {
        if takes_only_used && llvm::IsDeclaration(function) == 0 {
            llvm::SetLinkage(function, llvm::LINK_ONCE_LINKAGE);
        }
    }
    match llvm::LinkModules2(module, library) {
        0 => Ok(()),
        _ => Err("LLVM could not link a library in".into()),
    }
}

unsafe fn prepare_functions(module: Ref) {
    let context = llvm::GetModuleContext(module);
    for function in llvm::functions(module) {
        if llvm::IsDeclaration(function) != 0 {
            continue;
        }
        if !llvm::is_kernel(function) {
            llvm::SetLinkage(function, llvm::INTERNAL_LINKAGE);
        }
        // Any function may reach a barrier. LLVM takes this back from those that do not.
        llvm::add_flag(context, function, FUNCTION_INDEX, "convergent");
        for key in ["target-cpu", "target-features"] {
            llvm::RemoveStringAttributeAtIndex(
                function,
                FUNCTION_INDEX,
                key.as_ptr(),
                key.len() as u32,
            );
        }
    }
}

unsafe fn run_passes(module: Ref, machine: Ref, passes: &CStr) -> Result<()> {
    let options = llvm::CreatePassBuilderOptions();
    llvm::PassBuilderOptionsSetInlinerThreshold(options, INLINING_THRESHOLD);
    llvm::PassBuilderOptionsSetLoopVectorization(options, 0);
    llvm::PassBuilderOptionsSetLoopInterleaving(options, 0);
    let error = llvm::RunPasses(module, passes.as_ptr(), machine, options);
    if error.is_null() {
        Ok(())
    } else {
        Err(llvm::text(llvm::GetErrorMessage(error)).into())
    }
}

unsafe fn require_definitions(module: Ref) -> Result<()> {
    for function in llvm::functions(module) {
        let name = llvm::name_of(function);
        let is_provided = name.starts_with("llvm.") || SYSTEM_CALLS.contains(&name.as_str());
        if llvm::IsDeclaration(function) != 0 && !is_provided && !llvm::users(function).is_empty() {
            return Err(format!("a kernel calls {name}, which the GPU does not have").into());
        }
    }
    Ok(())
}

unsafe fn print(module: Ref, machine: Ref) -> Result<Vec<u8>> {
    const AS_TEXT: u32 = 0;
    let (mut buffer, mut error) = (null_mut(), null());
    if llvm::TargetMachineEmitToMemoryBuffer(machine, module, AS_TEXT, &mut error, &mut buffer) != 0
    {
        return Err(llvm::text(error).into());
    }
    Ok(
        std::slice::from_raw_parts(llvm::GetBufferStart(buffer), llvm::GetBufferSize(buffer))
            .to_vec(),
    )
}
