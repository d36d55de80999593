### Model-translated. Corrections are welcome; site.ftl has the glossary.

pack-blurb = { $cards ->
        [one] { $cards } carton
       *[other] { $cards } cartons
    } de loto à imprimer gratuitement.
pack-wrong-value = « { $label } » est inutilisable tel quel. Modifiez-le.
pack-wrong-number = « { $label } » attend un nombre entier de { $low } à { $high }. Modifiez-le.
pack-too-long = « { $label } » dépasse la limite de { $most } caractères. Raccourcissez-le.
pack-missing = « { $label } » est vide. Remplissez-le.
pack-unknown-key = Un jeu n’a pas de réglage « { $label } ». Retirez-le.
pack-both-set = « { $label } » et « { $other } » sont remplis tous les deux. Gardez-en un.
pack-no-kind = Ceci n’est pas un jeu.
pack-two-kinds = Un jeu a un seul type, et celui-ci en a deux. Gardez-en un.
pack-free-text = Dans le fichier d’un jeu, « { $text } » activerait ou désactiverait la case joker. Essayez « { $text } ! ».
pack-no-text = Une entrée n’a ni texte ni image. Donnez-lui l’un des deux, ou retirez-la.
pack-no-picture = « { $name } » n’est ni un émoji ni un fichier image. Utilisez un émoji, ou ajoutez l’image.
pack-too-many = Cela dépasse la limite de { $most } éléments. Prenez-en moins.
pack-backwards = Le premier nombre est plus grand que le dernier. Inversez-les.
pack-too-many-parts = Tant de parts ne peuvent pas se compter. Prenez des dénominateurs jusqu’à { $most }.
pack-long-decimal = { $fraction } est trop long à annoncer en décimal exact. Prenez des dénominateurs comme 2, 4, 5, 8, 10.
pack-fixed-grid = Ces cartons sont toujours en { $grid }, sans joker ni en-tête. Retirez ce réglage.
pack-no-center = Une grille { $grid } n’a pas de centre pour un joker. Désactivez-le, ou prenez une grille impaire.
pack-header-length = L’en-tête a { $labels ->
        [one] { $labels } titre
       *[other] { $labels } titres
    }, mais la grille a { $columns } colonnes. Donnez une lettre ou un titre par colonne, ou effacez-le.
pack-uneven-columns = { $count } nombres ne se répartissent pas en { $columns } colonnes égales. Changez l’intervalle ou la grille.
pack-pick-columns = Ces cartons ont besoin de tous les nombres de chaque colonne : aucun ne peut être écarté.
pack-pick-too-few = Un carton de { $grid } demande { $squares } entrées, et seules { $count } sont choisies. Choisissez-en plus, ou prenez une grille plus petite.
pack-noun = { $noun ->
        [words] mots
        [pictures] images
        [numbers] nombres
        [fractions] fractions
        [answers] résultats
        [times] heures
       *[items] éléments
    }
pack-too-few = { $count } sur { $squares } { pack-noun } : ajoutez-en { $more }
pack-too-few-or-smaller = { $count } sur { $squares } { pack-noun } : ajoutez-en { $more } ou passez en { $smaller }
pack-crowded = { $count } { pack-noun } : assez pour { $grid }, mais les cartons se ressembleront beaucoup. Ajoutez-en au moins { $more }
pack-plenty = { $count } { pack-noun } : bien assez pour { $grid }
pack-sayings-count = Le nombre de formules ({ $sayings }) n’est pas celui des éléments ({ $items }). Donnez-en une à chacun, ou retirez-les.
