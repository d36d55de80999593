# Pack files as people type them. test_pack_files.py holds the command and the maker to each, and
# damages them at random.
#
#   file      its text, after a line with a title
#   whole     its text, in place of that
#   gives     each entry's text, and its clue if it has one
#   refused   the line that both name

- why: a closing marker
  file: "words:\n  - oak\n  - elm\n---\n"
  gives: [oak, elm]
- why: every marker, and a directive
  whole: "%YAML 1.1\n--- # trees\ntitle: T\nwords: [oak, elm]\n...\n---\n# more to come\n...\n"
  gives: [oak, elm]
- why: a quoted clue that wraps to its key's column, or to the margin
  file: |
    words:
      - text: oak
        clue: "It grows
        from an acorn."
      - text: elm
        clue: 'It''s tall,

    and - shady.'
      - "silver \
      birch"
  gives: [oak | It grows from an acorn., "elm | It's tall, and - shady.", silver birch]
- why: brackets that wrap to the margin, or with tabs
  file: "words: [oak,\nelm, {text: ash,\n\tclue: Gray\nbark}, # more\n  'fir'\n]\nsubtitle: S\n"
  gives: [oak, elm, ash | Gray bark, fir]
- why: block scalars
  file: |
    description: |+
      One.

        Two.
    words:
    - text: oak
      clue: >-
        It grows
        from an acorn.
    - |2
        elm
    - text: ash
      clue: Its bark
        is gray.
  gives: [oak | It grows from an acorn., elm, ash | Its bark is gray.]
- why: anchors and aliases
  file: |
    words:
      - &first {text: oak, clue: &tall Tall.}
      - &key text: elm
        clue: *tall
      - {*key:ash}
      - *first
  gives: [oak | Tall., elm | Tall., ash]
- why: comments close up, and tabs after values
  file: "words: # all\n  - \"oak\"# one\n  - elm\t# two\n# out\n\n  - text:\tash\t\n    clue: C#\n"
  gives: [oak, elm, ash | C#]
- why: settings of every type
  file: |
    tags: [reading,
    autumn]
    theme: Winter
    ages: 5-7
    color: "#1a5fb4"
    Name Line: yes
    pattern: {name: Mine, shapes: [xx .., x. .x]}
    words: [{text: oak, was: oke}, {text: cow, picture: 🐄, note: Moo}]
  gives: [oak, cow]
- why: JSON
  whole: "{\n\t\"title\":\"T\",\n\t\"words\":[\"o\\u0061k\",\n\t\t{\"text\":\"a\\/b\",\"clue\":12}]\n}\n"
  gives: [oak, a/b | 12]
- why: what YAML takes for line breaks, and other odd spaces
  file: "words:\n  - red\Loak\n  - elm\N\n  - gray\_ash\n  - \u200Bfir\uFEFF\n  - ne\u0301\n"
  gives: [red oak, elm, gray ash, fir, né]
- why: files that were joined
  whole: "\uFEFFtitle: T\nwords:\n  - oak\n\uFEFF\n  - elm\n%YAML 1.2\n---\n"
  gives: [oak, elm]
- why: signs without their space or their indent
  file: "words:\n- {?text: oak,# one\n clue: Tall}\n- text: elm\n  clue:\n\n# two\n  >\n    Shady\n- ash\n"
  gives: [oak | Tall, elm | Shady, ash]
- why: explicit keys, empty entries and keys in capitals
  file: "? Words\n: - no\n  -\n  - ~\n  - TEXT: 007\n    Clue:\n  - ? text\n    : 1:30\n"
  gives: ["no", "~", "007", "1:30"]
- why: a repeat and a repeated answer before a picture
  file: "words:\n  - oak\n  - oak\n  - {text: oak, clue: Tall}\n  - picture: 🐄\n  - elm\n"
  gives: [oak, oak | Tall, " | 🐄", elm]

- why: a second pack
  file: "words: [oak]\n---\nwords: [elm]\n"
  refused: 4
- why: a tag
  file: "words:\n  - oak\n  - !!str elm\n"
  refused: 4
- why: an alias of nothing
  file: "words:\n  - oak\n  - *wink\n"
  refused: 4
- why: a key that is set twice, in two spellings
  file: "words: [oak]\nTitle: U\n"
  refused: 3
- why: a quote that is never closed
  file: "words:\n  - \"oak\n  - elm\n  - ash\n"
  refused: 3
