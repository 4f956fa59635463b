crosswarp_suite(ir crosswarp_ir)
