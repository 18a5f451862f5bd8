# French. The sentences here are model-written.
fillers: [euh, heu, hum, hmm, bah, ben]
noise: [le, la, les, l, de, du, d, des, bon, alors, donc, voilà]
common: [le, la, les, l, un, une, des, de, du, d, à, a, au, aux, en, dans, sur, pour, par, avec, et, ou, où,
  que, qu, qui, est, sont, ai, as, je, j, me, m, moi, mon, ma, mes, tu, te, t, toi, vous, nous, on, il, elle,
  se, s, ce, c, cette, ça, y, là, quel, quelle, comment, quand, peux, veux, voudrais, plaît, si, très, peu]
negators: [ne, pas, jamais]
negations: ["ne pas {}", "{} pas", "surtout pas {}", "ne jamais {}"]
courtesies: ["{} s'il te plaît", "s'il te plaît {}", "{} s'il vous plaît", "{} merci", "bonjour {}", "alors {}"]
personal: [je, j, me, moi, mon, ma, mes, nous, tu, te, toi]
waking: [réveille, réveiller, réveillez, réveil, alarme, me lever]
opposites:
  - allume allumer active activer / éteins éteindre désactive désactiver
  - ouvre ouvrir / ferme fermer
  - monte monter augmente augmenter / baisse baisser descends diminue diminuer
  - verrouille verrouiller / déverrouille déverrouiller
  - bloque bloquer / débloque débloquer
  - connecte connecter / déconnecte déconnecter
  - démarre lance reprends / arrête arrêter pause
  - ajoute ajouter crée créer / supprime supprimer efface retire
  - réserve commande programme / annule annuler
  - achète acheter / vends vendre
  - suivant suivante / précédent précédente
background:
  - quelle est la hauteur du mont Blanc
  - qui a écrit ce poème
  - pourquoi la mer est salée
  - mon voisin a acheté un tracteur
  - les enfants jouaient dans le sable
  - que mangent les hérissons
  - combien d'os y a-t-il dans la main
  - je crois que c'était une bonne idée
  - elle a dit que son cousin viendrait
  - où vont les cigognes en hiver
  - explique-moi comment marchent les vaccins
  - quelle est la capitale du Pérou
  - cette blague est nulle
  - j'ai un peu mal au genou
  - les chiens peuvent-ils manger du raisin
  - comment enlever une tache sur une chemise
  - la réunion a duré trop longtemps
  - on devrait repeindre la clôture
  - qui a gagné le championnat
  - apprends-moi à tricoter une écharpe
  - traduis cette lettre en grec
  - combien pèse un éléphant
  - j'ai oublié mon parapluie dans le train
  - donne-moi une recette de soupe aux lentilles
  - il me faut un plombier pour l'évier
  - vends toutes mes actions
  - renouvelle ma carte de bibliothèque
  - ce fromage sent très fort
  - aide-moi à écrire un discours de mariage
  - le bébé s'est enfin endormi
  - l'imprimante manque d'encre
  - dessine un dragon
  - il y a une araignée sur le mur
  - tu peux nourrir les poissons rouges
  - arrose les tomates du potager
  - je veux apprendre le violon
  - commande des chaussettes
