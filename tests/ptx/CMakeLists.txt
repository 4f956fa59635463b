crosswarp_suite(ptx crosswarp_ptx)
