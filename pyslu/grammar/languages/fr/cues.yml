# French phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(s'il (te|vous) plaît|stp|svp|je (te|vous) prie)"
  opener:
    - "(salut|bonjour|bonsoir|coucou|hé|dis|dis donc|ok|alors|bon|bah|ben|euh|allez|excuse-moi|excusez-moi)"
    - "(si|quand) (tu (peux|veux|as le temps)|vous (pouvez|voulez)|possible|c'est possible)"
    - "si (ça|cela) [ne] (te|vous) dérange pas"
  opener request:
    - "[est-ce que] (tu (peux|pourrais|veux bien|voudrais bien)|vous (pouvez|pourriez|voulez bien)|on (peut|pourrait))"
    - "((peux|pourrais|veux|voudrais) tu|(pouvez|pourriez|voulez|voudriez) vous|(peut|pourrait) on)"
    - "tu [ne] (pourrais|peux|voudrais) pas"
    - "(serait-il|est-il|ce serait|est-ce que ce serait|est-ce) possible (de|d)"
    - "[est-ce que] ça (te|vous) (dérangerait|dérange|ennuierait) (de|d)"
    - "(merci (de|d)|veuillez|sois gentil[le] [et]|aurais-tu la gentillesse (de|d))"
    - "(j'aimerais|je voudrais|je veux|il faut|il faudrait) que (tu|vous)"
    - "[n'] (oublie|oubliez|hésite|hésitez) pas (de|d|à)"
    - "(pense à|pensez à|pourquoi ne pas|et si (tu|on))"
  opener inquiry:
    - "(sais-tu|savez-vous|[est-ce que] (tu sais|vous savez))"
  request:
    - "(puis-je|[est-ce que] je (peux|pourrais)) (avoir|écouter|voir|commander|parler|réserver)"
  closer:
    - "(merci [beaucoup|bien|d'avance]|pour moi|tu veux [bien]|veux-tu|ce serait (gentil|sympa))"
    - "si (possible|tu (peux|veux bien)|vous pouvez|(ça|cela) [ne] (te|vous) dérange pas)"

  # Negations
  prohibition anywhere contrast:
    - "pas"
  prohibition anywhere:
    - "(ne|n|jamais|rien|aucun[e]|ni|nulle part|surtout pas|en aucun cas|pas (question|la peine|besoin)|inutile|interdit|évite[z])"
  halt:
    - "(arrête[z]|cesse[z]|stop|stoppe|annule[z])"
  ending:
    - "(éteins|éteindre|éteignez|coupe[r]|ferme[r]|arrêter|pause|supprime[r]|efface[r]|enlève|retire[r]|désactive[r]|annuler|silence|raccroche|assez)"
  denial:
    - "je [ne|n] (peux|vois|entends|sais|comprends|trouve|arrive|ai|reçois) (pas|plus|rien)"
    - "[ne|n] (marche|fonctionne|est) [toujours] (pas|plus)"
  absence:
    - "sans [le|la|les|l]"
  absence prohibition anywhere:
    - "pas (de|d)"
  neutral:
    - "(pas de (problème|souci)|ou pas|n'est-ce pas|pas (seulement|grave|mal)|ne t'inquiète pas|sans (faute|doute))"

  # Exceptions
  contrast:
    - "(au lieu (de|du|d)|plutôt (que|qu)|à la place (de|du|d))"
  prohibition contrast:
    - "(et pas|et non [pas]|non pas)"
  but prohibition contrast:
    - "mais pas"
  exclusion:
    - "(sauf|excepté|hormis|à part|en dehors (de|du|d)|à l'exception (de|du|des|d)|sans compter)"
  but break:
    - "mais"
  but:
    - "moins"
  universal:
    - "(tout|toute|tous|toutes|partout|chaque|les deux|n'importe)"
  conjunction:
    - "(ainsi que|&)"
  break:
    - "(parce (que|qu)|car|puisque|pour que|bien que|pendant que)"

  # Questions. One that is marked by its tone alone reads as a request.
  ask_state:
    - "(est-ce (que|qu)|est-ce|as-tu|avez-vous|ai-je|tu as|t'as|vous avez|c'est)"
  ask_state anywhere:
    - "((est|sont|était|étaient|a-t|ont|reste-t) (il|elle|ils|elles)|y a-t-il)"
    - "(savoir|sais|savez|dis-moi|vérifie|regarde|demande) (si|s)"
    - "(est|sont) [bien|encore|toujours|déjà] (allumé|éteint|ouvert|fermé|verrouillé)[e|s|es]"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(si|au cas où)"
  ask_fact:
    - "(que|qu|qu'est-ce|qui|quoi|où|quand|combien|quel[le|s|les]|lequel|laquelle)"
    - "(à|de|dans|pour|depuis|jusqu'à|avec) (quel[le|s|les]|qui|quoi|quand|combien)"
  ask_fact anywhere:
    - "(c'est quoi|combien)"
  ask_why:
    - "(pourquoi|comment se fait-il)"
  ask_how:
    - "comment"
  ask_how anywhere:
    - "comment (faire|on|je|est-ce)"
  ask_if:
    - "((dois|devrais|puis) je|(faut|faudrait) il|[est-ce que] je (dois|devrais|peux)|est-ce qu'il faut)"
    - "(supposons|imaginons|imagine|et si je)"
  ask_if anywhere:
    - "(que se (passe|passerait|passera) [t] il|qu'est-ce qui se (passe|passerait)|il se passe quoi)"
    - "(est-ce|est-il|est-ce que c'est) (dangereux|prudent|grave|mieux|une bonne idée)"
  inquiry:
    - "((dis|dites|montre|donne|explique|indique) moi|vérifie|je me demande)"
    - "(je (veux|voudrais)|j'aimerais) savoir"

  # Words of values
  amount:
    - "(tiers|moitié|dizaine[s]|vingtaine|centaine[s]|millier[s]|double|milliseconde[s]|siècle[s]|peso[s]|couronne[s]|dirham[s]|dinar[s])"
  calendar:
    - "(aube|crépuscule|ouvrable[s]|ouvré[s]|férié|en huit|en quinze|réveillon)"
  recurrence:
    - "(chaque|quotidien[ne]|quotidiennement|hebdomadaire|en semaine|tous les (jours|matins|soirs|mois|ans)|toutes les (heures|nuits|semaines))"
    - "(lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)s"
  modifier:
    - "(début|milieu|mi)"
  range_link:
    - "(un|une|par|sur)"
  quote:
    - "(disant [que|qu]|pour (dire|lui dire) [que|qu]|et dis-lui [que|qu])"
