// Judges the words that are left once a form's blanks are filled: do they show that form, and does
// none of them speak against it?
#pragma once

#include "templates/form_options.h"

namespace pyslu {

// One way to fill a form.
struct FormFit {
  const Form& form;
  std::span<const Capture> captures;
  std::span<const uint8_t> is_taken;  // for each token
  Naming naming;
  bool is_lenient;  // the form need not know every word
};

class FormWording {
 public:
  // The command has the cues of seams.
  FormWording(const Command& command, const ProvisionJudge& judge);

  // What the words add to the fit's score; nothing if they rule it out.
  std::optional<int> weigh(const FormFit& fit) const;

 private:
  struct Rest;

  bool has_word(const Form& form, int at) const {
    return has_word_[(&form - forms_.data()) * command_.size() + at];
  }
  bool matters(int at) const;
  bool is_action(int at) const;
  bool is_sibling_word(int at) const;
  bool is_value_word(int at) const;
  bool may_name_a_thing(const FormFit& fit, int at) const;
  bool describes_a_thing(const FormFit& fit, int at) const;
  std::optional<std::string_view> fact_about(const FormFit& fit, std::string_view key) const;
  bool is_kin(const FormFit& fit, const Form& other) const;
  bool shows_fixed_slots(const FormFit& fit) const;
  Rest sort_words(const FormFit& fit) const;
  void note_strange_word(const FormFit& fit, int at, Rest& rest) const;
  bool has_loose_cue(const FormFit& fit, Roles roles) const;
  bool is_acceptable(const FormFit& fit, const Rest& rest) const;

  const Command& command_;
  const ProvisionJudge& judge_;
  const Templates& templates_;
  const std::span<const Form> forms_;
  std::vector<uint8_t> is_known_;  // for each token: some form has it
  std::vector<uint8_t> has_word_;  // for each form and token
};

// Appends the facts that an example of the form shows.
void note_form_words(const Command& command, int form, std::vector<Key>& facts);

}  // namespace pyslu
