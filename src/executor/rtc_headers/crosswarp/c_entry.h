/* Follows a CProgram's source, after the definitions of CROSSWARP_CALL and CROSSWARP_SHAPES. */
#ifdef CROSSWARP_CALL

/* The comma makes a pointer of an array, as a parameter's declaration does. */
#define CROSSWARP_PASSED(type) __typeof__(((void)0, *(type*)0))
#define CROSSWARP_ARGUMENT(index, type) *(CROSSWARP_PASSED(type)*)crosswarp_arguments[index]
#define CROSSWARP_SHAPE(type) __builtin_classify_type(*(type*)0), sizeof(CROSSWARP_PASSED(type))

/* The class and the size of each parameter. */
__attribute__((visibility("default"))) const int crosswarp_shapes[] = {CROSSWARP_SHAPES 0};

__attribute__((visibility("default"))) void crosswarp_call(void* const* crosswarp_arguments) {
  (void)crosswarp_arguments;
  CROSSWARP_CALL;
}

#endif
