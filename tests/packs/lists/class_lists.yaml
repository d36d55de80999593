# Class lists, which Python and the browser must read alike. Each case is the file's suffix, its
# text, and the names between bars. A fourth value is --name-columns.

# Rosters and gradebooks.
- [csv, "Student Name,Student ID,Email,Section Name\nIda Brandt,500,i@x.org,Four", Ida Brandt]
- [csv, "Student Name,Medical\nIda Brandt,nut allergy\nOmar Celik,", Ida Brandt|Omar Celik]
- [csv, "ID,First Name,Last Name\n4411,Ida,Brandt\n4418,Omar,Celik", Ida Brandt|Omar Celik]
- [csv, "Name\nIda B\nOmar 1\nOmar 2\nIda B", Ida B|Omar 1|Omar 2|Ida B]
- - csv
  - |
    Student,ID,SIS Login ID,Section,Quiz (301)
    ,,,,Manual Posting
        Points Possible,,,,10.00
    "Abara, Nia",100,pupil0,Four,6.00
    "Student, Test",101,abc,Four,
  - Abara, Nia
- [csv, "Last Name,First Name,Email Address,Quiz\nDate,,,3 May\nPoints,,,10\nClass average,,,8\nLi,Tom,t@x.org,8", Tom Li]
- [csv, "\"First name\",Surname,\"ID number\",Institution\nTom,Li,7,Oak\nOverall average,,,", Tom Li]
- [csv, "Oak School\nTeacher:,Ms Smith\nStudents,2\n\nRoom 4\nNo.,Pupil,SEN\n1,Ana,K\n2,Tom,\nTotal,2", Ana|Tom]
- [csv, "sep=;\nName;Notes\nAna;ADHD, asthma\nName;Notes\nTom;", Ana|Tom]
- [txt, "| Name | Notes |\n|---|---|\n| Ana | ADHD |", Ana]
- [json, '[{"name": "Ana", "notes": "ADHD"}, {"name": "Tom"}]', Ana|Tom]
- [json, '["Ana", "Tom"]', Ana|Tom]

# Which columns are the child's name.
- [csv, "Last,Preferred Name,Middle Name,First\nReyes,,Luz,Ana\nLi,Tom,,Thomas\nDao,Wen Dao,,W", Ana Reyes|Tom Li|Wen Dao]
- [csv, "Parent name,Teacher,Username,Name (guardian),Name\nEva,Ms Oh,ar1,Max,Ana", Ana]
- [csv, "First name,Last name,Child's name\nEva,Reyes,Ana", Ana]
- [csv, "First name,Last name,Child's first name,Child's surname\nEva,Ruiz,Ana,Reyes", Ana Reyes]
- [csv, "student_number,legal_last_name,legal_first_name\n1,Reyes,Ana", Ana Reyes]
- [csv, "Student,Name (last),Name (first)\n4411,Reyes,Ana", Ana Reyes]
- [csv, "Name,First name\nAna Reyes,Ana", Ana Reyes]
- [csv, "Apellidos;Nombre;Nombre del tutor\nReyes Gil;Ana;Eva", Ana Reyes Gil]
- [csv, "Apellido 1,Apellido 2,Nombre del alumno\nGil,Gil,Ana", Ana Gil Gil]
- [csv, "NOM;PRENOM;Né(e) le\nMARTIN;Léa;02/03/2017", Léa MARTIN]
- [csv, "Nom de l’élève;Prénom;PAI\nMartin;Léa;oui", Léa Martin]
- [csv, "Nr.;Name;Vorname;Förderbedarf\n1;Müller;Jörg;LRS", Jörg Müller]
- [tsv, "Klasse\tNachname\tVorname\n4b\tMüller\tJörg", Jörg Müller]
- [csv, "Camper name,Allergy\nAna,nuts", Ana]
- [csv, "Kiddo,Email,DOB\nAna,a@x.org,2017-03-02", Ana]
- [csv, "Parent name,Kiddo\nEva,Ana", ""]
- [csv, "Parent name,Kiddo\nEva,Ana", Ana, "2"]
- [csv, "Medical\nasthma", ""]
- [csv, "Notes,Name\nnuts, asthma,Ana\nnone,Tom", Tom]

# With no header, the first column.
- [csv, "Ana,ADHD", Ana]
- [txt, "Ana, ADHD", Ana]
- [txt, "Ana\nTom,ADHD\nLi; asthma\nWen\tIEP\n,epilepsy", Ana|Tom|Li|Wen]
- [txt, "Reyes, Ana\nLi, Tom", Reyes|Li]
- [txt, "Reyes, Ana\nLi, Tom", Ana Reyes|Tom Li, "2,1"]
- [txt, "Reyes, Ana\ta@x.org\nLi, Tom\tt@x.org", "Reyes, Ana|Li, Tom"]
- [txt, "Ana Reyes    ADHD\nThomas Lind  asthma", Ana Reyes|Thomas Lind]
- [txt, "Ana  Reyes\nTom Li\nWen Dao", Ana Reyes|Tom Li|Wen Dao]
- [csv, "1,S700,Ana,ADHD\n2,S701,Tom\nLi,x,asthma", Ana|Tom]
- [csv, "Ana,Student\nTom,Student", Ana|Tom]
- [csv, "a@x.org,ADHD\nt@x.org,asthma", ""]
- [txt, "Mrs Oh's class\n\n1. Ana\n2) Tom\n- Li\n4\tWen", Ana|Tom|Li]
- [txt, "Names:\n1.\tAna\n2.\tTom", Ana|Tom]
- [txt, "Room 1\nRoom 2", Room 1|Room 2]
- [txt, "李明，哮喘\nМаша\nO’Neil-Ray Jr.", 李明|Маша|O’Neil-Ray Jr.]

