//! Each program's PTX on one GPU, and launches of its kernels.

use super::{bind, checked, copy};
use crate::host::{programs, stop, Result, USUAL_SHARED_BYTES};
use crate::{Kernel, Launch, Program, Variable};
use cust::sys::{self, CUfunction_attribute::*, CUjit_option::*};
use std::collections::BTreeMap;
use std::ffi::{c_void, CStr, CString};
use std::ptr::{from_ref, null_mut};

struct Module {
    handle: sys::CUmodule,
    knows_managed_variables: bool,
}

#[derive(Default)]
pub struct Modules {
    loaded: BTreeMap<*const Program, Module>,
    functions: BTreeMap<*const Kernel, sys::CUfunction>,
}

// The driver's handles are good on any thread.
unsafe impl Send for Modules {}

fn c_string(text: &str) -> CString {
    CString::new(text).expect("names and PTX hold no zero byte")
}

fn load(program: &'static Program) -> Module {
    let mut log = vec![0_u8; 1 << 16];
    let mut options = [CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES];
    let mut values = [log.as_mut_ptr().cast(), (log.len() - 1) as *mut c_void];
    let (mut handle, ptx) = (null_mut(), c_string(program.ptx));
    let status = unsafe {
        sys::cuModuleLoadDataEx(
            &mut handle,
            ptx.as_ptr().cast(),
            2,
            options.as_mut_ptr(),
            values.as_mut_ptr(),
        )
    };
    if checked(status).is_err() {
        let log = CStr::from_bytes_until_nul(&log)
            .unwrap_or_default()
            .to_string_lossy();
        stop(&format!(
            "the driver cannot load the kernels ({status:?})\n{log}"
        ));
    }
    Module {
        handle,
        knows_managed_variables: false,
    }
}

unsafe fn symbol(module: sys::CUmodule, variable: &Variable) -> Result<*mut c_void> {
    let mut address = 0;
    checked(sys::cuModuleGetGlobal_v2(
        &mut address,
        null_mut(),
        module,
        c_string(variable.name).as_ptr(),
    ))?;
    Ok(address as *mut c_void)
}

impl Modules {
    pub(super) fn load_all(&mut self) {
        for program in programs() {
            self.module(program);
        }
    }

    fn module(&mut self, program: &'static Program) -> &mut Module {
        self.loaded
            .entry(from_ref(program))
            .or_insert_with(|| load(program))
    }

    unsafe fn function(&mut self, kernel: &'static Kernel) -> Result<sys::CUfunction> {
        if let Some(&function) = self.functions.get(&from_ref(kernel)) {
            return Ok(function);
        }
        let module = self.module(kernel.program);
        if !module.knows_managed_variables {
            for variable in kernel.program.variables {
                if let Some(address) = variable.managed_address() {
                    copy(
                        symbol(module.handle, variable)?,
                        from_ref(&address).cast(),
                        size_of_val(&address) as u64,
                        None,
                    )?;
                }
            }
            super::synchronize()?;
            module.knows_managed_variables = true;
        }
        let mut function = null_mut();
        checked(sys::cuModuleGetFunction(
            &mut function,
            module.handle,
            c_string(kernel.name).as_ptr(),
        ))?;
        self.functions.insert(kernel, function);
        Ok(function)
    }
}

pub fn variable_address(program: &'static Program, variable: &Variable) -> Result<*mut c_void> {
    if let Some(address) = variable.managed_address() {
        return Ok(address);
    }
    unsafe {
        symbol(
            bind()?.modules.lock().unwrap().module(program).handle,
            variable,
        )
    }
}

/// The most threads in a block of the kernel, or 0 if it has no limit of its own.
#[cfg(feature = "cxx")]
pub fn most_threads(kernel: &'static Kernel) -> Result<u32> {
    let mut most = 0;
    unsafe {
        let function = bind()?.modules.lock().unwrap().function(kernel)?;
        checked(sys::cuFuncGetAttribute(
            &mut most,
            CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
            function,
        ))?;
    }
    Ok(most as u32)
}

pub unsafe fn launch(
    kernel: &'static Kernel,
    launch: &Launch,
    arguments: &mut [*mut c_void],
) -> Result<()> {
    let function = bind()?.modules.lock().unwrap().function(kernel)?;
    let Launch {
        grid,
        block,
        shared_bytes,
        stream,
    } = *launch;
    // The caller has checked that the program asked for this much.
    if shared_bytes > USUAL_SHARED_BYTES {
        checked(sys::cuFuncSetAttribute(
            function,
            CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
            shared_bytes as i32,
        ))?;
    }
    checked(sys::cuLaunchKernel(
        function,
        grid.x,
        grid.y,
        grid.z,
        block.x,
        block.y,
        block.z,
        shared_bytes as u32,
        stream.cast(),
        arguments.as_mut_ptr(),
        null_mut(),
    ))
}
