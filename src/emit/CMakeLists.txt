crosswarp_module(emit crosswarp_ir)