# What shares a cell with a name.
- [txt, "Ana <ana@x.org>\nTom t@x.org\nKate (Katie) Ito\nLi - ADHD\nWen: IEP\nIda 2017-03-02\n4411 Jan", Ana|Tom|Kate Ito|Li|Wen|Ida|Jan]
- [csv, "\"Ana,ADHD\"\n\"Tom [IEP]\"", Ana|Tom]
- [csv, "\"Student\nname\",ID\n\"Ana Reyes\nADHD\",1", Ana Reyes]

# One line.
- [txt, "Ana, Tom, Ana", Ana|Tom|Ana]
- [txt, "Room 4:\nAna Reyes, Tom, Wen, Ida, Jan, Mei", Ana Reyes|Tom|Wen|Ida|Jan|Mei]
- [txt, "Ana Reyes <a@x.org>; Tom <t@x.org>", Ana Reyes|Tom]
- [txt, "Ana, Reyes, ADHD", Ana]
- [txt, "Ana, Reyes, Dyslexia", Ana]
- [txt, "Ana, shy, tired", Ana]
- [csv, "Ana,Reyes,Eva", Ana]

# Notes with nothing to set them apart.
- [txt, "Name\nEmail\nNotes\nAna Li\na@x.org\n01/03/2018\nShy\nTom Oh\nt@x.org\n02/03/2018\nFront Row", Ana Li|Tom Oh]
- [txt, "Ana Li\n  Peanut allergy\nTom Oh\n  Asthma\nWen Dao", Ana Li|Tom Oh|Wen Dao]
- [txt, "Isla Brown needs glasses\nTom Oh Asthma\nAna ADHD\nIda Lo 3 March 2018\nJan Oh May 4, 2018", Isla Brown|Tom Oh|Ana|Ida Lo|Jan Oh]
- [csv, "Name\n\"Ana, ADHD\"\nTom", Ana|Tom]
- [txt, "Juan Bautista de la Cruz\nAnna Maria van Dijk\nAsma Dyson\nana smith\nJean Luc d'Arc\nOmar Ali al-Amin", "Juan Bautista de la Cruz|Anna Maria van Dijk|Asma Dyson|ana smith|Jean Luc d'Arc|Omar Ali al-Amin"]

# Support. Each name's choices follow it after a colon, and "!" marks a line with other text.
- [csv, "Name,Support\nAna,large\nTom,\nWen,pictures\nIda,notes", "Ana:large|Tom|Wen:pictures|Ida:notes"]
- [csv, "Student,SUPPORT:,Email\nAna,Large Print,a@x.org\nTom,n/a,\nWen,-,\nIda,None,", "Ana:large|Tom|Wen|Ida"]
- [csv, "Name,Support\nAna,\"translation, pics\"\nTom,large-print and pictures\nWen,notes, large, images", "Ana:pictures notes|Tom:large pictures|Wen:large pictures notes"]
- [tsv, "Name\tSupport (large, pictures or notes)\nAna\twith Spanish translations.\nTom\tpictures/LARGE", "Ana:notes|Tom:large pictures"]
- [csv, "Apoyo;Alumno\nLetra grande e imágenes;Ana\ntraduccion;Tom\nninguno;Wen", "Ana:large pictures|Tom:notes|Wen"]
- [csv, "Nom;Prénom;Aménagements\nMartin;Léa;Gros caractères et traduction\nLi;Tom;avec images", "Léa Martin:large notes|Tom Li:pictures"]
- [csv, "Name;Unterstützung\nJörg;GROSSDRUCK\nIda;große Schrift, mit Bildern\nTom;Übersetzung", "Jörg:large|Ida:large pictures|Tom:notes"]
- [csv, "Name,Support\nAna,ADHD\nTom,large print (ADHD)\nWen,no pictures\nIda,large desk\nLi,Spanish", "Ana!|Tom:large!|Wen!|Ida!|Li!"]
- [csv, "Name,Support\nAna,constructor\n\"Reyes, Ana\",large", "Ana!|Reyes, Ana:large"]
- [json, '[{"name": "Ana", "support": "large"}, {"name": "Tom"}]', "Ana:large|Tom"]
- [csv, "Name,Notes,Size\nAna,pictures,large", Ana]
- [csv, "Support\nlarge\npictures", ""]
# Without a header, it follows the name.
- [txt, "Ana, large print\nTom\nWen, translation, pictures\nIda, ADHD", "Ana:large|Tom|Wen:pictures notes|Ida!"]
- [txt, "Ana, large, pictures", "Ana:large pictures"]
- [txt, "Amy, large print\nEve, larg print\nFay, dyslexia\nGus, Spanish", "Amy:large|Eve!|Fay!|Gus!"]
- [txt, "Dan large print\nBen - Large\nCara (pictures)\nIda translation\nAna Grande\nleo gross", "Dan:large|Ben:large|Cara:pictures|Ida:notes|Ana Grande|leo gross"]
- [tsv, "Name\tNeeds\nAna\tlarge print\nTom\tADHD", "Ana:large|Tom!"]
- [csv, "Ana,Grande\nTom,Li\nWen,Dao", Ana|Tom|Wen]
- [csv, "Reyes,Ana,large\nLi,Tom,", "Ana Reyes:large|Tom Li", "2,1"]
