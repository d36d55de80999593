title: Prize
numbers: {to: 75, by_column: yes}
prize: A hamper
