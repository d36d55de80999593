### Model-translated. Corrections are welcome; en/cardset.ftl explains each message.

cardset-no-pack = Este enlace no contiene ningún bingo. Haz uno en «Crea el tuyo» y ábrelo desde allí.
cardset-seed = Serie de los cartones
cardset-code = Código (opcional)
cardset-round-label = Ronda
cardset-round = Ronda { $number } de { $rounds }
cardset-round-titled = Ronda { $number } de { $rounds }: { $title }
cardset-code-length = El código tiene cinco caracteres, entre letras y cifras. Es lo último que aparece al pie del cartón.
cardset-code-unknown = En este bingo no hay cartones con el código { $code }. Revísalo, o escribe todo lo que dice el pie de un cartón. Si tampoco funciona, los cartones son de otro bingo, o de una lista modificada en el editor.
cardset-seed-meant = «{ $seed }» daría cartones distintos de los de «{ $meant }». Usa esa serie o escribe el código de un cartón.
cardset-seed-unknown = Este sitio no ha usado la serie «{ $seed }». Escribe el código de un cartón para asegurarte de que son los correctos.
cardset-and = y, e, más
cardset-to = a, al, hasta
cardset-ignored = cartón, carton, cartones, el, los, del, de, número, números
