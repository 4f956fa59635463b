c_math!("__nv_");
c_math!("__nv_", (x: T) -> T: cospi cospif rsqrt rsqrtf sinpi sinpif);
c_math!("__nv_", (x: T, y: T) -> T: dadd_rn fadd_rn dmul_rn fmul_rn);

unsafe extern "C" {
    #[link_name = "__nv_fast_cosf"]
    pub safe fn fast_cos(x: f32) -> f32;
    #[link_name = "__nv_fast_fdividef"]
    pub safe fn fast_divide(x: f32, y: f32) -> f32;
    #[link_name = "__nv_fast_expf"]
    pub safe fn fast_exp(x: f32) -> f32;
    #[link_name = "__nv_exp2f"]
    pub safe fn fast_exp2(x: f32) -> f32;
    #[link_name = "__nv_fast_logf"]
    pub safe fn fast_log(x: f32) -> f32;
    #[link_name = "__nv_fast_log2f"]
    pub safe fn fast_log2(x: f32) -> f32;
    #[link_name = "__nv_fast_sinf"]
    pub safe fn fast_sin(x: f32) -> f32;
}
