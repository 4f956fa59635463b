use crate::Dim3;
use core::ffi::c_char;

macro_rules! positions {
    ($($name:ident = $register:literal),*) => {$(
        #[inline(always)]
        pub fn $name() -> Dim3 {
            unsafe extern "C" {
                #[link_name = concat!("llvm.nvvm.read.ptx.sreg.", $register, ".x")]
                safe fn x() -> u32;
                #[link_name = concat!("llvm.nvvm.read.ptx.sreg.", $register, ".y")]
                safe fn y() -> u32;
                #[link_name = concat!("llvm.nvvm.read.ptx.sreg.", $register, ".z")]
                safe fn z() -> u32;
            }
            Dim3::new(x(), y(), z())
        }
    )*};
}

positions!(
    thread_idx = "tid",
    block_idx = "ctaid",
    block_dim = "ntid",
    grid_dim = "nctaid"
);

unsafe extern "C" {
    #[link_name = "__crosswarp_barrier"]
    pub safe fn sync_threads();
    #[link_name = "__crosswarp_barrier_count"]
    pub safe fn sync_threads_count(predicate: bool) -> i32;
    #[link_name = "llvm.nvvm.membar.cta"]
    pub safe fn fence_block();
    #[link_name = "llvm.nvvm.membar.gl"]
    pub safe fn fence_device();
    #[link_name = "llvm.nvvm.membar.sys"]
    pub safe fn fence_system();
    #[link_name = "llvm.nvvm.read.ptx.sreg.clock64"]
    pub safe fn clock() -> i64;
    #[link_name = "__crosswarp_trap"]
    pub safe fn trap();

    fn __assertfail(
        condition: *const c_char,
        file: *const c_char,
        line: u32,
        function: *const c_char,
        char_size: u64,
    );
}

#[inline(always)]
pub unsafe fn fail_assertion(
    condition: *const c_char,
    file: *const c_char,
    line: u32,
    function: *const c_char,
) {
    __assertfail(condition, file, line, function, 1);
}
