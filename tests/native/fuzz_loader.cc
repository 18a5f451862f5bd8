// Damages a real model and mends its checksum, so that the checks behind that are what is tested.
// The input picks a model, then edits in runs of six bytes: tensor, position, kind and new bytes.
#include <cstring>
#include <fstream>

#include "fuzz.h"

namespace pyslu {
namespace {

void damage(std::string& bytes, const uint8_t* edit, size_t step) {
  if (bytes.size() < step) return;
  const size_t at = (edit[1] | edit[2] << 8) % (bytes.size() / step) * step;
  switch (edit[3] % 4) {
    case 0: bytes[at] = edit[4]; break;
    case 1: bytes[at + edit[5] % step] = edit[4]; break;
    case 2: std::memset(&bytes[at], edit[4], step); break;
    default: bytes.resize(edit[4] % 2 ? at : bytes.size() + edit[5] * step);
  }
}

const std::string& released_bytes(size_t model) {
  static const std::vector<std::string> files = [] {
    std::vector<std::string> contents;
    for (const char* path : kFuzzedModels) {
      std::ifstream stream(path, std::ios::binary);
      contents.emplace_back(std::istreambuf_iterator(stream), std::istreambuf_iterator<char>());
    }
    return contents;
  }();
  return files[model];
}

void use(const Engine& engine) {
  const Model& model = engine.model();
  Options options;
  options.threshold = 0;
  for (const char* text :
       {"set the kitchen to 21 degrees tomorrow from 5 to 7 pm", "明天下午三点把厨房的灯打开",
        "go to 12 of the Élm’s Road from oslo from bergen, ticket AB1234", "kitchn",
        "please don't turn off all the lights but the hall", "除了卧室把灯都关掉吗",
        "call Catharine", "swiftly unlock the ﷺ", "turn on the Kitchenlights", "close the blinds",
        "set the desk lamp to thirty five", "the reading one, switch on",
        "Kuechenlicht am 3. Mai um halb acht nicht an", "Zehnminutentimer",
        "dos mil ciento veintitres manana"}) {
    exercise(engine, text, options);
  }
  if (model.schema.slots().size()) options.expect = 0;
  if (model.priors.size()) {
    model.priors.set_text(options.user, "period", "evening", model.parser.tokenizer());
    model.priors.set_text(options.user, "location", "Oslo, Norway", model.parser.tokenizer());
  }
  const ValueList list{"room", {"sauna three"}, {1}};
  exercise(engine.with_values({&list, 1}, false), "go from oslo to the sauna 3 at 7 pm", options);
}

}  // namespace
}  // namespace pyslu

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace pyslu;
  static const std::vector<Tensors> originals = [] {
    std::vector<Tensors> models;
    for (const char* path : kFuzzedModels)
      ModelFile::open(path)->copy("", "", models.emplace_back());
    return models;
  }();
  if (size == 0) return 0;
  Tensors tensors = originals[data[0] % originals.size()];
  std::vector<const uint8_t*> header_edits;
  for (const uint8_t* edit = data + 1; edit + 6 <= data + size; edit += 6) {
    if (edit[0] >= 240) {
      header_edits.push_back(edit);
      continue;
    }
    Tensor& tensor = std::next(tensors.begin(), edit[0] % tensors.size())->second;
    damage(tensor.bytes, edit, element_size(tensor.dtype));
    tensor.shape = {tensor.bytes.size() / element_size(tensor.dtype)};
  }
  // A file that is still as it was released goes through the upgrade.
  const bool as_released = data[0] >= 128;
  std::string bytes =
      as_released ? released_bytes(data[0] % originals.size()) : write_model(tensors);
  for (const uint8_t* edit : header_edits)
    bytes[(edit[1] | edit[2] << 8) % 8192 % bytes.size()] = edit[4];
  seal(bytes);
  try {
    use(Engine(ModelFile::from_bytes(bytes)));
  } catch (const ModelError&) {
  } catch (const InputError&) {
  }
  return 0;
}
