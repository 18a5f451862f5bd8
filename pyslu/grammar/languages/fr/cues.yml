# Words of values in French. No rule reads them, so a numeral beside one stays unresolved.
cues:
  amount:
    - "(zéro|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|quinze|vingt[s]|trente|cent[s]|mille|million[s]|milliard[s]|billion[s]|douzaine[s]|demi[e]|quart[s]|tiers|virgule|moins|pour cent|degré[s]|euro[s]|seconde[s]|minute[s]|heure[s]|jour[s]|semaine[s]|mois|an[s]|année[s])"
  calendar:
    - "(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche|janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre|aujourd'hui|demain|hier|matin|matinée|midi|après midi|soir|soirée|nuit|minuit|prochain[e]|dernier|dernière)"
  recurrence:
    - "(chaque|tous les|toutes les|quotidien)"
  modifier:
    - "(avant|après|depuis|jusqu'à)"
  range_link:
    - "(à|ou|et|sur)"
  date_link:
    - "(le|la|l|de|du|d|dans|ce|cet|cette)"
