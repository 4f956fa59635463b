// The nearest integer of the type, towards zero. A cast is undefined for a value that does not fit.
template <class Integer, class Floating>
__device__ inline Integer cw_saturate(Floating value) {
  constexpr bool is_signed = Integer(-1) < 0;
  constexpr Integer highest = ~0uLL >> (64 - 8 * sizeof(Integer) + is_signed);
  constexpr Integer lowest = ~highest;
  if (value >= Floating(highest)) return highest;
  return value > Floating(lowest) ? Integer(value) : value <= Floating(lowest) ? lowest : 0;
}
