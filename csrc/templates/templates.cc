#include "templates/templates.h"

namespace pyslu {
namespace {

bool is_within(int32_t index, size_t size) { return static_cast<size_t>(index) < size; }

bool is_run_of(int32_t first, int32_t count, size_t size) {
  return first >= 0 && count >= 0 && size_t{0} + first + count <= size;
}

}  // namespace

Templates::Templates(const ModelFile& file, const Grammar& grammar, const Schema& schema)
    : blanks_(file.array(tensor::templates::blanks)),
      automaton_(file, tensor::templates::automaton, blanks_.size()),
      rows_(file.array(tensor::templates::rows)),
      is_numbered_(file.scalar(tensor::templates::numbered)),
      provisions_(file.array(tensor::templates::provisions)),
      provision_offsets_(file.offsets(tensor::templates::provision_offsets, provisions_.size())),
      texts_(file, tensor::templates::texts),
      forms_(file.array(tensor::templates::forms)),
      form_blanks_(file.array(tensor::templates::form_blanks)) {
  bool is_valid = std::ranges::is_sorted(forms_, {}, &Form::intent);
  for (const Blank& blank : blanks_) {
    is_valid &= is_within(blank.symbol, grammar.symbol_count()) &&
                (blank.slot == -1 || is_within(blank.slot, schema.slots().size()));
  }
  for (const Provision& provision : provisions_) {
    is_valid &= is_known(provision.kind) && is_within(provision.key, texts_.size()) &&
                is_run_of(provision.first, provision.count, texts_.size());
  }
  for (const TemplateRow& row : rows_)
    is_valid &= fits(row.intent, row.provisions, schema) && std::abs(row.priority) <= kMaxPriority;
  for (uint32_t blank : form_blanks_) is_valid &= blank < blanks_.size();
  require(is_valid, "templates");
  for (const Form& form : forms_) {
    require(fits(form.intent, form.provisions, schema) &&
                (form.source == -1 || is_within(form.source, rows_.size())) &&
                is_run_of(form.first, form.count, form_blanks_.size()),
            "forms");
    for (uint32_t index : blanks_of(form)) {
      const Blank& blank = blanks_[index];
      require(blank.slot >= 0 && schema.binding(form.intent, blank.slot) &&
                  is_within(blank.symbol, grammar.concept_count()),
              "forms");
    }
  }
}

// Whether the intent exists, and has each slot that the provisions fill.
bool Templates::fits(int32_t intent, int32_t index, const Schema& schema) const {
  if (!is_within(intent, schema.intents().size()) ||
      !is_within(index, provision_offsets_.size() - 1))
    return false;
  return std::ranges::all_of(provisions(index), [&](const Provision& provision) {
    const bool fills =
        provision.kind == ProvisionKind::kFixed || provision.kind == ProvisionKind::kFromContext;
    return !fills || (is_within(provision.slot, schema.slots().size()) &&
                      schema.binding(intent, provision.slot));
  });
}

}  // namespace pyslu
