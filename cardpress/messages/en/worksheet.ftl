### Worksheets: the word mat, the practice sheet and the word search. Their names are in deck.ftl.

## Why a list makes none.

worksheet-plain-numbers = Plain numbers have nothing to learn with them. Use sums, fractions, clocks or words.
worksheet-no-words = These pictures have no words to write. Give each its word.
worksheet-too-few-words = A word search needs { $fewest } words of 2 to { $longest } letters, in an alphabet that has capitals. Add some.
worksheet-no-grid = These words are too much alike to be hidden only once each. Add some longer ones.
worksheet-no-key = This sheet needs no key.
worksheet-words-left-out = Missing from a word search: { $list }. A word needs 2 to { $longest } letters and no digit. It must differ from the others by more than accents or capitals, and not be part of two of them.
worksheet-not-practiced = Not on the practice sheet: { $list }. Give each a clue, as the others have.

## On the sheet, in the list's language, for a child to read.

worksheet-name = Name
worksheet-date = Date
# A word mat's name where it holds sums, fractions or clocks.
worksheet-fact-mat = Fact mat
# The two forms of a word search. No child should feel slighted by the first.
worksheet-easy = Level 1
worksheet-hard = Level 2
worksheet-key = Key
# $level is one of the two forms.
worksheet-key-to = Key: { $level }
worksheet-find-easy = Find each word and circle it. The words go across and down.
worksheet-find-hard = Find each word and circle it. The words go in every direction, even backward.
# These two may follow either of those. Say what this language's grids leave out.
worksheet-respelled = The grid has no spaces or punctuation.
worksheet-nested = A word can hide inside another.
worksheet-look-cover = Look, cover, write, check
worksheet-look-cover-task = Look at the word and say it. Cover it and write it. If it is right, check the box.
# These three head columns, so keep them short.
worksheet-look = Look and say
worksheet-write = Cover and write
worksheet-again = Write it again
worksheet-answer-task = Write each answer.
worksheet-gap-task = Write the word that is missing from each sentence.
