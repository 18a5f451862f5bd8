#include "templates/provisions.h"

#include "chart/resolver.h"
#include "lexicon/fields.h"

namespace pyslu {
namespace {

bool fills(std::span<const Capture> captures, int slot) {
  return std::ranges::count(captures, slot, &Capture::slot) > 0;
}

}  // namespace

bool ProvisionJudge::lists(const Provision& provision, std::string_view value) const {
  for (int i = provision.first; i < provision.first + provision.count; ++i) {
    if (templates.texts()[i] == value) return true;
  }
  return false;
}

// "Here" is where the speaker is, and never where a thing is that was named. So a slot that may
// take any value comes from the caller alone.
std::optional<std::string_view> ProvisionJudge::value_for(const Provision& provision,
                                                          std::span<const Capture> captures) const {
  const std::string_view key = templates.texts()[provision.key];
  if (provision.kind != ProvisionKind::kFromContext || provision.count > 0) {
    for (auto capture = captures.rbegin(); capture != captures.rend(); ++capture) {
      if (const auto value = find_field(context_of(*capture), key)) return value;
    }
  }
  return find_field(context, key);
}

bool ProvisionJudge::are_met(int provisions, std::span<const Capture> captures) const {
  return std::ranges::all_of(templates.provisions(provisions), [&](const Provision& provision) {
    if (provision.kind == ProvisionKind::kFixed || provision.kind == ProvisionKind::kIgnored)
      return true;
    if (provision.kind == ProvisionKind::kFromContext && fills(captures, provision.slot))
      return true;
    const std::optional<std::string_view> value = value_for(provision, captures);
    if (provision.kind == ProvisionKind::kExcluded) return !value || !lists(provision, *value);
    return value && (provision.count == 0 || lists(provision, *value));
  });
}

bool ProvisionJudge::may_allow(int provisions, const Capture& capture) const {
  return std::ranges::all_of(templates.provisions(provisions), [&](const Provision& provision) {
    if (provision.kind == ProvisionKind::kFixed || provision.count == 0) return true;
    const auto value = find_field(context_of(capture), templates.texts()[provision.key]);
    return !value || lists(provision, *value) != (provision.kind == ProvisionKind::kExcluded);
  });
}

bool ProvisionJudge::agree(int provisions, std::span<const Capture> captures) const {
  for (const Capture& thing : captures) {
    const std::string_view own = context_of(thing);
    if (own.empty()) continue;
    for (const Capture& other : captures) {
      if (!other.listed || other.slot < 0 || &other == &thing) continue;
      const auto value = find_field(own, schema.slots()[other.slot]);
      const WordList& list = lexicon.lists()[other.listed->list];
      if (!value || *value == list.canonical_text(other.listed->spelling)) continue;
      const auto ignores_it = [&](const Provision& one) {
        return one.kind == ProvisionKind::kIgnored &&
               templates.texts()[one.key] == schema.slots()[other.slot];
      };
      if (std::ranges::none_of(templates.provisions(provisions), ignores_it)) return false;
    }
  }
  return true;
}

void ProvisionJudge::add_slots(int provisions, std::span<const Capture> captures,
                               std::vector<Slot>& out) const {
  const auto add = [&](const Provision& provision, ValueKind kind, std::string_view text) {
    Slot& slot = out.emplace_back();
    slot.slot = provision.slot;
    slot.confidence = 1;
    slot.resolved = true;
    slot.value = constant_of(kind, text);
  };
  for (const Provision& provision : templates.provisions(provisions)) {
    if (provision.kind == ProvisionKind::kFixed && !fills(captures, provision.slot)) {
      for (int i = provision.first; i < provision.first + provision.count; ++i)
        add(provision, provision.value_kind, templates.texts()[i]);
    } else if (provision.kind == ProvisionKind::kFromContext && !fills(captures, provision.slot)) {
      if (const auto value = value_for(provision, captures))
        add(provision, ValueKind::kText, *value);
    }
  }
}

}  // namespace pyslu
