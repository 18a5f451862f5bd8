// Tensors on their way across the boundary, as {name: (dtype, shape, bytes)}.
#pragma once

#include <pybind11/stl.h>

#include "model/file.h"

namespace pyslu::python {

using RawTensors =
    std::map<std::string, std::tuple<std::string, std::vector<size_t>, pybind11::bytes>>;

inline Tensors from_raw(const RawTensors& raw) {
  Tensors tensors;
  for (const auto& [name, fields] : raw) {
    tensors[name] = {std::get<0>(fields), std::get<1>(fields), std::get<2>(fields)};
  }
  return tensors;
}

inline RawTensors to_raw(const Tensors& tensors) {
  RawTensors raw;
  for (const auto& [name, tensor] : tensors) raw[name] = {tensor.dtype, tensor.shape, tensor.bytes};
  return raw;
}

inline std::shared_ptr<const ModelFile> file_of(const RawTensors& raw) {
  return ModelFile::from_bytes(write_model(from_raw(raw)));
}

template <class T>
pybind11::bytes bytes_of(const std::vector<T>& items) {
  return tensor_of(items).bytes;
}

}  // namespace pyslu::python
