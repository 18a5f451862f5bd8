# CLDR keeps the rules for Bokmål under the code for Norwegian.
cldr: "no"
