unsafe extern "C" {
    #[link_name = "llvm.nvvm.prmt"]
    safe fn prmt(low: u32, high: u32, selector: u32) -> u32;
}

#[inline(always)]
pub fn byte_permute(low: u32, high: u32, selector: u32) -> u32 {
    prmt(low, high, selector & 0x7777)
}
