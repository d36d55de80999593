### Model-translated. Corrections are welcome; site.ftl has the glossary.

rules-more = Lot, places et durée
rules-chosen = Choisie pour que cette liste donne une vraie partie.
rules-choose = Choisir ce qui convient à cette liste
rules-prize = Lot
rules-draw = Tirages
rules-draw-planned = Préparés, sans ex æquo
rules-draw-random = Au hasard
rules-draw-auto = { $draw ->
        [random] Au hasard, pour un lot
       *[planned] Auto : préparés
    }
rules-places = Places
rules-places-choice = { $places ->
       *[1] Un gagnant
        [2] 1re et 2e
        [3] 1re, 2e et 3e
    }
rules-length-exact = Une durée exacte
rules-length-call = Victoire au tirage
rules-everyone-wins = Tous gagnent au même tirage : les places, les étapes et la durée exacte ne s’appliquent pas.
rules-evening = Une soirée en plusieurs manches
rules-evening-about = Chaque manche a ses cartons, sa couleur et son lot. Un seul PDF contient un carnet par joueur, un programme et le kit du meneur.
rules-start-rounds = Préparer une soirée
rules-add-round = Ajouter une manche
rules-round-title = Nom de la manche
rules-round-color = Couleur de la manche
rules-round-color-auto = Automatique
rules-round-earlier = Monter
rules-round-later = Descendre
rules-round-remove = Retirer la manche
rules-round-removed = La manche { $number } a été retirée.
rules-in-round = Manche { $number } : { $message }
rules-evening-facts = { $cards ->
        [one] { $cards } joueur
       *[other] { $cards } joueurs
    } et { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }, sur { $pages ->
        [one] { $pages } page
       *[other] { $pages } pages
    } de cartons. La manche { $number } a le code { $code }.
rules-not-blank = Les joueurs ne peuvent pas remplir eux-mêmes des cartons à 90 numéros, de manches ou « tous gagnants ».
rules-everyone-wins-rounds = « Tous gagnants » est une seule partie, et ne va pas avec des manches.
rules-fix-length = Gagner au tirage { $call }
rules-fix-pattern = Jouer la ligne
