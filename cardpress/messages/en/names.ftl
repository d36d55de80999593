### Class lists. The command line shows the English ones too.

# As in "26 names, such as Ida Brandt; 3 columns left out."
names-taken =
    { $count ->
        [one] 1 name, { $name }
       *[other] { $count } names, such as { $name }
    }{ $columns ->
        [0] { "." }
        [one] ; 1 column left out.
       *[other] ; { $columns } columns left out.
    }
# $lines is such as "1, 2, 29".
names-lines-left-out =
    { $count ->
        [one] No name was taken from line { $lines }.
       *[other] No name was taken from lines { $lines }.
    }
names-shortened =
    { $count ->
        [one] Other text beside 1 name is left out.
       *[other] Other text beside { $count } names is left out.
    }
# Follows a file's name and a colon.
names-encoding = this file may not be UTF-8, so check the accents in the names. If they are wrong, save it again as UTF-8.
names-none = No names found yet.
names-choose = Tick the columns that make a name.
names-column = Column { $number }
names-swap = Swap their order
names-open = Open a class list
names-private = Only the names are printed and saved, on this device alone.
