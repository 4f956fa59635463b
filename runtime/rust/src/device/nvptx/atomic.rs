extern "C" {
    #[link_name = "__crosswarp_atomic_add_f32"]
    pub fn add_f32(address: *mut f32, value: f32) -> f32;
    #[link_name = "__crosswarp_atomic_add_f64"]
    pub fn add_f64(address: *mut f64, value: f64) -> f64;
    #[link_name = "__crosswarp_atomic_increment"]
    pub fn wrapping_increment(address: *mut u32, last: u32) -> u32;
    #[link_name = "__crosswarp_atomic_decrement"]
    pub fn wrapping_decrement(address: *mut u32, last: u32) -> u32;
}
