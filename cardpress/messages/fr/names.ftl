names-taken =
    { $count ->
        [one] 1 nom, { $name }
       *[other] { $count } noms, dont { $name }
    }{ $columns ->
        [0] { "." }
        [one] { " " }; 1 colonne ignorée.
       *[other] { " " }; { $columns } colonnes ignorées.
    }
names-lines-left-out =
    { $count ->
        [one] Aucun nom n’a été pris à la ligne { $lines }.
       *[other] Aucun nom n’a été pris aux lignes { $lines }.
    }
names-shortened =
    { $count ->
        [one] Le texte qui accompagne 1 nom est ignoré.
       *[other] Le texte qui accompagne { $count } noms est ignoré.
    }
names-encoding = ce fichier n’est peut-être pas en UTF-8 : vérifiez les accents des noms. S’ils sont faux, réenregistrez-le en UTF-8.
names-none = Aucun nom trouvé pour l’instant.
names-choose = Cochez les colonnes qui forment le nom.
names-column = Colonne { $number }
names-swap = Inverser l’ordre
names-open = Ouvrir une liste de classe
names-private = Seuls les noms sont imprimés et enregistrés, sur cet appareil uniquement.
