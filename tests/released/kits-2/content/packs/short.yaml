title: Short
grid: 3x3
words: [alder, apple, ash, aspen, bay, beech, birch, box, cedar, cherry, elder, elm]
