#include "c/frames.h"

#include "c/arguments.h"
#include "c/sizes.h"
#include "names/near.h"
#include "values/calendar.h"

namespace pyslu {
namespace {

pyslu_time time_of(const std::optional<Moment>& moment) {
  if (!moment) return {};
  const CivilDate date = civil_from_days(floor_div(moment->wall, kDaySeconds));
  const int seconds = floor_mod(moment->wall, kDaySeconds);
  return {1,
          date.year,
          date.month,
          date.day,
          seconds / 3600,
          seconds / 60 % 60,
          seconds % 60,
          moment->utc_offset.value_or(0)};
}

const char* name_in(const Strings& names, int32_t index) {
  return index < 0 ? nullptr : names[index].data();
}

static_assert(PYSLU_BOOLEAN == static_cast<int>(ValueKind::kBoolean),
              "the kinds share their order");

// Appends the slot's candidates to `candidates`, which must have room for them.
pyslu_slot slot_of(const Model& model, const Slot& slot, std::vector<const char*>& candidates) {
  const char* const* first_candidate = candidates.data() + candidates.size();
  for (const std::string& candidate : slot.candidates) candidates.push_back(candidate.c_str());
  const std::string_view group = model.schema.group(slot.slot);
  const Value& value = slot.value;
  return {.name = name_in(model.schema.slots(), slot.slot),
          .group = group.empty() ? nullptr : group.data(),
          .concept_name = name_in(model.parser.grammar().names(), slot.symbol),
          .start = slot.location.byte_start,
          .end = slot.location.byte_end,
          .confidence = reported(slot.confidence),
          .resolved = slot.resolved,
          .clash = slot.clash,
          .value = {.kind = static_cast<pyslu_value_kind>(value.kind),
                    .text = value.text.c_str(),
                    .number = value.number,
                    .start = time_of(value.start),
                    .end = time_of(value.end)},
          .candidates = first_candidate,
          .candidate_count = slot.candidates.size(),
          .corrected = slot.corrected};
}

std::string_view text_or_empty(const char* text) { return text ? text : ""; }

std::string_view words_at(const pyslu_frame& frame, size_t start, size_t end) {
  if (start > end || end > frame.text_size)
    throw InputError("previous has a place outside its text");
  return {given(frame.text, "the text of previous") + start, end - start};
}

std::optional<Moment> moment_of(const pyslu_time& time, ValueKind kind) {
  if (!time.is_set) return std::nullopt;
  const CivilDate date{time.year, time.month, time.day};
  if (!exists(date)) throw InputError("previous has a date that does not exist");
  Moment moment;
  moment.wall = days_from_civil(date) * kDaySeconds + int64_t{3600} * time.hour +
                int64_t{60} * time.minute + time.second;
  if (kind == ValueKind::kDatetime || kind == ValueKind::kInterval)
    moment.utc_offset = time.utc_offset;
  return moment;
}

void add_slot(const pyslu_frame& frame, const pyslu_slot& view, bool is_excluded,
              PreviousBuilder& builder) {
  Slot slot;
  slot.confidence = view.confidence;
  slot.resolved = view.resolved;
  slot.corrected = view.corrected;
  const auto kind = static_cast<ValueKind>(view.value.kind);
  slot.value = {kind, std::string(text_or_empty(view.value.text)), view.value.number,
                moment_of(view.value.start, kind), moment_of(view.value.end, kind)};
  for (const char* candidate : items(view.candidates, view.candidate_count, "candidates"))
    slot.candidates.emplace_back(given(candidate, "a candidate"));
  builder.add(std::move(slot), text_or_empty(view.name), text_or_empty(view.group),
              text_or_empty(view.concept_name), words_at(frame, view.start, view.end), is_excluded);
}

}  // namespace

const pyslu_frame* FrameViews::show(const Model& model, const pyslu_sizes& sizes,
                                    std::string_view text, const Frame& first) {
  text_ = text;
  if (parts_.size() <= first.later.size()) parts_.resize(first.later.size() + 1);
  views_.assign(1, view_of(model, sizes, first, parts_[0]));
  for (const Frame& frame : first.later)
    views_.push_back(view_of(model, sizes, frame, parts_[views_.size()]));
  return pack_sized(views_, sizes.frame);
}

pyslu_frame FrameViews::view_of(const Model& model, const pyslu_sizes& sizes, const Frame& frame,
                                Parts& parts) const {
  const Strings& intents = model.schema.intents();
  const auto slots_of = [&](std::span<const Slot> slots, std::vector<pyslu_slot>& out) {
    out.clear();
    for (const Slot& slot : slots) out.push_back(slot_of(model, slot, parts.candidates));
    return pack_sized(out, sizes.slot);
  };
  parts.candidates.clear();
  parts.candidates.reserve(kMaxCandidates * (frame.slots.size() + frame.excluded.size()));
  parts.missing.clear();
  for (int32_t slot : frame.missing) parts.missing.push_back(name_in(model.schema.slots(), slot));
  parts.unused.clear();
  for (Location run : frame.unused) parts.unused.push_back({run.byte_start, run.byte_end});
  parts.ranking.clear();
  for (const Ranked& entry : frame.ranking.entries())
    parts.ranking.push_back({name_in(intents, entry.intent), reported(entry.confidence)});
  return {.intent = name_in(intents, frame.intent),
          .confidence = reported(frame.confidence),
          .slots = slots_of(frame.slots, parts.slots),
          .slot_count = frame.slots.size(),
          .ranking = pack_sized(parts.ranking, sizes.ranked),
          .ranking_count = parts.ranking.size(),
          .reason = name_of(frame.reason),
          .source = name_of(frame.source),
          .excluded = slots_of(frame.excluded, parts.excluded),
          .excluded_count = frame.excluded.size(),
          .unused = parts.unused.data(),
          .unused_count = parts.unused.size(),
          .text = text_.c_str(),
          .text_size = text_.size(),
          .start = frame.location.byte_start,
          .end = frame.location.byte_end,
          .missing = parts.missing.data(),
          .missing_count = parts.missing.size(),
          .template_number = frame.template_number};
}

Previous previous_of(const Model& model, const pyslu_sizes& sizes, const pyslu_frame* source) {
  const pyslu_frame frame = read_sized(source, sizes.frame);
  const char* intent = frame.intent;
  if (frame.reason && frame.ranking_count > 0)
    intent = read_sized(given(frame.ranking, "ranking"), sizes.ranked).intent;
  PreviousBuilder builder(model.schema, model.parser.grammar());
  builder.start(words_at(frame, frame.start, frame.end), text_or_empty(intent), frame.reason,
                frame.confidence);
  builder.set_template(frame.template_number);
  for (size_t i = 0; i < frame.slot_count; ++i)
    add_slot(frame, read_sized(given(frame.slots, "slots"), sizes.slot, i), false, builder);
  for (size_t i = 0; i < frame.excluded_count; ++i)
    add_slot(frame, read_sized(given(frame.excluded, "excluded"), sizes.slot, i), true, builder);
  return builder.finish();
}

}  // namespace pyslu
