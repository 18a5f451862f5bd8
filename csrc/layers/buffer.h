#pragma once

#include <cstddef>
#include <memory>
#include <new>

namespace pyslu {

// Aligned scratch memory that only grows. Growing loses the contents.
template <class T>
class Buffer {
 public:
  T* take(size_t size) {
    if (size > capacity_) {
      data_.reset(static_cast<T*>(::operator new(size * sizeof(T), kAlignment)));
      capacity_ = size;
    }
    return data();
  }
  T* data() const { return data_.get(); }

 private:
  static constexpr std::align_val_t kAlignment{64};
  struct Free {
    void operator()(T* data) const { ::operator delete(data, kAlignment); }
  };

  std::unique_ptr<T, Free> data_;
  size_t capacity_ = 0;
};

}  // namespace pyslu
