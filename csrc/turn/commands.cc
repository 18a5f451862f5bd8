#include "turn/commands.h"

#include <algorithm>

#include "turn/junction.h"
#include "turn/referents.h"
#include "turn/run_ons.h"

namespace pyslu {
namespace {

// The words go where they were said, which after a correction may be inside the command.
Words extended(const Words& command, Span more) {
  const auto before = std::ranges::find(command, more.begin - 1);
  const size_t place = before == command.end() ? command.size() : before - command.begin() + 1;
  return slice(command, 0, place) + words_in(more.begin, more.end) + slice(command, place);
}

// A filler or a "first" at the edge of a command belongs to the seam.
Words trimmed(const Speech& speech, Words words) {
  const auto is_spare = [&](int at) { return is_hesitation(speech, at) && !speech.value(at); };
  while (words.size() > 1 && is_spare(words.back())) words.pop_back();
  size_t first = 0;
  while (first + 1 < words.size() && speech.has_role(words[first], roles_of(CueRole::kAlso)) &&
         opens_command(speech, words[first]))
    ++first;
  return slice(words, first);
}

// In "and, if you don't mind, lock the door" the second comma parts nothing.
std::vector<Seam> without_empty_parts(const Speech& speech, std::span<const Seam> seams,
                                      Span turn) {
  const auto is_courtesy = [&](int at) {
    return speech.has_role(at, kCourtesies) || speech.flags(at) & WordFlag::kFiller;
  };
  std::vector<Seam> kept;
  for (const Seam& seam : seams) {
    const Words before =
        words_in(kept.empty() ? turn.begin : kept.back().words.end, seam.words.begin);
    const bool corrects = seam.has(kCorrecting) && !kept.empty();
    if (corrects || !std::ranges::all_of(before, is_courtesy)) kept.push_back(seam);
  }
  return kept;
}

Junction junction_at(Reader& reader, std::span<const Seam> seams, const Part& last, Span turn) {
  constexpr size_t kMostPassed = 8;
  const Seam& seam = seams[0];
  const auto end_at = [&](size_t i) { return i < seams.size() ? seams[i].words.begin : turn.end; };
  const auto may_start_anew = [&](size_t i) {
    if (seams[i].has(kCorrecting | roles_of(CueRole::kSequel))) return true;
    const Words before = words_in(seams[i - 1].words.end, seams[i].words.begin);
    return seams[i].opens && (before.empty() || !is_subject(reader.speech(), before, seams[i]));
  };
  size_t far = 1;
  while (far < std::min(seams.size(), kMostPassed) && !may_start_anew(far)) ++far;
  return {.reader = reader,
          .seam = seam,
          .next = seams.size() > 1 ? &seams[1] : nullptr,
          .left = trimmed(reader.speech(), last.words),
          .right = {seam.words.end, end_at(1)},
          .far_right = {seam.words.end, end_at(far)},
          .last_item = {seams[far - 1].words.end, end_at(far)},
          .joined = extended(last.words, {seam.words.begin, end_at(1)})};
}

void take_correction(Correction correction, std::vector<Part>& parts) {
  if (correction.cancels_all) parts.resize(1);
  Part& part = parts.back();
  part.remarks.clear();
  part.words = std::move(correction.words);
  part.refusal = correction.refusal;
}

void take_sides(const Junction& junction, Sides sides, std::vector<Part>& parts) {
  Part& last = parts.back();
  if (sides.first.empty()) {
    last.remarks = {last.said};
    last.words = std::move(sides.second);
  } else if (sides.second.empty()) {
    last.remarks.push_back(junction.right);
  } else {
    last.words = std::move(sides.first);
    parts.push_back({std::move(sides.second), junction.right});
  }
}

void go_on(const Junction& junction, Part& part) {
  const bool is_in_remark = !part.remarks.empty() && part.remarks.back().end == part.said.end;
  if (is_in_remark) {
    part.remarks.back().end = junction.right.end;
  } else {
    part.words = junction.joined;
  }
}

void take(const Junction& junction, std::vector<Part>& parts) {
  if (!junction.seam.is_likely && !junction.seam.is_bare() && parts.size() == 1) {
    go_on(junction, parts.back());
  } else if (auto correction = read_correction(junction)) {
    take_correction(std::move(*correction), parts);
  } else if (auto shared = read_sharing(junction)) {
    take_sides(junction, std::move(*shared), parts);
  } else if (auto parted = read_parting(junction)) {
    take_sides(junction, std::move(*parted), parts);
  } else {
    go_on(junction, parts.back());
  }
  parts.back().said.end = junction.right.end;
}

// For a turn that is too much to work through. A long message may have any number of seams.
Part all_as_one(Reader& reader, Span turn, bool was_one) {
  const Words words = words_in(turn.begin, turn.end);
  const Binding* end = reader.read(words).open_end();
  const bool is_text = was_one && end && end->text;
  return {words, turn, is_text ? Reason::kNone : Reason::kUnsure};
}

}  // namespace

std::vector<Part> find_commands(Reader& reader, std::span<const Seam> candidates, Span turn) {
  const std::vector<Seam> seams =
      settle_run_ons(reader, without_empty_parts(reader.speech(), candidates, turn), turn);
  const Span opening{turn.begin, seams.empty() ? turn.end : seams[0].words.begin};
  std::vector<Part> parts{{words_in(opening.begin, opening.end), opening}};
  for (size_t i = 0; i < seams.size(); ++i) {
    const bool was_one = parts.size() == 1;
    take(junction_at(reader, std::span(seams).subspan(i), parts.back(), turn), parts);
    if (parts.size() > kMaxCommands || reader.is_exhausted())
      return {all_as_one(reader, turn, was_one)};
  }
  if (turn.begin > 0 && parts[0].refusal == Reason::kNone) {
    const Gist& earlier = reader.read(words_in(0, turn.begin), Effort::kQuick);
    parts[0].words = read_after(reader, earlier, parts[0].words).words;
  }
  return parts;
}

bool seems_one_command(Reader& reader, std::span<const Seam> seams, Span turn) {
  reader.start_pass(Effort::kQuick, Effort::kQuick);
  const std::vector<Part> parts = find_commands(reader, seams, turn);
  return parts.size() == 1 && parts[0].refusal == Reason::kNone &&
         parts[0].words == words_in(turn.begin, turn.end);
}

}  // namespace pyslu
