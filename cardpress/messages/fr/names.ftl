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
names-private = Seuls les noms sont imprimés. Ils sont enregistrés avec ces choix, sur cet appareil uniquement.

names-support-hint = Pour un enfant qui en a besoin, ajoutez une virgule et « gros caractères », « images » ou « traduction ».
names-header = Nom, Soutien
names-word-large = gros caractères
names-word-pictures = images
names-word-notes = traduction
names-support-dropped =
    { $count ->
        [one] Un autre texte de la colonne Soutien est ignoré à la ligne { $lines }.
       *[other] Un autre texte de la colonne Soutien est ignoré aux lignes { $lines }.
    } Écrivez « gros caractères », « images » ou « traduction ».
names-cards-large =
    { $count ->
        [one] 1 carton en gros caractères.
       *[other] { $count } cartons en gros caractères.
    }
names-cards-pictures =
    { $count ->
        [one] 1 carton avec images.
       *[other] { $count } cartons avec images.
    }
names-cards-notes =
    { $count ->
        [one] 1 carton avec traductions.
       *[other] { $count } cartons avec traductions.
    }
names-no-pictures = La colonne Soutien demande des images, mais aucune entrée n’en a. Ajoutez des images à la liste.
names-all-pictures = La colonne Soutien demande des images, que tous les cartons ont déjà.
names-no-notes = La colonne Soutien demande des traductions, mais aucune entrée n’en a. Ajoutez à la liste une colonne intitulée Traduction.
names-all-notes = La colonne Soutien demande des traductions, mais la liste n’a que des notes, que tous les cartons montrent déjà.
names-notes-called = Les traductions servent aussi d’indices, et sont donc annoncées à toute la classe. Pour annoncer les mots, marquez cette colonne comme Traduction dans le tableau, ou donnez --columns text,translation.
names-only-bingo = Le soutien ne change que les cartons de bingo : les jeux de cartes sont les mêmes pour tous.
