# Words of values in Italian. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(zero|uno|due|tre|quattro|cinque|sei|sette|otto|nove|dieci|undici|dodici|venti|trenta|cento|mille|mila|milion(e|i)|miliard(o|i)|bilion(e|i)|dozzin(a|e)|mezz(o|a)|quart(o|i)|terzi|virgola|meno|per cento|grad(o|i)|euro|second(o|i)|minut(o|i)|or(a|e)|giorn(o|i)|settiman(a|e)|mes(e|i)|ann(o|i))"
  calendar:
    - "(lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica|gennaio|febbraio|marzo|aprile|maggio|giugno|luglio|agosto|settembre|ottobre|novembre|dicembre|oggi|domani|dopodomani|ieri|mattin(a|o)|pomeriggio|sera|stasera|stamattina|notte|stanotte|mezzogiorno|mezzanotte|prossim(o|a)|scors(o|a))"
  recurrence:
    - "(ogni|tutti i|tutte le)"
  modifier:
    - "(prima|dopo|fino)"
  range_link:
    - "(a|o|e|su)"
  date_link:
    - "(il|la|le|di|del|della|al|alle|nel|questa|questo)"
