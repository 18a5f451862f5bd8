// A model's templates: their automaton, and what goes with a match of each.
#pragma once

#include <algorithm>

#include "chart/grammar.h"
#include "letters/automaton.h"
#include "schema/schema.h"

namespace pyslu {

class Templates {
 public:
  Templates(const ModelFile& file, const Grammar& grammar, const Schema& schema);

  const LetterAutomaton& automaton() const { return automaton_; }
  std::span<const TemplateRow> rows() const { return rows_; }
  const Blank& blank(size_t index) const { return blanks_[index]; }
  const Strings& texts() const { return texts_; }
  // What a frame calls the row's template; -1 in an upgraded file, which does not know.
  int32_t public_number(int32_t row) const { return is_numbered_ ? row : -1; }

  std::span<const Provision> provisions(size_t index) const {
    return {provisions_.data() + provision_offsets_[index],
            provisions_.data() + provision_offsets_[index + 1]};
  }

  // A strict intent has forms, and a frame of it must have one of them. Any other has none.
  std::span<const Form> forms(int intent) const {
    return {std::ranges::lower_bound(forms_, intent, {}, &Form::intent),
            std::ranges::upper_bound(forms_, intent, {}, &Form::intent)};
  }
  bool is_strict(int intent) const { return !forms_.empty() && !forms(intent).empty(); }
  int number_of(const Form& form) const { return &form - forms_.data(); }
  std::span<const uint32_t> blanks_of(const Form& form) const {
    return form_blanks_.subspan(form.first, form.count);
  }

 private:
  bool fits(int32_t intent, int32_t provisions, const Schema& schema) const;

  std::span<const Blank> blanks_;
  LetterAutomaton automaton_;
  std::span<const TemplateRow> rows_;
  bool is_numbered_;
  std::span<const Provision> provisions_;
  std::span<const uint32_t> provision_offsets_;
  Strings texts_;
  std::span<const Form> forms_;
  std::span<const uint32_t> form_blanks_;
};

}  // namespace pyslu
