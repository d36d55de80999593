### Saying which cards are meant, in the caller and on phone cards.

cardset-no-pack = This link holds no pack. Make one with “Make your own”, and open it from there.
cardset-seed = Seed on the cards
cardset-code = Code on the cards (optional)
cardset-round-label = Round
cardset-round = Round { $number } of { $rounds }
cardset-round-titled = Round { $number } of { $rounds }: { $title }
cardset-code-length = A code has five letters and digits. It is the last thing at the foot of a card.
cardset-code-unknown = No cards marked { $code } were found in this pack. Check the code, or type all that a card says at its foot. If that fails, the cards are from another pack, or were made from a list that was changed in the maker.
cardset-seed-meant = “{ $seed }” would give other cards than “{ $meant }”. Use that seed, or type the code from a card.
cardset-seed-unknown = This site has not used the seed “{ $seed }”. Type the code from a card, to be sure of the right cards.
# Words that people may type between card numbers, as in "1 to 5 and 9". Small letters, with ", " between them.
cardset-and = and, plus
cardset-to = to, through
# Words that are passed over, as in "cards 1-20". Written in the same way.
cardset-ignored = card, cards, number, numbers, from