seams:
  # Several commands
  joiner:
    - "(et|&|ainsi que|mais)"
  sequel:
    - "(puis|ensuite|après ça|et après|aussi|également|enfin|en plus|au passage|en même temps|autre chose|tant que tu y es)"
  also:
    - "(encore|de nouveau|d'abord|maintenant|tout de suite|complètement)"
  pronoun:
    - "(ça|cela|lui|là|là-bas)"
  determiner:
    - "(le|la|les|l|un|une|des|mon|ma|mes|notre|nos)"
  pair:
    - "entre"
  scope ask_state:
    - "(as-tu|ai-je|est-ce que (tu as|j'ai))"
  scope:
    - "(dois-je|faut-il|comment|pourquoi|jamais|ni|je [ne] veux pas|il [ne] faut pas|pas (besoin|la peine)|inutile)"
  condition:
    - "(si|quand|lorsque|dès que|à moins que|au cas où|supposons|a dit|hier)"
  remark:
    - "(il fait|c'est|c'était|il y a|je suis|on est|j'ai (froid|chaud|faim|oublié|perdu)|je (crois|pense|trouve))"
  speaker:
    - "(je|j|nous|on|mon|ma|mes)"
  adjunct:
    - "(dans|à|au|aux|de|du|en|pour|avec|sans|sur|chez|vers|pendant)"
  onset:
    - "(je (veux|voudrais|souhaite)|j'aimerais|j'ai besoin|il me faut)"
  verb:
    - "(allume|ferme|ouvre|baisse|monte|augmente|diminue|règle|change|coupe|lance|démarre|arrête|joue|appelle|envoie|cherche|trouve|montre|affiche|ajoute|supprime|efface|crée|programme|réserve|commande|achète|paye|annule|active|désactive|verrouille|déverrouille|rappelle|réveille|note|emmène|donne|chauffe|passe|laisse)[z]"
    - "(éteins|éteignez|mets|mettez|fais|faites|lis|dis|écris|réponds|va|descends|paie|allumer|éteindre|ouvrir|fermer|mettre|appeler)"
  relaying:
    - "(rappelle|rappel|message|note|sms|texto|écris|mail|annonce|réponds|traduis)"

  # Corrections and replies
  repair:
    - "(pardon|désolé[e]|attends|attendez|oups|en fait|plutôt|ou plutôt|finalement)"
  retraction:
    - "(non|nan)"
  repair retraction:  # enough by itself
    - "(je (veux|voulais) dire|je me suis trompé[e]|rectification|correction|tout compte fait|j'ai changé d'avis|l'inverse)"
  cancel:
    - "(laisse[z] tomber|oublie[z] (ça|cela)|annule (ça|tout)|je n'ai rien dit)"
  cancel at_end:
    - "mais pas (maintenant|encore|tout de suite)"
    - "(oublie|laisse|tant pis|peu importe|pas la peine|c'est pas grave|rien)"
  restating:
    - "(disons|j'ai dit|mets plutôt)"
  restating joiner:
    - "((pareil|la même chose) (dans|pour|avec))"
  instead:
    - "à la place"
