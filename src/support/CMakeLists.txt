crosswarp_module(support)
