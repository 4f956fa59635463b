// libcu++'s array and span, all of whose functions device code can call.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>

#include "../config.h"

namespace crosswarp {
namespace cxx {

template <class Element, std::size_t Size>
struct array {
  using value_type = Element;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using reference = Element&;
  using const_reference = const Element&;
  using pointer = Element*;
  using const_pointer = const Element*;
  using iterator = Element*;
  using const_iterator = const Element*;

  Element elements[Size == 0 ? 1 : Size];

#define CW_DEFINE_ACCESS(Result, signature, result)            \
  CW_HOST_DEVICE constexpr Result signature { return result; } \
  CW_HOST_DEVICE constexpr const Result signature const { return result; }

  CW_DEFINE_ACCESS(Element&, operator[](std::size_t index), elements[index])
  CW_DEFINE_ACCESS(Element&, at(std::size_t index), elements[index < Size ? index : (__builtin_trap(), 0)])
  CW_DEFINE_ACCESS(Element&, front(), elements[0])
  CW_DEFINE_ACCESS(Element&, back(), elements[Size - 1])
  CW_DEFINE_ACCESS(Element*, data(), elements)
  CW_DEFINE_ACCESS(Element*, begin(), elements)
  CW_DEFINE_ACCESS(Element*, end(), elements + Size)

#undef CW_DEFINE_ACCESS

  CW_HOST_DEVICE constexpr const Element* cbegin() const { return begin(); }
  CW_HOST_DEVICE constexpr const Element* cend() const { return end(); }
  CW_HOST_DEVICE constexpr std::size_t size() const { return Size; }
  CW_HOST_DEVICE constexpr std::size_t max_size() const { return Size; }
  CW_HOST_DEVICE constexpr bool empty() const { return Size == 0; }

  CW_HOST_DEVICE constexpr void fill(const Element& value) {
    for (Element& element : *this) element = value;
  }

  CW_HOST_DEVICE constexpr void swap(array& other) {
    const array old = *this;
    *this = other;
    other = old;
  }

  CW_HOST_DEVICE friend constexpr bool operator==(const array& a, const array& b) {
    std::size_t i = 0;
    while (i < Size && a[i] == b[i]) ++i;
    return i == Size;
  }

  CW_HOST_DEVICE friend constexpr bool operator<(const array& a, const array& b) {
    std::size_t i = 0;
    while (i < Size && !(a[i] < b[i]) && !(b[i] < a[i])) ++i;
    return i < Size && a[i] < b[i];
  }

  CW_HOST_DEVICE friend constexpr bool operator!=(const array& a, const array& b) { return !(a == b); }
  CW_HOST_DEVICE friend constexpr bool operator>(const array& a, const array& b) { return b < a; }
  CW_HOST_DEVICE friend constexpr bool operator<=(const array& a, const array& b) { return !(b < a); }
  CW_HOST_DEVICE friend constexpr bool operator>=(const array& a, const array& b) { return !(a < b); }
};

template <std::size_t Index, class Element, std::size_t Size>
CW_HOST_DEVICE constexpr Element& get(array<Element, Size>& values) {
  return values[Index];
}

template <std::size_t Index, class Element, std::size_t Size>
CW_HOST_DEVICE constexpr const Element& get(const array<Element, Size>& values) {
  return values[Index];
}

template <std::size_t Index, class Element, std::size_t Size>
CW_HOST_DEVICE constexpr Element&& get(array<Element, Size>&& values) {
  return std::move(values[Index]);
}

constexpr std::size_t dynamic_extent = -1;

template <class Element, std::size_t Extent = dynamic_extent>
class span {
 public:
  using element_type = Element;
  using value_type = std::remove_cv_t<Element>;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using pointer = Element*;
  using reference = Element&;
  using iterator = Element*;

  static constexpr std::size_t extent = Extent;

  span() = default;
  CW_HOST_DEVICE constexpr span(Element* data, std::size_t size) : data_(data), size_(size) {}

  template <class End, class = std::enable_if_t<std::is_convertible<End*, Element*>::value>>
  CW_HOST_DEVICE constexpr span(Element* begin, End* end) : span(begin, end - begin) {}

  template <std::size_t Size>
  CW_HOST_DEVICE constexpr span(Element (&elements)[Size]) : span(elements, Size) {}

  template <class Range, class = std::enable_if_t<
                             std::is_convertible<decltype(std::declval<Range&>().data()), Element*>::value>>
  CW_HOST_DEVICE constexpr span(Range&& range) : span(range.data(), range.size()) {}

  CW_HOST_DEVICE constexpr Element* data() const { return data_; }
  CW_HOST_DEVICE constexpr Element* begin() const { return data_; }
  CW_HOST_DEVICE constexpr Element* end() const { return data_ + size(); }
  CW_HOST_DEVICE constexpr Element& operator[](std::size_t index) const { return data_[index]; }
  CW_HOST_DEVICE constexpr Element& front() const { return data_[0]; }
  CW_HOST_DEVICE constexpr Element& back() const { return data_[size() - 1]; }
  CW_HOST_DEVICE constexpr std::size_t size() const { return Extent == dynamic_extent ? size_ : Extent; }
  CW_HOST_DEVICE constexpr std::size_t size_bytes() const { return size() * sizeof(Element); }
  CW_HOST_DEVICE constexpr bool empty() const { return size() == 0; }
  CW_HOST_DEVICE constexpr span<Element> first(std::size_t count) const { return {data_, count}; }
  CW_HOST_DEVICE constexpr span<Element> last(std::size_t count) const { return {end() - count, count}; }

  CW_HOST_DEVICE constexpr span<Element> subspan(std::size_t start,
                                                 std::size_t count = dynamic_extent) const {
    return {data_ + start, count == dynamic_extent ? size() - start : count};
  }

 private:
  Element* data_ = nullptr;
  std::size_t size_ = 0;
};

#ifdef __cpp_deduction_guides
template <class First, class... Others>
array(First, Others...) -> array<First, 1 + sizeof...(Others)>;

template <class Element, std::size_t Size>
span(Element (&)[Size]) -> span<Element, Size>;

template <class Range>
span(Range&& range) -> span<std::remove_pointer_t<decltype(range.data())>>;
#endif

}  // namespace cxx
}  // namespace crosswarp

template <class Element, std::size_t Size>
struct std::tuple_size<crosswarp::cxx::array<Element, Size>> : std::integral_constant<std::size_t, Size> {};

template <std::size_t Index, class Element, std::size_t Size>
struct std::tuple_element<Index, crosswarp::cxx::array<Element, Size>> {
  using type = Element;
};
