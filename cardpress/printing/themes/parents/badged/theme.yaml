title: Badged
description: The captioned card, with each letter on a badge in its column's color.
parent: captioned
