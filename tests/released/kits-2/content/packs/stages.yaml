title: Stages
stages: [line, blackout]
words: [alder, apple, ash, aspen, bay, beech, birch, box, cedar, cherry, elder, elm, fig, fir, hazel, holly, larch, lemon, lime, maple, oak, olive, palm, pear, pine, plum, poplar, rowan, spruce, willow]
