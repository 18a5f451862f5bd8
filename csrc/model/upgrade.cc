#include "model/upgrade.h"

#include "model/table.h"

namespace pyslu {
namespace {

// Version 1 kept all of the intent decision in one row.
struct IntentSettingsV1 {
  using Element = float;
  ScoreMix mix;
  Refusal refusal;
  Signals right, in_scope;
};
static_assert(sizeof(IntentSettingsV1) == 15 * sizeof(float), "spell out the record that changed");

struct TopicSettingsV1 {
  using Element = int32_t;
  TopicLabels labels;
  int32_t pairs, openers;
};

// Version 1 knew no sounds, cues or usage, and so gets none.
void add_empty_knowledge(ModelFile& file) {
  const std::vector<Key> no_keys = TableBuilder(0).cells();
  const std::string rules = tensor::sounds::rules.full();
  file.put(tensor::strings::bytes.under(rules), std::vector<uint8_t>());
  file.put(tensor::strings::offsets.under(rules), uint32_t{0});
  file.put(tensor::sounds::tones, std::vector<uint8_t>());
  file.put(tensor::sounds::words, no_keys);
  file.put(tensor::sounds::readings, std::vector<HanReading>());
  file.put(tensor::sounds::blurred, std::vector<uint16_t>());
  file.put(tensor::sounds::real_words, std::vector<uint8_t>());
  for (const std::string& trie : {tensor::cues::guard.full(), tensor::cues::seams.full()}) {
    file.put(tensor::trie::phrases.under(trie), no_keys);
    file.put(tensor::trie::nodes.under(trie), CueNode{});
  }
  file.put(tensor::cues::digits_only, uint8_t{false});
  file.put(tensor::schema::required, std::vector<Requirement>());
  file.put(tensor::schema::limits,
           std::vector<Limits>(file.array(tensor::schema::bindings).size()));
}

void upgrade_from_version_1(ModelFile& file) {
  add_empty_knowledge(file);

  constexpr TensorName<IntentSettingsV1> kSettings{"intent", "settings"};
  const IntentSettingsV1 settings = file.scalar(kSettings);
  file.erase(kSettings.full());
  file.put(tensor::intent::mix, settings.mix);
  file.put(tensor::intent::refusal, settings.refusal);
  file.put(tensor::intent::right, settings.right);
  file.put(tensor::intent::in_scope, settings.in_scope);

  const TopicSettingsV1 topic = file.scalar(TensorName<TopicSettingsV1>{"topic", "settings"});
  file.put(
      tensor::topic::settings,
      TopicSettings{
          .labels = topic.labels, .pairs = topic.pairs, .openers = topic.openers, .ending = false});

  const bool is_neural = file.has(tensor::network::shape);
  file.put(tensor::model::learner, is_neural ? LearnerKind::kNeural : LearnerKind::kSuccessive);
  file.rename("info", tensor::model::info.full());

  for (size_t i = 0;; ++i) {
    const std::string pattern = tensor::patterns::symbol.numbered(i);
    if (!file.rename(pattern + ".concept", tensor::patterns::symbol.under(pattern).full())) break;
  }
}

}  // namespace

void upgrade(ModelFile& file) {
  if (file.written_version() < 2) upgrade_from_version_1(file);
}

}  // namespace pyslu
