title: Storybook
description: The layout for a theme with characters, a badge for each letter and a scene below.
