unsafe extern "C" {
    #[link_name = "__crosswarp_half_to_f32"]
    pub safe fn to_f32(bits: u16) -> f32;
    #[link_name = "__crosswarp_half_from_f32"]
    pub safe fn from_f32(value: f32) -> u16;
    #[link_name = "__crosswarp_half_add2"]
    pub safe fn add2(x: u32, y: u32) -> u32;
    #[link_name = "__crosswarp_half_multiply2"]
    pub safe fn multiply2(x: u32, y: u32) -> u32;
    #[link_name = "__crosswarp_half_fma2"]
    pub safe fn fma2(x: u32, y: u32, z: u32) -> u32;
}
