#include "frame/json.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "chart/resolver.h"
#include "values/calendar.h"

namespace pyslu {
namespace {

// Appends straight to one string: a tree of JSON values would cost more than the parse.
class Writer {
 public:
  explicit Writer(std::string& out) : out_(out) {}

  Writer& raw(std::string_view text) {
    out_ += text;
    return *this;
  }

  // Starts the next item of a list.
  Writer& item() { return out_.back() == '[' ? *this : raw(","); }

  Writer& string(std::string_view text) {
    out_ += '"';
    size_t plain = 0;
    for (size_t i = 0; i < text.size(); ++i) {
      const auto byte = static_cast<uint8_t>(text[i]);
      if (byte >= 0x20 && byte != '"' && byte != '\\') continue;
      out_.append(text, plain, i - plain).append("\\u00");
      out_ += "0123456789abcdef"[byte >> 4];
      out_ += "0123456789abcdef"[byte & 15];
      plain = i + 1;
    }
    out_.append(text, plain) += '"';
    return *this;
  }

  Writer& name(const Strings& names, int32_t index) {
    return index < 0 ? raw("null") : string(names[index]);
  }

  Writer& flag(bool value) { return raw(value ? "true" : "false"); }

  Writer& integer(int64_t number, int width = 0) {
    char digits[24];
    const int size = std::to_chars(digits, std::end(digits), number).ptr - digits;
    if (width > size) out_.append(width - size, '0');
    return raw({digits, static_cast<size_t>(size)});
  }

  Writer& confidence(float value) {
    const int steps = confidence_steps(value);
    return steps >= kConfidenceSteps ? raw("1.0") : raw("0.").integer(steps, 4);
  }

  Writer& moment(const std::optional<Moment>& moment, ValueKind kind) {
    if (!moment) return raw("null");
    raw("\"");
    if (kind != ValueKind::kTime) {
      const CivilDate date = civil_from_days(floor_div(moment->wall, kDaySeconds));
      integer(date.year, 4).raw("-").integer(date.month, 2).raw("-").integer(date.day, 2);
      if (kind != ValueKind::kDate) raw("T");
    }
    if (kind != ValueKind::kDate) clock(floor_mod(moment->wall, kDaySeconds), true);
    if (const auto offset = moment->utc_offset)
      raw(*offset < 0 ? "-" : "+").clock(std::abs(*offset), *offset % 60);
    return raw("\"");
  }

  Writer& value(const Value& value) {
    raw("{\"kind\":\"").raw(kValueKindNames[static_cast<int>(value.kind)]);
    if (value.kind == ValueKind::kInterval) {
      raw("\",\"start\":").moment(value.start, value.kind);
      return raw(",\"end\":").moment(value.end, value.kind).raw("}");
    }
    raw("\",\"value\":");
    if (value.kind == ValueKind::kText) return string(value.text).raw("}");
    if (value.kind == ValueKind::kBoolean) return flag(value.number != 0).raw("}");
    if (value.start) return moment(value.start, value.kind).raw("}");
    raw(format_number(value.number));
    if (value.kind == ValueKind::kQuantity) raw(",\"unit\":").string(value.text);
    return raw("}");
  }

 private:
  Writer& clock(int64_t seconds, bool with_seconds) {
    integer(seconds / 3600, 2).raw(":").integer(seconds / 60 % 60, 2);
    return with_seconds ? raw(":").integer(seconds % 60, 2) : *this;
  }

  std::string& out_;
};

void write_slot(const Schema& schema, const Grammar& grammar, std::string_view text,
                const Slot& slot, Writer& json) {
  json.raw("{\"name\":").name(schema.slots(), slot.slot);
  json.raw(",\"text\":").string(slot.location.in(text));
  json.raw(",\"start\":").integer(slot.location.start);
  json.raw(",\"end\":").integer(slot.location.end);
  json.raw(",\"value\":").value(slot.value);
  json.raw(",\"resolved\":").flag(slot.resolved);
  json.raw(",\"corrected\":").flag(slot.corrected);
  json.raw(",\"candidates\":[");
  for (const std::string& candidate : slot.candidates) json.item().string(candidate);
  json.raw("]");
  json.raw(",\"concept\":").name(grammar.names(), slot.symbol);
  json.raw(",\"confidence\":").confidence(slot.confidence);
  if (!schema.group(slot.slot).empty()) json.raw(",\"group\":").string(schema.group(slot.slot));
  json.raw("}");
}

// The positions of one clash's slots.
void write_clash(const Frame& frame, int32_t clash, Writer& json) {
  json.raw("[");
  for (size_t i = 0; i < frame.slots.size(); ++i) {
    if (frame.slots[i].clash == clash) json.item().integer(i);
  }
  json.raw("]");
}

}  // namespace

void append_json(const Schema& schema, const Grammar& grammar, std::string_view text,
                 const Frame& frame, std::string& out) {
  Writer json(out);
  json.raw("{\"text\":").string(text);
  json.raw(",\"start\":").integer(frame.location.start);
  json.raw(",\"end\":").integer(frame.location.end);
  json.raw(",\"intent\":").name(schema.intents(), frame.intent);
  json.raw(",\"confidence\":").confidence(frame.confidence);
  json.raw(",\"reason\":");
  if (frame.reason == Reason::kNone) {
    json.raw("null");
  } else {
    json.string(name_of(frame.reason));
  }
  json.raw(",\"source\":").string(name_of(frame.source));
  json.raw(",\"template\":");
  if (frame.template_number < 0) {
    json.raw("null");
  } else {
    json.integer(frame.template_number);
  }
  json.raw(",\"slots\":[");
  for (const Slot& slot : frame.slots) write_slot(schema, grammar, text, slot, json.item());
  json.raw("],\"missing\":[");
  for (int32_t slot : frame.missing) json.item().name(schema.slots(), slot);
  json.raw("],\"clashes\":[");
  for (int32_t clash = 0; clash < frame.clash_count; ++clash)
    write_clash(frame, clash, json.item());
  json.raw("],\"excluded\":[");
  for (const Slot& slot : frame.excluded) write_slot(schema, grammar, text, slot, json.item());
  json.raw("],\"unused\":[");
  for (Location run : frame.unused)
    json.item().raw("[").integer(run.start).raw(",").integer(run.end).raw("]");
  json.raw("],\"ranking\":[");
  for (const Ranked& entry : frame.ranking.entries()) {
    json.item().raw("{\"intent\":").name(schema.intents(), entry.intent);
    json.raw(",\"confidence\":").confidence(entry.confidence).raw("}");
  }
  json.raw("]}");
}

void append_json_of_all(const Schema& schema, const Grammar& grammar, std::string_view text,
                        const Frame& first, std::string& out) {
  append_json(schema, grammar, text, first, out += '[');
  for (const Frame& frame : first.later) append_json(schema, grammar, text, frame, out += ',');
  out += ']';
}

}  // namespace pyslu
