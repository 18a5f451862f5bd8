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

void put_no_strings(const std::string& group, ModelFile& file) {
  file.put(tensor::strings::bytes.under(group), std::vector<uint8_t>());
  file.put(tensor::strings::offsets.under(group), uint32_t{0});
}

void put_letters(GroupName name, const std::vector<Step>& steps,
                 const std::vector<uint32_t>& offsets, ModelFile& file) {
  const std::string group = name.full();
  file.put(tensor::letters::steps.under(group), steps);
  file.put(tensor::letters::offsets.under(group), offsets);
  file.put(tensor::letters::tails.under(group), uint32_t{0});
}

// Version 1 had its templates in the grammar, as arcs over whole words and concepts from a third
// root, and knew only their intents. Each arc becomes a blank.
void move_templates(ModelFile& file) {
  constexpr int32_t kRoot = 2;
  const auto arcs = file.array(tensor::grammar::arcs);
  const auto accepts = file.array(tensor::grammar::accepts);
  const auto arc_offsets = file.offsets(tensor::grammar::arc_offsets, arcs.size());
  const auto accept_offsets = file.offsets(tensor::grammar::accept_offsets, accepts.size());
  require(arc_offsets.size() > kRoot + 1 && accept_offsets.size() == arc_offsets.size(), "grammar");

  std::vector<int32_t> order{kRoot};
  std::vector<uint32_t> numbers(arc_offsets.size() - 1), offsets{0};
  std::vector<Step> steps;
  std::vector<Blank> blanks;
  for (size_t i = 0; i < order.size(); ++i) {
    const int32_t state = order[i];
    for (size_t k = accept_offsets[state]; k < accept_offsets[state + 1]; ++k)
      steps.push_back({StepCode::kEnd, 0, 0, static_cast<uint32_t>(accepts[k].symbol)});
    for (size_t k = arc_offsets[state]; k < arc_offsets[state + 1]; ++k) {
      const Arc& arc = arcs[k];
      require(arc.target > kRoot && static_cast<size_t>(arc.target) < numbers.size(),
              "grammar arc");
      if (numbers[arc.target] == 0) {
        numbers[arc.target] = order.size();
        order.push_back(arc.target);
      }
      const uint32_t mark = StepCode::kFirstMark + blanks.size();
      steps.push_back({mark, 0, numbers[arc.target], 0});
      blanks.push_back({arc.symbol, arc.label, false});
    }
    offsets.push_back(steps.size());
  }
  std::vector<TemplateRow> rows;
  const std::string intents = tensor::schema::intents.full();
  const size_t bounds = file.array(tensor::strings::offsets.under(intents)).size();
  while (rows.size() + 1 < bounds) rows.push_back({static_cast<int32_t>(rows.size()), 0, 0, 0});

  put_letters(tensor::templates::automaton, steps, offsets, file);
  file.put(tensor::templates::blanks, blanks);
  file.put(tensor::templates::rows, rows);
  file.put(tensor::templates::numbered, uint8_t{false});
  file.put(tensor::templates::provisions, std::vector<Provision>());
  file.put(tensor::templates::provision_offsets, std::vector<uint32_t>{0, 0});
  put_no_strings(tensor::templates::texts.full(), file);
  file.put(tensor::templates::forms, std::vector<Form>());
  file.put(tensor::templates::form_blanks, std::vector<uint32_t>());
  file.put(tensor::model::templates, std::vector<uint8_t>{'[', ']'});
}

void add_no_ranges_or_contexts(ModelFile& file) {
  file.put(tensor::ranges::rows, std::vector<NumberRange>());
  for (size_t i = 0;; ++i) {
    const std::string list = tensor::lists::trie.numbered(i);
    if (!file.has(tensor::lists::trie.under(list))) break;
    put_no_strings(tensor::lists::contexts.under(list).full(), file);
  }
}

// Version 1 read numbers by its grammar alone, and its weeks started on Monday.
void add_no_numerals_or_region(ModelFile& file) {
  put_letters(tensor::numerals::automaton, {}, {0, 0}, file);
  file.put(tensor::numerals::amounts, std::vector<double>());
  file.put(tensor::numerals::parts, std::vector<NumeralPart>());
  file.put(tensor::grammar::primitives, Primitives{{-1, -1, -1}, -1, -1});
  file.put(tensor::grammar::first_weekday, int32_t{1});
}

// Version 1 knew no sounds, cues or usage, and so gets none.
void add_empty_knowledge(ModelFile& file) {
  const std::vector<Key> no_keys = TableBuilder(0).cells();
  put_no_strings(tensor::sounds::rules.full(), file);
  file.put(tensor::sounds::tones, std::vector<uint8_t>());
  file.put(tensor::sounds::words, no_keys);
  file.put(tensor::sounds::readings, std::vector<HanReading>());
  file.put(tensor::sounds::blurred, std::vector<uint16_t>());
  file.put(tensor::sounds::real_words, std::vector<uint8_t>());
  for (const std::string& trie : {tensor::cues::guard.full(), tensor::cues::seams.full()}) {
    file.put(tensor::trie::phrases.under(trie), no_keys);
    file.put(tensor::trie::nodes.under(trie), CueNode{});
  }
  file.put(tensor::cues::incomplete, uint8_t{false});
  file.put(tensor::schema::required, std::vector<Requirement>());
  file.put(tensor::schema::limits,
           std::vector<Limits>(file.array(tensor::schema::bindings).size()));
}

void upgrade_from_version_1(ModelFile& file) {
  add_empty_knowledge(file);
  add_no_ranges_or_contexts(file);
  add_no_numerals_or_region(file);
  move_templates(file);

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
